//! Warns where a case filter would change the tags of a text.

use generator_core::__private::Markup;

use super::{Context, text};
use crate::check::domain::value::Value;
use crate::finding::{Code, quoted};
use crate::ir::walk::{self, Node};
use crate::ir::{Call, ExprKind, Statement};

/// `subject` is what `call` is given.
pub fn recased(cx: &mut Context<'_, '_>, call: &Call, subject: &Value) {
    if is_at_risk(cx, call) && cx.refines() {
        let texts = text::all_texts(cx, subject);
        report(cx, call, texts.known_texts().map(|text| &**text));
    }
}

/// The same for a filter on all that `block` prints, which is seldom few enough texts to follow.
pub fn recased_block(cx: &mut Context<'_, '_>, call: &Call, block: &[Statement]) {
    if !is_at_risk(cx, call) || !cx.refines() {
        return;
    }
    let (mut written, mut lists, documents) = (String::new(), Vec::new(), cx.documents);
    walk::block(block, &mut |node| {
        if let Node::Statement(Statement::Text(text)) = node {
            written.push_str(text);
        } else if let Node::Statement(Statement::Print(value)) = node
            && let ExprKind::Pick(pick) = &value.kind
            && pick.arguments.len() == 1
        {
            lists.extend(pick.target.list.known());
        }
    });
    lists.retain(|&list| cx.budget.spend(documents[list].entries.len()));
    let entries = lists.into_iter().flat_map(|list| &documents[list].entries);
    report(
        cx,
        call,
        entries
            .map(|entry| entry.text.as_str())
            .chain([written.as_str()]),
    );
}

fn is_at_risk(cx: &Context<'_, '_>, call: &Call) -> bool {
    call.builtin.changes_case() && call.markup.is_none() && cx.may_hold_tags
}

fn report<'t>(cx: &mut Context<'_, '_>, call: &Call, mut texts: impl Iterator<Item = &'t str>) {
    if let Some(tag) = texts.find_map(|text| Markup::Pairs.first_tag(text)) {
        let name = call.builtin.signature().name;
        let markup = if tag.starts_with('<') {
            "html"
        } else {
            "bbcode"
        };
        cx.report(
            Code::MarkupAsText,
            call.location.place(),
            format!("`{name}` reads the tag {} as part of the text", quoted(tag)),
        )
        .help(format!(
            "give the generator or its document `markup: {markup}`"
        ));
    }
}

//! Drops the source's forms of a text that was translated, unless a template reads them.

use std::collections::BTreeSet;

use crate::document::{Documents, FORMS, GeneratorId, ListId, ScalarValue};
use crate::ir::walk::{self, Node};
use crate::ir::{ExprKind, PickParameter, Program, StepKind};
use crate::options::Options;
use crate::types;

/// A grammar would take the source's `plural` for that of the new text. One that a template reads,
/// or that the list requires, stays instead, and counts as not translated.
pub(crate) fn settle_forms(documents: &mut Documents, program: &Program, options: &Options) {
    let forms = documents.lists.iter().zip(0..).flat_map(|(list, id)| {
        let fields = list.fields.iter().enumerate();
        fields
            .filter(|(_, it)| FORMS.contains(&it.name.as_str()))
            .map(move |(index, _)| (ListId(id), index))
    });
    let forms: Vec<_> = forms.collect();
    if forms.is_empty() {
        return;
    }
    let reads = reads(documents, program, options);
    for (id, index) in forms {
        let list = &mut documents.lists[id.0];
        let field = &list.fields[index];
        let name = FORMS.into_iter().find(|it| *it == field.name.as_str());
        let ways = [(Some(id), name), (Some(id), None), (None, name)];
        if ways.iter().any(|it| reads.contains(it)) {
            documents.translated.read_forms.insert((id, index));
        } else if field.declared.as_ref().is_none_or(|it| it.optional) {
            for (place, entry) in list.entries.iter_mut().enumerate() {
                if entry.is_translated() && !documents.translated.has_field(id, index, place) {
                    entry.fields.retain(|it| {
                        let mut values = it.value.scalars().iter();
                        it.index != index || values.any(|it| it.value != ScalarValue::Text)
                    });
                }
            }
        }
    }
}

/// The list and the name of each form that may be read, as far as the build knows them.
fn reads(
    documents: &Documents,
    program: &Program,
    options: &Options,
) -> BTreeSet<(Option<ListId>, Option<&'static str>)> {
    let (types, mut reads) = (types::infer(documents, program, options), BTreeSet::new());
    let mut note = |list, key: Option<&str>| {
        let form = FORMS.into_iter().find(|it| Some(*it) == key);
        reads.extend((form.is_some() || key.is_none()).then_some((list, form)));
    };
    for (index, function) in program.functions.iter().enumerate() {
        walk::function(function, &mut |node| {
            let Node::Expr(expr) = node else { return };
            if let ExprKind::Chain { steps, .. } = &expr.kind {
                for (place, step) in steps.iter().enumerate() {
                    if let StepKind::Member { key, .. } = &step.kind {
                        note(
                            types[GeneratorId(index)].subject(expr, place),
                            key.as_text(),
                        );
                    }
                }
            } else if let ExprKind::Pick(pick) = &expr.kind
                && let Some(key) = pick.argument(PickParameter::Distinct)
            {
                note(pick.target.list.known(), key.as_text());
            }
        });
    }
    reads
}

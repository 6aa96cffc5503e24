//! Warns of another tool's syntax, which would be printed as it stands.

use std::ops::Range;

use crate::document::{Documents, Lookup, ScalarType, StateType, StateValue, Text};
use crate::finding::{Code, Findings};
use crate::ir::walk::{self, Node};
use crate::ir::{Program, Statement};

pub(super) fn check(documents: &Documents, program: &Program, findings: &mut Findings) {
    for entry in documents.lists.iter().flat_map(|list| &list.entries) {
        if let Some((range, cure)) = slip(documents, &entry.text, &entry.text) {
            report(
                &entry.text,
                range,
                &format!("move the text to a generator's `templates`, and write `{cure}`"),
                findings,
            );
        }
    }
    for value in documents.generators.iter().flat_map(|it| &it.state) {
        unbraced_state(documents, value, findings);
    }
    for function in &program.functions {
        walk::function(function, &mut |node| {
            let Node::Template(template) = node else {
                return;
            };
            let (source, mut found) = (&documents[template.id], None);
            walk::block(template.statements(), &mut |node| {
                if let (Node::Statement(Statement::Text(text)), None) = (node, &found) {
                    found = slip(documents, text, source).map(|(range, cure)| (&text[range], cure));
                }
            });
            if let Some((written, cure)) = found {
                let range = source
                    .find(written)
                    .map_or(0..source.len(), |at| at..at + written.len());
                report(source, range, &format!("write `{cure}`"), findings);
            }
        });
    }
}

/// As in `next: state.day + 1`. A declared type makes that an error already.
fn unbraced_state(documents: &Documents, value: &StateValue, findings: &mut Findings) {
    let is_expression = |text: &&Text| {
        text.starts_with(&format!("state.{}", value.name)) && !text.contains(['{', '"'])
    };
    if let Some(text) = value.next.map(|id| &documents[id]).filter(is_expression)
        && matches!(value.kind, StateType::Scalar(ScalarType::Text))
    {
        let message = "this expression has no braces, and will be stored as it stands";
        (findings.report(Code::ForeignSyntax, text, message))
            .help(format!("write `\"{{{{ {text} }}}}\"`"));
    }
}

fn report(text: &Text, range: Range<usize>, cure: &str, findings: &mut Findings) {
    let message = "this is another tool's syntax, and will be printed as it stands";
    findings
        .report(Code::ForeignSyntax, text.at(range), message)
        .help(cure);
}

/// The first in `text`, which is part of `whole`, with what it would be here.
fn slip(documents: &Documents, text: &str, whole: &str) -> Option<(Range<usize>, String)> {
    // A closing tag is sought only once, so that the search stays linear.
    let mut has_closing_tag = None;
    text.match_indices(['#', '[', '{'])
        .find_map(|(start, opener)| {
            let rest = &text[start + 1..];
            let inside = &rest[..rest.find(['#', '[', ']', '{', '}', '\n'])?];
            let cure = match (opener, &rest[inside.len()..=inside.len()]) {
                ("#", "#") => draw(documents, inside)?,
                ("[", "]") => draw(documents, inside).filter(|_| {
                    !*has_closing_tag.get_or_insert_with(|| whole.contains("[/"))
                        && !rest[inside.len() + 1..].starts_with('(')
                })?,
                ("{", "}") => choice(inside).filter(|_| !text[..start].ends_with('{'))?,
                _ => return None,
            };
            Some((start..start + inside.len() + 2, cure))
        })
}

/// Both Tracery and Perchance put modifiers after a name, as in `gem.s`.
fn draw(documents: &Documents, written: &str) -> Option<String> {
    let is_name = |letter: char| letter.is_alphanumeric() || "._-".contains(letter);
    let names = [written, written.split('.').next()?].into_iter();
    names
        .filter(|_| written.chars().all(is_name))
        .find_map(|name| {
            let function = match (documents.find_list(name), documents.find_generator(name)) {
                (_, Lookup::Found(_)) => "generate",
                (Lookup::Found(_), _) => "pick",
                _ => return None,
            };
            Some(format!("{{{{ {function}('{name}') }}}}"))
        })
}

fn choice(written: &str) -> Option<String> {
    const SHOWN: usize = 3;
    let values = written.split('|').map(str::trim);
    if !written.contains('|') || values.clone().all(str::is_empty) {
        return None;
    }
    let quoted = |value: &str| format!("'{}'", value.replace('\\', "\\\\").replace('\'', "\\'"));
    let mut shown: Vec<_> = values.clone().take(SHOWN).map(quoted).collect();
    shown.extend(values.clone().nth(SHOWN).map(|_| "…".to_owned()));
    Some(format!("{{{{ random([{}]) }}}}", shown.join(", ")))
}

//! Reads an entry's fields and tags, and holds them to the list's declared shapes.

use std::collections::HashSet;

use super::{Columns, EntryReader};
use crate::document::{Entry, EntryField, EntryTag, Reader, TagShape, Text, normalize};
use crate::finding::Code;
use crate::source::{Node, Pair, Span};

impl EntryReader<'_, '_> {
    pub(super) fn field(&mut self, pair @ Pair { key, value }: &Pair) -> Option<EntryField> {
        if value.is_null() {
            return None;
        }
        let Some((index, shape)) = self.fields.find_or_add(key) else {
            return undeclared(self.reader, "field", key, &self.fields);
        };
        let value = self.reader.field_value(pair, shape.as_ref())?;
        Some(EntryField { index, value })
    }

    pub(super) fn tag(&mut self, Pair { key, value }: &Pair) -> Option<EntryTag> {
        let Some((index, shape)) = self.tags.find_or_add(key) else {
            return undeclared(self.reader, "tag", key, &self.tags);
        };
        let mut values = match value {
            Node::Scalar(text) if !value.is_blank() => vec![text.clone()],
            // The PHP library takes a mapping's values, and forgets its keys.
            Node::Mapping(_, pairs) => (pairs.iter())
                .filter_map(|pair| self.reader.text(&pair.value, "a tag's value"))
                .collect(),
            _ => self.reader.texts(value, "a tag's value"),
        };
        match values.as_slice() {
            [] | [_] => {}
            [first, second] if normalize(first) != normalize(second) => {}
            _ => {
                let mut seen = HashSet::new();
                values.retain(|value| seen.insert(value.clone().normalized().value));
            }
        }
        if values.len() > 1 && matches!(shape, Some(TagShape::One | TagShape::Optional)) {
            let message = format!(
                "the tag `{key}` is declared with one value, but has {}",
                values.len()
            );
            self.reader.mismatch(
                value.span(),
                message,
                "give one value, or declare the tag as `many`",
            );
        }
        Some(EntryTag { index, values })
    }

    pub(super) fn check_declared(&mut self, entry: &Entry, span: Span) {
        if let Some(name) = self
            .fields
            .first_missing(entry.fields.iter().map(|field| field.index))
        {
            let message = format!("this entry lacks the declared field `{name}`");
            self.reader.mismatch(
                span,
                message,
                "add it, or put `?` after its type in the list's `fields`",
            );
        }
        let tags = entry.tags.iter().filter(|tag| !tag.values.is_empty());
        if let Some(name) = self.tags.first_missing(tags.map(|tag| tag.index)) {
            let message = format!("this entry lacks the declared tag `{name}`");
            self.reader
                .mismatch(span, message, "add it, or declare the tag as `one?`");
        }
    }
}

fn undeclared<T>(
    reader: &mut Reader<'_>,
    kind: &str,
    key: &Text,
    declared: &Columns<impl Clone>,
) -> Option<T> {
    reader
        .findings
        .report(
            Code::ShapeMismatch,
            key,
            format!("the list declares no {kind} `{key}`"),
        )
        .suggest(key, declared.names())
        .help(format!("add it to the list's `{kind}s`, or remove it here"));
    None
}

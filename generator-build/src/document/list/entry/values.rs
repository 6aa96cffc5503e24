//! Reads an entry's fields and tags, and holds them to the list's declared shapes.

use std::collections::HashSet;

use super::{Columns, EntryReader};
use crate::document::{
    Entry, EntryField, EntryTag, FieldShape, FieldValue, Reader, Scalar, ScalarValue, TagShape,
    Text, normalize,
};
use crate::finding::Code;
use crate::source::Span;
use crate::yaml::{Node, Pair, Style};

impl EntryReader<'_, '_> {
    pub(super) fn field(&mut self, Pair { key, value }: &Pair) -> Option<EntryField> {
        if value.is_null() {
            return None;
        }
        let Some((index, shape)) = self.fields.find_or_add(key) else {
            return undeclared(self.reader, "field", key, &self.fields);
        };
        let value = match value {
            Node::Scalar(text) if shape.is_some_and(|shape| shape.many) => {
                FieldValue::Many(vec![self.scalar(text, key, shape)?])
            }
            Node::Scalar(text) => FieldValue::One(self.scalar(text, key, shape)?),
            Node::Sequence(span, _) if shape.is_some_and(|shape| !shape.many) => {
                let message = format!("`{key}` is declared as one value, but this is a sequence");
                self.mismatch(
                    *span,
                    message,
                    "give one value, or put the declared type in `[ ]`",
                );
                return None;
            }
            Node::Sequence(_, items) => {
                let present = items
                    .iter()
                    .filter(|item| item.is_blank() || !item.is_null());
                let scalars = present.filter_map(|item| {
                    let text = self.reader.item_text(item, "a field's item")?;
                    self.scalar(&text, key, shape)
                });
                FieldValue::Many(scalars.collect())
            }
            _ => {
                let help = "make each of its parts a field, or put the whole text in quotes";
                return self.reader.wrong_type_with(
                    value,
                    "a field",
                    "a scalar or a sequence of scalars",
                    help,
                );
            }
        };
        Some(EntryField { index, value })
    }

    fn scalar(&mut self, text: &Text, key: &Text, shape: Option<FieldShape>) -> Option<Scalar> {
        let scalar = Scalar::infer(text);
        let Some(FieldShape {
            scalar: declared, ..
        }) = shape
        else {
            return Some(scalar);
        };
        let fitted = match text.style {
            Style::Plain => ScalarValue::read_as(text, declared),
            _ => scalar.value.fit(declared),
        };
        if fitted.is_none() {
            let help = match ScalarValue::read_as(text, declared) {
                Some(_) => "remove the quotes, which make it a text",
                None => "change the value, or the type in the list's `fields`",
            };
            let typed = self.reader.documents.sources.text(text.span);
            let message = format!(
                "`{key}` is declared as {}, but this is `{typed}`",
                declared.describe()
            );
            self.mismatch(text.span, message, help);
        }
        Some(Scalar {
            value: fitted?,
            ..scalar
        })
    }

    pub(super) fn tag(&mut self, Pair { key, value }: &Pair) -> Option<EntryTag> {
        let Some((index, shape)) = self.tags.find_or_add(key) else {
            return undeclared(self.reader, "tag", key, &self.tags);
        };
        let mut values = match value {
            Node::Scalar(text) if !value.is_blank() => vec![text.clone()],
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
            self.mismatch(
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
            self.mismatch(
                span,
                message,
                "add it, or put `?` after its type in the list's `fields`",
            );
        }
        let tags = entry.tags.iter().filter(|tag| !tag.values.is_empty());
        if let Some(name) = self.tags.first_missing(tags.map(|tag| tag.index)) {
            let message = format!("this entry lacks the declared tag `{name}`");
            self.mismatch(span, message, "add it, or declare the tag as `one?`");
        }
    }

    fn mismatch(&mut self, span: Span, message: String, help: &str) {
        self.reader
            .findings
            .report(Code::ShapeMismatch, span, message)
            .help(help);
    }
}

fn undeclared<T>(
    reader: &mut Reader<'_>,
    kind: &str,
    key: &Text,
    declared: &Columns<impl Copy>,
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

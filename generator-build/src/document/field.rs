//! Reads the value of a field, in an entry or in a structure.

use super::{FieldShape, FieldValue, ItemType, Reader, Scalar, ScalarValue, Text};
use crate::finding::Code;
use crate::source::{Node, Pair, Span, Style};

impl Reader<'_> {
    /// A value of any type but a scalar's is only noted here, and checked when all is linked.
    pub(super) fn field_value(
        &mut self,
        Pair { key, value }: &Pair,
        shape: Option<&FieldShape>,
    ) -> Option<FieldValue> {
        let is_named = shape.is_some_and(|shape| matches!(shape.item, ItemType::Named(_)));
        Some(match value {
            _ if value.is_null() => return None,
            Node::Scalar(text) if shape.is_some_and(|shape| shape.many) => {
                FieldValue::Many(vec![self.scalar(text, key, shape)?])
            }
            Node::Scalar(text) => FieldValue::One(self.scalar(text, key, shape)?),
            Node::Mapping(..) if is_named && shape.is_some_and(|shape| shape.many) => {
                FieldValue::Many(vec![self.unlinked(value, key)?])
            }
            Node::Mapping(..) if is_named => FieldValue::One(self.unlinked(value, key)?),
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
                    if is_named && matches!(item, Node::Mapping(..)) {
                        return self.unlinked(item, key);
                    }
                    let text = self.item_text(item, "a field's item")?;
                    self.scalar(&text, key, shape)
                });
                FieldValue::Many(scalars.collect())
            }
            _ => {
                let help = "make each of its parts a field, or put the whole text in quotes";
                return self.wrong_type_with(
                    value,
                    "a field",
                    "a scalar or a sequence of scalars",
                    help,
                );
            }
        })
    }

    fn scalar(&mut self, text: &Text, key: &Text, shape: Option<&FieldShape>) -> Option<Scalar> {
        let scalar = Scalar::infer(text);
        let declared = match shape.map(|shape| &shape.item) {
            None => return Some(scalar),
            Some(ItemType::Scalar(declared)) => *declared,
            Some(_) => {
                return Some(Scalar {
                    value: ScalarValue::Text,
                    ..scalar
                });
            }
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
            let typed = self.documents.sources.text(text.span);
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

    fn unlinked(&mut self, mapping: &Node, key: &Text) -> Option<Scalar> {
        let value = ScalarValue::Structure(self.mappings.len().try_into().ok()?);
        self.mappings.push(mapping.clone());
        let text = Text {
            value: "".into(),
            span: mapping.span(),
            ..key.clone()
        };
        Some(Scalar { text, value })
    }

    pub(super) fn mismatch(&mut self, span: Span, message: String, help: &str) {
        self.findings
            .report(Code::ShapeMismatch, span, message)
            .help(help);
    }
}

//! Reads the shapes that a list declares for its fields and tags.

use super::columns::Columns;
use super::entry::reserved_key;
use crate::document::{FieldShape, Keys, Reader, ScalarType, TagShape};
use crate::finding::Code;
use crate::yaml::Node;

const TAG_SHAPES: [(&str, TagShape); 3] = [
    ("one", TagShape::One),
    ("one?", TagShape::Optional),
    ("many", TagShape::Many),
];

impl Reader<'_> {
    pub(super) fn declared_fields(&mut self, keys: &Keys<'_>, ids: bool) -> Columns<FieldShape> {
        let mut columns = Columns::new();
        let has_dice = keys.optional("dice").is_some();
        let mistakes = self.mistakes();
        for pair in self.pairs_of(keys, "fields") {
            let name = &pair.key;
            if reserved_key(name, ids, has_dice).is_some() {
                self.findings
                    .report(
                        Code::ReservedName,
                        name,
                        format!("`{name}` is a key of every entry, not a field"),
                    )
                    .help("remove it from `fields`");
                continue;
            }
            let shape = self.field_shape(&pair.value);
            columns.add(name, shape, shape.is_some_and(|shape| !shape.optional));
        }
        columns.closed = keys.optional("fields").is_some() && self.mistakes() == mistakes;
        columns
    }

    pub(super) fn declared_tags(&mut self, keys: &Keys<'_>) -> Columns<TagShape> {
        let mut columns = Columns::new();
        let mistakes = self.mistakes();
        for pair in self.pairs_of(keys, "tags") {
            let shape = self.one_of(&pair.value, "a tag's shape", &TAG_SHAPES);
            columns.add(&pair.key, shape, shape == Some(TagShape::One));
        }
        columns.closed = keys.optional("tags").is_some() && self.mistakes() == mistakes;
        columns
    }

    /// Reads `int`, `int?`, `[int]`, and `[int?]` or `"[int]?"` for a sequence that may be absent.
    fn field_shape(&mut self, node: &Node) -> Option<FieldShape> {
        let (text, in_sequence) = match node {
            Node::Sequence(_, items) if items.len() == 1 => (self.text(&items[0], "a type")?, true),
            Node::Scalar(text) => (text.clone(), false),
            _ => {
                return self.wrong_type(
                    node,
                    "a field's shape",
                    "a type, like `int`, `text?` or `[text]`",
                );
            }
        };
        let required = text.strip_suffix('?').unwrap_or(&text);
        let in_brackets = required
            .strip_prefix('[')
            .and_then(|rest| rest.strip_suffix(']'));
        let name = in_brackets.filter(|_| !in_sequence).unwrap_or(required);
        let Some(&(_, scalar)) = ScalarType::NAMES.iter().find(|(known, _)| *known == name) else {
            self.findings
                .report(Code::BadValue, &text, format!("there is no type `{name}`"))
                .suggest(name, ScalarType::NAMES.map(|(known, _)| known))
                .help("write `text`, `int`, `float` or `bool`; `int?` may be absent, and `[int]` is a sequence");
            return None;
        };
        Some(FieldShape {
            scalar,
            many: in_sequence || in_brackets.is_some(),
            optional: text.ends_with('?'),
        })
    }
}

//! Reads the shapes that a list declares for its fields and tags.

use super::columns::Columns;
use super::entry::reserved_key;
use crate::document::types::Spelled;
use crate::document::{FieldShape, Keys, Reader, TagShape, Text};
use crate::finding::Code;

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
            let is_required = shape.as_ref().is_some_and(|shape| !shape.optional);
            columns.add(name, shape, is_required);
        }
        columns.closed = keys.optional("fields").is_some() && self.mistakes() == mistakes;
        columns
    }

    /// Also gives the tags that have a type, with its name.
    pub(super) fn declared_tags(
        &mut self,
        keys: &Keys<'_>,
    ) -> (Columns<TagShape>, Vec<(usize, Text)>) {
        let (mut columns, mut typed) = (Columns::new(), Vec::new());
        let mistakes = self.mistakes();
        for pair in self.pairs_of(keys, "tags") {
            let spelled = self.spelled(&pair.value, "a tag's shape", &[]);
            let shape = spelled.map(
                |Spelled {
                     word,
                     many,
                     optional,
                     ..
                 }| {
                    let many = many || word.as_str() == "many";
                    if !matches!(word.as_str(), "one" | "many") {
                        typed.push((columns.all.len(), word));
                    }
                    match (many, optional) {
                        (true, _) => TagShape::Many,
                        (false, true) => TagShape::Optional,
                        (false, false) => TagShape::One,
                    }
                },
            );
            // A tag with a type is only required once that type is found.
            let is_typed = typed
                .last()
                .is_some_and(|(tag, _)| *tag == columns.all.len());
            columns.add(&pair.key, shape, shape == Some(TagShape::One) && !is_typed);
        }
        columns.closed = keys.optional("tags").is_some() && self.mistakes() == mistakes;
        (columns, typed)
    }
}

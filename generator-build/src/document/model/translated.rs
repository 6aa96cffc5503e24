//! What a translation has changed.

use std::collections::{BTreeMap, BTreeSet};

use crate::document::{GeneratorId, ListId, TemplateId, Text};

/// What the `translate` sections have done.
#[derive(Debug, Default)]
pub(crate) struct Translated {
    /// The `locale` of each document that has one for the target.
    pub sections: Vec<Text>,
    /// The languages of those that were passed over; an empty text for one that names none.
    pub others: BTreeSet<String>,
    /// By list and field, the entries that were given it, each with the one text that it had.
    pub fields: BTreeMap<(ListId, usize), BTreeMap<usize, Option<Text>>>,
    /// By list and field, the [`FORMS`] that a template reads as it would any field.
    pub read_forms: BTreeSet<(ListId, usize)>,
    /// The translation's own, each with the source's row that it stands for, if any.
    pub templates: BTreeMap<TemplateId, Option<TemplateId>>,
    /// The generators that are the source's, though they now follow the target's grammar.
    pub generators: BTreeSet<GeneratorId>,
}

impl Translated {
    /// The languages that an untranslated catalog has a translation into.
    pub fn offered(&self) -> impl Iterator<Item = &String> {
        (self.others.iter()).filter(|it| self.sections.is_empty() && !it.is_empty())
    }

    /// Whether the entry at `index` was given this field.
    pub fn has_field(&self, list: ListId, field: usize, index: usize) -> bool {
        let given = self.fields.get(&(list, field));
        given.is_some_and(|it| it.contains_key(&index))
    }
}

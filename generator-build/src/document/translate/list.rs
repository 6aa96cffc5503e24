//! Gives a list's entries their texts in another language.

use std::collections::{HashMap, HashSet};

use generator_core::__private::CHANCE_FIELD;

use crate::document::list::reserved_key;
use crate::document::{
    EntryField, FieldShape, FieldValue, InputType, ItemType, List, ListField, ListId, Reader,
    ScalarType, ScalarValue, Text, normalize,
};
use crate::finding::{Code, quoted};
use crate::source::{Node, Pair, price};

/// The fields that hold other forms of an entry's text. They go with that text.
pub(crate) const FORMS: [&str; 6] = ["plural", "m", "f", "mp", "fp", "past"];
/// The other fields that a grammar reads. A new text keeps them.
pub(crate) const GRAMMAR_FIELDS: [&str; 3] = ["gender", "number", "pronoun"];

/// By field: whether it holds texts, in some entries at least.
pub(super) fn text_fields(list: &List) -> Vec<bool> {
    let shapes = list.field_shapes().into_iter();
    shapes
        .map(|it| matches!(it.shape.item, ItemType::Scalar(ScalarType::Text)))
        .collect()
}

impl Reader<'_> {
    pub(super) fn translate_list(&mut self, id: ListId, pairs: &[&Pair]) {
        let list = &self.documents[id];
        let mut by_text = HashMap::<String, Vec<usize>>::new();
        for (index, entry) in list.entries.iter().enumerate() {
            by_text
                .entry(normalize(entry.source_text()).into())
                .or_default()
                .push(index);
        }
        let is_text = text_fields(list);
        for &Pair { key, value } in pairs {
            let list = &self.documents[id];
            let by_id = list.find(key).filter(|_| list.ids).map(|index| vec![index]);
            let Some(indexes) = by_id.or_else(|| by_text.get(key.as_str()).cloned()) else {
                let message = format!(
                    "`{}` has no entry {} to translate",
                    list.header.name,
                    quoted(key)
                );
                let names = list.entries.iter().map(|it| it.key().as_str());
                (self.findings.report(Code::StaleTranslation, key, message))
                    .suggest(key, names)
                    .help("remove it, or give it the id or the text that the source now has");
                continue;
            };
            // Each repeat of a text gets a copy of its translation.
            let bytes = self.documents.sources.text(value.span()).len() as u64;
            let copies = (indexes.len() as u64 - 1).saturating_mul((1 + bytes / 2) * price::NODE);
            if !self
                .documents
                .sources
                .meter()
                .hold(copies, key.span, self.findings)
            {
                return;
            }
            for index in indexes {
                self.translate_entry(id, index, value, &is_text);
            }
        }
        self.report_other_repeats(id);
    }

    fn translate_entry(&mut self, id: ListId, index: usize, node: &Node, is_text: &[bool]) {
        let (text, pairs) = match node {
            Node::Mapping(_, pairs) => (node.get("text"), &**pairs),
            _ => (Some(node), &[][..]),
        };
        if let Some(text) = text
            .filter(|it| !it.is_null())
            .and_then(|it| self.text(it, "a translation"))
        {
            let entry = &mut self.documents.lists[id.0].entries[index];
            let source = std::mem::replace(&mut entry.text, text);
            entry
                .rare
                .get_or_insert_default()
                .source_text
                .get_or_insert(source);
        }
        for pair in pairs
            .iter()
            .filter(|it| it.key.as_str() != "text" && !it.value.is_null())
        {
            self.translate_field(id, index, pair, is_text);
        }
    }

    fn translate_field(&mut self, id: ListId, index: usize, pair: &Pair, is_text: &[bool]) {
        let (list, key) = (&self.documents[id], &pair.key);
        let field = list.fields.iter().position(|it| it.name.value == key.value);
        let own = field.and_then(|it| list.entries[index].field(it));
        if reserved_key(key, list.ids, list.dice.is_some()).is_some()
            || key.as_str() == CHANCE_FIELD
            || field.is_some_and(|it| is_text.get(it) == Some(&false))
            || own.is_some_and(|it| it.scalars().iter().any(|it| it.value != ScalarValue::Text))
        {
            let message = format!("a translation holds only words, so it cannot change `{key}`");
            (self.findings.report(Code::UnknownKey, key, message))
                .help("remove it: numbers, weights, tags and references stay the source's");
            return;
        }
        let source = match own {
            Some(FieldValue::One(own)) => Some(own.text.clone()),
            _ => None,
        };
        let declared = field.and_then(|it| list.fields[it].declared.clone());
        let shape = declared.unwrap_or(FieldShape {
            item: ItemType::Scalar(ScalarType::Text),
            many: matches!(pair.value, Node::Sequence(..)),
            optional: true,
        });
        let Some(value) = self.field_value(pair, Some(&shape)) else {
            return;
        };
        let List {
            entries, fields, ..
        } = &mut self.documents.lists[id.0];
        let field = field.unwrap_or_else(|| {
            fields.push(ListField {
                name: key.clone(),
                declared: None,
            });
            fields.len() - 1
        });
        let own = &mut entries[index].fields;
        match own.iter_mut().find(|it| it.index == field) {
            Some(own) => own.value = value,
            None => own.push(EntryField {
                index: field,
                value,
            }),
        }
        self.documents
            .translated
            .fields
            .entry((id, field))
            .or_default()
            .entry(index)
            .or_insert(source);
    }

    /// A list with repeats tells entries apart by what they print, so its translation must repeat
    /// in the same places.
    fn report_other_repeats(&mut self, id: ListId) {
        let list = &self.documents[id];
        let sources: HashSet<_> = list
            .entries
            .iter()
            .map(|it| it.source_text().as_str())
            .collect();
        if list.is_stable || sources.len() == list.entries.len() {
            return;
        }
        let (mut by_source, mut by_text) = (HashMap::new(), HashMap::new());
        let odd = list.entries.iter().enumerate().find(|&(index, entry)| {
            *by_source
                .entry(entry.source_text().as_str())
                .or_insert(index)
                != *by_text.entry(entry.text.as_str()).or_insert(index)
        });
        if let Some((_, entry)) = odd {
            let message = format!(
                "`{}` repeats other texts here than in the source, so one seed may pick other entries",
                list.header.name
            );
            (self
                .findings
                .report(Code::LanguageDrift, &entry.text, message))
            .help("translate equal texts alike, and different ones differently");
        }
    }

    /// An input's default may name an entry by its source text.
    pub(super) fn follow_translated_texts(&mut self) {
        let documents = &mut self.documents;
        for input in documents
            .generators
            .iter_mut()
            .flat_map(|it| &mut it.inputs)
        {
            if let (InputType::Entry(name), Some(default)) = (&input.kind, &mut input.default)
                && let Some(list) = documents
                    .list_names
                    .index_of(name)
                    .map(|it| &documents.lists[it])
                && !(list.ids && list.find(&default.text).is_some())
                && let Some(entry) = list
                    .entries
                    .iter()
                    .find(|it| it.source_text().value == default.text.value)
            {
                let Text { value, .. } = entry.id().unwrap_or(&entry.text);
                default.text.value = value.clone();
            }
        }
    }
}

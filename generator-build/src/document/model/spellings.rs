//! Gives one spelling to the texts that may stand for a name or for a tag's value.

use std::collections::HashMap;
use std::rc::Rc;

use crate::document::{Body, Documents, Entry, StateType, Text, normalize};

/// The spelling of each accented name, part of a name and tag's value, by its NFC form.
#[derive(Debug, Default)]
pub(crate) struct Spellings(HashMap<String, Rc<str>>);

impl Spellings {
    /// How `text` is to be spelled, if that is not how it is.
    pub fn respell(&self, text: &str) -> Option<String> {
        if self.0.is_empty() || text.is_ascii() {
            return None;
        }
        let spelling = |part: &str| self.0.get(&*normalize(part)).map(|known| &**known);
        let respelled = match spelling(text) {
            Some(whole) => whole.to_owned(),
            None if !text.contains('.') || text.contains(' ') => return None,
            None => text
                .split('.')
                .map(|part| spelling(part).unwrap_or(part))
                .collect::<Vec<_>>()
                .join("."),
        };
        (respelled != text).then_some(respelled)
    }

    fn of(documents: &Documents) -> Self {
        let mut spellings = Self::default();
        for list in &documents.lists {
            spellings.add_name(&list.header.name);
            let (fields, tags) = (list.fields.iter(), list.tags.iter());
            for name in fields
                .map(|field| &field.name)
                .chain(tags.map(|tag| &tag.name))
            {
                spellings.add(name);
            }
            for entry in &list.entries {
                let values = entry.tags.iter().flat_map(|tag| &tag.values);
                for value in values.chain(entry.id()) {
                    spellings.add(value);
                }
            }
        }
        for generator in &documents.generators {
            spellings.add_name(&generator.header.name);
            if let Body::Fields(fields) = &generator.body {
                for field in fields {
                    spellings.add(&field.name);
                }
            }
        }
        for roll in &documents.rolls {
            spellings.add_name(&roll.header.name);
        }
        spellings
    }

    fn add_name(&mut self, name: &str) {
        for part in name.split('.').chain(name.split(['.', '-', '_'])) {
            self.add(part);
        }
    }

    /// The composed spelling wins if it was typed at all, and else the first.
    fn add(&mut self, text: &str) {
        if text.is_ascii() {
            return;
        }
        let composed = normalize(text);
        match self.0.get(&*composed) {
            Some(known) if **known == *text || composed != text => {}
            _ => drop(self.0.insert(composed.into_owned(), text.into())),
        }
    }

    fn apply(&self, text: &mut Text) {
        if let Some(respelled) = self.respell(text) {
            text.value = respelled.into();
        }
    }

    fn apply_to_entry(&self, entry: &mut Entry) {
        self.apply(&mut entry.text);
        for value in entry.tags.iter_mut().flat_map(|tag| &mut tag.values) {
            self.apply(value);
        }
        for field in &mut entry.fields {
            for scalar in field.value.scalars_mut() {
                self.apply(&mut scalar.text);
            }
        }
    }
}

/// Respells the documents' own texts. Those inside templates are left to the template parser.
pub(in crate::document) fn unify(documents: &mut Documents) {
    let spellings = Spellings::of(documents);
    if spellings.0.is_empty() {
        return;
    }
    for entry in documents
        .lists
        .iter_mut()
        .flat_map(|list| &mut list.entries)
    {
        spellings.apply_to_entry(entry);
    }
    for generator in &mut documents.generators {
        for default in generator
            .inputs
            .iter_mut()
            .filter_map(|input| input.default.as_mut())
        {
            spellings.apply(&mut default.text);
        }
        for state in &mut generator.state {
            if let StateType::Values(values) = &mut state.kind {
                for value in values {
                    spellings.apply(value);
                }
            }
        }
    }
    documents.spellings = spellings;
}

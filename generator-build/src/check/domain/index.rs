//! Looks up the fields, the tags and the tagged entries of one list.

use std::borrow::Cow;
use std::collections::HashMap;
use std::rc::Rc;

use crate::check::markov::Words;
use crate::document::{List, normalize};

pub struct Index<'a> {
    pub fields: HashMap<&'a str, usize>,
    pub tags: HashMap<&'a str, usize>,
    /// For each tag, the entries that have each value. Empty until a filter needs it.
    pub tagged: Vec<HashMap<Rc<str>, Vec<usize>>>,
    /// What looking at one entry costs, since its fields and tags are searched in turn.
    pub cost_of_entry: usize,
    pub words: Option<Words<'a>>,
}

impl<'a> Index<'a> {
    pub fn new(list: &'a List) -> Self {
        const COLUMNS_FOR_ONE: usize = 16;
        let widths = list.entries.iter();
        let columns: usize = widths
            .map(|entry| entry.fields.len() + entry.tags.len())
            .sum();
        Self {
            cost_of_entry: 1 + columns / list.entries.len().max(1) / COLUMNS_FOR_ONE,
            fields: list
                .fields
                .iter()
                .map(|field| field.name.as_str())
                .zip(0..)
                .collect(),
            tags: list
                .tags
                .iter()
                .map(|tag| tag.name.as_str())
                .zip(0..)
                .collect(),
            tagged: Vec::new(),
            words: None,
        }
    }

    pub fn fill_tagged(&mut self, list: &List) {
        self.tagged = vec![HashMap::new(); list.tags.len()];
        for (member, entry) in list.entries.iter().enumerate() {
            for tag in &entry.tags {
                for value in &tag.values {
                    self.tagged[tag.index]
                        .entry(composed(&value.value))
                        .or_default()
                        .push(member);
                }
            }
        }
    }
}

/// The text in NFC, so that a key matches however its accents were typed.
pub fn composed(text: &Rc<str>) -> Rc<str> {
    match normalize(text) {
        Cow::Borrowed(_) => text.clone(),
        Cow::Owned(composed) => composed.into(),
    }
}

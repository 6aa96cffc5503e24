//! Reads classes.

use crate::document::{Class, Reader};
use crate::finding::Code;
use crate::source::{Node, Pair};

pub(in crate::document) fn read_section(reader: &mut Reader<'_>, section: &Node) {
    for pair in reader.definitions(section, "`classes`") {
        let class = reader.class(pair);
        let Reader {
            documents,
            findings,
            ..
        } = reader;
        if documents.class_names.define(
            "class definition",
            &class.name,
            documents.classes.len(),
            class.broken,
            findings,
        ) {
            documents.classes.push(class);
        }
    }
}

impl Reader<'_> {
    fn class(&mut self, pair: &Pair) -> Class {
        let definition = self.begin(pair);
        self.check_parts("class", &pair.key, super::count_parts(&pair.value));
        let name = self.name(&pair.key).unwrap_or_else(|| pair.key.clone());
        let mut class = Class {
            name,
            own: Vec::new(),
            values: Vec::new(),
            mastered_at: None,
            broken: false,
        };
        if !pair.value.is_null()
            && let Some(keys) = self.keys(&pair.value, "a class", &["values", "own", "mastered_at"])
        {
            class.own = self.by_variable(&keys, "own", Self::number);
            class.values = self.by_variable(&keys, "values", Self::formula);
            class.mastered_at = keys.optional("mastered_at").and_then(|node| {
                self.integer(node, "`mastered_at`", 1..=u32::MAX.into(), Code::BadValue)
            });
        }
        class.broken = self.is_broken(&definition);
        class
    }
}

//! Reads a list's entries.

mod values;

use std::collections::HashMap;
use std::rc::Rc;

use super::columns::Columns;
use crate::document::{Entry, FieldShape, ListField, ListTag, RareKeys, Reader, TagShape, Text};
use crate::finding::{Code, closest};
use crate::source::{Node, Pair, Span};

/// The keys of an entry that are not fields, in any list.
pub(crate) const RESERVED_KEYS: [&str; 7] = [
    "text",
    "weight",
    "tags",
    "source",
    "licence",
    "license",
    "attribution",
];

/// The key of an entry that `key` is, unless it is a field.
pub(in crate::document) fn reserved_key(key: &str, ids: bool, dice: bool) -> Option<&'static str> {
    match key {
        "id" if ids => Some("id"),
        "roll" if dice => Some("roll"),
        _ => RESERVED_KEYS.into_iter().find(|it| *it == key),
    }
}

pub(super) struct EntryReader<'r, 'a> {
    reader: &'r mut Reader<'a>,
    fields: Columns<FieldShape>,
    tags: Columns<TagShape>,
    /// With `ids: true`, the ids so far.
    ids: Option<HashMap<Rc<str>, Span>>,
    dice: bool,
    total_weight: u64,
}

impl<'r, 'a> EntryReader<'r, 'a> {
    pub fn new(
        reader: &'r mut Reader<'a>,
        fields: Columns<FieldShape>,
        tags: Columns<TagShape>,
        ids: bool,
        dice: bool,
    ) -> Self {
        Self {
            reader,
            fields,
            tags,
            ids: ids.then(HashMap::new),
            dice,
            total_weight: 0,
        }
    }

    /// Counts the ids and weights of entries that the list has already.
    pub fn follow(&mut self, earlier: &[Entry]) {
        self.total_weight = earlier.iter().map(|entry| entry.weight).sum();
        if let Some(ids) = &mut self.ids {
            let earlier = earlier.iter().filter_map(Entry::id);
            ids.extend(earlier.map(|id| (id.value.clone(), id.span)));
        }
    }

    pub fn finish(self) -> (Vec<ListField>, Vec<ListTag>) {
        let (fields, tags) = (self.fields.all.into_iter(), self.tags.all.into_iter());
        (
            fields
                .map(|(name, declared)| ListField { name, declared })
                .collect(),
            tags.map(|(name, declared)| ListTag { name, declared })
                .collect(),
        )
    }

    pub fn entry(&mut self, node: &Node) -> Option<Entry> {
        let mistakes = self.reader.mistakes();
        let (text, pairs) = match node {
            Node::Mapping(_, pairs) => (self.text_of(node, pairs)?, &**pairs),
            _ => (self.reader.item_text(node, "an entry")?, &[][..]),
        };
        let mut entry = Entry {
            text,
            weight: 1,
            tags: Vec::new(),
            fields: Vec::new(),
            rare: None,
        };
        for pair in pairs {
            self.add_key(&mut entry, node, pair);
        }
        self.reader
            .add_weight(&mut self.total_weight, entry.weight, node.span());
        // A key with a mistake may be the one that seems to be missing.
        if self.reader.mistakes() == mistakes {
            self.check_complete(&entry, node.span());
        }

        if let Some(at) = entry.text.find("{{") {
            let message = "an entry's text is not a template, so this `{{` will be printed";
            self.reader
                .findings
                .report(Code::TemplateInEntry, entry.text.at(at..at + 2), message)
                .help("move the text to a generator's `templates`, or add `allow: [template-in-entry]`");
        }
        Some(entry)
    }

    fn text_of(&mut self, node: &Node, pairs: &[Pair]) -> Option<Text> {
        let in_any_case = || {
            pairs
                .iter()
                .find(|pair| pair.key.eq_ignore_ascii_case("text"))
        };
        if let Some(text) = node.get("text").or_else(|| Some(&in_any_case()?.value)) {
            return self.reader.text(text, "`text`");
        }
        let slip = pairs
            .iter()
            .find(|pair| closest(&pair.key, ["text"]).is_some());
        if let Some(Pair { key, .. }) =
            slip.filter(|pair| !pair.key.starts_with(char::is_uppercase))
        {
            self.reader
                .findings
                .report(Code::MissingKey, key, "an entry needs `text`")
                .help("did you mean `text`?");
        } else if self.reader.is_lone_pair(node) && self.reserved(&pairs[0].key).is_none() {
            self.reader.report_colon(node);
        } else {
            self.reader.report_missing(node.span(), "text", "an entry");
        }
        None
    }

    fn reserved(&self, key: &str) -> Option<&'static str> {
        reserved_key(key, self.ids.is_some(), self.dice)
    }

    /// `Weight` is a slip for `weight`, unless it is a declared field or stands beside `weight`.
    fn miscased(&mut self, entry: &Node, key: &Text) -> Option<&'static str> {
        if self.fields.position(key).is_some() {
            return None;
        }
        let meant = self
            .reserved(&key.to_ascii_lowercase())
            .filter(|meant| entry.get(meant).is_none())?;
        self.reader.check_case(key, meant);
        Some(meant)
    }

    fn add_key(&mut self, entry: &mut Entry, node: &Node, pair: &Pair) {
        let value = &pair.value;
        match self
            .reserved(&pair.key)
            .or_else(|| self.miscased(node, &pair.key))
        {
            Some("text") => {}
            _ if value.is_null() && pair.key.as_str() != "id" => {}
            None => entry.fields.extend(self.field(pair)),
            Some("weight") if self.dice => {
                self.reader
                    .findings
                    .report(
                        Code::BadWeight,
                        &pair.key,
                        "an entry of a dice list cannot have a `weight`",
                    )
                    .help("its chance comes from its `roll`: widen that instead");
            }
            Some("weight") => entry.weight = self.reader.weight(Some(value)),
            Some("tags") => {
                for pair in self.reader.mapping(value, "`tags`").unwrap_or_default() {
                    entry.tags.extend(self.tag(pair));
                }
            }
            Some("id") => rare(entry).id = self.id(value),
            Some("roll") => rare(entry).roll = self.reader.roll_range(value),
            Some(part) => self.reader.add_credit(&mut rare(entry).credit, part, pair),
        }
    }

    fn id(&mut self, node: &Node) -> Option<Text> {
        let id = self.reader.text(node, "`id`")?.normalized();
        let findings = &mut *self.reader.findings;
        if id.is_empty() {
            findings
                .report(Code::BadName, &id, "an id cannot be empty")
                .help("give it a short name");
        } else if let Some(other) = self.ids.as_mut()?.insert(id.value.clone(), id.span) {
            findings
                .report(
                    Code::DuplicateId,
                    &id,
                    format!("two entries have the id `{id}`"),
                )
                .also(other, "the other is here")
                .help("give each entry its own");
        }
        Some(id)
    }

    fn check_complete(&mut self, entry: &Entry, span: Span) {
        if self.ids.is_some() && entry.id().is_none() {
            self.reader
                .report_missing(span, "id", "an entry of a list with `ids`");
        }
        if self.dice && entry.roll().is_none() {
            self.reader
                .report_missing(span, "roll", "an entry of a dice list");
        }
        self.check_declared(entry, span);
    }
}

fn rare(entry: &mut Entry) -> &mut RareKeys {
    entry.rare.get_or_insert_default()
}

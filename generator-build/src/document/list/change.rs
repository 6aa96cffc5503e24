//! Lists that extend or replace an earlier one, as a mod's do.

use super::columns::Columns;
use super::entry::EntryReader;
use super::patch;
use super::repeats;
use crate::document::header::Definition;
use crate::document::pending::{Extension, Patch};
use crate::document::{Header, Keys, List, Lookup, Reader, TagShape, Text};
use crate::finding::Code;
use crate::source::Node;

/// What an extension leaves to the list that it extends.
const SETTLED: [&str; 7] = [
    "markov",
    "dice",
    "ids",
    "stable",
    "fields",
    "tags",
    "rust_name",
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::document) enum Change {
    Extend,
    Replace,
}

impl Change {
    pub const fn verb(self) -> &'static str {
        match self {
            Self::Extend => "extend",
            Self::Replace => "replace",
        }
    }
}

impl Reader<'_> {
    pub(in crate::document) fn change(&mut self, keys: &Keys<'_>, what: &str) -> Option<Change> {
        let [extend, replace] = ["extend", "replace"].map(|key| {
            let node = keys.optional(key)?;
            // After a mistake, it is taken as meant: the name would else be reported as a duplicate.
            let is_on = self.boolean(node, &format!("`{key}`")).unwrap_or(true);
            keys.pair(key).filter(|_| is_on)
        });
        if let (Some(extend), Some(replace)) = (extend, replace) {
            let message = format!("{what} cannot both extend and replace another");
            self.findings
                .report(Code::BadValue, &replace.key, message)
                .also(&extend.key, "it extends here")
                .help("keep one of them");
        }
        (extend.map(|_| Change::Extend)).or(replace.map(|_| Change::Replace))
    }

    /// The index of the earlier list called `name`.
    fn earlier(&mut self, name: &Text, verb: &str) -> Option<usize> {
        let names = &self.documents.list_names;
        let index = names.index_of(name);
        let may_be_lost = self.lost.any || self.lost.names.contains(name.as_str());
        if index.is_none() && !may_be_lost {
            let message = format!("there is no earlier list `{name}` to {verb}");
            self.findings
                .report(Code::NothingToChange, name, message)
                .suggest(name, names.iter())
                .help(format!(
                    "remove `{verb}` to add a new list, or load the list's own file first"
                ));
        }
        self.lost
            .names
            .extend(index.is_none().then(|| name.to_string()));
        index
    }

    /// Puts `list` in the place of the earlier one, and of all that extended it so far.
    pub(super) fn replace(&mut self, list: List, patch: Patch) {
        if let Some(index) = self.earlier(&list.header.name, "replace") {
            if list.header.broken {
                self.documents.list_names.mark_broken(&list.header.name);
            }
            self.extensions.insert(index, Extension::of(patch));
            self.documents.lists[index] = list;
        }
    }

    pub(super) fn extend(
        &mut self,
        mut header: Header,
        definition: &Definition<'_>,
        keys: &Keys<'_>,
    ) {
        for pair in SETTLED.iter().filter_map(|key| keys.pair(key)) {
            let message = format!("a list that extends another cannot have `{}`", pair.key);
            self.findings
                .report(Code::UnknownKey, &pair.key, message)
                .help("it follows the list that it extends: remove this, or use `replace: true`");
        }
        let is_patch = patch::KEYS.iter().any(|key| keys.optional(key).is_some());
        let entries = match keys.optional("entries") {
            None if is_patch => Vec::new(),
            _ => self.entry_nodes(definition, keys).to_vec(),
        };
        let patch = self.patch(keys);
        header.broken = self.is_broken(definition);
        if let Some(index) = self.earlier(&header.name, "extend") {
            let waiting = self.extensions.entry(index).or_default();
            waiting.entries.push((header, entries));
            waiting.patch.append(patch);
        }
    }

    pub(in crate::document) fn apply_extensions(&mut self) {
        let mut lists = std::mem::take(&mut self.documents.lists);
        for (index, Extension { entries, patch }) in std::mem::take(&mut self.extensions) {
            let list = &mut lists[index];
            // What a list with a mistake allows is not known.
            if self.documents.list_names.find(&list.header.name) == Lookup::Broken {
                continue;
            }
            if !entries.is_empty() {
                self.add_entries(list, &entries);
            }
            let mistakes = self.mistakes();
            if !list.header.broken {
                self.apply_patch(list, &patch);
            }
            if self.mistakes() > mistakes {
                list.header.broken = true;
                self.documents.list_names.mark_broken(&list.header.name);
            }
        }
        self.documents.lists = lists;
    }

    fn add_entries(&mut self, list: &mut List, extensions: &[(Header, Vec<Node>)]) {
        let (mut fields, mut tags) = (Columns::new(), Columns::new());
        for field in &list.fields {
            let is_required = field.declared.as_ref().is_some_and(|shape| !shape.optional);
            fields.add(&field.name, field.declared.clone(), is_required);
            fields.closed = field.declared.is_some();
        }
        for tag in &list.tags {
            tags.add(&tag.name, tag.declared, tag.declared == Some(TagShape::One));
            tags.closed = tag.declared.is_some();
        }
        let mistakes = self.mistakes();
        let mut reader = EntryReader::new(self, fields, tags, list.ids, list.dice.is_some());
        reader.follow(&list.entries);
        for (header, nodes) in extensions {
            list.header.broken |= header.broken;
            for mut entry in nodes.iter().filter_map(|node| reader.entry(node)) {
                if let (None, Some(credit)) = (entry.credit(), &header.credit) {
                    entry.rare.get_or_insert_default().credit = Some(credit.clone());
                }
                list.entries.push(entry);
            }
        }
        (list.fields, list.tags) = reader.finish();
        list.header.broken |= self.mistakes() > mistakes;
        if list.header.broken {
            self.documents.list_names.mark_broken(&list.header.name);
        } else if !list.ids && list.dice.is_none() {
            repeats::report(&list.entries, &self.documents.sources, self.findings);
        }
    }
}

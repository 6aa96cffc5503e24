//! Warns of an entry that appears twice.

use std::collections::HashMap;
use std::collections::hash_map::Entry as Slot;

use crate::document::cut::is_cut;
use crate::document::{Entry, FieldValue};
use crate::finding::{Code, Findings};
use crate::source::Sources;

pub(super) fn report(entries: &[Entry], sources: &Sources, findings: &mut Findings) {
    // Most texts are unique, and need no more than this one look-up.
    let mut by_text: HashMap<&str, Option<&Entry>> = HashMap::with_capacity(entries.len());
    let mut by_content = HashMap::new();
    for entry in entries {
        match by_text.entry(&entry.text) {
            Slot::Vacant(slot) => {
                slot.insert(Some(entry));
                continue;
            }
            Slot::Occupied(mut slot) => {
                by_content.extend(slot.insert(None).map(|first| (Content::of(first), first)));
            }
        }
        let first = *by_content.entry(Content::of(entry)).or_insert(entry);
        // `Cell #1` and `Cell #2` have a finding of their own.
        if !std::ptr::eq(first, entry) && !is_cut(&entry.text, sources) {
            findings
                .report(
                    Code::DuplicateEntry,
                    &entry.text,
                    format!("the entry `{}` appears twice", entry.text),
                )
                .also(&first.text, "the first is here")
                .help("remove one; to make it likelier, give the other a `weight`");
        }
    }
}

/// An entry's text, tags and fields, whatever the order of its keys.
#[derive(PartialEq, Eq, Hash)]
struct Content<'a> {
    text: &'a str,
    tags: Vec<(usize, &'a str)>,
    /// Each field's index, whether it is a sequence, and its values.
    fields: Vec<(usize, bool, Vec<&'a str>)>,
}

impl<'a> Content<'a> {
    fn of(entry: &'a Entry) -> Self {
        let mut content = Self {
            text: &entry.text,
            tags: Vec::new(),
            fields: Vec::new(),
        };
        for tag in &entry.tags {
            content
                .tags
                .extend(tag.values.iter().map(|value| (tag.index, value.as_str())));
        }
        for field in &entry.fields {
            let values = field
                .value
                .scalars()
                .iter()
                .map(|scalar| scalar.text.as_str());
            content.fields.push((
                field.index,
                matches!(field.value, FieldValue::Many(_)),
                values.collect(),
            ));
        }
        content.tags.sort_unstable();
        content.fields.sort_unstable();
        content
    }
}

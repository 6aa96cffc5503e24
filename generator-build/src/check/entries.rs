//! Warnings about the entries of a list.

use std::collections::hash_map::Entry as Slot;
use std::collections::{HashMap, HashSet};

use super::wording::quoted;
use crate::document::{Entry, List};
use crate::finding::{Code, Findings};

const RESERVED_KEYS: [&str; 7] = [
    "text",
    "weight",
    "tags",
    "source",
    "licence",
    "license",
    "attribution",
];

/// `read` holds the names of the fields that templates may read.
pub(super) fn check(list: &List, read: &HashSet<&str>, findings: &mut Findings) {
    misspelt_keys(list, read, findings);
    templates_in_entries(list, findings);
    // An id or a range of totals tells two like entries apart.
    if !list.ids && list.dice.is_none() && !list.header.broken {
        duplicates(list, findings);
    }
}

fn misspelt_keys(list: &List, read: &HashSet<&str>, findings: &mut Findings) {
    for field in &list.fields {
        let name = &field.name;
        if field.declared.is_none()
            && !read.contains(name.as_str())
            && let Some(key) = RESERVED_KEYS.iter().find(|key| is_slip(name, key))
        {
            let message = format!(
                "no template reads the field `{name}`, which looks like a slip for `{key}`"
            );
            findings
                .report(Code::MisspeltKey, name, message)
                .help(format!(
                    "write `{key}`, or declare the field under the list's `fields`"
                ));
        }
    }
}

/// One wrong keystroke. Another first letter (`height`), or another letter in a short word
/// (`tent`), more often makes a word of its own.
fn is_slip(name: &str, key: &str) -> bool {
    if name.len().abs_diff(key.len()) > 1 || strsim::osa_distance(name, key) != 1 {
        return false;
    }
    match strsim::hamming(name, key) {
        Ok(2) => true,
        Ok(_) if key.len() <= 4 => false,
        _ => name.as_bytes()[0] == key.as_bytes()[0],
    }
}

fn templates_in_entries(list: &List, findings: &mut Findings) {
    for entry in &list.entries {
        if let Some(start) = entry
            .text
            .as_bytes()
            .windows(2)
            .position(|pair| pair[0] == b'{' && pair[1] == b'{')
        {
            findings
                .report(
                    Code::TemplateInEntry,
                    entry.text.at(start..start + 2),
                    "an entry is never read as a template, so `{{` is printed as it is",
                )
                .help("move this text to the `templates` of a generator");
        }
    }
}

fn duplicates(list: &List, findings: &mut Findings) {
    // Most texts stand once, and their tags and fields need no look.
    let mut uses: HashMap<&str, usize> = HashMap::with_capacity(list.entries.len());
    for entry in &list.entries {
        *uses.entry(&entry.text).or_default() += 1;
    }
    if uses.len() == list.entries.len() {
        return;
    }
    let mut seen = HashMap::new();
    for entry in list
        .entries
        .iter()
        .filter(|entry| uses[entry.text.as_str()] > 1)
    {
        match seen.entry(Content::of(entry)) {
            Slot::Vacant(slot) => _ = slot.insert(entry.text.span),
            Slot::Occupied(first) => {
                let message = format!(
                    "the entry {} appears twice with the same tags and fields",
                    quoted(&entry.text)
                );
                findings
                    .report(Code::DuplicateEntry, &entry.text, message)
                    .also(*first.get(), "the first is here")
                    .help("remove one, and give the other a `weight` if it should come more often");
            }
        }
    }
}

/// What makes two entries the same, whatever the order of their keys.
#[derive(PartialEq, Eq, Hash)]
struct Content<'a> {
    text: &'a str,
    tags: Vec<(usize, &'a str)>,
    fields: Vec<(usize, Vec<&'a str>)>,
}

impl<'a> Content<'a> {
    fn of(entry: &'a Entry) -> Self {
        let tags = entry
            .tags
            .iter()
            .flat_map(|tag| tag.values.iter().map(|value| (tag.index, value.as_str())));
        let fields = entry.fields.iter().map(|field| {
            let values = field
                .value
                .scalars()
                .iter()
                .map(|scalar| scalar.text.as_str());
            (field.index, values.collect())
        });
        let mut content = Self {
            text: &entry.text,
            tags: tags.collect(),
            fields: fields.collect(),
        };
        content.tags.sort_unstable();
        content.fields.sort_unstable();
        content
    }
}

#[cfg(test)]
mod tests {
    use super::{RESERVED_KEYS, is_slip};

    #[test]
    fn slips_are_told_from_words() {
        let is_any_slip = |name| RESERVED_KEYS.iter().any(|key| is_slip(name, key));
        for slip in [
            "wieght", "ewight", "weigth", "weights", "tag", "txet", "sourse",
        ] {
            assert!(is_any_slip(slip), "{slip}");
        }
        for word in [
            "height", "eight", "next", "tent", "rags", "stags", "course", "price",
        ] {
            assert!(!is_any_slip(word), "{word}");
        }
    }
}

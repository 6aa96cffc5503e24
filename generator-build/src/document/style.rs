//! Reads `whitespace` and `markup`, on a document or on a generator.

use generator_core::__private::Markup;

use super::{Documents, Keys, List, Reader, Text, TextStyle, Whitespace};

pub(super) const KEYS: &[&str] = &["whitespace", "markup"];

const MARKUPS: &[(&str, Option<Markup>)] = &[
    ("bbcode", Some(Markup::Bbcode)),
    ("html", Some(Markup::Html)),
    ("none", None),
];

impl Reader<'_> {
    /// What `keys` say, or else what `outer` does.
    pub(super) fn style(&mut self, keys: &Keys<'_>, outer: TextStyle) -> TextStyle {
        let whitespace = keys
            .optional("whitespace")
            .and_then(|node| self.one_of(node, "`whitespace`", Whitespace::WORDS));
        let markup = keys
            .optional("markup")
            .and_then(|node| self.one_of(node, "`markup`", MARKUPS));
        TextStyle {
            whitespace: whitespace.unwrap_or(outer.whitespace),
            markup: markup.unwrap_or(outer.markup),
        }
    }
}

/// Whether `text` has the start of a closing tag.
fn may_close_tag(text: &Text) -> bool {
    // Most texts are too short to repay setting up a search for a pattern.
    (text.as_bytes().windows(2)).any(|pair| matches!(pair, [b'[' | b'<', b'/']))
}

impl List {
    /// Whether an entry's text, or any of its values, may have a pair of tags.
    pub fn may_hold_tags(&self) -> bool {
        self.entries.iter().any(|entry| {
            let fields = entry.fields.iter().flat_map(|field| field.value.scalars());
            let tags = entry.tags.iter().flat_map(|tag| &tag.values);
            may_close_tag(&entry.text) || fields.map(|it| &it.text).chain(tags).any(may_close_tag)
        })
    }
}

impl Documents {
    /// Whether any text that is written in them may have a pair of tags.
    pub fn may_hold_tags(&self) -> bool {
        self.templates.iter().any(may_close_tag) || self.lists.iter().any(List::may_hold_tags)
    }
}

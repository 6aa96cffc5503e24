//! Tags in a text, and how a filter steps over them.
//!
//! The filter is given the text without its tags. Each tag then goes back to the same word.

mod align;
mod scan;

use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec::Vec;

use align::Alignment;
use scan::{Role, Tag};

/// Which tags there are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Markup {
    /// `[b]`, and the escapes `[lb]` and `[rb]`.
    Bbcode,
    /// `<b>`, and escapes such as `&lt;`.
    Html,
    /// Those of either kind that come in a matched pair.
    Pairs,
}

impl Markup {
    /// Each, at its discriminant.
    pub(crate) const ALL: [Self; 3] = [Self::Bbcode, Self::Html, Self::Pairs];

    /// Appends `text` so that it opens no tag.
    pub fn escape(self, text: &str, out: &mut String) {
        for letter in text.chars() {
            match (self, letter) {
                (Self::Bbcode, '[') => out.push_str("[lb]"),
                (Self::Html, '<') => out.push_str("&lt;"),
                (Self::Html, '>') => out.push_str("&gt;"),
                (Self::Html, '&') => out.push_str("&amp;"),
                (Self::Html, '"') => out.push_str("&quot;"),
                _ => out.push(letter),
            }
        }
    }

    /// What [`escape`](Self::escape) writes, each with one character that no text should hold.
    pub(crate) const fn escapes(self) -> &'static [(&'static str, &'static str)] {
        match self {
            Self::Bbcode => &[("[lb]", "\u{FDD0}")],
            Self::Html => &[
                ("&lt;", "\u{FDD0}"),
                ("&gt;", "\u{FDD1}"),
                ("&amp;", "\u{FDD2}"),
                ("&quot;", "\u{FDD3}"),
            ],
            Self::Pairs => &[],
        }
    }

    /// Whether `text` may start a tag of any kind, whatever follows it.
    #[must_use]
    pub fn may_open_tag(text: &str) -> bool {
        text.contains(['[', '<', '&'])
    }

    /// The first tag of `text`.
    #[must_use]
    pub fn first_tag(self, text: &str) -> Option<&str> {
        scan::tags(self, text).first().map(|tag| tag.text)
    }

    /// `text` without its tags.
    #[must_use]
    pub fn strip_tags(self, text: &str) -> Cow<'_, str> {
        Stripped::new(self, text).map_or(text.into(), |it| it.plain.into())
    }

    /// Appends what `filter` appends for `text` without its tags, with the tags put back.
    pub fn step_over(self, text: &str, out: &mut String, filter: &dyn Fn(&str, &mut String)) {
        let Some(stripped) = Stripped::new(self, text) else {
            return filter(text, out);
        };
        let mut filtered = String::new();
        filter(&stripped.plain, &mut filtered);
        stripped.restore(&filtered, out);
    }

    /// The same for a filter that works in place, on the buffer from the byte `from` to its end.
    pub fn rewrite(self, buffer: &mut String, from: usize, filter: fn(&mut String, usize)) {
        let text = buffer.split_off(from);
        self.step_over(&text, buffer, &|plain, out| {
            let from = out.len();
            out.push_str(plain);
            filter(out, from);
        });
    }
}

/// A text apart from its tags.
pub(crate) struct Stripped<'a> {
    pub plain: String,
    /// Each with its place in `plain`.
    tags: Vec<(usize, Tag<'a>)>,
}

impl<'a> Stripped<'a> {
    /// None if it has no tag.
    pub fn new(markup: Markup, text: &'a str) -> Option<Self> {
        let (mut plain, mut tags, mut copied) = (String::new(), Vec::new(), 0);
        for tag in scan::tags(markup, text) {
            plain.push_str(&text[copied..tag.start]);
            copied = tag.start + tag.text.len();
            tags.push((plain.len(), tag));
        }
        tags.first()?;
        plain.push_str(&text[copied..]);
        Some(Self { plain, tags })
    }

    /// Appends `filtered`, which a filter made of the plain text, with the tags in their order.
    /// A pair whose words the filter took away is dropped.
    pub fn restore(&self, filtered: &str, out: &mut String) {
        let mut alignment = Alignment::new(&self.plain, filtered);
        let mut placed: Vec<(usize, usize, Tag<'_>)> = Vec::new();
        let mut last = 0;
        let is_extended = filtered.starts_with(self.plain.as_str());
        for &(old, tag) in &self.tags {
            let mut at = alignment.place(old, tag.role == Role::Closing);
            // An escape that ends a word stays before a suffix, as in `caf&eacute;s`.
            if tag.role == Role::Escape && is_extended {
                at = old;
            }
            last = at.max(last);
            let is_emptied = |&mut (from, to, opening): &mut (usize, usize, Tag<'_>)| {
                tag.closes(opening) && from < old && to == last
            };
            if placed.pop_if(is_emptied).is_none() {
                placed.push((old, last, tag));
            }
        }
        let mut copied = 0;
        for (_, at, tag) in placed {
            out.push_str(&filtered[copied..at]);
            out.push_str(tag.text);
            copied = at;
        }
        out.push_str(&filtered[copied..]);
    }
}

//! Tags in a text, and how a filter steps over them.
//!
//! The filter is given the text without its tags. Each tag then goes back to the same word.

mod align;
mod entity;
mod scan;
mod stripped;

use alloc::borrow::Cow;
use alloc::string::String;

pub(crate) use stripped::Stripped;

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
                (Self::Html, '\'') => out.push_str("&#39;"),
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
                ("&#39;", "\u{FDD4}"),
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

    /// `text` as a filter is given it.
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

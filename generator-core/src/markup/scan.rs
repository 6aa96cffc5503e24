//! Finds the tags of a text, in time linear in its length.

use alloc::vec::Vec;

use super::{Markup, entity};

/// A closing tag looks for its pair among this many open ones.
const MOST_UNCLOSED: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    /// Also a tag that stands alone, such as `<br>`.
    Opening,
    Closing,
    Escape,
}

#[derive(Clone, Copy)]
pub(super) struct Tag<'a> {
    pub start: usize,
    pub text: &'a str,
    pub role: Role,
    name: &'a [u8],
}

impl Tag<'_> {
    /// The character that it writes, if it is an escape or an entity that is known.
    pub fn character(self) -> Option<char> {
        match self.text {
            "[lb]" => Some('['),
            "[rb]" => Some(']'),
            text if self.role == Role::Escape => entity::character(&text[1..text.len() - 1]),
            _ => None,
        }
    }

    /// Whether it starts or ends a line, a paragraph, an item or a cell.
    pub fn parts_words(self) -> bool {
        const NAMES: &str = "* br hr p div li ul ol list tr td th cell h1 h2 h3 h4 h5 h6";
        let is_its_name = |name: &str| self.name.eq_ignore_ascii_case(name.as_bytes());
        self.role != Role::Escape && NAMES.split(' ').any(is_its_name)
    }

    pub fn closes(self, other: Self) -> bool {
        (other.role, self.role) == (Role::Opening, Role::Closing)
            && self.text.as_bytes()[0] == other.text.as_bytes()[0]
            && self.name.eq_ignore_ascii_case(other.name)
    }
}

pub(super) fn tags(markup: Markup, text: &str) -> Vec<Tag<'_>> {
    let (mut tags, mut at) = (Vec::new(), 0);
    while let Some(&byte) = text.as_bytes().get(at) {
        let tag = match (markup, byte) {
            (Markup::Bbcode | Markup::Pairs, b'[') => {
                bracketed(text, at, b']').map(|tag| with_path(tag, text))
            }
            (Markup::Html | Markup::Pairs, b'<') => bracketed(text, at, b'>'),
            (Markup::Html, b'&') => entity(text, at),
            _ => None,
        };
        at += tag.map_or(1, |tag| tag.text.len());
        tags.extend(tag);
    }
    if markup == Markup::Pairs {
        return paired(&tags);
    }
    tags
}

/// The name that `bytes` start with. It may be a colour, or the `*` of a list's item.
fn name(bytes: &[u8]) -> Option<&[u8]> {
    let (first, rest) = bytes.split_first()?;
    let is_part = |byte: &&u8| byte.is_ascii_alphanumeric() || b"_-:".contains(byte);
    (first.is_ascii_alphabetic() || b"#*".contains(first))
        .then(|| &bytes[..=rest.iter().take_while(is_part).count()])
}

fn bracketed(text: &str, start: usize, closer: u8) -> Option<Tag<'_>> {
    let bytes = &text.as_bytes()[start..];
    let is_closing = bytes.get(1) == Some(&b'/');
    let name = name(&bytes[1 + usize::from(is_closing)..])?;
    let after_name = 1 + usize::from(is_closing) + name.len();
    let attributes = &bytes[after_name..];
    let end = (attributes.iter()).position(|&byte| byte == closer || byte == bytes[0])?;
    let is_parted =
        end == 0 || b"=/".contains(&attributes[0]) || attributes[0].is_ascii_whitespace();
    (is_parted && attributes[end] == closer).then(|| Tag {
        start,
        text: &text[start..=start + after_name + end],
        role: if is_closing {
            Role::Closing
        } else {
            Role::Opening
        },
        name,
    })
}

/// An `[img]` holds a path and no words, so all of it is one tag.
fn with_path<'a>(tag: Tag<'a>, text: &'a str) -> Tag<'a> {
    const CLOSING: &str = "[/img]";
    if tag.role != Role::Opening || !tag.name.eq_ignore_ascii_case(b"img") {
        return tag;
    }
    let path = tag.start + tag.text.len();
    let closing = text[path..].find('[').map(|at| path + at).filter(|&at| {
        text.get(at..at + CLOSING.len())
            .is_some_and(|it| it.eq_ignore_ascii_case(CLOSING))
    });
    closing.map_or(tag, |at| Tag {
        text: &text[tag.start..at + CLOSING.len()],
        ..tag
    })
}

fn entity(text: &str, start: usize) -> Option<Tag<'_>> {
    let name = name(&text.as_bytes()[start + 1..])?;
    let end = start + 1 + name.len();
    (text.as_bytes().get(end) == Some(&b';')).then(|| Tag {
        start,
        text: &text[start..=end],
        role: Role::Escape,
        name,
    })
}

fn paired<'a>(tags: &[Tag<'a>]) -> Vec<Tag<'a>> {
    let (mut kept, mut open) = (alloc::vec![None; tags.len()], Vec::<usize>::new());
    for (index, &tag) in tags.iter().enumerate() {
        let mut latest = (0..open.len()).rev().take(MOST_UNCLOSED);
        if tag.role == Role::Opening {
            open.push(index);
        } else if let Some(depth) = latest.find(|&depth| tag.closes(tags[open[depth]])) {
            (kept[open[depth]], kept[index]) = (Some(tags[open[depth]]), Some(tag));
            open.truncate(depth);
        }
    }
    kept.into_iter().flatten().collect()
}

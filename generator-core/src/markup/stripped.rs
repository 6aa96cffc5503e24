//! Takes the tags out of a text, and puts them back into what a filter made of it.

use alloc::string::String;
use alloc::vec::Vec;

use super::align::Alignment;
use super::scan::{self, Role, Tag};
use super::{Markup, entity};
use crate::grammar::lower;

/// A filter moves a sign past no more characters than this.
const FARTHEST: usize = 32;

/// A text apart from its tags.
pub(crate) struct Stripped<'a> {
    pub plain: String,
    tags: Vec<Taken<'a>>,
}

/// A tag that was taken out.
#[derive(Clone, Copy)]
struct Taken<'a> {
    tag: Tag<'a>,
    /// Its place in the plain text.
    at: usize,
    left: Option<StandIn>,
}

/// The character that a tag leaves in the plain text.
#[derive(Clone, Copy)]
enum StandIn {
    /// The very one that an entity writes.
    Own(char),
    /// One that filters take as they would an escaped sign, and that can open no tag.
    Sign(char),
    /// Between two words that only tags keep apart.
    Space,
}

impl StandIn {
    const fn of(character: char) -> Self {
        match character {
            '\'' => Self::Sign('’'),
            '"' => Self::Sign('“'),
            '&' => Self::Sign('&'),
            '<' | '>' | '[' | ']' => Self::Sign('•'),
            _ => Self::Own(character),
        }
    }

    const fn character(self) -> char {
        match self {
            Self::Own(character) | Self::Sign(character) => character,
            Self::Space => ' ',
        }
    }
}

impl<'a> Stripped<'a> {
    /// None if it has no tag.
    pub fn new(markup: Markup, text: &'a str) -> Option<Self> {
        let tags = scan::tags(markup, text);
        tags.first()?;
        let mut stripped = Self {
            plain: String::new(),
            tags: Vec::new(),
        };
        let (mut copied, mut parting) = (0, None);
        let is_declared = markup != Markup::Pairs;
        for tag in tags {
            stripped.push(&text[copied..tag.start], &mut parting);
            copied = tag.start + tag.text.len();
            let left = tag.character().filter(|_| is_declared).map(StandIn::of);
            let mut bytes = [0; 4];
            let written = left.map_or("", |it| it.character().encode_utf8(&mut bytes));
            stripped.push(written, &mut parting);
            if is_declared && tag.parts_words() {
                parting.get_or_insert(stripped.tags.len());
            }
            let at = stripped.plain.len() - written.len();
            stripped.tags.push(Taken { tag, at, left });
        }
        stripped.push(&text[copied..], &mut parting);
        Some(stripped)
    }

    /// Appends to the plain text. `parting` is the first tag since the last text that parts words.
    fn push(&mut self, text: &str, parting: &mut Option<usize>) {
        let is_solid = |it: char| !it.is_whitespace();
        if let Some(index) = parting.take_if(|_| !text.is_empty())
            && self.plain.ends_with(is_solid)
            && text.starts_with(is_solid)
        {
            self.plain.push(' ');
            self.tags[index].left = Some(StandIn::Space);
            self.tags[index + 1..].iter_mut().for_each(|it| it.at += 1);
        }
        self.plain.push_str(text);
    }

    /// Appends `filtered`, which a filter made of the plain text, with the tags in their order.
    /// A pair whose words the filter took away is dropped.
    pub fn restore(&self, filtered: &str, out: &mut String) {
        let mut alignment = Alignment::new(&self.plain, filtered);
        let mut placed: Vec<(usize, Taken<'_>)> = Vec::new();
        let mut last = 0;
        let is_extended = filtered.starts_with(self.plain.as_str());
        for &taken in &self.tags {
            let Taken { tag, at: old, .. } = taken;
            let mut at = alignment.place(old, tag.role == Role::Closing);
            // An escape that ends a word stays before a suffix, as in `caf&eacute;s`.
            if is_extended && (tag.role == Role::Escape || taken.left.is_some()) {
                at = old;
            }
            at = at.max(last);
            let is_emptied = |(to, opening): &mut (usize, Taken<'_>)| {
                tag.closes(opening.tag) && opening.at < old && *to == at
            };
            if placed.pop_if(is_emptied).is_some() {
                last = at;
            } else if let Some((at, taken)) = taken.found(filtered, last, at) {
                last = at + taken.width();
                placed.push((at, taken));
            }
        }
        let mut copied = 0;
        for (at, taken) in placed {
            out.push_str(&filtered[copied..at]);
            taken.write(out);
            copied = at + taken.width();
        }
        out.push_str(&filtered[copied..]);
    }
}

impl Taken<'_> {
    /// Where it goes in `filtered`, which is about `at` and not before `least`, and what it replaces
    /// there. None for an entity whose character the filter has made into others.
    fn found(self, filtered: &str, least: usize, at: usize) -> Option<(usize, Self)> {
        let there = filtered[at..].chars().next();
        let (at, left) = match self.left {
            left if left.is_none_or(|it| there == Some(it.character())) => (at, left),
            Some(StandIn::Own(own)) => {
                let is_recased =
                    |it: &char| lower(*it) == lower(own) && entity::name(*it).is_some();
                (at, Some(StandIn::Own(there.filter(is_recased)?)))
            }
            Some(StandIn::Sign(sign)) => {
                let mut near = filtered[least..].char_indices().take(FARTHEST);
                near.find(|it| it.1 == sign)
                    .map_or((at, None), |it| (least + it.0, self.left))
            }
            // An elision has put its apostrophe there.
            Some(StandIn::Space) if there == Some('\'') => (at + 1, None),
            Some(StandIn::Space) | None => (at, None),
        };
        Some((at, Self { left, ..self }))
    }

    fn width(self) -> usize {
        self.left.map_or(0, |it| it.character().len_utf8())
    }

    fn write(self, out: &mut String) {
        match self.left {
            Some(StandIn::Own(own)) if self.tag.character() != Some(own) => {
                // A name could be longer than a number was, and pass a proven length.
                match entity::name(own).filter(|_| !self.tag.text.starts_with("&#")) {
                    Some(name) => out.extend(["&", name, ";"]),
                    None => out.push(own),
                }
            }
            _ => out.push_str(self.tag.text),
        }
    }
}

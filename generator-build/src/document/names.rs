//! The names of lists, generators and rolls.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use unicode_ident::{is_xid_continue, is_xid_start};

use super::{Text, normalize};
use crate::finding::{Code, Findings};
use crate::source::Span;

/// Whether `name` is letters, digits, `_` and `-`, in parts joined by dots.
pub(crate) fn is_name(name: &str) -> bool {
    name.split('.')
        .all(|part| !part.is_empty() && part.chars().all(is_name_character))
}

/// Combining marks count as letters: many scripts cannot be written without them.
pub(super) fn is_name_character(character: char) -> bool {
    character.is_alphanumeric()
        || matches!(character, '_' | '-')
        || unicode_normalization::char::is_combining_mark(character)
}

/// What a name stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lookup<T> {
    Found(T),
    /// It is, or may be, defined in a place that already has an error. Say nothing about it.
    Broken,
    Unknown,
}

impl<T> Lookup<T> {
    pub fn map<U>(self, convert: impl FnOnce(T) -> U) -> Lookup<U> {
        match self {
            Self::Found(found) => Lookup::Found(convert(found)),
            Self::Broken => Lookup::Broken,
            Self::Unknown => Lookup::Unknown,
        }
    }

    pub fn found(self) -> Option<T> {
        match self {
            Self::Found(found) => Some(found),
            Self::Broken | Self::Unknown => None,
        }
    }
}

/// The names of one kind of definition, each with its index.
#[derive(Debug, Default)]
pub(crate) struct Names {
    defined: HashMap<Rc<str>, Definition>,
    lost: Lost,
}

#[derive(Debug)]
struct Definition {
    span: Span,
    index: usize,
    broken: bool,
}

/// The names that the unreadable parts of a catalog may define.
#[derive(Clone, Debug, Default)]
pub(crate) struct Lost {
    /// A file could not be read at all.
    pub any: bool,
    pub names: HashSet<String>,
}

impl Lost {
    /// Takes every word beside a colon in `text` for a name that it may define.
    pub fn add_from(&mut self, text: &str) {
        /// Past this many, any name may be lost, and none needs to be kept.
        const MOST_NAMES: usize = 10_000;
        const QUOTES: [char; 3] = [' ', '"', '\''];
        let is_outside = |character| character != '.' && !is_name_character(character);
        for part in text.split(':') {
            self.any |= self.names.len() > MOST_NAMES;
            if self.any {
                return;
            }
            let part = part.trim_matches(QUOTES);
            let ends = [
                part.split(is_outside).next(),
                part.rsplit(is_outside).next(),
            ];
            self.names.extend(
                ends.into_iter()
                    .flatten()
                    .map(|word| normalize(word).into_owned()),
            );
        }
    }
}

impl Names {
    /// Gives `name` to the definition at `index`, or reports that a `kind` ("list") already has it
    /// and returns `false`.
    pub fn define(
        &mut self,
        kind: &str,
        name: &Text,
        index: usize,
        broken: bool,
        findings: &mut Findings,
    ) -> bool {
        if let Some(first) = self.defined.get_mut(name.as_str()) {
            first.broken = true;
            findings
                .report(
                    Code::DuplicateName,
                    name,
                    format!("there are two {kind}s named `{name}`"),
                )
                .also(first.span, "the first is here")
                .help(if kind == "list" {
                    "rename one of them, or give this one `extend: true` or `replace: true`"
                } else {
                    "rename one of them, or merge them"
                });
            return false;
        }
        self.defined.insert(
            name.value.clone(),
            Definition {
                span: name.span,
                index,
                broken,
            },
        );
        true
    }

    /// Notes a mistake in a later change to the definition called `name`.
    pub fn mark_broken(&mut self, name: &str) {
        if let Some(definition) = self.defined.get_mut(name) {
            definition.broken = true;
        }
    }

    /// Makes the names that may have been lost to an error [`Lookup::Broken`].
    pub fn excuse(&mut self, lost: &Lost) {
        self.lost = lost.clone();
    }

    /// Looks a name up, however its accents were typed.
    pub fn find(&self, name: &str) -> Lookup<usize> {
        let name = normalize(name);
        match self.defined.get(&*name) {
            Some(Definition {
                index,
                broken: false,
                ..
            }) => Lookup::Found(*index),
            None if !self.lost.any && !self.lost.names.contains(&*name) => Lookup::Unknown,
            _ => Lookup::Broken,
        }
    }

    /// The index of the definition called `name`, even a broken one.
    pub fn index_of(&self, name: &str) -> Option<usize> {
        Some(self.defined.get(&*normalize(name))?.index)
    }

    /// Every name, in no order: for suggestions.
    pub fn iter(&self) -> impl Iterator<Item = &str> {
        self.defined.keys().map(|name| &**name)
    }
}

pub(crate) fn is_rust_path(path: &str) -> bool {
    path.strip_prefix("::")
        .unwrap_or(path)
        .split("::")
        .all(|name| {
            let name = name.strip_prefix("r#").unwrap_or(name);
            name.starts_with(|first| first == '_' || is_xid_start(first))
                && name.chars().all(is_xid_continue)
        })
}

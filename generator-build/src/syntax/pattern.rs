//! The names that an expression can give, judged by how it is written.
//!
//! Fingerprints rest on this rule, so it must stay as it is.

use std::collections::BTreeMap;

use super::{Expr, ExprKind};
use crate::document::normalize;

/// Some of the names of lists, generators or rolls.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Pattern {
    Exactly(String),
    /// With an empty text, every name.
    StartsWith(String),
    EndsWith(String),
}

impl Pattern {
    pub const ANY: Self = Self::StartsWith(String::new());

    #[cfg(feature = "__cli")]
    pub fn matches(&self, name: &str) -> bool {
        match self {
            Self::Exactly(whole) => name == whole,
            Self::StartsWith(start) => name.starts_with(&*normalize(start)),
            Self::EndsWith(end) => name.ends_with(&*normalize(end)),
        }
    }

    /// Patterns that between them match whatever `name` gives.
    pub fn of(name: &Expr) -> Vec<Self> {
        let literal = |part: Option<&Expr>| Some(part?.as_text()?.to_owned());
        let pattern = match &name.kind {
            ExprKind::Conditional { arms, otherwise } => {
                let values = arms
                    .iter()
                    .map(|arm| arm.value.as_ref().unwrap_or(&arm.condition));
                return values.chain([&**otherwise]).flat_map(Self::of).collect();
            }
            ExprKind::Sequence(names) if names.len() > 1 => {
                return names.iter().flat_map(Self::of).collect();
            }
            ExprKind::Concat(parts) => (literal(parts.first()).filter(|start| !start.is_empty()))
                .map(Self::StartsWith)
                .or_else(|| literal(parts.last()).map(Self::EndsWith)),
            _ => literal(Some(name)).map(|name| Self::Exactly(normalize(&name).into())),
        };
        vec![pattern.unwrap_or(Self::ANY)]
    }
}

/// The names of one kind, to be searched by pattern.
///
/// A name matches no more patterns than it has starts and ends, so searching for each distinct
/// pattern once takes time linear in the names.
pub(crate) struct NameIndex {
    forwards: BTreeMap<Vec<u8>, usize>,
    backwards: BTreeMap<Vec<u8>, usize>,
}

impl NameIndex {
    pub fn new<'a>(names: impl Iterator<Item = &'a str> + Clone) -> Self {
        Self {
            forwards: names.clone().map(Vec::from).zip(0..).collect(),
            backwards: names.map(reversed).zip(0..).collect(),
        }
    }

    /// The positions of the names that match.
    pub fn matching(&self, pattern: &Pattern) -> Vec<usize> {
        let (names, start) = match pattern {
            Pattern::Exactly(name) => {
                return Vec::from_iter(self.forwards.get(name.as_bytes()).copied());
            }
            Pattern::StartsWith(start) => (&self.forwards, start.as_str().into()),
            Pattern::EndsWith(end) => (&self.backwards, reversed(end)),
        };
        (names.range(start.clone()..))
            .take_while(|(name, _)| name.starts_with(&start))
            .map(|(_, &position)| position)
            .collect()
    }
}

fn reversed(text: &str) -> Vec<u8> {
    text.bytes().rev().collect()
}

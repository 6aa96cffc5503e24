//! What a reader keeps until every document is read.

use std::collections::BTreeMap;

use super::{DocumentId, GeneratorId, Header, Text};
use crate::source::{Node, Pair};

/// The language that a catalog is translated into.
#[derive(Clone, Copy)]
pub(crate) struct Target<'a> {
    pub locale: &'a str,
    /// The locale of the source's documents that name none.
    pub source: &'a str,
}

/// The translations that wait until all the definitions are read.
#[derive(Default)]
pub(super) struct Pending {
    pub lists: Vec<Pair>,
    pub generators: Vec<(DocumentId, Pair)>,
    /// What mods have done to each generator's templates, which a translator may not have seen.
    pub changes: BTreeMap<GeneratorId, RowChanges>,
}

#[derive(Default)]
pub(super) struct RowChanges {
    /// How many templates each `extend` added.
    pub added: Vec<usize>,
    /// How many there were before the first `replace`.
    pub replaced: Option<usize>,
}

/// What waits to be done to each list. It is done last, all at once, so that many extensions of
/// one long list take linear time.
pub(super) type Extensions = BTreeMap<usize, Extension>;

#[derive(Default)]
pub(super) struct Extension {
    pub entries: Vec<(Header, Vec<Node>)>,
    pub patch: Patch,
}

impl Extension {
    pub(super) const fn of(patch: Patch) -> Self {
        let entries = Vec::new();
        Self { entries, patch }
    }
}

/// It waits until the list has all its entries, those of its extensions too.
#[derive(Default)]
pub(super) struct Patch {
    pub renames: Vec<Rename>,
    pub retired: Vec<Text>,
}

pub(super) struct Rename {
    pub former: Text,
    pub next: Text,
}

impl Patch {
    pub(super) fn append(&mut self, mut later: Self) {
        self.renames.append(&mut later.renames);
        self.retired.append(&mut later.retired);
    }
}

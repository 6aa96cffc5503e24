//! The fields, or the tags, that a list's entries have between them.

use std::collections::HashMap;
use std::rc::Rc;

use crate::document::Text;

/// Up to this many columns, a scan is faster than hashing.
const FEW: usize = 8;

pub(super) struct Columns<Shape> {
    /// Each column's name, and its shape if it was declared.
    pub all: Vec<(Text, Option<Shape>)>,
    /// The columns that every entry must have.
    pub required: Vec<usize>,
    /// The list declared its columns, so entries can add none.
    pub closed: bool,
    positions: HashMap<Rc<str>, usize>,
}

impl<Shape: Clone> Columns<Shape> {
    pub fn new() -> Self {
        Self {
            all: Vec::new(),
            required: Vec::new(),
            closed: false,
            positions: HashMap::new(),
        }
    }

    pub fn add(&mut self, name: &Text, shape: Option<Shape>, required: bool) -> usize {
        let index = self.all.len();
        self.all.push((name.clone(), shape));
        self.positions.insert(name.value.clone(), index);
        if required {
            self.required.push(index);
        }
        index
    }

    pub fn position(&self, name: &str) -> Option<usize> {
        if self.all.len() <= FEW {
            self.all
                .iter()
                .position(|(known, _)| known.as_str() == name)
        } else {
            self.positions.get(name).copied()
        }
    }

    /// The index and the shape of the column `name`, which is added unless the columns are closed.
    pub fn find_or_add(&mut self, name: &Text) -> Option<(usize, Option<Shape>)> {
        match self.position(name) {
            Some(index) => Some((index, self.all[index].1.clone())),
            None if self.closed => None,
            None => Some((self.add(name, None, false), None)),
        }
    }

    /// The first required column that is not among `present`.
    pub fn first_missing(&self, present: impl Iterator<Item = usize>) -> Option<&Text> {
        if self.required.is_empty() {
            return None;
        }
        let mut present: Vec<_> = present.collect();
        present.sort_unstable();
        let missing = self
            .required
            .iter()
            .find(|index| present.binary_search(index).is_err())?;
        Some(&self.all[*missing].0)
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.all.iter().map(|(name, _)| name.as_str())
    }
}

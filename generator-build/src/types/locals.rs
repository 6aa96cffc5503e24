//! A template's own variables.

use std::collections::{BTreeMap, HashMap};

use super::value::Value;
use crate::ir::VariableId;

/// Where a block stands, which decides what becomes of its whitespace.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Setting {
    /// A whole template: runs are collapsed, and the ends trimmed.
    Template,
    /// Inside an `if` or a `for`: runs are collapsed.
    Tag,
    /// Inside a `set` block or an `apply`: nothing changes.
    Captured,
}

/// The variables that the current template has set.
#[derive(Default)]
pub(super) struct Locals<'a> {
    values: HashMap<VariableId, Value<'a>>,
    /// What each change replaced, so that a branch can be undone without a copy of the rest.
    pub trail: Vec<(VariableId, Option<Value<'a>>)>,
    /// All that a `set` has given to each.
    pub ever: HashMap<VariableId, Value<'a>>,
}

impl<'a> Locals<'a> {
    pub fn get(&self, variable: VariableId) -> Value<'a> {
        self.values.get(&variable).cloned().unwrap_or_default()
    }

    pub fn bind(&mut self, variable: VariableId, value: Value<'a>) {
        let before = self.values.insert(variable, value);
        self.trail.push((variable, before));
    }

    pub fn set(&mut self, variable: VariableId, value: Value<'a>) {
        let ever = self.ever.entry(variable).or_default();
        *ever = ever.join(&value);
        self.bind(variable, value);
    }

    /// Undoes the changes past the first `kept`, and gives the values that they had left.
    pub fn rewind(&mut self, kept: usize) -> BTreeMap<VariableId, Value<'a>> {
        let mut left = BTreeMap::new();
        for (variable, before) in self.trail.drain(kept..).rev() {
            let after = match before {
                Some(before) => self.values.insert(variable, before),
                None => self.values.remove(&variable),
            };
            left.entry(variable).or_insert(after.unwrap_or_default());
        }
        left
    }
}

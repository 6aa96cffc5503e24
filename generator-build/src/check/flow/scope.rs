//! The variables in force, with a log that undoes a branch in the time that it took.

use std::collections::{BTreeMap, HashMap};

use super::value::Value;

const ORIGINS: usize = u64::BITS as usize;

pub(super) struct Scope<'a> {
    bindings: HashMap<&'a str, Binding>,
    /// When an enclosing condition last depended on each origin.
    tested_at: [usize; ORIGINS],
    clock: usize,
    next_origin: u64,
    log: Vec<Change<'a>>,
}

#[derive(Clone)]
struct Binding {
    value: Value,
    bound_at: usize,
}

enum Change<'a> {
    Assigned(&'a str, Option<Binding>),
    Narrowed(&'a str, Option<Binding>),
    Tested { origin: usize, before: usize },
}

/// What holds on one side of a condition.
#[derive(Clone)]
pub(super) enum Fact<'a> {
    /// Values of these origins have lost some cases, and nothing tells which.
    Tested(u64),
    /// This variable has exactly these cases left.
    Narrowed(&'a str, Value),
}

/// A moment to go back to.
#[derive(Clone, Copy)]
pub(super) struct Mark(usize);

impl<'a> Scope<'a> {
    pub fn new() -> Self {
        Self {
            bindings: HashMap::new(),
            tested_at: [0; ORIGINS],
            clock: 0,
            next_origin: 1,
            log: Vec::new(),
        }
    }

    pub fn names(&self) -> impl Iterator<Item = &'a str> {
        self.bindings.keys().copied()
    }

    pub fn read(&self, name: &str) -> Option<Value> {
        let Binding { value, bound_at } = self.bindings.get(name)?;
        let is_stale = bits(value.origins).any(|origin| self.tested_at[origin] > *bound_at);
        Some(value.clone().loosened(is_stale))
    }

    /// Whether getting here depends on the value of a variable.
    pub fn is_under_test(&self) -> bool {
        self.tested_at.iter().any(|&moment| moment > 0)
    }

    /// Origins are used again after 64 variables, which can only silence a warning.
    pub fn fresh_origin(&mut self) -> u64 {
        self.next_origin = self.next_origin.rotate_left(1);
        self.next_origin
    }

    pub fn assign(&mut self, name: &'a str, mut value: Value) {
        if value.origins == 0 && value.as_constant().is_none() {
            value.origins = self.fresh_origin();
        }
        let before = self.bind(name, value);
        self.log.push(Change::Assigned(name, before));
    }

    pub fn assume(&mut self, facts: &[Fact<'a>]) {
        for fact in facts {
            match fact {
                Fact::Tested(origins) => {
                    self.clock += 1;
                    for origin in bits(*origins) {
                        let before = std::mem::replace(&mut self.tested_at[origin], self.clock);
                        self.log.push(Change::Tested { origin, before });
                    }
                }
                Fact::Narrowed(name, value) => {
                    let before = self.bind(name, value.clone());
                    self.log.push(Change::Narrowed(name, before));
                }
            }
        }
    }

    fn bind(&mut self, name: &'a str, value: Value) -> Option<Binding> {
        self.bindings.insert(
            name,
            Binding {
                value,
                bound_at: self.clock,
            },
        )
    }

    pub fn mark(&self) -> Mark {
        Mark(self.log.len())
    }

    /// Undoes all since `mark`, and gives the last values of the variables assigned meanwhile.
    pub fn undo(&mut self, mark: Mark) -> BTreeMap<&'a str, Value> {
        let mut assigned = BTreeMap::new();
        for change in &self.log[mark.0..] {
            if let Change::Assigned(name, _) = change {
                assigned.extend(self.read(name).map(|value| (*name, value)));
            }
        }
        for change in self.log.drain(mark.0..).rev() {
            match change {
                Change::Assigned(name, before) | Change::Narrowed(name, before) => match before {
                    Some(binding) => _ = self.bindings.insert(name, binding),
                    None => _ = self.bindings.remove(name),
                },
                Change::Tested { origin, before } => self.tested_at[origin] = before,
            }
        }
        assigned
    }
}

fn bits(mut origins: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (origins != 0).then(|| origins.trailing_zeros() as usize);
        origins &= origins.wrapping_sub(1);
        lowest
    })
}

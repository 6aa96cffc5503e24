//! Distinct names for the members of one type.

use std::collections::HashMap;

/// The names taken among a type's members, methods or variants.
#[derive(Debug)]
pub(crate) struct Scope {
    /// How many times each was asked for.
    taken: HashMap<String, usize>,
}

impl Scope {
    pub fn new(reserved: &[&str]) -> Self {
        Self {
            taken: reserved.iter().map(|&name| (name.into(), 1)).collect(),
        }
    }

    /// `name` if it is free; else `name_`, then `name_2`, `name_3` and so on.
    pub fn claim(&mut self, mut name: String) -> String {
        loop {
            let asked = self.taken.entry(name.clone()).or_default();
            *asked += 1;
            match *asked - 1 {
                0 => return name,
                1 => name.push('_'),
                earlier => name = format!("{name}_{earlier}"),
            }
        }
    }
}

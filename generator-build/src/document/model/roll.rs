//! Named rolls and classes.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use generator_core::__private::dice::{Compiled, Program};
use generator_core::dice::Number;

use super::Header;
use crate::document::Text;
use crate::finding::Place;

/// A formula that compiled.
#[derive(Debug)]
pub(crate) struct Formula {
    /// The scalar that it is all or part of.
    pub text: Text,
    pub range: Range<usize>,
    pub compiled: Compiled,
}

impl Formula {
    pub fn program(&self) -> Program<'_> {
        self.compiled.program()
    }

    pub fn place(&self) -> Place {
        self.text.at(self.range.clone())
    }

    /// Where it first reads `variable`.
    pub fn place_of(&self, variable: &str) -> Place {
        let (written, wanted) = (&self.text[self.range.clone()], format!("@{variable}"));
        let goes_on =
            |rest: &str| rest.starts_with(|c: char| c.is_alphanumeric() || matches!(c, '_' | '.'));
        let found = written
            .match_indices(&wanted)
            .find(|(at, _)| !goes_on(&written[at + wanted.len()..]));
        found.map_or_else(
            || self.place(),
            |(at, _)| {
                self.text
                    .at(self.range.start + at..self.range.start + at + wanted.len())
            },
        )
    }
}

/// A key of a mapping, and its value.
#[derive(Debug)]
pub(crate) struct Named<T> {
    pub name: Text,
    pub value: T,
}

#[derive(Debug)]
pub(crate) struct Roll {
    pub header: Header,
    /// It is missing only if the roll is broken.
    pub formula: Option<Formula>,
    /// Its `read`, as written.
    pub read: Option<Text>,
    pub target: Option<Formula>,
    /// The rest of `read`, each with its bytes there.
    pub clauses: Vec<(Clause, Range<usize>)>,
    pub bands: Vec<Named<Band>>,
    pub compare: Vec<Named<Side>>,
    /// Its `reads`.
    pub aliases: Vec<Named<Formula>>,
    pub opposed: Vec<Named<Formula>>,
    pub die_sizes: Vec<Text>,
    pub flags: Vec<Named<Formula>>,
    pub defaults: Vec<Named<Number>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Clause {
    Under,
    HighestDie,
    Steps(i64),
    Shift { up: i64, down: i64 },
    Critical(i64),
    Fumble(i64),
    Matching { least: i64 },
    DoubleOnes,
}

/// An open end is the least or the greatest `i64`.
#[derive(Debug)]
pub(crate) struct Band {
    pub text: Text,
    pub low: i64,
    pub high: i64,
}

/// What one of two compared dice adds when it is the higher.
#[derive(Debug)]
pub(crate) struct Side {
    pub word: Option<Text>,
    pub effects: Vec<Text>,
}

impl Roll {
    /// The variables that a template must give: those of the formula that have no default.
    pub fn required_by_formula(&self) -> Vec<&str> {
        self.without_defaults(self.variables_of(&self.formula))
    }

    /// The [`variables`](Self::variables) that have no default.
    #[cfg(feature = "emit")]
    pub fn required(&self) -> Vec<&str> {
        self.without_defaults(self.variables())
    }

    fn without_defaults<'a>(&self, mut variables: Vec<&'a str>) -> Vec<&'a str> {
        let defaults: HashSet<&str> = self
            .defaults
            .iter()
            .map(|default| default.name.as_str())
            .collect();
        variables.retain(|name| !defaults.contains(name));
        variables
    }

    /// The variables that the formula, the target and the flags take from the caller, in order of first use.
    #[cfg(feature = "emit")]
    pub fn variables(&self) -> Vec<&str> {
        let mut variables = self.variables_of(self.formula.iter().chain(&self.target));
        let known: HashSet<&str> = variables.iter().copied().collect();
        let of_flags = self.variables_of(self.flags.iter().map(|flag| &flag.value));
        variables.extend(
            of_flags
                .into_iter()
                .filter(|name| !known.contains(name) && !is_of_outcome(name)),
        );
        variables
    }

    /// The variables that `formulas` come down to through the aliases, in order of first use.
    pub fn variables_of<'a>(
        &'a self,
        formulas: impl IntoIterator<Item = &'a Formula>,
    ) -> Vec<&'a str> {
        let aliases = self.aliases_by_name();
        let (mut seen, mut found) = (HashSet::new(), Vec::new());
        for formula in formulas {
            let mut open = vec![formula.program().variables()];
            while let Some(variables) = open.last_mut() {
                match variables.next() {
                    None => drop(open.pop()),
                    Some(name) if !seen.insert(name) => {}
                    Some(name) => match aliases.get(name) {
                        Some(alias) => open.push(alias.value.program().variables()),
                        None => found.push(name),
                    },
                }
            }
        }
        found
    }

    /// Its `die_sizes`, and the aliases that stand for one of them: those stay dice when a caller
    /// gives them a value or another alias.
    pub fn dice_variables(&self) -> Vec<&str> {
        let mut stand_ins = HashMap::<&str, Vec<&str>>::new();
        for alias in &self.aliases {
            if let Some(variable) = alias.value.program().as_variable() {
                stand_ins.entry(variable).or_default().push(&alias.name);
            }
        }
        let mut dice: Vec<&str> = self.die_sizes.iter().map(Text::as_str).collect();
        let mut next = 0;
        while let Some(die) = dice.get(next) {
            dice.extend(stand_ins.remove(die).unwrap_or_default());
            next += 1;
        }
        dice
    }

    /// Whether it has a target, or a caller can name one.
    pub fn can_have_target(&self) -> bool {
        self.target.is_some() || !self.opposed.is_empty()
    }

    /// Whether its bands go on for ever both ways, so that every result has one.
    pub fn has_open_bands(&self) -> bool {
        let bands = || self.bands.iter().map(|band| &band.value);
        bands().any(|band| band.low == i64::MIN) && bands().any(|band| band.high == i64::MAX)
    }

    pub fn aliases_by_name(&self) -> HashMap<&str, &Named<Formula>> {
        self.aliases
            .iter()
            .map(|alias| (alias.name.as_str(), alias))
            .collect()
    }

    /// Every formula that it holds.
    pub fn formulas(&self) -> impl Iterator<Item = &Formula> {
        let named = self.aliases.iter().chain(&self.opposed).chain(&self.flags);
        self.formula
            .iter()
            .chain(&self.target)
            .chain(named.map(|named| &named.value))
    }
}

/// Whether a flag reads `variable` from the outcome, and not from the caller.
#[cfg(feature = "emit")]
fn is_of_outcome(variable: &str) -> bool {
    matches!(variable, "total" | "margin" | "degree") || variable.starts_with("group.")
}

/// One of the `classes`, or their `default`.
#[derive(Debug)]
pub(crate) struct Class {
    pub name: Text,
    pub own: Vec<Named<Number>>,
    pub values: Vec<Named<Formula>>,
    pub mastered_at: Option<i64>,
    pub broken: bool,
}

impl Class {
    pub fn is_default(&self) -> bool {
        self.name.as_str() == "default"
    }
}

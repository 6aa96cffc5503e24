//! What a variable's name means in one roll.

use alloc::format;

use super::program::Program;
use super::rows::{Row, Rows};
use super::{DieSize, Formula, Number, RollError, RollErrorKind, Variables};

/// What the opponent's variables start with.
pub(super) const OPPONENT: &str = "opp.";

/// The most that [`alias_depth`] may add up to along a chain of aliases. It bounds the stack.
pub const MAX_ALIAS_DEPTH: usize = 40;

/// What reading a variable as `formula` adds to the depth of a roll.
#[must_use]
pub fn alias_depth(formula: Program<'_>) -> usize {
    usize::from(formula.traits().nesting) + 1
}

pub(super) enum Meaning<'a> {
    Value(Number),
    Alias(Program<'a>),
}

pub(super) struct Scope<'a> {
    /// The named roll's, or none.
    pub(super) rows: Rows<'a>,
    pub(super) variables: &'a dyn Variables,
    pub(super) opponent: &'a dyn Variables,
    /// The caller's aliases; a later one wins.
    pub(super) overrides: &'a [(&'a str, &'a Formula)],
}

impl<'a> Scope<'a> {
    pub(super) fn of(variables: &'a dyn Variables) -> Self {
        Self {
            rows: Rows::new("", &[]),
            variables,
            opponent: &(),
            overrides: &[],
        }
    }

    /// What the caller says comes before what the roll says: an override, a value, an alias, a default.
    pub(super) fn meaning(&self, name: &str) -> Result<Meaning<'a>, RollError> {
        if let Some((_, formula)) = self
            .overrides
            .iter()
            .rfind(|(overridden, _)| *overridden == name)
        {
            return Ok(Meaning::Alias(formula.program()));
        }
        let opponents = name
            .strip_prefix(OPPONENT)
            .and_then(|name| self.opponent.variable(name));
        if let Some(value) = opponents.or_else(|| self.variables.variable(name)) {
            return Ok(Meaning::Value(value));
        }
        let written = self.rows.clone().find_map(|row| match row {
            Row::Alias(alias, formula) if alias == name => Some(Meaning::Alias(formula)),
            Row::Default(default, value) if default == name => Some(Meaning::Value(value)),
            _ => None,
        });
        written.ok_or_else(|| RollError::new(RollErrorKind::MissingVariable, name))
    }

    /// `value` as the variable `name` counts it.
    pub(super) fn sized(&self, name: &str, value: Number) -> Number {
        let is_die = self
            .rows
            .clone()
            .any(|row| matches!(row, Row::DieSize(die) if die == name));
        if is_die {
            DieSize::reached_by(value).into()
        } else {
            value
        }
    }
}

/// The depth inside the alias `name`. A cycle ends here too, since it is deeper than any limit.
pub(super) fn deeper(depth: usize, name: &str, formula: Program<'_>) -> Result<usize, RollError> {
    let depth = depth + alias_depth(formula);
    if depth > MAX_ALIAS_DEPTH {
        let sentence = format!("the alias `@{name}` is part of a cycle, or of too long a chain");
        return Err(RollError::new(RollErrorKind::AliasCycle, &sentence));
    }
    Ok(depth)
}

//! Walks a formula. Every way of rolling goes through here, so they all give the same total.

use super::program::{Node, Operand, Pairs, Program, Term};
use super::rules::{Faces, random_face};
use super::table::{Table, Throw, Throws};
use super::variables::Lookup;
use super::{MAX_DICE, Number, RollError, RollErrorKind, throw};
use crate::random::{Least, Source};

/// A total, and what it cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Total {
    /// The formula's value, rounded down.
    pub total: i64,
    /// How many dice were thrown.
    pub dice: usize,
}

/// The table that keeps nothing.
struct Bare<'a, 'v> {
    source: &'a mut dyn Source,
    variables: &'a mut Lookup<'v>,
    throws: Throws,
}

impl Table for Bare<'_, '_> {
    fn variable(&mut self, name: &str) -> Result<Number, RollError> {
        (self.variables)(name).ok_or_else(|| RollError::new(RollErrorKind::MissingVariable, name))
    }

    #[inline]
    fn reserve(&mut self, count: usize) -> Result<(), RollError> {
        self.throws.reserve(count)
    }

    #[inline]
    fn throw(&mut self, _: Throw, faces: Faces, label: Option<&str>) -> Result<i64, RollError> {
        Ok(random_face(self.source, faces, label))
    }
}

impl Program<'_> {
    /// Rolls for the total alone. Nothing is allocated unless a term keeps some of more than 32 dice.
    ///
    /// # Errors
    ///
    /// When a variable is missing, or the values given make the formula impossible.
    pub fn total(
        self,
        source: &mut dyn Source,
        variables: &mut Lookup<'_>,
    ) -> Result<Total, RollError> {
        let mut table = Bare {
            source,
            variables,
            throws: Throws::default(),
        };
        let total = self.evaluate(&mut table)?.floor();
        Ok(Total {
            total,
            dice: table.throws.0,
        })
    }

    /// The exact value of a formula without dice.
    ///
    /// # Errors
    ///
    /// As [`total`](Self::total).
    pub fn exact(self, variables: &mut Lookup<'_>) -> Result<Number, RollError> {
        self.exact_part(self.root(), variables)
    }

    /// The same for one part of a formula. It fails on any die.
    pub(super) fn exact_part(
        self,
        operand: Operand,
        variables: &mut Lookup<'_>,
    ) -> Result<Number, RollError> {
        let mut table = Bare {
            source: &mut Least,
            variables,
            throws: Throws(MAX_DICE),
        };
        value(&self, operand, &mut table)
    }

    /// The exact value.
    #[inline]
    pub(super) fn evaluate(self, table: &mut impl Table) -> Result<Number, RollError> {
        value(&self, self.root(), table)
    }
}

#[inline]
fn value(
    program: &Program<'_>,
    operand: Operand,
    table: &mut impl Table,
) -> Result<Number, RollError> {
    match operand.as_small() {
        Some(number) => Ok(number.into()),
        None => node_value(program, operand, table),
    }
}

/// This recurses, so what needs room on the stack is done in other functions.
fn node_value(
    program: &Program<'_>,
    operand: Operand,
    table: &mut impl Table,
) -> Result<Number, RollError> {
    match program.node(operand) {
        Node::Number(number) => Ok(number),
        Node::Variable(name) => table.variable(name),
        Node::Unary(operator, inner) => operator.apply(node_value(program, inner, table)?),
        Node::Chain(first, rest) => chain_value(program, first, rest, table),
        Node::Choice(otherwise, branches) => choice_value(program, branches, otherwise, table),
        Node::Dice(term) => dice_value(program, term, table).map(Number::whole),
    }
}

fn chain_value(
    program: &Program<'_>,
    first: Operand,
    rest: Pairs<'_>,
    table: &mut impl Table,
) -> Result<Number, RollError> {
    let mut left = value(program, first, table)?;
    for (operator, right) in rest.links() {
        left = match operator.shortcut(left) {
            Some(decided) => decided,
            None => operator.apply(left, value(program, right, table)?)?,
        };
    }
    Ok(left)
}

fn choice_value(
    program: &Program<'_>,
    branches: Pairs<'_>,
    otherwise: Operand,
    table: &mut impl Table,
) -> Result<Number, RollError> {
    for (condition, branch) in branches.branches() {
        if node_value(program, condition, table)?.is_true() {
            return node_value(program, branch, table);
        }
    }
    node_value(program, otherwise, table)
}

#[inline(never)]
fn dice_value(
    program: &Program<'_>,
    term: Term<'_>,
    table: &mut impl Table,
) -> Result<i64, RollError> {
    let count = value(program, term.count(), table)?;
    let sides = value(program, term.sides(), table)?;
    let mut rules = term.rules(count, sides).map_err(|kind| term.error(kind))?;
    for (modifier, comparison, operand) in term.modifiers() {
        let operand = value(program, operand, table)?;
        rules
            .modify(modifier, comparison, operand)
            .map_err(|kind| term.error(kind))?;
    }
    let total = throw::all(&rules, term.label(), table)?;
    table.close(term, &rules);
    Ok(total)
}

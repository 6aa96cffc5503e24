//! Nested tables, and choices among rows.

use std::rc::Rc;

use generator_core::__private::dice::Program;

use super::{Expr, StackType};
use crate::source::Span;

#[derive(Debug)]
pub(crate) struct Table {
    pub stacks: StackType,
    pub merges: bool,
    pub actions: Vec<Action>,
}

/// What a table does. Each may add stacks to its result.
#[derive(Debug)]
pub(crate) enum Action {
    /// Runs the first whose condition holds.
    First(Vec<(Expr, Vec<Action>)>),
    /// With no row left, it does nothing.
    Choose(Choose<Vec<Action>>),
    Repeat {
        times: Expr,
        body: Vec<Action>,
    },
    /// One stack, or with `is_each` one for each item of a sequence. Each amount comes after its item.
    Give {
        kind: Option<Rc<str>>,
        item: Expr,
        is_each: bool,
        amount: Expr,
    },
    /// The stacks of another table, with this one's name for each of its kinds.
    /// A table of one list has the kind `""`.
    Adopt {
        stacks: Expr,
        kinds: Vec<(Rc<str>, Rc<str>)>,
    },
    /// Runs `body`, then gives each of its stacks the properties that it lacks, by their places.
    Equip {
        body: Vec<Action>,
        properties: Vec<(usize, Expr)>,
    },
}

/// One row, by weight or by dice. Every condition and weight is worked out first, in written order.
#[derive(Debug)]
pub(crate) struct Choose<T> {
    pub dice: Option<Expr>,
    pub rows: Vec<Row<T>>,
}

#[derive(Debug)]
pub(crate) struct Row<T> {
    pub span: Span,
    pub when: Option<Expr>,
    /// A whole number or an [`Exact`](super::ExprKind::Exact). With dice, the row's least total.
    pub odds: Expr,
    pub body: T,
}

impl<T> Choose<T> {
    /// Each row's tickets, if they are the same at every draw and none is left out.
    pub fn fixed_tickets(&self) -> Option<Vec<u64>> {
        let weights = self
            .rows
            .iter()
            .map(|row| row.odds.as_fraction().filter(|_| row.when.is_none()));
        let tickets =
            generator_core::__private::tickets_by_weight(&weights.collect::<Option<Vec<_>>>()?)?;
        (self.dice.is_none() && !tickets.contains(&0)).then_some(tickets)
    }

    /// Its dice, if they read no variable and a row can be left out. Each row then has a share of them.
    pub fn shared_dice(&self) -> Option<Program<'_>> {
        let dice = self.dice.as_ref()?.as_formula()?.program();
        (!dice.has_variables() && self.rows.iter().any(|row| row.when.is_some())).then_some(dice)
    }

    /// In how many ways the [`shared_dice`](Self::shared_dice) give each row.
    pub fn shares(&self) -> Option<Vec<u64>> {
        let weights = self.shared_dice()?.weights().ok()?;
        let (rows, mut shares) = (self.totals(), vec![0; self.rows.len()]);
        for (total, ways) in weights.ways {
            shares[rows.entry_for(total)] += ways;
        }
        Some(shares)
    }

    /// Why a choice among templates fails, where it does.
    pub const fn why_no_template(&self) -> &'static str {
        match self.dice {
            Some(_) => {
                "the dice give only rows that are left out, so there is no template to choose"
            }
            None => "every row is left out, so there is no template to choose",
        }
    }

    /// With dice: each row's least total and its index, from the least.
    pub fn totals(&self) -> crate::document::Rows {
        let lows = self.rows.iter().map(|row| {
            row.odds
                .as_fraction()
                .map_or(0, generator_core::dice::Number::floor)
        });
        let mut rows: Vec<_> = lows.zip(0..).collect();
        rows.sort_unstable();
        crate::document::Rows(rows)
    }
}

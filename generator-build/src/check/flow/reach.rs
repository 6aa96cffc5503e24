//! Notes which draws a generator can get to, and which entries their conditions let through.

use std::collections::{HashMap, HashSet};

use super::Flow;
use super::trials::TRIAL;
use crate::check::domain::value::{Constant, combinations};
use crate::ir::{Expr, ExprId, ExprKind, PickParameter};

/// What a generator may do. What the checks cannot know counts as done.
#[derive(Default)]
pub(crate) struct Reach {
    /// The expressions that may be worked out.
    pub expressions: HashSet<ExprId>,
    /// For a pick whose `where` is an arrow function, whether each entry may pass.
    pub passing: HashMap<ExprId, Vec<bool>>,
}

impl<'a> Flow<'a, '_> {
    pub(super) fn note_reached(&mut self, expr: &'a Expr) {
        let Some(reach) = self.reach.as_mut() else {
            return;
        };
        if reach.expressions.insert(expr.id)
            && let Some(passing) = self.passing(expr)
            && let Some(reach) = &mut self.reach
        {
            reach.passing.insert(expr.id, passing);
        }
    }

    /// Follows a row, and notes nothing of one that never comes.
    pub(super) fn row<T>(&mut self, may_come: bool, follow: impl FnOnce(&mut Self) -> T) -> T {
        let paused = self.reach.take_if(|_| !may_come);
        let outcome = follow(self);
        self.reach = self.reach.take().or(paused);
        outcome
    }

    fn passing(&mut self, expr: &'a Expr) -> Option<Vec<bool>> {
        let ExprKind::Pick(pick) = &expr.kind else {
            return None;
        };
        let ExprKind::Arrow(arrow) = &pick.argument(PickParameter::Where)?.kind else {
            return None;
        };
        // While one case of a variable is tried, the others may let more through.
        let list = pick
            .target
            .list
            .known()
            .filter(|_| !self.cx.is_speculating())?;
        let all = combinations(&self.covering_values(&[&arrow.body]))?;
        let each = (0..self.subject.documents[list].entries.len()).map(|index| {
            let entry = self.cx.pools.single(list, index).into();
            all.iter().any(|values| {
                self.trying(values, |flow| {
                    !flow.cx.budget.spend(TRIAL) || flow.may_give(arrow, &entry, Constant::is_true)
                })
            })
        });
        Some(each.collect())
    }
}

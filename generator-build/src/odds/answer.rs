//! What a question's expression gives, and how often.

use std::rc::Rc;

use generator_core::__private::{Builtin, Datum};

use super::lens::{Folding, Lens};
use super::lottery::Lottery;
use super::method::{Origin, Subject};
use super::parts::{Keeping, Parts, Sorter};
use super::query::{End, Fold, Query, address, member_name, steps_on};
use super::solver::{Solver, Work};
use super::variables::Variables;
use crate::ir::{Expr, ExprKind, Question, VariableId};

/// An expression of one random variable.
#[derive(Clone, Copy)]
pub(super) struct Asked<'a> {
    pub expr: &'a Expr,
    pub variable: VariableId,
    /// Whether only its truth matters. Its values are then booleans.
    pub is_tested: bool,
}

impl<'a> Asked<'a> {
    pub const fn new(question: &'a Question, is_tested: bool) -> Self {
        Self {
            expr: &question.value,
            variable: question.subject,
            is_tested,
        }
    }

    /// Whether it holds for every total between two for which it does.
    pub fn is_bound_on_sum(self) -> bool {
        let ExprKind::Binary { head, links } = &self.expr.kind else {
            return false;
        };
        let is_sum = |expr| {
            let steps = steps_on(expr, self.variable).unwrap_or_default();
            let steps = &steps[steps.iter().map_while(member_name).count()..];
            Fold::at(steps).is_some_and(|it| {
                it.len() == steps.len() && matches!(it.end, End::Sum | End::Length)
            })
        };
        let is_fixed = |expr| Query::of_expression(self.variable, expr, false).is_idle();
        matches!(&links[..], [link] if matches!(link.operator, Builtin::Less | Builtin::LessOrEqual | Builtin::Greater | Builtin::GreaterOrEqual)
            && (is_sum(head) && is_fixed(&link.operand) || is_fixed(head) && is_sum(&link.operand)))
    }
}

impl<'a> Solver<'a> {
    /// Those that `question` starts with.
    pub(super) fn variables_of(
        &mut self,
        question: &Question,
        subject: Subject<'_>,
    ) -> Work<Variables> {
        let mut variables = Variables::new(question.variables);
        let inputs = self
            .apart(|this| this.inputs_of(subject.generator, subject.case))?
            .value;
        for (&variable, value) in question.inputs.iter().zip(inputs.unwrap_or_default()) {
            variables[variable] = value;
        }
        Ok(variables)
    }

    pub(super) fn query_for(&mut self, asked: Asked<'a>) -> Rc<Query<'a>> {
        let key = (
            address(asked.expr) + usize::from(asked.is_tested),
            Some(asked.variable),
        );
        let query = self.memory.queries.entry(key);
        query
            .or_insert_with(|| {
                Query::of_expression(asked.variable, asked.expr, asked.is_tested).into()
            })
            .clone()
    }

    /// Each value of the expression. Where it fails, the key is none.
    pub(super) fn outcomes(
        &mut self,
        asked: Asked<'a>,
        origin: &Origin<'_>,
        variables: &mut Variables,
        (keeping, folding): (Keeping, Folding),
    ) -> Work<Parts<Option<Datum>>> {
        let (query, mut lens) = (self.query_for(asked), Lens::new(variables, keeping));
        lens.folding = folding;
        let views = match *origin {
            Origin::Known(ref lottery) => self.split(lottery, &query, &mut lens)?,
            Origin::Steps(subject, count, method) => self
                .split_steps(subject, count, method, &query, &mut lens)
                .map_err(|it| {
                    it.within(if query.is_whole {
                        "`results` being read whole"
                    } else {
                        "many steps with many states"
                    })
                })?,
        };
        let mut sorter = Sorter::new(keeping);
        for part in &*views {
            let value = self.on(asked, &part.key, variables)?.ok();
            sorter.add(value, part.weight, || part.values.clone());
        }
        Ok(sorter.finish())
    }

    /// The expression's value for one value or view, or why it fails.
    pub(super) fn on(
        &mut self,
        asked: Asked<'a>,
        view: &Datum,
        variables: &mut Variables,
    ) -> Work<Result<Datum, Rc<str>>> {
        variables[asked.variable] = view.clone();
        let noted = self.apart(|this| this.sure(asked.expr, variables))?;
        let value = noted.value.map(|it| {
            if asked.is_tested {
                Datum::Bool(self.is_true(&it))
            } else {
                it
            }
        });
        Ok(value.ok_or_else(|| noted.notes.failure.unwrap_or_default()))
    }

    /// One value that `lottery` can have, and a likely one.
    pub(super) fn example(&mut self, lottery: &Lottery) -> Work<Datum> {
        self.check_height(lottery)?;
        let values = self.values(&lottery.likeliest())?;
        Ok(values.first().map_or(Datum::Null, |it| it.key.clone()))
    }

    /// Why the expression fails, and on what. It must fail on some result.
    pub(super) fn why_it_fails(
        &mut self,
        asked: Asked<'a>,
        origin: &Origin<'_>,
        variables: &mut Variables,
    ) -> Work<String> {
        let outcomes = self.outcomes(
            asked,
            origin,
            variables,
            (Keeping::Example, Folding::Likely),
        )?;
        let failing = outcomes
            .iter()
            .find(|it| it.key.is_none())
            .ok_or_else(|| self.obstacle("a question that may fail"))?;
        let example = self.example(&failing.values)?;
        let cause = self
            .on(asked, &example, variables)?
            .err()
            .unwrap_or_default();
        Ok(format!(
            "the question fails on {}: {cause}",
            self.shown(&example)
        ))
    }
}

//! Which sides of a condition can be reached, and what is known on each.

use generator_core::__private::Builtin;

use super::Flow;
use super::environment::Fact;
use crate::check::domain::value::{Case, MOST_CASES, Union, Value};
use crate::check::ops::truth::{self, Truth};
use crate::check::ops::{Pass, surprise};
use crate::check::slot::{Slot, Source};
use crate::ir::walk::{self, Node};
use crate::ir::{Expr, ExprKind};

/// `None` for a side that is ruled out.
pub(super) struct Sides {
    pub when_true: Option<Vec<Fact>>,
    pub when_false: Option<Vec<Fact>>,
    pub origins: u64,
}

impl Sides {
    fn negated(self) -> Self {
        Self {
            when_true: self.when_false,
            when_false: self.when_true,
            ..self
        }
    }

    /// The boolean that the condition gives.
    pub fn value(&self) -> Value {
        let truth = Truth {
            can_be_true: self.when_true.is_some(),
            can_be_false: self.when_false.is_some(),
        };
        let mut value = truth.value();
        value.origins = self.origins;
        // Which of the two can really come is known only of a simple condition.
        value.loosened(true)
    }
}

/// Evaluates an expression, and tells which way it sends the flow.
pub(super) type Test<'a, 'c> = fn(&mut Flow<'a, 'c>, &'a Expr) -> (Value, Truth);

impl<'a, 'c> Flow<'a, 'c> {
    pub(super) fn condition(&mut self, expr: &'a Expr) -> Sides {
        if let ExprKind::Unary {
            operator: Builtin::Not,
            operand,
        } = &expr.kind
        {
            self.condition(operand).negated()
        } else if let ExprKind::And(operands) = &expr.kind {
            let sides = self.all(operands, false);
            self.narrowed(sides, expr, Self::is_true)
        } else if let ExprKind::Or(operands) = &expr.kind {
            let sides = self.all(operands, true).negated();
            self.narrowed(sides, expr, Self::is_true)
        } else {
            self.split(expr, Self::is_true).1
        }
    }

    pub(super) fn is_true(&mut self, expr: &'a Expr) -> (Value, Truth) {
        let value = self.expression(expr);
        surprise::tested(&mut self.cx, &value, &expr.location);
        let truth = truth::truth(&mut self.cx, &value);
        (value, truth)
    }

    /// The condition that all the operands are true, or all false if they are `negated`.
    fn all(&mut self, operands: &'a [Expr], negated: bool) -> Sides {
        let mark = self.env.mark();
        let mut certain = None;
        let mut all = Sides {
            when_true: Some(Vec::new()),
            when_false: None,
            origins: 0,
        };
        for operand in operands {
            let sides = self.condition(operand);
            let sides = if negated { sides.negated() } else { sides };
            all.origins |= sides.origins;
            if let Some(facts) = sides.when_false {
                certain.get_or_insert(self.certain.len());
                // Where several operands can be the false one, the facts of none are sure.
                all.when_false = Some(match all.when_false {
                    None => facts,
                    Some(_) => vec![Fact::Tested(all.origins)],
                });
            }
            let Some(facts) = sides.when_true else {
                all.when_true = None;
                break;
            };
            self.env.assume(&facts);
            all.when_true.get_or_insert_default().extend(facts);
        }
        self.env.undo(mark);
        self.certain.truncate(certain.unwrap_or(usize::MAX));
        all
    }

    /// Puts `expr` to a test, and gives its value with the two sides.
    pub(super) fn split(&mut self, expr: &'a Expr, test: Test<'a, 'c>) -> (Value, Sides) {
        let (value, truth) = test(self, expr);
        if self.example.is_some() && truth.can_be_true == truth.can_be_false && !is_open(&value) {
            // One of the sides may be impossible in this example, so nothing after it is sure.
            self.cx.fall_silent();
        }
        let origins = if truth.can_be_true == truth.can_be_false {
            value.origins
        } else {
            0
        };
        let facts = || vec![Fact::Tested(origins)];
        let sides = Sides {
            when_true: (truth.can_be_true || !truth.can_be_false).then(facts),
            when_false: (truth.can_be_false || !truth.can_be_true).then(facts),
            origins,
        };
        (value, self.narrowed(sides, expr, test))
    }

    /// The same sides, with exact facts where they can be had.
    fn narrowed(&mut self, sides: Sides, expr: &'a Expr, test: Test<'a, 'c>) -> Sides {
        let is_settled = sides.when_true.is_none() || sides.when_false.is_none();
        if is_settled || self.cx.is_speculating() {
            return sides;
        }
        let Some(facts) = self.try_each_case(expr, test) else {
            return sides;
        };
        let origins = sides.origins;
        let [when_true, when_false] = facts.map(|fact| Some(vec![Fact::Tested(origins), fact?]));
        Sides {
            when_true,
            when_false,
            origins,
        }
    }

    /// If `expr` depends on one variable alone, tries each of its cases, and gives those that can
    /// make the test true and those that can make it false.
    fn try_each_case(&mut self, expr: &'a Expr, test: Test<'a, 'c>) -> Option<[Option<Fact>; 2]> {
        let slot = self.only_variable(expr)?;
        let whole = self.lookup(slot);
        let cases = self.each_case(&whole)?;
        if cases.len() < 2
            || !self
                .cx
                .budget
                .spend(cases.len() * (8 + expr.location.text().len() / 4))
        {
            return None;
        }
        let mut sides: [Option<Union>; 2] = [None, None];
        let mut undecided = false;
        self.cx.set_speculating(true);
        for case in cases {
            let mark = self.env.mark();
            self.env.assume(&[Fact::Narrowed(slot, case.clone())]);
            let (_, truth) = test(self, expr);
            self.env.undo(mark);
            // What is not known of `Scalar` casts no doubt on the examples beside it.
            let is_rest = self.cx.pass == Pass::Refined && case.cases() == [Case::Scalar];
            undecided |= truth.can_be_true == truth.can_be_false && !is_rest;
            for (side, is_ruled_out) in sides
                .iter_mut()
                .zip([!truth.can_be_true, !truth.can_be_false])
            {
                if !is_ruled_out {
                    side.get_or_insert_default().add(&case);
                }
            }
        }
        self.cx.set_speculating(false);
        let fact = |side: Union| {
            Fact::Narrowed(slot, side.finish().derived_from(&whole).loosened(undecided))
        };
        Some(sides.map(|side| side.map(fact)))
    }

    /// The one variable of `expr` that is no constant, if nothing else in it can vary.
    fn only_variable(&self, expr: &'a Expr) -> Option<Slot> {
        let mut only = None;
        let mut is_alone = true;
        walk::expression(expr, &mut |node| {
            let Node::Expr(part) = node else { return };
            match Source::of(part, self.subject.function) {
                Source::Read(slot) => {
                    let slot = if part.is_via_parent { Slot::Loop } else { slot };
                    if self
                        .env
                        .read(slot)
                        .is_none_or(|value| value.as_constant().is_none())
                    {
                        is_alone &= *only.get_or_insert(slot) == slot;
                    }
                }
                Source::Draw => is_alone = false,
                Source::Operands => {}
            }
        });
        only.filter(|_| is_alone)
    }

    /// A value for each case, and for each entry of a pool, unless they are too many.
    pub(super) fn each_case(&mut self, value: &Value) -> Option<Vec<Value>> {
        let mut cases: Vec<Value> = Vec::new();
        for case in value.cases() {
            match *case {
                Case::Entry(pool) if cases.len() + self.cx.pools.len(pool) > MOST_CASES => {
                    return None;
                }
                Case::Entry(pool) => cases.extend(
                    self.cx
                        .pools
                        .singles(pool)
                        .iter()
                        .map(|&single| Case::Entry(single).into()),
                ),
                _ => cases.push(case.clone().into()),
            }
        }
        cases.extend(value.missing.then(Value::absent));
        Some(cases)
    }
}

/// Whether a condition surely can go both ways.
fn is_open(condition: &Value) -> bool {
    let can_be = |truth| {
        let is_so = |case: &Case| matches!(case, Case::Constant(it) if it.is_true() == truth);
        condition.cases().iter().any(is_so)
    };
    !condition.loose && can_be(true) && can_be(false)
}

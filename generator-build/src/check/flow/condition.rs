//! Which sides of a condition can be reached, and what is known on each.

use generator_core::__private::Builtin;

use super::Flow;
use super::scope::Fact;
use super::value::{Case, Constant, MOST_CASES, Union, Value};
use crate::syntax::walk::{self, Part};
use crate::syntax::{Expr, ExprKind};

/// `None` for a side that is ruled out.
pub(super) struct Sides<'a> {
    pub when_true: Option<Vec<Fact<'a>>>,
    pub when_false: Option<Vec<Fact<'a>>>,
    pub origins: u64,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Truth {
    pub can_be_true: bool,
    pub can_be_false: bool,
}

impl Truth {
    pub const EITHER: Self = Self {
        can_be_true: true,
        can_be_false: true,
    };

    pub fn always(truth: bool) -> Self {
        Self {
            can_be_true: truth,
            can_be_false: !truth,
        }
    }

    pub fn or(self, other: Self) -> Self {
        Self {
            can_be_true: self.can_be_true || other.can_be_true,
            can_be_false: self.can_be_false || other.can_be_false,
        }
    }

    pub fn negated(self) -> Self {
        Self {
            can_be_true: self.can_be_false,
            can_be_false: self.can_be_true,
        }
    }

    pub fn value(self) -> Value {
        let cases = [(false, self.can_be_false), (true, self.can_be_true)];
        Value::of(
            cases
                .into_iter()
                .filter(|&(_, possible)| possible)
                .map(|(truth, _)| Case::Constant(Constant::Bool(truth))),
        )
    }
}

impl Sides<'_> {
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
pub(super) type Test<'a, 'f> = fn(&mut Flow<'a, 'f>, &'a Expr) -> (Value, Truth);

impl<'a, 'f> Flow<'a, 'f> {
    pub(super) fn condition(&mut self, expr: &'a Expr) -> Sides<'a> {
        match &expr.kind {
            ExprKind::Unary {
                operator: Builtin::Not,
                operand,
            } => self.condition(operand).negated(),
            ExprKind::And(operands) => {
                let sides = self.all(operands, false);
                self.sharpened(sides, expr, Self::is_true)
            }
            ExprKind::Or(operands) => {
                let sides = self.all(operands, true).negated();
                self.sharpened(sides, expr, Self::is_true)
            }
            _ => self.split(expr, Self::is_true).1,
        }
    }

    pub(super) fn is_true(&mut self, expr: &'a Expr) -> (Value, Truth) {
        let value = self.expression(expr);
        let truth = self.truth(&value);
        (value, truth)
    }

    /// The condition that all the operands are true, or all false if they are `negated`.
    fn all(&mut self, operands: &'a [Expr], negated: bool) -> Sides<'a> {
        let mark = self.scope.mark();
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
            self.scope.assume(&facts);
            all.when_true.get_or_insert_default().extend(facts);
        }
        self.scope.undo(mark);
        self.certain.truncate(certain.unwrap_or(usize::MAX));
        all
    }

    /// Puts `expr` to a test, and gives its value with the two sides.
    pub(super) fn split(&mut self, expr: &'a Expr, test: Test<'a, 'f>) -> (Value, Sides<'a>) {
        let (value, truth) = test(self, expr);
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
        (value, self.sharpened(sides, expr, test))
    }

    /// The same sides, with exact facts where they can be had.
    fn sharpened(&mut self, sides: Sides<'a>, expr: &'a Expr, test: Test<'a, 'f>) -> Sides<'a> {
        let is_settled = sides.when_true.is_none() || sides.when_false.is_none();
        if is_settled || self.is_trying {
            return sides;
        }
        let Some(narrowed) = self.try_each_case(expr, test) else {
            return sides;
        };
        let origins = sides.origins;
        let [when_true, when_false] = narrowed.map(|fact| Some(vec![Fact::Tested(origins), fact?]));
        Sides {
            when_true,
            when_false,
            origins,
        }
    }

    /// If `expr` depends on one variable alone, tries each of its cases, and gives those that can
    /// make the test true and those that can make it false.
    fn try_each_case(
        &mut self,
        expr: &'a Expr,
        test: Test<'a, 'f>,
    ) -> Option<[Option<Fact<'a>>; 2]> {
        let name = self.only_variable(expr)?;
        let whole = self.lookup(name);
        let cases = self.each_case(&whole)?;
        if cases.len() < 2
            || !self
                .budget
                .spend(cases.len() * (8 + expr.extent.range().len() / 4))
        {
            return None;
        }
        let mut sides: [Option<Union>; 2] = [None, None];
        let mut undecided = false;
        self.is_trying = true;
        for case in cases {
            let mark = self.scope.mark();
            self.scope.assume(&[Fact::Narrowed(name, case.clone())]);
            let (_, truth) = test(self, expr);
            self.scope.undo(mark);
            undecided |= truth.can_be_true == truth.can_be_false;
            for (side, is_ruled_out) in sides
                .iter_mut()
                .zip([!truth.can_be_true, !truth.can_be_false])
            {
                if !is_ruled_out {
                    side.get_or_insert_default().add(&case);
                }
            }
        }
        self.is_trying = false;
        let fact = |side: Union| {
            Fact::Narrowed(name, side.finish().derived_from(&whole).loosened(undecided))
        };
        Some(sides.map(|side| side.map(fact)))
    }

    /// The one variable of `expr` that is no constant, if nothing else in it can vary.
    fn only_variable(&self, expr: &'a Expr) -> Option<&'a str> {
        let mut only = None;
        let mut is_alone = true;
        walk::expression(expr, &mut |part| match part {
            Part::Expr(Expr {
                kind: ExprKind::Variable(name),
                ..
            }) if self
                .scope
                .read(name)
                .is_none_or(|value| value.as_constant().is_none()) =>
            {
                is_alone &= *only.get_or_insert(name.as_str()) == name;
            }
            Part::Expr(Expr {
                kind: ExprKind::Call(_),
                ..
            }) => is_alone = false,
            _ => {}
        });
        only.filter(|_| is_alone)
    }

    /// A value for each case, and for each entry of a pool, unless they are too many.
    fn each_case(&mut self, value: &Value) -> Option<Vec<Value>> {
        let mut cases: Vec<Value> = Vec::new();
        for case in value.cases() {
            match *case {
                Case::Entry(pool) if cases.len() + self.pools.len(pool) > MOST_CASES => {
                    return None;
                }
                Case::Entry(pool) => cases.extend(
                    self.pools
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

    pub(super) fn truth(&mut self, value: &Value) -> Truth {
        let truths = value.cases().iter().map(|case| match case {
            Case::Constant(constant) => Truth::always(constant.is_true()),
            Case::Entry(pool) => {
                let texts = self.entry_texts(*pool);
                self.truth(&texts)
            }
            Case::Sequence(items) => Truth::always(!items.is_empty()),
            Case::Mapping(pairs) => Truth::always(!pairs.is_empty()),
            Case::Several {
                never_empty: true, ..
            }
            | Case::State { given: 1.. } => Truth::always(true),
            Case::NoState => Truth::always(false),
            _ => Truth::EITHER,
        });
        truths.reduce(Truth::or).unwrap_or(Truth::EITHER)
    }
}

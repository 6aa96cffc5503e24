//! Follows `random`.

use super::Flow;
use super::fork::Fork;
use crate::check::domain::value::{Case, Constant, Value};
use crate::check::ops::arithmetic;
use crate::check::ops::members::any_member;
use crate::check::ops::text::Demand;
use crate::finding::Code;
use crate::ir::{Expr, ExprKind, Random, RandomParameter};

impl<'a> Flow<'a, '_> {
    pub(super) fn random(&mut self, call: &'a Random, demand: Demand) -> Value {
        let Some(values) = call.argument(RandomParameter::Values) else {
            return Value::unknown();
        };
        let written = call.written_values();
        // `random(1, 6)` is one mistake.
        let weights = call
            .argument(RandomParameter::Weights)
            .filter(|_| !matches!(values.kind, ExprKind::Literal(_)));
        let is_narrowed =
            weights.is_some_and(|weights| self.weights(weights, written.map(<[_]>::len)));
        let chosen = match written {
            Some(items) => {
                let mut fork = Fork::new(self);
                for item in items {
                    fork.way(self, &[], |flow| flow.demanded(item, demand));
                }
                fork.join(self)
            }
            None => self.any_item(values),
        };
        chosen.loosened(is_narrowed)
    }

    fn any_item(&mut self, values: &'a Expr) -> Value {
        let (sequence, place) = (self.expression(values), values.location.place());
        let is_wrong = |case: &Case| {
            matches!(
                case,
                Case::Constant(_) | Case::Scalar | Case::Entry(_) | Case::Word(_)
            ) || matches!(case, Case::Sequence(items) if items.is_empty())
        };
        let may_be_empty = |case: &Case| {
            matches!(
                case,
                Case::SequenceOf {
                    never_empty: false,
                    ..
                }
            ) && case
                .lengths()
                .is_some_and(|it| matches!(it.seen, Some([0, _])))
        };
        let cases = sequence.cases();
        // A column of very many sequences is also a `Scalar`.
        if !cases.is_empty() && cases.iter().all(is_wrong) && sequence.held.is_none() {
            self.cx
                .report(
                    Code::WrongArguments,
                    place,
                    "`random` takes a sequence of at least one value",
                )
                .help(
                    "write `random(['a', 'b'])`; for a list use `pick`, and for a number `between`",
                );
        } else if !sequence.loose
            && cases
                .iter()
                .any(|case| *case != Case::Scalar && is_wrong(case) || may_be_empty(case))
        {
            self.cx
                .report(
                    Code::SometimesFails,
                    place,
                    "on some draws `random` has no value to choose",
                )
                .help("make sure that this is a sequence with a value in it");
        }
        let items: Value = cases
            .iter()
            .filter(|case| !is_wrong(case))
            .map(any_member)
            .collect();
        if items.cases().is_empty() {
            Value::unknown()
        } else {
            items.derived_from(&sequence)
        }
    }

    /// Checks the weights of `len` values, and tells whether one may keep a value out.
    fn weights(&mut self, weights: &'a Expr, len: Option<usize>) -> bool {
        let (value, place) = (self.expression(weights), weights.location.place());
        let sign = |weight: &Value| match weight.as_constant() {
            Some(Constant::Int(weight)) => Some(*weight > 0),
            Some(Constant::Float(bits)) => Some(f64::from_bits(*bits) > 0.0),
            _ => None,
        };
        let message = match value.cases() {
            [Case::Sequence(items)] => {
                if let ExprKind::Sequence(written) = &weights.kind {
                    for (item, written) in items.iter().zip(written) {
                        let plus = generator_core::__private::Builtin::Positive;
                        arithmetic::operand(&mut self.cx, plus, item, &written.location.place());
                    }
                }
                match len {
                    Some(len) if len != items.len() => {
                        format!("`random` has {len} values, and {} weights", items.len())
                    }
                    _ if items.iter().all(|it| sign(it) == Some(false)) => {
                        "no weight of `random` is above 0".to_owned()
                    }
                    _ => return !items.iter().all(|it| sign(it) == Some(true)),
                }
            }
            [Case::Constant(constant)] if *constant != Constant::Null => {
                "`weights` is a sequence".to_owned()
            }
            _ => return true,
        };
        self.cx
            .report(Code::WrongArguments, place, message)
            .help("give one number for each value, as in `random(['a', 'b'], weights: [3, 1])`");
        true
    }
}

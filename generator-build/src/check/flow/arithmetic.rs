//! Arithmetic on a word, and division by zero.

use std::rc::Rc;

use generator_core::__private::{Builtin, Type, fold};

use super::Flow;
use super::arguments::Failures;
use super::value::{Case, Constant, Value};
use crate::check::wording::quoted;
use crate::finding::Code;
use crate::syntax::Extent;

impl Flow<'_, '_> {
    /// Checks an operand of `builtin`, or its subject, if that must be a number.
    pub(super) fn operand(&mut self, builtin: Builtin, value: &Value, extent: Extent) {
        if !takes_numbers(builtin) {
            return;
        }
        let is_word = |text: &Rc<str>| fold(Builtin::Positive, &[Some((**text).into())]).is_err();
        let Some(words) = self.failing_numbers(value, is_word) else {
            return;
        };
        let message = if words.always {
            format!("{} is not a number", quoted(&words.texts[0]))
        } else {
            format!("on some draws this is not a number: {}", words.listed())
        };
        self.report(Code::BadArithmetic, self.at(extent), message)
            .help("texts are joined with `~`, and a formula is rolled with `roll`");
    }

    /// Checks the right operand of `builtin`, or its argument.
    pub(super) fn right_operand(&mut self, builtin: Builtin, value: &Value, extent: Extent) {
        use Builtin::{Divide, FloorDivide, IsDivisibleBy, Remainder};
        self.operand(builtin, value, extent);
        if !matches!(builtin, Divide | FloorDivide | Remainder | IsDivisibleBy) {
            return;
        }
        let is_zero = |text: &Rc<str>| {
            fold(Builtin::Positive, &[Some((**text).into())])
                .is_ok_and(|number| fold(builtin, &[Some(1.into()), Some(number)]).is_err())
        };
        let Some(zeros) = self.failing_numbers(value, is_zero) else {
            return;
        };
        let when = if zeros.always { "" } else { "on some draws " };
        let message = format!("{when}this divides by zero");
        self.report(Code::BadArithmetic, self.at(extent), message)
            .help("divide by another number, or test for 0 first");
    }

    fn failing_numbers(
        &mut self,
        value: &Value,
        fails: impl FnMut(&Rc<str>) -> bool,
    ) -> Option<Failures> {
        if self.is_trying {
            return None;
        }
        // These print nothing, but count as 0.
        let counted = value.cases().iter().map(|case| match case {
            Case::Constant(Constant::Null | Constant::Bool(false)) => {
                Case::Constant(Constant::Int(0))
            }
            _ => case.clone(),
        });
        let texts = self.texts(&Value::of(counted).derived_from(value));
        let is_affordable = self.budget.spend(8 * texts.weight());
        is_affordable.then(|| Failures::among(&texts, fails))?
    }
}

const fn takes_numbers(builtin: Builtin) -> bool {
    matches!(builtin.signature().result, Type::Number)
        || matches!(
            builtin,
            Builtin::FloorDivide
                | Builtin::Remainder
                | Builtin::IsEven
                | Builtin::IsOdd
                | Builtin::IsDivisibleBy
        )
}

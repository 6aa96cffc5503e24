//! Whether a value can be true, and whether it can be false.

use super::{Context, members};
use crate::check::domain::value::{Case, Constant, Value};

#[derive(Clone, Copy, Default)]
pub struct Truth {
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

pub fn truth(cx: &mut Context<'_, '_>, value: &Value) -> Truth {
    let truths = value.cases().iter().map(|case| match case {
        Case::Constant(constant) => Truth::always(constant.is_true()),
        Case::Entry(pool) => {
            let texts = members::entry_texts(cx, *pool);
            truth(cx, &texts)
        }
        Case::Sequence(items) => Truth::always(!items.is_empty()),
        Case::Mapping(pairs) => Truth::always(!pairs.is_empty()),
        Case::SequenceOf {
            never_empty: true, ..
        }
        | Case::State { given: 1.., .. } => Truth::always(true),
        Case::NoState(_) => Truth::always(false),
        _ => Truth::EITHER,
    });
    truths.reduce(Truth::or).unwrap_or(Truth::EITHER)
}

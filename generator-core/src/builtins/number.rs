//! Reads values as numbers, by PHP's rules.

use crate::error::{Quoted, Result, error};
use crate::number::{exact_int, parse_int, parse_whole};
use crate::text::trim_spaces;
use crate::vm::{Val, Vm};

#[derive(Clone, Copy)]
pub enum Number {
    Int(i64),
    Float(f64),
}

impl Number {
    #[expect(clippy::cast_precision_loss, reason = "as PHP does")]
    pub const fn float(self) -> f64 {
        match self {
            Self::Int(number) => number as f64,
            Self::Float(number) => number,
        }
    }

    #[expect(clippy::cast_possible_truncation, reason = "as PHP does")]
    pub const fn truncated(self) -> i64 {
        match self {
            Self::Int(number) => number,
            Self::Float(number) => number as i64,
        }
    }
}

impl From<Number> for Val {
    fn from(number: Number) -> Self {
        match number {
            Number::Int(number) => Self::Int(number),
            Number::Float(number) => Self::Float(number),
        }
    }
}

impl Vm<'_, '_> {
    /// `value` as a number, if it is one or spells one, spaces around it aside.
    #[inline]
    pub(crate) fn try_number(&mut self, value: Val) -> Result<Option<Number>> {
        match value {
            Val::Int(number) => Ok(Some(Number::Int(number))),
            Val::Float(number) => Ok(Some(Number::Float(number))),
            _ => self.spelled_number(value),
        }
    }

    fn spelled_number(&mut self, value: Val) -> Result<Option<Number>> {
        let text = self.heap.str(value);
        self.budget.handle(1 + text.len())?;
        let text = trim_spaces(text);
        match parse_int(text) {
            Some(number) => Ok(Some(Number::Int(number))),
            None => Ok(super::float::parse(text, &mut self.budget)?.map(Number::Float)),
        }
    }

    /// `value` as an operand of arithmetic.
    #[inline]
    pub(crate) fn number(&mut self, value: Val) -> Result<Number> {
        match value {
            Val::Null => Ok(Number::Int(0)),
            Val::Bool(value) => Ok(Number::Int(value.into())),
            _ => self
                .try_number(value)?
                .ok_or_else(|| self.mismatch(value, "a number")),
        }
    }

    /// `value` as a whole number, if it is one or spells one.
    pub(crate) fn try_whole(&mut self, value: Val) -> Result<Option<i64>> {
        Ok(match value {
            Val::Int(number) => Some(number),
            Val::Float(number) => exact_int(number),
            _ => {
                let text = self.heap.str(value);
                self.budget.handle(text.len())?;
                parse_whole(text)
            }
        })
    }

    /// `role` is like "an end of `between`".
    pub(crate) fn whole(&mut self, value: Val, role: &str) -> Result<i64> {
        self.try_whole(value)?
            .ok_or_else(|| self.not_whole(value, role))
    }

    /// How many results `value` asks for. Less than none is none.
    pub(crate) fn count(&mut self, value: Val, role: &str) -> Result<u64> {
        Ok(self.whole(value, role)?.max(0).cast_unsigned())
    }

    #[cold]
    fn not_whole(&mut self, value: Val, role: &str) -> crate::Error {
        let printed = matches!(value, Val::Float(_)).then(|| self.as_text(value));
        match printed {
            Some(Ok(text)) => {
                let text = Quoted(self.heap.str(text));
                error!(
                    FailedTemplate,
                    "{role} must be a whole number, but is {text}"
                )
            }
            _ => self.mismatch(value, "a whole number"),
        }
    }

    #[cold]
    pub(crate) fn mismatch(&self, value: Val, wanted: &str) -> crate::Error {
        match (self.heap.text(value), value) {
            (Some(text), _) => error!(FailedTemplate, "{} is not {wanted}", Quoted(text)),
            (_, Val::Float(_)) => error!(FailedTemplate, "a fraction is not {wanted}"),
            _ => error!(FailedTemplate, "{} is not {wanted}", value.description()),
        }
    }
}

//! Reads values as numbers, by PHP's rules.

use super::decimal::whole_part;
use crate::error::{Quoted, Result, error};
use crate::vm::{Val, Vm, is_space};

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

fn trim_spaces(text: &str) -> &str {
    let bytes = text.as_bytes();
    let start = bytes.iter().take_while(|&&byte| is_space(byte)).count();
    let spaces = bytes.iter().rev().take_while(|&&byte| is_space(byte));
    text.get(start..text.len() - spaces.count()).unwrap_or("")
}

/// An optional sign, then digits.
pub fn parse_int(text: &str) -> Option<i64> {
    let (sign, digits) = match text.as_bytes() {
        [b'-', digits @ ..] => (-1, digits),
        [b'+', digits @ ..] | digits => (1, digits),
    };
    if digits.is_empty() {
        return None;
    }
    digits.iter().try_fold(0_i64, |number, digit| {
        let digit = digit.is_ascii_digit().then(|| i64::from(digit - b'0'))?;
        number.checked_mul(10)?.checked_add(sign * digit)
    })
}

/// The whole number that `text` spells, perhaps with zeros after a point. Links no float code.
#[must_use]
pub fn parse_whole(text: &str) -> Option<i64> {
    let text = trim_spaces(text);
    let bytes = text.as_bytes();
    let point = bytes.iter().position(|&byte| byte == b'.');
    let (whole, fraction) = text.split_at_checked(point.unwrap_or(text.len()))?;
    parse_int(whole).filter(|_| fraction.bytes().skip(1).all(|byte| byte == b'0'))
}

/// The float as a whole number, if it is one.
fn exact_int(number: f64) -> Option<i64> {
    let (magnitude, is_exact) = whole_part(number);
    let magnitude = i64::try_from(magnitude).ok().filter(|_| is_exact)?;
    Some(if number.is_sign_negative() {
        -magnitude
    } else {
        magnitude
    })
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
        self.budget.handle(self.heap.str(value).len())?;
        Ok(match value {
            Val::Int(number) => Some(number),
            Val::Float(number) => exact_int(number),
            _ => parse_whole(self.heap.str(value)),
        })
    }

    pub(crate) fn whole(&mut self, value: Val) -> Result<i64> {
        self.try_whole(value)?
            .ok_or_else(|| self.mismatch(value, "a whole number"))
    }

    /// How many results `value` asks for. Less than none is none.
    pub(crate) fn count(&mut self, value: Val) -> Result<u64> {
        Ok(self.whole(value)?.max(0).cast_unsigned())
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

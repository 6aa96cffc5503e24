//! The arithmetic and logic of formulas.

use super::{Number, RollError, RollErrorKind};

/// Declares an enum that is stored as its position.
macro_rules! coded {
    ($(#[$doc:meta])* $name:ident { $($(#[$about:meta])* $variant:ident),* $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub(in crate::dice) enum $name { $($(#[$about])* $variant),* }

        impl $name {
            #[inline]
            pub(in crate::dice) fn from_code(code: u8) -> Self {
                [$(Self::$variant),*][usize::from(code)]
            }
        }
    };
}
pub(super) use coded;

coded! {
    /// An operator or a function of one number.
    Unary { Negate, Not, Floor, Ceil, Round, Abs }
}

coded! {
    /// An operator or a function of two numbers.
    Binary {
        Add, Subtract, Multiply, Divide, Remainder, Power, Min, Max, And, Or,
        Equal, NotEqual, Less, AtMost, Greater, AtLeast,
    }
}

impl Unary {
    pub(super) fn apply(self, value: Number) -> Result<Number, RollError> {
        Ok(match self {
            Self::Abs if value.numerator() >= 0 => value,
            Self::Negate | Self::Abs => value.checked_neg().ok_or(RollErrorKind::Overflow)?,
            Self::Not => (!value.is_true()).into(),
            Self::Floor => value.floor().into(),
            Self::Ceil => value.ceil().into(),
            Self::Round => value.round().into(),
        })
    }
}

impl Binary {
    /// The result, if the left side decides it alone.
    #[inline]
    pub(super) fn shortcut(self, left: Number) -> Option<Number> {
        match self {
            Self::And if !left.is_true() => Some(Number::ZERO),
            Self::Or if left.is_true() => Some(Number::ONE),
            _ => None,
        }
    }

    #[inline]
    pub(super) fn apply(self, left: Number, right: Number) -> Result<Number, RollError> {
        let result = match self {
            Self::Add => left.checked_add(right),
            _ => self.apply_rare(left, right)?,
        };
        Ok(result.ok_or(RollErrorKind::Overflow)?)
    }

    /// `None` is an overflow.
    #[inline(never)]
    fn apply_rare(self, left: Number, right: Number) -> Result<Option<Number>, RollErrorKind> {
        let order = left.cmp(&right);
        let truth = match self {
            Self::Divide | Self::Remainder if !right.is_true() => {
                return Err(RollErrorKind::DivisionByZero);
            }
            Self::Power if !right.is_whole() => return Err(RollErrorKind::FractionalExponent),
            Self::Power if !left.is_true() && order.is_gt() => {
                return Err(RollErrorKind::DivisionByZero);
            }
            Self::Add => return Ok(left.checked_add(right)),
            Self::Subtract => return Ok(left.checked_sub(right)),
            Self::Multiply => return Ok(left.checked_mul(right)),
            Self::Divide => return Ok(left.checked_div(right)),
            Self::Remainder => return Ok(left.checked_rem(right)),
            Self::Power => return Ok(left.checked_pow(right.numerator())),
            Self::Min => return Ok(Some(if order.is_le() { left } else { right })),
            Self::Max => return Ok(Some(if order.is_ge() { left } else { right })),
            Self::And => left.is_true() && right.is_true(),
            Self::Or => left.is_true() || right.is_true(),
            Self::Equal => order.is_eq(),
            Self::NotEqual => order.is_ne(),
            Self::Less => order.is_lt(),
            Self::AtMost => order.is_le(),
            Self::Greater => order.is_gt(),
            Self::AtLeast => order.is_ge(),
        };
        Ok(Some(truth.into()))
    }
}

//! What a value can be in arithmetic, which also bounds counts and the digits printed.

use generator_core::__private::Builtin;

use super::size::Size;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Number {
    /// It is no number, and arithmetic on it fails.
    #[default]
    Never,
    /// A whole number from the first to the second, if it is a number at all.
    Whole(i64, i64),
    Any,
}

impl Number {
    pub const WHOLE: Self = Self::Whole(i64::MIN, i64::MAX);

    pub fn up_to(most: u64) -> Self {
        Self::Whole(0, most.try_into().unwrap_or(i64::MAX))
    }

    pub fn of_text(text: &str) -> Self {
        // Every number ends with a digit or a point, and most words do not.
        let is_numeral = |letter: char| letter.is_ascii_digit() || letter == '.';
        if !text.trim_end().ends_with(is_numeral) {
            return Self::Never;
        }
        text.parse().map_or(Self::Any, |it| Self::Whole(it, it))
    }

    pub fn join(self, other: Self) -> Self {
        match (self, other) {
            (Self::Never, only) | (only, Self::Never) => only,
            (Self::Whole(a, b), Self::Whole(c, d)) => Self::Whole(a.min(c), b.max(d)),
            _ => Self::Any,
        }
    }

    /// What is left once anything but a whole number has failed.
    pub fn whole(self) -> Self {
        if self == Self::Any { Self::WHOLE } else { self }
    }

    /// The most results that it asks for as a count.
    pub fn count(self) -> u64 {
        match self {
            Self::Never => 0,
            Self::Whole(_, most) => most.try_into().unwrap_or(0),
            Self::Any => u64::MAX,
        }
    }

    pub fn printed(self) -> Size {
        match self {
            Self::Never => Size::default(),
            Self::Whole(least, most) => {
                let digits = least.to_string().len().max(most.to_string().len());
                Size::plain(digits as u64, u64::from(least < 0))
            }
            Self::Any => Size::NUMBER,
        }
    }

    pub fn abs(self) -> Self {
        let Self::Whole(least, most) = self else {
            return self;
        };
        let ends = least.checked_abs().zip(most.checked_abs());
        ends.map_or(Self::Any, |(a, b)| Self::Whole(0, a.max(b)))
    }

    /// The result of an arithmetic operator. One that overflows is a float.
    pub fn apply(self, operator: Builtin, right: Self) -> Self {
        let (Self::Whole(a, b), Self::Whole(c, d)) = (self, right) else {
            let fails = self == Self::Never || right == Self::Never;
            return if fails { Self::Never } else { Self::Any };
        };
        let corners = |operate: fn(i64, i64) -> Option<i64>| {
            let corners = [(a, c), (a, d), (b, c), (b, d)].into_iter();
            corners
                .map(|(left, right)| operate(left, right))
                .map(|corner| corner.map_or(Self::Any, |it| Self::Whole(it, it)))
                .fold(Self::Never, Self::join)
        };
        match operator {
            Builtin::Add => corners(i64::checked_add),
            Builtin::Subtract => corners(i64::checked_sub),
            Builtin::Multiply => corners(i64::checked_mul),
            Builtin::FloorDivide if c > 0 => corners(i64::checked_div_euclid),
            Builtin::Remainder if c > 0 => Self::Whole(a.max(1 - d).min(0), b.min(d - 1).max(0)),
            _ => Self::Any,
        }
    }
}

//! Exact fractions.

use core::cmp::Ordering;
use core::fmt;
use core::str::FromStr;

/// An exact fraction: the value of a variable, or of a part of a formula.
///
/// ```
/// use generator_core::dice::Number;
///
/// let half: Number = "0.5".parse()?;
/// assert_eq!(Some(half), Number::ratio(1, 2));
/// assert_eq!(Number::try_from(0.5)?, half);
/// assert_eq!(half.floor(), 0);
/// # Ok::<(), generator_core::dice::NumberError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Number {
    numerator: i64,
    /// Positive, and with no factor in common with the numerator.
    denominator: i64,
}

impl Number {
    pub(crate) const ZERO: Self = Self::whole(0);
    pub(crate) const ONE: Self = Self::whole(1);

    /// A whole number.
    #[must_use]
    pub const fn whole(number: i64) -> Self {
        Self::reduced(number, 1)
    }

    /// A fraction, or `None` if the denominator is 0 or the result does not fit.
    #[must_use]
    pub fn ratio(numerator: i64, denominator: i64) -> Option<Self> {
        Self::whole(numerator).checked_div(Self::whole(denominator))
    }

    pub(super) const fn reduced(numerator: i64, denominator: i64) -> Self {
        Self {
            numerator,
            denominator,
        }
    }

    /// The numerator, in lowest terms. It carries the sign.
    #[must_use]
    pub const fn numerator(self) -> i64 {
        self.numerator
    }

    /// The denominator, in lowest terms: 1 for a whole number.
    #[must_use]
    pub const fn denominator(self) -> i64 {
        self.denominator
    }

    /// The greatest whole number that is not above this one.
    #[must_use]
    #[inline]
    pub const fn floor(self) -> i64 {
        if self.is_whole() {
            self.numerator
        } else {
            self.split().0
        }
    }

    /// The floor, and the numerator of what is left.
    #[inline(never)]
    const fn split(self) -> (i64, i64) {
        (
            self.numerator.div_euclid(self.denominator),
            self.numerator.rem_euclid(self.denominator),
        )
    }

    pub(super) const fn ceil(self) -> i64 {
        if self.is_whole() {
            self.numerator
        } else {
            self.split().0 + 1
        }
    }

    /// The nearest whole number, with halves going away from zero.
    pub(super) fn round(self) -> i64 {
        let (floor, above) = self.split();
        let below = self.denominator - above;
        floor + i64::from(above > below || (above == below && floor >= 0))
    }

    pub(super) const fn is_whole(self) -> bool {
        self.denominator == 1
    }

    pub(super) const fn is_true(self) -> bool {
        self.numerator != 0
    }

    pub(super) fn checked_neg(self) -> Option<Self> {
        Some(Self::reduced(
            self.numerator.checked_neg()?,
            self.denominator,
        ))
    }

    #[inline]
    pub(super) fn checked_add(self, other: Self) -> Option<Self> {
        if self.is_whole() && other.is_whole() {
            return self.numerator.checked_add(other.numerator).map(Self::whole);
        }
        self.add_fraction(other)
    }

    #[inline(never)]
    fn add_fraction(self, other: Self) -> Option<Self> {
        let (own, others) = cancel(self.denominator, other.denominator);
        let sum =
            (self.numerator.checked_mul(others)?).checked_add(other.numerator.checked_mul(own)?)?;
        let (numerator, denominator) = cancel(sum, self.denominator.checked_mul(others)?);
        Some(Self::reduced(numerator, denominator))
    }

    pub(super) fn checked_sub(self, other: Self) -> Option<Self> {
        self.checked_add(other.checked_neg()?)
    }

    #[inline(never)]
    pub(super) fn checked_mul(self, other: Self) -> Option<Self> {
        let (left, under_right) = cancel(self.numerator, other.denominator);
        let (right, under_left) = cancel(other.numerator, self.denominator);
        Some(Self::reduced(
            left.checked_mul(right)?,
            under_left.checked_mul(under_right)?,
        ))
    }

    pub(super) fn checked_div(self, other: Self) -> Option<Self> {
        self.checked_mul(other.inverse()?)
    }

    /// What is left after a division that rounds down, so it has the divisor's sign.
    pub(super) fn checked_rem(self, other: Self) -> Option<Self> {
        let times = Self::whole(self.checked_div(other)?.floor());
        self.checked_sub(other.checked_mul(times)?)
    }

    pub(super) fn checked_pow(self, exponent: i64) -> Option<Self> {
        let mut base = if exponent < 0 { self.inverse()? } else { self };
        let mut left = exponent.unsigned_abs();
        let mut power = Self::ONE;
        loop {
            if left & 1 == 1 {
                power = power.checked_mul(base)?;
            }
            left >>= 1;
            if left == 0 {
                return Some(power);
            }
            base = base.checked_mul(base)?;
        }
    }

    fn inverse(self) -> Option<Self> {
        let size = self.numerator.checked_abs().filter(|&size| size != 0)?;
        Some(Self::reduced(
            self.denominator * self.numerator.signum(),
            size,
        ))
    }
}

/// Divides both by their greatest common divisor. The denominator is positive.
#[inline(never)]
fn cancel(numerator: i64, denominator: i64) -> (i64, i64) {
    if denominator == 1 {
        return (numerator, 1);
    }
    let (mut divisor, mut rest) = (denominator, numerator.rem_euclid(denominator));
    while rest > 0 {
        (divisor, rest) = (rest, divisor % rest);
    }
    (numerator / divisor, denominator / divisor)
}

impl Default for Number {
    fn default() -> Self {
        Self::ZERO
    }
}

impl Ord for Number {
    fn cmp(&self, other: &Self) -> Ordering {
        if self.denominator == other.denominator {
            return self.numerator.cmp(&other.numerator);
        }
        let scaled = |a: &Self, b: &Self| i128::from(a.numerator) * i128::from(b.denominator);
        scaled(self, other).cmp(&scaled(other, self))
    }
}

impl PartialOrd for Number {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

macro_rules! from_whole {
    ($($whole:ty)*) => {$(
        impl From<$whole> for Number {
            fn from(number: $whole) -> Self {
                Self::whole(i64::from(number))
            }
        }
    )*};
}
from_whole!(bool i8 i16 i32 i64 u8 u16 u32);

/// Finds the fraction that was meant: `0.1` is 1/10, and `1.0 / 3.0` is 1/3.
impl TryFrom<f64> for Number {
    type Error = NumberError;

    #[expect(
        clippy::cast_possible_truncation,
        clippy::cast_precision_loss,
        clippy::float_cmp,
        reason = "a continued fraction, followed until it gives back the very float"
    )]
    fn try_from(float: f64) -> Result<Self, NumberError> {
        const LARGEST: f64 = 9e18;
        const FINEST: i64 = 1_000_000_000_000;
        let size = float.abs();
        if size.is_nan() || size > LARGEST {
            return Err(NumberError(()));
        }
        let (mut before, mut best) = ((1, 0), (size as i64, 1));
        let mut rest = size - best.0 as f64;
        while best.0 as f64 / best.1 as f64 != size && rest > 0.0 {
            let step = (1.0 / rest) as i64;
            rest = 1.0 / rest - step as f64;
            let next = |best: i64, before: i64| best.checked_mul(step)?.checked_add(before);
            match (next(best.0, before.0), next(best.1, before.1)) {
                (Some(over), Some(under @ ..=FINEST)) => (before, best) = (best, (over, under)),
                _ => break,
            }
        }
        Ok(Self::reduced(
            if float < 0.0 { -best.0 } else { best.0 },
            best.1,
        ))
    }
}

/// Reads `12`, `-1.5` or `2/3`.
impl FromStr for Number {
    type Err = NumberError;

    fn from_str(text: &str) -> Result<Self, NumberError> {
        match text.split_once('/') {
            Some((over, under)) => decimal(over)
                .zip(decimal(under))
                .and_then(|(a, b)| a.checked_div(b)),
            None => decimal(text),
        }
        .ok_or(NumberError(()))
    }
}

fn decimal(text: &str) -> Option<Number> {
    let (sign, digits) = match text.as_bytes().trim_ascii() {
        [b'-', digits @ ..] => (-1, digits),
        [b'+', digits @ ..] | digits => (1, digits),
    };
    let (mut numerator, mut denominator) = (None, None);
    for &byte in digits {
        match (byte, denominator) {
            (b'.', None) => denominator = Some(1_i64),
            (b'0'..=b'9', _) => {
                let shifted = numerator.unwrap_or(0_i64).checked_mul(10)?;
                numerator = Some(shifted.checked_add(sign * i64::from(byte - b'0'))?);
                if let Some(scale) = denominator {
                    denominator = Some(scale.checked_mul(10)?);
                }
            }
            _ => return None,
        }
    }
    Number::ratio(numerator?, denominator.unwrap_or(1))
}

/// Prints `12` or `-3/2`.
impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.numerator)?;
        if self.is_whole() {
            Ok(())
        } else {
            write!(f, "/{}", self.denominator)
        }
    }
}

impl fmt::Debug for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A text or a float that is no [`Number`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NumberError(());

impl fmt::Display for NumberError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("expected a number such as 12, -1.5 or 2/3, of at most 18 digits")
    }
}

impl core::error::Error for NumberError {}

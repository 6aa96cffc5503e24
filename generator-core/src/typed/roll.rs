//! A named roll, with the types of its variables and its outcome.

use core::fmt;
use core::marker::PhantomData;

use super::locales::Locales;
use crate::Randomness;
use crate::dice::{self, Odds, Outcome, RollError, RollRequest, Variables};

/// A generated `Vars`.
pub trait Vars: Variables {
    /// The opposed target that it names.
    fn opposed(&self) -> Option<&'static str>;
}

/// A roll of a built-in catalog: it takes the variables `V` and gives the outcome `R`, in one of
/// the languages `L`.
///
/// `R` dereferences to [`Outcome`], and adds the roll's own `band` and a method for each flag.
///
/// ```
/// # mod tables { generator_macros::include_catalog!("../examples/tables/rules/two-dice.yaml"); }
/// use tables::rolls::{VENTURE, venture::Vars};
///
/// let (knack, difficulty) = (2, 14);
/// let venture = VENTURE.with(Vars::new(knack, difficulty));
/// let outcome = venture.roll(&mut generator_core::seeded("round 1"))?;
/// assert_eq!(outcome.margin(), Some(outcome.total() - 14));
/// assert!(venture.odds()?.success() > 0.5);
/// # Ok::<(), generator_core::dice::RollError>(())
/// ```
pub struct Roll<L, V, R> {
    locale: L,
    name: &'static str,
    wrap: fn(Outcome) -> R,
    variables: PhantomData<fn(V)>,
}

/// The roll called `name`, which every language has.
pub const fn roll<L, V, R>(locale: L, name: &'static str, wrap: fn(Outcome) -> R) -> Roll<L, V, R> {
    Roll {
        locale,
        name,
        wrap,
        variables: PhantomData,
    }
}

impl<L: Locales, V: Vars, R> Roll<L, V, R> {
    /// Its name in the documents.
    #[must_use]
    pub const fn name(self) -> &'static str {
        self.name
    }

    /// The same roll in another language.
    #[must_use]
    pub const fn locale(self, locale: L) -> Self {
        roll(locale, self.name, self.wrap)
    }

    /// Gives it its variables.
    pub fn with<'a>(self, variables: V) -> RollRequest<'a, V, (), R> {
        let opposed = variables.opposed();
        RollRequest::new(self.named(), variables, opposed, self.wrap)
    }

    /// Gives it variables by name, such as a [`Character`](dice::Character). One that is missing
    /// is then an error of the roll, and not of the build.
    pub fn with_values<'a, W: Variables>(self, variables: W) -> RollRequest<'a, W, (), R> {
        RollRequest::new(self.named(), variables, None, self.wrap)
    }

    fn named(self) -> dice::Roll<'static> {
        let Ok(roll) = self.locale.catalog().roll(self.name) else {
            unreachable!("the build checks that every language has the roll");
        };
        roll
    }
}

/// For a roll that needs no variable.
impl<L: Locales, V: Vars + Default, R> Roll<L, V, R> {
    /// Rolls it.
    ///
    /// # Errors
    ///
    /// As [`RollRequest::roll`].
    pub fn roll(self, rng: &mut (impl Randomness + ?Sized)) -> Result<R, RollError> {
        self.with(V::default()).roll(rng)
    }

    /// Reads dice that were already thrown.
    ///
    /// # Errors
    ///
    /// As [`RollRequest::replay`].
    pub fn replay(self, faces: &[i64]) -> Result<R, RollError> {
        self.with(V::default()).replay(faces)
    }

    /// The chance of each total, degree and band.
    ///
    /// # Errors
    ///
    /// As [`RollRequest::odds`].
    pub fn odds(self) -> Result<Odds, RollError> {
        self.with(V::default()).odds()
    }
}

impl<L: Copy, V, R> Clone for Roll<L, V, R> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<L: Copy, V, R> Copy for Roll<L, V, R> {}

impl<L: Locales, V: Vars, R> fmt::Debug for Roll<L, V, R> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.named().fmt(formatter)
    }
}

/// What every roll's outcome type has. It is a tuple struct around a `dice::Outcome`.
#[doc(hidden)]
#[macro_export]
macro_rules! __outcome {
    ($type:ident) => {
        #[automatically_derived]
        impl ::core::ops::Deref for $type {
            type Target = $crate::dice::Outcome;

            #[inline]
            fn deref(&self) -> &$crate::dice::Outcome {
                &self.0
            }
        }

        #[automatically_derived]
        impl ::core::convert::From<$type> for $crate::dice::Outcome {
            #[inline]
            fn from(outcome: $type) -> Self {
                outcome.0
            }
        }

        #[automatically_derived]
        impl ::core::fmt::Display for $type {
            #[inline]
            fn fmt(&self, formatter: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                ::core::fmt::Display::fmt(&self.0, formatter)
            }
        }

        #[automatically_derived]
        impl $crate::dice::Variables for $type {
            #[inline]
            fn variable(
                &self,
                name: &::core::primitive::str,
            ) -> ::core::option::Option<$crate::dice::Number> {
                $crate::dice::Variables::variable(&self.0, name)
            }
        }
    };
}

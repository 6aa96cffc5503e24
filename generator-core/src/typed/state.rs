//! Turns a generated state into named texts, and back.

use alloc::boxed::Box;
use alloc::string::{String, ToString};
use core::fmt;

use super::variants::{Variants, find_variant, variant};
use crate::error::{Quoted, error};
use crate::exchange::{Carried, Drawn};
use crate::number::parse_whole;
use crate::{Error, State};

/// A saved state value that no longer fits its declaration.
///
/// Clear that one value from the [`State`] and convert it again: the value then starts afresh.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnfitValue {
    name: &'static str,
    text: Box<str>,
    wanted: Wanted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    Type(&'static str),
    OneOf(&'static [&'static str]),
}

impl UnfitValue {
    /// The value's name.
    #[must_use]
    pub const fn name(&self) -> &'static str {
        self.name
    }
}

impl fmt::Display for UnfitValue {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "the state value `{}` must be ", self.name)?;
        match self.wanted {
            Wanted::Type(description) => write!(formatter, "{description},")?,
            Wanted::OneOf(texts) => {
                formatter.write_str("one of")?;
                for text in texts {
                    write!(formatter, " `{text}`,")?;
                }
            }
        }
        write!(formatter, " but is {}", Quoted(&self.text))
    }
}

impl core::error::Error for UnfitValue {}

impl From<UnfitValue> for Error {
    fn from(unfit: UnfitValue) -> Self {
        error!(InvalidState, "{unfit}")
    }
}

/// The type of a state value. It reads a saved text as the VM does.
pub trait StateValue: Sized + fmt::Display {
    /// Reads `text`.
    ///
    /// # Errors
    ///
    /// What `text` should have been.
    fn read(text: &str) -> Result<Self, Wanted>;

    /// Takes a value that the VM has already fitted to its declaration.
    fn carried(value: Drawn<'_, '_>) -> Self;
}

impl Carried<'_, '_> {
    /// The value called `name`. It is at `place`, unless this language has another order.
    #[must_use]
    pub fn value<T: StateValue>(self, place: usize, name: &str) -> Option<T> {
        let mut values = self.iter().skip(place).chain(self.iter());
        let (_, value) = values.find(|(other, _)| *other == name)?;
        Some(T::carried(value))
    }
}

impl StateValue for String {
    fn read(text: &str) -> Result<Self, Wanted> {
        Ok(text.into())
    }

    fn carried(value: Drawn<'_, '_>) -> Self {
        value.get()
    }
}

impl StateValue for i64 {
    fn read(text: &str) -> Result<Self, Wanted> {
        parse_whole(text).ok_or(Wanted::Type("a whole number"))
    }

    fn carried(value: Drawn<'_, '_>) -> Self {
        value.get()
    }
}

impl StateValue for f64 {
    fn read(text: &str) -> Result<Self, Wanted> {
        let number = text.trim_ascii().parse::<Self>().ok();
        let finite = number.filter(|number| number.is_finite());
        finite.ok_or(Wanted::Type("a number"))
    }

    fn carried(value: Drawn<'_, '_>) -> Self {
        value.get()
    }
}

impl StateValue for bool {
    fn read(text: &str) -> Result<Self, Wanted> {
        crate::number::parse_bool(text).ok_or(Wanted::Type("`true` or `false`"))
    }

    fn carried(value: Drawn<'_, '_>) -> Self {
        value.get()
    }
}

impl<T: Variants + fmt::Display> StateValue for T {
    fn read(text: &str) -> Result<Self, Wanted> {
        find_variant(text).ok_or(Wanted::OneOf(T::TEXTS))
    }

    fn carried(value: Drawn<'_, '_>) -> Self {
        variant(value.text())
    }
}

/// Adds `value` to `state`, if there is one.
pub fn save<T: StateValue>(state: &mut State, name: &str, value: Option<&T>) {
    if let Some(value) = value {
        state.set(name, value.to_string());
    }
}

/// The value of `state` called `name`, if it has one.
///
/// # Errors
///
/// If it is not a `T`.
pub fn restore<T: StateValue>(state: &State, name: &'static str) -> Result<Option<T>, UnfitValue> {
    let read = |text: &str| {
        T::read(text).map_err(|wanted| UnfitValue {
            name,
            text: text.into(),
            wanted,
        })
    };
    state.get(name).map(read).transpose()
}

//! Typed inputs, from texts.

use generator_core::__private::{ListEntry, Variants, entry_with_id};
use generator_core::grammar::Gender;
use generator_core::typed::Name;

/// `Kind` only keeps the impls apart.
pub trait Input<Kind>: Sized {
    /// None if it does not fit.
    fn of(given: Option<String>) -> Option<Self>;
}

pub struct Plain;
pub struct Entry;
pub struct Variant;

macro_rules! parsed {
    ($($kind:ty),*) => {$(
        impl Input<Plain> for $kind {
            fn of(given: Option<String>) -> Option<Self> {
                given?.parse().ok()
            }
        }
    )*};
}

parsed!(String, i64, f64);

impl Input<Plain> for bool {
    fn of(given: Option<String>) -> Option<Self> {
        Some(given?.len() % 2 == 0)
    }
}

impl Input<Plain> for Name {
    fn of(given: Option<String>) -> Option<Self> {
        let name = Self::from(given?);
        Some(if name.text().len() % 5 == 4 {
            name.with_gender(Gender::Feminine)
        } else {
            name
        })
    }
}

impl<E: ListEntry> Input<Entry> for E {
    fn of(given: Option<String>) -> Option<Self> {
        Some(entry_with_id(&given?))
    }
}

impl<T: Variants> Input<Variant> for T {
    fn of(given: Option<String>) -> Option<Self> {
        Some(T::VARIANTS[given?.len() % T::VARIANTS.len()])
    }
}

impl<Kind, T: Input<Kind>> Input<Option<Kind>> for Option<T> {
    fn of(given: Option<String>) -> Option<Self> {
        given.map_or(Some(None), |text| T::of(Some(text)).map(Some))
    }
}

/// The text is cut into items after each space, comma and zero.
impl<Kind, T: Input<Kind>> Input<Vec<Kind>> for Vec<T> {
    fn of(given: Option<String>) -> Option<Self> {
        let items = given?;
        (items.split_inclusive([' ', ',', '0']))
            .map(|item| T::of(Some(item.into())))
            .collect()
    }
}

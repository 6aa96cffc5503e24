//! Hands the members of generated inputs and states to the VM.

use alloc::string::String;

use super::Name;

use super::variants::Variants;
use crate::Value;
use crate::exchange::Supplier;

/// `into`, called from here so that it does not record the path of generated code.
pub fn convert<T>(value: impl Into<T>) -> T {
    value.into()
}

/// The same for each of `items`.
pub fn convert_all<T>(items: impl IntoIterator<Item: Into<T>>) -> alloc::vec::Vec<T> {
    items.into_iter().map(Into::into).collect()
}

/// The type of an input or of a state value.
pub trait Give {
    /// Supplies it under `name`.
    fn give(&self, name: &str, to: &mut Supplier<'_, '_, '_>);
}

impl<T: Give> Give for Option<T> {
    fn give(&self, name: &str, to: &mut Supplier<'_, '_, '_>) {
        if let Some(value) = self {
            value.give(name, to);
        }
    }
}

impl<T: Give> Give for alloc::vec::Vec<T> {
    fn give(&self, name: &str, to: &mut Supplier<'_, '_, '_>) {
        to.sequence(name, |to| self.iter().for_each(|item| item.give(name, to)));
    }
}

impl Give for String {
    fn give(&self, name: &str, to: &mut Supplier<'_, '_, '_>) {
        to.text(name, self);
    }
}

impl Give for i64 {
    fn give(&self, name: &str, to: &mut Supplier<'_, '_, '_>) {
        to.int(name, *self);
    }
}

impl Give for f64 {
    fn give(&self, name: &str, to: &mut Supplier<'_, '_, '_>) {
        to.float(name, *self);
    }
}

impl Give for bool {
    fn give(&self, name: &str, to: &mut Supplier<'_, '_, '_>) {
        to.bool(name, *self);
    }
}

impl Give for Name {
    fn give(&self, name: &str, to: &mut Supplier<'_, '_, '_>) {
        to.name(name, self.text(), &self.tags());
    }
}

impl Give for Value {
    fn give(&self, name: &str, to: &mut Supplier<'_, '_, '_>) {
        to.value(name, self);
    }
}

impl<T: Variants> Give for T {
    fn give(&self, name: &str, to: &mut Supplier<'_, '_, '_>) {
        to.text(name, self.text());
    }
}

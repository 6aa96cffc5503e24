//! Hands the members of generated inputs and states to the VM.

use alloc::string::String;

use super::Name;
use super::entry::RawEntry;
use super::variants::Variants;
use crate::Value;
use crate::exchange::Supplier;
use crate::grammar::Gender;

/// `into`, called from here so that it does not record the path of generated code.
pub fn convert<T>(value: impl Into<T>) -> T {
    value.into()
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
        to.name(name, self.text(), self.gender().map(Gender::name));
    }
}

impl Give for Value {
    fn give(&self, name: &str, to: &mut Supplier<'_, '_, '_>) {
        to.value(name, self);
    }
}

impl Give for RawEntry {
    fn give(&self, name: &str, to: &mut Supplier<'_, '_, '_>) {
        to.entry(name, self.0);
    }
}

impl<T: Variants> Give for T {
    fn give(&self, name: &str, to: &mut Supplier<'_, '_, '_>) {
        to.text(name, self.text());
    }
}

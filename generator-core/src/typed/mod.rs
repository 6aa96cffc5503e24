//! The handles that generated code gives for a catalog's generators and lists.
//!
//! `include_catalog!` and the build script make a constant for each item:
//!
//! | Constant | Its type |
//! |---|---|
//! | `tables::SHIP_NAME` | [`Generator`] |
//! | `tables::lists::CARGO` | [`List`] |
//! | `tables::rolls::ATTACK` | [`Roll`] |
//!
//! A generator runs as native code where the build made some, and else on the same VM as use
//! [by name](crate::named). The results are the same.

mod cell;
mod deck;
mod entry;
mod filter;
mod generator;
mod give;
mod infallible;
mod list;
mod locales;
mod macros;
mod name;
pub(crate) mod native;
#[cfg(feature = "serde")]
mod nested;
mod origin;
mod reference;
mod roll;
#[cfg(feature = "serde")]
mod saved;
#[cfg(feature = "serde")]
mod saved_stack;
mod selection;
mod stack;
mod state;
mod type_macros;
mod variants;
mod word;

pub use cell::Values;
pub use deck::Deck;
pub use filter::Filter;
pub use generator::{Generator, WithInputs};
pub use list::List;
pub use name::Name;
pub use roll::Roll;
pub use selection::Selection;
pub use stack::Stack;
pub use state::UnfitValue;
pub use word::Word;

/// What only generated code uses.
pub(crate) mod private {
    pub use alloc::boxed::Box;
    pub use alloc::string::String;
    pub use alloc::vec::Vec;

    pub use super::cell::FromCell;
    pub use super::deck::{DropTable, restore_decks, save_decks};
    pub use super::entry::{ListEntry, RawEntry, entry_with_id};
    pub use super::generator::{Optional, generator};
    pub use super::give::{Give, convert, convert_all};
    pub use super::list::list;
    pub use super::locales::Locales;
    #[cfg(feature = "serde")]
    pub use super::nested::*;
    pub use super::origin::*;
    pub use super::reference::{Named, RawStructure, entry_in, stand_in};
    pub use super::roll::{Vars, roll};
    #[cfg(feature = "serde")]
    pub use super::saved::*;
    #[cfg(feature = "serde")]
    pub use super::saved_stack::{SavedItem, save_kind};
    pub use super::stack::Item;
    pub use super::state::{StateValue, restore, save};
    pub use super::variants::{Tag, Variants, find_variant, text_of, variant, write_nth};
    pub use crate::__reloadable as reloadable;
    pub use crate::{
        __entry as entry, __kinds as kinds, __ordered as ordered, __outcome as outcome,
        __record as record, __state as state, __structure as structure, __variants as variants,
    };

    /// What native code calls.
    pub mod native {
        pub use super::super::infallible::*;
        pub use super::super::native::*;
    }

    /// The version whose images this crate reads.
    pub const VERSION: &str = env!("CARGO_PKG_VERSION");

    /// Called in a constant, this stops the build of code generated for another version.
    ///
    /// # Panics
    ///
    /// If `version` is not [`VERSION`].
    pub const fn require_version(version: &str) {
        let (mut given, mut own) = (version.as_bytes(), VERSION.as_bytes());
        while let ([first, given_rest @ ..], [own_first, own_rest @ ..]) = (given, own)
            && *first == *own_first
        {
            (given, own) = (given_rest, own_rest);
        }
        assert!(
            given.is_empty() && own.is_empty(),
            concat!(
                "this catalog was compiled for another version of generator-core: \
                 use generator-macros or generator-build ",
                env!("CARGO_PKG_VERSION")
            )
        );
    }
}

//! A [`Catalog`](crate::Catalog)'s items, used by name.
//!
//! These serve catalogs that are loaded at run time, and names that the program computes.
//! Generated code has typed handles over the same items.

mod catalog;
mod deck;
mod entry;
mod generator;
mod list;
pub(crate) mod request;
mod selection;

pub use deck::Deck;
pub use entry::Entry;
pub use generator::Generator;
pub(crate) use generator::refused;
pub use list::List;
pub use selection::Selection;

//! A [`Catalog`](crate::Catalog)'s items, used by name.
//!
//! These serve catalogs that are loaded at run time, and names that the program computes.
//! Generated code has typed handles over the same items.

mod catalog;
mod deck;
mod generator;
mod list;
pub(crate) mod request;

pub use deck::Deck;
pub use generator::Generator;
pub(crate) use generator::refused;
pub use list::{Entry, List, Selection};

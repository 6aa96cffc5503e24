//! What the compiler has to say about a catalog: gathering it, and showing it.

mod allow;
mod code;
mod collector;
#[cfg(feature = "__cli")]
mod diagnostic;
mod excerpt;
mod memory;
mod place;
mod public;
mod severity;
mod suggest;
mod summary;
#[cfg(test)]
mod tests;
mod wording;

pub(crate) use code::Code;
pub(crate) use collector::{Cure, Draft, Findings, Voice};
#[cfg(feature = "__cli")]
pub(crate) use diagnostic::Located;
pub(crate) use place::Place;
pub use public::Finding;
pub use severity::Severity;
pub(crate) use suggest::closest;
pub(crate) use summary::Summary;
pub use wording::is_unprintable;
pub(crate) use wording::{listed, quoted};

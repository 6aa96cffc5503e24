//! The functions, filters, tests and operators of templates.

mod signature;
mod table;

pub use signature::{Kind, Parameter, Signature, Type};
pub use table::Builtin;

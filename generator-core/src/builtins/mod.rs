//! The functions, filters, tests and operators of templates, and the built-ins behind other syntax.

mod access;
mod arithmetic;
mod arrow;
mod block;
mod case;
mod collection;
mod compare;
mod control;
mod convert;
mod deal;
mod drops;
mod float;
mod generate;
mod grammar;
mod history;
mod map;
mod number;
pub(crate) mod pick;
mod predicate;
mod roll;
mod rows;
mod signature;
mod specialized;
mod stack;
mod table;
mod text;

pub(crate) use access::as_key;
pub use control::LOOP_FIELDS;
pub use convert::{Conversion, Role};
pub(crate) use grammar::agreement;
pub use signature::{Kind, Parameter, Signature, Type};
pub use table::Builtin;

//! Dice: formulas, the record of a roll, named rolls, classes and exact odds.
//!
//! ```
//! use generator_core::dice::Formula;
//!
//! let attack: Formula = "d20 adv + @might".parse()?;
//! let attack = attack.with([("might", 3)]);
//!
//! let total = attack.total(&mut generator_core::seeded("duel"))?;
//! assert!((4..=23).contains(&total));
//!
//! let thrown_at_the_table = attack.replay(&[17, 4])?;
//! assert_eq!(thrown_at_the_table.to_string(), "d20 adv [17, (4)] + @might = 20");
//!
//! assert!((attack.odds()?.at_least(14) - 0.75).abs() < 1e-12);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | Roll a formula | [`Formula`], which gives a total or a [`Record`] |
//! | Give it values | [`Variables`], [`Number`], [`DieSize`] |
//! | Roll one of a catalog's `rolls` | [`Roll`], which gives an [`Outcome`] |
//! | Add up a catalog's `classes` | [`Classes`], which gives a [`Character`] |
//! | Know the chances | [`Odds`] |

mod classes;
mod degree;
mod die_size;
mod ends;
mod error;
mod evaluate;
mod facts;
mod formula;
mod formula_request;
mod in_image;
mod named;
mod number;
mod odds;
mod operator;
mod outcome;
mod parse;
mod program;
mod reading;
mod record;
mod rows;
mod rules;
mod scope;
mod session;
#[cfg(feature = "serde")]
mod stored;
mod table;
mod throw;
mod variables;

pub use classes::{Character, Classes};
pub use degree::Degree;
pub use die_size::DieSize;
pub use error::{RollError, RollErrorKind};
pub use formula::Formula;
pub use formula_request::FormulaRequest;
pub use named::{Roll, RollRequest};
pub use number::{Number, NumberError};
pub use odds::Odds;
pub use outcome::Outcome;
pub use parse::ParseError;
pub use record::{Die, Group, Record};
pub use variables::Variables;

/// The most dice that one roll may throw.
const MAX_DICE: usize = 10_000;
/// The largest number that a formula may hold, and the most sides that a die may have.
const MAX_NUMBER: i64 = 1_000_000_000;

/// What the compiler, the VM and generated code use.
pub(crate) mod private {
    pub(crate) use super::classes::classes;
    pub use super::evaluate::Total;
    pub use super::formula::formula;
    pub(crate) use super::named::roll;
    pub use super::odds::Weights;
    pub use super::parse::{compile, is_variable_name};
    pub use super::program::{Compiled, Multiple, Plain, Program, Slip, Sum, Word, throw};
    pub use super::record::{GROUP_MEMBERS, group_variable};
    pub use super::rows::Row;
    pub use super::scope::{MAX_ALIAS_DEPTH, alias_depth};
    pub use super::variables::Lookup;
}

//! The odds of a generator's results, and the check of its `expect`.
//!
//! `run` turns a generator into a [lottery](lottery::Lottery): a description of its result, whose
//! independent parts stay apart. A [query](query::Query) is what an expression reads of that
//! result, and `split` sorts the lottery by only that. So no question lists whole results unless
//! it reads them whole.
//!
//! The VM's own built-ins do all work on values. Where a draw depends on its own history, or has
//! too many outcomes, `method` falls back on the engine itself.

mod answer;
mod case;
mod expect;
mod fold;
mod lens;
mod lottery;
mod mean;
mod method;
mod parts;
mod query;
mod report;
mod run;
mod settings;
mod solver;
mod split;
mod steps;
mod tally;
mod variables;
mod weight;

pub(crate) use expect::check;
pub(crate) use method::{Effort, Subject};
pub use report::{ItemOdds, Odds, Outcome, Sample};
pub(crate) use settings::Setting;
pub(crate) use solver::Solver;

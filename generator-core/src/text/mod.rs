//! The rules of templates for texts.

pub mod case;
pub mod heapless;
mod lines;
mod replace;
mod sink;
mod trim;
mod whitespace;

pub use lines::{SOFT_BREAK, chomp, tidy_lines};
pub use replace::{replace, try_replace};
pub use sink::{Buffer, Sink};
pub use trim::{DEFAULT_MASK, try_trim};
pub use whitespace::{
    is_space, is_tidy, push_space, push_tidied, refuses_space, trim_end, trim_spaces,
    try_push_tidied,
};

/// What stands between the amount of a stack and its item.
pub const TIMES: &str = " × ";

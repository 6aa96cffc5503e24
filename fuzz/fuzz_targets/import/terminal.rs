//! Takes the place of the command line's terminal, and prints nothing.

use std::fmt::Display;
use std::hint::black_box;

pub use note as error;

pub fn note(line: impl Display) {
    black_box(line.to_string());
}

pub fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

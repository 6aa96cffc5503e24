//! Rust source, indented as it is written.

use std::fmt::{Display, Write};

use super::escape;

/// Goes on every top-level item. A program uses part of its catalog, and a table's names and
/// descriptions need not be in Rust's style.
const ALLOW: &str = "#[allow(dead_code, nonstandard_style, unreachable_pub, \
    unused_qualifications, clippy::all, clippy::nursery, clippy::pedantic, rustdoc::bare_urls, \
    reason = \"generated\")]";

const INDENT: &str = "    ";

#[derive(Default)]
pub(super) struct Code {
    text: String,
    depth: usize,
}

/// Writes one formatted line. One that ends with an opening bracket indents those that follow,
/// up to one that starts with a closing bracket.
macro_rules! put {
    ($code:expr, $($format:tt)*) => {
        $code.line(&format!($($format)*))
    };
}
pub(super) use put;

impl Code {
    pub fn line(&mut self, line: &str) {
        if line.starts_with(['}', ']', ')']) {
            self.depth -= 1;
        }
        self.verbatim(line);
        self.depth += usize::from(line.ends_with(['{', '[', '(']));
    }

    /// A line whose brackets mean nothing: a comment, or part of a literal.
    pub fn verbatim(&mut self, line: impl Display) {
        for _ in 0..self.depth {
            self.text.push_str(INDENT);
        }
        // Writing to a `String` cannot fail.
        let _ = writeln!(self.text, "{line}");
    }

    /// Parts two items, unless a block has just opened.
    pub fn gap(&mut self) {
        if !self.text.is_empty() && !self.text.ends_with("{\n") {
            self.text.push('\n');
        }
    }

    /// One line of rustdoc, in our own Markdown. Users' text goes through [`escape`] first.
    pub fn doc(&mut self, markdown: impl Display) {
        self.verbatim(format_args!("/// {markdown}"));
    }

    /// Starts an item: its description if it has one, then our own sentence about it.
    pub fn item(&mut self, description: Option<&str>, markdown: impl Display) {
        self.gap();
        if let Some(description) = description.map(str::trim).filter(|text| !text.is_empty()) {
            for line in description.lines().chain([""]) {
                match escape::prose(line).as_str() {
                    "" => self.verbatim("///"),
                    line => self.doc(line),
                }
            }
        }
        self.doc(markdown);
        self.allow_lints();
    }

    /// Items in a module have their module's allowances.
    pub fn allow_lints(&mut self) {
        if self.depth == 0 {
            self.verbatim(ALLOW);
        }
    }

    pub fn finish(self) -> String {
        self.text
    }
}

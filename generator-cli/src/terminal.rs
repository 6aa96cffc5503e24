//! Standard output and standard error, and when they get colour.

use std::env;
use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Stdout, Write};

use clap::builder::styling::{AnsiColor, Style};
use serde::Serialize;

use crate::failure::Outcome;

pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();
pub const ACCENT: Style = AnsiColor::Cyan.on_default();
const ERROR: Style = AnsiColor::Red.on_default().bold();

/// Buffered standard output.
pub struct Output {
    stream: BufWriter<Stdout>,
    coloured: bool,
}

impl Output {
    pub fn new() -> Self {
        let stream = io::stdout();
        Self {
            coloured: takes_colour(&stream),
            stream: BufWriter::new(stream),
        }
    }

    /// `text` in `style`, or as it is where there is no colour.
    pub fn paint(&self, style: Style, text: impl Display) -> String {
        paint(self.coloured, style, text)
    }

    /// Writes `value` as one line of JSON.
    pub fn json(&mut self, value: &impl Serialize) -> Outcome {
        serde_json::to_writer(&mut self.stream, value).map_err(io::Error::from)?;
        Ok(writeln!(self)?)
    }

    /// Sends what is still in the buffer.
    pub fn finish(&mut self) -> Outcome {
        Ok(self.flush()?)
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.stream.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stream.flush()
    }
}

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic when that is closed.
pub fn note(line: impl Display) {
    let _ = io::stderr().write_all(format!("{line}\n").as_bytes());
}

/// Writes `error: reason` to standard error.
pub fn error(reason: impl Display) {
    let label = paint(takes_colour(&io::stderr()), ERROR, "error");
    note(format_args!("{label}: {reason}"));
}

pub fn takes_colour(stream: &impl IsTerminal) -> bool {
    redraws(stream) && env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
}

/// Whether `stream` is a terminal that understands escape sequences.
pub fn redraws(stream: &impl IsTerminal) -> bool {
    stream.is_terminal() && env::var_os("TERM").is_none_or(|name| name != "dumb")
}

fn paint(coloured: bool, style: Style, text: impl Display) -> String {
    if coloured {
        format!("{style}{text}{style:#}")
    } else {
        text.to_string()
    }
}

/// `1 list`, `2 lists`.
pub fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

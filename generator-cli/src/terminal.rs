//! Standard output and standard error: when they get colour, and what a terminal must not get.

use std::borrow::Cow;
use std::env;
use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Stdout, Write};

use anstream::stream::RawStream;
use anstream::{AutoStream, ColorChoice};
use clap::builder::styling::{AnsiColor, Style};
use generator_build::__private::is_unprintable;
use generator_build::Finding;
use serde::Serialize;

use crate::failure::{Failure, Outcome};

pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();
pub const ACCENT: Style = AnsiColor::Cyan.on_default();
const ERROR: Style = AnsiColor::Red.on_default().bold();

/// Buffered standard output. A pipe or a file gets what is written; a terminal gets it [`escaped`].
pub struct Output {
    stream: BufWriter<AutoStream<Stdout>>,
    coloured: bool,
    is_terminal: bool,
}

impl Output {
    pub fn new() -> Self {
        let (stream, coloured) = adapt(io::stdout());
        Self {
            is_terminal: stream.is_terminal(),
            stream: BufWriter::new(stream),
            coloured,
        }
    }

    /// Writes `text` for people: [`escaped`], and in `style` where there is colour.
    pub fn paint(&mut self, style: Style, text: impl Display) -> io::Result<()> {
        let style = if self.coloured { style } else { Style::new() };
        write!(
            self.stream,
            "{style}{}{style:#}",
            escaped(&text.to_string())
        )
    }

    /// Writes a line for people, [`escaped`].
    pub fn line(&mut self, text: impl Display) -> io::Result<()> {
        self.paint(Style::new(), format_args!("{text}\n"))
    }

    /// Writes `value` as one line of JSON.
    pub fn json(&mut self, value: &impl Serialize) -> Outcome {
        serde_json::to_writer(&mut *self, value).map_err(io::Error::from)?;
        Ok(writeln!(self)?)
    }

    /// Sends what is still in the buffer.
    pub fn finish(&mut self) -> Outcome {
        Ok(self.flush()?)
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if !self.is_terminal {
            return self.stream.write(bytes);
        }
        let text = String::from_utf8_lossy(bytes);
        self.stream.write_all(escaped(&text).as_bytes())?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stream.flush()
    }
}

/// `stream` made ready for colour, as a Windows console must be, and whether it takes any.
fn adapt<S: RawStream>(stream: S) -> (AutoStream<S>, bool) {
    match AutoStream::choice(&stream) {
        // `AutoStream::never` would strip what looks like colour from the results too.
        ColorChoice::Never => (AutoStream::always_ansi(stream), false),
        choice => (AutoStream::new(stream, choice), true),
    }
}

/// `text` with nothing that a terminal would obey, but for line breaks and tabs.
pub fn escaped(text: &str) -> Cow<'_, str> {
    let is_obeyed = |character| is_unprintable(character) && !matches!(character, '\n' | '\t');
    if !text.contains(is_obeyed) {
        return text.into();
    }
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        if is_obeyed(character) {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    shown.into()
}

/// Writes to standard error. Unlike `eprint!`, it does not panic when that is closed.
fn tell(text: impl FnOnce(bool) -> String) {
    let (mut stream, coloured) = adapt(io::stderr());
    let _ = stream.write_all(text(coloured).as_bytes());
}

/// Writes a line to standard error, [`escaped`].
pub fn note(line: impl Display) {
    tell(|_| format!("{}\n", escaped(&line.to_string())));
}

/// Writes `error: reason` to standard error, [`escaped`].
pub fn error(reason: impl Display) {
    tell(|coloured| {
        let style = if coloured { ERROR } else { Style::new() };
        format!("{style}error{style:#}: {}\n", escaped(&reason.to_string()))
    });
}

/// Prints its reason, unless that is done.
pub fn failure(failure: &Failure) {
    if let Failure::Failed(reason) | Failure::BadCall(reason) = failure {
        error(reason);
    }
}

/// Writes a finding to standard error. It escapes what it quotes by itself.
pub fn finding(finding: &Finding) {
    tell(|coloured| {
        let text = if coloured {
            finding.coloured()
        } else {
            finding.to_string()
        };
        format!("{}\n\n", text.trim_end())
    });
}

/// Whether `stream` is a terminal on which a line can be written over.
pub fn redraws(stream: &impl IsTerminal) -> bool {
    stream.is_terminal() && env::var_os("TERM").is_none_or(|name| name != "dumb")
}

/// `1 list`, `2 lists`.
pub fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

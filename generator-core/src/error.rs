//! Why a draw failed.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

pub(crate) type Result<T> = core::result::Result<T, Error>;

/// Why a draw failed. Its message names the generator, and the template's file and line.
#[derive(Clone, PartialEq, Eq)]
pub struct Error(Box<Details>);

#[derive(Clone, PartialEq, Eq)]
struct Details {
    kind: ErrorKind,
    cause: String,
    /// Innermost first.
    generators: Vec<String>,
    location: Option<(String, u32)>,
}

/// The kind of an [`Error`], to match on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// No list has that name.
    UnknownList,
    /// No generator has that name.
    UnknownGenerator,
    /// No entry of the list has that tag.
    UnknownTag,
    /// No roll has that name.
    UnknownRoll,
    /// A pick had no entry left to give.
    ExhaustedList,
    /// The draw passed one of its [`Limits`](crate::Limits).
    LimitExceeded,
    /// A state value does not fit its declaration.
    InvalidState,
    /// An input is missing, unknown, or does not fit its declaration.
    InvalidInput,
    /// A template could not be worked out.
    FailedTemplate,
    /// A roll made from Rust failed: this was a [`RollError`](crate::dice::RollError).
    FailedRoll,
    /// The writer given for the text refused it.
    FailedWrite,
}

impl Error {
    #[cold]
    #[inline(never)]
    pub(crate) fn new(kind: ErrorKind, cause: fmt::Arguments<'_>) -> Self {
        Self(Box::new(Details {
            kind,
            cause: alloc::fmt::format(cause),
            generators: Vec::new(),
            location: None,
        }))
    }

    /// What kind of failure this is.
    #[must_use]
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The file and line of the template that failed, unless the catalog was built without them.
    #[must_use]
    pub fn location(&self) -> Option<(&str, u32)> {
        let (file, line) = self.0.location.as_ref()?;
        Some((file, *line))
    }

    /// Keeps the innermost place.
    #[cold]
    pub(crate) fn at(mut self, location: Option<(&str, u32)>) -> Self {
        if let (None, Some((file, line))) = (&self.0.location, location) {
            self.0.location = Some((file.into(), line));
        }
        self
    }

    #[cold]
    pub(crate) fn inside(mut self, generator: &str) -> Self {
        self.0.generators.push(generator.into());
        self
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0.cause)?;
        let mut separator = ", in generator";
        for generator in self.0.generators.iter().rev() {
            write!(formatter, "{separator} `{generator}`")?;
            separator = " >";
        }
        match self.location() {
            Some((file, line)) => write!(formatter, " at {file}:{line}"),
            None => Ok(()),
        }
    }
}

/// Prints the message, since `main` and `unwrap` show this form.
impl fmt::Debug for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:?}: {self}", self.kind())
    }
}

impl core::error::Error for Error {}

/// An [`Error`] of a kind, with a formatted cause.
macro_rules! error {
    ($kind:ident, $($cause:tt)*) => {
        $crate::Error::new($crate::ErrorKind::$kind, format_args!($($cause)*))
    };
}
pub(crate) use error;

/// Quotes a user's text in a message, cut short if it is long.
pub(crate) struct Quoted<'a>(pub &'a str);

impl fmt::Display for Quoted<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        const LONGEST: usize = 80;
        let shown = self.0.get(..self.0.floor_char_boundary(LONGEST));
        // Not `write!`, which would link the code that pads a text into every program.
        formatter.write_str("`")?;
        formatter.write_str(shown.unwrap_or(""))?;
        formatter.write_str(if self.0.len() > LONGEST { "…`" } else { "`" })
    }
}

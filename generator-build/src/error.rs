//! A catalog that could not be compiled.

use std::fmt;

use crate::Finding;
use crate::finding::Summary;

/// A catalog has mistakes. Both `Display` and `Debug` print the findings as rustc would,
/// so a build script or a `main` can simply return it.
#[derive(Clone, PartialEq, Eq)]
pub struct Error(pub(crate) Summary);

impl Error {
    /// The errors and warnings, in file order: at most 100.
    #[must_use]
    pub fn findings(&self) -> &[Finding] {
        &self.0.shown
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        // `main` prints this after "Error: ", and a finding must start its line.
        write!(formatter, "the catalog has mistakes\n\n{self}")
    }
}

impl std::error::Error for Error {}

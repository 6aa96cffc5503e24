//! Whether a finding fails the build.

use std::fmt;

/// Whether a finding fails the build.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Severity {
    /// It is certainly wrong, or it is a warning and warnings are denied.
    Error,
    /// It may be wrong, or will fail on some draws only.
    Warning,
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Error => "error",
            Self::Warning => "warning",
        })
    }
}

//! A finding as the caller sees it.

use super::Code;

/// Whether a finding fails the build.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Severity {
    /// It is certainly wrong, or it is a warning and warnings are denied.
    Error,
    /// It may be wrong, or will fail on some draws only.
    Warning,
}

/// One mistake in a catalog. `Display` shows it as rustc would, with the source line underlined.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    pub(super) code: Code,
    pub(super) severity: Severity,
    pub(super) message: String,
}

impl Finding {
    /// The stable name of this kind of finding, such as `unknown-list`.
    #[must_use]
    pub fn code(&self) -> &'static str {
        self.code.name()
    }

    /// Whether it fails the build.
    #[must_use]
    pub fn severity(&self) -> Severity {
        self.severity
    }

    /// What is wrong, in one sentence.
    #[must_use]
    pub fn message(&self) -> &str {
        &self.message
    }
}

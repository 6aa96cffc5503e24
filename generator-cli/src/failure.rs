//! Why a command stopped, and the exit status that says so.

use std::fmt::Display;
use std::io;
use std::path::Path;
use std::process::ExitCode;

/// How a command ends.
pub type Outcome<T = ()> = Result<T, Failure>;

/// Why a command stopped.
#[derive(Debug)]
pub enum Failure {
    /// A bad catalog, formula or import, or a failed draw: status 1.
    Failed(String),
    /// The same, when the reasons have been printed already.
    Reported,
    /// A bad call: status 2.
    BadCall(String),
    /// Nobody reads the output any more, which is no fault.
    ClosedPipe,
}

impl Failure {
    pub fn failed(reason: impl Display) -> Self {
        Self::Failed(reason.to_string())
    }

    pub fn bad_call(reason: impl Display) -> Self {
        Self::BadCall(reason.to_string())
    }

    /// A failure to `verb` the file at `path`.
    pub fn file(verb: &str, path: &Path, cause: impl Display) -> Self {
        Self::Failed(format!("cannot {verb} {}: {cause}", path.display()))
    }

    pub fn status(&self) -> ExitCode {
        match self {
            Self::Failed(_) | Self::Reported => ExitCode::FAILURE,
            Self::BadCall(_) => ExitCode::from(2),
            Self::ClosedPipe => ExitCode::SUCCESS,
        }
    }
}

/// A bare `?` is for writes to standard output. Files go through [`Failure::file`].
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Failed(format!("cannot write the output: {error}")),
        }
    }
}

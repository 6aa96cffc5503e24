//! A finding as the caller sees it.

mod render;

use std::fmt;

use super::Code;
use super::excerpt::Excerpt;
use super::severity::Severity;
use render::render;

/// One mistake in a catalog. `Display` shows it as rustc would:
///
/// ```text
/// error[unknown-list]: there is no list `crago`
///   --> tables/port.yaml:14:33
///    |
/// 14 |       hold: "Crates of {{ pick('crago') }}"
///    |                                 ^^^^^
///    |
///    = at: generators > ship > fields > hold
///    = help: did you mean `cargo`?
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    pub(super) code: Code,
    pub(super) severity: Severity,
    pub(super) message: String,
    pub(super) excerpt: Option<Excerpt>,
    pub(super) related: Vec<(Excerpt, String)>,
    pub(super) path: Option<String>,
    pub(super) help: Option<String>,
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

    /// The file's path, written with `/`. A finding about a missing path or an option has none.
    #[must_use]
    pub fn file(&self) -> Option<&str> {
        self.excerpt.as_ref().map(|excerpt| excerpt.file.as_str())
    }

    /// The line where the mistake starts, from 1.
    #[must_use]
    pub fn line(&self) -> Option<u32> {
        self.excerpt.as_ref().map(|excerpt| narrow(excerpt.line))
    }

    /// The column where the mistake starts, in characters from 1.
    #[must_use]
    pub fn column(&self) -> Option<u32> {
        self.excerpt.as_ref().map(|excerpt| narrow(excerpt.column))
    }

    /// The words that are underlined, as they stand in the file.
    #[must_use]
    pub fn underlined(&self) -> Option<&str> {
        self.excerpt
            .as_ref()
            .map(|excerpt| &excerpt.text[excerpt.underline.clone()])
    }

    /// The path in the document, such as `generators > ship > fields > hold`.
    #[must_use]
    pub fn path(&self) -> Option<&str> {
        self.path.as_deref()
    }

    /// How to cure it.
    #[must_use]
    pub fn help(&self) -> Option<&str> {
        self.help.as_deref()
    }

    /// What `Display` shows, with a terminal's colours.
    #[must_use]
    pub fn coloured(&self) -> String {
        render(self, true)
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&render(self, false))
    }
}

/// No file is long enough to reach the fallback.
fn narrow(position: usize) -> u32 {
    u32::try_from(position).unwrap_or(u32::MAX)
}

//! What an import has to say about its file.

use std::collections::BTreeSet;

use crate::terminal;

/// A sentence about a place in the file.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Remark {
    /// A byte offset in the decoded text.
    pub at: usize,
    pub message: String,
}

impl Remark {
    pub fn new(at: usize, message: impl Into<String>) -> Self {
        let message = message.into();
        Self { at, message }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Level {
    /// What the import chose or guessed.
    Note,
    /// What it carried over, although it looks like a slip.
    Warning,
    /// What it cannot carry over.
    Refusal,
    /// What is lost because of a refusal. It only matters under `--partial`.
    Consequence,
}

/// By level, then in file order, and each only once.
#[derive(Default)]
pub struct Remarks(BTreeSet<(Level, Remark)>);

impl Remarks {
    pub fn note(&mut self, at: usize, message: impl Into<String>) {
        self.0.insert((Level::Note, Remark::new(at, message)));
    }

    pub fn warn(&mut self, at: usize, message: impl Into<String>) {
        self.0.insert((Level::Warning, Remark::new(at, message)));
    }

    pub fn refuse(&mut self, at: usize, message: impl Into<String>) {
        self.0.insert((Level::Refusal, Remark::new(at, message)));
    }

    /// Records what a refusal takes with it.
    pub fn also_lose(&mut self, at: usize, message: impl Into<String>) {
        self.0
            .insert((Level::Consequence, Remark::new(at, message)));
    }

    /// The value of `outcome`, or else nothing and a refusal.
    pub fn accept<T>(&mut self, outcome: Result<T, Remark>) -> Option<T> {
        outcome
            .map_err(|Remark { at, message }| self.refuse(at, message))
            .ok()
    }

    pub fn append(&mut self, other: Self) {
        self.0.extend(other.0);
    }

    pub fn has_refusals(&self) -> bool {
        self.0
            .last()
            .is_some_and(|(level, _)| *level >= Level::Refusal)
    }

    pub(super) fn print(&self, mut describe: impl FnMut(usize) -> String, is_imported: bool) {
        for (level, Remark { at, message }) in &self.0 {
            let line = format!("{}: {message}", describe(*at));
            match level {
                Level::Note => terminal::note(format_args!("note: {line}")),
                Level::Warning => terminal::note(format_args!("warning: {line}")),
                _ if is_imported => terminal::note(format_args!("left out: {line}")),
                Level::Refusal => terminal::error(line),
                Level::Consequence => {}
            }
        }
    }
}

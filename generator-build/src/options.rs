//! The settings that every way in shares.

use generator_core::Limits;

use crate::{CompileLimits, ReadyTables};

#[derive(Clone, Debug)]
pub(crate) struct Options {
    /// The locale of generators whose documents name none.
    pub locale: String,
    /// The locales for which the user registered a grammar.
    pub grammars: Vec<String>,
    pub ready_tables: ReadyTables,
    pub limits: Limits,
    pub compile_limits: CompileLimits,
    pub deny_warnings: bool,
    pub expectations: Expectations,
    /// Whether a draw's errors can name a template's file and line.
    pub locations: bool,
    /// Whether a generator is `infallible` unless it says otherwise.
    pub infallible: bool,
}

/// What comes of an expectation that does not hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Expectations {
    Enforced,
    /// In a mod or a hot reload.
    Warned,
    /// Where odds are asked for, which may be to see why one fails.
    Ignored,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            locale: "en".into(),
            grammars: Vec::new(),
            ready_tables: ReadyTables::default(),
            limits: Limits::new(),
            compile_limits: CompileLimits::default(),
            deny_warnings: false,
            expectations: Expectations::Enforced,
            locations: true,
            infallible: false,
        }
    }
}

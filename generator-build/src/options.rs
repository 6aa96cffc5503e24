//! The settings that every way in shares.

use generator_core::Limits;

use crate::finding::Findings;
use crate::input::Input;
use crate::{CompileLimits, ReadyTables};

#[derive(Clone, Debug)]
pub(crate) struct Options {
    /// The locale of generators whose documents name none.
    pub locale: String,
    /// In a translation into `locale`, the locale of the source's documents that name none.
    pub translated_from: Option<String>,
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

impl Options {
    /// The ready tables. A translation takes the source's where its own language has none.
    pub fn ready_inputs(&self, findings: &mut Findings) -> Vec<Input> {
        let mut trial = Findings::default();
        self.ready_tables.inputs(&self.locale, &mut trial);
        let source = self.translated_from.as_ref().filter(|_| trial.has_errors());
        self.ready_tables
            .inputs(source.unwrap_or(&self.locale), findings)
    }
}

impl Default for Options {
    fn default() -> Self {
        Self {
            locale: "en".into(),
            translated_from: None,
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

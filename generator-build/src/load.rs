//! Compiles a catalog while the program runs.

use std::fmt;
use std::path::Path;

use generator_core::__private::{DocumentSource, Moddable, ResolvedLocale, owned_catalog};
use generator_core::grammar::Grammar;
use generator_core::{Catalog, Limits};

use crate::finding::Summary;
use crate::input::Input;
use crate::lower::{Lowered, Order};
use crate::options::{Expectations, Options};
use crate::pipeline::{self, Checked, Compiled};
use crate::{CompileLimits, Error, Finding, ReadyTables};

/// Loads the files and folders at `paths`, with the same checks, engine and results as a
/// catalog that is built in. [`Loader`] has the options.
///
/// ```no_run
/// let catalog = generator_build::load(["mods"])?;
/// let ship = catalog.generator("ship")?.draw(&mut generator_core::seeded("harbour 3"))?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If a path cannot be read, or a document has a mistake.
pub fn load(paths: impl IntoIterator<Item = impl AsRef<Path>>) -> Result<Catalog, Error> {
    paths.into_iter().fold(Loader::new(), Loader::path).load()
}

/// Loads a catalog from files, and from texts in memory.
///
/// ```
/// let catalog = generator_build::Loader::new()
///     .text("inn.yaml", "generators: { sign: { templates: The Drowned Bell } }")
///     .load()?;
/// let sign = catalog.generator("sign")?.draw(&mut generator_core::seeded("quay"))?;
/// assert_eq!(sign.to_string(), "The Drowned Bell");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Default)]
#[must_use = "a loader does nothing until `load` or `check` is called"]
pub struct Loader {
    pub(crate) inputs: Vec<Input>,
    pub(crate) options: Options,
    /// One for each of `options.grammars`.
    grammars: Vec<&'static dyn Grammar>,
}

impl Loader {
    /// A loader with no documents yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// A loader that starts from a built-in catalog, in the language `locale`, for mods to be laid
    /// over. It has that catalog's documents, locale, grammars and limits, and reads no file of it.
    ///
    /// The catalog must have been compiled with `mods = true`.
    ///
    /// ```no_run
    /// # use generator_build::{Error, Loader};
    /// # fn example(locale: impl generator_core::__private::Moddable) -> Result<(), Error> {
    /// // `locale` is one of the generated `tables::Locale`.
    /// let catalog = Loader::over(locale).path("mods").load()?;
    /// # Ok(()) }
    /// ```
    pub fn over(locale: impl Moddable) -> Self {
        Self::like(locale, locale.origin().documents)
    }

    /// A loader that reads what a build of the catalog would.
    #[cfg(feature = "hot-reload")]
    pub(crate) fn rebuilding(locale: impl Moddable) -> Self {
        let origin = locale.origin();
        Self::like(locale, origin.inputs).deny_warnings(origin.deny_warnings)
    }

    fn like(locale: impl Moddable, sources: &[DocumentSource]) -> Self {
        let origin = locale.origin();
        let compile_limits = CompileLimits {
            file_bytes: origin.file_bytes,
            nesting: origin.nesting,
            alias_nodes: origin.alias_nodes,
            memory: origin.memory,
        };
        let mut loader = Self::new()
            .locale(origin.locale)
            .limits(*locale.catalog().limits())
            .compile_limits(compile_limits)
            .locations(origin.locations);
        loader.options.expectations = Expectations::Warned;
        loader.options.translated_from =
            Some(origin.translated_from.into()).filter(|it: &String| !it.is_empty());
        for &(locale, grammar) in origin.grammars {
            loader = loader.grammar(locale, grammar);
        }
        loader
            .inputs
            .extend(sources.iter().map(|source| match *source {
                DocumentSource::Path(path) => Input::Path(path.into()),
                DocumentSource::Text(name, text) => Input::BuiltIn {
                    name: name.into(),
                    text,
                },
            }));
        loader
    }

    /// Adds a file or a folder. A relative path starts at the working directory.
    pub fn path(mut self, path: impl AsRef<Path>) -> Self {
        self.inputs.push(Input::Path(path.as_ref().into()));
        self
    }

    /// Adds YAML or JSON from memory. Findings and errors call it `name`.
    pub fn text(mut self, name: impl Into<String>, text: impl Into<String>) -> Self {
        let (name, text) = (name.into(), text.into());
        self.inputs.push(Input::Text { name, text });
        self
    }

    /// Sets the locale of generators whose documents name none. The default is `en`.
    pub fn locale(mut self, locale: impl Into<String>) -> Self {
        let Options {
            locale: own,
            translated_from,
            ..
        } = &mut self.options;
        *translated_from.as_mut().unwrap_or(own) = locale.into();
        self
    }

    /// Loads the translation into `language`: the documents' `translate` sections for it are
    /// applied. Without this, the documents that have one are passed over.
    pub fn language(mut self, language: impl Into<String>) -> Self {
        let source = std::mem::replace(&mut self.options.locale, language.into());
        self.options.translated_from.get_or_insert(source);
        self
    }

    /// Adds the ready tables, in the catalog's language or its translation's: all with `true`, or
    /// some, as in `["oracle", "shop"]`.
    pub fn ready_tables(mut self, tables: impl Into<ReadyTables>) -> Self {
        self.options.ready_tables = tables.into();
        self
    }

    /// Registers `grammar` for a locale, new or built in.
    pub fn grammar(mut self, locale: impl Into<String>, grammar: &'static dyn Grammar) -> Self {
        self.options.grammars.push(locale.into());
        self.grammars.push(grammar);
        self
    }

    /// Sets the limits of the catalog's draws.
    pub const fn limits(mut self, limits: Limits) -> Self {
        self.options.limits = limits;
        self
    }

    /// Sets the limits on what is read.
    pub const fn compile_limits(mut self, limits: CompileLimits) -> Self {
        self.options.compile_limits = limits;
        self
    }

    /// Makes warnings errors.
    pub const fn deny_warnings(mut self, deny: bool) -> Self {
        self.options.deny_warnings = deny;
        self
    }

    /// Keeps each template's file and line, for the errors of a draw. The default is to keep them.
    pub const fn locations(mut self, keep: bool) -> Self {
        self.options.locations = keep;
        self
    }

    /// Loads the catalog. To see its warnings too, use [`check`](Self::check).
    ///
    /// # Errors
    ///
    /// If a path cannot be read, or a document has a mistake.
    pub fn load(&self) -> Result<Catalog, Error> {
        self.check().into_catalog()
    }

    /// Loads the catalog, and keeps every finding.
    #[must_use]
    pub fn check(&self) -> Report {
        self.report(self.compile())
    }

    pub(crate) fn report(&self, compiled: Compiled) -> Report {
        let Compiled {
            summary, lowered, ..
        } = compiled;
        let catalog = lowered.map(|lowered| self.link(lowered));
        Report::new(summary, catalog)
    }

    pub(crate) fn compile(&self) -> Compiled {
        let checked = self.checked_for_mods();
        let order = Order::written(&checked.documents);
        checked.finish(&self.options, &order)
    }

    /// The warnings that the built-in catalog has by itself are not for a mod's writer to mend.
    fn checked_for_mods(&self) -> Checked {
        let mut checked = self.checked();
        let is_built_in = |input: &&Input| matches!(input, Input::BuiltIn { .. });
        let built_in = self.inputs.iter().take_while(is_built_in).count();
        if built_in > 0 && checked.findings.has_warnings() {
            let alone = pipeline::check(Path::new(""), &self.inputs[..built_in], &self.options);
            checked.findings.drop_warnings_of(&alone.findings);
        }
        checked
    }

    pub(crate) const fn options(&self) -> &Options {
        &self.options
    }

    pub(crate) fn checked(&self) -> Checked {
        pipeline::check(Path::new(""), &self.inputs, &self.options)
    }

    pub(crate) fn link(&self, lowered: Lowered) -> Catalog {
        let builtins = lowered.builtins.iter().map(|builtin| builtin.function());
        let grammars = lowered.grammars.iter().map(|locale| match *locale {
            ResolvedLocale::BuiltIn(language) => language.complete(),
            ResolvedLocale::Custom(index) => self.grammars[index],
        });
        let (builtins, grammars) = (builtins.collect(), grammars.collect());
        owned_catalog(
            lowered.text,
            lowered.bytes,
            builtins,
            grammars,
            self.options.limits,
        )
    }
}

impl fmt::Debug for Loader {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Loader")
            .field("inputs", &self.inputs)
            .field("options", &self.options)
            .finish_non_exhaustive()
    }
}

/// What [`Loader::check`] found. `Display` prints the findings as rustc would.
#[derive(Clone, Debug)]
pub struct Report {
    summary: Summary,
    catalog: Option<Catalog>,
}

impl Report {
    pub(crate) const fn new(summary: Summary, catalog: Option<Catalog>) -> Self {
        Self { summary, catalog }
    }

    /// The errors and warnings, in file order: at most 100.
    #[must_use]
    pub fn findings(&self) -> &[Finding] {
        &self.summary.shown
    }

    /// How many errors there are, past the first 100 findings too.
    #[must_use]
    pub const fn error_count(&self) -> usize {
        self.summary.errors
    }

    /// How many warnings there are, past the first 100 findings too.
    #[must_use]
    pub const fn warning_count(&self) -> usize {
        self.summary.warnings
    }

    /// The catalog.
    ///
    /// # Errors
    ///
    /// The findings, if any of them is an error.
    pub fn into_catalog(self) -> Result<Catalog, Error> {
        self.catalog.ok_or(Error(self.summary))
    }
}

impl fmt::Display for Report {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.summary.fmt(formatter)
    }
}

//! Compiles a catalog into Rust, for a build script or for the macro.

mod for_macro;
mod run;
mod script;

use std::path::{Path, PathBuf};

use generator_core::Limits;

pub use for_macro::macro_source;
#[cfg(feature = "typed-mods")]
pub(crate) use run::check_agreement;

use crate::emit::Settings;
use crate::input::Input;
use crate::options::Options;
use crate::{CompileLimits, Error, NativeCode, ReadyTables};

/// Compiles a catalog into Rust, in a build script. It gives the same items as `include_catalog!`,
/// and also sees a file that is added to a folder.
///
/// ```no_run
/// // build.rs
/// fn main() -> Result<(), generator_build::Error> {
///     generator_build::Compiler::new().path("tables").compile()
/// }
/// ```
///
/// ```text
/// mod tables {
///     include!(concat!(env!("OUT_DIR"), "/catalog.rs"));
/// }
/// ```
#[derive(Clone, Debug, Default)]
#[must_use = "a compiler does nothing until `compile` or `expand` is called"]
pub struct Compiler {
    /// What every language reads.
    inputs: Vec<Input>,
    /// Each language, and what it alone reads.
    languages: Vec<(String, Vec<Input>)>,
    locale: Option<String>,
    options: Options,
    settings: Settings,
    base_dir: Option<PathBuf>,
    output: Option<PathBuf>,
}

impl Compiler {
    /// A compiler with no documents yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a file or a folder, to every language.
    pub fn path(mut self, path: impl AsRef<Path>) -> Self {
        self.inputs.push(Input::Path(path.as_ref().into()));
        self
    }

    /// Adds YAML or JSON from memory, to every language. Findings and errors call it `name`.
    pub fn text(mut self, name: impl Into<String>, text: impl Into<String>) -> Self {
        let (name, text) = (name.into(), text.into());
        self.inputs.push(Input::Text { name, text });
        self
    }

    /// Sets where relative paths start: by default the crate's manifest folder, or outside Cargo
    /// the working directory.
    pub fn base_dir(mut self, folder: impl Into<PathBuf>) -> Self {
        self.base_dir = Some(folder.into());
        self
    }

    /// Sets the locale of generators whose documents name none. The default is `en`.
    pub fn locale(mut self, locale: impl Into<String>) -> Self {
        self.locale = Some(locale.into());
        self
    }

    /// Compiles one catalog for each language, behind one set of types. Each pair is a locale and
    /// a path; repeat a locale to give it several. The first is the default.
    ///
    /// ```no_run
    /// generator_build::Compiler::new()
    ///     .locales([("en", "tables/en"), ("fr", "tables/fr")])
    ///     .compile()?;
    /// # Ok::<(), generator_build::Error>(())
    /// ```
    pub fn locales<L: Into<String>, P: AsRef<Path>>(
        mut self,
        paths: impl IntoIterator<Item = (L, P)>,
    ) -> Self {
        for (locale, path) in paths {
            let path = Input::Path(path.as_ref().into());
            self.inputs_of(locale.into()).push(path);
        }
        self
    }

    /// Adds a language that needs no path of its own, as for the ready tables alone.
    pub fn language(mut self, locale: impl Into<String>) -> Self {
        self.inputs_of(locale.into());
        self
    }

    fn inputs_of(&mut self, locale: String) -> &mut Vec<Input> {
        let known = self
            .languages
            .iter()
            .position(|(other, _)| *other == locale);
        let index = known.unwrap_or_else(|| {
            self.languages.push((locale, Vec::new()));
            self.languages.len() - 1
        });
        &mut self.languages[index].1
    }

    /// Adds the ready tables, in each language: all with `true`, or those named.
    pub fn ready_tables(mut self, tables: impl Into<ReadyTables>) -> Self {
        self.options.ready_tables = tables.into();
        self
    }

    /// Registers a grammar for a locale, new or built in. `path` is that of a `static` that
    /// implements `Grammar`, such as `crate::ESPERANTO`.
    pub fn grammar(mut self, locale: impl Into<String>, path: impl Into<String>) -> Self {
        self.options.grammars.push(locale.into());
        self.settings.grammars.push(path.into());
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

    /// Keeps the documents in the program, so that [`Loader::over`](crate::Loader::over) can lay
    /// mods over them.
    pub const fn mods(mut self, allow: bool) -> Self {
        self.settings.mods = allow;
        self
    }

    /// Lets `Mods` install mods behind the typed handles. That needs this crate as a dependency too,
    /// with its `typed-mods` feature, and every generator then runs on bytecode.
    pub const fn typed_mods(mut self, allow: bool) -> Self {
        self.settings.typed_mods = allow;
        self
    }

    /// Lets a `Watcher` replace the catalog while the program runs. That is for development, and
    /// needs this crate as a dependency too, with its `hot-reload` feature.
    pub const fn hot_reload(mut self, allow: bool) -> Self {
        self.settings.hot_reload = allow;
        self
    }

    /// Chooses the generators that are compiled to native Rust: `false` for none, `true` for all
    /// that can be, or their names. By default a release build has as many as add little to it,
    /// and a debug build has none. The results are the same either way.
    pub fn native(mut self, generators: impl Into<NativeCode>) -> Self {
        self.settings.native = Some(generators.into().0);
        self
    }

    /// Adds a derive to every record and state, by its path: `Hash`, `bevy::prelude::Component`.
    pub fn derive(mut self, path: impl Into<String>) -> Self {
        self.settings.derives.records.push(path.into());
        self
    }

    /// Adds a derive to the entry type of every list, by its path.
    pub fn entry_derive(mut self, path: impl Into<String>) -> Self {
        self.settings.derives.entries.push(path.into());
        self
    }

    /// Adds a derive to every enum of ids, tags, values or bands, by its path.
    pub fn enum_derive(mut self, path: impl Into<String>) -> Self {
        self.settings.derives.enums.push(path.into());
        self
    }

    /// Sets the path of `generator-core`, where it is renamed or re-exported: `tables_runtime`,
    /// `crate::engine::tables`.
    pub fn crate_path(mut self, path: impl Into<String>) -> Self {
        let path = path.into();
        let is_rooted = matches!(path.split("::").next(), Some("" | "crate"));
        self.settings.core = if is_rooted { path } else { format!("::{path}") };
        self
    }

    /// Names the file written in `OUT_DIR`. The default is `catalog.rs`.
    pub fn output(mut self, name: impl Into<PathBuf>) -> Self {
        self.output = Some(name.into());
        self
    }

    /// Writes the Rust into `OUT_DIR`, unless it is already there, and tells Cargo of the warnings
    /// and of what to watch.
    ///
    /// # Errors
    ///
    /// If a path cannot be read, a document or an option has a mistake, or the file cannot be written.
    pub fn compile(&self) -> Result<(), Error> {
        script::compile(self)
    }

    /// Gives the Rust of a release build, formatted. It writes and prints nothing.
    ///
    /// ```
    /// let rust = generator_build::Compiler::new()
    ///     .text("inn.yaml", "generators: { inn.sign: { templates: The Drowned Bell } }")
    ///     .expand()?;
    /// assert!(rust.contains("pub const INN_SIGN"));
    /// # Ok::<(), generator_build::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If a path cannot be read, or a document or an option has a mistake.
    pub fn expand(&self) -> Result<String, Error> {
        let run = self.run(false);
        match run.summary.errors {
            0 => Ok(run.source),
            _ => Err(Error(run.summary)),
        }
    }
}

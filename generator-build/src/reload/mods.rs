//! Installs mods behind the typed handles.

use std::path::Path;
use std::sync::{Mutex, PoisonError};

use generator_core::__private::Replaceable;

use super::fit;
use crate::input::Input;
use crate::{Error, Loader, Report};

/// Held while the languages change, so that two threads cannot leave them with different mods.
static CHANGING: Mutex<()> = Mutex::new(());

/// A set of mods for a catalog that was compiled with `typed_mods = true`.
///
/// ```no_run
/// # use generator_build::{Error, Mods};
/// # fn example<Locale: generator_core::__private::Replaceable>() -> Result<(), Error> {
/// // `Locale` is that of `include_catalog!("tables", typed_mods = true)`.
/// let warnings = Mods::new().path("mods").install::<Locale>()?;
/// eprint!("{warnings}");
/// Mods::uninstall::<Locale>();
/// # Ok(()) }
/// ```
#[derive(Clone, Debug, Default)]
#[must_use = "mods do nothing until `install` is called"]
pub struct Mods {
    inputs: Vec<Input>,
}

impl Mods {
    /// A set with no mod yet.
    pub fn new() -> Self {
        Self::default()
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

    /// Lays them over every language of the catalog whose generated `Locale` is `L`, in the place
    /// of any earlier set. The typed handles and `catalog()` then draw from the result. It gives
    /// the mods' warnings.
    ///
    /// Entries are `'static`, so each installed catalog stays in memory until the program ends.
    ///
    /// # Errors
    ///
    /// If a path cannot be read, a mod has a mistake, or it breaks a type or a proof that the
    /// program rests on. Nothing has changed then.
    pub fn install<L: Replaceable>(&self) -> Result<Report, Error> {
        let mut loaders: Vec<_> = L::ALL.iter().map(|&it| Loader::over(it)).collect();
        let built: Vec<_> = loaders.iter().map(Loader::checked).collect();
        for loader in &mut loaders {
            loader.inputs.extend_from_slice(&self.inputs);
        }
        let mut checked: Vec<_> = loaders.iter().map(Loader::checked).collect();
        for (modded, built) in checked.iter_mut().zip(&built) {
            modded.findings.drop_warnings_of(&built.findings);
        }
        let compiled = fit::finish(&loaders, &built, checked);
        match fit::summary(&compiled) {
            summary if summary.errors > 0 => Err(Error(summary)),
            _ => {
                let _changing = CHANGING.lock().unwrap_or_else(PoisonError::into_inner);
                Ok(fit::swap_in::<L>(&loaders, compiled))
            }
        }
    }

    /// Goes back to the built-in catalog. Entries that the program still holds stay valid.
    pub fn uninstall<L: Replaceable>() {
        let _changing = CHANGING.lock().unwrap_or_else(PoisonError::into_inner);
        for locale in L::ALL {
            locale.reloaded().clear();
        }
    }
}

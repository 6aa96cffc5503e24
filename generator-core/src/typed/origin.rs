//! What a built-in catalog was compiled from. It is there only with `mods`, `typed_mods` or `hot_reload`.

use super::locales::Locales;
use crate::grammar::Grammar;

/// One language's documents, and the options that it was compiled with.
pub struct Origin {
    /// The locale of generators whose documents name none.
    pub locale: &'static str,
    /// That of the language whose documents it translates, or else empty.
    pub translated_from: &'static str,
    /// Each custom grammar, after its locale.
    pub grammars: &'static [(&'static str, &'static dyn Grammar)],
    /// The limit on nesting while compiling.
    pub nesting: usize,
    /// The limit on a file's size.
    pub file_bytes: usize,
    /// The limit on what aliases expand to.
    pub alias_nodes: usize,
    /// The limit on the compiler's memory.
    pub memory: u64,
    /// Whether templates' files and lines were kept.
    pub locations: bool,
    /// Whether warnings were errors.
    pub deny_warnings: bool,
    /// Every text that was read, in order.
    pub documents: &'static [DocumentSource],
    /// With `hot_reload`: what was asked for.
    pub inputs: &'static [DocumentSource],
}

/// Where documents come from.
#[derive(Clone, Copy)]
pub enum DocumentSource {
    /// A file or a folder.
    Path(&'static str),
    /// A name, and YAML or JSON.
    Text(&'static str, &'static str),
}

/// The `Locale` of a catalog that keeps its documents.
#[diagnostic::on_unimplemented(
    message = "the catalog of `{Self}` was compiled without its documents",
    note = "add `mods = true` to `include_catalog!`, or `.mods(true)` to the `Compiler`"
)]
pub trait Moddable: Locales {
    /// What this language was compiled from.
    fn origin(self) -> &'static Origin;
}

#[cfg(feature = "std")]
pub use reloading::{Reloadable, Reloaded, Replaceable};

#[cfg(feature = "std")]
mod reloading {
    use std::sync::{PoisonError, RwLock};

    use crate::Catalog;

    /// The `Locale` of a catalog that can be replaced while the program runs.
    #[diagnostic::on_unimplemented(
        message = "the catalog of `{Self}` was compiled without typed mods",
        note = "add `typed_mods = true` to `include_catalog!`, or `.typed_mods(true)` to the `Compiler`"
    )]
    pub trait Replaceable: super::Moddable {
        /// What stands in for this language's built-in catalog.
        fn reloaded(self) -> &'static Reloaded;
    }

    /// That of one which also knows the paths that it was compiled from.
    #[diagnostic::on_unimplemented(
        message = "the catalog of `{Self}` was compiled without hot reload",
        note = "add `hot_reload = true` to `include_catalog!`, or `.hot_reload(true)` to the `Compiler`"
    )]
    pub trait Reloadable: Replaceable {}

    /// The last good catalog, once there is one.
    #[derive(Default)]
    pub struct Reloaded(RwLock<Option<&'static Catalog>>);

    impl Reloaded {
        /// None yet.
        #[must_use]
        pub const fn new() -> Self {
            Self(RwLock::new(None))
        }

        /// The catalog to draw from.
        pub fn or(&self, built_in: &'static Catalog) -> &'static Catalog {
            let reloaded = self.0.read().unwrap_or_else(PoisonError::into_inner);
            reloaded.unwrap_or(built_in)
        }

        /// Later draws use `catalog`, whose items must have the built-in one's indexes and types.
        pub fn replace(&self, catalog: &'static Catalog) {
            *self.0.write().unwrap_or_else(PoisonError::into_inner) = Some(catalog);
        }

        /// Later draws use the built-in catalog again.
        pub fn clear(&self) {
            *self.0.write().unwrap_or_else(PoisonError::into_inner) = None;
        }
    }
}

/// Makes a `Locale` with `$count` variants reloadable; or gives the catalog of one.
#[cfg(feature = "std")]
#[doc(hidden)]
#[macro_export]
macro_rules! __reloadable {
    ($locale:ident, $count:literal) => {
        #[automatically_derived]
        impl $crate::__private::Replaceable for $locale {
            fn reloaded(self) -> &'static $crate::__private::Reloaded {
                static ALL: [$crate::__private::Reloaded; $count] =
                    [const { $crate::__private::Reloaded::new() }; $count];
                &ALL[self as usize]
            }
        }
    };
    ($locale:expr => $built_in:expr) => {
        $crate::__private::Replaceable::reloaded($locale).or($built_in)
    };
}

#[cfg(not(feature = "std"))]
#[doc(hidden)]
#[macro_export]
macro_rules! __reloadable {
    ($locale:ident, $count:literal) => {
        ::core::compile_error!(
            "`hot_reload` and `typed_mods` need generator-build as a dependency, with its `hot-reload` or `typed-mods` feature"
        );
    };
    ($locale:expr => $built_in:expr) => {
        $built_in
    };
}

//! Checks random tables written in YAML, and compiles them for `generator-core` to draw from.
//!
//! In a build script, `Compiler` writes typed Rust accessors and fails the build on a mistake. In a
//! running program, [`load()`] and [`Loader`] give a catalog to use by name. Both run the same checks,
//! and give the same results for one seed.
//!
//! ```
//! let mistake = "generators: { sign: { templates: \"The {{ pick('beast') }}\" } }";
//! let error = generator_build::Loader::new().text("inn.yaml", mistake).load().unwrap_err();
//! assert_eq!(error.findings()[0].message(), "there is no list `beast`");
//! ```
//!
//! # Features
//!
//! - `emit`, on by default: `Compiler`. A program that only loads can leave it out.
//! - `typed-mods`: `Mods`, which installs mods behind the typed handles.
//! - `hot-reload`: reloads a built-in catalog when its files change.

pub mod balance;
mod bounds;
mod check;
#[cfg(feature = "emit")]
mod compiler;
mod components;
#[cfg(feature = "emit")]
mod diff;
mod document;
#[cfg(feature = "__cli")]
mod editor;
#[cfg(feature = "emit")]
mod emit;
mod error;
mod finding;
mod fingerprint;
mod input;
mod ir;
#[cfg(feature = "__cli")]
mod listing;
mod load;
mod lower;
#[cfg_attr(
    not(feature = "emit"),
    expect(
        dead_code,
        unused_imports,
        reason = "a loader proves routines, and writes none"
    )
)]
mod native;
mod odds;
mod options;
mod outline;
mod pipeline;
mod ready;
#[cfg(feature = "typed-mods")]
mod reload;
mod rust_names;
mod shapes;
mod source;
mod syntax;
mod translation;
mod types;
mod untranslated;
#[cfg(feature = "emit")]
mod verdicts;
#[cfg(feature = "hot-reload")]
mod watch;
mod yaml;

#[cfg(feature = "emit")]
pub use compiler::Compiler;
pub use error::Error;
pub use finding::{Finding, Severity};
pub use load::{Loader, Report, load};
#[cfg(feature = "emit")]
pub use native::NativeCode;
pub use ready::ReadyTables;
#[cfg(feature = "typed-mods")]
pub use reload::Mods;
#[cfg(feature = "hot-reload")]
pub use reload::Watcher;
pub use source::CompileLimits;

/// What our own crates use. It changes without notice.
#[doc(hidden)]
pub mod __private {
    pub use crate::balance::{ignoring_expectations, with_odds};
    #[cfg(feature = "emit")]
    pub use crate::compiler::macro_source;
    #[cfg(feature = "emit")]
    pub use crate::diff::{Change, Diff, Move, diff};
    pub use crate::document::BODIES;
    pub use crate::finding::is_unprintable;
    #[cfg(feature = "__cli")]
    pub use crate::listing::{bytecode, ir};
    pub use crate::untranslated::{Untranslated, untranslated};
    #[cfg(feature = "emit")]
    pub use crate::verdicts::{Verdict, assume_infallible, bytecode_reasons, verdicts};
    #[cfg(feature = "hot-reload")]
    pub use crate::watch::Watch;

    /// What the language server asks of the compiler.
    #[cfg(feature = "__cli")]
    pub mod editor {
        pub use crate::editor::*;
    }

    /// What the command line shows of a catalog's documents.
    pub mod outline {
        pub use crate::outline::{
            Definition, Family, Generator, Input, List, NamedType, Outline, Roll, Unused, Uses,
            check, unused,
        };
    }
}

//! Ready random tables for games, in English and French, as YAML.
//!
//! This crate only holds the texts. To draw from them, turn on the `ready_tables` option of
//! `include_catalog!`, of the build script or of the loader.
//!
//! ```
//! let oracle = generator_tables::ALL
//!     .iter()
//!     .find(|table| table.language() == "fr" && table.name() == "oracle")
//!     .expect("every table exists in French");
//! assert!(oracle.yaml().starts_with("locale: fr"));
//! ```

#![no_std]
#![forbid(unsafe_code)]

/// One table in one language: a document that stands alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Table {
    language: &'static str,
    name: &'static str,
    yaml: &'static str,
}

impl Table {
    /// Its language, such as `en`.
    #[must_use]
    pub const fn language(&self) -> &'static str {
        self.language
    }

    /// Its name, such as `magic-item`. It defines only `table.NAME` and `table.NAME.…`.
    #[must_use]
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// The document.
    #[must_use]
    pub const fn yaml(&self) -> &'static str {
        self.yaml
    }
}

macro_rules! in_both_languages {
    ($($name:literal),*) => {
        &[$(in_both_languages!(@one "en" $name),)* $(in_both_languages!(@one "fr" $name),)*]
    };
    (@one $language:literal $name:literal) => {
        Table {
            language: $language,
            name: $name,
            yaml: include_str!(concat!("../", $language, "/", $name, ".yaml")),
        }
    };
}

/// Every table in every language, sorted by language and then by name.
pub const ALL: &[Table] = in_both_languages![
    "encounter",
    "fortune",
    "hook",
    "loot",
    "magic-item",
    "oracle",
    "rumour",
    "shop"
];

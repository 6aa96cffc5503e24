//! Generated enums, whose variants stand for texts: tags, ids and state values.

use core::fmt;

use super::cell::FromCell;
use crate::Catalog;
use crate::image::Constant;

/// A generated enum.
pub trait Variants: Copy + 'static {
    /// Every variant.
    const VARIANTS: &'static [Self];
    /// The text of each.
    const TEXTS: &'static [&'static str];
    /// Whether the texts ascend.
    const IS_SORTED: bool;
    /// Each former text, with the variant that it now stands for.
    const RENAMED: &'static [(&'static str, Self)] = &[];
    /// The variant for the texts that it does not know, if it has one. It comes after `VARIANTS`.
    const OTHER: Option<Self> = None;

    /// Its text.
    fn text(self) -> &'static str;
}

/// The enum of one tag of one list.
pub trait Tag<E>: Variants {
    /// The tag's name.
    const NAME: &'static str;
}

/// The text of the variant at `index`.
#[must_use]
pub const fn text_of<T: Variants>(index: usize) -> &'static str {
    if T::OTHER.is_some() && index == T::TEXTS.len() {
        return "";
    }
    T::TEXTS[index]
}

/// Writes the name at `index` among `names`, which whitespace parts.
///
/// # Errors
///
/// If the formatter fails.
pub fn write_nth(names: &str, index: usize, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
    formatter.write_str(names.split_ascii_whitespace().nth(index).unwrap_or(""))
}

/// The variant that stands for `text`, or did before it was renamed.
#[must_use]
pub fn find_variant<T: Variants>(text: &str) -> Option<T> {
    let index = if T::IS_SORTED {
        T::TEXTS.binary_search(&text).ok()
    } else {
        T::TEXTS.iter().position(|other| *other == text)
    };
    if index.is_none() && !T::RENAMED.is_empty() {
        return T::RENAMED.iter().find(|it| it.0 == text).map(|it| it.1);
    }
    index.map(|index| T::VARIANTS[index])
}

/// The variant for a text that the catalog gave, and so one that the enum has, unless it is open.
#[must_use]
pub fn variant<T: Variants>(text: &str) -> T {
    find_variant(text)
        .or(T::OTHER)
        .unwrap_or_else(|| T::VARIANTS[0])
}

impl<T: Variants> FromCell for T {
    fn from_cell(catalog: &'static Catalog, cell: Constant) -> Self {
        variant(<&str>::from_cell(catalog, cell))
    }
}

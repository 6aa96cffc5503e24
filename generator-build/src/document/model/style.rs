//! How a generator's texts are laid out and marked up.

use generator_core::__private::Markup;

/// What becomes of the whitespace that a template prints.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Whitespace {
    #[default]
    Collapse,
    Lines,
    Keep,
}

impl Whitespace {
    pub const WORDS: &[(&str, Self)] = &[
        ("collapse", Self::Collapse),
        ("lines", Self::Lines),
        ("keep", Self::Keep),
    ];
}

/// A generator's own settings, or else its document's.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct TextStyle {
    pub whitespace: Whitespace,
    /// Never [`Markup::Pairs`].
    pub markup: Option<Markup>,
}

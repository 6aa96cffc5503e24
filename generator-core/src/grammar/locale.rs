//! From a locale to its grammar.

use alloc::string::String;

use super::{Grammar, de, en, es, fr, it, pt};

/// A built-in grammar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Language {
    /// `en`
    English,
    /// `fr`
    French,
    /// `es`
    Spanish,
    /// `de`
    German,
    /// `it`
    Italian,
    /// `pt`
    Portuguese,
    /// `pt_PT`
    EuropeanPortuguese,
}

impl Language {
    /// Every built-in grammar.
    pub const ALL: &[Self] = &[
        Self::English,
        Self::French,
        Self::Spanish,
        Self::German,
        Self::Italian,
        Self::Portuguese,
        Self::EuropeanPortuguese,
    ];

    /// The locale that it is registered for.
    #[must_use]
    pub const fn locale(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::French => "fr",
            Self::Spanish => "es",
            Self::German => "de",
            Self::Italian => "it",
            Self::Portuguese => "pt",
            Self::EuropeanPortuguese => "pt_PT",
        }
    }

    /// Its rules, less those that [`with`](Self::with) adds. Called in a constant, this links that
    /// language alone.
    #[must_use]
    pub const fn grammar(self) -> &'static dyn Grammar {
        match self {
            Self::English => &en::English,
            Self::French => &fr::French,
            Self::Spanish => &es::Spanish,
            Self::German => &de::German,
            Self::Italian => &it::Italian,
            Self::Portuguese => &pt::Portuguese::Brazilian,
            Self::EuropeanPortuguese => &pt::Portuguese::European,
        }
    }
}

/// The grammar that a locale stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum ResolvedLocale {
    /// One of ours.
    BuiltIn(Language),
    /// The user's, by its index among the registered locales.
    Custom(usize),
}

/// Looks a locale up as written, then normalised, then by its language.
///
/// At each step the `custom` locales come before the built-in ones, and the last registered first.
#[must_use]
pub fn resolve_locale(locale: &str, custom: &[impl AsRef<str>]) -> Option<ResolvedLocale> {
    if let Some(index) = custom.iter().rposition(|name| name.as_ref() == locale) {
        return Some(ResolvedLocale::Custom(index));
    }
    let normal = normalise_locale(locale);
    let language = normal.split('_').next().unwrap_or_default();
    [normal.as_str(), language].into_iter().find_map(|wanted| {
        let own = custom
            .iter()
            .rposition(|name| normalise_locale(name.as_ref()) == wanted);
        let built_in = Language::ALL
            .iter()
            .find(|language| language.locale() == wanted);
        own.map(ResolvedLocale::Custom)
            .or(built_in.copied().map(ResolvedLocale::BuiltIn))
    })
}

/// Writes `pt-pt` as `pt_PT`.
#[must_use]
pub fn normalise_locale(locale: &str) -> String {
    let language_end = locale.find(['-', '_']).unwrap_or(locale.len());
    let (language, region) = locale.split_at(language_end);
    language.to_ascii_lowercase() + &region.to_ascii_uppercase().replace('-', "_")
}

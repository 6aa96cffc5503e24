//! Checks that every locale has a grammar.

use generator_core::__private::{Language, ResolvedLocale, resolve_locale};

use super::Settings;
use crate::document::{Documents, Generator, Text};
use crate::finding::quoted;
use crate::finding::{Code, Findings, Place};

pub(super) fn check(documents: &Documents, settings: &Settings<'_>, findings: &mut Findings) {
    known(settings.locale, Place::Nowhere, settings, findings);
    let of_documents = documents
        .documents
        .iter()
        .flat_map(|document| document.locale.iter().chain(document.grammar.locales()));
    let of_generators = documents
        .generators
        .iter()
        .filter_map(|generator| generator.locale.as_ref());
    for locale in of_documents.chain(of_generators) {
        known(locale, locale.into(), settings, findings);
    }
}

fn known(locale: &str, place: Place, settings: &Settings<'_>, findings: &mut Findings) {
    if resolve_locale(locale, settings.custom_locales).is_none() {
        let built_in = Language::ALL.iter().map(|language| language.locale());
        let names: Vec<&str> = built_in
            .chain(settings.custom_locales.iter().copied())
            .collect();
        findings
            .report(
                Code::UnknownLocale,
                place,
                format!("there is no grammar for the locale {}", quoted(locale)),
            )
            .help(format!(
                "the languages are `{}`; for another, register a grammar",
                names.join("`, `")
            ));
    }
}

/// The generator's language, if it is a built-in one whose nouns have genders.
pub(super) fn gendered_language(
    documents: &Documents,
    generator: &Generator,
    settings: &Settings<'_>,
) -> Option<Language> {
    let locale = documents
        .locale_of(generator)
        .map_or(settings.locale, Text::as_str);
    match resolve_locale(locale, settings.custom_locales)? {
        ResolvedLocale::BuiltIn(language) if language != Language::English => Some(language),
        _ => None,
    }
}

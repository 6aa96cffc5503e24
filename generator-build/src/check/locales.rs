//! Checks that each grammar filter is in a language that has its rule.

use std::collections::HashSet;

use generator_core::__private::{Kind, Language, ResolvedLocale, resolve_locale};

use super::Settings;
use crate::document::{Documents, Generator, GeneratorId, Text};
use crate::finding::quoted;
use crate::finding::{Code, Findings};
use crate::ir::walk::{self, Node};
use crate::ir::{Body, Call, Function, Program, StepKind};

pub(super) fn check(
    documents: &Documents,
    program: &Program,
    settings: &Settings<'_>,
    findings: &mut Findings,
) {
    let resolve = |locale: &str| resolve_locale(locale, settings.custom_locales);
    let all = documents.documents.iter();
    for locale in all.flat_map(|document| document.grammar.locales()) {
        if resolve(locale).is_none() {
            let message = format!(
                "there is no grammar for the locale {}, so nothing reads these words",
                quoted(locale)
            );
            (findings.report(Code::UnusedGrammar, locale, message)).help(cure(settings));
        }
    }
    // A misspelt locale is one mistake, however many filters follow it.
    let mut reported = HashSet::new();
    for (index, generator) in documents.generators.iter().enumerate() {
        let written = documents.locale_of(generator);
        let locale = written.map_or(settings.locale, Text::as_str);
        let calls = || grammar_calls(&program[GeneratorId(index)]);
        match resolve(locale) {
            Some(ResolvedLocale::Custom(_) | ResolvedLocale::BuiltIn(Language::English)) => {}
            Some(ResolvedLocale::BuiltIn(language)) => {
                for call in calls() {
                    lacking_rule(call, language, findings);
                }
            }
            None => {
                if let Some(call) = calls().first()
                    && reported.insert(written.map(std::ptr::from_ref))
                {
                    let message = format!(
                        "`{}` needs a grammar, and there is none for the locale {}",
                        call.builtin.signature().name,
                        quoted(locale)
                    );
                    let mut draft =
                        findings.report(Code::UnknownLocale, call.location.place(), message);
                    draft.help(cure(settings));
                    if let Some(written) = written {
                        draft.also(written, "the locale is set here");
                    }
                }
            }
        }
    }
}

fn grammar_calls(function: &Function) -> Vec<&Call> {
    let mut calls = Vec::new();
    walk::function(function, &mut |node| {
        if let Node::Step(step) = node
            && let StepKind::Filter(call) = &step.kind
        {
            calls.push(call);
        }
    });
    if let Body::Text { filters, .. } = &function.body {
        calls.extend(filters);
    }
    calls.retain(|call| call.builtin.signature().kind == Kind::Grammar);
    calls
}

fn lacking_rule(call: &Call, language: Language, findings: &mut Findings) {
    if call.builtin.rule().is_some_and(|rule| !language.has(rule)) {
        let message = format!(
            "the grammar of `{}` has no rule for `{}`",
            language.locale(),
            call.builtin.signature().name
        );
        findings
            .report(Code::MissingGrammarRule, call.location.place(), message)
            .help(
                "give the entries their forms as fields, or register a grammar that has the rule",
            );
    }
}

fn cure(settings: &Settings<'_>) -> String {
    let built_in = Language::ALL.iter().map(|language| language.locale());
    let names: Vec<&str> = built_in
        .chain(settings.custom_locales.iter().copied())
        .collect();
    format!(
        "the languages are `{}`; for another, register a grammar",
        names.join("`, `")
    )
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

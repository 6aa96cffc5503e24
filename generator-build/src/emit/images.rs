//! `Locale`, `catalog()`, and the images of all the languages as two literals.

use std::time::Duration;

use generator_core::__private::{ResolvedLocale, VERSION};
use generator_core::Limits;

use super::code::{Code, put};
use super::types::OPTION;
use super::{CompiledLanguage, Emitter, enums, escape};
use crate::lower::Lowered;

impl Emitter<'_> {
    pub(super) fn images(
        &self,
        languages: &[CompiledLanguage<'_>],
        limits: &Limits,
        code: &mut Code,
    ) {
        let (core, private) = (self.core, &self.private);
        self.locale_enum(languages, code);

        code.item(None, "Everything in the default language, for use by name.");
        code.line("#[inline]");
        code.line("#[must_use]");
        put!(code, "pub fn catalog() -> &'static {core}::Catalog {{");
        put!(code, "Locale::{}.catalog()", self.locales[0]);
        code.line("}");

        code.gap();
        code.allow_lints();
        code.line("const _: () = {");
        put!(
            code,
            "{private}::require_version({});",
            escape::literal(VERSION)
        );
        self.locale_impls(code);
        self.origins(languages, code);
        self.limits(limits, code);
        let missing = Lowered::default();
        let images = languages.iter().map(|it| it.lowered.unwrap_or(&missing));
        if let Some(last) = images.clone().next_back().filter(|_| self.names_literals()) {
            literals(last, code);
        }
        for (index, lowered) in images.enumerate() {
            self.image(index, lowered, code);
        }
        code.line("};");
    }

    fn locale_enum(&self, languages: &[CompiledLanguage<'_>], code: &mut Code) {
        let locales: Vec<&str> = languages.iter().map(|language| language.locale).collect();
        code.item(None, "The languages of this catalog.");
        super::derives::attribute(enums::DERIVES, &[], code);
        code.line("#[derive(Default)]");
        code.line("pub enum Locale {");
        for (index, (variant, locale)) in self.locales.iter().zip(&locales).enumerate() {
            code.doc(escape::quoted(locale));
            if index == 0 {
                code.line("#[default]");
            }
            put!(code, "{variant},");
        }
        code.line("}");
        self.enum_impls("Locale", &self.locales, &locales, code);
    }

    fn locale_impls(&self, code: &mut Code) {
        let (core, private) = (self.core, &self.private);
        code.gap();
        code.line("impl Locale {");
        code.item(None, "Everything in this language, for use by name.");
        code.line("#[inline]");
        code.line("#[must_use]");
        put!(code, "pub fn catalog(self) -> &'static {core}::Catalog {{");
        code.line("match self {");
        for (index, variant) in self.locales.iter().enumerate() {
            let mut catalog = format!("&__CATALOG_{index}");
            if self.settings.is_replaceable() {
                catalog = format!("{private}::reloadable!(self => {catalog})");
            }
            put!(code, "Self::{variant} => {catalog},");
        }
        code.line("}");
        code.line("}");
        code.line("}");

        code.gap();
        code.line("#[automatically_derived]");
        put!(code, "impl {private}::Locales for Locale {{");
        code.line("const ALL: &'static [Self] = Locale::ALL;");
        self.generator_lengths(code);
        code.gap();
        code.line("#[inline]");
        put!(code, "fn catalog(self) -> &'static {core}::Catalog {{");
        code.line("Locale::catalog(self)");
        code.line("}");
        if self.writes_proofs() {
            code.gap();
            code.line("#[inline]");
            put!(code, "fn data(self) -> &'static {core}::Catalog {{");
            code.line("match self {");
            for (index, variant) in self.locales.iter().enumerate() {
                put!(code, "Self::{variant} => &__DATA_{index},");
            }
            code.line("}");
            code.line("}");
        }
        code.line("}");
    }

    fn limits(&self, limits: &Limits, code: &mut Code) {
        let core = self.core;
        let changes = spelled(limits).into_iter().zip(spelled(&Limits::new()));
        let changes: Vec<_> = changes.filter(|(own, default)| own != default).collect();
        code.gap();
        if changes.is_empty() {
            return put!(
                code,
                "const __LIMITS: {core}::Limits = {core}::Limits::new();"
            );
        }
        put!(code, "const __LIMITS: {core}::Limits = {{");
        put!(code, "let mut __limits = {core}::Limits::new();");
        for ((name, value), _) in changes {
            put!(code, "__limits.{name} = {value};");
        }
        code.line("__limits");
        code.line("};");
    }

    /// Whether several catalogs read the literals. The bytes then have a name, and so one address,
    /// by which a catalog and its twin know each other.
    fn names_literals(&self) -> bool {
        self.writes_proofs() || self.languages.len() > 1
    }

    /// Built-ins and grammars are named in a constant, so that only these are linked.
    fn image(&self, index: usize, lowered: &Lowered, code: &mut Code) {
        let (core, private) = (self.core, &self.private);
        let named = format!("__TEXT, __BYTES.split_at({}).0", lowered.bytes.len());
        code.gap();
        if self.writes_proofs() {
            // The twin with no built-ins, for entries to point to.
            put!(code, "static __DATA_{index}: {core}::Catalog =");
            put!(
                code,
                "    {private}::embedded_catalog({named}, &[], &[], __LIMITS);"
            );
            code.gap();
        }
        put!(
            code,
            "static __CATALOG_{index}: {core}::Catalog = {private}::embedded_catalog("
        );
        if self.names_literals() {
            put!(code, "{named},");
        } else {
            escape::long_literal(&lowered.text, |line| code.verbatim(line));
            escape::long_bytes(&lowered.bytes, |line| code.verbatim(line));
        }
        code.line("&[");
        for builtin in &lowered.builtins {
            put!(code, "{private}::Builtin::{builtin:?}.function(),");
        }
        code.line("],");
        code.line("&[");
        let rules = lowered.builtins.iter().filter_map(|builtin| builtin.rule());
        let rules: Vec<_> = rules.map(|it| format!("{private}::Rule::{it:?}")).collect();
        let rules = rules.join(", ");
        for grammar in &lowered.grammars {
            match *grammar {
                ResolvedLocale::BuiltIn(language) if rules.is_empty() => {
                    put!(code, "{private}::Language::{language:?}.grammar(),");
                }
                ResolvedLocale::BuiltIn(language) => {
                    put!(code, "&{private}::Language::{language:?}.with(&[{rules}]),");
                }
                ResolvedLocale::Custom(index) => put!(code, "&{},", self.settings.grammars[index]),
            }
        }
        code.line("],");
        code.line("__LIMITS,");
        code.line(");");
    }
}

/// Writes the last language's image, which starts with that of each other language.
fn literals(last: &Lowered, code: &mut Code) {
    let len = last.bytes.len();
    code.gap();
    code.line("static __TEXT: &str = ::core::convert::identity(");
    escape::long_literal(&last.text, |line| code.verbatim(line));
    code.line(");");
    put!(
        code,
        "static __BYTES: [u8; {len}] = *::core::convert::identity("
    );
    escape::long_bytes(&last.bytes, |line| code.verbatim(line));
    code.line(");");
}

/// Each limit's name, and its value in Rust.
fn spelled(limits: &Limits) -> [(&'static str, String); 12] {
    let time = |limit: Option<Duration>| match limit {
        None => format!("{OPTION}::None"),
        Some(time) => {
            let (seconds, nanoseconds) = (time.as_secs(), time.subsec_nanos());
            format!("{OPTION}::Some(::core::time::Duration::new({seconds}, {nanoseconds}))")
        }
    };
    [
        ("depth", limits.depth.to_string()),
        ("steps_per_result", limits.steps_per_result.to_string()),
        ("steps_per_request", limits.steps_per_request.to_string()),
        ("text_length", limits.text_length.to_string()),
        ("memory_per_result", limits.memory_per_result.to_string()),
        ("memory_per_request", limits.memory_per_request.to_string()),
        ("nesting", limits.nesting.to_string()),
        ("results", limits.results.to_string()),
        ("map_size", limits.map_size.to_string()),
        ("attempts", limits.attempts.to_string()),
        ("time_per_result", time(limits.time_per_result)),
        ("time_per_request", time(limits.time_per_request)),
    ]
}

//! What the grammar filters can give.

use generator_core::__private::{Builtin, Language, ResolvedLocale, resolve_locale};

use super::filter::joined;
use super::function::Interpreter;
use super::size::Size;
use super::value::{Arguments, Value};
use super::words::own_form;

impl<'a> Interpreter<'_, 'a> {
    pub fn inflected(
        &mut self,
        builtin: Builtin,
        subject: &Value<'a>,
        arguments: &Arguments<'a>,
    ) -> Size {
        let Some((language, added_plural)) = self.grammar() else {
            return Size::ENDLESS;
        };
        if let Some(rule) = builtin.rule() {
            return super::words::by_rule(rule, language, subject, arguments);
        }
        let (growth, text) = (language.growth(), subject.printed());
        let plural = || {
            let by_rule = if growth.spreads {
                text.grown(growth.plural)
            } else {
                text + Size::plain(growth.plural.into(), 0)
            };
            (by_rule + added_plural).max(own_form(subject, "plural"))
        };
        match builtin {
            Builtin::Elide => text.grown(growth.elide),
            Builtin::Plural => plural(),
            Builtin::Article => {
                // A noun that is always plural stays as it is.
                let may_be_plural = arguments.iter().any(|(name, _)| *name == "plural");
                let noun = if may_be_plural { plural() } else { text };
                // The longest in words is `de l'`.
                let article = Size::plain(growth.article.into(), 2);
                article + noun.grown(growth.elide + growth.decline)
            }
            Builtin::Agree => {
                let own = |names: [&str; 2]| names.map(|name| own_form(subject, name));
                let singular = own(["m", "f"]).into_iter().fold(text, Size::max);
                let by_rule = singular.grown(growth.agree);
                own(["mp", "fp"]).into_iter().fold(by_rule, Size::max)
            }
            Builtin::Enumerate => {
                let comma = Size::of(", ");
                joined(subject, comma) + Size::plain(u64::from(growth.conjunction) - comma.bytes, 0)
            }
            _ => Size::ENDLESS,
        }
    }

    /// None for a custom grammar, which may write anything.
    fn grammar(&mut self) -> Option<(Language, Size)> {
        let (documents, options) = (self.inference.documents, self.inference.options);
        let document = self.generator.header.document;
        let locale = documents.locale_of(self.generator);
        let locale = locale.map_or(options.locale.as_str(), |locale| locale);
        let known = self.inference.grammars.entry((document, locale));
        *known.or_insert_with(|| {
            let language = match resolve_locale(locale, &options.grammars) {
                Some(ResolvedLocale::BuiltIn(language)) => language,
                Some(ResolvedLocale::Custom(_)) => return None,
                // That is reported already.
                None => Language::English,
            };
            // Each line is a word, `=`, a letter for its sound, and its plural.
            let words = documents[document].grammar.encode(locale);
            let plurals = words
                .lines()
                .filter_map(|line| line.split_once('=')?.1.get(1..));
            let longest = plurals.map(Size::of).fold(Size::default(), Size::max);
            Some((language, longest))
        })
    }
}

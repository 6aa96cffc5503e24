//! A built-in grammar with its rules for numbers, titles, pronouns and verbs.
//!
//! A `dyn Grammar` links all its methods, so the languages themselves have none of these rules. Here
//! each is a pointer, and generated code fills in only those that its catalog calls.

use alloc::string::String;

use super::locale::Language;
use super::numerals::{Grouping, de, en, es, fr, it, pt};
use super::{Article, Count, Grammar, Passage, Pronoun, PronounForm, Tense, Word, headline};
use crate::number::Digits;

/// A method of [`Grammar`] that a language may lack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rule {
    /// [`Grammar::words`]
    Words,
    /// [`Grammar::ordinal`]
    Ordinal,
    /// [`Grammar::grouped`]
    Grouped,
    /// [`Grammar::headline`]
    Headline,
    /// [`Grammar::pronoun`]
    Pronoun,
    /// [`Grammar::verb`]
    Verb,
}

type Spell = fn(u32, &Word<'_>, &mut String);
type Suffix = fn(u64, &Word<'_>) -> &'static str;
type Rewrite = fn(&str, &mut String);
type Conjugate = fn(&str, Pronoun, Tense, &mut String);

/// A built-in grammar with some of its [`Rule`]s.
#[derive(Clone, Copy)]
pub struct Extended {
    base: &'static dyn Grammar,
    words: Option<Spell>,
    ordinal: Option<(Spell, Suffix)>,
    grouping: Option<Grouping>,
    headline: Option<Rewrite>,
    pronoun: Option<fn(Pronoun, PronounForm) -> &'static str>,
    verb: Option<Conjugate>,
}

impl Language {
    /// Whether it has `rule`.
    #[must_use]
    pub const fn has(self, rule: Rule) -> bool {
        matches!(self, Self::English) || !matches!(rule, Rule::Pronoun | Rule::Verb)
    }

    /// Its grammar, with those of `rules` that it has. Called in a constant, this links no others.
    #[must_use]
    pub const fn with(self, mut rules: &[Rule]) -> Extended {
        let mut grammar = Extended {
            base: self.grammar(),
            words: None,
            ordinal: None,
            grouping: None,
            headline: None,
            pronoun: None,
            verb: None,
        };
        let (cardinal, ordinal, suffix) = self.numerals();
        while let [rule, rest @ ..] = rules {
            match (rule, self) {
                _ if !self.has(*rule) => {}
                (Rule::Words, _) => grammar.words = Some(cardinal),
                (Rule::Ordinal, _) => grammar.ordinal = Some((ordinal, suffix)),
                (Rule::Grouped, _) => grammar.grouping = Some(self.grouping()),
                (Rule::Headline, Self::English) => {
                    grammar.headline = Some(headline::english_title_case);
                }
                (Rule::Headline, _) => grammar.headline = Some(headline::sentence_case),
                (Rule::Pronoun, _) => grammar.pronoun = Some(super::en::pronoun),
                (Rule::Verb, _) => grammar.verb = Some(super::en::conjugate),
            }
            rules = rest;
        }
        grammar
    }

    /// Its grammar with every rule that it has. This links all the languages.
    #[must_use]
    pub fn complete(self) -> &'static dyn Grammar {
        use Rule::{Grouped, Headline, Ordinal, Pronoun, Verb, Words};
        const ALL: &[Rule] = &[Words, Ordinal, Grouped, Headline, Pronoun, Verb];
        match self {
            Self::English => &const { Self::English.with(ALL) },
            Self::French => &const { Self::French.with(ALL) },
            Self::Spanish => &const { Self::Spanish.with(ALL) },
            Self::German => &const { Self::German.with(ALL) },
            Self::Italian => &const { Self::Italian.with(ALL) },
            Self::Portuguese => &const { Self::Portuguese.with(ALL) },
            Self::EuropeanPortuguese => &const { Self::EuropeanPortuguese.with(ALL) },
        }
    }

    const fn numerals(self) -> (Spell, Spell, Suffix) {
        match self {
            Self::English => (en::cardinal, en::ordinal, en::suffix),
            Self::French => (fr::cardinal, fr::ordinal, fr::suffix),
            Self::Spanish => (es::cardinal, es::ordinal, es::suffix),
            Self::German => (de::cardinal, de::ordinal, de::suffix),
            Self::Italian => (it::cardinal, it::ordinal, it::suffix),
            Self::Portuguese => (pt::cardinal, pt::ordinal, pt::suffix),
            Self::EuropeanPortuguese => (pt::european_cardinal, pt::ordinal, pt::european_suffix),
        }
    }

    const fn grouping(self) -> Grouping {
        let (separator, decimal_mark, least_digits) = match self {
            Self::English => (',', '.', 4),
            Self::French => ('\u{202f}', ',', 4),
            Self::German | Self::Italian | Self::Portuguese => ('.', ',', 4),
            Self::Spanish => ('.', ',', 5),
            Self::EuropeanPortuguese => ('\u{a0}', ',', 5),
        };
        Grouping {
            separator,
            decimal_mark,
            least_digits,
        }
    }
}

impl Grammar for Extended {
    fn plural(&self, noun: &Word<'_>, out: &mut String) {
        self.base.plural(noun, out);
    }

    fn article(&self, noun: &Word<'_>, kind: Article, out: &mut String) {
        self.base.article(noun, kind, out);
    }

    fn elide(&self, text: &Passage<'_>, out: &mut String) {
        self.base.elide(text, out);
    }

    fn feminine(&self, adjective: &Word<'_>, out: &mut String) {
        self.base.feminine(adjective, out);
    }

    fn adjective_plural(&self, adjective: &Word<'_>, out: &mut String) {
        self.base.adjective_plural(adjective, out);
    }

    fn agree(&self, adjective: &Word<'_>, out: &mut String) {
        self.base.agree(adjective, out);
    }

    fn is_plural(&self, count: Count) -> bool {
        self.base.is_plural(count)
    }

    fn has_neuter(&self) -> bool {
        self.base.has_neuter()
    }

    fn conjunction(&self, last: &Word<'_>) -> &'static str {
        self.base.conjunction(last)
    }

    fn words(&self, number: u32, noun: &Word<'_>, out: &mut String) -> bool {
        self.words.map(|rule| rule(number, noun, out)).is_some()
    }

    fn ordinal(&self, number: u64, noun: &Word<'_>, is_short: bool, out: &mut String) -> bool {
        let Some((in_words, suffix)) = self.ordinal else {
            return false;
        };
        if let (Ok(small), false) = (u32::try_from(number), is_short) {
            in_words(small, noun, out);
        } else {
            out.extend(Digits::new(number).chars());
            out.push_str(suffix(number, noun));
        }
        true
    }

    fn grouped(&self, number: &str, out: &mut String) -> bool {
        self.grouping.map(|it| it.write(number, out)).is_some()
    }

    fn headline(&self, text: &str, out: &mut String) -> bool {
        self.headline.map(|rule| rule(text, out)).is_some()
    }

    fn pronoun(&self, subject: Pronoun, form: PronounForm, out: &mut String) -> bool {
        let word = self.pronoun.map(|rule| rule(subject, form));
        word.map(|word| out.push_str(word)).is_some()
    }

    fn verb(&self, verb: &str, subject: Pronoun, tense: Tense, out: &mut String) -> bool {
        let rule = self.verb;
        rule.map(|rule| rule(verb, subject, tense, out)).is_some()
    }
}

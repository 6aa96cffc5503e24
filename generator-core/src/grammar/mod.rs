//! The rules behind the filters that follow a language, such as `article`, `plural` and `words`.
//!
//! English, French, Spanish, German, Italian and Portuguese are built in. For another language,
//! implement [`Grammar`] and register it for a locale when the catalog is compiled or loaded.

mod accents;
mod de;
mod en;
mod es;
mod extended;
mod extra;
pub(crate) mod filters;
mod fr;
mod growth;
mod headline;
mod heapless;
mod inflect;
mod it;
mod letters;
mod locale;
mod names;
pub(crate) mod numbers;
mod numerals;
mod passage;
mod phrase;
mod pt;
mod table;
mod terms;
mod word;

use alloc::string::String;

pub(crate) use extra::Extra;
pub(crate) use letters::{lower, next_word};
pub(crate) use names::mark_name;
pub use passage::{Change, Passage, Token};
pub use terms::{Article, Case, Count, Declension, Gender, Pronoun, PronounForm, Tense};
pub use word::Word;

/// What the compiler and generated code use.
pub(crate) mod private {
    pub use super::accents::may_be_decomposed;
    pub use super::extended::{Extended, Rule};
    pub use super::extra::{ExtraWords, Onset};
    pub use super::filters::{conjunction, elide, plural_of, with_article};
    pub use super::growth::Growth;
    pub use super::heapless::elide_by;
    pub use super::locale::{Language, ResolvedLocale, normalise_locale, resolve_locale};
    pub use super::numbers::{
        MOST_IN_ORDINAL_WORDS, MOST_IN_WORDS, counted_noun, ordinal, signed, words,
    };
}

/// The rules of one language.
///
/// Every method that makes text appends it to `out`. The VM reads an entry's own forms
/// (`plural`, `f`, `mp`, …) first, so a method is called only where a rule is needed.
///
/// The methods from [`words`](Self::words) on tell whether the language has the rule. By default
/// it has not, and a draw that calls the filter fails.
///
/// ```
/// use generator_core::grammar::{Article, Grammar, Word};
///
/// struct Esperanto;
///
/// impl Grammar for Esperanto {
///     fn plural(&self, noun: &Word<'_>, out: &mut String) {
///         out.push_str(noun.text());
///         out.push('j');
///     }
///
///     fn article(&self, noun: &Word<'_>, kind: Article, out: &mut String) {
///         if kind == Article::Definite {
///             out.push_str("la ");
///         }
///         out.push_str(noun.text());
///     }
/// }
///
/// let mut text = String::new();
/// Esperanto.plural(&Word::new("drako"), &mut text);
/// assert_eq!(text, "drakoj");
/// ```
pub trait Grammar: Sync {
    /// Writes the plural of a singular noun or noun phrase.
    fn plural(&self, noun: &Word<'_>, out: &mut String);

    /// Writes a noun with its article, or alone where the language has no such article.
    ///
    /// If [`Word::is_plural`], the noun's text is in the plural already.
    fn article(&self, noun: &Word<'_>, kind: Article, out: &mut String);

    /// Writes a text with the language's elisions and contractions. By default there are none.
    ///
    /// Go through [`Passage::rewrite`], which looks after capitals, names and the `^` mark.
    fn elide(&self, text: &Passage<'_>, out: &mut String) {
        text.rewrite(out, &|_| None);
    }

    /// Writes the feminine singular of a masculine singular adjective. By default it is the same.
    fn feminine(&self, adjective: &Word<'_>, out: &mut String) {
        out.push_str(adjective.text());
    }

    /// Writes the plural of an adjective that is in its gender already. By default it is made like
    /// a noun's.
    fn adjective_plural(&self, adjective: &Word<'_>, out: &mut String) {
        self.plural(adjective, out);
    }

    /// Writes a masculine singular adjective in the gender and number that `adjective` asks for.
    ///
    /// By default this is [`feminine`](Self::feminine), then
    /// [`adjective_plural`](Self::adjective_plural). A language with cases replaces it.
    fn agree(&self, adjective: &Word<'_>, out: &mut String) {
        let is_feminine = adjective.gender() == Some(Gender::Feminine);
        match (is_feminine, adjective.is_plural()) {
            (false, false) => out.push_str(adjective.text()),
            (false, true) => self.adjective_plural(adjective, out),
            (true, false) => self.feminine(adjective, out),
            (true, true) => {
                let mut singular = String::new();
                self.feminine(adjective, &mut singular);
                self.adjective_plural(&adjective.with_text(&singular), out);
            }
        }
    }

    /// Whether a noun counted by `count` is in the plural. By default all but 1 are.
    fn is_plural(&self, count: Count) -> bool {
        count.whole() != 1 || count.has_fraction()
    }

    /// Whether the neuter has forms of its own. By default it has none, and a neuter word reaches
    /// the other methods as a masculine one.
    fn has_neuter(&self) -> bool {
        false
    }

    /// What `enumerate` writes before the `last` item, spaces included. By default a comma, as
    /// between the other items.
    fn conjunction(&self, last: &Word<'_>) -> &'static str {
        let _ = last;
        ", "
    }

    /// Writes a number from 0 to 999,999 in words, as it stands before `noun`. The noun's text is
    /// empty unless the template gave an entry.
    fn words(&self, number: u32, noun: &Word<'_>, out: &mut String) -> bool {
        let _ = (number, noun, out);
        false
    }

    /// Writes an ordinal that agrees with `noun`: with digits if it `is_short`, and else in words.
    /// Only one from 1 to 100 is asked for in words.
    fn ordinal(&self, number: u64, noun: &Word<'_>, is_short: bool, out: &mut String) -> bool {
        let _ = (number, noun, is_short, out);
        false
    }

    /// Writes a number with the language's separators. It comes as a template prints it, such as
    /// `-12000.5`.
    fn grouped(&self, number: &str, out: &mut String) -> bool {
        let _ = (number, out);
        false
    }

    /// Writes a text with the capitals of a title.
    fn headline(&self, text: &str, out: &mut String) -> bool {
        let _ = (text, out);
        false
    }

    /// Writes a form of a personal pronoun.
    fn pronoun(&self, subject: Pronoun, form: PronounForm, out: &mut String) -> bool {
        let _ = (subject, form, out);
        false
    }

    /// Writes a verb, or a phrase that starts with one, as it stands after `subject`. A noun or a
    /// count comes as the pronoun of its gender and number.
    fn verb(&self, verb: &str, subject: Pronoun, tense: Tense, out: &mut String) -> bool {
        let _ = (verb, subject, tense, out);
        false
    }
}

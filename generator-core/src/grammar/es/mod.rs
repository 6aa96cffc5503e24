//! Spanish.

mod stress;
mod words;

use alloc::string::String;

use super::extra::{Extra, Onset};
use super::inflect::{self, swap};
use super::letters::{self, is_all_capitals, is_capitalised, is_vowel, last};
use super::phrase::Phrases;
use super::{Article, Change, Gender, Grammar, Passage, Token, Word};

pub(super) struct Spanish;

static PHRASES: Phrases = Phrases {
    links: words::LINKS,
    invariable: words::ADVERBS,
    prefixes: None,
    is_frozen: |_| false,
};

impl Grammar for Spanish {
    fn plural(&self, noun: &Word<'_>, out: &mut String) {
        PHRASES.plural(noun, noun_plural, plural_after_noun, out);
    }

    fn article(&self, noun: &Word<'_>, kind: Article, out: &mut String) {
        if kind == Article::Definite && noun.write_if_it_has(&words::DEFINITE_ARTICLES, out) {
            return;
        }
        let is_neuter = noun.gender == Some(Gender::Neuter);
        let is_stressed = noun.is_feminine() && has_stressed_a(noun.first_word(), noun.extra);
        let forms = match kind {
            Article::Definite if is_neuter => &["lo", "lo", "los", "los"],
            Article::Definite if is_stressed => &["el", "el", "los", "las"],
            Article::Definite => &["el", "la", "los", "las"],
            Article::Indefinite if is_stressed => &["un", "un", "unos", "unas"],
            Article::Indefinite => &["un", "una", "unos", "unas"],
            Article::Partitive => &[""; 4],
            Article::Demonstrative => &["este", "esta", "estos", "estas"],
        };
        noun.write_after(noun.choose(forms), out);
    }

    fn elide(&self, text: &Passage<'_>, out: &mut String) {
        text.rewrite(out, &change);
    }

    fn feminine(&self, adjective: &Word<'_>, out: &mut String) {
        PHRASES.adjectives(adjective, feminine, out);
    }

    fn adjective_plural(&self, adjective: &Word<'_>, out: &mut String) {
        PHRASES.adjectives(adjective, adjective_plural, out);
    }

    fn has_neuter(&self) -> bool {
        true
    }

    /// `espadas e imanes`, but `agua y hielo`.
    fn conjunction(&self, last: &Word<'_>) -> &'static str {
        let mut sounds = last
            .first_word()
            .chars()
            .map(letters::lower)
            .skip_while(|&c| c == 'h');
        let is_i = matches!(sounds.next(), Some('i' | 'í')) && !sounds.next().is_some_and(is_vowel);
        if is_i { " e " } else { " y " }
    }
}

pub(super) fn change(word: Token<'_>) -> Option<Change> {
    let contracted = match word.short().bytes() {
        b"la" => return is_before_stressed_a(word).then(|| Change::replace("el")),
        b"una" => return is_before_stressed_a(word).then(|| Change::replace("un")),
        b"de" => "del",
        b"a" => "al",
        _ => return None,
    };
    let article = word.following()?;
    let is_el = article.is("el") || (article.is("la") && is_before_stressed_a(article));
    (is_el && !is_part_of_name(article)).then(|| Change::contract(contracted))
}

/// The article of `El Paso` or `La Haya`.
fn is_part_of_name(article: Token<'_>) -> bool {
    is_capitalised(article.text()) && !is_all_capitals(article.text())
}

fn is_before_stressed_a(article: Token<'_>) -> bool {
    article
        .following()
        .is_some_and(|noun| has_stressed_a(noun.text(), article.extra()))
        && !(is_part_of_name(article) && article.preceding().is_some())
}

/// Whether a word is a singular noun that starts with a stressed a.
fn has_stressed_a(word: &str, extra: Extra<'_>) -> bool {
    let is_singular = letters::lower(last(word)) != 's';
    let mut sounds = word.chars().map(letters::lower).skip_while(|&c| c == 'h');
    let has_accent = sounds.next() == Some('á') && !words::ACCENTED_ADJECTIVES.contains(word);
    words::STRESSED_A.contains(word)
        || (is_singular && (has_accent || extra.onset(word) == Some(Onset::StressedA)))
}

fn noun_plural(noun: &Word<'_>, out: &mut String) {
    let word = noun.text;
    if let Some(row) = words::PLURALS.get(word) {
        return inflect::by_row(word, row, out);
    }
    match last(word) {
        'í' | 'ú' => swap(word, 0, "es", out),
        's' | 'x' if !stress::is_on_last_syllable(word) => out.push_str(word),
        'z' => swap(word, 1, "ces", out),
        'y' if is_vowel(last(&word[..word.len() - 1])) => swap(word, 0, "es", out),
        'h' if word.ends_with("ch") => swap(word, 0, "es", out),
        's' | 'x' | 'l' | 'r' | 'n' | 'd' | 'j' if is_native_ending(word) => {
            stress::add_syllable(word, "es", out);
        }
        's' | 'x' => out.push_str(word),
        _ => swap(word, 0, "s", out),
    }
}

/// One consonant after a vowel, unlike `récord` and `bíceps`.
fn is_native_ending(word: &str) -> bool {
    is_vowel(last(&word[..word.len() - 1]))
}

fn plural_after_noun(word: &Word<'_>, out: &mut String) {
    inflect::unless_in(&words::NOUNS_IN_APPOSITION, adjective_plural, word, out);
}

fn adjective_plural(adjective: &Word<'_>, out: &mut String) {
    inflect::unless_in(&words::INVARIABLE_ADJECTIVES, noun_plural, adjective, out);
}

fn feminine(adjective: &Word<'_>, out: &mut String) {
    inflect::unless_in(
        &words::INVARIABLE_ADJECTIVES,
        regular_feminine,
        adjective,
        out,
    );
}

fn regular_feminine(adjective: &Word<'_>, out: &mut String) {
    let word = adjective.text;
    inflect::by_tables(word, &words::FEMININES, &words::FEMININE_ENDINGS, "", out);
}

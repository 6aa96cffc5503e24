//! Portuguese.

mod words;

use alloc::string::String;

use super::inflect::{self, swap};
use super::letters::{is_vowel, last};
use super::phrase::Phrases;
use super::{Article, Change, Count, Grammar, Passage, Token, Word};

/// The two differ only in the number that goes with 0.
pub(super) enum Portuguese {
    Brazilian,
    European,
}

static PHRASES: Phrases = Phrases {
    links: words::LINKS,
    invariable: words::ADVERBS,
    prefixes: Some(words::PREFIXES),
    is_frozen: |_| false,
};

impl Grammar for Portuguese {
    fn plural(&self, noun: &Word<'_>, out: &mut String) {
        PHRASES.plural(noun, noun_plural, adjective_plural, out);
    }

    fn article(&self, noun: &Word<'_>, kind: Article, out: &mut String) {
        if kind == Article::Definite && noun.write_if_it_has(&words::DEFINITE_ARTICLES, out) {
            return;
        }
        let forms = match kind {
            Article::Definite => &["o", "a", "os", "as"],
            Article::Indefinite => &["um", "uma", "uns", "umas"],
            Article::Partitive => &[""; 4],
            Article::Demonstrative => &["este", "esta", "estes", "estas"],
        };
        noun.write_after(noun.choose(forms), out);
    }

    fn elide(&self, text: &Passage<'_>, out: &mut String) {
        text.rewrite(out, &contraction);
    }

    fn feminine(&self, adjective: &Word<'_>, out: &mut String) {
        PHRASES.adjectives(adjective, feminine, out);
    }

    fn adjective_plural(&self, adjective: &Word<'_>, out: &mut String) {
        PHRASES.adjectives(adjective, adjective_plural, out);
    }

    fn is_plural(&self, count: Count) -> bool {
        match self {
            Self::Brazilian => count.whole() > 1,
            Self::European => count != Count::new(1),
        }
    }

    fn conjunction(&self, _: &Word<'_>) -> &'static str {
        " e "
    }
}

pub(super) fn contraction(word: Token<'_>) -> Option<Change> {
    let table = match word.short().bytes() {
        b"a" => &words::WITH_A,
        b"de" => &words::WITH_DE,
        b"em" => &words::WITH_EM,
        b"por" => &words::WITH_POR,
        _ => return None,
    };
    table
        .get(word.following()?.text())
        .map(|row| Change::contract(row.value))
}

fn noun_plural(noun: &Word<'_>, out: &mut String) {
    let word = noun.text;
    if let Some(row) = words::PLURALS.get(word) {
        return inflect::by_row(word, row, out);
    }
    // A written accent before the ending takes the stress off it: `fóssil`, `órgão`, `lápis`.
    let is_stressed_early = word.chars().rev().skip(2).any(|c| "áâéêíóôú".contains(c));
    if is_stressed_early && (word.ends_with("il") || word.ends_with("el")) {
        swap(word, 2, "eis", out);
    } else if is_stressed_early && word.ends_with("ão") {
        swap(word, 0, "s", out);
    } else if is_stressed_early && word.ends_with("ol") {
        swap(word, 1, "is", out);
    } else if let Some(row) = words::PLURAL_ENDINGS.find(word) {
        inflect::by_row(word, row, out);
    } else if last(word) == 's' && word.chars().filter(|&c| is_vowel(c)).count() == 1 {
        swap(word, 0, "es", out);
    } else {
        swap(word, 0, if last(word) == 's' { "" } else { "s" }, out);
    }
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

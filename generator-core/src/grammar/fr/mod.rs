//! French.

pub(super) mod elide;
mod words;

use alloc::string::String;

use super::phrase::Phrases;
use super::{Article, Count, Grammar, Passage, Word, inflect, letters};

pub(super) struct French;

static PHRASES: Phrases = Phrases {
    links: words::LINKS,
    invariable: words::ADVERBS,
    prefixes: Some(words::PREFIXES),
    is_frozen: is_compound_colour,
};

impl Grammar for French {
    fn plural(&self, noun: &Word<'_>, out: &mut String) {
        match words::COMPOUNDS.get(noun.text) {
            Some(row) if row.replaces => inflect::write_like(noun.text, row.value, out),
            Some(_) => out.push_str(noun.text),
            None => PHRASES.plural(noun, noun_plural, adjective_plural, out),
        }
    }

    fn article(&self, noun: &Word<'_>, kind: Article, out: &mut String) {
        if kind == Article::Definite && noun.write_if_it_has(&words::DEFINITE_ARTICLES, out) {
            return;
        }
        let elides = elide::starts_with_vowel(noun.first_word(), noun.extra);
        let forms = match (kind, elides) {
            (Article::Definite, false) => &["le", "la", "les", "les"],
            (Article::Definite, true) => &["l'", "l'", "les", "les"],
            (Article::Indefinite, _) => &["un", "une", "des", "des"],
            (Article::Partitive, false) => &["du", "de la", "des", "des"],
            (Article::Partitive, true) => &["de l'", "de l'", "des", "des"],
            (Article::Demonstrative, false) => &["ce", "cette", "ces", "ces"],
            (Article::Demonstrative, true) => &["cet", "cette", "ces", "ces"],
        };
        noun.write_after(noun.choose(forms), out);
    }

    fn elide(&self, text: &Passage<'_>, out: &mut String) {
        text.rewrite(out, &elide::change);
    }

    fn feminine(&self, adjective: &Word<'_>, out: &mut String) {
        PHRASES.adjectives(adjective, feminine, out);
    }

    fn adjective_plural(&self, adjective: &Word<'_>, out: &mut String) {
        PHRASES.adjectives(adjective, adjective_plural, out);
    }

    fn is_plural(&self, count: Count) -> bool {
        count.whole() > 1
    }

    fn conjunction(&self, _: &Word<'_>) -> &'static str {
        " et "
    }
}

/// A colour of two words never changes: `des capes bleu nuit`.
fn is_compound_colour(text: &str) -> bool {
    let colour = letters::leading_word(text);
    words::COLOURS.contains(colour)
        && letters::next_word(text, colour.len()).is_some_and(|second| {
            [words::SHADES, words::COLOURS, words::INVARIABLE_ADJECTIVES]
                .iter()
                .any(|table| table.contains(&text[second.clone()]))
        })
}

fn noun_plural(noun: &Word<'_>, out: &mut String) {
    inflect::by_tables(noun.text, &words::PLURALS, &words::PLURAL_ENDINGS, "s", out);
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
    inflect::by_tables(word, &words::FEMININES, &words::FEMININE_ENDINGS, "e", out);
}

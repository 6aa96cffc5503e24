//! Italian.

pub(super) mod articles;
mod words;

use alloc::string::String;

use super::inflect::{self, swap};
use super::letters::{is_vowel, last, leading_word};
use super::phrase::Phrases;
use super::{Article, Gender, Grammar, Passage, Word};

pub(super) struct Italian;

static PHRASES: Phrases = Phrases {
    links: words::LINKS,
    invariable: words::ADVERBS,
    prefixes: None,
    is_frozen: |_| false,
};

impl Grammar for Italian {
    fn plural(&self, noun: &Word<'_>, out: &mut String) {
        // `uovo marcio` becomes feminine in the plural: `uova marce`.
        let head = words::PLURALS.get(leading_word(noun.text));
        let turns_feminine = head.is_some_and(|row| last(row.key) == 'o' && last(row.value) == 'a');
        let adjective = if turns_feminine {
            feminine_plural
        } else {
            plural_after_noun
        };
        PHRASES.plural(noun, noun_plural, adjective, out);
    }

    fn article(&self, noun: &Word<'_>, kind: Article, out: &mut String) {
        if kind == Article::Definite && noun.write_if_it_has(&words::DEFINITE_ARTICLES, out) {
            return;
        }
        noun.write_after(articles::article(noun, kind), out);
    }

    fn elide(&self, text: &Passage<'_>, out: &mut String) {
        text.rewrite(out, &articles::change);
    }

    fn feminine(&self, adjective: &Word<'_>, out: &mut String) {
        PHRASES.adjectives(adjective, feminine, out);
    }

    fn adjective_plural(&self, adjective: &Word<'_>, out: &mut String) {
        PHRASES.adjectives(adjective, adjective_plural, out);
    }

    fn conjunction(&self, _: &Word<'_>) -> &'static str {
        " e "
    }
}

fn noun_plural(noun: &Word<'_>, out: &mut String) {
    let word = noun.text;
    if words::UNCHANGED.contains(word) {
        return out.push_str(word);
    }
    if let Some(row) = words::PLURALS.get(word) {
        return inflect::by_row(word, row, out);
    }
    let is_masculine = match noun.gender {
        Some(gender) => gender != Gender::Feminine,
        None => last(word) != 'a' || is_masculine_in_a(word),
    };
    match word.as_bytes() {
        // The feminine nouns in -o are short for longer ones: `foto`.
        [.., b'o'] if !is_masculine => out.push_str(word),
        [.., b'i', b'e'] => out.push_str(word),
        // The beast, unlike the blade.
        b"lama" if is_masculine => out.push_str(word),
        _ => regular_plural(word, is_masculine, out),
    }
}

fn is_masculine_in_a(word: &str) -> bool {
    words::MASCULINE_IN_A
        .find(word)
        .is_some_and(|row| !row.replaces)
}

fn plural_after_noun(word: &Word<'_>, out: &mut String) {
    inflect::unless_in(&words::NOUNS_IN_APPOSITION, adjective_plural, word, out);
}

fn adjective_plural(adjective: &Word<'_>, out: &mut String) {
    if words::INVARIABLE_ADJECTIVES.contains(adjective.text) {
        out.push_str(adjective.text);
    } else {
        regular_plural(
            adjective.text,
            adjective.gender == Some(Gender::Masculine),
            out,
        );
    }
}

fn feminine_plural(adjective: &Word<'_>, out: &mut String) {
    let mut singular = String::new();
    feminine(adjective, &mut singular);
    adjective_plural(
        &adjective.with_text(&singular).with_gender(Gender::Feminine),
        out,
    );
}

fn regular_plural(word: &str, is_masculine: bool, out: &mut String) {
    let ending = match word.as_bytes() {
        [.., b'i', b'o'] if words::STRESSED_I.contains(word) => "i",
        [.., b'i', b'o'] => "",
        [.., b'c' | b'g', b'o'] if keeps_hard_sound(word) => "hi",
        [_, .., b'o'] | [_, _, .., b'e'] => "i",
        [.., b'c' | b'g', b'a'] if is_masculine => "hi",
        [.., b'i', b'a'] if is_masculine => return out.push_str(word),
        [_, .., b'a'] if is_masculine => "i",
        [.., b'c' | b'g', b'a'] => "he",
        // After a consonant, an unstressed i only softens the c or the g, as the e will.
        [.., before, b'c' | b'g', b'i', b'a']
            if !is_vowel(char::from(*before)) && !is_stressed_ia(word) =>
        {
            return swap(word, 2, "e", out);
        }
        [_, .., b'a'] => "e",
        _ => return out.push_str(word),
    };
    swap(word, 1, ending, out);
}

/// `nostalgia`, `allergia`, `liturgia`.
fn is_stressed_ia(word: &str) -> bool {
    ["algia", "ergia", "urgia"]
        .iter()
        .any(|ending| word.ends_with(ending))
}

/// Whether a word in -co or -go takes -chi or -ghi. Most do that are stressed on the syllable before.
fn keeps_hard_sound(word: &str) -> bool {
    words::HARD_OR_SOFT
        .get(word)
        .or_else(|| words::HARD_OR_SOFT_ENDINGS.find(word))
        .is_none_or(|row| !row.replaces)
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

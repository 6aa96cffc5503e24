//! English verbs, in the simple present and the simple past.

use alloc::string::String;

use super::verb_tables::{
    ADVERBS, DOUBLING, IRREGULAR_PASTS, MODALS, NEGATED, NOT_DOUBLING, PLAIN_S, PREFIXES,
    VERBS_IN_LY,
};
use super::words::ONSETS;
use crate::grammar::inflect::{by_row, swap, write_like};
use crate::grammar::letters::{self, is_apostrophe, is_letter, is_space};
use crate::grammar::{Pronoun, Tense};

/// `misunderstand` has two.
const MOST_PREFIXES: u8 = 2;

/// Writes a phrase that starts with a verb, or with an adverb and a verb.
pub fn conjugate(phrase: &str, subject: Pronoun, tense: Tense, out: &mut String) {
    let rest = first_verb(phrase, subject, tense, out);
    // `hack and slash` has a second verb, and `hunt cats and dogs` has none.
    let joint = word_after(rest);
    let end = letters::skip(rest, 0, is_space) + joint.len();
    if ["and", "or"]
        .iter()
        .any(|it| joint.eq_ignore_ascii_case(it))
    {
        out.push_str(&rest[..end]);
        let rest = first_verb(&rest[end..], subject, tense, out);
        out.push_str(rest);
    } else {
        out.push_str(rest);
    }
}

/// The word after the spaces that start `text`.
fn word_after(text: &str) -> &str {
    letters::leading_word(&text[letters::skip(text, 0, is_space)..])
}

/// Writes as far as the end of the first verb, and gives the rest.
fn first_verb<'a>(phrase: &'a str, subject: Pronoun, tense: Tense, out: &mut String) -> &'a str {
    let Some(mut at) = letters::next_word(phrase, 0) else {
        return phrase;
    };
    let next = word_after(&phrase[at.end..]);
    if is_adverb(&phrase[at.clone()]) && !next.is_empty() {
        let start = letters::skip(phrase, at.end, is_space);
        at = start..start + next.len();
    }
    // `double-cross` ends like its last part.
    while letters::first(&phrase[at.end..]) == '-'
        && is_letter(letters::first(&phrase[at.end + 1..]))
    {
        at = at.end + 1..letters::skip(phrase, at.end + 1, is_letter);
    }
    let (verb, rest) = (&phrase[at.clone()], &phrase[at.end..]);
    let mut form = String::new();
    inflect(&letters::lowercase(verb), rest, subject, tense, &mut form);
    out.push_str(&phrase[..at.start]);
    write_like(verb, &form, out);
    rest
}

fn is_adverb(word: &str) -> bool {
    match word.as_bytes() {
        [.., b'f' | b'F' | b'p' | b'P', b'l' | b'L', b'y' | b'Y'] => ADVERBS.contains(word),
        [.., b'l' | b'L', b'y' | b'Y'] => !VERBS_IN_LY.contains(word),
        _ => ADVERBS.contains(word),
    }
}

/// `verb` is one word in small letters, and `rest` is what follows it.
fn inflect(verb: &str, rest: &str, subject: Pronoun, tense: Tense, out: &mut String) {
    let is_third = matches!(subject, Pronoun::He | Pronoun::She | Pronoun::It);
    let is_negated = is_apostrophe(letters::first(rest));
    let is_past = tense == Tense::Past;
    let is_about_lies = || {
        ["to", "about"]
            .iter()
            .any(|it| word_after(rest).eq_ignore_ascii_case(it))
    };
    let modal = if is_negated { &NEGATED } else { &MODALS }.get(verb);
    let form = match (verb, is_past) {
        ("be", false) if subject == Pronoun::I => "am",
        ("be", false) if is_third => "is",
        ("be", false) => "are",
        ("be", true) if is_third || subject == Pronoun::I => "was",
        ("be", true) => "were",
        ("have", false) if is_third => "has",
        ("have", true) => "had",
        ("don", false) if is_negated && is_third => "doesn",
        ("haven", false) if is_negated && is_third => "hasn",
        ("cannot", true) => "could not",
        ("lie", true) if is_about_lies() => "lied",
        _ => match modal {
            Some(row) if is_past => return by_row(verb, row, out),
            None if is_past => return past(verb, out),
            None if is_third => return third_person(verb, out),
            _ => verb,
        },
    };
    out.push_str(form);
}

const fn is_vowel(letter: u8) -> bool {
    matches!(letter, b'a' | b'e' | b'i' | b'o' | b'u')
}

/// Whether it ends like `carry` or `soliloquy`, and not like `play`.
const fn ends_in_consonant_y(verb: &str) -> bool {
    match verb.as_bytes() {
        [.., b'q', b'u', b'y'] => true,
        [.., before, b'y'] => !is_vowel(*before),
        _ => false,
    }
}

fn third_person(verb: &str, out: &mut String) {
    let (cut, ending) = match verb.as_bytes() {
        _ if PLAIN_S.contains(verb) => (0, "s"),
        _ if ends_in_consonant_y(verb) => (1, "ies"),
        [.., b'z'] if doubles(verb) => (0, "zes"),
        [.., b's' | b'x' | b'z'] | [.., b'c' | b's', b'h'] => (0, "es"),
        [.., before, b'o'] if !is_vowel(*before) => (0, "es"),
        _ => (0, "s"),
    };
    swap(verb, cut, ending, out);
}

fn past(verb: &str, out: &mut String) {
    let irregular = without_prefixes(verb, MOST_PREFIXES, &|stem| IRREGULAR_PASTS.get(stem));
    if let Some(row) = irregular {
        return by_row(verb, row, out);
    }
    match verb.as_bytes() {
        _ if ends_in_consonant_y(verb) => swap(verb, 1, "ied", out),
        [.., b'e'] => swap(verb, 0, "d", out),
        [.., before, b'c'] if is_vowel(*before) => swap(verb, 0, "ked", out),
        _ if doubles(verb) => {
            out.push_str(verb);
            out.push(letters::last(verb));
            out.push_str("ed");
        }
        _ => swap(verb, 0, "ed", out),
    }
}

/// What `find` makes of the verb, or else of what is left after at most `most` prefixes.
fn without_prefixes<T>(verb: &str, most: u8, find: &dyn Fn(&str) -> Option<T>) -> Option<T> {
    find(verb).or_else(|| {
        let fewer = most.checked_sub(1)?;
        let mut stems = (PREFIXES.split_ascii_whitespace()).filter_map(|it| verb.strip_prefix(it));
        stems.find_map(|stem| without_prefixes(stem, fewer, find))
    })
}

/// Whether its last consonant doubles, as it does after a short vowel that has the stress.
fn doubles(verb: &str) -> bool {
    let verdict = |stem: &str| {
        if NOT_DOUBLING.contains(stem) {
            return Some(false);
        }
        (DOUBLING.contains(stem) || is_short_syllable(stem)).then_some(true)
    };
    without_prefixes(verb, MOST_PREFIXES, &verdict).unwrap_or(false)
}

/// Whether it is one syllable that ends with one vowel and one consonant, as `stop` and `quiz` are.
fn is_short_syllable(stem: &str) -> bool {
    let [onset @ .., vowel, last] = stem.as_bytes() else {
        return false;
    };
    let is_onset = match onset {
        [] => false,
        [only] => !is_vowel(*only),
        b"qu" | b"squ" => true,
        _ => stem
            .get(..onset.len())
            .is_some_and(|it| ONSETS.contains(it)),
    };
    let can_double = last.is_ascii_lowercase() && !is_vowel(*last) && !b"hwxy".contains(last);
    is_onset && (is_vowel(*vowel) || *vowel == b'y') && can_double
}

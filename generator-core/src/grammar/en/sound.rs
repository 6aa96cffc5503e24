//! Whether an English word starts with the sound of a vowel.

use super::words;
use crate::grammar::extra::{Extra, Onset};
use crate::grammar::letters::{self, is_all_capitals, is_vowel, lower};

pub(super) fn takes_an(word: &str, extra: Extra<'_>) -> bool {
    if let Some(onset) = extra.onset(word) {
        return onset == Onset::Vowel;
    }
    let mut start = word.chars().map(lower);
    let Some(initial) = start.next() else {
        return false;
    };
    if initial.is_ascii_digit() {
        return number_takes_an(word);
    }
    if is_spelled_out(word) {
        return matches!(
            initial,
            'a' | 'e' | 'f' | 'h' | 'i' | 'l'..='o' | 'r' | 's' | 'x'
        );
    }
    if let Some(row) = words::BEGINNINGS.longest(word) {
        return row.value == "an";
    }
    match (initial, start.next(), start.next()) {
        // One consonant and a vowel make the u long: unit, usurper. The table has the un- words.
        ('u', Some(second), Some(third)) => is_vowel(second) || !is_vowel(third),
        ('y', Some(second), _) => !is_vowel(second),
        _ => is_vowel(initial),
    }
}

/// Whether a word in capitals is an abbreviation, and not a word that is shouted.
pub(super) fn is_initialism(word: &str) -> bool {
    is_all_capitals(word) && is_spelled_out(word)
}

/// Whether a word is read letter by letter: x (in x-ray), mph, FBI.
fn is_spelled_out(word: &str) -> bool {
    let word = &word[..letters::skip(word, 0, |c| !c.is_ascii_digit())];
    let is_consonant = |c: char| c.is_ascii() && !is_vowel(c) && lower(c) != 'y';
    if word.len() == 1 || word.chars().all(is_consonant) {
        return !words::ABBREVIATED_TITLES.contains(word);
    }
    let word = word.strip_suffix('s').unwrap_or(word);
    if !is_all_capitals(word) || word.len() > 5 {
        return false;
    }
    let consonants = &word[..letters::skip(word, 0, is_consonant)];
    words::INITIALISMS.contains(word)
        || (consonants.len() > 1 && !words::ONSETS.contains(consonants))
}

/// Eight, eighty, eleven and eighteen, with any number of thousands, or as a year's hundreds.
fn number_takes_an(number: &str) -> bool {
    let digits = &number.as_bytes()[..letters::skip(number, 0, |c| c.is_ascii_digit())];
    match digits {
        [b'8', ..] => true,
        [b'1', b'1' | b'8', rest @ ..] => rest.len() % 3 == 0 || rest.len() == 2,
        _ => false,
    }
}

//! German plurals. A compound ends like its last part, so every table is searched by ending, and
//! the longest match of all decides.

use alloc::string::String;

use super::{nouns, words};
use crate::grammar::inflect::{self, swap};
use crate::grammar::letters::{is_vowel, last};
use crate::grammar::table::{Endings, Row};
use crate::grammar::{Gender, Word};

/// How the nouns of a table make their plural.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Class {
    /// As the row says.
    Listed,
    Same,
    Umlaut,
    E,
    UmlautE,
    UmlautEr,
    En,
    /// Like `En`, and so in the other cases of the singular.
    Weak,
    S,
}

const MASCULINE: &[Gender] = &[Gender::Masculine];
const FEMININE: &[Gender] = &[Gender::Feminine];
const NEUTER: &[Gender] = &[Gender::Neuter];
const NOT_FEMININE: &[Gender] = &[Gender::Masculine, Gender::Neuter];
const ONLY_UNKNOWN: &[Gender] = &[];
const ANY: &[Gender] = &[Gender::Masculine, Gender::Feminine, Gender::Neuter];

/// Of two matches of one length, the earlier wins.
static CLASSES: &[(&[Gender], Class, Endings)] = &[
    (ANY, Class::Listed, nouns::IRREGULAR),
    (ONLY_UNKNOWN, Class::En, nouns::LIKELY_FEMININE),
    (ONLY_UNKNOWN, Class::E, nouns::LIKELY_E),
    (MASCULINE, Class::UmlautE, nouns::MASCULINE_UMLAUT_E),
    (MASCULINE, Class::Umlaut, nouns::MASCULINE_UMLAUT),
    (MASCULINE, Class::UmlautEr, nouns::MASCULINE_ER),
    (MASCULINE, Class::Weak, nouns::MASCULINE_WEAK),
    (MASCULINE, Class::En, nouns::MASCULINE_EN),
    (MASCULINE, Class::E, nouns::MASCULINE_E),
    (FEMININE, Class::UmlautE, nouns::FEMININE_UMLAUT_E),
    (FEMININE, Class::En, nouns::FEMININE_EN),
    (FEMININE, Class::Listed, nouns::FEMININE_LISTED),
    (NEUTER, Class::UmlautEr, nouns::NEUTER_ER),
    (NEUTER, Class::En, nouns::NEUTER_EN),
    (NEUTER, Class::E, nouns::NEUTER_E),
    (NEUTER, Class::Listed, nouns::NEUTER_LEARNED),
    (NOT_FEMININE, Class::Same, nouns::SAME),
    (ANY, Class::S, nouns::BORROWED),
];

pub(super) fn noun(noun: &Word<'_>, out: &mut String) {
    let word = noun.text;
    if inflect::write_extra_plural(noun, out) {
        return;
    }
    if let Some(stem) = words::adjectival_stem(word) {
        return swap(stem, 0, "e", out);
    }
    // On its own it is a shaft, and not the feminine suffix.
    let gender = (noun.gender).or((word == "schaft").then_some(Gender::Masculine));
    let class = match longest_match(word, gender) {
        Some((Class::Listed, row)) => return inflect::by_row(word, row, out),
        Some((class, _)) => class,
        None => class_by_shape(word, gender),
    };
    match class {
        Class::Listed | Class::Same => out.push_str(word),
        Class::Umlaut => with_umlaut(word, true, "", out),
        Class::E => swap(word, 0, "e", out),
        Class::UmlautE => with_umlaut(word, false, "e", out),
        Class::UmlautEr => with_umlaut(word, false, "er", out),
        Class::En | Class::Weak => swap(word, 0, n_or_en(word), out),
        Class::S => swap(word, 0, "s", out),
    }
}

/// The ending of a masculine noun outside the nominative, if it is a weak one: `dem Drachen`.
pub(super) fn weak_ending(word: &str) -> Option<&'static str> {
    let is_weak = match longest_match(word, Some(Gender::Masculine)) {
        Some((class, _)) => class == Class::Weak,
        None => last(word) == 'e',
    };
    is_weak.then(|| {
        if word.ends_with("herr") {
            "n"
        } else {
            n_or_en(word)
        }
    })
}

fn longest_match(word: &str, gender: Option<Gender>) -> Option<(Class, Row<'static>)> {
    let mut best: Option<(Class, Row<'static>)> = None;
    for (genders, class, table) in CLASSES {
        if gender.is_none_or(|gender| genders.contains(&gender))
            && let Some(row) = last_part(table, word)
            && best.is_none_or(|(_, longest)| row.key.len() > longest.key.len())
        {
            best = Some((*class, row));
        }
    }
    best
}

/// The longest row that can be the last part of `word`. Consonants alone are no
/// first part: a `Grad` is no kind of `Rad`. Nor does `Stein` have the suffix -in.
fn last_part(table: &Endings, word: &str) -> Option<Row<'static>> {
    let mut rest = word;
    loop {
        let row = table.find(rest)?;
        let before = &word[..word.len() - row.key.len()];
        let splits_diphthong = row.key == "in" && before.ends_with(['a', 'e']);
        if before.is_empty() || before.contains(is_vowel) && !splits_diphthong {
            return Some(row);
        }
        rest = &row.key[row.key.chars().next()?.len_utf8()..];
    }
}

/// The class of a noun that no table knows.
fn class_by_shape(word: &str, gender: Option<Gender>) -> Class {
    let is_diphthong = ["au", "ei", "eu"]
        .iter()
        .any(|ending| word.ends_with(ending));
    match (last(word), gender) {
        ('a' | 'i' | 'o' | 'u' | 'y' | 'é', _) if !is_diphthong => Class::S,
        ('e', Some(Gender::Neuter)) => Class::Same,
        ('e', None) if word.starts_with("ge") && word.contains(['ä', 'ö', 'ü']) => Class::Same,
        ('e', _) | (_, Some(Gender::Feminine)) => Class::En,
        _ if ends_in_weak_syllable(word) => Class::Same,
        _ => Class::E,
    }
}

/// An unstressed -el, -en or -er, unlike the ends of `Spiel` and `Speer`.
fn ends_in_weak_syllable(word: &str) -> bool {
    match word.as_bytes() {
        [.., b'i' | b'e', b'e', _] => word.ends_with("eier"),
        [stem @ .., b'e', b'l' | b'n' | b'r'] => word[..stem.len()].contains(is_vowel),
        _ => false,
    }
}

fn n_or_en(word: &str) -> &'static str {
    let takes_n = last(word) == 'e'
        || (ends_in_weak_syllable(word) && last(word) != 'n')
        || word.ends_with("nachbar")
        || word.ends_with("ungar");
    if takes_n { "n" } else { "en" }
}

/// Writes a word with an umlaut on its last full vowel, if that can take one.
fn with_umlaut(word: &str, has_weak_syllable: bool, suffix: &str, out: &mut String) {
    let stem = &word[..word.len() - if has_weak_syllable { 2 } else { 0 }];
    let end = stem.trim_end_matches(|c| !is_vowel(c)).len();
    let (length, umlaut) = match stem.as_bytes()[..end] {
        [.., b'a', b'u'] => (2, "äu"),
        [.., b'a', b'a'] => (2, "ä"),
        [.., b'e', b'u'] => (0, ""),
        [.., b'a'] => (1, "ä"),
        [.., b'o'] => (1, "ö"),
        [.., b'u'] => (1, "ü"),
        _ => (0, ""),
    };
    swap(&word[..end], length, umlaut, out);
    swap(&word[end..], 0, suffix, out);
}

//! The endings of German articles, adjectives and nouns in the four cases.

use alloc::string::String;

use super::{plural, words};
use crate::grammar::inflect::{self, swap};
use crate::grammar::letters::{is_vowel, last};
use crate::grammar::{Article, Case, Declension, Gender, Word};

/// A row for each case; in it the masculine, the feminine, the neuter and the plural.
type Paradigm = [[&'static str; 4]; 4];

const DEFINITE: Paradigm = [
    ["der", "die", "das", "die"],
    ["den", "die", "das", "die"],
    ["dem", "der", "dem", "den"],
    ["des", "der", "des", "der"],
];
const INDEFINITE: Paradigm = [
    ["ein", "eine", "ein", ""],
    ["einen", "eine", "ein", ""],
    ["einem", "einer", "einem", ""],
    ["eines", "einer", "eines", ""],
];
const DEMONSTRATIVE: Paradigm = [
    ["dieser", "diese", "dieses", "diese"],
    ["diesen", "diese", "dieses", "diese"],
    ["diesem", "dieser", "diesem", "diesen"],
    ["dieses", "dieser", "dieses", "dieser"],
];
const WEAK: Paradigm = [
    ["e", "e", "e", "en"],
    ["en", "e", "e", "en"],
    ["en"; 4],
    ["en"; 4],
];
/// No article is left in the plural of `ein`, so there the endings are strong.
const MIXED: Paradigm = [
    ["er", "e", "es", "e"],
    ["en", "e", "es", "e"],
    ["en", "en", "en", "en"],
    ["en", "en", "en", "er"],
];
const STRONG: Paradigm = [
    ["er", "e", "es", "e"],
    ["en", "e", "es", "e"],
    ["em", "er", "em", "en"],
    ["en", "er", "en", "er"],
];

fn cell(paradigm: &Paradigm, word: &Word<'_>) -> &'static str {
    let column = if word.plural {
        3
    } else {
        word.gender.unwrap_or(Gender::Masculine) as usize
    };
    paradigm[word.case.unwrap_or(Case::Nominative) as usize][column]
}

/// The article, and the endings of the adjectives after it.
pub(super) fn article(noun: &Word<'_>, kind: Article) -> (&'static str, Declension) {
    match kind {
        Article::Definite => (cell(&DEFINITE, noun), Declension::Weak),
        Article::Indefinite => (cell(&INDEFINITE, noun), Declension::Mixed),
        Article::Partitive => ("", Declension::Strong),
        Article::Demonstrative => (cell(&DEMONSTRATIVE, noun), Declension::Weak),
    }
}

fn adjective_ending(adjective: &Word<'_>) -> &'static str {
    let paradigm = match adjective.declension {
        Some(Declension::Weak) => &WEAK,
        Some(Declension::Mixed) => &MIXED,
        Some(Declension::Strong) | None => &STRONG,
    };
    cell(paradigm, adjective)
}

/// Gives an adjective its ending.
pub(super) fn adjective(adjective: &Word<'_>, out: &mut String) {
    let word = adjective.text;
    if words::INVARIABLE_ADJECTIVES.contains(word) {
        return out.push_str(word);
    }
    match words::ADJECTIVE_STEMS.find(word) {
        Some(row) => inflect::by_row(word, row, out),
        None => out.push_str(word),
    }
    out.push_str(adjective_ending(adjective));
}

/// Changes the ending of an adjective that is in the nominative or the form asked for. Any other
/// word stays.
pub(super) fn declined_adjective(adjective: &Word<'_>, out: &mut String) {
    let word = adjective.text;
    match words::without_adjective_ending(word).filter(|_| !words::ADVERBS.contains(word)) {
        Some(stem) => swap(stem, 0, adjective_ending(adjective), out),
        None => out.push_str(word),
    }
}

/// Puts a noun in its case.
pub(super) fn noun(noun: &Word<'_>, out: &mut String) {
    let word = noun.text;
    let case = noun.case.unwrap_or(Case::Nominative);
    if let Some(stem) = words::adjectival_stem(word) {
        return swap(stem, 0, adjective_ending(noun), out);
    }
    let is_masculine = matches!(noun.gender, None | Some(Gender::Masculine));
    let weak_ending = || plural::weak_ending(word).filter(|_| is_masculine);
    let ending = match case {
        Case::Dative if noun.plural && (matches!(last(word), 'e' | 'l' | 'r')) => "n",
        _ if noun.plural || noun.is_feminine() => "",
        Case::Nominative => "",
        Case::Dative if word.ends_with("herz") => "en",
        Case::Genitive if word.ends_with("herz") => "ens",
        Case::Genitive if words::GENITIVE_IN_NS.find(word).is_some() => "ns",
        Case::Genitive => weak_ending().unwrap_or_else(|| genitive_ending(word)),
        Case::Accusative | Case::Dative => weak_ending().unwrap_or(""),
    };
    swap(word, 0, ending, out);
}

fn genitive_ending(word: &str) -> &'static str {
    let syllables = word
        .split(|c| !is_vowel(c))
        .filter(|vowels| !vowels.is_empty())
        .count();
    match last(word) {
        's' if word.ends_with("nis") => "ses",
        's' if syllables > 1 && word.ends_with("us") && !word.ends_with("aus") => "",
        's' | 'ß' | 'x' | 'z' => "es",
        letter if is_vowel(letter) => "s",
        _ if syllables == 1 || word.ends_with("sch") => "es",
        _ => "s",
    }
}

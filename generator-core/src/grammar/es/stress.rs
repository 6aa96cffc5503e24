//! The written accent of a Spanish word, which moves when the word gains a syllable.

use alloc::string::String;
use alloc::vec::Vec;

const PLAIN: [char; 5] = ['a', 'e', 'i', 'o', 'u'];
const ACCENTED: [char; 5] = ['á', 'é', 'í', 'ó', 'ú'];

/// Whether a word that ends in s or x is stressed on its last syllable.
pub(super) fn is_on_last_syllable(word: &str) -> bool {
    let syllables = nuclei(word);
    let is_accented = |&(_, vowel): &(usize, char)| ACCENTED.contains(&vowel);
    match syllables.as_slice() {
        [] => false,
        [_] => true,
        [earlier @ .., last] => {
            is_accented(last) || (word.ends_with('x') && !earlier.iter().any(is_accented))
        }
    }
}

/// Writes a word that ends in a consonant with `suffix`, and keeps its stress where it was:
/// `dragón`, `dragones`; `joven`, `jóvenes`.
pub(super) fn add_syllable(word: &str, suffix: &str, out: &mut String) {
    let syllables = nuclei(word);
    let has_accent = syllables.iter().any(|(_, vowel)| ACCENTED.contains(vowel));
    let change = match *syllables.as_slice() {
        [.., (at, vowel)] if ACCENTED.contains(&vowel) && !parts_two_vowels(&word[..at], vowel) => {
            Some((at, vowel, translate(vowel, ACCENTED, PLAIN)))
        }
        [.., (at, vowel), _] if !has_accent && word.ends_with('n') => {
            Some((at, vowel, translate(vowel, PLAIN, ACCENTED)))
        }
        _ => None,
    };
    if let Some((at, old, new)) = change {
        out.push_str(&word[..at]);
        out.push(new);
        out.push_str(&word[at + old.len_utf8()..]);
    } else {
        out.push_str(word);
    }
    out.push_str(suffix);
}

/// The accent of `país` and `baúl` marks a hiatus, and stays.
fn parts_two_vowels(before: &str, vowel: char) -> bool {
    matches!(vowel, 'í' | 'ú') && before.trim_end_matches('h').ends_with(['a', 'e', 'o'])
}

fn translate(vowel: char, from: [char; 5], to: [char; 5]) -> char {
    from.iter()
        .position(|&c| c == vowel)
        .map_or(vowel, |index| to[index])
}

/// The main vowel of each syllable, with its offset.
fn nuclei(word: &str) -> Vec<(usize, char)> {
    let is_weak = |c| matches!(c, 'i' | 'u' | 'ü');
    let mut nuclei: Vec<(usize, char)> = Vec::new();
    let mut is_after_vowel = false;
    for (at, c) in word.char_indices() {
        let is_vowel = PLAIN.contains(&c) || ACCENTED.contains(&c) || c == 'ü';
        match nuclei.last_mut() {
            _ if !is_vowel => {}
            Some(nucleus) if is_after_vowel && is_weak(nucleus.1) => *nucleus = (at, c),
            Some(_) if is_after_vowel && is_weak(c) => {}
            _ => nuclei.push((at, c)),
        }
        is_after_vowel = is_vowel;
    }
    nuclei
}

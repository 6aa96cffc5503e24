//! English plurals.

use alloc::string::String;
use core::ops::Range;

use super::{sound, words};
use crate::grammar::letters::{self, first, is_apostrophe, is_space};
use crate::grammar::{Word, inflect};

/// Puts the plural on the head of a phrase.
pub(super) fn phrase(noun: &Word<'_>, out: &mut String) {
    let text = noun.text;
    let Some(head) = head(text) else {
        return out.push_str(text);
    };
    out.push_str(&text[..head.start]);
    let word = noun.with_text(&text[head.clone()]);
    if !inflect::write_extra_plural(&word, out) {
        let is_letter = word.text.len() == 1;
        if is_letter || sound::is_initialism(word.text) {
            inflect::swap(word.text, 0, "s", out);
        } else {
            inflect::apply(plural, &word, out);
        }
    }
    out.push_str(&text[head.end..]);
}

/// The last word before a preposition, an aside or an adjective that follows its noun.
fn head(text: &str) -> Option<Range<usize>> {
    let mut head = letters::next_word(text, 0)?;
    while let Some(next) = letters::next_word(text, head.end) {
        let (gap, word) = (&text[head.end..next.start], &text[next.clone()]);
        let is_joined = gap
            .chars()
            .all(|c| is_space(c) || is_apostrophe(c) || matches!(c, '-' | '^' | '.' | '&'));
        // A comma after a lone word parts two adjectives: `long, thin blade`.
        let is_second_adjective = gap == ", " && head.start == 0 && !letters::is_capitalised(word);
        let after = &text[next.end..];
        let ends_here = match letters::next_word(after, 0).map(|range| &after[range]) {
            None => {
                first(word).is_ascii_digit()
                    || (words::POSTPOSITIVES.contains(word)
                        && words::TITLES.contains(&text[head.clone()]))
            }
            Some(_) if gap == " " && leads_to_name(&text[head.clone()], word, after) => true,
            Some(third)
                if words::PREPOSITIONS.contains(third) && words::PARTICIPLES.contains(word) =>
            {
                true
            }
            Some(_) => words::PREPOSITIONS.contains(word) && !is_inside_modifier(gap, after),
        };
        if ends_here || !(is_joined || is_second_adjective) {
            break;
        }
        head = next;
    }
    Some(head)
}

/// Whether `word` stands between its noun and a name, as in `potion called red`, and not before its
/// noun, as in `aptly named sword`.
fn leads_to_name(before: &str, word: &str, after: &str) -> bool {
    if word.eq_ignore_ascii_case("known") {
        return after.starts_with(" as ");
    }
    let Some(row) = words::NAMING.get(word) else {
        return false;
    };
    let is_qualifier = words::QUALIFIERS.contains(before)
        || (before.ends_with("ly") || before.ends_with("ed"))
            && !words::NOUNS_LIKE_QUALIFIERS.contains(before);
    let initial = first(letters::trim(after));
    let stands_out = !letters::is_capitalised(word) && letters::upper(initial) == initial;
    first(after) == ' ' && !is_qualifier && (row.replaces || stands_out)
}

/// Whether a hyphenated preposition is part of a word whose head comes later: `run-of-the-mill
/// sword`, `jack-in-the-box`.
fn is_inside_modifier(gap: &str, after: &str) -> bool {
    // Looking a few words ahead is enough, and keeps the search for the head linear.
    let mut ahead = after.bytes().take(32);
    gap == "-" && (after.starts_with("-the-") || ahead.any(|byte| byte == b' '))
}

fn plural(noun: &Word<'_>, out: &mut String) {
    let word = noun.text;
    if words::TAKE_S.contains(word) {
        inflect::swap(word, 0, "s", out);
    } else if words::UNCHANGED.contains(word) {
        out.push_str(word);
    } else {
        inflect::by_tables(word, &words::IRREGULAR, &words::ENDINGS, "s", out);
    }
}

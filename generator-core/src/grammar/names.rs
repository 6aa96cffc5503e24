//! Finds the `name` inputs in a text.

use alloc::vec;
use alloc::vec::Vec;

use super::letters::{self, is_letter, lower_byte};

/// Sets `in_name` for each byte of `text` that is part of `name`, as whole words.
///
/// A filter may have given the name more capitals, so those match too. `in_name` stays empty until
/// there is a match. The search (Knuth, Morris and Pratt's) is linear whatever the two texts.
pub(crate) fn mark_name(text: &str, name: &str, in_name: &mut Vec<bool>) {
    let name = letters::trim(name).as_bytes();
    if name.is_empty() || name.len() > text.len() {
        return;
    }
    let mut borders = vec![0; name.len()];
    for index in 1..name.len() {
        borders[index] = advance(name, &borders, borders[index - 1], lower_byte(name, index));
    }
    let (mut matched, mut marked_to) = (0, 0);
    for index in 0..text.len() {
        matched = advance(name, &borders, matched, lower_byte(text.as_bytes(), index));
        if matched < name.len() {
            continue;
        }
        let (start, end) = (index + 1 - matched, index + 1);
        matched = borders[matched - 1];
        if is_whole_words(text, start, end) && has_its_capital(&text[start..], name) {
            in_name.resize(text.len(), false);
            in_name[start.max(marked_to)..end].fill(true);
            marked_to = end;
        }
    }
}

/// How many bytes of `name` are matched after `byte`, if `matched` were before it.
fn advance(name: &[u8], borders: &[usize], mut matched: usize, byte: u8) -> usize {
    while matched > 0 && lower_byte(name, matched) != byte {
        matched = borders[matched - 1];
    }
    matched + usize::from(lower_byte(name, matched) == byte)
}

fn is_whole_words(text: &str, start: usize, end: usize) -> bool {
    let is_boundary = |at| {
        text.split_at_checked(at).is_some_and(|(before, after)| {
            !(is_letter(letters::last(before)) && is_letter(letters::first(after)))
        })
    };
    is_boundary(start) && is_boundary(end)
}

/// The words `le borgne` in a sentence are not the name `Le Borgne`.
fn has_its_capital(found: &str, name: &[u8]) -> bool {
    let initial = letters::first(found);
    letters::is_capital(initial) || name.starts_with(&found.as_bytes()[..initial.len_utf8()])
}

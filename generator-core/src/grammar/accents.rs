//! Lets the rules, whose tables hold composed letters, read a text with decomposed accents.

use alloc::string::String;
use alloc::vec::Vec;

/// The accents that the letters of Latin-1 have, each as its distance from U+0300.
const ACCENTS: &[u8; 32] = b"\0\x01\x02\x03\x08\x0a.\x27\0\x01\x02\x08\0\x01\x02\x08\
    .\x03\0\x01\x02\x03\x08..\0\x01\x02\x08\x01..";
/// Those letters from `à` on, without their accents. A capital is 32 before its small letter.
const BASES: &[u8; 32] = b"aaaaaa.ceeeeiiii.nooooo..uuuuy..";
const FIRST_COMPOSED: u8 = 0xC0;
/// The first byte of each of those accents.
const ACCENT_LEAD: u8 = 0xCC;

/// The letter that starts at the byte `at`, and how many bytes spell it.
fn letter_at(text: &str, at: usize) -> Option<(char, usize)> {
    if let [base, ACCENT_LEAD, accent, ..] = *text.as_bytes().get(at..)?
        && base.is_ascii_alphabetic()
    {
        let is_it = |&row: &u8| {
            let row = usize::from(row);
            BASES[row] == base | 0x20 && ACCENTS[row] == accent & 0x3F
        };
        if let Some(row) = (0..32).find(is_it) {
            return Some((char::from(FIRST_COMPOSED + (base & 0x20) + row), 3));
        }
    }
    let letter = text.get(at..)?.chars().next()?;
    Some((letter, letter.len_utf8()))
}

/// `text` with its accents composed, and its `in_name` marks moved to match.
pub(super) fn compose(text: &str, in_name: &[bool]) -> (String, Vec<bool>) {
    let (mut composed, mut marks, mut at) = (String::new(), Vec::new(), 0);
    while let Some((letter, len)) = letter_at(text, at) {
        composed.push(letter);
        if let Some(&is_name) = in_name.get(at) {
            marks.resize(composed.len(), is_name);
        }
        at += len;
    }
    (composed, marks)
}

/// Whether `text` may have an accent that is apart from its letter.
#[must_use]
pub fn may_be_decomposed(text: &str) -> bool {
    text.bytes().any(|byte| byte == ACCENT_LEAD)
}

/// Appends what `rule` writes for `text` once composed. The accents that stay keep their spelling.
pub(super) fn on_composed(
    text: &str,
    in_name: &[bool],
    out: &mut String,
    rule: &dyn Fn(&str, &[bool], &mut String),
) {
    if !may_be_decomposed(text) {
        return rule(text, in_name, out);
    }
    let ((composed, in_name), mut form) = (compose(text, in_name), String::new());
    rule(&composed, &in_name, &mut form);
    // The nth `é` of the form is spelled as the nth of the text. This is where the next one is sought.
    let mut sought_from = [0; 64];
    for letter in form.chars() {
        let row = (letter as usize).wrapping_sub(FIRST_COMPOSED.into());
        match (sought_from.get_mut(row)).and_then(|at| next_spelling(text, at, letter)) {
            Some(spelling) => out.push_str(spelling),
            None => out.push(letter),
        }
    }
}

/// How the next `wanted` from `at` on is spelled. It moves `at` past it.
fn next_spelling<'a>(text: &'a str, at: &mut usize, wanted: char) -> Option<&'a str> {
    loop {
        let (letter, len) = letter_at(text, *at)?;
        *at += len;
        if letter == wanted {
            return text.get(*at - len..*at);
        }
    }
}

//! Pieces of messages.

use std::fmt::Write;

/// How many items a message names before it counts the rest.
const NAMED: usize = 5;
/// The characters of a text that a message shows.
const SHOWN: usize = 60;

/// The text in backquotes, on one line, and cut if it is long.
pub(crate) fn quoted(text: &str) -> String {
    if text.is_empty() {
        return "`''`".to_owned();
    }
    let mut characters = text.chars().map(|c| if c.is_control() { ' ' } else { c });
    let shown: String = characters.by_ref().take(SHOWN).collect();
    let cut = if characters.next().is_some() {
        "…"
    } else {
        ""
    };
    format!("`{shown}{cut}`")
}

/// "`a`, `b` and `c`", or the first few and a count of the rest.
pub(crate) fn listed<'t>(
    texts: impl IntoIterator<Item = &'t str, IntoIter: ExactSizeIterator>,
) -> String {
    let texts = texts.into_iter();
    let count = texts.len();
    let mut sentence = String::new();
    for (index, text) in texts.take(NAMED).enumerate() {
        if index > 0 {
            sentence.push_str(if index + 1 == count { " and " } else { ", " });
        }
        sentence.push_str(&quoted(text));
    }
    if count > NAMED {
        _ = write!(sentence, " and {} more", count - NAMED);
    }
    sentence
}

/// Whether a terminal would obey `character`, and not show it.
#[must_use]
pub fn is_unprintable(character: char) -> bool {
    character.is_control() || matches!(character, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// A sentence of bounded length, on one line, with nothing that a terminal would obey.
pub(super) fn printable(sentence: &str) -> String {
    if sentence.len() > LONGEST_SENTENCE {
        let head = sentence.floor_char_boundary(LONGEST_SENTENCE / 3);
        let tail = sentence.ceil_char_boundary(sentence.len() - LONGEST_SENTENCE / 3);
        return format!(
            "{}...{}",
            printable(&sentence[..head]),
            printable(&sentence[tail..])
        );
    }
    let mut shown = String::with_capacity(sentence.len());
    for character in sentence.chars() {
        if is_unprintable(character) {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    shown
}

/// The longest sentence, in bytes. Sentences quote the documents, where a key can be any length.
const LONGEST_SENTENCE: usize = 600;

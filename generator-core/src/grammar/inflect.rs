//! Changes the ending of one word, and keeps its capitals.

use alloc::string::String;

use super::table::{Endings, Row, Table};
use super::{Word, letters};

/// Writes a form of a single word, whose text is in small letters.
pub(super) type Rule = fn(&Word<'_>, &mut String);

/// Applies `rule` to a word in any letter case.
pub(super) fn apply(rule: Rule, word: &Word<'_>, out: &mut String) {
    if word.text.chars().any(letters::is_capital) {
        let mut form = String::new();
        rule(&word.with_text(&letters::lowercase(word.text)), &mut form);
        write_like(word.text, &form, out);
    } else {
        rule(word, out);
    }
}

/// Applies `rule`, unless the word is among the `invariable` ones.
#[inline]
pub(super) fn unless_in(invariable: &Table<'_>, rule: Rule, word: &Word<'_>, out: &mut String) {
    if invariable.contains(word.text) {
        out.push_str(word.text);
    } else {
        rule(word, out);
    }
}

/// Writes the plural that the document gives to a noun, if it gives one.
pub(super) fn write_extra_plural(noun: &Word<'_>, out: &mut String) -> bool {
    noun.extra
        .plural(noun.text)
        .map(|plural| write_like(noun.text, plural, out))
        .is_some()
}

/// Writes `form` with the capitals of `model`.
pub(super) fn write_like(model: &str, form: &str, out: &mut String) {
    let all_capitals = letters::is_all_capitals(model);
    let mut model = model.chars();
    for (index, c) in form.chars().enumerate() {
        let original = model.next().unwrap_or('\0');
        let is_same = letters::lower(original) == letters::lower(c);
        out.push(
            if all_capitals || (index == 0 && letters::is_capital(original)) {
                letters::upper(c)
            } else if is_same {
                original
            } else {
                c
            },
        );
    }
}

/// Writes `word` with its last `cut` bytes replaced by `ending`.
pub(super) fn swap(word: &str, cut: usize, ending: &str, out: &mut String) {
    out.push_str(&word[..word.len() - cut]);
    out.push_str(ending);
}

/// Writes a word that ends with the row's key in the form that the row gives.
pub(super) fn by_row(word: &str, row: Row<'_>, out: &mut String) {
    swap(
        word,
        if row.replaces { row.key.len() } else { 0 },
        row.value,
        out,
    );
}

/// Inflects by the row for the whole word, else by its longest ending, else with `suffix`.
pub(super) fn by_tables(
    word: &str,
    words: &Table<'_>,
    endings: &Endings,
    suffix: &str,
    out: &mut String,
) {
    match words.get(word).or_else(|| endings.find(word)) {
        Some(row) => by_row(word, row, out),
        None => swap(word, 0, suffix, out),
    }
}

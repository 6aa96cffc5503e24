//! The capitals of a title. No letter is lowered.

use alloc::string::String;

use super::letters::{self, is_apostrophe, is_letter};
use super::table::Table;
use crate::text::case::{to_lower, to_title, to_upper};

/// Articles, short conjunctions and short prepositions.
const MINOR_WORDS: Table = Table::new(
    "a an and as at but by for from in into nor of on onto or per the to upon via vs with",
);

/// A capital on the first word alone.
pub(super) fn sentence_case(text: &str, out: &mut String) {
    let start = letters::next_word(text, 0).map_or(text.len(), |word| word.start);
    out.push_str(&text[..start]);
    write_capitalised(&text[start..], out);
}

/// A capital on each word but the minor ones, unless those start or end a part of the title.
pub(super) fn english_title_case(text: &str, out: &mut String) {
    let (mut done, mut previous) = (0, "");
    while let Some(found) = letters::next_word(text, done) {
        let end = word_end(text, found.end);
        let (before, word) = (&text[done..found.start], &text[found.start..end]);
        let is_first = previous.is_empty()
            || (has_break(before) && !previous.eq_ignore_ascii_case("vs"))
            || matches!(letters::last(before), '"' | '\'' | '“' | '‘' | '«');
        let is_last = letters::next_word(text, end).is_none_or(|next| {
            has_break(&text[end..next.start]) && !word.eq_ignore_ascii_case("vs")
        });
        out.push_str(before);
        if is_first || is_last || !MINOR_WORDS.contains(word) {
            write_capitalised(word, out);
        } else {
            out.push_str(word);
        }
        (done, previous) = (end, word);
    }
    out.push_str(&text[done..]);
}

/// Where a word ends that has got as far as `end`: `king's` and `coin(s)` are one word each.
fn word_end(text: &str, mut end: usize) -> usize {
    loop {
        let mark = letters::first(&text[end..]);
        if !is_apostrophe(mark) && !matches!(mark, '(' | '\u{ad}') {
            return end;
        }
        let after = end + mark.len_utf8();
        match letters::skip(text, after, is_letter) {
            further if further > after => end = further,
            _ => return end,
        }
    }
}

fn has_break(gap: &str) -> bool {
    gap.chars()
        .any(|c| matches!(c, ':' | '.' | '!' | '?' | '—' | '\n'))
}

fn write_capitalised(text: &str, out: &mut String) {
    let mut rest = text.chars();
    match rest.next() {
        // The title form of a capital such as `Ǆ` is partly small.
        Some(first) if to_upper(first).eq([first]) => out.push(first),
        // A name such as `iPhone` has its capital already.
        Some(first) if rest.clone().next().is_some_and(|it| !to_lower(it).eq([it])) => {
            out.push(first);
        }
        Some(first) => out.extend(to_title(first)),
        None => {}
    }
    out.push_str(rest.as_str());
}

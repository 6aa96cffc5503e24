//! Perchance's `{a}` stands before its word, while the filter `article` takes the word.

use super::spacing::Spacing;
use super::{Grammar, Modifier, Piece};
use crate::import::Remarks;

/// Replaces each article, and what follows it up to a sure word, by a call with the filter.
pub fn resolve_articles(grammar: &mut Grammar, remarks: &mut Remarks) {
    let spacing = Spacing::new(grammar);
    grammar.edit_runs(|grammar, run| {
        // From the end, so that the rest is resolved already.
        let mut rest = Vec::new();
        while let Some(piece) = run.pop() {
            let Piece::Article { at, is_capital } = piece else {
                rest.push(piece);
                continue;
            };
            let (actions, phrase) = take_phrase(&mut rest, &spacing);
            if phrase.is_empty() {
                remarks.refuse(
                    at,
                    "no word follows this article in its entry; move it to where the word is",
                );
                rest.push(piece);
                continue;
            }
            let trim = if phrase.len() > 1 { "trim|" } else { "" };
            let capital = if is_capital { "|upper_first" } else { "" };
            let filter = Modifier::Filter(format!(r#"{trim}article("indefinite"){capital}"#));
            rest.push(grammar.modified(phrase, filter, at));
            rest.extend(actions.into_iter().rev());
        }
        run.extend(rest.into_iter().rev());
    });
    for symbol in &mut grammar.symbols {
        symbol
            .rules
            .retain(|rule| !rule.has_piece(|piece| matches!(piece, Piece::Article { .. })));
    }
}

/// Takes from the end of `rest`, which is reversed: the actions before any word, and the phrase.
fn take_phrase(rest: &mut Vec<Piece>, spacing: &Spacing) -> (Vec<Piece>, Vec<Piece>) {
    let (mut actions, mut phrase) = (Vec::new(), Vec::new());
    while let Some(piece) = rest.pop() {
        match piece {
            Piece::Text(text) => {
                let text = if phrase.is_empty() {
                    text.trim_start()
                } else {
                    &text
                };
                let end = first_word_end(text);
                let (word, after) = text.split_at(end.unwrap_or(text.len()));
                phrase.extend((!word.is_empty()).then(|| Piece::Text(word.into())));
                rest.extend((!after.is_empty()).then(|| Piece::Text(after.into())));
                if end.is_some() {
                    break;
                }
            }
            _ if piece.is_action() && phrase.is_empty() => actions.push(piece),
            _ => {
                let is_sure = !spacing.may_be_empty(&piece);
                phrase.push(piece);
                if is_sure {
                    break;
                }
            }
        }
    }
    (actions, phrase)
}

fn first_word_end(text: &str) -> Option<usize> {
    let mut characters =
        outside_tags(text).skip_while(|(_, character)| !character.is_alphanumeric());
    characters.next()?;
    Some(
        characters
            .find(|(_, character)| character.is_whitespace())
            .map_or(text.len(), |(at, _)| at),
    )
}

/// The characters of `text` that are in no HTML tag, with their offsets.
pub fn outside_tags(text: &str) -> impl Iterator<Item = (usize, char)> {
    let mut is_inside = false;
    text.char_indices().filter(move |&(at, character)| {
        is_inside |= character == '<'
            && text[at + 1..].starts_with(|c: char| c.is_ascii_alphabetic() || c == '/');
        let is_outside = !is_inside;
        is_inside &= character != '>';
        is_outside
    })
}

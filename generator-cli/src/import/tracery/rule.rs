//! Reads one rule: its `#tags#` and its `[actions]`.

use super::Reader;
use crate::import::Remark;
use crate::import::rules::{Call, DEEPEST, Home, Modifier, Piece, Rule, SymbolId, push_character};

/// A character of a rule, with its place in the file.
#[derive(Clone, Copy)]
struct Letter {
    at: usize,
    character: char,
    escaped: bool,
}

impl Letter {
    fn is(self, sign: char) -> bool {
        self.character == sign && !self.escaped
    }
}

/// The letters of the JSON string `raw`, which starts at `at`, with Tracery's backslashes applied.
fn letters(raw: &str, at: usize) -> Result<Vec<Letter>, Remark> {
    let rule: String = serde_json::from_str(raw)
        .map_err(|_| Remark::new(at, "a rule must be a text in quotes"))?;
    let (mut letters, mut offset, mut escaped) = (Vec::new(), 1, false);
    for character in rule.chars() {
        let is_backslash = character == '\\' && !escaped;
        if !is_backslash {
            letters.push(Letter {
                at: at + offset,
                character,
                escaped,
            });
        }
        escaped = is_backslash;
        offset += match raw.as_bytes()[offset..] {
            [b'\\', b'u', ..] => 6 * character.len_utf16(),
            [b'\\', ..] => 2,
            _ => character.len_utf8(),
        };
    }
    Ok(letters)
}

fn text(letters: &[Letter]) -> String {
    letters.iter().map(|letter| letter.character).collect()
}

/// The index of the first `sign` that is outside square brackets.
fn find(letters: &[Letter], sign: char) -> Option<usize> {
    let mut depth = 0_usize;
    letters.iter().position(|letter| {
        let found = depth == 0 && letter.is(sign);
        depth = (depth + usize::from(letter.is('['))).saturating_sub(letter.is(']').into());
        found
    })
}

/// What stands in `letters` before `closing`, and what after.
fn enclosed(letters: &[Letter], closing: char) -> Option<(&[Letter], &[Letter])> {
    let end = find(letters, closing)?;
    Some((&letters[..end], &letters[end + 1..]))
}

fn stray(Letter { character, .. }: Letter, fault: &str) -> String {
    format!(r"this `{character}` {fault}; as text, it is written `\\{character}`")
}

fn modifier(name: &str) -> Option<Modifier> {
    Some(match name {
        "capitalize" => Modifier::Capitalize,
        "capitalizeAll" => Modifier::CapitalizeAll,
        "uppercase" => Modifier::Filter("upper".into()),
        "lowercase" => Modifier::Filter("lower".into()),
        "a" => Modifier::Article,
        "s" => Modifier::Plural,
        "firstS" => Modifier::FirstPlural,
        "ed" => Modifier::Past,
        _ => {
            let (from, to) = name
                .strip_prefix("replace(")?
                .strip_suffix(')')?
                .split_once(',')?;
            // JavaScript gives `$` a meaning there.
            let is_plain = !from.is_empty() && !from.contains(')') && !to.contains([',', '$', ')']);
            is_plain.then(|| Modifier::Replace(from.into(), to.into()))?
        }
    })
}

impl Reader<'_> {
    pub(super) fn symbol(&mut self, name: &str, at: usize) -> SymbolId {
        *self
            .ids
            .entry(name.into())
            .or_insert_with(|| self.grammar.add(name, at, Home::Table))
    }

    fn refuse(&mut self, at: usize, message: &str) {
        self.remarks
            .refuse(at, format!("in `{}`: {message}", self.owner));
        self.is_refused = true;
    }

    /// As much of a rule as can be read. `is_refused` then tells whether it can be used.
    pub(super) fn rule(&mut self, raw: &str, at: usize) -> Option<Rule> {
        self.is_refused = false;
        let letters = letters(raw, at)
            .map_err(|refusal| self.refuse(refusal.at, &refusal.message))
            .ok()?;
        let pieces = self.pieces(&letters, 0);
        Some(Rule::new(at, pieces))
    }

    fn pieces(&mut self, mut letters: &[Letter], depth: usize) -> Vec<Piece> {
        let mut pieces = Vec::new();
        while let Some((&first, rest)) = letters.split_first() {
            letters = rest;
            if first.is('[') {
                let Some((inner, after)) = enclosed(rest, ']') else {
                    self.refuse(first.at, &stray(first, "is never closed"));
                    break;
                };
                pieces.extend(self.action(first, inner, depth));
                letters = after;
            } else if first.is('#') {
                let Some((inner, after)) = enclosed(rest, '#') else {
                    self.remarks.warn(
                        first.at,
                        stray(first, "is never closed, so it is dropped, as in Tracery"),
                    );
                    pieces.extend((!rest.is_empty()).then(|| Piece::Text(text(rest))));
                    break;
                };
                self.tag(first, inner, depth, &mut pieces);
                letters = after;
            } else if first.is(']') {
                self.refuse(first.at, &stray(first, "closes nothing"));
            } else {
                push_character(&mut pieces, first.character);
            }
        }
        pieces.dedup_by(|next, piece| match (piece, next) {
            (Piece::Text(text), Piece::Text(more)) => {
                text.push_str(more);
                true
            }
            _ => false,
        });
        pieces
    }

    /// `#[action]symbol.modifier#`. Its actions come first, wherever they stand, and are undone after it.
    fn tag(
        &mut self,
        opening: Letter,
        mut letters: &[Letter],
        depth: usize,
        pieces: &mut Vec<Piece>,
    ) {
        let at = opening.at;
        if letters.is_empty() {
            return self.refuse(at, &stray(opening, "opens an empty tag"));
        }
        let (mut words, mut pops) = (Vec::new(), Vec::new());
        while let Some((&first, rest)) = letters.split_first() {
            letters = rest;
            if let Some((inner, after)) = first.is('[').then(|| enclosed(rest, ']')).flatten() {
                let action = self.action(first, inner, depth);
                if let Some(Piece::Set { symbol, .. }) = action {
                    pops.push(Piece::Pop(symbol));
                }
                pieces.extend(action);
                letters = after;
            } else {
                words.push(first);
            }
        }
        let mut parts = words.split(|letter| letter.is('.')).map(text);
        let Some(name) = parts.next().filter(|_| !words.is_empty()) else {
            return self.remarks.warn(at, "this tag has no symbol, where Tracery prints `((undefined))`; its actions are kept, and nothing is printed");
        };
        let mut call = Call::new(at, self.symbol(&name, at));
        for name in parts {
            match modifier(&name) {
                Some(modifier) => call.modifiers.push(modifier),
                None => self.refuse(at, &format!(
                    "the modifier `.{name}` cannot be carried over; those that can are `capitalize`, `capitalizeAll`, `uppercase`, `lowercase`, `a`, `s`, `firstS`, `ed` and `replace(a,b)`"
                )),
            }
        }
        pieces.push(Piece::Call(call));
        pieces.append(&mut pops);
    }

    /// `[name:one,other]`, `[name:POP]` or `[#symbol#]`.
    fn action(&mut self, opening: Letter, letters: &[Letter], depth: usize) -> Option<Piece> {
        if depth >= DEEPEST {
            self.refuse(
                opening.at,
                &format!("actions nest more than {DEEPEST} deep"),
            );
            return None;
        }
        let Some((name, mut rest)) = enclosed(letters, ':') else {
            if !letters.iter().any(|letter| letter.is('#')) {
                self.refuse(
                    opening.at,
                    &stray(opening, "opens an action that does nothing"),
                );
            }
            self.warn_of_colon(letters);
            return Some(Piece::Silent(self.pieces(letters, depth + 1)));
        };
        let symbol = self.symbol(&text(name), opening.at);
        if text(rest) == "POP" {
            return Some(Piece::Pop(symbol));
        }
        match find(rest, ':') {
            Some(second) => self.refuse(
                rest[second].at,
                &stray(rest[second], "makes Tracery drop the rest of the action"),
            ),
            None => self.warn_of_colon(rest),
        }
        self.set.insert(symbol);
        let mut choices = Vec::new();
        while let Some((choice, after)) = enclosed(rest, ',') {
            choices.push(self.pieces(choice, depth + 1));
            rest = after;
        }
        choices.push(self.pieces(rest, depth + 1));
        Some(Piece::Set { symbol, choices })
    }

    /// Tracery parts an action at every colon, and heeds neither brackets nor backslashes.
    fn warn_of_colon(&mut self, letters: &[Letter]) {
        if let Some(sign) = letters
            .iter()
            .find(|it| it.character == ':' || it.character == ',' && it.escaped)
        {
            self.remarks.warn(
                sign.at,
                format!(
                    "Tracery cuts an action at this `{}`; the import keeps it whole",
                    sign.character
                ),
            );
        }
    }
}

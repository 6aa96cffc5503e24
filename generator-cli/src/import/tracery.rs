//! Reads a Tracery grammar.

use std::collections::HashMap;
use std::fmt;

use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::Remark;
use super::rules::{
    Call, DEEPEST, Grammar, LINE_BREAK, Modifier, Piece, Rule, Symbol, SymbolId, push_character,
};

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

#[derive(Default)]
struct Reader {
    symbols: Vec<Symbol>,
    ids: HashMap<String, SymbolId>,
    /// The symbols that an action sets.
    set: Vec<SymbolId>,
}

pub fn read(text: &str) -> Result<Grammar, Vec<Remark>> {
    let members = members(text)?;
    let place = |raw: &RawValue| raw.get().as_ptr().addr() - text.as_ptr().addr();
    let (mut reader, mut refusals) = (Reader::default(), Vec::new());
    for (name, value) in &members {
        if reader.ids.contains_key(name) {
            refusals.push(Remark::new(
                place(value),
                format!("`{name}` is defined twice; join its rules"),
            ));
        }
        reader.symbol(name, place(value));
    }
    for (name, value) in &members {
        for raw in serde_json::from_str(value.get()).unwrap_or_else(|_| vec![*value]) {
            let (at, id) = (place(raw), reader.ids[name]);
            let pieces = letters(raw.get(), at).and_then(|letters| reader.pieces(&letters, 0));
            let pieces = pieces.unwrap_or_else(|Remark { at, message }| {
                refusals.push(Remark::new(at, format!("in `{name}`: {message}")));
                Vec::new()
            });
            reader.symbols[id].rules.push(Rule {
                at,
                weight: 1,
                pieces,
            });
        }
    }
    // A refused rule may hold the action that sets a symbol.
    if refusals.is_empty() {
        refusals = reader.undefined();
    }
    let start = reader.ids.get("origin").copied().unwrap_or(0);
    if refusals.is_empty()
        && reader
            .symbols
            .get(start)
            .is_none_or(|start| start.rules.is_empty())
    {
        refusals.push(Remark::new(
            0,
            "there is no rule to start from; add `origin`",
        ));
    }
    if !refusals.is_empty() {
        return Err(refusals);
    }
    Ok(Grammar {
        title: None,
        symbols: reader.symbols,
        start,
    })
}

/// The members of the top object, in order and with any duplicates.
fn members(text: &str) -> Result<Vec<(String, &RawValue)>, Remark> {
    struct Members;

    impl<'de> Visitor<'de> for Members {
        type Value = Vec<(String, &'de RawValue)>;

        fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
            formatter.write_str("an object that gives each symbol its rules")
        }

        fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
            std::iter::from_fn(|| map.next_entry().transpose()).collect()
        }
    }

    let mut parser = serde_json::Deserializer::from_str(text);
    let members = parser.deserialize_map(Members);
    members
        .and_then(|members| parser.end().map(|()| members))
        .map_err(|error| {
            let lines = text
                .split_inclusive('\n')
                .take(error.line().saturating_sub(1));
            let at = lines.map(str::len).sum::<usize>() + error.column().saturating_sub(1);
            let message = error.to_string();
            let cause = message
                .rsplit_once(" at line ")
                .map_or(&*message, |(cause, _)| cause);
            Remark::new(
                at,
                format!("this is not a Tracery grammar in JSON: {cause}"),
            )
        })
}

/// The letters of the JSON string `raw`, which starts at `at`, with Tracery's backslashes applied.
fn letters(raw: &str, at: usize) -> Result<Vec<Letter>, Remark> {
    let rule: String = serde_json::from_str(raw)
        .map_err(|_| Remark::new(at, "a rule must be a text in quotes"))?;
    let (mut letters, mut offset, mut escaped) = (Vec::new(), 1, false);
    for character in rule.chars() {
        if matches!(character, '\n' | '\r') {
            return Err(Remark::new(at + offset, LINE_BREAK));
        }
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

/// What follows `opening` up to `closing`, and the rest.
fn enclosed(
    opening: Letter,
    rest: &[Letter],
    closing: char,
) -> Result<(&[Letter], &[Letter]), Remark> {
    let end = find(rest, closing).ok_or_else(|| stray(opening, "is never closed"))?;
    Ok((&rest[..end], &rest[end + 1..]))
}

fn stray(Letter { at, character, .. }: Letter, fault: &str) -> Remark {
    Remark::new(
        at,
        format!(r"this `{character}` {fault}; as text, it is written `\\{character}`"),
    )
}

impl Reader {
    fn symbol(&mut self, name: &str, at: usize) -> SymbolId {
        *self.ids.entry(name.into()).or_insert_with(|| {
            self.symbols.push(Symbol {
                name: name.into(),
                at,
                rules: Vec::new(),
            });
            self.symbols.len() - 1
        })
    }

    fn undefined(&mut self) -> Vec<Remark> {
        self.set.sort_unstable();
        let symbols = self.symbols.iter().enumerate();
        let undefined = symbols
            .filter(|(id, symbol)| symbol.rules.is_empty() && self.set.binary_search(id).is_err());
        let refusal = |(_, Symbol { name, at, .. }): (_, &Symbol)| {
            Remark::new(*at, format!("`{name}` has no rules, and no action sets it"))
        };
        undefined.map(refusal).collect()
    }

    fn pieces(&mut self, mut letters: &[Letter], depth: usize) -> Result<Vec<Piece>, Remark> {
        let mut pieces = Vec::new();
        while let Some((&first, rest)) = letters.split_first() {
            let inner;
            if first.is('[') {
                (inner, letters) = enclosed(first, rest, ']')?;
                pieces.push(self.action(first, inner, depth)?);
            } else if first.is('#') {
                (inner, letters) = enclosed(first, rest, '#')?;
                self.tag(first, inner, depth, &mut pieces)?;
            } else if first.is(']') {
                return Err(stray(first, "closes nothing"));
            } else {
                push_character(&mut pieces, first.character);
                letters = rest;
            }
        }
        Ok(pieces)
    }

    /// `#[action]symbol.modifier#`. Its actions come first, wherever they stand.
    fn tag(
        &mut self,
        opening: Letter,
        mut letters: &[Letter],
        depth: usize,
        pieces: &mut Vec<Piece>,
    ) -> Result<(), Remark> {
        if letters.is_empty() {
            return Err(stray(opening, "opens an empty tag"));
        }
        let mut words = Vec::new();
        while let Some((&first, rest)) = letters.split_first() {
            if first.is('[') {
                let inner;
                (inner, letters) = enclosed(first, rest, ']')?;
                pieces.push(self.action(first, inner, depth)?);
            } else {
                words.push(first);
                letters = rest;
            }
        }
        let mut parts = words.split(|letter| letter.is('.'));
        let Some(name) = parts.next().filter(|_| !words.is_empty()) else {
            return Ok(());
        };
        let at = opening.at;
        let modifiers = parts.map(|part| {
            let name = text(part);
            Modifier::named(&name).ok_or_else(|| Remark::new(at, format!(
                "the modifier `.{name}` cannot be carried over; those that can are `capitalize`, `capitalizeAll`, `uppercase`, `lowercase`, `a` and `s`"
            )))
        });
        let modifiers = modifiers.collect::<Result<_, _>>()?;
        pieces.push(Piece::Call(Call {
            at,
            symbol: self.symbol(&text(name), at),
            modifiers,
        }));
        Ok(())
    }

    /// `[name:one,other]` or `[#symbol#]`.
    fn action(
        &mut self,
        opening: Letter,
        letters: &[Letter],
        depth: usize,
    ) -> Result<Piece, Remark> {
        if depth >= DEEPEST {
            return Err(Remark::new(
                opening.at,
                format!("actions nest more than {DEEPEST} deep"),
            ));
        }
        let Some(colon) = find(letters, ':') else {
            if !letters.iter().any(|letter| letter.is('#')) {
                return Err(stray(opening, "opens an action that does nothing"));
            }
            return Ok(Piece::Silent(self.pieces(letters, depth + 1)?));
        };
        let (name, mut rest) = (text(&letters[..colon]), &letters[colon + 1..]);
        if let Some(second) = find(rest, ':') {
            return Err(stray(
                rest[second],
                "makes Tracery drop the rest of the action",
            ));
        }
        if text(rest) == "POP" {
            let message =
                format!("`[{name}:POP]` cannot be carried over; give the inner value another name");
            return Err(Remark::new(opening.at, message));
        }
        let mut choices = Vec::new();
        while let Some(comma) = find(rest, ',') {
            choices.push(self.pieces(&rest[..comma], depth + 1)?);
            rest = &rest[comma + 1..];
        }
        choices.push(self.pieces(rest, depth + 1)?);
        let symbol = self.symbol(&name, opening.at);
        self.set.push(symbol);
        Ok(Piece::Set { symbol, choices })
    }
}

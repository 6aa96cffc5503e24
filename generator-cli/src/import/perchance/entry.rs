//! Reads the entries of a Perchance list: weights, `[calls]` and `{choices}`.

use super::{Reader, loose, place, unescaped};
use crate::import::Remark;
use crate::import::rules::{
    Call, DEEPEST, LINE_BREAK, Piece, Rule, Symbol, SymbolId, push_character,
};
use crate::import::weights::{self, Weight};

/// The largest count of `selectMany` and `selectUnique`.
const MOST_SELECTED: usize = 1000;

impl Reader<'_> {
    pub(super) fn rules(
        &mut self,
        entries: &[&str],
        depth: usize,
    ) -> Result<Vec<Rule>, Vec<Remark>> {
        let (mut rules, mut weights, mut refusals) = (Vec::new(), Vec::new(), Vec::new());
        for entry in entries {
            let weighed = self.weighed(entry).map_err(Vec::from);
            match weighed.and_then(|(body, weight)| Ok((self.pieces(body, depth)?, weight))) {
                Ok((pieces, weight)) => {
                    rules.push(Rule {
                        at: place(self.text, entry),
                        weight: 1,
                        pieces,
                    });
                    weights.push(weight);
                }
                Err(more) => refusals.extend(more),
            }
        }
        if !refusals.is_empty() {
            return Err(refusals);
        }
        let weights = weights::whole(&weights).map_err(|reason| self.refuse(entries[0], reason))?;
        for (rule, weight) in rules.iter_mut().zip(weights) {
            rule.weight = weight;
        }
        Ok(rules)
    }

    fn refuse(&self, part: &str, message: impl Into<String>) -> Remark {
        Remark::new(place(self.text, part), message)
    }

    /// An entry without its `^weight`, and that weight.
    fn weighed<'e>(&self, entry: &'e str) -> Result<(&'e str, Weight), Remark> {
        let Some(caret) = outside_brackets(entry, '^').last() else {
            return Ok((entry, Weight::ONE));
        };
        let written = entry[caret + 1..].trim();
        if written.starts_with('[') {
            return Err(self.refuse(
                written,
                "a weight computed in JavaScript cannot be carried over",
            ));
        }
        let is_number = written.contains(|c: char| c.is_ascii_digit())
            && written
                .chars()
                .all(|c| c.is_ascii_digit() || "./,-".contains(c));
        if !is_number {
            return Ok((entry, Weight::ONE));
        }
        let weight = Weight::parse(written).map_err(|reason| self.refuse(written, reason))?;
        Ok((entry[..caret].trim_end(), weight))
    }

    fn pieces(&mut self, mut rest: &str, depth: usize) -> Result<Vec<Piece>, Vec<Remark>> {
        let mut pieces = Vec::new();
        while let Some(first) = rest.chars().next() {
            let mut after = &rest[first.len_utf8()..];
            if let '[' | '{' = first {
                let closing = if first == '[' { ']' } else { '}' };
                let end = outside_brackets(after, closing).next().ok_or_else(|| {
                    self.refuse(
                        rest,
                        format!(
                            r"this `{first}` is never closed; as text, it is written `\{first}`"
                        ),
                    )
                })?;
                let inner = &after[..end];
                pieces.push(if first == '[' {
                    self.call(inner)?
                } else {
                    self.choice(inner, depth)?
                });
                after = &after[end + 1..];
            } else if let ('\\', Some(escaped)) = (first, after.chars().next()) {
                let character = match escaped {
                    's' => ' ',
                    't' => '\t',
                    'n' => return Err(self.refuse(rest, LINE_BREAK).into()),
                    other => other,
                };
                push_character(&mut pieces, character);
                after = &after[escaped.len_utf8()..];
            } else {
                push_character(&mut pieces, first);
            }
            rest = after;
        }
        Ok(pieces)
    }

    /// What stands in square brackets.
    fn call(&self, inner: &str) -> Result<Piece, Remark> {
        let (name, methods) = inner.split_once('.').unwrap_or((inner, ""));
        let unsupported = || {
            self.refuse(inner, format!(
            "`[{inner}]` cannot be carried over; a call is `[name]`, `[name.selectUnique(2)]` or `[name.selectMany(2)]`"
        ))
        };
        let symbol = match self.find(name.trim()) {
            Ok(symbol) => symbol,
            Err(_) if name.contains(['=', ',', '(', '?', '+', '"', '[']) => {
                return Err(unsupported());
            }
            Err(reason) => return Err(self.refuse(inner, reason)),
        };
        if matches!(methods.trim(), "" | "selectOne") {
            return Ok(Piece::Call(Call {
                at: place(self.text, inner),
                symbol,
                modifiers: Vec::new(),
            }));
        }
        let (unique, count, glue) = selection(methods).ok_or_else(unsupported)?;
        if !(1..=MOST_SELECTED).contains(&count) {
            return Err(self.refuse(inner, format!("a count is from 1 to {MOST_SELECTED}")));
        }
        Ok(Piece::Several {
            symbol,
            count,
            unique,
            glue: glue.into(),
        })
    }

    fn find(&self, name: &str) -> Result<SymbolId, String> {
        match (self.by_name.get(name), self.by_loose_name.get(&loose(name))) {
            (Some(&id), _) | (None, Some(&Some(id))) => Ok(id),
            (None, Some(None)) => Err(format!(
                "`{name}` could be one of several lists; spell it as that list does"
            )),
            (None, None) => Err(format!("there is no list `{name}`")),
        }
    }

    /// What stands in braces.
    fn choice(&mut self, inner: &str, depth: usize) -> Result<Piece, Vec<Remark>> {
        if depth >= DEEPEST {
            return Err(self
                .refuse(inner, format!("choices nest more than {DEEPEST} deep"))
                .into());
        }
        let (mut options, mut start) = (Vec::new(), 0);
        for bar in outside_brackets(inner, '|') {
            options.push(&inner[start..bar]);
            start = bar + 1;
        }
        if options.is_empty() {
            return range(inner).ok_or_else(|| self.refuse(inner, format!(
                r"`{{{inner}}}` cannot be carried over; braces hold `{{one|other}}` or `{{1-6}}`, and as text they are written `\{{` and `\}}`"
            )).into());
        }
        options.push(&inner[start..]);
        self.owner.1 += 1;
        let name = format!("{}.{}", self.symbols[self.owner.0].name, self.owner.1);
        let (symbol, at) = (self.symbols.len(), place(self.text, inner));
        self.symbols.push(Symbol {
            name,
            at,
            rules: Vec::new(),
        });
        self.symbols[symbol].rules = self.rules(&options, depth + 1)?;
        Ok(Piece::Call(Call {
            at,
            symbol,
            modifiers: Vec::new(),
        }))
    }
}

/// The offsets of `sign` where it is neither escaped nor inside brackets or braces.
fn outside_brackets(text: &str, sign: char) -> impl Iterator<Item = usize> {
    let mut depth = 0_usize;
    unescaped(text).filter_map(move |(at, character)| {
        let found = depth == 0 && character == sign;
        match character {
            '[' | '{' => depth += 1,
            ']' | '}' => depth = depth.saturating_sub(1),
            _ => {}
        }
        found.then_some(at)
    })
}

/// `1-6`, in either order.
fn range(text: &str) -> Option<Piece> {
    let text = text.trim();
    let (dash, sign) = text
        .char_indices()
        .skip(1)
        .find(|(_, c)| matches!(c, '-' | '–'))?;
    let first: i64 = text[..dash].trim().parse().ok()?;
    let second: i64 = text[dash + sign.len_utf8()..].trim().parse().ok()?;
    Some(Piece::Between(first.min(second), first.max(second)))
}

/// `selectUnique(2).joinItems(" and ")` as its uniqueness, its count and its glue.
fn selection(methods: &str) -> Option<(bool, usize, &str)> {
    let (method, rest) = methods.split_once('(')?;
    let (count, rest) = rest.split_once(')')?;
    let unique = match loose(method).as_str() {
        "selectunique" => true,
        "selectmany" => false,
        _ => return None,
    };
    let glue = match rest.trim() {
        "" => ", ",
        rest => {
            let quoted = rest.strip_prefix(".joinItems(")?.strip_suffix(')')?.trim();
            let quote = quoted
                .chars()
                .next()
                .filter(|quote| matches!(quote, '"' | '\''))?;
            quoted[1..]
                .strip_suffix(quote)
                .filter(|glue| !glue.contains([quote, '\\']))?
        }
    };
    Some((unique, count.trim().parse().ok()?, glue))
}

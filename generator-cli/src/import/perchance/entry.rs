//! Reads the entries of a list: `^odds`, `[scripts]` and `{choices}`.

use super::text::{
    has_html, is_numeral, last_number, next_character, outside_brackets, without_odds,
};
use super::tree::is_name;
use super::value::{Kind, Table};
use super::{Reader, script};
use crate::import::rules::{
    Binding, Call, DEEPEST, Formula, Home, Odds, Piece, Rule, push_character,
};
use crate::import::weights::{self, Weight};
use crate::import::{Remark, names};

impl<'a> Reader<'a> {
    /// The rules of the `entries` that are not refused. `finish` gets each with its entry's index.
    pub(super) fn rules(
        &mut self,
        entries: &[&'a str],
        mut finish: impl FnMut(&mut Self, usize, &mut Rule),
    ) -> (Vec<Rule>, Kind) {
        let (mut rules, mut weights, mut kinds) = (Vec::new(), Vec::new(), Vec::new());
        let mut has_refusals = self.is_refused && self.depth > 0;
        for (index, entry) in entries.iter().enumerate() {
            self.is_refused = false;
            let (body, written) = without_odds(entry);
            let (pieces, kind) = self.pieces(body);
            let odds = self.odds(written);
            if let Some((weight, odds)) = self.accept(odds).filter(|_| !self.is_refused) {
                let mut rule = Rule {
                    odds,
                    ..Rule::new(self.place(entry), pieces)
                };
                finish(self, index, &mut rule);
                rules.push(rule);
                weights.push(weight);
                kinds.push(kind);
            }
            has_refusals |= self.is_refused;
        }
        self.is_refused = has_refusals;
        let weights = weights::whole(&weights).map_err(|reason| self.refusal(entries[0], reason));
        let weighed = rules
            .into_iter()
            .zip(self.accept(weights).unwrap_or_default());
        (
            weighed
                .map(|(rule, weight)| Rule { weight, ..rule })
                .collect(),
            kinds.into_iter().reduce(Kind::or).unwrap_or(Kind::Text),
        )
    }

    fn accept<T>(&mut self, outcome: Result<T, Remark>) -> Option<T> {
        self.is_refused |= outcome.is_err();
        self.remarks.accept(outcome)
    }

    fn odds(&mut self, written: Option<&'a str>) -> Result<(Weight, Option<Odds>), Remark> {
        let Some(written) = written else {
            return Ok((Weight::ONE, None));
        };
        if !written.starts_with('[') {
            return Ok((
                Weight::parse(written).map_err(|reason| self.refusal(written, reason))?,
                None,
            ));
        }
        let odds = match self.operand(written)? {
            (formula, Kind::Number) => Odds::Times(formula),
            (formula, Kind::Boolean | Kind::Text) => Odds::When(formula),
        };
        Ok((Weight::ONE, Some(odds)))
    }

    /// A `[script]` that only computes.
    fn operand(&mut self, written: &'a str) -> Result<(Formula, Kind), Remark> {
        let inner = written
            .strip_prefix('[')
            .and_then(|rest| rest.strip_suffix(']'));
        let inner = inner.ok_or_else(|| {
            self.refusal(
                written,
                format!("`{written}` is not one script in square brackets"),
            )
        })?;
        let (at, mut setup) = (self.place(inner), Vec::new());
        let value = self.evaluate(&self.parse(inner)?, at, &mut setup)?;
        let operand = self.computed(value, at, &mut setup)?;
        if setup.is_empty() {
            Ok(operand)
        } else {
            Err(Remark::new(
                at,
                "odds and ranges can only read variables; set one beforehand",
            ))
        }
    }

    fn parse(&self, inner: &'a str) -> Result<script::Script<'a>, Remark> {
        // A list's name may hold spaces and dashes.
        let head = inner.split('.').next().unwrap_or(inner);
        let is_odd_name = !is_name(head.trim()) && self.tree.list(head.trim()).is_ok();
        script::parse(inner, if is_odd_name { head.len() } else { 0 }).ok_or_else(|| {
            self.refusal(inner, format!(r"the JavaScript `[{inner}]` cannot be carried over; as text, the brackets are written `\[` and `\]`"))
        })
    }

    /// The pieces of a text. A refusal among them sets `is_refused`.
    pub(super) fn pieces(&mut self, source: &'a str) -> (Vec<Piece>, Kind) {
        let (mut pieces, mut rest, mut is_numeric) = (Vec::new(), source, true);
        while let Some((character, after)) = next_character(rest) {
            if !rest.starts_with(['[', '{']) {
                push_character(&mut pieces, character);
                is_numeric &= character.is_ascii_digit();
                rest = after;
                continue;
            }
            let Some(end) =
                outside_brackets(after, if character == '[' { ']' } else { '}' }).next()
            else {
                let message = format!(
                    r"this `{character}` is never closed; as text, it is written `\{character}`"
                );
                self.accept::<()>(Err(self.refusal(rest, message)));
                break;
            };
            if let (Some(count), Some(Piece::Text(text))) = (self.count, pieces.last()) {
                pieces
                    .extend(last_number(text).map(|number| {
                        Piece::set(count, vec![Piece::Print(Formula::atom(number))])
                    }));
            }
            let kind = self.bracket(character, &after[..end], &mut pieces);
            is_numeric &= self.accept(kind) == Some(Kind::Number);
            rest = &after[end + 1..];
        }
        self.grammar.has_html |= pieces
            .iter()
            .any(|piece| matches!(piece, Piece::Text(text) if has_html(text)));
        let is_number = match &pieces[..] {
            [] => false,
            [Piece::Text(text)] => is_numeral(text),
            _ => is_numeric,
        };
        (pieces, if is_number { Kind::Number } else { Kind::Text })
    }

    /// Adds what stands after `opening` to `pieces`.
    fn bracket(
        &mut self,
        opening: char,
        inner: &'a str,
        pieces: &mut Vec<Piece>,
    ) -> Result<Kind, Remark> {
        let at = self.place(inner);
        if self.depth >= DEEPEST {
            return Err(Remark::new(
                at,
                format!("choices nest more than {DEEPEST} deep"),
            ));
        }
        self.depth += 1;
        let printed = if opening == '[' {
            let value = self
                .parse(inner)
                .and_then(|script| self.evaluate(&script, at, pieces));
            value.and_then(|value| self.printed(value, at, pieces))
        } else {
            self.braces(inner).map(|(piece, kind)| (vec![piece], kind))
        };
        self.depth -= 1;
        match (printed?, self.count) {
            ((printed, Kind::Number), Some(symbol)) => pieces.push(Piece::Echo {
                symbol,
                pieces: printed,
            }),
            ((printed, kind), _) => {
                pieces.extend(printed);
                return Ok(kind);
            }
        }
        Ok(Kind::Number)
    }

    fn braces(&mut self, inner: &'a str) -> Result<(Piece, Kind), Remark> {
        let at = self.place(inner);
        let (mut options, mut start) = (Vec::new(), 0);
        for bar in outside_brackets(inner, '|') {
            options.push(&inner[start..bar]);
            start = bar + 1;
        }
        if !options.is_empty() {
            options.push(&inner[start..]);
            let (rules, kind) = self.rules(&options, |_, _, _| {});
            let symbol = self.grammar.add("choice", at, Home::Inline);
            self.grammar.symbols[symbol].rules = rules;
            return Ok((Piece::Call(Call::new(at, symbol)), kind));
        }
        let piece = match (
            inner,
            self.count,
            inner.strip_prefix("import:").map(str::trim),
        ) {
            ("a" | "A", ..) => Piece::Article {
                at,
                is_capital: inner == "A",
            },
            ("s", Some(count), _) => {
                self.tell(at, "`{s}` goes by the last number that was written before it or drawn by itself, and is `s` without one");
                let is_one = Formula::binary(
                    Formula::variable(count, at),
                    "==",
                    Binding::Comparison,
                    Formula::atom("1"),
                );
                Piece::If {
                    condition: is_one,
                    then: Vec::new(),
                    otherwise: vec![Piece::Text("s".into())],
                }
            }
            (.., Some(file)) if file.ends_with("-plugin") => {
                return Err(Remark::new(
                    at,
                    format!("`{file}` is JavaScript, and cannot be carried over"),
                ));
            }
            (.., Some(file)) => {
                let name = names::table_name(file);
                self.remarks.note(at, format!("this calls `{name}.output`; import `{file}` into the same folder with --prefix {name}"));
                Piece::Call(Call::new(at, self.table(Table::Import(name))))
            }
            _ => return self.range(inner),
        };
        Ok((piece, Kind::Text))
    }

    /// `1-6` in either order, `a-z`, or `1-[n]`.
    fn range(&mut self, inner: &'a str) -> Result<(Piece, Kind), Remark> {
        let text = inner.trim();
        let dashes = ['-', '–']
            .into_iter()
            .flat_map(|dash| outside_brackets(text, dash).map(move |at| (at, dash)));
        let ends = dashes
            .filter(|&(at, _)| at > 0)
            .min()
            .map(|(at, dash)| [text[..at].trim(), text[at + dash.len_utf8()..].trim()]);
        let is_letter =
            |end: &str, case: fn(&u8) -> bool| matches!(end.as_bytes(), [letter] if case(letter));
        let is_number = |end: &&str| end.parse::<i64>().is_ok() || end.starts_with('[');
        match ends {
            Some([first, last]) if [u8::is_ascii_lowercase, u8::is_ascii_uppercase].into_iter().any(|case| is_letter(first, case) && is_letter(last, case)) => {
                Ok((Piece::Print(Formula::atom(format!(r#"random(range("{first}", "{last}"))"#))), Kind::Text))
            }
            Some(ends) if ends.iter().all(is_number) => {
                let mut numbers = ends.map(|end| end.parse::<i64>().ok());
                if numbers.iter().all(Option::is_some) {
                    numbers.sort_unstable();
                }
                let mut end = |index: usize| numbers[index].map_or_else(|| Ok(self.operand(ends[index])?.0), |it| Ok(Formula::atom(it.to_string())));
                Ok((Piece::Print(Formula::filled("between({}, {})", [end(0)?, end(1)?])), Kind::Number))
            }
            _ => Err(self.refusal(inner, format!(
                r"`{{{inner}}}` cannot be carried over; braces hold `{{one|other}}`, `{{1-6}}` or `{{a-z}}`, and as text they are written `\{{` and `\}}`"
            ))),
        }
    }
}

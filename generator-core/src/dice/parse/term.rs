//! Dice, with their label and their modifiers.

use alloc::format;
use alloc::vec::Vec;
use core::ops::Range;

use super::{ParseError, Parsed, Parser};
use crate::dice::operator::{Binary, Unary};
use crate::dice::program::{Operand, Traits};
use crate::dice::rules::Modifier;

/// Each face on record holds a copy of its label.
const MAX_LABEL: usize = 64;

/// A spelling comes before any that it starts with.
const MODIFIERS: [(&str, Modifier); 15] = [
    ("kh", Modifier::KeepHighest),
    ("kl", Modifier::KeepLowest),
    ("k", Modifier::KeepHighest),
    ("dh", Modifier::DropHighest),
    ("dl", Modifier::DropLowest),
    ("d", Modifier::DropLowest),
    ("ro", Modifier::RerollOnce),
    ("r", Modifier::Reroll),
    ("!!", Modifier::Compound),
    ("!p", Modifier::Penetrate),
    ("!", Modifier::Explode),
    ("min", Modifier::Min),
    ("max", Modifier::Max),
    ("f", Modifier::Failure),
    ("t", Modifier::Tens),
];

/// A term as it was written.
pub(super) struct Written {
    pub(super) range: Range<usize>,
    /// Where the modifiers start.
    pub(super) bare_end: usize,
    pub(super) count: Operand,
    /// Fudge dice have none.
    pub(super) sides: Option<Operand>,
    label: Option<Range<usize>>,
    pub(super) modifiers: Vec<WrittenModifier>,
}

pub(super) struct WrittenModifier {
    pub(super) kind: Modifier,
    pub(super) comparison: Binary,
    pub(super) operand: Operand,
    pub(super) range: Range<usize>,
}

impl Parser<'_> {
    /// Reads from the `d` on.
    pub(super) fn dice(&mut self, start: usize, count: Operand) -> Parsed<Operand> {
        self.cursor.eat("d");
        let sides = self.sides(start)?;
        let bare_end = self.cursor.place;
        let mut term = Written {
            range: start..bare_end,
            bare_end,
            count,
            sides,
            label: None,
            modifiers: Vec::new(),
        };
        while self.label(&mut term)? || self.advantage(&mut term)? || self.modifier(&mut term)? {
            term.range.end = self.cursor.place;
        }
        let may_follow = self.at_keyword() || self.cursor.at_times();
        if self.cursor.peek().is_some_and(char::is_alphabetic) && !may_follow {
            return Err(self.expected("a modifier such as `kh1`, `r1` or `!`"));
        }
        self.check_sense(&mut term)?;
        let modifiers = term
            .modifiers
            .iter()
            .map(|written| (written.kind, written.comparison, written.operand));
        Ok(self
            .writer
            .dice((term.count, term.sides), term.range, term.label, modifiers))
    }

    fn at_keyword(&self) -> bool {
        let mut ahead = self.cursor;
        ["then", "else", "and", "or", "et", "ou"]
            .iter()
            .any(|word| ahead.eat_word(word))
    }

    fn sides(&mut self, start: usize) -> Parsed<Option<Operand>> {
        if self.cursor.eat("%") {
            return Ok(Some(Operand::small(100)));
        }
        if self.cursor.eat("f") {
            return Ok(None);
        }
        let missing = "dice need their sides, as in `d6`, `d%`, `dF` or `d(@size)`";
        self.atom()?
            .ok_or_else(|| self.cursor.refuse(start, missing))
            .map(Some)
    }

    fn label(&mut self, term: &mut Written) -> Parsed<bool> {
        let open = self.cursor.place;
        if !self.cursor.eat("[") {
            return Ok(false);
        }
        let start = self.cursor.skip_space().place;
        let label = self
            .cursor
            .take_while(|c| !matches!(c, '[' | ']') && !c.is_control())
            .trim_end();
        if !self.cursor.eat("]") {
            return Err(ParseError::new(open..open + 1, "this `[` is never closed")
                .cured_by("close it with `]`"));
        }
        if label.is_empty() {
            return Err(self
                .cursor
                .refuse(open, "a label cannot be empty")
                .cured_by("name the dice, as in `d12[Sun]`, or remove the brackets"));
        }
        if label.chars().count() > MAX_LABEL {
            return Err(self
                .cursor
                .refuse(open, "a label may have at most 64 characters")
                .cured_by("shorten it"));
        }
        if term.label.replace(start..start + label.len()).is_some() {
            return Err(self
                .cursor
                .refuse(open, "these dice already have a label")
                .cured_by("remove one of the two"));
        }
        Ok(true)
    }

    fn advantage(&mut self, term: &mut Written) -> Parsed<bool> {
        let words = [
            ("adv", Modifier::KeepHighest),
            ("dis", Modifier::KeepLowest),
        ];
        let Some(&(word, kind)) = words.iter().find(|(word, _)| self.cursor.eat_word(word)) else {
            return Ok(false);
        };
        let range = self.cursor.place - word.len()..self.cursor.place;
        if term.count != Operand::small(1) {
            return Err(ParseError::new(
                range,
                format!("`{word}` goes once on a single die, as in `d20 {word}`"),
            ));
        }
        term.count = Operand::small(2);
        term.modifiers.push(WrittenModifier {
            kind,
            comparison: Binary::Equal,
            operand: Operand::small(1),
            range,
        });
        Ok(true)
    }

    fn modifier(&mut self, term: &mut Written) -> Parsed<bool> {
        let start = self.cursor.place;
        let kind = match self.cursor.peek() {
            Some('<' | '>' | '=') => Modifier::Success,
            _ if self.at_keyword() => return Ok(false),
            _ => match self.cursor.eat_any(&MODIFIERS) {
                Some(kind) => kind,
                None => return Ok(false),
            },
        };
        let (comparison, operand) = match kind {
            Modifier::Explode | Modifier::Compound if self.cursor.eat("=") => {
                let sentence = "`!=` against dice is ambiguous; put a space before it to compare the total, \
                                or drop the `=` to explode on that face";
                return Err(self.cursor.refuse(start, sentence));
            }
            Modifier::Explode | Modifier::Compound | Modifier::Penetrate => {
                self.writer.traits.flags |= Traits::EXPLOSIONS;
                self.condition()?
                    .unwrap_or((Binary::Max, Operand::small(0)))
            }
            Modifier::Reroll | Modifier::RerollOnce | Modifier::Success | Modifier::Failure => {
                self.condition()?.ok_or_else(|| self.lacks_operand(start))?
            }
            Modifier::Min | Modifier::Max | Modifier::Tens => (
                Binary::Equal,
                self.signed_atom()?
                    .ok_or_else(|| self.lacks_operand(start))?,
            ),
            Modifier::KeepHighest
            | Modifier::KeepLowest
            | Modifier::DropLowest
            | Modifier::DropHighest => (Binary::Equal, self.atom()?.unwrap_or(Operand::small(1))),
        };
        term.modifiers.push(WrittenModifier {
            kind,
            comparison,
            operand,
            range: start..self.cursor.place,
        });
        Ok(true)
    }

    /// The faces that a modifier is about: `1`, `<3`, `>=@skill`.
    fn condition(&mut self) -> Parsed<Option<(Binary, Operand)>> {
        let start = self.cursor.place;
        let Some(comparison) = self
            .cursor
            .comparison()
            .or_else(|| self.cursor.eat("=").then_some(Binary::Equal))
        else {
            return Ok(self.atom()?.map(|operand| (Binary::Equal, operand)));
        };
        self.cursor.skip_space();
        let operand = self
            .signed_atom()?
            .ok_or_else(|| self.lacks_operand(start))?;
        // In `d20>2d6` the writer means totals, not a modifier `d6`.
        let mut ahead = self.cursor;
        if ahead.eat("d") && ahead.at_digit() {
            let sentence = "to compare with other dice, put a space before the sign; to drop dice here, write `dl`";
            return Err(ParseError::new(
                start..self.cursor.next_piece().end,
                sentence,
            ));
        }
        Ok(Some((comparison, operand)))
    }

    fn signed_atom(&mut self) -> Parsed<Option<Operand>> {
        let is_negative = self.cursor.eat_minus();
        Ok(self.atom()?.map(|atom| {
            if is_negative {
                self.writer.unary(Unary::Negate, atom)
            } else {
                atom
            }
        }))
    }

    fn lacks_operand(&self, start: usize) -> ParseError {
        let written = self.cursor.text[start..self.cursor.place].trim_end();
        self.cursor.refuse(
            start,
            format!(
                "`{written}` against dice needs a number, a variable or a parenthesis after it"
            ),
        )
    }
}

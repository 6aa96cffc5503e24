//! Texts with too many values for a table.

use generator_core::__private::{Builtin, Datum, Markup, opens_sentence};

use super::Specializer;
use super::output::write_of;
use crate::native::refusal::Outcome;
use crate::native::routine::{Buffer, Scalar, Str, Wording, Write};
use crate::native::table::Table;
use crate::native::value::{Piece, Shape, Value, shape_of};

/// No letter takes more than this many times its bytes in another case.
pub(in crate::native) const CASE_GROWTH: u64 = 3;
/// The same for a text whose words are elided.
pub(super) const ELISION_GROWTH: u64 = 4;

impl Specializer<'_> {
    /// A new buffer, after `writes`.
    pub(super) fn write_out(&mut self, writes: Vec<Write>, usual_bytes: u64) -> Buffer {
        let buffer = self.builder.buffer();
        self.builder.reserve(buffer, usual_bytes);
        for write in [Write::Open].into_iter().chain(writes) {
            self.builder.write(buffer, write);
        }
        buffer
    }

    /// Whether `pieces` spell exactly `literal`.
    pub(super) fn text_is(&mut self, pieces: &[Piece], literal: &str) -> Outcome<Table<bool>> {
        let cannot_be_in_it = |piece: &Piece| match piece {
            Piece::Table(texts) => texts.values().all(|text| !literal.contains(&**text)),
            Piece::Int(_) => !literal.contains(|it: char| it.is_ascii_digit()),
            Piece::Free(text) => literal.is_empty() && !text.shape.may_be_empty,
        };
        if pieces.iter().any(cannot_be_in_it) {
            return Ok(Table::constant(false));
        }
        if self.fits(&[Value::text(pieces.to_vec())], super::FEW_CELLS) {
            return Ok(self.tabulate_pieces(pieces)?.map(|text| **text == *literal));
        }
        let text = self.contiguous(pieces);
        Ok(self
            .define_truth(Scalar::TextIs(text.into(), literal.into()))
            .1)
    }

    /// A filter of letter case, if it does the same to the pieces one by one.
    pub(super) fn recase_by_pieces(
        &mut self,
        filter: Builtin,
        pieces: &[Piece],
    ) -> Outcome<Option<Value>> {
        let for_the_rest = match filter {
            Builtin::Upper | Builtin::Lower => Some(filter),
            Builtin::Capitalize => Some(Builtin::Lower),
            Builtin::UpperFirst => None,
            _ => return Ok(None),
        };
        let filters = [Some(filter)]
            .into_iter()
            .chain(std::iter::repeat(for_the_rest));
        let is_local = |(piece, filter): (&Piece, Option<Builtin>)| match (piece, filter) {
            (_, None) | (Piece::Int(_), _) => true,
            // A capital sigma has another small form at the end of a word.
            (Piece::Table(texts), _) => texts.values().all(|text| !text.contains('Σ')),
            (Piece::Free(_), _) => false,
        };
        let starts_in_first = pieces.first().is_some_and(|first| match first {
            Piece::Table(texts) if filter == Builtin::UpperFirst => {
                texts.values().all(|text| !text.chars().all(opens_sentence))
            }
            _ => !first.shape().may_be_empty,
        });
        if !pieces.iter().zip(filters.clone()).all(is_local)
            || (for_the_rest != Some(filter) && !starts_in_first)
        {
            return Ok(None);
        }
        let mut recased = Vec::new();
        for (piece, filter) in pieces.iter().zip(filters) {
            let (Piece::Table(_), Some(filter)) = (piece, filter) else {
                recased.push(piece.clone());
                continue;
            };
            let value = self.apply(filter, &[Value::text([piece.clone()])])?;
            recased.extend(self.pieces(&value)?);
        }
        Ok(Some(Value::text(recased)))
    }

    /// None unless the draw can do `builtin` on these texts.
    pub(super) fn work_on_text(
        &mut self,
        builtin: Builtin,
        markup: Option<Markup>,
        arguments: &[Value],
    ) -> Outcome<Option<Value>> {
        match (builtin, arguments) {
            (
                Builtin::Equal | Builtin::NotEqual,
                [Value::Text(pieces), other] | [other, Value::Text(pieces)],
            ) => {
                let Some(word) = other.as_constant().and_then(word_of) else {
                    return Ok(None);
                };
                let truth = self.text_is(pieces, word)?;
                Ok(Some(Value::truth(
                    &truth.map(|&it| it == (builtin == Builtin::Equal)),
                )))
            }
            (Builtin::Elide, [Value::Text(pieces)]) => {
                let write = Write::Elided(self.grammar(builtin)?, markup, self.contiguous(pieces));
                Ok(Some(self.rewritten(
                    pieces,
                    vec![write],
                    grown(pieces, ELISION_GROWTH),
                    false,
                )))
            }
            (Builtin::Headline, [Value::Text(pieces)]) => {
                let language = self.grammar(builtin)?.language;
                let write =
                    Write::Worded(Wording::Headline(language, markup, self.contiguous(pieces)));
                Ok(Some(self.rewritten(
                    pieces,
                    vec![write],
                    grown(pieces, CASE_GROWTH),
                    true,
                )))
            }
            (Builtin::Replace, [subject, Value::Mapping(pairs)]) => {
                let (pieces, mut replacements) = (self.pieces(subject)?, Vec::new());
                let mut bytes = shape_of(&pieces).bytes;
                for (from, to) in pairs.iter() {
                    let (from, to) = (
                        self.pieces(&Value::constant(from.clone()))?,
                        self.pieces(to)?,
                    );
                    let added = occurrences(&from, &pieces).saturating_mul(shape_of(&to).bytes);
                    bytes = bytes.saturating_add(added);
                    replacements.push([self.contiguous(&from), self.contiguous(&to)]);
                }
                let write = Write::Replaced(self.contiguous(&pieces), replacements);
                Ok(Some(self.rewritten(&pieces, vec![write], bytes, false)))
            }
            (filter, [Value::Text(pieces)])
                if filter.changes_case()
                    || matches!(filter, Builtin::TidyLines | Builtin::Chomp) =>
            {
                let growth = if filter.changes_case() {
                    CASE_GROWTH
                } else {
                    1
                };
                let floor = Scalar::Constant(0);
                let writes = pieces.iter().map(write_of).chain([Write::Rewrite {
                    floor,
                    filter,
                    markup,
                }]);
                Ok(Some(self.rewritten(
                    pieces,
                    writes.collect(),
                    grown(pieces, growth),
                    filter.changes_case(),
                )))
            }
            _ => Ok(None),
        }
    }

    /// The text that `writes` make of `pieces`, which has at most `bytes`.
    pub(super) fn rewritten(
        &mut self,
        pieces: &[Piece],
        writes: Vec<Write>,
        bytes: u64,
        keeps_spacing: bool,
    ) -> Value {
        let before = shape_of(pieces);
        let shape = Shape {
            bytes,
            is_tidy: before.is_tidy && keeps_spacing,
            may_be_empty: before.may_be_empty || !keeps_spacing,
            ..before
        };
        self.effects.node(shape.bytes);
        self.effects.steps(before.bytes);
        let buffer = self.write_out(writes, shape.usual_bytes);
        Value::text([Piece::free(
            Str::Buffer(buffer),
            shape,
            self.origin_of(pieces),
        )])
    }
}

pub(super) fn grown(pieces: &[Piece], factor: u64) -> u64 {
    shape_of(pieces).bytes.saturating_mul(factor)
}

/// The most times that `sought` can be in `text`.
fn occurrences(sought: &[Piece], text: &[Piece]) -> u64 {
    match (sought, text) {
        ([Piece::Table(sought)], [Piece::Table(texts)]) => {
            let counts = texts
                .values()
                .flat_map(|text| sought.values().map(|it| text.matches(&**it).count()));
            counts.max().unwrap_or(0) as u64
        }
        _ => shape_of(text).bytes,
    }
}

/// A text that no other text equals, as one that spells a number might.
fn word_of(datum: &Datum) -> Option<&str> {
    match datum {
        Datum::Text(text) if !text.contains(|it: char| it.is_ascii_digit()) => Some(text),
        _ => None,
    }
}

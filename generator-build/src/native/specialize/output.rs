//! The text that a template is printing.
//!
//! Its pieces are held back as long as can be. If none has to be written, the text stays a value
//! that the build can look into, and needs no buffer.

use std::mem::{replace, take};
use std::rc::Rc;

use generator_core::__private::number_key;

use super::tidy::{Part, Tail, is_blank, tidy};
use super::{FEW_CELLS, Specializer};
use crate::ir::{collapsed, tidied};
use crate::native::builder::Builder;
use crate::native::refusal::Outcome;
use crate::native::routine::{Buffer, Op, Range, Scalar, Str, Write};
use crate::native::table::Table;
use crate::native::value::{Piece, Shape, Value, shape_of};

/// A text of more pieces is written out, so that repeating it does not repeat them.
const MOST_PIECES: usize = 64;
/// More numbers than this are cheaper to print than to keep as texts.
const MOST_SPELLED: usize = 12;

#[derive(Clone)]
pub(super) struct Output {
    pub buffer: Buffer,
    /// Where its text starts in the buffer.
    pub floor: Scalar,
    is_tidied: bool,
    /// How many times the buffer was written to.
    writes: usize,
    written: Shape,
    tail: Tail,
    /// A parameter that went into what is written.
    origin: Option<usize>,
    pending: Vec<Piece>,
}

impl Output {
    pub fn new(builder: &mut Builder, is_tidied: bool) -> Self {
        let buffer = builder.buffer();
        let (write, floor) = if buffer == Buffer::OUT {
            let floor = builder.local(Range::new(0, i64::MAX), None);
            (Write::Mark(floor), Scalar::Local(floor))
        } else {
            (Write::Open, Scalar::Constant(0))
        };
        builder.write(buffer, write);
        Self {
            buffer,
            floor,
            is_tidied,
            writes: 0,
            written: Shape::EMPTY,
            tail: Tail::EMPTY,
            origin: None,
            pending: Vec::new(),
        }
    }

    pub fn push(&mut self, pieces: impl IntoIterator<Item = Piece>) {
        for piece in pieces {
            match (
                self.pending.last().and_then(Piece::as_literal),
                piece.as_literal(),
            ) {
                (_, Some("")) => {}
                (Some(start), Some(end)) => {
                    let joined = Piece::literal(&format!("{start}{end}"));
                    self.pending.pop();
                    self.pending.push(joined);
                }
                _ => self.pending.push(piece),
            }
        }
    }

    /// Whether all of it is still held back.
    pub const fn is_pending(&self) -> bool {
        self.writes == 0
    }

    /// Notes a text that an op has appended. In a tidied output, it is tidy.
    pub const fn wrote(&mut self, shape: Shape) {
        self.writes += 1;
        self.written = self.written.then(shape);
        self.tail = self.tail.then_tidy(shape.may_be_empty);
    }

    /// Notes that an op has changed the text, but not its whitespace, to at most `factor` its size.
    pub const fn rewrote(&mut self, factor: u64) {
        self.writes += 1;
        self.written.bytes = self.written.bytes.saturating_mul(factor);
    }

    /// Notes that all of it may have been written any number of times, which counts as `count`.
    pub const fn repeated(&mut self, count: u64) {
        self.rewrote(count);
        (self.written.is_tidy, self.written.may_be_empty) = (false, true);
    }

    fn or(self, other: &Self) -> Self {
        Self {
            writes: self.writes.max(other.writes),
            written: self.written.or(other.written),
            tail: self.tail.or(other.tail),
            origin: self.origin.or(other.origin),
            ..self
        }
    }

    fn shape(&self) -> Shape {
        if !self.is_tidied {
            return self.written;
        }
        Shape {
            is_tidy: true,
            may_be_empty: self.tail.may_be_empty,
            ..self.written
        }
    }

    /// What is held back, as one piece with the whitespace before and after it.
    fn padded_piece(&self) -> Option<(String, Piece, String)> {
        let (mut before, mut after, mut pieces) = ("", "", self.pending.clone());
        if let Some(text) = self.pending.first().and_then(Piece::as_literal) {
            let rest = text.trim_start_matches(is_blank);
            (before, pieces[0]) = (&text[..text.len() - rest.len()], Piece::literal(rest));
        }
        let last = pieces.last().cloned();
        if let Some(text) = last.as_ref().and_then(Piece::as_literal) {
            let rest = text.trim_end_matches(is_blank);
            after = &text[rest.len()..];
            *pieces.last_mut()? = Piece::literal(rest);
        }
        pieces.retain(|piece| piece.as_literal() != Some(""));
        let piece = pieces.pop().unwrap_or_else(|| Piece::literal(""));
        let is_copied = matches!(&piece, Piece::Free(text) if !text.source.is_lent());
        let pad = |text| {
            if self.is_tidied {
                collapsed(text)
            } else {
                text.into()
            }
        };
        (pieces.is_empty() && !is_copied).then(|| (pad(before), piece, pad(after)))
    }
}

impl Specializer<'_> {
    pub(super) fn print_value(&mut self, value: &Value) -> Outcome<()> {
        match self.settle(value)? {
            Value::Maybe(is_defined, inner, _) => {
                self.print_if(&is_defined, |this| this.print_value(&inner))
            }
            Value::Sequence(sequence) => self.print_sequence(&sequence),
            Value::Items(items) => {
                let text =
                    self.join_items(items, &|this, item, _| this.print_after_separator(item))?;
                self.print_value(&text)
            }
            value => {
                let pieces = self.pieces(&value)?;
                self.output.push(pieces);
                Ok(())
            }
        }
    }

    /// The text that `print` prints.
    pub(super) fn capture(
        &mut self,
        is_tidied: bool,
        print: impl FnOnce(&mut Self) -> Outcome<()>,
    ) -> Outcome<Value> {
        let inner = Output::new(&mut self.builder, is_tidied);
        let outer = replace(&mut self.output, inner);
        print(self)?;
        let value = self.held_back()?.unwrap_or_else(|| {
            let shape = self.finish_output();
            let Output { buffer, origin, .. } = self.output;
            Value::text([Piece::free(Str::Buffer(buffer), shape, origin)])
        });
        self.output = outer;
        self.account(&value).map(|()| value)
    }

    /// The whole text of the output, if it need not be written out.
    pub(super) fn held_back(&mut self) -> Outcome<Option<Value>> {
        let pieces = self.output.pending.clone();
        if !self.output.is_pending() || pieces.len() > MOST_PIECES {
            return Ok(None);
        }
        if !self.output.is_tidied {
            return Ok(Some(Value::text(pieces)));
        }
        let parts = tidy(pieces.clone(), &mut Tail::EMPTY.clone(), true).into_iter();
        let exact = parts.map(|part| match part {
            Part::Exact(piece) => Some(piece),
            Part::Untidy(_) | Part::Space | Part::Trim => None,
        });
        if let Some(exact) = exact.collect::<Option<Vec<_>>>() {
            return Ok(Some(Value::text(exact)));
        }
        if !self.fits(&[Value::text(pieces.clone())], FEW_CELLS) {
            return Ok(None);
        }
        let texts = self.tabulate_pieces(&pieces)?.map(|it| tidied(it).into());
        Ok(Some(Value::text([Piece::Table(texts)])))
    }

    /// Puts `pieces` in place of all that is held back.
    pub(super) fn hold_instead(&mut self, pieces: Vec<Piece>) {
        self.output.pending = pieces;
    }

    /// Writes the rest of the text, and gives the shape of the whole.
    pub(super) fn finish_output(&mut self) -> Shape {
        self.write_pending(true);
        let shape = self.output.shape();
        self.builder.reserve(self.output.buffer, shape.usual_bytes);
        shape
    }

    /// Writes what is held back, so that an op can append to the buffer.
    pub(super) fn flush(&mut self) {
        self.write_pending(false);
    }

    fn write_pending(&mut self, is_last: bool) {
        let pieces = take(&mut self.output.pending);
        self.output.written = self.output.written.then(shape_of(&pieces));
        self.output.origin = self.output.origin.or_else(|| self.origin_of(&pieces));
        let parts = if self.output.is_tidied {
            tidy(pieces, &mut self.output.tail, is_last)
        } else {
            pieces.into_iter().map(Part::Exact).collect()
        };
        for part in parts {
            let floor = self.output.floor.clone();
            let write = match part {
                Part::Exact(piece) => write_of(&piece),
                Part::Untidy(piece) => match write_of(&piece) {
                    Write::Text(text) => Write::Tidied { floor, text },
                    digits => digits,
                },
                Part::Space => Write::Space { floor },
                Part::Trim => Write::Trim { floor },
            };
            self.output.writes += 1;
            self.builder.write(self.output.buffer, write);
        }
    }

    /// Makes one table of what is held back, if that is preferred and small.
    fn fuse_pending(&mut self) -> Outcome<()> {
        let pieces = self.output.pending.clone();
        if self.prefers_tables
            && self.output.padded_piece().is_none()
            && self.fits(&[Value::text(pieces.clone())], FEW_CELLS)
        {
            self.output.pending = vec![Piece::Table(self.tabulate_pieces(&pieces)?)];
        }
        Ok(())
    }

    pub(super) fn print_if(
        &mut self,
        condition: &Table<bool>,
        print: impl Fn(&mut Self) -> Outcome<()>,
    ) -> Outcome<()> {
        self.branch_printing(
            condition,
            |this, is_true| {
                if is_true { print(this) } else { Ok(()) }
            },
        )
    }

    pub(super) fn branch_printing(
        &mut self,
        condition: &Table<bool>,
        print: impl Fn(&mut Self, bool) -> Outcome<()>,
    ) -> Outcome<()> {
        let selector = condition.map(|&truth| i64::from(truth));
        self.switch_printing(&selector, &|this, key| print(this, key == 1))
    }

    /// Like [`switch`](Self::switch), for arms that print.
    pub(super) fn switch_printing(
        &mut self,
        selector: &Table<i64>,
        print: &dyn Fn(&mut Self, i64) -> Outcome<()>,
    ) -> Outcome<()> {
        let selector = self.builder.masked(selector)?;
        if let Some(&only) = selector.as_constant() {
            return self.nested(|this| print(this, only));
        }
        // An arm may write, so the arms start from a flushed output. That is undone if none does.
        let (unflushed, earlier) = (self.output.clone(), take(&mut self.builder.ops));
        self.flush();
        let flushing: Vec<Op> = replace(&mut self.builder.ops, earlier);
        let start = self.output.clone();
        let (mut fork, outputs) = self.split(selector, &|this, key| {
            this.output = start.clone();
            print(this, key)?;
            this.fuse_pending().map(|()| this.output.clone())
        })?;
        let has_written = outputs.iter().any(|output| output.writes > start.writes);
        if let Some((before, texts, after)) = alike(&outputs).filter(|_| !has_written) {
            let text = self.merge(&mut fork, texts.into_iter().map(Some).collect())?;
            let pieces = self.join(fork).and_then(|()| self.pieces(&text))?;
            self.output = unflushed;
            self.output
                .push([before].into_iter().chain(pieces).chain([after]));
            return Ok(());
        }
        self.builder.ops.extend(flushing);
        let mut flushed = Vec::new();
        for (arm, output) in fork.arms.iter_mut().zip(outputs) {
            self.output = output;
            self.within(arm, Self::flush);
            flushed.push(self.output.clone());
        }
        self.output = flushed
            .into_iter()
            .reduce(|all, arm| all.or(&arm))
            .unwrap_or(start);
        self.join(fork)
    }
}

/// What each arm holds back, between the whitespace that they share, if each has only one piece.
fn alike(outputs: &[Output]) -> Option<(Piece, Vec<Value>, Piece)> {
    let padded: Vec<_> = outputs
        .iter()
        .map(Output::padded_piece)
        .collect::<Option<_>>()?;
    let (before, _, after) = padded.first()?;
    if padded.iter().all(|it| (&it.0, &it.2) == (before, after)) {
        let texts = padded
            .iter()
            .map(|(_, piece, _)| Value::text([piece.clone()]));
        return Some((
            Piece::literal(before),
            texts.collect(),
            Piece::literal(after),
        ));
    }
    let texts = padded.iter().map(|(before, piece, after)| {
        let Piece::Table(texts) = piece else {
            return None;
        };
        let padded = texts.map(|text| format!("{before}{text}{after}").into());
        Some(Value::text([Piece::Table(padded)]))
    });
    Some((
        Piece::literal(""),
        texts.collect::<Option<_>>()?,
        Piece::literal(""),
    ))
}

pub(super) fn write_of(piece: &Piece) -> Write {
    match piece {
        Piece::Table(texts) => match (texts.text(), spelled_numbers(texts)) {
            (Str::Lookup(texts, _), Some(numbers)) if texts.len() > MOST_SPELLED => {
                Write::Int(numbers.scalar())
            }
            (text, _) => Write::Text(text),
        },
        Piece::Int(local) => Write::Int(Scalar::Local(*local)),
        Piece::Free(text) => Write::Text(text.source.clone()),
    }
}

/// The numbers, if each text is just how one prints.
pub(super) fn spelled_numbers(texts: &Table<Rc<str>>) -> Option<Table<i64>> {
    texts.try_map(|text| number_key(text))
}

//! `generate`: a call of the callee's own routine, or its function run in place.

use std::mem::replace;
use std::rc::Rc;

use generator_core::__private::{Builtin, Datum};

use super::result::Takes;
use super::stacks::Sink;
use super::text::CASE_GROWTH;
use super::{Frame, Specialized, Specializer};
use crate::document::GeneratorId;
use crate::ir::{Body, Generate, GenerateParameter};
use crate::native::cure::Cure;
use crate::native::effects::Effects;
use crate::native::refusal::{Outcome, Refusal, refuse};
use crate::native::routine::{Build, Op, Range, Scalar, Str, Turns, Write, whole};
use crate::native::table::Table;
use crate::native::value::{Piece, Sequence, Value, shape_of};
use crate::shapes::Type;

/// A callee of at most this many ops is run in place if that tells the parts of its text.
const MOST_INLINED: usize = 24;
/// Results are compared with one another, which is slow for more.
const MOST_RESULTS: i64 = 64;

impl<'a> Specializer<'a> {
    pub(super) fn generate(
        &mut self,
        call: &'a Generate,
        sink: Option<&Sink<'a>>,
    ) -> Outcome<Value> {
        let [mut name, mut count, mut with] = [(); 3].map(|()| Value::undefined());
        for argument in &call.arguments {
            *match argument.parameter {
                GenerateParameter::Name => &mut name,
                GenerateParameter::Count | GenerateParameter::Times => &mut count,
                GenerateParameter::With => &mut with,
            } = self.value(&argument.value)?;
        }
        let documents = self.context.source.documents;
        let callees = if let Some(id) = call.target.known() {
            Table::constant(id)
        } else {
            let known = documents
                .generators
                .iter()
                .map(|it| it.header.name.as_str());
            let names = self.computed_names(&name, known)?;
            self.builder.combine(&[&names], |name| {
                match documents.find_generator(&name[0]).found() {
                    Some(id) => Ok(id),
                    None => Err(Refusal::failing(
                        format_args!("there is no generator {:?}", name[0]),
                        Cure::RuleOut,
                    )),
                }
            })?
        };
        let (callees, selector) = callees.distinct();
        let is_counted = self.is_set(&count)?;
        let is_table =
            |&id: &GeneratorId| matches!(self.context.source.program[id].body, Body::Table(_));
        if sink.is_none()
            && count.is_undefined()
            && callees.len() > 1
            && callees.iter().all(is_table)
        {
            return self.gather_stacks(&callees, |this, sink| {
                this.switch(&selector, &|this, key| {
                    let callee = callees[usize::try_from(key).unwrap_or(0)];
                    let result = this.call(callee, &with, Some(sink));
                    result.map_err(|it| this.blame_call(it, call, callee))
                })
            });
        }
        self.switch(&selector, &|this, key| {
            let callee = callees[usize::try_from(key).unwrap_or(0)];
            let result = this.branch(&is_counted, |this, is_counted| {
                if is_counted {
                    this.call_several(callee, &count, &with)
                } else {
                    this.call(callee, &with, sink)
                }
            });
            result.map_err(|it| this.blame_call(it, call, callee))
        })
    }

    fn blame_call(&mut self, refusal: Refusal, call: &Generate, callee: GeneratorId) -> Refusal {
        match refusal.trace.place {
            Some(_) => refusal.through(call.location.place(), callee),
            None => self.blame(refusal, call.location.place()),
        }
    }

    /// The generator whose routine this is.
    pub(super) fn outermost(&self) -> GeneratorId {
        self.callers.first().copied().unwrap_or(self.frame.id)
    }

    /// The names that `name` may spell. A parameter in it most likely makes one of `known`.
    pub(super) fn computed_names<'n>(
        &mut self,
        name: &Value,
        known: impl Iterator<Item = &'n str>,
    ) -> Outcome<Table<Rc<str>>> {
        let pieces = self.pieces(name)?;
        let [start, end] =
            [pieces.first(), pieces.last()].map(|it| it.and_then(Piece::as_literal).unwrap_or(""));
        let middles = known.filter_map(|name| name.strip_prefix(start)?.strip_suffix(end));
        self.tabulate_pieces(&pieces)
            .map_err(|refusal| refusal.suggesting(middles))
    }

    /// Has the callee's routine append to the output, unless the call needs more than that.
    /// `case_filters` then change its text where it stands.
    pub(super) fn print_shared(
        &mut self,
        call: &'a Generate,
        case_filters: &[Builtin],
    ) -> Outcome<bool> {
        let is_bare = call
            .arguments
            .iter()
            .all(|it| it.parameter == GenerateParameter::Name);
        let is_tidy = |&callee: &GeneratorId| self.context.source.program[callee].is_collapsed();
        let Some(callee) = call.target.known().filter(|it| is_bare && is_tidy(it)) else {
            return Ok(false);
        };
        let shared = self
            .shared(callee)
            .map_err(|it| self.blame_call(it, call, callee))?;
        Ok(shared
            .map(|shared| self.append(callee, shared, case_filters))
            .is_some())
    }

    fn shared(&self, callee: GeneratorId) -> Outcome<Option<&'a Specialized>> {
        match self.context.bare.get(&callee) {
            Some(Ok(bare)) if bare.is_transparent && bare.uses.size() <= MOST_INLINED => Ok(None),
            Some(Ok(bare)) => Ok(Some(bare)),
            Some(Err(refusal)) => Err(refusal.clone()),
            None => Ok(None),
        }
    }

    fn append(&mut self, callee: GeneratorId, shared: &Specialized, case_filters: &[Builtin]) {
        self.flush();
        let (buffer, mut shape) = (self.output.buffer, shared.shape);
        let start = case_filters
            .first()
            .map(|_| self.builder.local(Range::new(0, i64::MAX), None));
        if let Some(start) = start {
            self.builder.write(buffer, Write::Mark(start));
        }
        self.builder.ops.push(Op::Call(buffer, callee));
        self.effects.node(shape.bytes);
        for (&filter, floor) in case_filters
            .iter()
            .zip(start.map(Scalar::Local).into_iter().cycle())
        {
            self.builder.write(
                buffer,
                Write::Rewrite {
                    floor,
                    filter,
                    markup: None,
                },
            );
            shape.bytes = shape.bytes.saturating_mul(CASE_GROWTH);
            self.effects.node(shape.bytes);
        }
        self.output.wrote(shape);
        self.effects = self.effects.then(Effects {
            depth: shared.effects.depth + self.depth(),
            ..shared.effects
        });
    }

    /// The generators that are running.
    pub(super) fn depth(&self) -> u32 {
        u32::try_from(self.callers.len() + 1).unwrap_or(u32::MAX)
    }

    fn call(
        &mut self,
        callee: GeneratorId,
        with: &Value,
        sink: Option<&Sink<'a>>,
    ) -> Outcome<Value> {
        let with = self.settle(with)?;
        if with.is_undefined()
            && let Some(shared) = self.shared(callee)?
        {
            return self.capture(false, |this| {
                this.append(callee, shared, &[]);
                Ok(())
            });
        }
        if callee == self.frame.id || self.callers.contains(&callee) {
            return refuse("it is recursive");
        }
        let mut frame = Frame::new(self.context, callee);
        if sink.is_some() && !matches!(frame.function.body, Body::Table(_)) {
            return refuse("a row calls a table through another generator");
        }
        frame.sink = sink.cloned();
        for (key, value) in Self::passed(&with)? {
            let named = frame
                .function
                .parameters()
                .filter(|(_, name)| **name == *key);
            frame
                .variables
                .extend(named.map(|(variable, _)| (variable, value.clone())));
        }
        let outer = replace(&mut self.frame, frame);
        self.callers.push(outer.id);
        let result = self.nested(|this| match this.frame.function.body {
            Body::Text { .. } => this.capture(this.frame.function.is_collapsed(), |this| {
                this.run_function().map(drop)
            }),
            _ => Ok(this.run_function()?.unwrap_or_else(Value::undefined)),
        });
        self.callers.pop();
        self.frame = outer;
        result
    }

    /// Each name and value of a `with`.
    fn passed(with: &Value) -> Outcome<Vec<(Rc<str>, Value)>> {
        match with {
            Value::Mapping(pairs) => {
                let named = pairs
                    .iter()
                    .filter_map(|(key, value)| Some((key.spelled()?, value.clone())));
                Ok(named.collect())
            }
            _ if with.as_constant().is_some_and(|it| !Datum::is_set(it)) => Ok(Vec::new()),
            Value::Table(table) => match columns(table) {
                Some(columns) => Ok(columns),
                None => refuse("its `with` is not written out"),
            },
            _ => refuse("its `with` is not written out"),
        }
    }

    fn call_several(&mut self, callee: GeneratorId, count: &Value, with: &Value) -> Outcome<Value> {
        if self.context.source.program.calls.may_deal(callee) {
            return refuse("it may have to take back a deal, for a result that came twice");
        }
        let count = self.count(count, MOST_RESULTS)?;
        let (kind, takes) = (self.result_type(callee)?, Takes::from_here(&self.builder));
        let ((value, item), body, each) = self.loop_body(|this| {
            let value = this.call(callee, with, None)?;
            this.account(&value)?;
            let item = this.build(&value, &kind, &mut { takes })?;
            Ok((value, item))
        })?;
        if self.context.interface.has_floats(&kind) {
            return refuse("it compares results that hold floats");
        }
        let most = usize::try_from(count.values().copied().max().unwrap_or(0)).unwrap_or(0);
        let (attempts, slot) = (
            self.context.source.options.limits.attempts,
            self.builder.slot(),
        );
        self.effects = self
            .effects
            .then(each.times(most as u64 * u64::from(attempts)));
        let count = count.scalar();
        self.builder.ops.push(Op::Repeat {
            to: slot,
            turns: Turns::Unique { count, attempts },
            body,
            item,
        });
        let (Type::Scalar(_), Some(pieces)) = (kind, value.as_pieces()) else {
            return Ok(Value::Built(
                Build::Slot(slot),
                self.size(&value).times(most as u64),
            ));
        };
        let len = self
            .builder
            .define(Scalar::Len(slot), Range::new(0, whole(most)), None);
        let mut shape = shape_of(&pieces);
        shape.is_tidy = self.context.source.program[callee].is_collapsed();
        let item = |index| Value::text([Piece::free(Str::Item(slot, index), shape, None)]);
        Ok(Value::Sequence(Rc::new(Sequence {
            items: (0..most).map(item).collect(),
            len: Table::over(self.builder.axis(len), 0..=most),
            slot: Some(slot),
        })))
    }
}

/// The values of each key, if the table holds only mappings and all have the same keys.
fn columns(table: &Table<Datum>) -> Option<Vec<(Rc<str>, Value)>> {
    fn pairs(cell: &Datum) -> Option<&[[Datum; 2]]> {
        match cell {
            Datum::Mapping(pairs) => Some(pairs),
            _ => None,
        }
    }
    let keys = || pairs(table.values().next()?).map(|it| it.iter().map(|[key, _]| key));
    for cell in table.values() {
        if !pairs(cell)?.iter().map(|[key, _]| key).eq(keys()?) {
            return None;
        }
    }
    let column = |at: usize| table.filter_map(|cell| Some(pairs(cell)?[at][1].clone()));
    let named = |(at, key): (usize, &Datum)| Some((key.spelled()?, Value::Table(column(at))));
    Some(keys()?.enumerate().filter_map(named).collect())
}

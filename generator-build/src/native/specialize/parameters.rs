//! The inputs and the state, as the routine reads them from its caller and hands the state back.

use std::rc::Rc;

use generator_core::__private::Datum;
use generator_core::Limits;

use super::Specializer;
use super::builtin::STATE_TEXT_BYTES;
use super::items::{COUNTED_ITEMS, LENGTHS};
use crate::document::{InputType, ScalarType, StateType};
use crate::native::builder::MOST_CELLS;
use crate::native::cure::Cure;
use crate::native::refusal::{Outcome, Refusal, refuse};
use crate::native::routine::{Carry, Local, Parameter, Range, Reading, Scalar, Str, whole};
use crate::native::table::{Axis, Table};
use crate::native::value::{Items, Piece, Shape, Value};

/// Numbers that can be added and multiplied without overflow. Others are left to the bytecode.
const USUAL_NUMBERS: Range = Range::new(-(1 << 31), 1 << 31);
const SMALL_NUMBERS: Range = Range::new(0, 63);
const FREE_TEXT: Shape = Shape {
    bytes: STATE_TEXT_BYTES as u64,
    usual_bytes: 32,
    is_tidy: true,
    may_be_empty: true,
};

/// The same for the bytes of a text.
pub(crate) const fn counted_bytes(limits: &Limits) -> usize {
    limits.text_length as usize >> 10
}

/// What a routine takes a text or a number to be. With any other value, the bytecode runs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Refinement {
    Free,
    Number,
    SmallNumber,
    Among(Vec<Rc<str>>),
    /// Whatever its Rust type holds.
    Any,
}

/// What Rust holds a parameter as.
enum Held {
    Scalar(ScalarType),
    /// An enum with these values.
    Variants(Vec<Datum>),
    Entries(Vec<Datum>),
    Sequence,
}

impl Specializer<'_> {
    /// Reads each input, and then each state value.
    pub(super) fn parameters(&mut self, refinements: &[Refinement]) -> Outcome<Vec<Parameter>> {
        let (documents, function) = (self.context.source.documents, self.frame.function);
        let generator = &documents[self.frame.id];
        let mut declared = Vec::new();
        for (index, (input, declaration)) in
            function.inputs.iter().zip(&generator.inputs).enumerate()
        {
            let held = match self.held_input(index) {
                Ok(_) if declaration.many => Ok(Held::Sequence),
                held => held,
            };
            let held = held.map_err(|it| it.at(&declaration.name))?;
            self.has_long_input |=
                self.context.is_total && (declaration.many || declaration.is_free_text());
            declared.push((
                input.variable,
                held,
                !declaration.is_required(),
                &declaration.name,
            ));
        }
        for (value, declaration) in function.state.iter().zip(&generator.state) {
            let held = match &declaration.kind {
                StateType::Scalar(kind) => Held::Scalar(*kind),
                StateType::Values(values) => Held::Variants(
                    values
                        .iter()
                        .map(|it| Datum::Text(it.as_str().into()))
                        .collect(),
                ),
            };
            declared.push((value.previous, held, true, &declaration.name));
        }
        let mut parameters = Vec::new();
        for (index, (variable, held, is_optional, name)) in declared.into_iter().enumerate() {
            let (reading, mut value) = self
                .reading(held, &refinements[index], is_optional, index)
                .map_err(|it| it.at(name))?;
            let mut is_given = None;
            if is_optional
                && matches!(
                    reading,
                    Reading::Int(..) | Reading::Digits(..) | Reading::Text(..) | Reading::Count(_)
                )
            {
                let local = *is_given.insert(self.builder.local(Range::TRUTH, None));
                let axis = self.builder.axis(local);
                self.allow_guards(axis, true);
                value = Value::Maybe(
                    Table::over(axis, [false, true]),
                    value.into(),
                    Datum::Undefined,
                );
            }
            self.assign(variable, value);
            parameters.push(Parameter {
                is_optional,
                is_given,
                reading,
            });
        }
        Ok(parameters)
    }

    fn allow_guards(&mut self, axis: Axis, is_optional: bool) {
        if !self.context.is_total {
            self.builder.parameter_axes.push((axis, is_optional));
        }
    }

    /// What holds the routine's input at `index`, or each item of it.
    fn held_input(&self, index: usize) -> Outcome<Held> {
        let (source, id) = (self.context.source, self.outermost());
        let documents = source.documents;
        Ok(
            match (
                &documents[id].inputs[index].kind,
                source.program[id].inputs[index].list,
            ) {
                (InputType::Scalar(kind), _) => Held::Scalar(*kind),
                (InputType::Name, _) => Held::Scalar(ScalarType::Text),
                (InputType::Entry(_), Some(id)) if documents[id].markov.is_none() => {
                    let list = self.evaluator().find_list(&documents[id].header.name)?;
                    let indexes = (0..).take(documents[id].entries.len());
                    Held::Entries(indexes.map(|index| Datum::Entry { list, index }).collect())
                }
                (InputType::Values(name), _) => {
                    let values = documents.values_of(name).iter();
                    Held::Variants(values.map(|it| Datum::Text(it.as_str().into())).collect())
                }
                (InputType::Entry(_), _) => return refuse("it takes a made-up word"),
            },
        )
    }

    /// One item of the input at `index`.
    pub(super) fn item_reading(&mut self, index: usize) -> Outcome<(Reading, Value)> {
        self.reading(self.held_input(index)?, &Refinement::Any, false, index)
    }

    fn items(&mut self, input: usize) -> Outcome<(Reading, Value)> {
        let (_, item) = self.item_reading(input)?;
        let (len, size) = (
            self.builder.local(LENGTHS, None),
            self.size(&item).times(COUNTED_ITEMS),
        );
        Ok((
            Reading::Count(len),
            Value::Items(Items { input, len, size }),
        ))
    }

    /// Any text that an input can be, or that a state value that fits can.
    fn any_text(&mut self, index: usize) -> (Reading, Value) {
        let source = self.context.source;
        let bytes = if index < source.documents[self.outermost()].inputs.len() {
            counted_bytes(&source.options.limits)
        } else {
            STATE_TEXT_BYTES * char::MAX.len_utf8()
        };
        let (borrow, shape) = (
            self.builder.borrow(),
            Shape {
                bytes: bytes as u64,
                is_tidy: false,
                ..FREE_TEXT
            },
        );
        let text = Value::text([Piece::free(Str::Borrow(borrow), shape, Some(index))]);
        (Reading::Text(borrow, bytes), text)
    }

    fn reading(
        &mut self,
        held: Held,
        refinement: &Refinement,
        is_optional: bool,
        index: usize,
    ) -> Outcome<(Reading, Value)> {
        let mut listed = |values: Vec<Datum>, reading: &dyn Fn(Local) -> Reading| {
            let values: Vec<_> = is_optional
                .then_some(Datum::Undefined)
                .into_iter()
                .chain(values)
                .collect();
            if values.is_empty() || values.len() > MOST_CELLS {
                return refuse("an input has too many possible values");
            }
            let local = self.builder.local(Range::below(values.len()), None);
            let axis = self.builder.axis(local);
            self.allow_guards(axis, is_optional);
            Ok((reading(local), Value::Table(Table::over(axis, values))))
        };
        let is_text = matches!(held, Held::Scalar(ScalarType::Text));
        let range = match (held, refinement) {
            (Held::Sequence, Refinement::Any) => return self.items(index),
            (Held::Sequence, _) => return refuse("it takes a sequence"),
            (Held::Scalar(ScalarType::Float), _) => {
                return Err(Refusal::new("it takes a float").cured_by(Cure::NoFloat));
            }
            (Held::Scalar(ScalarType::Bool), _) => {
                return listed([false, true].map(Datum::Bool).into(), &Reading::Variant);
            }
            (Held::Variants(values), _) => return listed(values, &Reading::Variant),
            (Held::Entries(entries), _) => return listed(entries, &Reading::Entry),
            (Held::Scalar(ScalarType::Text), Refinement::Among(texts)) => {
                let values = texts.iter().cloned().map(Datum::Text).collect();
                return listed(values, &|local| Reading::Among(local, texts.clone()));
            }
            (Held::Scalar(ScalarType::Text), Refinement::Free) => {
                let borrow = self.builder.borrow();
                let text = Value::text([Piece::free(Str::Borrow(borrow), FREE_TEXT, Some(index))]);
                return Ok((Reading::Text(borrow, STATE_TEXT_BYTES), text));
            }
            (Held::Scalar(ScalarType::Text), Refinement::Any) => return Ok(self.any_text(index)),
            (Held::Scalar(_), Refinement::Any) => Range::new(i64::MIN, i64::MAX),
            (Held::Scalar(_), Refinement::Free | Refinement::Number) => USUAL_NUMBERS,
            (Held::Scalar(_), Refinement::SmallNumber | Refinement::Among(_)) => SMALL_NUMBERS,
        };
        let local = self.builder.local(range, Some(index));
        if range == SMALL_NUMBERS {
            self.allow_guards(self.builder.axis(local), false);
        }
        Ok(if is_text {
            (Reading::Digits(local, range), Value::digits(local))
        } else {
            (Reading::Int(local, range), Value::Int(local))
        })
    }

    /// What each state value has become.
    pub(super) fn carried(&mut self) -> Outcome<Vec<Carry>> {
        let declared = &self.context.source.documents[self.frame.id].state;
        let values = self.frame.function.state.iter().zip(declared);
        let carried = values.map(|(value, declared)| {
            let value = self.read(value.current, false)?;
            self.carry(&value, &declared.kind)
        });
        carried.collect()
    }

    fn carry(&mut self, value: &Value, kind: &StateType) -> Outcome<Carry> {
        Ok(match kind {
            StateType::Scalar(ScalarType::Int) => Carry::Int(self.whole_number(value)?.scalar),
            StateType::Scalar(ScalarType::Bool) => Carry::Bool(self.truth(value)?.scalar()),
            StateType::Scalar(ScalarType::Float) => return refuse("it carries a float"),
            StateType::Scalar(ScalarType::Text) => {
                if let Some(local) = value.as_digits() {
                    Carry::Digits(Scalar::Local(local))
                } else {
                    let pieces = self.pieces(value)?;
                    match pieces.as_slice() {
                        [Piece::Table(texts)] => Carry::Text(texts.text()),
                        _ => Carry::Text(self.contiguous(&pieces)),
                    }
                }
            }
            StateType::Values(values) => {
                let position = |text: &Rc<str>| values.iter().position(|it| it.as_str() == &**text);
                Carry::Variant(
                    self.tabulate_text(value)?
                        .filter_map(position)
                        .map(|&at| whole(at))
                        .scalar(),
                )
            }
        })
    }
}

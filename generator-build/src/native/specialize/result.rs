//! Turns a value into the Rust type that the caller gets.

use std::collections::HashSet;

use generator_core::__private::{Builtin, Datum};

use super::Specializer;
use crate::document::{GeneratorId, ScalarType};
use crate::native::builder::Builder;
use crate::native::refusal::{Outcome, Refusal, refuse};
use crate::native::routine::{Buffer, Build, Slot, Str, whole};
use crate::native::value::Value;
use crate::shapes::Type;

/// What one result may take for its own instead of copying: once each, and nothing that the next
/// turn of a loop will need.
pub(super) struct Takes {
    first_buffer: Buffer,
    first_slot: Slot,
    buffers: HashSet<Buffer>,
    slots: HashSet<Slot>,
}

impl Takes {
    fn from(first_buffer: Buffer, first_slot: Slot) -> Self {
        Self {
            first_buffer,
            first_slot,
            buffers: HashSet::new(),
            slots: HashSet::new(),
        }
    }

    /// For the item of a loop that starts here.
    pub fn from_here(builder: &Builder) -> Self {
        Self::from(builder.next_buffer(), builder.next_slot())
    }

    fn buffer(&mut self, buffer: Buffer) -> bool {
        buffer >= self.first_buffer && self.buffers.insert(buffer)
    }

    fn slot(&mut self, slot: Slot) -> bool {
        slot >= self.first_slot && self.slots.insert(slot)
    }
}

pub(super) fn mistyped() -> Refusal {
    Refusal::new("the type of its result is not proven")
}

impl<'a> Specializer<'a> {
    pub(super) fn result_type(&self, id: GeneratorId) -> Outcome<Type<'a>> {
        let name = &self.context.source.documents[id].header.name;
        self.context
            .interface
            .result_type(name)
            .ok_or_else(mistyped)
    }

    pub(super) fn result(&mut self, value: &Value) -> Outcome<Build> {
        let kind = self.result_type(self.frame.id)?;
        self.build(
            value,
            &kind,
            &mut Takes::from(Buffer(Buffer::OUT.0 + 1), Slot(0)),
        )
    }

    pub(super) fn build(
        &mut self,
        value: &Value,
        kind: &Type<'a>,
        takes: &mut Takes,
    ) -> Outcome<Build> {
        let value = self.settle(value)?;
        let table = || value.as_table().ok_or_else(mistyped);
        Ok(match (kind, &value) {
            (Type::Several(_), Value::Built(build @ Build::Slot(slot), _))
            | (Type::Grid(_), Value::Built(build @ Build::Grid { cells: slot, .. }, _))
            | (Type::Graph(_), Value::Built(build @ Build::Graph { nodes: slot, .. }, _)) => takes
                .slot(*slot)
                .then(|| build.clone())
                .ok_or_else(|| Refusal::new("it gives one map, or several records, twice"))?,
            (Type::Scalar(ScalarType::Text), _) => {
                match self.contiguous(&value.as_pieces().ok_or_else(mistyped)?) {
                    Str::Buffer(buffer) if takes.buffer(buffer) => Build::Take(buffer),
                    text => Build::Text(text),
                }
            }
            (Type::Scalar(ScalarType::Int), _) => {
                Build::Int(self.exact_number(&value).ok_or_else(mistyped)?.scalar)
            }
            (Type::Scalar(ScalarType::Bool), _) => {
                let truths = table()?.try_map(|datum| match datum {
                    Datum::Bool(truth) => Some(*truth),
                    _ => None,
                });
                Build::Bool(truths.ok_or_else(mistyped)?.scalar())
            }
            (Type::Scalar(ScalarType::Float), _) => {
                let bits = table()?.try_map(|datum| match datum {
                    Datum::Float(bits) => Some(bits.cast_signed()),
                    _ => None,
                });
                Build::Float(bits.ok_or_else(mistyped)?.scalar())
            }
            (Type::Entry(name), _) if self.context.interface.has_entry_type(name) => {
                let own = self.evaluator().find_list(name)?;
                let indexes = table()?.try_map(|datum| match *datum {
                    Datum::Entry { list, index } if list == own => Some(i64::from(index)),
                    _ => None,
                });
                Build::Entry((*name).into(), indexes.ok_or_else(mistyped)?.scalar())
            }
            (Type::Record(name), _) => {
                let mut fields = Vec::new();
                for (field, kind) in self.context.interface.fields(name).ok_or_else(mistyped)? {
                    let member =
                        self.apply(Builtin::Member, &[value.clone(), Value::literal(field)])?;
                    fields.push((
                        field.into(),
                        self.nested(|this| this.build(&member, &kind, takes))?,
                    ));
                }
                Build::Record((*name).into(), fields)
            }
            (Type::Several(kind), _) => {
                let sequence = value.as_sequence().ok_or_else(mistyped)?;
                if let Some(slot) = sequence.slot.filter(|&slot| takes.slot(slot)) {
                    return Ok(Build::Slot(slot));
                }
                let len = self.builder.masked(&sequence.len)?;
                let items = sequence
                    .items
                    .iter()
                    .take(len.values().copied().max().unwrap_or(0));
                let items = items.map(|item| self.build(item, kind, takes));
                Build::Vec(
                    items.collect::<Outcome<_>>()?,
                    len.map(|&len| whole(len)).scalar(),
                )
            }
            (Type::Variant(name), _) => {
                let values = self
                    .context
                    .interface
                    .named(name)
                    .and_then(|it| it.values())
                    .ok_or_else(mistyped)?;
                let texts = self.tabulate_text(&value)?;
                let positions =
                    texts.try_map(|text| values.iter().position(|it| it.value == *text).map(whole));
                Build::Variant((*name).into(), positions.ok_or_else(mistyped)?.scalar())
            }
            (Type::Optional(kind), _) => self.build_optional(&value, kind, takes)?,
            (
                Type::Kinds(_)
                | Type::Stack(..)
                | Type::Entry(_)
                | Type::Word
                | Type::Grid(_)
                | Type::Graph(_)
                | Type::Unknown,
                _,
            ) => {
                return Err(mistyped());
            }
        })
    }

    fn build_optional(
        &mut self,
        value: &Value,
        kind: &Type<'a>,
        takes: &mut Takes,
    ) -> Outcome<Build> {
        let is_set = self.is_set(value)?;
        let present = match value {
            Value::Table(table) if table.values().any(Datum::is_set) => {
                Value::Table(table.filter_map(|it| it.is_set().then(|| it.clone())))
            }
            Value::Maybe(_, inner, _) => Value::clone(inner),
            _ if is_set.as_constant() == Some(&true) => value.clone(),
            _ => return refuse("a field is always left out"),
        };
        let present = self.build(&present, kind, takes)?;
        Ok(Build::Optional(is_set.scalar(), present.into()))
    }
}

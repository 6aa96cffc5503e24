//! The type of each expression of the IR, and how long each result can be.
//!
//! This is abstract interpretation. A function is run on [`Value`]s, each of which stands for all
//! that a value can be: a range of numbers, a set of texts, a size, its members. Both ways of every
//! choice are taken, and what cannot be followed becomes unknown, so the answers hold for any seed,
//! state and inputs. What fails at a draw, or has a mistake, gives no value and counts for nothing.

mod block;
mod draw;
mod expression;
mod filter;
mod function;
mod grammar;
mod inference;
mod lists;
mod locals;
mod number;
mod rows;
mod schedule;
mod size;
mod value;
mod words;

use std::collections::HashMap;
use std::ops::Index;

use crate::document::{Documents, GeneratorId, ListId, Text};
use crate::ir::{Body, Expr, ExprId, ExprKind, GenerateParameter, Program, Shape};
use crate::options::Options;
use inference::Inference;
use value::Value;
pub(crate) use words::longest_numeral;

/// What a value is, whenever it is made without an error.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Type {
    /// It never is.
    #[default]
    Never,
    Int,
    /// A text that is a whole number, as one is printed.
    Numeral,
    Entry(ListId),
    Dynamic,
}

impl Type {
    fn join(self, other: Self) -> Self {
        match (self, other) {
            (Self::Never, only) | (only, Self::Never) => only,
            _ if self == other => self,
            _ => Self::Dynamic,
        }
    }
}

/// One text of a generator's result.
pub(crate) struct Bound {
    /// None for the whole result, or for each cell of a map.
    pub field: Option<Text>,
    /// The most bytes that it can have, if that is proven.
    pub bytes: Option<u32>,
}

/// What is known of one function.
#[derive(Default)]
pub(crate) struct FunctionTypes {
    /// Of its text, of each of its text fields, or of its cells if they are texts.
    pub bounds: Vec<Bound>,
    expressions: Vec<Type>,
    /// By chain and step, where that step is applied to an entry.
    subjects: HashMap<(ExprId, usize), ListId>,
    formulas: HashMap<ExprId, Vec<String>>,
}

impl FunctionTypes {
    pub fn of(&self, expr: &Expr) -> Type {
        let known = self.expressions.get(expr.id.0 as usize);
        known.copied().unwrap_or(Type::Dynamic)
    }

    /// The list whose entry a chain has come to, just before the step at this index.
    pub fn subject(&self, chain: &Expr, step: usize) -> Option<ListId> {
        self.subjects.get(&(chain.id, step)).copied()
    }

    /// Every text that the computed formula of a `roll` can be, if they are few.
    pub fn formulas(&self, formula: &Expr) -> Option<&[String]> {
        self.formulas.get(&formula.id).map(Vec::as_slice)
    }

    fn note(&mut self, expr: &Expr, known: Type) {
        let index = expr.id.0 as usize;
        if self.expressions.len() <= index {
            self.expressions.resize(index + 1, Type::Dynamic);
        }
        self.expressions[index] = known;
    }
}

/// The side table of a [`Program`].
#[derive(Default)]
pub(crate) struct Types(Vec<FunctionTypes>);

impl Index<GeneratorId> for Types {
    type Output = FunctionTypes;

    fn index(&self, id: GeneratorId) -> &FunctionTypes {
        &self.0[id.0]
    }
}

pub(crate) fn infer(documents: &Documents, program: &Program, options: &Options) -> Types {
    let mut inference = Inference::new(documents, program, options);
    // A cycle is best known from where it is entered, and a `max_length` needs that most.
    let mut order: Vec<_> = (0..program.functions.len()).map(GeneratorId).collect();
    order.sort_by_key(|&id| documents[id].max_length.is_none());
    for id in order {
        let result = inference.result(id);
        inference.types[id.0].bounds = bounds(&program[id].body, &result, program);
    }
    Types(inference.types)
}

fn bounds(body: &Body, result: &Value<'_>, program: &Program) -> Vec<Bound> {
    let bound = |field, text: &Value<'_>| Bound {
        field,
        bytes: text.printed().bound(),
    };
    match body {
        Body::Text { .. } | Body::Invalid => vec![bound(None, result)],
        Body::Record(fields) => (fields.iter())
            .filter(|field| *field.shape.present() == Shape::TEXT || is_text(&field.value, program))
            .map(|field| {
                let value = result.member(&field.name);
                let is_several = matches!(field.shape.present(), Shape::Several(_));
                bound(
                    Some(field.name.clone()),
                    &if is_several {
                        value.any_member()
                    } else {
                        value
                    },
                )
            })
            .collect(),
        Body::Map(map) if is_text(&map.cell, program) => {
            let places = result.member("cells").join(&result.member("nodes"));
            vec![bound(None, &places.any_member().member("value"))]
        }
        Body::Value(value, _) if is_text(value, program) => vec![bound(None, result)],
        Body::Map(_) | Body::Value(..) | Body::Table(_) => Vec::new(),
    }
}

/// Whether a field or a cell is declared as a text. One with a mistake most likely is.
fn is_text(field: &Expr, program: &Program) -> bool {
    if let ExprKind::Times(times) = &field.kind {
        return is_text(&times.value, program);
    }
    if let ExprKind::Conditional { arms, .. } = &field.kind {
        return arms
            .iter()
            .flat_map(|arm| &arm.value)
            .any(|value| is_text(value, program));
    }
    let ExprKind::Generate(call) = &field.kind else {
        return matches!(field.kind, ExprKind::Template(_) | ExprKind::Invalid);
    };
    let gives_text = |id| matches!(program[id].body, Body::Text { .. });
    call.argument(GenerateParameter::Count).is_none()
        && call
            .target
            .known()
            .map_or(matches!(call.target, crate::ir::Name::Missing), gives_text)
}

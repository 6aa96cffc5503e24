//! Follows one generator: its inputs, its state, its variables, then its body.

use std::collections::HashMap;

use generator_core::__private::Builtin;

use generator_core::__private::LONGEST_STATE;

use super::inference::Inference;
use super::lists::scalar;
use super::locals::Locals;
use super::number::Number;
use super::size::Size;
use super::value::{Members, Value};
use super::{FunctionTypes, Type};
use crate::document::{self, Generator, GeneratorId, InputType, ScalarType, StateType};
use crate::ir::{Body, Field, Function, Input, Layout, LoopId, Map, Moment, Role, VariableId};

/// A call with `with:` is followed into its generator, which gives a closer bound. These limit
/// that, in depth and in bytes of template, so that the whole proof stays linear.
const DEEPEST_CALL: u8 = 3;
const LEAST_ALLOWANCE: usize = 4096;
const ALLOWANCE_PER_BYTE: usize = 16;

/// What a generator gets from outside.
pub(super) enum Given<'a> {
    Anything,
    /// The members of this mapping, and no state.
    Only(Value<'a>),
}

pub(super) struct Interpreter<'p, 'a> {
    pub inference: &'p mut Inference<'a>,
    pub generator: &'a Generator,
    function: &'a Function,
    /// Present where what it finds holds for any caller.
    pub types: Option<FunctionTypes>,
    /// Whether the current value is no part of the result.
    pub is_aside: bool,
    pub locals: Locals<'a>,
    /// The most turns of each loop.
    pub turns: HashMap<LoopId, u64>,
    given: Given<'a>,
    /// The variables that its templates share.
    pub shared: HashMap<VariableId, Value<'a>>,
    depth: u8,
    allowance: usize,
}

impl<'p, 'a> Interpreter<'p, 'a> {
    pub fn first(inference: &'p mut Inference<'a>, id: GeneratorId, given: Given<'a>) -> Self {
        Self {
            generator: &inference.documents[id],
            function: &inference.program[id],
            types: matches!(given, Given::Anything).then(FunctionTypes::default),
            is_aside: false,
            locals: Locals::default(),
            turns: HashMap::new(),
            given,
            shared: HashMap::new(),
            depth: 0,
            allowance: LEAST_ALLOWANCE + inference.costs[id.0] * ALLOWANCE_PER_BYTE,
            inference,
        }
    }

    /// The result of another generator for these very variables, if the limits allow.
    pub fn follow(&mut self, id: GeneratorId, with: &Value<'a>) -> Option<Value<'a>> {
        let allowance = self.allowance.checked_sub(self.inference.costs[id.0]);
        let allowance = allowance.filter(|_| self.depth < DEEPEST_CALL)?;
        let mut callee = Interpreter::first(self.inference, id, Given::Only(with.clone()));
        (callee.depth, callee.allowance) = (self.depth + 1, allowance);
        let result = callee.result();
        self.allowance = callee.allowance;
        Some(result)
    }

    pub fn result(&mut self) -> Value<'a> {
        let function = self.function;
        for (declared, input) in self.generator.inputs.iter().zip(&function.inputs) {
            let value = self.input(declared, input);
            self.shared.insert(input.variable, value);
        }
        self.state();
        self.fields(&function.vars);
        let result = self.body();
        self.shared
            .extend(function.result.map(|variable| (variable, result.clone())));
        for after in function
            .state
            .iter()
            .filter_map(|value| value.after.as_ref())
        {
            self.aside(|this| this.template(after));
        }
        result
    }

    fn body(&mut self) -> Value<'a> {
        match &self.function.body {
            Body::Text { choices, filters } => {
                let texts = choices.iter().map(|choice| self.template(&choice.template));
                let text: Value<'a> = texts.collect();
                let filtered = filters
                    .iter()
                    .fold(text, |text, it| self.filtered(&text, it));
                filtered.to_text()
            }
            Body::Record(fields) => Value::record(self.fields(fields)),
            Body::Map(map) => self.map(map),
            Body::Value(value, _) => self.value(value),
            Body::Table(table) => self.table(table),
            Body::Invalid => Value::default(),
        }
    }

    pub fn variable(&self, id: VariableId) -> Value<'a> {
        let (variable, known) = (&self.function[id], self.shared.get(&id).cloned());
        match variable.role {
            Role::Local => self.locals.get(id),
            Role::Reserved | Role::State(..) | Role::Shared => known.unwrap_or_default(),
            Role::Input | Role::Passed => known.unwrap_or_else(|| match &self.given {
                Given::Anything => Value::unknown(),
                Given::Only(with) => with.member(&variable.name),
            }),
        }
    }

    pub fn whole_state(&self, moment: Moment) -> Value<'a> {
        let names = self.generator.state.iter().map(|it| it.name.as_str());
        let values = self.function.state.iter();
        Value::record(names.zip(values.map(|it| self.variable(it.variable(moment)))))
    }

    fn input(&mut self, declared: &'a document::Input, input: &Input) -> Value<'a> {
        let default = declared
            .default
            .as_ref()
            .map(|it| scalar(it, self.inference.documents))
            .unwrap_or_default();
        let given = self.variable(input.variable).join(&default);
        let one = if declared.many {
            given.join(&given.any_member())
        } else {
            given.clone()
        };
        let mut value = clamped(
            self.conformed(declared, input, &one),
            declared.clamp.as_ref(),
        );
        if declared.many {
            value = Value::sequence(
                given.members().map_or(0, |members| members.len).max(1),
                value,
            );
        }
        if declared.optional {
            value.join(&Value::nothing())
        } else {
            value
        }
    }

    fn conformed(
        &mut self,
        declared: &'a document::Input,
        input: &Input,
        value: &Value<'a>,
    ) -> Value<'a> {
        match &declared.kind {
            InputType::Values(name) => self
                .inference
                .documents
                .values_of(name)
                .iter()
                .map(|it| Value::literal(it))
                .collect(),
            InputType::Entry(_) => {
                let picks = input.list.map(|list| self.inference.picks_of(list));
                picks.unwrap_or_default().entry
            }
            // An entry passes for a text, and keeps its fields.
            InputType::Name | InputType::Scalar(ScalarType::Text) => match value.members() {
                Some(members) => {
                    let fields = Members {
                        item: members.item.clone(),
                        ..Members::default()
                    };
                    let parts = if members.len == 0 {
                        value.parts.clone()
                    } else {
                        Value::holding(fields).parts
                    };
                    Value {
                        parts,
                        kind: Type::Dynamic,
                        ..value.to_text()
                    }
                }
                None => value.to_text(),
            },
            InputType::Scalar(kind) => converted(value, *kind),
        }
    }

    fn state(&mut self) {
        let values = self.generator.state.iter().zip(&self.function.state);
        if let Given::Only(_) = self.given {
            for (declared, value) in values {
                let start = clamped(
                    fitted(&self.template(&value.start), &declared.kind),
                    declared.clamp.as_ref(),
                );
                self.shared.insert(value.current, start);
            }
            return;
        }
        // What is carried may already be anything that fits.
        for (declared, value) in values {
            let any = clamped(
                fitted(
                    &Value::text(Size::letters(LONGEST_STATE as u64)),
                    &declared.kind,
                ),
                declared.clamp.as_ref(),
            );
            self.shared.insert(value.previous, any.clone());
            self.shared.insert(value.current, any);
        }
        for value in &self.function.state {
            for template in [&value.start].into_iter().chain(&value.next) {
                self.aside(|this| this.template(template));
            }
        }
    }

    fn fields(&mut self, fields: &'a [Field]) -> Vec<(&'a str, Value<'a>)> {
        let values = fields.iter().map(|field| {
            let value = self.value(&field.value);
            self.shared.insert(field.variable, value.clone());
            (field.name.as_str(), value)
        });
        values.collect()
    }

    fn map(&mut self, map: &'a Map) -> Value<'a> {
        let (len, side, edges) = match &map.layout {
            &Layout::Grid { width, height, .. } => {
                let (width, height) = (u64::from(width), u64::from(height));
                (width * height, width.max(height), 0)
            }
            Layout::Graph { nodes, extra_edges } => {
                let nodes = self.value(nodes).number.count().max(1);
                (nodes, nodes, nodes.saturating_add((*extra_edges).into()))
            }
        };
        let place = Value::number(Number::up_to(side));
        let signed = place.number.apply(Builtin::Subtract, place.number);
        let mut members = Vec::new();
        for &variable in &map.place {
            let name = &*self.function[variable].name;
            let value = if name == "q" {
                Value::number(signed)
            } else {
                place.clone()
            };
            self.shared.insert(variable, value.clone());
            members.push((name, value));
        }
        members.extend([("id", place.clone()), ("value", self.value(&map.cell))]);
        let places = Value::sequence(len, Value::record(members));
        let map = Value {
            kind: Type::Dynamic,
            ..Value::default()
        };
        map.with_members([
            ("layout", Value::text(Size::of("square"))),
            ("cells", places.clone()),
            ("nodes", places),
            (
                "edges",
                Value::sequence(edges, Value::sequence(2, place.clone())),
            ),
            ("width", place.clone()),
            ("height", place),
        ])
    }
}

fn clamped<'a>(value: Value<'a>, ends: Option<&std::ops::RangeInclusive<i64>>) -> Value<'a> {
    ends.map_or(value, |ends| {
        Value::number(Number::Whole(*ends.start(), *ends.end()))
    })
}

fn fitted<'a>(text: &Value<'a>, kind: &'a StateType) -> Value<'a> {
    match kind {
        StateType::Scalar(kind) => converted(text, *kind),
        StateType::Values(values) => values.iter().map(|it| Value::literal(it)).collect(),
    }
}

pub(super) fn converted<'a>(value: &Value<'a>, kind: ScalarType) -> Value<'a> {
    match kind {
        ScalarType::Text => value.clone(),
        ScalarType::Int => Value::number(value.number.whole()),
        ScalarType::Float => Value::number(Number::Any),
        ScalarType::Bool => Value::boolean(),
    }
}

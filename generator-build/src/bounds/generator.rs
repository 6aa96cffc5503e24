//! Follows one generator: its inputs, its state, its variables, then its body.

use std::collections::HashMap;

use generator_core::__private::Builtin;

use super::block::Locals;
use super::lists::scalar;
use super::number::Number;
use super::prover::Prover;
use super::size::Size;
use super::value::{Members, Value};
use crate::document::{
    Body, Count, Field, Form, Generator, GeneratorId, Input, InputType, Layout, Map, ScalarType,
    StateType, StateValue,
};
use crate::syntax::{Pattern, Role};

/// The characters in a text of a state.
const LONGEST_STATE: u64 = 1024;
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

pub(super) struct Run<'p, 'a> {
    pub prover: &'p mut Prover<'a>,
    pub generator: &'a Generator,
    pub locals: Locals<'a>,
    given: Given<'a>,
    /// What its templates share.
    shared: HashMap<&'a str, Value<'a>>,
    depth: u8,
    allowance: usize,
}

/// What following a generator costs beside its templates.
pub(super) fn overhead(generator: &Generator) -> usize {
    const PER_PART: usize = 8;
    let in_body = match &generator.body {
        Body::Templates { choices, filters } => choices.len() + filters.len(),
        Body::Fields(fields) => fields.len(),
        Body::Map(_) | Body::Broken => 1,
    };
    let in_state = generator.state.iter().map(|value| match &value.kind {
        StateType::Scalar(_) => 1,
        StateType::Values(values) => values.len(),
    });
    PER_PART * (generator.inputs.len() + in_state.sum::<usize>() + generator.vars.len() + in_body)
}

impl<'p, 'a> Run<'p, 'a> {
    pub fn first(prover: &'p mut Prover<'a>, id: GeneratorId, given: Given<'a>) -> Self {
        Self {
            generator: &prover.documents[id],
            locals: Locals::default(),
            given,
            shared: HashMap::new(),
            depth: 0,
            allowance: LEAST_ALLOWANCE + prover.costs[id.0] * ALLOWANCE_PER_BYTE,
            prover,
        }
    }

    /// The result of another generator for these very variables, if the limits allow.
    pub fn follow(&mut self, id: GeneratorId, with: &Value<'a>) -> Option<Value<'a>> {
        let allowance = self.allowance.checked_sub(self.prover.costs[id.0]);
        let allowance = allowance.filter(|_| self.depth < DEEPEST_CALL)?;
        let mut callee = Run::first(self.prover, id, Given::Only(with.clone()));
        (callee.depth, callee.allowance) = (self.depth + 1, allowance);
        let result = callee.result();
        self.allowance = callee.allowance;
        Some(result)
    }

    pub fn result(&mut self) -> Value<'a> {
        let generator = self.generator;
        for input in &generator.inputs {
            let value = self.input(input);
            self.shared.insert(&input.name, value);
        }
        if !generator.state.is_empty() {
            self.state(&generator.state);
        }
        self.fields(&generator.vars);
        match &generator.body {
            Body::Templates { choices, filters } => {
                let texts = choices.iter().map(|choice| self.template(choice.template));
                let mut text: Value<'a> = texts.collect();
                for builtin in filters.iter().filter_map(|name| Role::Filter.find(name)) {
                    text = self.filter(builtin, &text, &[]);
                }
                text.to_text()
            }
            Body::Fields(fields) => Value::record(self.fields(fields)),
            Body::Map(map) => self.map(map),
            Body::Broken => Value::default(),
        }
    }

    pub fn variable(&self, name: &str) -> Value<'a> {
        let known = self.locals.get(name).or_else(|| self.shared.get(name));
        known.cloned().unwrap_or_else(|| match &self.given {
            Given::Anything => Value::unknown(),
            Given::Only(with) => with.member(name),
        })
    }

    fn input(&mut self, input: &'a Input) -> Value<'a> {
        let default = input.default.as_ref().map(scalar).unwrap_or_default();
        let value = self.variable(&input.name).join(&default);
        match &input.kind {
            InputType::Entry(list) => self.prover.picks_of(list).entry,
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
                        ..value.to_text()
                    }
                }
                None => value.to_text(),
            },
            InputType::Scalar(kind) => converted(&value, *kind),
        }
    }

    fn state(&mut self, values: &'a [StateValue]) {
        let is_carried = matches!(self.given, Given::Anything);
        let incoming = |value: &'a StateValue| {
            let any = Value::text(Size::letters(LONGEST_STATE));
            let any = is_carried.then(|| fitted(&any, &value.kind));
            (value.name.as_str(), any.unwrap_or_default())
        };
        let mut state: Vec<_> = values.iter().map(incoming).collect();
        self.shared.insert("previous", Value::record(state.clone()));
        self.shared.insert("state", Value::record(state.clone()));
        // What is carried may already be anything that fits.
        for (index, value) in values.iter().enumerate().filter(|_| !is_carried) {
            state[index].1 = fitted(&self.template(value.start), &value.kind);
            self.shared.insert("state", Value::record(state.clone()));
        }
    }

    fn fields(&mut self, fields: &'a [Field]) -> Vec<(&'a str, Value<'a>)> {
        let values = fields.iter().map(|field| {
            let value = self.form(&field.form);
            self.shared.insert(&field.name, value.clone());
            (field.name.as_str(), value)
        });
        values.collect()
    }

    fn form(&mut self, form: &'a Form) -> Value<'a> {
        match form {
            Form::Template { template, read_as } => converted(&self.template(*template), *read_as),
            Form::Generate {
                generator,
                count,
                with,
            } => {
                let count = count.as_ref().map(|count| Value::number(self.count(count)));
                let passed = with.iter().map(|it| (&*it.name, self.template(it.value)));
                let with = (!with.is_empty()).then(|| Value::record(passed));
                let names = vec![Pattern::Exactly(generator.to_string())];
                self.generate(names, count.as_ref(), with.as_ref())
            }
            Form::Pick {
                list,
                count,
                filter,
            } => {
                let count = count.as_ref().map(|count| Value::number(self.count(count)));
                let tags = filter.iter().map(|asked| (&*asked.tag, Value::unknown()));
                let picks = self.prover.picks_of(list);
                picks.pick(count.as_ref(), &Value::record(tags))
            }
            Form::Roll { formula, .. } => Value::number(self.prover.total(formula)),
            Form::Broken => Value::default(),
        }
    }

    fn count(&mut self, count: &'a Count) -> Number {
        match count {
            Count::Fixed(count) => Number::Whole(count.value.into(), count.value.into()),
            Count::Dice(formula) => self.prover.total(formula),
        }
    }

    fn map(&mut self, map: &'a Map) -> Value<'a> {
        let (len, side) = match &map.layout {
            Layout::Square { width, height } | Layout::Hex { width, height } => {
                let (width, height) = (u64::from(width.value), u64::from(height.value));
                (width * height, width.max(height))
            }
            Layout::Graph { nodes, .. } => {
                let nodes = self.count(nodes).count();
                (nodes, nodes)
            }
        };
        let place = Value::number(Number::up_to(side));
        let signed = place.number.apply(Builtin::Subtract, place.number);
        let mut members = Vec::new();
        for &name in map.layout.place_names() {
            let value = if name == "q" {
                Value::number(signed)
            } else {
                place.clone()
            };
            self.shared.insert(name, value.clone());
            members.push((name, value));
        }
        members.extend([("id", place.clone()), ("value", self.form(&map.cell))]);
        let places = Value::sequence(len, Value::record(members));
        let edges = match map.layout {
            Layout::Graph { extra_edges, .. } => len.saturating_add(extra_edges.into()),
            _ => 0,
        };
        Value::default().with_members([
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

fn fitted<'a>(text: &Value<'a>, kind: &'a StateType) -> Value<'a> {
    match kind {
        StateType::Scalar(kind) => converted(text, *kind),
        StateType::Values(values) => values.iter().map(|it| Value::literal(it)).collect(),
    }
}

fn converted<'a>(value: &Value<'a>, kind: ScalarType) -> Value<'a> {
    match kind {
        ScalarType::Text => value.clone(),
        ScalarType::Int => Value::number(value.number.whole()),
        ScalarType::Float => Value::number(Number::Any),
        ScalarType::Bool => Value::boolean(),
    }
}

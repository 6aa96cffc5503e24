//! Follows a generator: its inputs, its state, its variables and its body, in the order of a draw.

use std::collections::HashMap;

use super::environment::{Environment, PASSED_ORIGIN};
use super::example::Example;
use super::fork::Fork;
use super::undefined::Undefined;
use super::{Flow, Reach, Subject};
use crate::check::domain::budget::Budget;
use crate::check::domain::lengths::Lengths;
use crate::check::domain::pools::Pools;
use crate::check::domain::value::{Case, Constant, Value};
use crate::check::ops::text::Demand;
use crate::check::ops::{
    Context, Knowledge, Pass, false_words, games, generate, lengths, tags, typed,
};
use crate::check::slot::Slot;
use crate::check::termination::Needs;
use crate::document::{InputType, ScalarType, StateType, StateValue};
use crate::finding::{Findings, Voice};
use crate::ir::walk::{self, Node};
use crate::ir::{Body, Field, Template};

/// Checks a generator, and adds its summary to `knowledge` and the calls that it must make to `needs`.
pub(in crate::check) fn follow<'a>(
    subject: &Subject<'a>,
    knowledge: &mut Knowledge<'a>,
    needs: &mut Needs,
    findings: &mut Findings,
) {
    let cx = first_pass(subject, knowledge, findings);
    let mut flow = Flow::new(cx, subject, needs);
    flow.generator();
    if !subject.generator.header.broken {
        flow.needs.define(subject.id, flow.certain);
    }
}

/// Follows a generator as [`follow`] does, for what it can get to.
pub(in crate::check) fn reach<'a>(subject: &Subject<'a>, knowledge: &mut Knowledge<'a>) -> Reach {
    let (mut findings, mut needs) = (Findings::default(), Needs::new(0));
    let cx = first_pass(subject, knowledge, &mut findings);
    let mut flow = Flow::new(cx, subject, &mut needs);
    flow.reach = Some(Reach::default());
    flow.generator();
    flow.reach.unwrap_or_default()
}

fn first_pass<'a, 'c>(
    subject: &Subject<'a>,
    knowledge: &'c mut Knowledge<'a>,
    findings: &'c mut Findings,
) -> Context<'a, 'c> {
    let budget = Budget::for_generator(subject.bytes());
    Context::new(
        subject.documents,
        knowledge,
        subject.id,
        Pass::First,
        budget,
        findings,
    )
}

/// Follows a sound generator again, with what may only cause warnings.
pub(in crate::check) fn refine<'a>(
    subject: &Subject<'a>,
    knowledge: &mut Knowledge<'a>,
    findings: &mut Findings,
) {
    /// What an example costs beside its templates, in bytes of them.
    const OVERHEAD: usize = 64;
    let bytes = subject.bytes();
    let mut run = |knowledge: &mut Knowledge<'a>, example: Option<&mut Example>, budget| {
        findings.set_voice(example.as_ref().map_or(Voice::Advisory, |_| Voice::Example));
        let (documents, mut needs) = (subject.documents, Needs::new(0));
        let cx = Context::new(
            documents,
            knowledge,
            subject.id,
            Pass::Refined,
            budget,
            findings,
        );
        let mut flow = Flow::new(cx, subject, &mut needs);
        flow.example = example;
        flow.generator();
        (flow.cx.has_doubt, flow.cx.budget)
    };
    let (mut goes_on, _) = run(knowledge, None, Budget::for_generator(bytes));
    let (mut example, mut budget) = (Example::first(), Budget::for_generator(bytes));
    while goes_on && knowledge.examples.spend(OVERHEAD + bytes) {
        (_, budget) = run(knowledge, Some(&mut example), budget);
        goes_on = example.advance();
    }
    findings.set_voice(Voice::Plain);
}

impl Subject<'_> {
    /// The length of its templates.
    fn bytes(&self) -> usize {
        let mut bytes = 0;
        walk::function(self.function, &mut |node| {
            if let Node::Template(template) = node {
                bytes += self.documents[template.id].len();
            }
        });
        bytes
    }
}

impl<'a, 'c> Flow<'a, 'c> {
    fn new(cx: Context<'a, 'c>, subject: &'c Subject<'a>, needs: &'c mut Needs) -> Self {
        cx.trials.add_trials();
        Self {
            cx,
            subject,
            env: Environment::new(),
            undefined: Undefined::default(),
            needs,
            certain: Vec::new(),
            example: None,
            reach: None,
        }
    }

    fn generator(&mut self) {
        self.inputs();
        self.state();
        for variable in &self.subject.function.vars {
            self.field(variable, false);
        }
        let result = self.body();
        let Subject {
            generator,
            function,
            ..
        } = *self.subject;
        function
            .result
            .iter()
            .for_each(|&variable| self.env.assign(variable.into(), result.clone()));
        for (value, declared) in function.state.iter().zip(&generator.state) {
            value
                .after
                .iter()
                .for_each(|after| self.state_template(after, declared));
        }
    }

    fn inputs(&mut self) {
        let Subject {
            id,
            generator,
            function,
            ..
        } = self.subject;
        for (declared, input) in generator.inputs.iter().zip(&function.inputs) {
            if let Some(default) = &declared.default
                && matches!(declared.kind, InputType::Scalar(ScalarType::Text))
            {
                let default = Value::text(default.text.value.clone());
                false_words::note_false_word(&mut self.cx, &[*id], &declared.name, &default);
            }
            let value = match (&declared.kind, input.list) {
                (InputType::Scalar(ScalarType::Text), _) => {
                    false_words::with_false_word(&self.cx, &declared.name, Value::scalar())
                }
                (InputType::Scalar(_), _) => Value::scalar(),
                (InputType::Entry(_), Some(list)) => Case::Entry(Pools::whole(list)).into(),
                (InputType::Values(name), _) => match self.cx.documents.values_of(name) {
                    [] => Value::unknown(),
                    values => values
                        .iter()
                        .map(|it| Value::text(it.value.clone()))
                        .collect(),
                },
                (InputType::Entry(_) | InputType::Name, _) => Value::unknown(),
            };
            let value = if declared.many {
                Case::SequenceOf {
                    item: value,
                    never_empty: false,
                    lengths: Lengths::UNKNOWN,
                }
                .into()
            } else {
                value
            };
            let value = if declared.optional {
                [value, Constant::Null.into()].into_iter().collect()
            } else {
                value
            };
            self.env.assign(input.variable.into(), value);
        }
    }

    fn state(&mut self) {
        let Subject {
            id,
            generator,
            function,
            ..
        } = *self.subject;
        if function.state.is_empty() {
            return;
        }
        let origin = self.env.fresh_origin();
        let first = |given| Case::State {
            generator: id,
            given,
        };
        let whole = first(function.state.len());
        let bind = |env: &mut Environment, state: &Case, previous: &[Case]| {
            for (slot, mut value) in [
                (Slot::State, state.clone().into()),
                (Slot::Previous, Value::of(previous.iter().cloned())),
            ] {
                value.origins = origin;
                env.assign(slot, value);
            }
        };
        let on_any_draw = [whole.clone(), Case::NoState(id)];
        for (given, (value, declared)) in function.state.iter().zip(&generator.state).enumerate() {
            bind(&mut self.env, &first(given), &on_any_draw);
            self.state_template(&value.start, declared);
            if let Some(next) = &value.next {
                // A called generator only starts, so `next` asks nothing of a caller.
                let certain = self.certain.len();
                let required = std::mem::take(&mut self.cx.summaries[id.0].required);
                bind(&mut self.env, &whole, &on_any_draw[..1]);
                self.state_template(next, declared);
                self.certain.truncate(certain);
                self.cx.summaries[id.0].required = required;
            }
        }
        bind(&mut self.env, &whole, &on_any_draw);
    }

    fn state_template(&mut self, template: &'a Template, declared: &StateValue) {
        let texts = self.template(template, Demand::Followed);
        let place = (&self.cx.documents[template.id]).into();
        match declared.kind {
            StateType::Scalar(ScalarType::Text) => {
                let name = format!("state.{}", declared.name);
                false_words::note_false_word(&mut self.cx, &[self.subject.id], &name, &texts);
            }
            StateType::Scalar(kind) => typed::worded(&mut self.cx, template, &texts, kind),
            StateType::Values(_) => {}
        }
        typed::fits_state(&mut self.cx, texts, &declared.kind, place);
    }

    /// Gives what the `after` of a state value sees of it.
    fn body(&mut self) -> Value {
        match &self.subject.function.body {
            Body::Text {
                choices, filters, ..
            } => {
                let id = self.subject.id;
                let is_counted = self.cx.summaries[id.0].is_counted
                    && self.cx.pass == Pass::Refined
                    && self.example.is_none();
                let demand = if is_counted {
                    Demand::Followed
                } else {
                    Demand::Printed
                };
                let mut fork = Fork::new(self);
                for choice in choices {
                    fork.way(self, &[], |flow| flow.template(&choice.template, demand));
                }
                let texts = fork.join(self);
                for (filter, choice) in filters
                    .iter()
                    .flat_map(|it| choices.iter().map(move |choice| (it, choice)))
                {
                    tags::recased_block(&mut self.cx, filter, choice.template.statements());
                }
                if is_counted {
                    self.cx.summaries[id.0].results =
                        lengths::of_distinct(&texts, filters.is_empty());
                }
            }
            Body::Record(fields) => self.record(fields),
            // A graph's `nodes` is checked with the declarations.
            Body::Map(map) => {
                for &variable in &map.place {
                    self.env.assign(variable.into(), Value::scalar());
                }
                self.demanded(&map.cell, Demand::Printed);
                games::exhausted_map(&mut self.cx, map);
            }
            Body::Value(value, _) => {
                let mut value = self.expression(value).loosened(true);
                value.origins = 0;
                if self.example.is_none() {
                    self.cx.summaries[self.subject.id.0].value = Some(value);
                }
            }
            Body::Table(table) => self.actions(&table.actions),
            Body::Invalid => {}
        }
        generate::result_of(&self.cx, self.subject.id).loosened(true)
    }

    fn record(&mut self, fields: &'a [Field]) {
        let Subject {
            id,
            generator,
            survey,
            ..
        } = *self.subject;
        // What a caller passes, or a first draw, may rule some cases out.
        let depends_on_caller = !generator.inputs.is_empty() || !generator.state.is_empty();
        let mut record = HashMap::new();
        for field in fields {
            let mut value = self.field(field, survey.words.contains(field.name.as_str()));
            value.loose |= depends_on_caller || value.origins & PASSED_ORIGIN != 0;
            value.origins = 0;
            record.insert(field.name.as_str(), value);
        }
        if self.example.is_none() {
            self.cx.summaries[id.0].fields = Some(record).filter(|_| !generator.header.broken);
        }
    }

    fn field(&mut self, field: &'a Field, is_read_outside: bool) -> Value {
        let is_read = is_read_outside || self.subject.reads.contains(field.name.as_str());
        let demand = if is_read {
            Demand::Followed
        } else {
            Demand::Printed
        };
        let value = self.demanded(&field.value, demand);
        self.define(field.variable.into(), value.clone());
        value
    }
}

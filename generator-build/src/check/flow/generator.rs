//! Follows a generator: its inputs, its state, its variables and its body, in the order of a draw.

use std::collections::HashMap;

use super::environment::{Environment, PASSED_ORIGIN};
use super::fork::Fork;
use super::undefined::Undefined;
use super::{Flow, Subject};
use crate::check::domain::budget::Budget;
use crate::check::domain::pools::Pools;
use crate::check::domain::value::{Case, Value};
use crate::check::ops::text::Demand;
use crate::check::ops::{Context, Knowledge, typed};
use crate::check::slot::Slot;
use crate::check::termination::Needs;
use crate::document::{InputType, StateType};
use crate::finding::Findings;
use crate::ir::walk::{self, Node};
use crate::ir::{Body, Field, Template};

/// Checks a generator, and adds its summary to `knowledge` and the calls that it must make to `needs`.
pub(in crate::check) fn follow<'a>(
    subject: &Subject<'a>,
    knowledge: &mut Knowledge<'a>,
    needs: &mut Needs,
    findings: &mut Findings,
) {
    let mut bytes = 0;
    walk::function(subject.function, &mut |node| {
        if let Node::Template(template) = node {
            bytes += subject.documents[template.id].len();
        }
    });
    let budget = Budget::for_generator(bytes);
    let mut flow = Flow {
        cx: Context::new(subject.documents, knowledge, budget, findings),
        subject,
        env: Environment::new(),
        undefined: Undefined::default(),
        needs,
        certain: Vec::new(),
    };
    flow.inputs();
    flow.state();
    for variable in &subject.function.vars {
        flow.field(variable, false);
    }
    flow.body();
    if !subject.generator.header.broken {
        flow.needs.define(subject.id, flow.certain);
    }
}

impl<'a> Flow<'a, '_> {
    fn inputs(&mut self) {
        let Subject {
            generator,
            function,
            ..
        } = self.subject;
        for (declared, input) in generator.inputs.iter().zip(&function.inputs) {
            let value = match (&declared.kind, input.list) {
                (InputType::Scalar(_), _) => Value::scalar(),
                (InputType::Entry(_), Some(list)) => Case::Entry(Pools::whole(list)).into(),
                (InputType::Entry(_) | InputType::Name, _) => Value::unknown(),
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
            self.state_template(&value.start, &declared.kind);
            if let Some(next) = &value.next {
                // A called generator only starts, so `next` asks nothing of a caller.
                let certain = self.certain.len();
                let required = std::mem::take(&mut self.cx.summaries[id.0].required);
                bind(&mut self.env, &whole, &on_any_draw[..1]);
                self.state_template(next, &declared.kind);
                self.certain.truncate(certain);
                self.cx.summaries[id.0].required = required;
            }
        }
        bind(&mut self.env, &whole, &on_any_draw);
    }

    fn state_template(&mut self, template: &'a Template, kind: &StateType) {
        let texts = self.template(template, Demand::Followed);
        let place = (&self.cx.documents[template.id]).into();
        typed::fits_state(&mut self.cx, texts, kind, place);
    }

    fn body(&mut self) {
        match &self.subject.function.body {
            Body::Text { choices, .. } => {
                let mut fork = Fork::new(self);
                for choice in choices {
                    fork.way(self, &[], |flow| {
                        flow.template(&choice.template, Demand::Printed)
                    });
                }
                fork.join(self);
            }
            Body::Record(fields) => self.record(fields),
            // A graph's `nodes` is checked with the declarations.
            Body::Map(map) => {
                for &variable in &map.place {
                    self.env.assign(variable.into(), Value::scalar());
                }
                self.demanded(&map.cell, Demand::Printed);
            }
            Body::Invalid => {}
        }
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
        self.cx.summaries[id.0].fields = Some(record).filter(|_| !generator.header.broken);
    }

    fn field(&mut self, field: &'a Field, is_read_outside: bool) -> Value {
        let is_read = is_read_outside || self.subject.reads.contains(field.name.as_str());
        let demand = if is_read {
            Demand::Followed
        } else {
            Demand::Printed
        };
        let value = self.demanded(&field.value, demand);
        self.env.assign(field.variable.into(), value.clone());
        value
    }
}

//! Follows a generator: its inputs, its state, its variables and its body, in the order of a draw.

use std::collections::{HashMap, HashSet};

use super::Flow;
use super::arguments::{Operand, Pair};
use super::block::Demand;
use super::budget::Budget;
use super::fork::Fork;
use super::pick::Pick;
use super::pools::Pools;
use super::scope::Scope;
use super::target::Quantity;
use super::text::tidied;
use super::value::{Case, Value};
use crate::check::formulas;
use crate::check::names::Usage;
use crate::document::{
    Argument, Body, Count, Field, Form, GeneratorId, InputType, Map, ScalarType, StateType,
    TagFilter, TemplateId, Text, templates_of,
};
use crate::finding::Place;

impl<'a> Flow<'a, '_> {
    pub(in crate::check) fn follow(&mut self, id: GeneratorId, is_french: bool) {
        let generator = &self.documents[id];
        let templates = templates_of(generator);
        self.current = id;
        self.is_french = is_french;
        self.budget = Budget::for_generator(
            templates
                .iter()
                .map(|&template| self.documents[template].len())
                .sum(),
        );
        self.scope = Scope::new();
        self.passed_origin = self.scope.fresh_origin();
        self.read = templates
            .iter()
            .flat_map(|&template| self.survey.template(template).reads.iter().copied())
            .collect();
        self.undefined = HashSet::new();
        self.definitions = None;

        self.inputs();
        self.state();
        for variable in &generator.vars {
            self.field(variable, false);
        }
        match &generator.body {
            Body::Templates { choices, .. } => {
                let mut fork = Fork::new(self);
                for choice in choices {
                    fork.way(self, &[], |flow| {
                        flow.template(choice.template, Demand::Printed)
                    });
                }
                fork.join(self);
            }
            Body::Fields(fields) => self.record(fields),
            Body::Map(map) => self.map(map),
            Body::Broken => {}
        }
        let certain = std::mem::take(&mut self.certain);
        if !generator.header.broken {
            self.needs.define(id, certain);
        }
    }

    fn inputs(&mut self) {
        for input in &self.generator().inputs {
            let value = match &input.kind {
                InputType::Scalar(_) => Value::scalar(),
                InputType::Name => Value::unknown(),
                InputType::Entry(list) => {
                    let list = self.documents.find_list(list).found();
                    list.map_or_else(Value::unknown, |list| {
                        Case::Entry(Pools::whole(list)).into()
                    })
                }
            };
            self.scope.assign(&input.name, value);
        }
    }

    fn state(&mut self) {
        let values = &self.generator().state;
        if values.is_empty() {
            return;
        }
        let origin = self.scope.fresh_origin();
        let whole = Case::State {
            given: values.len(),
        };
        let bind = |flow: &mut Self, state: &Case, previous: &[Case]| {
            for (name, mut value) in [
                ("state", state.clone().into()),
                ("previous", Value::of(previous.iter().cloned())),
            ] {
                value.origins = origin;
                flow.scope.assign(name, value);
            }
        };
        let on_any_draw = [whole.clone(), Case::NoState];
        for (given, value) in values.iter().enumerate() {
            bind(self, &Case::State { given }, &on_any_draw);
            self.state_template(value.start, &value.kind);
            if let Some(next) = value.next {
                // A called generator only starts.
                let certain = self.certain.len();
                let awaited = std::mem::take(&mut self.awaited[self.current.0]);
                bind(self, &whole, &on_any_draw[..1]);
                self.state_template(next, &value.kind);
                self.certain.truncate(certain);
                self.awaited[self.current.0] = awaited;
            }
        }
        bind(self, &whole, &on_any_draw);
    }

    fn state_template(&mut self, template: TemplateId, kind: &StateType) {
        let texts = self.template(template, Demand::Followed);
        self.fits_state(texts, kind, (&self.documents[template]).into());
    }

    fn record(&mut self, fields: &'a [Field]) {
        let generator = self.generator();
        // What a caller passes, or a first draw, may rule some cases out.
        let is_steered = !generator.inputs.is_empty() || !generator.state.is_empty();
        let mut record = HashMap::new();
        for field in fields {
            let mut value = self.field(field, self.survey.words.contains(field.name.as_str()));
            value.loose |= is_steered || value.origins & self.passed_origin != 0;
            value.origins = 0;
            record.insert(field.name.as_str(), value);
        }
        self.records[self.current.0] = Some(record).filter(|_| !generator.header.broken);
    }

    fn map(&mut self, map: &'a Map) {
        let place = map.layout.place_names();
        for name in place {
            self.scope.assign(name, Value::scalar());
        }
        self.form(&map.cell, Demand::Printed);
    }

    fn field(&mut self, field: &'a Field, is_read_outside: bool) -> Value {
        let is_read = is_read_outside || self.read.contains(field.name.as_str());
        let value = self.form(
            &field.form,
            if is_read {
                Demand::Followed
            } else {
                Demand::Printed
            },
        );
        self.scope.assign(&field.name, value.clone());
        value
    }

    fn form(&mut self, form: &'a Form, demand: Demand) -> Value {
        match form {
            Form::Template {
                template,
                read_as: ScalarType::Text,
            } => self.template(*template, demand),
            Form::Template { template, read_as } => {
                let texts = self.template(*template, Demand::Followed);
                self.typed(&texts, *read_as, &(&self.documents[*template]).into())
            }
            Form::Generate {
                generator,
                count,
                with,
            } => {
                let with = self.with(with);
                let count = count.as_ref().map(|count| self.count(count));
                self.generate(
                    &literal(generator),
                    Usage::Field,
                    count.as_ref(),
                    Some(&with),
                )
            }
            Form::Pick {
                list,
                count,
                filter,
            } => {
                let tags = Some(filter.iter().map(|tag| self.tag_filter(tag)).collect());
                let count = count.as_ref().map(|count| self.count(count));
                self.pick(&Pick {
                    list: &literal(list),
                    usage: Usage::Field,
                    count,
                    tags,
                    not: None,
                    is_sifted: false,
                    modifier: Some(0),
                })
            }
            Form::Roll { formula, with } => {
                let with = self.with(with);
                self.roll(&literal(formula), Some(&with));
                Value::scalar()
            }
            Form::Broken => Value::unknown(),
        }
    }

    fn with(&mut self, with: &[Argument]) -> Vec<Pair> {
        let pair = |argument: &Argument| Pair {
            key: argument.name.value.clone(),
            key_place: (&argument.name).into(),
            value: self.template(argument.value, Demand::Followed),
            value_place: (&self.documents[argument.value]).into(),
            item_places: Vec::new(),
        };
        with.iter().map(pair).collect()
    }

    fn tag_filter(&mut self, filter: &TagFilter) -> Pair {
        let items = filter
            .values
            .iter()
            .map(|&template| self.template(template, Demand::Followed))
            .collect();
        let item_places: Vec<Place> = filter
            .values
            .iter()
            .map(|&template| (&self.documents[template]).into())
            .collect();
        Pair {
            key: filter.tag.value.clone(),
            key_place: (&filter.tag).into(),
            value: Case::Sequence(items).into(),
            value_place: item_places.first().cloned().unwrap_or(Place::Nowhere),
            item_places,
        }
    }

    fn count(&mut self, count: &Count) -> Quantity {
        match count {
            Count::Fixed(fixed) => Quantity {
                least: fixed.value as usize,
                place: fixed.span.into(),
            },
            Count::Dice(formula) => {
                let bounds = formulas::closed(formula, "a `count`", self.findings)
                    .and_then(|compiled| compiled.program().bounds());
                let least = bounds
                    .and_then(|(least, _)| least.try_into().ok())
                    .unwrap_or(0);
                Quantity {
                    least,
                    place: formula.into(),
                }
            }
        }
    }

    /// The texts that a template gives.
    fn template(&mut self, id: TemplateId, demand: Demand) -> Value {
        let Some(tree) = self.templates.get(id) else {
            return Value::scalar();
        };
        self.template = id;
        let mark = self.scope.mark();
        let output = self.block(tree, demand);
        self.scope.undo(mark);
        tidied(&output)
    }
}

fn literal(text: &Text) -> Operand {
    Operand {
        value: Value::text(text.value.clone()),
        place: text.at(0..text.len()),
    }
}

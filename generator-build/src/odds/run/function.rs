//! A generator: its inputs, its state, its variables and its body.

use std::ops::RangeInclusive;
use std::rc::Rc;

use generator_core::__private::{Builtin, Datum, Declared, STEP, VALUE_UNITS, number_key};

use super::{World, by_tickets};
use crate::document::{self, GeneratorId, InputType, ScalarType, StateType, Text};
use crate::ir::walk::{self, Node};
use crate::ir::{
    Body, Call, Choice, Field, Function, Generate, GenerateParameter, Role, Template, VariableId,
};
use crate::odds::case::{Carried, Case};
use crate::odds::lens::Lens;
use crate::odds::lottery::{Lottery, items_of, pairs_of, text, turns_of};
use crate::odds::parts::Keeping;
use crate::odds::query::{Query, address};
use crate::odds::solver::{Solver, Work};
use crate::odds::variables::Variables;
use crate::odds::weight::Weight;

impl<'a> Solver<'a> {
    pub(super) fn generate(
        &mut self,
        call: &'a Generate,
        variables: &mut Variables,
    ) -> Work<Lottery> {
        let mut arguments = vec![Lottery::Sure(Datum::Undefined); 2];
        for argument in &call.arguments {
            match argument.parameter {
                GenerateParameter::Name => arguments[0] = self.value(&argument.value, variables)?,
                GenerateParameter::With => {
                    arguments[1] = self.named_values(&argument.value, call.spelling, variables)?;
                }
                GenerateParameter::Count | GenerateParameter::Times => {
                    return Err(self.obstacle_at(&argument.value, "results that must differ"));
                }
            }
        }
        self.with_all(arguments, &mut |this, arguments| {
            let named = match call.target.known() {
                None => this
                    .printed(&arguments[0])?
                    .and_then(|name| this.documents.find_generator(&name).found()),
                known => known,
            };
            let (with, is_blank) = (pairs_of(&arguments[1]), |it: &Datum| {
                !it.is_set() || *it == Datum::Sequence([].into())
            });
            match named.filter(|_| with.is_some() || is_blank(&arguments[1])) {
                Some(id) => this.call(id, with.unwrap_or_default()),
                None => Ok(this.fail(|| {
                    format!("`{}` has a bad name or bad variables", call.location.text())
                })),
            }
        })
    }

    fn call(&mut self, id: GeneratorId, with: &[[Datum; 2]]) -> Work<Lottery> {
        let (function, depth, limit) = (&self.program[id], self.depth, self.options.limits.depth);
        let mut variables = Variables::new(function.variables.len());
        for (variable, name) in function.parameters() {
            variables[variable] = with
                .iter()
                .rfind(|it| self.is_key(&it[0], name))
                .map_or(Datum::Undefined, |it| it[1].clone());
        }
        self.spend(1 + function.variables.len() / 8)?;
        let mut key = (id, variables, None);
        let anywhere = self
            .memory
            .calls
            .get(&key)
            .filter(|it| depth + it.notes.depth <= limit)
            .cloned();
        key.2 = Some(depth);
        let mut noted =
            if let Some(known) = anywhere.or_else(|| self.memory.calls.get(&key).cloned()) {
                known
            } else {
                let mut noted = self.apart(|this| {
                    let endings = this.run(id, key.1.clone())?;
                    Ok(Lottery::choice(
                        endings
                            .into_iter()
                            .map(|(_, result)| (Weight::ONE, result))
                            .collect(),
                    ))
                })?;
                self.check_height(&noted.value)?;
                key.2 = key.2.filter(|_| noted.notes.depth > limit);
                noted.notes.depth -= depth;
                self.memory.calls.insert(key, noted.clone());
                noted
            };
        noted.notes.depth += depth;
        Ok(self.recall(&noted))
    }

    /// Each state that a result can leave, with the results that leave it.
    pub(in crate::odds) fn follow(
        &mut self,
        id: GeneratorId,
        case: &Case,
    ) -> Work<Vec<(Carried, Lottery)>> {
        let (generator, function) = (&self.documents[id], &self.program[id]);
        let mut variables = self.entering(id, case)?;
        for (declared, value) in generator.state.iter().zip(&function.state) {
            let given = case.state.iter().find(|(name, _)| *name == *declared.name);
            variables[value.previous] = given.map_or(Datum::Undefined, |(_, saved)| text(saved));
        }
        let mut endings = Vec::new();
        for (variables, result) in self.run(id, variables)? {
            let mut state = Vec::new();
            for (declared, value) in generator.state.iter().zip(&function.state) {
                let saved = self
                    .apart(|this| this.evaluate(|it| it.saved(&variables[value.current])))?
                    .value;
                state.push((declared.name.to_string(), saved.unwrap_or_default()));
            }
            endings.push((state.into(), result));
        }
        Ok(endings)
    }

    /// Its variables, with what the program gives it.
    fn entering(&mut self, id: GeneratorId, case: &Case) -> Work<Variables> {
        let function = &self.program[id];
        let mut variables = Variables::new(function.variables.len());
        for (variable, name) in function.parameters() {
            variables[variable] = case
                .inputs
                .iter()
                .find(|it| it.0 == name)
                .map_or(Datum::Undefined, |it| it.1.clone());
        }
        for &(variable, markup) in &function.escaped {
            let escaped = self.apply(
                Builtin::Escape,
                &[variables[variable].clone(), Datum::Int(markup as i64)],
            )?;
            variables[variable] = escaped.unwrap_or(Datum::Undefined);
        }
        Ok(variables)
    }

    /// Its declared inputs as its templates read them. None if one does not fit.
    pub(in crate::odds) fn inputs_of(
        &mut self,
        id: GeneratorId,
        case: &Case,
    ) -> Work<Option<Vec<Datum>>> {
        let variables = self.entering(id, case)?;
        let inputs = self.documents[id]
            .inputs
            .iter()
            .zip(&self.program[id].inputs);
        inputs
            .map(|(declared, input)| self.input(declared, &variables[input.variable]))
            .collect()
    }

    /// The variables that each way ends with, and its results.
    fn run(&mut self, id: GeneratorId, variables: Variables) -> Work<Vec<(Variables, Lottery)>> {
        let (generator, limit) = (&self.documents[id], self.options.limits.depth);
        self.notes.depth = self.notes.depth.max(self.depth + 1);
        if self.depth >= limit {
            self.fail(|| format!("the limit `depth` ({limit}) is exceeded"));
            return Ok(Vec::new());
        }
        let caller = (
            std::mem::replace(&mut self.generator, id),
            std::mem::replace(&mut self.span, generator.header.name.span),
        );
        if generator.block.is_some() {
            return Err(self.obstacle("blocked words"));
        }
        self.depth += 1;
        self.charge(
            STEP + 8 * variables.values.len() as u64,
            VALUE_UNITS * variables.values.len() as u64,
        );
        let endings = self.nested(|this| this.result(variables))?;
        self.depth -= 1;
        (self.generator, self.span) = caller;
        Ok(endings)
    }

    fn result(&mut self, variables: Variables) -> Work<Vec<(Variables, Lottery)>> {
        let (generator, function) = (
            &self.documents[self.generator],
            &self.program[self.generator],
        );
        let Some(variables) = self.admit(variables)? else {
            return Ok(Vec::new());
        };
        let mut worlds = vec![World {
            weight: Weight::ONE,
            variables,
            made: Vec::new(),
        }];
        for (declared, value) in generator.state.iter().zip(&function.state) {
            worlds = self.each_world(worlds, |this, mut world| {
                let template = if world.variables[value.current].is_set() {
                    value.next.as_ref()
                } else {
                    Some(&value.start)
                };
                let Some(template) = template else {
                    return Ok(vec![world]);
                };
                let next = this.state_value(declared, template, &mut world.variables)?;
                this.assign(world, value.current, &next)
            })?;
        }
        for (fields, keeping) in [
            (&function.vars[..], Keeping::Nothing),
            (function.body.fields(), Keeping::All),
        ] {
            for field in fields {
                worlds =
                    self.each_world(worlds, |this, world| this.field(field, keeping, world))?;
            }
        }
        worlds = self.each_world(worlds, |this, mut world| {
            world.made = vec![this.body(function, &mut world)?];
            match function.result {
                Some(result) => this.after(result, world),
                None => Ok(vec![world]),
            }
        })?;
        let endings = worlds
            .into_iter()
            .map(|mut world| (world.variables, world.made.remove(0).scaled(world.weight)));
        Ok(endings.filter(|(_, result)| !result.is_failed()).collect())
    }

    /// Fits the inputs and the incoming state to their declarations.
    fn admit(&mut self, mut variables: Variables) -> Work<Option<Variables>> {
        let (generator, function) = (
            &self.documents[self.generator],
            &self.program[self.generator],
        );
        for (declared, input) in generator.inputs.iter().zip(&function.inputs) {
            let Some(value) = self.input(declared, &variables[input.variable])? else {
                return Ok(None);
            };
            variables[input.variable] = value;
        }
        for (declared, value) in generator.state.iter().zip(&function.state) {
            if variables[value.previous].is_set() {
                let Some(fitted) = self.fit_state(declared, &variables[value.previous])? else {
                    return Ok(None);
                };
                (variables[value.previous], variables[value.current]) = (fitted.clone(), fitted);
            }
        }
        Ok(Some(variables))
    }

    pub(in crate::odds) fn input(
        &mut self,
        declared: &document::Input,
        given: &Datum,
    ) -> Work<Option<Datum>> {
        let given = match &declared.default {
            _ if given.is_set() => given.clone(),
            Some(default) => default.datum(),
            None if declared.optional => return Ok(Some(Datum::Null)),
            None => given.clone(),
        };
        if !declared.many {
            return Ok(self
                .fit_input(declared, &given)?
                .map(|it| clamped(it, declared.clamp.as_ref())));
        }
        let is_one = pairs_of(&given).is_none() && !matches!(given, Datum::Sequence(_));
        let items = if is_one {
            vec![[Datum::Null, given]]
        } else {
            turns_of(&given)
        };
        let items = items.iter().map(|[_, item]| self.fit_input(declared, item));
        Ok(items.collect::<Work<Option<_>>>()?.map(Datum::Sequence))
    }

    fn fit_input(&mut self, declared: &document::Input, given: &Datum) -> Work<Option<Datum>> {
        let name = &declared.name;
        match &declared.kind {
            InputType::Scalar(kind) => self.conform(given, (*kind).into(), name),
            InputType::Name => {
                self.notes.has_names = true;
                self.conform(given, Declared::Text, name)
            }
            InputType::Entry(list) => match self.evaluate(|evaluator| evaluator.find_list(list))? {
                Some(list) => self.conform(given, Declared::Entry(list), name),
                None => Ok(None),
            },
            InputType::Values(of) => {
                let given = self.under_its_name(given, Some(of));
                self.one_of(&given, self.documents.values_of(of), name)
            }
        }
    }

    pub(in crate::odds) fn fit_state(
        &mut self,
        declared: &document::StateValue,
        given: &Datum,
    ) -> Work<Option<Datum>> {
        let fitted = match &declared.kind {
            StateType::Scalar(ScalarType::Text) => {
                self.conform(given, Declared::StateText, &declared.name)?
            }
            StateType::Scalar(kind) => self.conform(given, (*kind).into(), &declared.name)?,
            StateType::Values(values) => {
                let given = self.under_its_name(given, declared.type_name.as_ref());
                self.one_of(&given, values, &declared.name)?
            }
        };
        Ok(fitted.map(|it| clamped(it, declared.clamp.as_ref())))
    }

    /// `given`, or the value of the type `of` whose former name it is.
    fn under_its_name(&self, given: &Datum, of: Option<&Text>) -> Datum {
        let mut renamed = of
            .into_iter()
            .flat_map(|of| self.documents.renamed_values(of));
        let found = renamed.find(|(former, _)| given.plain_text().as_ref() == Some(&former.value));
        found.map_or_else(|| given.clone(), |(_, now)| Datum::Text(now.value.clone()))
    }

    fn one_of(&mut self, given: &Datum, values: &[Text], name: &str) -> Work<Option<Datum>> {
        let Some(fitted) = self
            .conform(given, Declared::Text, name)?
            .and_then(|it| it.plain_text())
        else {
            return Ok(None);
        };
        if !values.iter().any(|it| it.value == fitted) {
            self.fail(|| format!("`{name}` cannot be `{fitted}`"));
            return Ok(None);
        }
        Ok(Some(Datum::Text(fitted)))
    }

    pub(super) fn conform(
        &mut self,
        given: &Datum,
        declared: Declared,
        name: &str,
    ) -> Work<Option<Datum>> {
        if let (Datum::Int(_), Declared::Int) = (given, declared) {
            return Ok(Some(given.clone()));
        }
        let fitted = self
            .evaluate(|evaluator| Ok(evaluator.conform(given, declared)))?
            .and_then(|fitted| {
                // The evaluator's own declarations have no names.
                fitted
                    .map_err(|error| {
                        self.fail(|| {
                            format!(
                                "`{name}`{}",
                                error
                                    .to_string()
                                    .split_once("``")
                                    .map_or(" does not fit", |it| it.1)
                            )
                        })
                    })
                    .ok()
            });
        Ok(fitted)
    }

    fn state_value(
        &mut self,
        declared: &document::StateValue,
        template: &'a Template,
        variables: &mut Variables,
    ) -> Work<Lottery> {
        let text = self.template(template, variables)?;
        self.then(&text, &mut |this, text| {
            this.fit_state(declared, text).map(Lottery::sure_or_failed)
        })
    }

    /// What the generator reads of one of its variables.
    fn query_of(&mut self, variable: VariableId) -> Rc<Query<'a>> {
        let function = &self.program[self.generator];
        let is_settled =
            |other: VariableId| other < variable || function[other].role == Role::Passed;
        let readers = |visit: &mut dyn FnMut(Node<'a>)| walk::function(function, visit);
        let known = self
            .memory
            .queries
            .entry((address(function), Some(variable)));
        known
            .or_insert_with(|| Query::of_variable(variable, &readers, &is_settled).into())
            .clone()
    }

    /// A field of the record keeps its values, and one of `vars` only leaves its weight.
    fn field(&mut self, field: &'a Field, keeping: Keeping, mut world: World) -> Work<Vec<World>> {
        self.span = field.name.span;
        let value = self.value(&field.value, &mut world.variables)?;
        self.charge(2, 2 * VALUE_UNITS);
        self.span = field.name.span;
        self.share(field.variable, &value, keeping, world)
    }

    fn share(
        &mut self,
        variable: VariableId,
        value: &Lottery,
        keeping: Keeping,
        mut world: World,
    ) -> Work<Vec<World>> {
        if let Some(datum) = value.as_sure() {
            world.variables[variable] = datum.clone();
            world
                .made
                .extend((keeping == Keeping::All).then(|| value.clone()));
            return Ok(vec![world]);
        }
        // Finding what reads it takes a walk over the generator.
        self.spend(world.variables.values.len() / 2)?;
        let query = self.query_of(variable);
        let views = self.split(value, &query, &mut Lens::new(&mut world.variables, keeping))?;
        self.fork(&world, &views, |world, part| {
            world.variables[variable] = part.key.clone();
            if keeping == Keeping::All {
                world.made.push(part.values.clone());
            } else {
                world.weight = world.weight * part.weight;
            }
        })
    }

    fn body(&mut self, function: &'a Function, world: &mut World) -> Work<Lottery> {
        let variables = &mut world.variables;
        match &function.body {
            Body::Text { choices, filters } => self.text(choices, filters, variables),
            Body::Record(fields) => {
                let keys = fields
                    .iter()
                    .map(|it| number_key(&it.name).map_or_else(|| text(&it.name), Datum::Int));
                Ok(Lottery::record(keys.zip(world.made.drain(..)).collect()))
            }
            Body::Value(value, _) => self.value(value, variables),
            Body::Table(table) => self.table(table, variables),
            Body::Map(map) => {
                self.span = map.span;
                Err(self.obstacle("a map"))
            }
            Body::Invalid => Err(self.obstacle("a mistake")),
        }
    }

    fn text(
        &mut self,
        choices: &'a [Choice],
        filters: &'a [Call],
        variables: &mut Variables,
    ) -> Work<Lottery> {
        let tickets: Vec<_> = choices.iter().map(|it| it.weight).collect();
        self.among(by_tickets(&tickets), &mut |this, &index| {
            let template = &choices[index].template;
            let mut text = this.template(template, variables)?;
            for filter in filters {
                text = this.filter(&text, filter, variables)?;
            }
            if !filters.is_empty() {
                text = this.text_of(&text)?;
                if template.is_collapsed {
                    text = this.filtered(text, Builtin::Tidy, None)?;
                }
            }
            Ok(if choices.len() > 1 {
                text.in_row(this.documents[template.id].span)
            } else {
                text
            })
        })
    }

    /// Makes each state value that has an `after`. All see the state that the body saw.
    fn after(&mut self, result: VariableId, mut world: World) -> Work<Vec<World>> {
        let (generator, function) = (
            &self.documents[self.generator],
            &self.program[self.generator],
        );
        let values = generator.state.iter().zip(&function.state);
        let values: Vec<_> = values
            .filter_map(|(declared, value)| Some((declared, value.after.as_ref()?, value.current)))
            .collect();
        let body = world.made.remove(0);
        let worlds = self.share(result, &body, Keeping::All, world)?;
        self.each_world(worlds, |this, mut world| {
            let next = values.iter().map(|(declared, after, _)| {
                this.state_value(declared, after, &mut world.variables)
                    .map(Lottery::one)
            });
            let next = Lottery::chain(next.collect::<Work<Vec<_>>>()?);
            let states = this.values(&next)?;
            this.fork(&world, &states, |world, part| {
                world.weight = world.weight * part.weight;
                for ((.., current), value) in values.iter().zip(items_of(&part.key)) {
                    world.variables[*current] = value.clone();
                }
            })
        })
    }
}

fn clamped(value: Datum, ends: Option<&RangeInclusive<i64>>) -> Datum {
    match (value, ends) {
        (Datum::Int(number), Some(ends)) => Datum::Int(number.clamp(*ends.start(), *ends.end())),
        (value, _) => value,
    }
}

//! A generator's parts, in the order in which a draw runs them.

use std::mem::replace;
use std::ops::RangeInclusive;

use generator_core::__private::{Builtin, Datum, Declared};

use super::number::Number;
use super::text::{CASE_GROWTH, ELISION_GROWTH};
use super::{FEW_CELLS, Specializer};
use crate::document::{InputType, ScalarType, StateType, StateValue};
use crate::ir::{Body, Call, Choice, Field, Template};
use crate::native::cure::Cure;
use crate::native::refusal::{Outcome, Refusal, refuse};
use crate::native::routine::{Operator, Write};
use crate::native::table::Table;
use crate::native::value::{Shape, Value, shape_of};

impl<'a> Specializer<'a> {
    /// Runs the frame's generator. A text is printed, and any other result is given.
    pub(super) fn run_function(&mut self) -> Outcome<Option<Value>> {
        let function = self.frame.function;
        if self.context.source.documents[self.frame.id].block.is_some() {
            return Err(Refusal::new("it has a `block`")
                .at(&self.context.source.documents[self.frame.id].header.name));
        }
        self.effects.depth = self.effects.depth.max(self.depth());
        self.effects.steps(8 + function.variables.len() as u64);
        self.admit_inputs()?;
        self.advance_state()?;
        self.fields(&function.vars)?;
        let result = match &function.body {
            Body::Text { .. } | Body::Table(_) if function.result.is_some() => {
                return refuse("its state reads a text or stacks that it gave");
            }
            Body::Table(table) => return self.table(table),
            Body::Value(value, _) => self.value(value)?,
            Body::Text { choices, filters } => {
                return self.text_body(choices, filters).map(|()| None);
            }
            Body::Record(fields) => {
                let values = self.fields(fields)?;
                self.mapping(&values)?
            }
            Body::Map(map) => self.map(map)?,
            Body::Invalid => return refuse("it has a mistake"),
        };
        self.account(&result)?;
        self.after_body(&result).map(|()| Some(result))
    }

    fn after_body(&mut self, result: &Value) -> Outcome<()> {
        let function = self.frame.function;
        function
            .result
            .into_iter()
            .for_each(|variable| self.assign(variable, result.clone()));
        let mut made = Vec::new();
        for (value, declared) in function
            .state
            .iter()
            .zip(&self.context.source.documents[self.frame.id].state)
        {
            let Some(after) = &value.after else { continue };
            made.push((value.current, self.state_value(after, declared)?));
        }
        for (variable, value) in made {
            self.assign(variable, value);
        }
        Ok(())
    }

    fn clamp(&mut self, value: Value, ends: Option<&RangeInclusive<i64>>) -> Outcome<Value> {
        let Some(ends) = ends else { return Ok(value) };
        let [low, high] = [ends.start(), ends.end()].map(|&end| Number::constant(end));
        let raised = self.whole_number(&value)?.apply(Operator::Max, &low)?;
        self.keep(Number {
            origin: None,
            ..raised.apply(Operator::Min, &high)?
        })
    }

    fn admit_inputs(&mut self) -> Outcome<()> {
        let documents = self.context.source.documents;
        for (input, declared) in self
            .frame
            .function
            .inputs
            .iter()
            .zip(&documents[self.frame.id].inputs)
        {
            let mut value = self.read(input.variable, true)?;
            if let Some(default) = &declared.default {
                value = self.or_else(&value, |_| Ok(Value::constant(default.datum())))?;
            }
            let conform = |this: &mut Self, value: Value| {
                this.effects.has_names |= matches!(declared.kind, InputType::Name);
                if declared.many {
                    this.conform_sequence(&value, declared, input)
                } else {
                    this.conform_item(&value, declared, input)
                }
            };
            let value = if declared.optional {
                self.where_set(&value, Value::constant(Datum::Null), conform)?
            } else {
                let is_given = self.is_set(&value)?;
                let failure = format!("the input `{}` may be missing", declared.name);
                self.builder
                    .require(&is_given, || Refusal::failing(&failure, Cure::PassInput))?;
                conform(self, value)?
            };
            self.account(&value)?;
            self.assign(input.variable, value);
        }
        Ok(())
    }

    /// What `convert` makes of `value` where it is set, and else `unset`.
    fn where_set(
        &mut self,
        value: &Value,
        unset: Value,
        convert: impl Fn(&mut Self, Value) -> Outcome<Value>,
    ) -> Outcome<Value> {
        let is_set = self.is_set(value)?;
        self.branch(&is_set, move |this, is_set| {
            if is_set {
                this.settle(value).and_then(|it| convert(this, it))
            } else {
                Ok(unset.clone())
            }
        })
    }

    /// `value`, as an input or as one item of it.
    pub(super) fn conform_item(
        &mut self,
        value: &Value,
        declared: &crate::document::Input,
        input: &crate::ir::Input,
    ) -> Outcome<Value> {
        let documents = self.context.source.documents;
        let kind = match (&declared.kind, input.list) {
            (InputType::Scalar(kind), _) => (*kind).into(),
            (InputType::Name, _) => Declared::Text,
            (InputType::Entry(_), Some(list)) => {
                Declared::Entry(self.evaluator().find_list(&documents[list].header.name)?)
            }
            (InputType::Values(name), _) => {
                return self
                    .conform_state(value, &StateType::Values(documents.values_of(name).into()));
            }
            (InputType::Entry(_), None) => return refuse("it has a mistake"),
        };
        let value = self.conform(value, kind)?;
        self.clamp(value, declared.clamp.as_ref())
    }

    fn advance_state(&mut self) -> Outcome<()> {
        let declared = &self.context.source.documents[self.frame.id].state;
        let values = self.frame.function.state.iter().zip(declared);
        for (value, declared) in values.clone() {
            // The routine has read it as its type already.
            let mut previous = self.read(value.previous, true)?;
            if declared.clamp.is_some() {
                previous = self.where_set(&previous, Value::undefined(), |this, it| {
                    this.clamp(it, declared.clamp.as_ref())
                })?;
                self.assign(value.previous, previous.clone());
            }
            self.account(&previous)?;
            self.assign(value.current, previous);
        }
        for (value, declared) in values {
            let previous = self.read(value.previous, true)?;
            let has_previous = self.is_set(&previous)?;
            let next = self.branch(&has_previous, |this, has_previous| {
                let template = match &value.next {
                    _ if !has_previous => &value.start,
                    Some(next) => next,
                    None => return this.settle(&previous),
                };
                this.state_value(template, declared)
            })?;
            self.account(&next)?;
            self.assign(value.current, next);
        }
        Ok(())
    }

    fn state_value(&mut self, template: &'a Template, declared: &StateValue) -> Outcome<Value> {
        let (text, span) = (
            self.state_text(template)?,
            self.context.source.documents[template.id].span,
        );
        let value = self
            .conform_state(&text, &declared.kind)
            .map_err(|it| self.blame(it, span))?;
        self.clamp(value, declared.clamp.as_ref())
    }

    /// As one table if it is small, so that the guards can list what the state may hold.
    fn state_text(&mut self, template: &'a Template) -> Outcome<Value> {
        let outer = replace(&mut self.prefers_tables, true);
        let text = self.template_value(template)?;
        self.prefers_tables = outer;
        if text.as_digits().is_none() && self.fits(std::slice::from_ref(&text), FEW_CELLS) {
            return self.tabulate(&text).map(Value::Table);
        }
        Ok(text)
    }

    fn conform_state(&mut self, text: &Value, kind: &StateType) -> Outcome<Value> {
        match kind {
            StateType::Scalar(ScalarType::Text) => self.conform(text, Declared::StateText),
            StateType::Scalar(kind) => self.conform(text, (*kind).into()),
            StateType::Values(values) => {
                let texts = self.tabulate_text(text)?;
                self.builder.combine(&[&texts], |text| {
                    let failure = format_args!("{:?} is not among the `values`", text[0]);
                    let is_among = values.iter().any(|it| it.as_str() == &*text[0]);
                    is_among
                        .then_some(())
                        .ok_or_else(|| Refusal::failing(failure, Cure::AddValue))
                })?;
                self.conform(
                    &Value::Table(texts.map(|it| Datum::Text(it.clone()))),
                    Declared::StateText,
                )
            }
        }
    }

    /// Gives each field's name, and then its value.
    fn fields(&mut self, fields: &'a [Field]) -> Outcome<Vec<Value>> {
        let mut values = Vec::new();
        for field in fields {
            let value = self.value(&field.value)?;
            self.assign(field.variable, value.clone());
            values.extend([Value::literal(&field.name), value]);
        }
        Ok(values)
    }

    fn text_body(&mut self, choices: &'a [Choice], filters: &'a [Call]) -> Outcome<()> {
        let recased_from = filters
            .iter()
            .rposition(|it| !it.builtin.changes_case() || it.markup.is_some())
            .map_or(0, |at| at + 1);
        let is_collapsed = self.frame.function.is_collapsed();
        match filters.split_at(recased_from) {
            ([], case_filters) => {
                self.choose(choices)?;
                self.recase_output(case_filters)
            }
            ([only], case_filters) if only.builtin == Builtin::Elide && is_collapsed => {
                let text = self.capture(true, |this| this.choose(choices))?;
                self.print_elided(&text, only)?;
                self.recase_output(case_filters)
            }
            _ => {
                let text = self.capture(is_collapsed, |this| this.choose(choices))?;
                let filtered = filters.iter().try_fold(text, |text, filter| {
                    let value = self.filter(text, filter)?;
                    self.account(&value).map(|()| value)
                })?;
                self.print_value(&filtered)
            }
        }
    }

    fn choose(&mut self, choices: &'a [Choice]) -> Outcome<()> {
        let weighed = choices.iter().map(|choice| choice.weight).enumerate();
        let pool = Table::constant(weighed.filter(|&(_, weight)| weight > 0).collect());
        let chosen = self.draw(&pool, choices.len(), Vec::new());
        let chosen = self.tabulate_local(chosen)?;
        self.switch_printing(&chosen, &|this, key| {
            this.print_template(&choices[usize::try_from(key).unwrap_or(0)].template)
        })
    }

    /// `text` as one table, if it has few values. Choices that depend on one another, as an adjective
    /// does on its noun, leave cells that no draw reaches.
    fn few_texts(&mut self, text: &Value) -> Outcome<Option<Value>> {
        const CELLS_PER_TEXT: usize = 4;
        if text.as_table().is_some() || self.fits(std::slice::from_ref(text), FEW_CELLS) {
            return Ok(Some(text.clone()));
        }
        if !self.fits(std::slice::from_ref(text), FEW_CELLS * CELLS_PER_TEXT) {
            return Ok(None);
        }
        let texts = self.tabulate(text)?;
        let is_few = texts.values().count() <= FEW_CELLS;
        Ok(is_few.then_some(Value::Table(texts)))
    }

    /// Elides straight into the output, which is empty. A tidy text stays tidy.
    fn print_elided(&mut self, text: &Value, elide: &'a Call) -> Outcome<()> {
        let pieces = self.pieces(text)?;
        if let Some(texts) = self.few_texts(text)? {
            let elided = self.filter(texts, elide)?;
            return self.print_value(&elided);
        }
        let (before, write) = (
            shape_of(&pieces),
            Write::Elided(
                self.grammar(Builtin::Elide)?,
                elide.markup,
                self.contiguous(&pieces),
            ),
        );
        let bytes = before.bytes.saturating_mul(ELISION_GROWTH);
        self.builder.write(self.output.buffer, write);
        self.effects.node(bytes);
        self.effects.steps(before.bytes);
        self.output.wrote(Shape {
            bytes,
            is_tidy: true,
            ..before
        });
        Ok(())
    }

    /// Applies filters of letter case to all that was printed.
    fn recase_output(&mut self, filters: &'a [Call]) -> Outcome<()> {
        for filter in filters {
            let recased = match self.held_back()? {
                Some(text) if text.as_table().is_some() => Some(self.filter(text, filter)?),
                Some(Value::Text(pieces)) => self.recase_by_pieces(filter.builtin, &pieces)?,
                _ => None,
            };
            if let Some(recased) = recased {
                self.account(&recased)?;
                let pieces = self.pieces(&recased)?;
                self.hold_instead(pieces);
                continue;
            }
            let bytes = self.finish_output().bytes;
            let (floor, filter) = (self.output.floor.clone(), filter.builtin);
            self.builder.write(
                self.output.buffer,
                Write::Rewrite {
                    floor,
                    filter,
                    markup: None,
                },
            );
            self.output.rewrote(CASE_GROWTH);
            self.effects.node(bytes.saturating_mul(CASE_GROWTH));
        }
        Ok(())
    }
}

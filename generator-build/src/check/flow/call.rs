//! Evaluates the arguments of draws, filters and tests, and hands them to their rules.

use generator_core::__private::{Builtin, Kind, Type};

use super::Flow;
use crate::check::domain::value::Value;
use crate::check::ops::arguments::Arguments;
use crate::check::ops::text::Demand;
use crate::check::ops::{access, between, filter, generate, grammar, pick, range, roll, tags};
use crate::ir::{
    Between, Call, Draw, Expr, Generate, Location, Parameter, Pick, Roll, Spelling, Step, StepKind,
    Whole,
};

impl<'a> Flow<'a, '_> {
    pub(super) fn pick(&mut self, draw: &'a Pick) -> Value {
        let arguments = self.draw_arguments(draw);
        if draw.is_sifted() {
            self.sift(draw);
        }
        pick::call(&mut self.cx, draw.target.list.known(), &arguments)
    }

    /// `deal` or `drops`.
    pub(super) fn whole(&mut self, builtin: Builtin, draw: &'a Whole) -> Value {
        let mut arguments = self.draw_arguments(draw);
        arguments.builtin = builtin;
        pick::call(&mut self.cx, draw.target.known(), &arguments)
    }

    pub(super) fn generate(&mut self, draw: &'a Generate) -> Value {
        let arguments = self.draw_arguments(draw);
        let mut callees = Vec::new();
        let result = generate::call(&mut self.cx, draw.target.known(), &arguments, &mut callees);
        let place = arguments.first().place;
        let ways = callees
            .into_iter()
            .map(|callee| vec![self.needs.call(callee, place.clone())]);
        let ways = ways.collect();
        self.certain.extend(self.needs.either(ways));
        result
    }

    pub(super) fn roll(&mut self, draw: &'a Roll, demand: Demand) -> Value {
        // The dice of a count have stricter rules, which the draw that they count applies.
        if draw.spelling == Spelling::Count {
            return Value::scalar();
        }
        let arguments = self.draw_arguments(draw);
        roll::call(&mut self.cx, &draw.target, &arguments, demand)
    }

    pub(super) fn between(&mut self, draw: &'a Between, demand: Demand) -> Value {
        let arguments = self.draw_arguments(draw);
        between::call(&mut self.cx, &arguments, demand)
    }

    fn draw_arguments<T, P: Parameter>(&mut self, draw: &'a Draw<T, P>) -> Arguments<'a> {
        let mut arguments = Arguments::new(P::FUNCTION, draw.spelling);
        for argument in &draw.arguments {
            let value = self.expression(&argument.value);
            arguments.set(argument.parameter.position(), &argument.value, value);
        }
        arguments
    }

    fn arguments(&mut self, call: &'a Call) -> Arguments<'a> {
        let mut arguments = Arguments::new(call.builtin, Spelling::Call);
        for argument in &call.arguments {
            let value = self.expression(&argument.value);
            arguments.set(argument.parameter, &argument.value, value);
        }
        arguments
    }

    pub(super) fn chain(&mut self, head: &'a Expr, steps: &'a [Step], demand: Demand) -> Value {
        let value = self.expression(head);
        self.steps(value, &head.location, steps, demand)
    }

    /// What `steps` make of `value`, which is written at `head`.
    pub(super) fn steps(
        &mut self,
        mut value: Value,
        head: &Location,
        steps: &'a [Step],
        demand: Demand,
    ) -> Value {
        let followed = match demand {
            Demand::Followed => steps.len(),
            Demand::Printed => steps
                .iter()
                .rposition(|step| {
                    !gives_text(step) || self.subject.language.is_some() && is_article(step)
                })
                .map_or(0, |last| last + 1),
        };
        let mut at = head.clone();
        for (index, step) in steps.iter().enumerate() {
            let demand = if index < followed {
                Demand::Followed
            } else {
                Demand::Printed
            };
            value = self.step(value, &at, step, demand);
            at.extent = at.extent.to(step.location.extent);
        }
        value
    }

    fn step(&mut self, subject: Value, at: &Location, step: &'a Step, demand: Demand) -> Value {
        match &step.kind {
            StepKind::Member { key, is_guarded } => {
                let place = (!is_guarded).then(|| key.unquoted());
                let key = self.expression(key);
                access::access(&mut self.cx, &subject, &key, place)
            }
            StepKind::Filter(call) => {
                if let Some(value) = self.over_items(&subject, at, call) {
                    return value;
                }
                let arguments = self.arguments(call);
                if call.builtin == Builtin::CountTo {
                    return range::call(&mut self.cx, &subject, at, &arguments);
                }
                tags::recased(&mut self.cx, call, &subject);
                // Constants are folded with no regard for tags.
                let demand = call.markup.map_or(demand, |_| Demand::Printed);
                if call.builtin.signature().kind == Kind::Grammar {
                    let (name, language) = (call.location.place(), self.subject.language);
                    grammar::check(
                        &mut self.cx,
                        call.builtin,
                        &subject,
                        &name,
                        &arguments,
                        language,
                    );
                }
                filter::filter(&mut self.cx, subject, at, &arguments, demand)
            }
            StepKind::Test { call, is_negated } => {
                let arguments = self.arguments(call);
                filter::test(&mut self.cx, subject, at, &arguments, *is_negated)
            }
            StepKind::Invalid(arguments) => {
                for argument in arguments {
                    self.expression(argument);
                }
                Value::unknown()
            }
        }
    }
}

fn gives_text(step: &Step) -> bool {
    matches!(&step.kind, StepKind::Filter(call) if call.builtin.signature().result == Type::Text)
}

/// It is checked for a subject that has lost its gender, so the steps before it must be followed.
fn is_article(step: &Step) -> bool {
    matches!(&step.kind, StepKind::Filter(call) if call.builtin == Builtin::Article)
}

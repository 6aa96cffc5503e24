//! Where a routine meets its caller: it reads the inputs and the state, and hands the state back.

use super::Writer;
use super::operands::{borrow, local};
use crate::document::{Generator, InputType};
use crate::emit::code::put;
use crate::emit::inputs::input_members;
use crate::emit::types::members;
use crate::native::Specialized;
use crate::native::routine::{Carry, Parameter, Range, Reading, Str};

impl Writer<'_> {
    /// Nothing is drawn or changed before the last `?` or `return`.
    pub(super) fn own(&mut self, own: &Specialized, generator: &Generator) {
        let routine = &own.routine;
        self.declare(own);
        let state = members(generator.state.iter().map(|value| value.name.as_str()));
        let state: Vec<String> = state
            .iter()
            .map(|member| format!("state.{member}"))
            .collect();
        let inputs = input_members(generator).into_iter().zip(&generator.inputs);
        let inputs = inputs.map(|(member, input)| {
            (
                format!("inputs.{member}"),
                matches!(input.kind, InputType::Name),
            )
        });
        let places = inputs.chain(state.iter().map(|place| (place.clone(), false)));
        for (parameter, (place, is_name)) in routine.parameters.iter().zip(places) {
            self.read(parameter, &place, is_name);
        }
        for guard in &routine.guards {
            let guard = self.number(guard);
            put!(self.code, "if {guard} == 0 {{");
            self.code.line("return rt::None;");
            self.code.line("}");
        }
        self.block(&routine.ops);
        let result = routine
            .result
            .as_ref()
            .map_or_else(|| "()".into(), |it| self.build(it));
        let carried = routine.carried.iter().zip(&state).enumerate();
        let assignments: Vec<String> = carried
            .map(|(index, (carry, place))| self.carry(carry, place, index))
            .collect();
        for line in &assignments {
            self.code.verbatim(line);
        }
        put!(self.code, "rt::Some({result})");
    }

    fn read(&mut self, parameter: &Parameter, place: &str, is_name: bool) {
        let text = if is_name {
            "rt::plain_name(given)?"
        } else {
            "given"
        };
        let offset = if parameter.is_optional { " + 1" } else { "" };
        let (to, value) = match &parameter.reading {
            Reading::Variant(to) => (local(*to), format!("*given as i64{offset}")),
            Reading::Entry(to) => (
                local(*to),
                format!("rt::index_in(*given, {})?{offset}", self.catalog()),
            ),
            Reading::Among(to, texts) => (
                local(*to),
                format!("rt::among({text}, {})?{offset}", self.tables.texts(texts)),
            ),
            Reading::Int(to, Range { low, high }) => {
                (local(*to), format!("rt::within(*given, {low}, {high})?"))
            }
            Reading::Digits(to, Range { low, high }) => (
                local(*to),
                format!("rt::digits_within({text}, {low}, {high})?"),
            ),
            Reading::Text(to, bytes) => (borrow(*to), format!("rt::tidy_within({text}, {bytes})?")),
        };
        if !parameter.is_optional {
            put!(self.code, "let given = &{place};");
            return put!(self.code, "{to} = {value};");
        }
        put!(self.code, "if let rt::Some(given) = &{place} {{");
        put!(self.code, "{to} = {value};");
        if let Some(is_given) = parameter.is_given {
            put!(self.code, "{} = 1;", local(is_given));
        }
        self.code.line("}");
    }

    /// Gives the statement that sets a state value. What the old state lends is copied first.
    fn carry(&mut self, carry: &Carry, place: &str, index: usize) -> String {
        match carry {
            Carry::Int(number) => format!("{place} = rt::Some({});", self.number(number)),
            Carry::Bool(truth) => format!("{place} = rt::Some({} != 0);", self.number(truth)),
            Carry::Variant(position) => {
                format!("{place} = rt::variant({});", self.number(position))
            }
            Carry::Digits(number) => format!(
                "rt::push_int(rt::emptied(&mut {place}), {});",
                self.number(number)
            ),
            Carry::Text(text @ Str::Borrow(_)) => {
                let text = self.text(text);
                put!(
                    self.code,
                    "let changed{index} = rt::if_changed({place}.as_deref(), {text});"
                );
                format!("if changed{index}.is_some() {{ {place} = changed{index}; }}")
            }
            Carry::Text(text) => {
                format!("rt::emptied(&mut {place}).push_str({});", self.text(text))
            }
        }
    }
}

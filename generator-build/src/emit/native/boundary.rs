//! Where a routine meets its caller: it reads the inputs and the state, and hands the state back.

use super::operands::{borrow, local};
use super::{Mode, Writer};
use crate::document::{Generator, Input, InputType};
use crate::emit::code::put;
use crate::emit::inputs::input_members;
use crate::emit::types::members;
use crate::native::Specialized;
use crate::native::routine::{Carry, Local, Op, Parameter, Range, Reading, Str};

/// An input at `place`, as a slice: its items, or itself if it is there.
pub(super) fn items_of(input: &Input, place: &str) -> String {
    match (input.many, input.is_required()) {
        (true, false) => format!("{place}.as_deref().unwrap_or_default()"),
        (false, true) => format!("::core::slice::from_ref(&{place})"),
        (true, true) | (false, false) => format!("{place}.as_slice()"),
    }
}

impl<'w> Writer<'w> {
    /// Nothing is drawn or changed before the last `?` or `return`.
    pub(super) fn own(&mut self, own: &Specialized, generator: &'w Generator) {
        self.generator = Some(generator);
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
        match self.mode {
            Mode::Guarded => put!(self.code, "rt::Some({result})"),
            Mode::Total | Mode::Heapless(_) => self.code.line(&result),
        }
    }

    /// The state's decks, as a place.
    pub(super) fn decks(&self) -> Option<String> {
        Some(format!(
            "state.{}",
            self.emitter.decks_member(self.generator?)?
        ))
    }

    pub(super) fn each_item(&mut self, input: usize, turn: Local, item: &Reading, body: &[Op]) {
        let Some(generator) = self.generator else {
            return;
        };
        let place = format!("inputs.{}", input_members(generator)[input]);
        put!(
            self.code,
            "for (turn, given) in rt::turns({}) {{",
            items_of(&generator.inputs[input], &place)
        );
        let (to, value) = self.reading(item, false, false);
        put!(self.code, "({}, {to}) = (turn, {value});", local(turn));
        self.block(body);
        self.code.line("}");
    }

    /// What takes the value `given`, and what it becomes.
    fn reading(&mut self, reading: &Reading, is_optional: bool, is_name: bool) -> (String, String) {
        let text = if is_name {
            "rt::plain_name(given)?"
        } else {
            "given"
        };
        let offset = if is_optional { " + 1" } else { "" };
        let is_total = !matches!(self.mode, Mode::Guarded);
        match reading {
            Reading::Entry(to) if is_total => (
                local(*to),
                format!("rt::index_of(*given, {}){offset}", self.catalog()),
            ),
            Reading::Int(to, _) if is_total => (local(*to), "*given".into()),
            Reading::Text(to, _) if is_total => (borrow(*to), "rt::Printed::text(given)".into()),
            Reading::Count(to) => (local(*to), "given.len() as i64".into()),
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
        }
    }

    fn read(&mut self, parameter: &Parameter, place: &str, is_name: bool) {
        let (to, value) = self.reading(&parameter.reading, parameter.is_optional, is_name);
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

//! The plain functions of an infallible generator: `draw`, `step`, `write` and `each`.

use super::Emitter;
use super::PROVEN;
use super::code::{Code, put};
use super::types::members;
use crate::document::{Generator, GeneratorId, ScalarType, StateType};
use crate::rust_names::ItemNames;
use crate::shapes::Type;

/// The members of a generator's state that hold any text.
pub(super) fn text_members(generator: &Generator) -> impl Iterator<Item = String> {
    let members = members(generator.state.iter().map(|value| value.name.as_str()));
    let values = generator.state.iter().zip(members);
    values.filter_map(|(value, member)| {
        matches!(value.kind, StateType::Scalar(ScalarType::Text)).then_some(member)
    })
}

/// What a generator's functions have in common.
struct Functions<'e> {
    emitter: &'e Emitter<'e>,
    id: GeneratorId,
    /// The path of what generated code calls.
    rt: String,
    /// The parameters that come first, each with its comma.
    leading: String,
    /// The same for the state.
    state: &'static str,
    /// The last one.
    rng: String,
    /// A draw on the VM.
    interpreted: String,
}

impl Emitter<'_> {
    pub(super) fn plain_functions(&self, id: GeneratorId, names: &ItemNames, code: &mut Code) {
        let (generator, rt) = (&self.documents[id], format!("{}::native", self.private));
        let mut leading = String::new();
        if self.locales.len() > 1 {
            leading += "locale: super::Locale, ";
        }
        if !generator.inputs.is_empty() {
            leading.extend(["inputs: impl ", &rt, "::Borrow<Inputs>, "]);
        }
        let functions = Functions {
            emitter: self,
            id,
            leading,
            state: if self.has_state(generator) {
                "state: &mut State, "
            } else {
                ""
            },
            rng: format!(
                "rng: &mut (impl {}::Randomness + ?::core::marker::Sized)",
                self.core
            ),
            interpreted: format!(
                "{rt}::interpret(super::{}.locale(locale), state, inputs, rng)",
                names.constant
            ),
            rt,
        };
        functions.draw_and_step(code);
        match self.results.of_generator(id) {
            _ if !self.is_heapless(id) => {}
            Type::Several(stack) => functions.each(&self.rust_type(&stack, "super"), code),
            _ => functions.write(code),
        }
    }
}

impl Functions<'_> {
    fn draw_and_step(&self, code: &mut Code) {
        let Self {
            emitter,
            id,
            leading,
            state,
            rng,
            ..
        } = self;
        let result = emitter.rust_type(&emitter.results.of_generator(*id), "super");
        let natively = format!("super::{PROVEN}::step_{}(locale, state, inputs, rng)", id.0);
        if state.is_empty() {
            start("Draws one result.", code);
            put!(code, "pub fn draw({leading}{rng}) -> {result} {{");
            return self.body(&self.interpreted, &natively, code);
        }
        start(
            "Draws one result. The state starts afresh, and is not kept.",
            code,
        );
        put!(code, "pub fn draw({leading}{rng}) -> {result} {{");
        let locale = if emitter.locales.len() > 1 {
            "locale, "
        } else {
            ""
        };
        let inputs = if emitter.documents[*id].inputs.is_empty() {
            ""
        } else {
            "inputs, "
        };
        put!(
            code,
            "step({locale}{inputs}&mut ::core::default::Default::default(), rng)"
        );
        code.line("}");
        start(
            "Draws the result that follows `state`, and moves `state` on. A value that does not fit starts afresh.",
            code,
        );
        put!(code, "pub fn step({leading}{state}{rng}) -> {result} {{");
        self.body(&self.interpreted, &natively, code);
    }

    fn write(&self, code: &mut Code) {
        let Self {
            rt,
            leading,
            state,
            rng,
            interpreted,
            ..
        } = self;
        start(
            "Writes one result to `out`, with no heap. The only error is that of `out`.",
            code,
        );
        put!(
            code,
            "pub fn write({leading}{state}out: &mut impl {rt}::fmt::Write, {rng}) -> {rt}::fmt::Result {{"
        );
        let natively = format!(
            "super::{PROVEN}::heapless_{}(locale, state, inputs, &mut |text| {rt}::fmt::Write::write_str(out, text), rng)",
            self.id.0
        );
        self.body(
            &format!("{rt}::fmt::Write::write_str(out, &{interpreted})"),
            &natively,
            code,
        );
    }

    fn each(&self, stack: &str, code: &mut Code) {
        let Self {
            rt,
            leading,
            state,
            rng,
            interpreted,
            ..
        } = self;
        start(
            "Draws one result, and hands each of its stacks to `give`, with no heap.",
            code,
        );
        put!(
            code,
            "pub fn each({leading}{state}{rng}, mut give: impl {rt}::FnMut({stack})) {{"
        );
        let natively = format!(
            "super::{PROVEN}::heapless_{}(locale, state, inputs, &mut give, rng)",
            self.id.0
        );
        self.body(
            &format!("{rt}::give_each({interpreted}, &mut give)"),
            &natively,
            code,
        );
    }

    /// Binds `locale`, `state` and `inputs`, mends the state, and draws in one of two ways.
    fn body(&self, interpreted: &str, natively: &str, code: &mut Code) {
        let (emitter, rt) = (self.emitter, &self.rt);
        let generator = &emitter.documents[self.id];
        if let [only] = &emitter.locales[..] {
            put!(code, "let locale = super::Locale::{only};");
        }
        if generator.inputs.is_empty() {
            code.line("let inputs = &();");
        } else {
            put!(code, "let inputs: &Inputs = {rt}::Borrow::borrow(&inputs);");
        }
        if self.state.is_empty() {
            code.line("let state = &mut ();");
        }
        for member in text_members(generator) {
            put!(code, "{rt}::mend_value(&mut state.{member});");
        }
        if let Some(decks) = emitter.decks_member(generator) {
            put!(
                code,
                "{rt}::mend_decks(&mut state.{decks}, {rt}::Locales::data(locale));"
            );
        }
        if emitter.writes_proofs() {
            put!(code, "if {rt}::is_watching(rng) {{");
            put!(code, "return {interpreted};");
            code.line("}");
            put!(code, "let rng = &mut {rt}::Lent(rng);");
            code.line(natively);
        } else {
            code.line(interpreted);
        }
        code.line("}");
    }
}

fn start(about: &str, code: &mut Code) {
    code.item(None, about);
    code.line("#[inline]");
}

//! Writes the routines of infallible generators: once with a heap, and once without if they can.

use super::tables::Tables;
use super::{Mode, RANDOMNESS, Signature, heapless_name, shared_name, start_function};
use crate::document::{Generator, GeneratorId};
use crate::emit::code::{Code, put};
use crate::emit::inputs::input_members;
use crate::emit::plain::text_members;
use crate::emit::{Emitter, PROVEN};
use crate::native::routine::Buffer;
use crate::native::{COUNTED_ITEMS, Proof, Storage, counted_bytes};
use crate::shapes::Type;

impl Emitter<'_> {
    /// Whether the catalog has proofs, and they can be its code. A reload could not replace that.
    pub(in crate::emit) fn writes_proofs(&self) -> bool {
        let is_proven = |it: &crate::emit::CompiledLanguage<'_>| {
            it.lowered.is_some() && !it.proofs.generators.is_empty()
        };
        !self.settings.is_replaceable() && self.languages.iter().all(is_proven)
    }

    /// A generator's proof in each language. After an error some may be missing.
    pub(super) fn proofs(&self, id: GeneratorId) -> impl Iterator<Item = (usize, &Proof)> {
        let name = &self.documents[id].header.name;
        self.languages
            .iter()
            .enumerate()
            .filter_map(|(index, language)| {
                let id = language.documents.find_generator(name).found()?;
                Some((index, language.proofs.generators.get(&id)?.as_ref().ok()?))
            })
    }

    /// Whether it has `write` or `each`. After an error it is given the benefit of the doubt.
    pub(in crate::emit) fn is_heapless(&self, id: GeneratorId) -> bool {
        (self.is_text(id) || self.is_table(id))
            && self.proofs(id).all(|(_, it)| it.heapless().is_some())
    }

    pub(in crate::emit) fn proven(&self, code: &mut Code) {
        if !self.writes_proofs() {
            return;
        }
        let mut tables = Tables::default();
        self.start_module(PROVEN, code);
        code.line("use rt::Sink as _;");
        for id in (0..self.documents.generators.len()).map(GeneratorId) {
            if let Some(signature) = self
                .signature(id)
                .filter(|_| self.documents[id].is_infallible())
            {
                self.for_handle(id, &signature, code);
                self.with_heap(id, &signature, &mut tables, code);
                if self.is_heapless(id) {
                    self.without_heap(id, &signature, &mut tables, code);
                }
            }
        }
        for (language, compiled) in self.languages.iter().enumerate() {
            for (&id, proof) in &compiled.proofs.shared {
                let (name, shared) = (&compiled.documents[id].header.name, &proof.specialized);
                start_function(name, code);
                put!(
                    code,
                    "fn {}(out: &mut rt::String, {RANDOMNESS}) {{",
                    shared_name(language, id)
                );
                self.writer(language, shared, Mode::Total, &mut tables, code)
                    .shared(shared);
                code.line("}");
                if let Some(storage) = proof.heapless() {
                    start_function(name, code);
                    put!(
                        code,
                        "fn {}(out: &mut {}, {RANDOMNESS}) {{",
                        heapless_name(language, id),
                        sink(storage)
                    );
                    self.writer(language, shared, Mode::Heapless(storage), &mut tables, code)
                        .shared(shared);
                    code.line("}");
                }
            }
        }
        tables.write(code);
        code.line("}");
    }

    /// A handle leaves to the bytecode whatever that might refuse.
    fn for_handle(&self, id: GeneratorId, signature: &Signature, code: &mut Code) {
        let (generator, Signature { out, .. }) = (&self.documents[id], signature);
        self.start_entry(id, signature, code);
        let call = format!("rt::Some(any_{}(locale, state, inputs, {out}rng))", id.0);
        match self.conditions(generator).join(" && ").as_str() {
            "" => put!(code, "{call}{}", signature.ending()),
            fits => put!(
                code,
                "(if {fits} {{ {call} }} else {{ rt::None }}){}",
                signature.ending()
            ),
        }
        code.line("}");
    }

    fn conditions(&self, generator: &Generator) -> Vec<String> {
        let (bytes, mut conditions) =
            (counted_bytes(&self.languages[0].options.limits), Vec::new());
        for (input, member) in generator.inputs.iter().zip(input_members(generator)) {
            let items = super::boundary::items_of(input, &format!("inputs.{member}"));
            conditions.extend(
                input
                    .many
                    .then(|| format!("{items}.len() <= {COUNTED_ITEMS}")),
            );
            conditions.extend(
                input
                    .is_free_text()
                    .then(|| format!("rt::are_short({items}, {bytes})")),
            );
        }
        conditions.extend(text_members(generator).map(|it| format!("rt::value_fits(&state.{it})")));
        let decks = self.decks_member(generator);
        conditions.extend(
            decks.map(|it| format!("rt::decks_fit(&state.{it}, rt::Locales::data(locale))")),
        );
        conditions
    }

    fn with_heap(
        &self,
        id: GeneratorId,
        signature: &Signature,
        tables: &mut Tables,
        code: &mut Code,
    ) {
        let (generator, number) = (&self.documents[id], id.0);
        let (
            Signature {
                given, out, made, ..
            },
            parameters,
        ) = (signature, signature.parameters());
        let result = self.rust_type(&self.results.of_generator(id), "super");

        start_function(&generator.header.name, code);
        put!(
            code,
            "pub(super) fn step_{number}(locale: super::Locale, {given}{RANDOMNESS}) -> {result} {{"
        );
        if out.is_empty() {
            put!(code, "any_{number}(locale, state, inputs, rng)");
        } else {
            put!(
                code,
                "let mut out = <{result}>::with_capacity({});",
                self.capacity(id).unwrap_or(0)
            );
            put!(code, "any_{number}(locale, state, inputs, &mut out, rng);");
            code.line("out");
        }
        code.line("}");

        start_function(&generator.header.name, code);
        put!(
            code,
            "fn any_{number}(locale: super::Locale, {parameters}) -> {made} {{"
        );
        code.line("match locale {");
        for (language, locale) in self.locales.iter().enumerate() {
            put!(
                code,
                "super::Locale::{locale} => own_{language}_{number}(state, inputs, {out}rng),"
            );
        }
        code.line("}");
        code.line("}");

        for (language, Proof { specialized, .. }) in self.proofs(id) {
            start_function(&generator.header.name, code);
            put!(
                code,
                "fn own_{language}_{number}({parameters}) -> {made} {{"
            );
            self.writer(language, specialized, Mode::Total, tables, code)
                .own(specialized, generator);
            code.line("}");
        }
    }

    fn without_heap(
        &self,
        id: GeneratorId,
        signature: &Signature,
        tables: &mut Tables,
        code: &mut Code,
    ) {
        let (generator, number, given) = (&self.documents[id], id.0, &signature.given);
        let stack = match self.results.of_generator(id) {
            Type::Several(stack) => Some(self.rust_type(&stack, "super")),
            _ => None,
        };
        let (out, result) = match &stack {
            Some(stack) => (format!("dyn rt::FnMut({stack})"), "()"),
            None => (
                "dyn rt::FnMut(&str) -> rt::fmt::Result".into(),
                "rt::fmt::Result",
            ),
        };
        let versions = || {
            self.proofs(id)
                .filter_map(|(language, it)| Some((language, &it.specialized, it.heapless()?)))
        };

        start_function(&generator.header.name, code);
        put!(
            code,
            "pub(super) fn heapless_{number}(locale: super::Locale, {given}out: &mut {out}, {RANDOMNESS}) -> {result} {{"
        );
        code.line("match locale {");
        for (language, _, storage) in versions() {
            let call = format!("own_heapless_{language}_{number}(state, inputs, out, rng)");
            let call = match (&stack, storage.held_stacks) {
                (Some(_), Some(_)) => format!("rt::Held::drain(out, |out| {call})"),
                (Some(_), None) => call,
                (None, _) if storage.rewrites_output => {
                    format!(
                        "rt::buffered(&mut [0; {}], out, |out| {call})",
                        storage.room(Buffer::OUT)
                    )
                }
                (None, _) => format!("rt::streamed(out, |out| {call})"),
            };
            put!(code, "super::Locale::{} => {call},", self.locales[language]);
        }
        code.line("}");
        code.line("}");

        for (language, specialized, storage) in versions() {
            let out = match (&stack, storage.held_stacks) {
                (Some(stack), Some(most)) => format!("rt::Held<{stack}, {most}>"),
                (Some(_), None) => out.clone(),
                (None, _) => sink(storage).into(),
            };
            start_function(&generator.header.name, code);
            put!(
                code,
                "fn own_heapless_{language}_{number}({given}out: &mut {out}, {RANDOMNESS}) {{"
            );
            self.writer(language, specialized, Mode::Heapless(storage), tables, code)
                .own(specialized, generator);
            code.line("}");
        }
    }
}

/// The type of what a text's routine appends to.
const fn sink(storage: &Storage) -> &'static str {
    if storage.rewrites_output {
        "rt::Fixed<'_>"
    } else {
        "impl rt::Sink"
    }
}

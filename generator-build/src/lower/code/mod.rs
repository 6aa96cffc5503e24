//! Compiles a generator to one run of code: its inputs, its state, its variables, then its body.

mod assembler;
mod call;
mod expression;
mod form;
mod games;
mod postfix;
mod prologue;
mod scope;
mod statement;
mod template;

use generator_core::__private::layout::{self, Variable};
use generator_core::__private::{
    Builtin, DECK_PREFIX, Instruction, Kind, Opcode, number_key, resolve_locale,
};
use generator_core::Value;

use super::{Lowering, narrow};
use crate::document::{Body, Choice, Field, Generator, GeneratorId, Layout, Map, Text};
use crate::source::Span;
use crate::syntax::Role;
pub(super) use assembler::push_collapsed;
use assembler::{Assembler, Spacing};
use scope::{Binding, Scope};

/// The filters that can change the output where it stands.
const IN_PLACE: [Builtin; 5] = [
    Builtin::Capitalize,
    Builtin::Title,
    Builtin::Upper,
    Builtin::Lower,
    Builtin::UpperFirst,
];

/// Compiles one generator.
struct Coder<'l, 'a> {
    catalog: &'l mut Lowering<'a>,
    generator: &'a Generator,
    /// Whether its state has decks, after the values that it declares.
    has_decks: bool,
    code: Assembler,
    scope: Scope<'a>,
    uses_grammar: bool,
}

/// None if it has more variables than an op can name.
pub(super) fn write_generator(catalog: &mut Lowering<'_>, id: GeneratorId) -> Option<()> {
    let generator = &catalog.documents[id];
    let mut coder = Coder {
        has_decks: catalog.calls.may_deal(id),
        catalog,
        generator,
        code: Assembler::default(),
        scope: Scope::default(),
        uses_grammar: false,
    };
    coder.locate(generator.header.name.span);
    coder.with_decks(|coder| coder.with_block(Coder::result));
    coder.code.op(Opcode::Return, 0, 0);
    let record = coder.finish()?;
    catalog
        .data
        .writer
        .replace(catalog.generators[id.0], record);
    Some(())
}

impl<'a> Coder<'_, 'a> {
    fn finish(self) -> Option<layout::Generator> {
        let Lowering {
            documents,
            options,
            data,
            ..
        } = self.catalog;
        let generator = self.generator;
        let variables: Vec<_> = (self.scope.passed.iter())
            .map(|&(name, slot)| {
                let variable = Variable {
                    name: data.text(name),
                    slot,
                };
                (name, data.writer.record(variable))
            })
            .collect();
        let mut record = layout::Generator {
            name: data.text(&generator.header.name),
            slots: Some(self.scope.slots).filter(|&slots| slots < Instruction::SMALL_LIMIT)?,
            is_text: matches!(generator.body, Body::Templates { .. }),
            variables: data.name_index(variables),
            state: data.texts(
                generator
                    .state
                    .iter()
                    .map(|value| value.name.as_str())
                    .chain(self.has_decks.then_some(DECK_PREFIX)),
            ),
            code: self.code.finish(data),
            ..layout::Generator::default()
        };
        if self.uses_grammar {
            let locale = documents
                .locale_of(generator)
                .map_or(options.locale.as_str(), Text::as_str);
            record.grammar = data.grammar(resolve_locale(locale, &options.grammars)?);
            record.words = data.extra_words(documents, generator.header.document, locale);
        }
        Some(record)
    }

    fn result(&mut self) {
        self.prologue();
        self.variables(&self.generator.vars);
        match &self.generator.body {
            Body::Templates { choices, filters } => self.text(choices, filters),
            Body::Fields(fields) => self.record(fields),
            Body::Map(map) => self.map(map),
            Body::Broken => self.fail("this generator has a mistake"),
        }
    }

    /// Says where the code that follows was written.
    fn locate(&mut self, span: Span) {
        if self.catalog.options.locations {
            let (file, line) = self.catalog.documents.sources.file_and_line(span);
            self.code.locate(self.catalog.data.text(file), narrow(line));
        }
    }

    /// Makes each in turn, for those after it to see, and gives their slots.
    fn variables(&mut self, fields: &'a [Field]) -> Vec<u32> {
        let slots = fields.iter().map(|field| {
            self.locate(field.name.span);
            self.form(&field.form, &field.name);
            let slot = self.scope.reserve(1);
            self.code.store(slot);
            self.scope.share(&field.name, Binding::Slot(slot));
            slot
        });
        slots.collect()
    }

    fn text(&mut self, choices: &'a [Choice], filters: &'a [Text]) {
        let builtins: Vec<_> = filters.iter().map(|name| Role::Filter.find(name)).collect();
        let is_in_place = builtins
            .iter()
            .all(|builtin| builtin.is_some_and(|it| IN_PLACE.contains(&it)));
        if !is_in_place {
            self.code.op(Opcode::Open, 0, 0);
        }
        self.choice(choices);
        if !is_in_place {
            self.code.op(Opcode::Close, 1, 0);
        }
        for (name, builtin) in filters.iter().zip(builtins) {
            self.locate(name.span);
            match builtin {
                Some(builtin) if is_in_place => {
                    self.code.op(
                        Opcode::RewriteAll,
                        self.catalog.data.builtin_index(builtin),
                        0,
                    );
                }
                Some(builtin) => self.apply(builtin, vec![0]),
                None => self.fail(&format!("there is no filter `{name}`")),
            }
        }
        if !is_in_place {
            self.code.print(Spacing::Tidied);
        }
    }

    fn choice(&mut self, choices: &'a [Choice]) {
        if let [only] = choices {
            return self.print_template(only.template);
        }
        let end = self.code.label();
        let targets: Vec<_> = choices
            .iter()
            .map(|choice| (self.code.label(), choice.weight))
            .collect();
        self.code.choose(targets.clone());
        for (choice, (label, _)) in choices.iter().zip(targets) {
            self.code.place(label);
            self.print_template(choice.template);
            self.code.toward(Opcode::Jump, end);
        }
        self.code.place(end);
    }

    fn record(&mut self, fields: &'a [Field]) {
        let slots = self.variables(fields);
        for (field, slot) in fields.iter().zip(slots) {
            self.code.constant(key_of(&field.name));
            self.code.try_load(slot);
        }
        self.code.reference(narrow(fields.len()));
        self.code.call(Builtin::MakeRecord, 1);
    }

    fn map(&mut self, map: &'a Map) {
        let place = map.layout.place_names();
        let slots = self.scope.reserve(narrow(place.len()));
        for (name, slot) in place.iter().zip(slots..) {
            self.scope.share(name, Binding::Slot(slot));
        }
        let (cell, after_cell) = (self.code.label(), self.code.label());
        self.code.toward(Opcode::Jump, after_cell);
        self.code.place(cell);
        self.locate(map.span);
        self.form(&map.cell, "cell");
        self.code.op(Opcode::Return, 0, 0);
        self.code.place(after_cell);
        self.locate(map.span);
        let (builtin, arguments) = match &map.layout {
            Layout::Square { width, height } | Layout::Hex { width, height } => {
                self.code.constant(matches!(map.layout, Layout::Hex { .. }));
                self.code.constant(width.value);
                self.code.constant(height.value);
                (Builtin::Grid, 5)
            }
            Layout::Graph { nodes, extra_edges } => {
                self.count(nodes);
                self.code.constant(*extra_edges);
                (Builtin::Graph, 4)
            }
        };
        self.code.reference(slots);
        self.code.toward(Opcode::Reference, cell);
        self.code.call(builtin, arguments);
    }

    /// Calls a built-in that a template named, on the values at `positions`.
    fn apply(&mut self, builtin: Builtin, positions: Vec<u8>) {
        self.uses_grammar |= builtin.signature().kind == Kind::Grammar;
        self.code.call_with(builtin, positions);
    }

    /// Code that fails if it is reached.
    fn fail(&mut self, message: &str) {
        self.code.constant(message);
        self.code.call(Builtin::Fail, 1);
    }
}

/// A name as a mapping holds it: one that spells a whole number is that number.
fn key_of(name: &str) -> Value {
    number_key(name).map_or_else(|| name.into(), Value::from)
}

//! Compiles a function of the IR to one run of code: its inputs, its state, its variables, then
//! its body.

mod assembler;
mod chain;
mod draw;
mod expression;
mod frame;
mod pick;
mod prologue;
mod random;
mod rows;
mod specialize;
mod statement;
mod template;
mod uses;

use std::collections::HashMap;

use generator_core::__private::layout::{self, Variable};
use generator_core::__private::{
    Builtin, DECK_PREFIX, FILTER_ARGUMENT, Instruction, Kind, MARKUP_ARGUMENT, Opcode, number_key,
    resolve_locale,
};
use generator_core::Value;

use super::{Lowering, blocklist, narrow};
use crate::document::{Generator, GeneratorId, Text};
use crate::ir::{Body, Call, Choice, ExprKind, Field, Function, Layout, Map, VariableId};
use crate::source::Span;
use crate::types::{FunctionTypes, Type};
use assembler::{Assembler, Spacing};
use frame::Frame;
use uses::Uses;

/// Whether a filter can change the output where it stands.
const fn works_in_place(call: &Call) -> bool {
    call.builtin.changes_case() && call.markup.is_none()
}

/// Compiles one generator.
struct Codegen<'l, 'a> {
    catalog: &'l mut Lowering<'a>,
    id: GeneratorId,
    /// For what it declares: its name, its credit, and the types of its inputs and state.
    generator: &'a Generator,
    function: &'a Function,
    types: &'a FunctionTypes,
    uses: Uses<'a>,
    /// The rows of each variable that was asked about, if it is a mapping of constants.
    mappings: HashMap<VariableId, Option<u32>>,
    /// Whether its state has decks, after the values that it declares.
    has_decks: bool,
    code: Assembler,
    frame: Frame,
    uses_grammar: bool,
}

/// None if it has more variables than an instruction can name.
pub(super) fn write_generator(catalog: &mut Lowering<'_>, id: GeneratorId) -> Option<()> {
    let (generator, function) = (&catalog.documents[id], &catalog.program[id]);
    let has_decks = catalog.program.calls.may_deal(id);
    let mut codegen = Codegen {
        types: &catalog.types[id],
        catalog,
        id,
        generator,
        function,
        uses: Uses::new(function),
        mappings: HashMap::new(),
        has_decks,
        code: Assembler::default(),
        frame: Frame::new(
            function,
            narrow(function.state.len()) + u32::from(has_decks),
        ),
        uses_grammar: false,
    };
    codegen.locate(generator.header.name.span);
    codegen.with_decks(|codegen| codegen.with_block(Codegen::result));
    codegen.code.op(Opcode::Return, 0, 0);
    let record = codegen.finish()?;
    catalog
        .data
        .writer
        .replace(catalog.generators[id.0], record);
    Some(())
}

impl<'a> Codegen<'_, 'a> {
    fn finish(mut self) -> Option<layout::Generator> {
        let locale = self.locale();
        let Lowering {
            documents,
            options,
            data,
            ..
        } = self.catalog;
        let generator = self.generator;
        let variables: Vec<_> = (self.function.parameters())
            .map(|(id, name)| {
                let variable = Variable {
                    name: data.text(name),
                    slot: self.frame.slot(id),
                };
                (name, data.writer.record(variable))
            })
            .collect();
        let mut record = layout::Generator {
            name: data.text(&generator.header.name),
            slots: Some(self.frame.len).filter(|&slots| slots < Instruction::SMALL_LIMIT)?,
            is_text: matches!(self.function.body, Body::Text { .. }),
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
            record.grammar = data.grammar(resolve_locale(locale, &options.grammars)?);
            record.words = data.extra_words(documents, generator.header.document, locale);
        }
        Some(record)
    }

    fn locale(&self) -> &'a str {
        let own = self.catalog.documents.locale_of(self.generator);
        own.map_or(self.catalog.options.locale.as_str(), Text::as_str)
    }

    /// Moves the state's decks in and out around `body`.
    fn with_decks(&mut self, body: impl FnOnce(&mut Self)) {
        if !self.has_decks {
            return body(self);
        }
        let incoming = narrow(self.function.state.len());
        self.code.reference(incoming);
        self.code.effect(Builtin::OpenDecks, 1);
        body(self);
        self.code.reference(incoming * 2 + 1);
        self.code.effect(Builtin::CloseDecks, 1);
    }

    /// Runs `body` until its text has no blocked word.
    fn with_block(&mut self, body: impl FnOnce(&mut Self)) {
        let Some(block) = &self.generator.block else {
            return body(self);
        };
        let (attempt, end) = (self.code.label(), self.code.label());
        self.code.reference(blocklist::write(
            self.catalog.documents,
            block,
            &mut self.catalog.data,
        ));
        self.code.toward(Opcode::Reference, attempt);
        self.code.effect(Builtin::DrawClean, 2);
        self.code.toward(Opcode::Jump, end);
        self.code.place(attempt);
        body(self);
        self.code.op(Opcode::Return, 0, 0);
        self.code.place(end);
        self.shield_end();
    }

    fn result(&mut self) {
        self.prologue();
        self.vars();
        let (Some(result), is_text) = (
            self.function.result,
            matches!(self.function.body, Body::Text { .. }),
        ) else {
            return self.body();
        };
        // The state's `after` reads the result, so a text must be kept as well as printed.
        if is_text {
            self.code.op(Opcode::Open, 0, 0);
        }
        self.body();
        if is_text {
            self.code.op(Opcode::Close, 1, 0);
        }
        self.assign(result);
        self.epilogue();
        self.read(result, true);
        if is_text {
            self.print_result();
        }
    }

    /// Pops the generator's whole text, and prints it.
    fn print_result(&mut self) {
        self.code.print(if self.function.is_collapsed() {
            Spacing::Tidied
        } else {
            Spacing::Raw
        });
        self.shield_end();
    }

    /// The VM drops a space from the end of a text, so one that is kept as it is gets one to drop.
    fn shield_end(&mut self) {
        if !self.function.is_collapsed() {
            self.code.text(" ", Spacing::Raw);
        }
    }

    fn body(&mut self) {
        match &self.function.body {
            Body::Text { choices, filters } => self.text(choices, filters),
            Body::Record(fields) => self.record(fields),
            Body::Map(map) => self.map(map),
            Body::Value(value, _) => {
                self.locate(value.location.scalar.span);
                self.value(value);
            }
            Body::Table(table) => self.table(table),
            Body::Invalid => self.fail("this generator has a mistake"),
        }
    }

    /// Says where the code that follows was written.
    fn locate(&mut self, span: Span) {
        if self.catalog.options.locations {
            let (file, line) = self.catalog.documents.sources.file_and_line(span);
            self.code.locate(self.catalog.data.text(file), narrow(line));
        }
    }

    /// One that is only used as a number stays one, and is not written out to be read back.
    fn vars(&mut self) {
        for var in &self.function.vars {
            self.locate(var.name.span);
            if let ExprKind::Template(template) = &var.value.kind
                && self.types.of(&var.value) == Type::Numeral
                && self.uses.is_only_numeric(var.variable)
            {
                self.template_value(template, true);
            } else {
                self.value(&var.value);
            }
            self.assign(var.variable);
        }
    }

    fn fields(&mut self, fields: &'a [Field]) {
        for field in fields {
            self.locate(field.name.span);
            self.value(&field.value);
            self.assign(field.variable);
        }
    }

    fn text(&mut self, choices: &'a [Choice], filters: &'a [Call]) {
        let is_collapsed = self.function.is_collapsed();
        let is_in_place = is_collapsed && filters.iter().all(works_in_place);
        if !is_in_place {
            self.code.op(Opcode::Open, 0, 0);
        }
        self.choice(choices);
        if !is_in_place {
            self.code.op(Opcode::Close, is_collapsed.into(), 0);
        }
        for filter in filters {
            self.locate(filter.location.scalar.span);
            if is_in_place {
                let builtin = self.catalog.data.builtin_index(filter.builtin);
                self.code.op(Opcode::RewriteAll, builtin, 0);
            } else {
                self.on_subject(filter);
            }
        }
        if !is_in_place {
            self.print_result();
        }
    }

    fn choice(&mut self, choices: &'a [Choice]) {
        if let [only] = choices {
            return self.print_template(&only.template);
        }
        let end = self.code.label();
        let targets: Vec<_> = choices
            .iter()
            .map(|choice| (self.code.label(), choice.weight))
            .collect();
        self.code.choose(targets.clone());
        for (choice, (label, _)) in choices.iter().zip(targets) {
            self.code.place(label);
            self.print_template(&choice.template);
            self.code.toward(Opcode::Jump, end);
        }
        self.code.place(end);
    }

    fn record(&mut self, fields: &'a [Field]) {
        self.fields(fields);
        for field in fields {
            self.code.constant(key_of(&field.name));
            self.code.try_load(self.frame.slot(field.variable));
        }
        self.make(Builtin::MakeRecord, fields.len());
    }

    fn map(&mut self, map: &'a Map) {
        let (cell, after_cell) = (self.code.label(), self.code.label());
        self.code.toward(Opcode::Jump, after_cell);
        self.code.place(cell);
        self.locate(map.span);
        self.value(&map.cell);
        self.code.op(Opcode::Return, 0, 0);
        self.code.place(after_cell);
        self.locate(map.span);
        let (builtin, arguments) = match &map.layout {
            &Layout::Grid {
                is_hex,
                width,
                height,
            } => {
                self.code.constant(is_hex);
                self.code.constant(width);
                self.code.constant(height);
                (Builtin::Grid, 5)
            }
            Layout::Graph { nodes, extra_edges } => {
                self.value(nodes);
                self.code.constant(*extra_edges);
                (Builtin::Graph, 4)
            }
        };
        // The variables of the place were declared together, so their slots follow this one.
        self.code.reference(self.frame.slot(map.place[0]));
        self.code.toward(Opcode::Reference, cell);
        self.code.call(builtin, arguments);
    }

    /// Applies a filter or a test to the last value.
    fn on_subject(&mut self, call: &'a Call) {
        let mut positions = self.arguments(call);
        let Some(markup) = call.markup else {
            return self.code.call_with(call.builtin, positions);
        };
        let builtin = call.builtin.over_tags();
        if matches!(builtin, Builtin::OverTags | Builtin::OverEscapes) {
            self.code
                .reference(self.catalog.data.builtin_index(call.builtin));
            positions.push(FILTER_ARGUMENT);
        }
        self.code.constant(markup as u32);
        positions.push(MARKUP_ARGUMENT);
        self.code.call_with(builtin, positions);
    }

    /// Pushes the arguments of a filter or a test, and gives their positions after its subject's.
    fn arguments(&mut self, call: &'a Call) -> Vec<usize> {
        self.uses_grammar |= call.builtin.signature().kind == Kind::Grammar;
        let mut positions = vec![0];
        for argument in &call.arguments {
            self.value(&argument.value);
            positions.push(argument.parameter + 1);
        }
        positions
    }

    /// Gathers the last `count` values, or pairs, into a collection.
    fn make(&mut self, builtin: Builtin, count: usize) {
        self.code.reference(narrow(count));
        self.code.call(builtin, 1);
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

//! What a catalog's documents say about it that its image does not keep, for the command line.

mod mentions;
mod unused;

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use generator_core::__private::CHANCE_FIELD;

use self::mentions::{Finder, Passing};
pub use self::unused::{Unused, unused};
use crate::document::{
    self, Body, Documents, GeneratorId, Header, InputType, Layout, RollRange, ScalarType,
};
use crate::ir::Program;
use crate::{Loader, Report};

/// Every definition, in file order.
#[derive(Debug, Default)]
#[expect(missing_docs, reason = "the names say it")]
pub struct Outline {
    pub generators: Vec<Generator>,
    pub lists: Vec<List>,
    pub rolls: Vec<Roll>,
    pub types: Vec<NamedType>,
    pub families: Vec<Family>,
    pub files: Vec<PathBuf>,
    /// The languages of the translations that were passed over, if none was applied.
    pub translations: Vec<String>,
}

/// The many definitions that a computed name may stand for.
#[derive(Debug)]
pub struct Family {
    /// `generator`, `list` or `roll`.
    pub kind: &'static str,
    /// How the name starts or ends: `name.*` or `*.name`.
    pub label: String,
    /// Their names.
    pub members: BTreeSet<String>,
}

/// The definitions of one kind that a generator may use.
#[derive(Debug, Default)]
pub struct Uses {
    /// Those that it names, and those of a computed name that matches few.
    pub names: BTreeSet<String>,
    /// The label of each [`Family`] that it uses.
    pub families: BTreeSet<String>,
}

/// What lists, generators and rolls have in common.
#[derive(Debug)]
#[expect(missing_docs, reason = "the names say it")]
pub struct Definition {
    pub name: String,
    pub description: Option<String>,
    pub file: String,
    pub line: usize,
}

/// A list.
#[derive(Debug)]
pub struct List {
    /// Its name and place.
    pub definition: Definition,
    /// The formula of a dice list.
    pub dice: Option<String>,
    /// For a dice list, each entry's totals: `7`, `2-4` or `11+`.
    pub ranges: Vec<String>,
    /// Each entry's chance in `drops`, if all have one.
    pub drop_chances: Option<Vec<f64>>,
    /// Whether a template may pick or deal from it.
    pub is_picked: bool,
}

/// A named type.
#[derive(Debug)]
pub struct NamedType {
    /// `values`, `fields` or `kinds`.
    pub kind: &'static str,
    /// The names of those.
    pub members: Vec<String>,
    /// Its name and place.
    pub definition: Definition,
    /// Its values, fields or kinds in words, with each name between backticks.
    pub summary: String,
}

/// A named roll.
#[derive(Debug)]
pub struct Roll {
    /// Its name and place.
    pub definition: Definition,
    /// Its formula, as written.
    pub formula: String,
    /// How it is judged, as written.
    pub read: Option<String>,
}

/// A generator.
#[derive(Debug)]
pub struct Generator {
    /// Its name and place.
    pub definition: Definition,
    /// `text`, `record`, `value`, `table`, `square map`, `hex map` or `graph map`.
    pub kind: &'static str,
    /// The fields of a record.
    pub fields: Vec<String>,
    /// Its declared inputs.
    pub inputs: Vec<Input>,
    /// The variables that it reads from a caller's `with:` without declaring them.
    pub passed: Vec<String>,
    /// The names of its state values.
    pub state: Vec<String>,
    /// Whether it, or a generator that it may call, deals.
    pub may_deal: bool,
    /// The generators that it may call.
    pub generators: Uses,
    /// The lists that it may pick from.
    pub lists: Uses,
    /// The named rolls that it makes.
    pub rolls: Uses,
}

impl Generator {
    /// Whether one draw leaves values or decks for the next.
    #[must_use]
    pub const fn keeps_state(&self) -> bool {
        self.may_deal || !self.state.is_empty()
    }
}

/// A declared input.
#[derive(Debug)]
pub struct Input {
    /// Its name.
    pub name: String,
    /// `text`, `int`, `float`, `bool`, `name`, `entry` or a type's name, with any `[ ]` and `?`.
    pub kind: String,
    /// The list of an entry.
    pub list: Option<String>,
    /// Its default, as typed.
    pub default: Option<String>,
    /// The texts that it may be, if it has a `values` type.
    pub values: Vec<String>,
    /// The range that a whole number is kept to.
    pub clamp: Option<RangeInclusive<i64>>,
    /// Whether a caller must give it.
    pub is_required: bool,
    /// Whether it holds several values.
    pub is_sequence: bool,
}

/// What [`Loader::check`] gives, with the outline of a sound catalog.
#[must_use]
pub fn check(loader: &Loader) -> (Report, Outline) {
    let compiled = loader.compile();
    let outline = compiled
        .lowered
        .as_ref()
        .map(|_| Outline::new(&compiled.documents, &compiled.program));
    (loader.report(compiled), outline.unwrap_or_default())
}

impl Outline {
    pub(crate) fn new(documents: &Documents, program: &Program) -> Self {
        let definition = |header: &Header| {
            let (file, line) = documents.sources.file_and_line(header.name.span);
            let description = header.description.as_ref().map(ToString::to_string);
            Definition {
                name: header.name.to_string(),
                description,
                file: file.into(),
                line,
            }
        };
        let lists: Vec<_> = documents
            .lists
            .iter()
            .zip(mentions::picked_lists(documents, program))
            .map(|(list, is_picked)| List {
                drop_chances: drop_chances(list),
                is_picked,
                definition: definition(&list.header),
                dice: list.dice.as_ref().map(ToString::to_string),
                ranges: list
                    .entries
                    .iter()
                    .filter(|_| list.dice.is_some())
                    .map(|entry| entry.roll().map_or_else(String::new, |it| range(it.value)))
                    .collect(),
            })
            .collect();
        let rolls: Vec<_> = documents
            .rolls
            .iter()
            .map(|roll| Roll {
                definition: definition(&roll.header),
                formula: roll
                    .formula
                    .iter()
                    .map(|formula| formula.text.as_str())
                    .collect(),
                read: roll.read.as_ref().map(ToString::to_string),
            })
            .collect();
        let (mut finder, passing) = (Finder::new(documents), Passing::new(program));
        let generators = documents
            .generators
            .iter()
            .zip(program.functions.iter().map(|it| finder.mentions(it)))
            .enumerate()
            .map(|(index, (generator, mentions))| Generator {
                definition: definition(&generator.header),
                kind: kind(&generator.body),
                fields: match &generator.body {
                    Body::Fields(fields) => {
                        fields.iter().map(|field| field.name.to_string()).collect()
                    }
                    _ => Vec::new(),
                },
                inputs: generator
                    .inputs
                    .iter()
                    .map(|it| input(it, documents))
                    .collect(),
                passed: passing.to(GeneratorId(index), &program.functions[index]),
                state: generator
                    .state
                    .iter()
                    .map(|value| value.name.to_string())
                    .collect(),
                may_deal: program.calls.may_deal(GeneratorId(index)),
                generators: mentions.generators,
                lists: mentions.lists,
                rolls: mentions.rolls,
            })
            .collect();
        Self {
            translations: documents.translated.offered().cloned().collect(),
            generators,
            lists,
            rolls,
            types: documents
                .types
                .iter()
                .map(|named| named_type(named, definition(&named.header)))
                .collect(),
            families: finder.into_families(),
            files: documents.sources.files_read.clone(),
        }
    }
}

#[expect(clippy::cast_precision_loss, reason = "a chance is shown as a float")]
pub(crate) fn drop_chances(list: &document::List) -> Option<Vec<f64>> {
    let index = (list.fields.iter()).position(|field| field.name.as_str() == CHANCE_FIELD)?;
    let chances = list.entries.iter().map(|entry| {
        if entry.is_retired() {
            return Some(0.0);
        }
        let (wins, tickets) = document::chance_of(entry.field(index)?)?.fraction();
        Some(wins as f64 / tickets as f64)
    });
    chances.collect()
}

fn named_type(named: &document::NamedType, definition: Definition) -> NamedType {
    let (kind, members): (_, Vec<_>) = match (named.values(), named.fields()) {
        (Some(values), _) => ("values", values.iter().collect()),
        (_, Some(fields)) => ("fields", fields.iter().map(|it| &it.name).collect()),
        _ => (
            "kinds",
            named
                .kinds()
                .into_iter()
                .flatten()
                .map(|it| &it.name)
                .collect(),
        ),
    };
    NamedType {
        kind,
        members: members.into_iter().map(ToString::to_string).collect(),
        definition,
        summary: named.definition.to_string(),
    }
}

fn kind(body: &Body) -> &'static str {
    match body {
        Body::Templates { .. } | Body::Broken => "text",
        Body::Fields(_) => "record",
        Body::Result(_) => "value",
        Body::Table(_) => "table",
        Body::Map(map) => match map.layout {
            Layout::Square { .. } => "square map",
            Layout::Hex { .. } => "hex map",
            Layout::Graph { .. } => "graph map",
        },
    }
}

fn input(input: &document::Input, documents: &Documents) -> Input {
    let (kind, list) = match &input.kind {
        InputType::Scalar(ScalarType::Text) => ("text", None),
        InputType::Scalar(ScalarType::Int) => ("int", None),
        InputType::Scalar(ScalarType::Float) => ("float", None),
        InputType::Scalar(ScalarType::Bool) => ("bool", None),
        InputType::Name => ("name", None),
        InputType::Values(name) => (name.as_str(), None),
        InputType::Entry(list) => ("entry", Some(list.to_string())),
    };
    let default = input
        .default
        .as_ref()
        .map(|default| default.text.to_string());
    let kind = if input.many {
        format!("[{kind}]")
    } else {
        kind.to_owned()
    };
    Input {
        name: input.name.to_string(),
        kind: kind + if input.optional { "?" } else { "" },
        list,
        default,
        values: match &input.kind {
            InputType::Values(name) => documents
                .values_of(name)
                .iter()
                .map(ToString::to_string)
                .collect(),
            _ => Vec::new(),
        },
        clamp: input.clamp.clone(),
        is_required: input.is_required(),
        is_sequence: input.many,
    }
}

fn range(RollRange { low, high }: RollRange) -> String {
    match high {
        None => format!("{low}+"),
        Some(high) if high == low => low.to_string(),
        Some(high) => format!("{low}-{high}"),
    }
}

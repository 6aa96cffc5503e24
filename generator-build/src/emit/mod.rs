//! Writes a catalog as Rust: its images as literals, and thin typed handles over them.
//!
//! The source is written as text, already indented. The build script and `generator expand` then
//! need no formatter, and the macro leaves the lexing to rustc, which is optimised.
//!
//! Every path is absolute, or starts at `self` or `super`, so that no name of the user's can
//! capture it. Whatever came from a document goes through [`escape`] or has a Rust name.

#![allow(
    clippy::similar_names,
    reason = "`core` is the runtime's path, and `code` the output"
)]

mod bounds;
mod code;
mod derives;
mod enums;
pub(crate) mod escape;
mod generators;
mod images;
mod inputs;
mod lists;
mod named_types;
mod native;
mod origin;
mod plain;
mod rolls;
mod state;
mod types;

use std::collections::HashSet;

use generator_core::Limits;

use crate::document::{Documents, GeneratorId, Header};
use crate::finding::Findings;
use crate::input::Input;
use crate::ir::Program;
use crate::lower::Lowered;
use crate::native::{Interface, Plan, Proofs, Selection, Source};
use crate::options::Options;
use crate::rust_names::{self, RustNames, Scope, camel};
use crate::shapes::{Results, Shapes};
use crate::types::Types;
use code::Code;

/// The options that only generated code has.
#[derive(Clone, Debug)]
pub(crate) struct Settings {
    /// The path of `generator-core`.
    pub core: String,
    pub derives: derives::Derives,
    /// The path of the `static` for each of `Options::grammars`.
    pub grammars: Vec<String>,
    /// Whether the program keeps the documents, for mods to be laid over.
    pub mods: bool,
    /// Whether it also keeps their paths, and can swap its catalog.
    pub hot_reload: bool,
    pub typed_mods: bool,
    /// The generators that get native code. None leaves it to the build's profile.
    pub native: Option<Selection>,
}

impl Settings {
    /// Whether another catalog may take its place while the program runs.
    pub const fn is_replaceable(&self) -> bool {
        self.hot_reload || self.typed_mods
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            core: "::generator_core".into(),
            derives: derives::Derives::default(),
            grammars: Vec::new(),
            mods: false,
            hot_reload: false,
            typed_mods: false,
            native: None,
        }
    }
}

/// One language of a catalog.
pub(crate) struct CompiledLanguage<'a> {
    pub locale: &'a str,
    pub documents: &'a Documents,
    pub options: &'a Options,
    pub inputs: Vec<Input>,
    pub program: &'a Program,
    pub types: &'a Types,
    /// None after an error. The types are written all the same, so that the code that uses them
    /// adds no errors of its own.
    pub lowered: Option<&'a Lowered>,
    pub proofs: &'a Proofs,
}

struct Emitter<'a> {
    settings: &'a Settings,
    /// The path of `generator-core`.
    core: &'a str,
    /// The path of its hidden module.
    private: String,
    /// The default language.
    documents: &'a Documents,
    results: Results<'a>,
    names: RustNames,
    lengths: bounds::Lengths<'a>,
    /// The generators that may deal, in any language.
    dealers: HashSet<&'a str>,
    models: std::collections::BTreeSet<usize>,
    /// The variant of `Locale` for each language.
    locales: Vec<String>,
    /// Each language's native code.
    plans: Vec<(&'a Documents, Plan)>,
    languages: &'a [CompiledLanguage<'a>],
}

/// The Rust for a catalog whose default language is the first of `languages`.
pub(crate) fn emit(
    languages: &[CompiledLanguage<'_>],
    limits: &Limits,
    settings: &Settings,
    native: &Selection,
    findings: &mut Findings,
) -> String {
    let all: Vec<&Documents> = languages
        .iter()
        .map(|language| language.documents)
        .collect();
    let Some((&documents, others)) = all.split_first() else {
        return String::new();
    };
    let shapes = Shapes::infer(documents, others);
    let dealers: HashSet<&str> = languages.iter().flat_map(state::dealers).collect();
    let has_decks = |id: GeneratorId| dealers.contains(documents[id].header.name.as_str());
    let mut names = rust_names::assign(documents, has_decks, &mut Findings::default());
    shapes.forget_unshared(&mut names.lists);
    let mut variants = Scope::new(enums::RESERVED);
    let locales = languages
        .iter()
        .map(|language| variants.claim(camel(language.locale)));
    let results = Results {
        documents,
        program: languages[0].program,
    };
    let interface = Interface {
        results,
        names: &names,
        dealers: &dealers,
    };
    let plans = languages.iter().filter_map(|language| {
        let source = Source {
            documents: language.documents,
            program: language.program,
            options: language.options,
            lowered: language.lowered?,
        };
        let plan = Plan::new(&source, interface, native);
        native.check(&source, &plan, findings);
        Some((language.documents, plan))
    });
    let plans = plans.collect();
    let emitter = Emitter {
        settings,
        core: &settings.core,
        private: format!("{}::__private", settings.core),
        documents,
        results,
        names,
        lengths: bounds::Lengths::prove(documents, languages),
        dealers,
        models: named_types::models(documents),
        locales: locales.collect(),
        plans,
        languages,
    };

    let mut code = Code::default();
    code.verbatim("// @generated by generator-build. Edit the tables, not this file.");
    emitter.generators(&mut code);
    emitter.lists(&shapes.lists, &mut code);
    emitter.rolls(&mut code);
    emitter.named_types(&mut code);
    emitter.stand_ins(&mut code);
    emitter.native(&mut code);
    emitter.proven(&mut code);
    emitter.images(languages, limits, &mut code);
    code.finish()
}

impl Emitter<'_> {
    /// "The generator `ship`, from `tables/port.yaml`", in Markdown.
    fn origin(&self, kind: &str, header: &Header) -> String {
        let (file, _) = self.documents.sources.file_and_line(header.name.span);
        format!(
            "The {kind} `{}`, from {}",
            header.name,
            escape::quoted(file)
        )
    }

    /// The derive attribute of a record or a state: `own`, then the user's.
    fn derive(&self, own: &[&str], code: &mut Code) {
        derives::attribute(own, &self.settings.derives.records, code);
    }
}

const PROVEN: &str = "__proven";

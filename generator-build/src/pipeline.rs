//! Runs the stages in order, for the macro, the build script and the loader alike.

use std::path::Path;

use generator_core::__private::Writer;

use crate::check;
use crate::document::{self, Documents};
use crate::finding::{Code, Findings, Place, Summary};
use crate::input::Input;
use crate::ir::{self, Program};
use crate::lower::{self, Lowered, Order};
use crate::native::{Proofs, Source};
use crate::odds;
use crate::options::Options;
use crate::rust_names;
use crate::source::Sources;
use crate::syntax::{self, OnError, Templates};
use crate::translation;
use crate::types::{self, Types};
use crate::yaml;

/// A catalog that was read and checked.
pub(crate) struct Checked {
    pub documents: Documents,
    pub templates: Templates,
    pub program: Program,
    pub types: Types,
    /// A caller may add to these before it calls [`finish`](Self::finish).
    pub findings: Findings,
}

/// What a run gave.
pub(crate) struct Compiled {
    pub documents: Documents,
    pub program: Program,
    #[cfg_attr(
        not(feature = "emit"),
        expect(dead_code, reason = "only the emitter reads it")
    )]
    pub types: Types,
    pub summary: Summary,
    /// Present unless there was an error.
    pub lowered: Option<Lowered>,
    /// Those of the generators that are `infallible`.
    #[cfg_attr(
        not(feature = "emit"),
        expect(dead_code, reason = "only the emitter reads them")
    )]
    pub proofs: Proofs,
}

/// Reads and checks `inputs`. Relative paths start at `base`.
pub(crate) fn check(base: &Path, inputs: &[Input], options: &Options) -> Checked {
    let (documents, findings) = read(base, inputs, options);
    check_documents(documents, findings, options)
}

pub(crate) fn read(base: &Path, inputs: &[Input], options: &Options) -> (Documents, Findings) {
    let (documents, mut findings) = read_as_far_as_translated(base, inputs, options);
    if options.translated_from.is_some()
        && documents.translated.sections.is_empty()
        && !findings.has_errors()
    {
        let message = format!(
            "no document has a `translate` section for `{}`",
            options.locale
        );
        findings
            .report(Code::BadOption, Place::Nowhere, message)
            .help("add the translation's path; a whole catalog in that language takes `locale`");
    }
    (documents, findings)
}

/// The same, where a translation may be missing altogether.
pub(crate) fn read_as_far_as_translated(
    base: &Path,
    inputs: &[Input],
    options: &Options,
) -> (Documents, Findings) {
    let (sources, findings) = read_files(base, inputs, options);
    read_documents(&sources, findings, options)
}

pub(crate) fn read_files(base: &Path, inputs: &[Input], options: &Options) -> (Sources, Findings) {
    let mut findings = Findings::default();
    let mut all = options.ready_inputs(&mut findings);
    all.extend_from_slice(inputs);
    let sources = Sources::read(base, &all, options.compile_limits, &mut findings);
    (sources, findings)
}

pub(crate) fn read_documents(
    sources: &Sources,
    mut findings: Findings,
    options: &Options,
) -> (Documents, Findings) {
    let documents = read_sources(sources, options, &mut yaml::parse, &mut findings);
    (documents, findings)
}

pub(crate) fn read_sources(
    sources: &Sources,
    options: &Options,
    parse: yaml::Parser<'_>,
    findings: &mut Findings,
) -> Documents {
    let target = options
        .translated_from
        .as_deref()
        .map(|source| document::Target {
            locale: &options.locale,
            source,
        });
    let mut documents = document::read(sources, target, parse, findings);
    for generator in documents
        .generators
        .iter_mut()
        .filter(|_| options.infallible)
    {
        generator.infallible.get_or_insert(true);
    }
    documents
}

/// Finds the forms that a translator must give, with no check: a template with a mistake can still
/// be translated.
pub(crate) fn settle_forms(documents: &mut Documents, options: &Options) {
    let ignored = &mut Findings::default();
    let program = ir::resolve(
        documents,
        &syntax::parse(documents, OnError::Stop, ignored),
        ignored,
    );
    translation::settle_forms(documents, &program, options);
}

pub(crate) fn check_documents(
    documents: Documents,
    findings: Findings,
    options: &Options,
) -> Checked {
    let mut checked = check_without_types(documents, findings, options);
    checked.infer_types(options);
    checked
}

/// Has all the findings of a build, and leaves out each stage in which the documents can have none.
#[cfg(feature = "__cli")]
pub(crate) fn diagnose(documents: Documents, findings: Findings, options: &Options) -> Checked {
    let mut checked = check_without_types(documents, findings, options);
    let Documents {
        generators,
        questions,
        ..
    } = &checked.documents;
    let needs_image =
        !questions.is_empty() || generators.iter().any(document::Generator::is_infallible);
    if needs_image || generators.iter().any(|it| it.max_length.is_some()) {
        checked.infer_types(options);
    }
    if needs_image {
        let order = Order::written(&checked.documents);
        checked.lower(&mut Writer::default(), options, &order);
    }
    checked
}

fn check_without_types(
    mut documents: Documents,
    mut findings: Findings,
    options: &Options,
) -> Checked {
    let templates = syntax::parse(&documents, OnError::Stop, &mut findings);
    let program = ir::resolve(&documents, &templates, &mut findings);
    translation::finish(&mut documents, &program, options, &mut findings);
    let custom_locales: Vec<&str> = options.grammars.iter().map(String::as_str).collect();
    let settings = check::Settings {
        locale: &options.locale,
        custom_locales: &custom_locales,
        limits: &options.limits,
    };
    check::run(&documents, &program, &settings, &mut findings);
    rust_names::assign(&documents, |id| program.calls.may_deal(id), &mut findings);
    Checked {
        documents,
        templates,
        program,
        types: Types::default(),
        findings,
    }
}

impl Checked {
    fn infer_types(&mut self, options: &Options) {
        self.types = types::infer(&self.documents, &self.program, options);
        crate::bounds::check(&self.documents, &self.types, &mut self.findings);
    }

    /// Lowers the catalog, if it is sound, and holds it to its expectations and proofs.
    pub fn lower(
        &mut self,
        writer: &mut Writer,
        options: &Options,
        order: &Order,
    ) -> (Option<Lowered>, Proofs) {
        let mut lowered = None;
        if !self.findings.has_errors() {
            let fingerprints = crate::fingerprint::all(&self.documents, &self.templates, options);
            lowered = lower::lower(
                &self.documents,
                &self.program,
                &self.types,
                fingerprints,
                options,
                order,
                writer,
            );
            if lowered.is_none() {
                let message = "the compiled catalog is too large for 32-bit offsets";
                self.findings
                    .report(Code::FileTooLarge, Place::Nowhere, message)
                    .help("split it into several catalogs");
            }
        }
        if let Some(lowered) = &lowered {
            odds::check(
                &self.documents,
                &self.program,
                options,
                lowered,
                &mut self.findings,
            );
        }
        let proofs = lowered.as_ref().map_or_else(Proofs::default, |lowered| {
            let source = Source {
                documents: &self.documents,
                program: &self.program,
                options,
                lowered,
            };
            Proofs::check(&source, &mut self.findings)
        });
        (lowered, proofs)
    }

    /// The same, and then sums up the findings.
    pub fn finish(self, options: &Options, order: &Order) -> Compiled {
        self.finish_in(&mut Writer::default(), options, order)
    }

    /// The same, with an image that goes on from those that `writer` has written.
    pub fn finish_in(mut self, writer: &mut Writer, options: &Options, order: &Order) -> Compiled {
        let (lowered, proofs) = self.lower(writer, options, order);
        let summary = self
            .findings
            .finish(&self.documents.sources, options.deny_warnings);
        Compiled {
            lowered: lowered.filter(|_| summary.errors == 0),
            documents: self.documents,
            program: self.program,
            types: self.types,
            summary,
            proofs,
        }
    }
}

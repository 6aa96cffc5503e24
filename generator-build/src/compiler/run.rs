//! Takes each language through the pipeline, and then emits them together.

use std::collections::BTreeSet;
use std::env;
use std::path::{Path, PathBuf};

use generator_core::__private::Writer;

use super::Compiler;
use crate::document::is_rust_path;
use crate::emit::{self, CompiledLanguage};
use crate::finding::{Code, Findings, Place, Summary};
use crate::input::Input;
use crate::native::{self, Selection};
use crate::options::Options;
use crate::pipeline::{self, Checked, Compiled};
use crate::shapes::{self, Language};
use crate::source::Sources;

/// What compiling gave, with errors or without.
#[derive(Default)]
pub(super) struct Compilation {
    /// After an error, the types without the images.
    pub source: String,
    pub summary: Summary,
    pub files: BTreeSet<PathBuf>,
    pub folders: BTreeSet<PathBuf>,
}

impl Compiler {
    /// A debug build gets no native code unless it asks, so that it rebuilds quickly.
    pub(super) fn run(&self, is_debug: bool) -> Compilation {
        let mut run = Compilation {
            summary: self.check_options(),
            ..Compilation::default()
        };
        if run.summary.errors > 0 {
            return run;
        }
        let (options, mut checked) = self.check_languages();
        check_agreement(&options, &mut checked);
        if let ([only], true) = (&mut checked[..], self.settings.is_replaceable()) {
            native::require_ids(&only.documents, "from before a reload", &mut only.findings);
        }
        let compiled = finish(&options, checked);
        for Compiled {
            summary, documents, ..
        } in &compiled
        {
            run.summary.absorb(summary);
            run.files
                .extend(documents.sources.files_read.iter().cloned());
            run.folders
                .extend(documents.sources.folders_read.iter().cloned());
        }
        let languages = options
            .iter()
            .zip(&compiled)
            .map(|(options, compiled)| CompiledLanguage {
                locale: &options.locale,
                documents: &compiled.documents,
                options,
                inputs: self.all_inputs(options),
                program: &compiled.program,
                types: &compiled.types,
                proofs: &compiled.proofs,
                lowered: compiled
                    .lowered
                    .as_ref()
                    .filter(|_| run.summary.errors == 0),
            });
        let native = match &self.settings.native {
            // A reload could not replace it.
            _ if self.settings.is_replaceable() => &Selection::None,
            Some(chosen) => chosen,
            None if is_debug => &Selection::None,
            None => &Selection::WithinBudget,
        };
        let mut findings = Findings::default();
        run.source = emit::emit(
            &languages.collect::<Vec<_>>(),
            &self.options.limits,
            &self.settings,
            native,
            &mut findings,
        );
        run.summary
            .absorb(&findings.finish(&Sources::default(), false));
        run
    }

    /// What a language reads. A translation starts from the default language's documents.
    fn all_inputs(&self, options: &Options) -> Vec<Input> {
        let is_read = |locale: &String| {
            *locale == options.locale || options.translated_from.as_ref() == Some(locale)
        };
        let own = self.languages.iter().filter(|(locale, _)| is_read(locale));
        let own = own.flat_map(|(_, inputs)| inputs);
        self.inputs.iter().chain(own).cloned().collect()
    }

    /// Checks a language, as a translation of the default one if its documents are that.
    fn check_language(&self, base: &Path, options: Options) -> (Options, Checked) {
        let (sources, findings) = pipeline::read_files(base, &self.all_inputs(&options), &options);
        // This tells most languages that are whole catalogs, without parsing them.
        let may_translate = || sources.files().any(|(_, it)| it.text.contains("translate"));
        if let Some((default, _)) = self.languages.first()
            && *default != options.locale
            && may_translate()
        {
            let options = Options {
                translated_from: Some(default.clone()),
                ..options.clone()
            };
            let inputs = self.all_inputs(&options);
            let (documents, findings) =
                pipeline::read_as_far_as_translated(base, &inputs, &options);
            if !documents.translated.sections.is_empty() {
                let checked = pipeline::check_documents(documents, findings, &options);
                return (options, checked);
            }
        }
        let (documents, findings) = pipeline::read_documents(&sources, findings, &options);
        let checked = pipeline::check_documents(documents, findings, &options);
        (options, checked)
    }

    fn check_languages(&self) -> (Vec<Options>, Vec<Checked>) {
        let manifest = || env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from);
        let base = self.base_dir.clone().or_else(manifest).unwrap_or_default();
        let only = [(
            self.locale.as_ref().unwrap_or(&self.options.locale).clone(),
            Vec::new(),
        )];
        let languages = if self.languages.is_empty() {
            &only[..]
        } else {
            &self.languages
        };
        let check = |(locale, _): &(String, Vec<_>)| {
            let locale = locale.clone();
            let options = Options {
                locale,
                ..self.options.clone()
            };
            self.check_language(&base, options)
        };
        languages.iter().map(check).unzip()
    }

    /// Paths go into the Rust as they are, so they must be nothing but paths.
    fn check_options(&self) -> Summary {
        let mut findings = Findings::default();
        let settings = &self.settings;
        let paths = [&settings.core]
            .into_iter()
            .chain(settings.derives.paths())
            .chain(&settings.grammars);
        for path in paths.filter(|path| !is_rust_path(path)) {
            findings
                .report(
                    Code::BadOption,
                    Place::Nowhere,
                    format!("`{path}` is not a Rust path"),
                )
                .help("write one like `crate::grammars::ESPERANTO`");
        }
        if let (Some(locale), [_, ..]) = (&self.locale, &self.languages[..]) {
            let message =
                format!("`locale` is `{locale}`, but `locales` gives each language its own");
            findings
                .report(Code::BadOption, Place::Nowhere, message)
                .help("remove `locale`: the first of `locales` is the default");
        }
        findings.finish(&Sources::default(), false)
    }
}

pub(crate) fn check_agreement(options: &[Options], checked: &mut [Checked]) {
    fn language<'a>(options: &'a Options, checked: &'a mut Checked) -> Language<'a> {
        Language {
            locale: &options.locale,
            documents: &checked.documents,
            program: &checked.program,
            findings: &mut checked.findings,
        }
    }
    let Some((default, others @ [_, ..])) = checked.split_first_mut() else {
        return;
    };
    native::require_proofs(
        &mut default.documents,
        others.iter().map(|it| &it.documents),
    );
    native::require_ids(
        &default.documents,
        "of another language",
        &mut default.findings,
    );
    for (own, other) in options[1..].iter().zip(others) {
        shapes::check_agreement(language(&options[0], default), language(own, other));
        native::require_proofs(&mut other.documents, [&default.documents]);
        if !other.findings.has_errors() && !default.findings.has_errors() {
            native::align_proofs(&other.documents, &default.documents, &mut other.findings);
        }
    }
}

fn finish(options: &[Options], checked: Vec<Checked>) -> Vec<Compiled> {
    let all: Vec<_> = checked.iter().map(|language| &language.documents).collect();
    let orders = all
        .iter()
        .map(|documents| shapes::shared_order(all[0], &all[1..], documents));
    let orders: Vec<_> = orders.collect();
    let mut writer = match options {
        [_] => Writer::default(),
        _ => Writer::sharing(),
    };
    let languages = checked.into_iter().zip(options).zip(&orders);
    languages
        .map(|((checked, options), order)| checked.finish_in(&mut writer, options, order))
        .collect()
}

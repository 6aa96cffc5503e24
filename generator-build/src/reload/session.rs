//! Compiles the files again, and swaps the result in if the program's types still fit it.

use std::marker::PhantomData;
use std::path::{Path, PathBuf};

use generator_core::__private::Reloadable;

use super::interface::Interface;
use crate::compiler::check_agreement;
use crate::finding::Summary;
use crate::native;
use crate::pipeline::{self, Checked, Compiled};
use crate::shapes;
use crate::source::{Input, Sources};
use crate::{Loader, Report};

pub(super) struct Session<L> {
    base: PathBuf,
    /// For each language: what reads its files, and what it was when the program was built.
    loaders: Vec<Loader>,
    built: Vec<Checked>,
    /// What was last read and reported. Reading the same again is no change.
    last: (Vec<Sources>, Option<Summary>),
    locale: PhantomData<L>,
}

impl<L: Reloadable> Session<L> {
    pub fn new(base: PathBuf) -> Self {
        let built = L::ALL.iter().map(|&locale| Loader::over(locale).checked());
        let built: Vec<_> = built.collect();
        Self {
            base,
            loaders: L::ALL.iter().map(|&it| Loader::rebuilding(it)).collect(),
            last: (sources(&built), None),
            built,
            locale: PhantomData,
        }
    }

    /// Gives the findings, unless nothing has changed.
    pub fn reload(&mut self) -> Option<Report> {
        let checked = self.read();
        let read = sources(&checked);
        let compiled = self.finish(checked);
        let mut summary = Summary::default();
        for language in &compiled {
            summary.absorb(&language.summary);
        }
        let errors = (summary.errors > 0).then(|| summary.clone());
        let is_same = errors == self.last.1 && read.iter().zip(&self.last.0).all(have_same_texts);
        self.last = (read, errors);
        if is_same {
            return None;
        }
        let mut default = None;
        if summary.errors == 0 {
            for ((locale, loader), compiled) in L::ALL.iter().zip(&self.loaders).zip(compiled) {
                if let Some(lowered) = compiled.lowered {
                    let catalog = &*Box::leak(Box::new(loader.link(lowered)));
                    locale.reloaded().replace(catalog);
                    default.get_or_insert(catalog);
                }
            }
        }
        Some(Report::new(summary, default.cloned()))
    }

    fn read(&self) -> Vec<Checked> {
        let read = |it: &Loader| pipeline::check(&self.base, &it.inputs, &it.options);
        self.loaders.iter().map(read).collect()
    }

    /// Checks what a build would, and the types too; then gives each item the index that it had.
    fn finish(&self, mut checked: Vec<Checked>) -> Vec<Compiled> {
        let options: Vec<_> = self.loaders.iter().map(|it| it.options.clone()).collect();
        let interface = Interface::of(&self.built);
        // The program's plain functions still have no way to fail.
        for language in &mut checked {
            native::require_proofs(
                &mut language.documents,
                self.built.iter().map(|it| &it.documents),
            );
        }
        // One mistake, one finding: a half-written file also lacks much that the program has.
        if !checked.iter().any(|it| it.findings.has_errors()) {
            for language in &mut checked {
                interface.check(language);
            }
        }
        if !checked.iter().any(|it| it.findings.has_errors()) {
            check_agreement(&options, &mut checked);
        }
        let built: Vec<_> = self.built.iter().map(|it| &it.documents).collect();
        let finished = checked.into_iter().zip(&options).map(|(checked, options)| {
            let order = shapes::shared_order(built[0], &built[1..], &checked.documents);
            checked.finish(options, &order)
        });
        finished.collect()
    }
}

/// The files and folders that the catalog was compiled from, in every language.
pub(super) fn paths<L: Reloadable>(base: &Path) -> Vec<PathBuf> {
    let inputs = L::ALL.iter().flat_map(|&it| Loader::rebuilding(it).inputs);
    let paths = inputs.filter_map(|input| match input {
        Input::Path(path) => Some(base.join(path)),
        Input::Text { .. } | Input::BuiltIn { .. } => None,
    });
    paths.collect()
}

fn sources(languages: &[Checked]) -> Vec<Sources> {
    let sources = languages.iter().map(|it| it.documents.sources.clone());
    sources.collect()
}

fn have_same_texts((ours, theirs): (&Sources, &Sources)) -> bool {
    let [ours, theirs] = [ours, theirs].map(|it| it.files().map(|(_, it)| (&it.name, &it.text)));
    ours.eq(theirs)
}

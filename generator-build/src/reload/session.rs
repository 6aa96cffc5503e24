//! Compiles the files again, and swaps the result in if the program's types still fit it.

use std::marker::PhantomData;
use std::path::{Path, PathBuf};

use generator_core::__private::Reloadable;

use super::fit;
use crate::finding::Summary;
use crate::input::Input;
use crate::pipeline::{self, Checked};
use crate::source::Sources;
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
        let compiled = fit::finish(&self.loaders, &self.built, checked);
        let summary = fit::summary(&compiled);
        let errors = (summary.errors > 0).then_some(summary);
        let is_same = errors == self.last.1 && read.iter().zip(&self.last.0).all(have_same_texts);
        self.last = (read, errors);
        (!is_same).then(|| fit::swap_in::<L>(&self.loaders, compiled))
    }

    fn read(&self) -> Vec<Checked> {
        let read = |it: &Loader| pipeline::check(&self.base, &it.inputs, &it.options);
        self.loaders.iter().map(read).collect()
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

//! The open files, and the reading of their catalogs.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use super::config::{CatalogConfig, Settings, translated_into};
use super::files::{Files, Site, identity};
use super::index::Index;
use super::reading::Reading;
use crate::finding::Findings;
use crate::input::Input;
use crate::options::Options;
use crate::pipeline;
use crate::source::{FileId, Sources, Span};
use crate::yaml;

/// What an editor has open. It stays on one thread.
pub struct Workspace {
    pub(super) settings: Settings,
    /// The text of each open file, saved or not.
    pub(super) opened: BTreeMap<PathBuf, Arc<str>>,
    trees: yaml::Cache,
    index: Option<Rc<Index>>,
}

impl Workspace {
    /// With no file open.
    #[must_use]
    pub fn new(settings: Settings) -> Self {
        Self {
            settings,
            opened: BTreeMap::new(),
            trees: yaml::Cache::default(),
            index: None,
        }
    }

    /// Reads `text` in place of the file, or with `None` the file itself again.
    pub fn set_text(&mut self, path: &Path, text: Option<Arc<str>>) {
        match text {
            Some(text) => self.opened.insert(path.into(), text),
            None => self.opened.remove(path),
        };
    }

    /// Frees what no answer has needed since the last call.
    pub fn sweep(&mut self) {
        self.trees.sweep();
    }

    /// All of a file. Offsets that are given with its path count from the start of this text.
    #[must_use]
    pub fn file(&self, path: &Path) -> Option<Site> {
        let files = self.files(
            &[path.into()],
            &Options::default(),
            &mut Findings::default(),
        );
        let (id, file) = files.sources.files().next()?;
        files.site(Span::new(id, 0..file.text.len()))
    }

    /// The paths of the catalog that `file` is in. Files of one catalog have the same.
    pub fn catalog_of(&mut self, file: &Path) -> Vec<PathBuf> {
        self.configs(file).swap_remove(0).paths
    }

    /// At least one, with the default language first.
    fn configs(&mut self, file: &Path) -> Vec<CatalogConfig> {
        let settings = self.settings.clone();
        let mut configs = settings.configs(file, |path| self.language_of(path).is_some());
        if configs.is_empty() {
            configs.push(settings.whole(vec![file.into()]));
        }
        configs
    }

    /// The language that the documents at `path` translate into.
    fn language_of(&mut self, path: &Path) -> Option<String> {
        let mut unheard = Findings::default();
        let sources = self
            .files(&[path.into()], &Options::default(), &mut unheard)
            .sources;
        let mut files = sources
            .files()
            .filter(|(_, file)| file.text.contains("translate"));
        files.find_map(|(id, _)| {
            let roots = self.trees.parse(&sources, id, &mut unheard).documents;
            roots.iter().find_map(translated_into).map(String::from)
        })
    }

    /// The one in which all of `file` is read.
    pub(super) fn config_of(&mut self, file: &Path) -> CatalogConfig {
        let mut configs = self.configs(file);
        let own = configs.iter().position(|it| it.holds(file));
        let own = configs.swap_remove(own.unwrap_or(0));
        match self.language_of(file) {
            Some(language) if own.language.is_none() && !language.is_empty() => {
                own.translated(&language)
            }
            _ => own,
        }
    }

    /// The catalog that `file` is in, in each of its languages.
    pub(super) fn read_all(&mut self, file: &Path) -> Vec<Reading> {
        let mut readings: Vec<Reading> = Vec::new();
        for config in self.configs(file) {
            let reading = self.read(config.clone());
            let languages = reading.roots.iter().filter_map(translated_into);
            let mut languages: Vec<String> = languages.map(String::from).collect();
            languages.retain(|it| config.language.is_none() && !it.is_empty());
            languages.sort();
            languages.dedup();
            readings.push(reading);
            readings.extend(languages.iter().map(|it| self.read(config.translated(it))));
        }
        readings
    }

    pub(super) fn read(&mut self, config: CatalogConfig) -> Reading {
        let (options, mut findings) = (config.options(&self.settings), Findings::default());
        let files = self.files(&config.paths, &options, &mut findings);
        self.read_files(config, options, files, findings)
    }

    fn read_files(
        &mut self,
        config: CatalogConfig,
        options: Options,
        files: Files,
        mut findings: Findings,
    ) -> Reading {
        let mut roots = Vec::new();
        let mut parse = |sources: &Sources, file, findings: &mut Findings| {
            let parsed = self.trees.parse(sources, file, findings);
            roots.extend_from_slice(&parsed.documents);
            parsed
        };
        let documents = pipeline::read_sources(&files.sources, &options, &mut parse, &mut findings);
        Reading {
            config,
            options,
            files,
            roots,
            documents,
            findings,
        }
    }

    fn files(&self, paths: &[PathBuf], options: &Options, findings: &mut Findings) -> Files {
        let is_within = |file: &&PathBuf| paths.iter().any(|path| file.starts_with(path));
        let unsaved = self
            .opened
            .keys()
            .filter(is_within)
            .filter(|it| !it.exists());
        // The folder of an unsaved file need not exist either.
        let paths = paths
            .iter()
            .filter(|path| path.exists() || !unsaved.clone().any(|it| it.starts_with(path)));
        let mut inputs = options.ready_inputs(findings);
        inputs.extend(paths.chain(unsaved.clone()).cloned().map(Input::Path));
        let opened: Vec<_> = self.opened.keys().map(|it| (identity(it), &**it)).collect();
        let texts = opened.iter().zip(self.opened.values());
        let buffers = texts.map(|((identity, _), text)| (identity.clone(), text.clone()));
        let (base, limits) = (Path::new(""), options.compile_limits);
        let sources = Sources::read_through(&buffers.collect(), base, &inputs, limits, findings);
        Files::new(sources, &opened)
    }

    /// The names of the catalog that `file` is in, unless it is not ours.
    pub(super) fn index(&mut self, file: &Path) -> Option<Rc<Index>> {
        let config = self.config_of(file);
        let (options, mut findings) = (config.options(&self.settings), Findings::default());
        let files = self.files(&config.paths, &options, &mut findings);
        self.index
            .take_if(|it| it.config != config || !it.files.is_same(&files));
        if self.index.is_none() {
            let reading = self.read_files(config, options, files, findings);
            self.index = reading.is_ours().then(|| Index::new(reading).into());
        }
        self.index.clone()
    }

    /// The same, with the id that `file` has there.
    pub(super) fn indexed(&mut self, file: &Path) -> Option<(FileId, Rc<Index>)> {
        let index = self.index(file)?;
        Some((index.files.find(file)?, index))
    }

    /// Does `work` as if the files had these texts.
    pub(super) fn supposing<T>(
        &mut self,
        texts: impl IntoIterator<Item = (PathBuf, Arc<str>)>,
        work: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let mut supposed = Self::new(self.settings.clone());
        supposed.opened = self.opened.clone().into_iter().chain(texts).collect();
        supposed.trees = std::mem::take(&mut self.trees);
        let outcome = work(&mut supposed);
        self.trees = supposed.trees;
        outcome
    }
}

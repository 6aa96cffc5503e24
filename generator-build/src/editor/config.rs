//! Which catalog a file belongs to, in each of its languages.

use std::fs;
use std::path::{Path, PathBuf};

use generator_core::__private::resolve_locale;

use crate::document::BODIES;
use crate::finding::closest;
use crate::input::{has_files, may_be_read};
use crate::ir::CURSOR;
use crate::options::Options;
use crate::source::Node;

/// What the editor says of the project.
#[derive(Clone, Debug, Default)]
pub struct Settings {
    /// The files and folders of its catalog.
    pub paths: Vec<PathBuf>,
    /// The default language.
    pub locale: Option<String>,
    /// Whether the ready tables are part of it.
    pub ready_tables: bool,
}

/// A catalog in one language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct CatalogConfig {
    pub paths: Vec<PathBuf>,
    pub locale: Option<String>,
    /// What it is translated into, if it is.
    pub language: Option<String>,
}

impl CatalogConfig {
    pub fn holds(&self, file: &Path) -> bool {
        self.paths.iter().any(|path| file.starts_with(path))
    }

    pub fn translated(&self, language: &str) -> Self {
        Self {
            language: Some(language.into()),
            ..self.clone()
        }
    }

    pub fn options(&self, settings: &Settings) -> Options {
        let loader = crate::Loader::new().ready_tables(settings.ready_tables);
        let loader = self.locale.iter().fold(loader, crate::Loader::locale);
        (self.language.iter())
            .fold(loader, crate::Loader::language)
            .options
    }
}

impl Settings {
    /// One for each language of the catalog that `file` is in, or none if it stands alone.
    /// `is_translation` tells that of a language's file or folder.
    pub(super) fn configs(
        &self,
        file: &Path,
        is_translation: impl FnMut(&Path) -> bool,
    ) -> Vec<CatalogConfig> {
        if !may_be_read(file) {
            return Vec::new();
        }
        let given = self.whole(self.paths.clone());
        if given.holds(file) {
            return vec![given];
        }
        let mut folders = file.ancestors().skip(1);
        let tables = folders.find(|folder| folder.ends_with("tables"));
        tables.map_or_else(Vec::new, |it| self.configs_in(it, file, is_translation))
    }

    pub(super) fn whole(&self, paths: Vec<PathBuf>) -> CatalogConfig {
        CatalogConfig {
            paths,
            locale: self.locale.clone(),
            language: None,
        }
    }

    /// Each language has a folder or a file in `tables`, and shares all else there.
    fn configs_in(
        &self,
        tables: &Path,
        file: &Path,
        mut is_translation: impl FnMut(&Path) -> bool,
    ) -> Vec<CatalogConfig> {
        let listed = fs::read_dir(tables).into_iter().flatten().flatten();
        let unsaved = file.ancestors().find(|it| it.parent() == Some(tables));
        let mut children: Vec<PathBuf> = listed.map(|entry| entry.path()).collect();
        children.extend(unsaved.map(Path::to_owned));
        children.retain(|child| file.starts_with(child) || may_be_read(child) && has_files(child));
        children.sort();
        children.dedup();
        let (languages, shared): (Vec<_>, Vec<_>) = children
            .into_iter()
            .partition(|child| is_like_locale(stem(child)));
        let is_known = |path: &PathBuf| {
            self.locale.as_deref() == Some(stem(path))
                || resolve_locale(stem(path), &[] as &[&str]).is_some()
        };
        let is_lone_file = matches!(&languages[..], [only] if !only.is_dir());
        if is_lone_file || !languages.iter().any(is_known) {
            return vec![self.whole(vec![tables.into()])];
        }
        let (translations, mut wholes): (Vec<_>, Vec<_>) =
            languages.iter().partition(|path| is_translation(path));
        wholes.sort_by_key(|path| stem(path) != self.locale.as_deref().unwrap_or("en"));
        let whole = |path: &PathBuf| CatalogConfig {
            paths: shared.iter().chain([path]).cloned().collect(),
            locale: Some(stem(path).into()),
            language: None,
        };
        let mut configs: Vec<_> = wholes.into_iter().map(whole).collect();
        if configs.is_empty() {
            configs.push(self.whole(shared));
        }
        for path in translations {
            let mut config = configs[0].translated(stem(path));
            config.paths.push(path.clone());
            configs.push(config);
        }
        configs
    }
}

fn stem(path: &Path) -> &str {
    let stem = path.file_stem().and_then(|it| it.to_str());
    stem.unwrap_or_default()
}

/// As `fr` and `pt-BR` are.
fn is_like_locale(name: &str) -> bool {
    let is_pair = |part: &str| part.len() == 2 && part.bytes().all(|it| it.is_ascii_alphabetic());
    name.splitn(2, ['-', '_']).all(is_pair)
}

/// The language of a document that is a translation.
pub(super) fn translated_into(root: &Node) -> Option<&str> {
    match (root.get("translate")?, root.get("locale")) {
        (_, Some(Node::Scalar(locale))) => Some(locale),
        _ => Some(""),
    }
}

/// Whether a document is meant as one of ours. Other programs' YAML has some of the same keys.
pub(super) fn is_ours(root: &Node) -> bool {
    let is_section = |key| match root.get(key) {
        Some(Node::Mapping(_, pairs)) if key == "generators" && !pairs.is_empty() => {
            pairs.iter().any(|it| may_be_generator(&it.value))
        }
        section => section.is_some_and(|it| it.is_blank() || matches!(it, Node::Mapping(..))),
    };
    let has_any = |keys: &[&str]| keys.iter().any(|key| root.get(key).is_some());
    let has_types = matches!(root.get("types"), Some(Node::Mapping(_, types))
        if types.iter().any(|it| it.value.get("values").or(it.value.get("kinds")).is_some()));
    SECTIONS.into_iter().any(is_section)
        || has_any(&["list"]) && has_any(&["entries"])
        || has_any(&["generator"]) && has_any(&["templates", "fields", "map", "result", "of"])
        || has_types
        || root.get("translate").is_some_and(is_ours)
}

/// Also one that is half typed, or whose key is misspelt.
fn may_be_generator(node: &Node) -> bool {
    let known = [BODIES, &["inputs", "vars", "of"]].concat();
    let is_own_key = |key: &str| {
        key.contains(CURSOR)
            || known.contains(&key)
            || closest(key, known.iter().copied()).is_some()
    };
    match node {
        Node::Mapping(_, pairs) => pairs.iter().any(|it| is_own_key(&it.key)),
        Node::Scalar(text) => node.is_blank() || text.contains("{{") || text.contains(CURSOR),
        Node::Sequence(..) | Node::Broken(_) => false,
    }
}

/// As [`is_ours`], for a text that is not valid YAML.
pub(super) fn looks_like_ours(text: &str) -> bool {
    let keys = text.lines().filter_map(|line| line.split_once(':'));
    keys.map(|(key, _)| key).any(|key| SECTIONS.contains(&key))
}

const SECTIONS: [&str; 3] = ["lists", "generators", "rolls"];

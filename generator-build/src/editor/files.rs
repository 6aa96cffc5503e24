//! Places in files, as an editor knows them.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use crate::source::{File, FileId, Sources, Span};

/// Some bytes of a file.
#[derive(Clone, Debug)]
pub struct Site {
    path: Rc<Path>,
    file: Rc<File>,
    /// Within [`text`](Self::text).
    pub range: Range<usize>,
}

impl Site {
    /// The file's path, as the editor gave it or as it was found.
    #[must_use]
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The whole file, without a byte-order mark.
    #[must_use]
    pub fn text(&self) -> &str {
        &self.file.text
    }

    /// What is written here.
    #[must_use]
    pub fn written(&self) -> &str {
        self.text().get(self.range.clone()).unwrap_or_default()
    }

    pub(super) fn with_range(&self, range: Range<usize>) -> Self {
        Self {
            range,
            ..self.clone()
        }
    }

    /// Tells places apart, and sorts them.
    pub(super) fn key(&self) -> (Rc<Path>, usize, usize) {
        (self.path.clone(), self.range.start, self.range.end)
    }
}

/// The files of a catalog in one language.
pub(super) struct Files {
    pub sources: Sources,
    /// By file. A ready table has none.
    paths: Vec<Option<Rc<Path>>>,
}

impl Files {
    /// `opened` has the editor's path for each open file, after the one without links.
    pub fn new(sources: Sources, opened: &[(PathBuf, &Path)]) -> Self {
        let paths = sources.files().map(|(_, file)| {
            let own = file.path.as_ref()?;
            let given = opened.iter().find(|(identity, _)| identity == own);
            Some(given.map_or(Path::new(&file.name), |it| it.1).into())
        });
        Self {
            paths: paths.collect(),
            sources,
        }
    }

    pub fn find(&self, path: &Path) -> Option<FileId> {
        let (own, mut files) = (Some(identity(path)), self.sources.files());
        files.find(|(_, file)| file.path == own).map(|(id, _)| id)
    }

    pub fn site(&self, span: Span) -> Option<Site> {
        Some(Site {
            path: self.paths.get(span.file.index())?.clone()?,
            file: self.sources.shared(span.file),
            range: span.range(),
        })
    }

    pub fn is_same(&self, other: &Self) -> bool {
        let mut pairs = self.sources.files().zip(other.sources.files());
        self.paths == other.paths && pairs.all(|((_, own), (_, theirs))| own.text == theirs.text)
    }
}

/// The path without links, by which the compiler knows a file.
pub(super) fn identity(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.into())
}

/// Where `word` last stands in `text`, and not as a part of a longer one.
pub(super) fn find_word(text: &str, word: &str) -> Option<Range<usize>> {
    let starts = text.rmatch_indices(word).map(|(at, _)| at);
    let mut ranges = starts
        .filter(|_| !word.is_empty())
        .map(|at| at..at + word.len());
    ranges.find(|it| {
        !text[..it.start].ends_with(is_in_word) && !text[it.end..].starts_with(is_in_word)
    })
}

pub(super) fn is_in_word(character: char) -> bool {
    unicode_ident::is_xid_continue(character)
}

//! The texts that a catalog is compiled from, and places in them.

mod buffers;
mod decode;
mod limits;
mod meter;
mod read;
mod span;
#[cfg(test)]
mod tests;
mod walk;

use std::cell::OnceCell;
use std::path::PathBuf;
use std::rc::Rc;

pub(crate) use buffers::Buffers;
pub use limits::CompileLimits;
pub(crate) use meter::{Meter, price};
pub(crate) use read::Input;
pub(crate) use span::{FileId, Span};
#[cfg(any(feature = "hot-reload", feature = "__cli"))]
pub(crate) use walk::may_be_read;
#[cfg(feature = "hot-reload")]
pub(crate) use walk::visited;

/// Every text of a catalog, in the order in which it is read. Clones share the texts.
#[derive(Clone, Debug, Default)]
pub(crate) struct Sources {
    files: Vec<Rc<File>>,
    groups: Vec<Group>,
    files_read: Vec<PathBuf>,
    folders_read: Vec<PathBuf>,
    incomplete: bool,
    limits: CompileLimits,
    meter: Rc<Meter>,
}

/// One file, or one text given in memory.
#[derive(Debug)]
pub(crate) struct File {
    /// What findings call it: the path from the base folder, written with `/`.
    pub name: String,
    /// Its path without links, if it is a file.
    #[cfg_attr(
        not(feature = "__cli"),
        expect(dead_code, reason = "an editor reads it")
    )]
    pub path: Option<PathBuf>,
    /// Its decoded content, without a byte-order mark.
    pub text: String,
    /// It could not be decoded or kept, and `text` only serves to show where.
    pub garbled: bool,
    line_starts: OnceCell<Vec<usize>>,
}

/// The files that one path led to, or all the texts in memory. Each group must yield a document.
#[derive(Clone, Debug)]
pub(crate) struct Group {
    pub name: String,
    pub files: Vec<FileId>,
}

impl Sources {
    pub fn file(&self, id: FileId) -> &File {
        &self.files[id.index()]
    }

    pub fn files(&self) -> impl Iterator<Item = (FileId, &File)> {
        let files = self.files.iter().enumerate();
        files.map(|(index, file)| (FileId::new(index), &**file))
    }

    /// The same, to keep.
    #[cfg(feature = "__cli")]
    pub fn shared(&self, id: FileId) -> Rc<File> {
        self.files[id.index()].clone()
    }

    /// What was typed at `span`.
    pub fn text(&self, span: Span) -> &str {
        self.file(span.file).text.get(span.range()).unwrap_or("")
    }

    /// Adds a text that is no document, for findings to point into.
    pub fn add_text(&mut self, name: &str, text: &str) -> Span {
        self.files.push(Rc::new(File {
            name: name.into(),
            path: None,
            text: text.into(),
            garbled: false,
            line_starts: OnceCell::new(),
        }));
        Span::new(FileId::new(self.files.len() - 1), 0..text.len())
    }

    pub fn groups(&self) -> &[Group] {
        &self.groups
    }

    /// Every file that was opened, joined to the base folder: what a rebuild depends on.
    pub fn files_read(&self) -> &[PathBuf] {
        &self.files_read
    }

    /// Every folder that was listed, joined to the base folder.
    #[cfg_attr(
        not(feature = "emit"),
        allow(dead_code, reason = "the emitter reads it")
    )]
    pub fn folders_read(&self) -> &[PathBuf] {
        &self.folders_read
    }

    /// Whether something could not be read, so that any name may have been defined there.
    pub fn is_incomplete(&self) -> bool {
        self.incomplete
    }

    pub fn limits(&self) -> CompileLimits {
        self.limits
    }

    pub fn meter(&self) -> &Meter {
        &self.meter
    }

    /// The name of the file that holds `span`, and the line where it starts, from 1.
    pub fn file_and_line(&self, span: Span) -> (&str, usize) {
        let file = self.file(span.file);
        (&file.name, file.line_at(span.range().start))
    }
}

impl File {
    /// The line that holds a byte, from 1.
    pub fn line_at(&self, offset: usize) -> usize {
        self.line_starts().partition_point(|&start| start <= offset)
    }

    /// The bytes of the line that holds a byte, without its line break.
    pub fn line_around(&self, offset: usize) -> std::ops::Range<usize> {
        let line = self.line_at(offset);
        let starts = self.line_starts();
        let start = starts[line - 1];
        let end = starts.get(line).copied().unwrap_or(self.text.len());
        start..start + self.text[start..end].trim_end_matches(['\r', '\n']).len()
    }

    fn line_starts(&self) -> &[usize] {
        self.line_starts.get_or_init(|| {
            // Growing by doubling could take twice what was counted.
            let mut starts = Vec::with_capacity(self.text.matches('\n').count() + 1);
            starts.push(0);
            starts.extend(self.text.match_indices('\n').map(|(at, _)| at + 1));
            starts
        })
    }
}

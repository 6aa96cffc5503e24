//! The texts that a catalog is compiled from, places in them, and their trees.

mod limits;
mod locate;
mod meter;
mod node;
mod span;
mod text;

use std::cell::OnceCell;
use std::path::PathBuf;
use std::rc::Rc;

pub use limits::CompileLimits;
#[cfg(feature = "__cli")]
pub(crate) use locate::Locator;
pub(crate) use locate::locate;
pub(crate) use meter::{Meter, price};
pub(crate) use node::{Node, Pair};
pub(crate) use span::{FileId, Span};
pub(crate) use text::{Style, Text, normalize};

/// Every text of a catalog, in the order in which it is read. Clones share the texts.
#[derive(Clone, Debug, Default)]
pub(crate) struct Sources {
    files: Vec<Rc<File>>,
    pub groups: Vec<Group>,
    /// Every file that was opened, joined to the base folder: what a rebuild depends on.
    pub files_read: Vec<PathBuf>,
    /// Every folder that was listed, joined to the base folder.
    pub folders_read: Vec<PathBuf>,
    /// Something could not be read, so any name may have been defined there.
    pub is_incomplete: bool,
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
    pub fn new(limits: CompileLimits) -> Self {
        Self {
            limits: limits.capped(),
            meter: Rc::new(Meter::new(limits.memory)),
            ..Self::default()
        }
    }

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

    /// The id that the next file will have.
    pub fn next_id(&self) -> FileId {
        FileId::new(self.files.len())
    }

    pub fn add(&mut self, name: &str, path: Option<PathBuf>, text: String, garbled: bool) {
        self.files.push(Rc::new(File {
            name: name.into(),
            path,
            text,
            garbled,
            line_starts: OnceCell::new(),
        }));
    }

    /// Adds a text that is no document, for findings to point into.
    pub fn add_text(&mut self, name: &str, text: &str) -> Span {
        let id = self.next_id();
        self.add(name, None, text.into(), false);
        Span::new(id, 0..text.len())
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

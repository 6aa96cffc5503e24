//! The texts that a catalog is compiled from, and places in them.

mod limits;
mod span;

use std::cell::OnceCell;
use std::rc::Rc;

pub use limits::CompileLimits;
pub(crate) use span::{FileId, Span};

/// Every text of a catalog, in the order in which it is read. Clones share the texts.
#[derive(Clone, Debug, Default)]
pub(crate) struct Sources {
    files: Vec<Rc<File>>,
    limits: CompileLimits,
}

/// One file, or one text given in memory.
#[derive(Debug)]
pub(crate) struct File {
    /// What findings call it: the path from the base folder, written with `/`.
    pub name: String,
    /// Its decoded content, without a byte-order mark.
    pub text: String,
    line_starts: OnceCell<Vec<usize>>,
}

impl Sources {
    pub fn file(&self, id: FileId) -> &File {
        &self.files[id.index()]
    }

    pub fn limits(&self) -> CompileLimits {
        self.limits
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

    fn line_starts(&self) -> &[usize] {
        self.line_starts.get_or_init(|| {
            let after_breaks = self.text.match_indices('\n').map(|(at, _)| at + 1);
            std::iter::once(0).chain(after_breaks).collect()
        })
    }
}

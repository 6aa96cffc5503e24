//! Reads the paths and texts that the caller gave.

mod decode;
#[cfg(test)]
mod tests;
mod walk;

use std::collections::{BTreeMap, HashMap};
use std::io::Read;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use decode::{Garbled, decode, tidy};
#[cfg(feature = "__cli")]
pub(crate) use walk::has_files;
#[cfg(any(feature = "hot-reload", feature = "__cli"))]
pub(crate) use walk::may_be_read;
#[cfg(feature = "hot-reload")]
pub(crate) use walk::visited;
use walk::{Named, walk};

use crate::finding::{Code, Findings, Place};
use crate::source::{CompileLimits, FileId, Group, Sources, Span, price};

/// The texts that an editor holds, each by its file's path without links. The file need not exist.
pub(crate) type Buffers = BTreeMap<PathBuf, Arc<str>>;

/// Something to read documents from.
#[derive(Clone, Debug)]
pub(crate) enum Input {
    /// A file or a folder.
    Path(PathBuf),
    /// A text in memory, and what findings call it.
    Text { name: String, text: String },
    /// A text that the program holds: a ready table, or a document of its own catalog.
    BuiltIn { name: String, text: &'static str },
}

impl Sources {
    /// Reads `inputs` in order. Relative paths start at `base`.
    pub fn read(
        base: &Path,
        inputs: &[Input],
        limits: CompileLimits,
        findings: &mut Findings,
    ) -> Self {
        Self::read_through(&Buffers::new(), base, inputs, limits, findings)
    }

    /// The same, with unsaved texts in place of their files.
    pub fn read_through(
        buffers: &Buffers,
        base: &Path,
        inputs: &[Input],
        limits: CompileLimits,
        findings: &mut Findings,
    ) -> Self {
        let errors = findings.error_count();
        let mut reading = Reading {
            sources: Self::new(limits),
            buffers,
            seen: HashMap::new(),
            findings,
        };
        let mut texts = Vec::new();
        for input in inputs {
            match input {
                Input::Path(path) => reading.path(Named {
                    path: base.join(path),
                    name: shown_name(base, path),
                }),
                Input::Text { name, text } => texts.extend(reading.text(name, None, text)),
                // The limit on size is for what comes from outside.
                Input::BuiltIn { name, text } => {
                    reading.add(name, None, tidy((*text).to_owned()));
                }
            }
        }
        let mut sources = reading.sources;
        if let Some(&first) = texts.first() {
            let name = sources.file(first).name.clone();
            sources.groups.push(Group { name, files: texts });
        }
        if inputs.is_empty() {
            findings
                .report(
                    Code::NoDocuments,
                    Place::Nowhere,
                    "there is nothing to read",
                )
                .help("give the path of a file or a folder");
        }
        sources.is_incomplete = findings.error_count() > errors;
        sources
    }
}

struct Reading<'a> {
    sources: Sources,
    buffers: &'a Buffers,
    seen: HashMap<PathBuf, Option<FileId>>,
    findings: &'a mut Findings,
}

impl Reading<'_> {
    fn path(&mut self, given: Named) {
        let errors = self.findings.error_count();
        let name = given.name.clone();
        let found = if given.path.is_dir() {
            let listing = walk(given, self.findings);
            self.sources.folders_read.extend(listing.folders);
            listing.files
        } else {
            vec![given]
        };
        let files: Vec<_> = found
            .iter()
            .filter_map(|file| self.file_once(file))
            .collect();
        if self.findings.error_count() == errors && files.len() == found.len() {
            self.sources.groups.push(Group { name, files });
        }
    }

    fn file_once(&mut self, file: &Named) -> Option<FileId> {
        let identity = file.identity();
        if let Some(&id) = self.seen.get(&identity) {
            return id;
        }
        let id = self.file(file, &identity).unwrap_or_else(|error| {
            file.report_unreadable(&error, self.findings);
            None
        });
        self.seen.insert(identity, id);
        id
    }

    fn file(&mut self, file: &Named, identity: &Path) -> io::Result<Option<FileId>> {
        if let Some(unsaved) = self.buffers.get(identity) {
            return Ok(self.text(&file.name, Some(identity), unsaved));
        }
        let opened = fs::File::open(&file.path)?;
        self.sources.files_read.push(file.path.clone());
        if !self.fits(&file.name, opened.metadata()?.len()) {
            return Ok(None);
        }
        // A pipe has no size, and a file can grow.
        let mut bytes = Vec::new();
        opened
            .take(self.sources.limits().file_bytes as u64 + 1)
            .read_to_end(&mut bytes)?;
        let fits = self.fits(&file.name, bytes.len() as u64);
        Ok(fits.then(|| self.add(&file.name, Some(identity), decode(bytes))))
    }

    fn text(&mut self, name: &str, path: Option<&Path>, text: &str) -> Option<FileId> {
        self.fits(name, text.len() as u64)
            .then(|| self.add(name, path, tidy(text.to_owned())))
    }

    fn fits(&mut self, name: &str, size: u64) -> bool {
        let limit = self.sources.limits().file_bytes;
        let fits = size <= limit as u64;
        if !fits {
            let message =
                format!("`{name}` is larger than the limit of {limit} bytes for one file");
            self.findings
                .report(Code::FileTooLarge, Place::Nowhere, message)
                .help("split the file, or raise the `file_bytes` limit");
        }
        fits
    }

    fn add(&mut self, name: &str, path: Option<&Path>, decoded: Result<String, Garbled>) -> FileId {
        let id = self.sources.next_id();
        let mut garbled = decoded.is_err();
        let mut text = decoded.unwrap_or_else(|Garbled { text, at, cause }| {
            let span = Span::new(id, at..at + char::REPLACEMENT_CHARACTER.len_utf8());
            self.findings
                .report(Code::BadEncoding, span, cause)
                .help("save the file as UTF-8 text");
            text
        });
        let lines = text.matches('\n').count();
        let units = text.len() as u64 * price::BYTE + lines as u64 * price::LINE;
        if !self
            .sources
            .meter()
            .hold(units, Place::Nowhere, self.findings)
        {
            (text, garbled) = (String::new(), true);
        }
        self.sources
            .add(name, path.map(Path::to_owned), text, garbled);
        id
    }
}

/// `path` from `base`, written with `/` and without `.` parts.
fn shown_name(base: &Path, path: &Path) -> String {
    let relative = if base.is_absolute() {
        path.strip_prefix(base).unwrap_or(path)
    } else {
        path
    };
    let plain: PathBuf = relative
        .strip_prefix(".")
        .unwrap_or(relative)
        .components()
        .collect();
    match plain.to_string_lossy().as_ref() {
        "" => ".".to_owned(),
        name => name.replace(MAIN_SEPARATOR, "/"),
    }
}

//! Finds the documents in a folder, in the same order on every system.

use std::collections::HashSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::finding::{Code, Findings, Place};

/// A path, and what findings call it.
pub(super) struct Named {
    pub path: PathBuf,
    pub name: String,
}

impl Named {
    fn child(&self, name: &OsString) -> Self {
        let separator = if self.name.ends_with('/') { "" } else { "/" };
        let shown = name.to_string_lossy();
        Self {
            path: self.path.join(name),
            name: match self.name.as_str() {
                "." => shown.into_owned(),
                parent => format!("{parent}{separator}{shown}"),
            },
        }
    }

    /// The path without links, by which a file that is reached twice is known.
    pub fn identity(&self) -> PathBuf {
        fs::canonicalize(&self.path).unwrap_or_else(|_| self.path.clone())
    }

    pub fn report_unreadable(&self, error: &io::Error, findings: &mut Findings) {
        let name = &self.name;
        let is_link = self.path.is_symlink();
        let (message, help) = match error.kind() {
            io::ErrorKind::NotFound if is_link => (
                format!("the link `{name}` leads nowhere"),
                "remove the link, or restore what it led to",
            ),
            io::ErrorKind::NotFound => (
                format!("there is no file or folder `{name}`"),
                "correct the path; in a build it starts beside `Cargo.toml`, and elsewhere at the working directory",
            ),
            _ if is_link && is_loop(error) => return self.report_loop(findings),
            _ => (
                format!("`{name}` cannot be read: {error}"),
                "make it readable, or move it out of the catalog",
            ),
        };
        findings
            .report(Code::UnreadablePath, Place::Nowhere, message)
            .help(help);
    }

    fn report_loop(&self, findings: &mut Findings) {
        let message = format!("the link `{}` leads back to itself", self.name);
        findings
            .report(Code::LinkLoop, Place::Nowhere, message)
            .help("remove the link, or start its name with a dot so that it is skipped");
    }
}

/// `ErrorKind::FilesystemLoop` cannot be named on stable Rust.
fn is_loop(error: &io::Error) -> bool {
    format!("{:?}", error.kind()) == "FilesystemLoop"
}

/// What a folder holds, at any depth.
#[derive(Default)]
pub(super) struct Listing {
    /// In the byte order of their relative paths.
    pub files: Vec<Named>,
    pub folders: Vec<PathBuf>,
    /// The links and documents that could not be followed or opened.
    pub broken: Vec<PathBuf>,
}

enum Step {
    File(Named),
    Enter(Named),
    Leave,
}

pub(super) fn walk(root: Named, findings: &mut Findings) -> Listing {
    let mut listing = Listing::default();
    let mut seen = HashSet::new();
    let mut open: Vec<PathBuf> = Vec::new();
    let mut steps = vec![Step::Enter(root)];
    while let Some(step) = steps.pop() {
        match step {
            Step::File(file) => listing.files.push(file),
            Step::Leave => drop(open.pop()),
            Step::Enter(folder) => {
                let identity = folder.identity();
                if open.iter().any(|outer| outer.starts_with(&identity)) {
                    folder.report_loop(findings);
                    listing.broken.push(folder.path);
                } else if seen.insert(identity.clone()) {
                    open.push(identity);
                    steps.push(Step::Leave);
                    match children(&folder, &mut listing.broken, findings) {
                        Ok(children) => steps.extend(children.into_iter().rev()),
                        Err(error) => folder.report_unreadable(&error, findings),
                    }
                    listing.folders.push(folder.path);
                }
            }
        }
    }
    listing
}

fn children(
    folder: &Named,
    broken: &mut Vec<PathBuf>,
    findings: &mut Findings,
) -> io::Result<Vec<Step>> {
    let mut names = fs::read_dir(&folder.path)?
        .map(|entry| Ok(entry?.file_name()))
        .collect::<io::Result<Vec<_>>>()?;
    names.sort();
    let mut steps = Vec::new();
    for name in names {
        let mut order = name.as_encoded_bytes().to_vec();
        if is_hidden_or_backup(&order) {
            continue;
        }
        let child = folder.child(&name);
        let is_document = has_document_extension(&child.path);
        match fs::metadata(&child.path) {
            Ok(kind) if kind.is_dir() => {
                order.push(b'/');
                steps.push((order, Step::Enter(child)));
            }
            Ok(kind) if kind.is_file() && is_document => steps.push((order, Step::File(child))),
            Err(error) => {
                if is_document || is_loop(&error) {
                    child.report_unreadable(&error, findings);
                }
                broken.push(child.path);
            }
            Ok(_) => {}
        }
    }
    steps.sort_by(|(left, _), (right, _)| left.cmp(right));
    Ok(steps.into_iter().map(|(_, step)| step).collect())
}

/// `path`, and all that reading it would open or try to.
#[cfg(feature = "hot-reload")]
pub(crate) fn visited(path: &Path) -> Vec<PathBuf> {
    let (path, name) = (path.to_owned(), String::new());
    if !path.is_dir() {
        return vec![path];
    }
    let listing = walk(Named { path, name }, &mut Findings::default());
    let files = listing.files.into_iter().map(|file| file.path);
    files.chain(listing.folders).chain(listing.broken).collect()
}

/// Whether a walk of its folder would look at `path`.
#[cfg(any(feature = "hot-reload", feature = "__cli"))]
pub(crate) fn may_be_read(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default();
    !is_hidden_or_backup(name.as_encoded_bytes()) && (has_document_extension(path) || path.is_dir())
}

/// Whether `path` is a file, or a folder in which a walk finds one.
#[cfg(feature = "__cli")]
pub(crate) fn has_files(path: &Path) -> bool {
    let (path, name) = (path.to_owned(), String::new());
    !path.is_dir()
        || !walk(Named { path, name }, &mut Findings::default())
            .files
            .is_empty()
}

/// Most backups (`a.yaml.bak`, `a.yaml.swp`) already lack a document's extension.
fn is_hidden_or_backup(name: &[u8]) -> bool {
    matches!(
        name,
        [b'.', ..] | [b'~', b'$', ..] | [.., b'~'] | [b'#', .., b'#']
    )
}

fn has_document_extension(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    ["yaml", "yml", "json"]
        .iter()
        .any(|known| extension.eq_ignore_ascii_case(known))
}

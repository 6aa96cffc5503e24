//! Writing files so that none is ever seen half written.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::failure::{Failure, Outcome};

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

/// Replaces the file at `path` in one step, or leaves it as it was.
pub fn replace(path: &Path, contents: &str) -> Outcome {
    try_replace(path, contents).map_err(|error| Failure::file("write", path, error))
}

fn try_replace(path: &Path, contents: &str) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    if let Some(old) = &old {
        // A pipe or a device is written to, never replaced.
        if !old.is_file() {
            return fs::write(path, contents);
        }
        if old.permissions().readonly() {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
    }
    // A link stays a link: its target is what changes.
    let target = target(path)?;
    let permissions = old.map(|old| old.permissions());
    draft(&target, contents, permissions)?.persist(target)?;
    Ok(())
}

/// Writes all of `files`, none of which may exist, or else leaves nothing: not even `folder`.
pub fn create_all(folder: &Path, files: &[(PathBuf, &str)]) -> Outcome {
    let new_folders: Vec<_> = folder.ancestors().take_while(|it| !it.exists()).collect();
    let mut written = Vec::new();
    let mut create = || {
        fs::create_dir_all(folder).map_err(|error| Failure::file("create", folder, error))?;
        let drafts = files.iter().map(|(path, contents)| {
            draft(path, contents, None).map_err(|error| Failure::file("write", path, error))
        });
        for (draft, (path, _)) in drafts.collect::<Outcome<Vec<_>>>()?.into_iter().zip(files) {
            // Not `persist_noclobber`, which needs hard links on some systems.
            File::create_new(path).map_err(|error| Failure::file("write", path, error))?;
            written.push(path);
            (draft.persist(path)).map_err(|error| Failure::file("write", path, error.error))?;
        }
        Ok(())
    };
    create().inspect_err(|_| {
        for path in written {
            let _ = fs::remove_file(path);
        }
        for folder in new_folders {
            let _ = fs::remove_dir(folder);
        }
    })
}

/// A hidden file beside `path`, which is removed unless it is given its name.
fn draft(
    path: &Path,
    contents: &str,
    permissions: Option<fs::Permissions>,
) -> io::Result<NamedTempFile> {
    let create = |path: &Path| File::create_new(path);
    let new = tempfile::Builder::new().make_in(folder(path), create)?;
    let mut file = new.as_file();
    if let Some(permissions) = permissions {
        file.set_permissions(permissions)?;
    }
    file.write_all(contents.as_bytes())?;
    file.sync_all()?;
    Ok(new)
}

/// Where the links at `path` end, whether or not a file is there.
pub fn target(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        match fs::read_link(&path) {
            Ok(next) => path = folder(&path).join(next),
            Err(_) => return Ok(path),
        }
    }
    Err(io::Error::other("its links go round in a loop"))
}

/// Whether writing to one path would replace the file at the other, now or once it is there.
pub fn are_one(first: &Path, second: &Path) -> bool {
    let real = |path: &Path| {
        path.canonicalize().ok().or_else(|| {
            let target = target(path).ok()?;
            Some(
                folder(&target)
                    .canonicalize()
                    .ok()?
                    .join(target.file_name()?),
            )
        })
    };
    real(first).is_some_and(|first| Some(first) == real(second))
}

/// The folder that holds `path`.
pub fn folder(path: &Path) -> &Path {
    path.parent()
        .filter(|parent| !parent.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
}

/// Whether a catalog's folder could be read for this file.
pub fn is_document(path: &Path) -> bool {
    path.extension().is_some_and(|own| {
        ["yaml", "yml", "json"]
            .iter()
            .any(|it| own.eq_ignore_ascii_case(it))
    })
}

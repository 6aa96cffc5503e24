//! Writing a file so that it is never seen half written.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use crate::failure::{Failure, Outcome};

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
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let create = |path: &Path| fs::File::create_new(path);
    let mut new = tempfile::Builder::new().make_in(folder(&target), create)?;
    if let Some(old) = old {
        new.as_file().set_permissions(old.permissions())?;
    }
    new.write_all(contents.as_bytes())?;
    new.as_file().sync_all()?;
    new.persist(target)?;
    Ok(())
}

/// The folder that holds `path`.
pub fn folder(path: &Path) -> &Path {
    path.parent()
        .filter(|parent| !parent.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
}

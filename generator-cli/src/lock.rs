//! Lets commands take turns at a file that each of them replaces.

use std::ffi::OsString;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use same_file::Handle;

use crate::{files, terminal};

/// One command's turn. The lock is on a hidden file, since one on the file itself would go with it.
pub struct Lock {
    path: PathBuf,
    _held: Handle,
}

impl Lock {
    /// Waits until no other command holds `file`. The system ends the turn of one that is killed.
    pub fn take(file: &Path) -> io::Result<Self> {
        let target = files::target(file)?;
        let name = target.file_name().unwrap_or_default();
        let path =
            target.with_file_name(OsString::from_iter([".".as_ref(), name, ".lock".as_ref()]));
        let mut has_waited = false;
        loop {
            let opened = File::options()
                .read(true)
                .append(true)
                .create(true)
                .open(&path)?;
            match opened.try_lock() {
                Err(TryLockError::WouldBlock) => {
                    if !std::mem::replace(&mut has_waited, true) {
                        let file = file.display();
                        terminal::note(format_args!(
                            "note: waiting for another command that uses {file}"
                        ));
                    }
                    opened.lock()?;
                }
                // Some network drives have no locks, and a lone command needs none.
                Ok(()) | Err(TryLockError::Error(_)) => {}
            }
            // The command before may have removed the file that this one waited at.
            let held = Handle::from_file(opened)?;
            match Handle::from_path(&path) {
                Ok(current) if current == held => return Ok(Self { path, _held: held }),
                Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
                _ => {}
            }
        }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}

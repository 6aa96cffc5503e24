//! `--watch`: a command run again each time its documents change.

use std::io::Write;
use std::path::PathBuf;

use generator_build::__private::Watch;

use crate::failure::{Failure, Outcome};
use crate::terminal::{self, Output};

/// Runs `command` now and after every change under `paths`, until the output is closed.
pub fn repeat(
    paths: &[PathBuf],
    out: &mut Output,
    mut command: impl FnMut(&mut Output) -> Outcome,
) -> Outcome {
    // A path may go and come back later, but one that is missing now is more likely misspelt.
    for path in paths {
        (path.metadata()).map_err(|error| Failure::file("watch", path, error))?;
    }
    let unwatchable = |error| Failure::failed(format!("cannot watch the files: {error}"));
    let mut watch = Watch::new(paths.into()).map_err(unwatchable)?;
    loop {
        watch.renew().map_err(unwatchable)?;
        match command(out) {
            Ok(()) => {}
            Err(Failure::ClosedPipe) => return Ok(()),
            Err(failure) => terminal::failure(&failure),
        }
        out.flush()?;
        terminal::note("watching for changes; Ctrl-C stops");
        if !watch.wait() {
            return Ok(());
        }
        terminal::note("");
    }
}

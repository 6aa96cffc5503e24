//! `--watch`: a command run again each time its documents change.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::Duration;

use notify::{Event, RecursiveMode, Watcher};

use crate::failure::{Failure, Outcome};
use crate::files;
use crate::terminal::{self, Output};

/// An editor saves in several steps. They count as one change once it has been quiet this long.
const QUIET: Duration = Duration::from_millis(100);

/// Runs `command` now and after every change under `paths`, until the output is closed.
pub fn repeat(
    paths: &[PathBuf],
    out: &mut Output,
    mut command: impl FnMut(&mut Output) -> Outcome,
) -> Outcome {
    let real = |path: &PathBuf| {
        path.canonicalize()
            .map_err(|error| Failure::file("watch", path, error))
    };
    let roots = paths.iter().map(real).collect::<Outcome<Vec<_>>>()?;
    let (sender, changes) = mpsc::channel();
    let followed = roots.clone();
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
        if event.is_ok_and(|event| matters(&event, &followed)) {
            let _ = sender.send(());
        }
    })
    .map_err(|error| Failure::failed(format!("cannot watch files: {error}")))?;
    // Editors and version control replace what they save, which only its folder sees.
    for root in &roots {
        let folder = files::folder(root);
        watcher
            .watch(folder, RecursiveMode::NonRecursive)
            .map_err(|error| Failure::file("watch", folder, error))?;
    }
    loop {
        for root in roots.iter().filter(|root| root.is_dir()) {
            watcher
                .watch(root, RecursiveMode::Recursive)
                .map_err(|error| Failure::file("watch", root, error))?;
        }
        match command(out) {
            Ok(()) => {}
            Err(Failure::ClosedPipe) => return Ok(()),
            Err(failure) => drop(failure.report()),
        }
        out.flush()?;
        terminal::note("watching for changes; Ctrl-C stops");
        changes
            .recv()
            .map_err(|_| Failure::failed("the files can no longer be watched"))?;
        while changes.recv_timeout(QUIET).is_ok() {}
        terminal::note("");
    }
}

fn matters(event: &Event, roots: &[PathBuf]) -> bool {
    let is_read = |path: &PathBuf| {
        roots.iter().any(|root| {
            path.strip_prefix(root)
                .is_ok_and(|inside| may_be_read(path, inside))
        })
    };
    event.need_rescan() || !event.kind.is_access() && event.paths.iter().any(is_read)
}

/// Whether the loader would read `path`, which lies at `inside` below a root.
fn may_be_read(path: &Path, inside: &Path) -> bool {
    let is_hidden = inside
        .iter()
        .any(|part| part.as_encoded_bytes().starts_with(b"."));
    let is_document = inside.extension().is_none_or(|extension| {
        ["yaml", "yml", "json"]
            .iter()
            .any(|known| extension.eq_ignore_ascii_case(known))
    });
    let is_other_file = inside.extension().is_none() && path.is_file() && inside.parent().is_some();
    !is_hidden && !is_other_file && (is_document || path.is_dir())
}

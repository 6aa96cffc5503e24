//! Replaces a built-in catalog when its files change.

use std::path::PathBuf;
use std::sync::mpsc;
use std::thread::{self, JoinHandle};

use generator_core::__private::Reloadable;

use super::session::{self, Session};
use crate::finding::{Code, Findings, Place};
use crate::source::Sources;
use crate::watch::{Stopper, Watch};
use crate::{Error, Report};

/// The compiler gets the stack that it has in a build script.
const STACK_BYTES: usize = 8 << 20;

/// Reloads a built-in catalog each time its files change, until it is dropped.
///
/// This is for development. Entries are `'static`, so a catalog that was replaced stays in memory.
///
/// ```no_run
/// # use generator_build::{Error, Watcher};
/// # fn example<Locale: generator_core::__private::Reloadable>() -> Result<(), Error> {
/// // `Locale` is that of `include_catalog!("tables", hot_reload = true)`.
/// let _watcher = Watcher::start::<Locale>(env!("CARGO_MANIFEST_DIR"), |report| {
///     eprint!("{report}");
/// })?;
/// # Ok(()) }
/// ```
#[derive(Debug)]
#[must_use = "reloading stops when the watcher is dropped"]
pub struct Watcher {
    stopper: Stopper,
    thread: Option<JoinHandle<()>>,
}

impl Watcher {
    /// Watches the files of the catalog whose generated `Locale` is `L`, in every language. The
    /// paths that it was compiled from start at `base`.
    ///
    /// After each change, `on_change` gets the findings, on the watcher's thread. If none is an
    /// error, the typed handles and `catalog()` draw from the new catalog already; else the last
    /// good one stays. Files that changed since the build are loaded before this returns.
    ///
    /// # Errors
    ///
    /// If the system refuses to watch the files.
    pub fn start<L: Reloadable>(
        base: impl Into<PathBuf>,
        mut on_change: impl FnMut(Report) + Send + 'static,
    ) -> Result<Self, Error> {
        let base = base.into();
        let mut watch = Watch::new(session::paths::<L>(&base)).map_err(unwatchable)?;
        watch.renew().map_err(unwatchable)?;
        let stopper = watch.stopper();
        let (started, start) = mpsc::channel();
        let run = move || {
            let mut session = Session::<L>::new(base);
            session.reload().into_iter().for_each(&mut on_change);
            let _ = started.send(());
            while watch.wait() {
                let report = match watch.renew() {
                    Ok(()) => session.reload(),
                    Err(cause) => Some(Report::new(unwatchable(cause).0, None)),
                };
                report.into_iter().for_each(&mut on_change);
            }
        };
        let builder = thread::Builder::new().name("hot reload".into());
        let thread = builder.stack_size(STACK_BYTES).spawn(run);
        let thread = Some(thread.map_err(unwatchable)?);
        let watcher = Self { stopper, thread };
        start.recv().map_err(unwatchable)?;
        Ok(watcher)
    }
}

impl Drop for Watcher {
    fn drop(&mut self) {
        self.stopper.stop();
        let is_another = |other: &JoinHandle<()>| other.thread().id() != thread::current().id();
        if let Some(thread) = self.thread.take().filter(is_another) {
            // A panic in `on_change` has been printed already.
            let _ = thread.join();
        }
    }
}

fn unwatchable(cause: impl std::fmt::Display) -> Error {
    let mut findings = Findings::default();
    let message = format!("the tables cannot be watched: {cause}");
    findings
        .report(Code::UnreadablePath, Place::Nowhere, message)
        .help("check the folder, and the system's limit on watched folders");
    Error(findings.finish(&Sources::default(), false))
}

//! Replaces a built-in catalog when its files change.

mod files;
mod interface;
mod session;

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use generator_core::__private::Reloadable;

use crate::finding::{Code, Findings, Place};
use crate::source::Sources;
use crate::{Error, Report};
use files::Files;
use session::Session;

/// An editor saves in several steps. They count as one change once it has been quiet this long.
const QUIET: Duration = Duration::from_millis(100);
/// Files that never stop changing are read this often all the same.
const LONGEST_WAIT: Duration = Duration::from_secs(2);
/// The compiler gets the stack that it has in a build script.
const STACK_BYTES: usize = 8 << 20;

enum Message {
    Changed(Vec<PathBuf>),
    /// Changes may have been missed.
    Unsure,
    Stop,
}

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
    messages: Sender<Message>,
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
        let (base, (messages, inbox)) = (base.into(), mpsc::channel());
        let mut files = Files::new(messages.clone()).map_err(unwatchable)?;
        let (started, start) = mpsc::channel();
        let run = move || {
            let mut session = Session::<L>::new(base);
            let first = session.reload(&mut files).map_err(unwatchable);
            let first = first.map(|report| report.into_iter().for_each(&mut on_change));
            let _ = started.send(first);
            while wait_for_change(&inbox, &files) {
                let failed = |cause| Some(Report::new(unwatchable(cause).0, None));
                if let Some(report) = session.reload(&mut files).unwrap_or_else(failed) {
                    on_change(report);
                }
            }
        };
        let builder = thread::Builder::new().name("hot reload".into());
        let thread = builder.stack_size(STACK_BYTES).spawn(run);
        let thread = Some(thread.map_err(unwatchable)?);
        let watcher = Self { messages, thread };
        start.recv().map_err(unwatchable)??;
        Ok(watcher)
    }
}

impl Drop for Watcher {
    fn drop(&mut self) {
        let _ = self.messages.send(Message::Stop);
        let is_another = |other: &JoinHandle<()>| other.thread().id() != thread::current().id();
        if let Some(thread) = self.thread.take().filter(is_another) {
            // A panic in `on_change` has been printed already.
            let _ = thread.join();
        }
    }
}

/// False once the watcher is dropped.
fn wait_for_change(inbox: &Receiver<Message>, files: &Files) -> bool {
    let mut changes: Option<(Instant, Instant)> = None;
    loop {
        let due = changes.map(|(first, last)| (last + QUIET).min(first + LONGEST_WAIT));
        let message = match due.map(|due| due.checked_duration_since(Instant::now())) {
            None => inbox.recv().ok(),
            Some(None) => return true,
            Some(Some(left)) => match inbox.recv_timeout(left) {
                Ok(message) => Some(message),
                Err(_) => return true,
            },
        };
        match message {
            None | Some(Message::Stop) => return false,
            Some(Message::Changed(paths)) if !paths.iter().any(|path| files.matters(path)) => {}
            Some(Message::Changed(_) | Message::Unsure) => {
                let now = Instant::now();
                changes = Some((changes.map_or(now, |(first, _)| first), now));
            }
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

//! Waits for a change to what the loader reads, for hot reload and for the command line.

mod footprint;

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use notify::event::ModifyKind;
use notify::{Config, Event, EventKind, RecommendedWatcher, Watcher, WatcherKind};

use footprint::Footprint;

/// An editor saves in several steps. They count as one change once it has been quiet this long.
const QUIET: Duration = Duration::from_millis(100);
/// Files that never stop changing are read this often all the same.
const LONGEST_WAIT: Duration = Duration::from_secs(2);
/// On macOS a process may watch only about 21 trees, but a large one costs no more than a small.
const MOST_TREES_ON_MACOS: usize = 8;
/// Folders that never stop changing are listed at most this often before they are read.
const MOST_LISTINGS: usize = 4;

#[derive(Debug)]
enum Message {
    Changed(Event),
    /// Changes may have been missed.
    Unsure,
    Stop,
}

/// Ends the waits of a [`Watch`], from any thread.
#[derive(Debug)]
pub(crate) struct Stopper(Sender<Message>);

impl Stopper {
    pub fn stop(&self) {
        let _ = self.0.send(Message::Stop);
    }
}

/// A watch on some files and folders. Call `renew`, read them, `wait`, and so on.
#[derive(Debug)]
pub struct Watch {
    paths: Vec<PathBuf>,
    footprint: Footprint,
    watcher: RecommendedWatcher,
    watched: Vec<PathBuf>,
    messages: Sender<Message>,
    inbox: Receiver<Message>,
}

impl Watch {
    /// `paths` need not exist.
    ///
    /// # Errors
    ///
    /// If the system refuses.
    pub fn new(paths: Vec<PathBuf>) -> notify::Result<Self> {
        let (messages, inbox) = mpsc::channel();
        let sender = messages.clone();
        let on_event = move |event: notify::Result<Event>| {
            let _ = sender.send(match event {
                Ok(event) if event.kind.is_access() => return,
                Ok(event) if !event.need_rescan() => Message::Changed(event),
                _ => Message::Unsure,
            });
        };
        // The footprint follows links, as the loader does.
        let config = Config::default().with_follow_symlinks(false);
        Ok(Self {
            paths,
            footprint: Footprint::default(),
            watcher: RecommendedWatcher::new(on_event, config)?,
            watched: Vec::new(),
            messages,
            inbox,
        })
    }

    pub(crate) fn stopper(&self) -> Stopper {
        Stopper(self.messages.clone())
    }

    /// Watches what the paths lead to now.
    ///
    /// # Errors
    ///
    /// If the system refuses to watch a folder. The others are watched.
    pub fn renew(&mut self) -> notify::Result<()> {
        self.footprint = Footprint::of(&self.paths);
        for _ in 0..MOST_LISTINGS {
            self.watch_anew()?;
            // A link or a folder may have come between the listing and the watch.
            let listed = std::mem::replace(&mut self.footprint, Footprint::of(&self.paths));
            if listed == self.footprint {
                break;
            }
        }
        Ok(())
    }

    /// A watch stays with a folder that is moved, and ends with one that is removed.
    fn watch_anew(&mut self) -> notify::Result<()> {
        for folder in self.watched.drain(..).rev() {
            let _ = self.watcher.unwatch(&folder);
        }
        let most_trees = match RecommendedWatcher::kind() {
            WatcherKind::Fsevent => Some(MOST_TREES_ON_MACOS),
            _ => None,
        };
        let mut outcome = Ok(());
        for (folder, mode) in self.footprint.watches(most_trees) {
            match self.watcher.watch(folder, mode) {
                Ok(()) => self.watched.push(folder.into()),
                Err(error) if folder.exists() => outcome = Err(error),
                Err(_) => {}
            }
        }
        outcome
    }

    /// Waits until something has changed, and then settled. False if it was stopped instead.
    #[must_use]
    pub fn wait(&self) -> bool {
        let mut changes: Option<(Instant, Instant)> = None;
        loop {
            let due = changes.map(|(first, last)| (last + QUIET).min(first + LONGEST_WAIT));
            let message = match due.map(|due| due.checked_duration_since(Instant::now())) {
                None => self.inbox.recv().ok(),
                Some(None) => return true,
                Some(Some(left)) => match self.inbox.recv_timeout(left) {
                    Ok(message) => Some(message),
                    Err(_) => return true,
                },
            };
            match message {
                None | Some(Message::Stop) => return false,
                Some(Message::Changed(event)) if !self.matters(&event) => {}
                Some(Message::Changed(_) | Message::Unsure) => {
                    let now = Instant::now();
                    changes = Some((changes.map_or(now, |(first, _)| first), now));
                }
            }
        }
    }

    fn matters(&self, event: &Event) -> bool {
        // Windows says this of a folder when any file in it is written.
        let is_vague = event.kind == EventKind::Modify(ModifyKind::Any);
        let matters = |path: &PathBuf| self.footprint.covers(path) && !(is_vague && path.is_dir());
        event.paths.iter().any(matters)
    }
}

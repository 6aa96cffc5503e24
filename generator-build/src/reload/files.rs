//! Which paths to watch, and which changes matter.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::mpsc::Sender;

use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};

use super::Message;

/// Folders are watched, and never files: a save by rename replaces the file, and only its folder
/// sees that.
pub(super) struct Files {
    watcher: RecommendedWatcher,
    /// The folders that are read: anything in them matters.
    listed: BTreeSet<PathBuf>,
    /// Other paths that matter, whether they exist or not.
    named: BTreeSet<PathBuf>,
}

impl Files {
    pub fn new(messages: Sender<Message>) -> notify::Result<Self> {
        let watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
            let _ = messages.send(match event {
                Ok(event) if event.kind.is_access() => return,
                Ok(event) if !event.need_rescan() => Message::Changed(event.paths),
                _ => Message::Unsure,
            });
        })?;
        Ok(Self {
            watcher,
            listed: BTreeSet::new(),
            named: BTreeSet::new(),
        })
    }

    /// Watches what is in `folders`, and each of `paths`. Tells whether any of that is new, since
    /// it may have changed between being read and being watched.
    pub fn watch<'a>(
        &mut self,
        folders: impl Iterator<Item = &'a PathBuf>,
        paths: impl Iterator<Item = &'a PathBuf>,
    ) -> notify::Result<bool> {
        let listed: BTreeSet<_> = folders.filter_map(|it| it.canonicalize().ok()).collect();
        // A link can be pointed elsewhere, and its target can be edited.
        let named = paths.flat_map(|path| [in_real_folder(path), path.canonicalize().ok()]);
        let named: BTreeSet<_> = named.flatten().collect();
        let parents = named.iter().filter_map(|path| path.parent());
        let all: BTreeSet<_> = parents.chain(listed.iter().map(PathBuf::as_path)).collect();
        // A folder that was removed and made again must be watched anew.
        for folder in all {
            match self.watcher.watch(folder, RecursiveMode::NonRecursive) {
                Err(error) if folder.exists() => return Err(error),
                _ => {}
            }
        }
        let is_new = !(listed.is_subset(&self.listed) && named.is_subset(&self.named));
        (self.listed, self.named) = (listed, named);
        Ok(is_new)
    }

    pub fn matters(&self, path: &Path) -> bool {
        self.named.contains(path) || path.ancestors().take(2).any(|it| self.listed.contains(it))
    }
}

/// `path` as its folder's events spell it. If that folder is missing, the folder instead.
fn in_real_folder(path: &Path) -> Option<PathBuf> {
    let path = std::path::absolute(path).ok()?;
    (path.ancestors()).find_map(|it| Some(it.parent()?.canonicalize().ok()?.join(it.file_name()?)))
}

//! The paths that decide what the loader reads, and the folders to watch for them.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use notify::RecursiveMode;

use crate::input::{may_be_read, visited};

/// Each path is spelt as events spell it, with no link in its folder.
#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct Footprint {
    /// The folders that are read: a new document in one matters.
    listed: BTreeSet<PathBuf>,
    /// The files, folders and links on the way, whether they exist or not.
    named: BTreeSet<PathBuf>,
    /// The folders that hold those.
    holders: BTreeSet<PathBuf>,
}

impl Footprint {
    pub fn of(paths: &[PathBuf]) -> Self {
        let mut footprint = Self::default();
        for path in paths.iter().flat_map(|path| visited(path)) {
            if path.is_dir() {
                footprint.listed.extend(path.canonicalize());
            }
            footprint.name(&path);
        }
        let holders = footprint.named.iter().filter_map(|path| path.parent());
        footprint.holders = holders.map(PathBuf::from).collect();
        footprint
    }

    /// Adds `path`, and each link on the way to it: a link can be pointed elsewhere, and its
    /// target can be edited or restored.
    fn name(&mut self, path: &Path) {
        let mut pending = Vec::from_iter(std::path::absolute(path));
        let mut followed = BTreeSet::new();
        while let Some(path) = pending.pop() {
            self.named.extend(in_real_folder(&path));
            let links = path.ancestors().filter(|it| it.is_symlink());
            for link in links.filter_map(in_real_folder) {
                if let Ok(target) = fs::read_link(&link)
                    && followed.insert(link.clone())
                {
                    pending.extend(link.parent().map(|folder| folder.join(target)));
                    self.named.insert(link);
                }
            }
        }
    }

    /// Whether a change to `path` may change what is read.
    pub fn covers(&self, path: &Path) -> bool {
        let is_listed = |folder| self.listed.contains(folder);
        self.named.contains(path)
            || self.holders.contains(path)
            || is_listed(path)
            || path.parent().is_some_and(is_listed) && may_be_read(path)
    }

    /// Folders, and never files: a save by rename replaces the file, and only its folder sees that.
    ///
    /// Where the system allows only `most_trees`, a folder stands for all that are below it.
    pub fn watches(&self, most_trees: Option<usize>) -> Vec<(&Path, RecursiveMode)> {
        let folders = self.listed.union(&self.holders).map(PathBuf::as_path);
        let Some(most_trees) = most_trees else {
            return folders
                .map(|it| (it, RecursiveMode::NonRecursive))
                .collect();
        };
        let mut tops: Vec<&Path> = folders.collect();
        // In this order, a folder is followed by those below it.
        tops.dedup_by(|next, top| next.starts_with(top));
        if tops.len() > most_trees {
            let holds_all = |folder: &&Path| tops.iter().all(|top| top.starts_with(folder));
            tops = tops[0]
                .ancestors()
                .find(holds_all)
                .map_or(tops, |it| vec![it]);
        }
        (tops.into_iter().map(|it| (it, RecursiveMode::Recursive))).collect()
    }
}

/// `path` with no link in its folder. If that folder is missing, the folder instead.
fn in_real_folder(path: &Path) -> Option<PathBuf> {
    (path.ancestors()).find_map(|it| Some(it.parent()?.canonicalize().ok()?.join(it.file_name()?)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn many_folders_take_few_trees_where_trees_are_scarce() {
        let scratch = tempfile::tempdir().unwrap();
        let base = scratch.path().canonicalize().unwrap();
        let mods: Vec<_> = (0..30)
            .map(|n| base.join(format!("mods/{n}/tables")))
            .collect();
        for folder in &mods {
            fs::create_dir_all(folder.join("names")).unwrap();
        }
        let trees = |paths: &[PathBuf]| {
            let footprint = Footprint::of(paths);
            let watches = footprint.watches(Some(8)).into_iter();
            let folders = watches.map(|(folder, mode)| {
                assert_eq!(mode, RecursiveMode::Recursive);
                folder.to_owned()
            });
            folders.collect::<Vec<_>>()
        };
        assert_eq!(trees(&[base.join("mods")]), [base.as_path()]);
        assert_eq!(
            trees(&mods[..2]),
            [base.join("mods/0"), base.join("mods/1")]
        );
        assert_eq!(trees(&mods), [base.join("mods")]);
        assert_eq!(Footprint::of(&mods).watches(None).len(), 90);
    }
}

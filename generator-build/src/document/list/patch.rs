//! What became of a list's entries since a release: `renamed` and `retired`.

use std::collections::{HashMap, HashSet};

use crate::document::pending::{Patch, Rename};
use crate::document::{Entry, Keys, List, Reader, Text, normalize};
use crate::finding::{Code, quoted};

pub(super) const KEYS: [&str; 2] = ["renamed", "retired"];

impl Reader<'_> {
    pub(super) fn patch(&mut self, keys: &Keys<'_>) -> Patch {
        let retired = keys.optional("retired");
        Patch {
            renames: self.renames(keys),
            retired: retired.map_or(Vec::new(), |node| self.texts(node, "a retired entry")),
        }
    }

    pub(super) fn apply_patch(&mut self, list: &mut List, Patch { renames, retired }: &Patch) {
        let name = &list.header.name;
        if list.ids && !renames.is_empty() {
            let ids: Vec<_> = list.entries.iter().filter_map(|it| it.id()).collect();
            list.renamed = self.follow_renames(renames, &ids, "id", name);
            if list.is_stable {
                self.report_rival_ids(list, renames);
            }
        } else if let Some(Rename { former, .. }) = renames.first() {
            let message = format!("`{name}` has no `ids`, so it has none to rename");
            (self.findings.report(Code::BadValue, former, message))
                .help("add `ids: true`, and give each entry its old text as its id");
        }
        let Some(first) = retired.first() else { return };
        if list.markov.is_some() {
            let message = format!("`{name}` invents its words, so it has no entries to retire");
            (self.findings.report(Code::BadMarkov, first, message))
                .help("remove the example instead: no save names it");
            return;
        }
        self.retire(list, retired);
        if list.entries.iter().all(Entry::is_retired) {
            let message = format!("every entry of `{}` is retired", list.header.name);
            (self.findings.report(Code::EmptyList, first, message)).help("keep one, or add one");
        }
    }

    /// An entry of a stable list scores under its oldest id, and only a chain tells which that is.
    fn report_rival_ids(&mut self, list: &List, renames: &[Rename]) {
        let later: HashSet<_> = renames.iter().map(|it| it.next.as_str()).collect();
        let oldest = list.oldest_ids();
        for (former, entry) in &list.renamed {
            let oldest = oldest[*entry];
            if former.as_str() != oldest && !later.contains(former.as_str()) {
                let message = format!(
                    "`{oldest}` and `{former}` lead to one entry, which keeps only the seeds of `{oldest}`"
                );
                (self.findings.report(Code::AmbiguousRename, former, message)).help(format!(
                    "write one chain that starts with the id whose seeds are to stay, as in `{former}: {oldest}`"
                ));
            }
        }
    }

    /// A text retires every entry that has it.
    fn retire(&mut self, list: &mut List, retired: &[Text]) {
        let mut by_name: HashMap<String, Vec<usize>> = HashMap::new();
        let names = list.entries.iter().map(|it| it.id().unwrap_or(&it.text));
        let former = list.renamed.iter().map(|(id, index)| (id, *index));
        for (name, index) in names.zip(0..).chain(former) {
            by_name
                .entry(normalize(name).into())
                .or_default()
                .push(index);
        }
        for name in retired {
            let Some(indexes) = by_name.get_mut(&*normalize(name)) else {
                let noun = if list.ids { "id" } else { "text" };
                let (owner, shown) = (&list.header.name, quoted(name));
                let message = format!("no entry of `{owner}` has the {noun} {shown}");
                let names = list
                    .entries
                    .iter()
                    .map(|it| it.id().unwrap_or(&it.text).as_str());
                (self.findings.report(Code::UnknownId, name, message))
                    .suggest(name, names)
                    .help("a retired entry stays among the `entries`, for saves to load");
                continue;
            };
            for index in std::mem::take(indexes) {
                let entry = &mut list.entries[index];
                entry.weight = 0;
                entry.rare.iter_mut().for_each(|rare| rare.roll = None);
            }
        }
    }
}

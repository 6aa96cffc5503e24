//! Reads `renamed`, which lets a former id or value stand for today's.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::pending::Rename;
use super::{Keys, Reader, Text, normalize};
use crate::finding::Code;

impl Reader<'_> {
    pub(super) fn renames(&mut self, keys: &Keys<'_>) -> Vec<Rename> {
        let pairs = self.pairs_of(keys, "renamed").iter();
        let renames = pairs.filter_map(|pair| {
            Some(Rename {
                former: pair.key.clone().normalized(),
                next: self.text(&pair.value, "a new name")?.normalized(),
            })
        });
        renames.collect()
    }

    /// Each former name, with the index of the one among `names` that it leads to. `noun` is what
    /// they are of `owner`. Those that take the most renames come first, and then they go by name,
    /// so the order of the keys does not count.
    pub(super) fn follow_renames(
        &mut self,
        renames: &[Rename],
        names: &[&Text],
        noun: &str,
        owner: &str,
    ) -> Vec<(Text, usize)> {
        let current: HashMap<_, _> = names.iter().map(|it| normalize(it)).zip(0..).collect();
        let mut leading_to: HashMap<&str, Vec<&Text>> = HashMap::new();
        let mut formers = HashMap::new();
        for Rename { former, next } in renames {
            let (message, other) = if let Some(&index) = current.get(former.as_str()) {
                (
                    format!("`{owner}` still has the {noun} `{former}`"),
                    names[index],
                )
            } else if let Some(other) = formers.insert(former.as_str(), former) {
                (format!("`{former}` is renamed twice"), other)
            } else {
                leading_to.entry(next).or_default().push(former);
                continue;
            };
            (self.findings.report(Code::DuplicateId, former, message))
                .also(other, "the other is here")
                .help("write `OLD: NEW`, once for each old name, and never use that name again");
        }
        let (mut found, mut pending) = (HashMap::new(), Vec::new());
        pending.extend(current.iter().map(|(name, &index)| (&**name, index, 0)));
        while let Some((name, index, steps)) = pending.pop() {
            for former in leading_to.remove(name).unwrap_or_default() {
                found.insert(former.as_str(), (index, steps));
                pending.push((former, index, steps + 1));
            }
        }
        // A chain that ends in a slip is reported there. With no slip, what is left is a circle.
        let lost = renames
            .iter()
            .filter(|it| leading_to.contains_key(it.next.as_str()));
        let (slips, circles): (Vec<_>, Vec<_>) =
            lost.partition(|it| !formers.contains_key(it.next.as_str()));
        let circle = circles.first().filter(|_| slips.is_empty());
        for Rename { next, .. } in slips.iter().chain(circle) {
            let message = format!("`{owner}` has no {noun} `{next}`");
            (self.findings.report(Code::UnknownId, next, message))
                .suggest(next, names.iter().map(|it| it.as_str()))
                .help(format!(
                    "write `OLD: NEW`, where the new {noun} is one that it has"
                ));
        }
        let followed = renames.iter().map(|it| &it.former);
        let mut followed: Vec<_> = followed
            .filter_map(|former| Some((former, *found.get(former.as_str())?)))
            .collect();
        followed.sort_by_key(|&(former, (_, steps))| (Reverse::<usize>(steps), former.as_str()));
        let followed = followed.into_iter();
        followed
            .map(|(former, (index, _))| (former.clone(), index))
            .collect()
    }
}

//! The graph behind the fingerprints, which tells why one changed.

use std::collections::{BTreeMap, BTreeSet};

use super::form::Hash;
use super::{Graph, Kind, Node};
use crate::document::Documents;
use crate::options::Options;
use crate::syntax::Templates;

pub(crate) type Definition<'a> = (Kind, &'a str);

pub(crate) struct Dependencies<'a> {
    /// By node: none for a computed name.
    definitions: Vec<Option<Definition<'a>>>,
    users: Vec<Vec<usize>>,
    /// Each definition's node and own hash.
    hashes: BTreeMap<Definition<'a>, (usize, Hash)>,
}

impl<'a> Dependencies<'a> {
    /// Of every generator, list and roll. `unordered` tells, by list, whose order does not count.
    pub fn new(
        documents: &'a Documents,
        templates: &Templates,
        options: &Options,
        unordered: Vec<bool>,
    ) -> Self {
        let mut graph = Graph::new(documents, templates, options);
        graph.unordered = unordered;
        for (kind, len) in [
            (Kind::List, documents.lists.len()),
            (Kind::Roll, documents.rolls.len()),
        ] {
            (0..len).for_each(|index| _ = graph.place(Node::Definition(kind, index)));
        }
        let (own, edges) = graph.explore();
        let definitions = graph.nodes.iter().map(|node| {
            let &Node::Definition(kind, index) = node else {
                return None;
            };
            let header = match kind {
                Kind::List => &documents.lists[index].header,
                Kind::Generator => &documents.generators[index].header,
                Kind::Roll => &documents.rolls[index].header,
                Kind::Type => &documents.types[index].header,
            };
            Some((kind, header.name.as_str()))
        });
        let definitions: Vec<_> = definitions.collect();
        let mut users = vec![Vec::new(); edges.len()];
        for (user, targets) in edges.iter().enumerate() {
            for &target in targets {
                users[target].push(user);
            }
        }
        let hashes = definitions.iter().zip(own.into_iter().enumerate());
        Self {
            hashes: hashes
                .filter_map(|(it, hash)| Some(((*it)?, hash)))
                .collect(),
            definitions,
            users,
        }
    }

    pub fn has(&self, definition: Definition<'a>) -> bool {
        self.hashes.contains_key(&definition)
    }

    /// For each definition that reaches some which `other` lacks or has otherwise, up to `most` of them.
    pub fn edits(
        &self,
        other: &Self,
        most: usize,
    ) -> Vec<(Definition<'a>, BTreeSet<Definition<'a>>)> {
        let mut reached = vec![BTreeSet::new(); self.users.len()];
        for (&edited, &(node, hash)) in &self.hashes {
            let is_same = other.hashes.get(&edited).is_some_and(|it| it.1 == hash);
            let mut pending = Vec::from_iter((!is_same).then_some(node));
            // The users of a node that has its fill have theirs too.
            while let Some(node) = pending.pop() {
                if reached[node].len() < most && reached[node].insert(edited) {
                    pending.extend(&self.users[node]);
                }
            }
        }
        let all = self.definitions.iter().zip(reached);
        all.filter_map(|(it, edits)| Some(((*it)?, edits)).filter(|it| !it.1.is_empty()))
            .collect()
    }
}

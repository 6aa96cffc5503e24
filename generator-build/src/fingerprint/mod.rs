//! A hash of all that each generator's results depend on.
//!
//! Saves hold fingerprints, so what is written here must stay the same in every release. It is a
//! canonical form of the definitions, and owes nothing to the image or to any analysis.
//!
//! Each definition is a node with the SHA-256 of its form, and edges to what it names. A computed
//! name is a node too, with edges to all that matches it. The nodes of a cycle depend on the same
//! things, so they share a hash: of their own hashes, and of those of the cycles that they reach.

mod data;
mod definition;
#[cfg(feature = "emit")]
mod dependencies;
mod form;
mod template;

use std::collections::HashMap;

use generator_core::__private::{ResolvedLocale, normalise_locale, resolve_locale};

use crate::components::components;
use crate::document::{DocumentId, Documents, Generator};
use crate::options::Options;
use crate::syntax::{NameIndex, Pattern, Templates};
#[cfg(feature = "emit")]
pub(crate) use dependencies::{Definition, Dependencies};
pub(crate) use form::Kind;
use form::{Form, Hash};

#[derive(Clone, PartialEq, Eq, Hash)]
enum Node {
    Definition(Kind, usize),
    AnyOf(Kind, Pattern),
}

/// The generators, and all that they reach.
struct Graph<'a> {
    documents: &'a Documents,
    templates: &'a Templates,
    options: &'a Options,
    /// By [`Kind`].
    names: [NameIndex; 4],
    grammars: HashMap<(DocumentId, &'a str), Hash>,
    nodes: Vec<Node>,
    places: HashMap<Node, usize>,
    /// By list, whether the order of its entries is left out. No fingerprint does that.
    unordered: Vec<bool>,
}

/// The fingerprint of each generator of a sound catalog.
pub(crate) fn all(documents: &Documents, templates: &Templates, options: &Options) -> Vec<u64> {
    let (own, edges) = Graph::new(documents, templates, options).explore();
    let reached = reached(&own, &edges);
    let fingerprints = (0..documents.generators.len()).map(|place| {
        let mut form = Form::default();
        form.hashed(&own[place]);
        form.hashed(&reached[place]);
        u64::from_be_bytes(form.hash().as_chunks().0[0])
    });
    fingerprints.collect()
}

/// For each node, the hash of all that it reaches, in whatever order that was defined.
fn reached(own: &[Hash], edges: &[Vec<usize>]) -> Vec<Hash> {
    let component = components(edges);
    let mut members = vec![Vec::new(); component.iter().max().map_or(0, |last| last + 1)];
    for (node, &component) in component.iter().enumerate() {
        members[component].push(node);
    }
    let mut hashes: Vec<Hash> = Vec::new();
    for members in members {
        let targets = members.iter().flat_map(|&node| &edges[node]);
        let beyond = targets.filter_map(|&target| hashes.get(component[target]));
        let mut parts: Vec<_> = members
            .iter()
            .map(|&node| &own[node])
            .chain(beyond)
            .collect();
        parts.sort_unstable();
        parts.dedup();
        let mut form = Form::default();
        form.each(parts, Form::hashed);
        hashes.push(form.hash());
    }
    component.iter().map(|&it| hashes[it]).collect()
}

impl<'a> Graph<'a> {
    fn new(documents: &'a Documents, templates: &'a Templates, options: &'a Options) -> Self {
        let mut graph = Self {
            documents,
            templates,
            options,
            names: [
                NameIndex::new(documents.lists.iter().map(|it| &*it.header.name)),
                NameIndex::new(documents.generators.iter().map(|it| &*it.header.name)),
                NameIndex::new(documents.rolls.iter().map(|it| &*it.header.name)),
                NameIndex::new(documents.types.iter().map(|it| &*it.header.name)),
            ],
            grammars: HashMap::new(),
            nodes: Vec::new(),
            places: HashMap::new(),
            unordered: Vec::new(),
        };
        for index in 0..documents.generators.len() {
            graph.place(Node::Definition(Kind::Generator, index));
        }
        graph
    }

    /// The own hash and the edges of each node, and of all that those reach.
    fn explore(&mut self) -> (Vec<Hash>, Vec<Vec<usize>>) {
        let (mut own, mut edges) = (Vec::new(), Vec::new());
        while let Some(node) = self.nodes.get(own.len()).cloned() {
            let (hash, targets) = self.describe(node);
            own.push(hash);
            edges.push(targets.into_iter().map(|it| self.place(it)).collect());
        }
        (own, edges)
    }

    fn place(&mut self, node: Node) -> usize {
        *self.places.entry(node).or_insert_with_key(|node| {
            self.nodes.push(node.clone());
            self.nodes.len() - 1
        })
    }

    /// A node's own hash, and the nodes that it leads to.
    fn describe(&mut self, node: Node) -> (Hash, Vec<Node>) {
        let (documents, mut form) = (self.documents, Form::default());
        match node {
            Node::AnyOf(kind, pattern) => return (form.hash(), self.matching(kind, &pattern)),
            Node::Definition(Kind::List, index) => {
                let is_ordered = self.unordered.get(index) != Some(&true);
                form.list(&documents.lists[index], is_ordered, documents);
            }
            Node::Definition(Kind::Type, index) => form.named_type(&documents.types[index]),
            Node::Definition(Kind::Roll, index) => form.named_roll(&documents.rolls[index]),
            Node::Definition(Kind::Generator, index) => {
                let generator = &documents.generators[index];
                form.generator(generator, self.templates);
                if let crate::document::Body::Table(table) = &generator.body {
                    form.plain_properties(table, documents);
                }
                let grammar = form.uses_grammar.then(|| self.grammar(generator));
                form.each(&grammar, Form::hashed);
                let attempts = form.makes_attempts.then_some(self.options.limits.attempts);
                form.each(attempts.map(u64::from), Form::number);
            }
        }
        let hash = form.hash();
        let targets = form.mentions.into_iter().flat_map(|(kind, it)| match it {
            Pattern::Exactly(_) => self.matching(kind, &it),
            _ => vec![Node::AnyOf(kind, it)],
        });
        (hash, targets.collect())
    }

    fn matching(&self, kind: Kind, pattern: &Pattern) -> Vec<Node> {
        let found = self.names[kind as usize].matching(pattern).into_iter();
        found.map(|index| Node::Definition(kind, index)).collect()
    }

    /// The hash of a generator's language, and of the words that its document adds.
    fn grammar(&mut self, generator: &'a Generator) -> Hash {
        let (documents, options) = (self.documents, self.options);
        let document = generator.header.document;
        let locale = documents.locale_of(generator);
        let locale = locale.map_or(options.locale.as_str(), |locale| locale);
        *self.grammars.entry((document, locale)).or_insert_with(|| {
            let mut form = Form::default();
            match resolve_locale(locale, &options.grammars) {
                Some(ResolvedLocale::BuiltIn(it)) => form.tagged("built in", it.locale()),
                _ => form.tagged("custom", &normalise_locale(locale)),
            }
            form.text(&documents[document].grammar.encode(locale));
            form.hash()
        })
    }
}

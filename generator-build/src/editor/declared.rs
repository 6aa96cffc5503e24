//! The names that stand outside generators' code: in definitions, declarations and changes.

use crate::document::{
    Block, Body, Documents, EntryField, FieldShape, GeneratorId, Header, InputType, ItemType, Kind,
    ListId, Named, ScalarValue, Text, TypeId,
};
use crate::ir::{Extent, Location, Mention, Namespace, Symbol, Usage};
use crate::source::{Node, Pair};

/// The sections that hold definitions by name, with the key of a document that is one of them.
pub(super) const SECTIONS: [(&str, &str, Namespace); 4] = [
    ("lists", "list", Namespace::List),
    ("generators", "generator", Namespace::Generator),
    ("rolls", "", Namespace::Roll),
    ("types", "", Namespace::Type),
];

pub(super) fn mentions(documents: &Documents, roots: &[Node]) -> Vec<Mention> {
    let mut notes = Notes {
        documents,
        mentions: Vec::new(),
    };
    notes.lists();
    notes.generators();
    notes.types_and_rolls();
    let sections = &documents.translated.sections;
    let is_read = |root: &&Node| {
        root.get("translate").is_none() || sections.iter().any(|it| root.span().contains(it.span))
    };
    roots
        .iter()
        .filter(is_read)
        .for_each(|root| notes.document(root));
    notes.mentions
}

pub(super) fn pairs(node: Option<&Node>) -> &[Pair] {
    match node {
        Some(Node::Mapping(_, pairs)) => pairs,
        _ => &[],
    }
}

/// The name and the body of each definition that a document has under `section`.
pub(super) fn definitions<'n>(
    root: &'n Node,
    section: &str,
    lone: &str,
) -> Vec<(&'n Text, &'n Node)> {
    let named = pairs(root.get(section))
        .iter()
        .map(|it| (&it.key, &it.value));
    named
        .chain(texts(root.get(lone)).map(|name| (name, root)))
        .collect()
}

fn texts(node: Option<&Node>) -> impl Iterator<Item = &Text> {
    node.into_iter()
        .flat_map(Node::one_or_many)
        .filter_map(|item| match item {
            Node::Scalar(text) => Some(text),
            _ => None,
        })
}

struct Notes<'a> {
    documents: &'a Documents,
    mentions: Vec<Mention>,
}

impl Notes<'_> {
    fn add(&mut self, namespace: Namespace, owner: &str, name: &Text, usage: Usage) {
        let symbol = Symbol::new(namespace, owner, name);
        self.mentions
            .push(Mention::new(symbol, usage, Location::of(name)));
    }

    fn used(&mut self, namespace: Namespace, name: &Text) {
        self.add(namespace, "", name, Usage::Use);
    }

    fn defined(&mut self, namespace: Namespace, header: &Header) {
        self.add(namespace, "", &header.name, Usage::Definition);
    }

    fn lists(&mut self) {
        for list in &self.documents.lists {
            let owner = &list.header.name;
            self.defined(Namespace::List, &list.header);
            list.dice
                .iter()
                .for_each(|it| self.used(Namespace::Formula, it));
            self.block(list.markov.as_ref().and_then(|it| it.block.as_ref()));
            list.typed_tags
                .iter()
                .for_each(|(_, of)| self.used(Namespace::Type, of));
            let shapes: Vec<_> = list.fields.iter().map(|it| it.declared.as_ref()).collect();
            shapes
                .iter()
                .flatten()
                .for_each(|it| self.item_type(&it.item));
            for entry in &list.entries {
                if let Some(id) = entry.id() {
                    self.add(Namespace::Id, owner, id, Usage::Definition);
                }
                self.values(&entry.fields, &shapes);
            }
        }
        for structure in &self.documents.structures {
            let fields = self.documents[structure.of].fields().unwrap_or_default();
            let shapes: Vec<_> = fields.iter().map(|it| Some(&it.value)).collect();
            self.values(&structure.fields, &shapes);
        }
    }

    fn values(&mut self, fields: &[EntryField], shapes: &[Option<&FieldShape>]) {
        for field in fields {
            let Some(Some(shape)) = shapes.get(field.index) else {
                continue;
            };
            let (namespace, owner) = match &shape.item {
                ItemType::Scalar(_) => continue,
                ItemType::Dice => (Namespace::Formula, ""),
                ItemType::Entry(list) => (Namespace::Id, list.as_str()),
                ItemType::Like(_) => (Namespace::Generator, ""),
                ItemType::Named(of) => (Namespace::Value, of.as_str()),
            };
            let scalars = field.value.scalars().iter();
            for scalar in scalars.filter(|it| !matches!(it.value, ScalarValue::Structure(_))) {
                self.add(namespace.clone(), owner, &scalar.text, Usage::Use);
            }
        }
    }

    fn item_type(&mut self, item: &ItemType) {
        match item {
            ItemType::Scalar(_) | ItemType::Dice => {}
            ItemType::Entry(list) => self.used(Namespace::List, list),
            ItemType::Like(model) => self.used(Namespace::Generator, model),
            ItemType::Named(name) => self.used(Namespace::Type, name),
        }
    }

    fn block(&mut self, block: Option<&Block>) {
        if let Some(Block::List(name)) = block {
            self.used(Namespace::List, name);
        }
    }

    fn generators(&mut self) {
        for generator in &self.documents.generators {
            self.defined(Namespace::Generator, &generator.header);
            self.block(generator.block.as_ref());
            for input in &generator.inputs {
                match &input.kind {
                    InputType::Entry(list) => self.used(Namespace::List, list),
                    InputType::Values(name) => self.used(Namespace::Type, name),
                    InputType::Scalar(_) | InputType::Name => {}
                }
                input
                    .default
                    .iter()
                    .for_each(|it| self.input_value(&input.kind, &it.text));
            }
            for name in generator.state.iter().flat_map(|it| &it.type_name) {
                self.used(Namespace::Type, name);
            }
            if let Body::Table(table) = &generator.body {
                self.items(&table.of);
                table
                    .props
                    .iter()
                    .for_each(|it| self.used(Namespace::Type, it));
            }
        }
    }

    fn input_value(&mut self, kind: &InputType, value: &Text) {
        match kind {
            InputType::Entry(list) => self.add(Namespace::Id, list, value, Usage::Use),
            InputType::Values(of) => self.add(Namespace::Value, of, value, Usage::Use),
            InputType::Scalar(_) | InputType::Name => {}
        }
    }

    /// What a table is `of`.
    fn items(&mut self, name: &Text) {
        let named = self.documents.type_names.index_of(name).map(TypeId);
        let has_kinds = named.is_some_and(|id| self.documents[id].kinds().is_some());
        self.used(
            if has_kinds {
                Namespace::Type
            } else {
                Namespace::List
            },
            name,
        );
    }

    fn types_and_rolls(&mut self) {
        for named in &self.documents.types {
            self.defined(Namespace::Type, &named.header);
            for value in named.values().unwrap_or_default() {
                self.add(
                    Namespace::Value,
                    &named.header.name,
                    value,
                    Usage::Definition,
                );
            }
            for field in named.fields().unwrap_or_default() {
                self.item_type(&field.value.item);
            }
            for Named { value, .. } in named.kinds().unwrap_or_default() {
                match value {
                    Kind::Entry(list) => self.used(Namespace::List, list),
                    Kind::Generate(name) => self.used(Namespace::Generator, name),
                }
            }
        }
        for roll in &self.documents.rolls {
            self.defined(Namespace::Roll, &roll.header);
            roll.formula
                .iter()
                .for_each(|it| self.used(Namespace::Formula, &it.text));
        }
    }

    /// What the reader applied and did not keep: extensions, patches, translations and `given`.
    fn document(&mut self, root: &Node) {
        for (section, lone, namespace) in SECTIONS {
            for (name, body) in definitions(root, section, lone) {
                self.used(namespace.clone(), name);
                if namespace == Namespace::List {
                    self.patch(name, body);
                } else if namespace == Namespace::Generator {
                    texts(body.get("of")).for_each(|of| self.items(of));
                    self.given(name, body);
                }
            }
        }
        let Some(translation) = root.get("translate") else {
            return;
        };
        for Pair { key: list, value } in pairs(translation.get("lists")) {
            self.used(Namespace::List, list);
            for entry in pairs(Some(value)) {
                self.add(Namespace::Id, list, &entry.key, Usage::Use);
            }
        }
        for Pair { key: owner, value } in pairs(translation.get("generators")) {
            self.used(Namespace::Generator, owner);
            for (key, namespace) in [("vars", Namespace::Variable), ("fields", Namespace::Field)] {
                for pair in pairs(value.get(key)) {
                    self.add(namespace.clone(), owner, &pair.key, Usage::Use);
                }
            }
        }
    }

    fn patch(&mut self, name: &Text, body: &Node) {
        let list = self.documents.list_names.index_of(name).map(ListId);
        // A stable list keeps the whole chain of its renames, since an entry scores under its first id.
        let keeps_chain = list.is_some_and(|id| self.documents[id].is_stable);
        let renamed = pairs(body.get("renamed")).iter().filter(|_| !keeps_chain);
        let ids = renamed.flat_map(|pair| texts(Some(&pair.value)));
        for id in ids.chain(texts(body.get("retired"))) {
            self.add(Namespace::Id, name, id, Usage::Use);
        }
    }

    fn given(&mut self, owner: &Text, body: &Node) {
        let documents = self.documents;
        let generator = documents.generator_names.index_of(owner).map(GeneratorId);
        let inputs = generator.map_or(&[][..], |id| &documents[id].inputs);
        let expectations = body.get("expect").into_iter().flat_map(Node::one_or_many);
        for Pair { key, value } in expectations.flat_map(|it| pairs(it.get("given"))) {
            if let Some(input) = inputs.iter().find(|it| it.name.value == key.value) {
                self.add(Namespace::Variable, owner, key, Usage::Use);
                texts(Some(value)).for_each(|it| self.input_value(&input.kind, it));
            } else {
                let name = key.strip_prefix("state.").unwrap_or(key);
                let location = Location::of(key).at(Extent::new(key.len() - name.len(), key.len()));
                let symbol = Symbol::new(Namespace::State, owner, name);
                self.mentions
                    .push(Mention::new(symbol, Usage::Use, location));
            }
        }
    }
}

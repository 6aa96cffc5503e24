//! The catalog's own names.

use std::collections::BTreeSet;

use generator_core::__private::LOOP_FIELDS;

use super::{Candidate, YamlPlace};
use crate::document::{Entry, GeneratorId, Header, List, Text};
use crate::editor::files::is_in_word;
use crate::editor::highlight::Class;
use crate::editor::hover::{describe, size};
use crate::editor::index::Index;
use crate::ir::{Mention, Namespace, Role, Shape, Usage};

fn all<'t>(names: impl IntoIterator<Item = &'t str>, class: Class) -> Vec<Candidate> {
    names
        .into_iter()
        .map(|it| Candidate::new(it, class, ""))
        .collect()
}

pub(super) fn tags(list: &List) -> Vec<Candidate> {
    all(list.tags.iter().map(|it| it.name.as_str()), Class::Member)
}

impl Index {
    /// Those that could stand in the place of `mention`.
    pub(super) fn names_for(&self, mention: &Mention) -> Vec<Candidate> {
        let (namespace, owner) = (&mention.symbol.namespace, &*mention.symbol.owner);
        let (class, list) = (Class::of(namespace), self.list(owner));
        if let Some(subject) = &mention.subject {
            return self.members(subject);
        }
        match (namespace, list) {
            (Namespace::List | Namespace::Generator | Namespace::Roll | Namespace::Type, _) => {
                self.definitions_of(namespace)
            }
            (Namespace::Id, Some(list)) => {
                let entries = list.entries.iter().filter(|it| !it.is_retired());
                let named = |it: &Entry| {
                    Candidate::new(it.id().unwrap_or(it.source_text()), class, it.text.as_str())
                };
                entries.map(named).collect()
            }
            (Namespace::Tag, Some(list)) => tags(list),
            (Namespace::TagValue(tag), Some(list)) => self.tag_values(list, tag),
            (Namespace::Value, _) => all(
                self.documents.values_of(owner).iter().map(Text::as_str),
                class,
            ),
            (Namespace::LoopField, _) => all(LOOP_FIELDS.iter().copied(), class),
            (Namespace::Variable, _) if mention.usage == Usage::Key => self.parameters(owner),
            (Namespace::Variable | Namespace::Field | Namespace::State, _) => {
                self.declared(owner, namespace)
            }
            _ => Vec::new(),
        }
    }

    pub(super) fn definitions_of(&self, namespace: &Namespace) -> Vec<Candidate> {
        let documents = &self.documents;
        let named = |header: &Header, otherwise: String| {
            let detail = header
                .description
                .as_ref()
                .map_or(otherwise, ToString::to_string);
            Candidate::new(&header.name, Class::Definition, detail)
        };
        match namespace {
            Namespace::List => documents
                .lists
                .iter()
                .map(|it| named(&it.header, size(it)))
                .collect(),
            Namespace::Generator => documents
                .generators
                .iter()
                .map(|it| named(&it.header, "a generator".into()))
                .collect(),
            Namespace::Roll => documents
                .rolls
                .iter()
                .map(|it| named(&it.header, "a roll".into()))
                .collect(),
            _ => documents
                .types
                .iter()
                .map(|it| named(&it.header, "a type".into()))
                .collect(),
        }
    }

    fn tag_values(&self, list: &List, name: &str) -> Vec<Candidate> {
        let Some(tag) = list.tags.iter().position(|it| it.name.as_str() == name) else {
            return Vec::new();
        };
        let declared = list
            .type_of_tag(tag)
            .map_or(&[][..], |it| self.documents.values_of(it));
        let used: BTreeSet<&str> = list
            .entries
            .iter()
            .flat_map(|it| it.tag(tag))
            .map(Text::as_str)
            .collect();
        all(declared.iter().map(Text::as_str).chain(used), Class::Value)
    }

    /// What a generator declares in one namespace.
    fn definitions_in<'i>(
        &'i self,
        owner: &'i str,
        namespace: &'i Namespace,
    ) -> impl Iterator<Item = &'i Mention> {
        self.names.iter().map(|(_, it)| it).filter(move |it| {
            it.usage == Usage::Definition
                && it.symbol.namespace == *namespace
                && *it.symbol.owner == *owner
        })
    }

    fn declared(&self, owner: &str, namespace: &Namespace) -> Vec<Candidate> {
        let named = |it: &Mention| {
            Candidate::new(
                &it.symbol.name,
                Class::of(namespace),
                describe(&it.shape, self),
            )
        };
        self.definitions_in(owner, namespace).map(named).collect()
    }

    /// What a `with:` can give to a generator.
    fn parameters(&self, callee: &str) -> Vec<Candidate> {
        let id = self
            .documents
            .generator_names
            .index_of(callee)
            .map(GeneratorId);
        let variables = id.iter().flat_map(|&id| &self.program[id].variables);
        let given = variables.filter(|it| matches!(it.role, Role::Input | Role::Passed));
        all(given.map(|it| &*it.name), Class::Variable)
    }

    fn members(&self, subject: &Shape) -> Vec<Candidate> {
        let named = |(name, shape): (String, Shape)| {
            Candidate::new(&name, Class::Member, describe(&shape, self))
        };
        self.signatures()
            .members(subject)
            .into_iter()
            .map(named)
            .collect()
    }

    /// If `before` ends with a formula's `@`, or with a path after one.
    pub(super) fn in_formula(&self, before: &str, place: &YamlPlace) -> Option<Vec<Candidate>> {
        let start = before.trim_end_matches(|it| it == '.' || is_in_word(it));
        let (owner, path) = (&place.owner, &before[start.len()..]);
        start.strip_suffix('@')?;
        let namespaces = [Namespace::Variable, Namespace::Field];
        let mut parts = path.split_terminator('.');
        Some(match parts.next() {
            None => {
                let has_state = self
                    .definitions_in(owner, &Namespace::State)
                    .next()
                    .is_some();
                let state = all(
                    ["state", "previous"].into_iter().filter(|_| has_state),
                    Class::Variable,
                );
                namespaces
                    .iter()
                    .flat_map(|it| self.declared(owner, it))
                    .chain(state)
                    .collect()
            }
            Some("state" | "previous") => self.declared(owner, &Namespace::State),
            Some(name) => {
                let mut variables = namespaces
                    .iter()
                    .flat_map(|it| self.definitions_in(owner, it));
                let variable = variables.find(|it| *it.symbol.name == *name)?;
                let shape = parts.try_fold(variable.shape.clone(), |subject, part| {
                    let mut members = self.signatures().members(&subject).into_iter();
                    Some(members.find(|(name, _)| name == part)?.1)
                });
                self.members(&shape?)
            }
        })
    }

    /// The fields, tags and tags' values that a list's other entries have.
    pub(super) fn in_entry(&self, place: &YamlPlace) -> Option<Vec<Candidate>> {
        let key = |at: usize| place.path.get(at).and_then(Option::as_deref);
        let entry = if (key(0), key(1)) == (Some("translate"), Some("lists")) {
            // Past the list's name and the entry's.
            4
        } else if key(0) == Some("lists") || place.top_keys.iter().any(|it| it == "list") {
            place.path.iter().position(Option::is_none)?
        } else {
            return None;
        };
        let list = self.list(&place.owner)?;
        let path: Vec<&str> = (place.path.get(entry..)?)
            .iter()
            .flatten()
            .map(String::as_str)
            .collect();
        match (&path[..], place.is_key) {
            ([], true) => {
                let own = list.own_fields().iter().map(|it| it.name.as_str());
                Some(all(own.chain(["text"]), Class::Member))
            }
            (["tags"], true) => Some(tags(list)),
            (["tags", tag], false) => Some(self.tag_values(list, tag)),
            _ => None,
        }
    }
}

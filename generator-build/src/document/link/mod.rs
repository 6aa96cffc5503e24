//! Follows the references between definitions, once all are read.

mod values;

use std::collections::{HashMap, HashSet};
use std::mem::take;
use std::rc::Rc;

use super::types::BUILT_IN;
use super::{
    EntryField, FieldShape, FieldValue, InputType, ItemType, Kind, List, ListField, ListId, Lookup,
    Reader, Scalar, ScalarValue, StateType, TagShape, Text, TypeDefinition, TypeId, Wanted,
    normalize,
};
use crate::components::components;
use crate::finding::Code;

/// What a type's name must stand for.
#[derive(Clone, Copy)]
enum Use {
    Values,
    Field,
}

/// A type's fields, or its values, by name.
type Members = HashMap<Rc<str>, usize>;

struct Linker<'r, 'a> {
    reader: &'r mut Reader<'a>,
    /// By type.
    members: Vec<Members>,
}

impl Reader<'_> {
    pub(super) fn link(&mut self) {
        let members = self.documents.types.iter().map(|it| {
            let fields = it
                .fields()
                .unwrap_or_default()
                .iter()
                .map(|field| &field.name);
            let names = fields.chain(it.values().unwrap_or_default());
            let former = it.renamed().iter().map(|(name, index)| (name, *index));
            let names = names.zip(0..).chain(former);
            names
                .map(|(name, index)| (normalize(name).into(), index))
                .collect()
        });
        let mut linker = Linker {
            members: members.collect(),
            reader: self,
        };
        linker.types();
        for index in 0..linker.reader.documents.lists.len() {
            linker.list(ListId(index));
        }
        linker.generators();
    }
}

impl Linker<'_, '_> {
    fn types(&mut self) {
        let mut edges = Vec::new();
        for index in 0..self.reader.documents.types.len() {
            let named = &self.reader.documents.types[index];
            let kinds = named
                .kinds()
                .unwrap_or_default()
                .iter()
                .map(|kind| match &kind.value {
                    Kind::Entry(list) => ItemType::Entry(list.clone()),
                    Kind::Generate(generator) => ItemType::Like(generator.clone()),
                });
            let fields = named.fields().unwrap_or_default().iter();
            let items: Vec<_> = fields
                .map(|field| field.value.item.clone())
                .chain(kinds)
                .collect();
            let inner = items.iter().filter_map(|item| self.declaration(item));
            edges.push(inner.map(|id| id.0).collect::<Vec<_>>());
        }
        let component = components(&edges);
        for (index, inner) in edges.iter().enumerate() {
            if inner
                .iter()
                .any(|&other| component[other] == component[index])
            {
                let name = &self.reader.documents.types[index].header.name;
                (self.reader.findings)
                    .report(Code::BadValue, name, format!("the type `{name}` holds itself"))
                    .help("make its values the entries of a list, and refer to them with `{ entry: LIST }`");
            }
        }
    }

    /// Reports a name that stands for nothing, and gives the type if it is a named one.
    fn declaration(&mut self, item: &ItemType) -> Option<TypeId> {
        let Reader {
            documents,
            findings,
            ..
        } = &mut *self.reader;
        match item {
            ItemType::Scalar(_) | ItemType::Dice => {}
            ItemType::Entry(list) => _ = Wanted::List.require(documents, list, findings),
            ItemType::Like(model) => _ = Wanted::Generator.require(documents, model, findings),
            ItemType::Named(name) => return self.named_type(name, Use::Field, &BUILT_IN[..5]),
        }
        None
    }

    /// `others` are the words that could stand in the name's place.
    fn named_type(&mut self, name: &Text, usage: Use, others: &[&str]) -> Option<TypeId> {
        let Reader {
            documents,
            findings,
            ..
        } = &mut *self.reader;
        let found = documents.find_type(name);
        if found == Lookup::Unknown {
            findings
                .report(Code::BadValue, name, format!("there is no type `{name}`"))
                .suggest(
                    name,
                    others.iter().copied().chain(documents.type_names.iter()),
                )
                .help(format!(
                    "write `{}`, or define it under `types`",
                    others.join("`, `")
                ));
        }
        let id = found.found()?;
        let wanted = match (&documents[id].definition, usage) {
            (TypeDefinition::Values { .. }, _) | (TypeDefinition::Fields(_), Use::Field) => {
                return Some(id);
            }
            (_, Use::Values) => "`values`",
            (_, Use::Field) => "`values` or `fields`",
        };
        findings
            .report(
                Code::WrongType,
                name,
                format!("the type `{name}` cannot stand here"),
            )
            .help(format!("name a type with {wanted}"));
        None
    }

    fn generators(&mut self) {
        let mut generators = take(&mut self.reader.documents.generators);
        for generator in &mut generators {
            let mistakes = self.reader.mistakes();
            for input in &mut generator.inputs {
                let InputType::Values(name) = &input.kind else {
                    continue;
                };
                match (
                    self.named_type(name, Use::Values, &["text", "int", "float", "bool", "name"]),
                    &mut input.default,
                ) {
                    (Some(id), Some(default)) => self.variant(id, &mut default.text),
                    (Some(_), None) => {}
                    (None, _) => generator.header.broken = true,
                }
            }
            for value in &mut generator.state {
                let Some(name) = &value.type_name else {
                    continue;
                };
                let id = self.named_type(name, Use::Values, &BUILT_IN[..4]);
                match id.and_then(|id| self.reader.documents[id].values()) {
                    Some(values) => value.kind = StateType::Values(values.into()),
                    None => generator.header.broken = true,
                }
            }
            generator.header.broken |= self.reader.mistakes() > mistakes;
            if generator.header.broken {
                self.reader
                    .documents
                    .generator_names
                    .mark_broken(&generator.header.name);
            }
        }
        self.reader.documents.generators = generators;
    }

    fn list(&mut self, id: ListId) {
        let mistakes = self.reader.mistakes();
        let list = &self.reader.documents[id];
        let items = list
            .fields
            .iter()
            .map(|field| Some(field.declared.as_ref()?.item.clone()));
        let items: Vec<_> = items
            .map(|item| item.filter(|it| !matches!(it, ItemType::Scalar(_))))
            .collect();
        if items.iter().any(Option::is_some) {
            items
                .iter()
                .flatten()
                .for_each(|item| _ = self.declaration(item));
            // An entry may refer to its own list, whose ids stay in place meanwhile.
            for entry in 0..self.reader.documents[id].entries.len() {
                let mut fields = take(&mut self.reader.documents.lists[id.0].entries[entry].fields);
                for field in &mut fields {
                    if let Some(item) = &items[field.index] {
                        field
                            .value
                            .scalars_mut()
                            .iter_mut()
                            .for_each(|it| self.value(it, item));
                    }
                }
                self.reader.documents.lists[id.0].entries[entry].fields = fields;
            }
        }
        for (tag, name) in self.reader.documents[id].typed_tags.clone() {
            self.typed_tag(id, tag, name);
        }
        if self.reader.mistakes() > mistakes {
            let documents = &mut self.reader.documents;
            documents.lists[id.0].header.broken = true;
            documents
                .list_names
                .mark_broken(&documents.lists[id.0].header.name);
        }
    }

    /// Checks a tag's values, and adds the field through which a template reads them.
    fn typed_tag(&mut self, id: ListId, tag: usize, type_name: Text) {
        let of = self.named_type(&type_name, Use::Values, &["one", "one?", "many"]);
        let List {
            entries,
            fields,
            tags,
            ..
        } = &mut self.reader.documents.lists[id.0];
        let (name, shape, index) = (tags[tag].name.clone(), tags[tag].declared, fields.len());
        if let Some(field) = fields.iter().find(|field| field.name.value == name.value) {
            let message = format!("`{name}` is a tag with a type, so it is a field already");
            (self.reader.findings)
                .report(Code::DuplicateName, &field.name, message)
                .also(&name, "the tag is here")
                .help("rename one of them");
        }
        let (many, optional) = (
            shape == Some(TagShape::Many),
            shape == Some(TagShape::Optional),
        );
        let declared = Some(FieldShape {
            item: ItemType::Named(type_name),
            many,
            optional,
        });
        fields.push(ListField {
            name: name.clone(),
            declared,
        });
        let mut entries = take(entries);
        for entry in &mut entries {
            let mut scalars = Vec::new();
            for own in entry.tags.iter_mut().filter(|own| own.index == tag) {
                for text in &mut own.values {
                    of.inspect(|&of| self.variant(of, text));
                }
                // A value and its former name are now alike.
                let mut seen = HashSet::new();
                own.values.retain(|text| seen.insert(text.value.clone()));
                for text in &own.values {
                    scalars.push(Scalar {
                        text: text.clone(),
                        value: ScalarValue::Text,
                    });
                }
            }
            if scalars.is_empty() && of.is_some() && shape == Some(TagShape::One) {
                let message = format!("this entry lacks the declared tag `{name}`");
                self.reader.mismatch(
                    entry.text.span,
                    message,
                    "add it, or put `?` after its type in the list's `tags`",
                );
            }
            let value = if many {
                Some(FieldValue::Many(scalars))
            } else {
                scalars.pop().map(FieldValue::One)
            };
            entry
                .fields
                .extend(value.map(|value| EntryField { index, value }));
        }
        self.reader.documents.lists[id.0].entries = entries;
    }
}

//! Checks each value of a declared field, and replaces a name with what it refers to.

use super::Linker;
use crate::document::{
    EntryField, FieldShape, GeneratorId, ItemType, ListId, Named, Reader, Scalar, ScalarValue,
    Structure, Text, TypeId, Wanted, compile_formula, is_spelled_as_formula, normalize,
    with_at_signs,
};
use crate::finding::Code;
use crate::source::Node;

impl Linker<'_, '_> {
    pub(super) fn value(&mut self, scalar: &mut Scalar, item: &ItemType) {
        let Reader {
            documents,
            findings,
            ..
        } = &mut *self.reader;
        match item {
            ItemType::Scalar(_) => {}
            ItemType::Dice => self.formula(scalar),
            ItemType::Entry(list) => {
                // A list that is broken only by its own references still has its ids.
                if let Some(list) = documents.list_names.index_of(list).map(ListId)
                    && let Some(index) = documents.require_entry(list, &scalar.text, findings)
                {
                    scalar.value = ScalarValue::Entry {
                        list: narrow(list.0),
                        index: narrow(index),
                    };
                }
            }
            ItemType::Like(model) => {
                scalar.text = scalar.text.clone().normalized();
                if let Some(target) = Wanted::Generator.require(documents, &scalar.text, findings)
                    && let Some(model) = documents.find_generator(model).found()
                {
                    let targets = documents.stand_ins.entry(model).or_default();
                    targets
                        .entry(GeneratorId(target))
                        .or_insert_with(|| scalar.text.clone());
                }
            }
            ItemType::Named(name) => match documents.find_type(name).found() {
                Some(id) => self.named_value(scalar, id),
                // A mapping that is never read must not pass for a structure.
                None => scalar.value = ScalarValue::Text,
            },
        }
    }

    fn named_value(&mut self, scalar: &mut Scalar, id: TypeId) {
        let written = match scalar.value {
            ScalarValue::Structure(index) => self.reader.mappings[index as usize].clone(),
            _ => Node::Scalar(scalar.text.clone()),
        };
        let named = &self.reader.documents[id];
        let what = format!("a value of `{}`", named.header.name);
        scalar.value = ScalarValue::Text;
        if named.values().is_some() && self.reader.text(&written, &what).is_some() {
            self.variant(id, &mut scalar.text);
        } else if self.reader.documents[id].fields().is_some()
            && let Some(structure) = self.structure(&written, id, &what)
        {
            scalar.value = ScalarValue::Structure(narrow(self.reader.documents.structures.len()));
            self.reader.documents.structures.push(structure);
        }
    }

    /// Checks that `text` is one of a type's values, and spells it as the type does.
    pub(super) fn variant(&mut self, id: TypeId, text: &mut Text) {
        let named = &self.reader.documents[id];
        match self.members[id.0]
            .get(&*normalize(text))
            .zip(named.values())
        {
            Some((&index, values)) => text.value = values[index].value.clone(),
            None => named.report_no_value(text, (&*text).into(), self.reader.findings),
        }
    }

    fn structure(&mut self, node: &Node, of: TypeId, what: &str) -> Option<Structure> {
        let mistakes = self.reader.mistakes();
        let mut fields = Vec::new();
        for pair in self.reader.mapping(node, what)? {
            let named = &self.reader.documents[of];
            let (key, declared) = (&pair.key, named.fields()?);
            let Some(&index) = self.members[of.0].get(key.as_str()) else {
                let message = format!("the type `{}` has no field `{key}`", named.header.name);
                (self.reader.findings)
                    .report(Code::ShapeMismatch, key, message)
                    .suggest(key, declared.iter().map(|field| field.name.as_str()))
                    .help("add it to the type's `fields`, or remove it here");
                continue;
            };
            let shape = declared[index].value.clone();
            if let Some(mut value) = self.reader.field_value(pair, Some(&shape)) {
                value
                    .scalars_mut()
                    .iter_mut()
                    .for_each(|it| self.value(it, &shape.item));
                fields.push(EntryField { index, value });
            }
        }
        fields.sort_by_key(|field| field.index);
        let is_missing = |(index, field): &(usize, &Named<FieldShape>)| {
            !field.value.optional && fields.binary_search_by_key(index, |it| it.index).is_err()
        };
        let missing = self.reader.documents[of]
            .fields()?
            .iter()
            .enumerate()
            .find(is_missing);
        if let Some((_, field)) = missing.filter(|_| self.reader.mistakes() == mistakes) {
            (self.reader.findings)
                .report(
                    Code::ShapeMismatch,
                    node.span(),
                    format!("{what} needs `{}`", field.name),
                )
                .help("add it, or put `?` after its type in the type's `fields`");
        }
        Some(Structure { of, fields })
    }

    fn formula(&mut self, scalar: &mut Scalar) {
        let text = &scalar.text;
        if !self.reader.documents.formulas.contains_key(&text.value) {
            if !is_spelled_as_formula(text, Code::BadDice, self.reader.findings) {
                return;
            }
            match compile_formula(text) {
                Ok(compiled) => {
                    _ = self
                        .reader
                        .documents
                        .formulas
                        .insert(text.value.clone(), compiled);
                }
                Err(error) => {
                    let respelled = with_at_signs(text);
                    let mut finding = self.reader.findings.report(
                        Code::BadDice,
                        text.at(error.range()),
                        error.to_string(),
                    );
                    finding.help(match compile_formula(&respelled) {
                        Ok(_) => {
                            format!("a formula's variables start with `@`: write `{respelled}`")
                        }
                        Err(_) => error.help().to_owned(),
                    });
                    return;
                }
            }
        }
        scalar.value = ScalarValue::Dice;
    }
}

/// The limit on memory keeps every count far below this.
fn narrow(index: usize) -> u32 {
    index.try_into().unwrap_or(u32::MAX)
}

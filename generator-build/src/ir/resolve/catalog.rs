//! What the resolution of every generator shares.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;

use generator_core::__private::dice::{Compiled, Program};

use super::inherit::Inheritance;
use crate::document::{Body, Documents, Form, Input, ListId, TypeId};
use crate::finding::Findings;
use crate::ir::{Mentions, Shape};

pub(super) struct Catalog<'a> {
    /// Whether any value's type matters beyond its own field. If not, none is followed.
    pub has_typed_data: bool,
    /// Whether a pair of tags may reach a grammar filter: the documents have one, or an input may.
    pub may_meet_tags: bool,
    /// Each formula of the catalog, compiled once.
    pub formulas: HashMap<String, Option<Rc<Compiled>>>,
    /// The variables that the formulas of `dice` fields read.
    pub held_variables: BTreeSet<&'a str>,
    pub inheritance: Inheritance<'a>,
    /// For each value of a `values` type: that type, unless several have it.
    pub type_of_value: HashMap<&'a str, Option<TypeId>>,
    /// Kept only for an editor.
    pub mentions: Option<Mentions>,
    /// By list and name, for the lists that were asked about.
    fields: RefCell<HashMap<ListId, HashMap<Rc<str>, Shape>>>,
}

impl<'a> Catalog<'a> {
    pub fn new(documents: &'a Documents, findings: &mut Findings) -> Self {
        let has_typed_body = documents.generators.iter().any(|generator| {
            let fields = match &generator.body {
                Body::Result(_) | Body::Table(_) => return true,
                Body::Fields(fields) => fields.as_slice(),
                Body::Templates { .. } | Body::Map(_) | Body::Broken => &[],
            };
            fields.iter().chain(&generator.vars).any(|it| {
                matches!(
                    it.form,
                    Form::Generate { held: Some(_), .. } | Form::Roll { held: Some(_), .. }
                )
            })
        });
        let mut type_of_value = HashMap::new();
        for (index, named) in documents.types.iter().enumerate() {
            for value in named.values().unwrap_or_default() {
                let known = type_of_value.entry(value.as_str());
                known
                    .and_modify(|it| *it = None)
                    .or_insert(Some(TypeId(index)));
            }
        }
        let programs = documents.formulas.values().map(Compiled::program);
        Self {
            has_typed_data: has_typed_body
                || !(documents.types.is_empty()
                    && documents.expressions.len() == documents.questions.len()
                    && documents.formulas.is_empty()
                    && documents.stand_ins.is_empty()),
            type_of_value,
            may_meet_tags: documents.may_hold_tags()
                || documents
                    .generators
                    .iter()
                    .flat_map(|it| &it.inputs)
                    .any(Input::is_free_text),
            formulas: HashMap::new(),
            held_variables: programs.flat_map(Program::variables).collect(),
            inheritance: Inheritance::new(documents, findings),
            mentions: None,
            fields: RefCell::default(),
        }
    }

    pub fn field_of(&self, documents: &Documents, id: ListId, name: &str) -> Option<Shape> {
        let mut lists = self.fields.borrow_mut();
        let fields = lists.entry(id).or_insert_with(|| {
            let fields = documents[id]
                .fields
                .iter()
                .zip(documents[id].field_shapes());
            let typed = fields.filter(|(_, inferred)| !inferred.is_mixed);
            typed
                .map(|(field, it)| {
                    (
                        field.name.value.clone(),
                        Shape::of_field(&it.shape, documents),
                    )
                })
                .collect()
        });
        fields.get(name).cloned()
    }
}

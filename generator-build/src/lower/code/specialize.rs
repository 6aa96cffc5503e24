//! Does at the build what the types allow: finds columns, stores constant mappings, compiles
//! entries' dice and asks for their forms. Each method emits nothing where it does not apply.

use std::collections::BTreeMap;

use generator_core::__private::dice::compile;
use generator_core::__private::layout::{ColumnUse, ConstantMapping};
use generator_core::__private::{
    Builtin, Inflection, Markup, Opcode, ResolvedLocale, resolve_locale,
};

use super::Codegen;
use super::expression::value_of;
use super::uses::{literal, read};
use crate::document::ListId;
use crate::ir::{Call, Expr, ExprKind, Literal, Step, StepKind, VariableId};
use crate::types::Type;

/// Where `Inflect` takes its table, after the arguments of any grammar filter.
const FORMS: usize = 5;
/// Where `agree` takes its noun.
const NOUN: usize = 1;

impl<'a> Codegen<'_, 'a> {
    /// Applies `step` to the last value, which is an entry of `list`.
    pub(super) fn entry_step(&mut self, list: ListId, step: &'a Step) -> Option<()> {
        match &step.kind {
            StepKind::Member { key, is_guarded } => {
                let column = self.catalog.lists.field(list, key.as_text()?)?;
                self.on_column(Builtin::ReadField, list, column, *is_guarded);
            }
            StepKind::Filter(call) => {
                let forms = self.forms(list, call)?;
                let mut positions = self.arguments(call);
                self.code.reference(forms);
                positions.push(FORMS);
                self.code.call_with(Builtin::Inflect, positions);
            }
            StepKind::Test { .. } | StepKind::Invalid(_) => return None,
        }
        Some(())
    }

    /// Calls `builtin` on the last value and a column of `list`.
    pub(super) fn on_column(
        &mut self,
        builtin: Builtin,
        list: ListId,
        column: u32,
        is_guarded: bool,
    ) {
        let list = self.catalog.lists.offset(list);
        let data = &mut self.catalog.data;
        let column = data.writer.record(ColumnUse {
            list,
            column,
            is_guarded,
        });
        self.code
            .op(Opcode::Conform, data.builtin_index(builtin), column);
    }

    /// The table of what `call` gives for each entry of `list`.
    fn forms(&mut self, list: ListId, call: &Call) -> Option<u32> {
        if ![Builtin::Article, Builtin::Agree, Builtin::Plural].contains(&call.builtin) {
            return None;
        }
        if call
            .markup
            .is_some_and(|markup| markup != Markup::Pairs || self.catalog.holds_tags(list))
        {
            return None;
        }
        let (mut arguments, mut nouns) = (vec![None; FORMS], None);
        for argument in &call.arguments {
            let position = argument.parameter + 1;
            match (literal(&argument.value), self.types.of(&argument.value)) {
                (Some(literal), _) => arguments[position] = Some(value_of(literal)),
                (None, Type::Entry(list)) if (call.builtin, position) == (Builtin::Agree, NOUN) => {
                    nouns = Some(list);
                }
                (None, _) => return None,
            }
        }
        let locale = self.locale();
        let catalog = &mut *self.catalog;
        let ResolvedLocale::BuiltIn(language) = resolve_locale(locale, &catalog.options.grammars)?
        else {
            return None;
        };
        let document = self.generator.header.document;
        let words = (catalog.data).extra_words(catalog.documents, document, locale);
        let len = |list: ListId| catalog.documents[list].entries.len();
        // Nouns mostly fall in two classes, and each class has its own forms.
        let entries = len(list) + nouns.map_or(0, |nouns| len(list) + len(nouns));
        let call = Inflection {
            generator: catalog.generators[self.id.0],
            filter: call.builtin,
            list: catalog.lists.offset(list),
            nouns: nouns.map(|list| catalog.lists.offset(list)),
            arguments,
        };
        (catalog.forms).reserve(call, entries, (language, words), &mut catalog.data)
    }

    /// Pushes `mapping[key]`, if the mapping is made of constants.
    pub(super) fn look_up(
        &mut self,
        mapping: &'a Expr,
        key: &'a Expr,
        is_guarded: bool,
    ) -> Option<()> {
        let rows = match read(mapping) {
            Some(variable) => self.constant_variable(variable)?,
            None => self.constant_mapping(mapping)?,
        };
        self.value(key);
        let data = &mut self.catalog.data;
        let mapping = data.writer.record(ConstantMapping { rows, is_guarded });
        self.code.op(
            Opcode::Conform,
            data.builtin_index(Builtin::LookUp),
            mapping,
        );
        Some(())
    }

    /// Whether `variable` needs no value, since every read of it is a [`look_up`](Self::look_up).
    pub(super) fn stays_in_image(&mut self, variable: VariableId) -> bool {
        self.uses.is_only_looked_in(variable) && self.constant_variable(variable).is_some()
    }

    fn constant_variable(&mut self, variable: VariableId) -> Option<u32> {
        if let Some(&known) = self.mappings.get(&variable) {
            return known;
        }
        let rows = self.constant_mapping(self.uses.only_value(variable)?);
        self.mappings.insert(variable, rows);
        rows
    }

    /// Writes the rows of a mapping whose keys are texts and whose values are literals.
    fn constant_mapping(&mut self, mapping: &Expr) -> Option<u32> {
        let ExprKind::Mapping(pairs) = &mapping.kind else {
            return None;
        };
        // A repeated key takes its last value.
        let mut literals: BTreeMap<&str, &Literal> = BTreeMap::new();
        for (key, value) in pairs {
            literals.insert(key.as_text()?, literal(value)?);
        }
        let data = &mut self.catalog.data;
        let rows = (literals.into_iter())
            .map(|(key, value)| (key, data.constant(&value_of(value)).encode()))
            .collect();
        Some(data.keyed(rows))
    }

    /// The table of the formulas that `formula` can spell, if they are few.
    pub(super) fn formulas(&mut self, formula: &Expr) -> Option<u32> {
        let texts = self.types.formulas(formula)?;
        if let Some(&known) = self.catalog.data.formula_tables.get(texts) {
            return Some(known);
        }
        let (documents, data) = (self.catalog.documents, &mut self.catalog.data);
        // The name of a roll comes first, and the draw looks for it.
        let rows: Vec<_> = (texts.iter())
            .filter(|text| documents.find_roll(text).found().is_none())
            .filter_map(|text| Some((text.as_str(), data.formula(&compile(text).ok()?))))
            .collect();
        let table = (!rows.is_empty()).then(|| data.keyed(rows))?;
        data.formula_tables.insert(texts, table);
        Some(table)
    }
}

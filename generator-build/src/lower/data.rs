//! What lists and generators share in the image, each written once.

use std::collections::{BTreeMap, HashMap};

use generator_core::__private::dice::Compiled;
use generator_core::__private::layout::{self, Header, Keyed, Location};
use generator_core::__private::{Builtin, Constant, Object, ResolvedLocale, Writer};
use generator_core::Value;

use super::{Lowered, narrow};
use crate::document::{Credit, DocumentId, Documents, FieldValue, ListId, Scalar, ScalarValue};

#[derive(Default)]
pub(super) struct Data<'a> {
    pub writer: Writer,
    pub locations: Vec<Location>,
    /// By the list that holds their words.
    pub blocklists: HashMap<ListId, u32>,
    /// By the texts that a computed formula can be.
    pub formula_tables: HashMap<&'a [String], u32>,
    texts: HashMap<Box<str>, u32>,
    sequences: HashMap<Vec<u32>, u32>,
    formulas: HashMap<String, u32>,
    extra_words: HashMap<(DocumentId, String), u32>,
    credits: Vec<layout::Credit>,
    credit_indexes: HashMap<[Option<&'a str>; 3], u32>,
    builtins: Vec<Builtin>,
    pub grammars: Vec<ResolvedLocale>,
    has_floats: bool,
    held_formulas: Option<u32>,
    /// The record of each entry that a field refers to. They are filled in once the lists have their places.
    pub references: BTreeMap<(ListId, u32), u32>,
}

/// The index of `item`, which is added if it is new. For tables of a few dozen.
fn index_of<T: PartialEq>(table: &mut Vec<T>, item: T) -> u32 {
    let found = table.iter().position(|other| *other == item);
    narrow(found.unwrap_or_else(|| {
        table.push(item);
        table.len() - 1
    }))
}

impl<'a> Data<'a> {
    pub fn new(writer: Writer) -> Self {
        Self {
            writer,
            ..Self::default()
        }
    }

    pub fn text(&mut self, text: &str) -> u32 {
        if text.is_empty() {
            return 0;
        }
        if let Some(&at) = self.texts.get(text) {
            return at;
        }
        let at = self.writer.text(text);
        self.texts.insert(text.into(), at);
        at
    }

    /// A table of the offsets of texts.
    pub fn texts<'t>(&mut self, texts: impl IntoIterator<Item = &'t str>) -> u32 {
        let offsets: Vec<u32> = texts.into_iter().map(|text| self.text(text)).collect();
        self.writer.table(&offsets)
    }

    /// A table of the offsets of named records, in name order.
    pub fn name_index<'n>(&mut self, records: impl IntoIterator<Item = (&'n str, u32)>) -> u32 {
        let mut records: Vec<_> = records.into_iter().collect();
        records.sort_unstable();
        let offsets: Vec<u32> = records.into_iter().map(|(_, at)| at).collect();
        self.writer.table(&offsets)
    }

    /// A table that is searched by text. The keys differ.
    pub fn keyed(&mut self, mut rows: Vec<(&str, u32)>) -> u32 {
        rows.sort_unstable();
        let rows = rows.into_iter().map(|(key, value)| Keyed {
            key: self.text(key),
            value,
        });
        let rows: Vec<_> = rows.collect();
        self.writer.table(&rows)
    }

    /// A value that is not a collection.
    pub fn constant(&mut self, value: &Value) -> Constant {
        match value {
            Value::Bool(value) => Constant::Bool(*value),
            Value::Int(number) => self.writer.int(*number),
            Value::Float(number) => {
                self.has_floats = true;
                self.writer.float(*number)
            }
            Value::Text(text) => Constant::Text(self.text(text)),
            _ => Constant::Null,
        }
    }

    /// What a field holds. `scalar` writes each of its values.
    pub fn field(
        &mut self,
        value: &FieldValue,
        scalar: &dyn Fn(&mut Self, &Scalar) -> Constant,
    ) -> Constant {
        match value {
            FieldValue::One(value) => scalar(self, value),
            FieldValue::Many(values) => {
                let items: Vec<u32> = values
                    .iter()
                    .map(|value| scalar(self, value).encode())
                    .collect();
                self.sequence(&items)
            }
        }
    }

    fn object(&mut self, object: Object) -> Constant {
        Constant::Object(self.writer.value(object.encode()))
    }

    /// The table of every formula that a `dice` field holds, by its text.
    pub fn held_formulas(&mut self, documents: &Documents) -> u32 {
        if let Some(at) = self.held_formulas {
            return at;
        }
        let rows = documents
            .formulas
            .values()
            .map(|formula| (formula.text.as_str(), self.formula(formula)));
        let rows: BTreeMap<_, _> = rows.collect();
        let at = self.keyed(rows.into_iter().collect());
        *self.held_formulas.insert(at)
    }

    pub fn scalar(&mut self, scalar: &Scalar, documents: &Documents) -> Constant {
        match scalar.value {
            ScalarValue::Dice => {
                let formula = self.formula(&documents.formulas[&scalar.text.value]);
                self.object(Object::Formula(formula))
            }
            ScalarValue::Entry { list, index } => {
                let record = self.references.entry((ListId(list as usize), index));
                Constant::Object(
                    *record.or_insert_with(|| self.writer.record(layout::Reference::default())),
                )
            }
            ScalarValue::Structure(index) => {
                let structure = &documents.structures[index as usize];
                let declared = documents[structure.of].fields().unwrap_or_default();
                let fields = structure.fields.iter().map(|field| Keyed {
                    key: self.text(&declared[field.index].name),
                    value: self
                        .field(&field.value, &|data, it| data.scalar(it, documents))
                        .encode(),
                });
                let fields: Vec<_> = fields.collect();
                let table = self.writer.table(&fields);
                self.object(Object::Structure(table))
            }
            ScalarValue::Text => Constant::Text(self.text(&scalar.text)),
            _ => self.constant(&value_of(scalar)),
        }
    }

    /// A sequence of encoded constants.
    pub fn sequence(&mut self, items: &[u32]) -> Constant {
        if let Some(&at) = self.sequences.get(items) {
            return Constant::Sequence(at);
        }
        let at = self.writer.table(items);
        self.sequences.insert(items.into(), at);
        Constant::Sequence(at)
    }

    pub fn formula(&mut self, formula: &Compiled) -> u32 {
        if let Some(&at) = self.formulas.get(&formula.text) {
            return at;
        }
        let at = self.compiled(formula);
        self.formulas.insert(formula.text.clone(), at);
        at
    }

    /// Compiled dice of any kind.
    pub fn compiled(&mut self, compiled: &Compiled) -> u32 {
        let words: Vec<u32> = compiled
            .words
            .iter()
            .copied()
            .map(u32::from_le_bytes)
            .collect();
        let record = layout::Formula {
            source: self.text(&compiled.text),
            code: self.writer.table(&words),
        };
        self.writer.value(record)
    }

    pub fn credit(&mut self, credit: &'a Credit) -> u32 {
        let parts = [&credit.source, &credit.licence, &credit.attribution].map(Option::as_deref);
        if let Some(&index) = self.credit_indexes.get(&parts) {
            return index;
        }
        let [source, licence, attribution] = parts.map(|part| self.text(part.unwrap_or("")));
        let index = narrow(self.credits.len());
        self.credits.push(layout::Credit {
            source,
            licence,
            attribution,
        });
        self.credit_indexes.insert(parts, index);
        index
    }

    /// The index through which code calls `builtin`.
    pub fn builtin_index(&mut self, builtin: Builtin) -> u32 {
        index_of(&mut self.builtins, builtin)
    }

    pub fn grammar(&mut self, locale: ResolvedLocale) -> u32 {
        index_of(&mut self.grammars, locale)
    }

    /// The words that a document adds to the grammar of `locale`.
    pub fn extra_words(&mut self, documents: &Documents, id: DocumentId, locale: &str) -> u32 {
        let key = (id, locale.to_owned());
        if let Some(&at) = self.extra_words.get(&key) {
            return at;
        }
        let at = self.text(&documents[id].grammar.encode(locale));
        self.extra_words.insert(key, at);
        at
    }

    fn uses(&self, any_of: &[Builtin]) -> bool {
        any_of.iter().any(|builtin| self.builtins.contains(builtin))
    }

    pub fn finish(mut self, mut header: Header) -> Option<(Lowered, Writer)> {
        use Builtin::{
            Abs, Add, Divide, FloorDivide, Graph, Grid, Member, Multiply, Negate, Positive, Power,
            ReadField, Round, Subtract, ToFloat, TryMember,
        };
        let make_floats = [
            Abs,
            Add,
            Divide,
            FloorDivide,
            Multiply,
            Negate,
            Positive,
            Power,
            Round,
            Subtract,
            ToFloat,
            Builtin::Sum,
        ];
        if self.has_floats && !self.builtins.is_empty() || self.uses(&make_floats) {
            header.float_printer = Some(self.builtin_index(Builtin::PrintFloat));
        }
        if self.uses(&[Grid, Graph]) && self.uses(&[Member, TryMember, ReadField]) {
            header.map_reader = Some(self.builtin_index(Builtin::MapMember));
        }
        if self.uses(&[Builtin::Give]) {
            header.stack_printer = Some(self.builtin_index(Builtin::PrintStack));
        }
        header.credits = self.writer.table(&self.credits);
        header.locations = self.writer.table(&self.locations);
        let (text, bytes) = self.writer.finish(header)?;
        let lowered = Lowered {
            text,
            bytes,
            builtins: self.builtins,
            grammars: self.grammars,
        };
        Some((lowered, self.writer))
    }
}

pub(super) fn value_of(scalar: &Scalar) -> Value {
    match scalar.value {
        ScalarValue::Text
        | ScalarValue::Dice
        | ScalarValue::Entry { .. }
        | ScalarValue::Structure(_) => scalar.text.as_str().into(),
        ScalarValue::Int(number) => number.into(),
        ScalarValue::Float(number) => number.into(),
        ScalarValue::Bool(value) => value.into(),
    }
}

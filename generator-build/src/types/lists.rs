//! What a list's entries can be.

use std::collections::{BTreeMap, BTreeSet};

use generator_core::__private::{fold_case, is_tidy};

use super::Type;
use super::number::Number;
use super::size::Size;
use super::value::{MOST_TEXTS, Parts, Texts, Value};
use crate::document::{Credit, Documents, Entry, FieldValue, List, ListId, Scalar, ScalarValue};

#[derive(Clone, Default)]
pub(super) struct Picks<'a> {
    /// Any of its entries.
    pub entry: Value<'a>,
    /// How many there are.
    pub len: u64,
    /// The words that it invents, if it is a Markov list.
    pub word: Option<Size>,
    /// Whether a pick gives an entry.
    pub gives_entries: bool,
}

impl<'a> Picks<'a> {
    pub fn of(id: ListId, documents: &'a Documents) -> Self {
        let list = &documents[id];
        Self {
            entry: Value {
                kind: Type::Entry(id),
                ..any_entry(list, documents)
            },
            len: list.entries.len() as u64,
            word: (list.markov.as_ref()).map(|it| widest_letter(list).times(it.max_length.into())),
            gives_entries: list.markov.is_none(),
        }
    }

    /// Those of either list.
    pub fn join(self, other: &Self) -> Self {
        Self {
            entry: self.entry.join(&other.entry),
            len: self.len.max(other.len),
            word: self.word.into_iter().chain(other.word).reduce(Size::max),
            gives_entries: self.gives_entries || other.gives_entries,
        }
    }
}

pub(super) fn scalar<'a>(scalar: &'a Scalar, documents: &'a Documents) -> Value<'a> {
    let mut column = Column::default();
    column.add_scalar(scalar);
    column.finish(documents)
}

fn widest_letter(list: &List) -> Size {
    let mut letters = BTreeSet::new();
    for entry in &list.entries {
        letters.extend(fold_case(&entry.text).chars());
    }
    let sizes = letters.iter().map(|letter| Size::of(&letter.to_string()));
    sizes.fold(Size::default(), Size::max).in_any_case()
}

fn any_entry<'a>(list: &'a List, documents: &'a Documents) -> Value<'a> {
    let [mut texts, mut ids, mut credits] = [(); 3].map(|()| Column::default());
    let mut fields = vec![Column::default(); list.fields.len()];
    let mut tags = vec![Column::default(); list.tags.len()];
    let mut heaviest = if list.dice.is_some() { u64::MAX } else { 0 };
    for entry in &list.entries {
        texts.add_text(&entry.text);
        heaviest = heaviest.max(entry.weight);
        if let Some(id) = entry.id() {
            ids.add_text(id);
        }
        for field in &entry.fields {
            fields[field.index].add_field(&field.value);
        }
        for tag in &entry.tags {
            let items = tags[tag.index].add_sequence(tag.values.len());
            tag.values.iter().for_each(|value| items.add_text(value));
        }
    }
    let own_credits = list.entries.iter().filter_map(Entry::credit);
    for credit in own_credits.chain(&list.header.credit) {
        credits.add_credit(credit);
    }

    let (text, credit) = (texts.finish(documents), credits.finish(documents));
    let tags =
        (list.tags.iter().zip(tags)).map(|(tag, all)| (tag.name.as_str(), all.finish(documents)));
    let mut members = vec![
        ("text", text.clone()),
        ("id", ids.finish(documents)),
        ("weight", Value::number(Number::up_to(heaviest))),
        ("tags", Value::record(tags)),
    ];
    members.extend(["source", "licence", "license", "attribution"].map(|it| (it, credit.clone())));
    let fields = list.fields.iter().zip(fields);
    members.extend(fields.map(|(field, all)| (field.name.as_str(), all.finish(documents))));
    text.with_members(members)
}

/// Gathers the values of one field or tag, faster than joining them would.
#[derive(Clone, Default)]
struct Column<'a> {
    kind: Type,
    size: Size,
    number: Number,
    texts: BTreeSet<&'a str>,
    has_other_texts: bool,
    /// The entries and the structures that it holds.
    objects: Vec<&'a Scalar>,
    /// The longest of its sequences, and their items.
    sequences: Option<(u64, Box<Self>)>,
}

impl<'a> Column<'a> {
    fn add_text(&mut self, text: &'a str) {
        self.kind = Type::Dynamic;
        self.add_printed(text);
    }

    fn add_printed(&mut self, text: &'a str) {
        self.size = self.size.max(Size::of(text));
        self.number = self.number.join(Number::of_text(text));
        if !self.has_other_texts {
            self.texts.insert(text);
            self.has_other_texts = self.texts.len() > MOST_TEXTS || !is_tidy(text);
        }
    }

    fn add_scalar(&mut self, scalar: &'a Scalar) {
        let is_int = matches!(scalar.value, ScalarValue::Int(_));
        self.kind = (self.kind).join(if is_int { Type::Int } else { Type::Dynamic });
        let number = match scalar.value {
            ScalarValue::Text | ScalarValue::Dice => return self.add_text(&scalar.text),
            ScalarValue::Entry { .. } | ScalarValue::Structure(_) => {
                return self.objects.push(scalar);
            }
            ScalarValue::Int(number) if number.to_string() == *scalar.text => {
                return self.add_printed(&scalar.text);
            }
            ScalarValue::Int(number) => Number::Whole(number, number),
            ScalarValue::Bool(_) => Number::Whole(0, 1),
            ScalarValue::Float(_) => Number::Any,
        };
        self.size = self.size.max(number.printed());
        self.number = self.number.join(number);
        self.has_other_texts = true;
    }

    fn add_field(&mut self, value: &'a FieldValue) {
        let items = match value {
            FieldValue::One(_) => self,
            FieldValue::Many(scalars) => self.add_sequence(scalars.len()),
        };
        value
            .scalars()
            .iter()
            .for_each(|scalar| items.add_scalar(scalar));
    }

    fn add_credit(&mut self, credit: &'a Credit) {
        let parts = [&credit.source, &credit.licence, &credit.attribution];
        for part in parts.into_iter().flatten() {
            self.add_text(part);
        }
    }

    /// Gives the column of its items.
    fn add_sequence(&mut self, len: usize) -> &mut Self {
        let (longest, items) = self.sequences.get_or_insert_default();
        *longest = (len as u64).max(*longest);
        items
    }

    fn finish(self, documents: &'a Documents) -> Value<'a> {
        let scalars = Value {
            kind: self.kind,
            own: self.size,
            number: self.number,
            texts: match (self.has_other_texts, self.texts.is_empty()) {
                (true, _) => Texts::Any,
                (false, true) => Texts::None,
                (false, false) => Texts::Among(self.texts.into_iter().collect()),
            },
            ..Value::default()
        };
        let scalars = scalars.join(&objects(&self.objects, documents));
        match self.sequences {
            Some((longest, items)) => {
                scalars.join(&Value::sequence(longest, items.finish(documents)))
            }
            None => scalars,
        }
    }
}

/// Any of the entries, or of the structures, that one field holds.
fn objects<'a>(objects: &[&'a Scalar], documents: &'a Documents) -> Value<'a> {
    let mut texts = None::<(ListId, Column<'a>)>;
    let mut members = BTreeMap::<&str, Column<'a>>::new();
    for object in objects {
        if let ScalarValue::Entry { list, index } = object.value {
            let list = ListId(list as usize);
            let (_, texts) = texts.get_or_insert_with(|| (list, Column::default()));
            texts.add_text(&documents[list].entries[index as usize].text);
        } else if let ScalarValue::Structure(index) = object.value {
            let structure = &documents.structures[index as usize];
            let declared = documents[structure.of].fields().unwrap_or_default();
            for field in &structure.fields {
                members
                    .entry(&declared[field.index].name)
                    .or_default()
                    .add_field(&field.value);
            }
        }
    }
    match texts {
        Some((list, texts)) => Value {
            parts: Parts::Referred(list),
            ..texts.finish(documents)
        },
        None if objects.is_empty() => Value::default(),
        None => Value::record(
            members
                .into_iter()
                .map(|(name, all)| (name, all.finish(documents))),
        ),
    }
}

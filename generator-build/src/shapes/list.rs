//! The types that fit every entry of a list, in every language.

use std::collections::{BTreeSet, HashMap, HashSet};

use generator_core::__private::CHANCE_FIELD;

use crate::document::{Documents, FieldShape, ItemType, List, ListId, TagShape, Text, is_chance};
use crate::rust_names::camel;

/// A tag with more values than this has no enum, unless it is declared.
const MOST_VARIANTS: usize = 256;

/// A list that every language has, with the fields and tags that every language gives it.
pub(crate) struct ListShape<'a> {
    /// In the default language.
    pub id: ListId,
    pub has_dice: bool,
    pub is_drop_table: bool,
    pub fields: Vec<FieldColumn<'a>>,
    pub tags: Vec<TagColumn<'a>>,
}

pub(crate) struct FieldColumn<'a> {
    pub name: &'a str,
    /// Among the default language's fields.
    pub place: usize,
    pub shape: FieldShape,
}

pub(crate) struct TagColumn<'a> {
    pub name: &'a str,
    /// Among the default language's tags.
    pub place: usize,
    pub shape: TagShape,
    /// The name of its type, if it has one.
    pub type_name: Option<&'a str>,
    is_declared: bool,
    values: BTreeSet<&'a str>,
}

/// The same list in each of `others`, unless one lacks it or picks another type from it.
pub(super) fn versions<'a>(list: &List, others: &[&'a Documents]) -> Option<Vec<&'a List>> {
    let version = |other: &&'a Documents| {
        let version = &other.lists[other.list_names.index_of(&list.header.name)?];
        (version.markov.is_some() == list.markov.is_some()).then_some(version)
    };
    others.iter().map(version).collect()
}

/// Whether `drops` can read every entry.
fn is_drop_table(list: &List) -> bool {
    let field = list
        .fields
        .iter()
        .position(|field| field.name.as_str() == CHANCE_FIELD);
    let live = list.entries.iter().filter(|entry| !entry.is_retired());
    let mut chances = live.map(|entry| entry.field(field?));
    list.markov.is_none() && chances.all(|chance| chance.is_some_and(is_chance))
}

impl<'a> ListShape<'a> {
    pub fn infer(id: ListId, default: &'a Documents, others: &[&'a Documents]) -> Option<Self> {
        let list = &default[id];
        let mut shape = Self::of_one_language(id, list);
        for version in versions(list, others)? {
            shape.merge(Self::of_one_language(id, version));
        }
        Some(shape)
    }

    fn of_one_language(id: ListId, list: &'a List) -> Self {
        Self {
            id,
            has_dice: list.dice.is_some(),
            is_drop_table: is_drop_table(list),
            fields: fields_of(list),
            tags: tags_of(list),
        }
    }

    fn merge(&mut self, other: Self) {
        self.has_dice |= other.has_dice;
        self.is_drop_table &= other.is_drop_table;
        let fields: HashMap<_, _> = other.fields.iter().map(|it| (it.name, &it.shape)).collect();
        self.fields.retain_mut(|field| {
            let Some(other) = fields.get(field.name) else {
                return false;
            };
            field.shape.many |= other.many;
            field.shape.optional |= other.optional;
            let (ItemType::Scalar(own), ItemType::Scalar(theirs)) =
                (&mut field.shape.item, &other.item)
            else {
                return field.shape.item.to_string() == other.item.to_string();
            };
            own.common(*theirs).map(|common| *own = common).is_some()
        });
        let mut tags: HashMap<_, _> = other.tags.into_iter().map(|tag| (tag.name, tag)).collect();
        self.tags.retain_mut(|tag| {
            let Some(other) = tags.remove(tag.name) else {
                return false;
            };
            if tag.shape == TagShape::One || other.shape == TagShape::Many {
                tag.shape = other.shape;
            }
            tag.is_declared |= other.is_declared;
            tag.values.extend(other.values);
            tag.type_name == other.type_name
        });
    }
}

impl<'a> TagColumn<'a> {
    /// Its values in order, if it has an enum.
    pub fn variants(&self) -> Option<Vec<&'a str>> {
        let are_distinct = || {
            let names: HashSet<String> = self.values.iter().map(|value| camel(value)).collect();
            names.len() == self.values.len()
        };
        let has_enum = self.is_declared || (self.values.len() <= MOST_VARIANTS && are_distinct());
        (has_enum && self.type_name.is_none()).then(|| self.values.iter().copied().collect())
    }
}

fn fields_of(list: &List) -> Vec<FieldColumn<'_>> {
    let columns = list
        .own_fields()
        .iter()
        .zip(list.field_shapes())
        .enumerate();
    let columns = columns.map(|(place, (field, inferred))| FieldColumn {
        name: &field.name,
        place,
        shape: inferred.shape,
    });
    columns.collect()
}

fn tags_of(list: &List) -> Vec<TagColumn<'_>> {
    #[derive(Clone, Default)]
    struct Seen<'a> {
        values: HashSet<&'a str>,
        many: bool,
        holders: usize,
    }
    let mut seen = vec![Seen::default(); list.tags.len()];
    for tag in list.entries.iter().flat_map(|entry| &entry.tags) {
        let seen = &mut seen[tag.index];
        seen.holders += usize::from(!tag.values.is_empty());
        seen.many |= tag.values.len() > 1;
        seen.values.extend(tag.values.iter().map(Text::as_str));
    }
    let columns = list.tags.iter().zip(seen).enumerate();
    let columns = columns.map(|(place, (tag, seen))| TagColumn {
        name: &tag.name,
        place,
        shape: tag.declared.unwrap_or(match seen {
            Seen { many: true, .. } => TagShape::Many,
            Seen { holders, .. } if holders < list.entries.len() => TagShape::Optional,
            _ => TagShape::One,
        }),
        type_name: list.type_of_tag(place).map(Text::as_str),
        is_declared: tag.declared.is_some(),
        values: seen.values.into_iter().collect(),
    });
    columns.collect()
}

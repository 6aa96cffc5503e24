//! Lists and their entries.

use std::cell::OnceCell;
use std::collections::HashMap;
use std::rc::Rc;

use super::{
    Block, Credit, FieldShape, Header, ItemType, Scalar, ScalarType, ScalarValue, Spanned, Text,
};
use crate::source::Span;

#[derive(Debug)]
pub(crate) struct List {
    pub header: Header,
    /// At least one. Their weights add up to at most `i64::MAX`.
    pub entries: Vec<Entry>,
    /// Every field: the declared ones, or else those of the entries in order of first use.
    pub fields: Vec<ListField>,
    /// Every tag, likewise.
    pub tags: Vec<ListTag>,
    /// With `ids: true`, every entry has a distinct `id`.
    pub ids: bool,
    /// With `ids: open`, a running program may meet ids that it was not built with.
    #[cfg_attr(
        not(feature = "emit"),
        allow(dead_code, reason = "the emitter reads it")
    )]
    pub is_open: bool,
    /// With `stable: true`. It then has ids, and neither dice nor a chain.
    pub is_stable: bool,
    /// Each former id, with the entry that had it. That of a chain of renames comes oldest first.
    pub renamed: Vec<(Text, usize)>,
    pub markov: Option<Markov>,
    /// The formula of a dice list, not yet parsed. Every entry then has a `roll`.
    pub dice: Option<Text>,
    /// Each tag that is declared with a type, and that type's name. The last `fields` repeat them.
    pub typed_tags: Vec<(usize, Text)>,
    pub by_id: OnceCell<HashMap<Rc<str>, usize>>,
}

/// The type that fits a field in every entry.
#[derive(Clone, Debug)]
pub(crate) struct Inferred {
    pub shape: FieldShape,
    /// It is a text only for want of one type that fits.
    pub is_mixed: bool,
}

impl List {
    /// The first entry with this id, or without `ids` this source text, in NFC. A former id serves too.
    pub fn find(&self, id: &str) -> Option<usize> {
        let by_id = self.by_id.get_or_init(|| {
            let ids = self.entries.iter().map(|entry| entry.key().clone());
            let former = self.renamed.iter().map(|(id, index)| (*index, id.clone()));
            ids.enumerate()
                .chain(former)
                .rev()
                .map(|(index, id)| (id.normalized().value, index))
                .collect()
        });
        by_id.get(id).copied()
    }

    /// The id under which each entry of a stable list scores: the oldest that it has had.
    pub fn oldest_ids(&self) -> Vec<&str> {
        let ids = self
            .entries
            .iter()
            .map(|it| it.id().map_or("", Text::as_str));
        let mut ids: Vec<_> = ids.collect();
        for (former, entry) in self.renamed.iter().rev() {
            ids[*entry] = former;
        }
        ids
    }

    /// Its fields, less those that repeat a tag.
    pub fn own_fields(&self) -> &[ListField] {
        &self.fields[..self.fields.len() - self.typed_tags.len()]
    }

    /// The name of a tag's type, if it has one.
    pub fn type_of_tag(&self, tag: usize) -> Option<&Text> {
        let found = self.typed_tags.binary_search_by_key(&tag, |(tag, _)| *tag);
        Some(&self.typed_tags[found.ok()?].1)
    }

    /// One for each field: as it is declared, or else as its values show.
    pub fn field_shapes(&self) -> Vec<Inferred> {
        #[derive(Clone, Default)]
        struct Seen {
            scalar: Option<ScalarType>,
            is_mixed: bool,
            many: bool,
            holders: usize,
        }
        let mut seen = vec![Seen::default(); self.fields.len()];
        for field in self.entries.iter().flat_map(|entry| &entry.fields) {
            let seen = &mut seen[field.index];
            seen.holders += 1;
            seen.many |= matches!(field.value, FieldValue::Many(_));
            for scalar in field.value.scalars() {
                let own = match scalar.value {
                    ScalarValue::Int(_) => ScalarType::Int,
                    ScalarValue::Float(_) => ScalarType::Float,
                    ScalarValue::Bool(_) => ScalarType::Bool,
                    _ => ScalarType::Text,
                };
                let common = seen.scalar.unwrap_or(own).common(own);
                seen.is_mixed |= common.is_none();
                seen.scalar = Some(common.unwrap_or(ScalarType::Text));
            }
        }
        let shapes = self.fields.iter().zip(seen).map(|(field, seen)| Inferred {
            is_mixed: seen.is_mixed,
            shape: field.declared.clone().unwrap_or(FieldShape {
                item: ItemType::Scalar(seen.scalar.unwrap_or(ScalarType::Text)),
                many: seen.many,
                optional: seen.holders < self.entries.len(),
            }),
        });
        shapes.collect()
    }
}

/// A field that some entry of a list has, or that the list declares.
#[derive(Debug)]
pub(crate) struct ListField {
    /// Its declaration, or its first use.
    pub name: Text,
    /// Every entry fits this.
    pub declared: Option<FieldShape>,
}

/// A tag that some entry of a list has, or that the list declares.
#[derive(Debug)]
pub(crate) struct ListTag {
    /// Its declaration, or its first use.
    pub name: Text,
    /// Every entry fits this.
    #[cfg_attr(
        not(feature = "emit"),
        allow(dead_code, reason = "the emitter reads it")
    )]
    pub declared: Option<TagShape>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TagShape {
    /// `one`: every entry has exactly one value.
    One,
    /// `one?`: an entry has one value or none.
    Optional,
    /// `many`: an entry has any number of values.
    Many,
}

#[derive(Debug)]
pub(crate) struct Entry {
    pub text: Text,
    /// From 1, or 0 once it is retired.
    pub weight: u64,
    /// In written order.
    pub tags: Vec<EntryTag>,
    /// In written order, without the absent ones.
    pub fields: Vec<EntryField>,
    /// What few entries have; read it through the methods.
    pub rare: Option<Box<RareKeys>>,
}

#[derive(Debug, Default)]
pub(crate) struct RareKeys {
    pub id: Option<Text>,
    pub credit: Option<Credit>,
    pub roll: Option<Spanned<RollRange>>,
    /// The text that a translation took the place of.
    pub source_text: Option<Text>,
}

impl Entry {
    /// Whether it stays only for what names it, and is never picked, dealt or dropped.
    pub const fn is_retired(&self) -> bool {
        self.weight == 0
    }

    pub fn id(&self) -> Option<&Text> {
        self.rare.as_ref()?.id.as_ref()
    }

    /// What tells it from the others in every language, where it has no id.
    pub fn source_text(&self) -> &Text {
        let source = self.rare.as_ref().and_then(|it| it.source_text.as_ref());
        source.unwrap_or(&self.text)
    }

    /// What names it in every language: its id, or else its source text.
    pub fn key(&self) -> &Text {
        self.id().unwrap_or(self.source_text())
    }

    pub fn is_translated(&self) -> bool {
        self.rare
            .as_ref()
            .is_some_and(|it| it.source_text.is_some())
    }

    /// Its own credit, which replaces the list's.
    pub fn credit(&self) -> Option<&Credit> {
        self.rare.as_ref()?.credit.as_ref()
    }

    pub fn roll(&self) -> Option<Spanned<RollRange>> {
        self.rare.as_ref()?.roll
    }

    /// Its value for an index into [`List::fields`].
    pub fn field(&self, index: usize) -> Option<&FieldValue> {
        self.fields
            .iter()
            .find(|field| field.index == index)
            .map(|field| &field.value)
    }

    /// Its values for an index into [`List::tags`]; none if it lacks the tag.
    pub fn tag(&self, index: usize) -> &[Text] {
        self.tags
            .iter()
            .find(|tag| tag.index == index)
            .map_or(&[], |tag| &tag.values)
    }
}

#[derive(Debug)]
pub(crate) struct EntryTag {
    /// Into [`List::tags`].
    pub index: usize,
    /// In written order, without repeats. Empty for `[]`.
    pub values: Vec<Text>,
}

#[derive(Debug)]
pub(crate) struct EntryField {
    /// Into [`List::fields`].
    pub index: usize,
    pub value: FieldValue,
}

#[derive(Debug)]
pub(crate) enum FieldValue {
    One(Scalar),
    Many(Vec<Scalar>),
}

impl FieldValue {
    pub fn scalars_mut(&mut self) -> &mut [Scalar] {
        match self {
            Self::One(scalar) => std::slice::from_mut(scalar),
            Self::Many(scalars) => scalars,
        }
    }

    pub fn scalars(&self) -> &[Scalar] {
        match self {
            Self::One(scalar) => std::slice::from_ref(scalar),
            Self::Many(scalars) => scalars,
        }
    }
}

/// The totals that pick an entry of a dice list, both ends included. `00` was read as 100.
///
/// Gaps and overlaps are not yet checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RollRange {
    pub low: i64,
    /// At least `low`; `None` for `11+`.
    pub high: Option<i64>,
}

#[derive(Debug)]
pub(crate) struct Markov {
    /// The `markov` key.
    pub span: Span,
    /// From 1 to 6.
    pub order: u8,
    /// From 1.
    pub min_length: u8,
    /// From `min_length` to 64.
    pub max_length: u8,
    pub allow_entries: bool,
    pub block: Option<Block>,
}

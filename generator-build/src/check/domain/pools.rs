//! Sets of a list's entries, and what is known of them. Each answer is worked out once.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::budget::Budget;
use super::handles::{Column, PoolId};
use super::index::Index;
use super::lengths::Lengths;
use super::value::{Case, Constant, Held, Union, Value};
use crate::check::markov::Words;
use crate::document::{
    Documents, Entry, FieldValue, List, ListId, Rows, Scalar, ScalarValue, Text, normalize,
};
use crate::finding::listed;

/// What an entry may be without.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Missing {
    Column(Column),
    /// A column that its list does not have at all.
    UnknownColumn,
    /// A gender. With `has_one_plural`, an entry that is always plural needs none.
    Gender {
        has_one_plural: bool,
    },
}

/// For each tag, by its index, the values of which an entry must have one.
pub type Filter = Vec<(usize, Vec<Rc<str>>)>;

/// The texts that `default` or `?:` replaces.
pub type Blanks = &'static [&'static str];

pub struct Pools<'a> {
    documents: &'a Documents,
    all: Vec<Pool>,
    indexes: Vec<Index<'a>>,
    filtered: HashMap<(ListId, Filter), PoolId>,
    /// What the dice of each sound dice list can give, from the least.
    pub totals: HashMap<ListId, Vec<i64>>,
    rolled: HashMap<(PoolId, i64), PoolId>,
    unblanked: HashMap<(PoolId, Blanks), PoolId>,
    columns: HashMap<(PoolId, Column), Value>,
    constants: HashMap<(PoolId, Column), Rc<[Constant]>>,
    /// How many more constants may be remembered.
    room: usize,
    lacking: HashMap<(PoolId, Missing), Rc<[&'a str]>>,
    /// The pools whose genders were checked, so that each is scanned once.
    pub gender_checked: HashSet<PoolId>,
    /// The same for their pronouns.
    pub pronoun_checked: HashSet<PoolId>,
    budget: Budget,
}

struct Pool {
    list: ListId,
    /// In the list's order.
    members: Rc<[usize]>,
    distinct_texts: Option<usize>,
    barren: Option<bool>,
    singles: Option<Rc<[PoolId]>>,
}

impl<'a> Pools<'a> {
    pub fn new(documents: &'a Documents) -> Self {
        let entries = documents.lists.iter().map(|list| list.entries.len()).sum();
        let mut pools = Self {
            documents,
            all: Vec::new(),
            indexes: documents.lists.iter().map(Index::new).collect(),
            filtered: HashMap::new(),
            totals: HashMap::new(),
            rolled: HashMap::new(),
            unblanked: HashMap::new(),
            columns: HashMap::new(),
            constants: HashMap::new(),
            room: 1 << 20,
            lacking: HashMap::new(),
            gender_checked: HashSet::new(),
            pronoun_checked: HashSet::new(),
            budget: Budget::for_lists(entries),
        };
        for (index, list) in documents.lists.iter().enumerate() {
            pools.add(ListId(index), (0..list.entries.len()).collect());
        }
        pools
    }

    fn add(&mut self, list: ListId, members: Rc<[usize]>) -> PoolId {
        self.all.push(Pool {
            list,
            members,
            distinct_texts: None,
            barren: None,
            singles: None,
        });
        PoolId(self.all.len() - 1)
    }

    pub fn whole(list: ListId) -> PoolId {
        PoolId(list.0)
    }

    pub fn list(&self, pool: PoolId) -> &'a List {
        &self.documents[self.all[pool.0].list]
    }

    pub fn len(&self, pool: PoolId) -> usize {
        self.all[pool.0].members.len()
    }

    /// The entries, if a scan of them can be paid for.
    pub fn scan(&mut self, pool: PoolId) -> Option<impl Iterator<Item = &'a Entry> + use<'a>> {
        let entries = &self.list(pool).entries;
        let members = self.all[pool.0].members.clone();
        let cost = self.indexes[self.all[pool.0].list.0].cost_of_entry;
        self.budget
            .spend(members.len().saturating_mul(cost))
            .then(|| (0..members.len()).map(move |at| &entries[members[at]]))
    }

    pub fn field(&self, pool: PoolId, name: &str) -> Option<usize> {
        self.indexes[self.all[pool.0].list.0]
            .fields
            .get(&*normalize(name))
            .copied()
    }

    pub fn tag(&self, pool: PoolId, name: &str) -> Option<usize> {
        self.indexes[self.all[pool.0].list.0]
            .tags
            .get(&*normalize(name))
            .copied()
    }

    /// What `entry.name` reads.
    pub fn column(&self, pool: PoolId, name: &str) -> Option<Column> {
        match name {
            "text" => Some(Column::Text),
            "weight" => Some(Column::Weight),
            "id" if self.list(pool).ids => Some(Column::Id),
            "source" => Some(Column::Source),
            "licence" | "license" => Some(Column::Licence),
            "attribution" => Some(Column::Attribution),
            _ => self.field(pool, name).map(Column::Field),
        }
    }

    /// Each scalar of a column once, however many there are. The caller may go through them all.
    pub fn constants(&mut self, pool: PoolId, column: Column) -> Option<Rc<[Constant]>> {
        if let Some(known) = self.constants.get(&(pool, column)) {
            return self.budget.spend(known.len()).then(|| known.clone());
        }
        let list = self.list(pool);
        let cases = self.scan(pool)?.filter_map(|entry| column.of(list, entry));
        let constants = cases.filter_map(|case| match case {
            Case::Constant(constant) => Some(constant),
            _ => None,
        });
        let mut constants: Vec<_> = constants.collect();
        constants.sort_unstable();
        constants.dedup();
        let constants: Rc<[_]> = constants.into();
        if let Some(room) = self.room.checked_sub(constants.len()) {
            self.room = room;
            self.constants.insert((pool, column), constants.clone());
        }
        Some(constants)
    }

    /// What the entries have in a column: `missing` if some have nothing. `None` if it is unknown.
    pub fn values(&mut self, pool: PoolId, column: Column) -> Option<Value> {
        if let Some(known) = self.columns.get(&(pool, column)) {
            return Some(known.clone());
        }
        let mut union = Union::default();
        let mut missing = false;
        for entry in self.scan(pool)? {
            let list = self.list(pool);
            let case = match column {
                Column::Field(field) => entry.field(field).map(|value| self.field_case(value)),
                other => other.of(list, entry),
            };
            match case {
                Some(case) => union.add_case(case),
                None => missing = true,
            }
        }
        let mut values = union.finish();
        if let (Column::Field(field), [Case::Unknown]) = (column, values.cases()) {
            let mut fields = self
                .list(pool)
                .entries
                .iter()
                .filter_map(|entry| entry.field(field));
            values = fields
                .find_map(|value| self.any_like(value))
                .unwrap_or(values);
        }
        values.missing = missing;
        if matches!(column, Column::Field(_)) || values.cases().contains(&Case::Scalar) {
            values.held = Some(Rc::new([Held {
                pool,
                column,
                is_sifted: false,
            }]));
        }
        self.columns.insert((pool, column), values.clone());
        Some(values)
    }

    /// One entry of a list.
    pub fn single(&mut self, list: ListId, index: usize) -> Case {
        Case::Entry(self.singles(Self::whole(list))[index])
    }

    /// What a field holds, with its references followed.
    fn field_case(&mut self, value: &FieldValue) -> Case {
        let documents = self.documents;
        let mut one = |scalar: &Scalar| match scalar.value {
            ScalarValue::Entry { list, index } => {
                self.single(ListId(list as usize), index as usize)
            }
            ScalarValue::Structure(index) => {
                let structure = &documents.structures[index as usize];
                let declared = documents[structure.of].fields().unwrap_or_default();
                let fields = structure.fields.iter().map(|it| {
                    (
                        declared[it.index].name.value.clone(),
                        self.field_case(&it.value).into(),
                    )
                });
                Case::Mapping(fields.collect())
            }
            _ => Case::Constant(scalar.into()),
        };
        match value {
            FieldValue::One(scalar) => one(scalar),
            FieldValue::Many(scalars) => {
                Case::Sequence(scalars.iter().map(|it| one(it).into()).collect())
            }
        }
    }

    /// Any value of the declared type that `value` has, for a column of too many to follow.
    fn any_like(&self, value: &FieldValue) -> Option<Value> {
        let item = match value.scalars().first()?.value {
            ScalarValue::Entry { list, .. } => Case::Entry(Self::whole(ListId(list as usize))),
            ScalarValue::Structure(index) => {
                let fields =
                    self.documents[self.documents.structures[index as usize].of].fields()?;
                Case::Mapping(
                    fields
                        .iter()
                        .map(|it| (it.name.value.clone(), Value::unknown()))
                        .collect(),
                )
            }
            _ => return None,
        };
        let item = Value::from(item).loosened(true);
        Some(match value {
            FieldValue::One(_) => item,
            FieldValue::Many(_) => Case::SequenceOf {
                item,
                never_empty: false,
                lengths: Lengths::UNKNOWN,
            }
            .into(),
        })
    }

    /// Names the entries that lack something, unless there are none or they cannot be scanned.
    pub fn name_lacking(
        &mut self,
        lacks: impl IntoIterator<Item = (PoolId, Missing)>,
    ) -> Option<String> {
        let mut groups: Vec<_> = lacks
            .into_iter()
            .filter_map(|(pool, lack)| self.lacking(pool, lack))
            .collect();
        groups.retain(|texts| !texts.is_empty());
        let first = groups.first()?;
        if groups.len() == 1
            || !self
                .budget
                .spend(groups.iter().map(|texts| texts.len()).sum())
        {
            return Some(listed(first.iter().copied()));
        }
        Some(listed(distinct(
            groups.iter().flat_map(|texts| texts.iter().copied()),
        )))
    }

    fn lacking(&mut self, pool: PoolId, lack: Missing) -> Option<Rc<[&'a str]>> {
        if let Some(known) = self.lacking.get(&(pool, lack)) {
            return Some(known.clone());
        }
        let without = self.scan(pool)?.filter(|entry| match lack {
            Missing::Column(column) => column.of(self.list(pool), entry).is_none(),
            Missing::UnknownColumn => true,
            Missing::Gender { has_one_plural } => {
                let number = self.property(pool, entry, "number").map(Text::as_str);
                self.property(pool, entry, "gender").is_none()
                    && !(has_one_plural && number == Some("p"))
            }
        });
        let texts: Rc<[&str]> = distinct(without.map(|entry| entry.text.as_str())).into();
        self.lacking.insert((pool, lack), texts.clone());
        Some(texts)
    }

    /// What the grammar filters read: an entry's field, or else the first value of its tag.
    pub fn property(&self, pool: PoolId, entry: &'a Entry, name: &str) -> Option<&'a Text> {
        let field = self
            .field(pool, name)
            .and_then(|field| entry.field(field)?.scalars().first());
        field
            .map(|scalar| &scalar.text)
            .or_else(|| entry.tag(self.tag(pool, name)?).first())
    }

    /// The entries that have each value of a tag.
    pub fn tagged(&mut self, list: ListId, tag: usize) -> &HashMap<Rc<str>, Vec<usize>> {
        let index = &mut self.indexes[list.0];
        if index.tagged.is_empty() {
            index.fill_tagged(&self.documents[list]);
        }
        &index.tagged[tag]
    }

    /// The entries that are not retired and pass a filter, whose values are in composed form.
    pub fn filtered(&mut self, list: ListId, filter: &Filter) -> Option<PoolId> {
        let key = (list, filter.clone());
        if let Some(&known) = self.filtered.get(&key) {
            return Some(known);
        }
        let entries = &self.documents[list].entries;
        if filter.is_empty() {
            let live = (0..entries.len()).filter(|&member| !entries[member].is_retired());
            let pool = match live.collect::<Rc<[_]>>() {
                live if live.len() == entries.len() => Self::whole(list),
                live => self.add(list, live),
            };
            self.filtered.insert(key, pool);
            return Some(pool);
        }
        self.tagged(list, 0);
        let tagged = &self.indexes[list.0].tagged;
        let mut demands: Vec<Vec<&Vec<usize>>> = filter
            .iter()
            .map(|(tag, values)| {
                values
                    .iter()
                    .filter_map(|value| tagged[*tag].get(value))
                    .collect()
            })
            .collect();
        let size = |runs: &[&Vec<usize>]| runs.iter().map(|run| run.len()).sum::<usize>();
        demands.sort_by_key(|runs| size(runs));
        let others: usize = demands[1..].iter().map(Vec::len).sum();
        if !self
            .budget
            .spend(size(&demands[0]).saturating_mul(1 + others))
        {
            return None;
        }
        let mut members: Vec<usize> = demands[0].iter().copied().flatten().copied().collect();
        members.sort_unstable();
        members.dedup();
        members.retain(|&member| !entries[member].is_retired());
        for runs in &demands[1..] {
            members.retain(|member| runs.iter().any(|run| run.binary_search(member).is_ok()));
        }
        let pool = self.add(list, members.into());
        self.filtered.insert(key, pool);
        Some(pool)
    }

    /// The entries that a roll with `modifier` can give: all of them, in a list without dice.
    pub fn rolled(&mut self, pool: PoolId, modifier: i64) -> Option<PoolId> {
        let list = self.list(pool);
        let Some(totals) = self.totals.get(&self.all[pool.0].list) else {
            return Some(pool);
        };
        if let Some(&known) = self.rolled.get(&(pool, modifier)) {
            return Some(known);
        }
        if !self.budget.spend(totals.len() + list.entries.len()) {
            return None;
        }
        let (rows, mut comes) = (Rows::of(list)?, vec![false; list.entries.len()]);
        for total in totals {
            comes[rows.entry_for(total.saturating_add(modifier))] = true;
        }
        let rolled = self.keeping(pool, |member| comes[member])?;
        self.rolled.insert((pool, modifier), rolled);
        Some(rolled)
    }

    /// The entries that have none of these texts.
    pub fn without(&mut self, pool: PoolId, texts: &HashSet<Rc<str>>) -> Option<PoolId> {
        let entries = &self.list(pool).entries;
        self.keeping(pool, |member| !texts.contains(&entries[member].text.value))
    }

    /// The same for the texts that a fallback replaces, which many templates may ask of one pool.
    pub fn without_blanks(&mut self, pool: PoolId, blanks: Blanks) -> Option<PoolId> {
        if let Some(&known) = self.unblanked.get(&(pool, blanks)) {
            return Some(known);
        }
        let rest = self.without(pool, &blanks.iter().map(|&text| text.into()).collect())?;
        self.unblanked.insert((pool, blanks), rest);
        Some(rest)
    }

    fn keeping(&mut self, pool: PoolId, keep: impl Fn(usize) -> bool) -> Option<PoolId> {
        let Pool { list, members, .. } = &self.all[pool.0];
        if !self.budget.spend(members.len()) {
            return None;
        }
        let kept: Rc<[usize]> = members
            .iter()
            .copied()
            .filter(|&member| keep(member))
            .collect();
        // What is known of the pool then still holds, and is not worked out again.
        Some(if kept.len() == members.len() {
            pool
        } else {
            self.add(*list, kept)
        })
    }

    /// A pool for each entry.
    pub fn singles(&mut self, pool: PoolId) -> Rc<[PoolId]> {
        let Pool {
            list,
            members,
            singles,
            ..
        } = &self.all[pool.0];
        if let Some(known) = singles {
            return known.clone();
        }
        let (list, members) = (*list, members.clone());
        let singles: Rc<[PoolId]> = match *members {
            [_] => Rc::new([pool]),
            _ => members
                .iter()
                .map(|&member| self.add(list, Rc::new([member])))
                .collect(),
        };
        self.all[pool.0].singles = Some(singles.clone());
        singles
    }

    /// How many entries a multiple pick can take. A stable list tells them apart by id.
    pub fn distinct_texts(&mut self, pool: PoolId) -> Option<usize> {
        if self.list(pool).is_stable {
            return Some(self.len(pool));
        }
        if self.all[pool.0].distinct_texts.is_none() {
            let texts: HashSet<&str> = self
                .scan(pool)?
                .map(|entry| entry.source_text().as_str())
                .collect();
            self.all[pool.0].distinct_texts = Some(texts.len());
        }
        self.all[pool.0].distinct_texts
    }

    /// Whether these entries of a Markov list are proven to give no word.
    pub fn is_barren(&mut self, pool: PoolId) -> bool {
        let list = self.list(pool);
        let pool = &mut self.all[pool.0];
        let Some(settings) = &list.markov else {
            return false;
        };
        *pool.barren.get_or_insert_with(|| {
            let words = self.indexes[pool.list.0]
                .words
                .get_or_insert_with(|| Words::new(list, settings));
            self.budget.spend(8 * pool.members.len()) && words.is_barren(&pool.members)
        })
    }
}

fn distinct<'t>(texts: impl Iterator<Item = &'t str>) -> Vec<&'t str> {
    let mut seen = HashSet::new();
    texts.filter(|text| seen.insert(*text)).collect()
}

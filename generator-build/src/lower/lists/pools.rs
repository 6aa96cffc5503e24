//! The pools of one list: the whole, one for each tag value, and one for each literal `where:`.

use std::collections::HashMap;

use generator_core::__private::layout;

use super::Data;
use crate::document::{List, normalize, weight_of};
use crate::ir::Tags;

/// Pools for filters may together cost this many times the list's length, so that lowering stays
/// linear however many templates filter it. Past that, the draw works a filter out.
const EFFORT_PER_ENTRY: usize = 16;
const EFFORT_FOR_ANY_LIST: usize = 10_000;

#[derive(Clone, Copy, Default)]
pub(in crate::lower) struct StoredPool {
    pub at: u32,
    pub is_empty: bool,
}

pub(super) struct Pools<'a> {
    list: &'a List,
    field_indexes: HashMap<&'a str, usize>,
    tag_indexes: HashMap<&'a str, usize>,
    /// With the retired entries, which no other has.
    all: u32,
    whole: StoredPool,
    record: layout::Pool,
    weights: Vec<u64>,
    /// By tag index and value.
    tagged: HashMap<(usize, &'a str), (StoredPool, Vec<u32>)>,
    filtered: HashMap<Tags, StoredPool>,
    /// By filter and field.
    weighed: HashMap<(Tags, usize), StoredPool>,
    effort_left: usize,
}

impl<'a> Pools<'a> {
    pub fn new(
        list: &'a List,
        at: u32,
        texts: u32,
        weights: Vec<u64>,
        data: &mut Data<'_>,
    ) -> Self {
        let record = layout::Pool {
            list: at,
            texts,
            members: 0,
            weights: data.writer.weights(&weights),
        };
        let all = data.writer.record(record);
        let mut pools = Self {
            list,
            all,
            field_indexes: list
                .fields
                .iter()
                .map(|field| field.name.as_str())
                .zip(0..)
                .collect(),
            tag_indexes: list
                .tags
                .iter()
                .map(|tag| tag.name.as_str())
                .zip(0..)
                .collect(),
            whole: StoredPool {
                at: all,
                is_empty: false,
            },
            record,
            effort_left: EFFORT_FOR_ANY_LIST + EFFORT_PER_ENTRY * weights.len(),
            weights,
            tagged: HashMap::new(),
            filtered: HashMap::new(),
            weighed: HashMap::new(),
        };
        let live = (0..).zip(&list.entries).filter(|(_, it)| !it.is_retired());
        pools.whole = pools.write(&live.map(|(index, _)| index).collect::<Vec<_>>(), data);
        pools
    }

    /// The pool of all the entries, and that of those that are not retired.
    pub const fn offsets(&self) -> (u32, u32) {
        (self.all, self.whole.at)
    }

    /// Writes the pool of the entries that have one value of one tag, unless all are retired.
    pub fn add_tagged(
        &mut self,
        tag: usize,
        value: &'a str,
        mut members: Vec<u32>,
        data: &mut Data<'_>,
    ) -> Option<u32> {
        members.retain(|&entry| !self.list.entries[entry as usize].is_retired());
        members.first()?;
        let pool = self.write(&members, data);
        self.tagged.insert((tag, value), (pool, members));
        Some(pool.at)
    }

    fn write(&self, members: &[u32], data: &mut Data<'_>) -> StoredPool {
        if members.len() == self.weights.len() {
            return self.whole;
        }
        let weights: Vec<u64> = members
            .iter()
            .map(|&entry| self.weights[entry as usize])
            .collect();
        self.write_weighted(members, &weights, data)
    }

    fn write_weighted(&self, members: &[u32], weights: &[u64], data: &mut Data<'_>) -> StoredPool {
        let pool = layout::Pool {
            members: data.writer.packed(members),
            weights: data.writer.weights(weights),
            ..self.record
        };
        StoredPool {
            at: data.writer.record(pool),
            is_empty: members.is_empty(),
        }
    }

    /// None also where the draw must fail, and say why.
    pub fn weighed(
        &mut self,
        filter: &Tags,
        field: &str,
        data: &mut Data<'_>,
    ) -> Option<StoredPool> {
        let field = *self.field_indexes.get(&*normalize(field))?;
        let key = (filter.clone(), field);
        if let Some(&pool) = self.weighed.get(&key) {
            return Some(pool);
        }
        let asked = filter
            .iter()
            .map(|(tag, values)| Some((*self.tag_indexes.get(tag.as_str())?, values)));
        let asked: Vec<_> = asked.collect::<Option<_>>()?;
        let values: usize = asked.iter().map(|(_, values)| values.len()).sum();
        self.effort_left = self.effort_left.checked_sub(
            self.weights
                .len()
                .saturating_mul(values + 1 + self.list.fields.len() / 16),
        )?;
        let (mut members, mut weights, mut room) =
            (Vec::new(), Vec::new(), i64::MAX.cast_unsigned());
        for (index, entry) in (0..).zip(&self.list.entries) {
            let has = |tag, value: &String| {
                self.tagged
                    .get(&(tag, value.as_str()))
                    .is_some_and(|(_, members)| members.binary_search(&index).is_ok())
            };
            if !entry.is_retired()
                && asked
                    .iter()
                    .all(|&(tag, values)| values.iter().any(|value| has(tag, value)))
                && let weight @ 1.. = entry.field(field).map_or(Some(0), weight_of)?
            {
                room = room.checked_sub(weight)?;
                members.push(index);
                weights.push(weight);
            }
        }
        let pool = self.write_weighted(&members, &weights, data);
        self.weighed.insert(key, pool);
        Some(pool)
    }

    pub fn matching(&mut self, filter: &Tags, data: &mut Data<'_>) -> Option<StoredPool> {
        if let Some(&pool) = self.filtered.get(filter) {
            return Some(pool);
        }
        let mut asked = Vec::new();
        for (tag, values) in filter {
            let tag = *self.tag_indexes.get(tag.as_str())?;
            let pools = values
                .iter()
                .filter_map(|value| self.tagged.get(&(tag, value.as_str())));
            asked.push(pools.collect::<Vec<_>>());
        }
        match asked.as_slice() {
            [] => return Some(self.whole),
            [pools] if pools.len() == 1 => return Some(pools[0].0),
            _ => {}
        }
        let effort = asked
            .iter()
            .flatten()
            .map(|(_, members)| members.len())
            .sum();
        self.effort_left = self.effort_left.checked_sub(effort)?;
        let unions = asked.iter().map(|pools| {
            let mut union: Vec<u32> = pools
                .iter()
                .flat_map(|(_, members)| members)
                .copied()
                .collect();
            #[expect(clippy::stable_sort_primitive, reason = "it merges the sorted runs")]
            union.sort();
            union.dedup();
            union
        });
        let members = unions.reduce(|mut members, union| {
            members.retain(|entry| union.binary_search(entry).is_ok());
            members
        })?;
        let pool = self.write(&members, data);
        self.filtered.insert(filter.clone(), pool);
        Some(pool)
    }
}

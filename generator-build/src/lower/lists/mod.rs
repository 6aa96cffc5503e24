//! Writes lists, with the indexes that make a pick cost the same in a list of any length.

mod chain;
mod columns;
mod dice;
mod pools;
mod stable;

use std::collections::HashSet;

use generator_core::__private::{Builtin, Object, is_tidy, layout};

use super::data::Data;
use super::{blocklist, narrow};
use crate::document::{Documents, List, ListId};
use crate::ir::{CallGraph, Tags};
use columns::Columns;
use pools::Pools;
pub(super) use pools::StoredPool;

/// The lists that were written, and what is needed to build more pools of them.
pub(super) struct Lists<'a> {
    lists: Vec<Written<'a>>,
    pub is_any_stable: bool,
}

struct Written<'a> {
    at: u32,
    pools: Pools<'a>,
    fields: Columns<'a>,
    tags: Columns<'a>,
    /// Whether it is picked from by weight alone.
    is_weighted: bool,
    /// Whether printing a pick is only a matter of copying its text.
    is_printable: bool,
}

impl<'a> Lists<'a> {
    pub fn write(documents: &'a Documents, calls: &CallGraph, data: &mut Data<'a>) -> Option<Self> {
        let lists = (0..documents.lists.len()).map(ListId);
        let lists =
            lists.map(|id| write_list(documents, &documents[id], calls.is_remembered(id), data));
        let lists: Vec<_> = lists.collect::<Option<_>>()?;
        for ((list, index), at) in std::mem::take(&mut data.references) {
            data.writer.replace(
                at,
                Object::Entry {
                    list: lists[list.0].at,
                    index,
                }
                .encode(),
            );
        }
        let is_any_stable = documents.lists.iter().any(|list| list.is_stable);
        Some(Self {
            lists,
            is_any_stable,
        })
    }

    pub fn offset(&self, id: ListId) -> u32 {
        self.lists[id.0].at
    }

    pub fn is_printable(&self, id: ListId) -> bool {
        self.lists[id.0].is_printable
    }

    /// The offset of a field's column.
    pub fn field(&self, id: ListId, name: &str) -> Option<u32> {
        self.lists[id.0].fields.get(name).copied()
    }

    /// The offset of a tag's column, if its pools are all that a pick needs.
    pub fn pooled_tag(&self, id: ListId, name: &str) -> Option<u32> {
        let list = &self.lists[id.0];
        list.tags.get(name).copied().filter(|_| list.is_weighted)
    }

    /// The pool that a literal `where:` leaves, or none if the draw must work it out.
    pub fn pool(&mut self, id: ListId, filter: &Tags, data: &mut Data<'a>) -> Option<StoredPool> {
        let list = &mut self.lists[id.0];
        list.is_weighted
            .then(|| list.pools.matching(filter, data))?
    }

    /// The entries of such a pool that a literal `weight:` leaves, with those weights.
    pub fn weighed(
        &mut self,
        id: ListId,
        filter: &Tags,
        field: &str,
        data: &mut Data<'a>,
    ) -> Option<StoredPool> {
        let list = &mut self.lists[id.0];
        list.is_weighted
            .then(|| list.pools.weighed(filter, field, data))?
    }
}

/// Each pick from a list that `is_remembered` goes through a built-in that notes it, for `fresh`.
fn write_list<'a>(
    documents: &Documents,
    list: &'a List,
    is_remembered: bool,
    data: &mut Data<'a>,
) -> Option<Written<'a>> {
    let mut record = layout::List {
        name: data.text(&list.header.name),
        credit: list
            .header
            .credit
            .as_ref()
            .map(|credit| data.credit(credit)),
        // No limit on a result's memory is higher.
        largest_entry: columns::largest_entry(documents, list)
            .try_into()
            .unwrap_or(u32::MAX),
        ..layout::List::default()
    };
    let at = data.writer.record(record);

    let texts: Vec<&str> = list
        .entries
        .iter()
        .map(|entry| entry.text.as_str())
        .collect();
    let (first_text, by_text) = write_sorted(&texts, &[], data);
    (record.texts, record.by_text) = (first_text, by_text);
    let mut seen = HashSet::new();
    let are_distinct = list
        .entries
        .iter()
        .all(|it| seen.insert(it.source_text().as_str()));
    record.identity = if are_distinct {
        layout::BY_INDEX
    } else {
        layout::BY_TEXT
    };
    if list.ids {
        let ids: Vec<&str> = list
            .entries
            .iter()
            .filter_map(|entry| Some(entry.id()?.as_str()))
            .chain(list.renamed.iter().map(|(former, _)| former.as_str()))
            .collect();
        let renamed: Vec<u32> = list.renamed.iter().map(|it| narrow(it.1)).collect();
        let (first_id, by_id) = write_sorted(&ids, &renamed, data);
        (record.ids, record.by_id) = (Some(first_id), by_id);
    }

    let mut credits = Vec::new();
    if list.entries.iter().any(|entry| entry.credit().is_some()) {
        let own_credits = list.entries.iter().map(|entry| entry.credit());
        credits
            .extend(own_credits.map(|credit| credit.map_or(0, |credit| data.credit(credit) + 1)));
        record.credits = data.writer.packed(&credits);
    }

    let mut weights: Vec<u64> = list.entries.iter().map(|entry| entry.weight).collect();
    if let Some(formula) = &list.dice {
        (record.dice, weights) = dice::write(list, formula, data)?;
        record.picker = Some(data.builtin_index(if is_remembered {
            Builtin::PickFreshDice
        } else {
            Builtin::PickDice
        }));
    } else if let Some(markov) = &list.markov {
        let chain = chain::write(list, markov, &credits, data);
        let blocklist = markov
            .block
            .as_ref()
            .map_or(0, |block| blocklist::write(documents, block, data));
        let guarded = layout::GuardedChain { chain, blocklist };
        let (at, picker) = match (is_remembered, blocklist) {
            (false, 0) => (data.writer.record(chain), Builtin::PickMarkov),
            (false, _) => (data.writer.record(guarded), Builtin::PickCleanMarkov),
            (true, _) => (data.writer.record(guarded), Builtin::PickFreshMarkov),
        };
        (record.chain, record.picker) = (at, Some(data.builtin_index(picker)));
    } else if list.is_stable {
        record.identity = stable::write(list, is_remembered, data);
        record.picker = Some(data.builtin_index(Builtin::PickStable));
    } else if is_remembered {
        record.picker = Some(data.builtin_index(Builtin::PickFresh));
    }

    let mut pools = Pools::new(list, at, first_text, weights, data);
    (record.pool, record.candidates) = pools.offsets();
    let (fields, tags);
    (record.fields, record.fields_by_name, fields) = columns::write_fields(documents, list, data);
    (record.tags, record.tags_by_name, tags) = columns::write_tags(list, &mut pools, data);
    data.writer.replace(at, record);

    let has_credit = record.credit.is_some() || !credits.is_empty();
    Some(Written {
        at,
        pools,
        fields,
        tags,
        is_weighted: record.chain == 0 && record.dice == 0,
        is_printable: !has_credit && texts.iter().all(|text| is_tidy(text)),
    })
}

/// Writes `texts` one after another, then `between`, then the texts' indexes in text order.
fn write_sorted(texts: &[&str], between: &[u32], data: &mut Data<'_>) -> (u32, u32) {
    let first = data.writer.texts(texts);
    let mut order: Vec<u32> = (0..narrow(texts.len())).collect();
    order.sort_by(|&left, &right| texts[left as usize].cmp(texts[right as usize]));
    (first, data.writer.packed_after(between, &order))
}

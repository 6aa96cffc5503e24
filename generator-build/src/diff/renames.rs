//! Former ids and values that a save would now read as something else.

use std::collections::HashMap;

use super::Change;
use super::facts::told;
use crate::document::{Documents, List, NamedType, TypeDefinition};

/// What each name stands for, be it former or current.
type Meanings<'a> = HashMap<&'a str, &'a str>;

pub(super) fn compare(old: &Documents, new: &Documents) -> Vec<Change> {
    let lists = old.lists.iter().filter_map(|old| {
        let new = &new[new.find_list(&old.header.name).found()?];
        Some((&old.header.name, [old, new].map(of_list)))
    });
    let types = old.types.iter().filter_map(|old| {
        let new = &new[new.find_type(&old.header.name).found()?];
        Some((&old.header.name, [old, new].map(of_type)))
    });
    let each = lists.chain(types).flat_map(|(name, [old, new])| {
        let moved = old.iter().filter_map(|(former, was)| {
            let (due, now) = (new.get(was)?, new.get(former)?);
            (due != now).then(|| format!("`{former}` loaded as `{was}`, and now loads as `{now}`"))
        });
        let mut moved: Vec<_> = moved.collect();
        moved.sort_unstable();
        told(name, moved)
    });
    each.collect()
}

fn of_list(list: &List) -> Meanings<'_> {
    let current = list
        .entries
        .iter()
        .filter_map(|it| Some((it.id()?, it.id()?)));
    let former = list.renamed.iter();
    let former = former.filter_map(|(former, index)| Some((former, list.entries[*index].id()?)));
    current
        .chain(former)
        .map(|(name, now)| (name.as_str(), now.as_str()))
        .collect()
}

fn of_type(named: &NamedType) -> Meanings<'_> {
    let TypeDefinition::Values {
        values, renamed, ..
    } = &named.definition
    else {
        return Meanings::new();
    };
    let current = values.iter().map(|it| (it, it));
    let former = renamed.iter().map(|(former, now)| (former, &values[*now]));
    current
        .chain(former)
        .map(|(name, now)| (name.as_str(), now.as_str()))
        .collect()
}

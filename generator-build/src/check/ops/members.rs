//! What the members of entries and states can be.

use std::rc::Rc;

use super::Context;
use crate::check::domain::handles::{Column, PoolId};
use crate::check::domain::index::composed;
use crate::check::domain::value::{Case, Value};
use crate::document::{Generator, StateValue};

/// A key that a case of the subject lacks, always or for some of its entries.
pub struct MissingMember {
    pub subject: Case,
    pub key: Rc<str>,
}

/// What `key` reads of an entry, or of its tags.
pub fn column_read(
    cx: &Context<'_, '_>,
    subject: &Case,
    pool: PoolId,
    key: &str,
) -> Option<Column> {
    match subject {
        Case::Tags(_) => cx.pools.tag(pool, key).map(Column::Tag),
        _ => cx.pools.column(pool, key),
    }
}

/// The state value of this name, and its position.
pub fn declared_state<'g>(
    generator: &'g Generator,
    name: &Rc<str>,
) -> Option<(usize, &'g StateValue)> {
    let name = composed(name);
    let mut values = generator.state.iter().enumerate();
    values.find(|(_, value)| value.name.value == name)
}

/// What any key may give.
pub fn any_member(subject: &Case) -> Value {
    match subject {
        Case::Sequence(items) => items.iter().cloned().collect(),
        Case::SequenceOf { item, .. } => item.clone(),
        Case::Mapping(pairs) => pairs.iter().map(|(_, value)| value.clone()).collect(),
        _ => Value::unknown(),
    }
}

pub fn entry_texts(cx: &mut Context<'_, '_>, pool: PoolId) -> Value {
    let texts = cx.pools.values(pool, Column::Text);
    texts
        .filter(|texts| cx.budget.spend(texts.weight()))
        .unwrap_or_else(Value::scalar)
}

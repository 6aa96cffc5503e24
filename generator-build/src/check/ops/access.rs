//! Reads of `value.name` and `value[key]`.

use std::rc::Rc;

use generator_core::__private::number_key;

use super::{Context, gaps, text};
use crate::check::domain::column::Column;
use crate::check::domain::index::composed;
use crate::check::domain::pools::PoolId;
use crate::check::domain::value::{Case, Constant, MOST_CASES, Union, Value};
use crate::document::{Generator, StateType, StateValue};
use crate::finding::Place;

/// A key that a case of the subject lacks, always or for some of its entries.
pub struct MissingMember {
    pub subject: Case,
    pub key: Rc<str>,
}

/// What `subject[key]` gives. Without a place to report at, it is guarded, and may be missing.
pub fn access(
    cx: &mut Context<'_, '_>,
    subject: &Value,
    key: &Value,
    place: Option<Place>,
) -> Value {
    let mut gaps = Vec::new();
    let keys = key_texts(cx, key);
    let mut value = match keys {
        Some(keys) if cx.budget.spend(subject.weight() * keys.len()) || keys.len() == 1 => {
            members(cx, subject, &keys, &mut gaps)
        }
        _ => subject
            .cases()
            .iter()
            .map(any_member)
            .collect::<Value>()
            .or_missing()
            .loosened(true),
    };
    value = value.combining([subject, key]);
    value.missing |= subject.missing;
    let Some(place) = place else {
        return value;
    };
    let always = value.cases().is_empty();
    if !gaps.is_empty() && !cx.is_speculating() {
        gaps::report_gaps(cx, &gaps, always, value.loose, place);
    }
    value.missing = false;
    if always { Value::unknown() } else { value }
}

fn key_texts(cx: &mut Context<'_, '_>, key: &Value) -> Option<Vec<Rc<str>>> {
    let mut keys = Vec::new();
    for case in key.cases() {
        match case {
            Case::Constant(constant) => keys.push(key_text(constant)?),
            Case::Entry(pool) => {
                let texts = text::entry_texts(cx, *pool);
                keys.extend(key_texts(cx, &texts)?);
            }
            _ => return None,
        }
    }
    Some(keys)
}

fn members(
    cx: &mut Context<'_, '_>,
    subject: &Value,
    keys: &[Rc<str>],
    gaps: &mut Vec<MissingMember>,
) -> Value {
    let mut members = Union::default();
    for case in subject.cases() {
        for key in keys {
            let member = member_of(cx, case, key).filter(|member| cx.budget.spend(member.weight()));
            if member.as_ref().is_some_and(|member| member.missing) {
                gaps.push(MissingMember {
                    subject: case.clone(),
                    key: key.clone(),
                });
            }
            members.add(&member.unwrap_or_else(|| any_member(case).or_missing()));
        }
    }
    members.finish()
}

/// The member, which is `missing` where that is known to happen. `None` if nothing is known.
fn member_of(cx: &mut Context<'_, '_>, subject: &Case, key: &Rc<str>) -> Option<Value> {
    let found = match subject {
        Case::Entry(pool) if &**key == "tags" => Some(Case::Tags(*pool).into()),
        Case::Entry(pool) | Case::Tags(pool) => match column_read(cx, subject, *pool, key) {
            Some(column) => Some(cx.pools.values(*pool, column)?),
            None => None,
        },
        Case::Word(_) if &**key == "text" => Some(Value::scalar()),
        Case::Word(tags) if &**key == "tags" => Some(Case::WordTags(tags.clone()?).into()),
        Case::WordTags(tags) => tags.contains(&composed(key)).then(Value::unknown),
        Case::Record(generator) => cx.summaries[generator.0]
            .fields
            .as_ref()?
            .get(&*composed(key))
            .cloned(),
        Case::Sequence(items) => index(key).and_then(|index| items.get(index)).cloned(),
        Case::SequenceOf { .. } if index(key).is_some() => return None,
        Case::Mapping(pairs) => {
            let key = composed(key);
            pairs
                .iter()
                .find(|(known, _)| composed(known) == key)
                .map(|(_, value)| value.clone())
        }
        Case::State { generator, given } => {
            declared_state(&cx.documents[*generator], key).map(|(position, declared)| {
                let mut value = state_value(declared);
                value.missing = position >= *given;
                value
            })
        }
        Case::Constant(_)
        | Case::Scalar
        | Case::Word(_)
        | Case::SequenceOf { .. }
        | Case::NoState(_) => None,
        Case::Map(_) | Case::Unknown => return None,
    };
    Some(found.unwrap_or_else(Value::absent))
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

fn state_value(declared: &StateValue) -> Value {
    match &declared.kind {
        StateType::Values(values) if values.len() <= MOST_CASES => Value::of(
            values
                .iter()
                .map(|text| Case::Constant(Constant::Text(text.value.clone()))),
        ),
        StateType::Values(_) | StateType::Scalar(_) => Value::scalar(),
    }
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

/// The key that a constant stands for: `2` and `'2'` are one key.
pub fn key_text(constant: &Constant) -> Option<Rc<str>> {
    matches!(constant, Constant::Int(_) | Constant::Text(_)).then(|| constant.printed())?
}

/// The value that a loop sees for a key.
pub fn key_value(key: &Rc<str>) -> Value {
    number_key(key).map_or_else(
        || Value::text(key.clone()),
        |number| Constant::Int(number).into(),
    )
}

fn index(key: &str) -> Option<usize> {
    number_key(key)?.try_into().ok()
}

//! Reads of `value.name` and `value[key]`.

use std::rc::Rc;

use generator_core::__private::{exact_int, number_key};

use super::members::{MissingMember, any_member, column_read, declared_state};
use super::{Context, false_words, gaps, members};
use crate::check::domain::index::composed;
use crate::check::domain::value::{Case, Constant, MOST_CASES, Union, Value};
use crate::document::{StateType, StateValue};
use crate::finding::{Code, Place};

/// What `subject[key]` gives. Without a place to report at, it is guarded, and may be missing.
pub fn access(
    cx: &mut Context<'_, '_>,
    subject: &Value,
    key: &Value,
    place: Option<Place>,
) -> Value {
    let mut gaps = Vec::new();
    let any = || subject.cases().iter().map(any_member).collect::<Value>();
    let mut keys = Vec::new();
    let are_all = key_texts(cx, key, &mut keys);
    let is_followed = (are_all || !keys.is_empty() && cx.refines())
        && (cx.budget.spend(subject.weight() * keys.len()) || keys.len() == 1);
    let mut value = if is_followed {
        members(cx, subject, &keys, place.is_none(), &mut gaps)
    } else {
        any().or_missing().loosened(true)
    };
    let is_doubtful = value.clone().combining([subject, key]).loose;
    if is_followed && !are_all {
        value = [value, any().or_missing().loosened(true)]
            .into_iter()
            .collect();
    }
    value = value.combining([subject, key]);
    value.missing |= subject.missing;
    let Some(place) = place else {
        return value;
    };
    let is_mapping = |case: &Case| matches!(case, Case::Mapping(pairs) if pairs.iter().all(|(key, _)| !key.is_empty()));
    if key.cases().contains(&Case::Constant(Constant::Null))
        && subject.cases().iter().any(is_mapping)
        && cx.refines()
        && !key.loose
    {
        cx.report(
            Code::SometimesFails,
            place.clone(),
            "on some draws this is null, where a value is needed",
        )
        .help("give it a fallback with `??`, or test it first");
    }
    let always = value.cases().is_empty();
    if !gaps.is_empty() && !cx.is_speculating() {
        let is_index = |gap: &MissingMember| gap.subject.lengths().is_some();
        cx.is_sure(always || !is_doubtful || !gaps.iter().any(is_index));
        gaps::report_gaps(cx, &gaps, always, is_doubtful, place);
    }
    value.missing = false;
    if always { Value::unknown() } else { value }
}

/// Adds the keys that are known, and tells whether they are all.
fn key_texts(cx: &mut Context<'_, '_>, key: &Value, keys: &mut Vec<Rc<str>>) -> bool {
    let mut are_all = true;
    for case in key.cases() {
        match case {
            Case::Constant(Constant::Float(bits)) if cx.refines() => {
                let whole = exact_int(f64::from_bits(*bits).trunc());
                are_all &= whole.is_some();
                keys.extend(whole.map(|whole| whole.to_string().into()));
            }
            Case::Constant(constant) => {
                are_all &= key_text(constant).map(|key| keys.push(key)).is_some();
            }
            Case::Entry(pool) => {
                let texts = members::entry_texts(cx, *pool);
                are_all &= key_texts(cx, &texts, keys);
            }
            _ => are_all = false,
        }
    }
    are_all
}

fn members(
    cx: &mut Context<'_, '_>,
    subject: &Value,
    keys: &[Rc<str>],
    is_guarded: bool,
    gaps: &mut Vec<MissingMember>,
) -> Value {
    let mut members = Union::default();
    for case in subject.cases() {
        for key in keys {
            if !is_guarded && matches!(case, Case::Word(_)) && &**key == "weight" {
                members.add(&Constant::Int(1).into());
                continue;
            }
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
        Case::Record(generator) => {
            if cx.summaries[generator.0].is_worth_refining {
                cx.refines();
            }
            let fields = cx.summaries[generator.0].fields.as_ref()?;
            fields.get(&*composed(key)).cloned()
        }
        Case::Sequence(items) => index(key).and_then(|index| items.get(index)).cloned(),
        Case::SequenceOf { item, lengths, .. } if index(key).is_some() => {
            let index = index(key).filter(|&index| cx.refines() && index >= lengths.shortest)?;
            (index < lengths.longest).then(|| item.clone().or_missing())
        }
        Case::Mapping(pairs) | Case::Stack(pairs) => {
            let key = composed(key);
            pairs
                .iter()
                .find(|(known, _)| composed(known) == key)
                .map(|(_, value)| value.clone())
        }
        Case::State { generator, given } => {
            declared_state(&cx.documents[*generator], key).map(|(position, declared)| {
                let name = format!("state.{}", declared.name);
                let mut value = false_words::with_false_word(cx, &name, state_value(declared));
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

//! Reads genders, cases, counts and an entry's own forms from a template's values.

use crate::error::Result;
use crate::grammar::{Case, Count, Gender};
use crate::number::{parse_int, parse_whole, whole_part};
use crate::vm::{Val, Vm};

/// A sequence's first item, or any other value itself.
fn first_value(vm: &Vm<'_, '_>, value: Val) -> Val {
    match value {
        Val::Sequence(node) => vm
            .heap
            .items(node)
            .first()
            .map_or(Val::Null, |first| *first),
        _ => value,
    }
}

/// The text in an entry's or a record's field, or else the first value of the tag of that name.
pub fn property(vm: &mut Vm<'_, '_>, subject: Val, name: &str) -> Result<Option<Val>> {
    for source in 0..2 {
        let held = match subject {
            Val::Entry { list, index } => {
                let list = vm.heap.list(list);
                let column = if source == 0 {
                    list.field(name)
                } else {
                    list.tag(name)
                };
                let Some(column) = column else { continue };
                vm.constant(list.cell(column, index))?
            }
            // Its fields, if it has any, come before its tags.
            Val::Word(node) => match vm.heap.items(node).get(2 - source) {
                Some(&part) => property(vm, part, name)?.unwrap_or(Val::Undefined),
                None => continue,
            },
            Val::Mapping(node) if source == 0 => {
                vm.budget.handle(vm.heap.pairs(node).len())?;
                vm.heap.part(subject, name)
            }
            _ => break,
        };
        // A number is no form of a word: `mp: 30` is somebody's magic points.
        let value = first_value(vm, held);
        if vm.heap.text(value).is_some() {
            return Ok(Some(value));
        }
    }
    Ok(None)
}

pub fn is_always_plural(vm: &mut Vm<'_, '_>, noun: Val) -> Result<bool> {
    Ok(property(vm, noun, "number")?.is_some_and(|number| vm.heap.str(number) == "p"))
}

/// Reads an optional argument that is one of a few words.
pub fn term<T>(
    vm: &Vm<'_, '_>,
    value: Option<Val>,
    from_name: fn(&str) -> Option<T>,
    wanted: &str,
) -> Result<Option<T>> {
    let read = |value| from_name(vm.heap.str(value)).ok_or_else(|| vm.mismatch(value, wanted));
    value.map(read).transpose()
}

pub fn case(vm: &Vm<'_, '_>, value: Val) -> Result<Option<Case>> {
    let wanted = "a case: `nominative`, `accusative`, `dative` or `genitive`";
    term(vm, value.given(), Case::from_name, wanted)
}

pub fn gender(vm: &Vm<'_, '_>, value: Option<Val>) -> Result<Option<Gender>> {
    term(vm, value, Gender::from_name, "a gender: `m`, `f` or `n`")
}

/// The gender that an argument stands for: a noun's, or the one that it spells.
pub fn gender_argument(vm: &mut Vm<'_, '_>, value: Val) -> Result<Option<Gender>> {
    let value = first_value(vm, value);
    if let Some(own) = property(vm, value, "gender")? {
        return gender(vm, Some(own));
    }
    let text = vm.heap.str(value);
    vm.budget.handle(vm.names.len())?;
    let is_noun = matches!(value, Val::Entry { .. } | Val::Word(_) | Val::Mapping(_))
        || vm.names.iter().any(|&name| vm.heap.str(name) == text);
    if is_noun {
        Ok(Gender::from_name(text))
    } else {
        gender(vm, value.given())
    }
}

/// Reads a count without any float routine, which would cost more flash than the grammar.
pub fn count(vm: &mut Vm<'_, '_>, value: Val) -> Result<Count> {
    if let Some(len) = vm.heap.len(value) {
        return Ok(Count::new(len as u64));
    }
    if let Val::Bool(value) = value {
        return Ok(Count::new(value.into()));
    }
    if let Some(whole) = vm.try_whole(value)? {
        return Ok(Count::new(whole.unsigned_abs()));
    }
    let whole = match value {
        Val::Float(number) => Some(whole_part(number).0),
        _ => whole_part_of_decimal(vm.heap.str(value)),
    };
    let count = whole.map(|whole| Count::new(whole).with_fraction());
    count.ok_or_else(|| vm.mismatch(value, "a count"))
}

/// Whether [`count`] can read `text`.
pub fn is_count(text: &str) -> bool {
    parse_whole(text).is_some() || whole_part_of_decimal(text).is_some()
}

fn whole_part_of_decimal(text: &str) -> Option<u64> {
    let (whole, fraction) = text.split_at_checked(text.bytes().position(|byte| byte == b'.')?)?;
    let is_decimal =
        fraction.len() > 1 && fraction.bytes().skip(1).all(|byte| byte.is_ascii_digit());
    let whole = if whole.is_empty() {
        0
    } else {
        parse_int(whole)?
    };
    is_decimal.then_some(whole.unsigned_abs())
}

//! `subject.key` and `subject[key]`.

use super::number::Number;
use crate::error::{Quoted, Result, error};
use crate::image::Constant;
use crate::image::layout::Credit;
use crate::number::number_key;
use crate::vm::{Args, Node, Val, Vm};

/// `key` as a mapping holds it: a whole number, or a text that is not one.
pub fn as_key(vm: &mut Vm<'_, '_>, key: Val) -> Result<Val> {
    let Some(text) = vm.heap.text(key) else {
        return match key {
            Val::Int(_) => Ok(key),
            Val::Bool(value) => Ok(Val::Int(value.into())),
            Val::Float(number) => Ok(Val::Int(Number::Float(number).truncated())),
            Val::Null => Ok(Val::Literal(0)),
            _ => Err(vm.mismatch(key, "a key")),
        };
    };
    vm.budget.handle(text.len())?;
    Ok(number_key(text).map_or(key, Val::Int))
}

/// Where the pair of `key` is among `pairs`, and how many bytes and items the search handled.
pub fn position(vm: &Vm<'_, '_>, pairs: &[[Val; 2]], key: Val) -> (Option<usize>, usize) {
    let text = vm.heap.text(key);
    let found = pairs.iter().position(|&[other, _]| match (other, key) {
        (Val::Int(other), Val::Int(key)) => other == key,
        _ => text.is_some() && vm.heap.text(other) == text,
    });
    let compared = found.unwrap_or(pairs.len());
    (
        found,
        compared.saturating_mul(1 + text.map_or(0, str::len) / 64),
    )
}

/// What `subject` holds at `key`, or undefined.
pub fn lookup(vm: &mut Vm<'_, '_>, subject: Val, key: Val) -> Result<Val> {
    let key = as_key(vm, key)?;
    match (subject, key) {
        (Val::Sequence(node), Val::Int(index)) => {
            let item = usize::try_from(index)
                .ok()
                .and_then(|at| vm.heap.items(node).get(at));
            Ok(item.copied().unwrap_or(Val::Undefined))
        }
        (Val::Mapping(node), _) => {
            let (found, work) = position(vm, vm.heap.pairs(node), key);
            vm.budget.handle(work)?;
            Ok(found.map_or(Val::Undefined, |at| vm.heap.pairs(node)[at][1]))
        }
        (Val::Entry { list, index }, _) => entry_member(vm, list, index, key),
        (Val::Word(node), _) => match (vm.heap.str(key), vm.heap.items(node)) {
            ("text", &[text, ..]) => Ok(text),
            ("tags", &[_, tags, ..]) => Ok(tags),
            (_, &[_, _, fields]) => lookup(vm, fields, key),
            _ => Ok(Val::Undefined),
        },
        (Val::Grid(_) | Val::Graph(_), _) => match vm.heap.image.header().map_reader {
            Some(builtin) => vm.call_builtin_on(builtin, subject, key),
            None => Ok(Val::Undefined),
        },
        _ => Ok(Val::Undefined),
    }
}

fn entry_member(vm: &mut Vm<'_, '_>, list: u32, index: u32, key: Val) -> Result<Val> {
    let key = vm.as_text(key)?;
    let list = vm.heap.list(list);
    let name = vm.heap.str(key);
    if let Some(column) = list.field(name) {
        return vm.constant(list.cell(column, index));
    }
    let credit = |part: fn(Credit) -> u32| {
        let credits = list.image.table::<Credit>(list.image.header().credits);
        let text = list.credit(index).map(|credit| part(credits.get(credit)));
        text.filter(|&at| at != 0)
            .map_or(Val::Undefined, Val::Literal)
    };
    Ok(match name {
        "text" => Val::Literal(list.pool().texts + index),
        "weight" => Val::Int(list.pool().weights.weight(index).cast_signed()),
        "id" => list
            .record()
            .ids
            .map_or(Val::Undefined, |ids| Val::Literal(ids + index)),
        "source" => credit(|credit| credit.source),
        "licence" | "license" => credit(|credit| credit.licence),
        "attribution" => credit(|credit| credit.attribution),
        "tags" => Val::Mapping(entry_tags(vm, list.at, index)?),
        _ => Val::Undefined,
    })
}

fn entry_tags(vm: &mut Vm<'_, '_>, list: u32, index: u32) -> Result<Node> {
    let list = vm.heap.list(list);
    let start = vm.stack.len();
    for column in list.columns(list.record().tags) {
        vm.budget.spend(1)?;
        let cell = list.cell(column, index);
        if cell != Constant::Absent {
            let name = as_key(vm, Val::Literal(column.name))?;
            let values = vm.constant(cell)?;
            vm.stack.extend_from_slice(&[name, values]);
        }
    }
    vm.collect(start)
}

pub fn try_member(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    lookup(vm, args[0], args[1])
}

pub fn member(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    let found = lookup(vm, args[0], args[1])?;
    if !matches!(found, Val::Undefined) {
        return Ok(found);
    }
    // An invented word weighs 1, as in the PHP library. A guarded read keeps its fallback.
    if matches!(args[0], Val::Word(_)) && vm.heap.str(args[1]) == "weight" {
        return Ok(Val::Int(1));
    }
    let key = vm.as_text(args[1])?;
    let (key, what) = (Quoted(vm.heap.str(key)), args[0].description());
    Err(match vm.heap.text(args[0]) {
        Some(text) => error!(FailedTemplate, "{} has no {key}", Quoted(text)),
        None => error!(FailedTemplate, "there is no {key} in {what}"),
    })
}

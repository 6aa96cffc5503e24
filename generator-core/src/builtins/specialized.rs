//! Built-ins that read what the build worked out from the types.
//!
//! Each checks that its value is one that the build foresaw, and else calls the general built-in.
//! So the rules and the errors are only there, and a wrong type can cost time but no result.

use super::pick::{LIST, WHERE};
use super::{access, as_key, pick, roll};
use crate::error::Result;
use crate::image::layout::{Column, ColumnUse, ConstantMapping, Forms, Keyed};
use crate::image::{Constant, Image};
use crate::vm::{Args, NO_ARGS, Val, Vm};

/// The value that a table of [`Keyed`] has for `key`.
pub(super) fn find(image: Image<'_>, rows: u32, key: &str) -> Option<u32> {
    let rows = image.table::<Keyed>(rows);
    let found = image.find_text(rows.len(), |index| rows.get(index).key, key)?;
    Some(rows.get(found).value)
}

#[cold]
fn member(vm: &mut Vm<'_, '_>, subject: Val, key: Val, is_guarded: bool) -> Result<Val> {
    if is_guarded {
        return access::lookup(vm, subject, key);
    }
    let mut args = NO_ARGS;
    (args[0], args[1]) = (subject, key);
    access::member(vm, &args)
}

/// `entry.name`, where the entry's list is known.
pub fn read_field(vm: &mut Vm<'_, '_>, &[subject, field, ..]: &Args) -> Result<Val> {
    let field: ColumnUse = vm.heap.image.read(field.reference());
    let column: Column = vm.heap.image.read(field.column);
    let cell = match subject {
        Val::Entry { list, index } if list == field.list => vm.heap.list(list).cell(column, index),
        _ => Constant::Absent,
    };
    match cell {
        Constant::Absent => member(vm, subject, Val::Literal(column.name), field.is_guarded),
        cell => vm.constant(cell),
    }
}

/// `mapping[key]`, where the mapping is made of constants, and stays in the image.
pub fn look_up(vm: &mut Vm<'_, '_>, &[key, mapping, ..]: &Args) -> Result<Val> {
    let mapping: ConstantMapping = vm.heap.image.read(mapping.reference());
    let spelled = match key {
        Val::Literal(_) | Val::Text { .. } => key,
        _ => as_key(vm, key).and_then(|key| vm.as_text(key))?,
    };
    let spelled = vm.heap.str(spelled);
    vm.budget.handle(spelled.len())?;
    if let Some(value) = find(vm.heap.image, mapping.rows, spelled) {
        return Ok(vm.heap.scalar(Constant::decode(value)));
    }
    let empty = Val::Mapping(vm.new_node(&[])?);
    member(vm, empty, key, mapping.is_guarded)
}

/// `pick(list, where: {tag: value})`, where only the value is computed.
pub fn pick_tagged(vm: &mut Vm<'_, '_>, &[value, tag, ..]: &Args) -> Result<Val> {
    let tag: ColumnUse = vm.heap.image.read(tag.reference());
    let column: Column = vm.heap.image.read(tag.column);
    if let Some(text) = vm.heap.text(value)
        && let Some(pool) = vm.heap.list(tag.list).tagged(column, text)
        && pool.len() > 0
    {
        vm.budget.handle(text.len())?;
        let index = vm.choose_entry(pool);
        return vm.picked(tag.list, index);
    }
    let mut args = NO_ARGS;
    args[LIST] = Val::Reference(tag.list);
    args[WHERE] = Val::Mapping(vm.new_node(&[Val::Literal(column.name), value])?);
    pick::pick(vm, &args)
}

/// `roll(formula)`, where the texts that the formula can be were compiled.
pub fn roll_among(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    let [formula, with, formulas, ..] = *args;
    let image = vm.heap.image;
    match find(image, formulas.reference(), vm.heap.str(formula)) {
        Some(at) => vm.roll_program_with(image.program(at), with).map(Val::Int),
        None => roll::roll(vm, args),
    }
}

/// `roll(formula)` on a declared `dice` field, which needs no parser.
pub fn roll_held(vm: &mut Vm<'_, '_>, &[formula, with, formulas, ..]: &Args) -> Result<Val> {
    let image = vm.heap.image;
    let at = find(image, formulas.reference(), vm.heap.str(formula))
        .ok_or_else(|| vm.mismatch(formula, "a formula"))?;
    vm.roll_program_with(image.program(at), with).map(Val::Int)
}

/// A grammar filter on an entry whose forms are in the image.
pub fn inflect(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    let [subject, noun, _, _, _, forms, ..] = *args;
    let image = vm.heap.image;
    let forms: Forms = image.read(forms.reference());
    let run = match noun {
        _ if forms.nouns == 0 => Some(0),
        Val::Entry { list, index } if list == forms.nouns => {
            Some(image.packed(forms.runs).get(index))
        }
        _ => None,
    };
    // The words of a `name` input are left as written, and the build cannot know them.
    if let (Val::Entry { list, index }, Some(run), []) = (subject, run, &vm.names[..])
        && list == forms.list
        && forms.texts != 0
    {
        let form = forms.texts + run + index;
        if vm.out.fit_alone(image.bytes(form).len()).is_ok() {
            return Ok(Val::Literal(form));
        }
    }
    vm.call_builtin(forms.filter, args)
}

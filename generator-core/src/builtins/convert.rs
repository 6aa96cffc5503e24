//! Fits inputs, state values and typed fields to their declarations.
//!
//! Each built-in takes the value and the offset of its [`Declaration`].

use super::number::Number;
use crate::error::{Quoted, Result};
use crate::image::layout::{Declaration, Keyed, Layout};
use crate::state::fits_state;
use crate::vm::{Args, Val, Vm};
use crate::{Error, ErrorKind};

/// What is being converted, which decides the kind of error.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// An input.
    Input,
    /// A state value.
    State,
    /// A typed field or variable.
    Field,
}

/// What [`Builtin::Convert`](super::Builtin::Convert) can make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conversion {
    /// A text.
    Text,
    /// A whole number.
    Int,
    /// A boolean.
    Bool,
    /// A text that may have a gender, and that `elide` leaves alone.
    Name,
}

fn declaration(vm: &Vm<'_, '_>, args: &Args) -> Declaration {
    vm.heap.image.read(args[1].reference())
}

#[cold]
fn misfit(vm: &Vm<'_, '_>, args: &Args, wanted: &str) -> Error {
    let (kind, role) = match declaration(vm, args).role {
        role if role == Role::Input as u32 => (ErrorKind::InvalidInput, "input"),
        role if role == Role::State as u32 => (ErrorKind::InvalidState, "state value"),
        _ => (ErrorKind::FailedTemplate, "field"),
    };
    let name = vm.heap.image.str(declaration(vm, args).name);
    let quoted = Quoted(vm.heap.str(args[0]));
    let found: &dyn core::fmt::Display = match (vm.heap.text(args[0]), args[0]) {
        (Some(_), _) => &quoted,
        (_, Val::Undefined) => &"missing",
        (_, value) => &value.description(),
    };
    Error::new(
        kind,
        format_args!("the {role} `{name}` must be {wanted}, but is {found}"),
    )
}

fn to_text(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    if matches!(
        args[0],
        Val::Undefined | Val::Mapping(_) | Val::Grid(_) | Val::Graph(_)
    ) {
        return Err(misfit(vm, args, "a text"));
    }
    let text = vm.as_text(args[0])?;
    if declaration(vm, args).role == Role::State as u32 && !fits_state(vm.heap.str(text)) {
        return Err(misfit(vm, args, "at most 1,024 characters long"));
    }
    Ok(text)
}

pub fn convert(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    let (value, conversion) = (args[0], declaration(vm, args).target);
    if conversion == Conversion::Int as u32 {
        let number = vm.try_whole(value)?;
        return number
            .map(Val::Int)
            .ok_or_else(|| misfit(vm, args, "a whole number"));
    }
    if conversion == Conversion::Bool as u32 {
        let truth = match value {
            Val::Bool(truth) => Some(truth),
            Val::Int(number @ (0 | 1)) => Some(number == 1),
            _ => vm.heap.text(value).and_then(crate::number::parse_bool),
        };
        return (truth.map(Val::Bool)).ok_or_else(|| misfit(vm, args, "`true` or `false`"));
    }
    let text = to_text(vm, args)?;
    if conversion == Conversion::Name as u32 {
        vm.budget.hold(crate::vm::VALUE_UNITS)?;
        vm.names.push(text);
    }
    Ok(text)
}

pub fn to_float(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    let number = vm.try_number(args[0])?;
    let finite = number
        .map(Number::float)
        .filter(|number| number.is_finite());
    finite
        .map(Val::Float)
        .ok_or_else(|| misfit(vm, args, "a number"))
}

/// Takes an entry of the list, its id, or its text.
pub fn to_entry(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    let list = vm.heap.list(declaration(vm, args).target);
    let found = match args[0] {
        Val::Entry { list: other, index } => (other == list.at).then_some(index),
        Val::Undefined => None,
        value => {
            let id = match value {
                Val::Word(_) if list.record().ids.is_some() => {
                    let key = vm.new_text("id")?;
                    super::access::lookup(vm, value, key)?.given()
                }
                _ => None,
            };
            let text = vm.as_text(id.unwrap_or(value))?;
            let text = vm.heap.str(text);
            list.with_id(text).or_else(|| list.with_text(text).next())
        }
    };
    let entry = found.map(|index| Val::Entry {
        list: list.at,
        index,
    });
    entry.ok_or_else(|| misfit(vm, args, &alloc::format!("an entry of `{}`", list.name())))
}

/// Takes one of a table of texts.
pub fn one_of(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    let image = vm.heap.image;
    let values = image.table::<u32>(declaration(vm, args).target);
    let text = to_text(vm, args)?;
    vm.budget.spend(values.len().into())?;
    let text = vm.heap.str(text).as_bytes();
    let found = values.iter().find(|&value| image.bytes(value) == text);
    found.map(Val::Literal).ok_or_else(|| {
        let mut wanted = alloc::string::String::from("one of");
        for (index, value) in values.iter().enumerate() {
            wanted.extend([if index == 0 { " `" } else { ", `" }, image.str(value), "`"]);
        }
        misfit(vm, args, &wanted)
    })
}

/// The same, where a former name stands for its value. The declaration is followed by the offset
/// of a table of [`Keyed`] texts.
pub fn one_of_renamed(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    let (image, mut args) = (vm.heap.image, *args);
    let renamed = image.table::<Keyed>(image.word(args[1].reference() + Declaration::WORDS));
    let text = to_text(vm, &args)?;
    let former = |index| renamed.get(index).key;
    if let Some(found) = image.find_text(renamed.len(), former, vm.heap.str(text)) {
        args[0] = Val::Literal(renamed.get(found).value);
    }
    one_of(vm, &args)
}

/// Converts each item of a sequence. One value stands for a sequence of one.
pub fn convert_all(
    vm: &mut Vm<'_, '_>,
    &[value, declaration, converter, ..]: &Args,
) -> Result<Val> {
    let start = vm.stack.len();
    for index in 0..vm.heap.len(value).unwrap_or(1) {
        vm.budget.spend(1)?;
        let item = vm
            .heap
            .len(value)
            .map_or(value, |_| vm.heap.nth(value, index)[1]);
        let item = vm.call_builtin_on(converter.reference(), item, declaration)?;
        vm.stack.push(item);
    }
    vm.collect(start).map(Val::Sequence)
}

pub fn clamp(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    let [number, low, high] = [0, 1, 2].map(|at| vm.whole(args[at], "a number"));
    Ok(Val::Int(number?.max(low?).min(high?)))
}

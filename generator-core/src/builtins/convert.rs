//! Fits inputs, state values and typed fields to their declarations.
//!
//! Each native takes the value and the offset of its [`Declaration`].

use super::number::Number;
use crate::engine::{Args, Engine, Val};
use crate::error::{Quoted, Result};
use crate::image::layout::Declaration;
use crate::{Error, ErrorKind};

/// The most characters in a state value.
const LONGEST_STATE: usize = 1024;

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

fn declaration(engine: &Engine<'_, '_>, args: &Args) -> Declaration {
    engine.heap.image.read(args[1].reference())
}

#[cold]
fn misfit(engine: &Engine<'_, '_>, args: &Args, wanted: &str) -> Error {
    let (kind, role) = match declaration(engine, args).role {
        role if role == Role::Input as u32 => (ErrorKind::InvalidInput, "input"),
        role if role == Role::State as u32 => (ErrorKind::InvalidState, "state value"),
        _ => (ErrorKind::FailedTemplate, "field"),
    };
    let name = engine.heap.image.str(declaration(engine, args).name);
    let quoted = Quoted(engine.heap.str(args[0]));
    let found: &dyn core::fmt::Display = match (engine.heap.text(args[0]), args[0]) {
        (Some(_), _) => &quoted,
        (_, Val::Undefined) => &"missing",
        (_, value) => &value.description(),
    };
    Error::new(
        kind,
        format_args!("the {role} `{name}` must be {wanted}, but is {found}"),
    )
}

fn to_text(engine: &mut Engine<'_, '_>, args: &Args) -> Result<Val> {
    if matches!(
        args[0],
        Val::Undefined | Val::Mapping(_) | Val::Grid(_) | Val::Graph(_)
    ) {
        return Err(misfit(engine, args, "a text"));
    }
    let text = engine.as_text(args[0])?;
    let bytes = engine.heap.str(text).as_bytes();
    if declaration(engine, args).role == Role::State as u32 && bytes.len() > LONGEST_STATE {
        let is_continuation = |byte: u8| byte & 0xC0 == 0x80;
        if bytes.iter().filter(|&&byte| !is_continuation(byte)).count() > LONGEST_STATE {
            return Err(misfit(engine, args, "at most 1,024 characters long"));
        }
    }
    Ok(text)
}

pub fn convert(engine: &mut Engine<'_, '_>, args: &Args) -> Result<Val> {
    let (value, conversion) = (args[0], declaration(engine, args).target);
    if conversion == Conversion::Int as u32 {
        let number = engine.try_whole(value)?;
        return number
            .map(Val::Int)
            .ok_or_else(|| misfit(engine, args, "a whole number"));
    }
    if conversion == Conversion::Bool as u32 {
        return match (value, engine.heap.text(value)) {
            (Val::Bool(true) | Val::Int(1), _) | (_, Some("true" | "1")) => Ok(Val::Bool(true)),
            (Val::Bool(false) | Val::Int(0), _) | (_, Some("false" | "0" | "")) => {
                Ok(Val::Bool(false))
            }
            _ => Err(misfit(engine, args, "`true` or `false`")),
        };
    }
    let text = to_text(engine, args)?;
    if conversion == Conversion::Name as u32 {
        engine.budget.hold(crate::engine::VALUE_UNITS)?;
        engine.names.push(text);
    }
    Ok(text)
}

pub fn to_float(engine: &mut Engine<'_, '_>, args: &Args) -> Result<Val> {
    let number = engine.try_number(args[0])?;
    let finite = number
        .map(Number::float)
        .filter(|number| number.is_finite());
    finite
        .map(Val::Float)
        .ok_or_else(|| misfit(engine, args, "a number"))
}

/// Takes an entry of the list, its id, or its text.
pub fn to_entry(engine: &mut Engine<'_, '_>, args: &Args) -> Result<Val> {
    let list = engine.heap.list(declaration(engine, args).target);
    let found = match args[0] {
        Val::Entry { list: other, index } => (other == list.at).then_some(index),
        Val::Undefined => None,
        value => {
            let id = match value {
                Val::Word(_) if list.record().ids.is_some() => {
                    let key = engine.new_text("id")?;
                    super::access::lookup(engine, value, key)?.given()
                }
                _ => None,
            };
            let text = engine.as_text(id.unwrap_or(value))?;
            let text = engine.heap.str(text);
            list.with_id(text).or_else(|| list.with_text(text).next())
        }
    };
    let entry = found.map(|index| Val::Entry {
        list: list.at,
        index,
    });
    entry.ok_or_else(|| {
        misfit(
            engine,
            args,
            &alloc::format!("an entry of `{}`", list.name()),
        )
    })
}

/// Takes one of a table of texts.
pub fn one_of(engine: &mut Engine<'_, '_>, args: &Args) -> Result<Val> {
    let image = engine.heap.image;
    let values = image.table::<u32>(declaration(engine, args).target);
    let text = to_text(engine, args)?;
    engine.budget.spend(values.len().into())?;
    let found = values
        .iter()
        .find(|&value| image.str(value) == engine.heap.str(text));
    found.map(Val::Literal).ok_or_else(|| {
        let mut wanted = alloc::string::String::from("one of");
        for (index, value) in values.iter().enumerate() {
            wanted.extend([if index == 0 { " `" } else { ", `" }, image.str(value), "`"]);
        }
        misfit(engine, args, &wanted)
    })
}

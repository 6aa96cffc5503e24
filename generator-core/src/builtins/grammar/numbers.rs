//! The filters that write a number: `words`, `ordinal`, `signed` and `grouped`.

use super::{agreement, by_rule};
use crate::error::Result;
use crate::grammar::{Word, numbers};
use crate::number::exact_int;
use crate::text::trim_spaces;
use crate::vm::{Args, Val, Vm};

/// Whether `text` spells a number. Links no float code.
fn is_decimal(text: &str) -> bool {
    let is_digits = |part: &[u8]| part.iter().all(u8::is_ascii_digit);
    let mut parts = text
        .as_bytes()
        .splitn(2, |byte| matches!(byte, b'e' | b'E'));
    let mut unsigned = || {
        parts.next().map(|part| match part {
            [b'+' | b'-', rest @ ..] | rest => rest,
        })
    };
    let (mantissa, exponent) = (unsigned().unwrap_or(&[]), unsigned());
    mantissa.iter().any(u8::is_ascii_digit)
        && mantissa.splitn(2, |&byte| byte == b'.').all(is_digits)
        && exponent.is_none_or(|digits| !digits.is_empty() && is_digits(digits))
}

/// The text of a number. One that was a text already keeps its spelling, less the spaces around it.
fn digits(vm: &mut Vm<'_, '_>, value: Val) -> Result<Val> {
    let text = match value {
        Val::Int(_) => vm.as_text(value)?,
        // A whole float may print as `-0` or as `1.0E+15`.
        Val::Float(number) => vm.as_text(exact_int(number).map_or(value, Val::Int))?,
        _ => value,
    };
    vm.budget.handle(vm.heap.str(text).len())?;
    if is_decimal(trim_spaces(vm.heap.str(text))) {
        Ok(text)
    } else {
        Err(vm.mismatch(text, "a number"))
    }
}

/// The noun that a number agrees with, less its text; and what holds that text.
fn counted(vm: &mut Vm<'_, '_>, with: Val) -> Result<(Word<'static>, Val)> {
    let (gender, plural) = agreement(vm, with)?;
    let is_noun = matches!(with, Val::Entry { .. } | Val::Word(_));
    let form = Word {
        gender,
        plural,
        ..Word::new("")
    };
    Ok((form, if is_noun { with } else { Val::Null }))
}

pub fn words(vm: &mut Vm<'_, '_>, &[number, with, ..]: &Args) -> Result<Val> {
    let (form, noun) = counted(vm, with)?;
    let Some(number) = vm.try_whole(number)? else {
        let text = digits(vm, number)?;
        return vm.build_text(|vm| vm.out.push(trim_spaces(vm.heap.str(text))));
    };
    by_rule(vm, "words", noun, &|grammar, noun, out| {
        numbers::words(grammar, number, &form.with_text(noun), out)
    })
}

pub fn ordinal(vm: &mut Vm<'_, '_>, &[number, with, short, ..]: &Args) -> Result<Val> {
    let (form, noun) = counted(vm, with)?;
    let number = vm.whole(number, "the number of an `ordinal`")?;
    let is_short = vm.heap.is_true(short);
    by_rule(vm, "ordinal", noun, &|grammar, noun, out| {
        numbers::ordinal(grammar, number, &form.with_text(noun), is_short, out)
    })
}

pub fn signed(vm: &mut Vm<'_, '_>, &[number, ..]: &Args) -> Result<Val> {
    let text = digits(vm, number)?;
    vm.build_text(|vm| {
        numbers::signed(trim_spaces(vm.heap.str(text)), vm.out.buffer);
        Ok(())
    })
}

pub fn grouped(vm: &mut Vm<'_, '_>, &[number, ..]: &Args) -> Result<Val> {
    let text = digits(vm, number)?;
    by_rule(vm, "grouped", text, &|grammar, text, out| {
        grammar.grouped(trim_spaces(text), out)
    })
}

//! Letter case. These filters also work in place on the output, without allocating.

mod letter;
mod unicode;

use alloc::string::String;

use crate::error::Result;
use crate::vm::{Args, Val, Vm};
pub use letter::{to_lower, to_upper};

/// Applies `change` to the subject: a value, or the output from a position on.
#[inline]
fn rewrite(vm: &mut Vm<'_, '_>, args: &Args, change: fn(&mut String, usize)) -> Result<Val> {
    let Val::Position(from) = args[0] else {
        return rewrite_value(vm, args[0], change);
    };
    vm.budget.handle(1 + vm.out.buffer.len() - from)?;
    change(vm.out.buffer, from);
    vm.out.fit(0).map(|()| Val::Null)
}

fn rewrite_value(vm: &mut Vm<'_, '_>, value: Val, change: fn(&mut String, usize)) -> Result<Val> {
    vm.build_text(|vm| {
        vm.print(value, false)?;
        change(vm.out.buffer, vm.out.floor);
        Ok(())
    })
}

fn letter_at(buffer: &str, at: usize, end: usize) -> Option<char> {
    buffer.get(at..end)?.chars().next()
}

/// Replaces each letter from `from` on by what `write` appends, given the letter and the next.
fn map_letters(
    buffer: &mut String,
    from: usize,
    write: &mut dyn FnMut(&mut String, char, Option<char>),
) {
    let end = buffer.len();
    let mut at = from;
    while let Some(letter) = letter_at(buffer, at, end) {
        at += letter.len_utf8();
        let next = letter_at(buffer, at, end);
        write(buffer, letter, next);
    }
    buffer.drain(from..end);
}

fn has_case(letter: char) -> bool {
    to_lower(letter).ne(to_upper(letter))
}

/// Apostrophes, points and accents do not end a word.
const fn joins_letters(letter: char) -> bool {
    matches!(
        letter,
        '\'' | '.' | ':' | '^' | '`' | '‘' | '’' | '·' | '¨' | '´' | '\u{AD}' | '\u{2B0}'
            ..='\u{36F}'
    )
}

/// A sigma that ends a word has a form of its own.
fn push_lower(buffer: &mut String, letter: char, next: Option<char>, is_in_word: bool) {
    if letter == 'Σ' && is_in_word && !next.is_some_and(has_case) {
        buffer.push('ς');
    } else {
        to_lower(letter).for_each(|lower| buffer.push(lower));
    }
}

fn make_upper(buffer: &mut String, from: usize) {
    match buffer.get_mut(from..) {
        Some(text) if text.is_ascii() => text.make_ascii_uppercase(),
        _ => map_letters(buffer, from, &mut |buffer, letter, _| {
            to_upper(letter).for_each(|upper| buffer.push(upper));
        }),
    }
}

fn make_lower(buffer: &mut String, from: usize) {
    let mut is_in_word = false;
    match buffer.get_mut(from..) {
        Some(text) if text.is_ascii() => text.make_ascii_lowercase(),
        _ => map_letters(buffer, from, &mut |buffer, letter, next| {
            push_lower(buffer, letter, next, is_in_word);
            is_in_word = has_case(letter);
        }),
    }
}

fn make_upper_first(buffer: &mut String, from: usize) {
    if let Some(first) = buffer.get_mut(from..=from) {
        return first.make_ascii_uppercase();
    }
    let mut is_first = true;
    map_letters(buffer, from, &mut |buffer, letter, _| {
        if core::mem::take(&mut is_first) {
            to_upper(letter).for_each(|upper| buffer.push(upper));
        } else {
            buffer.push(letter);
        }
    });
}

fn make_capitalized(buffer: &mut String, from: usize) {
    if let Some(text) = buffer.get_mut(from..).filter(|text| text.is_ascii()) {
        text.make_ascii_lowercase();
        make_upper_first(buffer, from);
    } else if let Some(first) = letter_at(buffer, from, buffer.len()) {
        make_lower(buffer, from + first.len_utf8());
        make_upper_first(buffer, from);
    }
}

fn make_title(buffer: &mut String, from: usize) {
    let mut is_in_word = false;
    map_letters(buffer, from, &mut |buffer, letter, next| {
        if is_in_word {
            push_lower(buffer, letter, next, true);
        } else {
            // One letter can have several as its capital: ß starts a word as Ss.
            let mut capitals = to_upper(letter);
            buffer.extend(capitals.next());
            buffer.extend(capitals.flat_map(to_lower));
        }
        is_in_word = has_case(letter) || is_in_word && joins_letters(letter);
    });
}

pub fn upper(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    rewrite(vm, args, make_upper)
}

pub fn lower(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    rewrite(vm, args, make_lower)
}

pub fn upper_first(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    rewrite(vm, args, make_upper_first)
}

pub fn capitalize(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    rewrite(vm, args, make_capitalized)
}

pub fn title(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    rewrite(vm, args, make_title)
}

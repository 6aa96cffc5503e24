//! Printing, and the filters and operators on texts.

use crate::engine::{Args, Engine, Val, is_tidy};
use crate::error::{Quoted, Result, error};

pub fn print(engine: &mut Engine<'_, '_>, args: &Args) -> Result<Val> {
    engine.print(args[0], true).map(|()| Val::Null)
}

pub fn print_raw(engine: &mut Engine<'_, '_>, args: &Args) -> Result<Val> {
    engine.print(args[0], false).map(|()| Val::Null)
}

/// The text of a template that prints only this value. With `keeps_int`, a whole number stays one.
pub fn tidy(engine: &mut Engine<'_, '_>, &[value, keeps_int, ..]: &Args) -> Result<Val> {
    let is_ready = match value {
        Val::Int(_) => keeps_int.reference() == 1,
        Val::Literal(_) | Val::Text { .. } => {
            let text = engine.heap.str(value);
            engine.budget.handle(text.len())?;
            is_tidy(text) && text.len() <= engine.budget.limits.text_length as usize
        }
        _ => false,
    };
    if is_ready {
        return Ok(value);
    }
    engine.build_text(|engine| {
        engine.print(value, true)?;
        engine.out.trim();
        Ok(())
    })
}

pub fn concatenate(engine: &mut Engine<'_, '_>, args: &Args) -> Result<Val> {
    engine.build_text(|engine| {
        engine.print(args[0], false)?;
        engine.print(args[1], false)
    })
}

/// False unless both are texts: in Twig, a number starts with nothing.
fn has_affix(
    engine: &mut Engine<'_, '_>,
    args: &Args,
    holds: fn(&[u8], &[u8]) -> bool,
) -> Result<Val> {
    let (Some(text), Some(affix)) = (engine.heap.text(args[0]), engine.heap.text(args[1])) else {
        return Ok(Val::Bool(false));
    };
    engine.budget.handle(affix.len())?;
    Ok(Val::Bool(holds(text.as_bytes(), affix.as_bytes())))
}

pub fn starts_with(engine: &mut Engine<'_, '_>, args: &Args) -> Result<Val> {
    has_affix(engine, args, <[u8]>::starts_with)
}

pub fn ends_with(engine: &mut Engine<'_, '_>, args: &Args) -> Result<Val> {
    has_affix(engine, args, <[u8]>::ends_with)
}

/// Whether `mask` names `letter`, alone or in a range such as `a..z`.
fn is_masked(mask: &str, letter: char) -> bool {
    let mut rest = mask.chars();
    while let Some(first) = rest.next() {
        let mut ahead = rest.clone();
        let last = match [ahead.next(), ahead.next(), ahead.next()] {
            [Some('.'), Some('.'), Some(last)] if last >= first => {
                rest = ahead;
                last
            }
            _ => first,
        };
        if (first..=last).contains(&letter) {
            return true;
        }
    }
    false
}

pub fn trim(engine: &mut Engine<'_, '_>, args: &Args) -> Result<Val> {
    let subject = engine.as_text(args[0])?;
    let mask = args[1]
        .given()
        .map(|mask| engine.as_text(mask))
        .transpose()?;
    let side = args[2]
        .given()
        .map(|side| engine.as_text(side))
        .transpose()?;
    engine.build_text(|engine| {
        let mut text = engine.heap.str(subject);
        let mask = mask.map_or(" \t\n\r\0\x0B", |mask| engine.heap.str(mask));
        let side = side.map_or("both", |side| engine.heap.str(side));
        if !matches!(side, "both" | "left" | "right") {
            let side = Quoted(side);
            return Err(error!(
                FailedTemplate,
                "`trim` has the sides `left`, `right` and `both`, not {side}"
            ));
        }
        loop {
            engine.budget.handle(mask.len())?;
            let is_trimmed = |letter| is_masked(mask, letter);
            let left = text.strip_prefix(is_trimmed).filter(|_| side != "right");
            match left.or_else(|| text.strip_suffix(is_trimmed).filter(|_| side != "left")) {
                Some(shorter) => text = shorter,
                None => return engine.out.push(text),
            }
        }
    })
}

/// At each place the longest key that matches is replaced, and no replacement is read again.
pub fn replace(engine: &mut Engine<'_, '_>, args: &Args) -> Result<Val> {
    let subject = engine.as_text(args[0])?;
    let Some(len) = engine.heap.len(args[1]) else {
        return Err(engine.mismatch(args[1], "a mapping of replacements"));
    };
    let start = engine.stack.len();
    for index in 0..len {
        for part in engine.heap.nth(args[1], index) {
            let text = engine.as_text(part)?;
            engine.stack.push(text);
        }
    }
    let replaced = engine.build_text(|engine| {
        let mut rest = engine.heap.str(subject);
        while let Some(letter) = rest.chars().next() {
            let mut longest = (0, rest.get(..letter.len_utf8()).unwrap_or(""));
            for &[key, value] in engine.stack[start..].as_chunks().0 {
                let key = engine.heap.str(key);
                let could_match = key.starts_with(letter);
                engine
                    .budget
                    .handle(if could_match { key.len() } else { 1 })?;
                if could_match && key.len() > longest.0 && rest.starts_with(key) {
                    longest = (key.len(), engine.heap.str(value));
                }
            }
            engine.out.push(longest.1)?;
            rest = rest.get(longest.0.max(letter.len_utf8())..).unwrap_or("");
        }
        Ok(())
    });
    engine.stack.truncate(start);
    replaced
}

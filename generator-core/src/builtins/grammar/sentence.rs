//! The filters `headline`, `pronoun` and `verb`.

use super::arguments::{count, gender, is_always_plural, property, term};
use super::{by_rule, language, plain_text};
use crate::builtins::markup::{MARKUP_ARGUMENT, NoTags, Tags, markup_of};
use crate::error::Result;
use crate::grammar::{Gender, Pronoun, PronounForm, Tense};
use crate::vm::{Args, Val, Vm};

pub fn headline(vm: &mut Vm<'_, '_>, &[text, ..]: &Args) -> Result<Val> {
    let text = vm.as_text(text)?;
    by_rule(vm, "headline", text, &|grammar, text, out| {
        grammar.headline(text, out)
    })
}

pub fn pronoun(vm: &mut Vm<'_, '_>, &[who, form, ..]: &Args) -> Result<Val> {
    let wanted = "a form of a pronoun: `they`, `them`, `their`, `theirs` or `themselves`";
    let form = term(vm, form.given(), PronounForm::from_name, wanted)?;
    let (form, subject) = (form.unwrap_or(PronounForm::Subject), pronoun_of(vm, who)?);
    by_rule(vm, "pronoun", Val::Null, &|grammar, _, out| {
        grammar.pronoun(subject, form, out)
    })
}

pub fn verb(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    verb_with(vm, NoTags, args)
}

pub fn verb_over_tags(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    verb_with(vm, markup_of(args[MARKUP_ARGUMENT]), args)
}

fn verb_with(vm: &mut Vm<'_, '_>, tags: impl Tags, args: &Args) -> Result<Val> {
    let [verb, who, tense, ..] = *args;
    let wanted = "a tense: `present` or `past`";
    let tense = term(vm, tense.given(), Tense::from_name, wanted)?.unwrap_or(Tense::Present);
    let subject = who
        .given()
        .map_or(Ok(Pronoun::It), |who| subject_of(vm, who))?;
    if tense == Tense::Past
        && let Some(own) = property(vm, verb, "past")?
    {
        return plain_text(vm, own);
    }
    let verb = vm.as_text(verb)?;
    tags.step_over(vm, verb, |vm, verb| {
        by_rule(vm, "verb", verb, &|grammar, verb, out| {
            grammar.verb(verb, subject, tense, out)
        })
    })
}

/// The pronoun that stands for `who`.
fn pronoun_of(vm: &mut Vm<'_, '_>, who: Val) -> Result<Pronoun> {
    let who = only_item(vm, who);
    let own = property(vm, who, "pronoun")?;
    let wanted = "a pronoun: `he`, `she`, `it`, `they`, `I`, `you` or `we`";
    if let Some(own) = term(vm, own, Pronoun::from_name, wanted)? {
        return Ok(own);
    }
    if is_always_plural(vm, who)? {
        return Ok(Pronoun::They);
    }
    let own = property(vm, who, "gender")?;
    if let Some(gender) = gender(vm, own)? {
        return Ok(of_gender(gender));
    }
    if is_name(vm, who)? {
        return Ok(Pronoun::They);
    }
    let text = vm.heap.str(who);
    match spelled(text).or_else(|| Gender::from_name(text).map(of_gender)) {
        Some(pronoun) => Ok(pronoun),
        None => by_count(vm, who),
    }
}

/// The pronoun that a verb agrees with as it does with `who`. A noun goes by its number and not by
/// its own pronoun: `Sam walks`, but `they walk`.
fn subject_of(vm: &mut Vm<'_, '_>, who: Val) -> Result<Pronoun> {
    let who = only_item(vm, who);
    if is_always_plural(vm, who)? {
        return Ok(Pronoun::They);
    }
    if let Some(pronoun) = spelled(vm.heap.str(who)) {
        return Ok(pronoun);
    }
    // The gender is only a hint here, so one that means something else is no error.
    let own = property(vm, who, "gender")?;
    match own.and_then(|own| Gender::from_name(vm.heap.str(own))) {
        Some(gender) => Ok(of_gender(gender)),
        None if is_name(vm, who)? => Ok(Pronoun::It),
        None => by_count(vm, who),
    }
}

/// The item of a sequence of one, or any other value itself.
fn only_item(vm: &Vm<'_, '_>, value: Val) -> Val {
    match value {
        Val::Sequence(node) if vm.heap.items(node).len() == 1 => vm.heap.items(node)[0],
        _ => value,
    }
}

/// An entry is none, so that passing it to a `name` input does not change it for the caller.
fn is_name(vm: &mut Vm<'_, '_>, who: Val) -> Result<bool> {
    vm.budget.handle(vm.names.len())?;
    let text = vm
        .heap
        .text(who)
        .filter(|_| !matches!(who, Val::Entry { .. }));
    Ok(text.is_some_and(|text| vm.names.iter().any(|&name| vm.heap.str(name) == text)))
}

/// The pronoun that `text` is, in any letter case.
fn spelled(text: &str) -> Option<Pronoun> {
    let mut names = Pronoun::NAMES.iter();
    Pronoun::from_name(names.find(|name| name.eq_ignore_ascii_case(text))?)
}

const fn of_gender(gender: Gender) -> Pronoun {
    match gender {
        Gender::Masculine => Pronoun::He,
        Gender::Feminine => Pronoun::She,
        Gender::Neuter => Pronoun::It,
    }
}

/// `they` for a count or a sequence that takes the plural, and `it` for any other noun.
fn by_count(vm: &mut Vm<'_, '_>, who: Val) -> Result<Pronoun> {
    let is_counted = match who {
        Val::Int(_) | Val::Float(_) | Val::Sequence(_) => true,
        Val::Mapping(_) => false,
        _ => match vm.heap.text(who) {
            Some(text) => super::arguments::is_count(text),
            None => return Err(vm.mismatch(who, "a noun, a count or a pronoun")),
        },
    };
    let is_plural = is_counted && language(vm).0.is_plural(count(vm, who)?);
    Ok(if is_plural {
        Pronoun::They
    } else {
        Pronoun::It
    })
}

//! The filters that follow the generator's locale.

mod arguments;
pub mod numbers;
pub mod sentence;

use alloc::string::String;
use alloc::vec::Vec;

use self::arguments::{case, count, gender, gender_argument, is_always_plural, property, term};
use super::markup::{MARKUP_ARGUMENT, NoTags, Tags, markup_of};
use crate::error::{Result, error};
use crate::grammar::{Article, Declension, Extra, Gender, Grammar, Word, filters, mark_name};
use crate::vm::{Args, Val, Vm};

/// The current generator's grammar, and the words that its document adds.
fn language<'c>(vm: &Vm<'c, '_>) -> (&'static dyn Grammar, Extra<'c>) {
    let generator = vm.current();
    let extra = Extra::new(vm.heap.image.str(generator.words));
    (vm.catalog.grammar(generator.grammar), extra)
}

/// For each byte of `text`, whether it is part of a `name` input. Empty if none is.
fn find_names(vm: &mut Vm<'_, '_>, text: Val) -> Result<Vec<bool>> {
    let (text, mut in_name) = (vm.heap.str(text), Vec::new());
    for &name in &vm.names {
        vm.budget.handle(text.len())?;
        mark_name(text, vm.heap.str(name), &mut in_name);
    }
    Ok(in_name)
}

/// Applies a rule to `text` in the form that `form` describes.
fn inflect(
    vm: &mut Vm<'_, '_>,
    tags: impl Tags,
    text: Val,
    form: Word<'_>,
    rule: fn(&dyn Grammar, &Word<'_>, &mut String),
) -> Result<Val> {
    let (grammar, extra) = language(vm);
    let text = vm.as_text(text)?;
    tags.step_over(vm, text, |vm, text| {
        vm.build_text(|vm| {
            let word = Word {
                text: vm.heap.str(text),
                extra,
                ..form
            };
            filters::inflect(grammar, &word, rule, vm.out.buffer);
            Ok(())
        })
    })
}

/// What `rule` writes for the text of `subject`. It tells whether the grammar has the rule of `filter`.
fn by_rule(
    vm: &mut Vm<'_, '_>,
    filter: &str,
    subject: Val,
    rule: &dyn Fn(&dyn Grammar, &str, &mut String) -> bool,
) -> Result<Val> {
    let (grammar, _) = language(vm);
    vm.build_text(|vm| {
        let has_rule = rule(grammar, vm.heap.str(subject), vm.out.buffer);
        let lack = || error!(FailedTemplate, "this grammar has no rule for `{filter}`");
        has_rule.then_some(()).ok_or_else(lack)
    })
}

/// The plural of a noun: its own, or by the rules.
fn plural_of(
    vm: &mut Vm<'_, '_>,
    tags: impl Tags,
    noun: Val,
    gender: Option<Gender>,
) -> Result<Val> {
    if is_always_plural(vm, noun)? {
        return Ok(noun);
    }
    match property(vm, noun, "plural")? {
        Some(own) => Ok(own),
        None => inflect(
            vm,
            tags,
            noun,
            Word {
                gender,
                ..Word::new("")
            },
            filters::plural,
        ),
    }
}

/// The text alone, without an entry's fields.
fn plain_text(vm: &mut Vm<'_, '_>, value: Val) -> Result<Val> {
    match value {
        Val::Literal(_) | Val::Text { .. } => Ok(value),
        _ => vm.build_text(|vm| vm.print(value, false)),
    }
}

pub fn elide(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    let (grammar, extra) = language(vm);
    let text = vm.as_text(args[0])?;
    let in_name = &find_names(vm, text)?;
    vm.build_text(|vm| {
        let text = vm.heap.str(text);
        filters::elide_around_names(grammar, extra, text, in_name, vm.out.buffer);
        Ok(())
    })
}

pub fn article(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    article_with(vm, NoTags, args)
}

pub fn article_over_tags(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    article_with(vm, markup_of(args[MARKUP_ARGUMENT]), args)
}

fn article_with(vm: &mut Vm<'_, '_>, tags: impl Tags, args: &Args) -> Result<Val> {
    let [noun, kind, given_gender, plural, given_case, ..] = *args;
    let wanted = "a kind of article: `definite`, `indefinite`, `partitive` or `demonstrative`";
    let kind = term(vm, kind.given(), Article::from_name, wanted)?.unwrap_or(Article::Definite);
    let case = case(vm, given_case)?;
    let gender = if given_gender.is_set() {
        gender_argument(vm, given_gender)?
    } else {
        let own = property(vm, noun, "gender")?;
        gender(vm, own)?
    };
    let plural = vm.heap.is_true(plural) || is_always_plural(vm, noun)?;
    let text = if plural {
        plural_of(vm, tags, noun, gender)?
    } else {
        noun
    };
    let text = vm.as_text(text)?;
    tags.step_over(vm, text, |vm, text| {
        let in_name = find_names(vm, text)?;
        let (grammar, extra) = language(vm);
        vm.build_text(|vm| {
            let word = Word {
                gender,
                plural,
                case,
                extra,
                ..Word::new(vm.heap.str(text))
            };
            filters::article(grammar, &word, kind, &in_name, vm.out.buffer);
            Ok(())
        })
    })
}

/// All that `agree` reads of a noun: its gender, and whether it is always in the plural.
pub fn agreement(vm: &mut Vm<'_, '_>, noun: Val) -> Result<(Option<Gender>, bool)> {
    Ok((gender_argument(vm, noun)?, is_always_plural(vm, noun)?))
}

pub fn agree(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    agree_with(vm, NoTags, args)
}

pub fn agree_over_tags(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    agree_with(vm, markup_of(args[MARKUP_ARGUMENT]), args)
}

fn agree_with(vm: &mut Vm<'_, '_>, tags: impl Tags, args: &Args) -> Result<Val> {
    let [adjective, noun, plural, given_case, article, ..] = *args;
    let wanted = "an article of `agree`: `definite`, `indefinite` or `none`";
    let (gender, is_always_plural) = agreement(vm, noun)?;
    let form = Word {
        gender: gender.or(Some(Gender::Masculine)),
        plural: vm.heap.is_true(plural) || is_always_plural,
        case: case(vm, given_case)?,
        declension: term(vm, article.given(), Declension::from_name, wanted)?,
        ..Word::new("")
    };
    let [singular_field, plural_field] = match form.gender {
        Some(Gender::Feminine) => [Some("f"), Some("fp")],
        Some(Gender::Neuter) if language(vm).0.has_neuter() => [None, Some("mp")],
        _ => [Some("m"), Some("mp")],
    };
    let mut own =
        |field: Option<&str>| field.map_or(Ok(None), |name| property(vm, adjective, name));
    let own_singular = own(singular_field)?;
    let own_form = if form.plural {
        own(plural_field)?
    } else {
        own_singular
    };
    let is_declined = form.case.is_some() || form.declension.is_some();
    match (own_form, own_singular) {
        (Some(own), _) => plain_text(vm, own),
        (None, Some(singular)) if !is_declined => {
            inflect(vm, tags, singular, form, |grammar, word, out| {
                grammar.adjective_plural(word, out);
            })
        }
        _ => inflect(vm, tags, adjective, form, |grammar, word, out| {
            grammar.agree(word, out);
        }),
    }
}

pub fn plural(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    plural_with(vm, NoTags, args)
}

pub fn plural_over_tags(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    plural_with(vm, markup_of(args[MARKUP_ARGUMENT]), args)
}

fn plural_with(vm: &mut Vm<'_, '_>, tags: impl Tags, args: &Args) -> Result<Val> {
    let [noun, given_count, ..] = *args;
    if given_count.is_set() && !language(vm).0.is_plural(count(vm, given_count)?) {
        return plain_text(vm, noun);
    }
    // The gender is only a hint here, so one that means something else is no error.
    let own = property(vm, noun, "gender")?;
    let gender = own.and_then(|own| Gender::from_name(vm.heap.str(own)));
    let form = plural_of(vm, tags, noun, gender)?;
    plain_text(vm, form)
}

pub fn enumerate(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    enumerate_with(vm, NoTags, args)
}

pub fn enumerate_over_tags(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    enumerate_with(vm, markup_of(args[MARKUP_ARGUMENT]), args)
}

fn enumerate_with(vm: &mut Vm<'_, '_>, tags: impl Tags, args: &Args) -> Result<Val> {
    let Some(len) = vm.heap.len(args[0]) else {
        return plain_text(vm, args[0]);
    };
    let (grammar, extra) = language(vm);
    vm.build_text(|vm| {
        for index in 0..len {
            let item = vm.as_text(vm.heap.nth(args[0], index)[1])?;
            let glue = match index {
                0 => "",
                _ if index + 1 < len => ", ",
                _ => {
                    let last = tags.strip(vm, item)?;
                    filters::conjunction_before(grammar, extra, vm.heap.str(last))
                }
            };
            vm.out.push(glue)?;
            vm.print(item, false)?;
        }
        Ok(())
    })
}

//! The filters that follow the generator's locale.

mod arguments;

use alloc::string::String;
use alloc::vec::Vec;

use self::arguments::{case, count, gender, gender_argument, is_always_plural, property, term};
use crate::engine::{Args, Engine, Val};
use crate::error::Result;
use crate::grammar::{
    Article, Declension, Extra, Gender, Grammar, Passage, Word, filters, mark_name,
};

/// The current generator's grammar, and the words that its document adds.
fn language<'c>(engine: &Engine<'c, '_>) -> (&'static dyn Grammar, Extra<'c>) {
    let generator = engine.current();
    let extra = Extra::new(engine.heap.image.str(generator.words));
    (engine.catalog.grammar(generator.grammar), extra)
}

/// For each byte of `text`, whether it is part of a `name` input. Empty if none is.
fn find_names(engine: &mut Engine<'_, '_>, text: Val) -> Result<Vec<bool>> {
    let (text, mut in_name) = (engine.heap.str(text), Vec::new());
    for &name in &engine.names {
        engine.budget.handle(text.len())?;
        mark_name(text, engine.heap.str(name), &mut in_name);
    }
    Ok(in_name)
}

/// Applies a rule to `text` in the form that `form` describes.
fn inflect(
    engine: &mut Engine<'_, '_>,
    text: Val,
    form: Word<'_>,
    rule: fn(&dyn Grammar, &Word<'_>, &mut String),
) -> Result<Val> {
    let (grammar, extra) = language(engine);
    let text = engine.as_text(text)?;
    engine.build_text(|engine| {
        let word = Word {
            text: engine.heap.str(text),
            extra,
            ..form
        };
        filters::inflect(grammar, &word, rule, engine.out.buffer);
        Ok(())
    })
}

/// The plural of a noun: its own, or by the rules.
fn plural_of(engine: &mut Engine<'_, '_>, noun: Val, gender: Option<Gender>) -> Result<Val> {
    if is_always_plural(engine, noun)? {
        return Ok(noun);
    }
    match property(engine, noun, "plural")? {
        Some(own) => Ok(own),
        None => inflect(
            engine,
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
fn plain_text(engine: &mut Engine<'_, '_>, value: Val) -> Result<Val> {
    match value {
        Val::Literal(_) | Val::Text { .. } => Ok(value),
        _ => engine.build_text(|engine| engine.print(value, false)),
    }
}

pub fn elide(engine: &mut Engine<'_, '_>, args: &Args) -> Result<Val> {
    let (grammar, extra) = language(engine);
    let text = engine.as_text(args[0])?;
    let in_name = &find_names(engine, text)?;
    engine.build_text(|engine| {
        let text = engine.heap.str(text);
        grammar.elide(
            &Passage {
                text,
                in_name,
                extra,
            },
            engine.out.buffer,
        );
        Ok(())
    })
}

pub fn article(engine: &mut Engine<'_, '_>, args: &Args) -> Result<Val> {
    let [noun, kind, given_gender, plural, given_case, ..] = *args;
    let wanted = "a kind of article: `definite`, `indefinite`, `partitive` or `demonstrative`";
    let kind = term(engine, kind.given(), Article::from_name, wanted)?.unwrap_or(Article::Definite);
    let case = case(engine, given_case)?;
    let gender = if given_gender.is_set() {
        gender_argument(engine, given_gender)?
    } else {
        let own = property(engine, noun, "gender")?;
        gender(engine, own)?
    };
    let plural = engine.heap.is_true(plural) || is_always_plural(engine, noun)?;
    let text = if plural {
        plural_of(engine, noun, gender)?
    } else {
        noun
    };
    let text = engine.as_text(text)?;
    let in_name = find_names(engine, text)?;
    let (grammar, extra) = language(engine);
    engine.build_text(|engine| {
        let word = Word {
            gender,
            plural,
            case,
            extra,
            ..Word::new(engine.heap.str(text))
        };
        filters::article(grammar, &word, kind, &in_name, engine.out.buffer);
        Ok(())
    })
}

pub fn agree(engine: &mut Engine<'_, '_>, args: &Args) -> Result<Val> {
    let [adjective, noun, plural, given_case, article, ..] = *args;
    let wanted = "an article of `agree`: `definite`, `indefinite` or `none`";
    let form = Word {
        gender: gender_argument(engine, noun)?.or(Some(Gender::Masculine)),
        plural: engine.heap.is_true(plural) || is_always_plural(engine, noun)?,
        case: case(engine, given_case)?,
        declension: term(engine, article.given(), Declension::from_name, wanted)?,
        ..Word::new("")
    };
    let [singular_field, plural_field] = match form.gender {
        Some(Gender::Feminine) => [Some("f"), Some("fp")],
        Some(Gender::Neuter) if language(engine).0.has_neuter() => [None, Some("mp")],
        _ => [Some("m"), Some("mp")],
    };
    let mut own =
        |field: Option<&str>| field.map_or(Ok(None), |name| property(engine, adjective, name));
    let own_singular = own(singular_field)?;
    let own_form = if form.plural {
        own(plural_field)?
    } else {
        own_singular
    };
    let is_declined = form.case.is_some() || form.declension.is_some();
    match (own_form, own_singular) {
        (Some(own), _) => plain_text(engine, own),
        (None, Some(singular)) if !is_declined => {
            inflect(engine, singular, form, |grammar, word, out| {
                grammar.adjective_plural(word, out);
            })
        }
        _ => inflect(engine, adjective, form, |grammar, word, out| {
            grammar.agree(word, out);
        }),
    }
}

pub fn plural(engine: &mut Engine<'_, '_>, args: &Args) -> Result<Val> {
    let [noun, given_count, ..] = *args;
    if given_count.is_set() && !language(engine).0.is_plural(count(engine, given_count)?) {
        return plain_text(engine, noun);
    }
    // The gender is only a hint here, so one that means something else is no error.
    let own = property(engine, noun, "gender")?;
    let gender = own.and_then(|own| Gender::from_name(engine.heap.str(own)));
    let form = plural_of(engine, noun, gender)?;
    plain_text(engine, form)
}

pub fn enumerate(engine: &mut Engine<'_, '_>, args: &Args) -> Result<Val> {
    let Some(len) = engine.heap.len(args[0]) else {
        return plain_text(engine, args[0]);
    };
    let (grammar, extra) = language(engine);
    engine.build_text(|engine| {
        for index in 0..len {
            let item = engine.as_text(engine.heap.nth(args[0], index)[1])?;
            let glue = match index {
                0 => "",
                _ if index + 1 < len => ", ",
                _ => grammar.conjunction(&Word {
                    extra,
                    ..Word::new(engine.heap.str(item))
                }),
            };
            engine.out.push(glue)?;
            engine.print(item, false)?;
        }
        Ok(())
    })
}

//! Texts such as `no` and `False`, which count as true.

use std::rc::Rc;

use super::{Context, Pass};
use crate::check::domain::value::Value;
use crate::document::GeneratorId;

/// A text such as `no` that the value may be, if all its texts read as booleans.
pub(super) fn false_word(value: &Value) -> Option<&Rc<str>> {
    let is_false = |text: &&Rc<str>| is_among(text, ["false", "no", "off"]);
    let is_boolean = |text: &Rc<str>| {
        is_false(&text) || is_among(text, ["true", "yes", "on"]) || is_among(text, ["", "0", "1"])
    };
    (value.known_texts().find(is_false)).filter(|_| value.known_texts().all(is_boolean))
}

/// Notes that the parameter or state value `name` of these generators may be `value`.
pub fn note_false_word(
    cx: &mut Context<'_, '_>,
    generators: &[GeneratorId],
    name: &str,
    value: &Value,
) {
    if let Some(word) = false_word(value).filter(|_| !value.loose)
        && cx.budget.spend(generators.len())
    {
        for id in generators {
            let summary = &mut cx.summaries[id.0];
            summary.false_words.insert(name.into(), word.clone());
            summary.is_worth_refining = true;
        }
    }
}

/// `value`, which is that of `name`, with the word that was noted for it.
pub fn with_false_word(cx: &Context<'_, '_>, name: &str, value: Value) -> Value {
    match cx.summaries[cx.generator.0].false_words.get(name) {
        Some(word) if cx.pass == Pass::Refined => {
            [value, Value::text(word.clone())].into_iter().collect()
        }
        _ => value,
    }
}

pub(super) fn is_among(text: &str, words: [&str; 3]) -> bool {
    words.iter().any(|word| text.eq_ignore_ascii_case(word))
}

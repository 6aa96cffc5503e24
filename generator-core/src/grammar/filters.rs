//! What the filters do in every language, around a [`Grammar`]'s rules.

use alloc::string::String;

use super::accents::{compose, may_be_decomposed, on_composed};
use super::{Article, Extra, Gender, Grammar, Passage, Word, inflect, letters};

/// The word as `grammar` should see it: without its `^`, and in a gender that the language has.
fn prepared<'a>(grammar: &dyn Grammar, word: &Word<'a>) -> Word<'a> {
    let unmarked = match word.text.as_bytes() {
        [b'^', ..] => word.text.get(1..),
        _ => None,
    }
    .filter(|rest| letters::is_letter(letters::first(rest)));
    let lacks_gender = word.gender == Some(Gender::Neuter) && !grammar.has_neuter();
    Word {
        text: unmarked.unwrap_or(word.text),
        marked: unmarked.is_some(),
        gender: if lacks_gender {
            Some(Gender::Masculine)
        } else {
            word.gender
        },
        ..*word
    }
}

/// Writes another form of a word. Its `^` stays, for a later `elide` or `article` to read.
pub(crate) fn inflect(
    grammar: &dyn Grammar,
    word: &Word<'_>,
    rule: fn(&dyn Grammar, &Word<'_>, &mut String),
    out: &mut String,
) {
    let word = prepared(grammar, word);
    if word.marked {
        out.push('^');
    }
    if !word.text.is_empty() {
        on_composed(word.text, &[], out, &|text, _, out| {
            rule(grammar, &word.with_text(text), out);
        });
    }
}

/// The plural that the document gives, or else the language's.
pub(crate) fn plural(grammar: &dyn Grammar, noun: &Word<'_>, out: &mut String) {
    if !inflect::write_extra_plural(noun, out) {
        grammar.plural(noun, out);
    }
}

/// Writes `noun`, elided, after its article. `in_name` has the bytes of its text that are names.
pub(crate) fn article(
    grammar: &dyn Grammar,
    noun: &Word<'_>,
    kind: Article,
    in_name: &[bool],
    out: &mut String,
) {
    let word = prepared(grammar, noun);
    let mut elided = String::new();
    let text = if word.text.chars().all(letters::is_letter) {
        word.text
    } else {
        elide_around_names(grammar, noun.extra, noun.text, in_name, &mut elided);
        letters::trim(&elided)
    };
    if !text.is_empty() {
        on_composed(text, &[], out, &|text, _, out| {
            grammar.article(&word.with_text(text), kind, out);
        });
    }
}

/// The `elide` filter, on a text that holds no `name` input. `extra_words` are the words that the
/// document adds to the grammar, as the image stores them.
pub fn elide(grammar: &dyn Grammar, extra_words: &str, text: &str, out: &mut String) {
    elide_around_names(grammar, Extra::new(extra_words), text, &[], out);
}

/// The `plural` filter, on a text that is no entry. `extra_words` are as for [`elide`].
pub fn plural_of(grammar: &dyn Grammar, extra_words: &str, text: &str, out: &mut String) {
    let noun = Word {
        extra: Extra::new(extra_words),
        ..Word::new(text)
    };
    inflect(grammar, &noun, plural, out);
}

/// The `article` filter, likewise, in the singular.
pub fn with_article(
    grammar: &dyn Grammar,
    extra_words: &str,
    text: &str,
    (kind, gender): (Article, Option<Gender>),
    out: &mut String,
) {
    let noun = Word {
        gender,
        extra: Extra::new(extra_words),
        ..Word::new(text)
    };
    article(grammar, &noun, kind, &[], out);
}

/// What `enumerate` writes before the `last` item. `extra_words` are as for [`elide`].
pub fn conjunction(grammar: &dyn Grammar, extra_words: &str, last: &str) -> &'static str {
    conjunction_before(grammar, Extra::new(extra_words), last)
}

pub(crate) fn conjunction_before(
    grammar: &dyn Grammar,
    extra: Extra<'_>,
    last: &str,
) -> &'static str {
    let composed = may_be_decomposed(last).then(|| compose(last, &[]).0);
    grammar.conjunction(&Word {
        extra,
        ..Word::new(composed.as_deref().unwrap_or(last))
    })
}

/// [`elide`], but it leaves as written the bytes that `in_name` marks.
pub(crate) fn elide_around_names(
    grammar: &dyn Grammar,
    extra: Extra<'_>,
    text: &str,
    in_name: &[bool],
    out: &mut String,
) {
    on_composed(text, in_name, out, &|text, in_name, out| {
        let passage = Passage {
            text,
            in_name,
            extra,
        };
        grammar.elide(&passage, out);
    });
}

//! What the filters on numbers do in every language, around a [`Grammar`]'s rules.
//!
//! Those that take a grammar tell whether it has the rule.

use alloc::string::String;

use super::{Gender, Grammar, Word};
use crate::number::push_int;

/// The greatest number that `words` spells.
pub const MOST_IN_WORDS: u32 = 999_999;
/// The greatest number that `ordinal` spells.
pub const MOST_IN_ORDINAL_WORDS: u32 = 100;

/// The noun in a gender that the language has.
fn prepared<'a>(grammar: &dyn Grammar, noun: &Word<'a>) -> Word<'a> {
    match noun.gender {
        Some(Gender::Neuter) if !grammar.has_neuter() => noun.with_gender(Gender::Masculine),
        _ => *noun,
    }
}

/// The `words` filter, on a whole number.
pub fn words(grammar: &dyn Grammar, number: i64, noun: &Word<'_>, out: &mut String) -> bool {
    if let Ok(number @ ..=MOST_IN_WORDS) = u32::try_from(number) {
        return grammar.words(number, &prepared(grammar, noun), out);
    }
    push_int(out, number);
    true
}

/// The `ordinal` filter.
pub fn ordinal(
    grammar: &dyn Grammar,
    number: i64,
    noun: &Word<'_>,
    is_short: bool,
    out: &mut String,
) -> bool {
    if number < 0 {
        out.push('-');
    }
    let is_short = is_short || !(1..=MOST_IN_ORDINAL_WORDS.into()).contains(&number);
    let noun = prepared(grammar, noun);
    grammar.ordinal(number.unsigned_abs(), &noun, is_short, out)
}

/// The `signed` filter, on a number as a template prints it.
pub fn signed(number: &str, out: &mut String) {
    if !matches!(number.as_bytes(), [b'+' | b'-', ..]) {
        out.push('+');
    }
    out.push_str(number);
}

/// A noun with all that the numbers of a built-in language agree with.
#[must_use]
pub const fn counted_noun(is_feminine: bool, is_plural: bool) -> Word<'static> {
    let gender = if is_feminine {
        Gender::Feminine
    } else {
        Gender::Masculine
    };
    Word::new("").with_gender(gender).with_plural(is_plural)
}

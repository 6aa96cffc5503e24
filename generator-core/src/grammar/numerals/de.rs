//! German numbers: in the nominative, and ordinals as after the definite article.

use alloc::string::String;

use super::nth;
use crate::grammar::Word;

const SMALL: &str = "null ein zwei drei vier fünf sechs sieben acht neun zehn elf zwölf dreizehn \
                     vierzehn fünfzehn sechzehn siebzehn achtzehn neunzehn";
const TENS: &str = "zwanzig dreißig vierzig fünfzig sechzig siebzig achtzig neunzig";

pub fn cardinal(number: u32, noun: &Word<'_>, out: &mut String) {
    uninflected(number, out);
    if number % 100 == 1 && noun.is_feminine() {
        out.push('e');
    }
}

fn uninflected(number: u32, out: &mut String) {
    let mut rest = number;
    for (unit, name) in [(1000, "tausend"), (100, "hundert")] {
        if rest >= unit {
            uninflected(rest / unit, out);
            out.push_str(name);
            rest %= unit;
        }
    }
    match (rest, rest % 10) {
        (0, _) if number > 0 => {}
        (..20, _) => out.push_str(nth(SMALL, rest)),
        (_, 0) => out.push_str(nth(TENS, rest / 10 - 2)),
        (_, units) => out.extend([nth(SMALL, units), "und", nth(TENS, rest / 10 - 2)]),
    }
}

pub fn ordinal(number: u32, noun: &Word<'_>, out: &mut String) {
    match number {
        1 => out.push_str("ers"),
        3 => out.push_str("drit"),
        7 => out.push_str("sieb"),
        8 => out.push_str("ach"),
        _ => uninflected(number, out),
    }
    let joint = if number >= 20 { "s" } else { "" };
    out.extend([joint, if noun.plural { "ten" } else { "te" }]);
}

pub const fn suffix(_: u64, _: &Word<'_>) -> &'static str {
    "."
}

//! French numbers. Hyphens join all the words below a hundred.

use alloc::string::String;

use super::{nth, separate};
use crate::grammar::Word;

const SMALL: &str = "zéro un deux trois quatre cinq six sept huit neuf dix onze douze treize \
                     quatorze quinze seize dix-sept dix-huit dix-neuf";
const TENS: &str = "vingt trente quarante cinquante soixante soixante quatre-vingt quatre-vingt";

pub fn cardinal(number: u32, noun: &Word<'_>, out: &mut String) {
    let start = out.len();
    uninflected(number, out);
    // Only the last word varies: `deux cents`, but `deux cent mille`.
    let rest = number % 1000;
    if rest % 100 == 80 || (rest > 100 && rest.is_multiple_of(100)) {
        out.push('s');
    } else if noun.is_feminine() && out[start..].ends_with("un") {
        out.push('e');
    }
}

fn uninflected(number: u32, out: &mut String) {
    let (start, mut rest) = (out.len(), number);
    for (unit, name) in [(1000, "mille"), (100, "cent")] {
        if rest >= 2 * unit {
            separate(start, " ", out);
            uninflected(rest / unit, out);
        }
        if rest >= unit {
            separate(start, " ", out);
            out.push_str(name);
            rest %= unit;
        }
    }
    if rest == 0 && number > 0 {
        return;
    }
    separate(start, " ", out);
    if rest < 20 {
        return out.push_str(nth(SMALL, rest));
    }
    out.push_str(nth(TENS, rest / 10 - 2));
    let units = rest % if rest < 60 { 10 } else { 20 };
    if units > 0 {
        let has_and = units % 10 == 1 && rest < 80;
        out.extend([if has_and { "-et-" } else { "-" }, nth(SMALL, units)]);
    }
}

pub fn ordinal(number: u32, noun: &Word<'_>, out: &mut String) {
    if number == 1 {
        return out.push_str(noun.choose(&["premier", "première", "premiers", "premières"]));
    }
    uninflected(number, out);
    match out.pop() {
        Some('e') | None => {}
        Some('f') => out.push('v'),
        Some('q') => out.push_str("qu"),
        Some(last) => out.push(last),
    }
    out.push_str(if noun.plural { "ièmes" } else { "ième" });
}

pub fn suffix(number: u64, noun: &Word<'_>) -> &'static str {
    noun.choose(match number {
        1 => &["er", "re", "ers", "res"],
        _ => &["e", "e", "es", "es"],
    })
}

//! English numbers, without the British `and`.

use alloc::string::String;

use super::{nth, separate};
use crate::grammar::Word;

const SMALL: &str = "zero one two three four five six seven eight nine ten eleven twelve thirteen \
                     fourteen fifteen sixteen seventeen eighteen nineteen";
const TENS: &str = "twenty thirty forty fifty sixty seventy eighty ninety";
const SMALL_ORDINALS: &str =
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth";

pub fn cardinal(number: u32, _: &Word<'_>, out: &mut String) {
    write(number, out);
}

fn write(number: u32, out: &mut String) {
    let (start, mut rest) = (out.len(), number);
    for (unit, name) in [(1000, " thousand"), (100, " hundred")] {
        if rest >= unit {
            separate(start, " ", out);
            write(rest / unit, out);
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
    if !rest.is_multiple_of(10) {
        out.extend(["-", nth(SMALL, rest % 10)]);
    }
}

pub fn ordinal(number: u32, _: &Word<'_>, out: &mut String) {
    match (number, number % 10) {
        (..=12, _) => out.push_str(nth(SMALL_ORDINALS, number - 1)),
        (13..=19 | 100, _) => {
            write(number, out);
            out.push_str("th");
        }
        (_, 0) => {
            write(number, out);
            out.pop();
            out.push_str("ieth");
        }
        (_, units) => {
            write(number - units, out);
            out.extend(["-", nth(SMALL_ORDINALS, units - 1)]);
        }
    }
}

pub fn suffix(number: u64, _: &Word<'_>) -> &'static str {
    match (number % 100, number % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    }
}

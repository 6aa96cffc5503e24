//! Italian numbers, each written as one word.

use alloc::string::String;

use super::nth;
use crate::grammar::Word;

const SMALL: &str = "zero un due tre quattro cinque sei sette otto nove dieci undici dodici \
                     tredici quattordici quindici sedici diciassette diciotto diciannove";
const TENS: &str = "venti trenta quaranta cinquanta sessanta settanta ottanta novanta";
const SMALL_ORDINALS: &str = "prim second terz quart quint sest settim ottav non decim";

pub fn cardinal(number: u32, noun: &Word<'_>, out: &mut String) {
    let rest = number % 1000;
    match number / 1000 {
        0 => {}
        1 => out.push_str("mille"),
        thousands => {
            below_thousand(thousands, false, out);
            out.push_str("mila");
        }
    }
    if rest > 0 || number == 0 {
        below_thousand(rest, noun.is_feminine(), out);
    }
    // Only at the end of a word does `tre` take an accent: `ventitré`, but `ventitremila`.
    if number > 3 && number % 10 == 3 && number % 100 != 13 {
        out.pop();
        out.push('é');
    }
}

fn below_thousand(number: u32, is_feminine: bool, out: &mut String) {
    let (rest, units) = (number % 100, number % 10);
    if number >= 200 {
        out.push_str(nth(SMALL, number / 100));
    }
    if number >= 100 {
        let meets_an_o = matches!(rest, 8 | 80..90);
        out.push_str(if meets_an_o { "cent" } else { "cento" });
    }
    match rest {
        0 if number > 0 => {}
        ..20 => out.push_str(nth(SMALL, rest)),
        _ => {
            out.push_str(nth(TENS, rest / 10 - 2));
            if matches!(units, 1 | 8) {
                out.pop();
            }
            if units > 0 {
                out.push_str(nth(SMALL, units));
            }
        }
    }
    if units == 1 && rest != 11 {
        // After both hundreds and tens, `uno` no longer varies.
        out.push_str(match (number, rest) {
            (..100, _) | (_, 1) if is_feminine => "a",
            (..100, _) => "",
            _ => "o",
        });
    }
}

pub fn ordinal(number: u32, noun: &Word<'_>, out: &mut String) {
    if number <= 10 {
        out.push_str(nth(SMALL_ORDINALS, number - 1));
    } else {
        below_thousand(number, false, out);
        // `ventun` has lost its vowel already, and `tre` and `sei` keep theirs.
        if number < 20 || !matches!(number % 10, 1 | 3 | 6) {
            out.pop();
        }
        out.push_str("esim");
    }
    out.push_str(noun.choose(&["o", "a", "i", "e"]));
}

pub fn suffix(_: u64, noun: &Word<'_>) -> &'static str {
    if noun.is_feminine() { "ª" } else { "º" }
}

//! Portuguese numbers, of Brazil and of Portugal.

use alloc::string::String;

use super::{iberian_ending, nth, separate};
use crate::grammar::Word;

const SMALL: &str = "zero um dois três quatro cinco seis sete oito nove dez onze doze treze \
                     catorze quinze dezesseis dezessete dezoito dezenove";
const TENS: &str = "vinte trinta quarenta cinquenta sessenta setenta oitenta noventa";
const HUNDREDS: &str = "duz trez quatroc quinh seisc setec oitoc novec";
const UNIT_ORDINALS: &str = "primeir segund terceir quart quint sext sétim oitav non";
const TEN_ORDINALS: &str = "décim vigésim trigésim quadragésim quinquagésim sexagésim septuagésim octogésim nonagésim centésim";

pub fn cardinal(number: u32, noun: &Word<'_>, out: &mut String) {
    write(number, noun.is_feminine(), false, out);
}

pub fn european_cardinal(number: u32, noun: &Word<'_>, out: &mut String) {
    write(number, noun.is_feminine(), true, out);
}

fn write(number: u32, is_feminine: bool, is_european: bool, out: &mut String) {
    let (start, mut rest) = (out.len(), number % 1000);
    if number >= 2000 {
        write(number / 1000, is_feminine, is_european, out);
    }
    if number >= 1000 {
        separate(start, " ", out);
        out.push_str("mil");
    }
    if rest >= 100 {
        // The hundreds take `e` only where they come last: `mil e cem`, but `mil cento e dez`.
        let is_last = rest.is_multiple_of(100);
        separate(start, if is_last { " e " } else { " " }, out);
        match rest {
            100 => out.push_str("cem"),
            101..200 => out.push_str("cento"),
            _ => {
                let ending = if is_feminine { "entas" } else { "entos" };
                out.extend([nth(HUNDREDS, rest / 100 - 2), ending]);
            }
        }
        rest %= 100;
    }
    if rest >= 20 {
        separate(start, " e ", out);
        out.push_str(nth(TENS, rest / 10 - 2));
        rest %= 10;
    }
    if rest > 0 || number == 0 {
        separate(start, " e ", out);
        out.push_str(match rest {
            1 if is_feminine => "uma",
            2 if is_feminine => "duas",
            16 if is_european => "dezasseis",
            17 if is_european => "dezassete",
            19 if is_european => "dezanove",
            _ => nth(SMALL, rest),
        });
    }
}

pub fn ordinal(number: u32, noun: &Word<'_>, out: &mut String) {
    let start = out.len();
    for (stems, digit) in [(TEN_ORDINALS, number / 10), (UNIT_ORDINALS, number % 10)] {
        if digit > 0 {
            separate(start, " ", out);
            out.extend([nth(stems, digit - 1), iberian_ending(noun)]);
        }
    }
}

pub fn suffix(_: u64, noun: &Word<'_>) -> &'static str {
    noun.choose(&["º", "ª", "ºs", "ªs"])
}

pub fn european_suffix(_: u64, noun: &Word<'_>) -> &'static str {
    noun.choose(&[".º", ".ª", ".os", ".as"])
}

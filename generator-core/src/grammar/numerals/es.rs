//! Spanish numbers.

use alloc::string::String;

use super::{iberian_ending, nth, separate};
use crate::grammar::Word;

const SMALL: &str = "cero un dos tres cuatro cinco seis siete ocho nueve diez once doce trece \
                     catorce quince dieciséis diecisiete dieciocho diecinueve veinte veintiún \
                     veintidós veintitrés veinticuatro veinticinco veintiséis veintisiete \
                     veintiocho veintinueve";
const TENS: &str = "treinta cuarenta cincuenta sesenta setenta ochenta noventa";
const HUNDREDS: &str = "dosc tresc cuatroc quin seisc setec ochoc novec";
const UNIT_ORDINALS: &str = "primer segund tercer cuart quint sext séptim octav noven";
const TEN_ORDINALS: &str = "décim vigésim trigésim cuadragésim quincuagésim sexagésim septuagésim octogésim nonagésim centésim";

pub fn cardinal(number: u32, noun: &Word<'_>, out: &mut String) {
    let (start, is_feminine) = (out.len(), noun.is_feminine());
    if number >= 2000 {
        // The hundreds must agree through `mil`, and `un` need not: `doscientas un mil`.
        below_thousand(number / 1000, is_feminine, false, out);
    }
    if number >= 1000 {
        separate(start, " ", out);
        out.push_str("mil");
    }
    if number == 0 || !number.is_multiple_of(1000) {
        separate(start, " ", out);
        below_thousand(number % 1000, is_feminine, is_feminine, out);
    }
}

fn below_thousand(number: u32, is_feminine: bool, has_una: bool, out: &mut String) {
    let (start, rest) = (out.len(), number % 100);
    match number {
        ..100 => {}
        100 => out.push_str("cien"),
        101..200 => out.push_str("ciento"),
        _ => {
            let ending = if is_feminine { "ientas" } else { "ientos" };
            out.extend([nth(HUNDREDS, number / 100 - 2), ending]);
        }
    }
    if rest == 0 && number > 0 {
        return;
    }
    separate(start, " ", out);
    let mut small = rest;
    if rest >= 30 {
        out.push_str(nth(TENS, rest / 10 - 3));
        small = rest % 10;
        if small == 0 {
            return;
        }
        out.push_str(" y ");
    }
    out.push_str(match small {
        1 if has_una => "una",
        21 if has_una => "veintiuna",
        _ => nth(SMALL, small),
    });
}

pub fn ordinal(number: u32, noun: &Word<'_>, out: &mut String) {
    let (start, ending) = (out.len(), iberian_ending(noun));
    match number {
        _ if number < 10 => {}
        18 => out.push_str("decim"),
        11..20 => out.push_str("decimo"),
        _ => out.extend([nth(TEN_ORDINALS, number / 10 - 1), ending]),
    }
    if !number.is_multiple_of(10) {
        separate(start, if number > 20 { " " } else { "" }, out);
        out.extend([nth(UNIT_ORDINALS, number % 10 - 1), ending]);
    }
}

pub fn suffix(_: u64, noun: &Word<'_>) -> &'static str {
    noun.choose(&[".º", ".ª", ".os", ".as"])
}

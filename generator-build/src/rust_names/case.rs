//! Spells any text as a Rust identifier.

use std::collections::HashSet;
use std::sync::LazyLock;

use unicode_ident::{is_xid_continue, is_xid_start};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// The strict and reserved keywords of every edition.
const KEYWORDS: &str = "Self abstract as async await become box break const continue crate do dyn \
    else enum extern false final fn for gen if impl in let loop macro match mod move mut override \
    priv pub ref return self static struct super trait true try type typeof unsafe unsized use \
    virtual where while yield";

/// `ship.name` as `ship_name`.
pub(crate) fn snake(text: &str) -> String {
    identifier(&words(text).join("_").to_lowercase())
}

/// `ship.name` as `SHIP_NAME`.
pub(crate) fn shouted(text: &str) -> String {
    identifier(&words(text).join("_").to_uppercase())
}

/// `ship.name` as `ShipName`. Where no capital can part two words, `_` does.
pub(crate) fn camel(text: &str) -> String {
    let has_case = |letter: char| letter.is_lowercase() || letter.is_uppercase();
    let mut name = String::new();
    for word in words(text) {
        let mut letters = word.chars();
        let Some(first) = letters.next() else {
            continue;
        };
        if !has_case(first) && name.ends_with(|last| !has_case(last)) {
            name.push('_');
        }
        name.extend(first.to_uppercase());
        name.push_str(&letters.as_str().to_lowercase());
    }
    identifier(&name)
}

/// The runs of letters and digits, also parted where a capital follows a small letter.
/// A text that has none is spelled by its code points.
fn words(text: &str) -> Vec<String> {
    let plain = if text.is_ascii() {
        text.to_owned()
    } else {
        text.nfkc().collect()
    };
    let mut words: Vec<String> = Vec::new();
    let mut previous: Option<char> = None;
    for letter in plain.chars() {
        let is_accent = !letter.is_ascii() && previous.is_some() && is_visible_mark(letter);
        if !(letter.is_alphanumeric() || is_accent) || !is_xid_continue(letter) {
            previous = None;
            continue;
        }
        let goes_on = previous.is_some_and(|last| !(last.is_lowercase() && letter.is_uppercase()));
        match words.last_mut() {
            Some(word) if goes_on => word.push(letter),
            _ => words.push(letter.into()),
        }
        previous = Some(letter);
    }
    if words.is_empty() {
        words.extend(text.chars().map(|sign| format!("u{:x}", u32::from(sign))));
    }
    if words.is_empty() {
        words.push("empty".into());
    }
    words
}

fn is_visible_mark(letter: char) -> bool {
    let is_selector = matches!(letter, '\u{FE00}'..='\u{FE0F}' | '\u{E0100}'..='\u{E01EF}');
    is_combining_mark(letter) && !is_selector
}

fn identifier(name: &str) -> String {
    // rustc compares identifiers in NFC, which a change of case can undo.
    let mut name = crate::document::normalize(name).into_owned();
    if !name.starts_with(is_xid_start) {
        name.insert(0, '_');
    } else if is_keyword(&name) {
        name.push('_');
    }
    name
}

fn is_keyword(name: &str) -> bool {
    const LONGEST: usize = 8;
    static WORDS: LazyLock<HashSet<&str>> = LazyLock::new(|| KEYWORDS.split(' ').collect());
    name.len() <= LONGEST && WORDS.contains(name)
}

#[cfg(test)]
mod tests {
    use super::{camel, shouted, snake};

    #[test]
    fn any_text_gives_three_identifiers() {
        for (text, expected) in [
            ("ship.name", ["ship_name", "SHIP_NAME", "ShipName"]),
            ("hitPoints", ["hit_points", "HIT_POINTS", "HitPoints"]),
            ("NPC", ["npc", "NPC", "Npc"]),
            ("forêt.bête", ["forêt_bête", "FORÊT_BÊTE", "ForêtBête"]),
            ("straße", ["straße", "STRASSE", "Straße"]),
            ("12", ["_12", "_12", "_12"]),
            ("1.5", ["_1_5", "_1_5", "_1_5"]),
            ("type", ["type_", "TYPE", "Type"]),
            ("gen", ["gen_", "GEN", "Gen"]),
            ("self", ["self_", "SELF", "Self_"]),
            ("m²", ["m2", "M2", "M2"]),
            ("船", ["船", "船", "船"]),
            ("_", ["u5f", "U5F", "U5f"]),
            ("❤\u{FE0F}", ["u2764_ufe0f", "U2764_UFE0F", "U2764Ufe0f"]),
            ("", ["empty", "EMPTY", "Empty"]),
        ] {
            assert_eq!([snake(text), shouted(text), camel(text)], expected);
        }
    }
}

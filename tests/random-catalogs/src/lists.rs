//! The lists of a catalog. Their names, fields and tags are fixed, so that templates can rely on them.

use std::collections::BTreeSet;

use crate::chooser::Chooser;
use crate::words::{DICE, LANGUAGES, Language, NAMES, ODD_TEXTS, PLACES, SIZES, quoted};

/// Every `thing` list has these.
pub const THING_IDS: &[&str] = &["first", "second", "third", "fourth"];

/// `fresh` and `deal` have lists of their own, since they change how every pick from a list runs.
const FIXED: &str = "\
grammar:
  en: { an: [unicorn], plurals: { harpy: harpyes } }
  fr: { aspirated_h: [hydre] }
rolls:
  attack: d20 + @bonus
lists:
  guest: [Ada, Bo, { text: Cleo, weight: 3 }, Dov, Eli, Fay, Gus, Hal, Ivy, Jo, Kit, Lou]
  card: [storm, { text: calm, weight: 2 }, sail]
  rude: [toad, wolves]
  loot:
    licence: CC0-1.0
    entries:
      - { text: coins, chance: always, lucky: 1 }
      - { text: a dagger, chance: 12.5%, lucky: 0 }
      - { text: the crown, chance: 1/3, lucky: 5, source: The royal inventory }
  invented:
    markov: { order: 1, min_length: 3, max_length: 8 }
    entries:
      - { text: Maralind, tags: { gender: f } }
      - { text: Rosalina, tags: { gender: f } }
      - { text: Baldric, tags: { gender: m } }
      - { text: Aldred, tags: { gender: m } }
";

/// All of a document but its generators.
pub fn write(chooser: &mut Chooser, languages: &BTreeSet<&str>) -> String {
    let mut lines = vec![plain(chooser, "place", PLACES)];
    let odd = chooser.several(8, ODD_TEXTS);
    lines.push(plain(chooser, "odd", &odd));
    lines.push(plain(chooser, "amount", &["1", "2", "5", "12", "-3", "0"]));
    for place in PLACES {
        let count = chooser.between(1, 5);
        let names = chooser.several(count, NAMES);
        lines.push(plain(chooser, &format!("name.{place}"), &names));
    }
    lines.push(reactions(chooser));
    for language in LANGUAGES.iter().filter(|it| languages.contains(it.code)) {
        lines.extend(creatures(chooser, language));
        lines.extend(things(chooser, language));
        lines.extend(qualities(chooser, language));
    }
    format!("{FIXED}{}\n", lines.join("\n"))
}

fn weight(chooser: &mut Chooser) -> &'static str {
    match chooser.between(0, 40) {
        0 => ", weight: 5000000000",
        1..12 => chooser.one_of(&[", weight: 2", ", weight: 3", ", weight: 10"]),
        _ => "",
    }
}

fn plain(chooser: &mut Chooser, name: &str, texts: &[&str]) -> String {
    let is_weighted = chooser.one_in(2);
    let entries = texts.iter().map(|text| {
        if is_weighted {
            let weight = chooser.between(1, 6);
            format!("{{ text: {}, weight: {weight} }}", quoted(text))
        } else {
            quoted(text)
        }
    });
    format!("  {name}: [{}]", entries.collect::<Vec<_>>().join(", "))
}

fn reactions(chooser: &mut Chooser) -> String {
    let (dice, lowest) = chooser.one_of(&[("2d6", 2), ("d12", 1), ("3d6", 3), ("2d8kh1 + 3", 4)]);
    let (low, middle) = (chooser.between(5, 6), chooser.between(8, 9));
    format!(
        "  reaction:
    dice: {dice}
    entries:
      - {{ roll: {lowest}-{low}, text: hostile, bonus: -2, tags: {{ mood: bad }} }}
      - {{ roll: {}-{middle}, text: wary, bonus: 0, tags: {{ mood: [bad, good] }} }}
      - {{ roll: {}+, text: friendly, bonus: 3, tags: {{ mood: good }} }}",
        low + 1,
        middle + 1
    )
}

/// Every place has a creature of every size, so that no `where:` comes out empty.
fn creatures(chooser: &mut Chooser, language: &Language) -> Vec<String> {
    let mut lines = vec![format!("  {}.creature:", language.code)];
    let count = chooser.between(8, 11);
    for (index, (text, forms)) in chooser.several(count, language.nouns).iter().enumerate() {
        let (home, size) = (PLACES[index / 2 % PLACES.len()], SIZES[index % 2]);
        let places = match chooser.one_of(PLACES) {
            other if other == home || chooser.one_in(2) => home.into(),
            other => format!("[{home}, {other}]"),
        };
        let note = ["", ", note: asleep", ", note: ''", "", ", note: 7"][(index + 1) % 5];
        lines.push(format!(
            "    - {{ text: {}, gender: {forms}{}{note}, level: {}, dice: {}, lair: {home}, \
             traits: {}, tags: {{ place: {places}, size: {size} }} }}",
            quoted(text),
            weight(chooser),
            chooser.between(0, 9),
            quoted(chooser.one_of(DICE)),
            chooser.one_of(&["[sly]", "[old, angry]", "[fast, loud, ugly]"]),
        ));
    }
    lines
}

fn things(chooser: &mut Chooser, language: &Language) -> Vec<String> {
    let mut lines = vec![format!(
        "  {}.thing:
    ids: true
    fields: {{ price: int, bulk: float, rare: bool, slots: [text], gender: text, plural: text?, number: text? }}
    tags: {{ size: one }}
    entries:",
        language.code
    )];
    let nouns = chooser.several(THING_IDS.len(), language.nouns);
    for (index, (id, (text, forms))) in THING_IDS.iter().zip(nouns).enumerate() {
        lines.push(format!(
            "      - {{ id: {id}, text: {}, gender: {forms}{}, price: {}, bulk: {}, rare: {}, slots: {}, \
             tags: {{ size: {} }} }}",
            quoted(text),
            weight(chooser),
            chooser.between(1, 400),
            chooser.one_of(&["0.5", "2", "1.25", "0.1"]),
            chooser.one_in(3),
            chooser.one_of(&["[]", "[hand]", "[head, body]"]),
            SIZES[index % 2],
        ));
    }
    lines
}

fn qualities(chooser: &mut Chooser, language: &Language) -> Vec<String> {
    let mut lines = vec![format!("  {}.quality:", language.code)];
    let count = chooser.between(3, 7);
    for (text, forms) in chooser.several(count, language.adjectives) {
        let weight = weight(chooser);
        lines.push(format!("    - {{ text: {}{forms}{weight} }}", quoted(text)));
    }
    lines
}

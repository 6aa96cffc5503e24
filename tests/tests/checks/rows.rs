//! Tables of templates and their findings, beside one small catalog.

use crate::summary;

pub const TABLES: &str = "
lists:
  folk: [elf, imp, orc]
  name.elf: [Ilvane]
  name.imp: [Snik]
  gear:
    - { text: axe, price: 5, damage: d8, tags: { kind: weapon, port: [south, east] } }
    - { text: bow, price: 9, damage: d6, tags: { kind: weapon, port: east } }
    - { text: mail, price: 30, armour: 3, tags: { kind: armour, port: north } }
  town:
    source: An atlas
    entries:
      - { text: Ely, tags: { port: east } }
      - { text: Rye, tags: { port: west } }
  crowd:
    - { text: rats, number: 2d6 }
    - { text: bees, number: countless }
  ladder:
    dice: d6
    entries:
      - { roll: 1-3, text: rat, number: 2d6 }
      - { roll: 4-6, text: wolf, number: d4 }
      - { roll: 7+, text: wyrm, number: one, hoard: 9, tags: { rank: boss } }
      - { roll: 0, text: nothing, number: none }
  sort: [weapon, jewel]
  spoils:
    ids: true
    licence: CC0
    attribution: A ferryman
    entries: [{ id: coin, text: a coin, chance: 5% }]
  count:
    - { text: '', dice: none }
    - { text: 0, dice: 0 }
    - { text: 2, dice: d2 }
  word:
    markov: true
    entries:
      - { text: Maren, tags: { gender: f } }
      - { text: Carel, tags: { gender: f } }
      - { text: Tobit, tags: { gender: m } }
rolls:
  strike: { roll: d20 + @might + @luck, defaults: { luck: 0 } }
generators:
  knight:
    fields:
      name: Oda
      arm: { pick: gear, where: { kind: weapon } }
      kit: { pick: gear }
  bounty:
    inputs: { who: text, level: { type: int, default: 1 } }
    templates: '{{ who }} {{ level }}'
  sea:
    map: { layout: hex, width: 2, height: 2, cell: '{{ q }}' }
";

/// The tables, and a generator with these keys.
pub fn with_generator(keys: &str) -> String {
    format!("{TABLES}  it: {{ {keys} }}\n")
}

/// The same for a template. `e` is any gear, `f` any folk, and `n` is not known.
pub fn with_template(template: &str) -> String {
    let prelude = "allow: [unused-variable], inputs: { n: text }, vars: { e: { pick: gear }, f: { pick: folk } }";
    with_generator(&format!("{prelude}, templates: {template:?}"))
}

#[track_caller]
fn assert_rows(rows: &[(&str, &str)], document: fn(&str) -> String) {
    let differing: Vec<String> = rows
        .iter()
        .map(|(row, expected)| (row, expected, summary(&document(row))))
        .filter(|(_, expected, found)| found != *expected)
        .map(|(row, expected, found)| format!("{row}\n  expected: {expected}\n  found:    {found}"))
        .collect();
    assert!(differing.is_empty(), "{}", differing.join("\n"));
}

/// Each row is a generator's keys, and its findings.
#[track_caller]
pub fn generators(rows: &[(&str, &str)]) {
    assert_rows(rows, with_generator);
}

/// Each row is a template, and its findings.
#[track_caller]
pub fn templates(rows: &[(&str, &str)]) {
    assert_rows(rows, with_template);
}

//! The language server, through its protocol.

mod catalogs;
mod completion;
mod damaged;
mod diagnostics;
mod editor;
mod reading;
mod rename;

/// The lists of a catalog with a little of everything.
const LISTS: &str = "\
types:
  rarity: { values: [common, rare] }
rolls:
  attack: { roll: d20 + 2, description: To hit. }
lists:
  bête:
    description: What *lurks* <here>.
    entries: [loup, { text: élan, weight: 3, legs: 4, tags: { lives: [bois, marais] } }]
  item:
    ids: true
    fields: { price: int, kind: rarity, hurts: dice? }
    entries:
      - { id: mace, text: a mace, price: 5, kind: rare, hurts: d6 + 1 }
      - { id: gold, text: gold, price: 1, kind: common, weight: 4 }
";

/// Its generators.
const GENERATORS: &str = r#"generators:
  hunt:
    description: A hunt.
    inputs: { depth: int, gift: { entry: item, default: gold } }
    vars:
      prey: { pick: bête, where: { lives: bois } }
    fields:
      sight: "🐺 {{ prey|upper }} {{ roll('attack') }} {% for n in [1, depth] %}{{ n }}{% endfor %}"
      loot: { generate: chest, with: { depth: "{{ depth }}" } }
      echo: "{{ sight|length }} {{ gift.price }}"
  chest:
    inputs: { depth: int }
    of: item
    all:
      - { id: gold, amount: (@depth)d8 + @depth }
      - { generate: hoard, chance: 25% }
    expect: { chance: "result has some s => s.item.id == 'mace'", given: { depth: 2 }, at_most: 90% }
  hoard:
    inputs: { depth: int }
    of: item
    one_of:
      - { id: mace, when: depth > 1 }
      - { id: gold, weight: 3 }
  tale:
    state: { day: { start: "1", next: "{{ state.day + 1 }}", type: int } }
    templates:
      - "{% set depth = state.day %}{{ generate('hunt', with: {depth, gift: 'mace'}).sight }}"
      - { template: "{{ pick('bête') }} {{ roll('2d6') }}", weight: 3 }
"#;

fn catalog() -> editor::Editor {
    let files = [
        ("tables/lists.yaml", LISTS),
        ("tables/hunt.yaml", GENERATORS),
    ];
    let mut editor = editor::Editor::with(&files);
    editor.open("tables/hunt.yaml", GENERATORS);
    editor
}

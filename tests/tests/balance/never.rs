//! Rows that never come.

use generator_build::__private::outline::unused;

use crate::{findings, loader};

#[test]
fn a_row_that_never_comes_is_warned_of_and_its_near_miss_is_not() {
    for (never, sometimes) in [
        ("when: depth > 30", "when: depth > 29"),
        ("when: luck > 5 and luck < 3", "when: luck > 3 and luck < 5"),
        ("when: depth * 2 == 7", "when: luck * 2 == 7"),
        (
            "when: depth > 20 and state.misses > 9",
            "when: depth > 20 and state.misses > 8",
        ),
        ("when: foe.level > 3", "when: foe.level > 2"),
        ("when: 'false'", "when: 'true'"),
        ("chance: (@depth - 30)%", "chance: (@depth - 29)%"),
        ("chance: 0", "chance: 0.1"),
        ("weight: 0", "weight: 0.1"),
        ("weight: '@depth - 30'", "weight: '@depth - 29'"),
        ("weight: -@state.misses", "weight: -@luck"),
    ] {
        for body in ["one_of", "all", "first"].into_iter().filter(|it| {
            never.starts_with("when") || (*it == "one_of") == never.starts_with("weight")
        }) {
            let found = |rule| {
                findings(&format!(
                    r#"
lists: {{ item: [gold], foe: [{{ text: rat, level: 1 }}, {{ text: ogre, level: 3 }}] }}
generators:
  it:
    inputs: {{ depth: {{ type: int, clamp: 1..30 }}, luck: int, foe: {{ entry: foe }} }}
    state: {{ misses: {{ start: "0", type: int, clamp: 0..9 }} }}
    of: item
    {body}: [{{ id: gold, when: luck == 77 }}, {{ id: gold, {rule} }}]
"#
                ))
            };
            let warned = found(never);
            assert!(
                warned.len() == 1 && warned[0].starts_with("unreachable-row"),
                "{body}, {never}: {warned:?}"
            );
            assert_eq!(found(sometimes), [""; 0], "{body}, {sometimes}");
        }
    }
}

/// Each row is the keys of a generator, those of its near miss, and the start of its one finding.
#[track_caller]
fn assert_warned(rows: &[(&str, &str, &str)]) {
    let found = |keys: &str| {
        let allow = if keys.starts_with("allow") {
            ""
        } else {
            "allow: [unused-variable],"
        };
        findings(&format!(
            "
lists:
  item: [x, y]
  foe: [{{ text: rat, from: 1, to: 4, q: 0 }}, {{ text: ogre, from: 6, to: 9, q: 0 }}]
generators:
  it: {{ {allow} inputs: {{ d: {{ type: int, clamp: 0..9 }}, n: int }}, {keys} }}
"
        ))
    };
    for (slip, sound, start) in rows {
        let warned = found(slip);
        assert!(
            warned.len() == 1 && warned[0].starts_with(start),
            "{slip}: {warned:?}"
        );
        assert_eq!(found(sound), [""; 0], "{sound}");
    }
}

#[test]
fn a_row_that_dice_or_earlier_rows_keep_out_is_warned_of() {
    let (dice, earlier) = (
        "unreachable-row: `d6` never",
        "unreachable-row: an earlier row",
    );
    assert_warned(&[
        (
            "dice: d6, templates: [{ template: x, roll: 1-6 }, { template: y, roll: 7-8 }]",
            "dice: d6, templates: [{ template: x, roll: 1-5 }, { template: y, roll: 6-8 }]",
            dice,
        ),
        (
            "of: item, all: [{ dice: d6, one_of: [{ id: x, roll: 1-6 }, { id: y, roll: 7+ }] }]",
            "of: item, dice: d6 + @n, one_of: [{ id: x, roll: 1-6 }, { id: y, roll: 7+ }]",
            dice,
        ),
        (
            "vars: { r: { roll: d6 } }, of: item, all: [{ id: x, when: r > 6 }]",
            "vars: { r: { roll: d6 } }, of: item, all: [{ id: x, when: r > 5 }]",
            "unreachable-row: this never holds",
        ),
        (
            "vars: { r: { value: 'between(1, 6)' } }, of: item, one_of: [y, { id: x, weight: '@r - 6' }]",
            "vars: { r: { roll: d6! } }, of: item, one_of: [y, { id: x, weight: '@r - 6' }]",
            "unreachable-row: this is never above 0",
        ),
        (
            "of: item, first: [x, y]",
            "of: item, first: [{ id: x, chance: 5% }, y]",
            earlier,
        ),
        (
            "of: item, first: [{ id: x, when: n > 2 }, { id: y, when: n > 5 }]",
            "of: item, first: [{ id: y, when: n > 5 }, { id: x, when: n > 2 }]",
            earlier,
        ),
        (
            "of: item, first: [{ id: x, when: d > 2 }, { id: x, when: d * 2 < 6 }, y]",
            "of: item, first: [{ id: x, when: d > 2 }, { id: x, when: d * 2 < 4 }, y]",
            earlier,
        ),
    ]);
}

#[test]
fn a_pick_that_is_left_no_entry_is_warned_of() {
    let at_zero = "sometimes-fails: where `d` is 0, no entry of `foe`";
    assert_warned(&[
        (
            "result: { value: \"pick('foe', where: m => m.from <= d)\" }",
            "result: { value: \"random([pick('foe', where: m => m.from <= d), 'x'], weights: [d, 1])\" }",
            at_zero,
        ),
        (
            "allow: [unreachable-row, unused-variable], dice: d6 + 1, templates: [{ roll: 1, template: a }, { roll: 2-7, template: b, when: d > 0 }]",
            "dice: d6, templates: [{ roll: 1, template: a }, { roll: 2-6, template: b, when: d > 0 }]",
            "sometimes-fails: where `d` is 0, every row",
        ),
        (
            "result: { pick: foe, where: m => m.from <= d }",
            "result: { pick: foe, where: m => m.from <= d + 1 }",
            at_zero,
        ),
        (
            "result: { pick: foe, where: m => m.from <= d, times: 2 }",
            "result: { pick: foe, where: m => m.from <= d, times: '@d' }",
            at_zero,
        ),
        (
            "templates: \"{{ pick('foe', where: m => m.from <= d) }}\"",
            "templates: \"a{% if d > 0 %}{{ pick('foe', where: m => m.from <= d) }}{% endif %}\"",
            at_zero,
        ),
        (
            "result: { pick: foe, weight_by: m => m.from * d }",
            "of: foe, all: [{ pick: foe, where: m => m.from <= d }]",
            at_zero,
        ),
        (
            "vars: { r: { roll: d8 } }, result: { pick: foe, where: m => m.from <= r and m.to >= r }",
            "vars: { r: { roll: d4 * 2 } }, result: { pick: foe, where: m => m.from <= r and m.to >= r }",
            "sometimes-fails: where `r` is 5,",
        ),
        (
            "result: { pick: foe, weight_by: m => m.q }",
            "result: { pick: foe, where: m => m.from <= n }",
            "always-fails: no entry of `foe` has a weight",
        ),
        (
            "templates: '{{ pick([]) }}'",
            "templates: \"{{ pick(['foe']) }}\"",
            "always-fails",
        ),
        (
            "templates: '{{ max([]) }}'",
            "templates: '{{ max([d]) }}'",
            "always-fails",
        ),
    ]);
}

#[test]
fn what_no_generator_gives_is_listed() {
    let yaml = r#"
lists:
  gem: [{ text: opal, tags: { hue: pale } }, { text: jet, tags: { hue: dark } }]
  coin: [gold, tin, lead]
  foe: { fields: { holds: { entry: coin } }, entries: [{ text: rat, holds: tin }] }
  name.elf: [Ilvane]
  rude: [drat]
  spare: [nail]
generators:
  it: { block: rude, inputs: { folk: text }, templates: "{{ pick('gem', where: {hue: 'pale'}) }} {{ pick('foe') }} {{ pick('name.' ~ folk) }}" }
  purse: { of: coin, all: [gold] }
"#;
    let found: Vec<_> = unused(&loader(yaml))
        .into_iter()
        .map(|it| format!("{} {} {}", it.line, it.list, it.entry.unwrap_or_default()))
        .collect();
    assert_eq!(found, ["3 gem jet", "4 coin lead", "8 spare "]);
}

#[test]
fn what_only_a_dead_row_or_no_condition_gives_is_listed() {
    let yaml = r#"
lists:
  coin: [gold, tin, lead, zinc, iron]
  gem: [opal]
  foe: [{ text: rat, level: 1 }, { text: ogre, level: 9 }, { text: wyrm, level: 50 }]
generators:
  purse:
    inputs: { d: { type: int, clamp: 1..9 } }
    of: coin
    all:
      - { id: tin, when: "false" }
      - { one_of: [gold, { id: lead, weight: "@d - 9" }] }
      - { first: [{ id: iron, when: d > 2 }, { id: zinc, when: d > 5 }] }
  spawn:
    inputs: { d: { type: int, clamp: 1..9 } }
    templates:
      - "{{ pick('foe', where: m => m.level <= d) }}"
      - { template: "{{ pick('gem') }}", when: d > 9 }
"#;
    let found: Vec<_> = unused(&loader(yaml))
        .into_iter()
        .map(|it| it.entry.unwrap_or(it.list))
        .collect();
    assert_eq!(found, ["tin", "lead", "zinc", "gem", "wyrm"]);
}

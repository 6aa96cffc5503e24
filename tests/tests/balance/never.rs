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
    {body}: [{{ id: gold, {rule} }}, gold]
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

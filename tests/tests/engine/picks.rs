use std::fmt::Write;

use generator_core::{ErrorKind, seeded};
use generator_tests::{below, catalog};

use crate::{draw_given, sample};

const GOODS: &str = "
lists:
  goods:
    - { text: rope, price: 2, tags: { kind: gear, magic: false } }
    - { text: rope, price: 3, weight: 5, tags: { kind: gear, magic: true } }
    - { text: saffron, price: 1.50, uses: [dye, 7], source: A herbal, tags: { kind: [spice, dye], tier: 2 } }
  spaced: ['  two   words ']
  blank: ['']
";

#[test]
fn an_entry_has_its_fields_and_tags() {
    let template = "{% set e = pick('goods', where: {tier: 2}) %}
        {{ e }}/{{ e.text|upper }}/{{ e['price'] * 2 }}/{{ e.uses }}/{{ e.uses[1] + 1 }}/{{ e.weight }}/{{ e.source }}/
        {{- e.tags.kind|join('+') }}/{{ e.tags.magic ?? 'none' }}/{{ e == 'saffron' }}/{{ {saffron: 'key'}[e] }}";
    assert_eq!(
        sample(GOODS, template, 1),
        ["saffron/SAFFRON/3/dye, 7/8/1/A herbal/spice+dye/none/1/key"]
    );
}

#[test]
fn a_multiple_pick_gives_different_texts_and_may_fall_short() {
    for result in sample(GOODS, "{{ pick('goods', '5') }}", 30) {
        assert!(
            result == "rope, saffron" || result == "saffron, rope",
            "{result}"
        );
    }
    assert_eq!(
        draw_given(GOODS, "[{{ pick('goods', given) }}]", "0").unwrap(),
        "[]"
    );
}

#[test]
fn a_boolean_matches_the_tag_that_spells_it() {
    let template = "{{ pick('goods', where: {magic: true}).price }}{{ pick('goods', where: {magic: false}).price }}";
    assert_eq!(sample(GOODS, template, 5), ["32"; 5]);
}

#[test]
fn an_entry_is_tidied_when_printed_and_kept_as_a_value() {
    let template = "<{{ pick('spaced') }}> {{ pick('blank') }} {{ pick('spaced')|length }} {{ pick('blank')|upper }}";
    assert_eq!(sample(GOODS, template, 1), ["< two words > 14"]);
}

#[test]
fn what_the_build_cannot_know_fails_at_the_draw() {
    let kind = |template, given| draw_given(GOODS, template, given).unwrap_err().kind();
    assert_eq!(kind("{{ pick(given) }}", "gods"), ErrorKind::UnknownList);
    assert_eq!(
        kind("{{ generate(given) }}", "goods"),
        ErrorKind::UnknownGenerator
    );
    assert_eq!(
        kind("{{ pick('goods', where: {(given): 1}) }}", "sort"),
        ErrorKind::UnknownTag
    );
    assert_eq!(
        kind("{{ pick('goods', where: {kind: given}) }}", "ore"),
        ErrorKind::ExhaustedList
    );
    assert_eq!(
        kind("{{ pick('goods', not: ['rope', given]) }}", "saffron"),
        ErrorKind::ExhaustedList
    );
    assert_eq!(
        kind("{{ pick('goods', given) }}", "many"),
        ErrorKind::FailedTemplate
    );
    assert_eq!(
        kind("{{ between(2, given) }}", "1"),
        ErrorKind::FailedTemplate
    );
}

#[test]
fn repeated_texts_get_ids_that_no_other_entry_has() {
    let catalog = catalog("lists: { l: [a, { text: a, n: 1 }, 'a#2', { text: a, n: 2 }] }");
    let list = catalog.list("l").unwrap();
    let ids: Vec<_> = list.iter().map(generator_core::named::Entry::id).collect();
    assert_eq!(ids, ["a", "a#3", "a#2", "a#4"]);
    assert!(
        list.iter()
            .all(|entry| list.get(&entry.id()) == Some(entry))
    );
    assert_eq!(list.get("a#5"), None);
}

/// Guides, stored pools, pools built at the draw and the tree of exclusions must all agree with
/// plain running totals, so the same seed gives the same entry by every route.
#[test]
fn every_route_to_a_pick_finds_the_same_entry() {
    let mut rng = seeded("routes");
    for len in [3, 15, 16, 17, 300, 700] {
        let mut lists = String::from("lists:\n  l:\n");
        let mut odd_ones = Vec::new();
        for index in 0..len {
            let weight = 1 + below(&mut rng, [3, 1000, 1 << 31][len % 3]) * below(&mut rng, 2);
            let (side, third) = (["even", "odd"][index % 2], index % 3);
            writeln!(lists, "    - {{ text: e{index}, weight: {weight}, tags: {{ side: {side}, third: {third} }} }}").unwrap();
            odd_ones.extend((index % 2 == 1).then(|| format!("'e{index}'")));
        }
        let draws =
            |arguments: &str| sample(&lists, &format!("{{{{ pick('l'{arguments}) }}}}"), 40);
        assert_eq!(draws(""), draws(", not: 'none'"));
        let even = draws(", where: {side: 'even'}");
        assert_eq!(even, draws(", where: {side: given ~ 'even'}"));
        assert_eq!(even, draws(", where: {side: 'even', third: [0, 1, 2]}"));
        assert_eq!(
            even,
            draws(", where: {side: given ~ 'even', third: [0, 1, 2]}")
        );
        assert_eq!(even, draws(&format!(", not: [{}]", odd_ones.join(", "))));

        let (catalog, mut rng) = (catalog(&lists), seeded("sample"));
        let selection = catalog.list("l").unwrap().select().tagged("side", ["even"]);
        assert!(
            even.iter()
                .all(|text| selection.pick(&mut rng).unwrap().as_str() == Some(text))
        );
    }
}

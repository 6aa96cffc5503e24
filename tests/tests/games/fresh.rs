//! `fresh: true`.

use generator_core::{ErrorKind, Value, seeded};

use crate::{assert_chances, catalog, failure, sample, sorted, with_template};

const LISTS: &str = r#"
lists:
  x:
    - { text: a, luck: 1, chance: always, tags: { side: left } }
    - { text: b, luck: 1, chance: 0%, weight: 2, tags: { side: left } }
    - { text: c, luck: 1, chance: 0%, weight: 3, tags: { side: right } }
  twice: [{ text: a, n: 1 }, { text: a, n: 2 }, { text: b, n: 3 }]
  rolled: { dice: 2d2, entries: [{ text: a, roll: 2 }, { text: b, roll: 3 }, { text: c, roll: 4 }] }
  name: { markov: { order: 1, allow_entries: true }, entries: [Abc, Def, Ghi] }
generators:
  plain: { templates: "{{ pick('x') }}" }
  record: { fields: { entry: { pick: x } } }
  same: { templates: "{{ pick('x')|length }}" }
"#;

#[test]
fn it_leaves_out_what_came_in_any_way() {
    let earlier = [
        "pick('x')",
        "pick('x', where: {side: 'left'})",
        "pick('x', 1)",
        "pick('x' ~ given)",
        "pick('x', weight: 'luck')",
        "generate('plain')",
        "generate('record').entry",
        "deal('x')",
        "drops('x')",
    ];
    for first in earlier {
        let template = format!(
            "{{{{ {first} }}}} {{{{ pick('x', fresh: true) }}}} {{{{ pick('x', 5, fresh: true)|join }}}}"
        );
        for result in sample(&with_template(LISTS, &template), "t", 40) {
            assert_eq!(sorted(result.split(' ')), "a b c", "{first}");
        }
    }
}

#[test]
fn it_works_on_every_kind_of_list() {
    for (list, more, all) in [
        ("'twice'", "", "a b"),
        ("'rolled'", "", "a b c"),
        ("'name'", "", "Abc Def Ghi"),
        ("'x' ~ given", "", "a b c"),
        ("'x'", ", weight: 'luck'", "a b c"),
        ("'x'", ", where: {side: 'left'}", "a b"),
        ("'x'", ", not: 'b'", "a c"),
    ] {
        let template = format!(
            "{{{{ pick({list}{more}) }}}} {{{{ pick({list}, 5, fresh: true{more})|join(' ') }}}}"
        );
        for result in sample(&with_template(LISTS, &template), "t", 40) {
            assert_eq!(sorted(result.split(' ')), all, "{list}{more}");
        }
    }
}

#[test]
fn the_others_keep_their_shares_and_each_result_starts_anew() {
    let catalog = with_template(LISTS, "{{ pick('x') }}{{ pick('x', fresh: true) }}");
    let batch = catalog
        .generator("t")
        .unwrap()
        .request()
        .count(8000)
        .draw(&mut seeded("shares"));
    let shares = [
        ("ab", 2.0 / 5.0),
        ("ac", 3.0 / 5.0),
        ("ba", 0.5),
        ("bc", 1.5),
        ("ca", 1.0),
        ("cb", 2.0),
    ];
    assert_chances(batch.unwrap().results(), &shares);
}

#[test]
fn asking_for_it_elsewhere_changes_no_result() {
    let template = "{{ pick('x')|upper }} {{ pick('x', 2, where: {side: 'left'}) }} {{ pick('rolled', modifier: 1) }} \
        {{ pick('name') }} {{ generate('plain', 2) }} {{ pick('x', weight: 'luck') }} {{ pick('x', fresh: given) }}";
    let asking = format!(
        "{LISTS}  other: {{ inputs: {{ list: text }}, templates: \"{{{{ pick(list, fresh: true) }}}}\" }}"
    );
    let without = with_template(LISTS, &template.replace(", fresh: given", ""));
    assert_eq!(
        sample(&without, "t", 200),
        sample(&with_template(&asking, template), "t", 200)
    );
}

#[test]
fn a_dropped_duplicate_does_not_count() {
    let catalog = with_template(
        LISTS,
        "{{ generate('same', 3)|length }} {{ pick('x', 3, fresh: true)|length }}",
    );
    assert!(
        sample(&catalog, "t", 50)
            .iter()
            .all(|result| result == "1 2")
    );
}

#[test]
fn a_map_is_one_result() {
    let towns: Vec<_> = (0..100).map(|n| format!("town{n}")).collect();
    let map = "{ layout: hex, width: 10, height: 10, cell: \"{{ pick('town', fresh: true) }}\" }";
    let catalog = catalog(&format!(
        "lists: {{ town: [{}] }}\ngenerators: {{ t: {{ map: {map} }} }}",
        towns.join(", ")
    ));
    let Ok(Value::Grid(grid)) = catalog.generator("t").unwrap().draw(&mut seeded("map")) else {
        panic!("not a grid");
    };
    assert_eq!(sorted(grid.rows().flatten()), sorted(towns));
}

#[test]
fn with_nothing_left_a_single_pick_fails() {
    for list in ["x", "rolled", "name"] {
        let error = failure(
            LISTS,
            "{{ pick(given, 3) }}{{ pick(given, fresh: true) }}",
            list,
        );
        assert_eq!(error.kind(), ErrorKind::ExhaustedList);
    }
}

/// A computed `where:` of two tags has no stored pool, so each of its picks starts from a full urn.
#[test]
fn an_urn_kept_between_picks_gives_what_a_new_one_does() {
    let entries = (0..90).map(|at| {
        let (text, weight, side) = (at % 80, 1 + at % 3, at % 9);
        format!("{{ text: w{text}, weight: {weight}, tags: {{ side: s{side}, any: y }} }}")
    });
    let entries = entries.collect::<Vec<_>>().join(", ");
    let maps = |any: &str| {
        let yaml = format!(
            r#"
lists: {{ x: [{entries}] }}
generators:
  risky:
    block: [bad]
    templates: "{{{{ pick('x', 2, where: {{{any}}}, fresh: true) }}}} {{{{ between(0, 1) ? 'bad' }}}}"
  cell:
    templates:
      - "{{{{ pick('x') }}}}"
      - "{{{{ generate('risky') }}}}"
      - "{{{{ pick('x', 2, where: {{{any}}}, not: 'w' ~ between(0, 79), fresh: true) }}}}"
      - "{{{{ pick('x', 1, where: {{side: 's' ~ between(0, 8), {any}}}, fresh: true) }}}}"
  t: {{ map: {{ layout: square, width: 8, height: 8, cell: {{ generate: cell }} }} }}
"#
        );
        sample(&catalog(&yaml), "t", 30)
    };
    assert_eq!(maps(""), maps("any: between(1, 1) ? 'y' : 'n'"));
}

#[test]
fn a_cell_pays_only_for_what_came_since_the_last() {
    let entries: Vec<String> = (0..2500).map(|at| format!("w{at}")).collect();
    let catalog = catalog(&format!(
        r#"
lists: {{ x: [{}] }}
generators:
  t: {{ map: {{ layout: square, width: 50, height: 50, cell: "{{{{ pick('x', fresh: true) }}}}" }} }}
"#,
        entries.join(", ")
    ));
    let mut limits = generator_core::Limits::new();
    limits.steps_per_request = 2500 * 4;
    let request = catalog.generator("t").unwrap().request().limits(limits);
    let batch = request.draw(&mut seeded("t")).unwrap();
    let Value::Grid(grid) = &batch.results()[0] else {
        panic!("this is no grid");
    };
    assert_eq!(sorted(grid.cells()), sorted(&entries));
}

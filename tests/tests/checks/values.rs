//! The checks follow values, and say nothing where they cannot know.

use crate::summary;

const TABLES: &str = "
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

/// Each row is a generator's keys, and its findings.
#[track_caller]
fn generators(rows: &[(&str, &str)]) {
    let differing: Vec<String> = rows
        .iter()
        .map(|(keys, expected)| {
            (
                keys,
                expected,
                summary(&format!("{TABLES}  it: {{ {keys} }}\n")),
            )
        })
        .filter(|(_, expected, found)| found != *expected)
        .map(|(keys, expected, found)| {
            format!("{keys}\n  expected: {expected}\n  found:    {found}")
        })
        .collect();
    assert!(differing.is_empty(), "{}", differing.join("\n"));
}

/// Each row is a template, and its findings. `e` is any gear, `f` any folk, and `n` is not known.
#[track_caller]
fn templates(rows: &[(&str, &str)]) {
    let prelude = "allow: [unused-variable], inputs: { n: text }, vars: { e: { pick: gear }, f: { pick: folk } }";
    let keys: Vec<String> = rows
        .iter()
        .map(|(template, _)| format!("{prelude}, templates: {template:?}"))
        .collect();
    generators(
        &keys
            .iter()
            .zip(rows)
            .map(|(keys, row)| (keys.as_str(), row.1))
            .collect::<Vec<_>>(),
    );
}

#[test]
fn entries_are_followed() {
    templates(&[
        ("{% set x = e %}{{ x.prize }}", "unknown-field `prize`"),
        ("{{ e['prize'] }}", "unknown-field `prize`"),
        (
            "{% for x in pick('gear', 2) %}{{ x.prize }}{% endfor %}",
            "unknown-field `prize`",
        ),
        (
            "{{ (pick('gear', 2)|first).prize }}",
            "unknown-field `prize`",
        ),
        ("{{ pick('gear', 2)[1].prize }}", "unknown-field `prize`"),
        ("{{ (ghost|default(e)).prize }}", "unknown-field `prize`"),
        ("{{ (n ? e : f).prize }}", "unknown-field `prize`"),
        ("{{ (n ? e : f).price }}", "sometimes-missing-field `price`"),
        (
            "{{ {a: [e]}.a[0].damage }}",
            "sometimes-missing-field `damage`",
        ),
        ("{{ generate('knight').arm.damage }}", ""),
        (
            "{{ generate('knight').kit.damage }}",
            "sometimes-missing-field `damage`",
        ),
        ("{{ generate('knight').nmae }}", "unknown-field `nmae`"),
        (
            "{{ pick('gear', where: {kind: 'armour'}).damage }}",
            "unknown-field `damage`",
        ),
        ("{{ pick('gear', not: 'mail').damage }}", ""),
        ("{{ pick('gear', 2).price }}", "unknown-field `price`"),
        ("{{ (e|upper).price }}", "unknown-field `price`"),
        ("{{ e.text }} {{ e.weight }} {{ e.tags.port|first }}", ""),
        ("{{ pick('town').source }}", ""),
        ("{{ e.source }}", "unknown-field `source`"),
        ("{{ e.tags.prot }}", "unknown-tag `prot`"),
        ("{{ pick('word').price }}", "unknown-field `price`"),
        ("{{ pick(n).anything }} {{ generate(n).anything }}", ""),
        ("{{ {elf: 1, imp: 2}[f] }}", "sometimes-fails `f`"),
        ("{{ {elf: 1, imp: 2}[n] }}", ""),
    ]);
}

#[test]
fn guards_and_constants_rule_reads_out() {
    templates(&[
        (
            "{{ e.prize|default(1) }} {{ ghost.x ?? 1 }} {{ ghost is defined }}",
            "",
        ),
        (
            "{% if e.prize is defined %}{{ e.prize }} {{ pick('nothing') }}{% endif %}",
            "",
        ),
        (
            "{% if 1 > 2 %}{{ ghost }}{% elseif true %}{% else %}{{ ghost }}{% endif %}",
            "",
        ),
        (
            "{% set off = false %}{{ off and ghost }} {{ off ? ghost }} {{ 'a' ?? ghost }}",
            "",
        ),
        ("{% for x in [] %}{{ ghost }}{% endfor %}", ""),
        ("{{ e.damage is defined ? e.damage : e.armour }}", ""),
        ("{{ e.damage ?? e.armour }}", ""),
        ("{{ e.damage is defined and e.damage == 'd6' }}", ""),
        ("{{ e.damage is not defined or e.damage == 'd6' }}", ""),
        (
            "{{ e.price < 10 ? e.damage }} {{ 'armour' in e.tags.kind ? e.armour }}",
            "",
        ),
        ("{{ e == 'axe' or e == 'bow' ? e.damage : e.armour }}", ""),
        (
            "{{ e == 'axe' or e == 'mail' ? e.damage }}",
            "sometimes-missing-field `damage`",
        ),
        (
            "{{ e.price > 5 ? e.damage }}",
            "sometimes-missing-field `damage`",
        ),
        ("{{ n ? e.damage }}", "sometimes-missing-field `damage`"),
        (
            "{{ e.damage is defined ? e.armour }}",
            "unknown-field `armour`",
        ),
        (
            "{% set armed = e.damage is defined %}{{ armed ? e.damage }}",
            "",
        ),
        ("{{ e.price < n ? e.damage }}", ""),
        ("{{ e.price|default(ghost) }}", "unknown-variable `ghost`"),
        ("{{ ghost|upper|default('x') }}", "unknown-variable `ghost`"),
        ("{{ e[ghost] ?? 1 }}", "unknown-variable `ghost`"),
    ]);
}

#[test]
fn computed_names_are_checked_for_every_value() {
    templates(&[
        ("{{ pick('name.' ~ f) }}", "sometimes-fails `'name.' ~ f`"),
        ("{{ pick('nmae.' ~ f) }}", "unknown-list `'nmae.' ~ f`"),
        ("{{ pick('name.' ~ n) }}", ""),
        ("{{ pick('name.' ~ (n ? 'elf' : 'IMP'|lower)) }}", ""),
        ("{{ f != 'orc' ? pick('name.' ~ f) }}", ""),
        (
            "{% if f == 'orc' %}{% set f = 'imp' %}{% endif %}{{ pick('name.' ~ f) }}",
            "",
        ),
        (
            "{% for x in ['elf', 'orc'] %}{{ pick('name.' ~ x) }}{% endfor %}",
            "sometimes-fails `'name.' ~ x`",
        ),
        (
            "{% set l %}name.{{ f }}{% endset %}{{ pick(l) }}",
            "sometimes-fails `l`",
        ),
        (
            "{% set l = 'none' %}{% for x in [1, 2] %}{{ x > 1 ? pick(l) }}{% set l = 'folk' %}{% endfor %}",
            "",
        ),
        ("{{ generate(n ? 'knight' : 'sea').name ?? '' }}", ""),
        (
            "{{ generate(n ? 'knight' : 'bounty').name ?? '' }}",
            "sometimes-fails `n ? 'knight' : 'bounty'`",
        ),
    ]);
}

#[test]
fn picks_that_find_nothing() {
    templates(&[
        (
            "{{ pick('gear', where: {kind: 'armour', port: 'east'}) }}",
            "empty-pick `east`",
        ),
        (
            "{{ pick('gear', where: {kind: 'armour', port: ['east', 'north']}) }}",
            "",
        ),
        (
            "{{ pick('gear', where: {kind: 'armour', port: ['east', n]}) }}",
            "",
        ),
        (
            "{{ pick('gear', where: {kind: 'food', port: n}) }}",
            "empty-pick `food`",
        ),
        (
            "{{ pick('gear', where: {port: pick('town').tags.port}) }}",
            "sometimes-fails `pick('town').tags.port`",
        ),
        (
            "{{ pick('gear', where: {kind: e.tags.kind, port: e.tags.port}) }}",
            "",
        ),
        (
            "{{ pick('gear', where: {kind: 'weapon'}, not: ['axe', ['bow']]) }}",
            "empty-pick `['axe', ['bow']]`",
        ),
        (
            "{{ pick('gear', where: {kind: 'weapon'}, not: ['axe', n]) }}",
            "",
        ),
        (
            "{{ pick('gear', 2, where: {kind: 'food'}) }}",
            "unknown-tag-value `food`",
        ),
        (
            "{{ pick('gear', '2', where: {kind: 'armour'}) }}",
            "short-pick `2`",
        ),
        (
            "{{ pick('gear', 2, where: {price: 5}) }}",
            "unknown-tag `price`",
        ),
        (
            "{{ pick('gear', {kind: 'weapon'}) }}",
            "wrong-arguments `{kind: 'weapon'}`",
        ),
        ("{{ pick('gear', 'd4') }}", "wrong-arguments `d4`"),
        ("{{ pick('gear', modifier: 1) }}", "wrong-arguments `1`"),
        ("{{ pick('word', 9, where: {gender: 'f'}) }}", ""),
        (
            "{{ pick('word', where: {gender: 'm'}) }}",
            "barren-markov `word`",
        ),
    ]);
}

#[test]
fn dice_and_arguments() {
    templates(&[
        ("{{ roll('1 + 2d6kh3') }}", "bad-dice `kh3`"),
        (
            "{{ roll(e.damage ?? '1') }} {{ roll(e.price) }} {{ roll(n) }} {{ roll(n ~ 'd6') }}",
            "",
        ),
        ("{{ roll(pick('crowd').number) }}", "bad-dice `countless`"),
        (
            "{% set c = pick('crowd') %}{{ c != 'bees' ? roll(c.number) }}",
            "",
        ),
        (
            "{{ roll('d' ~ (n ? 0 : 6)) }}",
            "sometimes-fails `'d' ~ (n ? 0 : 6)`",
        ),
        (
            "{{ roll('strike', with: {might: 1}) }} {{ roll('@a.b', with: {a: {b: 1}}) }}",
            "",
        ),
        ("{{ roll('strike') }}", "missing-input `strike`"),
        ("{{ between(6, 1) }}", "wrong-arguments `6`"),
        ("{{ 1.5|round(0, 'up') }}", "wrong-arguments `up`"),
        ("{{ n|replace('a') }}", "wrong-arguments `a`"),
        ("{{ n|agree('x') }}", "bad-gender `x`"),
        (
            "{{ n|agree(e) }} {{ n|agree(n) }} {{ n|article(null, 'f') }}",
            "",
        ),
        (
            "{{ generate('bounty', with: {who: e, level: 'high'}) }}",
            "bad-value `high`",
        ),
        (
            "{{ generate('bounty', with: {who: e, loop: 1}) }}",
            "reserved-name `loop`",
        ),
        ("{{ generate('bounty', with: {(n): 1}) }}", ""),
        (
            "{{ generate('knight', 2)|join }}",
            "unprintable `generate('knight', 2)`",
        ),
        (
            "{{ 'the ' ~ generate('sea') }}",
            "unprintable `generate('sea')`",
        ),
        ("{{ generate('sea').cells|length }}", ""),
        ("{{ not n == 3 }}", "surprising-precedence `not n ==`"),
        (
            "{{ not n == not e }} {{ (not n) == 3 }} {{ \"#{n}0\" + 1 }}",
            "",
        ),
    ]);
}

#[test]
fn variables_have_their_turn() {
    templates(&[
        ("{{ ghost }} {{ ghost }}", "unknown-variable `ghost`"),
        ("{{ x }}{% set x = 1 %}", "used-too-early `x`"),
        (
            "{% for i in [1] %}{% set x = 1 %}{% endfor %}{{ x }} {{ i }}",
            "unknown-variable `x`, unknown-variable `i`",
        ),
        (
            "{% for i in [1, 2] %}{{ i > 1 ? x }}{% set x = i %}{% endfor %}",
            "",
        ),
        ("{% if n %}{% set x = 1 %}{% endif %}{{ n ? x }}", ""),
        (
            "{% for i in [1] %}{{ loop.idnex }}{% endfor %}",
            "unknown-field `idnex`",
        ),
        (
            "{{ summon(ghost)|shout }} {{ pick('gaer') }}",
            "unknown-function `summon`, unknown-filter `shout`, unknown-list `gaer`",
        ),
    ]);
    generators(&[
        (
            "fields: { a: '{% set x = 1 %}{{ x }}', b: '{{ x }}' }",
            "unknown-variable `x`",
        ),
        (
            "vars: { a: '{{ a }}' }, templates: '{{ a }}'",
            "used-too-early `a`",
        ),
        ("vars: { a: x }, fields: { a: '{{ a }}' }", ""),
        ("vars: { a: x, _b: y }, templates: z", "unused-variable `a`"),
        (
            "vars: { a: x }, templates: '{% for a in [1] %}{{ loop.parent.a }}{% endfor %}'",
            "",
        ),
        (
            r#"vars: { g: "{{ pick('gear') }}" }, templates: '{{ g.price }}'"#,
            "unknown-field `price`",
        ),
        (
            r#"vars: { f: " {{ pick('folk', not: 'orc') }} " }, templates: "{{ pick('name.' ~ f) }}""#,
            "",
        ),
        (
            r#"templates: ['{{ rank }}', "{{ generate('it', with: {rank: 1}) }}"]"#,
            "",
        ),
        (
            "inputs: { g: { entry: gear } }, templates: '{{ g.prize }}'",
            "unknown-field `prize`",
        ),
        (
            "inputs: { g: { type: { entry: gear }, default: ax } }, templates: x",
            "bad-value `ax`",
        ),
        (
            "map: { layout: graph, nodes: 2, cell: '{{ index }} {{ x }}' }",
            "unknown-variable `x`",
        ),
        (
            "fields: { a: { pick: gear, count: 3+d4 } }",
            "short-pick `3+d4`",
        ),
        ("fields: { a: { roll: d0 } }", "bad-dice `d0`"),
        (
            "filters: [upper, slice, shout], templates: x",
            "wrong-arguments `slice`, unknown-filter `shout`",
        ),
    ]);
}

#[test]
fn state_has_its_turn() {
    generators(&[
        (
            "state: { a: '{{ state.b }}', b: x }, templates: x",
            "used-too-early `b`",
        ),
        (
            "state: { a: { start: x, next: '{{ state.b }}{{ previous.b }}' }, b: '{{ state.a }}' }, templates: x",
            "",
        ),
        (
            "state: { a: '{{ previous.a }}' }, templates: x",
            "unguarded-previous `a`",
        ),
        (
            "state: { a: x }, templates: '{{ previous.b }}'",
            "unknown-state `b`",
        ),
        (
            "state: { a: x, b: y }, templates: '{{ previous.a is defined ? previous.b }}{{ previous ? previous.a }}'",
            "",
        ),
        (
            "state: { a: '1' }, templates: '{{ state.a > 1 ? previous.a }}'",
            "",
        ),
        (
            "state: { a: { start: x, type: int } }, templates: x",
            "bad-value `x`",
        ),
        (
            r#"state: { f: { start: elf, values: [elf, orc] } }, templates: "{{ pick('name.' ~ state.f) }}""#,
            "sometimes-fails `'name.' ~ state.f`",
        ),
        (
            r#"state: { f: orc }, templates: "{{ pick('name.' ~ state.f) }}""#,
            "",
        ),
        (
            r#"state: { a: { start: x, next: "{{ generate('it') }}" } }, templates: x"#,
            "",
        ),
    ]);
}

#[test]
fn only_calls_that_are_certain_make_a_generator_endless() {
    let again = "generate('it', with: {n: 1})";
    for (template, is_endless) in [
        ("{{ AGAIN }}", true),
        ("{{ n ? AGAIN : AGAIN|upper }}", true),
        ("{% if AGAIN %}{% endif %}", true),
        ("{% for x in [1] %}{{ AGAIN }}{% endfor %}", true),
        ("{{ n|default(AGAIN) }}", true),
        ("{{ n ? AGAIN }}", false),
        ("{{ n or AGAIN }}", false),
        ("{{ n ?: AGAIN }}", false),
        ("{% if n %}{% elseif AGAIN %}{% endif %}", false),
        (
            "{% for x in pick('gear', n) %}{{ AGAIN }}{% endfor %}",
            false,
        ),
        (
            "{% for x in pick('gear', 2, fresh: true) %}{{ AGAIN }}{% endfor %}",
            false,
        ),
        ("{{ generate('it', n, {n: 0}) }}", false),
    ] {
        templates(&[(
            &template.replace("AGAIN", again),
            if is_endless {
                "endless-generator `it`"
            } else {
                ""
            },
        )]);
    }
}

#[test]
fn one_mistake_gives_one_finding() {
    let calls = |name| format!("\"{{{{ generate('{name}') }}}}\"");
    let leads_to_a_cycle = format!(
        "generators: {{ a: {{ templates: [{}, {}] }}, b: {{ templates: {} }} }}",
        calls("a"),
        calls("b"),
        calls("b")
    );
    assert_eq!(summary(&leads_to_a_cycle), "endless-generator `b`");
    let broken_list = "lists: { a: [{ text: x, weight: 0 }] }\ngenerators: { b: { templates: \"{{ pick('a').size }}\" } }";
    assert_eq!(summary(broken_list), "bad-weight `0`");
    let broken_caller = "generators: { a: { templates: '{{ rank }}' }, b: { templates: \"{{ generate('a', with: {rank: 1} }}\" } }";
    assert_eq!(summary(broken_caller), "template-syntax `(`");
}

#[test]
fn a_record_can_be_joined_and_a_mapping_cannot_be_printed() {
    templates(&[
        ("{{ generate('knight')|join(', ') }}", ""),
        ("{{ generate('knight')|enumerate }}", ""),
        (
            "{{ generate('knight', 2)|join }}",
            "unprintable `generate('knight', 2)`",
        ),
        ("{{ e.tags }}", "unprintable `e.tags`"),
        ("{{ n ~ {a: 1} }}", "unprintable `{a: 1}`"),
        ("{{ e.tags|join }} {{ e.tags.kind }}", ""),
    ]);
    generators(&[(
        "state: { day: 1 }, templates: '{{ state }}'",
        "unprintable `state`",
    )]);
    let nested = "generators:
      ship: { fields: { name: Gull } }
      port: { fields: { name: Rye, ship: { generate: ship } } }
      sign: { templates: \"{{ generate('port')|join }}\" }";
    assert_eq!(summary(nested), "unprintable `generate('port')`");
}

#[test]
fn habits_from_other_languages_get_a_cure() {
    for (field, cure) in [
        ("{ roll: '{{ n }}d6' }", "a formula is not a template"),
        (
            "{ pick: gear, count: '{{ n }}' }",
            "a formula is not a template",
        ),
        (
            "{ pick: 'name.{{ n }}' }",
            "`{{ pick('prefix.' ~ variable) }}`",
        ),
        (
            "{ generate: '{{ n }}' }",
            "`{{ generate('prefix.' ~ variable) }}`",
        ),
        ("'{{ True }}'", "lower case"),
    ] {
        let found = crate::findings(&format!(
            "{TABLES}  it: {{ fields: {{ n: 2, x: {field} }} }}\n"
        ));
        assert_eq!(found.len(), 1, "{field}");
        assert!(found[0].to_string().contains(cure), "{}", found[0]);
    }
}

#[test]
fn arithmetic_needs_numbers() {
    templates(&[
        (
            "{{ e.price * 2 }} {{ n + 1 }} {{ '3' + ' 1.5' }} {{ null + true - false }}",
            "",
        ),
        ("{{ 'Sir ' + n }}", "bad-arithmetic `'Sir '`"),
        ("{{ 1 + 2 - f }}", "bad-arithmetic `f`"),
        ("{{ 'AC ' ~ 1 + 2 }}", "surprising-precedence `+`"),
        ("{{ 2 - 1 ~ 'st' }}", "surprising-precedence `-`"),
        ("{{ ('AC ' ~ 1) + 2 }}", "bad-arithmetic `('AC ' ~ 1)`"),
        ("{{ -f }}", "bad-arithmetic `f`"),
        ("{{ 2 ** f }}", "bad-arithmetic `f`"),
        ("{{ f|round }} {{ e.price|abs }}", "bad-arithmetic `f`"),
        ("{{ f is even }} {{ f is empty }}", "bad-arithmetic `f`"),
        (
            "{{ (e.damage ?? 0) * 2 }}",
            "bad-arithmetic `(e.damage ?? 0)`",
        ),
        ("{{ f > 1 }} {{ f ~ 1 }} {{ f|length + 1 }}", ""),
        (
            "{% set x = n ? 'none' : 3 %}{{ x == 'none' ? 0 : x + 1 }}",
            "",
        ),
        ("{{ false ? 'a' + 1 }}", ""),
    ]);
}

#[test]
fn a_divisor_must_not_be_zero() {
    templates(&[
        ("{{ n / 0 }}", "bad-arithmetic `0`"),
        ("{{ n // (2 - 2) }}", "bad-arithmetic `(2 - 2)`"),
        ("{{ n % null }}", "bad-arithmetic `null`"),
        ("{{ n is divisible by(0) }}", "bad-arithmetic `0`"),
        ("{{ 9 / (e.price - 5) }}", "bad-arithmetic `(e.price - 5)`"),
        ("{{ e.price > 5 ? 9 / (e.price - 5) }}", ""),
        (
            "{{ 0 / n }} {{ n * 0 }} {{ 9 / e.price }} {{ 9 / roll('d2 - 1') }}",
            "",
        ),
    ]);
    let message = |template| {
        let yaml = format!("{TABLES}  it: {{ templates: \"{{{{ {template} }}}}\" }}");
        crate::findings(&yaml)[0].message().to_owned()
    };
    assert_eq!(message("1 / 0"), "this divides by zero");
    assert_eq!(
        message("1 / (pick('gear').price - 5)"),
        "on some draws this divides by zero"
    );
    assert_eq!(message("1 / 'ten'"), "`ten` is not a number");
    assert_eq!(
        message("1 + (pick('gear').damage ?? 0)"),
        "on some draws this is not a number: `d6` and `d8`"
    );
}

#[test]
fn a_graph_needs_a_node() {
    generators(&[
        ("map: { layout: graph, nodes: d4, cell: x }", ""),
        (
            "map: { layout: graph, nodes: 'max(1, d4 - 1)', cell: x }",
            "",
        ),
        (
            "map: { layout: graph, nodes: d4 - 1, cell: x }",
            "sometimes-fails `d4 - 1`",
        ),
        (
            "map: { layout: graph, nodes: d4 - 4, cell: x }",
            "bad-size `d4 - 4`",
        ),
    ]);
}

#[test]
fn each_caller_must_pass_what_is_read_unguarded() {
    let summary_of = |callee: &str, call: &str| {
        summary(&format!(
            "generators:
  hand: {{ templates: {callee:?} }}
  mate: {{ templates: \"{{{{ generate('hand', with: {{rank: 'mate', long: 1}}) }}}}\" }}
  crew: {{ templates: \"{{{{ generate('hand'{call}) }}}}\" }}"
        ))
    };
    for (callee, call, found) in [
        ("a {{ rank }}", "", "sometimes-fails `hand`"),
        (
            "a {{ rank }}",
            ", with: {rnak: 'cook'}",
            "sometimes-fails `hand`",
        ),
        ("a {{ rank }}", ", with: {rank: 'cook'}", ""),
        ("a {{ rank|default('hand') }}", "", ""),
        ("a {{ rank is defined ? rank }}", "", ""),
        ("a {{ (long ?? false) ? rank }}", "", ""),
        ("{% set rank = 'cook' %}a {{ rank }}", "", ""),
    ] {
        assert_eq!(summary_of(callee, call), found, "{callee} {call}");
    }
}

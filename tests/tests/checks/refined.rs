//! What the checks know of rolled numbers, lengths and long columns. It only ever warns.

use std::fmt::Write;

use crate::rows::{generators, templates};
use crate::{findings, summary};

#[test]
fn a_count_must_be_whole() {
    templates(&[
        ("{{ pick('folk', 1.5)|join }}", "bad-arithmetic `1.5`"),
        ("{{ pick('folk', 2.0)|join }}", ""),
        (
            "{{ pick('folk', roll('d6') / 2)|join }}",
            "bad-arithmetic `roll('d6') / 2`",
        ),
        ("{{ pick('folk', roll('d6') // 2)|join }}", ""),
        ("{{ pick('folk', (roll('d6') / 2)|round)|join }}", ""),
        ("{{ pick('folk', roll('d3') * 2 / 2)|join }}", ""),
        ("{{ pick('folk', 'inf')|join }}", "bad-arithmetic `inf`"),
        ("{{ pick('folk', true)|join }}", "bad-arithmetic `true`"),
        ("{{ pick('folk', [1, 2])|join }}", "bad-arithmetic `[1, 2]`"),
        ("{{ pick('folk', n ? null : 2)|join }}", ""),
        (
            "{{ generate('knight', e.price / 2)|length }}",
            "bad-arithmetic `e.price / 2`",
        ),
        (
            "{{ pick('ladder', modifier: 0.5) }}",
            "bad-arithmetic `0.5`",
        ),
        (
            "{{ between(1, roll('d1000') / 2 + 1) }}",
            "bad-arithmetic `roll('d1000') / 2 + 1`",
        ),
    ]);
}

#[test]
fn an_index_must_be_within_its_sequence() {
    templates(&[
        ("{{ pick('folk', 2)[2] }}", "always-fails `2`"),
        ("{{ pick('folk', 2)[1] }}", ""),
        ("{{ pick('folk', 2)[2] ?? 'nobody' }}", ""),
        ("{{ pick('folk', n)[3] }}", "always-fails `3`"),
        ("{{ pick('folk', roll('d3'))[1] }}", "sometimes-fails `1`"),
        ("{{ pick('folk', roll('d3'))[0] }}", ""),
        ("{{ pick('folk', 3)|slice(1)[2] }}", "always-fails `2`"),
        (
            "{{ ['a', 'b'][roll('d2')] }}",
            "sometimes-fails `roll('d2')`",
        ),
        ("{{ ['a', 'b'][roll('d2') - 1] }}", ""),
        ("{{ ['a', 'b'][roll('d1000') % 2] }}", ""),
        ("{{ generate('knight', 2)[2].name }}", "always-fails `2`"),
        (
            "{{ [1, 2][pick('folk', 2)|length] }}",
            "always-fails `pick('folk', 2)|length`",
        ),
        (
            "{% set all = pick('folk', roll('d3')) %}{{ all[all|length] }}",
            "sometimes-fails `all|length`",
        ),
        (
            "{% set all = pick('folk', roll('d3')) %}{{ all[all|length - 1] }}",
            "",
        ),
        ("{{ drops('spoils')[0] }}", "sometimes-fails `0`"),
        (
            "{{ (pick('gear', roll('d2') - 1)|first).price }}",
            "sometimes-fails `price`",
        ),
        ("{% set k = roll('d3') %}{{ pick('folk', k)[k - 1] }}", ""),
        (
            "{% set k = roll('d3') %}{{ pick('folk', k)[k] }}",
            "sometimes-fails `k`",
        ),
        (
            "{% set all = pick('folk', roll('d3')) %}{{ all|length > 1 ? all[1] }}",
            "",
        ),
        (
            "{% set k = roll('d3') %}{% set all = pick('folk', k) %}{{ k > 1 ? all[1] }}",
            "",
        ),
    ]);
    generators(&[
        (
            "vars: { all: { pick: folk, count: d3 } }, templates: '{{ all[1] }}'",
            "sometimes-fails `1`",
        ),
        (
            "vars: { all: { pick: folk, count: d2 + 1 } }, templates: '{{ all[1] }}'",
            "",
        ),
    ]);
}

#[test]
fn the_ends_of_between_must_be_in_order() {
    templates(&[
        ("{{ between(5, roll('d4')) }}", "always-fails `5`"),
        ("{{ between(2, roll('d4')) }}", "sometimes-fails `2`"),
        ("{{ between(2, roll('d6!')) }}", "sometimes-fails `2`"),
        (
            "{{ between(1, roll('d4')) }} {{ between(roll('d4'), n) }}",
            "",
        ),
        (
            "{{ between(roll('d1000'), 999) }}",
            "sometimes-fails `roll('d1000')`",
        ),
        ("{{ between(e.price, e.price * 2) }}", ""),
        (
            "{{ between(e.price, 20 - e.price) }}",
            "sometimes-fails `e.price`",
        ),
        (
            "{% set k = roll('d6') %}{{ between(k, k + roll('d4')) }}",
            "",
        ),
        ("{% set k = roll('d6') %}{{ k > 2 ? between(3, k) }}", ""),
    ]);
}

#[test]
fn a_rolled_divisor_must_not_be_zero() {
    templates(&[
        (
            "{{ 10 // (roll('d6') - 1) }}",
            "bad-arithmetic `(roll('d6') - 1)`",
        ),
        (
            "{{ 10 // (roll('d6') + 1) }} {{ 10 // (roll('d2') * 2 - 3) }}",
            "",
        ),
        (
            "{{ 10 % between(-5000, 5000) }}",
            "bad-arithmetic `between(-5000, 5000)`",
        ),
        ("{% set k = roll('d6') - 1 %}{{ k ? 10 // k }}", ""),
        ("{% set k = roll('d1000') - 1 %}{{ k > 0 ? 10 // k }}", ""),
        (
            "{% for x in [1, 2] %}{{ 10 // loop.index0 }}{% endfor %}",
            "bad-arithmetic `loop.index0`",
        ),
        (
            "{% for x in [1, 2] %}{{ loop.first ? 0 : 10 // loop.index0 }}{% endfor %}",
            "",
        ),
        (
            "{{ roll('6 / (d4 - 1)') }}",
            "sometimes-fails `6 / (d4 - 1)`",
        ),
        (
            "{{ roll('6 / @k', with: {k: e.price - 5}) }}",
            "sometimes-fails `6 / @k`",
        ),
        ("{{ roll('6 / @k', with: {k: e.price}) }}", ""),
    ]);
}

#[test]
fn a_variable_of_a_formula_must_be_a_number() {
    templates(&[
        ("{{ roll('@x', with: {x: 'ab'}) }}", "bad-arithmetic `ab`"),
        ("{{ roll('@x', with: {x: '3', y: 'ab'}) }}", ""),
        ("{{ roll('@x', with: {x: null}) }}", "bad-arithmetic `null`"),
        (
            "{{ roll('strike', with: {might: f}) }}",
            "bad-arithmetic `f`",
        ),
        ("{{ roll('strike', with: {might: e.price}) }}", ""),
    ]);
}

#[test]
fn a_filter_cannot_read_a_mapping_as_a_text() {
    templates(&[
        ("{{ e.tags|upper }}", "always-fails `e.tags`"),
        ("{{ e.tags|article }}", "always-fails `e.tags`"),
        ("{{ e.tags.kind|upper }} {{ e.tags|length }}", ""),
        (
            "{{ n ? {a: 1} : 'b' }}",
            "sometimes-fails `n ? {a: 1} : 'b'`",
        ),
    ]);
}

#[test]
fn a_typed_field_is_read_as_the_engine_reads_it() {
    let rows = [
        ("{{ roll('d6') }} gp", "int", "always-fails"),
        ("{{ n }} gp", "int", "always-fails"),
        ("{{ roll('d6') }}0", "int", ""),
        ("{{ roll('d6') / 2 }}", "int", "sometimes-fails"),
        ("{{ roll('d6') / 2 }}", "float", ""),
        ("{{ roll('d3') }}", "bool", "sometimes-fails"),
        ("{{ roll('d2') - 1 }}", "bool", ""),
        ("inf", "float", "always-fails"),
        ("1e999", "float", "always-fails"),
        ("1e3", "float", ""),
        ("1e3", "int", "always-fails"),
        ("3.0", "int", ""),
        ("FALSE", "bool", ""),
    ];
    for (template, kind, code) in rows {
        let yaml = format!(
            "generator: it\ninputs: {{ n: {{ type: int, default: 1 }} }}\nfields: {{ a: {{ template: {template:?}, type: {kind} }} }}"
        );
        let codes: String = findings(&yaml)
            .iter()
            .map(generator_build::Finding::code)
            .collect();
        assert_eq!(codes, code, "{template} as {kind}");
        let catalog = generator_tests::catalog(&yaml);
        let (it, mut rng) = (catalog.generator("it").unwrap(), generator_core::seeded(""));
        let fails = (0..50).any(|_| it.draw(&mut rng).is_err());
        assert_eq!(fails, !code.is_empty(), "{template} as {kind}");
    }
}

#[test]
fn variables_hold_what_the_engine_gives_them() {
    templates(&[
        (
            "{% set a, a = 'ghost', 'folk' %}{{ pick(a) }}",
            "always-fails `a`",
        ),
        ("{% set a, a = 'folk', 'ghost' %}{{ pick(a) }}", ""),
    ]);
    generators(&[
        (r#"vars: { a: "folk\v" }, templates: '{{ pick(a) }}'"#, ""),
        (
            r#"vars: { a: "ghost\v" }, templates: '{{ pick(a) }}'"#,
            "always-fails `a`",
        ),
    ]);
}

#[test]
fn what_is_rolled_never_causes_an_error() {
    templates(&[
        (
            "{{ pick('name.' ~ roll('d6')) }}",
            "always-fails `'name.' ~ roll('d6')`",
        ),
        (
            "{% if roll('d6') > 6 %}{% set x = 1 %}{% endif %}{{ x }}",
            "always-fails `x`",
        ),
        (
            "{% if roll('d6') > 6 %}{{ ghost }}{% endif %}",
            "unknown-variable `ghost`",
        ),
    ]);
}

#[test]
fn a_number_is_followed_into_a_caller() {
    let yaml = |divisor| {
        format!(
            "generators:
  hoard: {{ fields: {{ coins: {{ roll: d6 }} }} }}
  share: {{ templates: \"{{{{ 60 // (generate('hoard').coins {divisor}) }}}}\" }}"
        )
    };
    assert_eq!(
        summary(&yaml("- 1")),
        "bad-arithmetic `(generate('hoard').coins - 1)`"
    );
    assert_eq!(summary(&yaml("+ 1")), "");
}

#[test]
fn a_computed_call_does_not_hide_a_misspelt_variable() {
    let yaml = |read| {
        format!(
            "generators:
  person: {{ fields: {{ name: Oda }} }}
  greeting: {{ templates: 'Hail, {{{{ {read} }}}}' }}
  any:
    inputs: {{ which: text }}
    vars: {{ m: {{ generate: person }} }}
    templates: '{{{{ generate(which, with: m) }}}}'"
        )
    };
    assert_eq!(summary(&yaml("nmae")), "always-fails `nmae`");
    assert_eq!(summary(&yaml("name")), "");
}

#[test]
fn every_value_of_a_long_column_is_checked() {
    let yaml = |template: &str, last: &str| {
        let mut yaml = String::from("lists:\n");
        for number in 1..300 {
            writeln!(yaml, "  l{number}: [gold]").unwrap();
        }
        yaml.push_str("  monster:\n");
        for number in 1..300 {
            writeln!(
                yaml,
                "    - {{ text: l{number}, loot: l{number}, size: {number} }}"
            )
            .unwrap();
        }
        format!(
            "{yaml}    - {{ {last} }}\ngenerators:\n  it: {{ vars: {{ m: {{ pick: monster }} }}, templates: {template:?} }}"
        )
    };
    for (template, last, expected) in [
        (
            "{{ pick(m.loot) }}",
            "text: l1, loot: ghost, size: 1",
            "sometimes-fails `m.loot`",
        ),
        ("{{ pick(m.loot) }}", "text: ghost, loot: l1, size: 1", ""),
        (
            "{{ m.loot != 'ghost' ? pick(m.loot) }}",
            "text: x, loot: ghost, size: 1",
            "",
        ),
        (
            "{{ pick(m.loot ?: 'l1') }}",
            "text: x, loot: '', size: 1",
            "",
        ),
        (
            "{{ pick(m) }}",
            "text: ghost, loot: l1, size: 1",
            "sometimes-fails `m`",
        ),
        (
            "{{ 9 / m.size }}",
            "text: x, loot: l1, size: 0",
            "bad-arithmetic `m.size`",
        ),
        (
            "{{ 9 + m.size }}",
            "text: x, loot: l1, size: big",
            "bad-arithmetic `m.size`",
        ),
    ] {
        assert_eq!(summary(&yaml(template, last)), expected, "{template}");
    }
}

#[test]
fn a_multiple_call_gives_no_result_twice() {
    let yaml = |index| {
        format!(
            "generators:
  coin: {{ templates: [heads, tails] }}
  it: {{ templates: \"{{{{ generate('coin', 5)[{index}] }}}}\" }}"
        )
    };
    assert_eq!(summary(&yaml(2)), "always-fails `2`");
    assert_eq!(summary(&yaml(1)), "");
}

#[test]
fn a_draw_that_meets_a_fraction_names_it_and_its_use() {
    for (template, message) in [
        (
            "pick('w', 1.5)|join",
            "the count of `pick` must be a whole number, but is `1.5`",
        ),
        (
            "generate('g', 5 / 2)|join",
            "the count of `generate` must be a whole number, but is `2.5`",
        ),
        (
            "between(1, 1 / 4)",
            "an end of `between` must be a whole number, but is `0.25`",
        ),
        (
            "pick('d', modifier: 0.5)",
            "`modifier` must be a whole number, but is `0.5`",
        ),
    ] {
        let catalog = generator_tests::catalog(&format!(
            "lists: {{ w: [a], d: {{ dice: d2, entries: [{{ roll: 1-2, text: a }}] }} }}
generators: {{ g: {{ templates: a }}, it: {{ templates: \"{{{{ {template} }}}}\" }} }}"
        ));
        let drawn = catalog
            .generator("it")
            .unwrap()
            .draw(&mut generator_core::seeded(""));
        let error = drawn.unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
}

//! Variables and state values are read in their turn.

use crate::rows::{generators, templates};
use crate::summary;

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
fn a_called_generator_reads_nothing_in_next() {
    let yaml = "generators:
  tide: { state: { height: { start: '0', next: '{{ rise }}' } }, templates: '{{ state.height }}' }
  port: { templates: \"{{ generate('tide', with: {rise: 1}) }} {{ generate('tide') }}\" }";
    assert_eq!(summary(yaml), "");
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

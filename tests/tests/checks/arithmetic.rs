//! Numbers that cannot be worked out.

use crate::rows::{TABLES, generators, templates};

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
        ("{{ e.tags.kind + 1 }}", "bad-arithmetic `e.tags.kind`"),
        (
            "{{ pick('gear', 2) * 2 }}",
            "bad-arithmetic `pick('gear', 2)`",
        ),
        (
            "{{ generate('knight') - 1 }}",
            "bad-arithmetic `generate('knight')`",
        ),
        (
            "{{ between(f, 3) }} {{ between(1, e.price) }}",
            "bad-arithmetic `f`",
        ),
        (
            "{{ e|plural(f) }} {{ e|plural([1, 2]) }}",
            "bad-arithmetic `f`",
        ),
        ("{{ n|slice(0, f) }}", "bad-arithmetic `f`"),
        ("{{ pick('ladder', modifier: f) }}", "bad-arithmetic `f`"),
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
        ("{{ n % 0.5 }} {{ n / 0.5 }}", "bad-arithmetic `0.5`"),
        ("{{ n % null }}", "bad-arithmetic `null`"),
        ("{{ n is divisible by(0) }}", "bad-arithmetic `0`"),
        ("{{ 9 / (e.price - 5) }}", "bad-arithmetic `(e.price - 5)`"),
        ("{{ e.price > 5 ? 9 / (e.price - 5) }}", ""),
        (
            "{{ 0 / n }} {{ n * 0 }} {{ 9 / e.price }} {{ 9 / roll('d2') }}",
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
    assert_eq!(message("1 / 'ten'"), "this is not a number: `ten`");
    assert_eq!(
        message("1 + (pick('gear').damage ?? 0)"),
        "on some draws this is not a number: `d6` and `d8`"
    );
}

#[test]
fn a_graph_has_a_node_whatever_it_rolls() {
    generators(&[
        ("map: { layout: graph, nodes: d4, cell: x }", ""),
        ("map: { layout: graph, nodes: d4 - 1, cell: x }", ""),
        (
            "map: { layout: graph, nodes: d4 - 4, cell: x }",
            "surprising-dice `d4 - 4`",
        ),
        ("map: { layout: graph, nodes: 0, cell: x }", "bad-size `0`"),
    ]);
}

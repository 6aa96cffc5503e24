//! The mistakes of a careless writer, as edits to a sound document.

use crate::chooser::Chooser;

/// What was meant, and what was typed.
#[rustfmt::skip]
const TYPOS: &[(&str, &str)] = &[
    ("pick('", "pick('x"), ("pick('", "pik('"), ("pick('", "generate('"), ("pick('", "pick(‘"),
    ("generate('", "pick('"), ("generate('", "generate('x"), ("generate: g", "generate: h"), ("pick: ", "pick: x"),
    ("where: {place", "where: {plaice"), ("where: {", "were: {"), ("place: '", "place: 'x"), ("size: '", "size: 'x"),
    ("not: ", "modifier: "), ("with: {", "with: {extra: 1, "), ("with: {input", "with: {other"), ("{bonus: ", "{malus: "),
    ("roll('", "roll('d0 + "), ("roll('attack", "roll('atack"), ("between(", "between(1, "), ("between(1", "between(9"),
    (".level", ".levle"), (".level", ".note"), (".price", ".slots"), (".dice", ".lair"), (".lair", ".traits"),
    ("state.", "state.x"), ("state.", "previous."), ("state.", ""), (" ?? ", " ~ "), (" + ", " ~ "), (" ~ ", " + "),
    (" == ", " === "), (" and ", " && "), ("(not ", "(not 1 == "), (" is ", " is very "),
    ("|upper", "|uper"), ("|join", "|jion"), ("|article", "|article('some')|article"), ("|plural", "|plural(1, 2)|trim"),
    ("agree(", "agree('x', "), ("case: '", "case: 'x"), (" }}", " }"), ("{% endif %}", ""), ("{% for ", "{% each "),
    ("{% set v", "{% set w"), ("    templates:", "    template:"), ("    fields:\n", "    Fields:\n"),
    ("    fields:\n", "    templates: x\n    fields:\n"), ("    fields:\n", "    filters: [upper]\n    fields:\n"),
    ("    templates:", "    max_length: 9\n    templates:"), ("    locale: ", "    locale: x"),
    ("    vars:\n", "    vars:\n      early: \"{{ late }}\"\n      late: x\n"),
    ("      - \"{{", "      - {{ 1 }}\n      - \"{{"), ("type: int", "type: bool"), ("type: int", "type: integer"),
    ("values: [forest, ", "values: ["), ("default: ", "default: x"), ("weight: ", "weight: -"), ("weight: ", "wieght: "),
    ("gender: m, ", ""), ("gender: f", "gender: x"), (", level: ", ", rank: "), (", level: ", ", level: x"),
    (", dice: \"", ", dice: \"d"), (", price: ", ", price: x"), ("id: second", "id: first"), ("roll: 9+", "roll: 11+"),
    ("dice: 2d6", "dice: 2d6 - 1"), ("chance: always", "chance: 5"), ("  g1:", "  g0:"), ("  odd: [", "  odd: [a, a, "),
    ("  odd: [", "  odd: [\"{{ 1 }}\", "), ("lists:\n", "lists:\n  none: []\n"), ("    state:", "\tstate:"),
];

/// Expressions of the wrong type, or that cannot work.
#[rustfmt::skip]
const BLUNDERS: &[&str] = &[
    "nobody", "v1", "var1", "field2", "input1.price", "state.value1", "previous.value1", "loop.index", "1 / 0",
    "'a' + 1", "pick('place') * 2", "pick('odd') - 1", "[1] + 1", "{a: 1}", "{a: 1}.b", "[1, 2][roll('d3')]",
    "pick('place').level", "pick('place', 9)", "pick('place', -1)", "pick('place', 'two')", "pick(pick('odd'))",
    "pick('place', not: ['forest', 'hills', 'coast', 'marsh'])", "pick('reaction', where: {mood: pick('odd')})",
    "pick('place', weight: 'lucky')", "pick('invented', modifier: 1)", "deal('invented')", "drops('place')",
    "generate('g0')", "generate('g1').field1", "generate('g' ~ between(0, 2))", "generate(pick('odd'))",
    "roll(pick('odd'))", "roll('d6 + @x')", "roll('d(@x)', with: {x: between(0, 2)})", "between('a', 2)",
    "between(roll('d6'), 3)", "5 % roll('d2 - 1')", "'x'|agree(pick('place'))", "'x'|article(pick('odd'))",
    "pick('odd')|abs", "pick('odd')|round", "'x'|replace('x')", "'x'|trim('x', 'top')", "1|join", "null|length",
    "pick('odd') is even", "1 + 2 ~ 3", "1..3", "pick()", "pick('card', 2).text",
];

pub fn make_one(chooser: &mut Chooser, yaml: &mut String) {
    loop {
        let (meant, typed) = if chooser.one_in(2) {
            let (meant, typed) = chooser.one_of(TYPOS);
            (meant, typed.into())
        } else {
            (
                "{{ ",
                format!("{{{{ {} }}}}{{{{ ", chooser.one_of(BLUNDERS)),
            )
        };
        if let Some((start, _)) = chooser.among(yaml.match_indices(meant)) {
            return yaml.replace_range(start..start + meant.len(), &typed);
        }
    }
}

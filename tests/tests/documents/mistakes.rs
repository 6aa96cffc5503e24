//! Each mistake in a document gives one finding with a cure, and the cured document gives none.

use std::fmt::Write;

use crate::{findings, only};

/// A code, and a document in which `«wrong¦cured»` marks the mistake.
type Case = (&'static str, &'static str);

/// Uses of the names that the cases define, which a mistake must not make unknown.
const USES_LIST: &str = "generators: { main: { templates: \"{{ pick('a') }}\" } }";
const USES_GENERATOR: &str = "generators: { main: { fields: { f: { generate: a } } } }";

fn show(cases: &[Case], uses: &str) -> String {
    let mut shown = String::new();
    for (code, case) in cases {
        let [before, wrong, cured, after] = case.split(['«', '¦', '»']).collect::<Vec<_>>()[..]
        else {
            panic!("no marks in {case}");
        };
        let document = |middle| format!("{before}{middle}{after}\n---\n{uses}\n");
        assert_eq!(findings(&document(cured)), [], "{case}");
        let finding = only(findings(&document(wrong)));
        assert_eq!(finding.code(), *code, "{finding}");
        assert!(finding.help().is_some(), "{finding}");
        writeln!(shown, "{finding}\n").unwrap();
    }
    shown
}

#[test]
fn in_yaml() {
    let cases = [
        ("tab-indentation", "lists:\n«\t¦  »a: [x]"),
        ("tab-indentation", "lists:\n  a:\n    - x\n«\t¦    »- y"),
        ("duplicate-key", "lists:\n  a: [x]\n  «a¦b»: [y]"),
        (
            "duplicate-key",
            "lists:\n  a: [{ text: x, été: 1, «e\u{301}te\u{301}¦hiver»: 2 }]",
        ),
        (
            "unquoted-colon",
            "lists:\n  a:\n    - «Beware: dogs¦'Beware: dogs'»",
        ),
        (
            "unquoted-colon",
            "lists:\n  a: [x, «Beware: dogs¦Beware:dogs»]",
        ),
        (
            "unquoted-colon",
            "lists:\n  a:\n    - text: «Beware: dogs¦'Beware: dogs'»",
        ),
        (
            "unquoted-comma",
            "lists:\n  a:\n    - { text: «bread, and salt, and oil¦'bread, and salt'» }",
        ),
        (
            "unquoted-comma",
            "lists:\n  a:\n    - { text: x, weight:«¦ »2 }",
        ),
        (
            "unquoted-comma",
            "lists:\n  a:\n    - { text: x, tags: { «red, blue¦hue: [red, blue]» } }",
        ),
        ("empty-entry", "lists:\n  a:\n    - x\n    -«¦ ''»\n    - y"),
        ("bad-yaml", "lists:\n  a:\n    - 'l«'¦''»ogre'"),
        ("bad-yaml", "lists:\n  a:\n    - \"rope«¦\"»"),
        ("bad-yaml", "lists:\n  a:\n    - \"C:«\\¦\\\\»dice\""),
        ("bad-yaml", "lists:\n  a: [x, y«¦]»\n  b: [z]"),
        ("bad-yaml", "{ \"lists\": { \"a\": [\"x\"«¦,» \"y\"] } }"),
        ("bad-yaml", "lists:\n  a:\n    - x\n   «¦ »- y"),
        (
            "bad-yaml",
            "lists:\n  a:\n    - text: x\n      « ¦»weight: 2",
        ),
        ("bad-yaml", "lists:\n  a:\n    - «*sigh*¦'*sigh*'»"),
        ("bad-yaml", "lists:\n  a:\n    - «!help me¦'!help me'»"),
        ("bad-yaml", "lists:\n  a:\n    - «@home¦'@home'»"),
        ("bad-yaml", "lists:\n  a: &a [x, «*a¦y»]"),
        ("bad-yaml", "«```yaml¦»\nlists:\n  a: [x]"),
        (
            "bad-yaml",
            "«//¦#» exported\n{\n  \"lists\": { \"a\": [\"x\"] }\n}",
        ),
        ("bad-yaml", "locale:«\u{a0}¦ »fr\nlists:\n  a: [x]"),
        ("wrong-type", "lists:\n  a: [{ text: x, <<: «y¦{}» }]"),
    ];
    insta::assert_snapshot!(show(&cases, USES_LIST));
}

#[test]
fn in_documents() {
    let cases = [
        ("key-case", "«Lists¦lists»: { a: [x] }"),
        ("unknown-key", "«lsits¦lists»: { a: [x] }"),
        ("unknown-key", "«title¦x-title»: Harbour\nlists: { a: [x] }"),
        ("wrong-type", "«list¦lists»: { a: [x] }"),
        ("missing-key", "«name¦list»: a\nentries: [x]"),
        ("wrong-type", "«- ¦»lists: { a: [x] }"),
        ("wrong-type", "lists:\n  «- ¦»a: [x]"),
        (
            "bad-name",
            "lists: { a: [x], «ship names¦ship.names»: [y] }",
        ),
        ("bad-name", "lists: { a: [x], «b..c¦12»: [y] }"),
        (
            "duplicate-name",
            "lists: { a: [x] }\n---\nlist: «a¦b»\nentries: [y]",
        ),
        (
            "bad-value",
            "list: a\nallow: [«duplicate-entries¦duplicate-entry»]\nentries: [x]",
        ),
        (
            "bad-value",
            "list: a\nallow: [«unknown-list¦»]\nentries: [x]",
        ),
        ("bad-credit", "list: a\nsource: «''¦me»\nentries: [x]"),
        (
            "duplicate-key",
            "list: a\nlicence: MIT\n«license¦source»: MIT\nentries: [x]",
        ),
    ];
    insta::assert_snapshot!(show(&cases, USES_LIST));
}

#[test]
fn in_lists() {
    let cases = [
        ("empty-list", "lists: { a: [«¦x»] }"),
        ("empty-list", "lists:\n  a:«¦ [x]»"),
        ("wrong-type", "lists:\n  a: «x, y¦[x, y]»"),
        ("unknown-key", "lists: { a: { «entires¦entries»: [x] } }"),
        (
            "missing-key",
            "lists: { a: { description: x«¦, entries: [x]» } }",
        ),
        ("key-case", "lists: { a: [{ «Text¦text»: x }] }"),
        (
            "key-case",
            "lists: { a: [{ text: x, «Weight¦weight»: 2 }] }",
        ),
        ("missing-key", "lists: { a: [{ «txt¦text»: x }] }"),
        (
            "missing-key",
            "lists: { a: [{ «name¦text»: x, price: 2 }] }",
        ),
        ("wrong-type", "lists:\n  a:\n    - text:«¦ ''»"),
        ("wrong-type", "lists:\n  a:\n    - «[sic]¦'[sic]'»"),
        (
            "wrong-type",
            "lists: { a: [{ text: x, cost: «{ gold: 1 }¦[gold, 1]» }] }",
        ),
        (
            "wrong-type",
            "lists: { a: [{ text: x, tags: «[red]¦{ hue: red }» }] }",
        ),
        ("bad-weight", "lists: { a: [{ text: x, weight: «0¦1» }] }"),
        (
            "bad-weight",
            "lists: { a: [{ text: x, weight: «0.5¦2.0» }] }",
        ),
        (
            "bad-weight",
            "lists: { a: [{ text: x, weight: 922337203685477580«7¦5» }, y, z] }",
        ),
        ("template-in-entry", "lists: { a: ['a «{{ b }}¦{ b }»'] }"),
        ("duplicate-entry", "lists: { a: [x, y, «x¦z»] }"),
        (
            "bad-markov",
            "list: a\nmarkov: { allow_entries: true, order: «7¦6» }\nentries: [anna]",
        ),
        (
            "bad-markov",
            "list: a\nmarkov: { allow_entries: true, max_length: «2¦4» }\nentries: [anna]",
        ),
        ("wrong-type", "list: a\nmarkov: «no¦false»\nentries: [anna]"),
        (
            "bad-markov",
            "list: a\nmarkov: «true¦false»\ndice: d2\nentries: [{ text: x, roll: 1-2 }]",
        ),
        (
            "bad-range",
            "list: a\ndice: d2\nentries: [{ text: x, roll: «2-1¦1–2» }]",
        ),
        (
            "bad-range",
            "list: a\ndice: d2\nentries: [{ text: x, roll: «any¦1+» }]",
        ),
        (
            "missing-key",
            "list: a\ndice: d2\nentries: [{ text: x«¦, roll: 1-2» }]",
        ),
        (
            "bad-weight",
            "list: a\ndice: d2\nentries: [{ text: x, roll: 1-2«, weight: 2¦» }]",
        ),
    ];
    insta::assert_snapshot!(show(&cases, USES_LIST));
}

#[test]
fn in_declared_shapes() {
    let cases = [
        (
            "bad-value",
            "list: a\nfields: { price: «integer¦int» }\nentries: [{ text: x, price: 1 }]",
        ),
        (
            "bad-value",
            "list: a\ntags: { kind: «two¦many» }\nentries: [x]",
        ),
        (
            "reserved-name",
            "list: a\nfields: { «weight¦mass»: int? }\nentries: [x]",
        ),
        (
            "shape-mismatch",
            "list: a\nfields: { price: int }\nentries: [{ text: x, price: «1.5¦2» }]",
        ),
        (
            "shape-mismatch",
            "list: a\nfields: { price: int }\nentries: [{ text: x, price: «'2'¦2» }]",
        ),
        (
            "shape-mismatch",
            "list: a\nfields: { price: int }\nentries: [{ text: x, price: «[2]¦2» }]",
        ),
        (
            "shape-mismatch",
            "list: a\nfields: { price: int }\nentries: [{ text: x, «prise¦price»: 2 }]",
        ),
        (
            "shape-mismatch",
            "list: a\nfields: { price: int«¦?» }\nentries: [x]",
        ),
        (
            "shape-mismatch",
            "list: a\ntags: { kind: one«¦?» }\nentries: [x]",
        ),
        (
            "shape-mismatch",
            "list: a\ntags: { kind: «one¦many» }\nentries: [{ text: x, tags: { kind: [p, q] } }]",
        ),
        (
            "shape-mismatch",
            "list: a\ntags: { kind: one }\nentries: [{ text: x, tags: { «knid¦kind»: p } }]",
        ),
        (
            "missing-key",
            "list: a\nids: true\nentries: [{ text: x«¦, id: x» }]",
        ),
        (
            "duplicate-id",
            "list: a\nids: true\nentries: [{ text: x, id: p }, { text: y, id: «p¦q» }]",
        ),
    ];
    insta::assert_snapshot!(show(&cases, USES_LIST));
}

#[test]
fn in_generators() {
    let cases = [
        (
            "unquoted-template",
            "generator: a\ntemplates: «{{ roll('d6') }}¦\"{{ roll('d6') }}\"»",
        ),
        (
            "unquoted-template",
            "generator: a\ntemplates:\n  - «{{ 1 }} coins¦'{{ 1 }} coins'»",
        ),
        (
            "unquoted-template",
            "generator: a\nfields:\n  b: «{% if 1 %}x{% endif %}¦x»",
        ),
        (
            "unquoted-template",
            "generators: { a: { templates: «{{ 1 }} coins¦'{{ 1 }} coins'» } }",
        ),
        (
            "curly-quotes",
            "generator: a\ntemplates: \"‘{{ roll(«‘d6’¦'d6'») }}’\"",
        ),
        (
            "unquoted-colon",
            "generator: a\ntemplates:\n  - «Sign: closed¦'Sign: closed'»",
        ),
        (
            "wrong-type",
            "generators: { a: «hello¦{ templates: hello }» }",
        ),
        (
            "no-body",
            "generators: { a: { description: x«¦, templates: x» } }",
        ),
        ("no-body", "generator: a\ntemplates: [«¦x»]"),
        ("no-body", "generator: a\nfields: {«¦b: x»}"),
        (
            "two-bodies",
            "generator: a\ntemplates: x\nfields: «{ b: y }¦null»",
        ),
        ("unknown-key", "generator: a\n«template¦templates»: x"),
        (
            "unknown-key",
            "generator: a\n«var¦vars»: { b: x }\ntemplates: '{{ b }}'",
        ),
        (
            "filters-without-templates",
            "generator: a\n«fields: { b: x }¦templates: x»\nfilters: [upper]",
        ),
        (
            "missing-key",
            "generator: a\ntemplates: [{ «¦template: x, »weight: 2 }]",
        ),
        (
            "bad-weight",
            "generator: a\ntemplates: [{ template: x, weight: «-1¦1» }]",
        ),
    ];
    insta::assert_snapshot!(show(&cases, USES_GENERATOR));
}

#[test]
fn in_fields_inputs_states_and_maps() {
    let cases = [
        ("wrong-type", "generator: a\nfields: { b: «[x, y]¦x» }"),
        (
            "unknown-key",
            "generator: a\nfields: { b: { «rol¦roll»: d6 } }",
        ),
        (
            "unknown-key",
            "generator: a\nfields: { b: { roll: d6«, count: 2¦» } }",
        ),
        (
            "missing-key",
            "generator: a\nfields: { b: { «¦template: '1', »type: int } }",
        ),
        (
            "bad-value",
            "generator: a\nfields: { b: { template: '1', type: «number¦int» } }",
        ),
        (
            "bad-size",
            "generators: { b: { templates: x }, a: { fields: { c: { generate: b, count: «0¦1» } } } }",
        ),
        (
            "reserved-name",
            "generators: { b: { templates: x }, a: { fields: { c: { generate: b, with: { «loop: x¦» } } } } }",
        ),
        (
            "bad-value",
            "generator: a\ninputs: { b: { type: «string¦text», default: x } }\ntemplates: '{{ b }}'",
        ),
        (
            "wrong-type",
            "generator: a\ninputs: { b: { type: int, default: «one¦1» } }\ntemplates: '{{ b }}'",
        ),
        (
            "bad-name",
            "generator: a\nstate: { «2nd¦second»: x }\ntemplates: x",
        ),
        (
            "missing-key",
            "generator: a\nstate: { b: { «¦start: x, »next: y } }\ntemplates: '{{ state.b }}'",
        ),
        (
            "bad-value",
            "generator: a\nstate: { b: { start: x, values: [x, «x¦y»] } }\ntemplates: x",
        ),
        (
            "reserved-name",
            "generator: a\n«state: { b: x }¦»\nfields: { state: x }",
        ),
        (
            "bad-value",
            "generator: a\nmap: { layout: «hexes¦hex», width: 1, height: 1, cell: x }",
        ),
        (
            "bad-size",
            "generator: a\nmap: { layout: square, width: «0¦1», height: 1, cell: x }",
        ),
        (
            "missing-key",
            "generator: a\nmap: { layout: square, width: 1, «¦height: 1, »cell: x }",
        ),
        (
            "unknown-key",
            "generator: a\nmap: { layout: graph, «width¦nodes»: 2, cell: x }",
        ),
    ];
    insta::assert_snapshot!(show(&cases, USES_GENERATOR));
}

#[test]
fn a_state_holds_thirty_two_values() {
    let with = |count| {
        let values: Vec<_> = (0..count).map(|index| format!("v{index}: x")).collect();
        findings(&format!(
            "generator: a\ntemplates: x\nstate: {{ {} }}",
            values.join(", ")
        ))
    };
    assert_eq!(with(32), []);
    assert_eq!(only(with(33)).underlined(), Some("v32"));
}

#[test]
fn a_credit_holds_1024_characters() {
    let with = |length| {
        findings(&format!(
            "lists: {{ a: [{{ text: x, source: {} }}] }}",
            "é".repeat(length)
        ))
    };
    assert_eq!(with(1024), []);
    assert_eq!(only(with(1025)).code(), "bad-credit");
}

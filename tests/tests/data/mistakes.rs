//! Each mistake is reported at its word, with a cure.

use generator_build::Loader;

const START: &str = "
types:
  tier: { values: [mud, iron] }
  size: { values: [small, large] }
  blow: { fields: { name: text, harm: dice } }
  find: { kinds: { gear: { entry: gear } } }
  mark: { fields: { wear: int, tier: tier } }
lists:
  gear: { ids: true, fields: { price: int }, tags: { tier: tier }, entries: [{ id: helm, text: helm, price: 3, tags: { tier: iron } }] }
  herb: [sage]
generators:
  deep: { inputs: { depth: int }, of: gear, all: [{ id: helm, amount: '@depth' }] }
  plain: { of: gear, all: [helm] }
  marked: { of: gear, props: mark, all: [helm] }
  word: { templates: hello }
  walk: { state: { n: { start: '1', next: '{{ state.n + 1 }}' } }, templates: '{{ state.n }}' }
---
";

/// The code, a document with `‹›` around the word at fault, and a part of the cure.
#[rustfmt::skip]
const CASES: &[(&str, &str, &str)] = &[
    // The other spelling
    ("unknown-key", "generators: { g: { result: { pick: gear, ‹weight›: e => e.price } } }", "write `weight_by`"),
    ("bad-weight", "generators: { g: { of: gear, all: [{ pick: gear, weight: ‹e => e.price› }] } }", "write `weight_by`"),
    ("bad-weight", "generators: { g: { of: gear, one_of: [{ pick: gear, weight: ‹e => e.price› }] } }", "write `weight_by`"),
    ("wrong-arguments", "generators: { g: { templates: \"{{ pick('gear', ‹weight_by›: e => e.price) }}\" } }", "`weight`"),
    ("wrong-type", "generators: { g: { result: { pick: ‹[gear, herb]› } } }", "{ value: \"pick(['a', 'b'])\" }"),
    ("wrong-type", "generators: { g: { of: gear, all: [{ pick: ‹[gear, herb]› }] } }", "under `one_of`"),
    ("bad-value", "generators: { g: { inputs: { luck: int }, of: gear, all: [{ generate: deep, with: { depth: ‹\"@luck\"› } }] } }", "\"{{ luck }}\""),
    ("bad-value", "generators: { g: { inputs: { luck: int }, of: gear, all: [{ generate: deep, with: { depth: ‹luck + 1› } }] } }", "\"{{ luck + 1 }}\""),
    ("bad-value", "generators: { g: { state: { d: { start: '1', next: ‹state.d + 1›, type: int } }, templates: a } }", "\"{{ state.d + 1 }}\""),
    ("foreign-syntax", "generators: { g: { state: { d: { start: '1', next: ‹state.d + 1› } }, templates: a } }", "\"{{ state.d + 1 }}\""),
    ("unknown-roll", "generators: { g: { inputs: { foe: { entry: gear } }, fields: { hp: { roll: ‹foe.hp› } } } }", "\"{{ foe.hp }}\""),
    ("unknown-key", "generators: { g: { fields: { card: { ‹deal›: gear } } } }", "value: \"deal('gear')\""),
    // Types and declared fields
    ("shape-mismatch", "lists: { l: { tags: { a: tier }, entries: [{ text: ‹x› }] } }", "put `?`"),
    ("bad-value", "lists: { l: { entries: [{ text: x, tags: { a: b } }], tags: { a: ‹several› } } }", "`many`"),
    ("bad-value", "generators: { g: { templates: x, inputs: { level: ‹integer› } } }", "`int`"),
    ("bad-value", "lists: { l: { fields: { a: ‹teir› }, entries: [{ text: x, a: mud }] } }", "did you mean `tier`?"),
    ("bad-value", "lists: { l: { fields: { a: tier }, entries: [{ text: x, a: ‹irno› }] } }", "did you mean `iron`?"),
    ("bad-value", "lists: { l: { tags: { a: [tier] }, entries: [{ text: x, tags: { a: [mud, ‹gold›] } }] } }", "`mud` and `iron`"),
    ("wrong-type", "lists: { l: { fields: { a: ‹find› }, entries: [{ text: x, a: b }] } }", "`values` or `fields`"),
    ("unknown-id", "lists: { l: { fields: { a: { entry: gear } }, entries: [{ text: x, a: ‹hlem› }] } }", "did you mean `helm`?"),
    ("unknown-list", "lists: { l: { fields: { a: { entry: ‹gaer› } }, entries: [{ text: x, a: helm }] } }", "did you mean `gear`?"),
    ("unknown-generator", "lists: { l: { fields: { a: { like: plain } }, entries: [{ text: x, a: ‹plainn› }] } }", "did you mean `plain`?"),
    ("wrong-type", "lists: { l: { fields: { a: { like: plain } }, entries: [{ text: x, a: ‹word› }] } }", "the same result"),
    ("missing-input", "lists: { l: { fields: { a: { like: plain } }, entries: [{ text: x, a: ‹deep› }] } }", "give it a `default`"),
    ("bad-dice", "lists: { l: { fields: { a: dice }, entries: [{ text: x, a: d6 + ‹luck› }] } }", "write `d6 + @luck`"),
    ("bad-dice", "lists: { l: { fields: { a: [blow] }, entries: [{ text: x, a: [{ name: n, harm: ‹1-3› }] }] } }", "write `1..3`"),
    ("shape-mismatch", "lists: { l: { fields: { a: blow }, entries: [{ text: x, a: { name: n, ‹hram›: d4 } }] } }", "did you mean `harm`?"),
    ("shape-mismatch", "lists: { l: { fields: { a: blow }, entries: [{ text: x, a: ‹{ name: n }› }] } }", "add it"),
    ("bad-value", "types: { ‹loop›: { fields: { again: [loop] } } }", "{ entry: LIST }"),
    ("bad-value", "types: { t: { values: [a], rust: ‹'A; fn f() {}'› } }", "`crate::Rarity`"),
    ("reserved-name", "types: { ‹int›: { values: [a] } }", "another name"),
    // Ordered values
    ("bad-value", "generators: { g: { templates: \"{{ pick('gear').tier >= '‹irn›' }}\" } }", "did you mean `iron`?"),
    ("bad-value", "generators: { g: { inputs: { t: tier }, templates: \"{{ t in ['mud', '‹tin›'] }}\" } }", "its values are"),
    ("wrong-type", "generators: { g: { inputs: { t: tier, s: size }, templates: '{{ t ‹<› s }}' } }", "one type"),
    ("bad-value", "generators: { g: { inputs: { t: { type: tier, default: ‹tin› } }, templates: '{{ t }}' } }", "its values are"),
    ("sometimes-fails", "generators: { g: { inputs: { t: 'tier?' }, templates: \"{{ pick('gear').tier >= ‹t› }}\" } }", "`??`"),
    // Rows
    ("bad-value", "generators: { g: { of: gear, props: mark, all: [{ id: helm, set: { tier: { value: \"'‹tin›'\" } } }] } }", "its values are"),
    ("bad-weight", "generators: { g: { of: herb, one_of: [{ id: sage, weight: ‹1/999999937› }, { id: sage, weight: 1/999999929 }, { id: sage, weight: 99 }] } }", "whole numbers"),
    ("unknown-id", "generators: { g: { of: gear, all: [{ pick: gear, not: ‹hlem› }] } }", "did you mean `helm`?"),
    ("bad-value", "generators: { g: { of: gear, all: [{ id: helm, amount: ‹0.5› }] } }", "`chance`"),
    ("bad-value", "generators: { g: { of: gear, all: [{ id: helm, times: ‹-1› }] } }", "a whole number"),
    ("unknown-roll", "generators: { g: { inputs: { luck: int }, of: gear, all: [{ id: helm, amount: ‹luck› }] } }", "@luck"),
    ("bad-weight", "generators: { g: { of: gear, one_of: [{ pick: gear, weight: ‹i› => i.price }] } }", "`weight_by`"),
    ("misspelt-key", "generators: { k: { inputs: { luck: { type: int, default: 0 } }, templates: '{{ luck }}' }, g: { result: { generate: k, with: { ‹lukc›: 3 } } } }", "did you mean `luck`?"),
    ("missing-input", "{ lists: { l: { fields: { a: { like: deep } }, entries: [{ text: x, a: deep }, { text: y, a: plain }] } }, generators: { g: { fields: { foe: { pick: l }, drop: { generate: ‹'{{ foe.a }}'› } } } } }", "with: {depth"),
    ("too-long", "generators: { g: { max_length: ‹4›, fields: { b: { template: lantern, chance: 1/2 } } } }", "raise `max_length`"),
    ("too-long", "generators: { g: { max_length: ‹4›, fields: { b: { template: lantern, times: 2 } } } }", "raise `max_length`"),
    ("too-long", "generators: { g: { max_length: ‹4›, fields: { b: { value: \"'lantern'\" } } } }", "raise `max_length`"),
    ("always-fails", "generators: { g: { map: { layout: hex, width: 2, height: 1, cell: \"{{ pick('herb', fresh: ‹true›) }}\" } } }", "add entries"),
    ("unknown-id", "generators: { g: { of: gear, all: [‹hlem›] } }", "did you mean `helm`?"),
    ("unknown-list", "generators: { g: { of: ‹gaer›, all: [helm] } }", "did you mean `gear`?"),
    ("wrong-kind", "generators: { g: { of: gear, all: [{ pick: ‹herb› }] } }", "a type with `kinds`"),
    ("wrong-kind", "generators: { g: { of: find, all: [{ generate: ‹word› }] } }", "add a kind"),
    ("wrong-kind", "generators: { g: { of: herb, all: [{ generate: ‹plain› }] } }", "a type with `kinds`"),
    ("wrong-kind", "generators: { g: { of: find, all: [‹helm›] } }", "{ pick: LIST, id: helm }"),
    ("wrong-kind", "generators: { g: { of: gear, all: [{ generate: ‹marked› }] } }", "`props: mark`"),
    ("missing-input", "generators: { g: { of: gear, all: [{ generate: ‹deep› }] } }", "with: {depth"),
    ("missing-input", "generators: { m: { of: gear, all: [{ generate: deep }] }, a: { inputs: { depth: int }, of: gear, all: [{ generate: m }] }, b: { of: gear, all: [{ generate: ‹m› }] } }", "with: {depth"),
    ("missing-input", "generators: { g: { inputs: { luck: int }, of: gear, one_of: [{ id: helm, weight: 1 + ‹@lcuk› }] } }", "did you mean `@luck`?"),
    ("unknown-key", "generators: { g: { of: gear, all: [{ generate: plain, amount: ‹2› }] } }", "`times`"),
    ("unknown-key", "generators: { g: { of: gear, all: [{ id: helm, ‹weight›: 2 }] } }", "`chance`"),
    ("unknown-key", "generators: { g: { of: gear, one_of: [{ id: helm, ‹chance›: 1/2 }] } }", "`weight`"),
    ("bad-chance", "generators: { g: { of: gear, all: [{ id: helm, chance: ‹30› }] } }", "`5%`"),
    ("bad-chance", "generators: { g: { of: gear, all: [{ id: helm, chance: ‹d6 / 6› }] } }", "under `vars`"),
    ("bad-dice", "generators: { g: { of: gear, all: [{ id: helm, amount: ‹1-3› }] } }", "write `1..3`"),
    ("range-gap", "generators: { g: { of: gear, dice: ‹d6›, one_of: [{ roll: 1-5, id: helm }] } }", "widen"),
    ("range-overlap", "generators: { g: { dice: d4, templates: [{ roll: 1-3, template: a }, { roll: ‹3-4›, template: b }] } }", "one entry"),
    ("unknown-field", "generators: { g: { of: gear, props: mark, all: [{ id: helm, set: { ‹waer›: 1 } }] } }", "did you mean `wear`?"),
    ("wrong-type", "generators: { g: { of: gear, props: mark, all: [{ id: helm, set: { wear: { pick: ‹herb› } } }] } }", "change the value"),
    ("bad-value", "generators: { g: { of: gear, props: mark, all: [{ id: helm, set: { tier: ‹tin› } }] } }", "its values are"),
    ("unknown-field", "generators: { g: { templates: \"{% for s in generate('plain') %}{{ s.‹amuont› }}{% endfor %}\" } }", "did you mean `amount`?"),
    ("endless-generator", "generators: { g: { of: gear, all: [{ generate: ‹g› }] } }", "makes no such call"),
    // One spelling in place of the other
    ("bad-weight", "generators: { g: { inputs: { luck: int }, of: gear, one_of: [{ id: helm, weight: 1 + ‹luck› }] } }", "write `1 + @luck`"),
    ("bad-dice", "generators: { g: { inputs: { n: int }, of: gear, all: [{ id: helm, amount: ‹'{{ n + 1 }}'› }] } }", "write `@n + 1`"),
    ("template-syntax", "generators: { g: { inputs: { n: int }, of: gear, all: [{ id: helm, when: ‹'{{ n > 1 }}'› }] } }", "write `n > 1`"),
    ("template-syntax", "generators: { g: { inputs: { n: int }, of: gear, all: [{ id: helm, when: 1 < ‹@›n }] } }", "its name alone"),
    ("bad-yaml", "generators: { g: { inputs: { n: int }, of: gear, all: [{ id: helm, amount: ‹@›n }] } }", "quotes"),
    ("unquoted-comma", "generators: { g: { inputs: { n: int }, of: gear, all: [{ id: helm, amount: ‹max(1, @n)› }] } }", "\"max(1, @n)\""),
    // Forms and functions
    ("wrong-arguments", "generators: { g: { of: gear, all: [{ id: helm, when: ‹roll('d6')› > 3 }] } }", "under `vars`"),
    ("wrong-arguments", "generators: { g: { templates: \"{{ [1]|map(n => ‹pick('herb')›)|join }}\" } }", "under `vars`"),
    ("wrong-arguments", "generators: { g: { templates: '{{ ‹n => 1› }}' } }", "only `filter`"),
    ("wrong-arguments", "generators: { g: { templates: '{{ [1]|‹filter›(true) }}' } }", "item =>"),
    ("unknown-field", "generators: { g: { result: { pick: gear, where: g => g.‹prcie› > 1 } } }", "did you mean `price`?"),
    ("empty-pick", "generators: { g: { result: { pick: gear, where: g => ‹g.price > 5› } } }", "change the condition"),
    ("unknown-field", "generators: { g: { result: { pick: gear, count: 1, distinct: ‹teir› } } }", "did you mean `tier`?"),
    ("wrong-type", "generators: { g: { fields: { a: { pick: gear }, b: { roll: '{{ ‹a.price› }}' } } } }", "as `dice`"),
    ("bad-range", "generators: { g: { inputs: { n: { type: int, clamp: ‹1-9› } }, templates: '{{ n }}' } }", "`1..30`"),
    // Warnings
    ("restarted-state", "generators: { g: { result: { generate: walk, times: ‹2› } } }", "step that generator"),
    ("sometimes-fails", "generators: { g: { inputs: { n: int }, ‹templates›: [{ template: a, when: n < 5 }, { template: b, when: n > 5 }] } }", "no `when`"),
    ("sometimes-fails", "generators: { g: { inputs: { n: int }, ‹templates›: [{ template: a, weight: '@n' }] } }", "no `when`"),
    ("surprising-dice", "generators: { g: { fields: { n: { roll: ‹2-5› } } } }", "`2..5`"),
];

#[test]
fn each_is_reported_once_at_its_word() {
    let mut misses = Vec::new();
    for &(code, marked, cure) in CASES {
        let (before, rest) = marked.split_once('‹').unwrap();
        let (word, after) = rest.split_once('›').unwrap();
        let report = Loader::new()
            .text("t.yaml", format!("{START}{before}{word}{after}"))
            .check();
        let shown = report.to_string();
        let place = format!(
            "t.yaml:{}:{}",
            START.lines().count() + 1,
            before.chars().count() + 1
        );
        if !matches!(report.findings(), [only] if only.code() == code)
            || !shown.contains(&place)
            || !shown.contains(cure)
        {
            misses.push(format!(
                "{marked}\n{}",
                shown
                    .lines()
                    .filter(|it| !it.contains(" |"))
                    .collect::<Vec<_>>()
                    .join("\n")
            ));
        }
    }
    assert!(misses.is_empty(), "{}", misses.join("\n\n"));
}

#[test]
fn near_misses_are_silent() {
    for document in [
        "generators: { g: { inputs: { n: int }, templates: [{ template: a, when: n < 5 }, { template: b, when: n >= 5 }] } }",
        "generators: { g: { inputs: { n: { type: int, clamp: 1..2 } }, templates: [{ template: a, when: n == 1 }, { template: b, when: n == 2 }] } }",
        "generators: { g: { inputs: { t: tier }, templates: [{ template: a, when: t == 'mud' }, { template: b, when: t > 'mud' }] } }",
        "generators: { g: { result: { generate: word, times: 2 } } }",
        "generators: { g: { of: gear, one_of: [helm, { generate: g, times: 2 }] } }",
        "generators: { g: { of: gear, all: [{ generate: g, chance: 1/2 }] } }",
        "generators: { m: { of: gear, all: [{ generate: deep }] }, a: { vars: { depth: { roll: d6 } }, of: gear, all: [{ generate: m }] } }",
    ] {
        let report = Loader::new()
            .text("t.yaml", format!("{START}{document}"))
            .check();
        assert!(report.findings().is_empty(), "{report}");
    }
}

#[test]
fn a_reference_is_checked_at_the_end_of_a_long_list() {
    let entries = (0..20_000).map(|n| format!("{{ id: e{n}, text: e, next: e{} }}", n + 1));
    let yaml = format!(
        "lists: {{ l: {{ ids: true, fields: {{ next: {{ entry: l }} }}, entries: [{}] }} }}",
        entries.collect::<Vec<_>>().join(",\n")
    );
    let report = Loader::new().text("t.yaml", yaml).check();
    assert!(
        report.error_count() == 1 && report.to_string().contains("has the id `e20000`"),
        "{report}"
    );
}

#[test]
fn a_way_with_no_cycle_past_the_limit_on_depth_is_a_warning() {
    let tables =
        (0..40).map(|n| format!("t{n}: {{ of: l, one_of: [a, {{ generate: t{} }}] }}", n + 1));
    let yaml = format!(
        "lists: {{ l: [a] }}\ngenerators: {{ {}, t40: {{ of: l, all: [a] }} }}",
        tables.collect::<Vec<_>>().join(",\n")
    );
    let report = Loader::new().text("t.yaml", yaml).check();
    assert!(
        matches!(report.findings(), [only] if only.code() == "sometimes-fails"),
        "{report}"
    );
}

#[test]
fn a_field_behind_a_reference_is_checked_in_a_long_list() {
    let entries = (0..600).map(|n| {
        format!(
            "{{ id: e{n}, text: e{n}, price: 1, next: e{} }}",
            (n + 1) % 600
        )
    });
    let entries = entries.collect::<Vec<_>>().join(",\n");
    let codes = |field: &str| {
        let yaml = format!(
            "lists: {{ l: {{ ids: true, fields: {{ price: int, next: {{ entry: l }} }}, entries: [{entries}] }} }}
generators: {{ g: {{ templates: \"{{{{ pick('l').next.{field} }}}}\" }} }}"
        );
        let report = Loader::new().text("t.yaml", yaml).check();
        report
            .findings()
            .iter()
            .map(generator_build::Finding::code)
            .collect::<Vec<_>>()
    };
    assert_eq!(codes("prise"), ["unknown-field"]);
    assert!(codes("price").is_empty());
}

#[test]
fn a_mapping_of_a_broken_type_gives_an_error_and_no_panic() {
    for definition in [
        "{ feilds: { a: int } }",
        "{ fields: {} }",
        "{ fields: { a: } }",
        "{ fields: 3 }",
        "3",
        "{ fields: { a: t } }",
        "{ fields: { a: u } }",
    ] {
        for (declared, value) in [
            ("t", "{ a: 1 }"),
            ("[t]", "[{ a: { a: 1 } }]"),
            ("u", "{ a: 1 }"),
            ("{ entry: gone }", "{ a: 1 }"),
        ] {
            let yaml = format!(
                "types: {{ t: {definition} }}
lists: {{ m: {{ fields: {{ f: {declared} }}, entries: [{{ text: x, f: {value} }}] }} }}
generators: {{ g: {{ result: {{ pick: m }} }}, h: {{ templates: \"{{{{ pick('m').f.a }}}}\" }} }}"
            );
            assert!(
                Loader::new().text("t.yaml", &yaml).load().is_err(),
                "{yaml}"
            );
        }
    }
}

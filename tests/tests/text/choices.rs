//! `random`, `range`, and a pick from several lists.

use generator_core::{Catalog, Error, ErrorKind, Script, seeded};
use generator_tests::{assert_chances, catalog};
use serde_json::json;

use crate::{assert_bounded, document, draw};

fn market(template: &str) -> serde_json::Value {
    let mut document = document(json!({}), template);
    document["lists"] = json!({
        "fish": [{"text": "cod", "weight": 3, "price": 1, "tags": {"home": "sea"}}, {"text": "eel", "price": 2, "tags": {"home": "fen"}}],
        "fowl": [{"text": "teal", "weight": 2, "price": 5, "tags": {"home": "fen"}}],
        "all": [{"text": "cod", "weight": 3}, "eel", {"text": "teal", "weight": 2}],
    });
    document
}

fn load(expression: &str) -> Catalog {
    catalog(&market(&format!("{{{{ {expression} }}}}")).to_string())
}

fn draws(expression: &str) -> Result<Vec<String>, Error> {
    let (catalog, mut rng) = (load(expression), seeded("market"));
    (0..3000)
        .map(|_| Ok(catalog.generator("it")?.draw(&mut rng)?.to_string()))
        .collect()
}

#[test]
fn each_comes_by_its_weight() {
    let cases: [(&str, &[(&str, f64)]); 11] = [
        ("random(['a', 'b', 'a'])", &[("a", 2.0), ("b", 1.0)]),
        (
            "random(['a', 'b', 'c'], weights: [3, 0, 1])",
            &[("a", 3.0), ("c", 1.0)],
        ),
        ("random(['a', 'b'], [0.5, 1.5])", &[("a", 1.0), ("b", 3.0)]),
        ("random(range(1, 2))", &[("1", 1.0), ("2", 1.0)]),
        (
            "pick(['fish', 'fowl'])",
            &[("cod", 3.0), ("eel", 1.0), ("teal", 2.0)],
        ),
        (
            "pick(['fish', 'fowl'], where: {home: 'fen'})",
            &[("eel", 1.0), ("teal", 2.0)],
        ),
        (
            "pick(['fish', 'fowl'], not: 'eel')",
            &[("cod", 3.0), ("teal", 2.0)],
        ),
        (
            "pick(['fish', 'fowl'], weight: 'price')",
            &[("cod", 1.0), ("eel", 2.0), ("teal", 5.0)],
        ),
        (
            "pick(['fish', 'fowl'], where: e => e.price > 1)",
            &[("eel", 1.0), ("teal", 2.0)],
        ),
        (
            "pick(['fish', 'fowl'], 3, distinct: 'home')|length",
            &[("2", 1.0)],
        ),
        (
            "[pick('fowl'), pick(['fish', 'fowl'], fresh: true)]|last",
            &[("cod", 3.0), ("eel", 1.0)],
        ),
    ];
    for (expression, weights) in cases {
        let results = draws(expression).unwrap();
        let longest = results.iter().max_by_key(|it| it.len()).unwrap();
        assert_bounded(&market(&format!("{{{{ {expression} }}}}")), longest);
        assert_chances(results, weights);
    }
}

#[test]
fn the_seed_is_spent_as_by_one_pick() {
    assert_eq!(draws("pick(['fish'])"), draws("pick('fish')"));
    assert_eq!(draws("pick(['fish', 'fowl'], 2)"), draws("pick('all', 2)"));
    assert_eq!(
        draws("random(['cod', 'eel', 'teal'], [3, 1, 2])"),
        draws("pick('all')")
    );
}

#[test]
fn only_the_chosen_value_is_evaluated() {
    assert_eq!(
        draws("random([pick('fish'), roll('9d6')], [1, 0])"),
        draws("pick('fish')")
    );
}

#[test]
fn a_script_forces_them() {
    let catalog = load("random(['a', 'b'], [1000, 1]) ~ pick(['fish', 'fowl'])");
    let mut script = Script::new("a").row("it", 1).entry("fish", "eel");
    assert_eq!(
        catalog
            .generator("it")
            .unwrap()
            .draw(&mut script)
            .unwrap()
            .to_string(),
        "beel"
    );
    script.finish().unwrap();
}

#[test]
fn a_range_is_twigs() {
    for (arguments, expected) in [
        ("1, 3", "1 2 3"),
        ("3, 3", "3"),
        ("1, -1", "1 0 -1"),
        ("0, 7, 3", "0 3 6"),
        ("7, 0, step: -3", "7 4 1"),
        ("'a', 'e', 2", "a c e"),
        ("'1', '2'", "1 2"),
        (
            "9223372036854775806, 9223372036854775807",
            "9223372036854775806 9223372036854775807",
        ),
    ] {
        let document = document(
            json!({}),
            &format!("{{{{ range({arguments})|join(' ') }}}}"),
        );
        assert_eq!(draw(&document, &[]), expected);
    }
    assert_bounded(
        &document(
            json!({}),
            "{% for n in range(1, roll('d9')) %}ab{% endfor %}",
        ),
        &"ab".repeat(9),
    );
}

#[test]
fn a_long_range_stops_at_the_limits() {
    let error = draws("range(0, 9000000000000000000 + roll('d2'))|length").unwrap_err();
    assert_eq!(error.kind(), ErrorKind::LimitExceeded);
}

use generator_build::Loader;
use generator_core::Limits;
use generator_tests::with_lf;

use crate::{loader, tables};

/// It uses every construct that has a canonical form.
const WORLD: &str = include_str!("tables/world.yaml");

fn fingerprint(loader: &Loader, name: &str) -> u64 {
    let catalog = loader.load().unwrap();
    catalog.generator(name).unwrap().fingerprint()
}

fn edited(name: &str, old: &str, new: &str) -> u64 {
    let world = with_lf(WORLD);
    assert!(world.contains(old), "{old}");
    fingerprint(&loader(&world.replacen(old, new, 1)), name)
}

/// Saves hold these. If one changes, every player's world seems to have changed.
#[test]
fn fingerprints_are_the_same_in_every_release() {
    let found = ["world", "town", "ping", "pong", "road"].map(|it| fingerprint(&loader(WORLD), it));
    assert_eq!(
        found.map(|it| format!("{it:016x}")),
        [
            "501faf2dba9ed7c8",
            "a7d3fd433f9dce59",
            "dc712dee11f36b51",
            "dca2074bf426a3d8",
            "b87f50ad7a61595d"
        ]
    );
}

#[test]
fn what_no_result_depends_on_does_not_count() {
    let original = fingerprint(&loader(WORLD), "world");
    for (old, new) in [
        ("lists:\n", "# A comment.\n\nlists:\n  unrelated: [x]\n"),
        (
            "generators:\n",
            "generators:\n  other: { templates: \"{{ pick('folk') }}\" }\n",
        ),
        (
            "  town:\n",
            "  town:\n    description: A town.\n    max_length: 900\n    rust_name: city\n",
        ),
        (
            "[elf, orc]",
            "\n    - 'elf'\n    - { text: orc, weight: 1 }",
        ),
        (
            "price: 2, sizes: [1.5, true]",
            "sizes: [1.5, true], price: 2",
        ),
        (
            "{{ pick('name.' ~ folk) }} of",
            " {# who #} {{pick(list: ('name.'~folk))}}   of",
        ),
        ("2d6 + 1", "2d6+1"),
        ("[unread]", "[still unread]"),
    ] {
        assert_eq!(edited("world", old, new), original, "{new}");
    }
    let moved = Loader::new()
        .text("elsewhere/other.yaml", WORLD)
        .locations(false);
    assert_eq!(fingerprint(&moved, "world"), original);
}

#[test]
fn the_order_of_definitions_does_not_count() {
    let parts = [
        "{ generator: a, templates: [x, \"{{ generate('b') }}{{ pick('l') }}\"] }",
        "{ generator: b, templates: [y, \"{{ generate('a') }}{{ pick('m') }}\"] }",
        "lists: { l: [p, q] }",
        "lists: { m: [r] }",
    ];
    let [forwards, backwards] = [[0, 1, 2, 3], [3, 2, 1, 0]]
        .map(|order| fingerprint(&loader(&order.map(|at| parts[at]).join("\n---\n")), "a"));
    assert_eq!(forwards, backwards);
}

#[test]
fn all_that_is_reached_counts() {
    let mut seen = vec![fingerprint(&loader(WORLD), "world")];
    for (old, new) in [
        ("[elf, orc]", "[orc, elf]"),
        ("Grishna", "Grish"),
        ("lists:\n", "lists:\n  name.troll: [Ug]\n"),
        ("[mead]", "[ale]"),
        ("price: 2,", "price: '2',"),
        ("kind: gear", "kind: tool"),
        ("source: A ledger", "source: A log"),
        ("roll: 1-3", "roll: 1-2 }\n      - { text: mist, roll: 3"),
        ("order: 1", "order: 1, max_length: 9"),
        ("[nan]", "[nin]"),
        ("1d4 + @luck", "1d6 + @luck"),
        ("luck: 1", "luck: 2"),
        ("2d6 + 1", "2d6 + 2"),
        ("pong!", "pong?"),
        ("ropen", "ropes"),
        ("locale: en", "locale: fr"),
        ("extra_edges: 1", "extra_edges: 2"),
        ("default: 3", "default: 4"),
        ("{% set wide %}a  b", "{% set wide %}a b"),
    ] {
        let changed = edited("world", old, new);
        assert!(!seen.contains(&changed), "{new}");
        seen.push(changed);
    }
}

#[test]
fn an_option_counts_only_where_it_can_change_a_result() {
    let mut limits = Limits::new();
    (limits.attempts, limits.depth) = (3, 20);
    let yaml = "generators:
      plain: { templates: [a, b] }
      several: { templates: \"{{ generate('plain', 2) }}\" }
      inflected: { templates: \"{{ 'cheval'|plural }}\" }";
    let changed = |other: Loader| {
        ["plain", "several", "inflected"]
            .map(|name| fingerprint(&other, name) != fingerprint(&loader(yaml), name))
    };
    assert_eq!(changed(loader(yaml).limits(limits)), [false, true, false]);
    assert_eq!(changed(loader(yaml).locale("fr")), [false, false, true]);
    assert_eq!(changed(loader(yaml).locale("en_GB")), [false; 3]);
}

#[test]
fn a_handle_has_the_loaders_fingerprint_in_each_language() {
    for (locale, code) in [(tables::Locale::En, "en"), (tables::Locale::Fr, "fr")] {
        let files = Loader::new()
            .path(format!("tests/live/tables/{code}"))
            .locale(code);
        assert_eq!(
            tables::HAIL.locale(locale).fingerprint(),
            fingerprint(&files, "hail")
        );
    }
    assert_ne!(tables::HAIL.fingerprint(), tables::CRATE.fingerprint());
}

//! Translations that hold only words.

use std::collections::BTreeSet;

use generator_build::balance::Question;
use generator_build::{Compiler, Loader};
use generator_core::Seed;
use generator_core::rand_core::Rng;

use crate::{findings, loader};

#[expect(deprecated, reason = "`boast` is left untranslated")]
mod tables {
    generator_macros::include_catalog!(
        locales = { en: "tests/updates/tables/en.yaml", fr: "tests/updates/tables/fr.yaml" },
        native = true,
        mods = true,
    );
}
use tables::Locale::{En, Fr};

const ENGLISH: &str = include_str!("tables/en.yaml");
const FRENCH: &str = include_str!("tables/fr.yaml");
const BOAST: &str = "untranslated: `boast` has words that are not in `fr`: `templates`";

fn french(english: &str, french: &str) -> Loader {
    loader(english).text("fr.yaml", french).language("fr")
}

#[test]
fn one_seed_gives_the_same_entries_and_rows() {
    let mut offers = BTreeSet::new();
    let loaded = french(ENGLISH, FRENCH).load().unwrap();
    for seed in 0..200 {
        let rng = || Seed::new("market").int(seed).rng();
        let [english, french] = [En, Fr].map(|locale| {
            let mut rng = rng();
            let offer = tables::OFFER
                .locale(locale)
                .with(tables::offer::Inputs::default())
                .draw(&mut rng)
                .unwrap();
            let rack = tables::RACK.locale(locale).draw(&mut rng).unwrap();
            let chest = tables::CHEST.locale(locale).draw(&mut rng).unwrap();
            let prices: Vec<_> = rack
                .iter()
                .chain([&chest[0].item])
                .map(|it| it.price())
                .collect();
            (offer, prices, rng.next_u64())
        });
        assert_eq!((&english.1, english.2), (&french.1, french.2));
        assert_eq!(
            loaded
                .generator("offer")
                .unwrap()
                .draw(&mut rng())
                .unwrap()
                .to_string(),
            french.0
        );
        offers.insert(format!("{} {}", english.0, french.0));
    }
    let expected = [
        "Buy an arrow. Achetez une flèche.",
        "Buy an egg. Achetez un œuf.",
        "No pikes today. Pas de piques.",
    ];
    assert_eq!(Vec::from_iter(offers), expected);

    let question = Question::new("rack").of("result|map(e => e.price)|sum");
    assert_eq!(
        loader(ENGLISH).odds(&question).unwrap(),
        french(ENGLISH, FRENCH).odds(&question).unwrap()
    );
}

#[test]
fn fields_are_translated_and_the_rest_keeps_the_sources_grammar() {
    let mut rng = Seed::new("stall").rng();
    let egg = tables::lists::ITEM.locale(Fr).get("egg").unwrap();
    assert_eq!(
        (egg.text(), egg.lore(), egg.price(), egg.weight()),
        ("œuf", "Encore chaud.", 1, 4)
    );
    let cry = tables::STALL.locale(Fr).draw(&mut rng).unwrap().cry;
    assert!(
        ["L'œuf du jour !", "La flèche du jour !"].contains(&cry.as_str()),
        "{cry}"
    );
    assert_eq!(
        tables::BOAST.locale(Fr).draw(&mut rng).unwrap(),
        "I have an owl."
    );
    assert_eq!(findings(&french(ENGLISH, FRENCH)), [BOAST]);
    assert_eq!(findings(&loader(ENGLISH).text("fr.yaml", FRENCH)), [""; 0]);

    let modded = Loader::over(Fr)
        .text("mod.yaml", "{ list: arm, extend: true, retired: axe }")
        .load()
        .unwrap();
    assert_eq!(
        modded.list("arm").unwrap().get("hache").unwrap().weight(),
        0
    );
}

#[test]
fn an_item_added_only_to_the_source_builds_with_a_warning() {
    let added = format!(
        "{ENGLISH}---\n{{ list: item, extend: true, entries: [{{ id: net, text: net, price: 3, lore: Torn. }}] }}"
    );
    let found = findings(&french(&added, FRENCH));
    assert!(
        found.contains(&"untranslated: `item` has words that are not in `fr`: `net`".into()),
        "{found:?}"
    );
    let compiler = Compiler::new().text("en.yaml", added).language("en");
    let compiler = compiler.locales([("fr", "tests/updates/tables/fr.yaml")]);
    assert!(compiler.expand().unwrap().contains("Net,"));
    assert!(compiler.deny_warnings(true).expand().is_err());
}

#[test]
fn a_translation_changes_nothing_but_words() {
    for (section, expected) in [
        (
            "lists: { item: { egg: { price: 9 } } }",
            "unknown-key: a translation holds only words, so it cannot change `price`",
        ),
        (
            "lists: { arm: { axe: { weight: 9 } } }",
            "unknown-key: a translation holds only words, so it cannot change `weight`",
        ),
        (
            "generators: { stall: { fields: { ware: x } } }",
            "unknown-key: a translation holds only words, and `ware` is no template of a text",
        ),
        (
            "generators: { boast: { state: {} } }",
            "unknown-key: a generator's translation has no key `state`",
        ),
        (
            "lists: { armour: {} }",
            "stale-translation: there is no list `armour` to translate",
        ),
        (
            "generators: { brag: {} }",
            "stale-translation: there is no generator `brag` to translate",
        ),
        (
            "generators: { stall: { fields: { shout: x } } }",
            "stale-translation: `stall` has no field `shout` to translate",
        ),
        (
            "generators: { rack: { templates: x } }",
            "stale-translation: `rack` has no templates to translate",
        ),
    ] {
        let mut found = findings(&french(
            ENGLISH,
            &format!("{FRENCH}---\ntranslate: {{ {section} }}"),
        ));
        found.retain(|it| it != BOAST);
        assert_eq!(found, [expected]);
    }
}

#[test]
fn whole_catalogs_are_warned_of_numbers_that_differ() {
    let folder = tempfile::tempdir().unwrap();
    for (keys, differing) in [
        ("price: 2.0", None),
        ("price: 3", Some("price")),
        ("price: 2, weight: 2", Some("weight")),
    ] {
        for (file, keys) in [("en.yaml", "price: 2"), ("fr.yaml", keys)] {
            let yaml = format!(
                "{{ list: item, ids: true, entries: [{{ id: egg, text: {file}, {keys} }}] }}"
            );
            std::fs::write(folder.path().join(file), yaml).unwrap();
        }
        let compiler = Compiler::new()
            .base_dir(folder.path())
            .locales([("en", "en.yaml"), ("fr", "fr.yaml")]);
        assert!(compiler.expand().is_ok());
        let found = compiler
            .deny_warnings(true)
            .expand()
            .err()
            .map(|it| it.findings()[0].message().to_owned());
        let expected = differing.map(|key| {
            format!("the `{key}` of `egg` in `item` is not the same in `fr` as in `en`")
        });
        assert_eq!(found, expected);
    }
}

#[test]
fn the_marches_takes_an_item_that_only_its_english_has() {
    let marches = Compiler::new()
        .base_dir("../examples/src/bin/marches/tables")
        .path("rules.yaml");
    let marches = marches.locales([("en", "en.yaml"), ("fr", "fr.yaml")]);
    assert!(marches.clone().deny_warnings(true).expand().is_ok());

    let (folder, read) = (tempfile::tempdir().unwrap(), std::fs::read_to_string);
    let english = read("../examples/src/bin/marches/tables/en.yaml").unwrap();
    let axe = "      - { id: axe, text: axe }";
    let english = english.replace(axe, &format!("      - {{ id: maul, text: maul }}\n{axe}"));
    std::fs::write(folder.path().join("en.yaml"), english).unwrap();
    let patched = Compiler::new()
        .base_dir("../examples/src/bin/marches/tables")
        .path("rules.yaml");
    let patched = patched.locales([
        ("en", folder.path().join("en.yaml")),
        ("fr", "fr.yaml".into()),
    ]);
    assert!(patched.expand().unwrap().contains("Maul,"));
    let warnings = patched
        .deny_warnings(true)
        .expand()
        .unwrap_err()
        .to_string();
    assert!(
        warnings.contains("`weapon` has words that are not in `fr`: `maul`"),
        "{warnings}"
    );
}

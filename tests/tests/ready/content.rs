//! The lists are long enough, and the parts of a result belong together.

use std::collections::{BTreeMap, BTreeSet};

use generator_core::{State, Value};

use crate::support::{LANGUAGES, TABLES, TERRAINS, document, draw, entries, field, ready, text_of};

/// The lists whose subject is closed.
const CLOSED: [(&str, usize); 6] = [
    ("table.encounter.sight", 6),
    ("table.fortune.card", 22),
    ("table.loot.coin", 3),
    ("table.oracle.answer", 4),
    ("table.rumour.truth", 3),
    ("table.shop.kind", 7),
];

#[test]
fn open_lists_have_forty_entries_and_twelve_for_each_terrain_or_trade() {
    for (language, table) in LANGUAGES
        .iter()
        .flat_map(|language| TABLES.map(|table| (language, table)))
    {
        for (name, list) in document(language, table)["lists"].as_mapping().unwrap() {
            let (name, entries) = (
                name.as_str().unwrap(),
                list["entries"].as_sequence().unwrap(),
            );
            if let Some((_, size)) = CLOSED.iter().find(|closed| closed.0 == name) {
                assert_eq!(entries.len(), *size, "{language} {name}");
                continue;
            }
            let texts: BTreeSet<&str> = entries.iter().map(text_of).collect();
            assert!(texts.len() >= 40, "{language} {name}");
            let mut groups = BTreeMap::<&str, usize>::new();
            for tags in entries.iter().map(|entry| &entry["tags"]) {
                if let Some(group) = tags["terrain"].as_str().or(tags["trade"].as_str()) {
                    *groups.entry(group).or_default() += 1;
                }
            }
            assert!(
                groups.values().all(|&size| size >= 12),
                "{language} {name}: {groups:?}"
            );
        }
    }
}

#[test]
fn an_encounter_happens_in_its_terrain() {
    for language in LANGUAGES {
        let (catalog, activities) = (ready(language), entries(language, "encounter", "activity"));
        for terrain in TERRAINS {
            let state = State::from_iter([("terrain", terrain)]);
            for result in draw(&catalog, "table.encounter", &state, 50) {
                let text = result.to_string();
                let activity = activities
                    .iter()
                    .find(|entry| text.contains(text_of(entry)));
                assert_eq!(activity.unwrap()["tags"]["terrain"], terrain, "{text}");
            }
        }
    }
}

#[test]
fn a_shop_sells_five_different_goods_of_its_trade_at_their_prices() {
    for language in LANGUAGES {
        let (kinds, wares) = (
            entries(language, "shop", "kind"),
            entries(language, "shop", "ware"),
        );
        for shop in draw(&ready(language), "table.shop", &State::default(), 200) {
            let kind = kinds
                .iter()
                .find(|kind| text_of(kind) == field(&shop, "kind"))
                .unwrap();
            let Some(Value::Sequence(goods)) = shop.get("goods") else {
                panic!("{shop:?} has no goods");
            };
            let names: BTreeSet<&str> = goods.iter().map(|good| field(good, "name")).collect();
            assert_eq!(names.len(), 5);
            for good in goods {
                let ware = wares
                    .iter()
                    .find(|ware| text_of(ware) == field(good, "name"))
                    .unwrap();
                assert_eq!(ware["tags"]["trade"], kind["tags"]["trade"]);
                assert_eq!(ware["price"].as_i64(), good.get("price").unwrap().as_int());
            }
        }
    }
}

#[test]
fn a_reading_has_three_different_cards_that_fall_either_way() {
    for language in LANGUAGES {
        let mut faces = BTreeSet::new();
        for reading in draw(&ready(language), "table.fortune", &State::default(), 300) {
            let three = ["past", "present", "future"].map(|time| field(&reading, time));
            let cards = BTreeSet::from(three.map(|face| face.split(',').next()));
            assert_eq!(cards.len(), 3, "{three:?}");
            faces.extend(three.map(str::to_owned));
        }
        assert_eq!(faces.len(), 2 * 22);
    }
}

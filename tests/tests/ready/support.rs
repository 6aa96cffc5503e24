use std::path::{Path, PathBuf};

use generator_build::Loader;
use generator_core::{Catalog, State, Value, seeded};

pub const LANGUAGES: [&str; 2] = ["en", "fr"];
pub const TABLES: [&str; 8] = [
    "encounter",
    "fortune",
    "hook",
    "loot",
    "magic-item",
    "oracle",
    "rumour",
    "shop",
];
pub const TERRAINS: [&str; 6] = ["forest", "road", "hills", "swamp", "ruins", "underground"];
pub const ODDS: [(&str, i64); 5] = [
    ("certain", 90),
    ("likely", 70),
    ("even", 50),
    ("unlikely", 30),
    ("impossible", 10),
];

pub fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
}

/// All the ready tables of a language. A warning fails the test.
pub fn ready(language: &str) -> Catalog {
    let loader = Loader::new().ready_tables(true).locale(language);
    loader.deny_warnings(true).load().unwrap()
}

/// A table's file, as another YAML reader sees it.
pub fn document(language: &str, table: &str) -> serde_yaml::Value {
    let path = in_repository(&format!("tables/{language}/{table}.yaml"));
    serde_yaml::from_str(&std::fs::read_to_string(path).unwrap()).unwrap()
}

/// The entries of the list `table.TABLE.LIST`.
pub fn entries(language: &str, table: &str, list: &str) -> Vec<serde_yaml::Value> {
    let document = document(language, table);
    let entries = &document["lists"][format!("table.{table}.{list}")]["entries"];
    entries.as_sequence().unwrap().clone()
}

pub fn text_of(entry: &serde_yaml::Value) -> &str {
    entry.as_str().or(entry["text"].as_str()).unwrap()
}

/// A state for each value that a generator's state can take. `place` is free text, so it gets one
/// of each form that the grammar treats differently.
pub fn states(language: &str, generator: &str) -> Vec<State> {
    fn each(name: &str, values: impl IntoIterator<Item = impl ToString>) -> Vec<State> {
        let state = |value: String| State::from_iter([(name, value)]);
        values
            .into_iter()
            .map(|value| state(value.to_string()))
            .collect()
    }
    match (generator, language) {
        ("table.encounter", _) => each("terrain", TERRAINS),
        ("table.oracle", _) => {
            [each("odds", ODDS.map(|odds| odds.0)), each("chaos", 1..=9)].concat()
        }
        ("table.rumour", "en") => each("place", ["the village", "Saltmarket"]),
        ("table.rumour", _) => each(
            "place",
            ["le hameau", "l'abbaye", "les Halles", "Aiguemorte"],
        ),
        _ => vec![State::default()],
    }
}

pub fn draw(catalog: &Catalog, generator: &str, state: &State, count: usize) -> Vec<Value> {
    let request = catalog.generator(generator).unwrap().request();
    let mut rng = seeded(&format!("{generator} {state:?}"));
    let batch = request.count(count).state(state.clone()).draw(&mut rng);
    let batch = batch.unwrap_or_else(|error| panic!("{generator} from {state:?}: {error}"));
    batch.into_results()
}

pub fn field<'v>(record: &'v Value, name: &str) -> &'v str {
    record.get(name).and_then(Value::as_str).unwrap()
}

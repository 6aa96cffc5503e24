//! The workloads in Tracery at its best: one grammar parsed once, and never cloned.
//!
//! It has no weights and no dice, so a rule is repeated as often as it should come.

use generator_core::Catalog;
use tracery_rng::ChaCha8Rng;
use tracery_rng::rand_core::SeedableRng;

const RULES: [(&str, &str); 3] = [
    ("short", "The #adjective.capitalize# #animal#"),
    (
        "nested",
        "#name.capitalize# the #job#, with a #adjective# #animal#, #verb# #twodice# coins in the #adjective# #building# of #town#.",
    ),
    ("plain", "A #mood# #beast# guards #die# #prize#."),
];

/// Flattens one rule again and again.
pub fn flattener(catalog: &Catalog, rule: &str) -> impl FnMut() -> String + use<> {
    let mut symbols: Vec<(&str, Vec<String>)> =
        RULES.map(|(name, rule)| (name, vec![rule.into()])).into();
    for list in catalog.lists() {
        let copies = list
            .iter()
            .flat_map(|entry| (0..entry.weight()).map(move |_| entry.text().into()));
        symbols.push((list.name(), copies.collect()));
    }
    symbols.push(("die", (1..=6).map(|face: u8| face.to_string()).collect()));
    symbols.push((
        "twodice",
        (0..36)
            .map(|throw: u8| (throw / 6 + throw % 6 + 2).to_string())
            .collect(),
    ));
    let mut grammar = tracery::from_map(symbols).expect("the rules are sound");
    let (rule, mut rng) = (rule.to_owned(), ChaCha8Rng::seed_from_u64(1));
    move || {
        grammar
            .execute(&rule, &mut rng)
            .expect("the rules are sound")
    }
}

//! Game data: named types, references, nested tables, and the forms and options that go with them.

mod chances;
mod functions;
mod mistakes;
mod tools;
mod typed;

use generator_core::{Catalog, SeededRng, Value, seeded};

/// A game's own enum, which the catalog's type must match.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Metal {
    Tin,
    RedGold,
}

mod tables {
    generator_macros::include_catalog!(
        "tests/data/tables/hoard.yaml",
        deny_warnings = true,
        native = true
    );
}

const HOARD: &str = include_str!("tables/hoard.yaml");

fn draw(catalog: &Catalog, name: &str, inputs: &[(&str, i64)], rng: &mut SeededRng) -> Value {
    let request = catalog.generator(name).unwrap().request();
    let request = inputs.iter().fold(request, |request, &(name, value)| {
        request.input(name, value)
    });
    request.draw(rng).unwrap().into_results().remove(0)
}

/// Many results, as they display.
fn texts(catalog: &Catalog, name: &str, inputs: &[(&str, i64)]) -> Vec<String> {
    let mut rng = seeded(name);
    (0..6000)
        .map(|_| draw(catalog, name, inputs, &mut rng).to_string())
        .collect()
}

//! Sample results for the reference.

use generator_build::__private::outline::Generator;
use generator_core::{Catalog, Error, Seed, Value, named};
use serde_json::{Value as Json, json};

use crate::map::{Map, svg};
use crate::trial;

/// A larger map is described, not drawn.
const MOST_CELLS: usize = 2500;

pub fn of_generator(catalog: &Catalog, generator: &Generator, seed: &str) -> Json {
    let name = &generator.definition.name;
    let inputs = trial::example_inputs(catalog, generator);
    let draw = || -> Result<_, Error> {
        let count = match generator.kind {
            "text" => 4,
            "value" | "table" => 3,
            "record" => 2,
            _ => 1,
        };
        let request = catalog.generator(name)?.request().count(count);
        let request = inputs.iter().fold(request, |request, (name, text)| {
            request.input(*name, text.as_str())
        });
        // Dropping a duplicate would leave a gap in a run of results that share a state.
        let request = if generator.state.is_empty() {
            request.unique()
        } else {
            request
        };
        request.draw(&mut Seed::new(seed).text(name).rng())
    };
    match draw() {
        Ok(batch) => {
            let results = batch.results().iter().map(|result| shown(result, name));
            json!({ "results": results.collect::<Json>(), "inputs": inputs })
        }
        Err(error) if !inputs.is_empty() || trial::lacks_caller(generator, &error) => {
            json!({ "needs_caller": true })
        }
        Err(error) => {
            let message = error.to_string();
            let place = error
                .location()
                .map(|(file, line)| format!(" at {file}:{line}"))
                .unwrap_or_default();
            json!({ "failure": message.strip_suffix(&place).unwrap_or(&message) })
        }
    }
}

pub fn of_markov(list: named::List<'_>, seed: &str) -> Vec<String> {
    let words = list
        .select()
        .pick_many(10, &mut Seed::new(seed).text(list.name()).rng());
    words
        .unwrap_or_default()
        .iter()
        .map(Value::to_string)
        .collect()
}

/// `value` in the form that the page's macro `shown` takes.
fn shown(value: &Value, name: &str) -> Json {
    match (value, Map::new(value)) {
        (_, Some(map)) if map.len() <= MOST_CELLS => json!({ "svg": svg::draw(&map, name) }),
        (_, Some(map)) => json!({ "text": format!("A map of {} places.", map.len()) }),
        (Value::Record(record), _) => {
            let fields = record
                .iter()
                .map(|(name, value)| json!([name, shown(value, name)]));
            json!({ "fields": fields.collect::<Json>() })
        }
        (Value::Sequence(items), _) => {
            json!({ "parts": items.iter().map(|item| shown(item, name)).collect::<Json>() })
        }
        _ => json!({ "text": value.to_string() }),
    }
}

//! The engine, through the loader.

mod bytecode;
mod chances;
mod credits;
mod floor;
mod limits;
mod manual;
mod maps;
mod markov;
mod minijinja;
mod php;
mod picks;
mod records;
mod requests;
mod sampler;
mod seeds;
mod specialized;
mod templates;
mod traits;
mod twig;
mod values;

use generator_build::Loader;
use generator_core::{Catalog, Error, Value, seeded};

/// A catalog of `lists`, and of a generator `t` with this template and the text input `given`.
fn try_catalog(lists: &str, template: &str) -> Result<Catalog, String> {
    let generator = serde_json::json!({
        "templates": template,
        "inputs": { "given": { "type": "text", "default": "" } },
    });
    let document = serde_json::json!({ "generators": { "t": generator } });
    let loader = Loader::new()
        .text("lists.yaml", lists)
        .text("t.json", document.to_string());
    loader.load().map_err(|error| error.to_string())
}

/// What a template gives, or why it was refused at the build or at the draw.
fn render(template: &str) -> Result<String, String> {
    let value = try_catalog("", template)?
        .generator("t")
        .unwrap()
        .draw(&mut seeded("t"));
    value
        .map(|value| value.to_string())
        .map_err(|error| error.to_string())
}

/// One result of `t`, for an input that the build cannot know.
fn draw_given(lists: &str, template: &str, given: &str) -> Result<String, Error> {
    let catalog = try_catalog(lists, template).unwrap();
    let request = catalog
        .generator("t")
        .unwrap()
        .request()
        .input("given", given);
    Ok(request.draw(&mut seeded("t"))?.results()[0].to_string())
}

/// `count` results of `t`, always from the same seed.
fn sample(lists: &str, template: &str, count: usize) -> Vec<String> {
    let catalog = try_catalog(lists, template).unwrap();
    let request = catalog.generator("t").unwrap().request().count(count);
    let batch = request.draw(&mut seeded("sample")).unwrap();
    batch.results().iter().map(Value::to_string).collect()
}

fn draw(catalog: &Catalog, name: &str) -> Result<Value, Error> {
    catalog.generator(name)?.draw(&mut seeded("t"))
}

/// A generator that gives the same word for ever.
struct Stuck(u32);

impl generator_core::rand_core::TryRng for Stuck {
    type Error = std::convert::Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Self::Error> {
        Ok(self.0)
    }

    fn try_next_u64(&mut self) -> Result<u64, Self::Error> {
        Ok(u64::from(self.0) << 32 | u64::from(self.0))
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Self::Error> {
        bytes.fill(self.0.to_le_bytes()[0]);
        Ok(())
    }
}

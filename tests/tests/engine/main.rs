//! The engine, through the loader.

mod twig;

use generator_build::Loader;
use generator_core::seeded;

/// What a template gives, or why it was refused at the build or at the draw.
fn render(template: &str) -> Result<String, String> {
    let document = serde_json::json!({ "generators": { "t": { "templates": template } } });
    let loader = Loader::new().text("t.json", document.to_string());
    let catalog = loader.load().map_err(|error| error.to_string())?;
    let value = catalog.generator("t").unwrap().draw(&mut seeded("t"));
    value.map(|value| value.to_string()).map_err(|error| error.to_string())
}

//! The ready tables and a hex map, for `page/index.html`.

mod page;

use generator_core::{Error, Seed, Value};

use page::Control;
use tables::Locale;

mod tables {
    generator_macros::include_catalog!(
        locales = {
            en: ["tables/island.yaml", "tables/en.yaml"],
            fr: ["tables/island.yaml", "tables/fr.yaml"],
        },
        ready_tables = true,
        deny_warnings = true,
    );
}

/// Offers each ready table and each language.
#[expect(unsafe_code, reason = "an export is named for the linker")]
#[unsafe(no_mangle)]
pub extern "C" fn start() {
    for generator in tables::catalog().generators() {
        if generator.name().starts_with("table.") {
            page::offer(Control::Table, generator.name());
        }
    }
    for locale in Locale::ALL {
        page::offer(Control::Language, locale.as_str());
    }
}

/// Shows what the page's controls ask for.
#[expect(unsafe_code, reason = "an export is named for the linker")]
#[unsafe(no_mangle)]
pub extern "C" fn draw() {
    let locale = Locale::from_text(&page::read(Control::Language)).unwrap_or_default();
    let seed = page::read(Control::Seed);
    let outcome = draw_table(&page::read(Control::Table), locale, &seed);
    if let Err(error) = outcome.and_then(|()| draw_island(locale, &seed)) {
        page::element("strong", || page::text(&error.to_string()));
    }
}

/// The same result as `generator draw --ready-tables` gives for that seed.
fn draw_table(name: &str, locale: Locale, seed: &str) -> Result<(), Error> {
    let generator = locale.catalog().generator(name)?;
    show(&generator.draw(&mut generator_core::seeded(seed))?);
    Ok(())
}

/// The island has a stream of its own, so it stays the same whatever the table.
fn draw_island(locale: Locale, seed: &str) -> Result<(), Error> {
    let mut rng = Seed::new(seed).text("island").rng();
    let island = tables::ISLAND.locale(locale).draw(&mut rng)?;
    for (row, tracts) in island.rows().enumerate() {
        for (column, tract) in tracts.iter().enumerate() {
            let terrain = tract.terrain;
            let id = terrain.id().as_str();
            page::hex(column, row, id, terrain.text(), &tract.landmark);
        }
    }
    Ok(())
}

fn show(value: &Value) {
    match value {
        Value::Record(record) => page::element("dl", || {
            for (name, field) in record
                .iter()
                .filter(|(_, field)| field.as_str() != Some(""))
            {
                page::element("dt", || page::text(name));
                page::element("dd", || show(field));
            }
        }),
        Value::Sequence(items) => page::element("ul", || {
            for item in items {
                page::element("li", || show(item));
            }
        }),
        _ => page::text(&value.to_string()),
    }
}

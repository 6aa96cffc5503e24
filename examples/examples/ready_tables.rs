//! The ready tables in two languages, behind one set of types.

mod tables {
    generator_macros::include_catalog!(
        ready_tables = true,
        locales = ["en", "fr"],
        deny_warnings = true
    );
}

use tables::Locale;
use tables::table_encounter::{State, Terrain};

fn main() -> Result<(), generator_core::Error> {
    let mut rng = generator_core::seeded("first night");
    let mut state = State {
        terrain: Some(Terrain::Swamp),
    };

    for locale in [Locale::En, Locale::Fr] {
        println!("{}", tables::TABLE_HOOK.locale(locale).draw(&mut rng)?);
        println!(
            "{}",
            tables::TABLE_ENCOUNTER
                .locale(locale)
                .step(&mut state, &mut rng)?
        );

        let shop = tables::TABLE_SHOP.locale(locale).draw(&mut rng)?;
        println!("{} ({}). {}", shop.sign, shop.kind, shop.merchant);
        for good in &shop.goods {
            println!("{:4}  {}", good.price, good.name);
        }
        println!();
    }
    Ok(())
}

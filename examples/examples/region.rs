//! A region on hexes, whose cells are records.

mod tables {
    generator_macros::include_catalog!("tables/region.yaml", deny_warnings = true);
}

fn main() -> Result<(), generator_core::Error> {
    let region = tables::REGION.draw(&mut generator_core::seeded("west march"))?;
    for (row, tracts) in region.rows().enumerate() {
        let symbols: Vec<&str> = tracts.iter().map(|tract| tract.terrain.symbol()).collect();
        println!("{}{}", " ".repeat(row % 2), symbols.join(" "));
    }

    for (row, tracts) in region.rows().enumerate() {
        for (column, tract) in tracts.iter().enumerate() {
            if !tract.landmark.is_empty() {
                let around = region.neighbours(column, row);
                let coastal = around
                    .filter(|(_, _, next)| next.terrain.symbol() == "~")
                    .count();
                println!(
                    "{column},{row}: {} ({coastal} sides on water)",
                    tract.landmark
                );
            }
        }
    }
    Ok(())
}

//! A village on a square grid, whose cells are entries with ids to match on.

mod tables {
    generator_macros::include_catalog!("tables/village.yaml", deny_warnings = true);
}

use tables::lists::plot::Id;

fn main() -> Result<(), generator_core::Error> {
    let village = tables::VILLAGE.draw(&mut generator_core::seeded("Netherby"))?;
    for row in village.rows() {
        let symbols: Vec<&str> = row.iter().map(|plot| plot.symbol()).collect();
        println!("{}", symbols.join(" "));
    }

    let households = |plot: &tables::lists::Plot| match plot.id() {
        Id::Cottage | Id::Forge => 1,
        Id::Alehouse => 2,
        Id::Street | Id::Well | Id::Shrine | Id::Barley | Id::Orchard | Id::Pond => 0,
    };
    let total: u32 = village.cells().iter().map(households).sum();
    println!("{total} households");
    Ok(())
}

//! A French inn: a record whose texts elide, contract and agree.

mod tables {
    generator_macros::include_catalog!("tables/inn.yaml", deny_warnings = true);
}

fn main() -> Result<(), generator_core::Error> {
    let mut rng = generator_core::seeded("relais");
    for _ in 0..3 {
        let inn: tables::Auberge = tables::AUBERGE.draw(&mut rng)?;
        println!("{}", inn.enseigne);
        println!("  {} vous ouvre. {}", inn.hote, inn.accueil);
        println!("  {}\u{a0}?", inn.menu);
    }
    Ok(())
}

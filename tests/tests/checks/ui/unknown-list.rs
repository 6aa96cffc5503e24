mod tables {
    generator_macros::include_catalog!("mistakes/unknown-list.yaml");
}

fn main() {
    let mut rng = generator_core::seeded("harbour");
    let _ = tables::SHIP.draw(&mut rng);
}

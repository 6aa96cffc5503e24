mod tables {
    generator_macros::include_catalog!("mistakes/missing-input.yaml");
}

fn main() {
    let mut rng = generator_core::seeded("harbour");
    let _ = tables::FLEET.draw(&mut rng);
}

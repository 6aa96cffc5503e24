mod tables {
    generator_macros::include_catalog!("mistakes/sometimes-missing-field.yaml", deny_warnings = true);
}

fn main() {
    let mut rng = generator_core::seeded("harbour");
    let _ = tables::SHIP.draw(&mut rng);
}

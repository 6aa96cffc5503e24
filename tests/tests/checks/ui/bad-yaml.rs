mod tables {
    generator_macros::include_catalog!("mistakes/bad-yaml.yaml");
}

fn main() {
    let mut rng = generator_core::seeded("harbour");
    let _ = tables::lists::CARGO.pick(&mut rng);
}

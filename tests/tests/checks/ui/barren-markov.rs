mod tables {
    generator_macros::include_catalog!("mistakes/barren-markov.yaml");
}

fn main() {}

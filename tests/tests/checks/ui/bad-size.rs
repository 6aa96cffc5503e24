mod tables {
    generator_macros::include_catalog!("mistakes/bad-size.yaml");
}

fn main() {}

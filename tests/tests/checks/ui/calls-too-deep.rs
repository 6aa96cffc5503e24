mod tables {
    generator_macros::include_catalog!("mistakes/calls-too-deep.yaml");
}

fn main() {}

//! Compiles the tables.

fn main() -> Result<(), generator_build::Error> {
    generator_build::Compiler::new()
        .path("tables")
        .deny_warnings(true)
        .entry_derive("bevy_ecs::component::Component")
        .enum_derive("bevy_ecs::component::Component")
        .hot_reload(true)
        .compile()
}

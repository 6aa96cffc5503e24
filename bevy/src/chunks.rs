//! Each chunk draws from a stream of its own, so the order of visits changes nothing.

use bevy_ecs::prelude::*;
use bevy_rand::prelude::{GlobalRng, WyRand};
use generator_core::Seed;
use generator_core::rand_core::Rng;

use crate::reload::Reloaded;
use crate::tables;

/// A part of the crypt. Spawn one to visit it: its dwellers become its children.
#[derive(Component, Clone, Copy, Debug)]
pub struct Chunk {
    /// Eastward.
    pub x: i64,
    /// Northward.
    pub y: i64,
}

#[derive(Resource)]
pub struct WorldSeed(Seed);

pub fn seed_world(mut commands: Commands, mut rng: Single<&mut WyRand, With<GlobalRng>>) {
    let seed = Seed::new("crypt").int(rng.next_u64().cast_signed());
    commands.insert_resource(WorldSeed(seed));
}

/// Fills the new chunks, or all of them after a reload.
pub fn populate(
    mut commands: Commands,
    mut reloads: MessageReader<Reloaded>,
    world: Res<WorldSeed>,
    chunks: Query<(Entity, Ref<Chunk>)>,
) -> Result {
    let is_reloaded = reloads.read().count() > 0;
    for (entity, chunk) in chunks.iter().filter(|(_, it)| is_reloaded || it.is_added()) {
        let mut rng = world.0.text("chunk").int(chunk.x).int(chunk.y).rng();
        let dwellers = tables::CHUNK.draw(&mut rng)?;
        commands.entity(entity).despawn_children();
        for dweller in dwellers {
            commands.spawn((dweller, ChildOf(entity)));
        }
    }
    Ok(())
}

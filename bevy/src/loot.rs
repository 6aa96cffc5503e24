//! Loot is luck, so it comes from the game's one running stream.

use bevy_ecs::prelude::*;
use bevy_rand::prelude::{GlobalRng, WyRand};
use generator_core::typed::Stack;

use crate::tables::lists::{Dweller, Item};

/// Marks a dweller, which then gives way to its loot.
#[derive(Component)]
pub struct Slain;

/// What lies on the floor. Its item's id is a component beside it.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Loot(pub Stack<Item>);

pub fn drop_loot(
    mut commands: Commands,
    mut rng: Single<&mut WyRand, With<GlobalRng>>,
    slain: Query<(Entity, &Dweller), With<Slain>>,
) -> Result {
    for (entity, dweller) in &slain {
        for stack in dweller.loot().draw(&mut rng)? {
            commands.spawn((Loot(stack), stack.item.id()));
        }
        commands.entity(entity).despawn();
    }
    Ok(())
}

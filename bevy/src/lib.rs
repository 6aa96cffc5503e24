//! A crypt without end. Each chunk has its dwellers, and a dweller that is slain leaves loot.

mod chunks;
mod loot;
mod reload;

use bevy_app::{App, Plugin, Startup, Update};
use bevy_ecs::schedule::IntoScheduleConfigs;
use bevy_rand::prelude::{EntropyPlugin, WyRand};

pub use chunks::Chunk;
pub use loot::{Loot, Slain};
pub use reload::{HotReload, Reloaded};

/// What `build.rs` makes of `tables/`.
pub mod tables {
    include!(concat!(env!("OUT_DIR"), "/catalog.rs"));
}

#[cfg(doctest)]
#[doc = include_str!("../../docs/bevy.md")]
mod manual {}

/// The game.
pub struct Crypt {
    /// The seed of all its randomness.
    pub seed: u64,
}

impl Plugin for Crypt {
    fn build(&self, app: &mut App) {
        app.add_plugins(EntropyPlugin::<WyRand>::with_seed(self.seed.to_le_bytes()))
            .add_message::<Reloaded>()
            .add_systems(Startup, chunks::seed_world)
            .add_systems(
                Update,
                (reload::announce, chunks::populate, loot::drop_loot).chain(),
            );
    }
}

//! Prints the dwellers of three chunks, and again after each edit of `tables/crypt.yaml`.

use std::time::Duration;

use bevy_app::{App, PostUpdate, ScheduleRunnerPlugin};
use bevy_ecs::prelude::*;
use crypt::tables::lists::Dweller;
use crypt::{Chunk, Crypt, HotReload};

fn main() -> Result {
    let mut app = App::new();
    app.add_plugins(ScheduleRunnerPlugin::run_loop(Duration::from_millis(50)))
        .add_plugins(Crypt { seed: 7 })
        .insert_resource(HotReload::watch(env!("CARGO_MANIFEST_DIR"))?)
        .add_systems(PostUpdate, print_chunks);
    app.world_mut()
        .spawn_batch((0..3).map(|x| Chunk { x, y: 0 }));
    app.run();
    Ok(())
}

fn print_chunks(chunks: Query<(&Chunk, &Children), Changed<Children>>, dwellers: Query<&Dweller>) {
    for (Chunk { x, y }, children) in &chunks {
        let names: Vec<_> = dwellers.iter_many(children).map(|it| it.text()).collect();
        println!("{x}, {y}: {}", names.join(", "));
    }
}

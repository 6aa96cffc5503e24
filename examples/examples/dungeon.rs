//! A dungeon as a graph of typed rooms.

mod tables {
    generator_macros::include_catalog!("tables/dungeon.yaml", deny_warnings = true);
}

fn main() -> Result<(), generator_core::Error> {
    let dungeon = tables::DUNGEON.draw(&mut generator_core::seeded("under the abbey"))?;
    for (id, room) in dungeon.nodes().iter().enumerate() {
        let doors: Vec<usize> = dungeon.neighbours(id).map(|(to, _)| to).collect();
        println!(
            "Room {id}, {}: {}. Doors to {doors:?}",
            room.place, room.holds
        );
    }
    Ok(())
}

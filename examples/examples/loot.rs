//! Spawns and loot as typed data: a foe for the depth, its health, and what it leaves behind.

mod tables {
    generator_macros::include_catalog!("tables/loot.yaml", deny_warnings = true);
}

use tables::lists::item;
use tables::types::Grade;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut rng = generator_core::seeded("crypt");
    let (mut purse, mut stacks) = (0, Vec::new());
    for depth in 1..=9 {
        let foe = tables::SPAWN
            .with(tables::spawn::Inputs::new(depth))
            .draw(&mut rng)?;
        let health = foe.health().with([("depth", depth)]).total(&mut rng)?;
        println!("Depth {depth}: {foe}, with {health} health");

        let loot = foe.loot().with(tables::chest::Inputs::new(depth).luck(2));
        loot.draw_into(&mut stacks, &mut rng)?;
        for stack in stacks.drain(..) {
            match stack.item.id() {
                item::Id::Gold => purse += stack.amount,
                _ if stack.item.grade() >= Grade::Fine => println!("  you keep: {stack}"),
                _ => println!("  you leave: {stack}"),
            }
        }
    }
    println!("You climb out with {purse} gold.");
    Ok(())
}

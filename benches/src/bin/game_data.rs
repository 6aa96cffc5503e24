//! A nested loot table and a spawn table, beside hand-written Rust.
//!
//! Each rival must give the same results and positions of the random generator before it is timed.

use std::hint::black_box;
use std::process::ExitCode;

use generator_benches::{CountingAllocator, Target, Verdicts, allocations, below, race};
use generator_core::{SeededRng, seeded};

use loot::lists::item::Id as Item;
use monsters::lists::{MONSTER, Monster};

#[global_allocator]
static ALLOCATOR: CountingAllocator = CountingAllocator;

mod loot {
    generator_macros::include_catalog!("tables/chest.yaml");
}

mod monsters {
    generator_macros::include_catalog!("tables/monsters.yaml");
}

const SEED: &str = "bench";
const COMPARED: usize = 10_000;
const DEEPEST: u32 = 30;

fn main() -> ExitCode {
    let mut verdicts = Verdicts::default();
    chests(&mut verdicts);
    spawns(&mut verdicts);
    verdicts.exit_code()
}

/// Draws at each call, for the next of all depths to `deepest` and of five lucks.
fn sweeping<T>(deepest: u32, mut draw: impl FnMut(u32, u32, &mut SeededRng) -> T) -> impl FnMut() {
    let (mut rng, mut depth, mut luck) = (seeded(SEED), 0, 0);
    move || {
        depth = if depth == deepest { 1 } else { depth + 1 };
        luck = if luck == 4 { 0 } else { luck + 1 };
        black_box(draw(black_box(depth), black_box(luck), &mut rng));
    }
}

fn chests(verdicts: &mut Verdicts) {
    let ours = |depth: u32, luck: u32, stacks: &mut Vec<_>, rng: &mut SeededRng| {
        let inputs = loot::chest::Inputs::new(depth.into()).luck(luck.into());
        stacks.clear();
        let drawn = loot::CHEST.with(inputs).draw_into(stacks, rng);
        drawn.expect("the table cannot fail");
    };
    let (mut stacks, mut pairs, mut our_rng) = (Vec::new(), Vec::new(), seeded(SEED));
    let mut compare = sweeping(9, |depth, luck, rng| {
        chest(depth, luck, &mut pairs, rng);
        ours(depth, luck, &mut stacks, &mut our_rng);
        let our_pairs = stacks.iter().map(|stack| (stack.item.id(), stack.amount));
        assert!(our_pairs.eq(pairs.iter().map(|&(item, amount)| (item, amount.into()))));
        assert!(*rng == our_rng, "the chest spends other randomness");
    });
    (0..COMPARED).for_each(|_| compare());
    drop(compare);

    let mut ours = sweeping(9, |depth, luck, rng| {
        ours(depth, luck, &mut stacks, rng);
        black_box(&stacks);
    });
    let mut by_hand = sweeping(9, |depth, luck, rng| {
        chest(depth, luck, &mut pairs, rng);
        black_box(&pairs);
    });
    let allocated = allocations(|| (0..COMPARED).for_each(|_| ours()));
    let [by_hand, ours] = race([&mut by_hand, &mut ours]);
    println!("A chest: {by_hand:.1} ns by hand, {ours:.1} ns ours");
    verdicts.judge("ours / by hand", ours / by_hand, Target::AtMost(2.0));
    let allocated = u32::try_from(allocated).map_or(f64::INFINITY, f64::from);
    verdicts.judge("allocations", allocated, Target::AtMost(0.0));
}

fn dice(count: u32, sides: u32, rng: &mut SeededRng) -> u32 {
    (0..count).map(|_| below(rng, sides) + 1).sum()
}

fn chest(depth: u32, luck: u32, out: &mut Vec<(Item, u32)>, rng: &mut SeededRng) {
    out.clear();
    out.push((Item::Gold, dice(depth, 10, rng)));
    for _ in 0..dice(1, 3, rng) {
        let potion = 50 + if depth > 2 { 15 } else { 0 };
        let rare = potion + 10 + 2 * luck;
        match below(rng, rare + 25) {
            ..50 => out.push((Item::Arrow, dice(3, 6, rng))),
            ticket if ticket < potion => out.push((Item::Potion, 1)),
            ticket if ticket < rare => out.push(treasure(depth, luck, rng)),
            _ => {}
        }
    }
    // A chance is drawn in its lowest terms.
    let (wins, tickets) = [(1, 20), (3, 50), (7, 100), (2, 25), (9, 100)][luck as usize];
    if depth >= 6 && below(rng, tickets) < wins {
        out.push((Item::Crown, 1));
    }
}

fn treasure(depth: u32, luck: u32, rng: &mut SeededRng) -> (Item, u32) {
    let opal = 8 + depth;
    match below(rng, opal + if depth >= 4 { 1 + luck } else { 0 }) {
        ..6 => match below(rng, 9) {
            ..5 => (Item::Dagger, 1),
            5..8 => (Item::Sabre, 1),
            _ => (Item::Glaive, 1),
        },
        ticket if ticket < opal => (Item::Opal, dice(1, 4, rng)),
        _ => (Item::Ruby, 1),
    }
}

/// The rival keeps, for each depth, the monsters that live there and their running totals.
fn spawns(verdicts: &mut Verdicts) {
    let pool = |depth: u32| {
        let (mut dwellers, mut totals, mut total) = (Vec::new(), Vec::new(), 0);
        for monster in MONSTER
            .iter()
            .filter(|it| (it.from()..=it.to()).contains(&depth.into()))
        {
            total += u32::try_from(monster.weight()).expect("the weights are small");
            dwellers.push(monster);
            totals.push(total);
        }
        (dwellers, totals, total)
    };
    let pools: Vec<(Vec<Monster>, Vec<u32>, u32)> = (0..=DEEPEST).map(pool).collect();
    let by_hand = |depth: u32, _, rng: &mut SeededRng| {
        let (dwellers, totals, total) = &pools[depth as usize];
        let ticket = below(rng, *total);
        dwellers[totals.partition_point(|&sum| sum <= ticket)]
    };
    let ours = |depth: u32, _, rng: &mut SeededRng| {
        let spawn = monsters::SPAWN.with(monsters::spawn::Inputs::new(depth.into()));
        spawn.draw(rng).expect("every depth has monsters")
    };
    let mut our_rng = seeded(SEED);
    let mut compare = sweeping(DEEPEST, |depth, luck, rng| {
        assert_eq!(by_hand(depth, luck, rng), ours(depth, luck, &mut our_rng));
        assert!(*rng == our_rng, "the spawn spends other randomness");
    });
    (0..COMPARED).for_each(|_| compare());
    let [by_hand, ours] = race([
        &mut sweeping(DEEPEST, by_hand),
        &mut sweeping(DEEPEST, ours),
    ]);
    println!("A spawn: {by_hand:.1} ns by hand, {ours:.1} ns ours");
    verdicts.judge("ours / by hand", ours / by_hand, Target::AtMost(2.0));
}

//! One roll from each family of dice rules in `tables/rules`.

use std::error::Error;

use generator_core::SeededRng;
use generator_core::dice::{DieSize, RollError};
use generator_macros::dice;
use tables::rolls::{
    self, action, attack, damage, investigate, ordeal, resist, sneak, sorcery, thrust, venture,
};

mod tables {
    generator_macros::include_catalog!("tables/rules", deny_warnings = true);
}

fn main() -> Result<(), Box<dyn Error>> {
    let seed = std::env::args()
        .nth(1)
        .unwrap_or_else(|| "game night".into());
    let rng = &mut generator_core::seeded(&seed);
    advantage(rng)?;
    pools(rng)?;
    two_dice(rng)?;
    targets(rng)?;
    classes(rng)?;
    Ok(())
}

fn advantage(rng: &mut SeededRng) -> Result<(), RollError> {
    println!("Ability: {}", rolls::ABILITY.roll(rng)?);

    let (bonus, armour) = (5, 15);
    let attack = rolls::ATTACK.with(attack::Vars::new(bonus, armour).edge(1));
    let outcome = attack.roll(rng)?;
    println!(
        "Attack, {:.0}% to hit: {outcome}",
        100.0 * attack.odds()?.success()
    );
    if let Some(degree) = outcome.degree().filter(|degree| degree.is_success()) {
        let (weapon, might) = (8, 3);
        println!(
            "Damage: {}",
            rolls::DAMAGE
                .with(damage::Vars::new(degree.value(), weapon, might))
                .roll(rng)?
        );
    }
    Ok(())
}

fn pools(rng: &mut SeededRng) -> Result<(), RollError> {
    let untrained = rolls::ACTION.with(action::Vars::new(0)).roll(rng)?;
    let news = match untrained.band() {
        action::Band::Setback => "The lock holds.",
        action::Band::AtACost => "The lock gives, and the pick snaps.",
        action::Band::Clean => "The lock gives.",
    };
    println!("Action: {untrained}. {news}");

    let (burdens, grit) = (2, 3);
    println!(
        "Ordeal: {}",
        rolls::ORDEAL
            .with(ordeal::Vars::new(burdens, grit))
            .roll(rng)?
    );

    let (pool, needed) = (5, 3);
    let spell = rolls::SORCERY
        .with(sorcery::Vars::new(pool, needed).strain(2))
        .roll(rng)?;
    println!("Sorcery: {spell}");
    if spell.backlash() {
        println!(
            "Backlash: {}",
            dice!("(@group.Wild.ones)d6").with(&spell).roll(rng)?
        );
    }
    Ok(())
}

fn two_dice(rng: &mut SeededRng) -> Result<(), RollError> {
    let (knack, difficulty) = (2, 14);
    println!(
        "Venture: {}",
        rolls::VENTURE
            .with(venture::Vars::new(knack, difficulty))
            .roll(rng)?
    );

    // A wound takes finesse down a size, and a dagger throws it twice.
    let (finesse, brawn, guard) = (DieSize::D10.step(-1), DieSize::D6, 9);
    let dagger = dice!("@finesse");
    let thrust = rolls::THRUST.with(thrust::Vars::new(finesse, brawn, guard).weapon_bonus(1));
    println!("Thrust: {}", thrust.read("second", &dagger).roll(rng)?);
    Ok(())
}

fn targets(rng: &mut SeededRng) -> Result<(), RollError> {
    println!(
        "Investigate: {}",
        rolls::INVESTIGATE
            .with(investigate::Vars::new(55).luck(1))
            .roll(rng)?
    );

    // This die was thrown at the table.
    let (bonus, difficulty) = (4, 25);
    println!(
        "Resist: {}",
        rolls::RESIST
            .with(resist::Vars::new(bonus, difficulty))
            .replay(&[20])?
    );

    let (stealth, senses) = (3, 1);
    println!(
        "Sneak: {}",
        rolls::SNEAK
            .with(sneak::Vars::new(stealth).against_searching(senses))
            .roll(rng)?
    );
    Ok(())
}

fn classes(rng: &mut SeededRng) -> Result<(), RollError> {
    let character = tables::catalog()
        .classes()
        .character(&[("warden", 4), ("hedge_witch", 5)])?;
    for (name, sum) in character.values() {
        println!("Warden 4, hedge witch 5: {name} {sum}");
    }
    println!("Mend: {}", rolls::MEND.with_values(&character).roll(rng)?);
    Ok(())
}

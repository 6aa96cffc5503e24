//! The rules. Every word and every chance comes from the tables.

use std::fmt::Display;

use generator_core::dice::{Degree, Formula};

use generator_core::typed::Stack;
use generator_core::{Grid, Seed, SeededRng};
use generator_macros::dice;
use serde::{Deserialize, Serialize};

use crate::tables::lists::notice::Id as Notice;
use crate::tables::lists::{Foe, Terrain};
use crate::tables::rolls::{STRIKE, strike};
use crate::tables::types::Weather;
use crate::tables::{
    self, Locale, Spawn, ambush, arm, blow, day, encounter, find, prize, purse, realm, status,
    victory, welcome, wound,
};

pub type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

/// What has no words is drawn in one language, so that a seed plays the same in both.
const RULES: Locale = Locale::En;
const FULL_HEALTH: i64 = 20;
const SKILL: i64 = 5;
const ARMOUR: i64 = 13;
static D6: Formula = dice!("d6");

/// A step in half hexes to the east, and in rows to the south.
pub type Heading = (isize, isize);

pub fn heading(word: &str) -> Option<Heading> {
    Some(match word {
        "e" => (2, 0),
        "w" => (-2, 0),
        "ne" => (1, -1),
        "nw" => (-1, -1),
        "se" => (1, 1),
        "sw" => (-1, 1),
        _ => return None,
    })
}

/// What is still to be shown, in the player's language.
#[derive(Default)]
pub struct Screen {
    pub locale: Locale,
    pub lines: Vec<String>,
}

impl Screen {
    pub fn say(&mut self, line: String) {
        self.lines.push(line);
    }

    pub fn notice(&mut self, notice: Notice) {
        self.say(notice.entry().locale(self.locale).to_string());
    }

    pub fn failure(&mut self, notice: Notice, cause: &dyn Display) {
        let notice = notice.entry().locale(self.locale);
        self.say(format!("{notice} ({cause})."));
    }
}

/// All that a save holds. The map is not in it: the seed gives it again.
#[derive(Serialize, Deserialize)]
pub struct Game {
    seed: String,
    map_fingerprint: u64,
    rng: SeededRng,
    days: day::State,
    #[serde(default)]
    prizes: prize::State,
    /// What the best weapon so far adds to the player's skill.
    #[serde(default)]
    bonus: i64,
    /// The foe at hand, and its health.
    fight: Option<(Foe, i64)>,
    place: (usize, usize),
    health: i64,
    gold: i64,
    is_over: bool,
}

impl Game {
    pub fn new(seed: &str) -> Self {
        Self {
            seed: seed.into(),
            map_fingerprint: tables::REALM.fingerprint(),
            rng: Seed::new(seed).text("play").rng(),
            days: day::State::default(),
            prizes: prize::State::default(),
            bonus: 0,
            fight: None,
            place: (0, 2),
            health: FULL_HEALTH,
            gold: 0,
            is_over: false,
        }
    }

    pub fn has_the_same_map(&self) -> bool {
        self.map_fingerprint == tables::REALM.fingerprint()
    }

    pub const fn is_over(&self) -> bool {
        self.is_over
    }

    pub fn welcome(&self, screen: &mut Screen) {
        screen.say(welcome::draw(screen.locale, &mut self.aside()));
    }

    pub fn status(&self, screen: &mut Screen) {
        let inputs = status::Inputs::new(self.health, self.gold);
        screen.say(status::draw(screen.locale, inputs, &mut self.aside()));
    }

    pub fn map(&self, screen: &mut Screen) {
        for (row, hexes) in self.realm().rows().enumerate() {
            let signs = hexes.iter().enumerate().map(|(column, hex)| {
                if (column, row) == self.place {
                    "@"
                } else {
                    hex.sign()
                }
            });
            screen.say(" ".repeat(row % 2) + &signs.collect::<Vec<_>>().join(" "));
        }
    }

    pub fn walk(&mut self, heading: Heading, screen: &mut Screen) {
        if self.fight.is_some() {
            return screen.notice(Notice::Cornered);
        }
        let (realm, (column, row)) = (self.realm(), self.place);
        let halves = |column: usize, row: usize| (2 * column + row % 2).cast_signed();
        let next = realm
            .neighbours(column, row)
            .find(|&(to_column, to_row, _)| {
                let south = to_row.cast_signed() - row.cast_signed();
                (halves(to_column, to_row) - halves(column, row), south) == heading
            });
        let Some((column, row, &ground)) = next else {
            return screen.notice(Notice::Edge);
        };
        self.place = (column, row);
        let (locale, day) = (screen.locale, day::Inputs::new(ground));
        screen.say(day::step(locale, day, &mut self.days, &mut self.rng));

        let sky = self.days.sky.unwrap_or(Weather::Fair);
        let hex = encounter::Inputs::new(ground, sky, self.league());
        if column + 1 == realm.width() {
            self.end(Notice::Won, screen);
        } else if let Some(Spawn { foe, health }) = encounter::draw(RULES, hex, &mut self.rng) {
            self.fight = Some((foe, health));
            screen.say(ambush::draw(
                locale,
                ambush::Inputs::new(foe),
                &mut self.rng,
            ));
        }
    }

    pub fn fight(&mut self, screen: &mut Screen) -> Outcome {
        let Some((foe, health)) = self.fight.take() else {
            screen.notice(Notice::Alone);
            return Ok(());
        };
        let damage = self.strike(SKILL.saturating_add(self.bonus), foe.armour())?;
        let blow = blow::Inputs::new(foe, damage);
        screen.say(blow::draw(screen.locale, blow, &mut self.rng));
        if health > damage {
            self.fight = Some((foe, health - damage));
            return self.suffer(foe, screen);
        }
        let victory = victory::Inputs::new(foe);
        screen.say(victory::draw(screen.locale, victory, &mut self.rng));
        self.plunder(foe, screen)
    }

    fn plunder(&mut self, foe: Foe, screen: &mut Screen) -> Outcome {
        let loot = foe.loot().with(purse::Inputs::new(self.league()));
        for Stack { item, amount, .. } in loot.draw(&mut self.rng)? {
            self.gold = self.gold.saturating_add(item.gold() * amount);
            self.health = FULL_HEALTH.min(self.health.saturating_add(item.heals() * amount));
            let find = find::Inputs::new(item, amount);
            screen.say(find::draw(screen.locale, find, &mut self.rng));
        }
        if let Some(weapon) = prize::step(RULES, &mut self.prizes, &mut self.rng) {
            self.bonus = self.bonus.max(weapon.bonus);
            let arm = arm::Inputs::new(weapon.base, weapon.affixes);
            screen.say(arm::draw(screen.locale, arm, &mut self.rng));
        }
        Ok(())
    }

    /// The foe gets a parting blow.
    pub fn flee(&mut self, screen: &mut Screen) -> Outcome {
        let Some((foe, _)) = self.fight.take() else {
            screen.notice(Notice::Alone);
            return Ok(());
        };
        self.suffer(foe, screen)?;
        if !self.is_over {
            screen.notice(Notice::Fled);
        }
        Ok(())
    }

    fn suffer(&mut self, foe: Foe, screen: &mut Screen) -> Outcome {
        let damage = self.strike(foe.skill(), ARMOUR)?;
        self.health = self.health.saturating_sub(damage).max(0);
        let wound = wound::Inputs::new(foe, damage);
        screen.say(wound::draw(screen.locale, wound, &mut self.rng));
        if self.health == 0 {
            self.end(Notice::Lost, screen);
        }
        Ok(())
    }

    /// The damage of one blow.
    fn strike(&mut self, skill: i64, armour: i64) -> Outcome<i64> {
        let outcome = STRIKE
            .with(strike::Vars::new(skill, armour))
            .roll(&mut self.rng)?;
        Ok(match outcome.degree() {
            Some(Degree::CriticalSuccess) => 6 + D6.total(&mut self.rng)?,
            Some(Degree::Success) => D6.total(&mut self.rng)?,
            _ => 0,
        })
    }

    fn end(&mut self, notice: Notice, screen: &mut Screen) {
        self.is_over = true;
        screen.notice(notice);
    }

    /// How far east the player has come.
    fn league(&self) -> i64 {
        self.place.0.try_into().unwrap_or(i64::MAX)
    }

    fn realm(&self) -> Grid<Terrain> {
        realm::draw(RULES, &mut Seed::new(&self.seed).text("map").rng())
    }

    /// For texts that the player can ask for at will, which must not change the game's luck.
    fn aside(&self) -> SeededRng {
        Seed::new(&self.seed).text("aside").rng()
    }
}

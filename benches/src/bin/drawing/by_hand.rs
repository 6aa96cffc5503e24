//! The workloads as one would write them: search running totals, and append to a `String`.

use std::fmt::Write;

use generator_benches::below;
use generator_core::{Catalog, Error, SeededRng};

pub struct Weighted<T> {
    items: Vec<T>,
    totals: Vec<u32>,
}

impl<T> Weighted<T> {
    pub fn new(items: impl Iterator<Item = (T, u64)>) -> Self {
        let mut total = 0;
        let running = items.map(|(item, weight)| {
            total += u32::try_from(weight).expect("the weights are small");
            (item, total)
        });
        let (items, totals) = running.unzip();
        Self { items, totals }
    }

    pub fn pick(&self, rng: &mut SeededRng) -> &T {
        let ticket = below(rng, self.totals[self.totals.len() - 1]);
        &self.items[self.totals.partition_point(|&total| total <= ticket)]
    }
}

type List = Weighted<&'static str>;

pub struct Words {
    adjective: List,
    animal: List,
    verb: List,
    name: List,
    job: List,
    building: List,
    town: List,
}

fn capitalize(text: &mut str) {
    text.make_ascii_lowercase();
    text[..1].make_ascii_uppercase();
}

impl Words {
    pub fn new(catalog: &'static Catalog) -> Result<Self, Error> {
        let list = |name| -> Result<List, Error> {
            Ok(List::new(
                catalog
                    .list(name)?
                    .iter()
                    .map(|entry| (entry.text(), entry.weight())),
            ))
        };
        Ok(Self {
            adjective: list("adjective")?,
            animal: list("animal")?,
            verb: list("verb")?,
            name: list("name")?,
            job: list("job")?,
            building: list("building")?,
            town: list("town")?,
        })
    }

    pub fn short(&self, line: &mut String, rng: &mut SeededRng) {
        line.push_str("The ");
        let start = line.len();
        line.push_str(self.adjective.pick(rng));
        capitalize(&mut line[start..]);
        line.push(' ');
        line.push_str(self.animal.pick(rng));
    }

    pub fn nested(&self, line: &mut String, rng: &mut SeededRng) {
        let start = line.len();
        line.push_str(self.name.pick(rng));
        line.push_str(" the ");
        line.push_str(self.job.pick(rng));
        line.push_str(", with a ");
        line.push_str(self.adjective.pick(rng));
        line.push(' ');
        line.push_str(self.animal.pick(rng));
        line.push(',');
        capitalize(&mut line[start..]);
        line.push(' ');
        line.push_str(self.verb.pick(rng));
        let _ = write!(line, " {} coins in the ", below(rng, 6) + below(rng, 6) + 2);
        line.push_str(self.adjective.pick(rng));
        line.push(' ');
        line.push_str(self.building.pick(rng));
        line.push_str(" of ");
        line.push_str(self.town.pick(rng));
        line.push('.');
    }
}

pub fn plain(line: &mut String, rng: &mut SeededRng) {
    const MOOD: [&str; 8] = [
        "grim", "sly", "tired", "hungry", "proud", "wary", "mad", "lame",
    ];
    const BEAST: [&str; 8] = [
        "wolf", "boar", "troll", "goblin", "wyrm", "crow", "bear", "ghoul",
    ];
    const PRIZE: [&str; 8] = [
        "rings", "coins", "gems", "keys", "maps", "skulls", "bells", "cups",
    ];
    const DIE: [char; 6] = ['1', '2', '3', '4', '5', '6'];
    line.push_str("A ");
    line.push_str(MOOD[below(rng, 8) as usize]);
    line.push(' ');
    line.push_str(BEAST[below(rng, 8) as usize]);
    line.push_str(" guards ");
    line.push(DIE[below(rng, 6) as usize]);
    line.push(' ');
    line.push_str(PRIZE[below(rng, 8) as usize]);
    line.push('.');
}

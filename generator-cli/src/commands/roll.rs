//! `generator roll`.

use std::fmt::Display;
use std::io::{self, Write};

use clap::Args;
use generator_core::SeededRng;
use generator_core::dice::{self, Degree, Die, Record, RollError};
use serde_json::{Map, Value, json};

use crate::dice::{DiceOptions, Setting, Subject};
use crate::failure::{Failure, Outcome};
use crate::progress;
use crate::terminal::Output;

/// Roll dice, and show the faces and the total
#[derive(Args)]
#[command(after_help = "\
Examples:
  generator roll 4d6kh3 --count 6
  generator roll 'd20 adv + @might' --var might=3 --faces 17,4
  generator roll sneak --in rules --var stealth=2 --against searching --var opp.senses=1
  generator roll mend --in rules --class warden=4 --class hedge_witch=1")]
pub struct Roll {
    #[command(flatten)]
    dice: DiceOptions,
    /// How many times to roll
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// Read these faces instead of rolling, in the order thrown
    #[arg(long, value_name = "N,N", value_delimiter = ',', allow_hyphen_values = true, value_parser = face, conflicts_with = "count")]
    faces: Option<Vec<i64>>,
    /// Write one JSON object
    #[arg(long)]
    json: bool,
}

fn face(text: &str) -> Result<i64, &'static str> {
    text.trim()
        .parse()
        .map_err(|_| "faces are whole numbers parted by commas, such as 20,4")
}

enum Rolled {
    Formula(Record),
    Named(Box<dice::Outcome>),
}

impl Roll {
    pub fn run(&self, out: &mut Output) -> Outcome {
        let catalog = self
            .dice
            .loader()
            .map(|it| crate::catalog::outline(&it))
            .transpose()?
            .map(|it| it.0);
        let subject = self.dice.subject(catalog.as_ref())?;
        let mut rng = self.dice.rng();
        let setting = self.dice.setting(catalog.as_ref(), &mut rng)?;
        if let Some(faces) = &self.faces {
            let rolled = replay(&subject, &setting, faces).map_err(Failure::failed)?;
            return self.write(out, [Ok(rolled)].into_iter());
        }
        let rolls = |mut rng: SeededRng| {
            let (subject, setting) = (&subject, &setting);
            (0..self.count).map(move |_| roll(subject, setting, &mut rng).map_err(Failure::failed))
        };
        let rng = rng.get();
        if self.json {
            // A trial run, so that a failure leaves no half of an object and no roll need be held.
            progress::during("rolling", self.count, |progress| {
                rolls(rng.clone()).try_for_each(|rolled| rolled.map(|_| progress.advance(1)))
            })?;
        }
        self.write(out, rolls(rng.clone()))
    }

    fn write(&self, out: &mut Output, mut rolls: impl Iterator<Item = Outcome<Rolled>>) -> Outcome {
        if !self.json {
            return rolls.try_for_each(|rolled| Ok(writeln!(out, "{}", rolled?.text())?));
        }
        write!(out, "{{\"rolls\":[")?;
        for (index, rolled) in rolls.enumerate() {
            write!(out, "{}", if index > 0 { "," } else { "" })?;
            serde_json::to_writer(&mut *out, &rolled?.json()).map_err(io::Error::from)?;
        }
        Ok(writeln!(out, "]}}")?)
    }
}

fn roll(
    subject: &Subject<'_>,
    setting: &Setting,
    rng: &mut SeededRng,
) -> Result<Rolled, RollError> {
    Ok(match subject {
        Subject::Formula(formula) => Rolled::Formula(formula.with(&setting.values).roll(rng)?),
        Subject::Roll(roll) => Rolled::Named(setting.request(*roll).roll(rng)?.into()),
    })
}

fn replay(subject: &Subject<'_>, setting: &Setting, faces: &[i64]) -> Result<Rolled, RollError> {
    Ok(match subject {
        Subject::Formula(formula) => Rolled::Formula(formula.with(&setting.values).replay(faces)?),
        Subject::Roll(roll) => Rolled::Named(setting.request(*roll).replay(faces)?.into()),
    })
}

impl Rolled {
    fn text(&self) -> &dyn Display {
        match self {
            Self::Formula(record) => record,
            Self::Named(outcome) => outcome,
        }
    }

    fn json(&self) -> Value {
        let dice = |dice: &[Die]| dice.iter().map(die_json).collect::<Value>();
        let text = self.text().to_string();
        match self {
            Self::Formula(record) => {
                json!({ "total": record.total(), "dice": dice(record.dice()), "text": text })
            }
            Self::Named(outcome) => json!({
                "total": outcome.total(),
                "dice": dice(outcome.dice()),
                "measure": outcome.measure(),
                "target": outcome.target(),
                "margin": outcome.margin(),
                "degree": outcome.degree().map(Degree::value),
                "band": outcome.band(),
                "word": outcome.word(),
                "effects": outcome.effects(),
                "flags": outcome.flags().map(|(name, is_raised)| (name.into(), is_raised.into())).collect::<Map<_, _>>(),
                "text": text,
            }),
        }
    }
}

fn die_json(die: &Die) -> Value {
    json!({
        "sides": die.sides(),
        "face": die.face(),
        "kept": die.is_kept(),
        "label": die.label(),
        "rerolled": die.is_rerolled(),
        "added": die.is_added(),
        "success": die.is_success(),
        "failure": die.is_failure(),
    })
}

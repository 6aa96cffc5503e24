//! What `roll` and `odds` share: their options, and what FORMULA stands for.

use std::collections::BTreeMap;
use std::path::PathBuf;

use clap::Args;
use generator_build::Loader;
use generator_core::dice::{
    Character, Formula, Number, ParseError, Roll, RollErrorKind, RollRequest,
};
use generator_core::{Catalog, SeededRng, seeded};
use unicode_normalization::UnicodeNormalization;
use unicode_width::UnicodeWidthStr;

use crate::catalog::CatalogOptions;
use crate::failure::{Failure, Outcome};
use crate::options::{SeedOption, pair};

#[derive(Args)]
pub struct DiceOptions {
    /// A dice formula; with --in, also a name from the documents
    #[arg(allow_hyphen_values = true)]
    formula: String,
    /// Give @NAME a value, such as 3, -1.5 or 2/3; an opponent's is opp.NAME
    #[arg(long = "var", value_name = "NAME=VALUE", value_parser = variable)]
    variables: Vec<(String, Number)>,
    /// A file or a folder with the rolls and the classes
    #[arg(long = "in", value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Replace the roll's target by one of its opposed targets
    #[arg(long, value_name = "NAME", requires = "paths")]
    against: Option<String>,
    /// Read a variable of the roll as this formula
    #[arg(long = "read", value_name = "NAME=FORMULA", value_parser = pair, requires = "paths")]
    aliases: Vec<(String, String)>,
    /// Hold a class at a level; the first given is the first class
    #[arg(long = "class", value_name = "NAME=LEVEL", value_parser = class, requires = "paths")]
    classes: Vec<(String, u32)>,
    #[command(flatten)]
    seed: SeedOption,
    #[command(flatten)]
    catalog: CatalogOptions,
}

/// What FORMULA stands for.
pub enum Subject<'c> {
    Formula(Formula),
    Roll(Roll<'c>),
}

/// The values given, then the character's.
pub type Values = (BTreeMap<String, Number>, Option<Character>);

/// What the options add to a formula or a roll.
pub struct Setting {
    pub values: Values,
    against: Option<String>,
    aliases: Vec<(String, Formula)>,
}

/// The seeded generator. No seed is made, or shown, until it is needed.
pub struct LazyRng<'a>(&'a SeedOption, Option<SeededRng>);

impl LazyRng<'_> {
    pub fn get(&mut self) -> &mut SeededRng {
        self.1.get_or_insert_with(|| seeded(&self.0.resolve()))
    }
}

impl DiceOptions {
    pub fn name(&self) -> String {
        composed(&self.formula)
    }

    pub fn rng(&self) -> LazyRng<'_> {
        LazyRng(&self.seed, None)
    }

    pub const fn has_dice_options(&self) -> bool {
        self.against.is_some() || self.variables.len() + self.aliases.len() + self.classes.len() > 0
    }

    /// None if no documents were named.
    pub fn loader(&self) -> Option<Loader> {
        let is_asked = !self.paths.is_empty() || self.catalog.ready_tables;
        is_asked.then(|| self.catalog.loader(&self.paths))
    }

    pub fn subject<'c>(&self, catalog: Option<&'c Catalog>) -> Outcome<Subject<'c>> {
        let text = self.name();
        if let Some(roll) = catalog.and_then(|catalog| catalog.roll(&text).ok()) {
            return Ok(Subject::Roll(roll));
        }
        let formula = text.parse().map_err(|error| match catalog {
            Some(catalog) if is_word(&text) => no_such_roll(&text, catalog),
            _ => refused(&text, &error),
        })?;
        if self.against.is_some() || !self.aliases.is_empty() {
            return Err(Failure::bad_call(format!(
                "--against and --read are for a named roll, and `{text}` is a formula"
            )));
        }
        Ok(Subject::Formula(formula))
    }

    pub fn setting(&self, catalog: Option<&Catalog>, rng: &mut LazyRng<'_>) -> Outcome<Setting> {
        let alias = |(name, text): &(String, String)| {
            let text = composed(text);
            Ok((
                composed(name),
                text.parse().map_err(|error| refused(&text, &error))?,
            ))
        };
        let character = catalog
            .filter(|_| !self.classes.is_empty())
            .map(|catalog| self.character(catalog, rng));
        Ok(Setting {
            values: (
                self.variables.iter().cloned().collect(),
                character.transpose()?,
            ),
            against: self.against.as_deref().map(composed),
            aliases: self.aliases.iter().map(alias).collect::<Outcome<_>>()?,
        })
    }

    fn character(&self, catalog: &Catalog, rng: &mut LazyRng<'_>) -> Outcome<Character> {
        let levels: Vec<(&str, u32)> = self
            .classes
            .iter()
            .map(|(name, level)| (name.as_str(), *level))
            .collect();
        let character = match catalog.classes().character(&levels) {
            Err(error) if error.kind() == RollErrorKind::NeedsDice => {
                catalog.classes().roll_character(&levels, rng.get())
            }
            fixed => fixed,
        };
        character.map_err(Failure::failed)
    }
}

impl Setting {
    pub fn request<'a>(&'a self, roll: Roll<'a>) -> RollRequest<'a, &'a Values> {
        let request = self
            .against
            .iter()
            .fold(roll.with(&self.values), |request, name| {
                request.against(name, ())
            });
        self.aliases
            .iter()
            .fold(request, |request, (name, formula)| {
                request.read(name, formula)
            })
    }
}

/// Documents hold their names with composed accents.
fn composed(text: &str) -> String {
    text.nfc().collect()
}

fn variable(argument: &str) -> Result<(String, Number), String> {
    let (name, value) = pair(argument)?;
    let number = match value.trim() {
        "true" => true.into(),
        "false" => false.into(),
        other => other.parse::<Number>().map_err(|error| error.to_string())?,
    };
    Ok((composed(name.strip_prefix('@').unwrap_or(&name)), number))
}

fn class(argument: &str) -> Result<(String, u32), String> {
    let (name, level) = pair(argument)?;
    Ok((
        composed(&name),
        level
            .trim()
            .parse()
            .map_err(|_| "a level is a whole number, 0 or more")?,
    ))
}

/// Whether a text that is no formula was more likely meant as a name.
pub fn is_word(text: &str) -> bool {
    let sides = text.strip_prefix(['d', 'D']).unwrap_or(text);
    sides.starts_with(char::is_alphabetic)
        && text
            .chars()
            .all(|c| c.is_alphanumeric() || matches!(c, '_' | '-' | '.'))
}

fn no_such_roll(name: &str, catalog: &Catalog) -> Failure {
    const SHOWN: usize = 20;
    let names: Vec<&str> = catalog.rolls().take(SHOWN).map(Roll::name).collect();
    let more = if catalog.rolls().len() > SHOWN {
        " and more"
    } else {
        ""
    };
    Failure::failed(match names[..] {
        _ if catalog.list(name).is_ok() => {
            format!("`{name}` is a list; pick from it with `generator draw`")
        }
        [] => format!("there is no roll `{name}`; these documents have none"),
        _ => format!(
            "there is no roll `{name}`; there are {}{more}",
            names.join(", ")
        ),
    })
}

/// The sentence, the formula with the place underlined, and the cure.
fn refused(text: &str, error: &ParseError) -> Failure {
    let flat = |part: &str| part.replace(char::is_control, " ");
    let indent = " ".repeat(flat(&text[..error.range().start]).width());
    let marks = "^".repeat(flat(&text[error.range()]).width().max(1));
    Failure::failed(format!(
        "{error}\n  {}\n  {indent}{marks}\nhelp: {}",
        flat(text),
        error.help()
    ))
}

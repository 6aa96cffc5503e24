//! Sums over the classes that a character holds.

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use super::program::Word;
use super::rows::{Row, Rows};
use super::scope::Scope;
use super::session::{Hand, Session};
use super::{Die, Number, RollError, RollErrorKind, Variables};
use crate::random::Lent;
use crate::random::{Randomness, Source};

const DEFAULT: &str = "default";

/// The `classes` of a catalog.
///
/// ```
/// use generator_core::dice::{Classes, Formula, RollError};
///
/// fn healing(classes: Classes<'_>, potion: &Formula) -> Result<i64, RollError> {
///     let character = classes.character(&[("bard", 4), ("druid", 1)])?;
///     potion.with(&character).total(&mut generator_core::seeded("camp"))
/// }
/// ```
#[derive(Clone, Copy)]
pub struct Classes<'a> {
    text: &'a str,
    words: &'a [Word],
}

/// The classes that these rows describe.
#[must_use]
pub const fn classes<'a>(text: &'a str, words: &'a [Word]) -> Classes<'a> {
    Classes { text, words }
}

impl<'a> Classes<'a> {
    /// Their names, in written order, without `default`.
    pub fn names(self) -> impl Iterator<Item = &'a str> {
        self.rows().filter_map(|row| match row {
            Row::Class(name) if name != DEFAULT => Some(name),
            _ => None,
        })
    }

    /// A character who holds these classes, in this order, at these levels.
    ///
    /// # Errors
    ///
    /// When a class does not exist or is held twice, when a value's formula fails, or when it
    /// throws dice: those need [`roll_character`](Self::roll_character).
    pub fn character(self, levels: &[(&str, u32)]) -> Result<Character, RollError> {
        self.sum(levels, None)
    }

    /// As [`character`](Self::character), for classes whose values throw dice.
    ///
    /// # Errors
    ///
    /// When a class does not exist or is held twice, or a value's formula fails.
    pub fn roll_character(
        self,
        levels: &[(&str, u32)],
        rng: &mut (impl Randomness + ?Sized),
    ) -> Result<Character, RollError> {
        self.sum(levels, Some(&mut Lent(rng)))
    }

    fn sum(
        self,
        levels: &[(&str, u32)],
        mut rng: Option<&mut dyn Source>,
    ) -> Result<Character, RollError> {
        let mut character = Character::default();
        for row in self.rows() {
            if let Row::Value(name, _) = row {
                character.sums.insert(name.into(), 0);
            }
        }
        for &(name, level) in levels {
            if !self.names().any(|known| known == name) {
                return Err(invalid(&format!("there is no class `{name}`")));
            }
            if character.levels.iter().any(|(held, _)| held == name) {
                return Err(invalid(&format!("the class `{name}` is held twice")));
            }
            // Level 0 is a class that is not held, so it is not the first either.
            if level > 0 {
                let held = Held {
                    classes: self,
                    name,
                    level,
                    is_first: character.levels.is_empty(),
                };
                held.add_to(&mut character, rng.as_mut().map(|rng| &mut **rng as _))?;
            }
        }
        Ok(character)
    }

    fn rows(self) -> Rows<'a> {
        Rows::new(self.text, self.words)
    }

    /// The rows of a class, then those of `default`: the first of a name is the one that counts.
    fn rows_of(self, class: &str) -> impl Iterator<Item = Row<'a>> {
        [class, DEFAULT].into_iter().flat_map(move |class| {
            let from_its_start = self
                .rows()
                .skip_while(move |row| !matches!(row, Row::Class(name) if *name == class));
            from_its_start
                .skip(1)
                .take_while(|row| !matches!(row, Row::Class(_)))
        })
    }
}

impl fmt::Debug for Classes<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.names()).finish()
    }
}

/// One class at one level: what a value's formula sees.
struct Held<'a> {
    classes: Classes<'a>,
    name: &'a str,
    level: u32,
    is_first: bool,
}

impl Held<'_> {
    fn add_to(
        &self,
        character: &mut Character,
        rng: Option<&mut dyn Source>,
    ) -> Result<(), RollError> {
        let scope = Scope::of(self);
        let mut session = Session::new(&scope, rng.map_or(Hand::Given(&[]), Hand::Random));
        let mut values = BTreeMap::new();
        let mut mastered_at = None;
        for row in self.classes.rows_of(self.name) {
            match row {
                Row::Value(name, formula) if !values.contains_key(name) => {
                    let value = session
                        .aside(name, formula)
                        .map_err(|error| self.explain(name, error))?;
                    values.insert(name, value.floor());
                }
                Row::MasteredAt(level) => mastered_at = mastered_at.or(Some(level)),
                _ => {}
            }
        }
        for (name, value) in values {
            let sum = character.sums.entry(name.into()).or_default();
            *sum = sum.checked_add(value).ok_or(RollErrorKind::Overflow)?;
        }
        character.mastered +=
            u32::from(mastered_at.is_some_and(|needed| i64::from(self.level) >= needed));
        character.levels.push((self.name.into(), self.level));
        character.dice.append(&mut session.dice);
        Ok(())
    }

    fn explain(&self, value: &str, error: RollError) -> RollError {
        match error.kind() {
            RollErrorKind::InvalidFaces => RollError::new(
                RollErrorKind::NeedsDice,
                &format!(
                    "`{value}` of the class `{}` throws dice, so the character must be rolled",
                    self.name
                ),
            ),
            _ => error,
        }
    }
}

impl Variables for Held<'_> {
    fn variable(&self, name: &str) -> Option<Number> {
        match name {
            "classlevel" => Some(self.level.into()),
            "classfirst" => Some(self.is_first.into()),
            _ => self.classes.rows_of(self.name).find_map(|row| match row {
                Row::Own(own, value) if name.strip_prefix("own.") == Some(own) => Some(value),
                _ => None,
            }),
        }
    }
}

fn invalid(sentence: &str) -> RollError {
    RollError::new(RollErrorKind::InvalidClass, sentence)
}

/// Classes held at levels, and what their values add up to.
///
/// As [`Variables`] it gives each sum by its name, `@classlevel.NAME` and `@mastered`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Character {
    // Stored characters hold these names and this order.
    levels: Vec<(String, u32)>,
    sums: BTreeMap<String, i64>,
    mastered: u32,
    dice: Vec<Die>,
}

impl Character {
    /// The sum of one value. It is 0 if only classes that are not held have it, and `None` if no class does.
    #[must_use]
    pub fn value(&self, name: &str) -> Option<i64> {
        self.sums.get(name).copied()
    }

    /// Every sum, by name.
    pub fn values(&self) -> impl Iterator<Item = (&str, i64)> {
        self.sums.iter().map(|(name, &sum)| (name.as_str(), sum))
    }

    /// The level in a class: 0 if it is not held.
    #[must_use]
    pub fn level(&self, class: &str) -> u32 {
        self.levels
            .iter()
            .find(|(held, _)| held == class)
            .map_or(0, |&(_, level)| level)
    }

    /// How many classes have reached their `mastered_at`.
    #[must_use]
    pub fn mastered(&self) -> u32 {
        self.mastered
    }

    /// The dice that its values threw.
    #[must_use]
    pub fn dice(&self) -> &[Die] {
        &self.dice
    }
}

impl Variables for Character {
    fn variable(&self, name: &str) -> Option<Number> {
        match name.strip_prefix("classlevel.") {
            Some(class) => Some(self.level(class).into()),
            None if name == "mastered" => Some(self.mastered.into()),
            None => self.value(name).map(Number::whole),
        }
    }
}

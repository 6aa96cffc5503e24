//! Refuses dice that are well written and make no sense, as far as their numbers are literal.

use alloc::format;
use alloc::string::String;

use super::term::{Written, WrittenModifier};
use super::{ParseError, Parsed, Parser};
use crate::dice::rules::{Faces, Modifier, Rules};
use crate::dice::{MAX_DICE, Number, RollErrorKind};

const TOO_MANY: &str = "a roll may throw at most 10,000 dice";
const THROW_FEWER: &str = "throw fewer, and multiply the total";
const SPARE_A_FACE: &str = "leave at least one face out of the condition";

impl Parser<'_> {
    /// Puts the modifiers in the order in which they apply, and checks the term.
    pub(super) fn check_sense(&mut self, term: &mut Written) -> Parsed<()> {
        check_repeats(&term.modifiers)?;
        term.modifiers
            .sort_unstable_by_key(|modifier| modifier.kind);
        let count = self.writer.literal(term.count);
        let sides = term
            .sides
            .map_or(Some(3.into()), |sides| self.writer.literal(sides));
        self.check_size(term, count, sides)?;
        check_company(term, sides)?;
        if let Some(count) = count {
            self.check_keep(term, count.floor())?;
        }
        sides.map_or(Ok(()), |sides| self.check_faces(term, sides))
    }

    fn check_size(
        &mut self,
        term: &Written,
        count: Option<Number>,
        sides: Option<Number>,
    ) -> Parsed<()> {
        let thrown = count
            .and_then(|count| usize::try_from(count.floor()).ok())
            .unwrap_or(0);
        let (sentence, help) = if sides.is_some_and(|sides| sides < Number::ONE) {
            (
                "a die needs at least 1 side",
                "write its sides after the `d`, as in `d6`",
            )
        } else if sides.is_some_and(|sides| !sides.is_whole()) {
            (
                "a die needs a whole number of sides",
                "divide the roll, as in `d5 / 2`",
            )
        } else if count.is_some_and(|count| !count.is_whole()) {
            (
                "the number of dice must be whole",
                "divide the roll, as in `3d6 / 2`",
            )
        } else if thrown + self.certain_dice > MAX_DICE {
            (TOO_MANY, THROW_FEWER)
        } else {
            self.certain_dice += if self.conditions == 0 { thrown } else { 0 };
            return Ok(());
        };
        Err(ParseError::new(term.range.start..term.bare_end, sentence).cured_by(help))
    }

    fn check_keep(&self, term: &Written, count: i64) -> Parsed<()> {
        let is_open = term.has(Modifier::Explode) || term.has(Modifier::Penetrate);
        let dice = if count == 1 { "die" } else { "dice" };
        let mut dropped = 0;
        for modifier in &term.modifiers {
            let Some(number) = self.writer.literal(modifier.operand).map(Number::floor) else {
                continue;
            };
            match modifier.kind {
                Modifier::KeepHighest | Modifier::KeepLowest if number < 1 => {
                    return Err(
                        modifier.refuse("at least 1 die must be kept", "keep more, as in `4d6kh3`")
                    );
                }
                Modifier::KeepHighest | Modifier::KeepLowest if number > count && !is_open => {
                    return Err(modifier.refuse(
                        format!("cannot keep {number} of {count} {dice}"),
                        "keep fewer, or roll more",
                    ));
                }
                Modifier::DropLowest | Modifier::DropHighest => {
                    dropped += number.max(0);
                    if dropped >= count && !is_open {
                        return Err(modifier.refuse(
                            format!("dropping {dropped} of {count} {dice} leaves none"),
                            "drop fewer, or roll more",
                        ));
                    }
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn check_faces(&self, term: &Written, sides: Number) -> Parsed<()> {
        let Ok(mut rules) = Rules::new(Number::ONE, sides, term.sides.is_none()) else {
            return Ok(());
        };
        let mut is_known = true;
        for modifier in &term.modifiers {
            let Some(operand) = self.writer.literal(modifier.operand) else {
                is_known &= step(modifier.kind) == Step::Keep || modifier.kind == Modifier::Tens;
                continue;
            };
            let least = rules.limited(i64::MIN);
            match rules.modify(modifier.kind, modifier.comparison, operand) {
                Err(RollErrorKind::TooManyDice) => {
                    return Err(modifier.refuse(TOO_MANY, THROW_FEWER));
                }
                Err(_) if modifier.kind == Modifier::Reroll => {
                    return Err(modifier.refuse(
                        "every face would be rerolled, so the roll would never end",
                        SPARE_A_FACE,
                    ));
                }
                Err(_) => {
                    return Err(modifier.refuse(
                        "every face would explode, so the roll would never end",
                        SPARE_A_FACE,
                    ));
                }
                Ok(()) => {}
            }
            if modifier.kind == Modifier::Max && operand.floor() < least {
                return Err(modifier.refuse(
                    format!("a die cannot be at least {least} and at most {operand}"),
                    "give `min` the lesser number",
                ));
            }
            if modifier.kind == Modifier::Success && is_known && !can_succeed(&rules) {
                let dice = &self.cursor.text[term.range.start..modifier.range.start];
                let test = &self.cursor.text[modifier.range.clone()];
                let (sign, value) =
                    test.split_at(test.find(|c| !matches!(c, '<' | '>' | '=')).unwrap_or(0));
                let (sign, value) = (if sign == "=" { "==" } else { sign }, value.trim());
                let sentence = format!(
                    "no die can show `{test}`; to compare the total, add a space: `{dice} {sign} {value}`"
                );
                let help = "a comparison that touches dice counts those that pass it";
                return Err(modifier.refuse(sentence, help));
            }
        }
        Ok(())
    }
}

fn can_succeed(rules: &Rules) -> bool {
    let Faces { mut low, mut high } = rules.faces;
    match rules.explosion {
        Some((Modifier::Compound, _)) => {
            (low, high) = (if low < 0 { i64::MIN } else { low }, i64::MAX);
        }
        Some((Modifier::Penetrate, _)) => low -= 1,
        _ => {}
    }
    let values = Faces {
        low: rules.limited(low),
        high: rules.limited(high),
    };
    rules
        .success
        .map(|success| success.shared_with(values))
        .is_some_and(|shared| shared.low <= shared.high)
}

/// Modifiers of one step exclude each other.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Step {
    Reroll,
    Explode,
    Keep,
    Alone(Modifier),
}

fn step(modifier: Modifier) -> Step {
    match modifier {
        Modifier::Reroll | Modifier::RerollOnce => Step::Reroll,
        Modifier::Explode | Modifier::Compound | Modifier::Penetrate => Step::Explode,
        Modifier::KeepHighest
        | Modifier::KeepLowest
        | Modifier::DropLowest
        | Modifier::DropHighest => Step::Keep,
        other => Step::Alone(other),
    }
}

fn check_repeats(modifiers: &[WrittenModifier]) -> Parsed<()> {
    for (index, modifier) in modifiers.iter().enumerate() {
        let clashes = |earlier: &WrittenModifier| {
            let pair = (
                earlier.kind.min(modifier.kind),
                earlier.kind.max(modifier.kind),
            );
            step(earlier.kind) == step(modifier.kind)
                && pair != (Modifier::DropLowest, Modifier::DropHighest)
        };
        if modifiers[..index].iter().any(clashes) {
            return Err(modifier.refuse(
                match step(modifier.kind) {
                    Step::Reroll => "these dice already have a reroll",
                    Step::Explode => "these dice already explode",
                    Step::Keep => {
                        "these dice already keep or drop some; only `dl` and `dh` go together"
                    }
                    Step::Alone(Modifier::Success) => "these dice already count successes",
                    Step::Alone(_) => "these dice already have this modifier",
                },
                "remove one of the two",
            ));
        }
    }
    Ok(())
}

fn check_company(term: &Written, sides: Option<Number>) -> Parsed<()> {
    for modifier in &term.modifiers {
        let sentence = match step(modifier.kind) {
            Step::Alone(Modifier::Failure) if !term.has(Modifier::Success) => {
                "`f` takes failures from a count of successes, as in `6d10>=7f1`"
            }
            Step::Alone(Modifier::Tens) if sides != Some(100.into()) => {
                "`t` adds tens dice, so it needs a `d100`"
            }
            Step::Reroll | Step::Explode if term.has(Modifier::Tens) => {
                "dice with `t` cannot be rerolled or explode"
            }
            _ => continue,
        };
        return Err(modifier.refuse(
            sentence,
            "remove this modifier, or change the dice to suit it",
        ));
    }
    Ok(())
}

impl Written {
    fn has(&self, kind: Modifier) -> bool {
        self.modifiers.iter().any(|modifier| modifier.kind == kind)
    }
}

impl WrittenModifier {
    fn refuse(&self, sentence: impl Into<String>, help: &'static str) -> ParseError {
        ParseError::new(self.range.clone(), sentence).cured_by(help)
    }
}

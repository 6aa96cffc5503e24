//! The dice that a heading or a cell names.

use std::ops::Range;

use generator_core::__private::dice::compile;

/// A table's dice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dice {
    pub formula: String,
    pub low: i64,
    pub high: i64,
}

/// What may stand beside the dice in the heading of their column, or alone.
const ROLL_WORDS: [&str; 15] = [
    "roll", "rolls", "dice", "die", "d", "range", "total", "jet", "dé", "dés", "wurf", "würfel",
    "tirada", "dado", "#",
];

impl Dice {
    /// The dice of a heading that says nothing else: `d20`, `2D6 + 1`, `Roll (d%)` or `dice: 1d10`.
    pub fn of_heading(heading: &str) -> Option<Self> {
        let found = find(heading).next()?;
        let rest = format!("{} {}", &heading[..found.start], &heading[found.end..]);
        let is_alone = words(&rest).all(|word| is_roll_word(word) || word == "a");
        is_alone.then(|| Self::parse(&heading[found]))
    }

    /// The first dice that `text` mentions.
    pub fn within(text: &str) -> Option<Self> {
        find(text).next().map(|found| Self::parse(&text[found]))
    }

    /// Dice that cannot be rolled are kept too, so that the check of the result refuses them.
    fn parse(written: &str) -> Self {
        let formula = formula(written);
        let ends = compile(&formula).ok().and_then(|it| it.program().bounds());
        let (low, high) = ends.unwrap_or_default();
        Self { formula, low, high }
    }

    /// Whether they are one die with nothing added, which a book may read in another way.
    pub fn is_one_die(&self) -> bool {
        let plain = compile(&self.formula)
            .ok()
            .and_then(|it| it.program().as_plain());
        plain.is_some_and(|it| it.count == 1 && it.bonus == 0)
    }

    /// The likeliest dice to give the totals from `low` to `high`.
    pub fn spanning(low: i64, high: i64) -> Self {
        let formula = match low {
            0 => format!("d{} - 1", high + 1),
            1 => format!("d{high}"),
            _ if are_common(low, high) => {
                format!("{low}d{}", high / low)
            }
            _ => format!("{low}..{high}"),
        };
        Self { formula, low, high }
    }

    /// A die for each digit of `high`, as in `d66`, if `low` is all ones.
    pub fn of_digits(low: i64, high: i64) -> Option<Self> {
        let digits = high.to_string();
        let fits = (2..=3).contains(&digits.len())
            && low.to_string() == "1".repeat(digits.len())
            && digits.chars().all(|digit| "3468".contains(digit));
        let scales = [" * 100", " * 10", ""];
        let terms = digits
            .chars()
            .zip(&scales[3_usize.saturating_sub(digits.len())..]);
        let terms: Vec<_> = terms
            .map(|(sides, scale)| format!("d{sides}{scale}"))
            .collect();
        fits.then(|| Self {
            formula: terms.join(" + "),
            low,
            high,
        })
    }
}

/// Whether some common dice give the totals from `low` to `high`.
pub fn are_common(low: i64, high: i64) -> bool {
    (1..=10).contains(&low) && high % low == 0 && is_common_die(high / low)
}

fn is_common_die(sides: i64) -> bool {
    [4, 6, 8, 10, 12, 20, 100].contains(&sides)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '#')
        .filter(|word| !word.is_empty())
}

fn is_roll_word(word: &str) -> bool {
    ROLL_WORDS.contains(&word.to_lowercase().as_str())
}

/// Whether `heading` is `Roll`, `Dice roll` or the like.
pub fn is_roll_heading(heading: &str) -> bool {
    words(heading).next().is_some() && words(heading).all(is_roll_word)
}

/// Whether `heading` is dice, or a word for them.
pub fn is_dice_heading(heading: &str) -> bool {
    Dice::of_heading(heading).is_some() || is_roll_heading(heading)
}

/// A title without the dice that are put before or after it: `Weather (d6)` is `Weather`.
pub fn without_dice(title: &str) -> String {
    let rest = find(title)
        .next()
        .map(|found| format!("{} {}", &title[..found.start], &title[found.end..]));
    rest.filter(|rest| words(rest).next().is_some())
        .unwrap_or_else(|| title.into())
}

/// Dice that [`find`] found, as a formula.
pub fn formula(written: &str) -> String {
    let formula = written
        .to_lowercase()
        .replace([' ', ','], "")
        .replace('w', "d");
    formula
        .replace(['–', '−'], "-")
        .replace(['x', '×'], "*")
        .replace("d00", "d100")
        .replace("df", "dF")
}

/// Where `text` has dice as whole words: `d6`, `2d4+1`, `3d6 × 10`, `2d20kh1`, `4dF`, or the German `2W6`.
pub fn find(text: &str) -> impl Iterator<Item = Range<usize>> {
    let mut from = 0;
    text.match_indices(['d', 'D', 'W'])
        .filter_map(move |(letter, _)| {
            let before = text[..letter].trim_end_matches(|c: char| c.is_ascii_digit());
            if before.len() < from || before.ends_with(char::is_alphanumeric) {
                return None;
            }
            let mut rest = after_die(&text[letter..])?;
            // Among other words, a `dF` with no count is more likely a name.
            let is_fudge = text[letter + 1..].starts_with(['f', 'F']);
            if is_fudge && before.len() == letter && text.trim().len() > 2 {
                return None;
            }
            while let Some(after) = after_term(rest) {
                rest = after;
            }
            from = text.len() - rest.len();
            (!rest.starts_with(char::is_alphanumeric)).then_some(before.len()..from)
        })
}

/// What follows the `d6`, `d%`, `dF` or `d20kh1` that starts `text`.
fn after_die(text: &str) -> Option<&str> {
    let sides = text.strip_prefix(['d', 'D', 'W'])?;
    let rest = (sides
        .strip_prefix(['f', 'F'])
        .filter(|_| !text.starts_with('W')))
    .or_else(|| sides.strip_prefix('%'))
    .or_else(|| after_number(sides))?;
    let is_start = |word: &&str| {
        rest.get(..word.len())
            .is_some_and(|it| it.eq_ignore_ascii_case(word))
    };
    // `1d4k` is thousands.
    let is_counted = |word: &&str| *word != "k" || after_number(&rest[1..]).is_some();
    let kept = ["kh", "kl", "dh", "dl", "k"]
        .into_iter()
        .find(is_start)
        .filter(is_counted);
    Some(kept.map_or(rest, |word| {
        rest[word.len()..].trim_start_matches(|c: char| c.is_ascii_digit())
    }))
}

/// What follows the number that starts `text`.
fn after_number(text: &str) -> Option<&str> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    (rest.len() < text.len()).then_some(rest)
}

/// What follows the `+ 2`, `+ 1d4` or `× 1,000` that starts `text`.
fn after_term(text: &str) -> Option<&str> {
    let operand = text
        .trim_start_matches(' ')
        .strip_prefix(['+', '-', '–', '−', 'x', '×', '*'])?;
    let operand = operand.trim_start_matches(' ');
    let after_count = after_number(operand);
    let after_dice = after_die(after_count.unwrap_or(operand));
    let rest = after_dice.or(after_count)?.trim_start_matches(",000");
    (!rest.starts_with(char::is_alphanumeric)).then_some(rest)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dice_are_found_as_whole_words() {
        let text = "2d4 wolves, D6+1 or 3d6 × 1,000 gp (2W6-1), 1d4 + d6; not R2d2, d20s, a 3d map, 1d4k gold, the dF key or ad6; 4DF, 4d6k3";
        let found: Vec<_> = find(text).map(|found| formula(&text[found])).collect();
        assert_eq!(
            found,
            ["2d4", "d6+1", "3d6*1000", "2d6-1", "1d4+d6", "4dF", "4d6k3"]
        );
    }
}

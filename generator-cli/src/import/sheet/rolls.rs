//! A column of rolls, as a person reads it.

use super::dice::Dice;
use crate::import::document::Roll;

const OR_LESS: [&str; 7] = [
    "orless", "orlower", "orunder", "orbelow", "andbelow", "andunder", "-",
];
const OR_MORE: [&str; 8] = [
    "ormore",
    "orhigher",
    "orgreater",
    "orabove",
    "orover",
    "andabove",
    "andup",
    "+",
];

/// The totals in `cell`: `7`, `2-4`, `11+`, `5 or less` or `1, 2`, however it is spaced and
/// whatever its dash. An open end is `i64::MIN` or `i64::MAX`.
pub fn parse(cell: &str) -> Option<Vec<Roll>> {
    if cell.len() > 200 || !cell.contains(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let words: Vec<_> = cell.split_whitespace().collect();
    let mut bare = String::new();
    for word in words {
        if bare.ends_with(|c: char| c.is_ascii_digit())
            && word.starts_with(|c: char| c.is_ascii_digit())
        {
            bare.push(',');
        }
        bare += &word.to_lowercase();
    }
    let bare = bare.replace(['‐', '‑', '‒', '–', '—', '−'], "-");
    let bare = bare.strip_suffix(['.', ')', ':']).unwrap_or(&bare);
    // `90%` is a chance, but `01-90%` is a roll.
    let bare = bare
        .strip_suffix('%')
        .filter(|range| range.contains('-'))
        .unwrap_or(bare);
    let several = || {
        bare.replace(",or", ",")
            .replace("or", ",")
            .split([',', ';'])
            .map(one)
            .collect()
    };
    one(bare).map(|roll| vec![roll]).or_else(several)
}

fn one(text: &str) -> Option<Roll> {
    let after = |signs: &[&str]| {
        signs
            .iter()
            .find_map(|sign| total(text.strip_prefix(sign)?))
    };
    let before = |signs: &[&str]| {
        signs
            .iter()
            .find_map(|sign| total(text.strip_suffix(sign)?))
    };
    let at_most = before(&OR_LESS)
        .or_else(|| after(&["≤", "<=", "upto"]))
        .or_else(|| Some(after(&["<"])? - 1));
    let at_least = before(&OR_MORE)
        .or_else(|| after(&["≥", ">="]))
        .or_else(|| Some(after(&[">"])? + 1));
    let range = |sign: &str| {
        let ends = |(at, _)| Some((total(&text[..at])?, total(&text[at + sign.len()..])?));
        text.match_indices(sign).find_map(ends)
    };
    match (total(text), at_most, at_least) {
        (Some(total), ..) => Some(total..=total),
        (_, Some(high), _) => Some(i64::MIN..=high),
        (_, _, Some(low)) => Some(low..=i64::MAX),
        _ => match ["-", "to", ".."].into_iter().find_map(range)? {
            // `9-0` and `96-00` end on the face that shows only zeros.
            (low @ 1.., 0) => Some(
                low..=[10, 100, 1000]
                    .into_iter()
                    .find(|&top| top >= low && (top > 10 || !text.ends_with("00")))?,
            ),
            (low, high) => Some(low..=high),
        },
    }
}

fn total(text: &str) -> Option<i64> {
    // A spreadsheet may save a whole number as `3.0`.
    let text = text.strip_suffix(".0").unwrap_or(text);
    let digits = text.strip_prefix(['-', '+']).unwrap_or(text);
    (digits.len() <= 9 && digits.bytes().all(|byte| byte.is_ascii_digit()))
        .then(|| text.parse().ok())?
}

pub fn is_roll(cell: &str) -> bool {
    parse(cell).is_some()
}

/// The least total of `cell`.
pub fn lowest(cell: &str) -> Option<i64> {
    parse(cell)?.iter().map(|roll| *roll.start()).min()
}

/// The least and the greatest total, if `cells` give each between them just once.
pub fn unbroken<'a>(cells: impl Iterator<Item = &'a str>) -> Option<Roll> {
    let mut rolls = cells.map(parse).collect::<Option<Vec<_>>>()?.concat();
    rolls.sort_unstable_by_key(|roll| *roll.start());
    let follow = rolls
        .windows(2)
        .all(|pair| pair[0].end().checked_add(1) == Some(*pair[1].start()));
    follow.then_some(*rolls.first()?.start()..=*rolls.last()?.end())
}

/// Settles the dice, and what the zeros and the open ends of `rows` stand for. `headed` are the dice
/// of the column's heading, and `hinted` those of the table's title.
///
/// Without dice to close them, open ends leave the odds unknown.
pub fn settle(rows: &mut [Vec<Roll>], headed: Option<Dice>, hinted: Option<Dice>) -> Option<Dice> {
    read_lone_zero(rows, headed.as_ref());
    let low = rows.iter().flatten().map(|roll| *roll.start()).min()?;
    let high = rows.iter().flatten().map(|roll| *roll.end()).max()?;
    let is_open = low == i64::MIN || high == i64::MAX;
    let fits =
        |dice: &Dice| [i64::MIN, dice.low].contains(&low) && [i64::MAX, dice.high].contains(&high);
    let skips_tens = !rows
        .iter()
        .flatten()
        .any(|roll| roll.start() % 10 == 0 || roll.end() % 10 == 0);
    let of_digits = |high| Dice::of_digits(low, high).filter(|_| skips_tens);
    let dice = match headed.or(hinted.filter(fits)) {
        Some(dice) if !dice.is_one_die() => dice,
        Some(dice) if low == 0 && high == dice.high - 1 => Dice::spanning(low, high),
        Some(dice) => of_digits(dice.high).unwrap_or(dice),
        None if is_open => return None,
        None => of_digits(high).unwrap_or_else(|| Dice::spanning(low, high)),
    };
    for row in rows {
        for roll in row.iter_mut().filter(|roll| *roll.start() == i64::MIN) {
            *roll = dice.low.min(*roll.end())..=*roll.end();
        }
        row.sort_unstable_by_key(|roll| *roll.start());
        row.dedup_by(|next, roll| {
            let follows = roll.end().checked_add(1) == Some(*next.start());
            if follows {
                *roll = *roll.start()..=*next.end();
            }
            follows
        });
    }
    Some(dice)
}

/// A d10 shows its 10 as `0`, and a d100 its 100 as `00`.
fn read_lone_zero(rows: &mut [Vec<Roll>], dice: Option<&Dice>) {
    let high = rows
        .iter()
        .flatten()
        .map(|roll| *roll.end())
        .max()
        .unwrap_or(0);
    let (low, top) = dice.map_or((1, high.saturating_add(1)), |dice| (dice.low, dice.high));
    if low == 1 && high < top && [10, 100, 1000].contains(&top) {
        for roll in rows.iter_mut().flatten().filter(|roll| **roll == (0..=0)) {
            *roll = top..=top;
        }
    }
}

/// The roll that starts a line such as `1. mud`, `2-3) reeds` or `4: pearl`, and the rest.
pub fn numbered(line: &str) -> Option<(&str, &str)> {
    let end = line.find(|c: char| !c.is_ascii_digit() && !"-–—+".contains(c))?;
    let (roll, rest) = line.split_at(end);
    let marked = rest
        .trim_start_matches(' ')
        .strip_prefix(['.', ')', ':', '-', '–', '—']);
    let rest = marked.unwrap_or(rest).strip_prefix([' ', '\u{A0}'])?.trim();
    (is_roll(roll) && !rest.is_empty()).then_some((roll, rest))
}

//! Whole weights, from fractions or from dice, with their proportions kept exactly.

use generator_core::dice::Formula;

use super::Remarks;
use super::document::Table;

/// A weight above zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Weight {
    numerator: u64,
    denominator: u64,
}

impl Weight {
    pub const ONE: Self = Self {
        numerator: 1,
        denominator: 1,
    };

    /// Reads `2`, `0.5`, `.5` or `1/3`.
    pub fn parse(text: &str) -> Result<Self, String> {
        let (top, bottom) = text.split_once('/').unwrap_or((text, "1"));
        let fraction = decimal(top.trim()).zip(decimal(bottom.trim()));
        let fraction = fraction.and_then(|(top, bottom)| {
            Some((top.0.checked_mul(bottom.1)?, top.1.checked_mul(bottom.0)?))
        });
        match fraction {
            Some((0, _)) => {
                Err("an entry of weight 0 never comes; remove it or give it a weight".into())
            }
            Some((numerator, denominator @ 1..)) => {
                let common = gcd(numerator, denominator);
                Ok(Self {
                    numerator: numerator / common,
                    denominator: denominator / common,
                })
            }
            _ => Err(format!(
                "the weight `{text}` is not a number above 0 of at most 18 digits"
            )),
        }
    }
}

/// The smallest multiple of `weights` that makes them all whole.
pub fn whole(weights: &[Weight]) -> Result<Vec<u64>, &'static str> {
    const TOO_FINE: &str = "as whole numbers, these weights add up past 2^63 - 1; round them";
    let scale = weights.iter().try_fold(1, |scale: u64, weight| {
        scale.checked_mul(weight.denominator / gcd(scale, weight.denominator))
    });
    let scale = scale.ok_or(TOO_FINE)?;
    let scaled = weights
        .iter()
        .map(|weight| weight.numerator.checked_mul(scale / weight.denominator));
    let scaled: Vec<u64> = scaled.collect::<Option<_>>().ok_or(TOO_FINE)?;
    let total = scaled
        .iter()
        .try_fold(0, |sum: i64, &weight| sum.checked_add_unsigned(weight));
    total.map(|_| scaled).ok_or(TOO_FINE)
}

/// Weighs each row of `table` by the ways to roll it, for when its dice would leave a gap.
pub fn replace_dice(table: &mut Table, remarks: &mut Remarks) {
    let dice = table.settings.shift_remove("dice");
    let ways = dice
        .and_then(|dice| ways(dice.as_str()?))
        .unwrap_or_default();
    remarks.also_lose(
        table.at,
        format!(
            "the dice of `{}`; its other rows get weights in the same proportions",
            table.name
        ),
    );
    table.rows.retain_mut(|row| {
        let within = row.roll.take().map_or(&[][..], |roll| {
            let from = &ways[ways.partition_point(|(total, _)| total < roll.start())..];
            &from[..from.partition_point(|(total, _)| total <= roll.end())]
        });
        row.weight = within.iter().map(|(_, ways)| ways).sum();
        if row.weight == 0 {
            remarks.also_lose(row.at, "this row, which the dice never give");
        }
        row.weight > 0
    });
}

/// Each total of `dice`, from the least, with its ways to be rolled if the rarest has one.
#[expect(
    clippy::cast_possible_truncation,
    clippy::cast_sign_loss,
    reason = "a sum of dice has whole ways"
)]
fn ways(dice: &str) -> Option<Vec<(i64, u64)>> {
    let odds = dice.parse::<Formula>().ok()?.odds().ok()?;
    let rarest = odds.totals().map(|(_, chance)| chance).reduce(f64::min)?;
    let ways = |(total, chance): (i64, f64)| (total, (chance / rarest).round() as u64);
    Some(odds.totals().map(ways).collect())
}

/// A decimal as a numerator and a power of ten.
fn decimal(text: &str) -> Option<(u64, u64)> {
    let (units, fraction) = text.split_once('.').unwrap_or((text, ""));
    let digits = format!("{units}{fraction}");
    if !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    Some((
        digits.parse().ok()?,
        10_u64.checked_pow(fraction.len().try_into().ok()?)?,
    ))
}

fn gcd(mut a: u64, mut b: u64) -> u64 {
    while b != 0 {
        (a, b) = (b, a % b);
    }
    a
}

#[cfg(test)]
mod tests {
    use super::*;

    fn scaled(texts: &[&str]) -> Result<Vec<u64>, &'static str> {
        whole(
            &texts
                .iter()
                .map(|text| Weight::parse(text).unwrap())
                .collect::<Vec<_>>(),
        )
    }

    #[test]
    fn proportions_are_kept_exactly() {
        assert_eq!(scaled(&["2", "4"]), Ok(vec![2, 4]));
        assert_eq!(scaled(&["1", "0.5", ".25", "2.0"]), Ok(vec![4, 2, 1, 8]));
        assert_eq!(scaled(&["1/3", "0.5"]), Ok(vec![2, 3]));
    }

    #[test]
    fn what_is_no_weight_is_refused() {
        for text in [
            "",
            ".",
            "0",
            "0.0",
            "-1",
            "1/0",
            "x",
            "1e3",
            "99999999999999999999",
        ] {
            assert!(Weight::parse(text).is_err(), "{text}");
        }
        assert!(scaled(&["9000000000000000000", "0.5"]).is_err());
    }
}

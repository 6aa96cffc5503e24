//! Numbers as spreadsheets write them, with a decimal point or a decimal comma.

use serde_yaml::Value;
use unicode_normalization::UnicodeNormalization;

use super::Origin;

/// Signs that group thousands in some countries, and are never a decimal mark.
const GROUPING: [char; 3] = [' ', '\'', '’'];

pub fn is_number(cell: &str) -> bool {
    cell.contains(char::is_numeric) && (plain(cell, '.').is_some() || plain(cell, ',').is_some())
}

/// Each cell of a column as a plain decimal, if it is a number.
///
/// `1,250` has two readings. The column's other cells decide, and if they do not, it is an error.
pub fn read(cells: &[&str], origin: Origin) -> Vec<Result<Option<String>, String>> {
    let readings: Vec<_> = cells
        .iter()
        .map(|cell| (plain(cell, '.'), plain(cell, ',')))
        .collect();
    let has_points = readings
        .iter()
        .any(|reading| matches!(reading, (Some(_), None)));
    let has_commas = readings
        .iter()
        .any(|reading| matches!(reading, (None, Some(_))));
    let choose = |(row, reading)| match reading {
        (Some(point), Some(comma)) if point != comma => match (has_points, has_commas) {
            (true, false) => Ok(Some(point)),
            (false, true) => Ok(Some(comma)),
            // Where commas part the columns, a bare point is the decimal mark.
            (false, false) if origin == Origin::Csv(b',') && !str::contains(cells[row], ',') => {
                Ok(Some(point))
            }
            _ => Err(format!(
                "`{}` could be {point} or {comma}; save numbers without a thousands separator, and with two or four decimals",
                cells[row]
            )),
        },
        (point, comma) => Ok(Option::or(point, comma)),
    };
    readings.into_iter().enumerate().map(choose).collect()
}

/// About how much `90`, `12,5 %` or `1/3` is.
pub fn approximate(cell: &str) -> Option<f64> {
    let number = |text: &str| {
        plain(text.trim(), '.')
            .or_else(|| plain(text.trim(), ','))?
            .parse::<f64>()
            .ok()
    };
    let cell = cell.strip_suffix('%').unwrap_or(cell);
    let (top, bottom) = cell.split_once('/').unwrap_or((cell, "1"));
    Some(number(top)? / number(bottom)?)
}

/// A plain decimal as a YAML number, unless that would change its digits.
pub fn value(decimal: &str) -> Option<Value> {
    if let Ok(whole) = decimal.parse::<i64>() {
        return Some(whole.into());
    }
    let number = Value::from(decimal.parse::<f64>().ok()?);
    (serde_yaml::to_string(&number).ok()?.trim_end() == decimal).then_some(number)
}

/// `cell` without grouping or spare zeros, if it is a number whose decimal mark is `mark`.
fn plain(cell: &str, mark: char) -> Option<String> {
    // This makes full-width digits and no-break spaces ordinary ones, but leaves `10²` alone.
    let narrow = |c: char| {
        if c >= '\u{FF01}' || c.is_whitespace() {
            c.nfkc().next().unwrap_or(c)
        } else {
            c
        }
    };
    let cell: String = cell.chars().map(narrow).collect();
    let Some((digits, exponent)) = cell
        .split_once('E')
        .filter(|(_, exponent)| exponent.starts_with(['+', '-']))
    else {
        return without_exponent(&cell, mark);
    };
    let number: f64 = format!("{}e{exponent}", without_exponent(digits, mark)?)
        .parse()
        .ok()?;
    number.is_finite().then(|| number.to_string())
}

fn without_exponent(cell: &str, mark: char) -> Option<String> {
    let (sign, unsigned) = cell
        .strip_prefix(['-', '−'])
        .map_or(("", cell), |rest| ("-", rest));
    let (units, fraction) = unsigned.split_once(mark).unwrap_or((unsigned, "0"));
    let other_mark = if mark == '.' { ',' } else { '.' };
    let groups: Vec<_> = units
        .split(|c| c == other_mark || GROUPING.contains(&c))
        .collect();
    let is_digits =
        |text: &&str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let is_grouped = groups.len() == 1
        || groups[0].len() <= 3 && groups[1..].iter().all(|group| group.len() == 3);
    let units = groups.concat();
    // `007` is a code, not a number.
    let is_padded = units.len() > 1 && units.starts_with('0');
    if !groups.iter().all(is_digits) || !is_digits(&fraction) || !is_grouped || is_padded {
        return None;
    }
    Some(match fraction.trim_end_matches('0') {
        "" => format!("{sign}{units}"),
        fraction => format!("{sign}{units}.{fraction}"),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn column(cells: &[&str], separator: u8) -> Vec<String> {
        read(cells, Origin::Csv(separator))
            .into_iter()
            .map(|number| number.unwrap().unwrap_or_default())
            .collect()
    }

    #[test]
    fn a_column_settles_its_decimal_mark() {
        assert_eq!(
            column(&["1,250", "0,5", "1.000"], b';'),
            ["1.25", "0.5", "1000"]
        );
        assert_eq!(
            column(&["1,250", "0.50", "1.000"], b','),
            ["1250", "0.5", "1"]
        );
        assert_eq!(
            column(&["1 250,5", "−3", "007", "x"], b';'),
            ["1250.5", "-3", "", ""]
        );
        assert_eq!(column(&["1.125"], b','), ["1.125"]);
        assert_eq!(
            column(&["1,25E+01", "１２", "1\u{202F}000", "10²", "1e3"], b';'),
            ["12.5", "12", "1000", "", ""]
        );
    }

    #[test]
    fn a_number_with_two_readings_is_refused() {
        for (cell, separator) in [("1,250", b','), ("1,250", b';'), ("1.250", b';')] {
            assert!(matches!(
                read(&["3", cell], Origin::Csv(separator))[..],
                [Ok(_), Err(_)]
            ));
        }
    }
}

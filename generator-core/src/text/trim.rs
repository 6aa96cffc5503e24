//! The `trim` filter.

/// What `trim` removes unless it is given a mask.
pub const DEFAULT_MASK: &str = " \t\n\r\0\x0B";

/// Whether `mask` names `letter`, alone or in a range such as `a..z`.
fn is_masked(mask: &str, letter: char) -> bool {
    let mut rest = mask.chars();
    while let Some(first) = rest.next() {
        let mut ahead = rest.clone();
        let last = match [ahead.next(), ahead.next(), ahead.next()] {
            [Some('.'), Some('.'), Some(last)] if last >= first => {
                rest = ahead;
                last
            }
            _ => first,
        };
        if (first..=last).contains(&letter) {
            return true;
        }
    }
    false
}

/// `text` without the letters that `mask` names, at the ends asked for. `count` is given the work
/// of each step, in bytes.
pub fn try_trim<'t, E>(
    mut text: &'t str,
    mask: &str,
    [at_start, at_end]: [bool; 2],
    mut count: impl FnMut(usize) -> Result<(), E>,
) -> Result<&'t str, E> {
    loop {
        count(mask.len())?;
        let is_trimmed = |letter| is_masked(mask, letter);
        let left = text.strip_prefix(is_trimmed).filter(|_| at_start);
        match left.or_else(|| text.strip_suffix(is_trimmed).filter(|_| at_end)) {
            Some(shorter) => text = shorter,
            None => return Ok(text),
        }
    }
}

//! The `replace` filter.

use core::convert::Infallible;

use super::Sink;

/// Appends `text` to `out`, with each key of `pairs` replaced by its value.
///
/// At each place the longest key that matches is replaced, and no replacement is read again.
pub fn replace(text: &str, pairs: &[(&str, &str)], out: &mut impl Sink) {
    let write = |part: &str| {
        out.push_str(part);
        Ok::<(), Infallible>(())
    };
    let Ok(()) = try_replace(text, &pairs.iter().copied(), |_| Ok(()), write);
}

/// [`replace`], which gives `count` the work of each comparison, in bytes, and `write` the result
/// in parts.
pub fn try_replace<'t, E>(
    text: &'t str,
    pairs: &(impl Iterator<Item = (&'t str, &'t str)> + Clone),
    mut count: impl FnMut(usize) -> Result<(), E>,
    mut write: impl FnMut(&str) -> Result<(), E>,
) -> Result<(), E> {
    let mut rest = text;
    while let Some(letter) = rest.chars().next() {
        let mut longest = (0, rest.get(..letter.len_utf8()).unwrap_or(""));
        for (key, value) in pairs.clone() {
            let could_match = key.starts_with(letter);
            count(if could_match { key.len() } else { 1 })?;
            if could_match && key.len() > longest.0 && rest.starts_with(key) {
                longest = (key.len(), value);
            }
        }
        write(longest.1)?;
        rest = rest.get(longest.0.max(letter.len_utf8())..).unwrap_or("");
    }
    Ok(())
}

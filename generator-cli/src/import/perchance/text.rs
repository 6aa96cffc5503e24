//! The signs in an entry's text: escapes, brackets, `^odds` and HTML.

use crate::import::rules::outside_tags;

/// The characters of `text` that are no part of an escape, with their offsets.
pub fn unescaped(text: &str) -> impl Iterator<Item = (usize, char)> {
    let mut escaped = false;
    text.char_indices().filter(move |&(_, character)| {
        let skipped = escaped || character == '\\';
        escaped = character == '\\' && !escaped;
        !skipped
    })
}

/// The offsets of `sign` where it is neither escaped nor inside brackets or braces.
pub fn outside_brackets(text: &str, sign: char) -> impl Iterator<Item = usize> {
    let mut depth = 0_usize;
    unescaped(text).filter_map(move |(at, character)| {
        let found = depth == 0 && character == sign;
        match character {
            '[' | '{' => depth += 1,
            ']' | '}' => depth = depth.saturating_sub(1),
            _ => {}
        }
        found.then_some(at)
    })
}

/// An entry without its `^2` or `^[x]`, and what follows the caret.
pub fn without_odds(entry: &str) -> (&str, Option<&str>) {
    let Some(caret) = outside_brackets(entry, '^').last() else {
        return (entry, None);
    };
    let odds = entry[caret + 1..].trim();
    let is_number = odds.contains(|c: char| c.is_ascii_digit())
        && odds
            .chars()
            .all(|c| c.is_ascii_digit() || "./,-".contains(c));
    if is_number || odds.starts_with('[') {
        (entry[..caret].trim_end(), Some(odds))
    } else {
        (entry, None)
    }
}

/// The character that the start of `text` stands for, and the rest.
pub fn next_character(text: &str) -> Option<(char, &str)> {
    let mut characters = text.chars();
    let first = characters.next()?;
    let rest = characters.as_str();
    if first == '<'
        && rest
            .get(..2)
            .is_some_and(|name| name.eq_ignore_ascii_case("br"))
    {
        let after = rest[2..].trim_start_matches([' ', '/']).strip_prefix('>');
        return Some(after.map_or((first, rest), |after| ('\n', after)));
    }
    let character = match (first, characters.next()) {
        ('\\', Some('s')) => ' ',
        ('\\', Some('t')) => '\t',
        ('\\', Some('n')) => '\n',
        ('\\', Some(escaped)) => escaped,
        _ => return Some((first, rest)),
    };
    Some((character, characters.as_str()))
}

/// What `source` prints, if it has no brackets or braces.
pub fn constant(mut source: &str) -> Option<String> {
    if unescaped(source).any(|(_, character)| matches!(character, '[' | '{')) {
        return None;
    }
    let mut text = String::new();
    while let Some((character, rest)) = next_character(source) {
        text.push(character);
        source = rest;
    }
    Some(text)
}

/// Whether `text` is a number as the template language writes it.
pub fn is_numeral(text: &str) -> bool {
    text.len() <= 15
        && text
            .parse::<f64>()
            .is_ok_and(|number| number.is_finite() && number.to_string() == text)
}

/// Whether `text` has a tag, or an escape such as `&nbsp;`.
pub fn has_html(text: &str) -> bool {
    let is_escape = |rest: &str| {
        let after = rest.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '#');
        after.starts_with(';') && rest.len() - after.len() > 1
    };
    outside_tags(text).count() < text.chars().count() || text.split('&').skip(1).any(is_escape)
}

/// The last whole number that a reader of `text` sees.
pub fn last_number(text: &str) -> Option<String> {
    let shown: String = outside_tags(text).map(|(_, character)| character).collect();
    let mut words = shown.rsplit(|c: char| !c.is_alphanumeric() && c != '#');
    words.find(|word| is_numeral(word)).map(String::from)
}

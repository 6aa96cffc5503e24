//! Writes YAML that readers of YAML 1.1 and 1.2 both read back as it was.
//!
//! `serde_yaml` cannot be told to quote `No` or `12:30`, and writes U+2028 as a line break.

use std::fmt::Write;

use serde_yaml::Value;

/// The bytes of the longest key that is written without a `?`. YAML allows 1,024 characters.
const LONGEST_SIMPLE_KEY: usize = 128;

/// What some reader takes for a boolean, a null, a number or a merge, in some letter case.
const KEYWORDS: [&str; 15] = [
    "y", "n", "yes", "no", "on", "off", "true", "false", "null", "~", "=", "<<", ".inf", "+.inf",
    ".nan",
];

/// `value` in block style, with a final line break.
pub fn to_string(value: &Value) -> String {
    let mut out = String::new();
    node(value, 0, &mut out);
    out
}

/// Writes `value` from where `out` ends. Its further lines start at `indent`.
fn node(value: &Value, indent: usize, out: &mut String) {
    let margin = |index: usize| " ".repeat(if index == 0 { 0 } else { indent });
    match value {
        Value::Sequence(items) if !items.is_empty() => {
            for (index, item) in items.iter().enumerate() {
                let _ = write!(out, "{}- ", margin(index));
                node(item, indent + 2, out);
            }
        }
        Value::Mapping(members) if !members.is_empty() => {
            for (index, (key, value)) in members.iter().enumerate() {
                *out += &margin(index);
                member(&key_text(key), value, indent, out);
            }
        }
        Value::String(text) if indent > 0 && fits_block(text) => block(text, indent, out),
        _ => *out += &(inline(value) + "\n"),
    }
}

/// The usual readers of YAML 1.1 take `y` and `n` for letters, and as keys they are common.
fn key_text(key: &Value) -> String {
    match key.as_str() {
        Some(letter @ ("y" | "n")) => letter.into(),
        _ => inline(key),
    }
}

fn member(key: &str, value: &Value, indent: usize, out: &mut String) {
    let _ = if key.len() > LONGEST_SIMPLE_KEY {
        write!(out, "? {key}\n{}:", " ".repeat(indent))
    } else {
        write!(out, "{key}:")
    };
    let (inner, is_below) = match value {
        Value::Sequence(items) => (indent, !items.is_empty()),
        Value::Mapping(members) => (indent + 2, !members.is_empty()),
        _ => (indent + 2, false),
    };
    if is_below {
        let _ = write!(out, "\n{}", " ".repeat(inner));
    } else {
        out.push(' ');
    }
    node(value, inner, out);
}

fn inline(value: &Value) -> String {
    match value {
        Value::Null => "null".into(),
        Value::Bool(truth) => truth.to_string(),
        Value::Number(number) => number.to_string(),
        Value::String(text) if text.contains(needs_escape) => double_quoted(text),
        Value::String(text) if is_plain(text) => text.clone(),
        Value::String(text) => format!("'{}'", text.replace('\'', "''")),
        Value::Sequence(_) => "[]".into(),
        Value::Mapping(_) => "{}".into(),
        Value::Tagged(tagged) => inline(&tagged.value),
    }
}

fn needs_escape(character: char) -> bool {
    character.is_control()
        || matches!(
            character,
            '\u{2028}' | '\u{2029}' | '\u{FEFF}' | '\u{FFFE}' | '\u{FFFF}'
        )
}

/// Whether `text` has several lines, and no spaces that an editor would trim.
fn fits_block(text: &str) -> bool {
    text.trim().contains('\n')
        && !text.starts_with('\n')
        && !text.ends_with("\n\n")
        && text
            .split('\n')
            .all(|line| !line.ends_with(' ') && !line.contains(needs_escape))
}

fn block(text: &str, indent: usize, out: &mut String) {
    let depth = if text.starts_with(' ') { "2" } else { "" };
    let strip = if text.ends_with('\n') { "" } else { "-" };
    let _ = writeln!(out, "|{depth}{strip}");
    for line in text.lines() {
        let margin = " ".repeat(if line.is_empty() { 0 } else { indent });
        let _ = writeln!(out, "{margin}{line}");
    }
}

fn double_quoted(text: &str) -> String {
    let mut quoted = String::from('"');
    for character in text.chars() {
        match character {
            '"' | '\\' | '\n' | '\r' | '\t' => quoted.extend(character.escape_default()),
            _ if needs_escape(character) => {
                let _ = write!(quoted, "\\u{:04X}", u32::from(character));
            }
            _ => quoted.push(character),
        }
    }
    quoted + "\""
}

fn is_plain(text: &str) -> bool {
    !text.is_empty()
        && text.trim() == text
        && !text.starts_with(|first| "-?:,[]{}#&*!|>'\"%@`".contains(first))
        && !text.starts_with("...")
        && !text.ends_with(':')
        && !text.contains(": ")
        && !text.contains(" #")
        && !KEYWORDS.iter().any(|word| text.eq_ignore_ascii_case(word))
        && !looks_numeric(text)
}

/// Whether some reader may take `text` for a number in any base, sixty included, or for a date.
fn looks_numeric(text: &str) -> bool {
    let unsigned = text.strip_prefix('+').unwrap_or(text);
    let is_digits = |part: &str, signs: &str| {
        part.contains(|c: char| c.is_ascii_digit() || c == '.')
            && part
                .chars()
                .all(|c| c.is_ascii_digit() || signs.contains(c))
    };
    let (mantissa, exponent) = unsigned.split_once(['e', 'E']).unwrap_or((unsigned, "0"));
    let mut date = text.splitn(3, '-');
    let is_date = date
        .next()
        .is_some_and(|year| year.len() == 4 && is_digits(year, ""))
        && date.next().is_some_and(|month| is_digits(month, ""))
        && date.next().is_some();
    is_date
        || ["0x", "0o", "0b"]
            .iter()
            .any(|base| unsigned.starts_with(base))
        || is_digits(mantissa, "_.:,") && is_digits(exponent, "+-")
}

#[cfg(test)]
mod tests {
    use generator_core::rand_core::Rng;
    use serde_yaml::Mapping;

    use super::*;

    #[test]
    fn what_an_older_reader_would_change_is_quoted() {
        for text in [
            "No",
            "oN",
            "y",
            "12:30",
            "1_000",
            "0o7",
            "1e3",
            "2024-01-02",
            "=",
            "007",
        ] {
            assert_eq!(to_string(&text.into()), format!("'{text}'\n"));
        }
        for text in ["Nor", "1-4", "11+", "2d6", "a:b", "it's", "3 eels"] {
            assert_eq!(to_string(&text.into()), format!("{text}\n"));
        }
        assert_eq!(to_string(&"a\u{2028}b".into()), "\"a\\u2028b\"\n");
    }

    #[test]
    fn any_text_is_read_back() {
        let signs: Vec<_> = "aaae  \n\n\t\r-:#'\"\\[{,|>01.~\u{85}\u{A0}\u{2028}\u{FEFF}é"
            .chars()
            .collect();
        let mut rng = generator_core::seeded("yaml");
        for turn in 0..20_000 {
            let length = if turn % 500 == 0 { 1100 } else { turn % 7 };
            let text: String = (0..length)
                .map(|_| signs[rng.next_u32() as usize % signs.len()])
                .collect();
            let member = Mapping::from_iter([(text.as_str().into(), text.as_str().into())]);
            let items = Value::from(vec![Value::from(text.as_str()), member.into()]);
            let value = Mapping::from_iter([(text.into(), items)]).into();
            let yaml = to_string(&value);
            assert_eq!(
                serde_yaml::from_str::<Value>(&yaml).ok(),
                Some(value),
                "{yaml}"
            );
        }
    }
}

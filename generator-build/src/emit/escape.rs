//! Writes users' text into Rust source so that it stays text.

use std::fmt::Write;

/// A long literal goes on in a new line after about this many bytes of source.
const LINE: usize = 88;

/// A string literal on one line.
pub(crate) fn literal(text: &str) -> String {
    let mut source = String::from('"');
    for character in text.chars() {
        push_character(&mut source, character);
    }
    source.push('"');
    source
}

/// Gives `line` each line of a string literal of any length.
pub(super) fn long_literal(text: &str, mut line: impl FnMut(&str)) {
    let mut source = String::from('"');
    for character in text.chars() {
        // A continued line loses the spaces at its start.
        if source.len() >= LINE && character != ' ' {
            go_on(&mut source, &mut line);
        }
        push_character(&mut source, character);
    }
    line(&(source + "\","));
}

/// The same for a byte string.
pub(super) fn long_bytes(bytes: &[u8], mut line: impl FnMut(&str)) {
    let spell = |byte: u8| match byte {
        0 => "\\0".to_owned(),
        b'!'..=b'~' if !matches!(byte, b'"' | b'\\' | b'0'..=b'7') => char::from(byte).into(),
        _ => format!("\\x{byte:02x}"),
    };
    let spellings: Vec<String> = (0..=u8::MAX).map(spell).collect();
    let mut source = String::from("b\"");
    for chunk in bytes.chunks(LINE / 3) {
        for &byte in chunk {
            source.push_str(&spellings[usize::from(byte)]);
        }
        go_on(&mut source, &mut line);
    }
    line(&(source + "\","));
}

fn go_on(source: &mut String, line: &mut impl FnMut(&str)) {
    source.push('\\');
    line(source);
    source.clear();
}

/// Only ASCII and Latin letters stand for themselves. Unlike `{:?}`, this does not depend on the
/// compiler's Unicode tables, so the output is the same everywhere.
fn push_character(source: &mut String, character: char) {
    match character {
        '"' | '\\' => source.extend(['\\', character]),
        ' '..='~' | 'À'..='ɏ' => source.push(character),
        '\n' => source.push_str("\\n"),
        _ => source.extend(character.escape_unicode()),
    }
}

/// One line of text as Markdown that shows it, with no link, HTML, heading, list or code block.
pub(super) fn prose(line: &str) -> String {
    let mut markdown = String::new();
    let mut may_open_a_block = true;
    for character in line.trim().chars() {
        let is_markup = "\\`*_~[]<>&|^".contains(character)
            || (may_open_a_block && character.is_ascii_punctuation());
        match character {
            '\t' => markdown.push(' '),
            _ if is_markup => markdown.extend(['\\', character]),
            _ if is_hidden(character) => {
                // Writing to a `String` cannot fail.
                let _ = write!(markdown, "\\\\u{{{:x}}}", u32::from(character));
            }
            _ => markdown.push(character),
        }
        may_open_a_block &= character.is_ascii_digit();
    }
    markdown
}

/// A name or a path within a line of Markdown: as code if that is safe, and else as prose.
pub(super) fn quoted(text: &str) -> String {
    let is_plain = |character| character != '`' && !is_hidden(character);
    if !text.is_empty() && text.chars().all(is_plain) {
        format!("`{text}`")
    } else {
        format!("\"{}\"", prose(text))
    }
}

/// Whether it would end a comment, reorder the source on screen, or not show at all.
fn is_hidden(character: char) -> bool {
    character.is_control()
        || matches!(
            character,
            '\u{AD}' | '\u{61C}' | '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{2028}'..='\u{202E}'
                | '\u{2060}'..='\u{2069}' | '\u{FEFF}'
        )
}

#[cfg(test)]
mod tests {
    use super::{literal, prose, quoted};

    #[test]
    fn markup_is_shown_and_not_obeyed() {
        for (text, expected) in [
            ("```rust", r"\`\`\`rust"),
            ("    panic!()", "panic!()"),
            ("# [Ship] <b>", r"\# \[Ship\] \<b\>"),
            ("12. one, two.", r"12\. one, two."),
            ("a\u{202E}b\rc", r"a\\u{202e}b\\u{d}c"),
        ] {
            assert_eq!(prose(text), expected);
        }
        assert_eq!(quoted("a.b"), "`a.b`");
        assert_eq!(quoted("a`\n"), r#""a\`""#);
    }

    #[test]
    fn a_literal_holds_nothing_hidden() {
        assert_eq!(literal("é\"\\\n\r\u{202E}"), r#""é\"\\\n\u{d}\u{202e}""#);
    }
}

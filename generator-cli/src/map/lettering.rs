//! Text in an SVG, which measures and wraps nothing by itself.

use std::fmt::{self, Display, Write};

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::placing::Point;
use super::real;

/// A generous width for one column of text, as a share of its size.
pub const LETTER: f64 = 0.6;

pub fn mark_size(mark: &str, room: f64) -> f64 {
    (room * 0.85 / (real(mark.width().max(1)) * LETTER))
        .min(room * 0.55)
        .min(28.0)
}

pub fn centred(
    body: &mut String,
    [x, y]: Point,
    size: f64,
    lines: &[impl AsRef<str>],
) -> fmt::Result {
    let first = y + size * 0.35 - (real(lines.len()) - 1.0) * size * 1.15 / 2.0;
    lines.iter().enumerate().try_for_each(|(number, line)| {
        let (y, line) = (first + real(number) * size * 1.15, Escaped(line.as_ref()));
        write!(body, r#"<text x="{x:.1}" y="{y:.1}" font-size="{size:.0}" text-anchor="middle">{line}</text>"#)
    })
}

/// Lines of at most `room` columns, broken between words where possible. There is at least one.
pub fn wrap(text: &str, room: f64) -> Vec<String> {
    let (mut lines, mut line, mut used) = (Vec::new(), String::new(), 0);
    for word in text.split(' ') {
        if used > 0 && real(used + 1 + word.width()) > room {
            lines.push(std::mem::take(&mut line));
            used = 0;
        }
        for character in (used > 0).then_some(' ').into_iter().chain(word.chars()) {
            let width = character.width().unwrap_or(0);
            if used > 0 && real(used + width) > room && real(word.width()) > room {
                lines.push(std::mem::take(&mut line));
                used = 0;
            }
            line.push(character);
            used += width;
        }
    }
    lines.push(line);
    lines
}

/// A text as XML content. What XML cannot hold at all becomes U+FFFD.
pub struct Escaped<'a>(pub &'a str);

impl Display for Escaped<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|character| match character {
            '<' => formatter.write_str("&lt;"),
            '>' => formatter.write_str("&gt;"),
            '&' => formatter.write_str("&amp;"),
            '\0'..='\x1F' | '\u{FFFE}' | '\u{FFFF}' => formatter.write_char('\u{FFFD}'),
            _ => formatter.write_char(character),
        })
    }
}

//! Quoted texts: their escapes and their `#{…}`.

use super::code::is_curly_quote;
use super::{Lexer, TokenKind};
use crate::syntax::{Extent, Fault};

impl Lexer<'_> {
    pub(super) fn quoted(&mut self, quote: char) -> Result<(), Fault> {
        let inside = &self.rest()[1..];
        let Some(length) = piece_length(inside, quote) else {
            return Err(self.unclosed_quote(self.ahead(1)));
        };
        if inside[length..].starts_with(quote) {
            let text = unescape(&inside[..length], self.ahead(length + 2))?;
            self.take(TokenKind::Quoted(text), length + 2);
            return Ok(());
        }
        self.open("\"", "\"");
        self.interpolated_piece()
    }

    /// Inside `"…"`: takes the text up to the next `#{` or the closing quote, and that too.
    pub(super) fn interpolated_piece(&mut self) -> Result<(), Fault> {
        let Some(length) = piece_length(self.rest(), '"') else {
            let opening = self
                .brackets
                .last()
                .map_or(self.ahead(0), |quote| quote.extent);
            return Err(self.unclosed_quote(opening));
        };
        if length > 0 {
            let text = unescape(&self.rest()[..length], self.ahead(length))?;
            self.take(TokenKind::Quoted(text), length);
        }
        if self.rest().starts_with('"') {
            self.brackets.pop();
            self.take(TokenKind::Symbol("\""), 1);
        } else {
            self.open("#{", "}");
        }
        Ok(())
    }

    fn unclosed_quote(&self, opening: Extent) -> Fault {
        // An editor that curls quotes often curls only the closing one.
        let after = &self.source[opening.end..];
        let code = after
            .find("}}")
            .or_else(|| after.find("%}"))
            .map_or(after, |end| &after[..end]);
        if let Some((offset, curly)) = code.char_indices().rfind(|&(_, c)| is_curly_quote(c)) {
            let start = opening.end + offset;
            return Fault::curly_quote(Extent::new(start, start + curly.len_utf8()), curly);
        }
        Fault::syntax(opening, "this quote is never closed")
            .help("close it; inside `'…'`, write an apostrophe as `\\'`")
    }
}

/// The length of `text` before its closing quote, or before a `#{` if the quote is `"`.
fn piece_length(text: &str, quote: char) -> Option<usize> {
    let bytes = text.as_bytes();
    let mut length = 0;
    loop {
        match *bytes.get(length)? {
            b'\\' => length += 2,
            b'#' if quote == '"' && bytes.get(length + 1) == Some(&b'{') => return Some(length),
            byte if char::from(byte) == quote => return Some(length),
            _ => length += 1,
        }
    }
}

/// Reads Twig's escapes. `\x41` and `\101` are bytes, and an unknown escape is its character.
fn unescape(written: &str, extent: Extent) -> Result<String, Fault> {
    if !written.contains('\\') {
        return Ok(written.to_owned());
    }
    let mut bytes = Vec::with_capacity(written.len());
    let mut rest = written.as_bytes();
    while !rest.is_empty() {
        let (byte, after) = match rest {
            [b'\\', b'x', digit, ..] if digit.is_ascii_hexdigit() => {
                numbered_byte(&rest[2..], 16, 2)
            }
            [b'\\', b'0'..=b'7', ..] => numbered_byte(&rest[1..], 8, 3),
            [b'\\', letter, ..] => (named_byte(*letter), &rest[2..]),
            _ => (rest[0], &rest[1..]),
        };
        bytes.push(byte);
        rest = after;
    }
    String::from_utf8(bytes).map_err(|_| {
        Fault::syntax(extent, "the escapes in this text do not make UTF-8")
            .help("type the character itself")
    })
}

fn named_byte(letter: u8) -> u8 {
    match letter {
        b'f' => 0x0c,
        b'n' => b'\n',
        b'r' => b'\r',
        b't' => b'\t',
        b'v' => 0x0b,
        other => other,
    }
}

fn numbered_byte(text: &[u8], radix: u32, most_digits: usize) -> (u8, &[u8]) {
    let digits = text
        .iter()
        .take(most_digits)
        .map_while(|&byte| char::from(byte).to_digit(radix));
    let (value, count) = digits.fold((0, 0), |(value, count), digit| {
        (value * radix + digit, count + 1)
    });
    (value.to_le_bytes()[0], &text[count..])
}

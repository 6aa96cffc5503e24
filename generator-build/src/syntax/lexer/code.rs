//! The tokens between delimiters: words, numbers, brackets and operators.

use unicode_ident::{is_xid_continue, is_xid_start};
use unicode_normalization::UnicodeNormalization;

use super::{Lexer, TokenKind};
use crate::syntax::Fault;

/// Each stands before those that it starts with. The parser refuses some of them by name.
const SYMBOLS: &[&str] = &[
    "..", ".", "||", "|", ",", ":", "~", "+", "-", "%", "!==", "!=", "!", "===", "==", "=>", "=",
    "<=>", "<=", "<", ">=", ">", "**", "*", "//", "/", "??", "?", "&&",
];

impl Lexer<'_> {
    /// Takes one token. The rest is not empty, and starts with no whitespace.
    pub(super) fn code(&mut self) -> Result<(), Fault> {
        let Some(first) = self.rest().chars().next() else {
            return Ok(());
        };
        match first {
            '\'' | '"' => return self.quoted(first),
            '(' => self.open("(", ")"),
            '[' => self.open("[", "]"),
            '{' => self.open("{", "}"),
            ')' | ']' | '}' => return self.close(first),
            '0'..='9' => self.number(),
            '#' => self.line_comment(),
            _ if first == '_' || is_xid_start(first) => self.word(),
            _ => return self.symbol(first),
        }
        Ok(())
    }

    /// As in Twig, it runs to the end of its line, even over a closing delimiter.
    fn line_comment(&mut self) {
        let comment = self.rest().split('\n').next().unwrap_or_default();
        if comment.contains("}}") || comment.contains("%}") {
            self.hiding_comment.get_or_insert(self.ahead(1));
        }
        self.position += comment.len();
    }

    fn close(&mut self, found: char) -> Result<(), Fault> {
        let Some(bracket) = self.brackets.pop() else {
            let fault = Fault::syntax(self.ahead(1), format!("this `{found}` closes nothing"));
            return Err(fault.help(if found == '}' {
                "`{{` is closed by `}}`, and `{%` by `%}`"
            } else {
                "remove it, or add the bracket that opens it"
            }));
        };
        if !bracket.closing.starts_with(found) {
            return Err(bracket.unclosed());
        }
        self.take(TokenKind::Symbol(bracket.closing), 1);
        if bracket.opening == "#{" {
            self.interpolated_piece()?;
        }
        Ok(())
    }

    fn word(&mut self) {
        let rest = self.rest();
        let word = &rest[..rest.find(|c| !is_xid_continue(c)).unwrap_or(rest.len())];
        let composed = if word.is_ascii() {
            word.to_owned()
        } else {
            word.nfc().collect()
        };
        self.take(TokenKind::Word(composed), word.len());
    }

    fn number(&mut self) {
        let bytes = self.rest().as_bytes();
        let mut length = digits_end(bytes, 0);
        // `rows.0.1` holds two indexes, not a fraction.
        let is_index = self
            .tokens
            .last()
            .is_some_and(|last| last.kind == TokenKind::Symbol("."));
        if !is_index {
            if let [b'.', b'0'..=b'9', ..] = bytes[length..] {
                length = digits_end(bytes, length + 1);
            }
            match bytes[length..] {
                [b'e' | b'E', b'0'..=b'9', ..] => length = digits_end(bytes, length + 1),
                [b'e' | b'E', b'+' | b'-', b'0'..=b'9', ..] => {
                    length = digits_end(bytes, length + 2);
                }
                _ => {}
            }
        }
        let written = self.rest()[..length].replace('_', "");
        let kind = match written.parse() {
            Ok(whole) => TokenKind::Int(whole),
            // Every text of this form is a float: one too large reads as infinity.
            Err(_) => TokenKind::Float(written.parse().unwrap_or(f64::INFINITY)),
        };
        self.take(kind, length);
    }

    fn symbol(&mut self, first: char) -> Result<(), Fault> {
        let rest = self.rest();
        let Some(symbol) = SYMBOLS.iter().find(|s| rest.starts_with(**s)) else {
            return Err(self.stray(first));
        };
        self.take(TokenKind::Symbol(symbol), symbol.len());
        Ok(())
    }

    fn stray(&self, character: char) -> Fault {
        let extent = self.ahead(character.len_utf8());
        if is_curly_quote(character) {
            return Fault::curly_quote(extent, character);
        }
        if character.is_whitespace() || character.is_control() {
            let number = u32::from(character);
            return Fault::syntax(
                extent,
                format!("the invisible character U+{number:04X} cannot stand here"),
            )
            .help("replace it with an ordinary space");
        }
        let fault = Fault::syntax(extent, format!("`{character}` means nothing here"));
        fault.help(match character {
            '^' => "a power is written `**`",
            '$' | '@' => "a variable is written by its name alone",
            _ => "put it between quotes if it is text",
        })
    }
}

pub(crate) fn is_curly_quote(character: char) -> bool {
    matches!(character, '‘' | '’' | '‚' | '“' | '”' | '„' | '«' | '»')
}

/// The end of the digits at `start`, which single underscores may part.
fn digits_end(bytes: &[u8], start: usize) -> usize {
    let mut end = start;
    while let [b'0'..=b'9', ..] | [b'_', b'0'..=b'9', ..] = bytes[end..] {
        end += 1;
    }
    end
}

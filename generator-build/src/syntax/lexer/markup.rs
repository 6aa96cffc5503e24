//! Text, delimiters, comments, `verbatim` and whitespace control.

use generator_core::__private::SOFT_BREAK;

use super::{Bracket, Lexer, TokenKind};
use crate::syntax::{Extent, Fault};

/// What a delimiter takes away from the text beside it.
#[derive(Clone, Copy, PartialEq)]
enum Trim {
    Nothing,
    /// `~`
    Spaces,
    /// `-`
    SpacesAndLines,
}

impl Trim {
    fn of(sign: Option<&u8>) -> Self {
        match sign {
            Some(b'-') => Self::SpacesAndLines,
            Some(b'~') => Self::Spaces,
            _ => Self::Nothing,
        }
    }

    fn width(self) -> usize {
        usize::from(self != Self::Nothing)
    }

    fn removes(self, character: char) -> bool {
        match character {
            ' ' | '\t' | '\x0b' => self != Self::Nothing,
            '\n' | '\r' | '\x0c' => self == Self::SpacesAndLines,
            _ => false,
        }
    }
}

impl Lexer<'_> {
    pub(super) fn markup(&mut self) -> Result<(), Fault> {
        while let Some(offset) = next_opening(self.rest()) {
            self.check_size()?;
            let delimiter = &self.rest().as_bytes()[offset..];
            let trim = Trim::of(delimiter.get(2));
            self.text(offset, trim);
            let width = 2 + trim.width();
            match delimiter[1] {
                b'#' => self.comment(width)?,
                b'{' => self.delimited("{{", "}}", width)?,
                _ => match bare_tag(self.rest(), "verbatim") {
                    Some((length, trim)) => self.verbatim(length, trim)?,
                    None => self.delimited("{%", "%}", width)?,
                },
            }
            self.line_has_tag |= self.keeps_lines && delimiter[1] != b'{';
        }
        self.text(self.rest().len(), Trim::Nothing);
        Ok(())
    }

    pub(super) fn bare(&mut self) -> Result<(), Fault> {
        self.take(TokenKind::Symbol("{{"), 0);
        loop {
            self.skip_to(self.rest().trim_ascii_start());
            if self.rest().is_empty() {
                break;
            }
            self.code_or_recover()?;
            self.check_size()?;
        }
        self.take(TokenKind::Symbol("}}"), 0);
        self.brackets
            .last()
            .map_or(Ok(()), |open| Err(open.unclosed()))
    }

    /// Takes the next `length` bytes as text.
    fn text(&mut self, length: usize, trim: Trim) {
        let text = self.rest()[..length].trim_end_matches(|c| trim.removes(c));
        if text.is_empty() {
            self.position += length;
            return;
        }
        let mut text = text.to_owned();
        if let Some(end) = text.find('\n').filter(|_| self.line_has_tag) {
            text.replace_range(end..=end, SOFT_BREAK.encode_utf8(&mut [0]));
            self.line_has_tag = false;
        }
        self.take(TokenKind::Text(text), length);
    }

    fn delimited(
        &mut self,
        opening: &'static str,
        closing: &'static str,
        width: usize,
    ) -> Result<(), Fault> {
        let extent = self.ahead(width);
        self.take(TokenKind::Symbol(opening), width);
        loop {
            self.skip_to(self.rest().trim_ascii_start());
            if self.rest().is_empty() {
                let delimiter = Bracket {
                    opening,
                    closing,
                    extent,
                };
                return Err(self.brackets.last().unwrap_or(&delimiter).unclosed());
            }
            if let Some(trim) = closing_at(self.rest(), closing)
                && self.may_close(closing)
            {
                self.take(TokenKind::Symbol(closing), 2 + trim.width());
                self.trim_start(trim, closing == "%}");
                self.hiding_comment = None;
                return Ok(());
            }
            self.code_or_recover()?;
            self.check_size()?;
        }
    }

    fn comment(&mut self, width: usize) -> Result<(), Fault> {
        let inside = &self.rest()[width..];
        let Some(length) = inside.find("#}") else {
            return Err(
                Fault::syntax(self.ahead(width), "this comment is never closed")
                    .help("close it with `#}`"),
            );
        };
        self.position += width + length + 2;
        self.trim_start(Trim::of(inside.as_bytes()[..length].last()), true);
        Ok(())
    }

    fn verbatim(&mut self, length: usize, trim: Trim) -> Result<(), Fault> {
        let opening: Extent = self.ahead(length);
        self.line_has_tag = self.keeps_lines;
        self.position += length;
        self.trim_start(trim, false);
        let rest = self.rest();
        for (offset, _) in rest.match_indices("{%") {
            if let Some((length, trim)) = bare_tag(&rest[offset..], "endverbatim") {
                self.text(offset, Trim::of(rest.as_bytes().get(offset + 2)));
                self.position += length;
                self.trim_start(trim, false);
                return Ok(());
            }
        }
        Err(Fault::syntax(opening, "this `verbatim` is never closed")
            .help("close it with `{% endverbatim %}`"))
    }

    /// Skips what a closing delimiter takes away. A plain tag or comment takes one line break.
    fn trim_start(&mut self, trim: Trim, takes_line_break: bool) {
        let rest = self.rest();
        if trim == Trim::Nothing && takes_line_break && !self.keeps_lines {
            let rest = rest.strip_prefix('\r').unwrap_or(rest);
            self.skip_to(rest.strip_prefix('\n').unwrap_or(rest));
        } else {
            self.skip_to(rest.trim_start_matches(|c| trim.removes(c)));
        }
    }
}

fn next_opening(text: &str) -> Option<usize> {
    let mut from = 0;
    loop {
        let brace = from + text[from..].find('{')?;
        if matches!(text.as_bytes().get(brace + 1), Some(b'{' | b'%' | b'#')) {
            return Some(brace);
        }
        from = brace + 1;
    }
}

fn closing_at(text: &str, closing: &str) -> Option<Trim> {
    let trim = Trim::of(text.as_bytes().first());
    text[trim.width()..].starts_with(closing).then_some(trim)
}

/// If `text`, which starts with `{%`, is the tag `name` alone: its length, and what it trims after.
fn bare_tag(text: &str, name: &str) -> Option<(usize, Trim)> {
    let inside = &text[2 + Trim::of(text.as_bytes().get(2)).width()..];
    let end = inside
        .trim_ascii_start()
        .strip_prefix(name)?
        .trim_ascii_start();
    let trim = closing_at(end, "%}")?;
    Some((text.len() - end.len() + trim.width() + 2, trim))
}

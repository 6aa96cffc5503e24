//! Goes on past a mistake, so that a half-typed template has tokens.

use super::{Lexer, TokenKind};
use crate::syntax::Fault;

impl Lexer<'_> {
    /// Takes one token, or else steps over what is wrong with it.
    pub(super) fn code_or_recover(&mut self) -> Result<(), Fault> {
        let start = self.position;
        match self.code() {
            Err(_) if self.recovers => {
                if self.position == start {
                    self.skip_mistake();
                }
                Ok(())
            }
            outcome => outcome,
        }
    }

    /// Whether the delimiter `closing`, which stands here, ends the code. In recovery it closes
    /// the open brackets too, unless its first character is the end of a mapping.
    pub(super) fn may_close(&mut self, closing: &str) -> bool {
        let innermost = self.brackets.last();
        if self.recovers && innermost.is_some_and(|it| !closing.starts_with(it.closing)) {
            self.brackets.clear();
        }
        self.brackets.is_empty()
    }

    /// An open quote is taken to end before the next bracket that closes. All else is dropped.
    fn skip_mistake(&mut self) {
        let rest = self.rest();
        if let Some(inside) = rest.strip_prefix(['\'', '"']) {
            let end = inside.find([')', ']', '}', '%', '\n']);
            let text = inside[..end.unwrap_or(inside.len())].trim_end();
            self.take(TokenKind::Quoted(text.into()), 1 + text.len());
        } else {
            self.position += rest.chars().next().map_or(0, char::len_utf8);
        }
    }
}

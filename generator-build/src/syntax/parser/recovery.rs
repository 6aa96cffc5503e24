//! Goes on past a mistake, so that a half-typed template has a tree.
//!
//! A missing sign is assumed, a missing value is null, and an open tag ends with the template.
//! A node that is still wrong is left out.

use super::{Parsed, Parser};
use crate::syntax::lexer::TokenKind;
use crate::syntax::{Extent, Node};

impl Parser<'_> {
    /// The node that `read` gives. It takes at least one token.
    pub(super) fn or_skip(&mut self, read: fn(&mut Self) -> Parsed<Node>) -> Parsed<Option<Node>> {
        let depths = (self.open_expressions, self.open_tags);
        match read(self) {
            Err(_) if self.recovers => {
                (self.open_expressions, self.open_tags) = depths;
                self.skip_code();
                Ok(None)
            }
            outcome => outcome.map(Some),
        }
    }

    /// Goes on as if `sign` stood here. A closing delimiter may come after some stray tokens.
    pub(super) fn assume(&mut self, sign: &str) {
        if matches!(sign, "}}" | "%}") {
            self.skip_code();
        }
    }

    /// Drops what is left of the current `{{ … }}` or `{% … %}`.
    pub(super) fn skip_code(&mut self) {
        loop {
            match self.peek().kind {
                TokenKind::Text(_) | TokenKind::End | TokenKind::Symbol("{{" | "{%") => return,
                _ => _ = self.advance(),
            }
        }
    }

    /// The place of something that is missing.
    pub(super) fn gap(&self) -> Extent {
        let start = self.peek().extent.start;
        Extent::new(start, start)
    }
}

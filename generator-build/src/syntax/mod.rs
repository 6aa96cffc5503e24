//! Reads templates into trees.
//!
//! The language is a subset of Twig 3, and takes Twig's lexing, whitespace control and precedence.
//! Bad syntax stops a template's parser. An unknown function, filter or test, or a wrong argument,
//! does not: all of them are reported, and the rest of the template is still checked. For an
//! editor, the lexer and the parser can also recover from bad syntax.

mod fault;
mod filters;
mod lexer;
mod parser;
mod pattern;
mod pieces;
#[cfg(test)]
mod tests;
mod tree;

pub(crate) use parser::Role;
pub(crate) use pattern::{NameIndex, Pattern};
pub(crate) use pieces::{Piece, Setting, pieces};
pub(crate) use tree::*;

use crate::document::{Documents, Spellings, TemplateId};
use crate::finding::Findings;
use crate::source::price;
use fault::Fault;
use lexer::Dialect;
pub(crate) use lexer::{Token, TokenKind};
#[cfg(feature = "__cli")]
pub(crate) use {
    lexer::is_curly_quote,
    parser::{TAGS, spelling},
};

/// What bad syntax does to a template.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum OnError {
    /// It is reported, and the template has no tree.
    Stop,
    /// The tree is a guess at what was meant, from which no finding should be drawn.
    Recover,
}

/// The tree of each template of a catalog.
#[derive(Debug, Default)]
pub(crate) struct Templates {
    trees: Vec<Option<Block>>,
}

impl Templates {
    /// The tree, unless the template has bad syntax.
    ///
    /// It can hold a [`StepKind::Invalid`] only if an error was reported.
    pub(crate) fn get(&self, id: TemplateId) -> Option<&Block> {
        self.trees[id.0].as_ref()
    }
}

/// Parses every template.
pub(crate) fn parse(
    documents: &Documents,
    on_error: OnError,
    findings: &mut Findings,
) -> Templates {
    let nesting = documents.sources.limits().nesting;
    let meter = documents.sources.meter();
    let trees = documents.templates.iter().enumerate().map(|(index, text)| {
        if meter.is_spent() {
            return None;
        }
        let tokens = tokens(documents, TemplateId(index), on_error);
        let count = tokens.as_ref().map_or(0, Vec::len);
        let units = price::TEMPLATE + count as u64 * price::TOKEN;
        if !meter.hold(units, text, findings) {
            return None;
        }
        let (tree, faults) = parse_tokens(text, tokens, nesting, on_error, &documents.spellings);
        for fault in faults {
            fault.report(text, findings);
        }
        tree
    });
    let trees = trees.collect();
    filters::check(documents, findings);
    Templates { trees }
}

pub(crate) fn tokens(
    documents: &Documents,
    id: TemplateId,
    on_error: OnError,
) -> Result<Vec<Token>, Fault> {
    let dialect = if documents.expressions.contains(&id) {
        Dialect::Expression
    } else if documents.lined.contains(&id) {
        Dialect::Lines
    } else {
        Dialect::Template
    };
    lexer::tokens(&documents[id], dialect, on_error)
}

fn parse_tokens(
    source: &str,
    tokens: Result<Vec<Token>, Fault>,
    nesting: usize,
    on_error: OnError,
    spellings: &Spellings,
) -> (Option<Block>, Vec<Fault>) {
    match tokens {
        Ok(mut tokens) => {
            for token in &mut tokens {
                if let TokenKind::Text(text) | TokenKind::Quoted(text) = &mut token.kind
                    && let Some(respelled) = spellings.respell(text)
                {
                    *text = respelled;
                }
            }
            let mut faults = Vec::new();
            let tree = parser::template(source, &tokens, nesting, on_error, &mut faults);
            (tree, faults)
        }
        Err(fault) => (None, vec![fault]),
    }
}

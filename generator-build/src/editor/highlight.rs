//! What each word and sign in a template is, for its colour.

use std::path::Path;

use generator_core::__private::Builtin;

use super::files::Site;
use super::index::Index;
use super::workspace::Workspace;
use crate::document::TemplateId;
use crate::ir::Namespace;
use crate::source::{FileId, Locator, Span};
use crate::syntax::{self, OnError, Role, Token, TokenKind};

const KEYWORDS: &str =
    "and or not in is if else has some every starts ends with by as true false null none";

/// What a word is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Class {
    Keyword,
    /// A function, a filter or a test.
    Function,
    Argument,
    Variable,
    Member,
    /// A list, a generator, a roll or a type.
    Definition,
    /// An id, or a value of a tag or a type.
    Value,
    Text,
    Number,
    Sign,
}

impl Class {
    pub(super) const fn of(namespace: &Namespace) -> Self {
        match namespace {
            Namespace::List | Namespace::Generator | Namespace::Roll | Namespace::Type => {
                Self::Definition
            }
            Namespace::Id | Namespace::TagValue(_) | Namespace::Value => Self::Value,
            Namespace::Variable | Namespace::Field | Namespace::Local(..) => Self::Variable,
            Namespace::State | Namespace::Member | Namespace::LoopField | Namespace::Tag => {
                Self::Member
            }
            Namespace::Formula => Self::Number,
        }
    }
}

/// One template's tokens.
pub(super) struct Tokens {
    pub all: Vec<Token>,
    locator: Locator,
}

impl Tokens {
    pub fn span(&self, at: usize) -> Span {
        self.locator.locate(self.all[at].extent.range())
    }

    /// The word or the sign that stands `back` tokens before the one `at`.
    pub fn before(&self, at: usize, back: usize) -> &str {
        let token = at.checked_sub(back).and_then(|at| self.all.get(at));
        token.map_or("", Token::sign)
    }

    /// What sort of built-in the word `at` would be.
    pub fn role(&self, at: usize) -> Option<Role> {
        match (
            self.before(at, 2),
            self.before(at, 1),
            self.before(at + 1, 0),
        ) {
            (_, "|", _) | ("{%", "apply" | "filter", _) => Some(Role::Filter),
            ("is", "not", _) => Some(Role::Test),
            (_, "is", _) if self.before(at, 0) != "not" => Some(Role::Test),
            (_, "." | "{%", _) => None,
            (.., "(") if !is_keyword(self.before(at, 0)) => Some(Role::Function),
            _ => None,
        }
    }

    pub fn builtin(&self, at: usize) -> Option<Builtin> {
        let (word, next) = (self.before(at, 0), self.before(at + 1, 0));
        let pair = format!("{word} {next}");
        let role = self.role(at).or((word == "has").then_some(Role::Filter))?;
        (role.find(word).or_else(|| role.find(&pair))).or_else(|| Role::Filter.find(word))
    }

    /// Whether the token before the one `at` ends a value, so that an operator must follow.
    pub fn follows_value(&self, at: usize) -> bool {
        use Class::{Function, Member, Number, Text, Variable};
        let class = at.checked_sub(1).and_then(|it| self.class(it));
        matches!(class, Some(Function | Member | Number | Text | Variable))
            || matches!(self.before(at, 1), ")" | "]" | "}")
    }

    fn class(&self, at: usize) -> Option<Class> {
        let (before, after) = (self.before(at, 1), self.before(at + 1, 0));
        Some(match &self.all[at].kind {
            TokenKind::Text(_) | TokenKind::End => return None,
            TokenKind::Int(_) | TokenKind::Float(_) => Class::Number,
            TokenKind::Quoted(_) | TokenKind::Symbol("\"") => Class::Text,
            TokenKind::Symbol("{{" | "}}" | "{%" | "%}") => Class::Keyword,
            TokenKind::Symbol(_) => Class::Sign,
            TokenKind::Word(_) if before == "." => Class::Member,
            TokenKind::Word(_) if self.role(at).is_some() => Class::Function,
            TokenKind::Word(_) if matches!((before, after), ("(" | "," | "{", ":" | "=")) => {
                Class::Argument
            }
            TokenKind::Word(word) if before == "{%" || is_keyword(word) => Class::Keyword,
            TokenKind::Word(_) => Class::Variable,
        })
    }
}

fn is_keyword(word: &str) -> bool {
    KEYWORDS.split(' ').any(|it| it == word)
}

impl Index {
    fn tokens(&self, id: TemplateId) -> Tokens {
        Tokens {
            all: syntax::tokens(&self.documents, id, OnError::Recover).unwrap_or_default(),
            locator: Locator::new(&self.files.sources, &self.documents[id]),
        }
    }

    /// The template at `offset`, and the place of the word or the text that is there.
    pub(super) fn token_at(&self, file: FileId, offset: usize) -> Option<(Tokens, usize)> {
        let cursor = Span::new(file, offset..offset);
        let templates = &self.documents.templates;
        let id = templates
            .iter()
            .position(|it| it.span.contains(cursor) && !it.is_empty())?;
        let tokens = self.tokens(TemplateId(id));
        let is_word = |at: usize| {
            matches!(
                tokens.all[at].kind,
                TokenKind::Word(_) | TokenKind::Quoted(_)
            )
        };
        let at =
            (0..tokens.all.len()).find(|&at| is_word(at) && tokens.span(at).contains(cursor))?;
        Some((tokens, at))
    }
}

impl Workspace {
    /// The words and signs of a file's templates, and the names in its settings. They are in order
    /// and do not overlap, but one may hold a line break.
    pub fn highlights(&mut self, file: &Path) -> Vec<(Site, Class)> {
        let Some((id, index)) = self.indexed(file) else {
            return Vec::new();
        };
        let names = index.names.iter().filter(|(span, _)| span.file == id);
        let names: Vec<_> = names
            .map(|(span, it)| (*span, Class::of(&it.symbol.namespace)))
            .collect();
        let mut marks = Vec::new();
        for (template, text) in index.documents.templates.iter().enumerate() {
            if text.span.file != id {
                continue;
            }
            let tokens = index.tokens(TemplateId(template));
            for at in 0..tokens.all.len() {
                let Some(mut class) = tokens.class(at) else {
                    continue;
                };
                let span = tokens.span(at);
                let inner = names
                    .get(names.partition_point(|(it, _)| it.range().start < span.range().start));
                if let Some(&(_, named)) =
                    inner.filter(|(it, _)| class == Class::Text && span.contains(*it))
                {
                    class = named;
                }
                marks.push((span, class));
            }
        }
        marks.extend(names);
        marks.sort_by_key(|(span, _)| span.range().start);
        let mut end = 0;
        marks.retain(|(span, _)| {
            let is_apart = span.range().start >= end && !span.range().is_empty();
            end = if is_apart { span.range().end } else { end };
            is_apart
        });
        marks
            .into_iter()
            .filter_map(|(span, class)| Some((index.files.site(span)?, class)))
            .collect()
    }
}

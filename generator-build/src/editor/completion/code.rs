//! The words of a template: tags, functions, filters, tests, their arguments, and variables.

use generator_core::__private::Builtin;

use super::Candidate;
use crate::editor::help::{self, help};
use crate::editor::highlight::{Class, Tokens};
use crate::editor::hover::describe;
use crate::editor::index::Index;
use crate::syntax::{Role, TAGS};

const OPERATORS: [&str; 9] = [
    "and",
    "or",
    "in",
    "not in",
    "is",
    "has some",
    "has every",
    "starts with",
    "ends with",
];

fn keywords(words: &[&str]) -> Vec<Candidate> {
    let keyword = |word: &&str| Candidate::new(word, Class::Keyword, "");
    words.iter().map(keyword).collect()
}

impl Index {
    /// For the word `at`, which is no member.
    pub(super) fn in_code(&self, tokens: &Tokens, at: usize) -> Vec<Candidate> {
        if tokens.before(at, 1) == "{%" {
            return keywords(TAGS);
        }
        if let Some(role @ (Role::Filter | Role::Test)) = tokens.role(at) {
            return builtins(role);
        }
        if tokens.follows_value(at) {
            return keywords(&OPERATORS);
        }
        let mut candidates = Vec::new();
        if let Some((builtin, _)) =
            call_around(tokens, at).filter(|_| matches!(tokens.before(at, 1), "(" | ","))
        {
            let (signature, class) = (builtin.signature(), Class::Argument);
            let detail = format!("an argument of {}", signature.name);
            candidates.extend(
                signature
                    .parameters
                    .iter()
                    .map(|it| Candidate::new(it.name, class, &detail)),
            );
        }
        let variables = self.mentions.in_scope.iter();
        let variables = variables
            .map(|(name, shape)| Candidate::new(name, Class::Variable, describe(shape, self)));
        variables
            .chain(candidates)
            .chain(builtins(Role::Function))
            .collect()
    }
}

pub(super) fn builtins(role: Role) -> Vec<Candidate> {
    // `has some` is written as an operator.
    let written = role
        .builtins()
        .filter(|it| role != Role::Filter || !it.signature().name.contains(' '));
    written
        .map(|it| {
            Candidate::new(
                it.signature().name,
                Class::Function,
                help(it).unwrap_or_default(),
            )
        })
        .collect()
}

/// For the text `at`, if it is an argument that must be one of a few words.
pub(super) fn choices(tokens: &Tokens, at: usize) -> Vec<Candidate> {
    let words = call_around(tokens, at).and_then(|(builtin, position)| {
        let parameter = match tokens.before(at, 1) {
            ":" | "=" => tokens.before(at, 2),
            _ => builtin.signature().parameters.get(position)?.name,
        };
        Some(help::choices(builtin, parameter))
    });
    let words = words.unwrap_or_default().iter();
    words
        .map(|it| Candidate::new(it, Class::Value, ""))
        .collect()
}

/// The call whose parentheses are the innermost brackets around the token `at`, and how many
/// arguments come before that token's.
fn call_around(tokens: &Tokens, at: usize) -> Option<(Builtin, usize)> {
    let (mut depth, mut commas) = (0, 0);
    for place in (0..at).rev() {
        match tokens.before(place, 0) {
            ")" | "]" | "}" => depth += 1,
            "(" | "[" | "{" | "#{" if depth > 0 => depth -= 1,
            "(" => return Some((tokens.builtin(place.checked_sub(1)?)?, commas)),
            "[" | "{" | "#{" | "{{" | "{%" => return None,
            "," if depth == 0 => commas += 1,
            _ => {}
        }
    }
    None
}

//! Parses the part of JavaScript that can stand in square brackets and be carried over.

use super::text::unescaped;
use super::tree::is_in_name;
use crate::import::rules::DEEPEST;

/// Bounds the depth of a tree, which a long chain of operators builds without nesting.
const MOST_TOKENS: usize = 400;

/// The longer of two that start alike comes first.
const SIGNS: [&str; 32] = [
    "===", "!==", "==", "!=", "<=", ">=", "&&", "||", "+=", "-=", "*=", "/=", "=", "<", ">", "+",
    "-", "*", "/", "%", "!", "?", ":", ",", ";", ".", "(", ")", "[", "]", "{", "}",
];

/// The binary operators, from the loosest.
const LEVELS: [&[&str]; 6] = [
    &["||"],
    &["&&"],
    &["===", "!==", "==", "!="],
    &["<", ">", "<=", ">="],
    &["+", "-"],
    &["*", "/", "%"],
];

/// Every text in it is a slice of the file.
#[derive(Clone)]
pub enum Script<'a> {
    Number(&'a str),
    /// What stands between the quotes.
    Text(&'a str),
    Name(&'a str),
    Member(Box<Self>, &'a str),
    Index(Box<Self>, Box<Self>),
    Call(Box<Self>, Vec<Self>),
    Unary(&'a str, Box<Self>),
    Binary(Box<Self>, &'a str, Box<Self>),
    If(Box<Self>, Box<Self>, Box<Self>),
    Assign(&'a str, Box<Self>),
    Sequence(Vec<Self>),
}

struct Parser<'a> {
    /// Reversed.
    tokens: Vec<&'a str>,
    depth: usize,
}

/// `source`, whose first `head` bytes are one name, whatever they hold.
pub fn parse(source: &str, head: usize) -> Option<Script<'_>> {
    let mut tokens = tokens(&source[head..])?;
    tokens.reverse();
    let mut parser = Parser { tokens, depth: 0 };
    let script = if head > 0 {
        parser.postfix(Script::Name(source[..head].trim()))?
    } else {
        parser.sequence()?
    };
    parser.tokens.is_empty().then_some(script)
}

fn tokens(mut rest: &str) -> Option<Vec<&str>> {
    let mut tokens = Vec::new();
    loop {
        rest = rest.trim_start();
        let length = match rest.chars().next() {
            None => return Some(tokens),
            _ if tokens.len() == MOST_TOKENS => return None,
            Some(quote @ ('"' | '\'' | '`')) => {
                unescaped(rest).skip(1).find(|&(_, it)| it == quote)?.0 + 1
            }
            _ if is_number(rest) => rest
                .find(|c: char| !c.is_ascii_digit() && c != '.')
                .unwrap_or(rest.len()),
            Some(first) if is_in_name(first) => rest.find(|c| !is_in_name(c)).unwrap_or(rest.len()),
            _ if rest.starts_with("++") || rest.starts_with("--") => return None,
            _ => SIGNS.iter().find(|sign| rest.starts_with(**sign))?.len(),
        };
        tokens.push(&rest[..length]);
        rest = &rest[length..];
    }
}

fn is_number(token: &str) -> bool {
    token
        .strip_prefix('.')
        .unwrap_or(token)
        .starts_with(|c: char| c.is_ascii_digit())
}

impl<'a> Parser<'a> {
    fn take(&mut self, wanted: &[&str]) -> Option<&'a str> {
        self.tokens.pop_if(|token| wanted.contains(token))
    }

    fn sequence(&mut self) -> Option<Script<'a>> {
        let mut steps = vec![self.step()?];
        while self.take(&[",", ";"]).is_some() && !matches!(self.tokens.last(), None | Some(&"}")) {
            steps.push(self.step()?);
        }
        if steps.len() == 1 {
            steps.pop()
        } else {
            Some(Script::Sequence(steps))
        }
    }

    /// An assignment, a conditional, or anything tighter.
    fn step(&mut self) -> Option<Script<'a>> {
        self.depth += 1;
        let step = (self.depth <= DEEPEST).then(|| self.unguarded_step())?;
        self.depth -= 1;
        step
    }

    fn unguarded_step(&mut self) -> Option<Script<'a>> {
        if let Some(word) = self.take(&["if"]) {
            let (condition, then) = (self.enclosed("(", ")")?, self.branch()?);
            let otherwise = if self.take(&["else"]).is_some() {
                self.branch()?
            } else {
                Script::Text(&word[..0])
            };
            return Some(Script::If(condition.into(), then.into(), otherwise.into()));
        }
        let left = self.binary(0)?;
        Some(
            match (self.take(&["?", "=", "+=", "-=", "*=", "/="]), left) {
                (None, left) => left,
                (Some("?"), condition) => {
                    let then = self.step()?;
                    self.take(&[":"])?;
                    Script::If(condition.into(), then.into(), self.step()?.into())
                }
                (Some("="), Script::Name(name)) => Script::Assign(name, self.step()?.into()),
                (Some(sign), Script::Name(name)) => Script::Assign(
                    name,
                    Script::Binary(Script::Name(name).into(), &sign[..1], self.step()?.into())
                        .into(),
                ),
                _ => return None,
            },
        )
    }

    fn branch(&mut self) -> Option<Script<'a>> {
        if self.tokens.last() == Some(&"{") {
            self.enclosed("{", "}")
        } else {
            self.step()
        }
    }

    fn enclosed(&mut self, opening: &str, closing: &str) -> Option<Script<'a>> {
        self.take(&[opening])?;
        let inner = self.sequence()?;
        self.take(&[closing]).map(|_| inner)
    }

    fn binary(&mut self, level: usize) -> Option<Script<'a>> {
        let Some(signs) = LEVELS.get(level) else {
            return self.unary();
        };
        let mut left = self.binary(level + 1)?;
        while let Some(sign) = self.take(signs) {
            left = Script::Binary(left.into(), sign, self.binary(level + 1)?.into());
        }
        Some(left)
    }

    fn unary(&mut self) -> Option<Script<'a>> {
        if let Some(sign) = self.take(&["!", "-"]) {
            return Some(Script::Unary(sign, self.unary()?.into()));
        }
        let primary = match *self.tokens.last()? {
            "(" => self.enclosed("(", ")")?,
            token if token.starts_with('`') && token.contains("${") => return None,
            token if token.starts_with(['"', '\'', '`']) => {
                Script::Text(&self.tokens.pop()?[1..token.len() - 1])
            }
            token if is_number(token) => Script::Number(self.tokens.pop()?),
            token if token.starts_with(is_in_name) => Script::Name(self.tokens.pop()?),
            _ => return None,
        };
        self.postfix(primary)
    }

    fn postfix(&mut self, mut script: Script<'a>) -> Option<Script<'a>> {
        loop {
            script = match self.take(&[".", "[", "("]) {
                None => return Some(script),
                Some(".") => Script::Member(
                    script.into(),
                    self.tokens.pop_if(|name| name.starts_with(is_in_name))?,
                ),
                Some("[") => {
                    let key = self.step()?;
                    self.take(&["]"])?;
                    Script::Index(script.into(), key.into())
                }
                Some(_) => {
                    let mut arguments = Vec::new();
                    while self.take(&[")"]).is_none() {
                        if !arguments.is_empty() {
                            self.take(&[","])?;
                        }
                        arguments.push(self.step()?);
                    }
                    Script::Call(script.into(), arguments)
                }
            };
        }
    }
}

//! The intermediate representation (IR): one resolved function for each generator.
//!
//! The syntax tree says what was written, and the IR what it means. Variables are indexes, so
//! Twig's scoping is settled here and nowhere else. Lists, generators and dice are looked up. A
//! field such as `{ pick: gem }` and the call `pick('gem')` are the same node.
//!
//! A catalog with mistakes has an IR too, so that the checks can go on. Only then does it hold
//! anything `Invalid`.

mod calls;
mod expr;
mod function;
mod member;
#[cfg_attr(
    not(feature = "__cli"),
    expect(dead_code, reason = "only an editor reads them")
)]
mod mention;
#[cfg(feature = "__cli")]
pub(crate) mod print;
mod resolve;
mod rows;
mod shape;
mod statement;
pub(crate) mod walk;

use std::ops::Index;

pub(crate) use calls::CallGraph;
pub(crate) use expr::*;
pub(crate) use function::*;
pub(crate) use mention::*;
pub(crate) use resolve::resolve;
#[cfg(feature = "__cli")]
pub(crate) use resolve::resolve_mentions;
pub(crate) use rows::*;
pub(crate) use shape::*;
pub(crate) use statement::*;

use crate::document::GeneratorId;
pub(crate) use crate::syntax::{Extent, Literal, NameIndex, Pattern};

/// A whole catalog.
#[derive(Debug)]
pub(crate) struct Program {
    /// One for each generator, in the order of the documents.
    pub functions: Vec<Function>,
    pub calls: CallGraph,
    /// One for each of the documents'.
    pub questions: Vec<Question>,
}

/// An expression of a generator's results. It has variables of its own.
#[derive(Debug)]
pub(crate) struct Question {
    pub variables: usize,
    /// One for each input that the generator declares.
    pub inputs: Vec<VariableId>,
    /// `result` or `results`.
    pub subject: VariableId,
    pub value: Expr,
}

impl Index<GeneratorId> for Program {
    type Output = Function;

    fn index(&self, id: GeneratorId) -> &Function {
        &self.functions[id.0]
    }
}

//! An abstract interpreter of the IR, which checks each use of a value against what it may be.
//!
//! It runs a generator as a draw would, but on every possibility at once: a [`Value`] is the set of
//! cases that a real value may be. The set is never too small, so a use that fails for all its
//! cases is an error. It can be too large, for example after a condition that cannot be taken
//! apart; it is then marked loose, and a use that fails for only some cases is a warning only if it
//! is not.
//!
//! Each template is followed once, a loop's body included, and a call is not entered: generators
//! are followed callees first, and a caller reads its callee's summary.
//!
//! This module has the variables and the control flow. The rules are in [`ops`](super::ops).
//!
//! [`Value`]: super::domain::value::Value

mod arrow;
mod call;
mod condition;
mod environment;
mod example;
mod expression;
mod fork;
mod generator;
mod never;
mod no_entry;
mod no_row;
mod random;
mod reach;
mod rows;
mod statement;
mod trials;
mod undefined;
mod variable;

use std::cell::OnceCell;
use std::collections::{HashMap, HashSet};

use generator_core::__private::Language;

use super::ops::Context;
use super::survey::Survey;
use super::termination::{Need, Needs};
use super::{Settings, locales};
use crate::document::{Documents, Generator, GeneratorId};
use crate::ir::{ExprId, Function, Program, VariableId};
use environment::Environment;
use example::Example;
use undefined::Undefined;

pub(super) use generator::{follow, reach, refine};
pub(crate) use reach::Reach;

/// The generator that is followed.
pub(super) struct Subject<'a> {
    id: GeneratorId,
    documents: &'a Documents,
    generator: &'a Generator,
    function: &'a Function,
    survey: &'a Survey<'a>,
    /// Its language, if that has genders.
    language: Option<Language>,
    /// The names of the variables that its templates read.
    reads: HashSet<&'a str>,
    bounds: HashMap<VariableId, trials::Bounds>,
    /// The bodies of the arrow functions that a draw may not get to.
    skippable: OnceCell<HashSet<ExprId>>,
}

impl<'a> Subject<'a> {
    pub fn new(
        id: GeneratorId,
        documents: &'a Documents,
        program: &'a Program,
        survey: &'a Survey<'a>,
        settings: &Settings<'_>,
    ) -> Self {
        let (generator, function) = (&documents[id], &program[id]);

        Self {
            id,
            documents,
            generator,
            function,
            survey,
            language: locales::gendered_language(documents, generator, settings),
            bounds: trials::bounds(generator, function),
            skippable: OnceCell::new(),
            reads: super::survey::reads(function, |visit| {
                crate::ir::walk::function(function, visit);
            }),
        }
    }
}

struct Flow<'a, 'c> {
    cx: Context<'a, 'c>,
    subject: &'c Subject<'a>,
    env: Environment,
    undefined: Undefined<'a>,
    needs: &'c mut Needs,
    /// The calls that are made on every way to here.
    certain: Vec<Need>,
    /// Set while one case of each variable is followed alone.
    example: Option<&'c mut Example>,
    /// Set if what the generator can get to is wanted.
    reach: Option<Reach>,
}

//! What each operation gives for abstract values, and what it reports about them.
//!
//! These are plain functions of a [`Context`]. They know nothing of variables or control flow.

pub mod access;
pub mod arguments;
pub mod arithmetic;
pub mod filter;
pub mod fold;
mod games;
mod gaps;
pub mod generate;
pub mod grammar;
pub mod pick;
pub mod roll;
mod target;
pub mod text;
pub mod truth;
pub mod typed;
mod where_clause;

use std::collections::{BTreeMap, HashMap};

use super::domain::budget::Budget;
use super::domain::pools::Pools;
use super::domain::value::Value;
use crate::document::Documents;
use crate::finding::{Code, Draft, Findings, Place};
use roll::Formulas;

/// What is learnt of a catalog, and kept from one generator to the next.
pub struct Knowledge<'a> {
    pub pools: Pools<'a>,
    formulas: Formulas,
    summaries: Vec<Summary<'a>>,
}

impl<'a> Knowledge<'a> {
    pub fn new(documents: &'a Documents) -> Self {
        Self {
            pools: Pools::new(documents),
            formulas: Formulas::default(),
            summaries: vec![Summary::default(); documents.generators.len()],
        }
    }
}

/// What a generator's callers know of it.
#[derive(Clone, Default)]
pub struct Summary<'a> {
    /// Those of a record, once it has been followed.
    pub fields: Option<HashMap<&'a str, Value>>,
    /// The variables that it reads unguarded and leaves to its callers, with a read of each.
    pub required: BTreeMap<&'a str, Place>,
}

/// What the operations of one generator share.
pub struct Context<'a, 'c> {
    pub documents: &'a Documents,
    pub pools: &'c mut Pools<'a>,
    formulas: &'c mut Formulas,
    /// By generator.
    pub summaries: &'c mut [Summary<'a>],
    pub budget: Budget,
    findings: &'c mut Findings,
    /// Takes the findings while a condition is tried on one case: they were made already.
    discarded: Option<Findings>,
}

impl<'a, 'c> Context<'a, 'c> {
    pub fn new(
        documents: &'a Documents,
        knowledge: &'c mut Knowledge<'a>,
        budget: Budget,
        findings: &'c mut Findings,
    ) -> Self {
        Self {
            documents,
            pools: &mut knowledge.pools,
            formulas: &mut knowledge.formulas,
            summaries: &mut knowledge.summaries,
            budget,
            findings,
            discarded: None,
        }
    }

    pub fn report(&mut self, code: Code, place: Place, message: impl Into<String>) -> Draft<'_> {
        let findings = self.discarded.as_mut().unwrap_or(self.findings);
        findings.report(code, place, message)
    }

    pub fn is_speculating(&self) -> bool {
        self.discarded.is_some()
    }

    pub fn set_speculating(&mut self, is_speculating: bool) {
        self.discarded = is_speculating.then(Findings::default);
    }
}

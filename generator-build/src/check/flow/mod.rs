//! Follows values through templates, and checks each use against what the value may be.
//!
//! This runs a generator as a draw would, but on every possibility at once: a [`value::Value`] is
//! the set of cases that a real value may be. The set is never too small, so a use that fails for
//! all its cases is an error. It can be too large, for example after a condition that cannot be
//! taken apart; it is then marked loose, and a use that fails for only some cases is a warning only
//! if it is not.
//!
//! Each template is followed once, a loop's body included, and a call is not entered: generators
//! are followed callees first, and only a record's fields are carried over.

mod access;
mod arguments;
mod arithmetic;
mod block;
mod budget;
mod chain;
mod column;
mod condition;
mod expression;
mod fold;
mod fork;
mod games;
mod gaps;
mod generate;
mod generator;
mod grammar;
mod index;
mod pick;
mod pools;
mod roll;
mod scope;
mod target;
mod text;
mod typed;
mod value;
mod variable;
mod where_clause;

use std::collections::{BTreeMap, HashMap, HashSet};

use super::calls::{Need, Needs};
use super::survey::Survey;
use crate::document::{Documents, Generator, GeneratorId, ListId, TemplateId};
use crate::finding::{Code, Draft, Findings, Place};
use crate::syntax::{Expr, Extent, Templates};
use budget::Budget;
use pools::{PoolId, Pools};
use roll::Formulas;
use scope::Scope;
use value::Value;
use variable::Definitions;

pub(super) struct Flow<'a, 'f> {
    documents: &'a Documents,
    templates: &'a Templates,
    survey: &'a Survey<'a>,
    findings: &'f mut Findings,

    // What is learnt of the whole catalog.
    pools: Pools<'a>,
    formulas: Formulas,
    /// The fields of each record generator that was followed.
    records: Vec<Option<HashMap<&'a str, Value>>>,
    /// The variables that each generator reads unguarded and leaves to its callers, with a read of each.
    awaited: Vec<BTreeMap<&'a str, Place>>,
    needs: Needs,
    gender_checked: HashSet<PoolId>,

    // The generator being followed.
    current: GeneratorId,
    is_french: bool,
    template: TemplateId,
    scope: Scope<'a>,
    budget: Budget,
    /// The origin of the variables that callers pass.
    passed_origin: u64,
    /// The variables that any of its templates mentions.
    read: HashSet<&'a str>,
    /// The calls that are made on every way to here.
    certain: Vec<Need>,
    /// The variables that were reported, so that each is reported once.
    undefined: HashSet<&'a str>,
    definitions: Option<Definitions<'a>>,

    /// A condition is being tried on one case, and its findings were already made.
    is_trying: bool,
    discarded: Findings,
}

impl<'a, 'f> Flow<'a, 'f> {
    pub fn new(
        documents: &'a Documents,
        templates: &'a Templates,
        survey: &'a Survey<'a>,
        findings: &'f mut Findings,
    ) -> Self {
        Self {
            documents,
            templates,
            survey,
            findings,
            pools: Pools::new(documents),
            formulas: Formulas::default(),
            records: vec![None; documents.generators.len()],
            awaited: vec![BTreeMap::new(); documents.generators.len()],
            needs: Needs::new(documents.generators.len()),
            gender_checked: HashSet::new(),
            current: GeneratorId(0),
            is_french: false,
            template: TemplateId(0),
            scope: Scope::new(),
            budget: Budget::default(),
            passed_origin: 0,
            read: HashSet::new(),
            certain: Vec::new(),
            undefined: HashSet::new(),
            definitions: None,
            is_trying: false,
            discarded: Findings::default(),
        }
    }

    pub fn findings(&mut self) -> &mut Findings {
        self.findings
    }

    /// Whether a Markov list is proven to invent no word.
    pub fn is_barren(&mut self, list: ListId) -> bool {
        self.pools.is_barren(Pools::whole(list))
    }

    /// Notes the totals that a list's dice can give, from the least.
    pub fn note_totals(&mut self, list: ListId, totals: Vec<i64>) {
        self.pools.totals.insert(list, totals);
    }

    /// What the generators that were followed must call.
    pub fn into_needs(self) -> Needs {
        self.needs
    }

    fn generator(&self) -> &'a Generator {
        &self.documents[self.current]
    }

    fn report(&mut self, code: Code, place: Place, message: impl Into<String>) -> Draft<'_> {
        if self.is_trying {
            self.discarded = Findings::default();
            return self.discarded.report(code, place, message);
        }
        self.findings.report(code, place, message)
    }

    fn at(&self, extent: Extent) -> Place {
        self.documents[self.template].at(extent.range())
    }

    /// The extent of an expression, or of the inside of its quotes if it is a text.
    fn words(&self, expr: &Expr) -> Extent {
        let Extent { start, end } = expr.extent;
        let is_quoted = self.documents[self.template][start..end].starts_with(['\'', '"']);
        if is_quoted && expr.as_text().is_some_and(|text| !text.is_empty()) {
            Extent::new(start + 1, end - 1)
        } else {
            expr.extent
        }
    }
}

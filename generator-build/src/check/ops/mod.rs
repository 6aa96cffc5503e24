//! What each operation gives for abstract values, and what it reports about them.
//!
//! These are plain functions of a [`Context`]. They know nothing of variables or control flow.

pub mod access;
pub mod arguments;
pub mod arithmetic;
pub mod between;
pub mod false_words;
pub mod filter;
pub mod fold;
mod formulas;
pub mod games;
mod gaps;
mod genders;
pub mod generate;
pub mod grammar;
pub mod lengths;
pub mod members;
pub mod pick;
pub mod range;
pub mod roll;
pub mod rows;
pub mod surprise;
pub mod tags;
mod target;
pub mod text;
pub mod totals;
pub mod truth;
pub mod typed;
mod words;

use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use super::domain::budget::Budget;
use super::domain::lengths::Lengths;
use super::domain::pools::Pools;
use super::domain::value::Value;
use crate::document::{Body, Documents, GeneratorId};
use crate::finding::{Code, Draft, Findings, Place, Voice};
use formulas::Formulas;

/// Which of the two passes over a generator this is. See [the checks](super).
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pass {
    First,
    Refined,
}

/// What is learnt of a catalog, and kept from one generator to the next.
pub struct Knowledge<'a> {
    pub pools: Pools<'a>,
    formulas: Formulas,
    summaries: Vec<Summary<'a>>,
    /// By list.
    pub uses: Vec<Uses>,
    /// By the draws whose list is not known.
    pub uses_of_any: Uses,
    /// In bytes of templates, for the examples of all generators.
    pub examples: Budget,
    /// Apart from the generators' own, so that trying numbers silences no other finding.
    trials: Budget,
    may_hold_tags: bool,
}

impl<'a> Knowledge<'a> {
    pub fn new(documents: &'a Documents) -> Self {
        Self {
            pools: Pools::new(documents),
            formulas: Formulas::new(documents),
            summaries: vec![Summary::default(); documents.generators.len()],
            uses: vec![Uses::default(); documents.lists.len()],
            uses_of_any: Uses::default(),
            examples: Budget::for_lists(documents.templates.len()),
            trials: Budget::for_trials(),
            may_hold_tags: documents.may_hold_tags(),
        }
    }

    pub fn is_worth_refining(&self, id: GeneratorId) -> bool {
        let summary = &self.summaries[id.0];
        summary.is_worth_refining || summary.is_counted
    }
}

/// What a generator's callers know of it.
#[derive(Clone, Default)]
pub struct Summary<'a> {
    /// Those of a record, once it has been followed.
    pub fields: Option<HashMap<&'a str, Value>>,
    /// That of a `result`, likewise.
    pub value: Option<Value>,
    /// The variables that it reads unguarded and leaves to its callers, with a read of each.
    pub required: BTreeMap<&'a str, Place>,
    /// By the name of a parameter or a state value, a text such as `false` that it may hold.
    pub false_words: HashMap<Rc<str>, Rc<str>>,
    pub is_worth_refining: bool,
    /// A call asks for several of its results, which are all different.
    pub is_counted: bool,
    /// Of such a call that asks for all there are.
    pub results: Lengths,
}

/// What the operations of one generator share.
pub struct Context<'a, 'c> {
    pub documents: &'a Documents,
    pub pools: &'c mut Pools<'a>,
    formulas: &'c mut Formulas,
    /// By generator.
    pub summaries: &'c mut [Summary<'a>],
    pub budget: Budget,
    pub trials: &'c mut Budget,
    findings: &'c mut Findings,
    /// Takes the findings while a condition is tried on one case: they were made already.
    discarded: Option<Findings>,
    uses: &'c mut [Uses],
    uses_of_any: &'c mut Uses,
    generator: GeneratorId,
    pub pass: Pass,
    /// A number may fail a check, and whether it can really come is not known.
    pub has_doubt: bool,
    may_hold_tags: bool,
}

impl<'a, 'c> Context<'a, 'c> {
    pub fn new(
        documents: &'a Documents,
        knowledge: &'c mut Knowledge<'a>,
        generator: GeneratorId,
        pass: Pass,
        budget: Budget,
        findings: &'c mut Findings,
    ) -> Self {
        Self {
            documents,
            pools: &mut knowledge.pools,
            trials: &mut knowledge.trials,
            formulas: &mut knowledge.formulas,
            summaries: &mut knowledge.summaries,
            budget,
            findings,
            discarded: None,
            uses: &mut knowledge.uses,
            uses_of_any: &mut knowledge.uses_of_any,
            generator,
            pass,
            has_doubt: false,
            may_hold_tags: knowledge.may_hold_tags,
        }
    }

    /// Gives `is_sure`, which tells whether a case that fails can really come. If it is not,
    /// the refined pass looks for an example.
    pub fn is_sure(&mut self, is_sure: bool) -> bool {
        if !is_sure && !self.is_speculating() {
            self.has_doubt = self.refines();
        }
        is_sure
    }

    /// Whether this is the refined pass. Asking in the first is what brings that about.
    pub fn refines(&mut self) -> bool {
        self.summaries[self.generator.0].is_worth_refining = true;
        self.pass == Pass::Refined
    }

    pub fn report(&mut self, code: Code, place: Place, message: impl Into<String>) -> Draft<'_> {
        let findings = self.discarded.as_mut().unwrap_or(self.findings);
        findings.report(code, place, message)
    }

    /// Drops all further findings.
    pub fn fall_silent(&mut self) {
        self.findings.set_voice(Voice::Silent);
    }

    pub fn is_speculating(&self) -> bool {
        self.discarded.is_some()
    }

    pub fn set_speculating(&mut self, is_speculating: bool) {
        self.discarded = is_speculating.then(Findings::default);
    }

    /// Whether `text` starts as an expression that reads one of the generator's variables would.
    fn starts_with_variable(&self, text: &str) -> bool {
        let generator = &self.documents[self.generator];
        let head = text
            .split(|it: char| !it.is_alphanumeric() && it != '_')
            .next();
        let fields = if let Body::Fields(fields) = &generator.body {
            &fields[..]
        } else {
            &[]
        };
        let inputs = generator.inputs.iter().map(|it| it.name.as_str());
        let others = generator
            .vars
            .iter()
            .chain(fields)
            .map(|it| it.name.as_str());
        let state = ["state", "previous"]
            .into_iter()
            .filter(|_| !generator.state.is_empty());
        inputs
            .chain(others)
            .chain(state)
            .any(|name| Some(name) == head)
    }
}

/// How the templates may use a list.
#[derive(Clone, Copy, Default)]
pub(super) struct Uses {
    pub is_picked: bool,
    pub is_dropped: bool,
    /// A `modifier`, a `weight:` or `drops` can give a row that the dice alone cannot.
    pub passes_dice: bool,
}

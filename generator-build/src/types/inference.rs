//! What is known of a catalog's generators, lists and rolls so far.

use std::collections::HashMap;

use generator_core::__private::Language;
use generator_core::__private::dice::Compiled;

use super::FunctionTypes;
use super::lists::Picks;
use super::number::Number;
use super::size::Size;
use super::value::Value;
use crate::document::{
    DocumentId, Documents, Generator, GeneratorId, ListId, RollId, StateType, compile_formula,
};
use crate::ir::walk::{self, Node};
use crate::ir::{Body, Function, NameIndex, Pattern, Program};
use crate::options::Options;

/// The bytes of computed formulas that are kept for a whole catalog.
const ROOM_FOR_FORMULAS: usize = 1 << 16;

/// Who asks for a result.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Caller {
    /// With any variables, and any state.
    Anyone,
    /// A template that passes nothing.
    Bare,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Task {
    One(GeneratorId, Caller),
    AnyOf(Pattern, Caller),
}

pub(super) struct Inference<'a> {
    pub(super) documents: &'a Documents,
    pub(super) program: &'a Program,
    /// By generator.
    pub(super) types: Vec<FunctionTypes>,
    pub(super) room_for_formulas: usize,
    pub(super) options: &'a Options,
    /// The bytes of each generator's templates: about what following it costs.
    pub(super) costs: Vec<usize>,
    /// For each document and locale: the rules' growth, and the longest plural that it adds.
    pub(super) grammars: HashMap<(DocumentId, &'a str), Option<(Language, Size)>>,
    list_names: NameIndex,
    generator_names: NameIndex,
    lists: Vec<Option<Picks<'a>>>,
    picks: HashMap<Pattern, Picks<'a>>,
    totals: HashMap<&'a str, Number>,
    /// A task that is under way is unknown, which is what a call back to it gets.
    pub(super) results: HashMap<Task, Value<'a>>,
    /// What the current try lacks. None on the last.
    pub(super) lacking: Option<Vec<Task>>,
}

impl<'a> Inference<'a> {
    pub fn new(documents: &'a Documents, program: &'a Program, options: &'a Options) -> Self {
        let (lists, generators) = (documents.lists.iter(), documents.generators.iter());
        let costs = generators.clone().zip(&program.functions);
        let costs = costs.map(|(generator, function)| {
            let mut cost = overhead(generator, function);
            walk::function(function, &mut |node| {
                if let Node::Template(template) = node {
                    cost += documents[template.id].len();
                }
            });
            cost
        });
        Self {
            documents,
            program,
            types: generators
                .clone()
                .map(|_| FunctionTypes::default())
                .collect(),
            room_for_formulas: ROOM_FOR_FORMULAS,
            options,
            costs: costs.collect(),
            grammars: HashMap::new(),
            list_names: NameIndex::new(lists.map(|list| list.header.name.as_str())),
            generator_names: NameIndex::new(generators.map(|it| it.header.name.as_str())),
            lists: vec![None; documents.lists.len()],
            picks: HashMap::new(),
            totals: HashMap::new(),
            results: HashMap::new(),
            lacking: None,
        }
    }

    /// The result of `task`. If there is none yet, the current try will not count.
    pub(super) fn need(&mut self, task: Task) -> Value<'a> {
        match (self.results.get(&task), &mut self.lacking) {
            (Some(result), _) => result.clone(),
            (None, Some(lacking)) => {
                lacking.push(task);
                Value::default()
            }
            (None, None) => Value::unknown(),
        }
    }

    pub(super) fn generators(&self, pattern: &Pattern) -> Vec<GeneratorId> {
        let found = self.generator_names.matching(pattern);
        found.into_iter().map(GeneratorId).collect()
    }

    /// What the lists that match can give.
    pub(super) fn picks(&mut self, pattern: Pattern) -> Picks<'a> {
        if let Some(known) = self.picks.get(&pattern) {
            return known.clone();
        }
        let lists = self.list_names.matching(&pattern).into_iter();
        let each = lists.map(|index| self.picks_of(ListId(index)));
        let picks = each.fold(Picks::default(), |any, next| any.join(&next));
        self.picks.insert(pattern, picks.clone());
        picks
    }

    pub(super) fn picks_of(&mut self, id: ListId) -> Picks<'a> {
        let picks = self.lists[id.0].get_or_insert_with(|| Picks::of(id, self.documents));
        picks.clone()
    }

    pub(super) fn named_total(&self, id: RollId) -> Number {
        let formula = self.documents[id].formula.as_ref();
        formula.map_or(Number::Never, |formula| totals(&formula.compiled))
    }

    /// The totals of a text that the draw computes: a formula, or the name of a roll.
    pub(super) fn total(&mut self, text: &'a str) -> Number {
        if let Some(&known) = self.totals.get(text) {
            return known;
        }
        let roll = self.documents.find_roll(text).found();
        let named = roll.map_or(Number::Never, |id| self.named_total(id));
        let written = compile_formula(text).map_or(Number::Never, |it| totals(&it));
        *self.totals.entry(text).or_insert(named.join(written))
    }
}

pub(super) fn totals(formula: &Compiled) -> Number {
    let bounds = formula.program().bounds();
    bounds.map_or(Number::WHOLE, |(low, high)| Number::Whole(low, high))
}

/// What following a generator costs beside its templates.
pub(super) fn overhead(generator: &Generator, function: &Function) -> usize {
    const PER_PART: usize = 8;
    let in_body = match &function.body {
        Body::Text { choices, filters } => choices.len() + filters.len(),
        Body::Record(fields) => fields.len(),
        Body::Table(table) => {
            let mut nodes = 0;
            crate::ir::walk::actions(&table.actions, &mut |_| nodes += 1);
            nodes
        }
        Body::Map(_) | Body::Value(..) | Body::Invalid => 1,
    };
    let in_state = generator.state.iter().map(|value| match &value.kind {
        StateType::Scalar(_) => 1,
        StateType::Values(values) => values.len(),
    });
    PER_PART * (generator.inputs.len() + in_state.sum::<usize>() + generator.vars.len() + in_body)
}

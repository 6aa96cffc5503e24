//! Works out each generator's result after those that it calls, on a stack of its own.

use std::collections::HashMap;
use std::mem::take;

use generator_core::__private::Growth;

use super::generator::{Given, Run};
use super::lists::Picks;
use super::number::Number;
use super::size::Size;
use super::value::Value;
use crate::document::{DocumentId, Documents, GeneratorId, Text, compile_formula, templates_of};
use crate::options::Options;
use crate::syntax::{NameIndex, Pattern, Templates};

/// A task is tried again once the results that it lacked are known, and those can name more
/// generators. On the last try, what it still lacks is unknown.
const TRIES: u8 = 4;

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

pub(crate) struct Prover<'a> {
    pub(super) documents: &'a Documents,
    pub(super) templates: &'a Templates,
    pub(super) options: &'a Options,
    /// The bytes of each generator's templates: about what following it costs.
    pub(super) costs: Vec<usize>,
    /// For each document and locale: the rules' growth, and the longest plural that it adds.
    pub(super) grammars: HashMap<(DocumentId, &'a str), Option<(Growth, Size)>>,
    list_names: NameIndex,
    generator_names: NameIndex,
    lists: Vec<Option<Picks<'a>>>,
    picks: HashMap<Pattern, Picks<'a>>,
    totals: HashMap<&'a str, Number>,
    /// A task that is under way is unknown, which is what a call back to it gets.
    results: HashMap<Task, Value<'a>>,
    /// What the current try lacks. None on the last.
    lacking: Option<Vec<Task>>,
}

impl<'a> Prover<'a> {
    pub fn new(documents: &'a Documents, templates: &'a Templates, options: &'a Options) -> Self {
        let (lists, generators) = (documents.lists.iter(), documents.generators.iter());
        let costs = generators.clone().map(|generator| {
            let texts = templates_of(generator).into_iter().map(|id| &documents[id]);
            texts.map(|text| text.len()).sum::<usize>() + super::generator::overhead(generator)
        });
        Self {
            documents,
            templates,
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

    /// What a generator can give, whoever asks.
    pub(super) fn result(&mut self, id: GeneratorId) -> Value<'a> {
        let wanted = Task::One(id, Caller::Anyone);
        let mut stack = vec![(wanted.clone(), 1)];
        while let Some((task, tries)) = stack.pop() {
            if tries == 1 && self.results.contains_key(&task) {
                continue;
            }
            self.results.insert(task.clone(), Value::unknown());
            self.lacking = (tries < TRIES).then(Vec::new);
            let result = self.attempt(&task);
            match take(&mut self.lacking).filter(|lacking| !lacking.is_empty()) {
                Some(lacking) => {
                    stack.push((task, tries + 1));
                    stack.extend(lacking.into_iter().map(|task| (task, 1)));
                }
                None => drop(self.results.insert(task, result)),
            }
        }
        self.need(wanted)
    }

    fn attempt(&mut self, task: &Task) -> Value<'a> {
        match *task {
            Task::One(id, Caller::Anyone) => Run::first(self, id, Given::Anything).result(),
            Task::One(id, Caller::Bare) => {
                Run::first(self, id, Given::Only(Value::default())).result()
            }
            Task::AnyOf(ref pattern, caller) => (self.generators(pattern).into_iter())
                .map(|id| self.need(Task::One(id, caller)))
                .collect(),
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
        let (lists, documents) = (&mut self.lists, self.documents);
        let picks = self.picks.entry(pattern).or_insert_with_key(|pattern| {
            let each = self.list_names.matching(pattern).into_iter().map(|index| {
                let picks = lists[index].get_or_insert_with(|| Picks::of(&documents.lists[index]));
                picks.clone()
            });
            each.fold(Picks::default(), |any, next| any.join(&next))
        });
        picks.clone()
    }

    pub(super) fn picks_of(&mut self, list: &Text) -> Picks<'a> {
        self.picks(Pattern::Exactly(list.to_string()))
    }

    /// The totals of a formula, or of the roll of that name.
    pub(super) fn total(&mut self, formula: &'a str) -> Number {
        let documents = self.documents;
        *self.totals.entry(formula).or_insert_with(|| {
            let roll = documents.find_roll(formula).found();
            let named = roll.and_then(|id| documents[id].formula.as_ref());
            let written = compile_formula(formula).ok();
            (named.map(|it| &it.compiled).into_iter().chain(&written))
                .map(|compiled| compiled.program().bounds())
                .map(|bounds| bounds.map_or(Number::WHOLE, |(low, high)| Number::Whole(low, high)))
                .fold(Number::Never, Number::join)
        })
    }
}

//! Works out each generator's result after those that it calls, on a stack of its own.

use std::collections::HashMap;
use std::mem::take;

use generator_core::__private::Language;
use generator_core::__private::dice::Compiled;

use super::FunctionTypes;
use super::function::{Given, Interpreter, overhead};
use super::lists::Picks;
use super::number::Number;
use super::size::Size;
use super::value::Value;
use crate::document::{DocumentId, Documents, GeneratorId, ListId, RollId, compile_formula};
use crate::ir::walk::{self, Node};
use crate::ir::{NameIndex, Pattern, Program};
use crate::options::Options;

/// A task is tried again once the results that it lacked are known, and those can name more
/// generators. On the last try, what it still lacks is unknown.
const TRIES: u8 = 4;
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
    results: HashMap<Task, Value<'a>>,
    /// What the current try lacks. None on the last.
    lacking: Option<Vec<Task>>,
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
            Task::One(id, Caller::Anyone) => {
                let mut interpreter = Interpreter::first(self, id, Given::Anything);
                let result = interpreter.result();
                self.types[id.0] = interpreter.types.unwrap_or_default();
                result
            }
            Task::One(id, Caller::Bare) => {
                Interpreter::first(self, id, Given::Only(Value::default())).result()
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

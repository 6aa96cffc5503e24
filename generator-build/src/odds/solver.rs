//! What every step of the work shares: the catalog, the budget, and what was noticed on the way.

use std::rc::Rc;

use generator_core::__private::{Builtin, Datum, Evaluator, Language, ResolvedLocale, STEP};
use rustc_hash::FxHashMap;

use super::case::{Carried, Case};
use super::lottery::{Branch, Lottery, text};
use super::parts::{Keeping, Parts};
use super::query::Queries;
use super::variables::Variables;
use super::weight::{Weight, float};
use crate::document::{Documents, GeneratorId};
use crate::ir::Program;
use crate::lower::Lowered;
use crate::options::Options;
use crate::source::Span;

/// The work is recursive, so these keep it within a thread's stack.
const DEEPEST: u32 = 200;
const HIGHEST: u32 = 300;
/// What is remembered is dropped after this much work, which bounds its memory.
const MOST_REMEMBERED: u64 = 1_000_000;
/// Holding this much of the VM's memory is a unit of work.
const MEMORY_PER_UNIT: u64 = 512;
/// Loads are estimates, so they count for this much more.
const CAUTION: f64 = 1.25;

/// What keeps an answer from being exact.
#[derive(Clone)]
pub(crate) struct Obstacle {
    /// Like "a Markov word".
    pub(super) what: Rc<str>,
    pub(super) span: Span,
}

pub(super) const TOO_MANY: &str = "too many outcomes";

impl Obstacle {
    /// Names the construct in which the budget ran out, unless an inner one has.
    pub(super) fn within(self, construct: &str) -> Self {
        if *self.what == *TOO_MANY {
            Self {
                what: construct.into(),
                ..self
            }
        } else {
            self
        }
    }
}

/// The obstacle of dice whose least likely totals are not followed.
pub(super) const ENDLESS_DICE: &str = "dice that explode, or have too many totals";

pub(super) type Work<T> = Result<T, Obstacle>;

/// What holds for some way that the draw can take.
#[derive(Clone, Default)]
pub(super) struct Notes {
    /// Why it fails.
    pub failure: Option<Rc<str>>,
    /// Why it was not followed. All such ways together are negligible.
    pub gap: Option<Obstacle>,
    /// Grammar steps around the text of a `name` input, which only the engine keeps track of.
    pub has_names: bool,
    pub has_grammar: bool,
    /// The most generators inside one another.
    pub depth: u32,
}

impl Notes {
    pub fn absorb(&mut self, other: &Self) {
        self.failure = self.failure.take().or_else(|| other.failure.clone());
        self.gap = self.gap.take().or_else(|| other.gap.clone());
        self.has_names |= other.has_names;
        self.has_grammar |= other.has_grammar;
        self.depth = self.depth.max(other.depth);
    }
}

/// A value, with the load and the notes that came of making it.
#[derive(Clone)]
pub(super) struct Noted<T> {
    pub value: T,
    pub load: f64,
    pub notes: Notes,
}

/// What has been worked out, for other cases and other questions to use.
#[derive(Default)]
pub(super) struct Memory<'a> {
    pub calls: Calls,
    /// By the built-in and its arguments.
    pub draws: FxHashMap<(Builtin, Vec<Datum>), Noted<Lottery>>,
    /// By the left operand's address, which its lottery keeps in use, the operator and the right operand.
    pub operations: FxHashMap<(usize, Builtin, Datum), (Lottery, Noted<Lottery>)>,
    pub members: FxHashMap<[Datum; 2], Datum>,
    pub queries: Queries<'a>,
    pub splits: Splits,
    pub transitions: Transitions,
    work: u64,
}

/// Works out odds in one catalog that has no errors.
pub(crate) struct Solver<'a> {
    pub(super) documents: &'a Documents,
    pub(super) program: &'a Program,
    pub(super) options: &'a Options,
    pub(super) evaluator: Evaluator,
    pub(super) has_custom_grammar: bool,
    /// The most tables that hand a stack on.
    pub(super) levels: u64,
    pub(super) memory: Memory<'a>,
    /// The work that is left. It is counted and not timed, so an answer is the same everywhere.
    pub(super) budget: u64,
    /// What is being worked on.
    pub(super) span: Span,
    pub(super) generator: GeneratorId,
    /// The generators that are running.
    pub(super) depth: u32,
    nesting: u32,
    /// What the draw spends on the way that is being followed.
    load: f64,
    pub(super) notes: Notes,
    /// Whether the results at hand are a sample.
    pub(super) is_sampling: bool,
}

impl<'a> Solver<'a> {
    /// The catalog must have a generator.
    pub fn new(
        documents: &'a Documents,
        program: &'a Program,
        options: &'a Options,
        lowered: &Lowered,
    ) -> Self {
        let builtins = lowered
            .builtins
            .iter()
            .map(|builtin| builtin.function())
            .collect();
        // What uses a grammar of the user's own is refused, so any other can stand in for it.
        let grammars = lowered.grammars.iter().map(|grammar| match grammar {
            ResolvedLocale::BuiltIn(language) => language.complete(),
            ResolvedLocale::Custom(_) => Language::English.grammar(),
        });
        let (text, bytes) = (lowered.text.clone(), lowered.bytes.clone());
        let longest_way = program
            .calls
            .longest_ways()
            .into_iter()
            .map(|it| it.0)
            .max();
        Self {
            documents,
            program,
            options,
            evaluator: Evaluator::complete(
                text,
                bytes,
                builtins,
                grammars.collect(),
                options.limits,
            ),
            has_custom_grammar: lowered
                .grammars
                .iter()
                .any(|it| matches!(it, ResolvedLocale::Custom(_))),
            levels: longest_way.unwrap_or(0) as u64 + 2,
            memory: Memory::default(),
            budget: 0,
            span: documents.generators[0].header.name.span,
            generator: GeneratorId(0),
            depth: 0,
            nesting: 0,
            load: 0.0,
            notes: Notes::default(),
            is_sampling: false,
        }
    }

    /// Starts an attempt at an answer.
    pub(super) fn start(&mut self, generator: GeneratorId, budget: u64) {
        if self.memory.work > MOST_REMEMBERED {
            self.memory = Memory::default();
        }
        (self.generator, self.span) = (generator, self.documents[generator].header.name.span);
        (self.budget, self.depth, self.nesting, self.load) = (budget, 0, 0, 0.0);
        (self.notes, self.is_sampling) = (Notes::default(), false);
    }

    pub(super) fn obstacle(&self, what: &str) -> Obstacle {
        Obstacle {
            what: what.into(),
            span: self.span,
        }
    }

    pub(super) fn spend(&mut self, work: usize) -> Work<()> {
        let left = self.budget.checked_sub(work as u64);
        self.budget = left.ok_or_else(|| self.obstacle(TOO_MANY))?;
        self.memory.work += work as u64;
        Ok(())
    }

    pub(super) fn nested<T>(&mut self, work: impl FnOnce(&mut Self) -> Work<T>) -> Work<T> {
        if self.nesting >= DEEPEST {
            return Err(self.obstacle("too many choices inside one another"));
        }
        self.nesting += 1;
        let done = work(self)?;
        self.nesting -= 1;
        Ok(done)
    }

    pub(super) fn check_height(&self, lottery: &Lottery) -> Work<()> {
        if lottery.height() > HIGHEST {
            return Err(self.obstacle("too many choices inside one another"));
        }
        Ok(())
    }

    /// Counts what the draw spends, in the VM's units.
    pub(super) fn charge(&mut self, ticks: u64, memory: u64) {
        let limits = &self.options.limits;
        let steps = limits.steps_per_request.min(limits.steps_per_result.into());
        let room = limits
            .memory_per_request
            .min(limits.memory_per_result.into());
        self.load += CAUTION
            * (float(ticks) / float(steps.max(1) * STEP) + float(memory) / float(room.max(1)));
    }

    /// The same for printing a text, which filters and callers may copy a few times.
    pub(super) fn charge_text(&mut self, text: &str) {
        let bytes = text.len() as u64 + 1;
        self.charge(bytes * self.levels, 2 * bytes * self.levels);
        self.load += 3.0 * float(bytes) / f64::from(self.options.limits.text_length.max(1));
    }

    /// Does `work`, and gives its load and its notes in place of counting them.
    pub(super) fn apart<T>(&mut self, work: impl FnOnce(&mut Self) -> Work<T>) -> Work<Noted<T>> {
        let (load, notes) = (
            std::mem::take(&mut self.load),
            std::mem::take(&mut self.notes),
        );
        let value = work(self)?;
        Ok(Noted {
            value,
            load: std::mem::replace(&mut self.load, load),
            notes: std::mem::replace(&mut self.notes, notes),
        })
    }

    /// Counts what was done apart.
    pub(super) fn recall<T: Clone>(&mut self, noted: &Noted<T>) -> T {
        self.load += noted.load;
        self.notes.absorb(&noted.notes);
        noted.value.clone()
    }

    /// Does `work`, and gives its load as a weight in place of counting it.
    pub(super) fn weighed<T>(
        &mut self,
        work: impl FnOnce(&mut Self) -> Work<T>,
    ) -> Work<(Weight, T)> {
        let load = std::mem::take(&mut self.load);
        let value = work(self)?;
        Ok((Weight::load(std::mem::replace(&mut self.load, load)), value))
    }

    /// Follows one way of several.
    pub(super) fn branch(
        &mut self,
        weight: Weight,
        follow: impl FnOnce(&mut Self) -> Work<Lottery>,
    ) -> Work<Branch> {
        if weight == Weight::ONE {
            return Ok((weight, follow(self)?));
        }
        let (load, lottery) = self.weighed(follow)?;
        Ok((weight * load, lottery))
    }

    pub(super) fn fail(&mut self, cause: impl FnOnce() -> String) -> Lottery {
        self.notes.failure.get_or_insert_with(|| cause().into());
        Lottery::failed()
    }

    /// What the VM gives. None if the draw fails there.
    pub(super) fn evaluate<T>(
        &mut self,
        call: impl FnOnce(&Evaluator) -> Result<T, generator_core::Error>,
    ) -> Work<Option<T>> {
        let (outcome, work) = (call(&self.evaluator), self.evaluator.take_peak());
        self.charge(work.ticks, work.memory);
        let units = 2 + work.ticks / STEP + work.memory / MEMORY_PER_UNIT;
        self.spend(usize::try_from(units).unwrap_or(usize::MAX))?;
        Ok(outcome
            .map_err(|error| self.fail(|| error.to_string()))
            .ok())
    }

    pub(super) fn apply(&mut self, builtin: Builtin, arguments: &[Datum]) -> Work<Option<Datum>> {
        self.evaluate(|evaluator| evaluator.apply(builtin, arguments))
    }

    pub(super) fn is_true(&self, datum: &Datum) -> bool {
        match datum {
            Datum::Bool(truth) => *truth,
            _ => {
                self.evaluator
                    .apply(Builtin::Not, std::slice::from_ref(datum))
                    == Ok(Datum::Bool(false))
            }
        }
    }

    /// What a template prints of `datum`.
    pub(super) fn printed(&mut self, datum: &Datum) -> Work<Option<Rc<str>>> {
        Ok(match datum {
            Datum::Text(text) => Some(text.clone()),
            &Datum::Entry { list, index } => Some(self.evaluator.entry_text(list, index).into()),
            _ => self
                .apply(Builtin::Concatenate, &[datum.clone(), text("")])?
                .and_then(|it| it.plain_text()),
        })
    }

    pub(super) fn whole(&mut self, datum: &Datum, role: &str) -> Work<Option<i64>> {
        match datum {
            Datum::Int(number) => Ok(Some(*number)),
            _ => self.evaluate(|evaluator| evaluator.whole(datum, role)),
        }
    }
}

/// By a node's address and a query's signature. The lottery keeps that address in use.
pub(super) type Splits = FxHashMap<(usize, Rc<str>, Keeping), (Lottery, Parts<Datum>)>;

/// Each state that a result can leave, with the results that leave it.
pub(super) type Endings = Rc<[(Carried, Lottery)]>;

pub(super) type Transitions = FxHashMap<(GeneratorId, Method, Case), Noted<Endings>>;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Method {
    Structure,
    Enumeration,
}

/// By the generator, its variables, and the depth of the call if the limit on that matters.
/// The depth in the notes counts from the call.
pub(in crate::odds) type Calls = FxHashMap<(GeneratorId, Variables, Option<u32>), Noted<Lottery>>;

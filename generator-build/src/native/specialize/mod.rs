//! Partial evaluation: runs a function of the IR at the build, and keeps as a routine only what
//! depends on the draw.
//!
//! Most values are [tables](Table), so the VM's own built-ins work them out, cell by cell. That also
//! proves that none of them fails. Only wide numbers and long texts are worked on at the draw.

mod blame;
mod builtin;
mod call;
mod collection;
mod deal;
mod draw;
mod expression;
mod fork;
mod function;
mod items;
mod map;
mod markup;
mod merge;
mod number;
mod output;
mod parameters;
mod pick;
mod random;
mod result;
mod roll;
mod rows;
mod sifted;
mod stacks;
mod statement;
mod tabulate;
mod text;
mod tidy;
mod words;

use std::collections::{BTreeMap, HashMap};

use generator_core::__private::{Builtin, Datum, Evaluator, Language, ResolvedLocale};

use self::output::Output;
pub(crate) use self::parameters::{Refinement, counted_bytes};
pub(super) use self::text::CASE_GROWTH;
use super::builder::Builder;
use super::cure::Cure;
use super::effects::Effects;
use super::prune::{Uses, prune};
use super::refusal::{Outcome, Refusal, refuse};
use super::routine::{Buffer, Routine};
use super::table::Table;
use super::value::{Shape, Value};
use super::{Interface, Source};
use crate::document::GeneratorId;
use crate::ir::{Function, LoopId, VariableId};
pub(crate) use items::COUNTED_ITEMS;

/// Work that fits a table of this many cells is done at the build, even if the draw could do it.
const FEW_CELLS: usize = 256;
/// The most work on one routine: about a second, in an unoptimised macro.
const MOST_WORK: usize = 4_000_000;
/// The specializer recurses, so its depth is bounded.
const MOST_NESTING: usize = 64;

/// What the specializers of one language share.
pub(super) struct Context<'a> {
    pub source: &'a Source<'a>,
    pub interface: Interface<'a>,
    pub evaluator: Evaluator,
    /// Each text generator with no state or inputs given, as a caller without `with` sees it.
    pub bare: HashMap<GeneratorId, Outcome<Specialized>>,
    /// Whether its routines are proofs. No bytecode stands behind those, so they may do more at the draw.
    is_total: bool,
}

impl<'a> Context<'a> {
    pub fn new(source: &'a Source<'a>, interface: Interface<'a>, is_total: bool) -> Self {
        let lowered = source.lowered;
        let builtins = lowered.builtins.iter().map(|builtin| builtin.function());
        // What uses a grammar of the user's own is refused, so any other can stand in for it.
        let grammars = lowered.grammars.iter().map(|grammar| match grammar {
            ResolvedLocale::BuiltIn(language) => language.complete(),
            ResolvedLocale::Custom(_) => Language::English.grammar(),
        });
        let (text, bytes) = (lowered.text.clone(), lowered.bytes.clone());
        Self {
            source,
            interface,
            evaluator: Evaluator::new(text, bytes, builtins.collect(), grammars.collect()),
            bare: HashMap::new(),
            is_total,
        }
    }
}

/// A routine, and what its callers need to know of it.
#[derive(Debug)]
pub(crate) struct Specialized {
    pub routine: Routine,
    pub uses: Uses,
    pub(super) effects: Effects,
    /// The most stacks that it gives.
    pub(super) stacks: u64,
    /// Of its text.
    shape: Shape,
    /// Whether a caller that inlines it still knows the parts of its text.
    is_transparent: bool,
}

/// The generator that is being run.
struct Frame<'a> {
    id: GeneratorId,
    function: &'a Function,
    /// Those that are left out are undefined.
    variables: BTreeMap<VariableId, Value>,
    /// Each open loop's length, and its turn from 1.
    loops: HashMap<LoopId, (Table<usize>, usize)>,
    /// Where its stacks go, if a row calls it.
    sink: Option<stacks::Sink<'a>>,
}

struct Specializer<'a> {
    context: &'a Context<'a>,
    builder: Builder,
    effects: Effects,
    output: Output,
    frame: Frame<'a>,
    /// The generators that `frame`'s is inlined in.
    callers: Vec<GeneratorId>,
    nesting: usize,
    /// Whether the text that is being printed is worth a table, since later templates look into it.
    prefers_tables: bool,
    /// The most stacks that may have been given.
    stacks: u64,
    /// Whether it takes an input of any length, so that a text may be longer than its shape says.
    has_long_input: bool,
}

/// Specializes a generator, and adds what that took to `work`.
///
/// With `refinements`, one for each input and then each state value, it reads them from its caller.
pub(super) fn specialize(
    context: &Context<'_>,
    id: GeneratorId,
    refinements: Option<&[Refinement]>,
    work: &mut usize,
) -> Outcome<Specialized> {
    let mut builder = Builder::default();
    let output = Output::new(&mut builder, context.source.program[id].is_collapsed());
    debug_assert_eq!(output.buffer, Buffer::OUT);
    let mut specializer = Specializer {
        context,
        builder,
        effects: Effects::default(),
        output,
        frame: Frame::new(context, id),
        callers: Vec::new(),
        nesting: 0,
        prefers_tables: false,
        stacks: 0,
        has_long_input: false,
    };
    let outcome = specializer.routine(refinements);
    *work += specializer.builder.work;
    outcome
}

impl<'a> Frame<'a> {
    fn new(context: &Context<'a>, id: GeneratorId) -> Self {
        Self {
            id,
            function: &context.source.program[id],
            variables: BTreeMap::new(),
            loops: HashMap::new(),
            sink: None,
        }
    }
}

impl<'a> Specializer<'a> {
    fn routine(&mut self, refinements: Option<&[Refinement]>) -> Outcome<Specialized> {
        let mut routine = Routine::default();
        if let Some(refinements) = refinements {
            routine.parameters = self.parameters(refinements)?;
            self.escape_inputs()?;
        }
        let result = self.run_function()?;
        let is_transparent = self.output.is_pending();
        let shape = self.finish_output();
        if refinements.is_some() {
            routine.carried = self.carried()?;
        }
        routine.result = result.map(|value| self.result(&value)).transpose()?;
        self.effects.check(&self.context.source.options.limits)?;
        routine.guards = self
            .builder
            .guards
            .iter()
            .map(Table::<bool>::scalar)
            .collect();
        routine.locals = self.builder.first_values();
        routine.capacities = std::mem::take(&mut self.builder.capacities);
        routine.ops = std::mem::take(&mut self.builder.ops);
        Ok(Specialized {
            uses: prune(&mut routine),
            routine,
            effects: self.effects,
            stacks: self.stacks,
            shape,
            is_transparent,
        })
    }

    const fn evaluator(&self) -> &'a Evaluator {
        &self.context.evaluator
    }

    /// Runs one level of a recursion.
    fn nested<T>(&mut self, run: impl FnOnce(&mut Self) -> Outcome<T>) -> Outcome<T> {
        self.builder.work += 1 + self.frame.variables.len();
        if self.nesting == MOST_NESTING || self.builder.work > MOST_WORK {
            return refuse("it is too large to work out at the build");
        }
        self.nesting += 1;
        let result = run(self);
        self.nesting -= 1;
        result
    }

    /// Counts what the bytecode spends on making and passing `value`.
    fn account(&mut self, value: &Value) -> Outcome<()> {
        let size = self.size(value);
        self.effects.node(size.bytes);
        self.effects.nesting = self.effects.nesting.max(size.nesting);
        self.effects.check(&self.context.source.options.limits)
    }

    fn size(&self, value: &Value) -> super::value::Size {
        value.size(&|list, index| self.evaluator().entry_text(list, index).len() as u64)
    }

    /// Calls the evaluator for each combination of `operands`, and counts the dearest call.
    fn evaluate<T: Clone + PartialEq>(
        &mut self,
        operands: &[&Table<Datum>],
        call: impl Fn(&Evaluator, &[Datum]) -> Outcome<T>,
    ) -> Outcome<Table<T>> {
        /// Bytes of text that take as long as looking at a cell.
        const TICKS_PER_CELL: u64 = 8;
        let evaluator = self.evaluator();
        let (mut dearest, mut work) = (Effects::default(), self.builder.work);
        let table = self.builder.combine(operands, |arguments| {
            if work > MOST_WORK {
                return refuse("it is too large to work out at the build");
            }
            let result = call(evaluator, arguments);
            let (spent, mut effects) = (evaluator.take_peak(), Effects::default());
            effects.spend(spent);
            dearest = dearest.or(effects);
            work += usize::try_from(spent.ticks / TICKS_PER_CELL).unwrap_or(MOST_WORK);
            result
        });
        self.builder.work = self.builder.work.max(work);
        self.effects = self.effects.then(dearest);
        table
    }

    /// What a built-in gives for each combination of `operands`.
    fn evaluate_builtin(
        &mut self,
        builtin: Builtin,
        operands: &[&Table<Datum>],
    ) -> Outcome<Table<Datum>> {
        self.evaluate(operands, |evaluator, arguments| {
            Ok(evaluator.apply(builtin, arguments)?)
        })
    }
}

impl From<generator_core::Error> for Refusal {
    fn from(error: generator_core::Error) -> Self {
        Self::failing(error, Cure::RuleOut)
    }
}

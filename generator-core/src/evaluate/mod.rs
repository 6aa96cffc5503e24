//! Runs the VM's own built-ins at the build, so that the native backend restates none of their rules.

mod datum;
mod odds;
mod probe;
mod ways;

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;
use core::cell::Cell;

pub use datum::{Compound, Datum};
pub use odds::Totals;
pub use probe::Candidates;
use probe::Probe;
pub use ways::Ways;

use crate::builtins::{
    Builtin, Conversion, MARKUP_ARGUMENT, Role, agreement, apply_over_escapes, apply_over_tags,
};
use crate::dice::Number;
use crate::dice::private::Program;
use crate::error::Result;
use crate::grammar::{Gender, Grammar};
use crate::image::layout::Declaration;
use crate::image::{Image, ListView, append};
use crate::markup::Markup;
use crate::pool::entry_for;
use crate::random::Source;
use crate::vm::{Args, BuiltinFn, NO_ARGS, Val, Vm, owned_catalog};
use crate::{Catalog, Limits};

/// What a built-in spends, in the units of the VM's budget.
#[derive(Clone, Copy, Debug, Default)]
#[expect(missing_docs, reason = "the names say it")]
pub struct Work {
    pub ticks: u64,
    pub memory: u64,
}

/// What an input, a state value or a field is declared to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Declared {
    Text,
    /// A text that is short enough to be carried.
    StateText,
    Int,
    Float,
    Bool,
    /// An entry of the list at this offset.
    Entry(u32),
}

impl Declared {
    const fn parts(self) -> (Builtin, Role, u32) {
        match self {
            Self::Text => (Builtin::Convert, Role::Input, Conversion::Text as u32),
            Self::StateText => (Builtin::Convert, Role::State, Conversion::Text as u32),
            Self::Int => (Builtin::Convert, Role::Field, Conversion::Int as u32),
            Self::Float => (Builtin::ToFloat, Role::Field, 0),
            Self::Bool => (Builtin::Convert, Role::Field, Conversion::Bool as u32),
            Self::Entry(list) => (Builtin::ToEntry, Role::Input, list),
        }
    }
}

/// A compiled catalog, whose built-ins can be called one at a time.
///
/// Each method fails where the built-in would fail at a draw.
pub struct Evaluator {
    catalog: Catalog,
    /// They follow the image, in this copy of it.
    declarations: BTreeMap<Declared, u32>,
    /// The generator whose language the grammar filters follow.
    generator: Cell<u32>,
    peak: Cell<Work>,
}

#[expect(clippy::missing_errors_doc, reason = "the type says it once")]
impl Evaluator {
    /// Takes the parts of a catalog.
    #[must_use]
    pub fn new(
        text: String,
        bytes: Vec<u8>,
        builtins: Vec<BuiltinFn>,
        grammars: Vec<&'static dyn Grammar>,
    ) -> Self {
        Self::within(text, bytes, builtins, grammars, Limits::new())
    }

    fn within(
        text: String,
        mut bytes: Vec<u8>,
        builtins: Vec<BuiltinFn>,
        grammars: Vec<&'static dyn Grammar>,
        limits: Limits,
    ) -> Self {
        use Declared::{Bool, Entry, Float, Int, StateText, Text};
        let image = Image {
            text: &text,
            words: bytes.as_chunks().0,
        };
        let header = image.header();
        let lists = image.table::<u32>(header.lists_by_name).iter();
        let all = [Text, StateText, Int, Float, Bool].into_iter();
        let (mut added, mut declarations) = (Vec::new(), BTreeMap::new());
        for declared in all.chain(lists.map(Entry)) {
            let at = u32::try_from(image.words.len() + added.len() / 4).unwrap_or(0);
            declarations.insert(declared, at);
            let (_, role, target) = declared.parts();
            let (name, role) = (0, role as u32);
            append(Declaration { name, role, target }, &mut added);
        }
        append(header, &mut added);
        bytes.append(&mut added);
        Self {
            catalog: owned_catalog(text, bytes, builtins, grammars, limits),
            declarations,
            generator: Cell::new(0),
            peak: Cell::default(),
        }
    }

    /// Follows the language of the generator called `name`, from now on.
    pub fn enter(&self, name: &str) -> Result<()> {
        self.generator.set(self.catalog.find_generator(name)?);
        Ok(())
    }

    /// The words that this generator's document adds to its grammar, as the image stores them.
    #[must_use]
    pub fn extra_words(&self) -> &str {
        let image = self.catalog.image();
        let generator: crate::image::layout::Generator = image.read(self.generator.get());
        image.str(generator.words)
    }

    /// The most that one call has spent since this was last asked.
    pub fn take_peak(&self) -> Work {
        self.peak.take()
    }

    /// What a filter, test or operator gives: for its subject, then its parameters.
    pub fn apply(&self, builtin: Builtin, arguments: &[Datum]) -> Result<Datum> {
        self.run(&mut Probe::default(), |vm| call(vm, builtin, arguments))
    }

    /// The same for a filter that steps over tags.
    pub fn apply_over_tags(
        &self,
        filter: Builtin,
        markup: Markup,
        arguments: &[Datum],
    ) -> Result<Datum> {
        self.run(&mut Probe::default(), |vm| {
            let mut args = entered(vm, arguments)?;
            args[MARKUP_ARGUMENT] = Val::Int(markup as i64);
            let result = match filter.over_tags() {
                Builtin::OverTags => apply_over_tags(vm, filter.function(), &args)?,
                Builtin::OverEscapes => apply_over_escapes(vm, filter.function(), &args)?,
                own => own.function()(vm, &args)?,
            };
            Datum::leave(vm, result)
        })
    }

    /// The tickets that the `weights` of `random` give to `len` values.
    pub fn tickets(&self, weights: &Datum, len: usize) -> Result<Vec<u64>> {
        self.run(&mut Probe::default(), |vm| {
            let weights = weights.enter(vm)?;
            vm.tickets(weights, len)
        })
    }

    /// The mapping that a template makes of these keys and values, in turn.
    pub fn mapping(&self, keys_and_values: &[Datum]) -> Result<Datum> {
        self.run(&mut Probe::default(), |vm| {
            datum::push_all(keys_and_values, vm)?;
            let mut args = NO_ARGS;
            args[0] = Val::Reference(u32::try_from(keys_and_values.len() / 2).unwrap_or(0));
            let mapping = Builtin::MakeMapping.function()(vm, &args)?;
            Datum::leave(vm, mapping)
        })
    }

    /// The field of `loop` at `index`, in a turn of a loop over `len` items. The first turn is 1.
    pub fn loop_field(&self, len: usize, turn: usize, index: usize) -> Result<Datum> {
        self.run(&mut Probe::default(), |vm| {
            let items = Datum::Sequence(alloc::vec![Datum::Null; len].into()).enter(vm)?;
            vm.stack.extend([items, Val::count(turn)]);
            let mut args = NO_ARGS;
            args[0] = Val::Reference(0);
            args[1] = Val::Reference(u32::try_from(index).unwrap_or(0));
            let field = Builtin::LoopField.function()(vm, &args)?;
            Datum::leave(vm, field)
        })
    }

    /// `value` as what it is declared to be.
    pub fn conform(&self, value: &Datum, declared: Declared) -> Result<Datum> {
        self.run(&mut Probe::default(), |vm| {
            let mut args = NO_ARGS;
            args[0] = value.enter(vm)?;
            args[1] = Val::Reference(self.declarations.get(&declared).copied().unwrap_or(0));
            let value = declared.parts().0.function()(vm, &args)?;
            Datum::leave(vm, value)
        })
    }

    /// What `pick` first chooses among in each of its lists, if anything. `arguments` have a count of 1.
    pub fn candidates(&self, arguments: &[Datum]) -> Result<Vec<Candidates>> {
        let mut probe = Probe::default();
        self.run(&mut probe, |vm| call(vm, Builtin::PickSeveral, arguments))?;
        Ok(probe.candidates)
    }

    /// The values that `with` gives to the variables of a formula.
    pub fn dice_values<'p>(
        &self,
        formula: Program<'p>,
        with: &Datum,
    ) -> Result<Vec<(&'p str, Number)>> {
        self.run(&mut Probe::default(), |vm| {
            let with = with.enter(vm)?;
            vm.dice_values(formula.variables(), with)
        })
    }

    /// For each entry of its list, whether `distinct: column` keeps it apart from `taken`.
    pub fn clashes(&self, taken: &Datum, column: &str) -> Result<Vec<bool>> {
        self.run(&mut Probe::default(), |vm| {
            let (taken, column) = (taken.enter(vm)?, vm.new_text(column)?);
            vm.clashes(taken, column)
        })
    }

    /// What an arrow function gave, as the weight of an entry.
    pub fn weight(&self, answer: &Datum) -> Result<u64> {
        self.run(&mut Probe::default(), |vm| {
            let answer = answer.enter(vm)?;
            vm.millionths(answer)
        })
    }

    /// All that `agree` reads of a noun: its gender, and whether it is always in the plural.
    pub fn agreement(&self, noun: &Datum) -> Result<(Option<Gender>, bool)> {
        self.run(&mut Probe::default(), |vm| {
            let noun = noun.enter(vm)?;
            agreement(vm, noun)
        })
    }

    /// The offset of the list called `name`.
    pub fn find_list(&self, name: &str) -> Result<u32> {
        self.catalog.find_list(name)
    }

    /// The name of the list at an offset.
    #[must_use]
    pub fn list_name(&self, list: u32) -> &str {
        self.list(list).name()
    }

    /// What an entry prints.
    #[must_use]
    pub fn entry_text(&self, list: u32, index: u32) -> &str {
        self.list(list).text(index)
    }

    /// What an entry of a stable list scores with.
    #[must_use]
    pub fn stable_key(&self, list: u32, index: u32) -> Option<u64> {
        crate::stable::key(self.list(list), index)
    }

    /// Whether a pick tells `index` apart from another entry that has its text.
    #[must_use]
    pub fn has_twin(&self, list: u32, index: u32) -> bool {
        let list = self.list(list);
        !list.has_repeats() && list.with_text(list.text(index)).len() > 1
    }

    /// Whether a pick that has taken one entry, by its list and its index, leaves out the other.
    #[must_use]
    pub fn are_alike(&self, (list, one): (u32, u32), (theirs, other): (u32, u32)) -> bool {
        self.list(list).is_alike(one, self.list(theirs), other)
    }

    /// The entry of a dice list that `total` gives.
    #[must_use]
    pub fn row(&self, list: u32, total: i64) -> u32 {
        let list = self.list(list);
        entry_for(list, list.image.read(list.record().dice), total)
    }

    fn list(&self, at: u32) -> ListView<'_> {
        let image = self.catalog.image();
        ListView { image, at }
    }

    fn run<T>(
        &self,
        source: &mut impl Source,
        work: impl FnOnce(&mut Vm<'_, '_>) -> Result<T>,
    ) -> Result<T> {
        let mut buffer = String::new();
        let mut vm = Vm::new(&self.catalog, self.catalog.limits(), &mut buffer, source);
        vm.generator = self.generator.get();
        let result = work(&mut vm);
        let peak = self.peak.get();
        self.peak.set(Work {
            ticks: peak.ticks.max(vm.budget.spent()),
            memory: peak.memory.max(vm.budget.memory),
        });
        result
    }
}

fn entered(vm: &mut Vm<'_, '_>, arguments: &[Datum]) -> Result<Args> {
    let mut args = NO_ARGS;
    for (arg, argument) in args.iter_mut().zip(arguments) {
        *arg = argument.enter(vm)?;
    }
    Ok(args)
}

fn call(vm: &mut Vm<'_, '_>, builtin: Builtin, arguments: &[Datum]) -> Result<Datum> {
    let args = entered(vm, arguments)?;
    let result = builtin.function()(vm, &args)?;
    Datum::leave(vm, result)
}

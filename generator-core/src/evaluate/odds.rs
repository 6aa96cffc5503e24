//! What the odds of a generator ask of the VM, beyond single built-ins.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::{Datum, Evaluator, Probe};
use crate::builtins::Builtin;
use crate::dice::private::Program;
use crate::dice::{Formula, Number};
use crate::error::{Result, error};
use crate::exchange::{Carried, Carry, Destination, Drawn, Supplier, Supply};
use crate::grammar::Grammar;
use crate::image::{Image, append};
use crate::random::Source;
use crate::vm::BuiltinFn;
use crate::{Catalog, Limits, State, Value};

/// What a roll can give.
pub struct Totals {
    /// Each total, with its chance.
    pub chances: Vec<(i64, f64)>,
    /// Whether none is left out for being too unlikely.
    pub is_complete: bool,
}

/// Gives each die its greatest face, or each its least.
struct Extreme {
    is_greatest: bool,
    /// That of so many faces.
    chance: f64,
}

impl Source for Extreme {
    #[expect(clippy::cast_precision_loss, reason = "a chance is a float")]
    fn below(&mut self, bound: u64) -> u64 {
        self.chance /= bound.max(1) as f64;
        if self.is_greatest {
            bound.saturating_sub(1)
        } else {
            0
        }
    }
}

struct Inputs<'i>(&'i [(String, Datum)]);

impl Supply for Inputs<'_> {
    fn supply(&self, to: &mut Supplier<'_, '_, '_>) {
        for (name, value) in self.0 {
            to.give(name, |vm| value.enter(vm));
        }
    }
}

#[expect(clippy::missing_errors_doc, reason = "the type says it once")]
impl Evaluator {
    /// One that draws within `limits`, and prints and reads any value, as a question may.
    #[must_use]
    pub fn complete(
        text: String,
        mut bytes: Vec<u8>,
        mut builtins: Vec<BuiltinFn>,
        grammars: Vec<&'static dyn Grammar>,
        limits: Limits,
    ) -> Self {
        let mut header = Image {
            text: &text,
            words: bytes.as_chunks().0,
        }
        .header();
        let mut link = |builtin: Builtin| {
            builtins.push(builtin.function());
            u32::try_from(builtins.len() - 1).ok()
        };
        header.float_printer = link(Builtin::PrintFloat);
        header.map_reader = link(Builtin::MapMember);
        header.stack_printer = link(Builtin::PrintStack);
        append(header, &mut bytes);
        Self::within(text, bytes, builtins, grammars, limits)
    }

    /// What it evaluates.
    #[must_use]
    pub const fn catalog(&self) -> &Catalog {
        &self.catalog
    }

    /// One result of the generator called `name`, as the engine draws it. It moves `state` on.
    pub fn draw(
        &self,
        name: &str,
        inputs: &[(String, Datum)],
        state: &mut State,
        source: &mut impl Source,
    ) -> Result<Datum> {
        self.run(source, |vm| {
            vm.enter(self.catalog.find_generator(name)?)?;
            vm.take(Destination::State, state)?;
            vm.take(Destination::Inputs, &Inputs(inputs))?;
            let result = vm.evaluate_body()?;
            // Copying it out is work too.
            vm.budget.hold_for_request(vm.heap.size(result))?;
            state.carry(Carried::new(vm));
            Datum::leave(vm, result)
        })
    }

    /// `datum` as a program would get it.
    pub fn value(&self, datum: &Datum) -> Result<Value> {
        self.run(&mut Probe::default(), |vm| {
            let value = datum.enter(vm)?;
            vm.export(value)
        })
    }

    /// The text that a state keeps of `datum`.
    pub fn saved(&self, datum: &Datum) -> Result<String> {
        self.run(&mut Probe::default(), |vm| {
            let (value, mut text) = (datum.enter(vm)?, String::new());
            Drawn::new(vm, value).push_saved(&mut text);
            Ok(text)
        })
    }

    /// `datum` as a whole number. `role` is like "a count".
    pub fn whole(&self, datum: &Datum, role: &str) -> Result<i64> {
        self.run(&mut Probe::default(), |vm| {
            let value = datum.enter(vm)?;
            vm.whole(value, role)
        })
    }

    /// The value of a formula without dice.
    pub fn exact(&self, formula: Program<'_>, with: &Datum) -> Result<Number> {
        self.run(&mut Probe::default(), |vm| {
            let with = with.enter(vm)?;
            vm.exact(formula, with)
        })
    }

    /// What `roll(text, with)` can give. It fails if any throw would, or if there are too many.
    pub fn totals(&self, text: &str, may_be_named: bool, with: &Datum) -> Result<Totals> {
        /// A float holds a chance as small as this with room to spare.
        const TINY: f64 = 1e-290;
        let named = self.catalog.roll(text).ok().filter(|_| may_be_named);
        let (odds, explodes) = if let Some(roll) = named {
            let values = self.run(&mut Probe::default(), |vm| {
                let with = with.enter(vm)?;
                vm.dice_values(roll.variables_of_total(), with)
            })?;
            (
                roll.bare_odds(&values),
                roll.formulas_of_total().any(Program::has_explosions),
            )
        } else {
            let formula = text
                .parse::<Formula>()
                .map_err(|cause| error!(FailedTemplate, "{cause}"))?;
            let values = self.dice_values(formula.program(), with)?;
            (
                formula.with(&values).odds(),
                formula.program().has_explosions(),
            )
        };
        let odds = odds.map_err(|cause| error!(FailedTemplate, "{}", cause.to_string()))?;
        // These throws also show how much work a roll can be.
        let mut is_complete = !explodes;
        for is_greatest in [false, true].into_iter().filter(|_| !explodes) {
            let mut source = Extreme {
                is_greatest,
                chance: 1.0,
            };
            let arguments = [Datum::Text(text.into()), with.clone()];
            let thrown = self.run(&mut source, |vm| super::call(vm, Builtin::Roll, &arguments));
            is_complete &= thrown.is_ok() && source.chance > TINY;
        }
        Ok(Totals {
            chances: odds.totals().collect(),
            is_complete,
        })
    }
}

//! `roll()` and `between()`.

use alloc::vec::Vec;
use core::fmt::Display;

use super::access::lookup;
use crate::dice::private::{Program, Total, compile};
use crate::dice::{Number, Roll, RollError, Variables};
use crate::error::{Error, Quoted, Result, error};
use crate::random::{Event, Site};
use crate::vm::{Args, STEP, Val, Vm};

// Each kind of formula has its own built-in, so a catalog links variables, named rolls and the
// parser only if it uses them.

/// A literal formula without variables.
pub fn roll_compiled(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    vm.roll_formula(args[0].reference()).map(Val::Int)
}

/// A literal formula with variables.
pub fn roll_with_variables(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    let program = vm.heap.image.program(args[0].reference());
    vm.roll_program_with(program, args[1]).map(Val::Int)
}

/// The literal name of a roll.
pub fn roll_named(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    let roll = vm.heap.image.roll(args[0].reference());
    vm.roll_named_with(roll, args[1]).map(Val::Int)
}

/// A formula, or a roll's name, that is known only at the draw.
pub fn roll(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    let text = vm.as_text(args[0])?;
    let text = vm.heap.str(text);
    vm.budget.handle(text.len())?;
    let no_such_roll = match vm.catalog.roll(text) {
        Ok(roll) => return vm.roll_named_with(roll, args[1]).map(Val::Int),
        Err(error) => error,
    };
    let compiled = match compile(text) {
        Ok(compiled) => compiled,
        Err(_) if reads_as_name(text) => return Err(no_such_roll),
        Err(error) => return Err(failed(text, &error)),
    };
    vm.roll_program_with(compiled.program(), args[1])
        .map(Val::Int)
}

/// Whether a text that is no formula was more likely meant as a roll's name.
fn reads_as_name(text: &str) -> bool {
    let sides = text.strip_prefix(['d', 'D']).unwrap_or(text);
    sides.starts_with(char::is_alphabetic)
        && text
            .chars()
            .all(|c| c.is_alphanumeric() || matches!(c, '_' | '-' | '.'))
}

#[cold]
fn failed(formula: &str, cause: &dyn Display) -> Error {
    error!(FailedTemplate, "cannot roll {}: {cause}", Quoted(formula))
}

impl Vm<'_, '_> {
    /// The total of the compiled formula at `at`, which has no variables.
    pub(crate) fn roll_formula(&mut self, at: u32) -> Result<i64> {
        let program = self.heap.image.program(at);
        let rolled = program.total(self.source, &mut |_| None);
        self.rolled(program.text(), rolled)
    }

    pub(super) fn roll_program_with(&mut self, program: Program<'_>, with: Val) -> Result<i64> {
        let values = self.dice_values(program.variables(), with)?;
        let rolled = program.total(self.source, &mut |name| values.variable(name));
        self.rolled(program.text(), rolled)
    }

    pub(crate) fn exact(&mut self, program: Program<'_>, with: Val) -> Result<Number> {
        let values = self.dice_values(program.variables(), with)?;
        self.budget.handle(program.text().len())?;
        program
            .exact(&mut |name| values.variable(name))
            .map_err(|error| failed(program.text(), &error))
    }

    fn roll_named_with(&mut self, roll: Roll<'_>, with: Val) -> Result<i64> {
        // Each variable may have to be looked for in all of the roll.
        self.budget.handle(
            roll.size()
                .saturating_mul(1 + roll.variables_of_total().count()),
        )?;
        let values = self.dice_values(roll.variables_of_total(), with)?;
        let rolled = roll.bare_total(self.source, &values);
        self.rolled(roll.name(), rolled)
    }

    /// Counts a roll and its dice, and tells of it.
    fn rolled(
        &mut self,
        formula: &str,
        rolled: core::result::Result<Total, RollError>,
    ) -> Result<i64> {
        let Total { total, dice } = rolled.map_err(|error| failed(formula, &error))?;
        self.budget.spend((dice as u64 + 1) * STEP)?;
        self.budget.handle(formula.len())?;
        let pc = self.pc;
        self.tell(Event::Roll { formula, total, pc });
        Ok(total)
    }

    /// The values that the mapping `with` has for `names`.
    pub(crate) fn dice_values<'n>(
        &mut self,
        names: impl Iterator<Item = &'n str>,
        with: Val,
    ) -> Result<Vec<(&'n str, Number)>> {
        let mut values = Vec::new();
        match with {
            Val::Undefined | Val::Null => return Ok(values),
            Val::Mapping(_) | Val::Entry { .. } | Val::Sequence(_) => {}
            _ => return Err(self.mismatch(with, "a mapping of variables")),
        }
        for name in names {
            self.budget.handle(values.len() + 1)?;
            if values.variable(name).is_none()
                && let Some(value) = self.dotted(with, name)?.given()
            {
                let number = self.dice_number(name, value)?;
                self.tell(Event::Variable {
                    name,
                    numerator: number.numerator(),
                    denominator: number.denominator(),
                });
                values.push((name, number));
            }
        }
        Ok(values)
    }

    /// What `holder` has at the key `a.b.c`; or else, what its `a` has at `b.c`.
    fn dotted(&mut self, mut holder: Val, mut name: &str) -> Result<Val> {
        loop {
            let whole = self.new_text(name)?;
            let found = lookup(self, holder, whole)?;
            let Some((first, rest)) = name
                .split_once('.')
                .filter(|_| !found.is_set() && holder.is_set())
            else {
                return Ok(found);
            };
            let first = self.new_text(first)?;
            (holder, name) = (lookup(self, holder, first)?, rest);
        }
    }

    fn dice_number(&mut self, name: &str, value: Val) -> Result<Number> {
        let text = self.heap.text(value);
        self.budget.handle(text.map_or(0, str::len))?;
        let number = match value {
            Val::Int(whole) => Some(whole.into()),
            Val::Bool(truth) => Some(truth.into()),
            Val::Float(float) => float.try_into().ok(),
            _ => text.and_then(|text| text.parse().ok()),
        };
        number.ok_or_else(|| match text {
            Some(text) => error!(
                FailedTemplate,
                "the variable `@{name}` needs a number, not {}",
                Quoted(text)
            ),
            None => error!(
                FailedTemplate,
                "the variable `@{name}` is given {} that no formula can read",
                value.description()
            ),
        })
    }
}

pub fn between(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    let end = "an end of `between`";
    let (min, max) = (vm.whole(args[0], end)?, vm.whole(args[1], end)?);
    let Some(bound) = max.abs_diff(min).checked_add(1) else {
        return Err(error!(
            FailedTemplate,
            "`between` cannot span every whole number"
        ));
    };
    if min > max {
        return Err(error!(
            FailedTemplate,
            "no number is between {min} and {max}: the lesser goes first"
        ));
    }
    vm.budget.spend(STEP)?;
    let (value, pc) = (
        min.wrapping_add_unsigned(vm.choose(Site::Between { min }, bound)),
        vm.pc,
    );
    vm.tell(Event::Between {
        min,
        max,
        value,
        pc,
    });
    Ok(Val::Int(value))
}

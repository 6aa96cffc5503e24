//! `roll()` and `between()`.

use crate::engine::{Args, Engine, Event, NO_ARGS, STEP, Val};
use crate::error::{Result, error};
use crate::random::Site;

impl Engine<'_, '_> {
    /// The total of the compiled formula at `at`, with the variables in the mapping `with`.
    pub(crate) fn roll_formula(&mut self, _at: u32, _with: Val) -> Result<i64> {
        super::control::unavailable(self, &NO_ARGS).map(|_| 0)
    }
}

/// A formula, or a roll's name, that is known only at the draw.
pub fn roll(engine: &mut Engine<'_, '_>, args: &Args) -> Result<Val> {
    super::control::unavailable(engine, args)
}

pub fn roll_compiled(engine: &mut Engine<'_, '_>, args: &Args) -> Result<Val> {
    engine
        .roll_formula(args[0].reference(), args[1])
        .map(Val::Int)
}

pub fn between(engine: &mut Engine<'_, '_>, args: &Args) -> Result<Val> {
    let (min, max) = (engine.whole(args[0])?, engine.whole(args[1])?);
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
    engine.budget.spend(STEP)?;
    let (value, pc) = (
        min.wrapping_add_unsigned(engine.choose(Site::Other, bound)),
        engine.pc,
    );
    engine.tell(Event::Between {
        min,
        max,
        value,
        pc,
    });
    Ok(Val::Int(value))
}

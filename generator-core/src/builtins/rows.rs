//! What chooses among rows: weights, chances and dice.

use alloc::vec::Vec;

use super::history;
use crate::dice::Number;
use crate::error::{Result, error};
use crate::image::layout::{self, Row};
use crate::image::{Weights, partition};
use crate::random::{Event, Least, Site};
use crate::tickets::{tickets_by_chance, tickets_by_weight};
use crate::vm::{Args, STEP, Val, Vm};

/// How often dice are thrown while they give a row that is left out. Rows that have shares of the
/// dice are then chosen among by those, which gives the odds of throwing on without end.
#[must_use]
pub const fn most_throws(has_shares: bool) -> u32 {
    if has_shares { 20 } else { 2000 }
}

/// The answer when no row is left.
const NO_ROW: Val = Val::Int(-1);

/// A formula's exact value: a whole number, or else its numerator and its denominator.
pub fn exact(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    let value = vm.exact(vm.heap.image.program(args[0].reference()), args[1])?;
    match [value.numerator(), value.denominator()] {
        [whole, 1] => Ok(Val::Int(whole)),
        parts => vm.new_node(&parts.map(Val::Int)).map(Val::Sequence),
    }
}

/// Reads what [`exact`] gives. Anything else stands for a row that is left out.
fn fraction(vm: &Vm<'_, '_>, value: Val) -> Number {
    let fraction = match value {
        Val::Int(whole) => Some(whole.into()),
        Val::Sequence(node) => match *vm.heap.items(node) {
            [Val::Int(numerator), Val::Int(denominator)] => Number::ratio(numerator, denominator),
            _ => None,
        },
        _ => None,
    };
    fraction.unwrap_or(Number::ZERO)
}

pub fn chance(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    vm.budget.spend(STEP)?;
    let (wins, tickets) = tickets_by_chance(fraction(vm, args[0]));
    let (image, generator, pc) = (&vm.heap.image.clone(), vm.generator, vm.pc);
    let passes = vm.choose(
        Site::Chance {
            image,
            generator,
            wins,
        },
        tickets,
    ) < wins;
    vm.tell(Event::Chance {
        wins,
        tickets,
        passes,
        pc,
    });
    Ok(Val::Bool(passes))
}

/// The index of a row, by the weights on top of the stack.
pub fn choose_row(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    let start = vm.stack.len() - args[0].reference() as usize;
    let weights: Vec<Number> = vm.stack[start..]
        .iter()
        .map(|&it| fraction(vm, it))
        .collect();
    vm.stack.truncate(start);
    vm.budget.spend(STEP + weights.len() as u64)?;
    let weights = tickets_by_weight(&weights).ok_or_else(|| {
        error!(
            FailedTemplate,
            "the weights of these rows, made whole, add up to more than 2^63 - 1"
        )
    })?;
    Ok(choose_by_tickets(vm, &weights).map_or(NO_ROW, Val::count))
}

/// An index into `weights`, unless all are 0.
pub(super) fn choose_by_tickets(vm: &mut Vm<'_, '_>, weights: &[u64]) -> Option<usize> {
    let tickets = match weights.iter().filter(|&&weight| weight > 0).count() {
        0 => return None,
        1 => 1,
        _ => weights.iter().sum(),
    };
    let first_ticket = |row: usize| (*weights.get(row)? > 0).then(|| weights[..row].iter().sum());
    let (ticket, mut total) = (choose(vm, &first_ticket, tickets), 0);
    weights.iter().position(|weight| {
        total += weight;
        ticket < total
    })
}

/// The index of a row, by weights that the compiler stored.
pub fn choose_stored_row(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    vm.budget.spend(STEP)?;
    let image = vm.heap.image;
    let record: layout::Weights = image.read(args[0].reference());
    let weights = Weights { image, record };
    let first_ticket = |row: usize| {
        let row = u32::try_from(row).ok().filter(|&row| row < record.len)?;
        Some(weights.sum(row))
    };
    let ticket = choose(vm, &first_ticket, weights.tickets());
    Ok(Val::Int(weights.find(ticket).into()))
}

pub(super) fn choose(
    vm: &mut Vm<'_, '_>,
    first_ticket: &dyn Fn(usize) -> Option<u64>,
    tickets: u64,
) -> u64 {
    let (image, generator) = (&vm.heap.image.clone(), vm.generator);
    vm.choose(
        Site::Row {
            image,
            generator,
            first_ticket,
        },
        tickets,
    )
}

/// The index of the row whose total the code gives. The stack has 0 for each row that is left out,
/// and for any other its share of the dice, or `true` where the shares are not known.
pub fn roll_row(vm: &mut Vm<'_, '_>, &[rows, code, ..]: &Args) -> Result<Val> {
    let rows = vm.heap.image.table::<Row>(rows.reference());
    let start = vm.stack.len() - rows.len() as usize;
    let left = vm.stack[start..].iter().find(|&&it| vm.heap.is_true(it));
    let has_shares = matches!(left, Some(Val::Int(_)));
    let mut chosen = None;
    for _ in 0..left.map_or(0, |_| most_throws(has_shares)) {
        vm.run(code.reference())?;
        let total = vm.pop();
        let total = vm.whole(total, "a total")?;
        let after = partition(rows.len(), |index| rows.get(index).low <= total);
        let row = rows.get(after.saturating_sub(1)).entry;
        if vm.heap.is_true(vm.stack[start + row as usize]) {
            chosen = Some(row as usize);
            break;
        }
    }
    if chosen.is_none() && has_shares {
        let share = |&it: &Val| fraction(vm, it).numerator().unsigned_abs();
        let shares: Vec<u64> = vm.stack[start..].iter().map(share).collect();
        chosen = choose_by_tickets(vm, &shares);
    }
    vm.stack.truncate(start);
    Ok(chosen.map_or(NO_ROW, Val::count))
}

#[expect(clippy::unnecessary_wraps, reason = "all built-ins have one signature")]
pub fn note_row(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    let (index, pc) = (args[0].reference(), vm.pc);
    vm.tell(if vm.current().is_text {
        Event::Template { index, pc }
    } else {
        Event::Row { index, pc }
    });
    Ok(Val::Null)
}

/// Whether a loop has another turn. Its slot counts them down.
pub fn count_down(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    vm.budget.spend(STEP)?;
    let left = *vm.slot(args[0].reference());
    let left = vm.whole(left, "`times`")?;
    *vm.slot(args[0].reference()) = Val::Int(left.max(1) - 1);
    Ok(Val::Bool(left > 0))
}

/// Whether the code gives a true value. It spends no randomness, and leaves no trace.
pub fn probe(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    // A box of no size allocates nothing.
    let source = core::mem::replace(
        &mut vm.source,
        alloc::boxed::Box::leak(alloc::boxed::Box::new(Least)),
    );
    let (watched, credits, moment) = (
        core::mem::take(&mut vm.watched),
        vm.credits.take(),
        history::mark(vm),
    );
    let outcome = vm.run(args[0].reference());
    (vm.source, vm.watched, vm.credits) = (source, watched, credits);
    outcome?;
    history::rewind(vm, moment);
    let value = vm.pop();
    Ok(Val::Bool(vm.heap.is_true(value)))
}

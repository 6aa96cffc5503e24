//! `random`: one of some values.

use alloc::vec::Vec;

use super::rows;
use crate::error::{Result, error};
use crate::random::Event;
use crate::vm::{Args, STEP, Val, Vm};

/// Takes the values, or the length of a sequence that is written out. For that it gives an index.
pub fn random(vm: &mut Vm<'_, '_>, &[values, ..]: &Args) -> Result<Val> {
    let len = count(vm, values)? as u64;
    vm.budget.spend(STEP)?;
    let ticket = rows::choose(vm, &|index| Some(index as u64).filter(|&it| it < len), len);
    Ok(chosen(vm, values, usize::try_from(ticket).unwrap_or(0)))
}

/// The same, with `weights`.
pub fn weighed(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    let [values, weights, ..] = *args;
    if !weights.is_set() {
        return random(vm, args);
    }
    let len = count(vm, values)?;
    let tickets = vm.tickets(weights, len)?;
    let index = rows::choose_by_tickets(vm, &tickets).unwrap_or(0);
    Ok(chosen(vm, values, index))
}

fn count(vm: &Vm<'_, '_>, values: Val) -> Result<usize> {
    let len = match values {
        Val::Reference(len) => len as usize,
        _ => (vm.heap.len(values)).ok_or_else(|| vm.mismatch(values, "a sequence for `random`"))?,
    };
    if len == 0 {
        return Err(error!(FailedTemplate, "`random` has no value to choose"));
    }
    Ok(len)
}

fn chosen(vm: &mut Vm<'_, '_>, values: Val, index: usize) -> Val {
    let pc = vm.pc;
    vm.tell(Event::Row {
        index: index.try_into().unwrap_or(0),
        pc,
    });
    match values {
        Val::Reference(_) => Val::count(index),
        _ => vm.heap.nth(values, index)[1],
    }
}

impl Vm<'_, '_> {
    /// The tickets of `len` values: their weights, or their millionths unless all are whole.
    /// At least one is above zero.
    pub(crate) fn tickets(&mut self, weights: Val, len: usize) -> Result<Vec<u64>> {
        let given = self.heap.len(weights);
        let given = given.ok_or_else(|| self.mismatch(weights, "a sequence of weights"))?;
        if given != len {
            return Err(error!(
                FailedTemplate,
                "`random` has {len} values, and {given} weights"
            ));
        }
        self.budget.spend(STEP + len as u64)?;
        let (mut tickets, mut are_whole) = (Vec::new(), true);
        for index in 0..len {
            let whole = self.try_whole(self.heap.nth(weights, index)[1])?;
            are_whole &= whole.is_some();
            tickets.push(whole.unwrap_or(0).max(0).unsigned_abs());
        }
        for index in (0..len).filter(|_| !are_whole) {
            tickets[index] = self.millionths(self.heap.nth(weights, index)[1])?;
        }
        match (tickets.iter()).try_fold(0_i64, |sum, &it| sum.checked_add_unsigned(it)) {
            Some(0) => Err(error!(FailedTemplate, "no weight of `random` is above 0")),
            Some(_) => Ok(tickets),
            None => Err(error!(
                FailedTemplate,
                "the weights of `random` add up to more than 2^63 - 1"
            )),
        }
    }
}

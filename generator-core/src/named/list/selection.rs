//! A pick with filters, exclusions or a count.

use alloc::string::String;
use alloc::vec::Vec;

use super::{Entry, List};
use crate::builtins::pick::{self, COUNT, LIST, MODIFIER, NOT, WHERE};
use crate::error::Result;
use crate::exchange::FromDrawn;
use crate::random::Lent;
use crate::vm::{Args, NO_ARGS, Val, Vm, exceeded};
use crate::{Limits, Randomness, Value};

/// Part of a [`List`], to pick from. It gives what the same `pick()` gives in a template.
#[derive(Clone, Debug)]
#[must_use = "a selection does nothing until it is picked from"]
pub struct Selection<'c> {
    list: List<'c>,
    filters: Vec<(String, Vec<String>)>,
    excluded: Vec<String>,
    modifier: Option<i64>,
}

impl<'c> Selection<'c> {
    pub(in crate::named) const fn new(list: List<'c>) -> Self {
        Self {
            list,
            filters: Vec::new(),
            excluded: Vec::new(),
            modifier: None,
        }
    }

    /// Keeps the entries whose `tag` has one of `values`. Each call narrows the selection.
    pub fn tagged<V: Into<String>>(
        mut self,
        tag: &str,
        values: impl IntoIterator<Item = V>,
    ) -> Self {
        let values = values.into_iter().map(Into::into).collect();
        self.filters.push((tag.into(), values));
        self
    }

    /// Leaves out the entries that print `text`.
    pub fn without_text(mut self, text: &str) -> Self {
        self.excluded.push(text.into());
        self
    }

    /// Adds `modifier` to the roll of a dice list.
    pub const fn modifier(mut self, modifier: i64) -> Self {
        self.modifier = Some(modifier);
        self
    }

    /// Picks one entry, or invents one word.
    ///
    /// # Errors
    ///
    /// If nothing is left to pick, or no entry has a tag that was asked for.
    pub fn pick(&self, rng: &mut (impl Randomness + ?Sized)) -> Result<Value> {
        self.draw(None, rng)
    }

    /// Picks up to `count` of different texts; fewer if the list runs out.
    ///
    /// # Errors
    ///
    /// If no entry has a tag that was asked for, or the pick passes a limit.
    pub fn pick_many(
        &self,
        count: usize,
        rng: &mut (impl Randomness + ?Sized),
    ) -> Result<Vec<Value>> {
        self.draw(Some(count), rng)
    }

    /// Picks one entry by the weights that `weight` gives. A weight of 0 leaves an entry out.
    ///
    /// # Errors
    ///
    /// As [`pick`](Self::pick); or if the weights add up to more than 2^63 - 1, the list is a
    /// Markov list, or there is a modifier.
    pub fn pick_by_weight(
        &self,
        weight: impl FnMut(Entry<'c>) -> u64,
        rng: &mut (impl Randomness + ?Sized),
    ) -> Result<Entry<'c>> {
        self.draw_by_weight(None, weight, rng)
    }

    /// Picks up to `count` of different texts, by the weights that `weight` gives.
    ///
    /// # Errors
    ///
    /// As [`pick_by_weight`](Self::pick_by_weight), but it falls short where that finds nothing.
    pub fn pick_many_by_weight(
        &self,
        count: usize,
        weight: impl FnMut(Entry<'c>) -> u64,
        rng: &mut (impl Randomness + ?Sized),
    ) -> Result<Vec<Entry<'c>>> {
        self.draw_by_weight(Some(count), weight, rng)
    }

    pub(crate) fn draw_by_weight<T: FromDrawn<'c>>(
        &self,
        count: Option<usize>,
        mut weight: impl FnMut(Entry<'c>) -> u64,
        rng: &mut (impl Randomness + ?Sized),
    ) -> Result<T> {
        self.draw_with(count, rng, |vm, args| {
            pick::weighed::by_closure(vm, args, &mut |index| weight(self.list.entry(index)))
        })
    }

    /// Gives a sequence if there is a `count`, and else one entry or word.
    pub(crate) fn draw<T: FromDrawn<'c>>(
        &self,
        count: Option<usize>,
        rng: &mut (impl Randomness + ?Sized),
    ) -> Result<T> {
        self.draw_with(count, rng, pick::pick)
    }

    fn draw_with<T: FromDrawn<'c>>(
        &self,
        count: Option<usize>,
        rng: &mut (impl Randomness + ?Sized),
        pick: impl FnOnce(&mut Vm<'_, '_>, &Args) -> Result<Val>,
    ) -> Result<T> {
        let catalog = self.list.catalog;
        let mut limits: Limits = *catalog.limits();
        // Each entry asked for is a result, with a result's allowance.
        let results = count.unwrap_or(1).max(1);
        let results = u32::try_from(results).unwrap_or(u32::MAX);
        limits.steps_per_result = limits.steps_per_result.saturating_mul(results);
        limits.memory_per_result = limits.memory_per_result.saturating_mul(results);
        if results > limits.results && self.list.is_markov() {
            return Err(exceeded("results", limits.results.into()));
        }
        let mut buffer = String::new();
        let mut source = Lent(rng);
        let mut vm = Vm::new(catalog, &limits, &mut buffer, &mut source);
        let mut args = NO_ARGS;
        args[LIST] = Val::Reference(self.list.at);
        args[COUNT] = count.map_or(Val::Undefined, Val::count);
        args[MODIFIER] = self.modifier.map_or(Val::Undefined, Val::Int);
        if !self.filters.is_empty() {
            for (tag, values) in &self.filters {
                let pair = [vm.new_text(tag)?, texts(&mut vm, values)?];
                vm.stack.extend_from_slice(&pair);
            }
            args[WHERE] = Val::Mapping(vm.collect(0)?);
        }
        if !self.excluded.is_empty() {
            args[NOT] = texts(&mut vm, &self.excluded)?;
        }
        let picked = pick(&mut vm, &args)?;
        vm.export(picked)
    }
}

/// One text alone, or a sequence of any other number.
fn texts(vm: &mut Vm<'_, '_>, texts: &[String]) -> Result<Val> {
    if let [text] = texts {
        return vm.new_text(text);
    }
    let start = vm.stack.len();
    for text in texts {
        let text = vm.new_text(text)?;
        vm.stack.push(text);
    }
    vm.collect(start).map(Val::Sequence)
}

//! Several results at once.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::marker::PhantomData;

use super::generator::Generator;
use crate::clock::{NoClock, Timer};
use crate::error::Result;
use crate::exchange::{Carried, Carry, Destination, FromDrawn, Supply};
use crate::random::Lent;
use crate::value::Record;
use crate::vm::{Credits, Deadline, Seen, Vm, exceeded};
use crate::{Clock, Credit, Limits, Randomness, State, Value, named};

/// Asks one generator for results of type `T`, from a state `S` and with inputs `I`.
///
/// ```
/// let yaml = "generators: { wind: { templates: [north, south] } }";
/// let catalog = generator_build::Loader::new().text("port.yaml", yaml).load()?;
///
/// let request = catalog.generator("wind")?.request().count(3).unique();
/// let batch = request.draw(&mut generator_core::seeded("harbour"))?;
/// assert_eq!(batch.results().len(), 2);
/// assert!(batch.is_short());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[must_use = "a request does nothing until it is drawn"]
pub struct Request<'c, T, S = (), I = (), C = NoClock> {
    generator: named::Generator<'c>,
    count: usize,
    is_unique: bool,
    state: S,
    inputs: I,
    limits: Limits,
    clock: Option<C>,
    result: PhantomData<fn() -> T>,
}

impl<'c, T, S, I> Request<'c, T, S, I> {
    pub(crate) fn new(generator: named::Generator<'c>, inputs: I) -> Self
    where
        S: Default,
    {
        Self {
            generator,
            count: 1,
            is_unique: false,
            state: S::default(),
            inputs,
            limits: *generator.catalog().limits(),
            clock: None,
            result: PhantomData,
        }
    }
}

impl<'c, T, S, I, C> Request<'c, T, S, I, C> {
    /// Asks for `count` results, instead of one.
    pub const fn count(mut self, count: usize) -> Self {
        self.count = count;
        self
    }

    /// Drops duplicates, with their state and credits. The batch may then fall short.
    pub const fn unique(mut self) -> Self {
        self.is_unique = true;
        self
    }

    /// Starts from `state`, which passes from each result to the next.
    pub fn state(mut self, state: S) -> Self {
        self.state = state;
        self
    }

    /// Uses `limits` instead of the catalog's.
    pub const fn limits(mut self, limits: Limits) -> Self {
        self.limits = limits;
        self
    }

    /// Reads the time from `clock`, for the limits on time.
    pub fn clock<D: Clock>(self, clock: D) -> Request<'c, T, S, I, D> {
        Request {
            generator: self.generator,
            count: self.count,
            is_unique: self.is_unique,
            state: self.state,
            inputs: self.inputs,
            limits: self.limits,
            clock: Some(clock),
            result: PhantomData,
        }
    }
}

impl<T, S, C> Request<'_, T, S, Record, C> {
    /// Gives an input. A text is read as the input's type, and an entry goes by its id.
    pub fn input(mut self, name: impl Into<String>, value: impl Into<Value>) -> Self {
        self.inputs.set(name, value);
        self
    }
}

impl<'c, T: FromDrawn<'c>, S: Carry, I: Supply, C: Clock> Request<'c, T, S, I, C> {
    /// Draws the results.
    ///
    /// # Errors
    ///
    /// If any one of them fails, or the request passes a limit.
    pub fn draw(self, rng: &mut (impl Randomness + ?Sized)) -> Result<Batch<'c, T, S>> {
        self.draw_counting(rng, || {})
    }

    /// Draws, and calls `on_result` as each result is kept. For the command line's progress.
    #[doc(hidden)]
    pub fn draw_counting(
        self,
        rng: &mut (impl Randomness + ?Sized),
        mut on_result: impl FnMut(),
    ) -> Result<Batch<'c, T, S>> {
        let (catalog, limits) = (self.generator.catalog(), &self.limits);
        if self.count > limits.results as usize {
            return Err(exceeded("results", limits.results.into()).inside(self.generator.name()));
        }
        let timer = self.clock.as_ref().map(|clock| Timer::start(clock, limits));
        let (mut buffer, mut credits) = (String::new(), Credits::new(catalog.credit_count()));
        let mut source = Lent(rng);
        let mut vm = Vm::new(catalog, limits, &mut buffer, &mut source);
        vm.credits = Some(&mut credits);
        vm.budget.deadline = timer.as_ref().map(|timer| timer as &dyn Deadline);

        let (mut results, mut state) = (Vec::new(), self.state);
        let mut seen = self.is_unique.then(Seen::default);
        let attempts_each = if self.is_unique { limits.attempts } else { 1 };
        let mut attempts = self.count as u64 * u64::from(attempts_each);
        while attempts > 0 && results.len() < self.count {
            attempts -= 1;
            timer.iter().for_each(Timer::start_result);
            vm.reset();
            let (held, credit_count) = (vm.budget.memory, vm.credit_count());
            let caller = vm.enter(self.generator.at())?;
            vm.take(Destination::State, &state)?;
            vm.take(Destination::Inputs, &self.inputs)?;
            let result = vm.evaluate_body()?;
            // Only the result outlives the heap.
            vm.budget.memory = held;
            let is_kept = match &mut seen {
                Some(seen) => vm.is_new(seen, result, credit_count),
                None => Ok(true),
            };
            if is_kept.map_err(|error| vm.blame(error))? {
                let outcome = vm.budget.hold_for_request(vm.heap.size(result));
                outcome.map_err(|error| vm.blame(error))?;
                results.push(vm.export(result).map_err(|error| vm.blame(error))?);
                state.carry(Carried::new(&vm));
                on_result();
            }
            vm.leave(caller);
        }
        let credits = credits
            .used()
            .iter()
            .map(|&index| Credit::at(catalog.image(), index));
        Ok(Batch {
            results,
            requested: self.count,
            state,
            credits: credits.collect(),
        })
    }
}

impl<T, S: Clone, I: Clone, C: Clone> Clone for Request<'_, T, S, I, C> {
    fn clone(&self) -> Self {
        Self {
            state: self.state.clone(),
            inputs: self.inputs.clone(),
            clock: self.clock.clone(),
            ..*self
        }
    }
}

impl<T, S: fmt::Debug, I: fmt::Debug, C> fmt::Debug for Request<'_, T, S, I, C> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Request")
            .field("generator", &self.generator.name())
            .field("count", &self.count)
            .field("unique", &self.is_unique)
            .field("state", &self.state)
            .field("inputs", &self.inputs)
            .finish_non_exhaustive()
    }
}

/// What a [`Request`] gave.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Batch<'c, T, S = ()> {
    results: Vec<T>,
    requested: usize,
    state: S,
    credits: Vec<Credit<'c>>,
}

impl<'c, T, S> Batch<'c, T, S> {
    /// The results, in the order drawn.
    pub fn results(&self) -> &[T] {
        &self.results
    }

    /// The results, given up.
    pub fn into_results(self) -> Vec<T> {
        self.results
    }

    /// Whether a unique request ran out of attempts before it had them all.
    pub const fn is_short(&self) -> bool {
        self.results.len() < self.requested
    }

    /// The state after the last result.
    pub const fn state(&self) -> &S {
        &self.state
    }

    /// The credits that the results used, once each, in order of first use.
    pub fn credits(&self) -> &[Credit<'c>] {
        &self.credits
    }
}

impl<'c> Generator<'c> {
    /// Starts a request: several results, inputs, credits or other limits.
    pub fn request(self) -> Request<'c, Value, State, Record> {
        Request::new(self, Record::default())
    }
}

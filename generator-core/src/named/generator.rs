//! A generator, by name.

use alloc::string::String;
use core::fmt;

use crate::error::{Result, error};
use crate::exchange::{Carried, Carry, Destination, FromDrawn, Supply};
use crate::image::layout;
use crate::random::Lent;
use crate::vm::{USUAL_LENGTH, Vm};
use crate::{Catalog, Randomness, State, Value};

/// A generator of a [`Catalog`].
#[derive(Clone, Copy)]
pub struct Generator<'c> {
    catalog: &'c Catalog,
    at: u32,
}

impl<'c> Generator<'c> {
    pub(crate) const fn new(catalog: &'c Catalog, at: u32) -> Self {
        Self { catalog, at }
    }

    /// Its name.
    #[must_use]
    pub fn name(self) -> &'c str {
        self.catalog.image().str(self.record().name)
    }

    /// A hash of all that its results depend on, the same in every release. While it stays the
    /// same, so does what a seed gives. Comments, layout and unrelated tables do not change it.
    #[must_use]
    pub fn fingerprint(self) -> u64 {
        let record = <layout::Generator as layout::Layout>::WORDS;
        self.catalog.image().read(self.at + record)
    }

    /// Draws one result. A state starts afresh, and is not kept.
    ///
    /// # Errors
    ///
    /// If a template fails, a required input is missing, or the draw passes a limit.
    pub fn draw(self, rng: &mut (impl Randomness + ?Sized)) -> Result<Value> {
        self.draw_with(&mut (), &(), rng)
    }

    /// Appends one result to `text`. A record or a map is written as [`Value`] displays it.
    ///
    /// # Errors
    ///
    /// As [`draw`](Self::draw); `text` is then as it was.
    pub fn draw_into(self, text: &mut String, rng: &mut (impl Randomness + ?Sized)) -> Result<()> {
        if self.record().is_text {
            return self.append_with(text, &mut (), &(), rng);
        }
        let value = self.draw(rng)?;
        fmt::Write::write_fmt(text, format_args!("{value}")).map_err(refused)
    }

    /// Draws the result that follows `state`, and moves `state` on.
    ///
    /// # Errors
    ///
    /// As [`draw`](Self::draw), or if a state value does not fit; `state` is then as it was.
    pub fn step(self, state: &mut State, rng: &mut (impl Randomness + ?Sized)) -> Result<Value> {
        self.draw_with(state, &(), rng)
    }

    pub(crate) const fn catalog(self) -> &'c Catalog {
        self.catalog
    }

    pub(crate) const fn at(self) -> u32 {
        self.at
    }

    #[inline]
    fn record(self) -> layout::Generator {
        self.catalog.image().read(self.at)
    }

    /// Draws one result of any type. `state` changes only on success.
    pub(crate) fn draw_with<T: FromDrawn<'c>>(
        self,
        state: &mut impl Carry,
        inputs: &impl Supply,
        rng: &mut (impl Randomness + ?Sized),
    ) -> Result<T> {
        if let Some(from_text) = T::FROM_TEXT
            && self.record().is_text
        {
            let mut text = String::with_capacity(USUAL_LENGTH);
            self.append_with(&mut text, state, inputs, rng)?;
            return Ok(from_text(text));
        }
        self.draw_within(self.catalog.limits(), state, inputs, rng)
    }

    /// The same under other limits than the catalog's.
    #[inline]
    pub(crate) fn draw_within<T: FromDrawn<'c>>(
        self,
        limits: &crate::Limits,
        state: &mut impl Carry,
        inputs: &impl Supply,
        rng: &mut (impl Randomness + ?Sized),
    ) -> Result<T> {
        let mut buffer = String::new();
        let mut source = Lent(rng);
        let mut vm = Vm::new(self.catalog, limits, &mut buffer, &mut source);
        self.start(&mut vm, state, inputs)?;
        let result = vm.evaluate_body()?;
        let result = vm.export(result).map_err(|error| vm.blame(error))?;
        state.carry(Carried::new(&vm));
        Ok(result)
    }

    /// Appends one result of a text generator. `text` and `state` change only on success.
    #[inline]
    pub(crate) fn append_with<S: Carry, I: Supply>(
        self,
        text: &mut String,
        state: &mut S,
        inputs: &I,
        rng: &mut (impl Randomness + ?Sized),
    ) -> Result<()> {
        let len = text.len();
        let mut source = Lent(rng);
        let mut vm = Vm::new(self.catalog, self.catalog.limits(), text, &mut source);
        let outcome = if size_of::<(S, I)>() == 0 {
            vm.print_call(self.at)
        } else {
            self.start(&mut vm, state, inputs)
                .and_then(|()| vm.print_body())
                .map(|()| state.carry(Carried::new(&vm)))
        };
        if outcome.is_err() {
            text.truncate(len);
        }
        outcome
    }

    #[inline]
    fn start(self, vm: &mut Vm<'_, '_>, state: &impl Supply, inputs: &impl Supply) -> Result<()> {
        vm.enter(self.at)?;
        vm.take(Destination::State, state)?;
        vm.take(Destination::Inputs, inputs)
    }
}

/// The error for a `fmt::Write` that failed.
pub(crate) fn refused(_: fmt::Error) -> crate::Error {
    error!(FailedWrite, "the writer refused the text")
}

impl fmt::Debug for Generator<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_tuple("Generator")
            .field(&self.name())
            .finish()
    }
}

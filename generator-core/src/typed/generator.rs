//! A generator, with its types.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use super::locales::Locales;
use super::native::Native;
use super::stack::{Item, Stack};
use crate::error::Result;
use crate::exchange::{Carry, FromDrawn, Supply};
use crate::random::{Lent, Source};
use crate::{Randomness, Request, named};

/// Inputs that may all be left out.
#[diagnostic::on_unimplemented(
    message = "this generator has required inputs",
    label = "cannot be drawn without `{Self}`",
    note = "give them first: `.with(Inputs::new(…))`"
)]
pub trait Optional: Supply + Default {}

impl Optional for () {}

/// A generator of a built-in catalog: it gives a `T`, from a state `S` and inputs `I`, in
/// one of the languages `L`.
///
/// ```
/// # mod tables { generator_macros::include_catalog!("../tests/tests/typed/tables/harbour.yaml"); }
/// let mut rng = generator_core::seeded("harbour");
/// let name: String = tables::SHIP_NAME.draw(&mut rng)?;
/// assert!(name.starts_with("The "));
///
/// let inputs = tables::bounty::Inputs::new("Red Nell").level(3);
/// let notice = tables::BOUNTY.with(inputs).draw(&mut rng)?;
/// assert_eq!(notice, "Wanted: Red Nell, 150 crowns.");
/// # Ok::<(), generator_core::Error>(())
/// ```
pub struct Generator<L, T = String, S = (), I = ()> {
    locale: L,
    index: u32,
    /// The name of the generator that stands in for the one at `index`.
    stand_in: Option<&'static str>,
    native: Native<L, T, S, I>,
}

/// The generator at `index`, in every language's image.
pub const fn generator<L, T, S, I>(
    locale: L,
    index: u32,
    native: Native<L, T, S, I>,
) -> Generator<L, T, S, I> {
    Generator {
        locale,
        index,
        stand_in: None,
        native,
    }
}

impl<L: Locales, T, S, I> Generator<L, T, S, I> {
    /// Its name in the documents.
    #[must_use]
    pub fn name(self) -> &'static str {
        self.named().name()
    }

    /// A hash of all that its results depend on in this language: see
    /// [`named::Generator::fingerprint`].
    #[must_use]
    pub fn fingerprint(self) -> u64 {
        self.named().fingerprint()
    }

    /// The same generator in another language.
    #[must_use]
    pub const fn locale(self, locale: L) -> Self {
        Self { locale, ..self }
    }

    /// Gives it its inputs.
    pub const fn with(self, inputs: I) -> WithInputs<L, T, S, I> {
        WithInputs {
            generator: self,
            inputs,
        }
    }

    #[inline]
    pub(crate) fn named(self) -> named::Generator<'static> {
        let catalog = self.locale.catalog();
        let stand_in = self.stand_in.and_then(|name| catalog.generator(name).ok());
        stand_in.unwrap_or_else(|| catalog.generator_at(self.index))
    }

    pub(super) const fn drawing(self, name: &'static str, native: Native<L, T, S, I>) -> Self {
        Self {
            stand_in: Some(name),
            native,
            ..self
        }
    }
}

impl<L: Locales, T: FromDrawn<'static>, S: Carry, I> Generator<L, T, S, I> {
    /// Draws one result. A state starts afresh, and is not kept.
    ///
    /// # Errors
    ///
    /// If a template fails, or the draw passes a limit.
    #[inline]
    pub fn draw(self, rng: &mut (impl Randomness + ?Sized)) -> Result<T>
    where
        I: Optional,
    {
        match self.natively(&mut S::default(), &I::default(), rng) {
            Some(result) => Ok(result),
            None => self.named().draw_with(&mut (), &(), rng),
        }
    }

    /// Draws the result that follows `state`, and moves `state` on.
    ///
    /// # Errors
    ///
    /// As [`draw`](Self::draw), or if a state value does not fit; `state` is then as it was.
    #[inline]
    pub fn step(self, state: &mut S, rng: &mut (impl Randomness + ?Sized)) -> Result<T>
    where
        I: Optional,
    {
        match self.natively(state, &I::default(), rng) {
            Some(result) => Ok(result),
            None => self.named().draw_with(state, &(), rng),
        }
    }

    /// A result from native code, unless the bytecode must run. Only the VM can tell a script or
    /// a recorder what each choice is about.
    #[inline]
    fn natively(
        self,
        state: &mut S,
        inputs: &I,
        rng: &mut (impl Randomness + ?Sized),
    ) -> Option<T> {
        let rng = &mut Lent(rng);
        match self.native {
            Native::Text(append, capacity) if !rng.is_watching() => {
                let (mut text, from_text) = (String::with_capacity(capacity.into()), T::FROM_TEXT?);
                append(self.locale, state, inputs, &mut text, rng).then(|| from_text(text))
            }
            Native::Stacks(append, start) if !rng.is_watching() => {
                let mut stacks = start();
                append(self.locale, state, inputs, &mut stacks, rng).then_some(stacks)
            }
            Native::Value(draw) if !rng.is_watching() => draw(self.locale, state, inputs, rng),
            _ => None,
        }
    }

    /// Starts a request: several results, credits or other limits.
    pub fn request(self) -> Request<'static, T, S>
    where
        I: Optional,
    {
        Request::new(self.named(), ())
    }
}

impl<L: Locales, S: Carry, I> Generator<L, String, S, I> {
    /// The most bytes that its text can have, in any language and from any seed, state and inputs;
    /// or `None` if no bound is proven.
    #[must_use]
    pub const fn max_length(self) -> Option<usize> {
        if self.stand_in.is_some() {
            return None;
        }
        (L::MAX_LENGTHS[self.index as usize] as usize).checked_sub(1)
    }

    /// Appends one result to `text`. Most templates then allocate nothing.
    ///
    /// # Errors
    ///
    /// As [`draw`](Self::draw); `text` is then as it was.
    #[inline]
    pub fn draw_into(self, text: &mut String, rng: &mut (impl Randomness + ?Sized)) -> Result<()>
    where
        I: Optional,
    {
        if self.appends_natively(text, &I::default(), rng) {
            return Ok(());
        }
        self.named().append_with(text, &mut (), &(), rng)
    }

    #[inline]
    fn appends_natively(
        self,
        text: &mut String,
        inputs: &I,
        rng: &mut (impl Randomness + ?Sized),
    ) -> bool {
        match self.native {
            Native::Text(append, _) if !rng.is_watching() => {
                append(self.locale, &mut S::default(), inputs, text, &mut Lent(rng))
            }
            _ => false,
        }
    }

    /// Writes one result to `writer`, whole: a failed draw writes nothing.
    ///
    /// # Errors
    ///
    /// As [`draw`](Self::draw), or [`FailedWrite`](crate::ErrorKind::FailedWrite).
    pub fn write_to(
        self,
        writer: &mut impl fmt::Write,
        rng: &mut (impl Randomness + ?Sized),
    ) -> Result<()>
    where
        I: Optional,
    {
        writer.write_str(&self.draw(rng)?).map_err(named::refused)
    }
}

impl<L: Locales, T: Item, P: FromDrawn<'static>, S: Carry, I: Supply>
    Generator<L, Vec<Stack<T, P>>, S, I>
{
    /// Appends the stacks of one draw to `stacks`. Native code allocates nothing of its own for them.
    ///
    /// # Errors
    ///
    /// As [`draw`](Self::draw); `stacks` is then as it was.
    #[inline]
    pub fn draw_into(
        self,
        stacks: &mut Vec<Stack<T, P>>,
        rng: &mut (impl Randomness + ?Sized),
    ) -> Result<()>
    where
        I: Optional,
    {
        self.with(I::default()).draw_into(stacks, rng)
    }
}

impl<L: Locales, T: Item, P: FromDrawn<'static>, S: Carry, I: Supply>
    WithInputs<L, Vec<Stack<T, P>>, S, I>
{
    /// Appends the stacks of one draw to `stacks`. Native code allocates nothing of its own for them.
    ///
    /// # Errors
    ///
    /// As [`draw`](Self::draw); `stacks` is then as it was.
    #[inline]
    pub fn draw_into(
        &self,
        stacks: &mut Vec<Stack<T, P>>,
        rng: &mut (impl Randomness + ?Sized),
    ) -> Result<()> {
        let Self { generator, inputs } = self;
        if let Native::Stacks(append, _) = generator.native
            && !rng.is_watching()
            && append(
                generator.locale,
                &mut S::default(),
                inputs,
                stacks,
                &mut Lent(rng),
            )
        {
            return Ok(());
        }
        let mut drawn: Vec<_> = generator.named().draw_with(&mut (), inputs, rng)?;
        stacks.append(&mut drawn);
        Ok(())
    }
}

impl<L: Copy, T, S, I> Clone for Generator<L, T, S, I> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<L: Copy, T, S, I> Copy for Generator<L, T, S, I> {}

impl<L: Locales, T, S, I> fmt::Debug for Generator<L, T, S, I> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.named().fmt(formatter)
    }
}

/// A [`Generator`] that has its inputs. It can be drawn any number of times.
#[must_use = "a generator does nothing until it is drawn"]
pub struct WithInputs<L, T, S, I> {
    generator: Generator<L, T, S, I>,
    inputs: I,
}

impl<L: Locales, T: FromDrawn<'static>, S: Carry, I: Supply> WithInputs<L, T, S, I> {
    /// The same generator and inputs in another language. An entry goes by its id.
    pub const fn locale(mut self, locale: L) -> Self {
        self.generator = self.generator.locale(locale);
        self
    }

    /// Draws one result. A state starts afresh, and is not kept.
    ///
    /// # Errors
    ///
    /// If an input does not fit, a template fails, or the draw passes a limit.
    #[inline]
    pub fn draw(&self, rng: &mut (impl Randomness + ?Sized)) -> Result<T> {
        let Self { generator, inputs } = self;
        match generator.natively(&mut S::default(), inputs, rng) {
            Some(result) => Ok(result),
            None => generator.named().draw_with(&mut (), inputs, rng),
        }
    }

    /// Draws the result that follows `state`, and moves `state` on.
    ///
    /// # Errors
    ///
    /// As [`draw`](Self::draw), or if a state value does not fit; `state` is then as it was.
    #[inline]
    pub fn step(&self, state: &mut S, rng: &mut (impl Randomness + ?Sized)) -> Result<T> {
        let Self { generator, inputs } = self;
        match generator.natively(state, inputs, rng) {
            Some(result) => Ok(result),
            None => generator.named().draw_with(state, inputs, rng),
        }
    }

    /// Starts a request: several results, credits or other limits.
    pub fn request(self) -> Request<'static, T, S, I> {
        Request::new(self.generator.named(), self.inputs)
    }
}

impl<L: Locales, S: Carry, I: Supply> WithInputs<L, String, S, I> {
    /// Appends one result to `text`.
    ///
    /// # Errors
    ///
    /// As [`draw`](Self::draw); `text` is then as it was.
    pub fn draw_into(&self, text: &mut String, rng: &mut (impl Randomness + ?Sized)) -> Result<()> {
        let Self { generator, inputs } = self;
        if generator.appends_natively(text, inputs, rng) {
            return Ok(());
        }
        generator.named().append_with(text, &mut (), inputs, rng)
    }

    /// Writes one result to `writer`, whole: a failed draw writes nothing.
    ///
    /// # Errors
    ///
    /// As [`draw`](Self::draw), or [`FailedWrite`](crate::ErrorKind::FailedWrite).
    pub fn write_to(
        &self,
        writer: &mut impl fmt::Write,
        rng: &mut (impl Randomness + ?Sized),
    ) -> Result<()> {
        writer.write_str(&self.draw(rng)?).map_err(named::refused)
    }
}

impl<L: Copy, T, S, I: Clone> Clone for WithInputs<L, T, S, I> {
    fn clone(&self) -> Self {
        Self {
            generator: self.generator,
            inputs: self.inputs.clone(),
        }
    }
}

impl<L: Locales, T, S, I: fmt::Debug> fmt::Debug for WithInputs<L, T, S, I> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("WithInputs")
            .field("generator", &self.generator.name())
            .field("inputs", &self.inputs)
            .finish()
    }
}

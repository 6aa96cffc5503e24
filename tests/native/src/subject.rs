//! One native generator in one language, with its types hidden.

use std::cell::RefCell;
use std::fmt::Debug;

use generator_core::__private::native::Native;
use generator_core::__private::{Carry, FromDrawn, Locales, Source, Supply, generator};
use generator_core::typed::Generator;
use generator_core::{Error, SeededRng, State, seeded};
use rand_core::Rng;

/// The text of the input with a name, if it is given.
pub type Given<'g> = &'g dyn Fn(&str) -> Option<String>;
type Stepper = dyn Fn(&State, Given<'_>, &SeededRng) -> Option<Step>;

pub type Proof<L, T, S, I> = fn(L, &mut S, &I, &mut dyn Source) -> T;

pub struct Subject {
    pub name: &'static str,
    step: Box<Stepper>,
}

/// One step, taken both ways.
pub struct Step {
    pub handle: Outcome,
    pub bytecode: Outcome,
    /// Whether the guards let native code take it.
    pub is_native: bool,
    /// If it is infallible: from its proof, and then from the same with no heap if it can.
    pub proofs: Vec<Outcome>,
}

#[derive(Debug, PartialEq)]
pub struct Outcome {
    pub result: String,
    pub state: State,
    /// Tells the position of the random generator.
    pub next_number: u64,
}

impl Outcome {
    fn new(result: Result<&dyn Debug, &Error>, state: State, mut rng: SeededRng) -> Self {
        Self {
            result: format!("{result:?}"),
            state,
            next_number: rng.next_u64(),
        }
    }
}

impl Subject {
    /// None if the state or the inputs do not fit their Rust types.
    pub fn step(&self, state: &State, given: Given<'_>, rng: &SeededRng) -> Option<Step> {
        (self.step)(state, given, rng)
    }

    pub fn input_names(&self) -> Vec<String> {
        let names = RefCell::new(Vec::new());
        let given = |name: &str| {
            names.borrow_mut().push(name.to_owned());
            Some("1".to_owned())
        };
        self.step(&State::default(), &given, &seeded(""));
        names.into_inner()
    }
}

/// A typed state, or `()`.
pub trait Texts<Kind>: Sized {
    fn read(texts: &State) -> Option<Self>;
    fn write(&self) -> State;
}

impl Texts<()> for () {
    fn read(_: &State) -> Option<Self> {
        Some(())
    }

    fn write(&self) -> State {
        State::default()
    }
}

impl<S: for<'s> TryFrom<&'s State>> Texts<State> for S
where
    for<'s> State: From<&'s S>,
{
    fn read(texts: &State) -> Option<Self> {
        texts.try_into().ok()
    }

    fn write(&self) -> State {
        self.into()
    }
}

pub fn each_language<L, T, S, I, Kind>(
    handle: Generator<L, T, S, I>,
    proofs: Vec<Proof<L, T, S, I>>,
    inputs: fn(Given<'_>) -> Option<I>,
    index: u32,
    native: Native<L, T, S, I>,
) -> Vec<Subject>
where
    L: Locales,
    T: FromDrawn<'static> + Debug + 'static,
    S: Carry + Texts<Kind> + 'static,
    I: Supply + 'static,
{
    let mut subjects = Vec::new();
    for (&locale, proofs) in L::ALL.iter().zip(std::iter::repeat_n(proofs, L::ALL.len())) {
        let step = move |texts: &State, given: Given<'_>, rng: &SeededRng| {
            let take = |handle: Generator<L, T, S, I>| {
                let (mut state, mut rng) = (S::read(texts)?, rng.clone());
                let result = handle.with(inputs(given)?).step(&mut state, &mut rng);
                let shown = match &result {
                    Ok(result) => Ok(result as &dyn Debug),
                    Err(error) => Err(error),
                };
                Some(Outcome::new(shown, state.write(), rng))
            };
            let prove = |proof: &Proof<L, T, S, I>| {
                let (mut state, mut rng) = (S::read(texts)?, rng.clone());
                let result = proof(locale, &mut state, &inputs(given)?, &mut rng);
                Some(Outcome::new(Ok(&result), state.write(), rng))
            };
            let proofs = proofs.iter().map(prove).collect::<Option<_>>()?;
            let (state, own, rng) = (&mut S::read(texts)?, &inputs(given)?, &mut rng.clone());
            let bytecode = take(generator(locale, index, Native::None))?;
            let is_native = match native {
                Native::None => false,
                Native::Text(append, _) => {
                    appends(&bytecode, |text| append(locale, state, own, text, rng))
                }
                Native::Stacks(append, start) => append(locale, state, own, &mut start(), rng),
                Native::Value(draw) => draw(locale, state, own, rng).is_some(),
            };
            Some(Step {
                handle: take(handle.locale(locale))?,
                bytecode,
                is_native,
                proofs,
            })
        };
        subjects.push(Subject {
            name: handle.name(),
            step: Box::new(step),
        });
    }
    subjects
}

/// Whether `append` runs. It must leave alone what the caller's buffer held.
fn appends(expected: &Outcome, append: impl FnOnce(&mut String) -> bool) -> bool {
    const HELD: &str = "de le  éTé de ";
    let mut text = HELD.to_owned();
    let has_run = append(&mut text);
    let added = text.strip_prefix(HELD).unwrap();
    if has_run {
        assert_eq!(format!("Ok({added:?})"), expected.result);
    } else {
        assert_eq!(added, "");
    }
    has_run
}

pub fn concat<const N: usize>(subjects: [Vec<Subject>; N]) -> Vec<Subject> {
    subjects.into_iter().flatten().collect()
}

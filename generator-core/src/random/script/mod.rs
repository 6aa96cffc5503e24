//! Randomness that a test can dictate.

mod answer;

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use super::{SeededRng, seeded};
use crate::error::{Error, Quoted, Result, error};

/// Randomness for tests: it forces the choices that it was given, and takes the rest from a seed.
///
/// Every draw, pick, deal and roll accepts it. Each forced choice serves once, and those about one
/// list, generator or die serve in order. One that is impossible when its turn comes is left to
/// the seed, and [`finish`](Self::finish) says why.
///
/// ```
/// use generator_core::{Script, dice::Formula};
///
/// let mut script = Script::new("the rest").faces(20, [20]);
/// let attack: Formula = "1d20 + 5".parse()?;
/// assert_eq!(attack.roll(&mut script)?.total(), 25);
/// script.finish()?;
/// # Ok::<(), Box<dyn core::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use = "call `finish` to learn whether the script was followed"]
pub struct Script {
    rng: SeededRng,
    /// Those that have not served, in the order given.
    pending: Vec<Forced>,
    /// The entries that the drop table now being read must give.
    dropping: Option<(Forced, Vec<u32>)>,
    /// The first choice that was impossible.
    failure: Option<Error>,
}

#[derive(Clone, Debug)]
enum Forced {
    Entry { list: String, entry: String },
    Drops { list: String, entries: Vec<String> },
    Template { generator: String, index: usize },
    Row { generator: String, index: usize },
    Chance { generator: String, passes: bool },
    Face { sides: u64, face: i64 },
    LabelledFace { label: String, face: i64 },
    Between(i64),
}

impl Script {
    /// A script that forces nothing yet, and so draws as [`seeded`] does for `seed`.
    pub fn new(seed: &str) -> Self {
        Self {
            rng: seeded(seed),
            pending: Vec::new(),
            dropping: None,
            failure: None,
        }
    }

    fn then(mut self, forced: impl IntoIterator<Item = Forced>) -> Self {
        self.pending.extend(forced);
        self
    }

    /// The next pick or deal from `list` gives the entry with this id or text.
    pub fn entry(self, list: &str, entry: &str) -> Self {
        let (list, entry) = (list.into(), entry.into());
        self.then([Forced::Entry { list, entry }])
    }

    /// The next drops from `list` are the entries with these ids or texts, and those that always come.
    pub fn drops<'e>(self, list: &str, entries: impl IntoIterator<Item = &'e str>) -> Self {
        let (list, entries) = (list.into(), entries.into_iter().map(Into::into).collect());
        self.then([Forced::Drops { list, entries }])
    }

    /// The next choice among the templates of `generator` takes the one at `index`, from 0.
    pub fn template(self, generator: &str, index: usize) -> Self {
        let generator = generator.into();
        self.then([Forced::Template { generator, index }])
    }

    /// Forces a generator's next `one_of` by weight, or its next `random`, to the row at `index`, from 0.
    pub fn row(self, generator: &str, index: usize) -> Self {
        let generator = generator.into();
        self.then([Forced::Row { generator, index }])
    }

    /// Forces the next `chance` of a generator's rows or fields to pass, or to fail.
    pub fn chance(self, generator: &str, passes: bool) -> Self {
        let generator = generator.into();
        self.then([Forced::Chance { generator, passes }])
    }

    /// The next dice that have this many `sides` show `faces`.
    pub fn faces(self, sides: u64, faces: impl IntoIterator<Item = i64>) -> Self {
        self.then(faces.into_iter().map(|face| Forced::Face { sides, face }))
    }

    /// The next dice that have this `label`, as in `2d6[fire]`, show `faces`.
    /// For those dice, this goes before [`faces`](Self::faces).
    pub fn labelled_faces(self, label: &str, faces: impl IntoIterator<Item = i64>) -> Self {
        let labelled = |face| Forced::LabelledFace {
            label: label.into(),
            face,
        };
        self.then(faces.into_iter().map(labelled))
    }

    /// The next `between()` gives `number`.
    pub fn between(self, number: i64) -> Self {
        self.then([Forced::Between(number)])
    }

    /// Ends the script.
    ///
    /// # Errors
    ///
    /// [`InvalidInput`](crate::ErrorKind::InvalidInput), naming the first forced choice that was
    /// impossible, or else the first whose turn never came.
    pub fn finish(mut self) -> Result<()> {
        if let Some(forced) = self.pending.first().cloned() {
            self.fail(&forced, format_args!("no such choice came up"));
        }
        self.failure.map_or(Ok(()), Err)
    }

    fn fail(&mut self, forced: &Forced, reason: fmt::Arguments<'_>) {
        let failure = || error!(InvalidInput, "the script forces {forced}, but {reason}");
        self.failure.get_or_insert_with(failure);
    }
}

impl fmt::Display for Forced {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Entry { list, entry } => {
                write!(formatter, "{} from {}", Quoted(entry), Quoted(list))
            }
            Self::Drops { list, .. } => write!(formatter, "the drops of {}", Quoted(list)),
            Self::Template { generator, index } => {
                write!(formatter, "template {index} of {}", Quoted(generator))
            }
            Self::Row { generator, index } => {
                write!(formatter, "row {index} of {}", Quoted(generator))
            }
            Self::Chance { generator, passes } => {
                let outcome = if *passes { "passes" } else { "fails" };
                write!(
                    formatter,
                    "a chance that {outcome} in {}",
                    Quoted(generator)
                )
            }
            Self::Face { sides, face } => write!(formatter, "{face} on a d{sides}"),
            Self::LabelledFace { label, face } => {
                write!(formatter, "{face} on a die labelled {}", Quoted(label))
            }
            Self::Between(number) => write!(formatter, "{number} from `between`"),
        }
    }
}

//! Random generators and values at the ends of what a draw can be given.

use std::convert::Infallible;

use rand_core::TryRng;

use crate::chooser::Chooser;
use crate::lists::THING_IDS;
use crate::words::{NAMES, ODD_TEXTS, PLACES};
use crate::{Declared, Generator, Parameter, Sample};

#[rustfmt::skip]
const NUMBERS: &[i64] = &[i64::MIN, i64::MIN + 1, -(1 << 31) - 1, -1_000_000, -2, -1, 0, 1, 2, 9, 64, 1 << 32, i64::MAX];

/// A random generator that often makes the first choice, or the last.
pub struct Extreme {
    chooser: Chooser,
    style: u64,
}

impl Extreme {
    /// Seed 0 always makes the first choice, and seed 1 the last. Others mix those with any.
    #[must_use]
    pub fn new(seed: u64) -> Self {
        Self {
            chooser: Chooser::new(seed, "extreme"),
            style: seed,
        }
    }
}

impl TryRng for Extreme {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        let style = match self.style {
            0 => 0,
            1 => 1,
            mixed => self.chooser.between(0, if mixed % 2 == 0 { 1 } else { 3 }),
        };
        Ok(match style {
            0 => 0,
            1 => u32::MAX,
            _ => self.chooser.word(),
        })
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        Ok(u64::from(self.try_next_u32()?) << 32 | u64::from(self.try_next_u32()?))
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        rand_core::utils::fill_bytes_via_next_word(bytes, || self.try_next_u32())
    }
}

impl Generator {
    /// Values that fit their declared types, however odd. A text input has at most `input_bytes`.
    #[must_use]
    pub fn extreme_sample(&self, seed: u64, input_bytes: usize) -> Sample {
        let mut chooser = Chooser::new(seed, &format!("extreme {}", self.name));
        let mut values = |parameters: &[Parameter], longest: &str| {
            let values = parameters.iter().filter_map(|parameter| {
                let is_given = !parameter.is_optional || !chooser.one_in(4);
                is_given.then(|| {
                    (
                        parameter.name.clone(),
                        extreme(&mut chooser, &parameter.declared, longest),
                    )
                })
            });
            values.collect()
        };
        Sample {
            state: values(&self.state, &"𐐨".repeat(1024)),
            inputs: values(&self.inputs, &"ΐ".repeat(input_bytes / 2)),
        }
    }
}

fn extreme(chooser: &mut Chooser, declared: &Declared, longest: &str) -> String {
    match declared {
        Declared::Int | Declared::Float => chooser.one_of(NUMBERS).to_string(),
        Declared::Bool => chooser.one_in(2).to_string(),
        Declared::Entry(_) => chooser.one_of(THING_IDS).into(),
        Declared::Values(values) => chooser.one_of(values).into(),
        Declared::Text | Declared::Name => {
            let number = chooser.one_of(NUMBERS).to_string();
            let kinds = [ODD_TEXTS, ODD_TEXTS, NAMES, PLACES, &[longest], &[&number]];
            let texts = chooser.one_of(&kinds);
            chooser.one_of(texts).into()
        }
    }
}

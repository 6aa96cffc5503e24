//! Shows how a result was made: its generators, picks and rolls, each with its file and line.
//!
//! A [`Recorder`] stands in for the random generator of any draw. It passes every choice on, so
//! the result is the one that the generator alone would give.
//!
//! ```
//! use generator_core::explain::Recorder;
//!
//! let yaml = "generators: { hold: { templates: \"{{ roll('2d6') }} crates\" } }";
//! let catalog = generator_build::Loader::new().text("port.yaml", yaml).load()?;
//!
//! let mut rng = generator_core::seeded("harbour 3");
//! let mut recorder = Recorder::new(&mut rng);
//! catalog.generator("hold")?.draw(&mut recorder)?;
//! assert!(recorder.take().to_string().contains("roll 2d6"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod kept;
mod recorder;
mod step;

use alloc::vec::Vec;
use core::fmt;

pub use recorder::Recorder;
pub use step::{Step, StepKind};

/// What some draws did. It displays as a tree:
///
/// ```text
/// generate hold: "7 crates of rope"  (port.yaml:11)
/// ├─ roll 2d6: 7 [3, 4]  (port.yaml:11)
/// └─ pick cargo: "rope"  (port.yaml:11)
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Explanation {
    steps: Vec<Step>,
    is_cut_short: bool,
}

impl Explanation {
    /// Every step, in the order that they began. A generator is followed by the steps inside it,
    /// which have a greater [`depth`](Step::depth).
    #[must_use]
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// Whether steps are missing, because the record passed 64 MiB.
    #[must_use]
    pub const fn is_cut_short(&self) -> bool {
        self.is_cut_short
    }

    /// For each step, whether its generator does anything after it.
    fn continuations(&self) -> Vec<bool> {
        let mut seen: Vec<bool> = Vec::new();
        let continues = |step: &Step| {
            seen.resize(step.depth + 1, false);
            core::mem::replace(&mut seen[step.depth], true)
        };
        let mut continuations: Vec<_> = self.steps.iter().rev().map(continues).collect();
        continuations.reverse();
        continuations
    }
}

impl fmt::Display for Explanation {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut above = Vec::new();
        for (step, continues) in self.steps.iter().zip(self.continuations()) {
            above.truncate(step.depth);
            for &continues in above.iter().skip(1) {
                formatter.write_str(if continues { "│  " } else { "   " })?;
            }
            if step.depth > 0 {
                formatter.write_str(if continues { "├─ " } else { "└─ " })?;
            }
            writeln!(formatter, "{step}")?;
            above.push(continues);
        }
        if self.is_cut_short {
            formatter.write_str("(the rest is too long to show)\n")?;
        }
        Ok(())
    }
}

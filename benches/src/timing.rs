//! Times rivals against one another.

use std::process::ExitCode;
use std::time::{Duration, Instant};

const ROUNDS: u32 = 60;
/// Short enough that some rounds run undisturbed on a busy machine.
const ROUND: Duration = Duration::from_millis(2);

fn time(calls: u32, work: &mut dyn FnMut()) -> Duration {
    let start = Instant::now();
    for _ in 0..calls {
        work();
    }
    start.elapsed()
}

fn best<const N: usize>(
    rounds: u32,
    calls: [u32; N],
    mut rivals: [&mut dyn FnMut(); N],
) -> [f64; N] {
    let mut best = [f64::INFINITY; N];
    for _ in 0..rounds {
        for ((best, rival), calls) in best.iter_mut().zip(&mut rivals).zip(calls) {
            *best = best.min(time(calls, rival).as_secs_f64() * 1e9 / f64::from(calls));
        }
    }
    best
}

/// Nanoseconds per call for each quick rival: its best of many short rounds.
#[must_use]
pub fn race<const N: usize>(mut rivals: [&mut dyn FnMut(); N]) -> [f64; N] {
    let calls = rivals.each_mut().map(|rival| {
        let mut calls = 1;
        while time(calls, rival) < ROUND || time(calls, rival) < ROUND {
            calls *= 2;
        }
        calls
    });
    best(ROUNDS, calls, rivals)
}

/// Nanoseconds for each slow rival: its best of `rounds` single calls.
#[must_use]
pub fn race_once<const N: usize>(rounds: u32, rivals: [&mut dyn FnMut(); N]) -> [f64; N] {
    best(rounds, [1; N], rivals)
}

/// What a figure should be.
#[derive(Clone, Copy, Debug)]
pub enum Target {
    /// No more than this.
    AtMost(f64),
    /// No less than this.
    AtLeast(f64),
}

/// Prints figures beside their targets, and remembers a miss.
#[derive(Debug, Default)]
pub struct Verdicts {
    has_missed: bool,
}

impl Verdicts {
    /// Prints one figure.
    pub fn judge(&mut self, name: &str, figure: f64, target: Target) {
        let (is_met, words, bound) = match target {
            Target::AtMost(bound) => (figure <= bound, "at most", bound),
            Target::AtLeast(bound) => (figure >= bound, "at least", bound),
        };
        self.has_missed |= !is_met;
        let verdict = if is_met { "met" } else { "MISSED" };
        println!("  {name:<58} {figure:>8.2}   {words} {bound}: {verdict}");
    }

    /// Failure if any target was missed.
    #[must_use]
    pub fn exit_code(&self) -> ExitCode {
        u8::from(self.has_missed).into()
    }
}

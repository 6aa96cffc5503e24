//! Limits on time.

use core::cell::Cell;
use core::time::Duration;

use crate::Limits;
use crate::error::{Result, error};
use crate::vm::Deadline;

/// Tells the time to a request that has time limits.
///
/// ```
/// use core::{cell::Cell, time::Duration};
///
/// /// Runs a second fast at each look.
/// struct Hasty(Cell<u64>);
///
/// impl generator_core::Clock for Hasty {
///     fn now(&self) -> Duration {
///         Duration::from_secs(self.0.replace(self.0.get() + 1))
///     }
/// }
///
/// let yaml = "{ generator: coin, templates: [heads, tails] }";
/// let catalog = generator_build::Loader::new().text("coin.yaml", yaml).load()?;
/// let mut limits = generator_core::Limits::new();
/// limits.time_per_request = Some(Duration::from_secs(3));
///
/// let request = catalog.generator("coin")?.request().count(100).limits(limits);
/// let late = request.clock(Hasty(Cell::new(0))).draw(&mut generator_core::seeded("toss"));
/// assert_eq!(late.unwrap_err().kind(), generator_core::ErrorKind::LimitExceeded);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Clock {
    /// The time since any fixed moment.
    fn now(&self) -> Duration;
}

impl<C: Clock + ?Sized> Clock for &C {
    fn now(&self) -> Duration {
        (**self).now()
    }
}

/// The clock of a request that was given none. It has no value, so no timing is linked.
#[derive(Clone, Copy, Debug)]
pub enum NoClock {}

impl Clock for NoClock {
    fn now(&self) -> Duration {
        match *self {}
    }
}

/// The operating system's monotonic clock.
#[cfg(feature = "std")]
#[derive(Clone, Copy, Debug)]
pub struct SystemClock(std::time::Instant);

#[cfg(feature = "std")]
impl SystemClock {
    /// A clock that starts now.
    #[must_use]
    pub fn new() -> Self {
        Self(std::time::Instant::now())
    }
}

#[cfg(feature = "std")]
impl Default for SystemClock {
    fn default() -> Self {
        Self::new()
    }
}

#[cfg(feature = "std")]
impl Clock for SystemClock {
    fn now(&self) -> Duration {
        self.0.elapsed()
    }
}

/// Holds a request to its limits on time.
pub struct Timer<'a> {
    clock: &'a dyn Clock,
    limits: &'a Limits,
    request_started: Duration,
    result_started: Cell<Duration>,
}

impl<'a> Timer<'a> {
    pub fn start(clock: &'a dyn Clock, limits: &'a Limits) -> Self {
        let now = clock.now();
        Self {
            clock,
            limits,
            request_started: now,
            result_started: Cell::new(now),
        }
    }

    pub fn start_result(&self) {
        self.result_started.set(self.clock.now());
    }
}

impl Deadline for Timer<'_> {
    fn check(&self) -> Result<()> {
        let now = self.clock.now();
        for (name, limit, started) in [
            (
                "time_per_result",
                self.limits.time_per_result,
                self.result_started.get(),
            ),
            (
                "time_per_request",
                self.limits.time_per_request,
                self.request_started,
            ),
        ] {
            if let Some(limit) = limit.filter(|&limit| now.saturating_sub(started) > limit) {
                return Err(error!(
                    LimitExceeded,
                    "the limit `{name}` ({limit:?}) was exceeded"
                ));
            }
        }
        Ok(())
    }
}

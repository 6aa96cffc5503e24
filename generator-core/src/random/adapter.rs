//! Any other random generator, through a closure.

use core::convert::Infallible;
use core::fmt;

use rand_core::{TryRng, utils};

/// A random generator made of a closure that gives 32 random bits at each call.
///
/// It serves for a generator that does not implement this crate's [`rand_core::Rng`], such as one
/// of `rand` 0.8, `rand` 0.9 or `fastrand`. A 64-bit number takes two calls, the low half first.
///
/// ```
/// use generator_core::{FnRng, dice::Formula};
///
/// let mut state = 0x9E37_79B9_u32;
/// let mut xorshift = FnRng(|| {
///     state ^= state << 13;
///     state ^= state >> 17;
///     state ^= state << 5;
///     state
/// });
/// assert!((3..=18).contains(&"3d6".parse::<Formula>()?.total(&mut xorshift)?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct FnRng<F: FnMut() -> u32>(pub F);

impl<F: FnMut() -> u32> TryRng for FnRng<F> {
    type Error = Infallible;

    #[inline]
    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        Ok(self.0())
    }

    #[inline]
    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        utils::next_u64_via_u32(self)
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        utils::fill_bytes_via_next_word(bytes, || self.try_next_u32())
    }
}

impl<F: FnMut() -> u32> fmt::Debug for FnRng<F> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("FnRng").finish_non_exhaustive()
    }
}

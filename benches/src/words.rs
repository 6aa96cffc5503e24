//! Filler for large catalogs.

use generator_core::SeededRng;
use generator_core::rand_core::Rng;

/// A made-up word of 4 to 10 letters.
#[must_use]
pub fn word(rng: &mut SeededRng) -> String {
    const LETTERS: [&[u8]; 2] = [b"bdfgklmnprstv", b"aeiou"];
    let length = 4 + rng.next_u32() as usize % 7;
    let sets = LETTERS.iter().cycle().take(length);
    sets.map(|set| char::from(set[rng.next_u32() as usize % set.len()]))
        .collect()
}

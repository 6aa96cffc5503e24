//! Seeds, and the generator that they give.

use core::convert::Infallible;
use core::fmt;

use rand_chacha::ChaCha8Rng;
use rand_core::{SeedableRng, TryRng};
use sha2::{Digest, Sha256};

/// The generator for a text: `ChaCha8`, keyed by the text's SHA-256.
///
/// ```
/// assert_eq!(generator_core::seeded("harbour 3"), generator_core::seeded("harbour 3"));
/// ```
#[must_use]
pub fn seeded(text: &str) -> SeededRng {
    SeededRng::from_seed(Sha256::digest(text).into())
}

/// A generator seeded by the operating system.
///
/// ```
/// let die: generator_core::dice::Formula = "d6".parse()?;
/// assert!((1..=6).contains(&die.total(&mut generator_core::os_seeded())?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Panics
///
/// If the system has no randomness to give.
#[cfg(feature = "os-rng")]
#[must_use]
pub fn os_seeded() -> SeededRng {
    rand::make_rng()
}

/// A seed made of parts. Different parts give independent streams, so a place
/// draws the same whatever was drawn before it.
///
/// ```
/// use generator_core::Seed;
///
/// let chunk = Seed::new("world").text("chunk");
/// assert_ne!(chunk.int(4).int(-2).rng(), chunk.int(-2).int(4).rng());
/// ```
#[derive(Clone)]
pub struct Seed(Sha256);

impl Seed {
    // Neither byte occurs in UTF-8, so no text given to `seeded` hashes like a seed of parts.
    const TEXT: u8 = 0xFF;
    const INT: u8 = 0xFE;

    /// A seed whose first part is `text`.
    #[must_use]
    pub fn new(text: &str) -> Self {
        Self(Sha256::new()).text(text)
    }

    /// This seed, followed by a text.
    #[must_use]
    pub fn text(&self, text: &str) -> Self {
        self.part(Self::TEXT, text.as_bytes())
    }

    /// This seed, followed by a number.
    #[must_use]
    pub fn int(&self, number: i64) -> Self {
        self.part(Self::INT, &number.to_le_bytes())
    }

    /// The generator for these parts.
    #[must_use]
    pub fn rng(&self) -> SeededRng {
        SeededRng::from_seed(self.0.clone().finalize().into())
    }

    fn part(&self, kind: u8, bytes: &[u8]) -> Self {
        let length = (bytes.len() as u64).to_le_bytes();
        let hash = self.0.clone().chain_update([kind]);
        Self(hash.chain_update(length).chain_update(bytes))
    }
}

impl fmt::Debug for Seed {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Seed").finish_non_exhaustive()
    }
}

/// The random generator that [`seeded`] and [`Seed`] give.
///
/// Its stream is the same on every platform and in every release. With the
/// `serde` feature it can be saved, and goes on where it stopped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeededRng(ChaCha8Rng);

impl SeedableRng for SeededRng {
    type Seed = [u8; 32];

    fn from_seed(key: [u8; 32]) -> Self {
        Self(ChaCha8Rng::from_seed(key))
    }
}

impl TryRng for SeededRng {
    type Error = Infallible;

    // On a device, each inlined call can bring its own copy of the cipher.
    #[cfg_attr(target_os = "none", inline(never))]
    #[cfg_attr(not(target_os = "none"), inline)]
    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        self.0.try_next_u32()
    }

    #[inline]
    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        // What `ChaCha8Rng` gives: the low word first.
        let low = self.try_next_u32()?;
        Ok(u64::from(self.try_next_u32()?) << 32 | u64::from(low))
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        self.0.try_fill_bytes(bytes)
    }
}

#[cfg(feature = "serde")]
mod saved {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::{SeedableRng, SeededRng};

    /// The saved form: the key, and how many 32-bit words have been used.
    #[derive(Serialize, Deserialize)]
    #[serde(rename = "SeededRng")]
    struct Saved {
        key: [u8; 32],
        position: u64,
    }

    impl Serialize for SeededRng {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            let position = self.0.get_word_pos().try_into();
            let position = position.map_err(serde::ser::Error::custom)?;
            let key = self.0.get_seed();
            Saved { key, position }.serialize(serializer)
        }
    }

    impl<'de> Deserialize<'de> for SeededRng {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            let saved = Saved::deserialize(deserializer)?;
            let mut rng = Self::from_seed(saved.key);
            rng.0.set_word_pos(saved.position.into());
            Ok(rng)
        }
    }
}

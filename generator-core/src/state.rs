//! A generator's state, by name.

use alloc::string::String;
use alloc::vec::Vec;

use crate::pile::DECK_PREFIX;

/// The most characters in a state value.
pub const LONGEST_STATE: usize = 1024;

/// Whether `text` is short enough to be a state value.
pub(crate) fn fits_state(text: &str) -> bool {
    let starts_letter = |byte: &u8| byte & 0xC0 != 0x80;
    text.len() <= LONGEST_STATE || text.bytes().filter(starts_letter).count() <= LONGEST_STATE
}

/// What a generator carries from one result to the next, as named texts.
///
/// The caller keeps it and hands it back. A value that is missing starts afresh, and one
/// that the generator does not have is dropped. It serializes as a mapping of texts.
///
/// It also keeps the decks that `deal()` deals from: that of the list `card` is the text called
/// `deck:card`. [Remove](Self::remove) it for a new deck.
///
/// ```
/// let mut state = generator_core::State::default();
/// state.set("weather", "rain");
/// assert_eq!(state.get("weather"), Some("rain"));
/// ```
#[derive(Clone, Debug, Default)]
pub struct State {
    pub(crate) values: Vec<(String, String)>,
}

impl State {
    /// The value called `name`.
    #[must_use]
    pub fn get(&self, name: &str) -> Option<&str> {
        self.iter()
            .find_map(|(other, value)| (other == name).then_some(value))
    }

    /// Sets the value called `name`.
    pub fn set(&mut self, name: impl Into<String>, value: impl Into<String>) {
        let (name, value) = (name.into(), value.into());
        match self.values.iter_mut().find(|(other, _)| *other == name) {
            Some((_, old)) => *old = value,
            None => self.values.push((name, value)),
        }
    }

    /// Clears the value called `name`, so that it starts afresh, and gives what it was.
    pub fn remove(&mut self, name: &str) -> Option<String> {
        let index = self.values.iter().position(|(other, _)| other == name)?;
        Some(self.values.remove(index).1)
    }

    /// Each name and its value. After a draw they are in the generator's order.
    #[must_use]
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&str, &str)> {
        self.values
            .iter()
            .map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// Whether it has no value.
    #[must_use]
    pub const fn is_empty(&self) -> bool {
        self.values.is_empty()
    }

    /// Those of its texts that are decks.
    pub(crate) fn decks(&self) -> impl Iterator<Item = (&str, &str)> {
        self.iter()
            .filter(|(name, _)| name.starts_with(DECK_PREFIX))
    }
}

/// States are equal when they have the same values, in any order.
impl PartialEq for State {
    fn eq(&self, other: &Self) -> bool {
        self.values.len() == other.values.len()
            && self
                .iter()
                .all(|(name, value)| other.get(name) == Some(value))
    }
}

impl Eq for State {}

impl<N: Into<String>, V: Into<String>> FromIterator<(N, V)> for State {
    fn from_iter<I: IntoIterator<Item = (N, V)>>(values: I) -> Self {
        let mut state = Self::default();
        for (name, value) in values {
            state.set(name, value);
        }
        state
    }
}

#[cfg(feature = "serde")]
mod saved {
    use alloc::collections::BTreeMap;
    use alloc::string::String;

    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::State;

    impl Serialize for State {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            serializer.collect_map(self.iter())
        }
    }

    impl<'de> Deserialize<'de> for State {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            let values = BTreeMap::<String, String>::deserialize(deserializer)?;
            let values = values.into_iter().collect();
            Ok(Self { values })
        }
    }
}

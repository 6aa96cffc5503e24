//! Decks and drop tables, with their entry types.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::marker::PhantomData;

use super::List;
use super::entry::{ListEntry, wrap};
use super::list::list;
use crate::error::Result;
use crate::pile::Pile;
use crate::{Randomness, State, named};

/// The entry type of a list whose every entry has a sound `chance`, in every language.
#[diagnostic::on_unimplemented(
    message = "the list of `{Self}` is not a drop table",
    note = "give each of its entries a `chance` such as `5%`, `1/200` or `always`"
)]
pub trait DropTable: ListEntry {}

/// A list's entries, dealt without replacement. An entry's weight is its number of copies.
///
/// It serializes as the text that [`save`](Self::save) gives. That text holds no language, so
/// call [`locale`](Self::locale) on a deck that was deserialized.
///
/// ```
/// # mod tables { generator_macros::include_catalog!("../examples/tables/cards.yaml"); }
/// let mut rng = generator_core::seeded("table 2");
/// let mut deck = tables::lists::CARD.deck();
/// let hand = [deck.deal(&mut rng), deck.deal(&mut rng)];
/// assert_eq!(deck.len(), 4);
/// assert!(deck.put_back(hand[0]));
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Deck<E> {
    named: named::Deck<'static>,
    cards: PhantomData<fn() -> E>,
}

impl<E: ListEntry> List<E> {
    /// A full deck of its entries.
    #[must_use]
    pub fn deck(self) -> Deck<E> {
        Deck::new(self, Pile::default())
    }

    /// The deck that [`Deck::save`] wrote, or that a [`State`](crate::State) holds under `deck:`
    /// and this list's name. Entries added since then are in it, and removed ones are forgotten.
    ///
    /// # Errors
    ///
    /// [`InvalidState`](crate::ErrorKind::InvalidState) if `saved` is not a saved deck.
    pub fn load_deck(self, saved: &str) -> Result<Deck<E>> {
        let (pile, _) = Pile::load(self.named().view(), saved)?;
        Ok(Deck::new(self, pile))
    }

    /// The entries that come, each by its own `chance`, as `drops()` gives in a template.
    pub fn drops(self, rng: &mut (impl Randomness + ?Sized)) -> Vec<E>
    where
        E: DropTable,
    {
        // The compiler read every chance, so this cannot fail.
        let entries = self.named().drops(rng).unwrap_or_default();
        entries.into_iter().map(wrap).collect()
    }
}

impl<E: ListEntry> Deck<E> {
    fn new(list: List<E>, pile: Pile) -> Self {
        let list = list.named();
        Self {
            named: named::Deck { list, pile },
            cards: PhantomData,
        }
    }

    /// Deals a card, as `deal()` does in a template. An empty deck is [reshuffled](Self::reshuffle) first.
    pub fn deal(&mut self, rng: &mut (impl Randomness + ?Sized)) -> E {
        wrap(self.named.deal(rng))
    }

    /// How many cards are left.
    #[must_use]
    pub fn len(&self) -> u64 {
        self.named.len()
    }

    /// Whether the next deal will reshuffle.
    #[must_use]
    pub fn is_empty(&self) -> bool {
        self.named.is_empty()
    }

    /// The entries that are left, in written order, each with its number of copies.
    pub fn remaining(&self) -> impl Iterator<Item = (E, u64)> {
        self.named
            .remaining()
            .map(|(card, copies)| (wrap(card), copies))
    }

    /// Takes one copy of `card` back, and says whether one was out.
    pub fn put_back(&mut self, card: E) -> bool {
        self.named.put_back(card.raw().0)
    }

    /// Takes every card back. The next deal is not the entry dealt last, unless it is the only one.
    pub fn reshuffle(&mut self) {
        self.named.reshuffle();
    }

    /// A text for [`List::load_deck`], which names the cards that are out by their ids.
    #[must_use]
    pub fn save(&self) -> String {
        self.named.save()
    }

    /// The same deck in another language. The cards that are out go by their ids.
    #[must_use]
    pub fn locale(self, locale: E::Locale) -> Self {
        list(locale).load_deck(&self.save()).unwrap_or(self)
    }
}

impl<E> fmt::Debug for Deck<E> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.named.fmt(formatter)
    }
}

/// Adds a generated state's `decks` to its named texts.
pub fn save_decks(texts: &mut State, decks: &State) {
    for (key, saved) in decks.decks() {
        texts.set(key, saved);
    }
}

/// The decks among a state's named texts.
#[must_use]
pub fn restore_decks(texts: &State) -> State {
    texts.decks().collect()
}

#[cfg(feature = "serde")]
mod saved {
    use alloc::string::String;

    use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

    use super::{Deck, ListEntry, Pile, list};
    use crate::typed::locales::Locales;

    impl<E> Serialize for Deck<E> {
        fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
            self.named.serialize(to)
        }
    }

    /// Ids that are texts may come from any language: the first that knows the most is taken.
    impl<'de, E: ListEntry> Deserialize<'de> for Deck<E> {
        fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
            let saved = String::deserialize(from)?;
            let load = |locale| -> Result<(Self, usize), D::Error> {
                let list = list(locale);
                let loaded = Pile::load(list.named().view(), &saved);
                let (pile, unknown) = loaded.map_err(de::Error::custom)?;
                Ok((Self::new(list, pile), unknown))
            };
            let mut best = load(E::Locale::default())?;
            for &locale in E::Locale::ALL.iter().skip(1) {
                best = core::cmp::min_by_key(best, load(locale)?, |&(_, unknown)| unknown);
            }
            Ok(best.0)
        }
    }
}

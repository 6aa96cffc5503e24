//! A deck of a list's entries, by name.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use super::{Entry, List};
use crate::Randomness;
use crate::drops::dropped;
use crate::error::Result;
use crate::pile::Pile;
use crate::random::Lent;

/// A list's entries, dealt without replacement. An entry's weight is its number of copies.
///
/// It serializes as the text that [`save`](Self::save) gives.
///
/// ```
/// let yaml = "lists: { card: [sun, moon, star] }";
/// let catalog = generator_build::Loader::new().text("port.yaml", yaml).load()?;
/// let card = catalog.list("card")?;
///
/// let mut deck = card.deck()?;
/// let first = deck.deal(&mut generator_core::seeded("table 2"));
///
/// let mut loaded = card.load_deck(&deck.save())?;
/// assert_eq!(loaded.len(), 2);
/// assert!(loaded.put_back(first));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Deck<'c> {
    pub(crate) list: List<'c>,
    pub(crate) pile: Pile,
}

impl<'c> List<'c> {
    /// A full deck of its entries.
    ///
    /// # Errors
    ///
    /// If it is a Markov list.
    pub fn deck(self) -> Result<Deck<'c>> {
        self.load_deck("")
    }

    /// The deck that [`Deck::save`] wrote, or that a [`State`](crate::State) holds under `deck:`
    /// and this list's name. Entries added since then are in it, and removed ones are forgotten.
    ///
    /// # Errors
    ///
    /// [`InvalidState`](crate::ErrorKind::InvalidState) if `saved` is not a saved deck; or if this
    /// is a Markov list.
    pub fn load_deck(self, saved: &str) -> Result<Deck<'c>> {
        self.view().require_entries("deal")?;
        let (pile, _) = Pile::load(self.view(), saved)?;
        Ok(Deck { list: self, pile })
    }

    /// The entries that come, each by its own `chance`, as `drops()` gives in a template.
    ///
    /// # Errors
    ///
    /// If an entry has no `chance` such as `5%`, `1/200` or `always`, or this is a Markov list.
    pub fn drops(self, rng: &mut (impl Randomness + ?Sized)) -> Result<Vec<Entry<'c>>> {
        let entries = dropped(self.view(), &mut Lent(rng))?.into_iter();
        Ok(entries.map(|index| self.entry(index)).collect())
    }
}

impl<'c> Deck<'c> {
    /// Deals a card, as `deal()` does in a template. An empty deck is [reshuffled](Self::reshuffle) first.
    pub fn deal(&mut self, rng: &mut (impl Randomness + ?Sized)) -> Entry<'c> {
        self.list
            .entry(self.pile.deal(self.list.view(), &mut Lent(rng)).card)
    }

    /// How many cards are left.
    #[must_use]
    pub fn len(&self) -> u64 {
        self.pile.len(self.list.view())
    }

    /// Whether the next deal will reshuffle.
    #[must_use]
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The entries that are left, in written order, each with its number of copies.
    pub fn remaining(&self) -> impl Iterator<Item = (Entry<'c>, u64)> {
        let copies = |card: Entry<'c>| (card, self.pile.copies(self.list.view(), card.index));
        self.list
            .iter()
            .map(copies)
            .filter(|&(_, copies)| copies > 0)
    }

    /// Takes one copy of `card` back, and says whether one was out. A card of the same list in
    /// another catalog, such as another language's, goes by its id.
    pub fn put_back(&mut self, card: Entry<'_>) -> bool {
        let list = self.list.view();
        let index = match card.within(self.list.catalog) {
            _ if card.list.name() != list.name() => None,
            Some(_) => Some(card.index),
            None => list.with_id(&card.id()),
        };
        index.is_some_and(|index| self.pile.put_back(list, index))
    }

    /// Takes every card back. The next deal is not the entry dealt last, unless it is the only one.
    pub fn reshuffle(&mut self) {
        self.pile.reshuffle();
    }

    /// A text for [`List::load_deck`], which names the cards that are out by their [ids](Entry::id).
    #[must_use]
    pub fn save(&self) -> String {
        self.pile.save(self.list.view())
    }
}

/// Decks are equal when their lists have one name and they save as one text.
impl PartialEq for Deck<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.list.name() == other.list.name() && self.save() == other.save()
    }
}

impl Eq for Deck<'_> {}

impl fmt::Debug for Deck<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut deck = formatter.debug_tuple("Deck");
        deck.field(&self.list.name()).field(&self.save()).finish()
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Deck<'_> {
    fn serialize<S: serde::Serializer>(&self, to: S) -> core::result::Result<S::Ok, S::Error> {
        to.serialize_str(&self.save())
    }
}

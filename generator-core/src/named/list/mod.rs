//! A list, by name.

mod entry;
mod selection;

use core::fmt;

pub use entry::Entry;
pub use selection::Selection;

use crate::error::Result;
use crate::image::ListView;
use crate::random::Site;
use crate::{Catalog, Credit, Randomness, Value};

/// A list of a [`Catalog`].
///
/// ```
/// let yaml = "lists: { cargo: [rope, tin] }";
/// let catalog = generator_build::Loader::new().text("port.yaml", yaml).load()?;
///
/// let selection = catalog.list("cargo")?.select().without_text("rope");
/// let cargo = selection.pick(&mut generator_core::seeded("harbour"))?;
/// assert_eq!(cargo.as_str(), Some("tin"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
pub struct List<'c> {
    pub(super) catalog: &'c Catalog,
    pub(super) at: u32,
}

#[expect(clippy::len_without_is_empty, reason = "a list is never empty")]
impl<'c> List<'c> {
    pub(crate) const fn new(catalog: &'c Catalog, at: u32) -> Self {
        Self { catalog, at }
    }

    /// Its name.
    #[must_use]
    pub fn name(self) -> &'c str {
        self.view().name()
    }

    /// How many entries it has: at least one.
    #[must_use]
    pub fn len(self) -> usize {
        self.view().pool().len() as usize
    }

    /// Its entries, in written order.
    #[must_use]
    pub fn iter(self) -> impl ExactSizeIterator<Item = Entry<'c>> + DoubleEndedIterator + Clone {
        (0..self.view().pool().len()).map(move |index| self.entry(index))
    }

    /// The entry with this [id](Entry::id).
    #[must_use]
    pub fn get(self, id: &str) -> Option<Entry<'c>> {
        self.view().with_id(id).map(|index| self.entry(index))
    }

    /// Whether a pick invents a word, instead of giving an entry.
    #[must_use]
    pub fn is_markov(self) -> bool {
        self.view().record().chain != 0
    }

    /// Its own credit.
    #[must_use]
    pub fn credit(self) -> Option<Credit<'c>> {
        let credit = self.view().record().credit;
        credit.map(|index| Credit::at(self.catalog.image(), index))
    }

    /// Picks as `pick('name')` does in a template: a [`Value::Entry`].
    ///
    /// # Errors
    ///
    /// [`ExhaustedList`](crate::ErrorKind::ExhaustedList) if a Markov list finds no word.
    pub fn pick(self, rng: &mut (impl Randomness + ?Sized)) -> Result<Value> {
        self.select().pick(rng)
    }

    /// Picks an entry by the weights that `weight` gives. A weight of 0 leaves an entry out.
    ///
    /// # Errors
    ///
    /// As [`Selection::pick_by_weight`].
    pub fn pick_by_weight(
        self,
        weight: impl FnMut(Entry<'c>) -> u64,
        rng: &mut (impl Randomness + ?Sized),
    ) -> Result<Entry<'c>> {
        self.select().pick_by_weight(weight, rng)
    }

    /// Starts a pick with filters, exclusions or a count.
    pub const fn select(self) -> Selection<'c> {
        Selection::new(self)
    }

    #[inline]
    pub(crate) fn view(self) -> ListView<'c> {
        let (image, at) = (self.catalog.image(), self.at);
        ListView { image, at }
    }

    pub(crate) const fn catalog(self) -> &'c Catalog {
        self.catalog
    }

    pub(crate) const fn entry(self, index: u32) -> Entry<'c> {
        Entry { list: self, index }
    }

    /// An entry by weight, without a VM. For a list that is neither Markov nor read with
    /// dice, this is what a template's pick gives.
    #[inline]
    pub(crate) fn pick_weighted(self, rng: &mut (impl Randomness + ?Sized)) -> Entry<'c> {
        let pool = self.view().candidates();
        let ticket = rng.choose(Site::entry(&pool), pool.weights.tickets());
        self.entry(pool.find(ticket))
    }
}

impl fmt::Debug for List<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_tuple("List").field(&self.name()).finish()
    }
}

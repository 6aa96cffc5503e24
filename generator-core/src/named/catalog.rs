//! Finds a catalog's generators and lists.

use core::fmt;

use super::{Generator, List};
use crate::Catalog;
use crate::error::Result;

impl Catalog {
    /// The generator called `name`.
    ///
    /// # Errors
    ///
    /// [`UnknownGenerator`](crate::ErrorKind::UnknownGenerator) if there is none.
    pub fn generator(&self, name: &str) -> Result<Generator<'_>> {
        Ok(Generator::new(self, self.find_generator(name)?))
    }

    /// The list called `name`.
    ///
    /// # Errors
    ///
    /// [`UnknownList`](crate::ErrorKind::UnknownList) if there is none.
    pub fn list(&self, name: &str) -> Result<List<'_>> {
        Ok(List::new(self, self.find_list(name)?))
    }

    /// Every generator, in name order.
    #[must_use]
    pub fn generators(&self) -> impl ExactSizeIterator<Item = Generator<'_>> {
        let offsets = self.image().table(self.image().header().generators_by_name);
        offsets.iter().map(|at| Generator::new(self, at))
    }

    /// Every list, in name order.
    #[must_use]
    pub fn lists(&self) -> impl ExactSizeIterator<Item = List<'_>> {
        let offsets = self.image().table(self.image().header().lists_by_name);
        offsets.iter().map(|at| List::new(self, at))
    }

    /// The generator that generated code knows by `index`.
    #[inline]
    pub(crate) fn generator_at(&self, index: u32) -> Generator<'_> {
        let offsets = self.image().table(self.image().header().generators);
        Generator::new(self, offsets.get(index))
    }

    /// The list that generated code knows by `index`.
    #[inline]
    pub(crate) fn list_at(&self, index: u32) -> List<'_> {
        let offsets = self.image().table(self.image().header().lists);
        List::new(self, offsets.get(index))
    }
}

impl fmt::Debug for Catalog {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Catalog")
            .field("lists", &self.lists().len())
            .field("generators", &self.generators().len())
            .finish_non_exhaustive()
    }
}

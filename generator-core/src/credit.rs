//! Who to thank for a list, an entry or a generator.

use core::fmt;

use crate::image::{Image, layout};

/// Who to thank for a list, an entry or a generator. At least one part is there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Credit<'c> {
    source: Option<&'c str>,
    licence: Option<&'c str>,
    attribution: Option<&'c str>,
}

impl<'c> Credit<'c> {
    pub(crate) fn at(image: Image<'c>, index: u32) -> Self {
        let credit: layout::Credit = image.table(image.header().credits).get(index);
        let part = |at| (at != 0).then(|| image.str(at));
        Self {
            source: part(credit.source),
            licence: part(credit.licence),
            attribution: part(credit.attribution),
        }
    }

    /// Where it comes from.
    #[must_use]
    pub const fn source(self) -> Option<&'c str> {
        self.source
    }

    /// The terms under which it is used.
    #[must_use]
    pub const fn licence(self) -> Option<&'c str> {
        self.licence
    }

    /// The notice that its authors ask for.
    #[must_use]
    pub const fn attribution(self) -> Option<&'c str> {
        self.attribution
    }
}

/// The parts that are there, parted by semicolons.
impl fmt::Display for Credit<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut separator = "";
        for part in [self.attribution, self.source, self.licence]
            .into_iter()
            .flatten()
        {
            write!(formatter, "{separator}{part}")?;
            separator = "; ";
        }
        Ok(())
    }
}

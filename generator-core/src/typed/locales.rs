//! The languages of a generated catalog.

/// The generated `Locale` enum: each variant has a catalog.
pub trait Locales: Copy + Default + Send + Sync + 'static {
    /// Every variant, the default first.
    const ALL: &'static [Self];
    /// For each generator, one more than its text's proven length, or 0.
    const MAX_LENGTHS: &'static [u32];

    /// The catalog in this language.
    fn catalog(self) -> &'static crate::Catalog;

    /// Its lists, for an entry to point to. Nothing may be drawn from it: it may link no built-in.
    #[inline]
    fn data(self) -> &'static crate::Catalog {
        self.catalog()
    }
}

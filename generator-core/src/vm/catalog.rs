//! A compiled catalog, built in or loaded: what the VM runs.

use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec::Vec;
use core::ptr;

use super::BuiltinFn;
use crate::dice::{Classes, Roll};
use crate::error::{Quoted, Result, error};
use crate::grammar::Grammar;
use crate::image::{Image, layout};
use crate::{Credit, Limits};

/// Lists, generators and rolls, used by name.
///
/// Generated code gives one from its `catalog()` function, and `generator_build::load`
/// makes one at run time. Both run on the same VM, and give the same results.
///
/// ```
/// let yaml = "generators: { ship: { fields: { name: The Heron, masts: { roll: d3 } } } }";
/// let catalog = generator_build::Loader::new().text("port.yaml", yaml).load()?;
///
/// let ship = catalog.generator("ship")?.draw(&mut generator_core::seeded("harbour"))?;
/// assert_eq!(ship.get("name").and_then(|name| name.as_str()), Some("The Heron"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Catalog {
    text: Cow<'static, str>,
    bytes: Cow<'static, [u8]>,
    builtins: Cow<'static, [BuiltinFn]>,
    grammars: Cow<'static, [&'static dyn Grammar]>,
    limits: Limits,
}

/// A catalog whose image is in the program.
#[must_use]
pub const fn embedded_catalog(
    text: &'static str,
    bytes: &'static [u8],
    builtins: &'static [BuiltinFn],
    grammars: &'static [&'static dyn Grammar],
    limits: Limits,
) -> Catalog {
    Catalog {
        text: Cow::Borrowed(text),
        bytes: Cow::Borrowed(bytes),
        builtins: Cow::Borrowed(builtins),
        grammars: Cow::Borrowed(grammars),
        limits,
    }
}

/// A catalog that owns its image.
#[must_use]
pub const fn owned_catalog(
    text: String,
    bytes: Vec<u8>,
    builtins: Vec<BuiltinFn>,
    grammars: Vec<&'static dyn Grammar>,
    limits: Limits,
) -> Catalog {
    Catalog {
        text: Cow::Owned(text),
        bytes: Cow::Owned(bytes),
        builtins: Cow::Owned(builtins),
        grammars: Cow::Owned(grammars),
        limits,
    }
}

/// The size of a catalog's image.
#[must_use]
pub fn image_bytes(catalog: &Catalog) -> usize {
    catalog.text.len() + catalog.bytes.len()
}

impl Catalog {
    /// The roll called `name`.
    ///
    /// # Errors
    ///
    /// [`UnknownRoll`](crate::ErrorKind::UnknownRoll) if there is none.
    pub fn roll(&self, name: &str) -> Result<Roll<'_>> {
        let image = self.image();
        let found = image.named(image.header().rolls_by_name, name);
        let at = found.ok_or_else(|| error!(UnknownRoll, "there is no roll {}", Quoted(name)))?;
        Ok(image.roll(at))
    }

    /// Every roll, in name order.
    #[must_use]
    pub fn rolls(&self) -> impl ExactSizeIterator<Item = Roll<'_>> {
        let offsets = self.image().table(self.image().header().rolls_by_name);
        offsets.iter().map(|at| self.image().roll(at))
    }

    /// Its classes, which may be none.
    #[must_use]
    pub fn classes(&self) -> Classes<'_> {
        self.image().classes()
    }

    /// Every credit of its lists, entries and generators, once each.
    #[must_use]
    pub fn credits(&self) -> impl ExactSizeIterator<Item = Credit<'_>> {
        (0..self.credit_count()).map(|index| Credit::at(self.image(), index))
    }

    /// The limits of a draw, unless its request sets others.
    #[must_use]
    pub const fn limits(&self) -> &Limits {
        &self.limits
    }

    /// Whether both read one image. A catalog with infallible generators has a twin that links no
    /// built-in, for their entries to point to.
    #[inline]
    pub(crate) fn is_same(&self, other: &Self) -> bool {
        let (ours, theirs) = (&*self.text, &*other.text);
        ptr::eq(self, other)
            || ptr::eq(&raw const *self.bytes, &raw const *other.bytes)
                && (ptr::eq(ours, theirs) || ours == theirs)
    }

    /// Orders the catalogs that [`is_same`](Self::is_same) tells apart.
    pub(crate) fn identity(&self) -> (&str, *const [u8]) {
        (&self.text, &raw const *self.bytes)
    }

    #[inline]
    pub(crate) fn image(&self) -> Image<'_> {
        Image {
            text: &self.text,
            words: self.bytes.as_chunks().0,
        }
    }

    #[inline]
    pub(crate) fn builtin(&self, index: u32) -> BuiltinFn {
        self.builtins[index as usize]
    }

    pub(crate) fn grammar(&self, index: u32) -> &'static dyn Grammar {
        self.grammars[index as usize]
    }

    pub(crate) fn credit_count(&self) -> u32 {
        let credits = self.image().header().credits;
        self.image().table::<layout::Credit>(credits).len()
    }

    pub(crate) fn find_generator(&self, name: &str) -> Result<u32> {
        let found = self
            .image()
            .named(self.image().header().generators_by_name, name);
        found.ok_or_else(|| error!(UnknownGenerator, "there is no generator {}", Quoted(name)))
    }

    pub(crate) fn find_list(&self, name: &str) -> Result<u32> {
        let found = self
            .image()
            .named(self.image().header().lists_by_name, name);
        found.ok_or_else(|| error!(UnknownList, "there is no list {}", Quoted(name)))
    }
}

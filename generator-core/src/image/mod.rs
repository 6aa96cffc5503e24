//! The compiled form of a catalog: one text and one run of 32-bit words, used in place.
//!
//! Words hold offsets to other words. The first two are zero, so offset 0 reads as
//! the empty text, the empty table and the empty packed column. Only the [`Writer`]
//! of the same version makes an image, so nothing here validates one.
//!
//! The header comes last. So a longer image can start with all of a shorter one and point into it,
//! which is how the languages of a catalog share their data.

mod code;
mod constant;
mod encoding;
pub mod layout;
mod list;
mod pool;
mod writer;

use core::cmp::Ordering;
use core::hint::select_unpredictable;
use core::marker::PhantomData;

pub use code::{Instruction, Opcode, Shortcut};
pub use constant::{Constant, Object};
use layout::{Header, Layout, Location};
pub(crate) use list::ListView;
pub(crate) use pool::{Pool, Weights};
pub use writer::Writer;
pub(crate) use writer::append;

/// A little-endian `u32`. Bytes need no alignment, and read the same on every platform.
pub type Word = [u8; 4];

#[derive(Clone, Copy)]
pub struct Image<'a> {
    pub text: &'a str,
    pub words: &'a [Word],
}

impl<'a> Image<'a> {
    #[inline]
    pub fn word(self, at: u32) -> u32 {
        u32::from_le_bytes(self.words[at as usize])
    }

    #[inline]
    pub fn read<T: Layout>(self, at: u32) -> T {
        T::read(&self.words[at as usize..at as usize + T::WORDS as usize])
    }

    pub fn header(self) -> Header {
        let words = self.words.last_chunk::<{ Header::WORDS as usize }>();
        words.map_or_else(Header::default, |words| Header::read(words))
    }

    /// The text between the two positions stored at `at`.
    #[inline]
    pub fn str(self, at: u32) -> &'a str {
        let [start, end]: [u32; 2] = self.read(at);
        self.text.get(start as usize..end as usize).unwrap_or("")
    }

    /// The same as bytes, for a comparison: that saves checking where its characters start.
    #[inline]
    pub fn bytes(self, at: u32) -> &'a [u8] {
        let [start, end]: [u32; 2] = self.read(at);
        let bytes = self.text.as_bytes().get(start as usize..end as usize);
        bytes.unwrap_or(&[])
    }

    /// A length, then that many words.
    pub fn run(self, at: u32) -> &'a [Word] {
        &self.words[at as usize + 1..][..self.word(at) as usize]
    }

    pub fn table<T: Layout>(self, at: u32) -> Table<'a, T> {
        Table {
            image: self,
            at,
            item: PhantomData,
        }
    }

    pub fn packed(self, at: u32) -> Packed<'a> {
        let [len, bits]: [u32; 2] = self.read(at);
        let words = &self.words[at as usize + 2..];
        Packed { len, bits, words }
    }

    /// The file and line of the template that holds the instruction at `pc`.
    pub fn location(self, pc: u32) -> Option<(&'a str, u32)> {
        let locations = self.table::<Location>(self.header().locations);
        let after = partition(locations.len(), |index| locations.get(index).pc <= pc);
        let location = locations.get(after.checked_sub(1)?);
        Some((self.str(location.file), location.line))
    }

    /// The offset of the record called `name`, from a table of such offsets in name order.
    /// Every named record starts with its name.
    pub fn named(self, index: u32, name: &str) -> Option<u32> {
        let index = self.table::<u32>(index);
        let name_at = |position| self.word(index.get(position));
        self.find_text(index.len(), name_at, name)
            .map(|found| index.get(found))
    }

    /// Where `text` is among `len` different texts in ascending order, whose offsets `at` gives.
    #[inline]
    pub fn find_text(self, len: u32, at: impl Fn(u32) -> u32, text: &str) -> Option<u32> {
        let (mut low, mut high) = (0, len);
        while low < high {
            let middle = low + (high - low) / 2;
            // Names are short and soon differ, so a loop beats a call of `memcmp`.
            match self.bytes(at(middle)).iter().cmp(text.as_bytes()) {
                Ordering::Less => low = middle + 1,
                Ordering::Equal => return Some(middle),
                Ordering::Greater => high = middle,
            }
        }
        None
    }
}

/// A length, then that many records.
#[derive(Clone, Copy)]
pub struct Table<'a, T> {
    image: Image<'a>,
    at: u32,
    item: PhantomData<T>,
}

impl<'a, T: Layout> Table<'a, T> {
    pub fn len(self) -> u32 {
        self.image.word(self.at)
    }

    pub fn get(self, index: u32) -> T {
        self.image.read(self.at + 1 + index * T::WORDS)
    }

    pub fn iter(self) -> impl ExactSizeIterator<Item = T> + Clone + use<'a, T> {
        (0..self.len()).map(move |index| self.get(index))
    }
}

/// A length, a width in bits, then numbers of that width with no gaps.
#[derive(Clone, Copy)]
pub struct Packed<'a> {
    pub len: u32,
    bits: u32,
    words: &'a [Word],
}

impl Packed<'_> {
    #[inline]
    #[expect(
        clippy::cast_possible_truncation,
        reason = "masked to 32 bits or fewer"
    )]
    pub fn get(self, index: u32) -> u32 {
        let bit = u64::from(index) * u64::from(self.bits);
        let pair = u64::read(&self.words[(bit / 32) as usize..][..2]);
        (pair >> (bit % 32) & ((1 << self.bits) - 1)) as u32
    }

    /// Where `number` is, in a column that ascends.
    pub fn position(self, number: u32) -> Option<u32> {
        search(self.len, |index| self.get(index).cmp(&number))
    }
}

/// The first index below `len` that is not `before`.
#[inline]
pub fn partition(len: u32, before: impl Fn(u32) -> bool) -> u32 {
    let (mut low, mut high) = (0, len);
    while low < high {
        let middle = low + (high - low) / 2;
        (low, high) = select_unpredictable(before(middle), (middle + 1, high), (low, middle));
    }
    low
}

/// The first index below `len` that compares equal.
pub fn search(len: u32, compare: impl Fn(u32) -> Ordering) -> Option<u32> {
    let found = partition(len, |index| compare(index).is_lt());
    (found < len && compare(found).is_eq()).then_some(found)
}

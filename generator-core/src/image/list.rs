//! Reads a list's entries, fields and tags.

use alloc::borrow::Cow;
use core::ops::Range;

use super::layout::{self, Column, TagValue};
use super::{Constant, Image, Pool, partition, search};
use crate::error::{Result, error};

/// Parts a repeated text from its number, in an id that was not declared.
const REPEAT_MARK: char = '#';

#[derive(Clone, Copy)]
pub struct ListView<'a> {
    pub image: Image<'a>,
    pub at: u32,
}

impl<'a> ListView<'a> {
    #[inline]
    pub fn record(self) -> layout::List {
        self.image.read(self.at)
    }

    pub fn name(self) -> &'a str {
        self.image.str(self.record().name)
    }

    #[inline]
    pub fn pool(self) -> Pool<'a> {
        Pool::at(self.image, self.record().pool)
    }

    /// The entries that may come: all but the retired ones.
    #[inline]
    pub fn candidates(self) -> Pool<'a> {
        Pool::at(self.image, self.record().candidates)
    }

    pub fn text(self, entry: u32) -> &'a str {
        self.image.str(self.record().texts + entry)
    }

    pub fn declared_id(self, entry: u32) -> Option<&'a str> {
        self.record().ids.map(|ids| self.image.str(ids + entry))
    }

    /// The declared id, or else the text with its [`repeat_number`](Self::repeat_number).
    pub fn id(self, entry: u32) -> Cow<'a, str> {
        if let Some(id) = self.declared_id(entry) {
            return id.into();
        }
        match self.repeat_number(entry) {
            Some(number) => alloc::format!("{}{REPEAT_MARK}{number}", self.text(entry)).into(),
            None => self.text(entry).into(),
        }
    }

    /// Fails for a Markov list, whose entries are only examples.
    pub fn require_entries(self, verb: &str) -> Result<()> {
        match (self.record().chain, self.name()) {
            (0, _) => Ok(()),
            (_, name) => Err(error!(
                FailedTemplate,
                "`{name}` invents its words, so it has no entries to {verb}"
            )),
        }
    }

    /// The entries that print `text`, in written order.
    pub fn with_text(self, text: &str) -> impl ExactSizeIterator<Item = u32> + use<'a> {
        let by_text = self.image.packed(self.record().by_text);
        self.text_range(text).map(move |index| by_text.get(index))
    }

    /// Whether some entries count as one.
    #[inline]
    pub fn has_repeats(self) -> bool {
        self.record().identity == layout::BY_TEXT
    }

    #[inline]
    pub fn stable(self) -> Option<layout::Stable> {
        let identity = self.record().identity;
        (identity > layout::BY_TEXT).then(|| self.image.read(identity))
    }

    /// Whether a pick that has taken `entry` leaves out an entry of `list` too.
    pub fn is_alike(self, entry: u32, list: ListView<'_>, other: u32) -> bool {
        if self.at == list.at && !self.has_repeats() {
            return entry == other;
        }
        self.text(entry) == list.text(other)
    }

    /// The first entry that counts as `entry`.
    pub fn first_alike(self, entry: u32) -> u32 {
        if !self.has_repeats() {
            return entry;
        }
        self.with_text(self.text(entry)).next().unwrap_or(entry)
    }

    fn text_range(self, text: &str) -> Range<u32> {
        let by_text = self.image.packed(self.record().by_text);
        let text_at = |index| self.text(by_text.get(index));
        let start = partition(by_text.len, |index| text_at(index) < text);
        start..partition(by_text.len, |index| text_at(index) <= text)
    }

    /// The number after the text in an id that was not declared, or none for the text alone.
    ///
    /// Repeats count from 2, and skip a number whose id is another entry's text.
    pub fn repeat_number(self, entry: u32) -> Option<u32> {
        let text = self.text(entry);
        let earlier = self.with_text(text).position(|other| other == entry)?;
        self.repeat_numbers(text).nth(earlier.checked_sub(1)?)
    }

    fn repeat_numbers(self, text: &str) -> impl Iterator<Item = u32> {
        (2..u32::MAX).filter(move |number| {
            self.text_range(&alloc::format!("{text}{REPEAT_MARK}{number}"))
                .is_empty()
        })
    }

    /// The entry that has this id, or had it before it was renamed.
    pub fn with_id(self, id: &str) -> Option<u32> {
        let record = self.record();
        if let Some(ids) = record.ids {
            let by_id = self.image.packed(record.by_id);
            let id_at = |index| self.image.str(ids + by_id.get(index));
            let found = by_id.get(search(by_id.len, |index| id_at(index).cmp(id))?);
            return Some(if found < self.image.word(record.by_text) {
                found
            } else {
                self.image.word(record.by_id - (by_id.len - found))
            });
        }
        self.with_text(id).next().or_else(|| {
            let (text, number) = id.rsplit_once(REPEAT_MARK)?;
            let number: u32 = number.parse().ok()?;
            let mut repeats = self.with_text(text).skip(1).zip(self.repeat_numbers(text));
            repeats.find_map(|(entry, other)| (other == number).then_some(entry))
        })
    }

    pub fn field(self, name: &str) -> Option<Column> {
        let found = self.image.named(self.record().fields_by_name, name)?;
        Some(self.image.read(found))
    }

    pub fn tag(self, name: &str) -> Option<Column> {
        let found = self.image.named(self.record().tags_by_name, name)?;
        Some(self.image.read(found))
    }

    /// The columns of a table of fields or of tags.
    pub fn columns(self, table: u32) -> impl Iterator<Item = Column> + use<'a> {
        let offsets = self.image.table::<u32>(table).iter();
        offsets.map(move |at| self.image.read(at))
    }

    pub fn cell(self, column: Column, entry: u32) -> Constant {
        let position = match column.holders {
            0 => Some(entry),
            holders => self.image.packed(holders).position(entry),
        };
        let cells = self.image.packed(column.cells);
        position.map_or(Constant::Absent, |at| Constant::decode(cells.get(at)))
    }

    /// The entries whose `tag` has `value`.
    pub fn tagged(self, tag: Column, value: &str) -> Option<Pool<'a>> {
        let values = self.image.table::<TagValue>(tag.values);
        let text_at = |index| values.get(index).text;
        let found = self.image.find_text(values.len(), text_at, value)?;
        Some(Pool::at(self.image, values.get(found).pool))
    }

    pub fn own_credit(self, entry: u32) -> Option<u32> {
        match self.record().credits {
            0 => None,
            credits => self.image.packed(credits).get(entry).checked_sub(1),
        }
    }

    pub fn credit(self, entry: u32) -> Option<u32> {
        self.own_credit(entry).or(self.record().credit)
    }
}

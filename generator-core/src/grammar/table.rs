//! Sorted lists of words in one string, searched in place.

use super::letters::lower_byte;

/// Rows in the byte order of their keys, which are in small letters. Look-ups ignore case.
///
/// A row is `key`, `key+suffix` or `key=replacement`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Table<'a> {
    rows: &'a str,
    separator: u8,
    /// Whether keys are read from their last byte.
    is_backwards: bool,
}

/// A [`Table`] whose keys are sorted from their last byte, as in a rhyming dictionary.
#[derive(Clone, Copy, Debug)]
pub(super) struct Endings(Table<'static>);

/// One row of a [`Table`].
#[derive(Clone, Copy, Debug)]
pub(super) struct Row<'a> {
    pub(super) key: &'a str,
    /// What follows the `+` or the `=`.
    pub(super) value: &'a str,
    /// Whether the value stands in place of the key, and not after it.
    pub(super) replaces: bool,
}

impl Endings {
    /// A built-in table, with a space between rows. One that is out of order does not compile.
    pub(super) const fn new(rows: &'static str) -> Self {
        Self(
            Table {
                rows,
                separator: b' ',
                is_backwards: true,
            }
            .checked(),
        )
    }

    /// The row with the longest key that `word` ends with.
    pub(super) fn find(&self, word: &str) -> Option<Row<'static>> {
        self.0.longest(word)
    }
}

impl<'a> Table<'a> {
    /// A built-in table, with a space between rows. One that is out of order does not compile.
    pub(super) const fn new(rows: &'a str) -> Self {
        Self {
            rows,
            separator: b' ',
            is_backwards: false,
        }
        .checked()
    }

    /// A table that the compiler wrote, with a row on each line.
    pub(super) const fn from_lines(rows: &'a str) -> Self {
        Self {
            rows,
            separator: b'\n',
            is_backwards: false,
        }
    }

    pub(super) fn contains(&self, word: &str) -> bool {
        self.get(word).is_some()
    }

    /// The row whose key is `word`.
    pub(super) fn get(&self, word: &str) -> Option<Row<'a>> {
        let (row, common) = self.floor(word.as_bytes(), word.len())?;
        (common == row.key.len() && common == word.len()).then_some(row)
    }

    /// The row with the longest key that `word` starts with.
    pub(super) fn longest(&self, word: &str) -> Option<Row<'a>> {
        let mut len = word.len();
        loop {
            let (row, common) = self.floor(word.as_bytes(), len)?;
            if common == row.key.len() {
                return Some(row);
            }
            // A shorter key that starts the word also starts this row's key.
            len = common;
        }
    }

    /// The last row whose key is not after the first `len` bytes of `word`, and how many bytes the
    /// two share.
    fn floor(&self, word: &[u8], len: usize) -> Option<(Row<'a>, usize)> {
        let bytes = self.rows.as_bytes();
        let (mut low, mut high) = (0, bytes.len());
        let mut found = None;
        while low < high {
            let mut start = low.midpoint(high);
            while start > low && bytes[start - 1] != self.separator {
                start -= 1;
            }
            let key = &bytes[start..self.key_end(start)];
            let (mut common, mut is_after) = (0, key.len() > len);
            while common < key.len().min(len) {
                let ours = key[self.position(key.len(), common)];
                let theirs = lower_byte(word, self.position(word.len(), common));
                if ours != theirs {
                    is_after = ours > theirs;
                    break;
                }
                common += 1;
            }
            if is_after {
                high = start;
            } else {
                found = Some((start, common));
                low = self.row_end(start + key.len()) + 1;
            }
        }
        let (start, common) = found?;
        let key_end = self.key_end(start);
        let row = Row {
            key: self.rows.get(start..key_end)?,
            value: self
                .rows
                .get(key_end + 1..self.row_end(key_end))
                .unwrap_or(""),
            replaces: bytes.get(key_end) == Some(&b'='),
        };
        Some((row, common))
    }

    /// Where the byte that is read after `read` others lies, in a key of `len` bytes.
    const fn position(&self, len: usize, read: usize) -> usize {
        if self.is_backwards {
            len - 1 - read
        } else {
            read
        }
    }

    const fn key_end(&self, mut at: usize) -> usize {
        let bytes = self.rows.as_bytes();
        while at < bytes.len() && bytes[at] != self.separator && !matches!(bytes[at], b'+' | b'=') {
            at += 1;
        }
        at
    }

    const fn row_end(&self, mut at: usize) -> usize {
        let bytes = self.rows.as_bytes();
        while at < bytes.len() && bytes[at] != self.separator {
            at += 1;
        }
        at
    }

    const fn checked(self) -> Self {
        let (mut previous, mut start) = (0, self.row_end(0) + 1);
        while start < self.rows.len() {
            assert!(self.precedes(previous, start), "the keys are out of order");
            previous = start;
            start = self.row_end(start) + 1;
        }
        self
    }

    const fn precedes(&self, left: usize, right: usize) -> bool {
        let bytes = self.rows.as_bytes();
        let (left_len, right_len) = (self.key_end(left) - left, self.key_end(right) - right);
        let mut read = 0;
        while read < left_len && read < right_len {
            let first = bytes[left + self.position(left_len, read)];
            let second = bytes[right + self.position(right_len, read)];
            if first != second {
                return first < second;
            }
            read += 1;
        }
        left_len < right_len
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TABLE: Table = Table::new("a ab+s abc=d abd b bé œil=yeux");
    const ENDINGS: Endings = Endings::new("a b ab+s cab bé");

    #[test]
    fn finds_every_key_and_nothing_else() {
        for key in [
            "a", "ab", "abc", "abd", "b", "bé", "œil", "ABC", "BÉ", "Œil",
        ] {
            assert!(TABLE.contains(key), "{key}");
        }
        for word in ["", "0", "aa", "abcd", "bè", "c", "d", "œ", "yeux", "a ab"] {
            assert!(!TABLE.contains(word), "{word}");
        }
    }

    #[test]
    fn reads_the_three_forms_of_row() {
        let read = |key| TABLE.get(key).map(|row| (row.value, row.replaces));
        assert_eq!(read("a"), Some(("", false)));
        assert_eq!(read("ab"), Some(("s", false)));
        assert_eq!(read("œil"), Some(("yeux", true)));
    }

    #[test]
    fn prefers_the_longest_beginning_and_ending() {
        let key = |row: Option<Row<'static>>| row.map(|row| row.key);
        assert_eq!(key(TABLE.longest("abcz")), Some("abc"));
        assert_eq!(key(TABLE.longest("abz")), Some("ab"));
        assert_eq!(key(TABLE.longest("bê")), Some("b"));
        assert_eq!(key(TABLE.longest("c")), None);
        assert_eq!(key(ENDINGS.find("éAB")), Some("ab"));
        assert_eq!(key(ENDINGS.find("dab")), Some("ab"));
        assert_eq!(key(ENDINGS.find("zb")), Some("b"));
        assert_eq!(key(ENDINGS.find("ABBÉ")), Some("bé"));
        assert_eq!(key(ENDINGS.find("abe")), None);
    }
}

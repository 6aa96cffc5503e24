//! A sorted list of words in one string, searched in place.

use super::letters::lower_byte;

/// No key of a built-in table has more bytes, which bounds the search for an ending.
const LONGEST_KEY: usize = 20;

/// Rows in the byte order of their keys, which are in small letters. Look-ups ignore case.
///
/// A row is `key`, `key+suffix` or `key=replacement`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Table<'a> {
    rows: &'a str,
    separator: u8,
}

/// One row of a [`Table`].
#[derive(Clone, Copy, Debug)]
pub(super) struct Row<'a> {
    pub(super) key: &'a str,
    /// What follows the `+` or the `=`.
    pub(super) value: &'a str,
    /// Whether the value stands in place of the key, and not after it.
    pub(super) replaces: bool,
}

impl<'a> Table<'a> {
    /// A built-in table, with a space between rows. One that is out of order does not compile.
    pub(super) const fn new(rows: &'a str) -> Self {
        let table = Self {
            rows,
            separator: b' ',
        };
        let (mut previous, mut start) = (0, 0);
        while start < rows.len() {
            assert!(
                table.key_end(start) - start <= LONGEST_KEY,
                "a key is too long"
            );
            assert!(
                start == 0 || table.precedes(previous, start),
                "keys are out of order"
            );
            previous = start;
            start = table.row_end(start) + 1;
        }
        table
    }

    /// A table that the compiler wrote, with a row on each line.
    pub(super) const fn from_lines(rows: &'a str) -> Self {
        Self {
            rows,
            separator: b'\n',
        }
    }

    pub(super) fn contains(&self, word: &str) -> bool {
        self.get(word).is_some()
    }

    /// The row whose key is `word`.
    pub(super) fn get(&self, word: &str) -> Option<Row<'a>> {
        let (row, common) = self.floor(word.as_bytes())?;
        (common == row.key.len() && common == word.len()).then_some(row)
    }

    /// The row with the longest key that `word` starts with.
    pub(super) fn beginning(&self, word: &str) -> Option<Row<'a>> {
        let mut word = word.as_bytes();
        loop {
            let (row, common) = self.floor(word)?;
            if common == row.key.len() {
                return Some(row);
            }
            // A shorter key that starts the word also starts this row's key.
            word = &word[..common];
        }
    }

    /// The row with the longest key that `word` ends with.
    pub(super) fn ending(&self, word: &str) -> Option<Row<'a>> {
        (word.len().saturating_sub(LONGEST_KEY)..word.len())
            .find_map(|start| self.get(word.get(start..)?))
    }

    /// The last row whose key is not after `word`, and how many leading bytes the two share.
    fn floor(&self, word: &[u8]) -> Option<(Row<'a>, usize)> {
        let bytes = self.rows.as_bytes();
        let (mut low, mut high) = (0, bytes.len());
        let mut found = None;
        while low < high {
            let mut start = low.midpoint(high);
            while start > low && bytes[start - 1] != self.separator {
                start -= 1;
            }
            let key = &bytes[start..self.key_end(start)];
            let shorter = key.len().min(word.len());
            let common = (0..shorter)
                .find(|&i| key[i] != lower_byte(word, i))
                .unwrap_or(shorter);
            if common == key.len() || (common < shorter && key[common] < lower_byte(word, common)) {
                found = Some((start, common));
                low = self.row_end(start + key.len()) + 1;
            } else {
                high = start;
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

    const fn precedes(&self, mut left: usize, mut right: usize) -> bool {
        let bytes = self.rows.as_bytes();
        let (left_end, right_end) = (self.key_end(left), self.key_end(right));
        while left < left_end && right < right_end && bytes[left] == bytes[right] {
            left += 1;
            right += 1;
        }
        right < right_end && (left == left_end || bytes[left] < bytes[right])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TABLE: Table = Table::new("a ab+s abc=d abd b bé œil=yeux");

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
        assert_eq!(key(TABLE.beginning("abcz")), Some("abc"));
        assert_eq!(key(TABLE.beginning("abz")), Some("ab"));
        assert_eq!(key(TABLE.beginning("bê")), Some("b"));
        assert_eq!(key(TABLE.beginning("c")), None);
        assert_eq!(key(TABLE.ending("éab")), Some("ab"));
        assert_eq!(key(TABLE.ending("abe")), None);
    }
}

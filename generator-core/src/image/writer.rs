//! Builds an image.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use super::Constant;
use super::layout::{Header, Layout, Weights};

/// Below this many weights, a search beats a guide.
const GUIDED_FROM: usize = 8;
/// Past this many weights a guide has one bucket for every few, to stay small.
const DENSE_GUIDE_UP_TO: usize = 256;

/// An image under construction. Each method appends, and gives the offset.
#[derive(Debug)]
pub struct Writer {
    text: String,
    words: Vec<u32>,
    /// The word that ends the last text, which can also start the next.
    last_end: usize,
    written: Option<Written>,
}

/// The offset of all that a [sharing](Writer::sharing) writer need not write again.
#[derive(Debug, Default)]
struct Written {
    blocks: BTreeMap<Vec<u32>, u32>,
    /// By the texts end to end, and their lengths.
    texts: BTreeMap<(String, Vec<usize>), u32>,
}

impl Default for Writer {
    fn default() -> Self {
        Self {
            text: String::new(),
            words: vec![0; 2],
            last_end: 0,
            written: None,
        }
    }
}

/// Saturates; [`Writer::finish`] refuses an image that large.
fn narrow(number: usize) -> u32 {
    u32::try_from(number).unwrap_or(u32::MAX)
}

impl Writer {
    /// One for several images, each written after the last is finished. Where it has the same
    /// texts or words already it gives their offset, except from [`record`](Self::record).
    #[must_use]
    pub fn sharing() -> Self {
        Self {
            written: Some(Written::default()),
            ..Self::default()
        }
    }

    /// Takes back the words from `at` on, if they were written before, and gives where they are.
    fn share(&mut self, at: u32) -> u32 {
        let Some(Written { blocks, .. }) = &mut self.written else {
            return at;
        };
        let block = &self.words[at as usize..];
        if let Some(&earlier) = blocks.get(block) {
            self.words.truncate(at as usize);
            return earlier;
        }
        blocks.insert(block.into(), at);
        at
    }

    /// The offset of what is written next.
    #[must_use]
    pub fn here(&self) -> u32 {
        narrow(self.words.len())
    }

    /// One record.
    pub fn record(&mut self, record: impl Layout) -> u32 {
        let at = self.here();
        record.write(&mut self.words);
        at
    }

    /// One record that is never replaced, and whose offset is not its identity.
    pub fn value(&mut self, record: impl Layout) -> u32 {
        let at = self.record(record);
        self.share(at)
    }

    /// Fills in a record that was written before its content was known.
    pub fn replace(&mut self, at: u32, record: impl Layout) {
        let end = self.words.len();
        record.write(&mut self.words);
        self.words.copy_within(end.., at as usize);
        self.words.truncate(end);
    }

    /// A length, then the records.
    pub fn table<T: Layout>(&mut self, records: &[T]) -> u32 {
        if records.is_empty() {
            return 0;
        }
        let at = self.record(narrow(records.len()));
        for record in records {
            record.write(&mut self.words);
        }
        self.share(at)
    }

    /// Texts with consecutive offsets. It gives that of the first.
    pub fn texts(&mut self, texts: &[&str]) -> u32 {
        let follows_text = self.last_end + 1 == self.words.len();
        let at = self.here() - u32::from(follows_text);
        if let Some(written) = &mut self.written {
            let key = (texts.concat(), texts.iter().map(|it| it.len()).collect());
            if let Some(&earlier) = written.texts.get(&key) {
                return earlier;
            }
            written.texts.insert(key, at);
        }
        if !follows_text {
            self.words.push(narrow(self.text.len()));
        }
        for text in texts {
            self.text.push_str(text);
            self.words.push(narrow(self.text.len()));
        }
        self.last_end = self.words.len() - 1;
        at
    }

    /// A text.
    pub fn text(&mut self, text: &str) -> u32 {
        self.texts(&[text])
    }

    /// Numbers, each in as many bits as the largest needs.
    pub fn packed(&mut self, numbers: &[u32]) -> u32 {
        self.packed_after(&[], numbers)
    }

    /// The same, with the words `before` just ahead of the offset.
    #[expect(clippy::cast_possible_truncation, reason = "split across two words")]
    pub fn packed_after(&mut self, before: &[u32], numbers: &[u32]) -> u32 {
        let start = self.here();
        self.words.extend_from_slice(before);
        let mut all = 0;
        for number in numbers {
            all |= number;
        }
        let bits = u32::BITS - all.leading_zeros();
        self.record([narrow(numbers.len()), bits]);
        let (mut pending, mut filled) = (0_u64, 0);
        for &number in numbers {
            pending |= u64::from(number) << filled;
            filled += bits;
            if filled >= 32 {
                self.words.push(pending as u32);
                pending >>= 32;
                filled -= 32;
            }
        }
        // The reader always takes two words.
        self.record(pending);
        self.share(start).saturating_add(narrow(before.len()))
    }

    /// Running totals of `weights`, whose sum fits a `u64`.
    pub fn weights(&mut self, weights: &[u64]) -> Weights {
        let mut record = Weights {
            len: narrow(weights.len()),
            tickets: if weights.len() == 1 {
                1
            } else {
                weights.iter().sum()
            },
            ..Weights::default()
        };
        if weights.iter().all(|&weight| weight == 1) {
            return record;
        }
        let mut totals = Vec::with_capacity(weights.len());
        let mut sum = 0;
        for weight in weights {
            sum += weight;
            totals.push(sum);
        }
        let start = self.here();
        record.wide = u32::try_from(sum).is_err();
        for &total in &totals {
            match u32::try_from(total) {
                Ok(total) if !record.wide => self.words.push(total),
                _ => total.write(&mut self.words),
            }
        }
        record.totals = self.share(start);
        if totals.len() >= GUIDED_FROM && sum > 0 {
            (record.guide, record.shift) = self.guide(&totals, sum);
        }
        record
    }

    fn guide(&mut self, totals: &[u64], sum: u64) -> (u32, u32) {
        let buckets = (totals.len().min(DENSE_GUIDE_UP_TO) * 8).max(totals.len() / 2) as u64;
        let shift = u64::BITS - ((sum - 1) / buckets).leading_zeros();
        let mut firsts = Vec::new();
        let mut index = 0;
        for bucket in 0..=((sum - 1) >> shift) + 1 {
            while index + 1 < totals.len() && totals[index] <= bucket << shift {
                index += 1;
            }
            firsts.push(narrow(index));
        }
        (self.packed(&firsts), shift)
    }

    /// A whole number.
    pub fn int(&mut self, value: i64) -> Constant {
        match u32::try_from(value) {
            Ok(small) if small < Constant::PAYLOAD_LIMIT => Constant::Small(small),
            _ => Constant::Int(self.value(value)),
        }
    }

    /// A float.
    pub fn float(&mut self, value: f64) -> Constant {
        Constant::Float(self.value(value.to_bits()))
    }

    /// The text and bytes that the image would have with `header`, or none if offsets cannot reach
    /// its end.
    #[must_use]
    pub fn preview(&self, header: Header) -> Option<(String, Vec<u8>)> {
        if self.here() >= Constant::PAYLOAD_LIMIT || narrow(self.text.len()) == u32::MAX {
            return None;
        }
        let mut bytes = Vec::with_capacity((self.words.len() + Header::WORDS as usize) * 4);
        for word in &self.words {
            bytes.extend_from_slice(&word.to_le_bytes());
        }
        append(header, &mut bytes);
        Some((self.text.clone(), bytes))
    }

    /// The same, for good: the next image starts with all of this one.
    pub fn finish(&mut self, header: Header) -> Option<(String, Vec<u8>)> {
        let image = self.preview(header);
        self.record(header);
        image
    }
}

/// Adds a record to the bytes of an image. A header must then follow, unless it is one.
pub fn append(record: impl Layout, bytes: &mut Vec<u8>) {
    let mut words = Vec::new();
    record.write(&mut words);
    bytes.extend(words.into_iter().flat_map(u32::to_le_bytes));
}

//! Reads a list's `markov` settings.

use crate::document::{Keys, Markov, Reader};
use crate::finding::Code;
use crate::source::{Node, Pair};

const KEYS: &[&str] = &[
    "order",
    "min_length",
    "max_length",
    "allow_entries",
    "block",
];
const HIGHEST_ORDER: i64 = 6;
const LONGEST_WORD: i64 = 64;

impl Reader<'_> {
    pub(super) fn markov(&mut self, Pair { key, value }: &Pair) -> Option<Markov> {
        let keys = match value {
            _ if value.is_null() => return None,
            Node::Scalar(_) => self
                .boolean(value, "`markov`")?
                .then(|| Keys::none(value.span()))?,
            _ => self.keys(value, "`markov`", KEYS)?,
        };
        let order = self.markov_number(&keys, "order", 2, HIGHEST_ORDER);
        let min_length = self.markov_number(&keys, "min_length", 3, LONGEST_WORD);
        let max_length = self.markov_number(&keys, "max_length", 16, LONGEST_WORD);
        let allow_entries = keys
            .optional("allow_entries")
            .and_then(|node| self.boolean(node, "`allow_entries`"));
        let block = keys.optional("block").and_then(|node| self.block(node));
        let (min_length, max_length) = (min_length?, max_length?);
        if min_length > max_length && !keys.has_unknown {
            let written = keys
                .optional("max_length")
                .or(keys.optional("min_length"))?;
            let message = format!(
                "`max_length` is {max_length}, which is less than `min_length`, {min_length}"
            );
            self.findings
                .report(Code::BadMarkov, written.span(), message)
                .help("give both; they are 3 and 16 when left out");
        }
        Some(Markov {
            span: key.span,
            order: order?,
            min_length,
            max_length: max_length.max(min_length),
            allow_entries: allow_entries.unwrap_or(false),
            block,
        })
    }

    fn markov_number(&mut self, keys: &Keys<'_>, key: &str, default: u8, most: i64) -> Option<u8> {
        let Some(node) = keys.optional(key) else {
            return Some(default);
        };
        self.integer(node, &format!("`{key}`"), 1..=most, Code::BadMarkov)?
            .try_into()
            .ok()
    }
}

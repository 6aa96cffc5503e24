//! Reads a roll's bands.

use crate::document::{Band, Keys, Named, Reader};
use crate::finding::Code;
use crate::source::Node;

impl Reader<'_> {
    pub(super) fn bands(&mut self, keys: &Keys<'_>) -> Vec<Named<Band>> {
        let pairs = self.pairs_of(keys, "bands");
        pairs
            .iter()
            .filter_map(|pair| {
                Some(Named {
                    name: pair.key.clone(),
                    value: self.band(&pair.value)?,
                })
            })
            .collect()
    }

    fn band(&mut self, node: &Node) -> Option<Band> {
        let text = self.text(node, "a band")?;
        let Some((low, high)) = ends(&text).filter(|(low, high)| low <= high) else {
            self.findings
                .report(Code::BadRange, &text, format!("a band cannot be `{text}`"))
                .help("write `7`, `7..9` (both ends included, the lower first), `..6` or `10..`");
            return None;
        };
        Some(Band { text, low, high })
    }
}

fn ends(text: &str) -> Option<(i64, i64)> {
    let Some((low, high)) = text.split_once("..") else {
        return text.trim().parse().ok().map(|only| (only, only));
    };
    let end = |text: &str, open| {
        if text.trim().is_empty() {
            Some(open)
        } else {
            text.trim().parse().ok()
        }
    };
    end(low, i64::MIN).zip(end(high, i64::MAX))
}

//! Reads the `roll` of a dice list's entry.

use crate::document::{Reader, RollRange, Spanned};
use crate::finding::Code;
use crate::source::Node;

impl Reader<'_> {
    pub(in crate::document) fn roll_range(&mut self, node: &Node) -> Option<Spanned<RollRange>> {
        let text = self.text(node, "`roll`")?;
        let (message, help) = match parse(&text) {
            Some(RollRange {
                low,
                high: Some(high),
            }) if high < low => (
                format!("the range `{text}` runs from {low} down to {high}"),
                "write the lower total first; `00` stands for 100",
            ),
            Some(value) => {
                return Some(Spanned {
                    value,
                    span: text.span,
                });
            }
            None => (
                format!("`{text}` is not a total or a range of totals"),
                "write it like `7`, `2-4`, `11+` or `96-00`",
            ),
        };
        self.findings
            .report(Code::BadRange, &text, message)
            .help(help);
        None
    }
}

pub(crate) fn parse(text: &str) -> Option<RollRange> {
    let text = text.trim().replace(['–', '—', '−', '‑'], "-");
    if let Some(low) = text.strip_suffix('+') {
        return Some(RollRange {
            low: total(low)?,
            high: None,
        });
    }
    // A dash at the very start is a sign.
    let (low, high) = match text.match_indices('-').find(|&(at, _)| at > 0) {
        Some((at, _)) => (&text[..at], &text[at + 1..]),
        None => (&*text, &*text),
    };
    Some(RollRange {
        low: total(low)?,
        high: Some(total(high)?),
    })
}

fn total(text: &str) -> Option<i64> {
    match text.trim() {
        "00" => Some(100),
        "000" => Some(1000),
        digits => digits.parse().ok(),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn reads_ranges_as_tables_print_them() {
        let ends = |text| super::parse(text).map(|range| (range.low, range.high));
        assert_eq!(ends("7"), Some((7, Some(7))));
        assert_eq!(ends("02 – 04"), Some((2, Some(4))));
        assert_eq!(ends("11+"), Some((11, None)));
        assert_eq!(ends("96-00"), Some((96, Some(100))));
        assert_eq!(ends("00"), Some((100, Some(100))));
        assert_eq!(ends("-4--2"), Some((-4, Some(-2))));
        assert_eq!(ends("−1–0"), Some((-1, Some(0))));
        for wrong in ["", "-", "2-", "1-2-3", "two", "1.5", "+"] {
            assert_eq!(ends(wrong), None, "{wrong}");
        }
    }
}

//! Which entry of a dice list a total gives.

use super::List;

/// Each entry's least total and its index, from the least.
pub(crate) struct Rows(pub Vec<(i64, usize)>);

impl Rows {
    /// `None` unless every entry has a `roll`.
    pub fn of(list: &List) -> Option<Self> {
        let lows = list
            .entries
            .iter()
            .map(|entry| Some(entry.roll()?.value.low));
        let mut rows: Vec<_> = lows
            .zip(0..)
            .map(|(low, index)| Some((low?, index)))
            .collect::<Option<_>>()?;
        rows.sort_unstable();
        Some(Self(rows))
    }

    /// A total past either end takes that end's entry.
    pub fn entry_for(&self, total: i64) -> usize {
        let after = self.0.partition_point(|&(low, _)| low <= total);
        self.0[after.saturating_sub(1)].1
    }
}

//! Which entry of a dice list a total gives.

use super::List;

/// Each entry's least total and its index, from the least.
pub(crate) struct Rows(pub Vec<(i64, usize)>);

impl Rows {
    /// `None` unless every entry that is not retired has a `roll`.
    pub fn of(list: &List) -> Option<Self> {
        let entries = list.entries.iter().zip(0..);
        let mut rows: Vec<_> = entries
            .filter(|(entry, _)| !entry.is_retired())
            .map(|(entry, index)| Some((entry.roll()?.value.low, index)))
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

//! What a later formula reads of labelled dice.

use super::Record;

/// What may follow `@group.LABEL.`.
pub const GROUP_MEMBERS: [&str; 7] = [
    "total",
    "count",
    "highest",
    "lowest",
    "successes",
    "ones",
    "maxes",
];

/// The label and the member of a name such as `group.Blood.ones`.
#[must_use]
pub fn group_variable(name: &str) -> Option<(&str, &str)> {
    name.strip_prefix("group.")?.rsplit_once('.')
}

/// The kept dice of one label, summed up. With no such dice, everything is 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Group {
    /// The sum of their values.
    pub total: i64,
    /// How many there are.
    pub count: i64,
    /// The highest value.
    pub highest: i64,
    /// The lowest value.
    pub lowest: i64,
    /// How many were counted as successes.
    pub successes: i64,
    /// How many show 1.
    pub ones: i64,
    /// How many show their highest face.
    pub maxes: i64,
}

impl Group {
    pub(super) fn of(record: &Record, label: &str) -> Self {
        let mut group = Self::default();
        for term in record
            .terms
            .iter()
            .filter(|term| term.label.as_deref() == Some(label))
        {
            for die in &term.kept {
                let is_first = group.count == 0;
                group.highest = if is_first {
                    die.value
                } else {
                    group.highest.max(die.value)
                };
                group.lowest = if is_first {
                    die.value
                } else {
                    group.lowest.min(die.value)
                };
                group.total += die.value;
                group.count += 1;
                group.ones += i64::from(die.shown == 1);
                group.maxes += i64::from(die.shown == term.highest_face);
            }
            group.successes += record.dice[term.dice.clone()]
                .iter()
                .map(|die| i64::from(die.success))
                .sum::<i64>();
        }
        group
    }

    pub(super) fn member(self, name: &str) -> Option<i64> {
        let Self {
            total,
            count,
            highest,
            lowest,
            successes,
            ones,
            maxes,
        } = self;
        let values = [total, count, highest, lowest, successes, ones, maxes];
        GROUP_MEMBERS
            .into_iter()
            .zip(values)
            .find_map(|(member, value)| (member == name).then_some(value))
    }
}

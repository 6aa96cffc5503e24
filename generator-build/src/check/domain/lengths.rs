//! What is known of a sequence's length.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Lengths {
    /// Some draw gives no more items than this.
    pub shortest: usize,
    /// No draw gives more.
    pub longest: usize,
    /// The least and the greatest of the lengths that surely come.
    pub seen: Option<[usize; 2]>,
    /// It is `longest` on every draw.
    pub is_fixed: bool,
}

impl Default for Lengths {
    fn default() -> Self {
        Self::UNKNOWN
    }
}

impl Lengths {
    pub const UNKNOWN: Self = Self::at_most(usize::MAX);

    pub const fn at_most(length: usize) -> Self {
        Self {
            shortest: length,
            longest: length,
            seen: None,
            is_fixed: false,
        }
    }

    pub const fn exactly(length: usize) -> Self {
        Self {
            seen: Some([length; 2]),
            is_fixed: true,
            ..Self::at_most(length)
        }
    }

    /// Those of a sequence that both limit.
    pub fn within(self, other: Self) -> Self {
        let both = self.seen.zip(other.seen);
        Self {
            shortest: self.shortest.min(other.shortest),
            longest: self.longest.min(other.longest),
            seen: both.map(|([a, b], [c, d])| [a.min(c), b.min(d)]),
            is_fixed: self.is_fixed && other.is_fixed,
        }
    }

    /// Those of either sequence.
    pub fn or(self, other: Self) -> Self {
        let either = self.seen.into_iter().chain(other.seen);
        Self {
            shortest: self.shortest.min(other.shortest),
            longest: self.longest.max(other.longest),
            seen: either.reduce(|[a, b], [c, d]| [a.min(c), b.max(d)]),
            is_fixed: self.is_fixed && self == other,
        }
    }
}

//! Ways of keeping dice that need no sort: the sum, the lowest and the highest tell the total.

use super::operator::coded;
use super::rules::Rules;

coded! {
    /// Which dice are kept.
    Ends { All, NotLowest, NotHighest, Neither, Highest, Lowest }
}

impl Ends {
    /// The way of these rules, if each of their dice is one throw that counts for its face.
    #[inline]
    pub(super) fn of(rules: &Rules) -> Option<Self> {
        let kept = rules.keep.window(rules.count);
        match (kept.start, kept.len(), rules.count - kept.end) {
            _ if !rules.is_simple() => None,
            (0, _, 0) => Some(Self::All),
            (1, 1.., 0) => Some(Self::NotLowest),
            (0, 1.., 1) => Some(Self::NotHighest),
            (1, 1.., 1) => Some(Self::Neither),
            (_, 1, 0) => Some(Self::Highest),
            (0, 1, _) => Some(Self::Lowest),
            _ => None,
        }
    }

    #[inline]
    pub(super) fn total<E>(
        self,
        count: usize,
        mut throw: impl FnMut() -> Result<i64, E>,
    ) -> Result<i64, E> {
        let (mut sum, mut lowest, mut highest) = (0, i64::MAX, i64::MIN);
        for _ in 0..count {
            let face = throw()?;
            (sum, lowest, highest) = (sum + face, lowest.min(face), highest.max(face));
        }
        Ok(match self {
            Self::All => sum,
            Self::NotLowest => sum - lowest,
            Self::NotHighest => sum - highest,
            Self::Neither => sum - lowest - highest,
            Self::Highest => highest,
            Self::Lowest => lowest,
        })
    }
}

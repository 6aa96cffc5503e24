//! Finds the name that was probably meant.

/// Comparing two words costs the product of their lengths.
const LONGEST_WORD: usize = 128;

/// The candidate nearest to `word`, if one is near enough to be a slip. Letter case is ignored, and
/// of equally near candidates the first in byte order wins, so that hash order never shows.
pub(crate) fn closest<'c>(
    word: &str,
    candidates: impl IntoIterator<Item = &'c str>,
) -> Option<&'c str> {
    if word.len() > LONGEST_WORD {
        return None;
    }
    let lower = word.to_lowercase();
    let length = lower.chars().count();
    let tolerance = (length / 3).clamp(1, 3);
    candidates
        .into_iter()
        .filter(|&candidate| {
            candidate != word && candidate.chars().count().abs_diff(length) <= tolerance
        })
        .map(|candidate| {
            (
                strsim::osa_distance(&lower, &candidate.to_lowercase()),
                candidate,
            )
        })
        .filter(|&(distance, _)| distance <= tolerance && distance < length)
        .min()
        .map(|(_, candidate)| candidate)
}

#[cfg(test)]
mod tests {
    use super::closest;

    #[test]
    fn finds_slips_and_nothing_else() {
        let names = ["cargo", "crew", "x"];
        assert_eq!(closest("crago", names), Some("cargo"));
        assert_eq!(closest("CREW", names), Some("crew"));
        assert_eq!(closest("harbour", names), None);
        assert_eq!(closest("y", names), None);
    }

    #[test]
    fn a_tie_does_not_depend_on_order() {
        assert_eq!(
            closest("bat", ["cat", "bar"]),
            closest("bat", ["bar", "cat"])
        );
    }
}

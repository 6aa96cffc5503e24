//! Which dice of a roll counted. A draw keeps only totals, so the faces are read again here.

use alloc::vec;
use alloc::vec::Vec;

use crate::dice::{Die, Formula, Variables};
use crate::image::Image;

/// For each of the `faces` with which `subject`, a roll's name or a formula, gave `total`.
pub(super) fn kept(
    image: Image<'_>,
    subject: &str,
    variables: &dyn Variables,
    faces: &[i64],
    total: i64,
) -> Vec<bool> {
    let marks = |replayed: i64, dice: &[Die]| {
        (replayed == total).then(|| dice.iter().map(Die::is_kept).collect())
    };
    let as_roll = || {
        let roll = image.roll(image.named(image.header().rolls_by_name, subject)?);
        let (replayed, dice) = roll.bare_replay(faces, variables).ok()?;
        marks(replayed, &dice)
    };
    let as_formula = || {
        let formula: Formula = subject.parse().ok()?;
        let record = formula.with(variables).replay(faces).ok()?;
        marks(record.total(), record.dice())
    };
    (as_roll().or_else(as_formula)).unwrap_or_else(|| vec![true; faces.len()])
}

//! The odds of degrees and bands.

use generator_core::dice::Degree;
use generator_core::seeded;

use crate::arbitrary::Arbitrary;
use crate::assert_close;
use crate::properties::every_throw;
use crate::rolls::roll;

const READINGS: [&str; 6] = [
    "total against 5, steps 2, naturals 3 / 1 shift the degree",
    "roll under, target d3 + @a; natural 1 is a critical; natural 2 a fumble",
    "total against @a; matching dice are a critical; double 1s a fumble",
    "matching dice of 2 or more are a critical",
    "highest die, total against 3, matching dice are a critical",
    "highest die; natural 3 is a critical; double 1s a fumble",
];

const BANDS: &str = "bands: { low: '..0', middle: '1..2', high: '3..' }, reads: { a: d3 }";

#[test]
fn they_agree_with_a_list_of_every_throw() {
    let mut arbitrary = Arbitrary::new("readings");
    let terms = [
        "d3",
        "2d3[A]",
        "3d3kh2",
        "3d3kl2",
        "3d3[B]dl1",
        "4d3dl1dh1",
        "3d3min2kh2",
        "d3ro1",
        "2d3>=3",
        "@a",
        "(@a)d3kh2",
        "(if d3 > 1 then d3[A] else 1)",
        "(d3 - 1 and d3)",
    ];
    let mut compared = 0;
    for read in READINGS.iter().cycle().take(90) {
        let formula = format!(
            "{} + {}",
            arbitrary.pick(&terms[..9]),
            arbitrary.pick(&terms)
        );
        let catalog = roll(&format!("roll: '{formula}', read: '{read}', {BANDS}"));
        let it = catalog.roll("it").unwrap();
        let Some(throws) = every_throw(3, |faces| it.replay(faces)) else {
            continue;
        };
        let odds = it.odds().unwrap();
        for degree in Degree::ALL {
            let listed = throws
                .iter()
                .filter(|(outcome, _)| outcome.degree() == Some(degree));
            assert_close(odds.degree(degree), listed.map(|(_, chance)| chance).sum());
        }
        for (band, chance) in odds.bands() {
            let listed = throws
                .iter()
                .filter(|(outcome, _)| outcome.band() == Some(band));
            assert_close(chance, listed.map(|(_, chance)| chance).sum());
        }
        compared += 1;
    }
    assert!(compared > 60);
}

#[test]
fn they_agree_with_the_roller_where_dice_explode() {
    const ROLLS: u32 = 1500;
    let mut rng = seeded("exploding readings");
    for (formula, read) in ["2d3!kh2", "2d3!!", "d3!p + d3", "3d3!kl2"]
        .iter()
        .flat_map(|formula| READINGS.map(|read| (formula, read)))
    {
        let catalog = roll(&format!("roll: '{formula}', read: '{read}', {BANDS}"));
        let it = catalog.roll("it").unwrap();
        let odds = it.odds().unwrap();
        let mut counts = [0; 4];
        for _ in 0..ROLLS {
            let outcome = it.roll(&mut rng).unwrap();
            if let Some(degree) = outcome.degree() {
                counts[degree as usize] += 1;
            }
        }
        for (degree, count) in Degree::ALL.into_iter().zip(counts) {
            // Four standard deviations, at their widest.
            let gap = odds.degree(degree) - f64::from(count) / f64::from(ROLLS);
            assert!(
                gap.abs() < 0.052,
                "{formula}, {read}: {degree} strays by {gap}"
            );
        }
    }
}

#[test]
fn a_large_pool_is_not_listed() {
    let catalog = roll("roll: 30d6, read: highest die; matching dice of 6 or more are a critical");
    let odds = catalog.roll("it").unwrap().odds().unwrap();
    let miss = 5.0_f64 / 6.0;
    assert_close(
        odds.degree(Degree::CriticalSuccess),
        1.0 - miss.powi(30) - 5.0 * miss.powi(29),
    );
}

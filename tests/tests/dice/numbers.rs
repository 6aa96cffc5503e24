//! Numbers and die sizes.

use generator_core::dice::{DieSize, Number};

#[test]
fn texts_are_read_exactly() {
    for (text, printed) in [
        ("12", "12"),
        (" -1.50", "-3/2"),
        ("4/-6", "-2/3"),
        (".5", "1/2"),
        ("+0", "0"),
    ] {
        assert_eq!(text.parse::<Number>().unwrap().to_string(), printed);
    }
    assert_eq!(i64::MIN.to_string().parse(), Ok(Number::whole(i64::MIN)));
    for text in [
        "",
        "-",
        ".",
        "1/0",
        "1e3",
        "1.2.3",
        "1,5",
        "99999999999999999999",
    ] {
        assert!(text.parse::<Number>().is_err(), "{text}");
    }
}

#[test]
fn floats_give_the_fraction_that_was_meant() {
    for denominator in 1..200 {
        for numerator in [-1000, -7, 0, 1, 2, 33, 123_456] {
            let float = f64::from(numerator) / f64::from(denominator);
            assert_eq!(
                Number::try_from(float).ok(),
                Number::ratio(numerator.into(), denominator.into())
            );
        }
    }
    assert_eq!(Number::try_from(1e-300), Ok(Number::whole(0)));
    for float in [f64::NAN, f64::INFINITY, -1e19] {
        assert!(Number::try_from(float).is_err());
    }
}

#[test]
fn a_value_counts_as_the_largest_die_that_it_reaches() {
    let sides = [i64::MIN, 5, 7, 8, 9, 10, 11, 12, i64::MAX]
        .map(|value| DieSize::reached_by(value).sides());
    assert_eq!(sides, [6, 6, 6, 8, 8, 10, 10, 12, 12]);
    assert_eq!(
        [i32::MIN, -1, 0, 1, i32::MAX].map(|steps| DieSize::D10.step(steps).sides()),
        [6, 8, 10, 12, 12]
    );
}

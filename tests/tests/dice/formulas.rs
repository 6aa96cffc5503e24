//! What each part of the language gives, on given faces.

use generator_core::dice::{Number, RollErrorKind};
use generator_core::rand_core::{Infallible, TryRng};
use generator_core::seeded;

use crate::formula;

const VARIABLES: [(&str, i64); 6] = [
    ("rank", 3),
    ("gear.bonus", 2),
    ("zero", 0),
    ("malus", -2),
    ("bête", 7),
    ("huge", i64::MAX),
];

#[track_caller]
fn assert_totals(cases: &[(&str, &[i64], i64)]) {
    for &(text, faces, total) in cases {
        let record = formula(text).with(VARIABLES).replay(faces);
        assert_eq!(
            record.map(|record| record.total()),
            Ok(total),
            "{text} on {faces:?}"
        );
    }
}

#[track_caller]
fn assert_values(cases: &[(&str, i64)]) {
    for &(text, total) in cases {
        assert_totals(&[(text, &[], total)]);
    }
}

#[test]
fn arithmetic_is_exact_and_rounds_down_once() {
    assert_values(&[
        ("1 + 2 * 3", 7),
        ("7 / 2", 3),
        ("-7 / 2", -4),
        ("7 / 2 + 7 / 2", 7),
        ("1 / 3 * 3", 1),
        ("0.1 + 0.2 == 0.3", 1),
        ("1.5 * 3", 4),
        ("10 - 2 - 3", 5),
        ("7 % 3", 1),
        ("-7 % 3", 2),
        ("7.5 % 2 * 2", 3),
        ("2 ^ 3 ^ 2", 512),
        ("-2 ^ 2", -4),
        ("2 ^ -1 * 4", 2),
        ("0 ^ 0", 1),
        ("(-1) ^ 1000000000", 1),
        ("2 ^ 62", 1 << 62),
        ("+3", 3),
        ("@gear.bonus + @bête", 9),
    ]);
}

#[test]
fn functions() {
    assert_values(&[
        ("floor(-1.5)", -2),
        ("ceil(-1.5)", -1),
        ("ceil(1.1)", 2),
        ("round(2.5)", 3),
        ("round(-2.5)", -3),
        ("round(-0.5)", -1),
        ("round(0.5)", 1),
        ("round(2.49)", 2),
        ("round(-3)", -3),
        ("abs(-2.5) * 2", 5),
        ("min(3, 1, 2)", 1),
        ("MAX(3, 1, 4)", 4),
        ("clamp(9, 1, 5)", 5),
        ("clamp(-9, 1, 5)", 1),
    ]);
}

#[test]
fn logic_and_choices() {
    assert_values(&[
        ("2 and 3", 1),
        ("0 or 0.5", 1),
        ("1 et 0 ou 1", 1),
        ("not 1 == 2", 1),
        ("not 0 and 0", 0),
        ("1 or 0 and 0", 1),
        ("1 + 1 > 1", 1),
        ("0 and d6", 0),
        ("1 or @missing", 1),
        ("if 1 then 2 else 3 + 4", 2),
        ("1 + if 0 then 2 else 3 + 4", 8),
        ("if 1 then if 0 then 1 else 2 else 3", 2),
        ("if @rank > 5\nthen 1\nelse if @rank > 2\nthen 2\nelse 3", 2),
    ]);
    assert_totals(&[
        ("if @rank >= 3 then d8 else d6", &[8], 8),
        ("if d6 then d6else d4", &[1, 5], 5),
    ]);
    assert_values(&[(&format!("{}9", "if 0 then 1 else ".repeat(200)), 9)]);
}

#[test]
fn each_comparison_and_each_connective_has_its_whole_table() {
    let pairs = [(0, 0), (0, 2), (2, 0), (2, 2)];
    for (sign, truths) in [
        ("and", [0, 0, 0, 1]),
        ("or", [0, 1, 1, 1]),
        ("==", [1, 0, 0, 1]),
        ("!=", [0, 1, 1, 0]),
        ("<", [0, 1, 0, 0]),
        ("<=", [1, 1, 0, 1]),
        (">", [0, 0, 1, 0]),
        (">=", [1, 0, 1, 1]),
    ] {
        for ((left, right), truth) in pairs.into_iter().zip(truths) {
            assert_values(&[
                (&format!("{left} {sign} {right}"), truth),
                (&format!("@zero + {left} {sign} @zero + {right}"), truth),
            ]);
        }
    }
}

#[test]
fn dice_of_every_kind() {
    assert_totals(&[
        ("3D6", &[1, 2, 6], 9),
        ("d%", &[100], 100),
        ("4dF", &[-1, 0, 1, 1], 1),
        ("df", &[-1], -1),
        ("(@rank)d6", &[1, 1, 1], 3),
        ("d(@rank)", &[3], 3),
        ("d@rank", &[3], 3),
        ("(1d4)d6", &[2, 5, 6], 11),
        ("(@malus)d6", &[], 0),
        ("(@zero)d(@zero)", &[], 0),
        ("(@rank / 2)d6", &[4], 4),
        ("d6%2", &[5], 1),
        ("d6^2", &[3], 9),
        ("-d6", &[3], -3),
        ("d12[Soleil d'été]", &[12], 12),
    ]);
}

#[test]
fn keeping_and_dropping() {
    let faces = &[3, 1, 6, 4];
    assert_totals(&[
        ("4d6kh3", faces, 13),
        ("4d6k3", faces, 13),
        ("4d6d1", faces, 13),
        ("4d6dl1", faces, 13),
        ("4d6KH2", faces, 10),
        ("4d6kl2", faces, 4),
        ("4d6kh", faces, 6),
        ("4d6kl1", faces, 1),
        ("4d6dh1", faces, 8),
        ("4d6dh1dl1", faces, 7),
        ("4d6kh(@bête)", faces, 14),
        ("4d6kh@zero", faces, 0),
        ("4d6dl(@huge)", faces, 0),
        ("d20 adv", &[4, 17], 17),
        ("d20dis + 1", &[4, 17], 5),
    ]);
    let many: Vec<i64> = (0..100).map(|place| place * 37 % 100 + 1).collect();
    assert_totals(&[("100d100kh3", &many, 297), ("100d100kl40", &many, 820)]);
}

#[test]
fn rerolls_explosions_and_clamps() {
    assert_totals(&[
        ("2d6r1", &[1, 1, 4, 5], 9),
        ("d6r<3", &[2, 1, 3], 3),
        ("d6ro1", &[1, 1], 1),
        ("2d6!", &[6, 6, 2, 3], 17),
        ("d6!>=5", &[5, 6, 4], 15),
        ("d6!3", &[3, 6], 9),
        ("d6!p", &[6, 6, 1], 11),
        ("2d6!kh1", &[6, 2, 5], 6),
        ("2d6!!kh1", &[6, 2, 5], 8),
        ("d6!!>=6>=8", &[6, 2], 1),
        ("3d6min2max5", &[1, 6, 3], 10),
        ("d6!!max7", &[6, 4], 7),
        ("d6r1!", &[1, 6, 1], 7),
    ]);
}

#[test]
fn modifiers_apply_in_one_order_however_they_are_written() {
    for text in ["3d6r1!min3kh2>=4", "3d6>=4kh2min3!r1", "3d6kh2!r1>=4min3"] {
        assert_totals(&[(text, &[1, 6, 2, 5, 4], 2)]);
    }
}

#[test]
fn a_comparison_counts_dice_only_when_it_touches_them() {
    assert_totals(&[
        ("3d10>=7", &[7, 6, 10], 2),
        ("3d10=10", &[7, 6, 10], 1),
        ("3d10>=7f1", &[1, 1, 10], -1),
        ("3d10>=7f<3", &[2, 5, 10], 0),
        ("3d10>6.5", &[7, 6, 10], 2),
        ("2dF>=-1", &[-1, 0], 2),
        ("2d6 >= 7", &[3, 4], 1),
        ("(2d6)>=7", &[3, 3], 0),
        ("2d6 != 7", &[3, 3], 1),
        ("2d10>=6 + 2d10>=6", &[6, 1, 7, 8], 3),
        ("d(@bête)>=6", &[6], 1),
        ("2d6>=@rank + 1", &[3, 2], 2),
    ]);
}

#[test]
fn percentile_dice_take_units_then_tens() {
    assert_totals(&[
        ("d100t(0)", &[3, 7], 73),
        ("d100t(0)", &[0, 0], 100),
        ("d100t(0)", &[10, 10], 100),
        ("d%t0", &[5, 0], 5),
        ("d100t(1)", &[3, 7, 2], 23),
        ("d100t(1)", &[0, 0, 9], 90),
        ("d100t(@malus)", &[3, 2, 7, 0], 73),
        ("d100t-1", &[0, 0, 9], 100),
        ("d100t1<=30", &[3, 7, 2], 1),
    ]);
}

#[test]
fn variables_may_be_fractions() {
    let half = [("half", Number::ratio(1, 2).unwrap())];
    assert_eq!(
        formula("@half + @half").with(half).total(&mut seeded("")),
        Ok(1)
    );
}

#[test]
fn values_that_make_a_formula_impossible_are_errors() {
    use RollErrorKind as Kind;
    for (text, kind, sentence) in [
        (
            "@gear.malus",
            Kind::MissingVariable,
            "the variable `@gear.malus` has no value",
        ),
        (
            "1 / @zero",
            Kind::DivisionByZero,
            "the formula divides by zero",
        ),
        (
            "1 % @zero",
            Kind::DivisionByZero,
            "the formula divides by zero",
        ),
        (
            "@zero ^ -1",
            Kind::DivisionByZero,
            "the formula divides by zero",
        ),
        (
            "4 ^ (1 / 2)",
            Kind::FractionalExponent,
            "an exponent must be a whole number",
        ),
        (
            "@huge + 1",
            Kind::Overflow,
            "a result is too large to hold exactly",
        ),
        (
            "2 ^ @huge",
            Kind::Overflow,
            "a result is too large to hold exactly",
        ),
        (
            "1 + d(@zero)",
            Kind::InvalidSides,
            "`d(@zero)` needs a die of 1 to 1,000,000,000 sides",
        ),
        (
            "d(@huge)",
            Kind::InvalidSides,
            "`d(@huge)` needs a die of 1 to 1,000,000,000 sides",
        ),
        (
            "d6!>@zero",
            Kind::Endless,
            "`d6!>@zero` would roll for ever",
        ),
        (
            "d(@rank)r<4",
            Kind::Endless,
            "`d(@rank)r<4` would roll for ever",
        ),
        (
            "(@huge)d6",
            Kind::TooManyDice,
            "a roll may throw at most 10,000 dice",
        ),
        (
            "9999d6 + (@rank)d6",
            Kind::TooManyDice,
            "a roll may throw at most 10,000 dice",
        ),
        (
            "d100t(@huge)",
            Kind::TooManyDice,
            "a roll may throw at most 10,000 dice",
        ),
    ] {
        let error = formula(text)
            .with(VARIABLES)
            .total(&mut seeded(""))
            .unwrap_err();
        assert_eq!(
            (error.kind(), error.to_string().as_str()),
            (kind, sentence),
            "{text}"
        );
    }
    assert_eq!(formula("10000d1").total(&mut seeded("")), Ok(10_000));
}

#[test]
fn a_roll_may_reach_each_limit_but_not_pass_it() {
    use RollErrorKind as Kind;
    let failure = |text: &str, n: i64| {
        let record = formula(text)
            .with([("n", n), ("zero", 0)])
            .roll(&mut seeded(""));
        record.err().map(|error| error.kind())
    };
    for (text, within, past, kind) in [
        ("(@n)d2", 10_000, 10_001, Kind::TooManyDice),
        ("d100t(@n)", 9_998, 9_999, Kind::TooManyDice),
        ("d100t(@n)", -9_998, -9_999, Kind::TooManyDice),
        ("d6min(@n)", 1_000_000_000, 1_000_000_001, Kind::Overflow),
        ("d6max(@n)", -1_000_000_000, -1_000_000_001, Kind::Overflow),
        ("(@n)d6!>@zero", 0, 1, Kind::Endless),
    ] {
        assert_eq!(
            (failure(text, within), failure(text, past)),
            (None, Some(kind)),
            "{text}"
        );
    }
}

#[test]
fn each_comparison_counts_its_own_faces() {
    let faces = &[1, 2, 3, 3, 4, 4, 4, 4];
    assert_totals(&[
        ("8d6<3", faces, 2),
        ("8d6<=3", faces, 4),
        ("8d6=3", faces, 2),
        ("8d6>3", faces, 4),
        ("8d6>=3", faces, 6),
        ("8d6<=2.5", faces, 2),
        ("8d6>=2.5", faces, 6),
    ]);
}

struct Stuck(u32);

impl TryRng for Stuck {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        Ok(self.0)
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        Ok(u64::from(self.0) * 0x1_0000_0001)
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        bytes.fill(self.0.to_le_bytes()[0]);
        Ok(())
    }
}

#[test]
fn a_stuck_generator_does_not_roll_for_ever() {
    for (text, stuck_at) in [
        ("d6r1", 0),
        ("d6!", u32::MAX),
        ("d6!!", u32::MAX),
        ("d6!pkh1", u32::MAX),
    ] {
        let error = formula(text).total(&mut Stuck(stuck_at)).unwrap_err();
        assert_eq!(error.kind(), RollErrorKind::TooManyDice, "{text}");
    }
}

/// The totals are the same without it, so only this and the benchmarks would show its loss.
#[test]
fn plain_dice_take_the_short_way() {
    let is_plain = |text| {
        let compiled = generator_core::__private::dice::compile(text).unwrap();
        compiled.program().as_plain().is_some()
    };
    assert_eq!(["2d6", "2d6 + 1", "2d6 - 1"].map(is_plain), [true; 3]);
    assert_eq!(
        ["2d6[Fire]", "2dF", "2d6 * 2", "2d6kh1"].map(is_plain),
        [false; 4]
    );
}

#[test]
fn the_signs_of_books_are_read() {
    assert_totals(&[
        ("2d6 × 10", &[1, 2], 30),
        ("2d6x10", &[1, 2], 30),
        ("2D6 X 10 + 1", &[1, 2], 31),
        ("2d6kh1x10", &[1, 2], 20),
        ("d6max3x(1 + 1)", &[5], 6),
        ("3xd6", &[2], 6),
        ("@rank x d6", &[2], 6),
        ("d6 ÷ 2", &[5], 2),
        ("d6–1", &[5], 4),
        ("−d6 − –2", &[5], -3),
        ("2dF>=−1", &[-1, 0], 2),
    ]);
    for text in ["d6x", "d6x + 1", "d6x>4", "d6xo", "d6 xor 1", "x2"] {
        assert!(
            text.parse::<generator_core::dice::Formula>().is_err(),
            "{text}"
        );
    }
}

#[test]
fn a_name_with_an_x_comes_before_its_formula() {
    let catalog = generator_tests::catalog(
        r#"
rolls:
  d6x10: 7
  aliased: { roll: "@a", reads: { a: dFx2 } }
generators:
  it:
    inputs: { end: { type: text, default: x10 } }
    templates: "{{ roll('d6x10') }} {{ roll('d6' ~ end) }} {{ roll('d1x10') }} {{ roll('aliased', {dFx2: 9}) }}"
"#,
    );
    let drawn = catalog.generator("it").unwrap().draw(&mut seeded("it"));
    assert_eq!(drawn.unwrap().to_string(), "7 7 10 9");
    let reserved = generator_build::Loader::new().text("a.yaml", "rolls: { d6max3: 1 }");
    assert!(reserved.load().is_err());
}

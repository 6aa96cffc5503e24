//! Sums over classes.

use generator_core::dice::{Character, RollErrorKind};
use generator_core::seeded;

use crate::formula;
use generator_tests::catalog;

const CLASSES: &str = r#"
classes:
  default: { values: { vigour: "@classfirst * 2 + @classlevel * @own.die" }, own: { die: 1 } }
  bard: { own: { die: 3 }, values: { spells: "@classlevel" }, mastered_at: 10 }
  druid: { own: { die: 4 }, values: { spells: "@classlevel", herbs: "5" } }
  squire: { values: { spells: "@classlevel / 2" }, mastered_at: 1 }
  ghost: { values: { vigour: 0 } }
  brute: { values: { vigour: (@classlevel)d12 } }
"#;

fn character(levels: &[(&str, u32)]) -> Character {
    catalog(CLASSES).classes().character(levels).unwrap()
}

#[test]
fn values_add_up_by_name() {
    let sums =
        |levels| ["vigour", "spells", "herbs"].map(|name| character(levels).value(name).unwrap());
    assert_eq!(sums(&[("bard", 4), ("druid", 1)]), [18, 5, 5]);
    assert_eq!(sums(&[("ghost", 9), ("squire", 3)]), [3, 1, 0]);
    assert_eq!(sums(&[("druid", 0), ("bard", 1)]), [5, 1, 0]);
    assert_eq!(character(&[]).value("gold"), None);
}

#[test]
fn any_formula_can_read_a_character() {
    let read = formula("@spells * 1000 + @classlevel.bard * 10 + @classlevel.druid + @mastered");
    for (level, expected) in [(9, 9091), (10, 10_102)] {
        let character = character(&[("bard", level), ("squire", 1)]);
        assert_eq!(read.with(&character).total(&mut seeded("")), Ok(expected));
    }
}

#[test]
fn values_may_throw_dice() {
    let catalog = catalog(CLASSES);
    let brute = catalog
        .classes()
        .roll_character(&[("brute", 3)], &mut seeded("brute"))
        .unwrap();
    assert_eq!(
        brute.value("vigour"),
        formula("3d12").total(&mut seeded("brute")).ok()
    );
    assert_eq!(brute.dice().len(), 3);
    let error = catalog.classes().character(&[("brute", 1)]).unwrap_err();
    let sentence = "`vigour` of the class `brute` throws dice, so the character must be rolled";
    assert_eq!(
        (error.kind(), error.to_string().as_str()),
        (RollErrorKind::NeedsDice, sentence)
    );
    assert_eq!(
        serde_json::from_str::<Character>(&serde_json::to_string(&brute).unwrap()).unwrap(),
        brute
    );
}

#[test]
fn a_wrong_character_is_refused() {
    let catalog = catalog(CLASSES);
    for (levels, sentence) in [
        (&[("brad", 1)][..], "there is no class `brad`"),
        (&[("default", 1)], "there is no class `default`"),
        (
            &[("bard", 1), ("bard", 2)],
            "the class `bard` is held twice",
        ),
    ] {
        let error = catalog.classes().character(levels).unwrap_err();
        assert_eq!(
            (error.kind(), error.to_string().as_str()),
            (RollErrorKind::InvalidClass, sentence)
        );
    }
    assert_eq!(
        generator_tests::catalog("rolls: { a: d6 }")
            .classes()
            .names()
            .count(),
        0
    );
}

//! Generated rolls, and `dice!`.

use generator_core::dice::{Degree, DieSize, Formula, Number, Outcome};
use generator_core::seeded;
use generator_macros::dice;
use rules::rolls::{self, sneak, sorcery, thrust};

use crate::formula;

mod rules {
    generator_macros::include_catalog!("../examples/tables/rules", deny_warnings = true);
}

mod awkward {
    generator_macros::include_catalog!("tests/dice/tables");
}

#[test]
fn a_compiled_formula_is_the_parsed_one() {
    use generator_core as renamed;
    const ABILITY: Formula = dice!("4d6kh3 + 2");
    assert_eq!(ABILITY, formula("4d6kh3 + 2"));
    assert_eq!(
        dice!("d8[Épée] * 1.5", crate = renamed),
        formula("d8[Épée] * 1.5")
    );
}

#[test]
fn a_typed_roll_is_the_loaded_one() {
    let loaded = generator_build::load(["../examples/tables/rules"]).unwrap();
    let by_name = loaded
        .roll("sorcery")
        .unwrap()
        .with([("pool", 6), ("needed", 3), ("strain", 2)]);
    let typed = rolls::SORCERY.with(sorcery::Vars::new(6, 3).strain(2));
    let (mut first, mut second) = (seeded("typed"), seeded("typed"));
    let mut backlashes = 0;
    for _ in 0..100 {
        let (outcome, expected) = (
            typed.roll(&mut first).unwrap(),
            by_name.roll(&mut second).unwrap(),
        );
        assert_eq!(typed.replay(&outcome.faces()).unwrap(), outcome);
        assert_eq!(Some(outcome.backlash()), expected.flag("backlash"));
        backlashes += u32::from(outcome.backlash());
        assert_eq!(Outcome::from(outcome), expected);
    }
    assert!(backlashes > 0);
    assert_eq!(typed.odds(), by_name.odds());
}

#[test]
fn vars_name_an_opposed_target() {
    let alone = rolls::SNEAK
        .with(sneak::Vars::new(1))
        .replay(&[3, 3])
        .unwrap();
    assert_eq!(
        (alone.target(), alone.band()),
        (Some(8), sneak::Band::Heard)
    );
    let searched = rolls::SNEAK
        .with(sneak::Vars::new(1).against_searching(2))
        .replay(&[3, 3, 6, 6])
        .unwrap();
    assert_eq!(
        (searched.target(), searched.band()),
        (Some(14), sneak::Band::Caught)
    );
}

#[test]
fn a_weapon_reads_another_trait() {
    let (wand, vars) = (
        dice!("@will"),
        thrust::Vars::new(DieSize::D10.step(-1), 6, 30),
    );
    let outcome = rolls::THRUST
        .with(vars)
        .read("second", &wand)
        .also([("will", 13)])
        .replay(&[7, 7])
        .unwrap();
    assert_eq!(
        (outcome.dice()[0].sides(), outcome.dice()[1].sides()),
        (8, 12)
    );
    assert_eq!(outcome.degree(), Some(Degree::CriticalSuccess));
}

#[test]
fn awkward_names_stay_usable() {
    use awkward::rolls::{FORÊT_BÊTE, TYPE, type_};
    let half = Number::ratio(1, 2).unwrap();
    let vars = type_::Vars::new(true, half, half, 0_u8).new_(1);
    let outcome = TYPE.with(vars).replay(&[1]).unwrap();
    assert_eq!(
        (outcome.total(), outcome.total_(), outcome.match_()),
        (4, true, false)
    );
    assert_eq!(outcome.band(), Some(type_::Band::Low));
    assert_eq!(
        TYPE.with(vars.new_(20).against_fixed())
            .replay(&[1])
            .unwrap()
            .band(),
        None
    );
    assert_eq!(FORÊT_BÊTE.replay(&[4]).unwrap().total(), 4);
}

#[test]
fn a_failed_roll_becomes_the_error_of_a_draw() {
    let roll = || -> Result<i64, generator_core::Error> {
        Ok(generator_macros::dice!("d6 + @luck").total(&mut generator_core::seeded("t"))?)
    };
    let error = roll().unwrap_err();
    assert_eq!(error.kind(), generator_core::ErrorKind::FailedRoll);
    assert_eq!(error.to_string(), "the variable `@luck` has no value");
}

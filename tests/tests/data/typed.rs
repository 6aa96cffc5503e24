//! The generated types.

use generator_core::typed::Stack;
use generator_core::{SeededRng, seeded};
use serde_json::json;

use crate::tables::lists::{self, beast, curse, gear};
use crate::tables::types::{Find, Tier, state::Props};
use crate::{Metal, tables};

fn seeds() -> impl Iterator<Item = SeededRng> {
    (0..200).map(|seed| seeded(&seed.to_string()))
}

#[test]
fn fields_give_formulas_entries_structures_and_ordered_values() {
    let troll = beast::Id::Troll.entry();
    assert_eq!(
        troll
            .health()
            .with([("depth", 2)])
            .replay(&[1; 5])
            .unwrap()
            .total(),
        7
    );
    let blow = troll.blows().next().unwrap();
    assert_eq!((blow.name(), blow.harm().as_str()), ("club", "2d8"));
    assert_eq!(
        blow.tiers().unwrap().collect::<Vec<_>>(),
        [Tier::Iron, Tier::Star]
    );
    let helm = blow.with().unwrap();
    assert_eq!(
        (helm.pair().unwrap().id(), helm.pair().unwrap().pair()),
        (gear::Id::Cap, None)
    );
    assert!(Tier::Mud < helm.tier() && helm.tier() < Tier::Gold);
    assert_eq!(beast::Id::Wolf.entry().blows().next().unwrap().with(), None);
    assert_eq!(
        lists::GEAR
            .filter(Tier::Star)
            .pick(&mut seeded(""))
            .unwrap()
            .id(),
        gear::Id::Robe
    );
}

#[test]
fn a_like_field_draws_its_generator_and_drops_the_inputs_that_it_lacks() {
    let (vole, wolf) = (beast::Id::Vole.entry(), beast::Id::Wolf.entry());
    assert_eq!(
        wolf.spare()
            .unwrap()
            .map(generator_core::typed::Generator::name)
            .collect::<Vec<_>>(),
        ["pocket", "lair"]
    );
    // A luck below 0 fails the guard of native code.
    for (luck, rng) in [3, -1].into_iter().cycle().zip(seeds()) {
        let own = tables::POCKET.with(tables::pocket::Inputs::new().luck(luck));
        let held = vole.drops().with(tables::lair::Inputs::new(7).luck(luck));
        assert_eq!(
            held.draw(&mut rng.clone()).unwrap(),
            own.draw(&mut rng.clone()).unwrap()
        );
    }
    assert_eq!(vole.drops().fingerprint(), tables::POCKET.fingerprint());
}

#[test]
fn stacks_have_kinds_and_the_innermost_row_sets_a_property() {
    for mut rng in seeds() {
        let stacks: Vec<Stack<Find, Props>> = tables::HOARD.draw(&mut rng).unwrap();
        let Props {
            wear, tier, curse, ..
        } = &stacks[0].props;
        assert_eq!(
            (&stacks[0].item, *wear, *tier),
            (
                &Find::Gear(gear::Id::Cap.entry()),
                Some(9),
                Some(Tier::Gold)
            )
        );
        assert!(curse.is_some() && matches!(stacks[1].props.wear, Some(1..=4)));
        let herbs = stacks.iter().filter(|it| matches!(it.item, Find::Herb(_)));
        assert!(herbs.clone().count() <= 2 && herbs.map(|it| it.amount).sum::<i64>() == 6);
        let marked = stacks.iter().find(|it| it.props.mark.is_some()).unwrap();
        assert_eq!(
            (marked.props.curse.map(lists::Curse::id), marked.props.lit),
            (Some(curse::Id::Moth), Some(true))
        );
        assert!(
            stacks
                .iter()
                .any(|it| matches!(&it.item, Find::Relic(relic) if relic.power <= 5))
        );
    }
}

#[test]
fn a_table_appends_to_the_callers_stacks() {
    let mut stacks = Vec::new();
    let (mut one, mut other) = (seeded("bag"), seeded("bag"));
    let mut expected = Vec::new();
    for _ in 0..50 {
        tables::PILE.draw_into(&mut stacks, &mut one).unwrap();
        expected.extend(tables::PILE.draw(&mut other).unwrap());
    }
    assert_eq!(stacks, expected);
}

#[test]
fn stacks_are_saved_as_the_command_line_prints_them() {
    let stacks = tables::HOARD.draw(&mut seeded("save")).unwrap();
    let saved = json!(stacks);
    let props = json!({ "wear": 9, "curse": stacks[0].props.curse, "tier": "gold", "mark": null, "lit": null });
    assert_eq!(
        saved[0],
        json!({ "kind": "gear", "item": "cap", "amount": 1, "props": props })
    );
    let sorted: Vec<std::collections::BTreeMap<String, serde_json::Value>> =
        serde_json::from_value(saved.clone()).unwrap();
    for text in [
        serde_json::to_string(&stacks),
        serde_json::to_string(&sorted),
    ] {
        assert_eq!(
            serde_json::from_str::<Vec<Stack<Find, Props>>>(&text.unwrap()).unwrap(),
            stacks
        );
    }
    assert_eq!(
        postcard::from_bytes::<Vec<Stack<Find, Props>>>(&postcard::to_allocvec(&stacks).unwrap())
            .unwrap(),
        stacks
    );
    let plain: Stack<lists::Gear> =
        serde_json::from_value(json!({ "item": "helm", "amount": 3 })).unwrap();
    assert_eq!(plain.to_string(), "3 × helm");
    let unknown = serde_json::from_value::<Stack<Find, Props>>(
        json!({ "kind": "pet", "item": "cap", "amount": 1 }),
    );
    assert!(
        unknown
            .unwrap_err()
            .to_string()
            .contains("unknown variant `pet`")
    );
}

#[test]
fn forms_keep_their_types() {
    let mut charms = 0;
    for mut rng in seeds() {
        let inputs = tables::outfit::Inputs::new()
            .least(Tier::Iron)
            .worn([gear::Id::Mail.entry()])
            .title("Sir");
        let outfit = tables::OUTFIT.with(inputs).draw(&mut rng).unwrap();
        // Every piece that is left is worn on the head.
        assert!(
            matches!(outfit.pieces[..], [piece] if piece.id() != gear::Id::Mail && piece.price() == outfit.total)
        );
        assert!(
            outfit.tier >= Tier::Iron
                && outfit.tier == outfit.best.tier()
                && outfit.pair == outfit.best.pair()
        );
        assert_eq!(
            (outfit.herbs.len(), outfit.title.as_deref()),
            (3, Some("Sir"))
        );
        charms += usize::from(outfit.charm.is_some());
        assert_eq!(
            serde_json::from_value::<tables::Outfit>(json!(outfit)).unwrap(),
            outfit
        );
        assert_eq!(tables::OUTFIT.draw(&mut rng).unwrap().title, None);

        let fight = tables::FIGHT.draw(&mut rng).unwrap();
        assert_eq!(fight.tough, fight.foe.level() > 2);
        assert!(
            fight.health
                >= if fight.foe.id() == beast::Id::Troll {
                    13
                } else {
                    1
                }
        );
    }
    assert!((25..75).contains(&charms), "{charms}");
}

#[test]
fn a_record_may_hold_its_own_type() {
    let depth =
        |chain: tables::Chain| std::iter::successors(Some(&chain), |it| it.next.as_deref()).count();
    let depths = seeds()
        .filter_map(|mut rng| tables::CHAIN.draw(&mut rng).ok())
        .map(depth);
    assert!(depths.max() > Some(4));
}

#[test]
fn after_sees_each_result_and_the_next_sees_what_it_made() {
    let (mut state, mut rng, mut misses) = (tables::pity::State::default(), seeded("pity"), 0);
    for _ in 0..300 {
        let pity = tables::PITY.step(&mut state, &mut rng).unwrap();
        assert!(pity.waited == misses && (pity.won || misses < 3));
        misses = if pity.won { 0 } else { misses + 1 };
        assert_eq!((state.misses, state.rank), (Some(misses), Some(Tier::Mud)));
    }
    state.misses = Some(99);
    assert_eq!(tables::PITY.step(&mut state, &mut rng).unwrap().waited, 3);
}

mod metals {
    generator_macros::include_catalog!("tests/data/metals", locales = ["en", "fr"]);
}

#[test]
fn a_type_converts_to_and_from_the_games_own_enum() {
    use metals::types::Metal as Generated;
    assert_eq!(
        (Metal::from(Generated::RedGold), Generated::from(Metal::Tin)),
        (Metal::RedGold, Generated::Tin)
    );
    let coin = metals::COIN.with(metals::coin::Inputs::new(Metal::RedGold));
    assert_eq!(
        coin.locale(metals::Locale::Fr)
            .draw(&mut seeded(""))
            .unwrap(),
        "precious"
    );
}

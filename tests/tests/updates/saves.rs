//! One game, built before and after a patch.

use generator_core::typed::{Deck, Stack};
use generator_core::{Script, State, seeded};
use generator_tests::catalog;
use serde::{Deserialize, Serialize};

use crate::{findings, loader};

macro_rules! game {
    ($module:ident, $path:literal) => {
        mod $module {
            use super::{Deck, Deserialize, Serialize, Stack};

            generator_macros::include_catalog!($path, deny_warnings = true, native = true);

            #[derive(Debug, Serialize, Deserialize)]
            pub struct Game {
                pub held: Vec<lists::Edge>,
                pub favourite: lists::edge::Id,
                pub omen: lists::Omen,
                pub grade: types::Grade,
                pub pack: Vec<Stack<lists::Edge>>,
                pub smith: smith::State,
                pub deck: Deck<lists::Edge>,
            }
        }
    };
}

game!(released, "tests/updates/tables/released.yaml");
game!(patched, "tests/updates/tables/patched.yaml");

fn played() -> released::Game {
    use released::lists::{EDGE, OMEN, edge::Id};
    let ids = ["vorpal", "sharp", "sharp", "vorpal"];
    let mut script = (ids.iter()).fold(Script::new("save"), |script, id| script.entry("edge", id));
    let (mut smith, mut deck) = (released::smith::State::default(), EDGE.deck());
    let pack = released::CHEST.draw(&mut script).unwrap();
    released::SMITH.step(&mut smith, &mut script).unwrap();
    deck.deal(&mut script);
    deck.deal(&mut script);
    released::Game {
        held: vec![Id::Sharp.entry(), Id::Vorpal.entry(), Id::Dull.entry()],
        favourite: Id::Sharp,
        omen: OMEN.get("crow").unwrap(),
        grade: released::types::Grade::Good,
        pack,
        smith,
        deck,
    }
}

#[test]
fn a_save_loads_whole_after_a_patch() {
    use patched::lists::edge::Id;
    use patched::types::Grade;
    let json = serde_json::to_string(&played()).unwrap();
    let bytes = postcard::to_allocvec(&played()).unwrap();
    let loaded: [patched::Game; 2] = [
        serde_json::from_str(&json).unwrap(),
        postcard::from_bytes(&bytes).unwrap(),
    ];
    for mut game in loaded {
        let held: Vec<_> = game.held.iter().map(|it| it.id()).collect();
        assert_eq!(held, [Id::Honed, Id::Vorpal, Id::Dull]);
        assert_eq!((game.favourite, game.omen.text()), (Id::Honed, "crow"));
        assert_eq!(
            (game.grade, game.smith.grade),
            (Grade::Fine, Some(Grade::Fine))
        );
        let pack: Vec<_> = game
            .pack
            .iter()
            .map(|it| (it.item.id(), it.amount))
            .collect();
        assert_eq!(pack, [(Id::Honed, 2), (Id::Vorpal, 1)]);
        let left: Vec<_> = game
            .deck
            .remaining()
            .map(|(it, copies)| (it.text(), copies))
            .collect();
        assert_eq!(left, [("other", 1), ("dull", 1), ("honed", 1)]);

        let mut rng = seeded("smith");
        let mut dealt = [(); 3].map(|()| patched::SMITH.step(&mut game.smith, &mut rng).unwrap());
        dealt.sort();
        assert_eq!(dealt, ["fine dull", "fine honed", "fine other"]);
        assert!(!serde_json::to_string(&game).unwrap().contains("sharp"));
    }
}

#[test]
fn an_id_that_is_gone_is_named_with_its_cures() {
    let mut game = played();
    game.held.push(released::lists::edge::Id::Bent.entry());
    let json = serde_json::to_string(&game).unwrap();
    let error = serde_json::from_str::<patched::Game>(&json)
        .unwrap_err()
        .to_string();
    assert!(
        error.starts_with("the list `edge` has no entry `bent`"),
        "{error}"
    );
    assert!(
        error.contains("`renamed`") && error.contains("`retired`"),
        "{error}"
    );
    let wrong_type = serde_json::from_str::<patched::lists::Edge>("3").unwrap_err();
    assert!(!wrong_type.to_string().contains("renamed"));
}

#[test]
fn an_open_enum_has_a_variant_for_the_rest() {
    use patched::lists::edge::Id;
    assert_eq!(serde_json::from_str::<Id>(r#""bent""#).unwrap(), Id::Other);
    assert_eq!((Id::Other.entry(), Id::Other.as_str()), (None, ""));
    assert_eq!(format!("{:?}", Id::Other), "Other");
    assert!(Id::ALL.iter().all(|id| id.entry().unwrap().id() == *id));
    assert_ne!(Id::from_text("other").unwrap(), Id::Other);
    assert_eq!(
        (Id::from_text("sharp"), Id::from_text("bent")),
        (Some(Id::Honed), None)
    );
}

#[test]
fn inputs_states_and_mods_may_use_former_names() {
    let catalog = catalog(
        "types: { grade: { values: [plain, fine], renamed: { good: fine } } }
lists:
  edge:
    ids: true
    tags: { grade: [grade] }
    renamed: { sharp: keen }
    entries: [{ id: dull, text: dull }, { id: keen, text: Keen, tags: { grade: [good, fine] } }]
generators:
  smith:
    inputs: { edge: { entry: edge }, grade: grade }
    state: { last: { type: grade, start: plain } }
    templates: '{{ edge }} {{ edge.grade|join }} {{ grade }} {{ state.last }} {{ edge.weight }}'
---
{ list: edge, extend: true, retired: [sharp] }",
    );
    let request = catalog.generator("smith").unwrap().request();
    let request = request.input("edge", "sharp").input("grade", "good");
    let request = request.state(State::from_iter([("last", "good")]));
    let batch = request.draw(&mut seeded("forge")).unwrap();
    assert_eq!(batch.results()[0].to_string(), "Keen fine fine fine 0");
}

#[test]
fn each_slip_is_reported_once() {
    let cases = [
        (
            "renamed: { a: b }",
            "duplicate-id: `x` still has the id `a`",
        ),
        ("renamed: { c: d, d: e }", "unknown-id: `x` has no id `e`"),
        ("renamed: { c: d, d: c }", "unknown-id: `x` has no id `d`"),
        ("retired: [c]", "unknown-id: no entry of `x` has the id `c`"),
        (
            "retired: [a, b]",
            "empty-list: every entry of `x` is retired",
        ),
        (
            "retired: a, markov: true",
            "bad-markov: `x` invents its words, so it has no entries to retire",
        ),
    ];
    for (keys, expected) in cases {
        let entries = "[{ id: a, text: A }, { id: b, text: B }]";
        let yaml = format!("{{ list: x, ids: true, entries: {entries}, {keys} }}");
        assert_eq!(findings(&loader(&yaml)), [expected]);
    }
    let without_ids = loader("{ list: x, entries: [a], renamed: { b: a } }");
    assert_eq!(
        findings(&without_ids),
        ["bad-value: `x` has no `ids`, so it has none to rename"]
    );
}

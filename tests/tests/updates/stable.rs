//! The promises of `stable: true`, over random lists and edits.

use generator_build::balance::Question;
use generator_core::rand_core::Rng;
use generator_core::{Catalog, Script, Seed, SeededRng, seeded};
use generator_tests::{assert_chances, below, catalog};

use crate::{findings, loader};

mod tables {
    generator_macros::include_catalog!("../benches/tables/stable.yaml", native = true);
}

mod golden {
    generator_macros::include_catalog!("../devices/golden/tables/patched.yaml");
}

const SEEDS: i64 = 150;
/// Each gives a sequence of at most one entry.
const PICKS: [&str; 8] = [
    "[pick('x')]",
    "pick('x', 1, where: {k: 'a'})",
    "pick('x', 1, where: {k: random(['a', 'b'])})",
    "pick('x', 1, not: pick('y'))",
    "pick('x', 1, weight: 'luck')",
    "pick('x', 1, where: e => e.luck > 2, weight: e => e.weight / 3)",
    "pick(random(['x']), 1, weight: 'luck')",
    "pick(['x', 'y'], 1)",
];

#[derive(Clone)]
struct Entry {
    id: String,
    text: String,
    weight: usize,
    kind: &'static str,
}

fn entry(rng: &mut SeededRng) -> Entry {
    let id = format!("e{}", rng.next_u32());
    Entry {
        text: id.to_uppercase(),
        id,
        weight: 2 + below(rng, 9),
        kind: ["a", "b"][below(rng, 2)],
    }
}

fn built(entries: &[Entry], keys: &str) -> Catalog {
    let entries = entries.iter().map(|Entry { id, text, weight, kind }| {
        format!("{{ id: {id}, text: {text}, weight: {weight}, luck: {weight}, tags: {{ k: {kind} }} }}")
    });
    let generators = PICKS.iter().zip(0..).map(|(pick, at)| {
        format!("  g{at}: {{ templates: \"{{{{ {pick}|map(e => e.id)|join }}}}\" }}\n")
    });
    catalog(&format!(
        "lists:
  y: {{ ids: true, stable: true, entries: [{{ id: y, text: y }}] }}
  x: {{ ids: true, stable: true, {keys} entries: [{{ id: a, text: y, luck: 1, tags: {{ k: [a, b] }} }}, {}] }}
generators:\n{}",
        entries.collect::<Vec<_>>().join(", "),
        generators.collect::<String>()
    ))
}

/// The ids before and after an edit, wherever they differ. What is drawn next never does.
fn moves(old: &Catalog, new: &Catalog) -> Vec<[String; 2]> {
    let mut moves = Vec::new();
    for (seed, pick) in (0..SEEDS).flat_map(|seed| (0..PICKS.len()).map(move |pick| (seed, pick))) {
        let [(old, old_next), (new, new_next)] = [old, new].map(|catalog| {
            let (generator, mut rng) = (
                catalog.generator(&format!("g{pick}")),
                Seed::new("world").int(seed).rng(),
            );
            (
                generator.unwrap().draw(&mut rng).unwrap().to_string(),
                rng.next_u64(),
            )
        });
        assert_eq!(old_next, new_next, "{}", PICKS[pick]);
        moves.extend((old != new).then_some([old, new]));
    }
    moves
}

#[test]
fn an_edit_moves_only_the_seeds_of_its_entry() {
    let mut rng = seeded("edits");
    for len in [2, 3, 5, 9, 20] {
        let entries: Vec<_> = (0..len).map(|_| entry(&mut rng)).collect();
        let (old, at) = (built(&entries, ""), below(&mut rng, len));
        let id = &entries[at].id;
        let edited = |keys: &str, edit: &dyn Fn(&mut Vec<Entry>)| {
            let mut entries = entries.clone();
            edit(&mut entries);
            moves(&old, &built(&entries, keys))
        };
        let only = |moves: Vec<[String; 2]>, side: usize, id: &str| {
            assert!(
                !moves.is_empty() && moves.iter().all(|it| it[side] == id),
                "{id}: {moves:?}"
            );
        };
        let added = entry(&mut rng);
        only(
            edited("", &|all| all.insert(at, added.clone())),
            1,
            &added.id,
        );
        only(edited("", &|all| all[at].weight *= 3), 1, id);
        only(edited("", &|all| _ = all.remove(at)), 0, id);
        only(edited("", &|all| all[at].weight = 1), 0, id);
        only(edited(&format!("retired: {id},"), &|_| ()), 0, id);

        assert!(edited("", &|all| all.reverse()).is_empty());
        assert!(
            edited("", &|all| all
                .iter_mut()
                .for_each(|it| it.text = "same".into()))
            .is_empty()
        );
        let renamed = edited(&format!("renamed: {{ then: now, {id}: then }},"), &|all| {
            all[at].id = "now".into();
        });
        assert!(renamed.iter().all(|[old, new]| old == id && new == "now"));
    }
}

#[test]
fn chances_are_those_of_the_weights() {
    let yaml = "lists:
  x:
    ids: true
    stable: true
    entries: [{ id: a, text: t }, { id: b, text: t, weight: 2 }, { id: c, text: u, weight: 5 }]
generators:
  pair: { templates: \"{{ pick('x', 2)|map(e => e.id)|join }}\" }
  fresh: { templates: \"{{ pick('x').id }}{{ pick('x', fresh: true).id }}\" }";
    let weights = [("a", 1.0), ("b", 2.0), ("c", 5.0)];
    let mut pairs = Vec::new();
    for (first, one) in weights {
        let others = weights.iter().filter(|it| it.0 != first);
        pairs.extend(
            others.map(|(second, other)| {
                (format!("{first}{second}"), one / 8.0 * other / (8.0 - one))
            }),
        );
    }
    let pairs: Vec<_> = pairs
        .iter()
        .map(|(ids, chance)| (ids.as_str(), *chance))
        .collect();
    let (catalog, mut rng) = (catalog(yaml), seeded("chances"));
    for name in ["pair", "fresh"] {
        let generator = catalog.generator(name).unwrap();
        assert_chances(
            (0..20_000).map(|_| generator.draw(&mut rng).unwrap()),
            &pairs,
        );
        let odds = loader(yaml).odds(&Question::new(name)).unwrap().remove(0);
        assert_eq!((odds.sample, odds.outcomes.len()), (None, 6), "{name}");
        for outcome in odds.outcomes {
            let (_, chance) = pairs
                .iter()
                .find(|it| it.0 == outcome.value.to_string())
                .unwrap();
            assert!((outcome.chance - chance).abs() < 1e-12, "{name}");
        }
    }

    let list = tables::lists::STABLE;
    let weights: Vec<_> = list
        .iter()
        .map(|it| (it.text(), f64::from(u32::try_from(it.weight()).unwrap())))
        .collect();
    assert_chances((0..50_000).map(|_| list.pick(&mut rng)), &weights);
}

#[test]
fn every_way_to_pick_gives_the_same_entry() {
    use golden::lists::{BIOME, biome::Height};
    let list = tables::lists::STABLE;
    for seed in 0..2000 {
        let rng = || Seed::new("ways").int(seed).rng();
        let quick = list.pick(&mut rng());
        assert_eq!(list.pick_many(3, &mut rng()).unwrap()[0], quick);
        assert_eq!(
            list.pick_by_weight(|it| it.weight() << 40, &mut rng())
                .unwrap(),
            quick
        );
        assert_eq!(tables::STABLE_TEXT.draw(&mut rng()).unwrap(), quick.text());

        let ranked = BIOME.pick_many(4, &mut rng()).unwrap();
        let low = ranked.iter().find(|it| it.height() == Height::Low);
        assert_eq!(BIOME.pick(&mut rng()), ranked[0]);
        assert_eq!(
            BIOME.filter(Height::Low).pick(&mut rng()).ok().as_ref(),
            low
        );
    }
}

#[test]
fn the_number_is_spent_with_no_candidate_and_under_a_script() {
    let list = tables::lists::STABLE;
    let [mut plain, mut empty] = ["spent"; 2].map(seeded);
    plain.next_u64();
    assert!(list.pick_by_weight(|_| 0, &mut empty).is_err());
    assert_eq!(plain.clone().next_u64(), empty.next_u64());

    let mut script = Script::new("spent").entry("stable", "e42");
    assert_eq!(list.pick(&mut script).text(), "entry 42");
    assert_eq!(list.pick(&mut script), list.pick(&mut plain));
    script.finish().unwrap();
}

#[test]
fn it_needs_ids_and_weights() {
    for (keys, entry, expected) in [
        ("", "text: a", "a stable list needs `ids`"),
        (
            "ids: true, dice: d1,",
            "id: a, text: a, roll: 1",
            "a dice list cannot be stable",
        ),
        (
            "ids: true, markov: true,",
            "id: a, text: anna",
            "a Markov list cannot be stable",
        ),
    ] {
        let yaml = format!("{{ list: x, stable: true, {keys} entries: [{{ {entry} }}] }}");
        assert_eq!(findings(&loader(&yaml)), [format!("bad-value: {expected}")]);
    }
}

#[test]
fn native_code_gives_what_bytecode_does() {
    mod native {
        // Naming a generator fails the build unless it is native.
        generator_macros::include_catalog!(
            "tests/updates/tables/native.yaml",
            native = [
                "plain", "lone", "counted", "excluded", "weighed", "apart", "joint", "rows"
            ],
        );
    }
    use native::{APART, COUNTED, EXCLUDED, JOINT, LONE, PLAIN, ROWS, WEIGHED};
    let bytecode = catalog(include_str!("tables/native.yaml"));
    for seed in 0..300 {
        let [mut ours, mut theirs] = [(); 2].map(|()| Seed::new("native").int(seed).rng());
        let mut by_name = |name| {
            bytecode
                .generator(name)
                .unwrap()
                .draw(&mut theirs)
                .unwrap()
                .to_string()
        };
        for generator in [PLAIN, LONE, COUNTED, EXCLUDED, WEIGHED, APART, JOINT] {
            assert_eq!(
                generator.draw(&mut ours).unwrap(),
                by_name(generator.name()),
                "{}",
                generator.name()
            );
        }
        assert_eq!(
            ROWS.draw(&mut ours).unwrap()[0].item.text(),
            by_name("rows")
        );
        assert_eq!(ours.next_u64(), theirs.next_u64());
    }
}

//! Retiring an entry does to every draw what removing it does.

use generator_build::balance::Question;
use generator_core::seeded;
use generator_tests::{below, catalog};

use crate::{findings, loader};

const DRAWS: [&str; 12] = [
    "pick('x')",
    "pick('x', 3)",
    "pick('x', where: {k: 'a'})",
    "pick('x', 2, where: {k: random(['a', 'b'])})",
    "pick('x', 2, where: {k: random([['a', 'b'], ['b']])})",
    "pick('x', 2, not: 'e1')",
    "pick('x', weight: 'luck')",
    "pick('x', weight: random(['luck', 'weight']))",
    "pick('x', 2, weight: e => e.luck + 1, distinct: 'k')",
    "pick(['x', 'y'], 2)",
    "drops('x')",
    "deal('x') ~ deal('x') ~ deal('x')",
];

fn yaml(entries: &[String], retired: &[String]) -> String {
    let generators = DRAWS.iter().zip(0..);
    let generators =
        generators.map(|(it, at)| format!("g{at}: {{ templates: \"{{{{ {it} }}}}\" }}"));
    format!(
        "lists: {{ y: [y], x: {{ entries: [{}], retired: [{}] }} }}\ngenerators: {{ {} }}",
        entries.join(", "),
        retired.join(", "),
        generators.collect::<Vec<_>>().join(", ")
    )
}

#[test]
fn draws_and_odds_are_those_of_the_list_without_it() {
    let mut rng = seeded("retired");
    for round in 0..12 {
        let (mut all, mut kept, mut retired) = (Vec::new(), Vec::new(), Vec::new());
        let sure = below(&mut rng, 2);
        for at in 0..2 + round {
            let [weight, luck] = [3, 4].map(|bound| 1 + below(&mut rng, bound));
            let kind = if at == sure {
                "a"
            } else {
                ["a", "b"][below(&mut rng, 2)]
            };
            all.push(format!(
                "{{ text: e{at}, weight: {weight}, luck: {luck}, chance: 1/{luck}, tags: {{ k: {kind} }} }}"
            ));
            if at == sure || below(&mut rng, 2) == 0 {
                kept.push(all[at].clone());
            } else {
                retired.push(format!("e{at}"));
            }
        }
        let sources = [yaml(&all, &retired), yaml(&kept, &[])];
        let catalogs = sources.each_ref().map(|it| catalog(it));
        for name in (0..DRAWS.len()).map(|at| format!("g{at}")) {
            let [ours, theirs] = catalogs.each_ref().map(|it| {
                let request = it.generator(&name).unwrap().request().count(20);
                let batch = request.draw(&mut seeded(&name)).unwrap();
                batch
                    .results()
                    .iter()
                    .map(ToString::to_string)
                    .collect::<Vec<_>>()
            });
            assert_eq!(ours, theirs, "{name} of {}", sources[0]);
            if round == 4 && name != "g11" {
                let odds = |yaml: &String| loader(yaml).odds(&Question::new(&name)).unwrap();
                assert_eq!(odds(&sources[0]), odds(&sources[1]), "{name}");
            }
        }
    }
}

#[test]
fn the_build_knows_that_it_never_comes() {
    let tagged = "lists: { x: { entries: [a, { text: b, tags: { k: v } }], retired: b } }
generators: { g: { templates: \"{{ pick('x', where: {k: 'v'}) }}\" } }";
    assert!(findings(&loader(tagged))[0].starts_with("empty-pick"));

    let dice = |last| {
        let entries =
            format!("{{ text: a, roll: 1 }}, {{ text: b, roll: 2 }}, {{ text: c, roll: {last} }}");
        format!("{{ list: x, dice: d3, retired: b, entries: [{entries}] }}")
    };
    assert!(findings(&loader(&dice("3")))[0].starts_with("range-gap"));
    let (catalog, mut rng) = (catalog(&dice("2-3")), seeded("dice"));
    let picks = (0..2000).map(|_| catalog.list("x").unwrap().pick(&mut rng).unwrap());
    generator_tests::assert_chances(picks, &[("a", 1.0), ("c", 2.0)]);
}

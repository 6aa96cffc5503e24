//! Exact odds are those of the engine.

use std::collections::BTreeMap;

use generator_build::balance::{Odds, Outcome, Question};
use generator_core::{Catalog, Randomness, State, Value, seeded};
use generator_tests::catalog;
use serde_json::json;

use crate::author::{Author, QUESTIONS};
use crate::oracle::every_way;
use crate::{assert_near, findings, loader, odds};

pub type Ways = Vec<(Option<Value>, f64)>;

pub fn draw(catalog: &Catalog, name: &str, depth: i64, rng: &mut impl Randomness) -> Option<Value> {
    let request = catalog
        .generator(name)
        .unwrap()
        .request()
        .input("depth", depth);
    Some(request.draw(rng).ok()?.results()[0].clone())
}

fn gathered<'v>(ways: impl Iterator<Item = (&'v Value, f64)>) -> BTreeMap<String, f64> {
    let mut chances = BTreeMap::new();
    for (value, chance) in ways {
        *chances.entry(json!(value).to_string()).or_default() += chance;
    }
    chances
}

#[track_caller]
fn assert_same<'v>(
    found: &[Outcome],
    expected: impl Iterator<Item = (&'v Value, f64)>,
    context: &str,
) {
    let (found, expected) = (
        gathered(found.iter().map(|it| (&it.value, it.chance))),
        gathered(expected),
    );
    let are_same = found.keys().eq(expected.keys())
        && found
            .values()
            .zip(expected.values())
            .all(|(one, other)| (one - other).abs() < 1e-9);
    assert!(are_same, "{found:?}\nis not\n{expected:?}\n{context}");
}

#[track_caller]
fn assert_agrees(odds: &Odds, ways: &Ways, context: &str) {
    let results = || {
        ways.iter()
            .filter_map(|(result, chance)| Some((result.as_ref()?, *chance)))
    };
    assert_eq!(odds.sample, None, "{context}");
    assert!(
        (odds.fails - 1.0 + results().map(|it| it.1).sum::<f64>()).abs() < 1e-9,
        "{odds:?}\n{context}"
    );
    for (name, outcomes) in &odds.fields {
        let field = |(result, chance): (&'_ Value, f64)| match result {
            Value::Record(record) => (record.get(name).unwrap().clone(), chance),
            _ => panic!("{result} is no record"),
        };
        let fields: Vec<_> = results().map(field).collect();
        assert_same(outcomes, fields.iter().map(|it| (&it.0, it.1)), context);
    }
    if odds.fields.is_empty() {
        assert_same(&odds.outcomes, results(), context);
    }
}

/// Each stack's id and amount.
fn stacks(result: &Value) -> Vec<(String, f64)> {
    let stacks = json!(result).as_array().unwrap().clone();
    stacks
        .iter()
        .map(|it| {
            (
                it["item"]["id"].as_str().unwrap().into(),
                it["amount"].as_f64().unwrap(),
            )
        })
        .collect()
}

#[test]
fn random_generators_have_the_odds_of_all_their_ways() {
    let mut compared = 0;
    for seed in 0..150 {
        let made = if seed % 3 == 0 {
            random_catalogs::Catalog::careless(seed, 4)
        } else {
            random_catalogs::Catalog::careful(seed, 4)
        };
        let Ok(catalog) = loader(&made.yaml).load() else {
            continue;
        };
        for generator in &made.generators {
            let (sample, mut state) = (generator.valid_sample(seed), State::default());
            sample
                .state
                .iter()
                .for_each(|(name, text)| state.set(name, text));
            let Ok(named) = catalog.generator(&generator.name) else {
                continue;
            };
            let ways = every_way(1500, |tickets| {
                let request = sample
                    .inputs
                    .iter()
                    .fold(named.request(), |it, (name, text)| {
                        it.input(name.as_str(), text.as_str())
                    });
                Some(request.state(state.clone()).draw(tickets).ok()?.results()[0].clone())
            });
            let question = sample
                .inputs
                .iter()
                .fold(Question::new(&generator.name), |it, (name, text)| {
                    it.input(name, text)
                });
            let question = sample
                .state
                .iter()
                .fold(question, |it, (name, text)| it.state(name, text));
            // A slip may have renamed what the sample gives.
            if let Some(ways) = ways.filter(|ways| {
                seed % 3 != 0 || ways.iter().any(|it| it.0.is_some()) && sample.state.is_empty()
            }) {
                assert_agrees(
                    &odds(&made.yaml, &question),
                    &ways,
                    &format!("{question:?}\n{}", made.yaml),
                );
                compared += 1;
            }
        }
    }
    assert!(compared > 80, "only {compared}");
}

#[test]
fn questions_about_random_tables_have_the_odds_of_all_their_ways() {
    let mut compared = 0;
    for seed in 0..50 {
        let (document, depth) = (Author::catalog(seed, false), 1 + seed.cast_signed() % 3);
        let (yaml, table) = (
            document.to_string(),
            Question::new("t2").input("depth", depth),
        );
        let catalog = catalog(&yaml);
        let Some(ways) = every_way(400, |tickets| {
            stacks(&draw(&catalog, "t2", depth, tickets).unwrap())
        }) else {
            continue;
        };
        let items = odds(&yaml, &table).items;
        for id in ["salt", "opal", "ruby"] {
            let amounts = ways.iter().map(|(stacks, chance)| {
                (
                    stacks
                        .iter()
                        .filter(|it| it.0 == id)
                        .map(|it| it.1)
                        .sum::<f64>(),
                    chance,
                )
            });
            let (chance, mean) = items
                .iter()
                .find(|it| it.item == id)
                .map_or((0.0, 0.0), |it| (it.chance, it.mean));
            assert_near(
                chance,
                amounts.clone().filter(|it| it.0 > 0.0).map(|it| it.1).sum(),
            );
            assert_near(mean, amounts.map(|(amount, chance)| amount * chance).sum());
        }
        for (index, question) in QUESTIONS
            .iter()
            .enumerate()
            .filter(|it| (it.0 as u64 + seed).is_multiple_of(3))
        {
            let ways = every_way(400, |tickets| {
                draw(&catalog, &format!("q{index}"), depth, tickets)
            })
            .unwrap();
            let found = odds(&yaml, &table.clone().of(*question));
            assert_agrees(&found, &ways, &format!("{question}, at {depth}\n{yaml}"));
            // An expectation gets its mean another way: by linearity.
            if let Some(mean) = found.mean {
                let mut document = document.clone();
                let [low, high] = [mean - 1e-6, mean + 1e-6].map(|it| format!("{it:.7}"));
                document["generators"]["t2"]["expect"] = json!({"mean": question, "given": {"depth": depth}, "at_least": low, "at_most": high});
                assert!(
                    !findings(&document.to_string())
                        .concat()
                        .contains("expectation"),
                    "{document}"
                );
            }
            compared += 1;
        }
    }
    assert!(compared > 200, "only {compared}");
}

#[test]
fn large_tables_agree_with_a_sample() {
    const DRAWS: u32 = 500;
    for seed in 0..6 {
        let (yaml, mut rng) = (Author::catalog(seed, true).to_string(), seeded("sample"));
        let catalog = catalog(&yaml);
        for index in [4, 5, 6, 10] {
            let found = odds(
                &yaml,
                &Question::new("t2").input("depth", 2).of(QUESTIONS[index]),
            );
            assert_eq!(found.sample, None);
            let number = |value: Value| {
                json!(value)
                    .as_f64()
                    .unwrap_or_else(|| f64::from(u8::from(value == true.into())))
            };
            let moment = |power| {
                found
                    .outcomes
                    .iter()
                    .map(|it| it.chance * number(it.value.clone()).powi(power))
                    .sum::<f64>()
            };
            let sum: f64 = (0..DRAWS)
                .map(|_| number(draw(&catalog, &format!("q{index}"), 2, &mut rng).unwrap()))
                .sum();
            let deviation = ((moment(2) - moment(1).powi(2)).max(0.0) * f64::from(DRAWS)).sqrt();
            assert!(
                (sum - moment(1) * f64::from(DRAWS)).abs() <= 4.5 * deviation + 1.0,
                "{index}: {sum}, {found:?}\n{yaml}"
            );
        }
    }
}

#[test]
fn no_draw_breaks_an_accepted_always_and_each_counterexample_is_real() {
    let (mut accepted, mut refuted) = (0, 0);
    for seed in 100..160 {
        let (mut document, depth) = (Author::catalog(seed, false), 1 + seed.cast_signed() % 3);
        let catalog = catalog(&document.to_string());
        for index in [0, 2, 3, 5, 6, 8]
            .into_iter()
            .filter(|it| (*it as u64 + seed).is_multiple_of(2) || *it == 8)
        {
            let [Some(results), Some(truths)] = ["t2".into(), format!("q{index}")]
                .map(|name| every_way(400, |it| draw(&catalog, &name, depth, it).unwrap()))
            else {
                continue;
            };
            let breaking = results
                .iter()
                .zip(&truths)
                .filter(|(_, truth)| truth.0 != true.into());
            let shown: Vec<_> = breaking
                .map(|((result, _), _)| format!("for `[{}]`", runs(result)))
                .collect();
            document["generators"]["t2"]["expect"] =
                json!({"always": QUESTIONS[index], "given": {"depth": depth}});
            match findings(&document.to_string())
                .iter()
                .find(|it| it.starts_with("expectation"))
            {
                None => {
                    assert!(shown.is_empty(), "{shown:?}\n{document}");
                    accepted += 1;
                }
                Some(finding) => {
                    assert!(
                        finding.starts_with("expectation-failed")
                            && shown.iter().any(|it| finding.ends_with(it)),
                        "{finding}\n{shown:?}\n{document}"
                    );
                    refuted += 1;
                }
            }
        }
    }
    assert!(accepted > 30 && refuted > 30, "{accepted}, {refuted}");
}

/// As a finding shows stacks.
fn runs(result: &Value) -> String {
    let Value::Sequence(stacks) = result else {
        panic!("{result} is no table's")
    };
    let runs = stacks.chunk_by(PartialEq::eq).map(|run| {
        if run.len() == 1 {
            run[0].to_string()
        } else {
            format!("{} ({} times)", run[0], run.len())
        }
    });
    runs.collect::<Vec<_>>().join(", ")
}

#[test]
fn each_construct_has_the_odds_of_all_its_ways() {
    let yaml = r#"
types:
  find: { kinds: { gem: { entry: gem }, note: { generate: note } } }
  marks: { fields: { wear: int, curse: { entry: gem } } }
lists:
  gem: [{ text: opal, weight: 2, size: 1, chance: 1/2, tags: { hue: pale } }, { text: jet, size: 2, chance: 1/3, tags: { hue: dark } }, { text: onyx, size: 0, chance: always, tags: { hue: dark } }]
  fowl: [teal, { text: jet, weight: 2 }]
  wind: { dice: 2d3, entries: [{ roll: 2-3, text: calm }, { roll: 4+, text: gale }] }
rolls:
  hit: { roll: d4 + @bonus, read: total against @armour }
generators:
  note: { templates: ["a {{ roll('d2') }}", b], filters: [title] }
  gems: { of: gem, merge: true, times: 2, all: [{ pick: gem, amount: d2 }] }
  hoard:
    of: find
    props: marks
    all: [{ generate: gems, set: { curse: { pick: gem, chance: 1/2 } } }, { generate: note, chance: 1/2 }]
  adopted: { result: { generate: hoard } }
  several: { templates: "{{ pick('gem', 2, distinct: 'hue') }}/{{ pick(['gem', 'fowl'], 2) }}" }
  dropped: { templates: "{{ drops('gem')|enumerate }} {{ pick('wind', modifier: -1) }} {{ pick('wind', not: 'calm') }}" }
  fresh: { templates: "{{ pick('gem') }} {{ pick('gem', fresh: true) }} {{ deal('fowl') }} {{ deal('fowl') }}" }
  failing: { templates: "{{ 6 // pick('gem').size }} {{ roll('hit', with: {bonus: 1}) }}" }
  chosen: { templates: "{{ random(['a', pick('fowl')], [1, 1.5]) ~ random(range(1, 2)) }} {{ pick('gem').size ?: 'none' }}" }
  counted:
    whitespace: lines
    templates: |
      {% set total = 0 %}
      {% for die in range(1, roll('d3')) %}
        {% set total = total + roll('d2') %}
        {% if loop.last %}{% apply upper %}{{ pick('fowl') }} {{ total }}{% endapply %}{% endif %}
      {% endfor %}
  rolled: { dice: d4, templates: [{ roll: 1-3, template: low }, { roll: 4, template: "{{ generate('note', times: 2) }}" }] }
  grid: { map: { layout: square, width: 2, height: 1, cell: { pick: fowl } } }
  person: { fields: { name: { generate: note }, gem: { pick: gem }, bag: { pick: gem, times: d2 } } }
  linked:
    fields:
      who: { generate: person }
      size: { value: "who.gem.size + who.bag|map(g => g.size)|sum" }
      twin: { generate: note, when: size > 2 }
"#;
    let catalog = catalog(yaml);
    for generator in catalog
        .generators()
        .filter(|it| !["gems", "hoard"].contains(&it.name()))
    {
        let ways = every_way(30_000, |tickets| generator.draw(tickets).ok())
            .unwrap_or_else(|| panic!("{generator:?}"));
        assert_agrees(
            &odds(yaml, &Question::new(generator.name())),
            &ways,
            generator.name(),
        );
    }
}

#[test]
fn results_in_a_row_have_the_odds_of_all_their_ways() {
    let yaml = r#"
lists:
  card: [{ text: ace, weight: 2, worth: 3 }, { text: two, worth: 1 }]
generators:
  dealt: { of: card, all: [{ generate: top }] }
  top: { result: { value: "deal('card')" } }
  pitied:
    state: { misses: { start: "{{ roll('d2') - 1 }}", type: int, after: "{{ (result has some s => s.item == 'ace') ? 0 : state.misses + 1 }}" } }
    of: card
    first: [{ id: ace, chance: (1 + @state.misses) / 3 }, { id: two, amount: d2 }]
"#;
    let catalog = catalog(yaml);
    for name in ["dealt", "pitied"] {
        let generator = catalog.generator(name).unwrap();
        let ways = every_way(5000, |tickets| {
            let mut state = State::default();
            let printed = (0..4).map(|_| generator.step(&mut state, tickets).unwrap().to_string());
            let worths: Vec<i64> = printed
                .map(|it| {
                    if it == "ace" {
                        3
                    } else {
                        1 + i64::from(it.contains('2'))
                    }
                })
                .collect();
            Some(Value::Int(worths.iter().sum()))
        });
        let worth = "results|map(r => r|map(s => s.amount * s.item.worth)|sum)|sum";
        let found = odds(yaml, &Question::new(name).steps(4).of(worth));
        assert_agrees(&found, &ways.unwrap(), name);
        let expect =
            format!("  {name}:\n    expect: {{ mean: \"{worth}\", steps: 4, at_least: 100 }}\n");
        if name == "pitied" {
            let finding = findings(&yaml.replace("  pitied:\n", &expect)).concat();
            let mean: f64 = finding
                .split([' ', ','])
                .find_map(|it| it.parse().ok())
                .unwrap();
            assert!((mean - found.mean.unwrap()).abs() < 1e-4, "{finding}");
        }
    }
}

//! The example catalogs.

use std::collections::BTreeSet;

use generator_build::Loader;
use generator_core::{Catalog, State, seeded};

use crate::support::{draw, field, in_repository};

fn example(name: &str) -> Catalog {
    let loader = Loader::new().path(in_repository("examples/tables").join(name));
    loader.deny_warnings(true).load().unwrap()
}

fn number(state: &State, name: &str) -> i64 {
    state.get(name).unwrap().parse().unwrap()
}

#[test]
fn each_compiles_without_a_warning_and_draws() {
    let mut drawn = 0;
    for entry in in_repository("examples/tables").read_dir().unwrap() {
        let catalog = example(entry.unwrap().file_name().to_str().unwrap());
        for generator in catalog.generators() {
            let mut request = generator.request().count(100);
            if matches!(generator.name(), "chest" | "spawn") && catalog.list("dweller").is_ok() {
                request = request.input("depth", 5);
            }
            let batch = request.draw(&mut seeded(generator.name())).unwrap();
            assert_eq!(batch.results().len(), 100);
            drawn += 1;
        }
    }
    assert!(drawn >= 15, "{drawn}");
}

#[test]
fn the_weather_walks_all_nineteen_hexes_and_stays_put_only_at_the_edge() {
    let catalog = example("weather.yaml");
    let weather = catalog.generator("weather").unwrap();
    let distance = |(q, r): (i64, i64)| q.abs().max(r.abs()).max((q + r).abs());
    let (mut state, mut rng) = (State::default(), seeded("weather"));
    let mut path = Vec::new();
    for _ in 0..2_000 {
        weather.step(&mut state, &mut rng).unwrap();
        let (q, r) = state.get("hex").unwrap().split_once(',').unwrap();
        path.push((q.parse::<i64>().unwrap(), r.parse::<i64>().unwrap()));
    }
    for &[from, to] in path.array_windows() {
        let step = distance((to.0 - from.0, to.1 - from.1));
        assert!(
            step == 1 || (step == 0 && distance(from) == 2),
            "{from:?} to {to:?}"
        );
    }
    assert!(path.array_windows().any(|[from, to]| from == to));
    assert_eq!(BTreeSet::from_iter(path).len(), 19);
}

#[test]
fn the_crawl_follows_the_heading_and_never_steps_from_marsh_to_mountains() {
    let catalog = example("hex-crawl.yaml");
    let crawl = catalog.generator("crawl").unwrap();
    let (mut state, mut rng) = (
        State::from_iter([("heading", "north-east")]),
        seeded("crawl"),
    );
    let mut borders = BTreeSet::new();
    for step in 0..500 {
        let from = state.get("terrain").unwrap_or("plain").to_owned();
        crawl.step(&mut state, &mut rng).unwrap();
        assert_eq!((number(&state, "q"), number(&state, "r")), (step, -step));
        borders.insert(format!("{from} {}", state.get("terrain").unwrap()));
    }
    assert!(borders.contains("hills mountains") && borders.contains("marsh forest"));
    assert!(!borders.contains("marsh mountains") && !borders.contains("mountains marsh"));
}

#[test]
fn the_journey_adds_each_days_march_to_its_miles() {
    let catalog = example("journey.yaml");
    let journey = catalog.generator("journey").unwrap();
    let (mut state, mut rng) = (State::from_iter([("pace", "forced")]), seeded("journey"));
    let mut before = 0;
    for day in 1..=30 {
        let text = journey.step(&mut state, &mut rng).unwrap().to_string();
        let march = number(&state, "miles") - before;
        assert!((22..=32).contains(&march));
        assert!(
            text.starts_with(&format!("Day {day}: {march} miles")),
            "{text}"
        );
        before += march;
    }
}

#[test]
fn the_french_inn_elides_contracts_and_agrees() {
    let inns = draw(&example("inn.yaml"), "auberge", &State::default(), 600);
    let signs: BTreeSet<&str> = inns.iter().map(|inn| field(inn, "enseigne")).collect();
    for sign in [
        "À l'Hirondelle blanche",
        "Au Hérisson roux",
        "À l'Âne rêveur",
        "À la Truie rousse",
    ] {
        assert!(signs.contains(sign), "{sign}");
    }
}

//! Exact odds, beside the sampling that would come within 0.01% of them.

use std::fmt::Write;
use std::hint::black_box;
use std::process::ExitCode;

use generator_benches::{Target, Verdicts, deep_tables, race, race_once};
use generator_build::Loader;
use generator_build::balance::Question;
use generator_core::{State, seeded};

/// How many draws give any chance a 99% margin of 0.01%: (2.576 / 0.0001)² / 4.
const DRAWS: f64 = 165_872_415.0;
const MILLISECOND: f64 = 1e6;

const PITY: &str = r#"
generator: wish
state:
  misses: { start: "0", type: int, after: "{{ result.legendary ? 0 : state.misses + 1 }}" }
fields:
  legendary: { value: "state.misses >= 89 or roll('d1000') <= 6 + 60 * max(0, state.misses - 72) // 2" }
"#;

fn main() -> ExitCode {
    let mut verdicts = Verdicts::default();
    let tables = Loader::new().text("hoard.yaml", deep_tables(1000, ""));
    let catalog = tables.load().expect("the tables are sound");
    let (hoard, mut rng) = (
        catalog.generator("hoard").expect("it is defined"),
        seeded("bench"),
    );
    let [draw] = race([&mut || drop(black_box(hoard.request().input("depth", 7).draw(&mut rng)))]);
    for (name, of) in [
        (
            "a legendary item",
            Some("result has some s => s.item.rarity == 'legendary'"),
        ),
        (
            "how many rare ones",
            Some("result|filter(s => s.item.price > 400)|length"),
        ),
        ("each item's chance and mean", None),
    ] {
        let question = of
            .into_iter()
            .fold(Question::new("hoard").input("depth", 7), Question::of);
        let [time] = race_once(
            5,
            [&mut || {
                assert!(
                    tables
                        .odds(&question)
                        .is_ok_and(|it| it[0].sample.is_none())
                );
            }],
        );
        report(name, time, draw, &mut verdicts);
    }

    let mut pity = PITY.to_owned();
    _ = writeln!(
        pity,
        r#"expect: {{ always: "results has some r => r.legendary", steps: 90 }}"#
    );
    let pity = Loader::new().text("wish.yaml", pity);
    let catalog = pity.load().expect("the timer ends");
    let wish = catalog.generator("wish").expect("it is defined");
    let [run] = race([&mut || {
        let mut state = State::default();
        (0..90).for_each(|_| drop(black_box(wish.step(&mut state, &mut rng))));
    }]);
    let [time] = race_once(5, [&mut || assert_eq!(pity.check().error_count(), 0)]);
    report("a pity timer of 90 steps", time, run, &mut verdicts);
    verdicts.exit_code()
}

/// `time` includes compiling the catalog. `draw` is one draw on the bytecode.
fn report(name: &str, time: f64, draw: f64, verdicts: &mut Verdicts) {
    verdicts.judge(
        &format!("{name}, in ms"),
        time / MILLISECOND,
        Target::AtMost(100.0),
    );
    println!(
        "  sampling would take {:.0} s: {:.0} times as long",
        DRAWS * draw / 1e9,
        DRAWS * draw / time
    );
}

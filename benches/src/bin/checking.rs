//! Checking takes time linear in the entries and in the generators, with and without errors.

use std::fmt::Write;
use std::process::ExitCode;

use generator_benches::{Target, Verdicts, race_once};
use generator_build::Loader;

/// Ten times the size is 10 times the work if growth is linear, and 100 times if it is quadratic.
/// The margin is for a larger catalog falling out of the processor's caches.
const LINEAR: Target = Target::AtMost(20.0);

#[derive(Clone, Copy)]
struct Shape {
    entries: usize,
    generators: usize,
    has_errors: bool,
}

impl Shape {
    /// Each generator filters, reads fields, computes a name, rolls a field, and calls two others.
    fn yaml(self) -> Result<String, std::fmt::Error> {
        let mut yaml = String::from(
            "lists:\n  folk: [elf, imp]\n  name.elf: [Ilvane]\n  name.imp: [Snik]\n  item:\n",
        );
        for index in 0..self.entries {
            let rare = if index % 2 == 0 { ", rare: true" } else { "" };
            let sides = if self.has_errors && index % 10 == 0 {
                0
            } else {
                1 + index % 1000
            };
            writeln!(
                yaml,
                "    - {{ text: item {index}, price: {index}, number: d{sides}{rare}, tags: {{ kind: k{}, port: p{} }} }}",
                index % 50,
                index % 7,
            )?;
        }
        yaml += "generators:\n  g0: { templates: end }\n";
        for index in 1..self.generators {
            let mistakes = if self.has_errors {
                format!(
                    "{{{{ generate('h{index}') }}}} {{{{ e.prize }}}} {{{{ pick('item').rare }}}}"
                )
            } else {
                String::new()
            };
            writeln!(
                yaml,
                r#"  g{index}:
    vars:
      e: {{ pick: item, where: {{ kind: k{}, port: [p1, p2] }} }}
      folk: "{{{{ pick('folk') }}}}"
    templates:
      - "{{{{ pick('name.' ~ folk) }}}} sells {{{{ roll(pick('item').number) }}}} {{{{ e }}}} for {{{{ e.price * 2 }}}}{mistakes}"
      - "{{{{ generate('g{}') }}}} and {{{{ generate('g{}') }}}}{{{{ pick('item').rare ?? '' }}}}""#,
                index % 50,
                index - 1,
                index / 2,
            )?;
        }
        Ok(yaml)
    }

    fn check(self) -> impl FnMut() {
        let loader =
            Loader::new().text("bench.yaml", self.yaml().expect("a string takes any text"));
        move || assert_eq!(loader.check().findings().is_empty(), !self.has_errors)
    }
}

/// Each item refers to another, and each table filters the items and calls two tables below it.
fn game_data(items: usize, tables: usize) -> Result<String, std::fmt::Error> {
    let mut yaml = String::from(
        "types: { grade: { values: [g0, g1, g2] } }
lists:
  item:
    ids: true
    fields: { level: int, harm: dice, scrap: { entry: item }, drops: { like: t0 } }
    tags: { grade: grade, kind: one }
    entries:\n",
    );
    for index in 0..items {
        let (level, scrap, drops) = (index % 30, index / 2, index % tables);
        let (grade, kind) = (index % 3, index % 50);
        writeln!(
            yaml,
            "      - {{ id: i{index}, text: item {index}, level: {level}, harm: 1d6 + {level}, scrap: i{scrap}, drops: t{drops}, tags: {{ grade: g{grade}, kind: k{kind} }} }}",
        )?;
    }
    yaml += "generators:\n  t0: { inputs: { depth: int, luck: int }, of: item, all: [i0] }\n";
    for index in 1..tables {
        let (item, kind, near, far) = (index * items / tables, index % 50, index / 2, index / 3);
        writeln!(
            yaml,
            "  t{index}:
    inputs: {{ depth: int, luck: int }}
    of: item
    one_of:
      - {{ id: i{item}, amount: 1..3, weight: 2.5 }}
      - {{ pick: item, where: {{ kind: k{kind} }}, weight: 1 + @luck }}
      - {{ pick: item, where: i => i.level <= depth, when: depth > 3 }}
      - all: [{{ generate: t{near}, times: d2 }}, {{ generate: t{far}, chance: 1/3 }}]",
        )?;
    }
    Ok(yaml)
}

fn check_game_data(items: usize, tables: usize) -> impl FnMut() {
    let yaml = game_data(items, tables).expect("a string takes any text");
    let loader = Loader::new().text("bench.yaml", yaml);
    move || {
        let report = loader.check();
        assert!(report.findings().is_empty(), "{report}");
    }
}

fn main() -> ExitCode {
    let mut verdicts = Verdicts::default();
    let [small, large] = race_once(
        5,
        [
            &mut check_game_data(1_000, 300),
            &mut check_game_data(10_000, 3_000),
        ],
    );
    println!(
        "1,000 items and 300 nested tables: {:.0} ms, then {:.0} ms",
        small / 1e6,
        large / 1e6
    );
    verdicts.judge(
        "growth for 10 times the size",
        large / small,
        Target::AtMost(12.0),
    );
    for (has_errors, kind) in [(false, "sound"), (true, "with errors")] {
        let shape = |entries, generators| Shape {
            entries,
            generators,
            has_errors,
        };
        for (name, small, large) in [
            (
                "10,000 to 100,000 entries",
                shape(10_000, 20),
                shape(100_000, 20),
            ),
            (
                "200 to 2,000 generators",
                shape(700, 200),
                shape(700, 2_000),
            ),
            ("both at once", shape(10_000, 200), shape(100_000, 2_000)),
        ] {
            let [small, large] = race_once(3, [&mut small.check(), &mut large.check()]);
            println!(
                "{name}, {kind}: {:.0} ms, then {:.0} ms",
                small / 1e6,
                large / 1e6
            );
            verdicts.judge("growth for 10 times the size", large / small, LINEAR);
        }
    }
    verdicts.exit_code()
}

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

fn main() -> ExitCode {
    let mut verdicts = Verdicts::default();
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

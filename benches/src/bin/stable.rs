//! A stable pick from 100 weighted entries, against a plain one.

use std::hint::black_box;
use std::process::ExitCode;

use generator_benches::{Target, Verdicts, race};
use generator_core::seeded;

mod tables {
    generator_macros::include_catalog!("tables/stable.yaml", native = false);
}
use tables::lists::{PLAIN, STABLE};

fn main() -> ExitCode {
    let [mut first, mut second, mut third, mut fourth] = ["1", "2", "3", "4"].map(seeded);
    let [plain, stable, plain_text, stable_text] = race([
        &mut || _ = black_box(black_box(PLAIN).pick(&mut first)),
        &mut || _ = black_box(black_box(STABLE).pick(&mut second)),
        &mut || _ = black_box(tables::PLAIN_TEXT.draw(&mut third)),
        &mut || _ = black_box(tables::STABLE_TEXT.draw(&mut fourth)),
    ]);
    println!("typed: plain {plain:.1} ns, stable {stable:.1} ns");
    println!("in a template: plain {plain_text:.1} ns, stable {stable_text:.1} ns");
    let mut verdicts = Verdicts::default();
    let target = Target::AtMost(15.0);
    verdicts.judge(
        "a typed stable pick, times a plain one",
        stable / plain,
        target,
    );
    verdicts.judge("the same in a template", stable_text / plain_text, target);
    verdicts.exit_code()
}

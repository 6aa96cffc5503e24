//! A compiled formula against the `tyche` crate, and the cost of exact odds.

use std::fmt::Debug;
use std::hint::black_box;
use std::process::ExitCode;

use generator_benches::{CountingAllocator, Target, Verdicts, allocations, race};
use generator_core::dice::Formula;
use generator_core::seeded;
use generator_macros::dice;
use tyche::dice::roller::FastRand;

#[global_allocator]
static ALLOCATOR: CountingAllocator = CountingAllocator;

static ABILITY: Formula = dice!("4d6kh3+2");
/// The same dice, written so that the formula's tree has to be walked.
static WALKED: Formula = dice!("4d6kh3+@bonus");
/// The most dice that are ranked without allocating.
static RANKED: Formula = dice!("32d6r1kh16");
static POOLS: [Formula; 3] = [dice!("100d6"), dice!("20d10kh5"), dice!("30d10>=7")];

fn main() -> ExitCode {
    let mut verdicts = Verdicts::default();
    totals(&mut verdicts);
    for pool in &POOLS {
        let [nanoseconds] = race([&mut || used(black_box(pool).odds())]);
        println!("odds of {pool}: {:.0} µs", nanoseconds / 1000.0);
    }
    verdicts.exit_code()
}

fn used<T>(result: Result<T, impl Debug>) {
    black_box(result.expect("the formula is sound"));
}

fn totals(verdicts: &mut Verdicts) {
    // The peer keeps its own generator, which is quicker than ours.
    let (peer, mut roller) = (
        "4d6kh3+2".parse::<tyche::Expr>().expect("sound"),
        FastRand::with_seed(1),
    );
    let [mut first, mut second, mut third] = ["total", "walked", "record"].map(seeded);
    let [theirs, ours, walked, recorded] = race([
        &mut || used(black_box(&peer).eval(&mut roller).expect("sound").calc()),
        &mut || used(black_box(&ABILITY).total(&mut first)),
        &mut || used(black_box(&WALKED).with([("bonus", 2)]).total(&mut second)),
        &mut || used(black_box(&ABILITY).roll(&mut third)),
    ]);
    println!(
        "{ABILITY}: tyche {theirs:.1} ns, total {ours:.1} ns, record {recorded:.0} ns; {WALKED}: {walked:.1} ns"
    );
    verdicts.judge(
        "times faster than tyche",
        theirs / ours,
        Target::AtLeast(3.0),
    );

    for formula in [&ABILITY, &WALKED, &RANKED] {
        let request = black_box(formula).with([("bonus", 2)]);
        let count = allocations(|| (0..1000).for_each(|_| used(request.total(&mut first))));
        let count = u32::try_from(count).unwrap_or(u32::MAX);
        verdicts.judge(
            &format!("allocations in 1,000 totals of {formula}"),
            count.into(),
            Target::AtMost(0.0),
        );
    }
}

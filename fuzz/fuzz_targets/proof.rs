//! The input is the template of an infallible generator. If it is proven, no draw of it may fail.

#![no_main]

use generator_core::{State, Value};
use random_catalogs::Extreme;

const DRAWS: usize = 30;
const NUMBERS: [i64; 7] = [i64::MIN, -1, 0, 1, 2, 3, i64::MAX];
/// None is longer than the proof counts an input for, under the fuzzer's limits.
const TEXTS: [&str; 6] = ["", "0", " a\n b", "ΐİŉΐİŉΐİ", "-1e999", "<b>\"[&"];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let loader = generator_fuzz::with_template(include_str!("proof.yaml"), bytes);
    let Some(catalog) = generator_fuzz::compile(loader) else {
        return;
    };
    let generator = catalog.generator("fuzzed").expect("it is declared");
    for (turn, seed) in (0..DRAWS).zip(0..) {
        let (text, number) = (
            |skip| TEXTS[turn / skip % TEXTS.len()],
            |skip| NUMBERS[turn / skip % NUMBERS.len()],
        );
        let values = [("s", text(3).to_owned()), ("i", number(2).to_string())];
        let state: State = values.into_iter().skip(turn % 3).collect();
        let items = TEXTS.iter().take(turn % 4).map(|&it| Value::from(it));
        let request = generator
            .request()
            .state(state)
            .input(
                "t",
                if turn % 6 == 5 {
                    Value::Null
                } else {
                    text(1).into()
                },
            )
            .input("n", number(1))
            .input("c", number(4))
            .input("k", ["x", "y"][turn % 2])
            .input("e", ["axe", "Œil"][turn / 2 % 2])
            .input("l", Value::Sequence(items.collect()));
        if let Err(error) = request.draw(&mut Extreme::new(seed)) {
            panic!("it was proven infallible, yet in turn {turn}: {error}");
        }
    }
});

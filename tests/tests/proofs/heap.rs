//! `write` and `each` allocate nothing.

use std::fmt;

use generator_core::seeded;

use crate::functions::tables;

#[path = "../../../benches/src/allocations.rs"]
mod allocations;

use allocations::{CountingAllocator, allocations};

#[global_allocator]
static ALLOCATOR: CountingAllocator = CountingAllocator;

mod rules {
    generator_macros::include_catalog!("native/tables/proofs.yaml");
}

/// Counts the bytes that it is given.
struct Meter(usize);

impl fmt::Write for Meter {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0 += text.len();
        Ok(())
    }
}

#[test]
fn write_and_each_allocate_nothing() {
    let (rng, out, mut stacks) = (&mut seeded("heap"), &mut Meter(0), 0);
    let (hail, mut state) = (
        tables::hail::Inputs::new(" Red  Nell"),
        tables::road::State::default(),
    );
    let count = allocations(|| {
        for _ in 0..50 {
            tables::sign::write(out, rng).unwrap();
            tables::hail::write(&hail, out, rng).unwrap();
            tables::road::write(tables::road::Inputs::new(), &mut state, out, rng).unwrap();
            rules::whisper::write(out, rng).unwrap();
            rules::kept::write(out, rng).unwrap();
            rules::elide::write(out, rng).unwrap();
            rules::listed::write(out, rng).unwrap();
            rules::lines::write(out, rng).unwrap();
            rules::verbatim::write(out, rng).unwrap();
            tables::chest::each(tables::chest::Inputs::new(3), rng, |_| stacks += 1);
            tables::worn::each(rng, |_| stacks += 1);
        }
    });
    assert_eq!(count, 0);
    assert!(out.0 > 5000 && stacks >= 200);
    assert!(allocations(|| drop(tables::sign::draw(rng))) > 0);
}

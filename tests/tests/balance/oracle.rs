//! Goes through every ticket of every choice that the engine makes.

use generator_core::__private::Source;

/// The tickets of computed weights are millionths, and those of the tests are whole halves.
const HALF: u64 = 500_000;

#[derive(Default)]
pub struct Tickets {
    /// Each choice so far: its option, and how many it has.
    path: Vec<(u64, u64)>,
    made: usize,
}

impl Source for Tickets {
    fn below(&mut self, bound: u64) -> u64 {
        let stride = if bound.is_multiple_of(HALF) { HALF } else { 1 };
        if self.made == self.path.len() {
            self.path.push((0, (bound / stride).max(1)));
        }
        self.made += 1;
        self.path[self.made - 1].0 * stride
    }
}

/// What `draw` gives on each way, with its chance. None if there are more than `most` ways.
#[expect(clippy::cast_precision_loss, reason = "chances are floats")]
pub fn every_way<T>(most: usize, mut draw: impl FnMut(&mut Tickets) -> T) -> Option<Vec<(T, f64)>> {
    let (mut tickets, mut ways) = (Tickets::default(), Vec::new());
    while ways.len() < most {
        tickets.made = 0;
        let drawn = draw(&mut tickets);
        let ways_alike: f64 = tickets.path.iter().map(|it| it.1 as f64).product();
        if ways_alike > 30.0 * most as f64 {
            return None;
        }
        ways.push((drawn, 1.0 / ways_alike));
        while tickets.path.pop_if(|it| it.0 + 1 == it.1).is_some() {}
        let Some(last) = tickets.path.last_mut() else {
            return Some(ways);
        };
        last.0 += 1;
    }
    None
}

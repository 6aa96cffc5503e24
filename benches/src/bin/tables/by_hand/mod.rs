//! The tables, written by hand.

mod crawl;
mod encounter;
mod hook;
mod inn;
mod journey;
mod oracle;
mod shop;
mod voyage;

use std::fmt::Debug;

use generator_core::SeededRng;

pub use crawl::Crawl;
pub use encounter::Encounter;
pub use hook::Hook;
pub use inn::Inn;
pub use journey::Journey;
pub use oracle::Oracle;
pub use shop::Shop;
pub use voyage::Voyage;

pub trait ByHand {
    /// The generated state where that is all enums and numbers already.
    type State: Clone + Default + Into<Self::OurState>;
    type OurState: Clone + Debug + PartialEq;
    type Output: Debug + PartialEq;

    /// The states that a game would start from.
    fn starts() -> Vec<Self::State> {
        vec![Self::State::default()]
    }

    fn step(&self, state: &mut Self::State, rng: &mut SeededRng) -> Self::Output;
}

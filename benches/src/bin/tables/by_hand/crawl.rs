//! The example `hex-crawl.yaml`.

use std::array;

use generator_core::SeededRng;

use super::ByHand;
use crate::crawl::crawl::{Heading, State, Terrain};
use crate::lists::{Lists, kept};
use crate::parts::Pool;

pub struct Crawl {
    neighbours: [Pool<Terrain>; Terrain::ALL.len()],
    sentences: [Pool<&'static str>; Terrain::ALL.len()],
}

impl Crawl {
    pub fn new() -> Self {
        let lists = Lists::file("examples/tables/hex-crawl.yaml", "en");
        let terrains = lists.prepare("terrain", |it| {
            Terrain::from_text(it.text()).expect("the state can hold it")
        });
        let name = |index: usize| Terrain::ALL[index].as_str();
        Self {
            neighbours: array::from_fn(|index| terrains.tagged("borders", &[name(index)])),
            sentences: array::from_fn(|index| {
                let (initial, rest) = name(index).split_at(1);
                let start = kept(&[&initial.to_uppercase(), rest, ", with "]);
                lists
                    .texts(start, "sight", ".")
                    .tagged("terrain", &[name(index)])
            }),
        }
    }
}

impl ByHand for Crawl {
    type State = State;
    type OurState = State;
    type Output = String;

    fn starts() -> Vec<State> {
        let headings = Heading::ALL.iter().copied().map(Some).chain([None]);
        let start = |heading| State {
            heading,
            ..State::default()
        };
        headings.map(start).collect()
    }

    fn step(&self, state: &mut State, rng: &mut SeededRng) -> String {
        let (along_q, along_r) = match state.heading.get_or_insert(Heading::East) {
            Heading::East => (1, 0),
            Heading::SouthEast => (0, 1),
            Heading::SouthWest => (-1, 1),
            Heading::West => (-1, 0),
            Heading::NorthWest => (0, -1),
            Heading::NorthEast => (1, -1),
        };
        state.q = Some(state.q.map_or(0, |q| q + along_q));
        state.r = Some(state.r.map_or(0, |r| r + along_r));
        let next = |last: Terrain| *self.neighbours[last as usize].pick(rng);
        let terrain = state.terrain.map_or(Terrain::Plain, next);
        state.terrain = Some(terrain);
        (*self.sentences[terrain as usize].pick(rng)).into()
    }
}

//! `voyage.yaml`. Its generated state holds texts, where this one holds an enum and numbers.

use generator_benches::below;
use generator_core::SeededRng;

use super::ByHand;
use crate::lists::{Lists, kept};
use crate::parts::{Pool, joined};
use crate::voyage as ours;

const FULL_CASKS: i64 = 40;

#[derive(Clone, Copy, Default, PartialEq)]
enum Wind {
    #[default]
    Calm,
    Breeze,
    Gale,
    Storm,
}

impl Wind {
    const ALL: [Self; 4] = [Self::Calm, Self::Breeze, Self::Gale, Self::Storm];

    fn name(self) -> &'static str {
        ["calm", "breeze", "gale", "storm"][self as usize]
    }

    fn speed(self) -> i64 {
        [2, 12, 20, 5][self as usize]
    }
}

#[derive(Clone, Default)]
pub struct State {
    wind: Wind,
    /// 0 in port.
    day: i64,
    leagues: i64,
    casks: i64,
}

impl From<State> for ours::voyage::State {
    fn from(state: State) -> Self {
        if state.day == 0 {
            return Self::default();
        }
        Self {
            wind: Some(state.wind.name().into()),
            day: Some(state.day.to_string()),
            leagues: Some(state.leagues.to_string()),
            casks: Some(state.casks.to_string()),
        }
    }
}

pub struct Voyage {
    next_winds: [Pool<Wind>; 4],
    /// All of the log after the day.
    sightings: [Pool<&'static str>; 4],
}

impl Voyage {
    pub fn new() -> Self {
        let lists = Lists::file("benches/tables/voyage.yaml", "en");
        let winds = lists.prepare("wind", |it| {
            let wind = Wind::ALL.into_iter().find(|wind| wind.name() == it.text());
            wind.expect("every wind has a variant")
        });
        Self {
            next_winds: Wind::ALL.map(|wind| winds.tagged("after", &[wind.name()])),
            sightings: Wind::ALL.map(|wind| {
                let start = kept(&[": ", wind.name(), ", and "]);
                lists
                    .texts(start, "sighting", ".")
                    .tagged("wind", &[wind.name()])
            }),
        }
    }
}

impl ByHand for Voyage {
    type State = State;
    type OurState = ours::voyage::State;
    type Output = ours::Voyage;

    fn step(&self, state: &mut State, rng: &mut SeededRng) -> ours::Voyage {
        let mut sailed = 0;
        if state.day > 0 {
            state.wind = *self.next_winds[state.wind as usize].pick(rng);
            sailed = state.wind.speed() + i64::from(below(rng, 6) + 1);
            state.leagues += sailed;
            state.casks -= 2 + i64::from(state.wind == Wind::Calm);
        }
        if state.casks <= 0 {
            state.casks = FULL_CASKS;
        }
        state.day += 1;
        let sighting = self.sightings[state.wind as usize].pick(rng);
        let water = if state.casks < 10 {
            "rationed"
        } else {
            "plentiful"
        };
        ours::Voyage {
            log: joined(["Day ", itoa::Buffer::new().format(state.day), sighting]),
            sailed,
            water: water.into(),
        }
    }
}

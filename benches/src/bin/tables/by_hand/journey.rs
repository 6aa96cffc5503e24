//! The example `journey.yaml`.

use generator_core::SeededRng;

use super::ByHand;
use crate::journey::journey::{Pace, State};
use crate::journey::lists;
use crate::lists::{Lists, dice, has_tag, kept};
use crate::parts::{Dice, Pool, joined};

pub struct Journey([March; Pace::ALL.len()]);

struct March {
    miles: Dice,
    manner: &'static str,
    incidents: Pool<&'static str>,
}

impl Journey {
    pub fn new() -> Self {
        let lists = Lists::file("examples/tables/journey.yaml", "en");
        let incidents = lists.texts(" in all. ", "incident", "");
        Self(std::array::from_fn(|index| {
            let pace = [Pace::ALL[index].as_str()];
            let mut entries = lists::PACE.iter().map(lists::Pace::named);
            let entry = entries.find(|&it| has_tag(it, "pace", &pace));
            let entry = entry.expect("each pace has one entry");
            March {
                miles: dice(entry, "miles"),
                manner: kept(&[" miles ", entry.text(), ", "]),
                incidents: incidents.tagged("pace", &pace),
            }
        }))
    }
}

impl ByHand for Journey {
    type State = State;
    type OurState = State;
    type Output = String;

    fn starts() -> Vec<State> {
        let paces = Pace::ALL.iter().copied().map(Some).chain([None]);
        let start = |pace| State {
            pace,
            ..State::default()
        };
        paces.map(start).collect()
    }

    fn step(&self, state: &mut State, rng: &mut SeededRng) -> String {
        let march = &self.0[*state.pace.get_or_insert(Pace::Steady) as usize];
        let day = state.day.map_or(1, |day| day + 1);
        let today = march.miles.roll(rng);
        let miles = state.miles.unwrap_or(0) + i64::from(today);
        (state.day, state.miles) = (Some(day), Some(miles));
        joined([
            "Day ",
            itoa::Buffer::new().format(day),
            ": ",
            itoa::Buffer::new().format(today),
            march.manner,
            itoa::Buffer::new().format(miles),
            march.incidents.pick(rng),
        ])
    }
}

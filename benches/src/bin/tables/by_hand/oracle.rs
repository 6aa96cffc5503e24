//! The ready `table.oracle`.

use generator_benches::below;
use generator_core::SeededRng;

use super::ByHand;
use crate::english::TableOracle;
use crate::english::table_oracle::{Odds, State};
use crate::lists::Lists;
use crate::parts::Pool;

pub struct Oracle {
    /// From the best to the worst.
    answers: [&'static str; 4],
    events: Pool<&'static str>,
}

impl Oracle {
    pub fn new() -> Self {
        let answers = crate::english::lists::TABLE_ORACLE_ANSWER;
        let ids = ["exceptional-yes", "yes", "no", "exceptional-no"];
        Self {
            answers: ids.map(|id| answers.get(id).expect("the id is there").text()),
            events: Lists::ready("en")
                .texts("", "table.oracle.event", "")
                .pool(),
        }
    }
}

impl ByHand for Oracle {
    type State = State;
    type OurState = State;
    type Output = TableOracle;

    fn starts() -> Vec<State> {
        let states = Odds::ALL.iter().flat_map(|&odds| {
            [0, 3, 7, 12].map(|chaos| State {
                odds: Some(odds),
                chaos: Some(chaos),
            })
        });
        states.chain([State::default()]).collect()
    }

    fn step(&self, state: &mut State, rng: &mut SeededRng) -> TableOracle {
        let base = match state.odds.get_or_insert(Odds::Even) {
            Odds::Certain => 90,
            Odds::Likely => 70,
            Odds::Even => 50,
            Odds::Unlikely => 30,
            Odds::Impossible => 10,
        };
        let chaos = (*state.chaos.get_or_insert(5)).clamp(1, 9);
        let chance = (base + 5 * (chaos - 5)).clamp(1, 99);
        let roll = i64::from(below(rng, 100) + 1);
        // A sum, since branches on a roll cannot be predicted.
        let answer = usize::from(roll > chance / 5)
            + usize::from(roll > chance)
            + usize::from(roll > 100 - (100 - chance) / 5);
        let has_event = roll % 11 == 0 && roll / 11 <= chaos;
        TableOracle {
            roll,
            answer: self.answers[answer].into(),
            event: if has_event {
                (*self.events.pick(rng)).into()
            } else {
                String::new()
            },
        }
    }
}

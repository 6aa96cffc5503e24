//! The ready `table.encounter`.

use generator_core::SeededRng;

use super::ByHand;
use crate::english::table_encounter::{State, Terrain};
use crate::lists::{Lists, dice, has_tag, kept, tags};
use crate::parts::{Dice, Pool, joined};

#[rustfmt::skip]
const NUMBERS: [&str; 11] = [
    "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve",
];

pub struct Encounter([Land; Terrain::ALL.len()]);

struct Land {
    creatures: Pool<Creature>,
    sights: Pool<(Dice, &'static str)>,
}

#[derive(Clone)]
struct Creature {
    appearing: Dice,
    one_is: &'static str,
    several_are: &'static str,
    pronoun_is: &'static str,
    activities: Pool<&'static str>,
    moods: Pool<&'static str>,
}

impl Encounter {
    pub fn new() -> Self {
        const CREATURE: &str = "table.encounter.creature";
        let lists = Lists::ready("en");
        let one = lists.form(CREATURE, "it|article('indefinite')");
        let several = lists.form(CREATURE, "it|plural");
        let pronoun = lists.form(CREATURE, "it.pronoun|default('it')|capitalize");
        let activities = lists.texts("", "table.encounter.activity", "");
        let moods = lists.texts("", "table.encounter.mood", ".");
        let sights = lists.prepare("table.encounter.sight", |it| {
            (dice(it, "paces"), kept(&[" paces ", it.text(), ", "]))
        });
        Self(std::array::from_fn(|index| {
            let terrain = [Terrain::ALL[index].as_str()];
            let creatures = lists.prepare(CREATURE, |it| Creature {
                appearing: dice(it, "appearing"),
                one_is: kept(&[&one(it), " is "]),
                several_are: kept(&[" ", &several(it), " are "]),
                pronoun_is: kept(&[". ", &pronoun(it), " is "]),
                activities: activities.pool_if(|activity| {
                    has_tag(activity, "terrain", &terrain)
                        && has_tag(activity, "mind", &tags(it, "mind"))
                }),
                moods: moods.tagged("mind", &tags(it, "mind")),
            });
            Land {
                creatures: creatures.tagged("terrain", &terrain),
                sights: sights.tagged("terrain", &terrain),
            }
        }))
    }
}

impl ByHand for Encounter {
    type State = State;
    type OurState = State;
    type Output = String;

    fn starts() -> Vec<State> {
        let terrains = Terrain::ALL.iter().copied().map(Some).chain([None]);
        terrains.map(|terrain| State { terrain }).collect()
    }

    fn step(&self, state: &mut State, rng: &mut SeededRng) -> String {
        let land = &self.0[*state.terrain.get_or_insert(Terrain::Road) as usize];
        let who = land.creatures.pick(rng);
        let count = who.appearing.roll(rng);
        let (paces, sight) = land.sights.pick(rng);
        let mut digits = itoa::Buffer::new();
        let paces = digits.format(paces.roll(rng));
        let (activity, mood) = (who.activities.pick(rng), who.moods.pick(rng));
        if count == 1 {
            return joined([
                "About ",
                paces,
                sight,
                who.one_is,
                activity,
                who.pronoun_is,
                mood,
            ]);
        }
        let (number, are) = (NUMBERS[count as usize - 2], who.several_are);
        joined([
            "About ",
            paces,
            sight,
            number,
            are,
            activity,
            ". They are ",
            mood,
        ])
    }
}

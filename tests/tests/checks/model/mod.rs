//! Writes random catalogs, keeping track of what each variable holds so that they are sound.

mod document;
mod template;

use std::collections::BTreeMap;

use generator_core::{SeededRng, seeded};
use generator_tests::{below, one_of};

/// Stands before a planted mistake until its line and column are known.
const MARK: char = '\u{1}';

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Care {
    Sound,
    /// Now and then it writes something that is right only by luck.
    Careless,
    /// Sound, but for the mistake that can be made at this opportunity.
    Mistake(usize),
}

pub struct Sample {
    pub yaml: String,
    /// The generators that need no input.
    pub drawable: Vec<String>,
    pub gambles: usize,
    pub mistake: Option<Mistake>,
    /// The code of each mistake that could have been made, in order.
    opportunities: Vec<&'static str>,
}

#[derive(Clone, Copy)]
pub struct Mistake {
    pub code: &'static str,
    pub line: usize,
    pub column: usize,
}

impl Sample {
    pub fn new(seed: u32, care: Care) -> Self {
        let mut author = Author {
            rng: seeded(&format!("catalog {seed}")),
            care,
            opportunities: Vec::new(),
            gambles: 0,
            generators: Vec::new(),
            variables: Vec::new(),
            named: 0,
            calls_left: 0,
        };
        let marked = author.catalog();
        let mistake =
            marked
                .split_once(MARK)
                .zip(care.opportunity())
                .map(|((before, _), opportunity)| Mistake {
                    code: author.opportunities[opportunity],
                    line: before.split('\n').count(),
                    column: before.rsplit('\n').next().unwrap().chars().count() + 1,
                });
        let drawable = author
            .generators
            .into_iter()
            .filter(|generator| !generator.needs_level);
        Self {
            yaml: marked.replace(MARK, ""),
            drawable: drawable.map(|generator| generator.name).collect(),
            gambles: author.gambles,
            mistake,
            opportunities: author.opportunities,
        }
    }

    /// Every code that can be planted in the catalog is as likely as any other.
    pub fn with_one_mistake(seed: u32) -> Self {
        let mut by_code: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
        for (opportunity, code) in Self::new(seed, Care::Sound)
            .opportunities
            .into_iter()
            .enumerate()
        {
            by_code.entry(code).or_default().push(opportunity);
        }
        let mut rng = seeded(&format!("mistake {seed}"));
        let places = by_code
            .values()
            .nth(below(&mut rng, by_code.len()))
            .unwrap();
        Self::new(seed, Care::Mistake(one_of(&mut rng, places)))
    }
}

impl Care {
    fn opportunity(self) -> Option<usize> {
        match self {
            Self::Mistake(opportunity) => Some(opportunity),
            Self::Sound | Self::Careless => None,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Text,
    Number,
    Entry,
    Entries,
    /// It has a text `title`, a number `worth` and an entry `item`.
    Record,
    Map,
}

#[derive(Clone)]
struct Generator {
    name: String,
    gives: Kind,
    needs_level: bool,
}

struct Author {
    rng: SeededRng,
    care: Care,
    opportunities: Vec<&'static str>,
    gambles: usize,
    /// Those that are written, which are the ones that may be called.
    generators: Vec<Generator>,
    /// Those in scope.
    variables: Vec<(String, Kind)>,
    named: usize,
    /// Keeps a draw within its steps.
    calls_left: usize,
}

impl Author {
    fn below(&mut self, bound: usize) -> usize {
        below(&mut self.rng, bound)
    }

    fn any<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }

    fn gamble(&mut self) -> bool {
        let gambles = self.care == Care::Careless && self.below(7) == 0;
        self.gambles += usize::from(gambles);
        gambles
    }

    /// `right`, unless this is where the mistake is planted. `^` in `wrong` is the finding's place.
    fn or_wrong(&mut self, right: &str, wrong: &str, code: &'static str) -> String {
        let is_planted = self.care == Care::Mistake(self.opportunities.len());
        self.opportunities.push(code);
        if is_planted {
            wrong.replacen('^', &MARK.to_string(), 1)
        } else {
            right.to_owned()
        }
    }

    fn new_name(&mut self) -> String {
        self.named += 1;
        format!("v{}", self.named)
    }

    fn variable(&mut self, kind: Kind) -> Option<String> {
        let names: Vec<String> = self
            .variables
            .iter()
            .filter(|variable| variable.1 == kind)
            .map(|variable| variable.0.clone())
            .collect();
        if names.is_empty() || self.below(3) == 0 {
            return None;
        }
        let name = self.any(&names);
        Some(self.or_wrong(&name, "^ghost", "unknown-variable"))
    }

    fn callee(&mut self, gives: Kind) -> Option<Generator> {
        let fitting: Vec<Generator> = self
            .generators
            .iter()
            .filter(|generator| generator.gives == gives)
            .cloned()
            .collect();
        if fitting.is_empty() || self.calls_left == 0 {
            return None;
        }
        self.calls_left -= 1;
        Some(self.any(&fitting))
    }
}

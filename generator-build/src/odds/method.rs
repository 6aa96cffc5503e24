//! The three ways to a generator's results: its structure, every way through the engine, or a sample.

use generator_core::__private::{Datum, Source, Ways};
use generator_core::{State, seeded};

use super::case::{Carried, Case};
use super::lottery::Lottery;
use super::parts::{Keeping, Sorter};
use super::solver::{Endings, Method, Obstacle, Solver, TOO_MANY, Work};
use super::weight::Weight;
use crate::document::GeneratorId;

/// A smaller sample says too little, and its margin would not hold.
const FEWEST_DRAWS: u32 = 100;
const MOST_DRAWS: u32 = 100_000;

/// The work that each method may take. One with none is not tried.
#[derive(Clone, Copy)]
pub(crate) struct Effort {
    pub structure: u64,
    pub enumeration: u64,
    pub sampling: u64,
}

/// What a question is about.
#[derive(Clone, Copy)]
pub(crate) struct Subject<'s> {
    pub generator: GeneratorId,
    pub case: &'s Case,
    pub steps: Option<u32>,
}

/// Where a question gets its `result` or its `results`.
pub(super) enum Origin<'s> {
    Known(Lottery),
    /// This many in a row, which the state links.
    Steps(Subject<'s>, u32, Method),
}

pub(super) struct Answer<T> {
    pub value: T,
    /// If it is not exact: the number of draws, and why.
    pub sample: Option<(u32, Obstacle)>,
}

impl Solver<'_> {
    /// What `ask` gives by the first method that succeeds. The notes are then that method's.
    /// What the exact methods spend is taken from `effort`.
    pub(super) fn decide<T>(
        &mut self,
        subject: Subject<'_>,
        effort: &mut Effort,
        ask: &mut dyn FnMut(&mut Self, &Origin<'_>) -> Work<T>,
    ) -> Work<Answer<T>> {
        let mut first = None;
        for (method, left) in [
            (Method::Structure, &mut effort.structure),
            (Method::Enumeration, &mut effort.enumeration),
        ] {
            self.start(subject.generator, *left);
            let answer = self
                .origin(subject, method)
                .and_then(|origin| ask(self, &origin));
            *left = self.budget;
            match answer {
                Ok(value) => {
                    return Ok(Answer {
                        value,
                        sample: None,
                    });
                }
                Err(obstacle) => _ = first.get_or_insert(obstacle),
            }
        }
        let obstacle = first.unwrap_or_else(|| self.obstacle(TOO_MANY));
        self.start(subject.generator, effort.sampling);
        let sampled = self.sample(subject).and_then(|(draws, results)| {
            // The question takes work in proportion to the results, which are paid for.
            (self.budget, self.is_sampling) = (effort.sampling.saturating_mul(50), true);
            Ok((draws, ask(self, &Origin::Known(results))?))
        });
        match sampled {
            Ok((draws, value)) => Ok(Answer {
                value,
                sample: Some((draws, obstacle)),
            }),
            Err(_) => Err(obstacle),
        }
    }

    fn origin<'s>(&mut self, subject: Subject<'s>, method: Method) -> Work<Origin<'s>> {
        if let Some(steps) = subject.steps {
            return Ok(Origin::Steps(subject, steps, method));
        }
        let endings = self.transition(subject.generator, method, subject.case.clone())?;
        Ok(Origin::Known(Lottery::choice(
            endings
                .iter()
                .map(|(_, it)| (Weight::ONE, it.clone()))
                .collect(),
        )))
    }

    pub(super) fn transition(
        &mut self,
        id: GeneratorId,
        method: Method,
        case: Case,
    ) -> Work<Endings> {
        let key = (id, method, case);
        let noted = if let Some(known) = self.memory.transitions.get(&key) {
            known.clone()
        } else {
            let noted = self.apart(|this| {
                let endings = match method {
                    Method::Structure => this.by_structure(id, &key.2)?,
                    Method::Enumeration => this.by_enumeration(id, &key.2)?,
                };
                let mut sorter = Sorter::new(Keeping::All);
                for (state, results) in endings {
                    sorter.add(state, results.weight(), || results);
                }
                Ok(sorter
                    .finish()
                    .iter()
                    .map(|it| (it.key.clone(), it.values.clone()))
                    .collect())
            })?;
            self.memory.transitions.insert(key, noted.clone());
            noted
        };
        Ok(self.recall(&noted))
    }

    fn by_structure(&mut self, id: GeneratorId, case: &Case) -> Work<Vec<(Carried, Lottery)>> {
        let (load, endings) = self.weighed(|this| this.follow(id, case))?;
        self.span = self.documents[id].header.name.span;
        if self.notes.has_names && self.notes.has_grammar {
            return Err(self.obstacle("grammar beside a `name` input"));
        }
        let weight =
            Weight::sum(endings.iter().map(|(_, it)| load * it.weight())).unwrap_or(Weight::ONE);
        if !weight.never_passes_limits() {
            let obstacle = self.obstacle("a draw that may pass the limits");
            if !weight.hardly_passes_limits() {
                return Err(obstacle);
            }
            self.notes.gap = Some(obstacle);
        }
        Ok(endings)
    }

    fn by_enumeration(&mut self, id: GeneratorId, case: &Case) -> Work<Vec<(Carried, Lottery)>> {
        let (mut ways, mut endings) = (Ways::default(), Vec::new());
        loop {
            let mut state = state_of(&case.state);
            if let Some(result) = self.draw(id, case, &mut state, &mut ways)? {
                let state = state
                    .iter()
                    .map(|(name, saved)| (name.into(), saved.into()))
                    .collect();
                endings.push((
                    state,
                    Lottery::Sure(result).scaled(Weight::of(ways.chance())),
                ));
            }
            if !ways.advance() {
                return Ok(endings);
            }
        }
    }

    /// Draws for as long as the budget lasts, with a seed that never changes.
    fn sample(&mut self, subject: Subject<'_>) -> Work<(u32, Lottery)> {
        let (mut rng, mut results, mut draws) = (seeded("odds"), Vec::new(), 0);
        while draws < MOST_DRAWS {
            let mut state = state_of(&subject.case.state);
            let run = (0..subject.steps.unwrap_or(1))
                .map(|_| self.draw(subject.generator, subject.case, &mut state, &mut rng));
            match run.collect::<Work<Option<Vec<_>>>>() {
                Err(obstacle) if draws < FEWEST_DRAWS => return Err(obstacle),
                Err(_) => break,
                Ok(Some(run)) if subject.steps.is_some() => {
                    results.push(Datum::Sequence(run.into()));
                }
                Ok(run) => results.extend(run.into_iter().flatten()),
            }
            draws += 1;
        }
        let each = Weight::ratio(1, draws.into());
        Ok((
            draws,
            Lottery::choice(
                results
                    .into_iter()
                    .map(|it| (each, Lottery::Sure(it)))
                    .collect(),
            ),
        ))
    }

    fn draw(
        &mut self,
        id: GeneratorId,
        case: &Case,
        state: &mut State,
        source: &mut impl Source,
    ) -> Work<Option<Datum>> {
        if self.has_custom_grammar {
            return Err(self.obstacle("a grammar of your own"));
        }
        let name = &self.documents[id].header.name;
        self.evaluate(|evaluator| evaluator.draw(name, &case.inputs, state, source))
    }
}

fn state_of(carried: &Carried) -> State {
    let mut state = State::default();
    carried
        .iter()
        .for_each(|(name, saved)| state.set(name, saved));
    state
}

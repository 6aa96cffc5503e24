//! Several results in a row: a Markov chain on the generator's state.

use generator_core::__private::Datum;
use rustc_hash::FxHashMap;

use super::case::{Carried, Case};
use super::fold::{MANY, NEGLIGIBLE};
use super::lens::{Folding, Lens, Sums};
use super::lottery::Lottery;
use super::method::Subject;
use super::parts::{self, Part, Parts, Sorter};
use super::query::{End, Query};
use super::solver::{Endings, Method, Solver, Work};
use super::tally::among;
use super::weight::Weight;

/// The states that have come, by number. The first is the one that was given.
struct States<'s> {
    subject: Subject<'s>,
    method: Method,
    all: Vec<Carried>,
    numbers: FxHashMap<Carried, usize>,
}

impl<'s> States<'s> {
    fn new(subject: Subject<'s>, method: Method) -> Self {
        let first = subject.case.state.clone();
        Self {
            subject,
            method,
            all: vec![first.clone()],
            numbers: FxHashMap::from_iter([(first, 0)]),
        }
    }

    fn endings(&self, state: usize, solver: &mut Solver<'_>) -> Work<Endings> {
        let case = Case {
            inputs: self.subject.case.inputs.clone(),
            state: self.all[state].clone(),
            given: Vec::new(),
        };
        solver.transition(self.subject.generator, self.method, case)
    }

    fn number(&mut self, state: &Carried) -> usize {
        *self.numbers.entry(state.clone()).or_insert_with(|| {
            self.all.push(state.clone());
            self.all.len() - 1
        })
    }
}

impl<'a> Solver<'a> {
    /// The views that `query` has of `count` results.
    pub(super) fn split_steps(
        &mut self,
        subject: Subject<'_>,
        count: u32,
        method: Method,
        query: &Query<'a>,
        lens: &mut Lens<'_>,
    ) -> Work<Parts<Datum>> {
        let listing = Query::ending(End::List { merges: false });
        let query = if query.is_whole || !query.members.is_empty() {
            &listing
        } else {
            query
        };
        let (mut states, mut moves) = (
            States::new(subject, method),
            Vec::<Parts<(usize, Sums)>>::new(),
        );
        // The sums that have come, by number, and what each pair of them adds up to.
        let (mut sums, mut numbers) = (
            vec![Sums::neutral(query)],
            FxHashMap::from_iter([(Sums::neutral(query), 0)]),
        );
        let mut parts = parts::whole((0_usize, 0_usize), &Lottery::empty());
        for _ in 0..count {
            for state in moves.len()..states.all.len() {
                let mut sorter = Sorter::new(lens.keeping);
                for (next, results) in &*states.endings(state, self)? {
                    let next = states.number(next);
                    for part in &*self.fold_item(results, query, lens)? {
                        sorter.add((next, part.key.clone()), part.weight, || {
                            part.values.clone()
                        });
                    }
                }
                moves.push(sorter.finish());
            }
            let mut sorter = Sorter::new(lens.keeping);
            for part in Self::still_needed(&parts, &sums, lens.folding) {
                let (state, so_far) = part.key;
                self.spend(moves[state].len())?;
                for step in &*moves[state] {
                    let total = self.add(&sums[so_far], &step.key.1, query)?;
                    let total = if total == sums[so_far] {
                        so_far
                    } else {
                        *numbers.entry(total).or_insert_with_key(|total| {
                            sums.push(total.clone());
                            sums.len() - 1
                        })
                    };
                    sorter.add((step.key.0, total), part.weight * step.weight, || {
                        Lottery::chain([part.values.clone(), step.values.clone()])
                    });
                }
            }
            parts = sorter.finish();
        }
        let mut views = Sorter::new(lens.keeping);
        for part in &*parts {
            views.add(sums[part.key.1].view(query), part.weight, || {
                part.values.clone()
            });
        }
        Ok(views.finish())
    }

    /// Each part has the number of a state and that of its `sums`.
    fn still_needed<'p>(
        parts: &'p [Part<(usize, usize)>],
        sums: &[Sums],
        folding: Folding,
    ) -> Vec<&'p Part<(usize, usize)>> {
        let mut kept: Vec<_> = parts.iter().collect();
        if folding == Folding::Extremes {
            let total = |part: &Part<(usize, usize)>| sums[part.key.1].0[0].number();
            let mut ends = FxHashMap::<usize, [f64; 2]>::default();
            for (state, total) in parts.iter().filter_map(|it| Some((it.key.0, total(it)?))) {
                let [least, most] = ends.entry(state).or_insert([total; 2]);
                (*least, *most) = (least.min(total), most.max(total));
            }
            kept.retain(|part| total(part).is_none_or(|it| ends[&part.key.0].contains(&it)));
        } else if folding == Folding::Likely && parts.len() > MANY {
            kept.retain(|it| it.weight.chance > NEGLIGIBLE);
        }
        kept
    }

    /// A sequence whose items come as often, on average, as those of `count` results do. None if
    /// a draw is likely to fail, which would tie each result to the later ones.
    pub(super) fn average_run(
        &mut self,
        subject: Subject<'_>,
        count: u32,
        method: Method,
    ) -> Work<Option<Lottery>> {
        let (mut states, mut moves) = (
            States::new(subject, method),
            Vec::<Vec<(usize, Lottery)>>::new(),
        );
        let (mut chances, mut visits) = (vec![1.0], Vec::new());
        for _ in 0..count {
            for state in moves.len()..states.all.len() {
                let endings = states.endings(state, self)?;
                moves.push(
                    endings
                        .iter()
                        .map(|(next, results)| (states.number(next), results.clone()))
                        .collect(),
                );
            }
            visits.resize(moves.len(), 0.0);
            let mut next = vec![0.0; states.all.len()];
            for (state, chance) in chances.into_iter().enumerate() {
                self.spend(1 + moves[state].len())?;
                visits[state] += chance;
                for (to, results) in &moves[state] {
                    next[*to] += chance * results.weight().chance;
                }
            }
            chances = next;
        }
        let results = moves.into_iter().zip(visits).flat_map(|(moves, visits)| {
            let share = Weight::of(among(visits, count.into()));
            moves.into_iter().map(move |(_, results)| (share, results))
        });
        let average = Lottery::choice(results.collect())
            .one()
            .repeated(count.into());
        Ok((chances.iter().sum::<f64>() > 1.0 - 1e-12).then_some(average))
    }
}

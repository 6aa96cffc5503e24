//! The odds of folds over a random sequence: those of its parts, convolved.

use std::hash::BuildHasher;

use generator_core::__private::{Builtin, Compound, Datum};
use rustc_hash::FxBuildHasher;

use super::lens::{Folding, Lens, Sum, Sums, number};
use super::lottery::{Form, Lottery, is_named, items_of, pairs_of, text};
use super::parts::{self, Keeping, Part, Parts, Sorter};
use super::query::{End, Fold, Query, VIEW, address};
use super::solver::{Solver, Work};
use super::variables::Variables;

/// Among this many outcomes, those as unlikely as this may be dropped.
pub(super) const MANY: usize = 256;
pub(super) const NEGLIGIBLE: f64 = 1e-20;

impl<'a> Solver<'a> {
    /// Each value of a sequence, or each text that it joins to.
    pub(super) fn listed(
        &mut self,
        sequence: &Lottery,
        end: End<'a>,
        keeping: Keeping,
    ) -> Work<Parts<Datum>> {
        let (query, mut sorter) = (Query::ending(end), Sorter::new(keeping));
        for part in &*self.fold(
            sequence,
            &query,
            &mut Lens::new(&mut Variables::default(), Keeping::Nothing),
        )? {
            let whole = part.key.view(&query);
            sorter.add(whole.clone(), part.weight, || {
                Lottery::Sure(whole).scaled(part.weight)
            });
        }
        Ok(sorter.finish())
    }

    /// The same stacks, after the equal ones are added up.
    pub(super) fn merged(&mut self, stacks: &Lottery) -> Work<Lottery> {
        let parts = self.listed(stacks, End::List { merges: true }, Keeping::Nothing);
        let parts = parts.map_err(|it| it.within("`merge` among many amounts"))?;
        Ok(Lottery::choice(
            parts
                .iter()
                .map(|it| (it.weight, Lottery::Sure(it.key.clone())))
                .collect(),
        ))
    }

    pub(super) fn fold(
        &mut self,
        sequence: &Lottery,
        query: &Query<'a>,
        lens: &mut Lens<'_>,
    ) -> Work<Parts<Sums>> {
        self.spend(1)?;
        let node = match sequence {
            Lottery::Random(node) => node,
            Lottery::Sure(datum) => {
                let mut sums = Sums::neutral(query);
                for item in items_of(datum) {
                    let terms = self.terms(item, query, lens)?;
                    sums = self.add(&sums, &terms, query)?;
                }
                return Ok(parts::whole(sums, sequence));
            }
        };
        let key = [address(&**node), address(query)];
        if let Some((_, parts)) = lens.folded.get(&key) {
            return Ok(parts.clone());
        }
        let mut sorter = Sorter::new(lens.keeping);
        let parts = match &node.form {
            Form::Choice(branches) => {
                for (weight, branch) in branches {
                    let parts = self.fold(branch, query, lens)?;
                    self.spend(parts.len())?;
                    for part in &*parts {
                        sorter.add(part.key.clone(), *weight * part.weight, || {
                            part.values.clone().scaled(*weight)
                        });
                    }
                }
                sorter.finish()
            }
            Form::One(item) => self.fold_item(item, query, lens)?,
            Form::Chain(sequences) => {
                let mut parts = parts::whole(Sums::neutral(query), &Lottery::empty());
                for sequence in sequences {
                    let next = self.fold(sequence, query, lens)?;
                    parts = self.convolve(&parts, &next, query, lens)?;
                }
                parts
            }
            Form::Repeat(each, times) => {
                let once = self.fold(each, query, lens)?;
                let mut parts = once.clone();
                for bit in (0..times.ilog2()).rev() {
                    parts = self.convolve(&parts, &parts, query, lens)?;
                    if times >> bit & 1 == 1 {
                        parts = self.convolve(&parts, &once, query, lens)?;
                    }
                }
                parts
            }
            Form::Merged(stacks) if query.folds.iter().all(|it| it.survives_merging) => {
                for part in &*self.fold(stacks, query, lens)? {
                    sorter.add(part.key.clone(), part.weight, || {
                        Lottery::of(Form::Merged(part.values.clone()))
                    });
                }
                sorter.finish()
            }
            Form::Merged(stacks) if !query.item.as_ref().is_some_and(|it| it.reads_amount()) => {
                let (set, mut unread) = (Query::of_set(), Variables::default());
                let sets = self.fold(stacks, &set, &mut Lens::new(&mut unread, lens.keeping));
                for part in &*sets.map_err(|it| it.within("`merge` among many stacks"))? {
                    let sums = self.fold(&Lottery::Sure(part.key.view(&set)), query, lens)?;
                    sorter.add(sums[0].key.clone(), part.weight, || {
                        Lottery::of(Form::Merged(part.values.clone()))
                    });
                }
                sorter.finish()
            }
            Form::Merged(stacks) => {
                let merged = self.merged(stacks)?;
                self.fold(&merged, query, lens)?
            }
            Form::Record { .. } | Form::Joined(_) | Form::Filtered(..) => {
                return Err(self.obstacle("a value that may be no sequence"));
            }
        };
        lens.folded.insert(key, (sequence.clone(), parts.clone()));
        Ok(parts)
    }

    /// The folds of a sequence that has only `item`.
    pub(super) fn fold_item(
        &mut self,
        item: &Lottery,
        query: &Query<'a>,
        lens: &mut Lens<'_>,
    ) -> Work<Parts<Sums>> {
        let (mut sorter, folding) = (Sorter::new(lens.keeping), lens.folding);
        // The extremes of an item's own sums need not give those of this one.
        if folding == Folding::Extremes {
            lens.folding = Folding::All;
        }
        let views = self.split(item, query.item.as_deref().unwrap_or(query), lens)?;
        lens.folding = folding;
        for part in &*views {
            // So many views have seldom come before.
            let terms = if views.len() > MANY {
                self.terms_afresh(&part.key, query, lens)?
            } else {
                self.terms(&part.key, query, lens)?
            };
            sorter.add(terms, part.weight, || part.values.clone().one());
        }
        Ok(sorter.finish())
    }

    fn convolve(
        &mut self,
        first: &[Part<Sums>],
        second: &[Part<Sums>],
        query: &Query<'a>,
        lens: &Lens<'_>,
    ) -> Work<Parts<Sums>> {
        let (first, second) = (Self::needed(first, lens), Self::needed(second, lens));
        self.spend(first.len().saturating_mul(second.len()))?;
        let mut sorter = Sorter::new(lens.keeping);
        for one in &first {
            for other in &second {
                let sums = self.add(&one.key, &other.key, query)?;
                sorter.add(sums, one.weight * other.weight, || {
                    Lottery::chain([one.values.clone(), other.values.clone()])
                });
            }
        }
        Ok(sorter.finish())
    }

    fn needed<'p>(parts: &'p [Part<Sums>], lens: &Lens<'_>) -> Vec<&'p Part<Sums>> {
        let mut kept: Vec<_> = parts.iter().collect();
        match lens.folding {
            Folding::Likely if parts.len() > MANY => {
                kept.retain(|it| it.weight.chance > NEGLIGIBLE);
            }
            Folding::Extremes => {
                let total = |part: &Part<Sums>| part.key.0[0].number();
                let totals = || parts.iter().filter_map(total);
                let ends = [totals().reduce(f64::min), totals().reduce(f64::max), None];
                kept.retain(|it| ends.contains(&total(it)));
            }
            Folding::All | Folding::Likely => {}
        }
        kept
    }

    /// What each fold makes of one item, by its view.
    fn terms(&mut self, item: &Datum, query: &Query<'a>, lens: &mut Lens<'_>) -> Work<Sums> {
        let key = (address(query), item.clone());
        if let Some(terms) = lens.terms.get(&key) {
            return Ok(terms.clone());
        }
        let terms = self.terms_afresh(item, query, lens)?;
        lens.terms.insert(key, terms.clone());
        Ok(terms)
    }

    fn terms_afresh(&mut self, item: &Datum, query: &Query<'a>, lens: &mut Lens<'_>) -> Work<Sums> {
        // A fold that fails does so where it is read, and not here.
        let terms = self.apart(|this| {
            query
                .folds
                .iter()
                .map(|fold| this.term(item, fold, lens.variables))
                .collect()
        })?;
        self.notes.has_grammar |= terms.notes.has_grammar;
        Ok(Sums(terms.value))
    }

    fn term(&mut self, item: &Datum, fold: &Fold<'a>, variables: &mut Variables) -> Work<Sum> {
        let mut item = item.clone();
        for &(stage, arrow) in &fold.stages {
            match self.answer(arrow, [Datum::Null, item.clone()], variables)? {
                None => return Ok(Sum::Fails),
                Some(answer) if stage == Builtin::Map => item = answer,
                Some(answer) if !self.is_true(&answer) => return Ok(Sum::Neutral),
                Some(_) => {}
            }
        }
        Ok(match fold.end {
            End::Has(truth, None) => Sum::Value(Datum::Bool(truth)),
            End::Has(truth, Some(arrow)) => {
                match self.answer(arrow, [Datum::Null, item], variables)? {
                    None => Sum::FailsIfReached,
                    Some(answer) if self.is_true(&answer) == truth => {
                        Sum::Value(Datum::Bool(truth))
                    }
                    Some(_) => Sum::Neutral,
                }
            }
            End::Length => Sum::Value(Datum::Int(1)),
            End::Sum => match self.apply(Builtin::Add, &[Datum::Int(0), item])? {
                Some(Datum::Int(0)) => Sum::Neutral,
                number => number.map_or(Sum::Fails, Sum::Value),
            },
            End::Extreme(_) if number(&item).is_none() => {
                return Err(self.obstacle("`min` or `max` of what may be no number"));
            }
            End::Extreme(_) | End::Join => Sum::Value(item),
            End::List { .. } => Sum::Value(Datum::Sequence([item].into())),
            End::Set => {
                let pairs = pairs_of(&item).unwrap_or_default().iter();
                let kept = pairs.filter(|it| it[0] != VIEW && !is_named(&it[0], "amount"));
                Sum::Value(Datum::Sequence(
                    [Datum::Mapping(kept.cloned().collect())].into(),
                ))
            }
        })
    }

    /// The sums of some items and then others.
    pub(super) fn add(&mut self, first: &Sums, second: &Sums, query: &Query<'a>) -> Work<Sums> {
        let mut sums = Vec::with_capacity(first.0.len());
        for (index, fold) in query.folds.iter().enumerate() {
            sums.push(match (&first.0[index], &second.0[index], fold.end) {
                (Sum::Fails, ..) | (_, Sum::Fails, _) => Sum::Fails,
                (Sum::Neutral, only, _) | (only, Sum::Neutral, _) | (only, _, End::Has(..)) => {
                    only.clone()
                }
                (Sum::Value(first), Sum::Value(second), end) => {
                    Sum::Value(self.combine(first, second, end)?)
                }
                _ => Sum::Fails,
            });
        }
        Ok(Sums(sums.into()))
    }

    fn combine(&mut self, first: &Datum, second: &Datum, end: End<'a>) -> Work<Datum> {
        /// Copying this many bytes, or an eighth as many items, is a unit of work.
        const BYTES: usize = 32;
        let combined = match (end, first, second) {
            (End::Join, Datum::Text(first), Datum::Text(second)) => {
                self.spend((first.len() + second.len()) / BYTES)?;
                Some(text(&[&**first, second].concat()))
            }
            (End::List { merges }, ..) => {
                let (mut items, later) = (items_of(first).to_vec(), items_of(second));
                self.spend((items.len() + later.len()) * 8 / BYTES)?;
                for item in later {
                    let same = items
                        .iter_mut()
                        .take_while(|_| merges)
                        .find_map(|it| Some((added_up(it, item)?, it)));
                    match same {
                        Some((sum, earlier)) => *earlier = sum,
                        None => items.push(item.clone()),
                    }
                }
                Some(Datum::Sequence(items.into()))
            }
            (End::Set, ..) => {
                let mut items = items_of(first).to_vec();
                items.extend(
                    items_of(second)
                        .iter()
                        .filter(|it| !items_of(first).contains(it))
                        .cloned(),
                );
                self.spend(items.len())?;
                items.sort_by_cached_key(|it| FxBuildHasher.hash_one(it));
                Some(Datum::Sequence(items.into()))
            }
            (End::Extreme(extreme), ..) => self.apply(
                extreme,
                &[Datum::Sequence([first.clone(), second.clone()].into())],
            )?,
            (_, Datum::Int(first), Datum::Int(second)) => {
                first.checked_add(*second).map(Datum::Int)
            }
            _ if adds_exactly(first) && adds_exactly(second) => {
                self.apply(Builtin::Add, &[first.clone(), second.clone()])?
            }
            _ => None,
        };
        combined.ok_or_else(|| self.obstacle("a sum whose rounding depends on its order"))
    }
}

fn adds_exactly(datum: &Datum) -> bool {
    number(datum).is_some_and(|it| (it * 1024.0).fract() == 0.0 && it.abs() < 1e12)
}

/// One stack for the two, if they differ only in amount.
fn added_up(one: &Datum, other: &Datum) -> Option<Datum> {
    let mut items = Vec::new();
    for ([key, own], [_, theirs]) in pairs_of(one)?.iter().zip(pairs_of(other)?) {
        let value = if is_named(key, "amount") {
            Datum::Int(own.as_int()?.saturating_add(theirs.as_int()?))
        } else {
            (own == theirs).then(|| own.clone())?
        };
        items.extend([key.clone(), value]);
    }
    Some(Datum::Compound(Compound::Stack, items.into()))
}

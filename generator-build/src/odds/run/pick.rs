//! `pick`. The VM tells the candidates.

use std::rc::Rc;

use generator_core::__private::{Builtin, Datum, STEP};

use crate::document::{ListId, normalize};
use crate::ir::{Arrow, Expr, ExprKind, Parameter, Pick, PickParameter};
use crate::odds::lottery::{Lottery, items_of, text};
use crate::odds::solver::{Solver, Work};
use crate::odds::variables::Variables;
use crate::odds::weight::Weight;

/// An entry that can be picked.
#[derive(Clone, Copy)]
struct Candidate {
    list: u32,
    index: u32,
    weight: u64,
}

impl Candidate {
    const fn entry(self) -> Datum {
        Datum::Entry {
            list: self.list,
            index: self.index,
        }
    }
}

/// By the positions of `pick`'s parameters.
struct Arguments(Vec<Datum>);

impl std::ops::Index<PickParameter> for Arguments {
    type Output = Datum;

    fn index(&self, parameter: PickParameter) -> &Datum {
        &self.0[parameter.position()]
    }
}

impl Arguments {
    fn with(&self, parameter: PickParameter, value: Datum) -> Self {
        let mut values = self.0.clone();
        values[parameter.position()] = value;
        Self(values)
    }
}

fn arrow(pick: &Pick, parameter: PickParameter) -> Option<&Arrow> {
    let ExprKind::Arrow(arrow) = &pick.argument(parameter)?.kind else {
        return None;
    };
    Some(arrow)
}

fn one_of(candidates: &[Candidate]) -> Lottery {
    let total = candidates.iter().map(|it| it.weight).sum();
    Lottery::choice(
        candidates
            .iter()
            .map(|it| (Weight::ratio(it.weight, total), Lottery::Sure(it.entry())))
            .collect(),
    )
}

impl<'a> Solver<'a> {
    pub(super) fn entry(&mut self, list: ListId, index: usize) -> Work<Lottery> {
        let (name, index) = (
            &self.documents[list].header.name,
            crate::lower::narrow(index),
        );
        self.charge(STEP, 0);
        self.spend(1)?;
        Ok(Lottery::sure_or_failed(
            self.evaluator
                .find_list(name)
                .ok()
                .map(|list| Datum::Entry { list, index }),
        ))
    }

    pub(super) fn list_named(&mut self, name: &Datum) -> Work<Option<ListId>> {
        Ok(self
            .printed(name)?
            .and_then(|name| self.documents.find_list(&name).found()))
    }

    /// Whether a pick has an entry to give.
    pub(super) fn probe(&mut self, trial: &'a Expr, variables: &mut Variables) -> Work<Lottery> {
        let ExprKind::Pick(pick) = &trial.kind else {
            return Err(self.obstacle_at(trial, "a mistake"));
        };
        self.pick(pick, true, variables)
    }

    pub(super) fn pick(
        &mut self,
        pick: &'a Pick,
        is_probe: bool,
        variables: &mut Variables,
    ) -> Work<Lottery> {
        let mut arguments = self.arguments(pick, variables)?;
        if let Some(id) = pick.target.list.known() {
            arguments[PickParameter::List.position()] =
                Lottery::Sure(text(&self.documents[id].header.name));
        }
        if let Some(field) = pick.argument(PickParameter::Weight).and_then(Expr::as_text) {
            arguments[PickParameter::Weight.position()] = Lottery::Sure(text(&normalize(field)));
        }
        let has_arrow = pick
            .arguments
            .iter()
            .any(|it| matches!(it.value.kind, ExprKind::Arrow(_)));
        self.with_all(arguments, &mut |this, values| {
            let mut draw = |this: &mut Self| {
                this.pick_with(pick, &Arguments(values.to_vec()), is_probe, variables)
            };
            if has_arrow {
                draw(this)
            } else {
                this.remembered(
                    if is_probe {
                        Builtin::Probe
                    } else {
                        Builtin::Pick
                    },
                    values,
                    draw,
                )
            }
        })
    }

    fn pick_with(
        &mut self,
        pick: &'a Pick,
        arguments: &Arguments,
        is_probe: bool,
        variables: &mut Variables,
    ) -> Work<Lottery> {
        use PickParameter::{Count, Distinct, Fresh, List, Modifier, Not, Weight, Where};
        if self.is_true(&arguments[Fresh]) {
            return Err(self.obstacle("a `fresh` pick"));
        }
        let is_joint = items_of(&arguments[List]).len() > 1;
        if is_joint && (pick.is_sifted() || !pick.target.is_joint) {
            return Err(self.obstacle("a look at each entry of several lists"));
        }
        if let Some(list) = self
            .list_named(&arguments[List])?
            .map(|id| &self.documents[id])
        {
            let is_narrowed = pick.is_sifted()
                || [Count, Where, Not, Weight]
                    .iter()
                    .any(|&it| arguments[it].is_set());
            match &list.dice {
                _ if list.markov.is_some() => return Err(self.obstacle("a Markov word")),
                Some(dice) if !is_narrowed && !is_probe => {
                    return self.rolled_entry(&list.header.name, dice, &arguments[Modifier]);
                }
                _ => {}
            }
        }
        let Some(candidates) = self.sifted(pick, arguments, variables)? else {
            return Ok(Lottery::failed());
        };
        match &arguments[Count] {
            _ if is_probe => Ok(Lottery::Sure(Datum::Bool(!candidates.is_empty()))),
            count if count.is_set() => {
                let Some(count) = self.whole(count, "the count of `pick`")? else {
                    return Ok(Lottery::failed());
                };
                let count = usize::try_from(count).unwrap_or(0).min(candidates.len());
                let column = arguments[Distinct]
                    .is_set()
                    .then(|| self.printed(&arguments[Distinct]))
                    .transpose()?
                    .flatten();
                let ways = (1..count).fold(1_usize, |ways, taken| {
                    ways.saturating_mul(candidates.len() - taken)
                });
                if column.is_none() && ways.saturating_mul(candidates.len()) as u64 > self.budget {
                    return Err(self.obstacle("a pick of several among many entries"));
                }
                self.charge(count as u64 * (STEP + candidates.len() as u64), 0);
                self.several(&candidates, count, column.as_ref())
            }
            _ if candidates.is_empty() => {
                Ok(self.fail(|| format!("`{}` has nothing left to pick", pick.location.text())))
            }
            _ => Ok(one_of(&candidates)),
        }
    }

    fn rolled_entry(&mut self, list: &str, dice: &str, modifier: &Datum) -> Work<Lottery> {
        let modifier = if modifier.is_set() {
            self.whole(modifier, "`modifier`")?
        } else {
            Some(0)
        };
        let Some((modifier, list)) = modifier.zip(self.evaluator.find_list(list).ok()) else {
            return Ok(Lottery::failed());
        };
        let totals = self.totals(dice, false, &Datum::Null)?;
        self.then(&totals, &mut |this, total| {
            let index = this
                .evaluator
                .row(list, total.as_int().unwrap_or(0).saturating_add(modifier));
            Ok(Lottery::Sure(Datum::Entry { list, index }))
        })
    }

    fn candidates(&mut self, arguments: &Arguments) -> Work<Option<Vec<Candidate>>> {
        let one = arguments.with(PickParameter::Count, Datum::Int(1));
        let Some(lists) = self.evaluate(|evaluator| {
            evaluator.candidates(&one.0[..PickParameter::Distinct.position()])
        })?
        else {
            return Ok(None);
        };
        let all = lists.into_iter().flat_map(|(list, own)| {
            own.into_iter().map(move |(index, weight)| Candidate {
                list,
                index,
                weight,
            })
        });
        let all: Vec<_> = all.filter(|it| it.weight > 0).collect();
        self.spend(all.len()).map(|()| Some(all))
    }

    /// The candidates, after the arrow functions have had their say. None if the draw fails.
    fn sifted(
        &mut self,
        pick: &'a Pick,
        arguments: &Arguments,
        variables: &mut Variables,
    ) -> Work<Option<Vec<Candidate>>> {
        use PickParameter::{Not, Weight, Where};
        if !pick.is_sifted() {
            return self.candidates(arguments);
        }
        let field = Some(arguments[Weight].clone()).filter(Datum::is_set);
        let arguments = arguments.with(Weight, field.unwrap_or_else(|| text("weight")));
        // The arrows see the entries that `not` leaves out too, and may fail on them.
        let (Some(all), Some(allowed)) = (
            self.candidates(&arguments.with(Not, Datum::Undefined))?,
            self.candidates(&arguments)?,
        ) else {
            return Ok(None);
        };
        let (mut kept, mut total) = (Vec::new(), 0_u64);
        for mut candidate in all {
            let pair = || [Datum::Int(candidate.index.into()), candidate.entry()];
            let passes = arrow(pick, Where).map_or(Ok(Some(Datum::Bool(true))), |it| {
                self.answer(it, pair(), variables)
            })?;
            let weight = match (passes.map(|it| self.is_true(&it)), arrow(pick, Weight)) {
                (Some(true), Some(weight)) => match self.answer(weight, pair(), variables)? {
                    Some(answer) => self.evaluate(|evaluator| evaluator.weight(&answer))?,
                    None => None,
                },
                (passes, _) => passes.map(|it| if it { candidate.weight } else { 0 }),
            };
            let Some(weight) = weight else {
                return Ok(None);
            };
            (candidate.weight, total) = (weight, total.saturating_add(weight));
            if weight > 0
                && allowed
                    .binary_search_by_key(&candidate.index, |it| it.index)
                    .is_ok()
            {
                kept.push(candidate);
            }
        }
        if total > i64::MAX.cast_unsigned() {
            self.fail(|| "the weights of a pick add up to more than 2^63 - 1".into());
            return Ok(None);
        }
        Ok(Some(kept))
    }

    /// Up to `count` entries with different texts, and no value of `column` in common.
    fn several(
        &mut self,
        candidates: &[Candidate],
        count: usize,
        column: Option<&Rc<str>>,
    ) -> Work<Lottery> {
        self.spend(candidates.len())?;
        if count == 0 || candidates.is_empty() {
            return Ok(Lottery::empty());
        }
        if count == 1 && column.is_none() {
            return Ok(one_of(candidates).one());
        }
        let (total, mut branches) = (candidates.iter().map(|it| it.weight).sum(), Vec::new());
        for taken in candidates {
            let clashes = match column {
                Some(column) => self
                    .apart(|this| this.evaluate(|it| it.clashes(&taken.entry(), column)))?
                    .value
                    .ok_or_else(|| self.obstacle("a mistake"))?,
                None => Vec::new(),
            };
            let is_alike = |it: &Candidate| {
                self.evaluator
                    .are_alike((taken.list, taken.index), (it.list, it.index))
            };
            let left = candidates
                .iter()
                .filter(|it| !is_alike(it) && clashes.get(it.index as usize) != Some(&true));
            let left: Vec<_> = left.copied().collect();
            let rest = self.nested(|this| this.several(&left, count - 1, column))?;
            branches.push((
                Weight::ratio(taken.weight, total),
                Lottery::chain([Lottery::Sure(taken.entry()).one(), rest]),
            ));
        }
        Ok(Lottery::choice(branches))
    }
}

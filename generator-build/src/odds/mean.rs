//! Means, by linearity wherever that holds, so that no total need be listed.

use generator_core::__private::{Builtin, Datum};

use super::answer::Asked;
use super::lens::{Folding, Lens, Sum, number};
use super::lottery::{Form, Lottery, is_named, text};
use super::method::Origin;
use super::parts::{Keeping, Part, total};
use super::query::{End, Fold, Query, member_name, steps_on};
use super::solver::{Solver, Work};
use super::tally::{Share, Tally, among};
use super::variables::Variables;
use super::weight::Weight;
use crate::ir::{ExprKind, Link};
use crate::source::Span;

impl<'a> Solver<'a> {
    /// Among the draws that do not fail. None if the expression may fail, or give what is no number.
    pub(super) fn mean(
        &mut self,
        asked: Asked<'a>,
        origin: &Origin<'_>,
        variables: &mut Variables,
    ) -> Work<Option<f64>> {
        if let ExprKind::Binary { head, links } = &asked.expr.kind
            && self.is_linear(
                Asked {
                    expr: head,
                    ..asked
                },
                links,
            )
        {
            let mut mean = self.mean(
                Asked {
                    expr: head,
                    ..asked
                },
                origin,
                variables,
            )?;
            for link in links {
                let operand = self.mean(
                    Asked {
                        expr: &link.operand,
                        ..asked
                    },
                    origin,
                    variables,
                )?;
                mean = mean.zip(operand).map(|(left, right)| match link.operator {
                    Builtin::Add => left + right,
                    Builtin::Subtract => left - right,
                    Builtin::Multiply => left * right,
                    _ => left / right,
                });
            }
            return Ok(mean.filter(|it| it.is_finite()));
        }
        let query = self.query_for(asked);
        if query.is_idle() {
            return Ok(self
                .on(asked, &Datum::Null, variables)?
                .ok()
                .and_then(|it| self.as_number(&it)));
        }
        if let Some((sequence, query)) = self.summed(asked, origin, &query)?
            && matches!(query.folds[0].end, End::Sum | End::Length)
        {
            let (mut lens, mut is_sound) = (Lens::new(variables, Keeping::Nothing), true);
            let tally = self.tally(&sequence, &mut |this, item| {
                let share = this.share_of(item, query, &mut lens)?;
                is_sound &= share.is_some();
                Ok(share.map(|it| ((), it)).into_iter().collect())
            })?;
            return Ok(is_sound.then(|| tally.get(&()).map_or(0.0, |it| it.mean)));
        }
        let outcomes = self.outcomes(
            asked,
            origin,
            variables,
            (Keeping::Nothing, Folding::Likely),
        )?;
        Ok(self.moment(&outcomes, |it| it))
    }

    /// Whether it is a sum, or a product in which only one factor varies.
    fn is_linear(&mut self, head: Asked<'a>, links: &'a [Link]) -> bool {
        let mut has_varied = !self.query_for(head).is_idle();
        links.iter().all(|link| {
            let varies = !self
                .query_for(Asked {
                    expr: &link.operand,
                    ..head
                })
                .is_idle();
            match link.operator {
                Builtin::Add | Builtin::Subtract => true,
                Builtin::Multiply => !(varies && std::mem::replace(&mut has_varied, true)),
                operator => operator == Builtin::Divide && !varies,
            }
        })
    }

    /// The mean of `power` of the outcomes, if all are numbers.
    pub(super) fn moment(
        &self,
        outcomes: &[Part<Option<Datum>>],
        power: impl Fn(f64) -> f64,
    ) -> Option<f64> {
        let terms = outcomes
            .iter()
            .map(|it| Some(it.weight.chance * power(self.as_number(it.key.as_ref()?)?)));
        Some(among(terms.sum::<Option<f64>>()?, total(outcomes))).filter(|_| !outcomes.is_empty())
    }

    /// As arithmetic reads it.
    fn as_number(&self, datum: &Datum) -> Option<f64> {
        number(datum).or_else(|| {
            number(
                &self
                    .evaluator
                    .apply(Builtin::Positive, std::slice::from_ref(datum))
                    .ok()?,
            )
        })
    }

    /// The sequence that the expression sums up, if it does no more than read members and then
    /// fold. With it comes the part of `query` that has that fold.
    fn summed<'q>(
        &mut self,
        asked: Asked<'a>,
        origin: &Origin<'_>,
        mut query: &'q Query<'a>,
    ) -> Work<Option<(Lottery, &'q Query<'a>)>> {
        let steps = steps_on(asked.expr, asked.variable).unwrap_or_default();
        let path: Vec<_> = steps.iter().map_while(member_name).collect();
        if Fold::at(&steps[path.len()..]).is_none_or(|it| path.len() + it.len() < steps.len()) {
            return Ok(None);
        }
        let mut sequence = match *origin {
            Origin::Known(ref lottery) => Some(lottery.clone()),
            Origin::Steps(subject, count, method) => self.average_run(subject, count, method)?,
        };
        for name in path {
            let Some((_, member)) = query.members.iter().find(|it| is_named(&it.0, name)) else {
                return Ok(None);
            };
            query = member;
            sequence = sequence
                .map(|it| self.member_of(&it, &text(name)))
                .transpose()?
                .flatten();
        }
        let [fold] = &query.folds[..] else {
            return Ok(None);
        };
        Ok(sequence
            .filter(|it| it.is_sequence() && (fold.survives_merging || !it.has_merging()))
            .map(|it| (it, query)))
    }

    fn member_of(&mut self, record: &Lottery, key: &Datum) -> Work<Option<Lottery>> {
        self.spend(1)?;
        Ok(match (record.form(), record.as_sure()) {
            (Some(Form::Choice(branches)), _) => {
                let each = branches
                    .iter()
                    .map(|(weight, it)| Ok(self.member_of(it, key)?.map(|it| (*weight, it))));
                each.collect::<Work<Option<_>>>()?.map(Lottery::choice)
            }
            (Some(Form::Record { fields, .. }), _) => {
                let others = fields
                    .iter()
                    .filter(|it| it.0 != *key)
                    .fold(Weight::ONE, |all, it| all * it.1.weight());
                fields
                    .iter()
                    .find(|it| it.0 == *key)
                    .map(|it| it.1.clone().scaled(others))
            }
            (_, sure) => sure
                .map(|it| self.member(it, key).map(Lottery::Sure))
                .transpose()?,
        })
    }

    /// What one item adds to the only fold of `query`, and the chance that it adds anything.
    fn share_of(
        &mut self,
        item: &Lottery,
        query: &Query<'a>,
        lens: &mut Lens<'_>,
    ) -> Work<Option<Share>> {
        if let ([(Builtin::Map, term)], End::Sum) = (&query.folds[0].stages[..], query.folds[0].end)
            && query.item.as_ref().is_some_and(|it| it.signature.is_none())
        {
            // The item holds a sequence that is summed up in turn.
            let asked = Asked {
                expr: &term.body,
                variable: term.parameters[0],
                is_tested: false,
            };
            let mean = self.mean(asked, &Origin::Known(item.clone()), lens.variables)?;
            return Ok(mean.map(|mean| Share { chance: 1.0, mean }));
        }
        let mut share = Share::default();
        for part in &*self.fold_item(item, query, lens)? {
            let (chance, term) = (
                among(part.weight.chance, item.weight().chance),
                &part.key.0[0],
            );
            let value = if let Sum::Value(Datum::Bool(_)) = term {
                Some(1.0)
            } else {
                term.number()
            };
            let Some(value) = value else {
                return Ok(None);
            };
            share.chance += if *term == Sum::Neutral { 0.0 } else { chance };
            share.mean += chance * value;
        }
        Ok(Some(share))
    }

    /// The rows that add most to the expression's chance or mean, with what each adds.
    pub(super) fn chief_rows(
        &mut self,
        asked: Asked<'a>,
        origin: &Origin<'_>,
        variables: &mut Variables,
    ) -> Work<Vec<(Span, f64)>> {
        const SHOWN: usize = 3;
        let (query, mut rows) = (self.query_for(asked), Tally::new());
        if let Some((sequence, query)) = self.summed(asked, origin, &query)? {
            let mut lens = Lens::new(variables, Keeping::Nothing);
            rows.clone_from(&*self.tally(&sequence, &mut |this, item| {
                this.by_row(item, &mut |this, item| {
                    Ok(this.share_of(item, query, &mut lens)?.unwrap_or_default())
                })
            })?);
        } else if let Origin::Known(results) = origin {
            rows = self.by_row(results, &mut |this, results| {
                let mean = this
                    .mean(asked, &Origin::Known(results.clone()), variables)?
                    .unwrap_or(0.0);
                Ok(Share { chance: mean, mean })
            })?;
        }
        let figures = rows.into_iter().map(|(row, share)| {
            (
                row,
                if asked.is_tested {
                    share.chance
                } else {
                    share.mean
                },
            )
        });
        let mut figures: Vec<_> = figures.filter(|it| it.1 != 0.0).collect();
        figures.sort_by(|one, other| other.1.abs().total_cmp(&one.1.abs()));
        figures.truncate(SHOWN);
        Ok(figures)
    }

    /// Parts what `share` tells of `lottery` among the rows or the entries that give it.
    fn by_row(
        &mut self,
        lottery: &Lottery,
        share: &mut dyn FnMut(&mut Self, &Lottery) -> Work<Share>,
    ) -> Work<Tally<Span>> {
        let (mut rows, mut left) = (
            Tally::new(),
            vec![(among(1.0, lottery.weight().chance), lottery)],
        );
        while let Some((reached, lottery)) = left.pop() {
            self.spend(1)?;
            let row = match lottery {
                &Lottery::Sure(Datum::Entry { list, index }) => {
                    self.entry_at(list, index).map(|it| it.text.span)
                }
                _ => lottery.node().and_then(|it| it.row),
            };
            if let Some(row) = row {
                super::tally::add_way(
                    &mut rows,
                    row,
                    reached * lottery.weight().chance,
                    share(self, lottery)?,
                );
            } else if let Some(Form::Choice(branches)) = lottery.form() {
                left.extend(
                    branches
                        .iter()
                        .map(|(weight, it)| (reached * weight.chance, it)),
                );
            }
        }
        Ok(rows)
    }

    fn entry_at(&self, list: u32, index: u32) -> Option<&'a crate::document::Entry> {
        let id = self
            .documents
            .find_list(self.evaluator.list_name(list))
            .found()?;
        self.documents[id].entries.get(index as usize)
    }
}

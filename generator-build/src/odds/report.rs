//! The odds of a generator or of a question, as a program gets them.

use generator_core::__private::{Datum, number_key};
use generator_core::Value;
use rustc_hash::FxHashMap;

use super::answer::Asked;
use super::lens::{Folding, number};
use super::lottery::{Form, Lottery, is_named, items_of, pairs_of, text};
use super::method::{Answer, Effort, Origin, Subject};
use super::parts::{Keeping, Part, total};
use super::query::Query;
use super::solver::{Solver, Work};
use super::tally::{Share, Tally, add_way, among};
use crate::document::GeneratorId;
use crate::finding::{Code, Findings, Place};
use crate::ir::{Body, Question};

/// A normal variable is within this many standard deviations of its mean 99 times in 100.
pub(super) const CONFIDENCE: f64 = 2.575_829_303_548_9;

/// The odds of a generator's result or of a question, for one combination of inputs and state.
///
/// Chances are from 0 to 1, among all draws. Means are among the draws that do not fail.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Odds {
    /// Each input and state value that was given, with its value.
    pub inputs: Vec<(String, Value)>,
    /// None if the figures are exact.
    pub sample: Option<Sample>,
    /// The chance that the draw fails.
    pub fails: f64,
    /// Of a nested table: its items, the likeliest first.
    pub items: Vec<ItemOdds>,
    /// Of a record: the outcomes of each field.
    pub fields: Vec<(String, Vec<Outcome>)>,
    /// Of any other result, or of a question: its values, the likeliest first. There are none
    /// beside the exact mean of a sum that has too many totals.
    pub outcomes: Vec<Outcome>,
    /// That of the outcomes, if all are numbers.
    pub mean: Option<f64>,
}

/// How far the figures of a sample may be off. Each is within its margin 99 times in 100.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Sample {
    /// How many results, or runs of results, were drawn.
    pub draws: u32,
    /// That of any chance.
    pub margin: f64,
    /// That of [`Odds::mean`].
    pub mean_margin: Option<f64>,
}

/// One value that can come.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it")]
pub struct Outcome {
    pub value: Value,
    pub chance: f64,
}

/// One thing that a nested table can give.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ItemOdds {
    /// An entry's id, or else the name of its kind.
    pub item: String,
    /// Its kind, in a table that has several.
    pub kind: Option<String>,
    /// That it comes at all.
    pub chance: f64,
    /// The sum of its amounts.
    pub mean: f64,
}

/// A stack's kind, and the list and the index of its item if that is an entry.
type ItemKey = (Option<String>, Option<(u32, u32)>);

impl<'a> Solver<'a> {
    /// None, after a finding, if the question fails or even a sample is out of reach.
    pub fn odds(
        &mut self,
        subject: Subject<'_>,
        question: Option<&'a Question>,
        mut effort: Effort,
        findings: &mut Findings,
    ) -> Option<Odds> {
        let mut variance = None;
        let mut answer = self.decide(subject, &mut effort, &mut |this, origin| match (
            question, origin,
        ) {
            (Some(question), _) => this.of_question(question, subject, origin, &mut variance),
            (None, Origin::Known(results)) => this
                .of_results(subject.generator, results, &mut variance)
                .map(Ok),
            (None, Origin::Steps(..)) => Ok(Err("several results in a row need a question".into())),
        });
        // The engine may list the totals of a sum whose mean alone the structure gave.
        if let (
            Some(question),
            Ok(Answer {
                value: Ok(odds),
                sample: None,
            }),
        ) = (question, &mut answer)
            && odds.outcomes.is_empty()
            && let Ok(Answer {
                value: Ok(listed), ..
            }) = self.decide(
                subject,
                &mut Effort {
                    structure: 0,
                    sampling: 0,
                    ..effort
                },
                &mut |this, origin| this.of_question(question, subject, origin, &mut None),
            )
        {
            *odds = listed;
        }
        let place = question.map_or(Place::Nowhere, |it| it.value.location.place());
        match answer.map(|it| (it.value, it.sample)) {
            Ok((Ok(odds), sample)) => {
                let sample = sample.map(|(draws, _)| {
                    let margin =
                        |variance: f64| CONFIDENCE * (variance.max(0.0) / f64::from(draws)).sqrt();
                    Sample {
                        draws,
                        margin: margin(0.25),
                        mean_margin: variance.map(|it| margin(it / (1.0 - odds.fails))),
                    }
                });
                let inputs = subject.case.given.iter().map(|(name, shown, typed)| {
                    self.start(subject.generator, u64::MAX);
                    let value = self.value_of(typed).ok().flatten();
                    (name.clone(), value.unwrap_or_else(|| shown.as_str().into()))
                });
                return Some(Odds {
                    inputs: inputs.collect(),
                    sample,
                    ..odds
                });
            }
            Ok((Err(cause), _)) => {
                _ = findings
                    .report(Code::BadValue, place, cause)
                    .help("guard the read with `??`, or ask about something else");
            }
            Err(obstacle) => {
                let message = format!(
                    "there are no odds, because of {}, and a sample would take too long",
                    obstacle.what
                );
                findings
                    .report(Code::ExpectationUndecided, obstacle.span, message)
                    .help("ask about a smaller generator, or fewer steps");
            }
        }
        None
    }

    /// What is missing to 1, if anything can fail. Else that is only rounding.
    pub(super) fn failing(&self, succeeding: f64) -> f64 {
        if self.notes.failure.is_some() {
            (1.0 - succeeding).max(0.0)
        } else {
            0.0
        }
    }

    fn of_question(
        &mut self,
        question: &'a Question,
        subject: Subject<'_>,
        origin: &Origin<'_>,
        variance: &mut Option<f64>,
    ) -> Work<Result<Odds, String>> {
        let (asked, variables) = (
            Asked::new(question, false),
            &mut self.variables_of(question, subject)?,
        );
        let (budget, notes) = (self.budget, self.notes.clone());
        let outcomes = match self.outcomes(
            asked,
            origin,
            variables,
            (Keeping::Nothing, Folding::Likely),
        ) {
            Ok(outcomes) => outcomes,
            Err(obstacle) if self.is_sampling => return Err(obstacle),
            Err(obstacle) => {
                self.start(subject.generator, budget);
                self.notes = notes;
                let mean = Some(self.mean(asked, origin, variables)?.ok_or(obstacle)?);
                let succeeding = if let Origin::Known(results) = origin {
                    results.weight().chance
                } else {
                    1.0
                };
                return Ok(Ok(Odds {
                    mean,
                    fails: self.failing(succeeding),
                    ..Odds::default()
                }));
            }
        };
        if outcomes.iter().any(|it| it.key.is_none()) {
            return self.why_it_fails(asked, origin, variables).map(Err);
        }
        self.of_outcomes(&outcomes, variance).map(Ok)
    }

    fn of_outcomes(
        &mut self,
        outcomes: &[Part<Option<Datum>>],
        variance: &mut Option<f64>,
    ) -> Work<Odds> {
        let are_numbers = outcomes
            .iter()
            .all(|it| it.key.as_ref().and_then(number).is_some());
        let mean = self.moment(outcomes, |it| it).filter(|_| are_numbers);
        *variance = mean.and_then(|mean| self.moment(outcomes, |it| (it - mean).powi(2)));
        let mut listed = Vec::new();
        for part in outcomes {
            let value = self.value_of(part.key.as_ref().unwrap_or(&Datum::Null))?;
            listed.push(Outcome {
                value: value.ok_or_else(|| self.obstacle("a result near the limits"))?,
                chance: part.weight.chance.min(1.0),
            });
        }
        listed.sort_by(|one, other| other.chance.total_cmp(&one.chance));
        Ok(Odds {
            outcomes: listed,
            mean,
            fails: self.failing(total(outcomes)),
            ..Odds::default()
        })
    }

    fn of_results(
        &mut self,
        id: GeneratorId,
        results: &Lottery,
        variance: &mut Option<f64>,
    ) -> Work<Odds> {
        let mut odds = Odds {
            fails: self.failing(results.weight().chance),
            ..Odds::default()
        };
        match &self.program[id].body {
            Body::Table(_) => odds.items = self.items(results)?,
            Body::Record(fields) => {
                for field in fields {
                    let key = number_key(&field.name).map_or_else(|| text(&field.name), Datum::Int);
                    let views = self.split_plainly(
                        results,
                        &Query::of_member(key.clone()),
                        Keeping::Nothing,
                    )?;
                    let values = views
                        .iter()
                        .map(|it| Ok((it.weight, Lottery::Sure(self.member(&it.key, &key)?))));
                    let values = Lottery::choice(values.collect::<Work<_>>()?);
                    odds.fields.push((
                        field.name.to_string(),
                        self.of_values(&values, &mut None)?.outcomes,
                    ));
                }
            }
            Body::Text { .. } | Body::Value(..) | Body::Map(_) | Body::Invalid => {
                return self.of_values(results, variance);
            }
        }
        Ok(odds)
    }

    fn of_values(&mut self, lottery: &Lottery, variance: &mut Option<f64>) -> Work<Odds> {
        let values = self.values(lottery)?;
        let outcomes = values.iter().map(|it| Part {
            key: Some(it.key.clone()),
            weight: it.weight,
            values: it.values.clone(),
        });
        self.of_outcomes(&outcomes.collect::<Vec<_>>(), variance)
    }

    fn value_of(&mut self, datum: &Datum) -> Work<Option<Value>> {
        Ok(self
            .apart(|this| this.evaluate(|it| it.value(datum)))?
            .value)
    }

    fn items(&mut self, stacks: &Lottery) -> Work<Vec<ItemOdds>> {
        let tally = self.tally(stacks, &mut |this, stack| {
            let mut tally = Tally::new();
            this.tally_stack(stack, among(1.0, stack.weight().chance), &mut tally)
                .map(|()| tally)
        })?;
        let (mut ids, mut items) = (FxHashMap::default(), Vec::new());
        for ((kind, entry), share) in &*tally {
            let id = entry.and_then(|(list, index)| {
                let list = ids.entry(list).or_insert_with(|| {
                    let named = self
                        .evaluator
                        .catalog()
                        .list(self.evaluator.list_name(list));
                    named
                        .into_iter()
                        .flat_map(generator_core::named::List::iter)
                        .map(|it| it.id().into_owned())
                        .collect::<Vec<_>>()
                });
                list.get(index as usize).cloned()
            });
            let chance = (share.chance * stacks.weight().chance).min(1.0);
            items.push(ItemOdds {
                item: id.or_else(|| kind.clone()).unwrap_or_default(),
                kind: kind.clone(),
                chance,
                mean: share.mean,
            });
        }
        items.sort_by(|one, other| other.chance.total_cmp(&one.chance));
        Ok(items)
    }

    /// `reached` is the chance of getting to `stack`.
    fn tally_stack(
        &mut self,
        stack: &Lottery,
        reached: f64,
        tally: &mut Tally<ItemKey>,
    ) -> Work<()> {
        let fields = match stack.form() {
            Some(Form::Choice(branches)) => {
                return branches.iter().try_for_each(|(weight, it)| {
                    self.tally_stack(it, reached * weight.chance, tally)
                });
            }
            Some(Form::Record { fields, .. }) => fields.clone(),
            _ => stack
                .as_sure()
                .and_then(pairs_of)
                .unwrap_or_default()
                .iter()
                .map(|[key, it]| (key.clone(), Lottery::Sure(it.clone())))
                .collect(),
        };
        let field = |name| {
            fields
                .iter()
                .find(|it| is_named(&it.0, name))
                .map(|it| &it.1)
        };
        let (Some(item), Some(amount)) = (field("item"), field("amount")) else {
            return Err(self.obstacle("a value that may be no stack"));
        };
        let kind = field("kind").and_then(|it| Some(it.as_sure()?.plain_text()?.to_string()));
        let amounts = self.values(amount)?;
        let mean = among(
            amounts
                .iter()
                .map(|it| it.weight.chance * number(&it.key).unwrap_or(0.0))
                .sum(),
            total(&amounts),
        );
        let mut left = vec![(
            reached * among(stack.weight().chance, item.weight().chance),
            item,
        )];
        while let Some((reached, item)) = left.pop() {
            self.spend(1)?;
            let entry = match (item.form(), item.as_sure()) {
                (Some(Form::Choice(branches)), _) if !item.is_text() => {
                    left.extend(
                        branches
                            .iter()
                            .map(|(weight, it)| (reached * weight.chance, it)),
                    );
                    continue;
                }
                (_, Some(&Datum::Entry { list, index })) => Some((list, index)),
                _ => None,
            };
            add_way(
                tally,
                (kind.clone(), entry),
                reached * item.weight().chance,
                Share { chance: 1.0, mean },
            );
        }
        Ok(())
    }

    /// A result, for a message.
    pub(super) fn shown(&self, datum: &Datum) -> String {
        const LONGEST: usize = 400;
        let spelled = self.spelled(datum);
        match spelled.char_indices().nth(LONGEST) {
            Some((end, _)) => format!("`{}…`", &spelled[..end]),
            None => format!("`{spelled}`"),
        }
    }

    /// Equal neighbours in a sequence are counted, and not repeated.
    fn spelled(&self, datum: &Datum) -> String {
        match datum {
            Datum::Undefined | Datum::Null => "null".into(),
            Datum::Bool(truth) => truth.to_string(),
            Datum::Sequence(_) => {
                let runs = items_of(datum)
                    .chunk_by(PartialEq::eq)
                    .map(|run| match run {
                        [only] => self.spelled(only),
                        _ => format!("{} ({} times)", self.spelled(&run[0]), run.len()),
                    });
                format!("[{}]", runs.collect::<Vec<_>>().join(", "))
            }
            Datum::Mapping(pairs) => {
                let pairs = pairs
                    .iter()
                    .map(|[key, value]| format!("{}: {}", self.spelled(key), self.spelled(value)));
                format!("{{{}}}", pairs.collect::<Vec<_>>().join(", "))
            }
            _ => self
                .evaluator
                .value(datum)
                .map(|it| it.to_string())
                .unwrap_or_default(),
        }
    }
}

//! Holds each generator to its `expect`.

use std::ops::RangeInclusive;

use generator_core::__private::Datum;

use super::answer::Asked;
use super::lens::Folding;
use super::method::{Answer, Effort, Origin, Subject};
use super::parts::{Keeping, total};
use super::report::CONFIDENCE;
use super::settings::Setting;
use super::solver::ENDLESS_DICE;
use super::solver::{Obstacle, Solver, Work};
use super::tally::among;
use crate::document::{self, Claim, Documents, Expectation};
use crate::finding::{Code, Findings, Place, Voice};
use crate::ir::{Program, Question};
use crate::lower::Lowered;
use crate::options::{Expectations, Options};
use crate::source::Span;

/// What one case may take of the work, and what all the cases of one expectation may.
const EFFORT: Effort = Effort {
    structure: 1_000_000,
    enumeration: 200_000,
    sampling: 1_000_000,
};
const MOST_STRUCTURE: u64 = 3_000_000;
const TOLERANCE: f64 = 1e-9;

/// What is wrong in one case.
enum Verdict {
    Failed {
        message: String,
        rows: Vec<(Span, String)>,
    },
    /// With what a sample shows, if anything.
    Undecided(Obstacle, String),
}

impl Verdict {
    const fn failed(message: String) -> Self {
        Self::Failed {
            message,
            rows: Vec::new(),
        }
    }
}

/// A chance or a mean, among the draws that do not fail.
struct Figure {
    value: f64,
    /// That of one draw, if the figure comes from a sample.
    variance: f64,
    /// The share of the draws that it comes from.
    share: f64,
}

pub(crate) fn check(
    documents: &Documents,
    program: &Program,
    options: &Options,
    lowered: &Lowered,
    findings: &mut Findings,
) {
    let mut solver = None;
    for (written, question) in documents.questions.iter().zip(&program.questions) {
        if let Some(expectation) = &written.expectation
            && options.expectations != Expectations::Ignored
        {
            let solver =
                solver.get_or_insert_with(|| Solver::new(documents, program, options, lowered));
            solver.expect(written, expectation, question, findings);
        }
    }
}

impl<'a> Solver<'a> {
    fn expect(
        &mut self,
        written: &document::Question,
        expectation: &Expectation,
        question: &'a Question,
        findings: &mut Findings,
    ) {
        let place = Place::from(&self.documents[written.expression]);
        let settings = expectation.given.iter().map(|it| Setting {
            name: &it.name,
            may_be_state: true,
            values: &it.values,
            places: [(&it.name).into(), it.span.into()],
        });
        let cases = self
            .cases(
                written.generator,
                &settings.collect::<Vec<_>>(),
                &place,
                findings,
            )
            .unwrap_or_default();
        let (mut structure, mut effort) = (MOST_STRUCTURE, EFFORT);
        effort.sampling /= cases.len().max(1) as u64;
        let verdict = cases.iter().find_map(|case| {
            let subject = Subject {
                generator: written.generator,
                case,
                steps: written.steps,
            };
            effort.structure = structure.min(EFFORT.structure);
            structure -= effort.structure;
            let verdict = match &expectation.claim {
                Claim::Chance(bounds) => self.within(
                    bounds,
                    Asked::new(question, true),
                    question,
                    subject,
                    &mut effort,
                ),
                Claim::Mean(bounds) => self.within(
                    bounds,
                    Asked::new(question, false),
                    question,
                    subject,
                    &mut effort,
                ),
                Claim::Always => self.always(question, subject, &mut effort),
            };
            structure += effort.structure;
            verdict.unwrap_or_else(|obstacle| Some(Verdict::Undecided(obstacle, String::new())))
        });
        findings.set_voice(if self.options.expectations == Expectations::Warned {
            Voice::Lenient
        } else {
            Voice::Plain
        });
        match verdict {
            Some(Verdict::Failed { message, rows }) => {
                let mut finding = findings.report(Code::ExpectationFailed, place, message);
                for (row, label) in rows {
                    finding.also(row, label);
                }
                finding.help(
                    "change the tables, or the expectation; `generator odds` shows the figures",
                );
            }
            Some(Verdict::Undecided(obstacle, sampled)) => {
                let message = format!(
                    "this cannot be decided, because of {}{sampled}",
                    obstacle.what
                );
                let help = if *obstacle.what == *ENDLESS_DICE {
                    "in place of `always`, state a `chance` with `at_least: 100%`, which holds to 10^-9; or use smaller dice that do not explode"
                } else {
                    "ask about one item at a time, as `has some` does, or state a `chance` with wider bounds"
                };
                (findings.report(Code::ExpectationUndecided, place, message))
                    .also(obstacle.span, "here")
                    .help(help);
            }
            None => {}
        }
        findings.set_voice(Voice::Plain);
    }

    fn within(
        &mut self,
        bounds: &RangeInclusive<f64>,
        asked: Asked<'a>,
        question: &'a Question,
        subject: Subject<'_>,
        effort: &mut Effort,
    ) -> Work<Option<Verdict>> {
        let (low, high) = (bounds.start() - TOLERANCE, bounds.end() + TOLERANCE);
        let Answer { value, sample } = self.decide(subject, effort, &mut |this, origin| {
            let variables = &mut this.variables_of(question, subject)?;
            let figure = this.figure(asked, origin, variables)?;
            let is_off = figure
                .as_ref()
                .is_ok_and(|it| !(low..=high).contains(&it.value));
            // The figure stands even if the rows are past the budget.
            let rows = is_off
                .then(|| this.chief_rows(asked, origin, variables).ok())
                .flatten();
            Ok((figure, rows.unwrap_or_default()))
        })?;
        let (with, show) = (subject.case.describe(), |figure| {
            if asked.is_tested {
                format!("{}%", digits(figure * 100.0))
            } else {
                digits(figure)
            }
        });
        let (figure, rows) = match value {
            (Ok(figure), rows) => (figure, rows),
            (Err(cause), _) => return Ok(Some(Verdict::failed(cause + &with))),
        };
        let (least, most) = sample
            .as_ref()
            .map_or((figure.value, figure.value), |(draws, _)| {
                figure.interval(*draws, asked.is_tested)
            });
        let noun = if asked.is_tested { "chance" } else { "mean" };
        let found = match &sample {
            Some((draws, _)) => format!(
                "{draws} draws put the {noun} between {} and {}{with}",
                show(least),
                show(most)
            ),
            None => format!("the {noun} is {}{with}", show(figure.value)),
        };
        let wanted = match sample {
            _ if low <= least && most <= high => return Ok(None),
            Some((_, obstacle)) if low <= most && least <= high => {
                return Ok(Some(Verdict::Undecided(obstacle, format!(": {found}"))));
            }
            _ if most < low => format!("at least {}", show(*bounds.start())),
            _ => format!("at most {}", show(*bounds.end())),
        };
        let label = |figure| {
            if asked.is_tested {
                format!("this alone has {}", show(figure))
            } else {
                format!("this adds {}", show(figure))
            }
        };
        let rows = rows
            .into_iter()
            .map(|(row, figure)| (row, label(figure)))
            .collect();
        Ok(Some(Verdict::Failed {
            message: format!("{found}, and must be {wanted}"),
            rows,
        }))
    }

    /// The error is why it has none.
    fn figure(
        &mut self,
        asked: Asked<'a>,
        origin: &Origin<'_>,
        variables: &mut super::variables::Variables,
    ) -> Work<Result<Figure, String>> {
        if let (Origin::Known(results), Some(cause)) = (origin, &self.notes.failure)
            && results.is_failed()
        {
            return Ok(Err(format!("every draw fails: {cause}")));
        }
        if !asked.is_tested
            && !self.is_sampling
            && let Some(value) = self.mean(asked, origin, variables)?
        {
            return Ok(Ok(Figure {
                value,
                variance: 0.0,
                share: 1.0,
            }));
        }
        let outcomes = self.outcomes(
            asked,
            origin,
            variables,
            (Keeping::Nothing, Folding::Likely),
        )?;
        if outcomes.iter().any(|it| it.key.is_none()) {
            return self.why_it_fails(asked, origin, variables).map(Err);
        }
        if asked.is_tested {
            let value = outcomes
                .iter()
                .find(|it| it.key == Some(Datum::Bool(true)))
                .map_or(0.0, |it| it.weight.chance);
            let (value, share) = (among(value, total(&outcomes)), total(&outcomes));
            return Ok(Ok(Figure {
                value,
                variance: value * (1.0 - value),
                share,
            }));
        }
        let figure = self.moment(&outcomes, |it| it).and_then(|value| {
            Some(Figure {
                value,
                variance: self.moment(&outcomes, |it| (it - value).powi(2))?,
                share: total(&outcomes),
            })
        });
        Ok(figure.ok_or_else(|| "there is no mean, since this may give what is no number".into()))
    }

    /// A draw that fails breaks it too.
    fn always(
        &mut self,
        question: &'a Question,
        subject: Subject<'_>,
        effort: &mut Effort,
    ) -> Work<Option<Verdict>> {
        let (asked, with) = (Asked::new(question, true), subject.case.describe());
        let folding = if asked.is_bound_on_sum() {
            Folding::Extremes
        } else {
            Folding::All
        };
        let answer = self.decide(subject, effort, &mut |this, origin| {
            let failure = |this: &Self| {
                this.notes
                    .failure
                    .as_ref()
                    .map(|cause| format!("a draw can fail{with}: {cause}"))
            };
            if let Some(failure) = failure(this) {
                return Ok(Some(failure));
            }
            let variables = &mut this.variables_of(question, subject)?;
            let mut breaking = |this: &mut Self, keeping| {
                let outcomes = this.outcomes(asked, origin, variables, (keeping, folding))?;
                Ok(outcomes
                    .iter()
                    .find(|it| it.key != Some(Datum::Bool(true)))
                    .map(|it| (it.key.is_some(), it.values.clone())))
            };
            if breaking(this, Keeping::Nothing)?.is_none() {
                return match (failure(this), this.notes.gap.clone()) {
                    (None, Some(gap)) => Err(gap),
                    (failure, _) => Ok(failure),
                };
            }
            // The example is worth as much work again, and the verdict stands without it.
            this.budget = EFFORT.structure;
            Ok(Some(match breaking(this, Keeping::Example) {
                Ok(Some((false, _))) => this.why_it_fails(asked, origin, variables)? + &with,
                found => match found
                    .ok()
                    .flatten()
                    .and_then(|(_, values)| this.example(&values).ok())
                {
                    Some(example) => {
                        format!("this does not hold{with} for {}", this.shown(&example))
                    }
                    None => format!("this does not always hold{with}"),
                },
            }))
        })?;
        Ok(match (answer.value, answer.sample) {
            (Some(message), _) => Some(Verdict::failed(message)),
            (None, Some((draws, obstacle))) => Some(Verdict::Undecided(
                obstacle,
                format!(": it held for {draws} draws{with}, which is no proof"),
            )),
            (None, None) => None,
        })
    }
}

impl Figure {
    /// Where the true figure lies, 99 times in 100. For a chance, it is Wilson's interval.
    fn interval(&self, draws: u32, is_chance: bool) -> (f64, f64) {
        let count = f64::from(draws) * self.share;
        let pull = if is_chance {
            CONFIDENCE.powi(2) / count
        } else {
            0.0
        };
        let margin = CONFIDENCE * ((self.variance.max(0.0) + pull / 4.0) / count).sqrt();
        [-margin, margin]
            .map(|it| (self.value + pull / 2.0 + it) / (1.0 + pull))
            .into()
    }
}

/// With six significant digits, less any zeros at the end.
fn digits(figure: f64) -> String {
    let rounded: f64 = format!("{figure:.5e}").parse().unwrap_or(figure);
    if rounded != 0.0 && rounded.abs() < 1e-6 {
        format!("{rounded:e}")
    } else {
        rounded.to_string()
    }
}

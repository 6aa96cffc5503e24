//! What to ask [`Loader::odds`] of a generator, and what it answers.

use std::path::Path;

use generator_core::Catalog;

use crate::document::{self, Documents, GeneratorId, MOST_STEPS, TemplateId, Text, normalize};
use crate::finding::{Code, Findings, Place};
use crate::lower::Order;
use crate::odds::{Effort, Setting, Solver, Subject};
pub use crate::odds::{ItemOdds, Odds, Outcome, Sample};
use crate::options::Expectations;
use crate::outline::{self, Outline};
use crate::source::Style;
use crate::{Error, Loader, Report, pipeline};

/// For all the cases of one question together, and the least for each.
const EFFORT: Effort = Effort {
    structure: 2_000_000,
    enumeration: 500_000,
    sampling: 4_000_000,
};
const LEAST_SAMPLING: u64 = 20_000;
/// What findings call the text of a question.
const QUESTION_FILE: &str = "question";

/// What to ask of [`Loader::odds`].
///
/// ```
/// use generator_build::Loader;
/// use generator_build::balance::Question;
///
/// let tables = "{ generator: purse, inputs: { depth: int }, result: { roll: (@depth)d6 } }";
/// let question = Question::new("purse").of("result >= 6").input("depth", "1..3");
/// let odds = Loader::new().text("purse.yaml", tables).odds(&question)?;
/// assert_eq!(odds.len(), 3);
/// assert!((odds[0].outcomes[1].chance - 1.0 / 6.0).abs() < 1e-9);
/// # Ok::<(), generator_build::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Question {
    generator: String,
    expression: Option<String>,
    steps: Option<u32>,
    given: Vec<(String, Vec<String>)>,
}

impl Question {
    /// Asks about the result of a generator: the items of a nested table, the fields of a record,
    /// or else its values.
    pub fn new(generator: impl Into<String>) -> Self {
        Self {
            generator: generator.into(),
            expression: None,
            steps: None,
            given: Vec::new(),
        }
    }

    /// Asks instead about a template expression of `result` and the inputs.
    pub fn of(mut self, expression: impl Into<String>) -> Self {
        self.expression = Some(expression.into());
        self
    }

    /// Has the expression read `results`: this many in a row, with the state carried on.
    pub const fn steps(mut self, steps: u32) -> Self {
        self.steps = Some(steps);
        self
    }

    /// Gives an input a value, or each of a range such as `1..20`. Each further call for the same
    /// input adds a case, or an item if the input is a sequence.
    #[expect(clippy::needless_pass_by_value, reason = "a number is given by value")]
    pub fn input(mut self, name: impl Into<String>, value: impl ToString) -> Self {
        let name = name.into();
        match self.given.iter_mut().find(|it| it.0 == name) {
            Some((_, values)) => values.push(value.to_string()),
            None => self.given.push((name, vec![value.to_string()])),
        }
        self
    }

    /// The same for a value of the incoming state.
    pub fn state(self, name: &str, value: impl ToString) -> Self {
        self.input(format!("state.{name}"), value)
    }

    /// Gives `documents` the expression, and gives the generator.
    fn add_to(&self, documents: &mut Documents, findings: &mut Findings) -> Option<GeneratorId> {
        let name = normalize(&self.generator);
        let Some(generator) = documents.find_generator(&name).found() else {
            if !findings.has_errors() {
                (findings.report(
                    Code::UnknownGenerator,
                    Place::Nowhere,
                    format!("there is no generator `{name}`"),
                ))
                .suggest(&name, documents.generator_names.iter())
                .help("name one that the documents define");
            }
            return None;
        };
        if self
            .steps
            .is_some_and(|it| !(1..=MOST_STEPS).contains(&it) || self.expression.is_none())
        {
            let message = format!("steps go from 1 to {MOST_STEPS}, and need a question");
            findings
                .report(Code::BadSize, Place::Nowhere, message)
                .help("ask about an expression of `results`");
        }
        if let Some(written) = &self.expression {
            let (span, expression) = (
                documents.sources.add_text(QUESTION_FILE, written),
                TemplateId(documents.templates.len()),
            );
            documents.templates.push(Text {
                value: written.as_str().into(),
                span,
                style: Style::Plain,
            });
            documents.expressions.insert(expression);
            documents.questions.push(document::Question {
                generator,
                expression,
                steps: self.steps,
                expectation: None,
            });
        }
        Some(generator)
    }
}

impl Loader {
    /// The odds of a generator, for each combination of the values that `question` gives.
    ///
    /// They are exact wherever the work allows, and say so otherwise. The catalog's expectations
    /// are not checked, so that the odds can show why one fails.
    ///
    /// # Errors
    ///
    /// If a document or the question has a mistake, or if even a sample would take too long.
    pub fn odds(&self, question: &Question) -> Result<Vec<Odds>, Error> {
        let options = ignoring_expectations(self.clone().deny_warnings(false)).options;
        let (mut documents, mut findings) = pipeline::read(Path::new(""), &self.inputs, &options);

        let generator = question.add_to(&mut documents, &mut findings);
        let checked = pipeline::check_documents(documents, findings, &options);
        let order = Order::written(&checked.documents);
        let compiled = checked.finish(&options, &order);
        let (Some(generator), Some(lowered)) = (generator, &compiled.lowered) else {
            return Err(Error(compiled.summary));
        };
        // A question with a slip would pass for a chance of 0.
        if let Some(slips) = compiled.summary.denying_those_in(QUESTION_FILE) {
            return Err(Error(slips));
        }
        let (mut solver, mut findings) = (
            Solver::new(&compiled.documents, &compiled.program, &options, lowered),
            Findings::default(),
        );
        let asked = compiled
            .program
            .questions
            .last()
            .filter(|_| question.expression.is_some());
        let settings = question.given.iter().map(|(name, values)| Setting {
            name,
            values,
            may_be_state: false,
            places: [Place::Nowhere, Place::Nowhere],
        });
        let cases = solver.cases(
            generator,
            &settings.collect::<Vec<_>>(),
            &Place::Nowhere,
            &mut findings,
        );
        let odds = cases.and_then(|cases| {
            let share = |work: u64| work / cases.len() as u64;
            // An exact answer is mostly far cheaper than its budget, so a curve keeps more than its share.
            let effort = Effort {
                structure: share(20 * EFFORT.structure).min(EFFORT.structure),
                enumeration: share(EFFORT.enumeration),
                sampling: share(EFFORT.sampling).max(LEAST_SAMPLING),
            };
            let subjects = cases.iter().map(|case| Subject {
                generator,
                case,
                steps: question.steps,
            });
            subjects
                .map(|subject| solver.odds(subject, asked, effort, &mut findings))
                .collect()
        });
        odds.ok_or_else(|| Error(findings.finish(&compiled.documents.sources, false)))
    }
}

/// The same loader, which checks no `expect`.
#[doc(hidden)]
pub fn ignoring_expectations(mut loader: Loader) -> Loader {
    loader.options.expectations = Expectations::Ignored;
    loader
}

/// A value for each input that a generator needs.
type Examples = for<'g> fn(&Catalog, &'g outline::Generator) -> Vec<(&'g str, String)>;

/// What [`Loader::check`] gives, the outline of a sound catalog, and the exact odds of each of its
/// generators that takes little work and needs no inputs but those that `examples` gives it.
#[must_use]
#[doc(hidden)]
pub fn with_odds(
    loader: &Loader,
    examples: Option<Examples>,
) -> (Report, Outline, Vec<Option<Odds>>) {
    /// For a whole catalog, and for one generator.
    const WORK: u64 = 4_000_000;
    const MOST_EACH: u64 = 100_000;
    let compiled = loader.compile();
    let (documents, program) = (&compiled.documents, &compiled.program);
    let outline = compiled
        .lowered
        .as_ref()
        .map(|_| Outline::new(documents, program));
    let mut odds = Vec::new();
    if let (Some(lowered), Some(outline)) = (&compiled.lowered, &outline)
        && !documents.generators.is_empty()
    {
        let mut solver = Solver::new(documents, program, loader.options(), lowered);
        let examples = examples.map(|examples| (examples, loader.link(lowered.clone())));
        let structure = MOST_EACH.min(WORK / documents.generators.len() as u64);
        let effort = Effort {
            structure,
            enumeration: structure / 10,
            sampling: 0,
        };
        for (index, outlined) in outline.generators.iter().enumerate() {
            let inputs = examples
                .iter()
                .flat_map(|(examples, catalog)| examples(catalog, outlined));
            let inputs: Vec<_> = inputs.collect();
            let settings = inputs.iter().map(|(name, value)| Setting {
                name,
                values: std::slice::from_ref(value),
                may_be_state: false,
                places: [Place::Nowhere, Place::Nowhere],
            });
            let (generator, ignored) = (GeneratorId(index), &mut Findings::default());
            let cases = solver.cases(
                generator,
                &settings.collect::<Vec<_>>(),
                &Place::Nowhere,
                ignored,
            );
            let found = cases.and_then(|cases| {
                let subject = Subject {
                    generator,
                    case: cases.first()?,
                    steps: None,
                };
                solver.odds(subject, None, effort, ignored)
            });
            odds.push(found.filter(|it| it.fails < 1.0));
        }
    }
    (loader.report(compiled), outline.unwrap_or_default(), odds)
}

//! What the templates mention, gathered before any value is followed.

use std::collections::HashSet;

use generator_core::__private::Builtin;

use crate::document::{Documents, Form, GeneratorId, TemplateId, forms, normalize};
use crate::syntax::walk::{self, Part};
use crate::syntax::{Call, Expr, ExprKind, Name, Step, StepKind, Templates};

pub(super) struct Survey<'a> {
    templates: Vec<Mentions<'a>>,
    /// What follows a `.`, or stands in quotes, in any template: the fields that may be read.
    pub words: HashSet<&'a str>,
    /// By generator.
    passed: Vec<Passed>,
    /// By the calls whose generator is not known.
    passed_to_any: Passed,
}

/// What one template mentions.
#[derive(Default)]
pub(super) struct Mentions<'a> {
    pub reads: Vec<&'a str>,
    pub assignments: Vec<&'a Name>,
    /// The generators that it calls by a literal name.
    pub callees: Vec<GeneratorId>,
    /// The parser reported an error in it.
    pub faulty: bool,
}

/// The variables that calls pass by `with:`.
#[derive(Clone, Default)]
struct Passed {
    names: HashSet<String>,
    /// A call computes the names.
    any: bool,
}

impl<'a> Survey<'a> {
    pub fn new(documents: &'a Documents, templates: &'a Templates) -> Self {
        let mut survey = Self {
            templates: Vec::with_capacity(documents.templates.len()),
            words: HashSet::new(),
            passed: vec![Passed::default(); documents.generators.len()],
            passed_to_any: Passed::default(),
        };
        for (index, text) in documents.templates.iter().enumerate() {
            let mut mentions = Mentions::default();
            match templates.get(TemplateId(index)) {
                Some(tree) => walk::block(tree, &mut |part| {
                    survey.note(documents, part, &mut mentions);
                }),
                None => mentions.faulty = true,
            }
            if mentions.faulty {
                survey.excuse(text);
            }
            survey.templates.push(mentions);
        }
        for form in documents.generators.iter().flat_map(forms) {
            if let Form::Generate {
                generator, with, ..
            } = form
            {
                let passed = survey.passed_to(documents.find_generator(generator).found());
                passed
                    .names
                    .extend(with.iter().map(|argument| argument.name.to_string()));
            }
        }
        survey
    }

    pub fn template(&self, id: TemplateId) -> &Mentions<'a> {
        &self.templates[id.0]
    }

    /// Whether any call may pass this variable to the generator.
    pub fn may_pass(&self, generator: GeneratorId, name: &str) -> bool {
        [&self.passed[generator.0], &self.passed_to_any]
            .iter()
            .any(|passed| passed.any || passed.names.contains(name))
            && !matches!(name, "loop" | "state" | "previous")
    }

    fn note(&mut self, documents: &Documents, part: Part<'a>, mentions: &mut Mentions<'a>) {
        match part {
            Part::Assigned(name) => mentions.assignments.push(name),
            Part::Step(step) => {
                mentions.faulty |= matches!(step.kind, StepKind::Invalid(_));
                self.words.extend(key(step));
            }
            Part::Expr(expr) => match &expr.kind {
                ExprKind::Variable(name) => mentions.reads.push(name),
                ExprKind::Call(call) if call.builtin == Builtin::Generate => {
                    let name = call.argument("name").and_then(Expr::as_text);
                    let callee = name.and_then(|name| documents.find_generator(name).found());
                    mentions.callees.extend(callee);
                    self.passed_to(callee).add(call);
                }
                // `loop.parent.x` reads `x`.
                ExprKind::Postfix { head, steps } if matches!(&head.kind, ExprKind::Variable(name) if name == "loop") =>
                {
                    mentions.reads.extend(steps.iter().skip(1).filter_map(key));
                }
                _ => self.words.extend(expr.as_text()),
            },
        }
    }

    fn passed_to(&mut self, callee: Option<GeneratorId>) -> &mut Passed {
        match callee {
            Some(id) => &mut self.passed[id.0],
            None => &mut self.passed_to_any,
        }
    }

    /// Any word of a template that was not understood may be a field read or a variable passed.
    fn excuse(&mut self, text: &'a str) {
        let words = text.split(|c: char| c.is_ascii() && !c.is_ascii_alphanumeric() && c != '_');
        self.words.extend(words.clone());
        if text.contains("generat") || text.contains("with") {
            self.passed_to_any
                .names
                .extend(words.map(|word| normalize(word).into_owned()));
        }
    }
}

impl Passed {
    fn add(&mut self, call: &Call) {
        match call.argument("with").map(|with| &with.kind) {
            None => {}
            Some(ExprKind::Mapping(pairs)) => {
                for (key, _) in pairs {
                    self.any |= key.as_text().is_none();
                    self.names
                        .extend(key.as_text().map(|name| normalize(name).into_owned()));
                }
            }
            Some(_) => self.any = true,
        }
    }
}

fn key(step: &Step) -> Option<&str> {
    match &step.kind {
        StepKind::Field(name) => Some(name),
        StepKind::Index(key) => key.as_text(),
        _ => None,
    }
}

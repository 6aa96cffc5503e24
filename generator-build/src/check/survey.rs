//! What the templates mention, gathered before any value is followed.

use std::collections::HashSet;

use generator_core::__private::LOOP_FIELDS;

use super::slot::Source;
use crate::document::{Documents, GeneratorId, normalize};
use crate::ir::walk::{self, Node};
use crate::ir::{
    Body, Expr, ExprKind, Function, Generate, GenerateParameter, Program, Role, Statement,
    StepKind, Target, Template,
};

pub(super) struct Survey<'a> {
    /// By template.
    templates: Vec<Mentions<'a>>,
    /// What follows a `.`, or stands in quotes, in any template: the fields that may be read.
    pub words: HashSet<&'a str>,
    /// By generator.
    passed: Vec<Passed>,
    /// By the calls whose generator is not known.
    passed_to_any: Passed,
    /// The names of the catalog's fields, tags and state values.
    members: HashSet<&'a str>,
    has_computed_keys: bool,
}

/// The keys of a map's cell or node.
const PLACE_KEYS: [&str; 8] = ["x", "y", "col", "row", "q", "r", "id", "value"];

/// What one template mentions.
#[derive(Default)]
pub(super) struct Mentions<'a> {
    /// The names of the variables that it reads.
    pub reads: Vec<&'a str>,
    pub assignments: Vec<&'a Target>,
    /// It belongs to a generator, and the parser reported no error in it.
    pub is_sound: bool,
}

/// The variables that calls pass by `with:`.
#[derive(Clone, Default)]
struct Passed {
    names: HashSet<String>,
    /// A call computes the names.
    any: bool,
}

impl<'a> Survey<'a> {
    pub fn new(documents: &'a Documents, program: &'a Program) -> Self {
        let mut survey = Self {
            templates: (documents.templates.iter())
                .map(|_| Mentions::default())
                .collect(),
            words: HashSet::new(),
            passed: vec![Passed::default(); documents.generators.len()],
            passed_to_any: Passed::default(),
            members: PLACE_KEYS.into_iter().chain(LOOP_FIELDS).collect(),
            has_computed_keys: false,
        };
        for list in &documents.lists {
            let fields = list.fields.iter().map(|field| field.name.as_str());
            let tags = list.tags.iter().map(|tag| tag.name.as_str());
            survey.members.extend(fields.chain(tags));
        }
        for generator in &documents.generators {
            let state = generator.state.iter().map(|value| value.name.as_str());
            survey.members.extend(state);
        }
        for function in &program.functions {
            if let Body::Record(fields) = &function.body {
                (survey.members).extend(fields.iter().map(|field| field.name.as_str()));
            }
            walk::function(function, &mut |node| {
                if let Node::Template(template) = node {
                    survey.note_template(template, function);
                } else if let Node::Step(step) = node
                    && let StepKind::Member { key, .. } = &step.kind
                {
                    // An expression without braces is in no template.
                    survey.words.extend(key.as_text());
                } else if let Node::Expr(expr) = node
                    && let ExprKind::Generate(call) = &expr.kind
                {
                    survey.note_call(call);
                }
            });
        }
        for (index, text) in documents.templates.iter().enumerate() {
            if !survey.templates[index].is_sound {
                survey.note_unparsed(text);
            }
        }
        survey
    }

    pub fn template(&self, template: &Template) -> &Mentions<'a> {
        &self.templates[template.id.0]
    }

    /// What each template of a generator mentions, in the order of a draw.
    pub fn templates(&self, function: &Function) -> Vec<&Mentions<'a>> {
        let mut all = Vec::new();
        walk::function(function, &mut |node| {
            if let Node::Template(template) = node {
                all.push(self.template(template));
            }
        });
        all
    }

    /// Whether any call may pass this variable to the generator.
    pub fn may_pass(&self, generator: GeneratorId, name: &str) -> bool {
        [&self.passed[generator.0], &self.passed_to_any]
            .iter()
            .any(|passed| passed.any || passed.names.contains(name))
    }

    /// Whether a call names this variable, or a mapping anywhere may have it as a key.
    pub fn is_ever_a_key(&self, generator: GeneratorId, name: &str) -> bool {
        let calls = [&self.passed[generator.0], &self.passed_to_any];
        calls.iter().any(|passed| passed.names.contains(name))
            || self.has_computed_keys
            || self.words.contains(name)
            || self.members.contains(name)
    }

    fn note_template(&mut self, template: &'a Template, function: &'a Function) {
        let mentions = &mut self.templates[template.id.0];
        mentions.is_sound = template.block.is_some();
        walk::template(template, &mut |node| match node {
            Node::Template(_) => {}
            Node::Statement(statement) => mentions.assignments.extend(targets(statement)),
            Node::Step(step) => mentions.is_sound &= !matches!(step.kind, StepKind::Invalid(_)),
            Node::Expr(expr) => {
                self.words.extend(expr.as_text());
                if let ExprKind::Mapping(pairs) = &expr.kind {
                    let is_written = |key: &Expr| matches!(key.kind, ExprKind::Literal(_));
                    self.has_computed_keys |= !pairs.iter().all(|(key, _)| is_written(key));
                }
                if let Source::Read(slot) = Source::of(expr, function) {
                    mentions.reads.push(slot.name(function));
                }
                if let ExprKind::Read { variable, .. } = expr.kind
                    && let Role::State(..) = function[variable].role
                {
                    self.words.extend(function[variable].name.split('.').nth(1));
                }
            }
        });
    }

    fn note_call(&mut self, call: &Generate) {
        let passed = match call.target.known() {
            Some(id) => &mut self.passed[id.0],
            None => &mut self.passed_to_any,
        };
        let Some(with) = call.argument(GenerateParameter::With) else {
            return;
        };
        let ExprKind::Mapping(pairs) = &with.kind else {
            passed.any = true;
            return;
        };
        for (key, _) in pairs {
            passed.any |= key.as_text().is_none();
            passed.names.extend(key.as_text().map(str::to_owned));
        }
    }

    /// Any word of a template that was not understood may be a field read or a variable passed.
    fn note_unparsed(&mut self, text: &'a str) {
        let words = text.split(|c: char| c.is_ascii() && !c.is_ascii_alphanumeric() && c != '_');
        self.words.extend(words.clone());
        if text.contains("generat") || text.contains("with") {
            self.passed_to_any
                .names
                .extend(words.map(|word| normalize(word).into_owned()));
        }
    }
}

/// What a `set` assigns.
pub(super) fn targets(statement: &Statement) -> &[Target] {
    match statement {
        Statement::Set { targets, .. } => targets,
        Statement::Capture { target, .. } => std::slice::from_ref(target),
        Statement::Text(_)
        | Statement::Print(_)
        | Statement::Inherit { .. }
        | Statement::If { .. }
        | Statement::For(_)
        | Statement::Apply { .. } => &[],
    }
}

/// The names of the variables that are read in what `walk` visits.
pub(super) fn reads<'a>(
    function: &'a Function,
    walk: impl FnOnce(&mut dyn FnMut(Node<'a>)),
) -> HashSet<&'a str> {
    let mut names = HashSet::new();
    walk(&mut |node| {
        if let Node::Expr(expr) = node
            && let Source::Read(slot) = Source::of(expr, function)
        {
            names.insert(slot.name(function));
        }
    });
    names
}

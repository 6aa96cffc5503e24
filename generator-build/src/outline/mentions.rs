//! The names that a generator's templates and fields mention.

use std::collections::{BTreeSet, HashSet};

use generator_core::__private::Builtin;

use crate::document::{Body, Form, Generator, TemplateId, normalize};
use crate::syntax::{Call, Expr, ExprKind, Node, NodeKind, Step, StepKind, Templates};

/// A name, or how a computed one starts.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Name {
    Whole(String),
    Start(String),
}

#[derive(Default)]
pub(super) struct Mentions {
    pub generators: HashSet<Name>,
    pub lists: HashSet<Name>,
    pub rolls: HashSet<Name>,
    variables: BTreeSet<String>,
    /// Each variable of a `with:`, and its generator where that is written out.
    passes: Vec<(Option<String>, String)>,
}

/// Who is passed which variable, across a catalog.
pub(super) struct Passing<'a>(HashSet<(Option<&'a str>, &'a str)>);

impl<'a> Passing<'a> {
    pub fn new(all: &'a [Mentions]) -> Self {
        let passes = all.iter().flat_map(|mentions| &mentions.passes);
        Self(
            passes
                .map(|(generator, variable)| (generator.as_deref(), variable.as_str()))
                .collect(),
        )
    }

    /// The undeclared variables that `generator` reads and may be passed.
    pub fn to(&self, generator: &Generator, mentions: &Mentions) -> Vec<String> {
        let declared: HashSet<_> = generator
            .inputs
            .iter()
            .map(|input| input.name.as_str())
            .collect();
        let is_passed = |variable: &&String| {
            let receivers = [Some(generator.header.name.as_str()), None];
            !declared.contains(variable.as_str())
                && receivers.iter().any(|&to| self.0.contains(&(to, variable)))
        };
        mentions
            .variables
            .iter()
            .filter(is_passed)
            .cloned()
            .collect()
    }
}

/// Those of `defined` that `names` may stand for.
pub(super) fn among(names: &HashSet<Name>, defined: &BTreeSet<&str>) -> BTreeSet<String> {
    let mut found = BTreeSet::new();
    for name in names {
        let (Name::Whole(start) | Name::Start(start)) = name;
        let fits = |other: &&&str| match name {
            Name::Whole(name) => *other == name,
            Name::Start(start) => other.starts_with(start),
        };
        found.extend(
            defined
                .range(start.as_str()..)
                .take_while(fits)
                .map(ToString::to_string),
        );
    }
    found
}

impl Mentions {
    pub fn of(generator: &Generator, templates: &Templates) -> Self {
        let mut mentions = Self::default();
        let mut ids: Vec<_> = generator
            .state
            .iter()
            .flat_map(|value| [Some(value.start), value.next])
            .flatten()
            .collect();
        let mut forms: Vec<_> = generator.vars.iter().map(|field| &field.form).collect();
        match &generator.body {
            Body::Templates { choices, .. } => {
                ids.extend(choices.iter().map(|choice| choice.template));
            }
            Body::Fields(fields) => forms.extend(fields.iter().map(|field| &field.form)),
            Body::Map(map) => forms.push(&map.cell),
            Body::Broken => {}
        }
        for form in forms {
            mentions.form(form, &mut ids);
        }
        for block in ids.into_iter().filter_map(|id| templates.get(id)) {
            mentions.block(block);
        }
        mentions
    }

    fn form(&mut self, form: &Form, ids: &mut Vec<TemplateId>) {
        match form {
            Form::Template { template, .. } => ids.push(*template),
            Form::Generate {
                generator, with, ..
            } => {
                self.generators.insert(Name::Whole(generator.to_string()));
                self.passes.extend(
                    with.iter()
                        .map(|passed| (Some(generator.to_string()), passed.name.to_string())),
                );
                ids.extend(with.iter().map(|passed| passed.value));
            }
            Form::Pick { list, filter, .. } => {
                self.lists.insert(Name::Whole(list.to_string()));
                ids.extend(filter.iter().flat_map(|tag| &tag.values));
            }
            Form::Roll { formula, with } => {
                self.rolls.insert(Name::Whole(formula.to_string()));
                ids.extend(with.iter().map(|passed| passed.value));
            }
            Form::Broken => {}
        }
    }

    fn block(&mut self, nodes: &[Node]) {
        for node in nodes {
            match &node.kind {
                NodeKind::Text(_) => {}
                NodeKind::Print(value) => self.expression(value),
                NodeKind::Set { values, .. } => self.expressions(values),
                NodeKind::Capture { body, .. } => self.block(body),
                NodeKind::If {
                    branches,
                    otherwise,
                } => {
                    for branch in branches {
                        self.expression(&branch.condition);
                        self.block(&branch.body);
                    }
                    self.block(otherwise);
                }
                NodeKind::For(each) => {
                    self.expression(&each.sequence);
                    self.block(&each.body);
                    self.block(&each.otherwise);
                }
                NodeKind::Apply { filters, body } => {
                    self.steps(filters);
                    self.block(body);
                }
            }
        }
    }

    fn expressions<'e>(&mut self, expressions: impl IntoIterator<Item = &'e Expr>) {
        for expression in expressions {
            self.expression(expression);
        }
    }

    fn expression(&mut self, expression: &Expr) {
        match &expression.kind {
            ExprKind::Literal(_) => {}
            ExprKind::Variable(name) => drop(self.variables.insert(name.clone())),
            ExprKind::Sequence(parts)
            | ExprKind::Power(parts)
            | ExprKind::Concat(parts)
            | ExprKind::And(parts)
            | ExprKind::Or(parts)
            | ExprKind::Coalesce(parts) => self.expressions(parts),
            ExprKind::Mapping(pairs) => {
                self.expressions(pairs.iter().flat_map(|(key, value)| [key, value]));
            }
            ExprKind::Call(call) => self.call(call),
            ExprKind::Unary { operand, .. } => self.expression(operand),
            ExprKind::Binary { head, links } => {
                self.expression(head);
                self.expressions(links.iter().map(|link| &link.operand));
            }
            ExprKind::Conditional { arms, otherwise } => {
                self.expressions(
                    arms.iter()
                        .flat_map(|arm| [Some(&arm.condition), arm.value.as_ref()])
                        .flatten(),
                );
                self.expression(otherwise);
            }
            ExprKind::Postfix { head, steps } => {
                self.expression(head);
                self.steps(steps);
            }
        }
    }

    fn steps(&mut self, steps: &[Step]) {
        for step in steps {
            match &step.kind {
                StepKind::Field(_) | StepKind::Invalid(_) => {}
                StepKind::Index(key) => self.expression(key),
                StepKind::Filter(call) | StepKind::Test { call, .. } => self.call(call),
            }
        }
    }

    fn call(&mut self, call: &Call) {
        self.expressions(call.arguments.iter().map(|argument| &argument.value));
        let named = |parameter| call.argument(parameter).map(names).unwrap_or_default();
        match call.builtin {
            Builtin::Pick | Builtin::Deal | Builtin::Drops => self.lists.extend(named("list")),
            Builtin::Roll => self.rolls.extend(named("formula")),
            Builtin::Generate => {
                self.generators.extend(named("name"));
                if let Some(ExprKind::Mapping(pairs)) = call.argument("with").map(|with| &with.kind)
                {
                    let generator = call.argument("name").and_then(Expr::as_text).map(composed);
                    let variables = pairs.iter().filter_map(|(key, _)| key.as_text());
                    self.passes
                        .extend(variables.map(|variable| (generator.clone(), composed(variable))));
                }
            }
            _ => {}
        }
    }
}

/// What can be told of the name that `expression` gives.
fn names(expression: &Expr) -> Vec<Name> {
    match &expression.kind {
        ExprKind::Concat(parts) => {
            let start = parts[0].as_text().filter(|start| !start.is_empty());
            start.map(composed).map(Name::Start).into_iter().collect()
        }
        ExprKind::Conditional { arms, otherwise } => arms
            .iter()
            .filter_map(|arm| arm.value.as_ref())
            .chain([&**otherwise])
            .flat_map(names)
            .collect(),
        _ => expression
            .as_text()
            .map(composed)
            .map(Name::Whole)
            .into_iter()
            .collect(),
    }
}

fn composed(name: &str) -> String {
    normalize(name).into_owned()
}

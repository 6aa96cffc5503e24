//! Whose words a value may hold. It ignores the order of a draw, and says nothing of what it
//! cannot follow.

use std::collections::{BTreeSet, HashMap, HashSet};

use generator_core::__private::{Builtin, Type};

use crate::document::{Documents, GRAMMAR_FIELDS, GeneratorId, ItemType, ListId};
use crate::ir::walk::{self, Node};
use crate::ir::{
    Body, Call, Expr, ExprKind, GenerateParameter, Literal, Name, NameIndex, Pattern, Program,
    RandomParameter, Statement, Step, StepKind, VariableId,
};

/// A value has no more origins than this, so that the work stays linear.
const MOST: usize = 32;

/// Texts that a translation may change, or a literal that may stand for one of them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Words<'a> {
    Literal(&'a str),
    Entries(ListId),
    Field(ListId, usize),
    Templates(GeneratorId),
}

/// How a value holds them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Held {
    Entry,
    Text,
    /// Among other text, or through a filter.
    Part,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Origin<'a> {
    pub words: Words<'a>,
    pub held: Held,
    /// The field of a record that they are in.
    pub member: Option<&'a str>,
}

/// Those of a value, or of the items of a sequence.
pub(super) type Origins<'a> = BTreeSet<Origin<'a>>;

fn capped<'a>(all: impl IntoIterator<Item = Origin<'a>>) -> Origins<'a> {
    let all: Origins<'_> = all.into_iter().collect();
    all.into_iter().take(MOST).collect()
}

fn only(words: Words<'_>, held: Held) -> Origins<'_> {
    let member = None;
    [Origin {
        words,
        held,
        member,
    }]
    .into()
}

fn printed(origins: Origins<'_>, held: Held) -> Origins<'_> {
    let all = origins.into_iter().map(|it| Origin {
        held: it.held.max(held),
        ..it
    });
    capped(all.filter(|it| it.held != Held::Part || !matches!(it.words, Words::Literal(_))))
}

pub(super) struct Tracer<'a> {
    documents: &'a Documents,
    program: &'a Program,
    lists: NameIndex,
    matches: HashMap<&'a Pattern, Vec<usize>>,
    /// The source texts that were translated. No other literal is of interest.
    sources: HashSet<&'a str>,
    results: HashMap<GeneratorId, Origins<'a>>,
    passed: HashMap<(GeneratorId, &'a str), Origins<'a>>,
    /// Those of the generator that was last entered.
    variables: HashMap<VariableId, Origins<'a>>,
}

impl<'a> Tracer<'a> {
    pub fn new(documents: &'a Documents, program: &'a Program, sources: HashSet<&'a str>) -> Self {
        let mut tracer = Self {
            documents,
            program,
            lists: NameIndex::new(documents.lists.iter().map(|it| it.header.name.as_str())),
            matches: HashMap::new(),
            sources,
            results: HashMap::new(),
            passed: HashMap::new(),
            variables: HashMap::new(),
        };
        for id in program.calls.callees_first() {
            tracer.enter(id);
            let result = tracer.body(id);
            tracer.results.insert(id, result);
        }
        tracer
    }

    /// Follows a generator's variables, with what the callers that were entered before it pass.
    pub fn enter(&mut self, id: GeneratorId) {
        let function = &self.program[id];
        self.variables.clear();
        for (variable, name) in function.parameters() {
            let passed = self.passed.get(&(id, name)).cloned();
            self.assign(variable, passed.unwrap_or_default());
        }
        for input in &function.inputs {
            if let Some(list) = input.list {
                let entries = only(Words::Entries(list), Held::Entry);
                self.variables.insert(input.variable, entries);
            }
        }
        for field in function.vars.iter().chain(function.body.fields()) {
            walk::expression(&field.value, &mut |node| self.visit(node));
            let value = self.of(&field.value);
            self.assign(field.variable, value);
        }
        walk::function(function, &mut |node| self.visit(node));
    }

    fn assign(&mut self, variable: VariableId, origins: Origins<'a>) {
        let known = self.variables.entry(variable).or_default();
        *known = capped(origins.into_iter().chain(known.iter().copied()));
    }

    fn visit(&mut self, node: Node<'a>) {
        match node {
            Node::Statement(statement) => self.bind(statement),
            Node::Expr(expr) => self.pass(expr),
            Node::Template(_) | Node::Step(_) => {}
        }
    }

    fn bind(&mut self, statement: &'a Statement) {
        if let Statement::Set { targets, values } = statement {
            for (target, value) in targets.iter().zip(values) {
                let value = self.of(value);
                self.assign(target.variable, value);
            }
        } else if let Statement::Capture { target, body } = statement {
            let value = self.block(body);
            self.assign(target.variable, value);
        } else if let Statement::Inherit { variable, value } = statement {
            let value = self.of(value);
            self.assign(*variable, value);
        } else if let Statement::For(repetition) = statement {
            let items = self.of(&repetition.sequence);
            self.assign(repetition.value.variable, items);
        }
    }

    /// Hands values to arrow functions and to other generators.
    fn pass(&mut self, expr: &'a Expr) {
        if let ExprKind::Pick(pick) = &expr.kind {
            for argument in &pick.arguments {
                if let ExprKind::Arrow(arrow) = &argument.value.kind {
                    let entries = self.of(expr);
                    self.assign(arrow.parameters[0], entries);
                }
            }
        } else if let ExprKind::Chain { head, steps } = &expr.kind {
            self.chain(head, steps);
        } else if let ExprKind::Times(times) = &expr.kind {
            for (variable, value) in &times.bindings {
                let value = self.of(value);
                self.assign(*variable, value);
            }
        } else if let ExprKind::Generate(call) = &expr.kind
            && let Some(callee) = call.target.known()
            && let Some(with) = call.argument(GenerateParameter::With)
        {
            for origin in self.of(with) {
                let Some(name) = origin.member else { continue };
                let known = self.passed.entry((callee, name)).or_default();
                let member = None;
                known.extend((known.len() < MOST).then_some(Origin { member, ..origin }));
            }
        }
    }

    fn body(&mut self, id: GeneratorId) -> Origins<'a> {
        let mut all = Origins::new();
        match &self.program[id].body {
            Body::Text { choices, filters } => {
                all = only(Words::Templates(id), Held::Text);
                for choice in choices {
                    all.append(&mut self.block(choice.template.statements()));
                }
                if !filters.is_empty() {
                    all = printed(all, Held::Part);
                }
            }
            Body::Record(fields) => {
                for field in fields {
                    let (value, member) = (self.of(&field.value), Some(field.name.as_str()));
                    all.extend(value.into_iter().map(|it| Origin { member, ..it }));
                }
            }
            Body::Value(value, _) => all = self.of(value),
            Body::Map(_) | Body::Table(_) | Body::Invalid => {}
        }
        capped(all)
    }

    fn literal(&self, text: &'a str) -> Origins<'a> {
        let known = self.sources.get(text.trim());
        known.map_or_else(Origins::new, |it| only(Words::Literal(it), Held::Text))
    }

    fn block(&mut self, statements: &'a [Statement]) -> Origins<'a> {
        let (mut all, mut parts) = (Origins::new(), 0);
        for statement in statements.iter().filter(|it| !it.is_blank()) {
            all.append(&mut match statement {
                Statement::Set { .. } | Statement::Capture { .. } | Statement::Inherit { .. } => {
                    continue;
                }
                Statement::Text(text) => self.literal(text),
                Statement::Print(value) => self.of(value),
                Statement::If {
                    branches,
                    otherwise,
                } => {
                    let blocks = branches.iter().map(|it| &it.body).chain([otherwise]);
                    capped(blocks.flat_map(|it| self.block(it)))
                }
                Statement::For(repetition) => printed(self.block(&repetition.body), Held::Part),
                Statement::Apply { body, .. } => printed(self.block(body), Held::Part),
            });
            parts += 1;
        }
        printed(all, if parts > 1 { Held::Part } else { Held::Text })
    }

    /// The lists that a name may stand for, unless they are many or any.
    pub fn lists(&mut self, name: &'a Name<ListId>) -> Vec<ListId> {
        let Name::Computed { among } = name else {
            return Vec::from_iter(name.known());
        };
        let mut all = BTreeSet::new();
        for pattern in among {
            let found = self.matches.entry(pattern);
            let found = found.or_insert_with(|| self.lists.matching(pattern));
            if found.len() > MOST || matches!(pattern, Pattern::StartsWith(it) if it.is_empty()) {
                return Vec::new();
            }
            all.extend(found.iter().copied().map(ListId));
        }
        all.into_iter().take(MOST).collect()
    }

    fn entries(&mut self, name: &'a Name<ListId>) -> Origins<'a> {
        let lists = self.lists(name).into_iter();
        capped(lists.flat_map(|it| only(Words::Entries(it), Held::Entry)))
    }

    pub fn any(&mut self, values: impl IntoIterator<Item = &'a Expr>) -> Origins<'a> {
        capped(values.into_iter().flat_map(|it| self.of(it)))
    }

    pub fn of(&mut self, expr: &'a Expr) -> Origins<'a> {
        match &expr.kind {
            ExprKind::Literal(Literal::Text(text)) => self.literal(text),
            ExprKind::Read { variable, .. } => {
                self.variables.get(variable).cloned().unwrap_or_default()
            }
            ExprKind::Sequence(items) | ExprKind::Coalesce(items) => self.any(items),
            ExprKind::Mapping(pairs) => capped(pairs.iter().flat_map(|(key, value)| {
                let member = key.as_text();
                self.of(value)
                    .into_iter()
                    .map(move |it| Origin { member, ..it })
            })),
            ExprKind::Template(template) => self.block(template.statements()),
            ExprKind::Pick(pick) => self.entries(&pick.target.list),
            ExprKind::Deal(draw) | ExprKind::Drops(draw) => self.entries(&draw.target),
            ExprKind::Entry { list, .. } => only(Words::Entries(*list), Held::Entry),
            ExprKind::Generate(call) => {
                let result = call.target.known().and_then(|id| self.results.get(&id));
                result.cloned().unwrap_or_default()
            }
            ExprKind::Random(draw) => self.any(draw.argument(RandomParameter::Values)),
            ExprKind::Times(times) => self.of(&times.value),
            ExprKind::Choose(choice) => self.any(choice.rows.iter().map(|it| &it.body)),
            ExprKind::Concat(parts) => printed(self.any(parts), Held::Part),
            ExprKind::Conditional { arms, otherwise } => {
                let values = arms
                    .iter()
                    .map(|it| it.value.as_ref().unwrap_or(&it.condition));
                self.any(values.chain([&**otherwise]))
            }
            ExprKind::Chain { head, steps } => self.chain(head, steps),
            ExprKind::Literal(_)
            | ExprKind::State(_)
            | ExprKind::Loop(_)
            | ExprKind::LoopField(..)
            | ExprKind::Convert { .. }
            | ExprKind::Roll(_)
            | ExprKind::Between(_)
            | ExprKind::Exact(_)
            | ExprKind::Chance(_)
            | ExprKind::Probe(_)
            | ExprKind::Arrow(_)
            | ExprKind::Unary { .. }
            | ExprKind::Binary { .. }
            | ExprKind::Power(_)
            | ExprKind::And(_)
            | ExprKind::Or(_)
            | ExprKind::Invalid => Origins::new(),
        }
    }

    fn chain(&mut self, head: &'a Expr, steps: &'a [Step]) -> Origins<'a> {
        let head = self.of(head);
        steps
            .iter()
            .fold(head, |value, step| self.step(value, step))
    }

    pub fn step(&mut self, subject: Origins<'a>, step: &'a Step) -> Origins<'a> {
        match &step.kind {
            StepKind::Member { key, .. } => match key.as_text() {
                Some(name) => capped(subject.into_iter().flat_map(|it| self.member(it, name))),
                None if matches!(key.kind, ExprKind::Literal(_)) => subject,
                None => Origins::new(),
            },
            StepKind::Filter(call) => self.filter(subject, call),
            StepKind::Test { .. } | StepKind::Invalid(_) => Origins::new(),
        }
    }

    fn filter(&mut self, subject: Origins<'a>, call: &'a Call) -> Origins<'a> {
        let arguments = call.arguments.iter().map(|it| &it.value);
        for argument in arguments.clone() {
            if let ExprKind::Arrow(arrow) = &argument.kind {
                self.assign(arrow.parameters[0], subject.clone());
                if call.builtin == Builtin::Map {
                    return self.of(&arrow.body);
                }
            }
        }
        if call.builtin == Builtin::Default {
            return capped(subject.into_iter().chain(self.any(arguments)));
        }
        match call.builtin.signature().result {
            Type::Any => subject,
            Type::Text => printed(subject, Held::Part),
            _ => Origins::new(),
        }
    }

    pub fn member(&self, of: Origin<'a>, name: &str) -> Origins<'a> {
        let list = match (of.member, of.held, of.words) {
            (Some(own), ..) if own == name => return only(of.words, of.held),
            (None, Held::Entry, _) if name == "text" => return only(of.words, Held::Text),
            (None, Held::Entry, Words::Entries(list)) if !GRAMMAR_FIELDS.contains(&name) => list,
            _ => return Origins::new(),
        };
        let fields = &self.documents[list].fields;
        let Some(index) = fields.iter().position(|it| it.name.as_str() == name) else {
            return Origins::new();
        };
        if let Some(ItemType::Entry(other)) = fields[index].declared.as_ref().map(|it| &it.item)
            && let Some(other) = self.documents.find_list(other).found()
        {
            return only(Words::Entries(other), Held::Entry);
        }
        only(Words::Field(list, index), Held::Text)
    }
}

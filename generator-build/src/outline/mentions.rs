//! The definitions that each generator may use, and the variables that it may be passed.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::{Family, Uses};
use crate::document::{Documents, GeneratorId, Header, normalize};
use crate::ir::walk::{self, Node};
use crate::ir::{
    Dice, Expr, ExprKind, Function, GenerateParameter, Name, NameIndex, Pattern, Program, Role,
};

/// A computed name that matches more than this is a [`Family`]. Naming all its members in each of
/// its users would take room in the product of their numbers.
const LISTED: usize = 20;

/// What one generator uses.
#[derive(Default)]
pub(super) struct Mentions {
    pub generators: Uses,
    pub lists: Uses,
    pub rolls: Uses,
}

/// Looks names up for all the generators of a catalog.
pub(super) struct Finder<'a> {
    generators: Namespace<'a>,
    lists: Namespace<'a>,
    rolls: Namespace<'a>,
}

impl<'a> Finder<'a> {
    pub fn new(documents: &'a Documents) -> Self {
        Self {
            generators: Namespace::new(
                "generator",
                documents.generators.iter().map(|it| &it.header),
            ),
            lists: Namespace::new("list", documents.lists.iter().map(|it| &it.header)),
            rolls: Namespace::new("roll", documents.rolls.iter().map(|it| &it.header)),
        }
    }

    pub fn mentions(&mut self, function: &Function) -> Mentions {
        let mut mentions = Mentions::default();
        walk::function(function, &mut |node| {
            if let Node::Expr(expr) = node {
                self.note(expr, &mut mentions);
            }
        });
        mentions
    }

    /// Those that the generators so far have used.
    pub fn into_families(self) -> Vec<Family> {
        let all = [self.generators, self.lists, self.rolls].into_iter();
        all.flat_map(|namespace| namespace.families).collect()
    }

    fn note(&mut self, expr: &Expr, mentions: &mut Mentions) {
        let Mentions {
            generators,
            lists,
            rolls,
        } = mentions;
        match &expr.kind {
            ExprKind::Pick(draw) => self.lists.add(&draw.target.list, |id| id.0, lists),
            ExprKind::Deal(draw) | ExprKind::Drops(draw) => {
                self.lists.add(&draw.target, |id| id.0, lists);
            }
            ExprKind::Entry { list, .. } => self.lists.add(&Name::Known(*list), |id| id.0, lists),
            ExprKind::Generate(draw) => self.generators.add(&draw.target, |id| id.0, generators),
            ExprKind::Roll(draw) => match &draw.target {
                Dice::Named(name) => self.rolls.add(name, |id| id.0, rolls),
                Dice::Formula(_) | Dice::Held => {}
            },
            ExprKind::Literal(_)
            | ExprKind::Read { .. }
            | ExprKind::State(_)
            | ExprKind::Loop(_)
            | ExprKind::LoopField(..)
            | ExprKind::Sequence(_)
            | ExprKind::Mapping(_)
            | ExprKind::Template(_)
            | ExprKind::Convert { .. }
            | ExprKind::Between(_)
            | ExprKind::Random(_)
            | ExprKind::Times(_)
            | ExprKind::Exact(_)
            | ExprKind::Chance(_)
            | ExprKind::Probe(_)
            | ExprKind::Choose(_)
            | ExprKind::Arrow(_)
            | ExprKind::Unary { .. }
            | ExprKind::Binary { .. }
            | ExprKind::Power(_)
            | ExprKind::Concat(_)
            | ExprKind::And(_)
            | ExprKind::Or(_)
            | ExprKind::Coalesce(_)
            | ExprKind::Conditional { .. }
            | ExprKind::Chain { .. }
            | ExprKind::Invalid => {}
        }
    }
}

/// The definitions of one kind.
struct Namespace<'a> {
    kind: &'static str,
    names: Vec<&'a str>,
    index: NameIndex,
    /// By the pattern's label, so that each is searched for once.
    searched: HashMap<String, Matches>,
    families: Vec<Family>,
}

enum Matches {
    Few(Vec<usize>),
    Family,
}

impl<'a> Namespace<'a> {
    fn new(kind: &'static str, headers: impl Iterator<Item = &'a Header>) -> Self {
        let names: Vec<&str> = headers.map(|header| header.name.as_str()).collect();
        Self {
            kind,
            index: NameIndex::new(names.iter().copied()),
            names,
            searched: HashMap::new(),
            families: Vec::new(),
        }
    }

    fn add<T>(&mut self, name: &Name<T>, position: fn(&T) -> usize, uses: &mut Uses) {
        match name {
            Name::Known(id) => _ = uses.names.insert(self.names[position(id)].into()),
            Name::Computed { among } => among.iter().for_each(|it| self.add_matches(it, uses)),
            Name::Missing => {}
        }
    }

    fn add_matches(&mut self, pattern: &Pattern, uses: &mut Uses) {
        let label = match pattern {
            // That a name may be any tells a reader nothing.
            Pattern::StartsWith(part) | Pattern::EndsWith(part) if part.is_empty() => return,
            Pattern::StartsWith(start) => format!("{start}*"),
            Pattern::EndsWith(end) => format!("*{end}"),
            Pattern::Exactly(_) => {
                let found = self.index.matching(pattern).into_iter();
                return uses.names.extend(found.map(|at| self.names[at].into()));
            }
        };
        let matches = self.searched.entry(label.clone()).or_insert_with(|| {
            let found = self.index.matching(&normalized(pattern));
            if found.len() <= LISTED {
                return Matches::Few(found);
            }
            self.families.push(Family {
                kind: self.kind,
                label: label.clone(),
                members: found.iter().map(|&at| self.names[at].into()).collect(),
            });
            Matches::Family
        });
        match matches {
            Matches::Few(found) => uses
                .names
                .extend(found.iter().map(|&at| self.names[at].into())),
            Matches::Family => _ = uses.families.insert(label),
        }
    }
}

/// `pattern` with its part spelt as names are.
pub(super) fn normalized(pattern: &Pattern) -> Pattern {
    match pattern {
        Pattern::StartsWith(start) => Pattern::StartsWith(normalize(start).into()),
        Pattern::EndsWith(end) => Pattern::EndsWith(normalize(end).into()),
        Pattern::Exactly(_) => pattern.clone(),
    }
}

/// By list: whether a template may pick or deal from it.
pub(super) fn picked_lists(documents: &Documents, program: &Program) -> Vec<bool> {
    let mut is_picked = vec![false; documents.lists.len()];
    let mut patterns = HashSet::new();
    for function in &program.functions {
        walk::function(function, &mut |node| {
            let Node::Expr(expr) = node else { return };
            let name = if let ExprKind::Pick(pick) = &expr.kind {
                &pick.target.list
            } else if let ExprKind::Deal(deal) = &expr.kind {
                &deal.target
            } else {
                return;
            };
            match name {
                Name::Known(id) => is_picked[id.0] = true,
                Name::Computed { among } => patterns.extend(among),
                Name::Missing => {}
            }
        });
    }
    let index = NameIndex::new(documents.lists.iter().map(|it| it.header.name.as_str()));
    for at in patterns
        .into_iter()
        .flat_map(|it| index.matching(&normalized(it)))
    {
        is_picked[at] = true;
    }
    is_picked
}

/// Each variable of a `with:`, and its generator where that is written out.
pub(super) struct Passing<'a>(HashSet<(Option<GeneratorId>, &'a str)>);

impl<'a> Passing<'a> {
    pub fn new(program: &'a Program) -> Self {
        let mut passed = HashSet::new();
        for function in &program.functions {
            walk::function(function, &mut |node| {
                if let Node::Expr(expr) = node
                    && let ExprKind::Generate(call) = &expr.kind
                    && let Some(with) = call.argument(GenerateParameter::With)
                    && let ExprKind::Mapping(pairs) = &with.kind
                {
                    let names = pairs.iter().filter_map(|(key, _)| key.as_text());
                    passed.extend(names.map(|name| (call.target.known(), name)));
                }
            });
        }
        Self(passed)
    }

    /// The undeclared variables that a generator reads and may be passed.
    pub fn to(&self, id: GeneratorId, function: &Function) -> Vec<String> {
        let is_passed = |name: &str| {
            [Some(id), None]
                .iter()
                .any(|&to| self.0.contains(&(to, name)))
        };
        let variables = function.variables.iter();
        let passed = variables.filter(|it| it.role == Role::Passed && is_passed(&it.name));
        let sorted: BTreeSet<String> = passed.map(|it| it.name.to_string()).collect();
        sorted.into_iter().collect()
    }
}

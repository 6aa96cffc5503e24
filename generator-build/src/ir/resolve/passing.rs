//! What a formula or a row takes from its generator's variables without a `with:`.

use std::collections::{BTreeSet, HashSet};

use generator_core::__private::dice::Program;

use super::Resolver;
use super::scope::Binding;
use crate::document::{GeneratorId, Text};
use crate::finding::Code;
use crate::ir::{Expr, ExprKind, Extent, Literal, Location, Step, StepKind};

pub(super) type Pairs = Vec<(Expr, Expr)>;

fn keys(pairs: &Pairs) -> HashSet<String> {
    pairs
        .iter()
        .filter_map(|(key, _)| Some(key.as_text()?.to_owned()))
        .collect()
}

impl Resolver<'_, '_> {
    fn key(&mut self, name: &str, location: &Location) -> Expr {
        self.node(
            ExprKind::Literal(Literal::Text(name.into())),
            location.clone(),
        )
    }

    /// Adds each of `names` that `pairs` lacks and the generator has. The checks report the others.
    pub(super) fn pass_to_formula<'n>(
        &mut self,
        names: impl Iterator<Item = &'n str>,
        formula: &Text,
        is_guarded: bool,
        pairs: &mut Pairs,
    ) {
        let (mut given, whole) = (keys(pairs), Location::of(formula));
        for name in names {
            let is_given = given.contains(name)
                || name
                    .match_indices('.')
                    .any(|(dot, _)| given.contains(&name[..dot]));
            let start = formula.find(&format!("@{name}"));
            let location = start.map_or_else(
                || whole.clone(),
                |at| whole.at(Extent::new(at, at + 1 + name.len())),
            );
            if !is_given && let Some(value) = self.path(name, is_guarded, &location) {
                self.mention_in_formula(name, &value, &whole);
                given.insert(name.into());
                pairs.push((self.key(name, &location), value));
            }
        }
    }

    pub(super) fn formula_variables(
        &mut self,
        program: Program<'_>,
        formula: &Text,
    ) -> Option<Expr> {
        let mut pairs = Pairs::new();
        self.pass_to_formula(program.variables(), formula, false, &mut pairs);
        self.mapping_of(pairs, formula)
    }

    /// The read that `@foe.level` or `@state.pity` stands for.
    fn path(&mut self, name: &str, is_guarded: bool, location: &Location) -> Option<Expr> {
        let mut parts = name.split('.');
        let variable = match self.scope.declared(parts.next()?)? {
            Binding::Variable(variable) => variable,
            Binding::State(moment) => {
                let member = parts.next()?;
                self.state[self
                    .generator
                    .state
                    .iter()
                    .position(|it| it.name.as_str() == member)?][moment as usize]
            }
            Binding::Loop { .. } => return None,
        };
        let head = self.node(
            ExprKind::Read {
                variable,
                is_guarded,
            },
            location.clone(),
        );
        let steps = parts.map(|part| Step {
            kind: StepKind::Member {
                key: self.key(part, location),
                is_guarded,
            },
            location: location.clone(),
        });
        let steps: Vec<_> = steps.collect();
        if steps.is_empty() {
            return Some(head);
        }
        Some(self.node(
            ExprKind::Chain {
                head: head.into(),
                steps,
            },
            location.clone(),
        ))
    }

    /// Adds each input of `callees`, and each variable that they hand on, that the generator has.
    pub(super) fn pass_to_callees(
        &mut self,
        callees: &[GeneratorId],
        at: &Text,
        pairs: &mut Pairs,
    ) {
        let (documents, given, location) = (self.documents, keys(pairs), Location::of(at));
        let mut names = BTreeSet::new();
        for &callee in callees {
            if !self.afford(1 + documents[callee].inputs.len() / 8, &location) {
                return;
            }
            names.extend(
                documents[callee]
                    .inputs
                    .iter()
                    .map(|input| input.name.as_str()),
            );
            names.extend(self.catalog.inheritance.of(callee).keys());
        }
        for name in names.into_iter().filter(|name| !given.contains(*name)) {
            let value = if self.catalog.inheritance.of(self.id).contains_key(name) {
                let read = self.variable(name, usize::MAX, true);
                Some(self.node(read, location.clone()))
            } else {
                self.path(name, false, &location)
            };
            if let Some(value) = value
                && self.afford(1, &location)
            {
                self.mention_handed_on(name, callees);
                pairs.push((self.key(name, &location), value));
            }
        }
    }

    /// Reports a variable that `callee` needs for a generator below it, and that `with` lacks.
    pub(super) fn require_inherited(
        &mut self,
        callee: GeneratorId,
        with: Option<&Expr>,
        at: &Location,
    ) {
        let inherited = self.catalog.inheritance.of(callee);
        let given = match with.map(|with| &with.kind) {
            _ if inherited.is_empty() => return,
            None => HashSet::new(),
            Some(ExprKind::Mapping(pairs))
                if pairs.iter().all(|(key, _)| key.as_text().is_some()) =>
            {
                keys(pairs)
            }
            Some(_) => return,
        };
        if let Some((name, _)) = inherited
            .iter()
            .find(|&(name, &is_needed)| is_needed && !given.contains(*name))
        {
            let callee = &self.documents[callee].header.name;
            let message = format!(
                "this calls `{callee}` without `{name}`, which a generator below it takes as an input"
            );
            self.findings
                .report(Code::MissingInput, at.place(), message)
                .help(format!("pass it by `with: {{{name}: …}}`"));
        }
    }
}

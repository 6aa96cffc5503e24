//! Where variables are bound and read.

use super::super::Resolver;
use super::super::scope::Binding;
use crate::document::{Body, GeneratorId};
use crate::ir::{
    CURSOR, Expr, ExprKind, Extent, Location, Mention, Mentions, Namespace, Role, Shape, Symbol,
    Usage, VariableId,
};

impl Resolver<'_, '_> {
    fn symbol(&self, variable: VariableId) -> Symbol {
        let own = &self.scope.variables[variable.0];
        let is_field = || {
            matches!(&self.generator.body, Body::Fields(fields)
                if fields.iter().any(|field| field.name.value == own.name))
        };
        let (namespace, name) = match own.role {
            _ if self.symbols.contains_key(&variable) => return self.symbols[&variable].clone(),
            Role::State(_, index) => (Namespace::State, &self.generator.state[index].name.value),
            Role::Shared if is_field() => (Namespace::Field, &own.name),
            _ => (Namespace::Variable, &own.name),
        };
        Symbol::new(namespace, &self.generator.header.name, name)
    }

    fn variable_mention(&self, variable: VariableId, usage: Usage, location: Location) -> Mention {
        Mention {
            shape: self
                .shapes
                .get(&variable)
                .map_or(Shape::Unknown, Shape::clone),
            ..Mention::new(self.symbol(variable), usage, location)
        }
    }

    /// Of an input, a state value, one of `vars` or a field.
    pub(in super::super) fn mention_definition(
        &mut self,
        variable: VariableId,
        location: impl FnOnce() -> Location,
    ) {
        self.noting(|this, mentions| {
            let mention = this.variable_mention(variable, Usage::Definition, location());
            this.symbols.insert(variable, mention.symbol.clone());
            mentions.written.push(mention);
        });
    }

    /// Of a `set`, a loop or an arrow function in the current template.
    pub(in super::super) fn mention_binding(&mut self, variable: VariableId, extent: Extent) {
        self.noting(|this, mentions| {
            let namespace = Namespace::Local(this.template.scalar.span, extent.start);
            let own = Symbol::new(namespace, "", &this.scope.variables[variable.0].name);
            // One that nothing declares is defined by whatever assigns it.
            let is_first = !this.symbols.contains_key(&variable);
            let symbol = this.symbols.entry(variable).or_insert(own);
            let is_passed = symbol.namespace == Namespace::Variable
                && !matches!(
                    this.scope.declared(&symbol.name),
                    Some(Binding::Variable(_))
                );
            let usage = if is_first || is_passed {
                Usage::Definition
            } else {
                Usage::Use
            };
            let mention = this.variable_mention(variable, usage, this.template.at(extent));
            mentions.written.push(mention);
        });
    }

    /// A template's own copy of a variable is that variable, to a writer.
    pub(in super::super) fn mention_copy(&mut self, copy: VariableId, original: &Expr) {
        self.noting(|this, _| {
            if let ExprKind::Read { variable, .. } = original.kind {
                this.symbols.insert(copy, this.symbol(variable));
            }
        });
    }

    /// `read` is what the word `written` gave. `member` is a written member that follows it.
    pub(in super::super) fn mention_read(
        &mut self,
        read: &ExprKind,
        written: &str,
        extent: Extent,
        member: Option<Extent>,
    ) {
        self.noting(|this, mentions| {
            if written.contains(CURSOR) {
                this.note_scope(mentions);
            }
            let (location, owner) = (this.template.at(extent), &this.generator.header.name);
            let (namespace, member) = match (read, member) {
                (&ExprKind::Read { variable, .. }, _) => {
                    let mention = this.variable_mention(variable, Usage::Use, location);
                    return mentions.written.push(mention);
                }
                (ExprKind::State(_), None) => {
                    return mentions.compute(Namespace::State, Some(owner), None, &location);
                }
                (ExprKind::State(_), Some(member)) => (Namespace::State, member),
                (ExprKind::Loop(_), Some(member)) => (Namespace::LoopField, member),
                _ => return,
            };
            let member = this.template.at(member);
            let symbol = Symbol::new(namespace, owner, member.text());
            mentions.add(symbol, Usage::Key, &member);
        });
    }

    fn note_scope(&self, mentions: &mut Mentions) {
        let visible = self.scope.visible().filter_map(|(name, binding)| {
            let shape = match binding {
                Binding::Variable(id) if self.scope.variables[id.0].role == Role::Reserved => {
                    return None;
                }
                Binding::Variable(id) => self.shapes.get(&id).cloned(),
                Binding::Loop { .. } | Binding::State(_) => None,
            };
            Some((name.into(), shape.unwrap_or(Shape::Unknown)))
        });
        mentions.in_scope = visible.collect();
    }

    /// `value` is what `@path` reads. Where `formula` does not hold it, an entry's formula does.
    pub(in super::super) fn mention_in_formula(
        &mut self,
        path: &str,
        value: &Expr,
        formula: &Location,
    ) {
        self.noting(|this, mentions| {
            let (head, steps) = if let ExprKind::Chain { head, steps } = &value.kind {
                (&**head, steps.as_slice())
            } else {
                (value, &[][..])
            };
            let ExprKind::Read { variable, .. } = head.kind else {
                return;
            };
            let (wanted, text) = (format!("@{path}"), formula.text());
            let goes_on = |it: char| it.is_alphanumeric() || matches!(it, '_' | '.');
            let starts = text.match_indices(&wanted).map(|(at, _)| at);
            let mut starts = starts
                .filter(|at| !text[at + wanted.len()..].starts_with(goes_on))
                .peekable();
            if starts.peek().is_none() {
                let Symbol {
                    namespace,
                    owner,
                    name,
                } = this.symbol(variable);
                mentions.compute(namespace, Some(&owner), Some(&name), formula);
            }
            let own = &this.scope.variables[variable.0].name;
            for start in starts {
                let mut end = start + 1 + own.len();
                let location = formula.at(Extent::new(start + 1, end));
                let mention = this.variable_mention(variable, Usage::Use, location);
                let mut subject = mention.shape.clone();
                mentions.written.push(mention);
                for step in steps {
                    let (before, length) = (mentions.written.len(), step_name(step).len());
                    this.member_mention(&subject, step, mentions);
                    for mention in &mut mentions.written[before..] {
                        mention.location = formula.at(Extent::new(end + 1, end + 1 + length));
                    }
                    (subject, end) = (this.after(&subject, step), end + 1 + length);
                }
            }
        });
    }

    /// A row gives its table's variable `name` to those of `callees` that take one.
    pub(in super::super) fn mention_handed_on(&mut self, name: &str, callees: &[GeneratorId]) {
        self.noting(|this, mentions| {
            let own = match this.scope.declared(name) {
                Some(Binding::Variable(variable)) => this.symbol(variable),
                _ => Symbol::new(Namespace::Variable, &this.generator.header.name, name),
            };
            for &id in callees {
                let callee = &this.documents[id];
                if callee.inputs.iter().any(|it| it.name.as_str() == name)
                    || this.catalog.inheritance.of(id).contains_key(name)
                {
                    let theirs = Symbol::new(Namespace::Variable, &callee.header.name, name);
                    mentions.linked.push([own.clone(), theirs]);
                }
            }
        });
    }
}

fn step_name(step: &crate::ir::Step) -> &str {
    match &step.kind {
        crate::ir::StepKind::Member { key, .. } => key.as_text().unwrap_or_default(),
        _ => "",
    }
}

//! Reads names, and sets variables.

use std::collections::HashMap;

use super::Reader;
use super::script::Script;
use super::tree::ROOT;
use super::value::{Key, Kind, Nodes, Type, Value};
use crate::import::Remark;
use crate::import::rules::{Formula, Home, Piece, SymbolId};

/// What makes `[race = race.selectOne]` mean the list, although `race` is also a variable.
const SELECTIONS: [&str; 3] = ["selectOne", "evaluateItem", "consumableList"];

impl<'a> Reader<'a> {
    pub(super) fn name(&mut self, name: &'a str) -> Result<Value, Remark> {
        let at = self.place(name);
        match (name, self.known.variables.get(name)) {
            (_, Some(&Type::Scalar(kind))) => Ok(Value::Computed(
                Formula::variable(self.variable(name), at),
                kind,
            )),
            (_, Some(Type::Nodes(nodes))) => {
                let is_partial = nodes.is_partial || self.known.unset.contains(name);
                Ok(Value::Node(
                    Key::Held(self.variable(name)),
                    Nodes {
                        is_partial,
                        ..nodes.clone()
                    },
                ))
            }
            ("this", _) => Ok(self.node(self.this)),
            ("root", _) if self.tree.child(ROOT, name).is_none() => Ok(self.node(ROOT)),
            ("true" | "false", _) => Ok(Value::Computed(Formula::atom(name), Kind::Boolean)),
            _ => self.list(name),
        }
    }

    fn list(&mut self, name: &'a str) -> Result<Value, Remark> {
        let list = self
            .tree
            .list(name)
            .map_err(|reason| self.refusal(name, reason))?;
        let caller = self.tree.top(self.current);
        self.calls
            .extend((caller != list).then_some((caller, list)));
        Ok(self.node(list))
    }

    fn variable(&mut self, name: &'a str) -> SymbolId {
        let at = self.place(name);
        *self
            .variables
            .entry(name)
            .or_insert_with(|| self.grammar.add(name, at, Home::Inline))
    }

    pub(super) fn assign(
        &mut self,
        name: &'a str,
        script: &Script<'a>,
        setup: &mut Vec<Piece>,
    ) -> Result<Value, Remark> {
        let (at, tree) = (self.place(name), self.tree);
        let is_list = |name: &str| {
            tree.child(ROOT, name)
                .is_some_and(|list| !tree.nodes[list].items.is_empty())
        };
        let is_path = |script: &Script<'_>| matches!(script, Script::Name(_) | Script::Member(..));
        let value = match script {
            Script::Member(owner, method)
                if SELECTIONS.contains(method)
                    && matches!(**owner, Script::Name(it) if it == name && is_list(it)) =>
            {
                let list = self.list(name)?;
                self.member(list, method, setup)?
            }
            // Each branch may give a list, which a conditional's text would not keep.
            Script::If(condition, then, otherwise) if is_path(then) && is_path(otherwise) => {
                let [then, otherwise] = [then, otherwise].map(|branch| {
                    Script::Sequence(vec![
                        Script::Assign(name, branch.clone()),
                        Script::Text(&name[..0]),
                    ])
                });
                let (condition, _) = self.formula(condition, at, setup)?;
                let (then, otherwise) = (self.branch(&then, at)?.0, self.branch(&otherwise, at)?.0);
                setup.push(Piece::If {
                    condition,
                    then,
                    otherwise,
                });
                return self.assigned(name);
            }
            _ => self.evaluate(script, at, setup)?,
        };
        let holds_nodes = !matches!(self.known.variables.get(name), Some(Type::Scalar(_)));
        let pieces = match value {
            Value::Node(key, nodes) if nodes.ids().any(|id| tree.nodes[id].has_members()) => {
                self.learn_nodes(name, &nodes)?;
                match key.into_formula(&nodes, at) {
                    key if !holds_nodes => {
                        self.printed(Value::Node(Key::Drawn(key), nodes), at, setup)?
                            .0
                    }
                    key if nodes.trail.is_empty() => vec![Piece::Print(key)],
                    key => vec![Piece::Print(key), Piece::Text(nodes.trail)],
                }
            }
            Value::Printed(pieces, _) if pieces.is_empty() => {
                self.cleared.insert(name);
                pieces
            }
            Value::Printed(pieces, kind) => {
                self.learn_kind(name, kind);
                pieces
            }
            value => {
                let (formula, kind) = self.computed(value, at, setup)?;
                self.learn_kind(name, kind);
                vec![Piece::Print(formula)]
            }
        };
        setup.push(Piece::set(self.variable(name), pieces));
        self.assigned(name)
    }

    /// The value of a variable that was just set. The first pass does not know it yet.
    fn assigned(&mut self, name: &'a str) -> Result<Value, Remark> {
        if self.known.variables.contains_key(name) {
            self.name(name)
        } else {
            Ok(Value::Printed(Vec::new(), Kind::Text))
        }
    }

    fn learn_kind(&mut self, name: &str, kind: Kind) {
        let kind = match self.learned.variables.get(name) {
            Some(&Type::Scalar(other)) => kind.or(other),
            Some(Type::Nodes(_)) => Kind::Text,
            None => kind,
        };
        self.learned
            .variables
            .insert(name.into(), Type::Scalar(kind));
    }

    fn learn_nodes(&mut self, name: &'a str, nodes: &Nodes) -> Result<(), Remark> {
        let at = self.place(name);
        let by_key = nodes
            .by_key
            .iter()
            .map(|(key, id)| (format!("{key}{}", nodes.trail), *id));
        let new = || {
            Type::Nodes(Nodes {
                by_key: Vec::new(),
                trail: String::new(),
                ..*nodes
            })
        };
        let Type::Nodes(held) = self
            .learned
            .variables
            .entry(name.into())
            .or_insert_with(new)
        else {
            self.learn_kind(name, Kind::Text);
            return Ok(());
        };
        let known: HashMap<_, _> = held.by_key.iter().cloned().collect();
        for (key, id) in by_key {
            match known.get(&key) {
                None => held.by_key.push((key, id)),
                Some(&other) if other == id => {}
                Some(_) => {
                    return Err(Remark::new(
                        at,
                        format!(
                            "`{name}` is given items of two lists that both have `{key}`; use two variables"
                        ),
                    ));
                }
            }
        }
        held.is_partial |= nodes.is_partial;
        held.is_consumable |= nodes.is_consumable;
        held.entries_of = held
            .entries_of
            .filter(|_| held.entries_of == nodes.entries_of);
        Ok(())
    }

    /// A variable that is given `""` may still hold items elsewhere.
    pub(super) fn learn_cleared(&mut self) {
        for name in std::mem::take(&mut self.cleared) {
            match self.learned.variables.get_mut(name) {
                Some(Type::Nodes(nodes)) => (nodes.is_partial, nodes.entries_of) = (true, None),
                _ => self.learn_kind(name, Kind::Text),
            }
        }
    }
}

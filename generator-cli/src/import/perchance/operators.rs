//! Evaluates a script: its names, its variables and its operators.

use std::collections::HashMap;

use super::Reader;
use super::script::Script;
use super::tree::{NodeId, ROOT};
use super::value::{Key, Kind, Nodes, Type, Value};
use crate::import::Remark;
use crate::import::rules::{Binding, Formula, Home, Piece, SymbolId};
use crate::import::syntax::quoted;

/// What makes `[race = race.selectOne]` mean the list, although `race` is also a variable.
const SELECTIONS: [&str; 3] = ["selectOne", "evaluateItem", "consumableList"];

impl<'a> Reader<'a> {
    /// The value of `script`. What it does first goes to `setup`.
    pub(super) fn evaluate(
        &mut self,
        script: &Script<'a>,
        at: usize,
        setup: &mut Vec<Piece>,
    ) -> Result<Value, Remark> {
        match script {
            Script::Number(digits) => {
                let number: f64 = digits
                    .parse()
                    .map_err(|_| self.refusal(digits, format!("`{digits}` is not a number")))?;
                Ok(Value::Computed(
                    Formula::atom(number.to_string()),
                    Kind::Number,
                ))
            }
            Script::Text(text) => Ok(Value::Printed(self.pieces(text).0, Kind::Text)),
            Script::Name(name) => self.name(name),
            Script::Member(owner, name) => {
                let owner = self.evaluate(owner, at, setup)?;
                self.member(owner, name, setup)
            }
            Script::Index(owner, key) => {
                let owner = self.evaluate(owner, at, setup)?;
                self.index(owner, key, at, setup)
            }
            Script::Call(callee, arguments) => self.call(callee, arguments, at, setup),
            Script::Unary(sign, operand) => {
                let (operator, kind) = if *sign == "!" {
                    ("not ", Kind::Boolean)
                } else {
                    ("-", Kind::Number)
                };
                Ok(Value::Computed(
                    Formula::prefixed(operator, self.formula(operand, at, setup)?.0),
                    kind,
                ))
            }
            Script::Binary(left, sign @ ("&&" | "||"), right) => {
                self.logical(left, sign, right, at, setup)
            }
            Script::Binary(left, sign, right) => self.binary(left, sign, right, at, setup),
            Script::If(condition, then, otherwise) => {
                self.conditional(condition, [then, otherwise], at, setup)
            }
            Script::Assign(name, value) => self.assign(name, value, setup),
            Script::Sequence(steps) => {
                let mut last = Value::Printed(Vec::new(), Kind::Text);
                for step in steps {
                    // Merely naming a property evaluates it. Naming a list does nothing.
                    let is_property = |id: NodeId| self.tree.nodes[id].value.is_some();
                    if matches!(&last, Value::Node(_, nodes) if nodes.ids().all(is_property))
                        || matches!(last, Value::Printed(..))
                    {
                        let (dropped, _) = self.printed(last, at, setup)?;
                        setup.extend((!dropped.is_empty()).then_some(Piece::Silent(dropped)));
                    }
                    last = self.evaluate(step, at, setup)?;
                }
                Ok(last)
            }
        }
    }

    pub(super) fn formula(
        &mut self,
        script: &Script<'a>,
        at: usize,
        setup: &mut Vec<Piece>,
    ) -> Result<(Formula, Kind), Remark> {
        let value = self.evaluate(script, at, setup)?;
        self.computed(value, at, setup)
    }

    fn name(&mut self, name: &'a str) -> Result<Value, Remark> {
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

    fn assign(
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

    fn binary(
        &mut self,
        left: &Script<'a>,
        sign: &str,
        right: &Script<'a>,
        at: usize,
        setup: &mut Vec<Piece>,
    ) -> Result<Value, Remark> {
        let (left, right) = (
            self.evaluate(left, at, setup)?,
            self.evaluate(right, at, setup)?,
        );
        let is_text = |value: &Value| match value {
            Value::Printed(_, kind) | Value::Computed(_, kind) => *kind == Kind::Text,
            Value::Node(_, nodes) => self.kind(nodes.ids()) == Kind::Text,
            Value::Selection { .. } => true,
        };
        if sign == "+" && (is_text(&left) || is_text(&right)) {
            let mut pieces = self.printed(left, at, setup)?.0;
            pieces.extend(self.printed(right, at, setup)?.0);
            return Ok(Value::Printed(pieces, Kind::Text));
        }
        let (operator, binding, kind) = match sign {
            "+" | "-" => (sign, Binding::Sum, Kind::Number),
            "*" | "/" | "%" => (sign, Binding::Product, Kind::Number),
            _ => (
                &sign[..sign.len().min(2)],
                Binding::Comparison,
                Kind::Boolean,
            ),
        };
        let (left, right) = (
            self.computed(left, at, setup)?.0,
            self.computed(right, at, setup)?.0,
        );
        Ok(Value::Computed(
            Formula::binary(left, operator, binding, right),
            kind,
        ))
    }

    fn logical(
        &mut self,
        left: &Script<'a>,
        sign: &str,
        right: &Script<'a>,
        at: usize,
        setup: &mut Vec<Piece>,
    ) -> Result<Value, Remark> {
        let (left, left_kind) = self.formula(left, at, setup)?;
        let mut then = Vec::new();
        let right = self.evaluate(right, at, &mut then)?;
        if let ("&&", Value::Printed(pieces, Kind::Text)) = (sign, &right)
            && (!then.is_empty() || matches!(pieces[..], [Piece::Text(_), ..]))
        {
            let printed = self.printed(right, at, &mut then)?.0;
            then.extend(printed);
            return Ok(Value::Printed(
                vec![Piece::If {
                    condition: left,
                    then,
                    otherwise: Vec::new(),
                }],
                Kind::Text,
            ));
        }
        let (right, kind) = self.computed(right, at, &mut then)?;
        if !then.is_empty() {
            return Err(Remark::new(
                at,
                format!("a variable cannot be set after `{sign}`; write it with `?` and `:`"),
            ));
        }
        Ok(match (sign, kind) {
            ("&&", Kind::Boolean) => {
                Value::Computed(Formula::binary(left, "and", Binding::And, right), kind)
            }
            ("&&", Kind::Number) => {
                Value::Computed(Formula::choice(left, right, Formula::atom("0")), kind)
            }
            ("&&", Kind::Text) => Value::Computed(
                Formula::choice(left, right, Formula::atom(quoted(""))),
                kind,
            ),
            (_, Kind::Boolean) => {
                Value::Computed(Formula::binary(left, "or", Binding::Or, right), kind)
            }
            _ => Value::Computed(
                Formula::binary(left, "?:", Binding::Choice, right),
                if left_kind == Kind::Text {
                    left_kind
                } else {
                    kind
                },
            ),
        })
    }

    fn conditional(
        &mut self,
        condition: &Script<'a>,
        [then, otherwise]: [&Script<'a>; 2],
        at: usize,
        setup: &mut Vec<Piece>,
    ) -> Result<Value, Remark> {
        let (condition, _) = self.formula(condition, at, setup)?;
        let (mut then_setup, mut otherwise_setup) = (Vec::new(), Vec::new());
        match (
            self.evaluate(then, at, &mut then_setup)?,
            self.evaluate(otherwise, at, &mut otherwise_setup)?,
        ) {
            (Value::Computed(then, kind), Value::Computed(otherwise, other))
                if kind != Kind::Text
                    && other != Kind::Text
                    && then_setup.is_empty()
                    && otherwise_setup.is_empty() =>
            {
                Ok(Value::Computed(
                    Formula::choice(condition, then, otherwise),
                    if kind == other { kind } else { Kind::Number },
                ))
            }
            (then, otherwise) => {
                let ((then, kind), (otherwise, other)) = (
                    self.after(then_setup, then, at)?,
                    self.after(otherwise_setup, otherwise, at)?,
                );
                Ok(Value::Printed(
                    vec![Piece::If {
                        condition,
                        then,
                        otherwise,
                    }],
                    kind.or(other),
                ))
            }
        }
    }

    fn branch(&mut self, script: &Script<'a>, at: usize) -> Result<(Vec<Piece>, Kind), Remark> {
        let mut setup = Vec::new();
        let value = self.evaluate(script, at, &mut setup)?;
        self.after(setup, value, at)
    }

    /// `setup`, and then the pieces that print `value`.
    fn after(
        &mut self,
        mut setup: Vec<Piece>,
        value: Value,
        at: usize,
    ) -> Result<(Vec<Piece>, Kind), Remark> {
        let (printed, kind) = self.printed(value, at, &mut setup)?;
        setup.extend(printed);
        Ok((setup, kind))
    }
}

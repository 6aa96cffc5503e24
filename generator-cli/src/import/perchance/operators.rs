//! Evaluates a script, and its operators.

use super::Reader;
use super::script::Script;
use super::tree::NodeId;
use super::value::{Kind, Value};
use crate::import::Remark;
use crate::import::rules::{Binding, Formula, Piece};
use crate::import::syntax::quoted;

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

    pub(super) fn branch(
        &mut self,
        script: &Script<'a>,
        at: usize,
    ) -> Result<(Vec<Piece>, Kind), Remark> {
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

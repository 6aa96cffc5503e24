//! Follows an expression.

use std::collections::HashMap;

use generator_core::__private::{Builtin, LOOP_FIELDS};

use super::Flow;
use super::fork::Fork;
use crate::check::domain::value::{Case, Constant, Value};
use crate::check::ops::access::key_text;
use crate::check::ops::text::{self, Demand};
use crate::check::ops::truth::Truth;
use crate::check::ops::{arithmetic, fold, surprise, typed};
use crate::check::precedence::is_bare_concatenation;
use crate::check::slot::Slot;
use crate::document::ScalarType;
use crate::ir::{Arm, Expr, ExprKind, Link, Template};

impl<'a> Flow<'a, '_> {
    pub(super) fn expression(&mut self, expr: &'a Expr) -> Value {
        self.demanded(expr, Demand::Followed)
    }

    /// Each arm is one call, which keeps this frame small: it recurses as deep as the brackets go.
    pub(super) fn demanded(&mut self, expr: &'a Expr, demand: Demand) -> Value {
        self.note_reached(expr);
        if expr.is_via_parent {
            return self.via_parent(expr);
        }
        match &expr.kind {
            ExprKind::Literal(literal) => Constant::from(literal).into(),
            ExprKind::Read {
                variable,
                is_guarded,
            } => self.read(*variable, *is_guarded, &expr.location),
            ExprKind::State(moment) => self.lookup((*moment).into()),
            ExprKind::Loop(_) => self.lookup(Slot::Loop),
            ExprKind::LoopField(_, field) => self.loop_field(LOOP_FIELDS[*field], demand),
            ExprKind::Sequence(items) => self.sequence(items),
            ExprKind::Mapping(pairs) => self.mapping(pairs),
            ExprKind::Template(template) => self.template(template, demand),
            ExprKind::Convert { template, to, .. } => self.convert(template, *to),
            ExprKind::Pick(draw) => self.pick(draw),
            ExprKind::Generate(draw) => self.generate(draw),
            ExprKind::Roll(draw) => self.roll(draw, demand),
            ExprKind::Between(draw) => self.between(draw, demand),
            ExprKind::Random(draw) => self.random(draw, demand),
            ExprKind::Deal(draw) => self.whole(Builtin::Deal, draw),
            ExprKind::Drops(draw) => self.whole(Builtin::Drops, draw),
            ExprKind::Unary {
                operator: Builtin::Not,
                ..
            }
            | ExprKind::And(_)
            | ExprKind::Or(_) => self.boolean(expr),
            ExprKind::Unary { operator, operand } => self.sign(*operator, operand),
            ExprKind::Binary { head, links } => self.binary(head, links),
            ExprKind::Power(operands) => self.power(operands),
            ExprKind::Concat(parts) => self.concatenation(parts, demand),
            ExprKind::Coalesce(operands) => self.coalesce(operands, demand),
            ExprKind::Conditional { arms, otherwise } => self.conditional(arms, otherwise, demand),
            ExprKind::Chain { head, steps } => self.chain(head, steps, demand),
            ExprKind::Entry { list, index } => self.cx.pools.single(*list, *index).into(),
            ExprKind::Times(times) => self.times(times),
            ExprKind::Exact(draw) => {
                self.roll(draw, Demand::Printed);
                Value::scalar()
            }
            ExprKind::Chance(chance) => self.chance(chance),
            // The row's own pick is followed, and an arrow function by what takes it.
            ExprKind::Probe(_) => Value::scalar(),
            ExprKind::Choose(choice) => self.choose_template(choice, &expr.location, demand),
            ExprKind::Arrow(_) | ExprKind::Invalid => Value::unknown(),
        }
    }

    fn chance(&mut self, chance: &'a Expr) -> Value {
        self.expression(chance);
        match chance
            .as_fraction()
            .map(generator_core::__private::tickets_by_chance)
        {
            Some((wins, 1)) => Constant::Bool(wins == 1).into(),
            _ => Value::scalar(),
        }
    }

    fn loop_field(&mut self, name: &str, demand: Demand) -> Value {
        let value = self.member(Slot::Loop, name, None);
        let least = match name {
            "index0" | "revindex0" => 0,
            "index" | "revindex" => 1,
            _ => return value,
        };
        if demand == Demand::Followed && self.cx.refines() {
            return Value::of_numbers([least].into_iter(), true).derived_from(&value);
        }
        value
    }

    fn convert(&mut self, template: &'a Template, to: ScalarType) -> Value {
        let texts = self.template(template, Demand::Followed);
        let place = (&self.cx.documents[template.id]).into();
        typed::worded(&mut self.cx, template, &texts, to);
        typed::typed(&mut self.cx, &texts, to, &place)
    }

    fn boolean(&mut self, expr: &'a Expr) -> Value {
        self.condition(expr).value()
    }

    fn sign(&mut self, operator: Builtin, operand: &'a Expr) -> Value {
        let value = self.expression(operand);
        arithmetic::operand(&mut self.cx, operator, &value, &operand.location.place());
        fold::apply(&mut self.cx, operator, &[Some(value)])
    }

    fn sequence(&mut self, items: &'a [Expr]) -> Value {
        let items: Vec<Value> = items.iter().map(|item| self.expression(item)).collect();
        let origins = items.iter().fold(0, |origins, item| origins | item.origins);
        let mut sequence = Value::from(Case::Sequence(items.into()));
        sequence.origins = origins;
        sequence
    }

    fn mapping(&mut self, written: &'a [(Expr, Expr)]) -> Value {
        let mut pairs = Vec::new();
        let mut places = HashMap::new();
        let (mut origins, mut is_known) = (0, true);
        for (key, value) in written {
            let (key, value) = (self.expression(key), self.expression(value));
            origins |= key.origins | value.origins;
            let Some(key) = key.as_constant().and_then(key_text) else {
                is_known = false;
                continue;
            };
            match *places.entry(key.clone()).or_insert(pairs.len()) {
                place if place < pairs.len() => pairs[place] = (key, value),
                _ => pairs.push((key, value)),
            }
        }
        let mut mapping = Value::from(if is_known {
            Case::Mapping(pairs.into())
        } else {
            Case::Unknown
        });
        mapping.origins = origins;
        mapping
    }

    fn binary(&mut self, head: &'a Expr, links: &'a [Link]) -> Value {
        let mut left = self.expression(head);
        // `'AC ' ~ 10 + 2` has a finding of its own, which says more.
        let is_checked = |operand| !is_bare_concatenation(operand);
        if is_checked(head) {
            arithmetic::operand(
                &mut self.cx,
                links[0].operator,
                &left,
                &head.location.place(),
            );
        }
        for link in links {
            let right = self.expression(&link.operand);
            if is_checked(&link.operand) {
                arithmetic::right_operand(
                    &mut self.cx,
                    link.operator,
                    &right,
                    &link.operand.location.place(),
                );
            }
            surprise::compared(&mut self.cx, link.operator, [&left, &right], &head.location);
            left = fold::apply(&mut self.cx, link.operator, &[Some(left), Some(right)]);
        }
        left
    }

    fn power(&mut self, operands: &'a [Expr]) -> Value {
        let operands: Vec<Value> = operands
            .iter()
            .map(|operand| {
                let value = self.expression(operand);
                arithmetic::operand(
                    &mut self.cx,
                    Builtin::Power,
                    &value,
                    &operand.location.place(),
                );
                value
            })
            .collect();
        let raise = |exponent, base| {
            fold::apply(&mut self.cx, Builtin::Power, &[Some(base), Some(exponent)])
        };
        operands
            .into_iter()
            .rev()
            .reduce(raise)
            .unwrap_or_else(Value::scalar)
    }

    fn concatenation(&mut self, parts: &'a [Expr], demand: Demand) -> Value {
        let mut whole = match demand {
            Demand::Followed => Value::text(""),
            Demand::Printed => Value::scalar(),
        };
        for part in parts {
            let value = self.demanded(part, demand);
            let text = text::print(&mut self.cx, &value, &part.location, demand);
            if demand == Demand::Followed {
                whole = text::concatenate(&mut self.cx, &whole, &text);
            }
        }
        whole
    }

    fn coalesce(&mut self, operands: &'a [Expr], demand: Demand) -> Value {
        let mut fork = Fork::new(self);
        for (index, operand) in operands.iter().enumerate() {
            if index + 1 == operands.len() {
                fork.way(self, &[], |flow| flow.demanded(operand, demand));
                break;
            }
            let (value, sides) = self.split(operand, Self::is_set);
            if !fork.branch(self, &sides, |_| {
                value.retaining(|case| *case != Case::Constant(Constant::Null))
            }) {
                break;
            }
        }
        fork.join(self)
    }

    /// The test that `??` makes.
    fn is_set(&mut self, expr: &'a Expr) -> (Value, Truth) {
        let value = self.expression(expr);
        let null = Case::Constant(Constant::Null);
        let truth = Truth {
            can_be_true: value.cases().iter().any(|case| *case != null),
            can_be_false: value.missing
                || value
                    .cases()
                    .iter()
                    .any(|case| *case == null || *case == Case::Unknown),
        };
        (value, truth)
    }

    fn conditional(&mut self, arms: &'a [Arm], otherwise: &'a Expr, demand: Demand) -> Value {
        let mut fork = Fork::new(self);
        for Arm { condition, value } in arms {
            let goes_on = if let Some(value) = value {
                let sides = self.condition(condition);
                fork.branch(self, &sides, |flow| flow.demanded(value, demand))
            } else {
                let (value, sides) = self.split(condition, Self::is_true);
                let may_be_true =
                    |case: &Case| !matches!(case, Case::Constant(constant) if !constant.is_true());
                fork.branch(self, &sides, |flow| {
                    text::without_entries(&mut flow.cx, &value.retaining(may_be_true), &["", "0"])
                })
            };
            if !goes_on {
                return fork.join(self);
            }
        }
        fork.way(self, &[], |flow| flow.demanded(otherwise, demand));
        fork.join(self)
    }
}

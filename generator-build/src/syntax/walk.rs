//! Visits every part of a template, reachable or not.

use super::{Call, Expr, ExprKind, Name, Node, NodeKind, Step, StepKind};

/// What a walk meets.
#[derive(Clone, Copy)]
#[allow(dead_code, reason = "its last reader needs only the assigned names")]
pub(crate) enum Part<'a> {
    Expr(&'a Expr),
    Step(&'a Step),
    /// A name that a `set` assigns.
    Assigned(&'a Name),
}

type Visit<'v, 'a> = &'v mut dyn FnMut(Part<'a>);

pub(crate) fn block<'a>(nodes: &'a [Node], visit: Visit<'_, 'a>) {
    for node in nodes {
        match &node.kind {
            NodeKind::Text(_) => {}
            NodeKind::Print(value) => expression(value, visit),
            NodeKind::Set { names, values } => {
                expressions(values, visit);
                for name in names {
                    visit(Part::Assigned(name));
                }
            }
            NodeKind::Capture { name, body } => {
                block(body, visit);
                visit(Part::Assigned(name));
            }
            NodeKind::If {
                branches,
                otherwise,
            } => {
                for branch in branches {
                    expression(&branch.condition, visit);
                    block(&branch.body, visit);
                }
                block(otherwise, visit);
            }
            NodeKind::For(repetition) => {
                expression(&repetition.sequence, visit);
                block(&repetition.body, visit);
                block(&repetition.otherwise, visit);
            }
            NodeKind::Apply { filters, body } => {
                block(body, visit);
                steps(filters, visit);
            }
        }
    }
}

pub(crate) fn expression<'a>(expr: &'a Expr, visit: Visit<'_, 'a>) {
    visit(Part::Expr(expr));
    match &expr.kind {
        ExprKind::Literal(_) | ExprKind::Variable(_) => {}
        ExprKind::Sequence(items)
        | ExprKind::Power(items)
        | ExprKind::Concat(items)
        | ExprKind::And(items)
        | ExprKind::Or(items)
        | ExprKind::Coalesce(items) => expressions(items, visit),
        ExprKind::Mapping(pairs) => {
            for (key, value) in pairs {
                expression(key, visit);
                expression(value, visit);
            }
        }
        ExprKind::Call(call) => arguments(call, visit),
        ExprKind::Unary { operand, .. } => expression(operand, visit),
        ExprKind::Binary { head, links } => {
            expression(head, visit);
            for link in links {
                expression(&link.operand, visit);
            }
        }
        ExprKind::Conditional { arms, otherwise } => {
            for arm in arms {
                expression(&arm.condition, visit);
                expressions(arm.value.as_slice(), visit);
            }
            expression(otherwise, visit);
        }
        ExprKind::Postfix { head, steps: chain } => {
            expression(head, visit);
            steps(chain, visit);
        }
    }
}

fn expressions<'a>(items: &'a [Expr], visit: Visit<'_, 'a>) {
    for item in items {
        expression(item, visit);
    }
}

fn steps<'a>(chain: &'a [Step], visit: Visit<'_, 'a>) {
    for step in chain {
        visit(Part::Step(step));
        match &step.kind {
            StepKind::Field(_) => {}
            StepKind::Index(key) => expression(key, visit),
            StepKind::Filter(call) | StepKind::Test { call, .. } => arguments(call, visit),
            StepKind::Invalid(values) => expressions(values, visit),
        }
    }
}

fn arguments<'a>(call: &'a Call, visit: Visit<'_, 'a>) {
    for argument in &call.arguments {
        expression(&argument.value, visit);
    }
}

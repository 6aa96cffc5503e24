//! Warns of a `range` up to an input or a state value that nothing keeps above its start.

use std::collections::HashMap;

use generator_core::__private::Builtin;

use super::ops::range::COUNTS_DOWN_CURE;
use crate::document::{Generator, InputType, ScalarType, StateType};
use crate::finding::{Code, Findings};
use crate::ir::walk::{self, Node};
use crate::ir::{Expr, ExprKind, Function, Literal, Statement, StepKind, VariableId};

pub(super) fn check(generator: &Generator, function: &Function, findings: &mut Findings) {
    let inputs = generator.inputs.iter().zip(&function.inputs);
    let inputs = inputs.filter(|(it, _)| matches!(it.kind, InputType::Scalar(ScalarType::Int)));
    let state = generator.state.iter().zip(&function.state);
    let state = state.filter(|(it, _)| matches!(it.kind, StateType::Scalar(ScalarType::Int)));
    // The least of each number that no condition looks at.
    let mut least: HashMap<VariableId, i64> = (inputs
        .map(|(it, input)| (input.variable, &it.clamp)))
    .chain(state.map(|(it, value)| (value.current, &it.clamp)))
    .map(|(variable, clamp)| {
        (
            variable,
            clamp.as_ref().map_or(i64::MIN, |ends| *ends.start()),
        )
    })
    .collect();
    let mut ranges = Vec::new();
    walk::function(function, &mut |node| {
        if let Node::Expr(expr) = node {
            ranges.extend(ends(expr));
        }
        for tested in tested(node).into_iter().filter_map(read) {
            least.remove(&tested);
        }
    });
    for (start, end) in ranges {
        if read(end)
            .and_then(|it| least.get(&it))
            .is_some_and(|&least| least < start)
        {
            let message = format!(
                "this counts down when `{}` is below {start}",
                end.location.text()
            );
            findings
                .report(Code::BackwardRange, end.location.place(), message)
                .help(COUNTS_DOWN_CURE);
        }
    }
}

/// Those of a `range` that starts at a literal.
fn ends(expr: &Expr) -> Option<(i64, &Expr)> {
    if let ExprKind::Chain { head, steps } = &expr.kind
        && let ExprKind::Literal(Literal::Int(start)) = head.kind
        && let StepKind::Filter(call) = &steps.first()?.kind
        && call.builtin == Builtin::CountTo
    {
        return Some((
            start,
            &call.arguments.iter().find(|it| it.parameter == 0)?.value,
        ));
    }
    None
}

/// What a node compares, or takes as true or false.
fn tested(node: Node<'_>) -> Vec<&Expr> {
    if let Node::Statement(Statement::If { branches, .. }) = node {
        return branches.iter().map(|it| &it.condition).collect();
    }
    let Node::Expr(Expr { kind, .. }) = node else {
        return Vec::new();
    };
    if let ExprKind::Binary { head, links } = kind
        && links[0].operator.signature().result == generator_core::__private::Type::Bool
    {
        vec![head, &links[0].operand]
    } else if let ExprKind::Conditional { arms, .. } = kind {
        arms.iter().map(|it| &it.condition).collect()
    } else if let ExprKind::And(operands) = kind {
        operands.iter().collect()
    } else {
        Vec::new()
    }
}

const fn read(expr: &Expr) -> Option<VariableId> {
    if let ExprKind::Read { variable, .. } = expr.kind {
        Some(variable)
    } else {
        None
    }
}

//! Warns where Twig groups operators otherwise than a reader would.

use generator_core::__private::{Builtin, Type};

use crate::finding::{Code, Findings};
use crate::ir::walk::{self, Node};
use crate::ir::{Expr, ExprKind, Function, Link};

pub(super) fn check(function: &Function, findings: &mut Findings) {
    walk::function(function, &mut |node| {
        if let Node::Expr(expr) = node
            && let ExprKind::Binary { head, links } = &expr.kind
        {
            concatenation_in_sum(head, links, findings);
            negation_in_comparison(head, &links[0], findings);
        }
    });
}

/// `'AC ' ~ 10 + 2` adds 2 to `'AC 10'`.
fn concatenation_in_sum(head: &Expr, links: &[Link], findings: &mut Findings) {
    let culprit = links
        .iter()
        .find(|link| is_bare_concatenation(head) || is_bare_concatenation(&link.operand));
    if let Some(link) = culprit
        && matches!(link.operator, Builtin::Add | Builtin::Subtract)
    {
        let sign = link.operator.signature().name;
        let message = format!(
            "`~` binds tighter than `{sign}`, so the texts are joined before the arithmetic"
        );
        findings
            .report(Code::SurprisingPrecedence, link.location.place(), message)
            .help(format!(
                "add parentheses: `a ~ (b {sign} c)`, or `(a ~ b) {sign} c` if that is meant"
            ));
    }
}

/// Whether this is `a ~ b` without parentheses.
pub(super) fn is_bare_concatenation(expr: &Expr) -> bool {
    // The first part of `"a#{b}"` starts after a quote, and that of `a ~ b` where the whole does.
    !expr.is_parenthesized
        && matches!(&expr.kind, ExprKind::Concat(parts) if parts[0].location.extent.start == expr.location.extent.start)
}

/// `not r == 3` compares `not r` with 3.
fn negation_in_comparison(head: &Expr, link: &Link, findings: &mut Findings) {
    let is_bare = |operand: &Expr| {
        matches!(
            operand.kind,
            ExprKind::Unary {
                operator: Builtin::Not,
                ..
            }
        ) && !operand.is_parenthesized
    };
    let signature = link.operator.signature();
    if signature.result == Type::Bool && is_bare(head) && !is_bare(&link.operand) {
        let sign = signature.name;
        let message =
            format!("`not` binds tighter than `{sign}`, so only the left side is negated");
        findings
            .report(
                Code::SurprisingPrecedence,
                head.location
                    .at(head.location.extent.to(link.location.extent))
                    .place(),
                message,
            )
            .help(format!(
                "add parentheses: `not (a {sign} b)`, or `(not a) {sign} b` if that is meant"
            ));
    }
}

//! Warns where Twig groups operators otherwise than a reader would.

use generator_core::__private::{Builtin, Type};

use crate::finding::{Code, Findings};
use crate::ir::walk::{self, Node};
use crate::ir::{Expr, ExprKind, Function, Link, StepKind};

pub(super) fn check(function: &Function, findings: &mut Findings) {
    walk::function(function, &mut |node| {
        let Node::Expr(expr) = node else { return };
        if let ExprKind::Binary { head, links } = &expr.kind {
            concatenation_in_sum(head, links, findings);
            negation_in_comparison(head, &links[0], findings);
        }
        spelt_number_in_arithmetic(expr, findings);
    });
}

/// `5 * 1000|grouped` multiplies a text, which in German reads as 1.
fn spelt_number_in_arithmetic(expr: &Expr, findings: &mut Findings) {
    let sign = |operator: Builtin| operator.signature().name;
    let (operands, whole): (Vec<&Expr>, _) = if let ExprKind::Binary { head, links } = &expr.kind
        && matches!(sign(links[0].operator), "+" | "-" | "*" | "/" | "//" | "%")
    {
        let rest = links.iter().map(|link| &link.operand);
        let whole = format!("a {} b", sign(links[0].operator));
        (rest.chain([&**head]).collect(), whole)
    } else if let ExprKind::Power(operands) = &expr.kind {
        (operands.iter().collect(), "a ** b".into())
    } else if let ExprKind::Unary { operator, operand } = &expr.kind
        && *operator != Builtin::Not
    {
        let minus = if *operator == Builtin::Positive {
            '+'
        } else {
            '-'
        };
        (vec![operand], format!("{minus}a"))
    } else {
        return;
    };
    for operand in operands {
        if let Some(filter) = bare_number_filter(operand) {
            let message = format!(
                "`|{filter}` binds tighter than arithmetic, which is then done on its text"
            );
            findings
                .report(
                    Code::SurprisingPrecedence,
                    operand.location.place(),
                    message,
                )
                .help(format!("add parentheses: `({whole})|{filter}`"));
        }
    }
}

/// The filter that makes the text of `expr` out of a number, if `expr` has no parentheses.
fn bare_number_filter(expr: &Expr) -> Option<&'static str> {
    use Builtin::{Grouped, Ordinal, Signed, Words};
    let ExprKind::Chain { steps, .. } = &expr.kind else {
        return None;
    };
    let filters = steps.iter().rev().map(|step| {
        if let StepKind::Filter(call) = &step.kind {
            Some(call.builtin)
        } else {
            None
        }
    });
    let last = filters.map_while(|it| it).find(|it| !it.changes_case())?;
    (!expr.is_parenthesized && matches!(last, Grouped | Ordinal | Signed | Words))
        .then(|| last.signature().name)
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

//! Warns of variables that nothing reads.

use std::collections::HashSet;

use super::survey::{Mentions, Survey, reads};
use crate::finding::{Code, Findings, Place};
use crate::ir::Function;
use crate::ir::walk;

/// A read of any variable of the same name counts, so that a `set` that hides one is let be.
pub(super) fn check(function: &Function, survey: &Survey<'_>, findings: &mut Findings) {
    let templates = survey.templates(function);
    if !templates.iter().all(|mentions| mentions.is_sound) {
        return;
    }
    for mentions in &templates {
        assignments(function, mentions, findings);
    }
    let mut later = reads(function, |visit| walk::after_vars(function, visit));
    let mut unread = Vec::new();
    for variable in function.vars.iter().rev() {
        unread.extend((!later.contains(variable.name.as_str())).then_some(&variable.name));
        later.extend(reads(function, |visit| {
            walk::expression(&variable.value, visit);
        }));
    }
    for name in unread.into_iter().rev() {
        report(name, name.into(), findings);
    }
}

fn assignments(function: &Function, mentions: &Mentions<'_>, findings: &mut Findings) {
    if mentions.assignments.is_empty() {
        return;
    }
    let mut settled: HashSet<&str> = mentions.reads.iter().copied().collect();
    for target in &mentions.assignments {
        let name = &*function[target.variable].name;
        if settled.insert(name) {
            report(name, target.location.place(), findings);
        }
    }
}

fn report(name: &str, place: Place, findings: &mut Findings) {
    if !name.starts_with('_') {
        findings
            .report(
                Code::UnusedVariable,
                place,
                format!("the variable `{name}` is never read"),
            )
            .help("remove it, or start its name with `_` if it is meant");
    }
}

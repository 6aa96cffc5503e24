//! Warns of variables that nothing reads.

use std::collections::{HashMap, HashSet};

use super::survey::{Mentions, Survey};
use crate::finding::{Code, Findings, Place};
use crate::ir::Function;
use crate::ir::walk::{self, Node};

/// A read of any variable of the same name counts, so that a `set` that hides one is let be.
pub(super) fn check(function: &Function, survey: &Survey<'_>, findings: &mut Findings) {
    let templates = survey.templates(function);
    if !templates.iter().all(|mentions| mentions.is_sound) {
        return;
    }
    for mentions in &templates {
        assignments(function, mentions, findings);
    }
    let state = function.state.iter();
    let mut position: usize = state.map(|it| 1 + usize::from(it.next.is_some())).sum();
    let last_read: HashMap<&str, usize> = (templates.iter().enumerate())
        .flat_map(|(position, it)| it.reads.iter().map(move |&name| (name, position)))
        .collect();
    for variable in &function.vars {
        walk::expression(&variable.value, &mut |node| {
            position += usize::from(matches!(node, Node::Template(_)));
        });
        if last_read.get(variable.name.as_str()) < Some(&position) {
            report(&variable.name, (&variable.name).into(), findings);
        }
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

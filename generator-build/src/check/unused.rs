//! Warns of variables that nothing reads.

use std::collections::HashSet;

use super::survey::Survey;
use crate::document::{Documents, Generator, TemplateId, templates_of, templates_of_form};
use crate::finding::{Code, Findings, Place};

pub(super) fn check(
    documents: &Documents,
    generator: &Generator,
    survey: &Survey<'_>,
    findings: &mut Findings,
) {
    let templates = templates_of(generator);
    if generator.header.broken
        || templates
            .iter()
            .any(|&template| survey.template(template).faulty)
    {
        return;
    }
    for &template in &templates {
        assignments(documents, template, survey, findings);
    }
    let in_state: usize = generator
        .state
        .iter()
        .map(|value| 1 + usize::from(value.next.is_some()))
        .sum();
    let of_vars: Vec<_> = generator
        .vars
        .iter()
        .map(|variable| templates_of_form(&variable.form))
        .collect();
    let in_body = &templates[in_state + of_vars.iter().map(Vec::len).sum::<usize>()..];
    let reads = |template: &TemplateId| survey.template(*template).reads.iter().copied();
    let mut read_later: HashSet<&str> = in_body.iter().flat_map(reads).collect();
    for (variable, own) in generator.vars.iter().zip(&of_vars).rev() {
        if !read_later.contains(variable.name.as_str()) {
            report(&variable.name, (&variable.name).into(), findings);
        }
        read_later.extend(own.iter().flat_map(reads));
    }
}

fn assignments(
    documents: &Documents,
    template: TemplateId,
    survey: &Survey<'_>,
    findings: &mut Findings,
) {
    let mentions = survey.template(template);
    if mentions.assignments.is_empty() {
        return;
    }
    let mut settled: HashSet<&str> = mentions.reads.iter().copied().collect();
    for name in &mentions.assignments {
        if settled.insert(&name.text) {
            report(
                &name.text,
                documents[template].at(name.extent.range()),
                findings,
            );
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

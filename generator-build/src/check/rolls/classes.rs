//! Checks what the values of classes read.

use std::collections::HashSet;

use super::variables;
use crate::document::{Class, Documents, Formula, Lookup, Named};
use crate::finding::{Code, Findings};

pub(super) fn check(documents: &Documents, findings: &mut Findings) {
    let default = documents
        .class_names
        .find("default")
        .map(|index| &documents.classes[index]);
    let sound = || documents.classes.iter().filter(|class| !class.broken);
    for value in sound().flat_map(|class| &class.values) {
        check_value(value, findings);
    }
    if matches!(default, Lookup::Broken) {
        return;
    }
    let default = default.found();
    let shared = default.map(own_names).unwrap_or_default();
    // Only what `default` does not settle itself is looked at again for each class.
    let open: Vec<_> = default
        .iter()
        .flat_map(|default| lacking(default, &shared))
        .collect();
    for class in sound().filter(|class| !class.is_default()) {
        let own = own_names(class);
        let replaced: HashSet<&str> = class
            .values
            .iter()
            .map(|value| value.name.as_str())
            .collect();
        let inherited = open
            .iter()
            .copied()
            .filter(|(value, _)| !replaced.contains(value.name.as_str()));
        let mut needed = lacking(class, &shared).chain(inherited);
        if let Some((value, name)) = needed.find(|(_, name)| !own.contains(name)) {
            let message = format!(
                "the class `{}` has no `own` value `{name}`, which `{}` reads",
                class.name, value.name
            );
            findings
                .report(Code::UnknownVariable, &class.name, message)
                .also(
                    value.value.place_of(&format!("own.{name}")),
                    "it is read here",
                )
                .suggest(name, own.iter().copied())
                .help(format!(
                    "add `own: {{ {name}: … }}` to the class, or to `default`"
                ));
        }
    }
}

fn own_names(class: &Class) -> HashSet<&str> {
    class.own.iter().map(|own| own.name.as_str()).collect()
}

/// Each `@own.NAME` that the values of `class` read and `known` lacks.
fn lacking<'a>(
    class: &'a Class,
    known: &HashSet<&str>,
) -> impl Iterator<Item = (&'a Named<Formula>, &'a str)> {
    let reads = class
        .values
        .iter()
        .flat_map(|value| variables(&value.value).map(move |name| (value, name)));
    reads.filter_map(|(value, name)| {
        Some((
            value,
            name.strip_prefix("own.")
                .filter(|own| !known.contains(own))?,
        ))
    })
}

fn check_value(
    Named {
        name,
        value: formula,
    }: &Named<Formula>,
    findings: &mut Findings,
) {
    const GIVEN: [&str; 2] = ["classlevel", "classfirst"];
    if name.as_str() == "mastered" || name.starts_with("classlevel.") {
        findings
            .report(
                Code::ReservedName,
                name,
                format!("a character already gives `@{name}`"),
            )
            .help("rename this value");
    }
    for variable in
        variables(formula).filter(|name| !GIVEN.contains(name) && !name.starts_with("own."))
    {
        findings
            .report(Code::UnknownVariable, formula.place_of(variable), format!("a class's value cannot read `@{variable}`"))
            .suggest(variable, GIVEN)
            .help("it sees `@classlevel`, `@classfirst` and `@own.NAME`; add the rest in the formula that reads the sum");
    }
}

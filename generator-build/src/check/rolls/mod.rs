//! Checks that the parts of a named roll, and of the classes, fit together.

mod aliases;
mod bands;
mod classes;

use std::collections::HashSet;

use generator_core::__private::dice::{GROUP_MEMBERS, group_variable};

use super::formulas::report_slip;
use super::weigher::Weigher;
use crate::document::{Clause, Documents, Formula, Lookup, Roll};
use crate::finding::{Code, Findings, Place, closest};

pub(super) fn check(documents: &Documents, findings: &mut Findings) {
    let mut weigher = Weigher::new();
    for roll in documents.rolls.iter().filter(|roll| !roll.header.broken) {
        let Some(formula) = &roll.formula else {
            continue;
        };
        let labels: Vec<&str> = formula.program().labels().collect();
        aliases::check(roll, findings);
        bands::check(roll, formula, &mut weigher, findings);
        check_clauses(roll, formula, findings);
        for side in &roll.compare {
            check_label(&side.name, (&side.name).into(), &labels, findings);
        }
        for flag in &roll.flags {
            check_flag(roll, &flag.value, &labels, findings);
        }
        check_class_levels(documents, roll, findings);
        check_slips(roll, findings);
        for formula in roll.formulas() {
            report_slip(formula.program(), formula.place(), findings);
        }
    }
    classes::check(documents, findings);
}

/// The variables of a formula, once each.
fn variables(formula: &Formula) -> impl Iterator<Item = &str> {
    let mut seen = HashSet::new();
    formula
        .program()
        .variables()
        .filter(move |name| seen.insert(*name))
}

fn check_clauses(roll: &Roll, formula: &Formula, findings: &mut Findings) {
    let Some(read) = &roll.read else { return };
    let mut lacks_target = !roll.can_have_target();
    let mut lacks_dice = !formula.program().has_dice();
    for (clause, range) in &roll.clauses {
        let written = &read[range.clone()];
        let needs_target = matches!(
            clause,
            Clause::Under | Clause::Steps(_) | Clause::Shift { .. }
        );
        let needs_dice = !matches!(clause, Clause::Under | Clause::Steps(_));
        if needs_target && std::mem::take(&mut lacks_target) {
            findings
                .report(
                    Code::BadDice,
                    read.at(range.clone()),
                    format!("`{written}` needs a target, and the roll has none"),
                )
                .help("add `total against F`, or `roll under, target F`");
        } else if needs_dice && std::mem::take(&mut lacks_dice) {
            findings
                .report(
                    Code::BadDice,
                    read.at(range.clone()),
                    format!("`{written}` reads dice, and the formula has none"),
                )
                .also(formula.place(), "the formula")
                .help("write the dice in `roll`: those of an alias count only by their total");
        }
    }
}

fn check_label(label: &str, place: Place, labels: &[&str], findings: &mut Findings) -> bool {
    let is_known = labels.contains(&label);
    if !is_known {
        findings
            .report(
                Code::BadDice,
                place,
                format!("no dice of this roll have the label `{label}`"),
            )
            .suggest(label, labels.iter().copied())
            .help(format!("label them in the formula, as in `d12[{label}]`"));
    }
    is_known
}

fn check_flag(roll: &Roll, flag: &Formula, labels: &[&str], findings: &mut Findings) {
    for name in variables(flag) {
        if name == "margin" && !roll.can_have_target() {
            findings
                .report(
                    Code::UnknownVariable,
                    flag.place_of(name),
                    "a roll without a target has no `@margin`",
                )
                .help("read `@total`, or give the roll a target");
        } else if let Some(rest) = name.strip_prefix("group.") {
            let (label, member) = group_variable(name).unwrap_or((rest, ""));
            if check_label(label, flag.place_of(name), labels, findings)
                && !GROUP_MEMBERS.contains(&member)
            {
                findings
                    .report(
                        Code::UnknownVariable,
                        flag.place_of(name),
                        format!("`@{name}` is nothing that a group tells"),
                    )
                    .suggest(member, GROUP_MEMBERS)
                    .help(format!(
                        "end it with one of `.{}`",
                        GROUP_MEMBERS.join("`, `.")
                    ));
            }
        }
    }
}

/// A misspelt class would count as level 0 for ever.
fn check_class_levels(documents: &Documents, roll: &Roll, findings: &mut Findings) {
    for formula in roll.formulas().filter(|_| !documents.classes.is_empty()) {
        for name in variables(formula) {
            if let Some(class) = name.strip_prefix("classlevel.")
                && documents.class_names.find(class) == Lookup::Unknown
            {
                findings
                    .report(
                        Code::UnknownVariable,
                        formula.place_of(name),
                        format!("there is no class `{class}`"),
                    )
                    .suggest(class, documents.class_names.iter())
                    .help("define it under `classes`");
            }
        }
    }
}

/// A name that the roll never reads may serve a caller's alias, so only a near miss is reported.
fn check_slips(roll: &Roll, findings: &mut Findings) {
    /// Each search reads every variable, so their number is bounded.
    const SEARCHES: usize = 20;
    let mut read: Vec<&str> = roll.formulas().flat_map(variables).collect();
    read.sort_unstable();
    let of_defaults = roll.defaults.iter().map(|default| &default.name).collect();
    let of_aliases = roll.aliases.iter().map(|alias| &alias.name).collect();
    for names in [
        roll.die_sizes.iter().collect::<Vec<_>>(),
        of_defaults,
        of_aliases,
    ] {
        let listed: HashSet<&str> = names.iter().map(|name| name.as_str()).collect();
        for name in names
            .iter()
            .filter(|name| read.binary_search(&name.as_str()).is_err())
            .take(SEARCHES)
        {
            if let Some(meant) = closest(
                name,
                read.iter().copied().filter(|read| !listed.contains(read)),
            ) {
                findings
                    .report(
                        Code::UnusedVariable,
                        *name,
                        format!("this roll never reads `@{name}`"),
                    )
                    .help(format!("did you mean `{meant}`?"));
            }
        }
    }
}

//! What only typed data can get wrong: generators that stand in for a model, and ranges of rows.

use super::formulas;
use super::weigher::Weigher;
use crate::document::{
    Body, Documents, GeneratorId, Gives, Group, Input, InputType, RollRange, Selection, Spanned,
    Text, compile_formula,
};
use crate::finding::{Code, Findings};
use crate::ir::{Program, Shape, Signatures};

pub(super) fn check(documents: &Documents, program: &Program, findings: &mut Findings) {
    let signatures = Signatures {
        documents,
        functions: &program.functions,
    };
    for (&model, targets) in &documents.stand_ins {
        for (&target, at) in targets {
            stand_in(signatures, [model, target], at, findings);
        }
    }
    let mut weigher = Weigher::new();
    for generator in documents.generators.iter().filter(|it| !it.header.broken) {
        let mut check = |dice: &Text, ranges: Vec<Spanned<RollRange>>| {
            rows(documents, dice, ranges, &mut weigher, findings);
        };
        match &generator.body {
            Body::Templates {
                choices,
                rows: Some(rows),
                ..
            } => {
                if let Some(dice) = &rows.dice {
                    let ranges = choices.iter().filter_map(|it| it.rule.as_ref()?.roll);
                    check(dice, ranges.collect());
                }
            }
            Body::Table(table) => {
                let inner = table
                    .group
                    .all_rows()
                    .into_iter()
                    .filter_map(|row| match &row.gives {
                        Gives::Group(group) => Some(group),
                        _ => None,
                    });
                for Group { selection, rows } in inner.chain([&table.group]) {
                    if let Selection::ByDice(dice) = selection {
                        check(dice, rows.iter().filter_map(|row| row.rule.roll).collect());
                    }
                }
            }
            _ => {}
        }
    }
}

fn rows(
    documents: &Documents,
    dice: &Text,
    ranges: Vec<Spanned<RollRange>>,
    weigher: &mut Weigher,
    findings: &mut Findings,
) {
    // A mistake in the formula is reported where it is rolled.
    match compile_formula(dice) {
        Ok(formula) if !formula.program().has_variables() => {
            let meter = documents.sources.meter();
            if let Some(totals) =
                formulas::dice_list(Some(ranges.clone()), dice, weigher, meter, findings)
            {
                super::unreached::generator_rows(dice, &ranges, &totals, findings);
            }
        }
        _ => formulas::open_ranges(ranges, dice, findings),
    }
}

fn stand_in(signatures: Signatures<'_>, ids: [GeneratorId; 2], at: &Text, findings: &mut Findings) {
    let [model, target] = ids.map(|id| &signatures.documents[id]);
    let (name, results) = (&model.header.name, ids.map(Shape::ResultOf));
    if ids[0] != ids[1] && !signatures.are_same(&results[0], &results[1]) {
        let [wanted, given] = results.map(|shape| signatures.describe(&shape));
        findings
            .report(
                Code::WrongType,
                at,
                format!(
                    "`{at}` cannot stand in for `{name}`: it gives {given}, and that gives {wanted}"
                ),
            )
            .help("name a generator with the same result");
        return;
    }
    let models: std::collections::HashMap<&str, &Input> = model
        .inputs
        .iter()
        .map(|it| (it.name.as_str(), it))
        .collect();
    for input in &target.inputs {
        let (cause, help) = match models.get(input.name.as_str()) {
            Some(own) if !are_alike(own, input) => {
                ("has another type there", "give both inputs one type")
            }
            own if input.is_required() && own.is_none_or(|own| !own.is_required()) => (
                "may not be given",
                "give it a `default`, or make the model require it too",
            ),
            _ => continue,
        };
        findings
            .report(
                Code::MissingInput,
                at,
                format!(
                    "`{at}` cannot stand in for `{name}`: its input `{}` {cause}",
                    input.name
                ),
            )
            .also(&input.name, "it is declared here")
            .help(help);
    }
}

fn are_alike(left: &Input, right: &Input) -> bool {
    left.many == right.many
        && match (&left.kind, &right.kind) {
            (InputType::Scalar(left), InputType::Scalar(right)) => left == right,
            (InputType::Name, InputType::Name) => true,
            (InputType::Entry(left), InputType::Entry(right))
            | (InputType::Values(left), InputType::Values(right)) => left.value == right.value,
            _ => false,
        }
}

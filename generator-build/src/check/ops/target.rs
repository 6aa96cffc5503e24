//! The lists or generators that a name may stand for, and how many results are asked.

use generator_core::__private::Builtin;

use super::arguments::{Arguments, Failures, without_null};
use super::{Context, Pass, arithmetic, lengths, text, totals};
use crate::check::domain::lengths::Lengths;
use crate::check::domain::value::{Case, Constant, Value};
use crate::check::formulas;
use crate::document::Lookup;
use crate::document::{Usage, Wanted};
use crate::finding::quoted;
use crate::finding::{Code, Place};
use crate::ir::{ExprKind, Spelling};

pub struct Targets {
    /// Indexes of lists, or of generators.
    pub found: Vec<usize>,
    /// It may stand for others too.
    pub is_open: bool,
    /// They are taken together, and not one or another.
    pub is_joint: bool,
    /// The texts of the name.
    pub name: Value,
}

/// A count of results.
pub struct Quantity {
    /// The fewest that may be asked for, or 0 where that is not known.
    pub least: usize,
    /// Of a sequence that has as many as are asked for.
    pub lengths: Lengths,
    /// What it varies with.
    pub value: Value,
    pub place: Place,
}

impl Quantity {
    /// Notes that the length of `sequence` varies with this count.
    pub fn applied_to(&self, cx: &Context<'_, '_>, sequence: Value) -> Value {
        match cx.pass {
            Pass::First => sequence,
            Pass::Refined => sequence.clone().combining([&sequence, &self.value]),
        }
    }
}

/// What the first argument names. `resolved` is the IR's answer, where the name is written out.
pub fn targets(
    cx: &mut Context<'_, '_>,
    wanted: Wanted,
    resolved: Option<usize>,
    arguments: &Arguments<'_>,
) -> Targets {
    let operand = arguments.first();
    if operand.value.is_empty_sequence() {
        let noun = wanted.noun();
        cx.report(
            Code::AlwaysFails,
            operand.place.clone(),
            format!("this sequence is empty, so it names no {noun}"),
        )
        .help(format!("name a {noun}"));
    }
    // A pick from several lists once compiled whatever they were, so it can only be warned of.
    let joint = match operand.value.cases() {
        [Case::Sequence(names)]
            if names.len() > 1 && arguments.builtin == Builtin::Pick && cx.refines() =>
        {
            Some(names)
        }
        _ => None,
    };
    let names = joint.map_or_else(
        || operand.value.clone(),
        |names| names.iter().cloned().collect(),
    );
    let name = text::texts(cx, &names);
    if let Some(id) = resolved {
        return Targets {
            found: vec![id],
            is_open: false,
            is_joint: false,
            name,
        };
    }
    let usage = match arguments.spelling {
        Spelling::Call => Usage::Call,
        Spelling::Field | Spelling::Count => Usage::Field,
    };
    let mut found = Vec::new();
    let mut is_open = name.known_texts().count() < name.cases().len();
    for text in name.known_texts() {
        let lookup = wanted.find(cx.documents, text);
        found.extend(lookup.found());
        is_open |= lookup == Lookup::Broken;
    }
    let failures = Failures::among(&text::all_texts(cx, &name), |text| {
        wanted.find(cx.documents, text) == Lookup::Unknown
    });
    let place = operand.place.clone();
    match failures {
        Some(failures)
            if failures.always
                || joint.is_some_and(|it| it.iter().all(|name| name.as_constant().is_some())) =>
        {
            wanted.report(cx.documents, &failures.texts[0], usage, place, cx.findings);
        }
        Some(failures) => {
            let noun = wanted.noun();
            cx.report(
                Code::SometimesFails,
                place,
                format!("on some draws this names no {noun}: {}", failures.listed()),
            )
            .help(format!(
                "add the missing {noun}s, or keep those values away with `where:` or a condition"
            ));
        }
        None => {}
    }
    is_open |= found.is_empty();
    Targets {
        found,
        is_open,
        is_joint: joint.is_some(),
        name,
    }
}

/// The `count` of a pick or a call, if it has one.
pub fn count(cx: &mut Context<'_, '_>, arguments: &Arguments<'_>) -> Option<Quantity> {
    let (expr, count) = arguments.written("count")?;
    if let ExprKind::Roll(roll) = &expr.kind
        && roll.spelling == Spelling::Count
    {
        let written = &roll.location.scalar;
        let compiled = formulas::closed(written, "a `count`", cx.findings);
        let formula = compiled.as_ref().map(|compiled| compiled.program());
        let bounds = formula.and_then(generator_core::__private::dice::Program::bounds);
        let totals = formula.map_or_else(Value::scalar, |formula| {
            formulas::report_slip(formula, (&**written).into(), cx.findings);
            totals::closed_totals(cx, &written.value, formula).value
        });
        let least = bounds.and_then(|(least, _)| least.try_into().ok());
        return Some(Quantity {
            least: least.unwrap_or(0),
            lengths: lengths::of_count(cx, &totals),
            value: totals,
            place: count.place.clone(),
        });
    }
    let number = |text: &str| text.trim_ascii().parse::<f64>().ok();
    let texts = text::texts(cx, &count.value);
    let is_given =
        |case: &Case| !matches!(case, Case::Constant(Constant::Null | Constant::Bool(_)));
    let is_mapping = |case: &Case| matches!(case, Case::Mapping(_));
    if count.value.cases().iter().all(is_given)
        && let Some(failures) = Failures::among(&texts, |text| number(text).is_none())
    {
        let (code, message) = if failures.always {
            (
                Code::WrongArguments,
                format!("the count {} is not a number", quoted(&failures.texts[0])),
            )
        } else {
            (
                Code::SometimesFails,
                format!(
                    "on some draws this count is not a number: {}",
                    failures.listed()
                ),
            )
        };
        cx.report(code, count.place.clone(), message)
            .help("give a whole number; for dice, write `roll('1d4')`");
    } else if count.value.cases().iter().all(is_mapping) {
        cx.report(
            Code::WrongArguments,
            count.place.clone(),
            "the second argument is a count, and this is a mapping",
        )
        .help("name the argument: `where: {…}` on `pick`, `with: {…}` on `generate`");
    } else {
        let given = without_null(&count.value);
        arithmetic::whole(cx, &given, &count.place, "a count");
    }
    let wholes = texts.cases().iter().map(|case| match case {
        Case::Constant(Constant::Text(text)) => text.parse().unwrap_or(0),
        _ => 0,
    });
    Some(Quantity {
        least: wholes.min().unwrap_or(0),
        lengths: lengths::of_count(cx, &count.value),
        value: count.value.clone(),
        place: count.place.clone(),
    })
}

//! Calls of generators.

use std::collections::HashSet;

use super::arguments::{Arguments, Pair};
use super::{Context, arguments, false_words, lengths, target, text, typed};
use crate::check::domain::lengths::Lengths;
use crate::check::domain::value::{Case, Constant, Value};
use crate::document::Wanted;
use crate::document::{Body, GeneratorId, Input, InputType, normalize};
use crate::finding::listed;
use crate::finding::{Code, Place, closest};
use crate::ir::{GenerateParameter, Spelling};

/// What a call gives. `certain` gets its possible callees, if one of them is sure to run.
pub fn call(
    cx: &mut Context<'_, '_>,
    resolved: Option<GeneratorId>,
    arguments: &Arguments<'_>,
    certain: &mut Vec<GeneratorId>,
) -> Value {
    let count = arguments.of(GenerateParameter::Count);
    let mut with = arguments::pairs(cx, arguments, "with", "with: {rank: 'captain'}");
    if count.is_some_and(|count| matches!(count.value.cases(), [Case::Mapping(_)])) {
        with = None;
    }
    for pair in with
        .iter()
        .flatten()
        // Reading the document reported those of a field.
        .filter(|_| arguments.spelling == Spelling::Call)
        .filter(|pair| matches!(&*pair.key, "loop" | "state" | "previous"))
    {
        cx.report(
            Code::ReservedName,
            pair.key_place.clone(),
            format!("`{}` cannot be passed to a generator", pair.key),
        )
        .help("pass it under another name");
    }
    let (name, with) = (arguments.first(), with.as_deref());
    let count = target::count(cx, arguments);
    let targets = target::targets(cx, Wanted::Generator, resolved.map(|id| id.0), arguments);
    let callees: Vec<GeneratorId> = targets.found.iter().copied().map(GeneratorId).collect();
    if let Some(with) = with {
        missing_inputs(
            cx,
            &callees,
            with,
            !targets.is_open,
            targets.name.loose,
            &name.place,
        );
    }
    for pair in with.into_iter().flatten() {
        false_words::note_false_word(cx, &callees, &pair.key, &pair.value);
    }
    if let ([callee], false, Some(with)) = (callees.as_slice(), targets.is_open, with) {
        misfit_inputs(cx, *callee, with);
        unpassed_variables(cx, *callee, with, &name.place);
    }
    let never_empty = count.as_ref().is_none_or(|count| count.least > 0);
    if never_empty && !targets.is_open {
        certain.clone_from(&callees);
    }
    let results = callees.iter().map(|&callee| result_of(cx, callee));
    let item = results
        .chain(targets.is_open.then(Value::unknown))
        .collect::<Value>()
        .derived_from(&targets.name);
    match count {
        Some(count) => {
            let each = callees.iter().map(|&callee| lengths::of_call(cx, callee));
            let each = each.chain(targets.is_open.then_some(Lengths::UNKNOWN));
            let available = each.reduce(Lengths::or).unwrap_or_default();
            let sequence = Case::SequenceOf {
                item,
                never_empty,
                lengths: count.lengths.within(available),
            };
            count.applied_to(cx, Value::from(sequence).derived_from(&targets.name))
        }
        None => item,
    }
}

pub fn result_of(cx: &Context<'_, '_>, callee: GeneratorId) -> Value {
    match &cx.documents[callee].body {
        Body::Templates { .. } => Value::scalar(),
        Body::Fields(_) => Case::Record(callee).into(),
        Body::Map(_) => Case::Map(callee).into(),
        Body::Result(_) => cx.summaries[callee.0]
            .value
            .clone()
            .unwrap_or_else(Value::unknown),
        Body::Table(table) => super::rows::stacks(table, cx.documents).into(),
        Body::Broken => Value::unknown(),
    }
}

fn misfit_inputs(cx: &mut Context<'_, '_>, callee: GeneratorId, with: &[Pair]) {
    let inputs = &cx.documents[callee].inputs;
    if !cx.budget.spend(inputs.len() * with.len()) {
        return;
    }
    for pair in with {
        misspelt_input(cx, callee, pair, with);
        if let Some(Input {
            kind: InputType::Scalar(kind),
            many: false,
            ..
        }) = inputs.iter().find(|input| input.name.value == pair.key)
            && !pair.value.cases().contains(&Case::Constant(Constant::Null))
        {
            let texts = text::texts(cx, &pair.value);
            typed::typed(cx, &texts, *kind, &pair.value_place);
        }
        if let Some(Input {
            kind: InputType::Values(name),
            many: false,
            ..
        }) = inputs.iter().find(|input| input.name.value == pair.key)
            && let Some(named) = cx
                .documents
                .find_type(name)
                .found()
                .map(|id| &cx.documents[id])
            && let Some(Constant::Text(text)) = pair.value.as_constant()
            && !named
                .values()
                .unwrap_or_default()
                .iter()
                .any(|value| value.value == *text)
            && !cx.is_speculating()
        {
            named.report_no_value(text, pair.value_place.clone(), cx.findings);
        }
    }
}

/// A slip in the name of an input that may be left out would pass unseen.
fn misspelt_input(cx: &mut Context<'_, '_>, callee: GeneratorId, pair: &Pair, with: &[Pair]) {
    let generator = &cx.documents[callee];
    let is_known = generator.inputs.iter().any(|it| it.name.value == pair.key)
        || cx.summaries[callee.0].required.contains_key(&*pair.key);
    let left_out = generator
        .inputs
        .iter()
        .filter(|it| !it.is_required() && with.iter().all(|pair| pair.key != it.name.value));
    if let Some(meant) = closest(&pair.key, left_out.map(|it| it.name.as_str()))
        .filter(|_| !is_known && pair.key.len() > 3)
    {
        let message = format!("`{}` has no input `{}`", generator.header.name, pair.key);
        cx.report(Code::MisspeltKey, pair.key_place.clone(), message)
            .help(format!("did you mean `{meant}`?"));
    }
}

/// A variable that another call passes is not unknown, so each call must be looked at.
fn unpassed_variables(cx: &mut Context<'_, '_>, callee: GeneratorId, with: &[Pair], place: &Place) {
    let required = &cx.summaries[callee.0].required;
    if !cx.budget.spend(required.len() * (1 + with.len())) {
        return;
    }
    let is_passed = |name: &str| with.iter().any(|pair| normalize(&pair.key) == name);
    let Some((&name, read)) = required.iter().find(|(name, _)| !is_passed(name)) else {
        return;
    };
    let (read, callee) = (read.clone(), &cx.documents[callee].header.name);
    let message = format!("this calls `{callee}` without `{name}`, which it may read");
    cx.report(Code::SometimesFails, place.clone(), message)
        .also(read, "it is read here")
        .help(format!(
            "pass it by `with: {{{name}: …}}`, or guard the read with `default`"
        ));
}

/// `are_all`: the call can reach no other generator.
fn missing_inputs(
    cx: &mut Context<'_, '_>,
    callees: &[GeneratorId],
    with: &[Pair],
    are_all: bool,
    loose: bool,
    place: &Place,
) {
    let passed: HashSet<_> = with.iter().map(|pair| normalize(&pair.key)).collect();
    let mut failures = Vec::new();
    for &callee in callees {
        let inputs = &cx.documents[callee].inputs;
        if cx.budget.spend(inputs.len()) {
            let left_out = inputs
                .iter()
                .filter(|input| input.is_required() && !passed.contains(input.name.as_str()));
            let names: Vec<_> = left_out.map(|input| &input.name).collect();
            failures.extend((!names.is_empty()).then_some((callee, names)));
        }
    }
    let always = are_all && failures.len() == callees.len();
    let Some((callee, names)) = failures.first().filter(|_| always || !loose) else {
        return;
    };
    let callee = &cx.documents[*callee].header.name;
    let (code, when) = if always {
        (Code::MissingInput, "")
    } else {
        (Code::SometimesFails, "on some draws ")
    };
    let inputs = if names.len() == 1 { "input" } else { "inputs" };
    let shown = listed(names.iter().map(|name| name.as_str()));
    cx.report(
        code,
        place.clone(),
        format!("{when}this calls `{callee}` without its {inputs} {shown}"),
    )
    .also(names[0], "it is declared here")
    .help(format!(
        "pass it by `with: {{{}: …}}`, or give it a `default`",
        names[0]
    ));
}

//! What repeats, sifted picks and the filters of whole sequences need.

use generator_core::__private::Builtin;

use super::Context;
use crate::check::domain::lengths::Lengths;
use crate::check::domain::pools::Pools;
use crate::check::domain::value::{Case, Value};
use crate::document::{Documents, Table};
use crate::finding::{Code, quoted};
use crate::ir::{Expr, ExprKind, Items, Location, Pick, PickParameter, StackType};

/// What a call of a nested table gives.
pub fn stacks(table: &Table, documents: &Documents) -> Case {
    let Some(StackType { of, props }) = StackType::of(table, documents) else {
        return Case::Unknown;
    };
    let mut parts = vec![("amount".into(), Value::scalar())];
    match of {
        Items::List(list) => parts.push((
            "item".into(),
            Value::from(Case::Entry(Pools::whole(list))).loosened(true),
        )),
        Items::Kinds(id) => {
            let kinds = documents[id].kinds().unwrap_or_default().iter();
            let kind: Value = kinds
                .map(|kind| Value::text(kind.name.value.clone()))
                .collect();
            parts.extend([
                ("item".into(), Value::unknown()),
                ("kind".into(), kind.loosened(true)),
            ]);
        }
    }
    if let Some(fields) = props.and_then(|id| documents[id].fields()) {
        let fields = fields
            .iter()
            .map(|field| (field.name.value.clone(), Value::unknown()));
        parts.push(("props".into(), Case::Mapping(fields.collect()).into()));
    }
    Case::SequenceOf {
        item: Case::Stack(parts.into()).into(),
        never_empty: false,
        lengths: Lengths::UNKNOWN,
    }
}

/// Warns of `times` on a call of a generator whose state would move on, if it were kept.
pub fn restarted_state(cx: &mut Context<'_, '_>, call: Option<&Expr>, times: &Expr) {
    let Some(ExprKind::Generate(call)) = call.map(|call| &call.kind) else {
        return;
    };
    let Some(callee) = call.target.known().map(|id| &cx.documents[id]) else {
        return;
    };
    if let Some(value) = callee
        .state
        .iter()
        .find(|it| it.next.is_some() || it.after.is_some())
    {
        let message = format!(
            "each of these calls starts the state of `{}` afresh, so `{}` never moves on",
            callee.header.name, value.name
        );
        cx.report(Code::RestartedState, times.location.place(), message)
            .help("step that generator from your program, which keeps its state");
    }
}

pub fn sifted_pick(cx: &mut Context<'_, '_>, pick: &Pick) {
    let Some(list) = pick.target.list.known().map(|id| &cx.documents[id]) else {
        return;
    };
    let name = &list.header.name;
    let mut wrong = |at: &Location, message: String, help: &str| {
        _ = cx
            .report(Code::WrongArguments, at.place(), message)
            .help(help);
    };
    if list.markov.is_some() {
        return wrong(
            &pick.location,
            format!("`{name}` invents its words, so it has no entries to look at"),
            "filter it by tags, with `where: {tag: value}`",
        );
    }
    if let Some(modifier) = pick.argument(PickParameter::Modifier) {
        wrong(
            &modifier.location,
            "`modifier` adds to a roll, and this pick goes by weights".into(),
            "remove it, or filter by tags alone",
        );
    }
    let Some(distinct) = pick.argument(PickParameter::Distinct) else {
        return;
    };
    if pick.argument(PickParameter::Count).is_none() {
        wrong(
            &distinct.location,
            "`distinct` keeps the entries of one pick apart, so it needs a `count`".into(),
            "add `count`, in place of any `times`",
        );
    }
    let columns = || {
        list.tags
            .iter()
            .map(|it| it.name.as_str())
            .chain(list.fields.iter().map(|it| it.name.as_str()))
    };
    if let Some(column) = distinct
        .as_text()
        .filter(|text| columns().all(|name| name != *text))
    {
        cx.report(
            Code::UnknownField,
            distinct.unquoted(),
            format!(
                "no entry of `{name}` has the tag or the field {}",
                quoted(column)
            ),
        )
        .suggest(column, columns())
        .help("name the tag or the field that two entries must not share");
    }
}

/// Reports a subject that has no items.
pub fn collection(cx: &mut Context<'_, '_>, builtin: Builtin, subject: &Value, at: &Location) {
    let is_plain = |case: &Case| {
        matches!(
            case,
            Case::Constant(_) | Case::Scalar | Case::Entry(_) | Case::Word(_)
        )
    };
    if matches!(builtin, Builtin::Min | Builtin::Max) && subject.is_empty_sequence() {
        let name = builtin.signature().name;
        cx.report(
            Code::AlwaysFails,
            at.place(),
            format!("`{name}` needs a value, and this sequence is empty"),
        )
        .help("give it at least one value");
    }
    if !subject.cases().is_empty() && subject.cases().iter().all(is_plain) {
        cx.report(
            Code::WrongArguments,
            at.place(),
            format!(
                "`{}` needs a sequence, and this is one value",
                builtin.signature().name
            ),
        )
        .help("give a pick `count` or `times`, or put the values in `[ ]`");
    }
}

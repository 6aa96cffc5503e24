//! What `deal`, `drops` and `weight:` need of a list.

use generator_core::__private::{Builtin, CHANCE_FIELD};

use super::arguments::{Arguments, Operand};
use super::{Context, text};
use crate::check::domain::handles::PoolId;
use crate::check::domain::value::{Case, Constant, Value};
use crate::document::{Entry, FieldValue, is_chance, weight_of};
use crate::finding::quoted;
use crate::finding::{Code, Place};
use crate::ir::{Expr, ExprKind, Layout, Literal, Map, PickParameter, Statement};

/// Why a call fails with one list.
struct Fault {
    code: Code,
    place: Place,
    message: String,
    help: &'static str,
}

/// `picked` is what the call gives if nothing here fails.
pub fn game_pick(cx: &mut Context<'_, '_>, arguments: &Arguments<'_>, picked: &Value) {
    let weight = arguments.of(PickParameter::Weight);
    if arguments.builtin == Builtin::Pick && weight.is_none() {
        return;
    }
    let item = match picked.cases() {
        [Case::SequenceOf { item, .. }] => item,
        _ => picked,
    };
    let list = arguments.first();
    let fields = weight.map(|weight| text::texts(cx, &weight.value));
    let is_single = arguments.of(PickParameter::Count).is_none();
    let mut outcomes = Vec::new();
    for case in item.cases() {
        match (case, weight.zip(fields.as_ref())) {
            (Case::Word(_), _) => outcomes.push(Some(markov_fault(arguments.builtin, &list))),
            (&Case::Entry(pool), Some((weight, fields))) => {
                // Null is no weight at all, and its text is empty.
                let is_null = |case: &Case| matches!(case, Case::Constant(Constant::Null));
                let may_be_null = weight.value.cases().iter().any(is_null);
                outcomes.extend(may_be_null.then_some(None));
                for field in fields
                    .known_texts()
                    .filter(|field| !(may_be_null && field.is_empty()))
                {
                    outcomes.push(weight_fault(
                        cx,
                        pool,
                        field,
                        &weight.place,
                        is_single,
                        item.loose,
                    ));
                }
                outcomes
                    .extend((fields.known_texts().count() < fields.cases().len()).then_some(None));
            }
            (&Case::Entry(pool), None) if arguments.builtin == Builtin::Drops => {
                outcomes.push(chance_fault(cx, pool));
            }
            _ => outcomes.push(None),
        }
    }
    let is_certain = outcomes.iter().all(|outcome| {
        outcome
            .as_ref()
            .is_some_and(|fault| fault.code != Code::SometimesMissingField)
    });
    let is_loose = item.loose || fields.is_some_and(|fields| fields.loose);
    if let Some(Fault {
        code,
        place,
        message,
        help,
    }) = outcomes.into_iter().flatten().next()
    {
        if is_certain || code == Code::SometimesMissingField && !is_loose {
            cx.report(code, place, message).help(help);
        } else if !is_loose {
            cx.report(
                Code::SometimesFails,
                list.place.clone(),
                format!("on some draws {message}"),
            )
            .help(help);
        }
    }
    if let (Some(_), Some(modifier)) = (weight, arguments.of(PickParameter::Modifier)) {
        let message = "`modifier` adds to a roll, and a pick by `weight` rolls no dice";
        cx.report(Code::WrongArguments, modifier.place.clone(), message)
            .help("remove one of them");
    }
}

fn chance_fault(cx: &mut Context<'_, '_>, pool: PoolId) -> Option<Fault> {
    let field = cx.pools.field(pool, CHANCE_FIELD);
    let chance = |entry: &'_ Entry| {
        field
            .and_then(|field| entry.field(field))
            .is_some_and(is_chance)
    };
    let entry = cx.pools.scan(pool)?.find(|entry| !chance(entry))?;
    let (text, name) = (quoted(&entry.text), &cx.pools.list(pool).header.name);
    let (place, message) = match field.and_then(|field| entry.field(field)) {
        Some(value) => (
            place_of(entry, value),
            format!("the `chance` of {text} in `{name}` is not one that `drops` can read"),
        ),
        None => (
            (&entry.text).into(),
            format!("{text} in `{name}` has no `chance`, which `drops` needs"),
        ),
    };
    let help = "write a chance from 0 to certain, such as `5%`, `0.25%`, `1/200` or `always`";
    Some(Fault {
        code: Code::BadChance,
        place,
        message,
        help,
    })
}

/// With `is_loose`, a draw may meet only some of the pool's entries.
fn weight_fault(
    cx: &mut Context<'_, '_>,
    pool: PoolId,
    field: &str,
    place: &Place,
    is_single: bool,
    is_loose: bool,
) -> Option<Fault> {
    let fault = |code, place: &Place, message, help| {
        Some(Fault {
            code,
            place: place.clone(),
            message,
            help,
        })
    };
    let (name, shown) = (&cx.pools.list(pool).header.name, quoted(field));
    let Some(index) = cx.pools.field(pool, field) else {
        let message = format!("no entry of `{name}` has the field {shown} to weigh by");
        let help = "name a field that holds whole numbers";
        return fault(Code::UnknownField, place, message, help).filter(|_| field != "weight");
    };
    let (mut total, mut lacking) = (0_u128, None);
    for entry in cx.pools.scan(pool).filter(|_| !is_loose)? {
        let Some(value) = entry.field(index) else {
            lacking = lacking.or(Some(entry));
            continue;
        };
        let Some(weight) = weight_of(value) else {
            let message = format!(
                "the {shown} of {} in `{name}` is not a weight",
                quoted(&entry.text)
            );
            return fault(
                Code::BadWeight,
                &place_of(entry, value),
                message,
                "write a whole number from 0",
            );
        };
        total += u128::from(weight);
    }
    if total > i64::MAX.cast_unsigned().into() {
        let message = format!("the weights in {shown} of `{name}` add up to more than 2^63 - 1");
        return fault(Code::BadWeight, place, message, "scale them down");
    }
    if total == 0 && is_single {
        let message = format!("{shown} is 0 or missing in every entry of `{name}` that can come");
        return fault(
            Code::EmptyPick,
            place,
            message,
            "give one of them a weight above 0",
        );
    }
    let message = format!(
        "{} in `{name}` has no {shown}, so it never comes here",
        quoted(&lacking?.text)
    );
    fault(
        Code::SometimesMissingField,
        place,
        message,
        "give it one; 0 leaves it out on purpose",
    )
}

fn markov_fault(builtin: Builtin, list: &Operand) -> Fault {
    let verb = match builtin {
        Builtin::Deal => "deal",
        Builtin::Drops => "drop",
        _ => "weigh",
    };
    Fault {
        code: Code::WrongArguments,
        place: list.place.clone(),
        message: format!("this list invents its words, so it has no entries to {verb}"),
        help: "use a list without `markov`",
    }
}

fn place_of(entry: &Entry, value: &FieldValue) -> Place {
    value
        .scalars()
        .first()
        .map_or(&entry.text, |scalar| &scalar.text)
        .into()
}

/// Warns of a grid whose every cell takes a fresh entry from a list that has too few.
pub fn exhausted_map(cx: &mut Context<'_, '_>, map: &Map) {
    let Layout::Grid { width, height, .. } = map.layout else {
        return;
    };
    let cells = u64::from(width) * u64::from(height);
    for value in certain_values(&map.cell) {
        if let ExprKind::Pick(pick) = &value.kind
            && let Some(list) = pick.target.list.known().map(|id| &cx.documents[id])
            && let Some(fresh) = pick.argument(PickParameter::Fresh)
            && matches!(fresh.kind, ExprKind::Literal(Literal::Bool(true)))
            && pick.argument(PickParameter::Count).is_none()
            && list.markov.is_none()
            && (list.entries.len() as u64) < cells
        {
            let message = format!(
                "each of {cells} cells takes a fresh entry, and `{}` has only {}",
                list.header.name,
                list.entries.len()
            );
            cx.report(Code::AlwaysFails, fresh.location.place(), message)
                .help("add entries, or remove `fresh`");
        }
    }
}

/// A cell's value, or those that its template prints outside any tag; each without its filters.
fn certain_values(cell: &Expr) -> Vec<&Expr> {
    if let ExprKind::Template(template) = &cell.kind {
        let printed = template.statements().iter().filter_map(|statement| {
            if let Statement::Print(value) = statement {
                Some(value)
            } else {
                None
            }
        });
        printed.flat_map(certain_values).collect()
    } else if let ExprKind::Chain { head, .. } = &cell.kind {
        certain_values(head)
    } else {
        vec![cell]
    }
}

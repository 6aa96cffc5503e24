//! The values that a `where:` asks for, and the findings about them.

use std::rc::Rc;

use super::{Cause, Failure, Pick};
use crate::check::domain::index::composed;
use crate::check::domain::pools::Pools;
use crate::check::domain::value::{Case, Constant, MOST_CASES, Value, combinations};
use crate::check::ops::access::key_text;
use crate::check::ops::arguments::Pair;
use crate::check::ops::{Context, members, surprise};
use crate::document::ListId;
use crate::finding::{Code, Place};
use crate::finding::{listed, quoted};

/// One tag of a `where:`.
pub struct TagQuery<'p> {
    pub pair: &'p Pair,
    /// Each set of values that it may ask for on one draw, if they are all known.
    pub choices: Option<Vec<Vec<Rc<str>>>>,
}

impl TagQuery<'_> {
    /// The values that it is made of.
    pub fn sources(&self) -> impl Iterator<Item = &Value> {
        self.items().map(|(value, _)| value)
    }

    fn items(&self) -> impl Iterator<Item = (&Value, &Place)> {
        let Pair {
            value,
            value_place,
            item_places,
            ..
        } = self.pair;
        let items = match value.cases() {
            [Case::Sequence(items)] if items.len() == item_places.len() => &**items,
            _ => std::slice::from_ref(value),
        };
        items.iter().zip(item_places.iter().chain([value_place]))
    }

    /// The values that it asks for on every draw.
    fn literals(&self) -> impl Iterator<Item = (Rc<str>, &Place)> {
        self.items()
            .filter_map(|(value, place)| Some((composed(&key_text(value.as_constant()?)?), place)))
    }
}

pub fn query<'p>(cx: &mut Context<'_, '_>, pair: &'p Pair) -> TagQuery<'p> {
    surprise::asked(cx, pair);
    TagQuery {
        pair,
        choices: value_sets(cx, &pair.value),
    }
}

fn value_sets(cx: &mut Context<'_, '_>, value: &Value) -> Option<Vec<Vec<Rc<str>>>> {
    let mut sets = Vec::new();
    for case in value.cases() {
        match case {
            Case::Constant(Constant::Null) => return None,
            // A tag typed `true` is that word, though `true` prints as 1.
            Case::Constant(constant @ Constant::Bool(truth)) => {
                sets.push(vec![truth.to_string().into(), constant.printed()?]);
            }
            Case::Constant(constant) => sets.push(vec![composed(&constant.printed()?)]),
            Case::Entry(pool) => {
                let texts = members::entry_texts(cx, *pool);
                sets.extend(value_sets(cx, &texts)?);
            }
            Case::Sequence(items) if !items.is_empty() => {
                let choices: Vec<_> = items
                    .iter()
                    .map(|item| value_sets(cx, item))
                    .collect::<Option<_>>()?;
                let ways = combinations(&choices)
                    .filter(|ways| cx.budget.spend(ways.len() * items.len()))?;
                sets.extend(ways.iter().map(|way| way.concat()));
            }
            _ => return None,
        }
    }
    Some(sets).filter(|sets| (1..=MOST_CASES).contains(&sets.len()))
}

pub fn unknown_tag(cx: &mut Context<'_, '_>, list: ListId, pair: &Pair) {
    let (definition, shown) = (&cx.documents[list], quoted(&pair.key));
    let names = || definition.tags.iter().map(|tag| tag.name.as_str());
    let help = if cx.pools.field(Pools::whole(list), &pair.key).is_some() {
        format!("{shown} is a field, and `where:` reads only tags: move it under `tags`")
    } else if definition.tags.is_empty() {
        "give its entries `tags`".to_owned()
    } else {
        format!("its tags are {}", listed(names()))
    };
    let message = format!("no entry of `{}` has a tag {shown}", definition.header.name);
    cx.report(Code::UnknownTag, pair.key_place.clone(), message)
        .help(help)
        .suggest(&pair.key, names());
}

pub fn no_match(cx: &mut Context<'_, '_>, failure: &Failure, queries: &[TagQuery<'_>]) {
    let list = failure.list;
    let message = format!(
        "no entry of `{}` has {}",
        cx.documents[list].header.name,
        described(cx, failure)
    );
    let culprit = queries.iter().find_map(|query| {
        let (value, place) = query
            .literals()
            .find(|(value, _)| !has_value(cx, list, query, value))?;
        Some((query, value, place.clone()))
    });
    if let Some((query, value, place)) = culprit {
        report_value(cx, Code::EmptyPick, message, list, query, &value, place);
    } else {
        let place = queries
            .last()
            .map_or(Place::Nowhere, |query| query.pair.value_place.clone());
        cx.report(Code::EmptyPick, place, message)
            .help("ask for less, or add such an entry");
    }
}

pub fn possible_failures(
    cx: &mut Context<'_, '_>,
    pick: &Pick<'_>,
    queries: &[TagQuery<'_>],
    failures: &[&Failure],
) {
    let first = failures[0];
    let name = &cx.documents[first.list].header.name;
    let varying = queries
        .iter()
        .find(|query| query.choices.as_ref().is_some_and(|sets| sets.len() > 1));
    let place = varying
        .map_or(&pick.list.place, |query| &query.pair.value_place)
        .clone();
    let cause = match first.cause {
        Cause::UnknownTag(index) => format!(
            "no entry of `{name}` has a tag {}",
            quoted(&queries[index].pair.key)
        ),
        Cause::NoMatch => format!("no entry of `{name}` has {}", described(cx, first)),
        Cause::NeverRolled => format!(
            "the dice of `{name}` never give an entry that has {}",
            described(cx, first)
        ),
        Cause::AllExcluded => format!("`not:` leaves no entry of `{name}`"),
        Cause::Barren => format!("with {}, `{name}` can invent no word", described(cx, first)),
    };
    let others = match failures.len() - 1 {
        0 => String::new(),
        1 => " (and 1 other case fails)".to_owned(),
        count => format!(" (and {count} other cases fail)"),
    };
    cx.report(
        Code::SometimesFails,
        place,
        format!("on some draws this pick fails: {cause}{others}"),
    )
    .help("add the missing entries, or keep those values away with a condition");
}

/// Warns of the literal values that no entry of any of the lists has, and tells whether it did.
pub fn unknown_values(cx: &mut Context<'_, '_>, lists: &[usize], queries: &[TagQuery<'_>]) -> bool {
    let mut any = false;
    for query in queries {
        for (value, place) in query.literals() {
            if !lists
                .iter()
                .any(|&list| has_value(cx, ListId(list), query, &value))
            {
                let list = ListId(lists[0]);
                let name = &cx.documents[list].header.name;
                let message = format!(
                    "no entry of `{name}` has {} as its {}",
                    quoted(&value),
                    quoted(&query.pair.key)
                );
                report_value(
                    cx,
                    Code::UnknownTagValue,
                    message,
                    list,
                    query,
                    &value,
                    place.clone(),
                );
                any = true;
            }
        }
    }
    any
}

fn has_value(cx: &mut Context<'_, '_>, list: ListId, query: &TagQuery<'_>, value: &str) -> bool {
    let tag = cx.pools.tag(Pools::whole(list), &query.pair.key);
    tag.is_some_and(|tag| cx.pools.tagged(list, tag).contains_key(value))
}

fn report_value(
    cx: &mut Context<'_, '_>,
    code: Code,
    message: String,
    list: ListId,
    query: &TagQuery<'_>,
    value: &str,
    place: Place,
) {
    let mut draft = cx.findings.report(code, place, message);
    draft.help("ask for a value that an entry has, or add such an entry");
    if let Some(tag) = cx.pools.tag(Pools::whole(list), &query.pair.key) {
        draft.suggest(
            value,
            cx.pools.tagged(list, tag).keys().map(|known| &**known),
        );
    }
}

/// "`kind: spice` and `port: [south, east]`"
pub fn described(cx: &Context<'_, '_>, failure: &Failure) -> String {
    let tags = &cx.documents[failure.list].tags;
    let demands: Vec<String> = failure
        .filter
        .iter()
        .map(|(tag, values)| match values.as_slice() {
            [only] => format!("{}: {only}", tags[*tag].name),
            _ => format!("{}: [{}]", tags[*tag].name, values.join(", ")),
        })
        .collect();
    listed(demands.iter().map(String::as_str))
}

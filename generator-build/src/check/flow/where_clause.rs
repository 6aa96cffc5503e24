//! The values that a `where:` asks for, and the findings about them.

use std::rc::Rc;

use super::Flow;
use super::access::key_text;
use super::arguments::Pair;
use super::index::composed;
use super::pick::{Cause, Failure, Pick};
use super::pools::Pools;
use super::value::{Case, Constant, MOST_CASES, Value, combinations};
use crate::check::wording::{listed, quoted};
use crate::document::ListId;
use crate::finding::{Code, Place};

/// One tag of a `where:`.
pub(super) struct Ask<'p> {
    pub pair: &'p Pair,
    /// Each set of values that it may ask for on one draw, if they are all known.
    pub choices: Option<Vec<Vec<Rc<str>>>>,
}

impl Ask<'_> {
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

impl Flow<'_, '_> {
    pub(super) fn ask<'p>(&mut self, pair: &'p Pair) -> Ask<'p> {
        Ask {
            pair,
            choices: self.value_sets(&pair.value),
        }
    }

    fn value_sets(&mut self, value: &Value) -> Option<Vec<Vec<Rc<str>>>> {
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
                    let texts = self.entry_texts(*pool);
                    sets.extend(self.value_sets(&texts)?);
                }
                Case::Sequence(items) if !items.is_empty() => {
                    let choices: Vec<_> = items
                        .iter()
                        .map(|item| self.value_sets(item))
                        .collect::<Option<_>>()?;
                    let ways = combinations(&choices)
                        .filter(|ways| self.budget.spend(ways.len() * items.len()))?;
                    sets.extend(ways.iter().map(|way| way.concat()));
                }
                _ => return None,
            }
        }
        Some(sets).filter(|sets| (1..=MOST_CASES).contains(&sets.len()))
    }

    pub(super) fn unknown_tag(&mut self, list: ListId, pair: &Pair) {
        let (definition, shown) = (&self.documents[list], quoted(&pair.key));
        let names = || definition.tags.iter().map(|tag| tag.name.as_str());
        let help = if self.pools.field(Pools::whole(list), &pair.key).is_some() {
            format!("{shown} is a field, and `where:` reads only tags: move it under `tags`")
        } else if definition.tags.is_empty() {
            "give its entries `tags`".to_owned()
        } else {
            format!("its tags are {}", listed(names()))
        };
        let message = format!("no entry of `{}` has a tag {shown}", definition.header.name);
        self.report(Code::UnknownTag, pair.key_place.clone(), message)
            .help(help)
            .suggest(&pair.key, names());
    }

    pub(super) fn no_match(&mut self, failure: &Failure, asks: &[Ask<'_>]) {
        let list = failure.list;
        let message = format!(
            "no entry of `{}` has {}",
            self.documents[list].header.name,
            self.described(failure)
        );
        let culprit = asks.iter().find_map(|ask| {
            let (value, place) = ask
                .literals()
                .find(|(value, _)| !self.has_value(list, ask, value))?;
            Some((ask, value, place.clone()))
        });
        if let Some((ask, value, place)) = culprit {
            self.report_value(Code::EmptyPick, message, list, ask, &value, place);
        } else {
            let place = asks
                .last()
                .map_or(Place::Nowhere, |ask| ask.pair.value_place.clone());
            self.report(Code::EmptyPick, place, message)
                .help("ask for less, or add such an entry");
        }
    }

    pub(super) fn possible_failures(
        &mut self,
        pick: &Pick<'_>,
        asks: &[Ask<'_>],
        failures: &[&Failure],
    ) {
        let first = failures[0];
        let name = &self.documents[first.list].header.name;
        let varying = asks
            .iter()
            .find(|ask| ask.choices.as_ref().is_some_and(|sets| sets.len() > 1));
        let place = varying
            .map_or(&pick.list.place, |ask| &ask.pair.value_place)
            .clone();
        let cause = match first.cause {
            Cause::UnknownTag(index) => format!(
                "no entry of `{name}` has a tag {}",
                quoted(&asks[index].pair.key)
            ),
            Cause::NoMatch => format!("no entry of `{name}` has {}", self.described(first)),
            Cause::NeverRolled => format!(
                "the dice of `{name}` never give an entry that has {}",
                self.described(first)
            ),
            Cause::AllExcluded => format!("`not:` leaves no entry of `{name}`"),
            Cause::Barren => format!(
                "with {}, `{name}` can invent no word",
                self.described(first)
            ),
        };
        let others = match failures.len() - 1 {
            0 => String::new(),
            1 => " (and 1 other case fails)".to_owned(),
            count => format!(" (and {count} other cases fail)"),
        };
        self.report(
            Code::SometimesFails,
            place,
            format!("on some draws this pick fails: {cause}{others}"),
        )
        .help("add the missing entries, or keep those values away with a condition");
    }

    /// Warns of the literal values that no entry of any of the lists has, and tells whether it did.
    pub(super) fn unknown_values(&mut self, lists: &[usize], asks: &[Ask<'_>]) -> bool {
        let mut any = false;
        for ask in asks {
            for (value, place) in ask.literals() {
                if !lists
                    .iter()
                    .any(|&list| self.has_value(ListId(list), ask, &value))
                {
                    let list = ListId(lists[0]);
                    let name = &self.documents[list].header.name;
                    let message = format!(
                        "no entry of `{name}` has {} as its {}",
                        quoted(&value),
                        quoted(&ask.pair.key)
                    );
                    self.report_value(
                        Code::UnknownTagValue,
                        message,
                        list,
                        ask,
                        &value,
                        place.clone(),
                    );
                    any = true;
                }
            }
        }
        any
    }

    fn has_value(&mut self, list: ListId, ask: &Ask<'_>, value: &str) -> bool {
        let tag = self.pools.tag(Pools::whole(list), &ask.pair.key);
        tag.is_some_and(|tag| self.pools.tagged(list, tag).contains_key(value))
    }

    fn report_value(
        &mut self,
        code: Code,
        message: String,
        list: ListId,
        ask: &Ask<'_>,
        value: &str,
        place: Place,
    ) {
        let mut draft = self.findings.report(code, place, message);
        draft.help("ask for a value that an entry has, or add such an entry");
        if let Some(tag) = self.pools.tag(Pools::whole(list), &ask.pair.key) {
            draft.suggest(
                value,
                self.pools.tagged(list, tag).keys().map(|known| &**known),
            );
        }
    }

    /// "`kind: spice` and `port: [south, east]`"
    pub(super) fn described(&self, failure: &Failure) -> String {
        let tags = &self.documents[failure.list].tags;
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
}

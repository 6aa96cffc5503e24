//! Picks from lists: which entries can come, and whether any can.

use std::collections::HashSet;
use std::rc::Rc;

use generator_core::__private::Builtin;

use super::Flow;
use super::access::key_text;
use super::arguments::{Operand, Pair};
use super::index::composed;
use super::pools::{Filter, PoolId, Pools};
use super::target::Quantity;
use super::value::{Case, Constant, MOST_CASES, TagNames, Value, combinations};
use super::where_clause::Ask;
use crate::check::markov::report_barren;
use crate::check::names::{Usage, Wanted};
use crate::check::wording::quoted;
use crate::document::ListId;
use crate::finding::Code;
use crate::syntax::Call;

pub(super) struct Pick<'p> {
    pub list: &'p Operand,
    pub usage: Usage,
    pub count: Option<Quantity>,
    /// `None` where the tags are not known.
    pub tags: Option<Vec<Pair>>,
    pub not: Option<&'p Operand>,
    /// Something that is not followed may keep entries out.
    pub is_sifted: bool,
    /// What is added to the roll of a dice list. `None` where any entry may come.
    pub modifier: Option<i64>,
}

/// What keeps entries out of a pick, besides its tags.
struct Sieve {
    excluded: HashSet<Rc<str>>,
    modifier: Option<i64>,
}

/// What a pick meets with one list and one value for each tag.
enum Outcome {
    Entries(PoolId),
    /// Some of these entries.
    Within(PoolId),
    Failure(Failure),
}

pub(super) struct Failure {
    pub list: ListId,
    pub filter: Filter,
    pub cause: Cause,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cause {
    /// The list lacks the tag of the ask at this index.
    UnknownTag(usize),
    NoMatch,
    NeverRolled,
    AllExcluded,
    Barren,
}

impl<'a> Flow<'a, '_> {
    pub(super) fn pick_call(&mut self, call: &'a Call) -> Value {
        let arguments = self.arguments(call);
        let list = arguments.first();
        let count = match call.builtin {
            Builtin::Drops => Some(Quantity {
                least: 0,
                place: list.place.clone(),
            }),
            _ => arguments.get("count").map(|count| self.quantity(count)),
        };
        let tags = self.pairs(&arguments, "where", "where: {kind: 'spice'}");
        let modifier = match arguments
            .get("modifier")
            .map(|modifier| modifier.value.as_constant())
        {
            _ if call.builtin == Builtin::Drops || arguments.get("weight").is_some() => None,
            None => Some(0),
            Some(Some(Constant::Int(modifier))) => Some(*modifier),
            Some(_) => None,
        };
        let picked = self.pick(&Pick {
            modifier,
            list: &list,
            usage: Usage::Call,
            count,
            tags,
            not: arguments.get("not"),
            is_sifted: arguments.get("fresh").or(arguments.get("weight")).is_some(),
        });
        if let Some(modifier) = arguments.get("modifier") {
            self.number(&modifier.value, &modifier.place);
            self.modifier_without_dice(&list, modifier);
        }
        self.game_pick(call, &arguments, &picked);
        // A weight of 0 keeps an entry out.
        picked.loosened(arguments.get("weight").is_some())
    }

    fn modifier_without_dice(&mut self, list: &Operand, modifier: &Operand) {
        if let [Case::Constant(_)] = list.value.cases()
            && let Some(name) = list.value.known_texts().next()
            && let Some(id) = self.documents.find_list(name).found()
            && self.documents[id].dice.is_none()
        {
            self.report(
                Code::WrongArguments,
                modifier.place.clone(),
                format!("`modifier` adds to a roll, and `{name}` has no `dice`"),
            )
            .help("remove it, or give the list `dice` and each entry a `roll`");
        }
    }

    pub(super) fn pick(&mut self, pick: &Pick<'_>) -> Value {
        let targets = self.targets(Wanted::List, pick.list, pick.usage);
        let asks: Vec<Ask<'_>> = pick
            .tags
            .iter()
            .flatten()
            .map(|pair| self.ask(pair))
            .collect();
        let mut excluded = HashSet::new();
        if let Some(not) = pick.not {
            certain_texts(&not.value, &mut excluded);
        }
        let sieve = Sieve {
            excluded,
            modifier: pick.modifier,
        };
        let mut outcomes = Vec::new();
        for &list in &targets.found {
            self.outcomes(ListId(list), &asks, &sieve, &mut outcomes);
        }
        let sources = std::iter::once(&targets.name).chain(asks.iter().flat_map(Ask::sources));
        let doubt = Value::unknown().combining(sources);
        let is_reported = self.failed_picks(pick, &asks, &outcomes, !targets.is_open, doubt.loose);
        if !is_reported && !targets.is_open && !self.unknown_values(&targets.found, &asks) {
            self.short_pick(pick, &outcomes);
        }
        let asked = pick
            .tags
            .as_ref()
            .map(|tags| tags.iter().map(|pair| composed(&pair.key)).collect());
        let mut item = self
            .picked(&outcomes, targets.is_open, &asked)
            .derived_from(&doubt)
            .loosened(pick.tags.is_none());
        // It varies with what it leaves out.
        item.origins |= pick.not.map_or(0, |not| not.value.origins);
        let Some(count) = &pick.count else {
            return item;
        };
        let is_sure = |outcome: &Outcome| match outcome {
            Outcome::Entries(pool) => {
                let list = self.pools.list(*pool);
                list.markov.is_none() && list.dice.is_none()
            }
            _ => false,
        };
        let never_empty = count.least > 0
            && !targets.is_open
            && pick.not.is_none()
            && !pick.is_sifted
            && pick.tags.is_some()
            && outcomes.iter().all(is_sure);
        Value::from(Case::Several { item, never_empty }).derived_from(&doubt)
    }

    fn picked(&self, outcomes: &[Outcome], is_open: bool, asked: &TagNames) -> Value {
        let cases = outcomes.iter().filter_map(|outcome| match *outcome {
            Outcome::Entries(pool) | Outcome::Within(pool)
                if self.pools.list(pool).markov.is_some() =>
            {
                Some(Case::Word(asked.clone()))
            }
            Outcome::Entries(pool) | Outcome::Within(pool) => Some(Case::Entry(pool)),
            Outcome::Failure(_) => None,
        });
        let item = Value::of(cases.chain(is_open.then_some(Case::Unknown)));
        if item.cases().is_empty() {
            return Value::unknown();
        }
        item.loosened(
            outcomes
                .iter()
                .any(|outcome| matches!(outcome, Outcome::Within(_))),
        )
    }

    fn outcomes(
        &mut self,
        list: ListId,
        asks: &[Ask<'_>],
        sieve: &Sieve,
        outcomes: &mut Vec<Outcome>,
    ) {
        let whole = Pools::whole(list);
        let mut choices = Vec::new();
        for (index, ask) in asks.iter().enumerate() {
            let Some(tag) = self.pools.tag(whole, &ask.pair.key) else {
                outcomes.push(Outcome::Failure(Failure {
                    list,
                    filter: Filter::new(),
                    cause: Cause::UnknownTag(index),
                }));
                return;
            };
            choices.extend(ask.choices.as_ref().map(|sets| {
                sets.iter()
                    .map(|values| (tag, values.clone()))
                    .collect::<Vec<_>>()
            }));
        }
        let weight: usize = choices
            .iter()
            .flatten()
            .map(|(_, values)| values.len())
            .sum();
        let filters = combinations(&choices)
            .filter(|filters| self.budget.spend(weight + filters.len() * choices.len()));
        let Some(filters) = filters else {
            outcomes.push(Outcome::Within(whole));
            return;
        };
        for filter in filters {
            outcomes.push(match self.outcome(list, filter, sieve) {
                Outcome::Entries(pool) if choices.len() < asks.len() => Outcome::Within(pool),
                outcome => outcome,
            });
        }
    }

    fn outcome(&mut self, list: ListId, filter: Filter, sieve: &Sieve) -> Outcome {
        let (whole, excluded) = (Pools::whole(list), &sieve.excluded);
        let Some(tagged) = self.pools.filtered(list, &filter) else {
            return Outcome::Within(whole);
        };
        let rolled = |modifier| self.pools.rolled(tagged, modifier);
        let Some(pool) = sieve.modifier.map_or(Some(tagged), rolled) else {
            return Outcome::Within(tagged);
        };
        let cause = if self.pools.len(tagged) == 0 {
            Cause::NoMatch
        } else if self.pools.len(pool) == 0 {
            Cause::NeverRolled
        } else if self.documents[list].markov.is_some() {
            // A list that is barren as a whole is reported where it is defined.
            if self.pools.is_barren(whole) || !self.pools.is_barren(pool) {
                return Outcome::Entries(pool);
            }
            Cause::Barren
        } else if excluded.is_empty() {
            return Outcome::Entries(pool);
        } else if self.pools.len(pool) > MOST_CASES
            && self
                .pools
                .distinct_texts(pool)
                .is_none_or(|count| count > excluded.len())
        {
            return Outcome::Within(pool);
        } else {
            match self.pools.without(pool, excluded) {
                Some(rest) if self.pools.len(rest) == 0 => Cause::AllExcluded,
                Some(rest) => return Outcome::Entries(rest),
                None => return Outcome::Within(pool),
            }
        };
        Outcome::Failure(Failure {
            list,
            filter,
            cause,
        })
    }

    /// Reports the outcomes that stop the draw, and tells whether there was anything to report.
    fn failed_picks(
        &mut self,
        pick: &Pick<'_>,
        asks: &[Ask<'_>],
        outcomes: &[Outcome],
        are_all: bool,
        loose: bool,
    ) -> bool {
        // A multiple pick that finds nothing is merely short.
        let failures: Vec<&Failure> = outcomes
            .iter()
            .filter_map(|outcome| match outcome {
                Outcome::Failure(failure)
                    if pick.count.is_none() || matches!(failure.cause, Cause::UnknownTag(_)) =>
                {
                    Some(failure)
                }
                _ => None,
            })
            .collect();
        let Some(first) = failures.first() else {
            return false;
        };
        if are_all && failures.len() == outcomes.len() {
            self.certain_failure(pick, asks, first);
        } else if loose {
            return false;
        } else {
            self.possible_failures(pick, asks, &failures);
        }
        true
    }

    fn certain_failure(&mut self, pick: &Pick<'_>, asks: &[Ask<'_>], failure: &Failure) {
        let name = &self.documents[failure.list].header.name;
        match failure.cause {
            Cause::UnknownTag(index) => self.unknown_tag(failure.list, asks[index].pair),
            Cause::NoMatch => self.no_match(failure, asks),
            Cause::NeverRolled => {
                let message = format!(
                    "the dice of `{name}` never give an entry that has {}",
                    self.described(failure)
                );
                self.report(Code::EmptyPick, pick.list.place.clone(), message)
                    .help("add a `modifier` that reaches it, or widen its `roll`");
            }
            Cause::AllExcluded => {
                let place = pick.not.unwrap_or(pick.list).place.clone();
                self.report(
                    Code::EmptyPick,
                    place,
                    format!("`not:` leaves no entry of `{name}` to pick"),
                )
                .help("leave out fewer texts, or add an entry");
            }
            Cause::Barren => {
                let subject = format!("with {}, `{name}`", self.described(failure));
                report_barren(pick.list.place.clone(), &subject, self.findings);
            }
        }
    }

    fn short_pick(&mut self, pick: &Pick<'_>, outcomes: &[Outcome]) {
        let Some(count) = pick.count.as_ref().filter(|count| count.least > 0) else {
            return;
        };
        let mut most = 0;
        for outcome in outcomes {
            if let Outcome::Entries(pool) | Outcome::Within(pool) = *outcome {
                match self.pools.distinct_texts(pool) {
                    Some(texts) if self.pools.list(pool).markov.is_none() => most = most.max(texts),
                    _ => return,
                }
            }
        }
        if most < count.least {
            let name = self
                .texts(&pick.list.value)
                .known_texts()
                .next()
                .map(|name| quoted(name))
                .unwrap_or_default();
            let list = if pick.list.value.cases().len() == 1 {
                name
            } else {
                "the list".to_owned()
            };
            let message = format!(
                "this pick asks for {} different texts, and {list} can give it only {most}",
                count.least
            );
            self.report(Code::ShortPick, count.place.clone(), message)
                .help("ask for fewer, or add entries");
        }
    }
}

/// Adds the texts that a `not:` holds on every draw.
fn certain_texts(value: &Value, texts: &mut HashSet<Rc<str>>) {
    match value.cases() {
        [Case::Sequence(items)] => items.iter().for_each(|item| certain_texts(item, texts)),
        [Case::Constant(constant)] => texts.extend(key_text(constant)),
        _ => {}
    }
}

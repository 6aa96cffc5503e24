//! Picks from lists: which entries can come, and whether any can.

mod where_clause;

use std::collections::HashSet;
use std::rc::Rc;

use generator_core::__private::Builtin;

use super::access::key_text;
use super::arguments::{Arguments, Operand, Pair};
use super::target::{Quantity, Targets};
use super::{Context, Pass, Uses, arguments, arithmetic, games, lengths, target, text};
use crate::check::domain::handles::PoolId;
use crate::check::domain::index::composed;
use crate::check::domain::lengths::Lengths;
use crate::check::domain::pools::{Filter, Pools};
use crate::check::domain::value::{Case, Constant, MOST_CASES, TagNames, Value, combinations};
use crate::check::markov::report_barren;
use crate::document::ListId;
use crate::document::Wanted;
use crate::finding::Code;
use crate::finding::quoted;
use crate::ir::{Parameter, PickParameter};
use where_clause::TagQuery;

pub struct Pick<'p> {
    pub list: &'p Operand,
    pub count: Option<Quantity>,
    /// `None` where the tags are not known.
    pub tags: Option<Vec<Pair>>,
    pub not: Option<&'p Operand>,
    /// It has an option that is not followed here, and that may keep entries out.
    pub has_opaque_option: bool,
    /// What is added to the roll of a dice list. `None` where any entry may come.
    pub modifier: Option<i64>,
    pub is_drops: bool,
}

/// What keeps entries out of a pick, besides its tags.
struct Exclusions {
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

pub struct Failure {
    pub list: ListId,
    pub filter: Filter,
    pub cause: Cause,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    /// The list lacks the tag of the query at this index.
    UnknownTag(usize),
    NoMatch,
    NeverRolled,
    AllExcluded,
    Barren,
}

/// What `pick`, `deal` or `drops` gives.
pub fn call(
    cx: &mut Context<'_, '_>,
    resolved: Option<ListId>,
    arguments: &Arguments<'_>,
) -> Value {
    use PickParameter::{Count, List, Modifier, Not, Weight, Where};
    let (list, is_drops) = (arguments.first(), arguments.builtin == Builtin::Drops);
    let count = if is_drops {
        Some(Quantity {
            least: 0,
            lengths: Lengths::UNKNOWN,
            value: Value::scalar(),
            place: list.place.clone(),
        })
    } else {
        target::count(cx, arguments)
    };
    let tags = arguments::pairs(cx, arguments, Where.name(), "where: {kind: 'spice'}");
    let is_weighed = arguments.of(Weight).is_some();
    let modifier = match arguments
        .of(Modifier)
        .map(|modifier| modifier.value.as_constant())
    {
        _ if is_drops || is_weighed => None,
        None => Some(0),
        Some(Some(Constant::Int(modifier))) => Some(*modifier),
        Some(_) => None,
    };
    let is_opaque = |&parameter: &PickParameter| {
        ![List, Count, Where, Not, Modifier].contains(&parameter)
            && arguments.of(parameter).is_some()
    };
    let targets = target::targets(cx, Wanted::List, resolved.map(|id| id.0), arguments);
    let pick = Pick {
        modifier,
        is_drops,
        list: &list,
        count,
        tags,
        not: arguments.of(Not),
        has_opaque_option: PickParameter::ALL.iter().any(is_opaque),
    };
    note_uses(cx, arguments, &targets);
    let picked = entries(cx, &pick, &targets);
    if let Some(modifier) = arguments.of(Modifier) {
        let given = arguments::without_null(&modifier.value);
        arithmetic::whole(cx, &given, &modifier.place, "a modifier");
        modifier_without_dice(cx, &list, modifier);
    }
    games::game_pick(cx, arguments, &picked);
    // What other draws gave may be kept out, and an example does not follow that.
    let is_varying = |not: &Operand| not.value.as_constant().is_none();
    let depends_on_others = arguments.builtin == Builtin::Deal
        || arguments.of(PickParameter::Fresh).is_some()
        || pick.not.is_some_and(is_varying);
    // A weight of 0 keeps an entry out.
    picked.loosened(is_weighed || depends_on_others && cx.pass == Pass::Refined)
}

fn note_uses(cx: &mut Context<'_, '_>, arguments: &Arguments<'_>, targets: &Targets) {
    let is_drops = arguments.builtin == Builtin::Drops;
    let options = [PickParameter::Modifier, PickParameter::Weight];
    let passes_dice = is_drops || options.iter().any(|&it| arguments.of(it).is_some());
    let note = |uses: &mut Uses| {
        uses.is_picked |= arguments.builtin == Builtin::Pick;
        uses.is_dropped |= is_drops;
        uses.passes_dice |= passes_dice;
    };
    (targets.found.iter()).for_each(|&list| note(&mut cx.uses[list]));
    if targets.is_open {
        note(cx.uses_of_any);
    }
}

fn modifier_without_dice(cx: &mut Context<'_, '_>, list: &Operand, modifier: &Operand) {
    if let [Case::Constant(_)] = list.value.cases()
        && let Some(name) = list.value.known_texts().next()
        && let Some(id) = cx.documents.find_list(name).found()
        && cx.documents[id].dice.is_none()
    {
        cx.report(
            Code::WrongArguments,
            modifier.place.clone(),
            format!("`modifier` adds to a roll, and `{name}` has no `dice`"),
        )
        .help("remove it, or give the list `dice` and each entry a `roll`");
    }
}

fn entries(cx: &mut Context<'_, '_>, pick: &Pick<'_>, targets: &Targets) -> Value {
    let queries: Vec<TagQuery<'_>> = pick
        .tags
        .iter()
        .flatten()
        .map(|pair| where_clause::query(cx, pair))
        .collect();
    let mut excluded = HashSet::new();
    if let Some(not) = pick.not {
        certain_texts(&not.value, &mut excluded);
    }
    let exclusions = Exclusions {
        excluded,
        modifier: pick.modifier,
    };
    let mut outcomes = Vec::new();
    for &list in &targets.found {
        add_outcomes(cx, ListId(list), &queries, &exclusions, &mut outcomes);
    }
    if targets.is_joint {
        joint_lists(cx, pick, targets);
        keep_joint_failures(&mut outcomes, targets.found.len());
    }
    let sources = std::iter::once(&targets.name).chain(queries.iter().flat_map(TagQuery::sources));
    let doubt = Value::unknown().combining(sources);
    let is_reported = failed_picks(cx, pick, &queries, &outcomes, !targets.is_open, doubt.loose);
    if !is_reported
        && !targets.is_open
        && !where_clause::unknown_values(cx, &targets.found, &queries)
    {
        short_pick(cx, pick, &outcomes, targets.is_joint);
    }
    let asked = pick
        .tags
        .as_ref()
        .map(|tags| tags.iter().map(|pair| composed(&pair.key)).collect());
    let mut item = item_of(cx, &outcomes, targets.is_open, &asked)
        .derived_from(&doubt)
        .loosened(pick.tags.is_none());
    // It varies with what it leaves out.
    item.origins |= pick.not.map_or(0, |not| not.value.origins);
    let Some(count) = &pick.count else {
        return item;
    };
    let is_sure = |outcome: &Outcome| match outcome {
        Outcome::Entries(pool) => {
            let list = cx.pools.list(*pool);
            list.markov.is_none() && list.dice.is_none()
        }
        _ => false,
    };
    let is_free = pick.not.is_none() && !pick.has_opaque_option && pick.tags.is_some();
    let never_empty =
        count.least > 0 && !targets.is_open && is_free && outcomes.iter().all(is_sure);
    let each = outcomes.iter().map(|outcome| match *outcome {
        Outcome::Entries(pool) | Outcome::Within(pool) if pick.is_drops => {
            lengths::of_drops(cx, pool)
        }
        Outcome::Entries(pool) => lengths::of_pick(cx, pool, is_free),
        Outcome::Within(pool) => lengths::of_pick(cx, pool, false),
        Outcome::Failure(_) => Lengths::exactly(0),
    });
    let available = (each.chain(targets.is_open.then_some(Lengths::UNKNOWN))).reduce(Lengths::or);
    let available = available.filter(|_| !targets.is_joint);
    let lengths = count.lengths.within(available.unwrap_or(Lengths::UNKNOWN));
    let sequence = Case::SequenceOf {
        item,
        never_empty,
        lengths,
    };
    count.applied_to(cx, Value::from(sequence).derived_from(&doubt))
}

fn joint_lists(cx: &mut Context<'_, '_>, pick: &Pick<'_>, targets: &Targets) {
    let mut lists = targets.found.iter().map(|&id| &cx.documents.lists[id]);
    if let Some(list) = lists.find(|list| list.dice.is_some() || list.markov.is_some()) {
        let key = if list.dice.is_some() {
            "dice"
        } else {
            "markov"
        };
        let message = format!(
            "only plain lists can be taken together, and `{}` has `{key}`",
            list.header.name
        );
        cx.report(Code::AlwaysFails, pick.list.place.clone(), message)
            .help("choose the list first, as in `pick(random(['a', 'b']))`");
    }
}

/// Of lists that are taken together, a pick fails only where it does for each.
/// Each list has as many outcomes as there are values to ask for, unless it lacks a tag.
fn keep_joint_failures(outcomes: &mut Vec<Outcome>, lists: usize) {
    let is_failure = |outcome: &Outcome| matches!(outcome, Outcome::Failure(_));
    let each = outcomes.len() / lists.max(1);
    let lacks_tag = |it: &Outcome| {
        matches!(
            it,
            Outcome::Failure(Failure {
                cause: Cause::UnknownTag(_),
                ..
            })
        )
    };
    let is_aligned = each * lists == outcomes.len() && !outcomes.iter().any(lacks_tag);
    let fails_for_each: Vec<bool> = (0..each)
        .map(|at| is_aligned && outcomes.iter().skip(at).step_by(each).all(is_failure))
        .collect();
    if !outcomes.iter().all(is_failure) {
        let mut kept = fails_for_each.into_iter().chain(std::iter::repeat(false));
        outcomes.retain(|outcome| kept.next() == Some(true) || !is_failure(outcome));
    }
}

fn item_of(cx: &Context<'_, '_>, outcomes: &[Outcome], is_open: bool, asked: &TagNames) -> Value {
    let cases = outcomes.iter().filter_map(|outcome| match *outcome {
        Outcome::Entries(pool) | Outcome::Within(pool) if cx.pools.list(pool).markov.is_some() => {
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

fn add_outcomes(
    cx: &mut Context<'_, '_>,
    list: ListId,
    queries: &[TagQuery<'_>],
    exclusions: &Exclusions,
    outcomes: &mut Vec<Outcome>,
) {
    let whole = Pools::whole(list);
    let mut choices = Vec::new();
    for (index, query) in queries.iter().enumerate() {
        let Some(tag) = cx.pools.tag(whole, &query.pair.key) else {
            outcomes.push(Outcome::Failure(Failure {
                list,
                filter: Filter::new(),
                cause: Cause::UnknownTag(index),
            }));
            return;
        };
        choices.extend(query.choices.as_ref().map(|sets| {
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
        .filter(|filters| cx.budget.spend(weight + filters.len() * choices.len()));
    let Some(filters) = filters else {
        outcomes.push(Outcome::Within(whole));
        return;
    };
    for filter in filters {
        outcomes.push(match outcome_of(cx, list, filter, exclusions) {
            Outcome::Entries(pool) if choices.len() < queries.len() => Outcome::Within(pool),
            outcome => outcome,
        });
    }
}

fn outcome_of(
    cx: &mut Context<'_, '_>,
    list: ListId,
    filter: Filter,
    exclusions: &Exclusions,
) -> Outcome {
    let (whole, excluded) = (Pools::whole(list), &exclusions.excluded);
    let Some(tagged) = cx.pools.filtered(list, &filter) else {
        return Outcome::Within(whole);
    };
    let rolled = |modifier| cx.pools.rolled(tagged, modifier);
    let Some(pool) = exclusions.modifier.map_or(Some(tagged), rolled) else {
        return Outcome::Within(tagged);
    };
    let cause = if cx.pools.len(tagged) == 0 {
        Cause::NoMatch
    } else if cx.pools.len(pool) == 0 {
        Cause::NeverRolled
    } else if cx.documents[list].markov.is_some() {
        // A list that is barren as a whole is reported where it is defined.
        if cx.pools.is_barren(whole) || !cx.pools.is_barren(pool) {
            return Outcome::Entries(pool);
        }
        Cause::Barren
    } else if excluded.is_empty() {
        return Outcome::Entries(pool);
    } else if cx.pools.len(pool) > MOST_CASES
        && cx
            .pools
            .distinct_texts(pool)
            .is_none_or(|count| count > excluded.len())
    {
        return Outcome::Within(pool);
    } else {
        match cx.pools.without(pool, excluded) {
            Some(rest) if cx.pools.len(rest) == 0 => Cause::AllExcluded,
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
    cx: &mut Context<'_, '_>,
    pick: &Pick<'_>,
    queries: &[TagQuery<'_>],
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
        certain_failure(cx, pick, queries, first);
    } else if loose {
        return false;
    } else {
        where_clause::possible_failures(cx, pick, queries, &failures);
    }
    true
}

fn certain_failure(
    cx: &mut Context<'_, '_>,
    pick: &Pick<'_>,
    queries: &[TagQuery<'_>],
    failure: &Failure,
) {
    let name = &cx.documents[failure.list].header.name;
    match failure.cause {
        Cause::UnknownTag(index) => {
            where_clause::unknown_tag(cx, failure.list, queries[index].pair);
        }
        Cause::NoMatch => where_clause::no_match(cx, failure, queries),
        Cause::NeverRolled => {
            let message = format!(
                "the dice of `{name}` never give an entry that has {}",
                where_clause::described(cx, failure)
            );
            cx.report(Code::EmptyPick, pick.list.place.clone(), message)
                .help("add a `modifier` that reaches it, or widen its `roll`");
        }
        Cause::AllExcluded => {
            let place = pick.not.unwrap_or(pick.list).place.clone();
            cx.report(
                Code::EmptyPick,
                place,
                format!("`not:` leaves no entry of `{name}` to pick"),
            )
            .help("leave out fewer texts, or add an entry");
        }
        Cause::Barren => {
            let subject = format!("with {}, `{name}`", where_clause::described(cx, failure));
            report_barren(pick.list.place.clone(), &subject, cx.findings);
        }
    }
}

fn short_pick(cx: &mut Context<'_, '_>, pick: &Pick<'_>, outcomes: &[Outcome], is_joint: bool) {
    let Some(count) = pick.count.as_ref().filter(|count| count.least > 0) else {
        return;
    };
    let mut most = 0;
    for outcome in outcomes {
        if let Outcome::Entries(pool) | Outcome::Within(pool) = *outcome {
            match cx.pools.distinct_texts(pool) {
                Some(texts) if is_joint => most += texts,
                Some(texts) if cx.pools.list(pool).markov.is_none() => most = most.max(texts),
                _ => return,
            }
        }
    }
    if most < count.least {
        let name = text::texts(cx, &pick.list.value)
            .known_texts()
            .next()
            .map(|name| quoted(name))
            .unwrap_or_default();
        let list = if is_joint {
            "the lists".to_owned()
        } else if pick.list.value.cases().len() == 1 {
            name
        } else {
            "the list".to_owned()
        };
        let message = format!(
            "this pick asks for {} different texts, and {list} can give it only {most}",
            count.least
        );
        cx.report(Code::ShortPick, count.place.clone(), message)
            .help("ask for fewer, or add entries");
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

//! How long a sequence can be, which tells whether an index is within it.

use generator_core::__private::{Builtin, CHANCE_FIELD, DropChance, fold};
use generator_core::Value as Known;

use super::arguments::Arguments;
use super::fold::known_constant;
use super::{Context, Pass, arithmetic, text};
use crate::check::domain::handles::PoolId;
use crate::check::domain::lengths::Lengths;
use crate::check::domain::value::{Case, MOST_CASES, Value};
use crate::document::GeneratorId;

/// Of a sequence with as many items as `count` asks for.
pub fn of_count(cx: &mut Context<'_, '_>, count: &Value) -> Lengths {
    let counts = text::scalars(cx, count);
    let each = counts.cases().iter().map(|case| {
        let Case::Constant(constant) = case else {
            return None;
        };
        let whole = arithmetic::as_whole(&known_constant(constant)?)?;
        Some(Lengths::exactly(whole.max(0).try_into().ok()?))
    });
    let each = each.map(|lengths| lengths.unwrap_or(Lengths::UNKNOWN));
    each.reduce(Lengths::or).unwrap_or(Lengths::UNKNOWN)
}

/// Of a multiple pick that asks for all that it can get. With `is_free`, nothing keeps an entry out.
pub fn of_pick(cx: &mut Context<'_, '_>, pool: PoolId, is_free: bool) -> Lengths {
    let list = cx.pools.list(pool);
    if list.markov.is_some() {
        return Lengths::UNKNOWN;
    }
    let texts = (cx.pass == Pass::Refined).then(|| cx.pools.distinct_texts(pool));
    match texts.flatten() {
        Some(texts) if is_free && list.dice.is_none() => Lengths::exactly(texts),
        texts => Lengths::at_most(texts.unwrap_or(cx.pools.len(pool))),
    }
}

/// Of a multiple call that asks for all that it can get.
pub fn of_call(cx: &mut Context<'_, '_>, callee: GeneratorId) -> Lengths {
    let summary = &mut cx.summaries[callee.0];
    summary.is_counted = true;
    summary.results
}

/// The same, for a generator that gives these `texts`. Unless `is_final`, filters may merge some.
pub fn of_distinct(texts: &Value, is_final: bool) -> Lengths {
    match texts.known_texts().count() {
        count if count < texts.cases().len() => Lengths::UNKNOWN,
        count if is_final && !texts.loose && texts.origins == 0 => Lengths::exactly(count),
        count => Lengths::at_most(count),
    }
}

pub fn of_drops(cx: &mut Context<'_, '_>, pool: PoolId) -> Lengths {
    let (field, longest) = (cx.pools.field(pool, CHANCE_FIELD), cx.pools.len(pool));
    let certain = cx.pools.scan(pool).map(|entries| {
        let chances = entries.filter_map(|entry| entry.field(field?)?.scalars().first());
        let chances = chances.filter_map(|chance| DropChance::parse(&chance.text));
        chances.filter(|chance| chance.fraction() == (1, 1)).count()
    });
    Lengths {
        shortest: certain.unwrap_or(longest),
        ..Lengths::at_most(longest)
    }
}

/// Of what `slice` takes from a sequence. It never takes more from a shorter one.
pub fn of_slice(whole: Lengths, arguments: &Arguments<'_>) -> Lengths {
    let constant = |value: &Value| known_constant(value.as_constant()?);
    let known = (arguments.values()).map(|it| it.map_or(Some(None), |it| constant(it).map(Some)));
    let Some(known) = known.collect::<Option<Vec<_>>>() else {
        return Lengths::UNKNOWN;
    };
    let sliced = |length: usize| {
        let items = (length <= MOST_CASES).then(|| Known::Sequence(vec![Known::Null; length]))?;
        match fold(Builtin::Slice, &[&[Some(items)], &known[..]].concat()) {
            Ok(Known::Sequence(part)) => Some(part.len()),
            _ => None,
        }
    };
    Lengths {
        shortest: sliced(whole.shortest).unwrap_or(usize::MAX),
        longest: sliced(whole.longest).unwrap_or(usize::MAX),
        seen: (whole.seen).and_then(|[least, most]| Some([sliced(least)?, sliced(most)?])),
        is_fixed: whole.is_fixed && sliced(whole.longest).is_some(),
    }
}

//! Reports a read of what is not there.

use super::members::{MissingMember, declared_state};
use super::{Context, members};
use crate::check::domain::pools::Missing;
use crate::check::domain::value::{Case, Constant};
use crate::document::{Body, GeneratorId};
use crate::finding::{Code, Place};
use crate::finding::{listed, quoted};

/// `always`: no case of the subject has the key. `loose`: some of the cases may be impossible.
pub fn report_gaps(
    cx: &mut Context<'_, '_>,
    gaps: &[MissingMember],
    always: bool,
    loose: bool,
    place: Place,
) {
    // `first` gives `false` for an empty sequence, which is seldom what the writer has in mind.
    let is_telling = |gap: &&MissingMember| always && !matches!(gap.subject, Case::Constant(_));
    let gap = gaps.iter().find(is_telling).unwrap_or(&gaps[0]);
    match gap.subject {
        Case::State { generator, .. } | Case::NoState(generator)
            if declared_state(&cx.documents[generator], &gap.key).is_some() =>
        {
            state_too_early(cx, gap, loose && !always, place);
        }
        Case::State { generator, .. } | Case::NoState(generator) if always => {
            unknown_state(cx, generator, gap, place);
        }
        _ if always => unknown_field(cx, gap, place),
        _ if loose => {}
        Case::Entry(_) | Case::Tags(_) => sometimes_missing(cx, gaps, place),
        _ => sometimes_no_key(cx, gaps, place),
    }
}

fn state_too_early(
    cx: &mut Context<'_, '_>,
    gap: &MissingMember,
    may_be_ruled_out: bool,
    place: Place,
) {
    let key = &gap.key;
    if may_be_ruled_out {
        return;
    }
    if matches!(gap.subject, Case::NoState(_)) {
        cx.report(
            Code::UnguardedPrevious,
            place,
            format!("`previous.{key}` is not there on a first draw"),
        )
        .help(format!("guard it: `previous.{key}|default(…)`"));
    } else {
        cx.report(
            Code::UsedTooEarly,
            place,
            format!("`state.{key}` is read before it has a value"),
        )
        .help("a `start` template sees only the state values above it");
    }
}

fn unknown_state(
    cx: &mut Context<'_, '_>,
    generator: GeneratorId,
    gap: &MissingMember,
    place: Place,
) {
    let generator = &cx.documents[generator];
    if generator.header.broken {
        return;
    }
    let names: Vec<&str> = generator
        .state
        .iter()
        .map(|value| value.name.as_str())
        .collect();
    cx.report(
        Code::UnknownState,
        place,
        format!("there is no state value {}", quoted(&gap.key)),
    )
    .help(format!("the state has {}", listed(names.iter().copied())))
    .suggest(&gap.key, names);
}

fn unknown_field(
    cx: &mut Context<'_, '_>,
    MissingMember { subject, key }: &MissingMember,
    place: Place,
) {
    let shown = quoted(key);
    let mut code = Code::UnknownField;
    let mut help = None;
    let mut names: Vec<&str> = Vec::new();
    let message = match subject {
        Case::Entry(pool) => {
            let list = cx.pools.list(*pool);
            names.extend(
                list.fields
                    .iter()
                    .map(|field| field.name.as_str())
                    .chain(["text", "weight", "tags"]),
            );
            if cx.pools.column(*pool, key).is_some() {
                help = Some(
                    "guard it with `default`, or pick among the entries that have it".to_owned(),
                );
                format!(
                    "no entry of `{}` that can come here has {shown}",
                    list.header.name
                )
            } else {
                if cx.pools.tag(*pool, key).is_some() {
                    help = Some(format!("{shown} is a tag: write `.tags.{key}`"));
                }
                format!("no entry of `{}` has a field {shown}", list.header.name)
            }
        }
        Case::Tags(pool) => {
            let list = cx.pools.list(*pool);
            code = Code::UnknownTag;
            names.extend(list.tags.iter().map(|tag| tag.name.as_str()));
            format!(
                "no entry of `{}` that can come here has a tag {shown}",
                list.header.name
            )
        }
        Case::Word(_) => {
            names.extend(["text", "tags"]);
            format!("a word that a Markov list invents has no field {shown}")
        }
        Case::WordTags(_) => {
            code = Code::UnknownTag;
            help = Some(format!("ask for it: `where: {{{key}: …}}`"));
            format!(
                "an invented word has only the tags that its pick asks for, and {shown} is not one"
            )
        }
        Case::Record(id) => {
            let generator = &cx.documents[*id];
            if let Body::Fields(fields) = &generator.body {
                names.extend(fields.iter().map(|field| field.name.as_str()));
            }
            format!("`{}` has no field {shown}", generator.header.name)
        }
        Case::Mapping(pairs) => {
            names.extend(pairs.iter().map(|(key, _)| &**key));
            format!("this mapping has no key {shown}")
        }
        Case::Stack(pairs) => {
            names.extend(pairs.iter().map(|(key, _)| &**key));
            format!("a stack has no field {shown}")
        }
        Case::Sequence(_) | Case::SequenceOf { .. } => {
            help = Some(
                "loop over it, or take an item with `first` or `[0]`; items count from 0"
                    .to_owned(),
            );
            format!("this sequence has no item {shown}")
        }
        _ => {
            help = Some("a template under `vars` or `fields` gives only a text; `{pick: LIST}` and `{generate: NAME}` keep the fields".to_owned());
            format!(
                "this is {}, which has no field {shown}",
                plain_noun(subject)
            )
        }
    };
    let mut draft = cx.report(code, place, message);
    match help {
        Some(help) => draft.help(help),
        None if names.is_empty() => draft.help("remove the read, or guard it with `default`"),
        None => draft
            .help(format!("it has {}", listed(names.iter().copied())))
            .suggest(key, names),
    };
}

fn sometimes_missing(cx: &mut Context<'_, '_>, gaps: &[MissingMember], place: Place) {
    let key = &gaps[0].key;
    let lacks = gaps.iter().filter_map(|gap| match gap.subject {
        Case::Entry(pool) | Case::Tags(pool) if gap.key == *key => {
            let column = members::column_read(cx, &gap.subject, pool, key);
            Some((pool, column.map_or(Missing::UnknownColumn, Missing::Column)))
        }
        _ => None,
    });
    let named = cx.pools.name_lacking(lacks.collect::<Vec<_>>());
    let named = named.as_deref().unwrap_or("some entries");
    cx.report(
        Code::SometimesMissingField,
        place,
        format!("{} is missing from {named}", quoted(key)),
    )
    .help("guard the read with `default`, `??` or `is defined`, or give every entry one");
}

fn sometimes_no_key(cx: &mut Context<'_, '_>, gaps: &[MissingMember], place: Place) {
    let mut keys: Vec<&str> = gaps.iter().map(|gap| &*gap.key).collect();
    keys.sort_unstable();
    keys.dedup();
    cx.report(
        Code::SometimesFails,
        place,
        format!(
            "on some draws this reads what is not there: {}",
            listed(keys)
        ),
    )
    .help("guard the read with `default`, `??` or `is defined`");
}

fn plain_noun(case: &Case) -> &'static str {
    match case {
        Case::Constant(Constant::Null) => "null",
        Case::Constant(Constant::Bool(_)) => "a boolean",
        Case::Constant(Constant::Int(_) | Constant::Float(_)) => "a number",
        Case::Constant(Constant::Text(_)) => "a text",
        _ => "a text or a number",
    }
}

//! The lists and the entries that no generator can give. What the build cannot know counts as given.

use std::collections::HashSet;

use super::mentions::normalized;
use crate::Loader;
use crate::check::{self, Reach, Settings};
use crate::document::{Block, Documents, Entry, FieldValue, List, ListId, ScalarValue};
use crate::ir::walk::{self, Node};
use crate::ir::{ExprKind, Name, NameIndex, Program, Tags};
use crate::source::Text;

/// A whole list, or one entry of a list that has other entries in use.
#[derive(Debug)]
#[expect(missing_docs, reason = "the names say it")]
pub struct Unused {
    pub list: String,
    pub entry: Option<String>,
    pub file: String,
    pub line: usize,
}

/// In file order.
#[must_use]
pub fn unused(loader: &Loader) -> Vec<Unused> {
    let checked = loader.checked();
    let (documents, mut unused) = (&checked.documents, Vec::new());
    let options = loader.options();
    let custom_locales: Vec<&str> = options.grammars.iter().map(String::as_str).collect();
    let settings = Settings {
        locale: &options.locale,
        custom_locales: &custom_locales,
        limits: &options.limits,
    };
    let reach = check::reach(documents, &checked.program, &settings);
    for (list, are_given) in documents
        .lists
        .iter()
        .zip(given(documents, &checked.program, &reach))
    {
        let mut add = |at: &Text, entry: Option<String>| {
            let (file, line) = documents.sources.file_and_line(at.span);
            unused.push(Unused {
                list: list.header.name.to_string(),
                entry,
                file: file.into(),
                line,
            });
        };
        if !are_given.contains(&true) {
            add(&list.header.name, None);
            continue;
        }
        for (entry, _) in list
            .entries
            .iter()
            .zip(are_given)
            .filter(|(_, is_given)| !is_given)
        {
            add(&entry.text, Some(entry.text.to_string()));
        }
    }
    unused
}

/// By list, and then by entry.
fn given(documents: &Documents, program: &Program, reach: &[Reach]) -> Vec<Vec<bool>> {
    let (mut pools, mut patterns, mut entries) = (
        HashSet::<(ListId, Option<&Tags>)>::new(),
        HashSet::new(),
        Vec::new(),
    );
    for ((generator, function), reach) in documents
        .generators
        .iter()
        .zip(&program.functions)
        .zip(reach)
    {
        // A list of blocked words is never given, but is in use.
        let blocked = if let Some(Block::List(name)) = &generator.block {
            documents.find_list(name).found()
        } else {
            None
        };
        pools.extend(
            function
                .inputs
                .iter()
                .filter_map(|it| it.list)
                .chain(blocked)
                .map(|list| (list, None)),
        );
        walk::function(function, &mut |node| {
            let Node::Expr(expr) = node else { return };
            if !reach.expressions.contains(&expr.id) {
                return;
            }
            let (name, tags) = if let ExprKind::Pick(pick) = &expr.kind {
                (&pick.target.list, pick.target.tags.as_ref())
            } else if let ExprKind::Deal(call) | ExprKind::Drops(call) = &expr.kind {
                (&call.target, None)
            } else if let ExprKind::Entry { list, index } = expr.kind {
                return entries.push((list.0, index));
            } else {
                return;
            };
            match name {
                Name::Known(list) => match reach.passing.get(&expr.id) {
                    Some(passing) => entries.extend(
                        (0..passing.len())
                            .filter(|&at| passing[at])
                            .map(|at| (list.0, at)),
                    ),
                    None => _ = pools.insert((*list, tags)),
                },
                Name::Computed { among } => patterns.extend(among),
                Name::Missing => {}
            }
        });
    }
    let names = NameIndex::new(documents.lists.iter().map(|it| it.header.name.as_str()));
    pools.extend(
        patterns
            .into_iter()
            .flat_map(|it| names.matching(&normalized(it)))
            .map(|at| (ListId(at), None)),
    );
    for (id, tags) in pools {
        let (list, all) = (&documents[id], 0..documents[id].entries.len());
        entries.extend(
            all.filter(|&at| tags.is_none_or(|tags| has_tags(list, &list.entries[at], tags)))
                .map(|at| (id.0, at)),
        );
    }
    let mut given: Vec<_> = documents
        .lists
        .iter()
        .map(|it| vec![false; it.entries.len()])
        .collect();
    while let Some((list, index)) = entries.pop() {
        if !std::mem::replace(&mut given[list][index], true) {
            let fields = documents.lists[list].entries[index].fields.iter();
            fields.for_each(|field| referred_to(&field.value, documents, &mut entries));
        }
    }
    given
}

fn has_tags(list: &List, entry: &Entry, asked: &Tags) -> bool {
    asked.iter().all(|(name, values)| {
        let own = entry
            .tags
            .iter()
            .filter(|it| list.tags[it.index].name.as_str() == name);
        own.flat_map(|it| &it.values)
            .any(|own| values.iter().any(|it| it == own.as_str()))
    })
}

fn referred_to(value: &FieldValue, documents: &Documents, entries: &mut Vec<(usize, usize)>) {
    for scalar in value.scalars() {
        match scalar.value {
            ScalarValue::Entry { list, index } => entries.push((list as usize, index as usize)),
            ScalarValue::Structure(at) => {
                for field in &documents.structures[at as usize].fields {
                    referred_to(&field.value, documents, entries);
                }
            }
            _ => {}
        }
    }
}

//! Which generators may give other results for a seed, and because of which edit.

use std::collections::{BTreeMap, BTreeSet, HashMap, VecDeque};

use super::Change;
use crate::document::{Documents, List, ListId, normalize};
use crate::finding::listed;
use crate::fingerprint::{Definition, Dependencies, Kind};
use crate::ir::walk::{self, Node};
use crate::ir::{ExprKind, Name};
use crate::options::Options;
use crate::pipeline::Checked;

const MOST_CAUSES: usize = 4;

pub(super) fn compare(versions: [(&Checked, &Options); 2]) -> Vec<Change> {
    let ordered: BTreeSet<_> = versions.iter().flat_map(|it| read_in_order(it.0)).collect();
    let [old, new] = versions.map(
        |(
            Checked {
                documents,
                templates,
                ..
            },
            options,
        )| {
            let unordered = documents
                .lists
                .iter()
                .map(|it| it.is_stable && !ordered.contains(it.header.name.as_str()));
            Dependencies::new(documents, templates, options, unordered.collect())
        },
    );
    let mut causes = BTreeMap::<_, BTreeSet<_>>::new();
    for (user, edits) in old
        .edits(&new, MOST_CAUSES)
        .into_iter()
        .chain(new.edits(&old, MOST_CAUSES))
    {
        if user.0 != Kind::Type && old.has(user) && new.has(user) {
            causes.entry(user).or_default().extend(edits);
        }
    }
    // Rust can pick from a list, or roll, with no generator.
    let of_generators = causes.iter().filter(|(user, _)| user.0 == Kind::Generator);
    let told: BTreeSet<_> = of_generators
        .flat_map(|(_, edits)| edits.iter().copied())
        .collect();
    causes.retain(|user, edits| user.0 == Kind::Generator || !edits.is_subset(&told));

    let (documents, mut reasons) = (versions.map(|it| &it.0.documents), BTreeMap::new());
    let changes = causes.into_iter().map(|((_, name), edits)| {
        let edits = edits.into_iter().map(|it| {
            reasons
                .entry(it)
                .or_insert_with(|| reason(it, documents))
                .clone()
        });
        Change {
            name: name.into(),
            message: edits.collect::<Vec<_>>().join("; "),
        }
    });
    changes.collect()
}

/// The lists whose order may matter to some template even if they are stable.
fn read_in_order(
    Checked {
        documents, program, ..
    }: &Checked,
) -> Vec<&str> {
    let mut targets: Vec<&Name<ListId>> = Vec::new();
    for function in &program.functions {
        let (mut keys, mut read) = (Vec::new(), BTreeSet::new());
        walk::function(function, &mut |node| {
            let Node::Expr(expr) = node else { return };
            if let ExprKind::Deal(call) | ExprKind::Drops(call) = &expr.kind {
                targets.push(&call.target);
            } else if let ExprKind::Read { variable, .. } = expr.kind {
                read.insert(variable);
            } else if let ExprKind::Pick(pick) = &expr.kind {
                targets.extend(pick.target.is_joint.then_some(&pick.target.list));
                for argument in &pick.arguments {
                    if let ExprKind::Arrow(arrow) = &argument.value.kind {
                        keys.push((arrow.parameters[1], &pick.target.list));
                    }
                }
            }
        });
        // An arrow function's key is the entry's place.
        targets.extend(
            keys.into_iter()
                .filter(|it| read.contains(&it.0))
                .map(|it| it.1),
        );
    }
    let ids: Option<Vec<_>> = targets.iter().map(|it| it.known()).collect();
    let ids = ids.unwrap_or_else(|| (0..documents.lists.len()).map(ListId).collect());
    ids.into_iter()
        .map(|id| documents[id].header.name.as_str())
        .collect()
}

fn reason((kind, name): Definition<'_>, documents: [&Documents; 2]) -> String {
    let (noun, found) = match kind {
        Kind::List => ("list", documents.map(|it| it.list_names.index_of(name))),
        Kind::Generator => (
            "generator",
            documents.map(|it| it.generator_names.index_of(name)),
        ),
        Kind::Roll => ("roll", documents.map(|it| it.roll_names.index_of(name))),
        Kind::Type => ("type", documents.map(|it| it.type_names.index_of(name))),
    };
    let edit = match (kind, found) {
        (_, [None, _]) => "is new".into(),
        (_, [_, None]) => "is gone".into(),
        (Kind::List, [Some(old), Some(new)]) => {
            list_edit(&documents[0].lists[old], &documents[1].lists[new])
        }
        _ => "was edited".into(),
    };
    format!("the {noun} `{name}` {edit}")
}

/// For each entry of `old`, what became of it in `new`. Repeats of a text go by their order.
pub(super) fn successors(old: &List, new: &List) -> Vec<Option<usize>> {
    let mut unclaimed = HashMap::<_, VecDeque<_>>::new();
    for (index, entry) in new.entries.iter().enumerate() {
        unclaimed
            .entry(normalize(entry.key()))
            .or_default()
            .push_back(index);
    }
    let keys = old.entries.iter().map(|it| normalize(it.key()));
    keys.map(|key| {
        unclaimed
            .get_mut(&key)
            .map_or_else(|| new.find(&key), VecDeque::pop_front)
    })
    .collect()
}

fn list_edit(old: &List, new: &List) -> String {
    let (successors, mut edits) = (successors(old, new), BTreeMap::<_, Vec<&str>>::new());
    let (is_stable, oldest) = (
        old.is_stable && new.is_stable,
        [old, new].map(List::oldest_ids),
    );
    let mut keeps_seeds = is_stable;
    for ((entry, successor), scored_as) in old.entries.iter().zip(&successors).zip(&oldest[0]) {
        if is_stable && successor.is_some_and(|it| oldest[1][it] != *scored_as) {
            edits
                .entry("has another oldest id for")
                .or_default()
                .push(entry.key());
            keeps_seeds = false;
            continue;
        }
        let verb = match successor.map(|it| &new.entries[it]) {
            None => "loses",
            Some(now) if now.is_retired() && !entry.is_retired() => "retires",
            Some(now) if now.id().map(|it| &it.value) != entry.id().map(|it| &it.value) => {
                "renames"
            }
            Some(now) if now.weight != entry.weight => "reweighs",
            Some(now) if now.text.value != entry.text.value => "rewords",
            Some(_) => continue,
        };
        edits.entry(verb).or_default().push(entry.key());
    }
    let kept: BTreeSet<_> = successors.iter().flatten().collect();
    for (index, entry) in new.entries.iter().enumerate() {
        if !kept.contains(&index) {
            edits.entry("gains").or_default().push(entry.key());
        }
    }
    let edits = edits
        .into_iter()
        .map(|(verb, ids)| format!("{verb} {}", listed(ids)));
    let mut edits: Vec<_> = edits.collect();
    if edits.is_empty() {
        let is_in_order = successors.iter().flatten().is_sorted();
        edits.push(
            if is_in_order {
                "has other fields, tags or settings"
            } else {
                "is in another order"
            }
            .into(),
        );
    }
    let stable = if keeps_seeds {
        " (it is stable, so other entries keep their seeds)"
    } else {
        ""
    };
    format!("{}{stable}", edits.join(", and "))
}

//! What differs between two versions of a catalog, for a game that has shipped the first.

mod facts;
mod odds;
mod renames;
mod seeds;

use std::collections::BTreeSet;

use crate::document::{Generator, GeneratorId};
use crate::pipeline::Checked;
use crate::{Loader, Report};

/// The differences, most harmful first.
#[derive(Debug, Default)]
pub struct Diff {
    /// What an old save may hold, and the new version cannot load.
    pub saves: Vec<Change>,
    /// What changes in the generated Rust.
    pub rust: Vec<Change>,
    /// What may give another result for a seed, and why.
    pub seeds: Vec<Change>,
    /// The chances that moved.
    pub odds: Vec<Move>,
}

/// One difference.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Change {
    /// That of the list, generator, roll, type or language.
    pub name: String,
    /// What became of it.
    pub message: String,
}

/// The chance of one outcome, before and after.
#[derive(Debug)]
pub struct Move {
    /// That of the list or the generator.
    pub name: String,
    /// An entry, an item, a result, or a field and its value.
    pub outcome: String,
    /// From 0 to 1.
    pub from: f64,
    /// From 0 to 1.
    pub to: f64,
}

/// Compares two versions, and then what else has changed in each language that they are translated into.
///
/// # Errors
///
/// The findings of the first that has an error.
pub fn diff(old: &Loader, new: &Loader) -> Result<Diff, Box<Report>> {
    let [old, new] = [old, new].map(|it| crate::balance::ignoring_expectations(it.clone()));
    let (before, after) = (sound(&old)?, sound(&new)?);
    let mut diff = changes([(&old, &before), (&new, &after)])?;
    let changed: BTreeSet<_> = diff.seeds.iter().map(|it| it.name.as_str()).collect();
    diff.odds = odds::of_lists(&before.documents, &after.documents);
    diff.odds
        .extend(odds::of_generators([&old, &new], &changed));

    let [had, has] =
        [&before, &after].map(|it| it.documents.translated.offered().collect::<BTreeSet<_>>());
    diff.rust
        .extend(had.difference(&has).map(|&language| Change {
            name: language.clone(),
            message: "the translation is gone".into(),
        }));
    for &language in had.intersection(&has) {
        let [old, new] = [&old, &new].map(|it| it.clone().language(language));
        let own = changes([(&old, &sound(&old)?), (&new, &sound(&new)?)])?;
        for (all, own) in [
            (&mut diff.saves, own.saves),
            (&mut diff.rust, own.rust),
            (&mut diff.seeds, own.seeds),
        ] {
            let told: BTreeSet<_> = all.iter().cloned().collect();
            all.extend(
                own.into_iter()
                    .filter(|it| !told.contains(it))
                    .map(|it| Change {
                        message: format!("in `{language}`, {}", it.message),
                        ..it
                    }),
            );
        }
    }
    Ok(diff)
}

/// All but the odds.
fn changes([(old, before), (new, after)]: [(&Loader, &Checked); 2]) -> Result<Diff, Box<Report>> {
    let heapless = [heapless(old, before)?, heapless(new, after)?];
    let (mut saves, rust) = facts::compare([(before, &heapless[0]), (after, &heapless[1])]);
    saves.extend(renames::compare(&before.documents, &after.documents));
    saves.sort_by(|one, other| one.name.cmp(&other.name));
    Ok(Diff {
        saves,
        rust,
        seeds: seeds::compare([(before, old.options()), (after, new.options())]),
        odds: Vec::new(),
    })
}

fn sound(loader: &Loader) -> Result<Checked, Box<Report>> {
    let checked = loader.checked();
    if checked.findings.has_errors() {
        return Err(loader.check().into());
    }
    Ok(checked)
}

/// The infallible generators that need no heap, and so have `write` or `each`.
fn heapless(loader: &Loader, checked: &Checked) -> Result<BTreeSet<GeneratorId>, Box<Report>> {
    if !checked
        .documents
        .generators
        .iter()
        .any(Generator::is_infallible)
    {
        return Ok(BTreeSet::new());
    }
    let compiled = loader.compile();
    if compiled.summary.errors > 0 {
        return Err(loader.report(compiled).into());
    }
    let proofs = compiled.proofs.generators.iter();
    let heapless =
        proofs.filter(|(_, proof)| proof.as_ref().is_ok_and(|it| it.heapless().is_some()));
    Ok(heapless.map(|(&id, _)| id).collect())
}

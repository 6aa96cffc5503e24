use generator_core::{Catalog, seeded};

use crate::arbitrary::Recipe;
use crate::{loader, proven};

/// What some seeds give. A failed draw is `None`.
fn results(catalog: &Catalog, count: usize) -> Vec<Option<String>> {
    let generator = catalog.generator("it").unwrap();
    let draw = |seed: usize| generator.draw(&mut seeded(&seed.to_string())).ok();
    (0..count).map(|it| Some(draw(it)?.to_string())).collect()
}

#[test]
fn no_result_is_longer_than_its_proven_bound() {
    let mut rng = seeded("bounds");
    let (mut bounded, mut reached) = (0, 0);
    for _ in 0..600 {
        let yaml = Recipe::new(&mut rng).yaml();
        let Ok(catalog) = loader(&yaml).load() else {
            continue;
        };
        let limited = yaml.replace("  it:\n", "  it:\n    max_length: 1\n");
        let bound = proven(&loader(&limited)).pop().unwrap_or(Some(1));
        let longest = results(&catalog, 40)
            .into_iter()
            .flatten()
            .max_by_key(String::len);
        if let (Some(bound), Some(longest)) = (bound, longest) {
            assert!(longest.len() <= bound, "{longest:?} passes {bound}:{yaml}");
            bounded += 1;
            reached += usize::from(longest.len() == bound);
        }
    }
    assert!(
        bounded > 300 && reached > 20,
        "{bounded} bounded, {reached} reached"
    );
}

#[test]
fn an_edit_that_changes_a_result_changes_the_fingerprint() {
    let mut rng = seeded("fingerprints");
    let (mut changed, mut kept) = (0, 0);
    let read = |recipe: &Recipe| {
        let catalog = loader(&recipe.yaml()).load().ok()?;
        Some((
            catalog.generator("it").ok()?.fingerprint(),
            results(&catalog, 12),
        ))
    };
    for _ in 0..120 {
        let recipe = Recipe::new(&mut rng);
        let Some(before) = read(&recipe) else {
            continue;
        };
        for _ in 0..8 {
            let edited = recipe.edited(&mut rng);
            let Some(after) = read(&edited) else { continue };
            let is_kept = before.0 == after.0;
            assert!(
                !is_kept || before.1 == after.1,
                "{}{}",
                recipe.yaml(),
                edited.yaml()
            );
            changed += usize::from(before.1 != after.1);
            kept += usize::from(is_kept);
        }
    }
    assert!(
        changed > 100 && kept > 100,
        "{changed} changed, {kept} kept"
    );
}

//! Game data in scripts, explanations, credits, fingerprints, lengths, mods and languages.

use generator_build::{Compiler, Loader};
use generator_core::explain::Recorder;
use generator_core::{Script, seeded};
use generator_tests::catalog;

use crate::{HOARD, tables};

#[test]
fn a_script_forces_rows_and_chances() {
    let lair = tables::LAIR.with(tables::lair::Inputs::new(10).luck(3));
    let mut script = Script::new("")
        .chance("lair", false)
        .chance("lair", true)
        .row("pocket", 2);
    assert_eq!(
        lair.draw(&mut script).unwrap()[0].to_string(),
        "hooded robe"
    );
    script.finish().unwrap();

    let mut script = Script::new("").row("pocket", 2);
    tables::POCKET.draw(&mut script).unwrap();
    assert!(
        script
            .finish()
            .unwrap_err()
            .to_string()
            .contains("it is left out")
    );

    let mut script = Script::new("").template("omen", 2);
    assert_eq!(tables::OMEN.draw(&mut script).unwrap(), "fog");
    script.finish().unwrap();
}

#[test]
fn an_explanation_shows_rows_and_chances() {
    let mut script = Script::new("").chance("lair", true).row("pocket", 1);
    let mut recorder = Recorder::new(&mut script);
    tables::LAIR
        .with(tables::lair::Inputs::new(1))
        .draw(&mut recorder)
        .unwrap();
    let explanation = recorder.take();
    let lines = explanation.steps().iter().map(ToString::to_string);
    let lines: Vec<_> = lines
        .map(|line| line.split("  (").next().unwrap().to_owned())
        .collect();
    assert_eq!(
        lines,
        [
            "generate lair",
            "chance 1/2: yes",
            "generate middle",
            "generate pocket",
            "row: 2",
            "pick gear: \"helm\""
        ]
    );
    assert_eq!(explanation.steps()[4].location().unwrap().1, 39);
}

#[test]
fn credits_follow_rows_and_references() {
    let catalog = catalog(
        "
lists:
  gem: { source: A lapidary, entries: [jet] }
  ring: { fields: { gem: { entry: gem } }, entries: [{ text: band, gem: jet }] }
generators:
  row: { of: gem, all: [jet] }
  reference: { templates: \"{{ pick('ring').gem }}\" }
  probed: { of: gem, one_of: [{ pick: gem, where: g => true, weight: 0 }] }
  plain: { templates: \"{{ pick('ring') }}\" }",
    );
    for (name, credits) in [("row", 1), ("reference", 1), ("probed", 0), ("plain", 0)] {
        let batch = catalog
            .generator(name)
            .unwrap()
            .request()
            .draw(&mut seeded(""))
            .unwrap();
        assert_eq!(batch.credits().len(), credits, "{name}");
    }
}

/// The generators whose fingerprints an edit changes.
fn changed_by(old: &str, new: &str) -> String {
    assert!(HOARD.contains(old), "{old}");
    let (before, after) = (catalog(HOARD), catalog(&HOARD.replacen(old, new, 1)));
    let pairs = before.generators().zip(after.generators());
    let mut names: Vec<_> = pairs
        .filter(|(old, new)| old.fingerprint() != new.fingerprint())
        .map(|(it, _)| it.name())
        .collect();
    names.sort_unstable();
    names.join(" ")
}

#[test]
fn a_fingerprint_follows_rows_and_references_exactly() {
    for (old, new, changed) in [
        ("0.25 + @luck / 4", "0.25+@luck/4", ""),
        (
            "luck > 2",
            "luck > 1",
            "fight hoard lair middle pocket spawn",
        ),
        ("1..@depth", "2..@depth", "fight lair spawn"),
        ("harm: 2d8", "harm: 2d10", "fight spawn"),
        ("text: moth", "text: mould", "badge chain hoard outfit"),
        (
            "roll: 1, id: robe }, { roll: 2-4",
            "roll: 1-2, id: robe }, { roll: 3-4",
            "rolled",
        ),
        ("wear: 9", "wear: 8", "cursed hoard"),
        ("clamp: 1..9", "clamp: 1..8", "omen"),
        ("misses + 1", "misses + 2", "pity"),
        ("distinct: slot", "distinct: tier", "outfit"),
        ("merge: true, times: 4", "times: 4", "badge pile"),
    ] {
        assert_eq!(changed_by(old, new), changed, "{new}");
    }
    assert!(changed_by("mud, iron, gold", "iron, mud, gold").contains("outfit"));
}

#[test]
fn lengths_are_proven_through_tables_and_references() {
    let check = |most: usize, template: &str| {
        let yaml = format!("{HOARD}  shown: {{ max_length: {most}, templates: {template:?} }}");
        Loader::new().text("t.yaml", yaml).check().error_count()
    };
    for (template, longest) in [
        ("{{ generate('pocket') }}", "1 × hooded robe".len()),
        ("{{ pick('gear').pair ?? '' }}", "hooded robe".len()),
        ("{{ generate('trail') }}", "sage and sage".len()),
        (
            "{{ pick('beast').blows|map(b => b.name)|join }}",
            "club".len(),
        ),
    ] {
        assert_eq!(
            (
                check(longest + 5, template),
                check(longest - 6.min(longest - 1), template)
            ),
            (0, 1),
            "{template}"
        );
    }
}

#[test]
fn a_mod_may_add_entries_that_refer_to_others() {
    let extension = |pair: &str| {
        format!(
            "lists: {{ gear: {{ extend: true, entries: [{{ id: orb, text: orb, price: 1, pair: {pair}, tags: {{ tier: gold }} }}] }} }}"
        )
    };
    let load = |pair| {
        Loader::new()
            .text("hoard.yaml", HOARD)
            .text("mod.yaml", extension(pair))
            .load()
    };
    let modded = load("helm").unwrap();
    let orb = generator_core::Value::from(modded.list("gear").unwrap().get("orb").unwrap());
    assert_eq!(
        ["pair", "tier"].map(|name| orb.get(name).unwrap().to_string()),
        ["helm", "gold"]
    );
    assert!(
        load("hlem")
            .unwrap_err()
            .to_string()
            .contains("did you mean `helm`?")
    );
}

#[test]
fn languages_must_agree_on_types() {
    let folder = tempfile::tempdir().unwrap();
    let files = [("en", "[a, b]"), ("fr", "[b, a]")].map(|(locale, values)| {
        let path = folder.path().join(format!("{locale}.yaml"));
        std::fs::write(&path, format!("types: {{ t: {{ values: {values} }} }}")).unwrap();
        (locale, path)
    });
    let error = Compiler::new()
        .locales(files)
        .expand()
        .unwrap_err()
        .to_string();
    assert!(
        error.contains("is the values `b`, `a` in `fr`, but the values `a`, `b` in `en`"),
        "{error}"
    );
}

#[test]
fn a_step_gives_its_row_as_a_script_takes_it() {
    let yaml = "{ lists: { item: [a, b] }, generators: { g: { of: item, one_of: [a, b] } } }";
    let mut script = Script::new("").row("g", 1);
    let mut recorder = generator_core::explain::Recorder::new(&mut script);
    let catalog = generator_tests::catalog(yaml);
    catalog.generator("g").unwrap().draw(&mut recorder).unwrap();
    let explanation = recorder.take();
    let rows = explanation
        .steps()
        .iter()
        .filter_map(generator_core::explain::Step::row);
    assert_eq!(rows.collect::<Vec<_>>(), [1]);
}

//! Each `may-fail` names its operation, and a cure that works.

use generator_build::{Compiler, Finding, Loader};
use generator_core::Limits;
use generator_tests::with_lf;

use crate::errors;

/// `case`, with one half of each ⟦wrong¦right⟧.
fn with_half(case: &str, half: usize) -> String {
    let parts = case.split(['⟦', '⟧']).enumerate();
    let parts = parts.map(|(at, part)| {
        if at % 2 == 0 {
            part
        } else {
            part.split('¦').nth(half).unwrap()
        }
    });
    parts.collect()
}

/// The rest of the line from where `finding` points. `yaml` starts on the second line.
fn pointed_at(finding: &Finding, yaml: &str) -> String {
    let line = yaml
        .lines()
        .nth(finding.line().unwrap() as usize - 2)
        .unwrap();
    line.chars()
        .skip(finding.column().unwrap() as usize - 1)
        .collect()
}

#[test]
fn each_cure_works() {
    let cases = with_lf(include_str!("cures.txt"));
    let mut wrong = Vec::new();
    for case in cases.split("\n=== ").skip(1) {
        let [operation, message, help, case] = case.splitn(4, '\n').collect::<Vec<_>>()[..] else {
            panic!("{case}");
        };
        let (yaml, cured) = (
            with_half(case, 0),
            errors(Loader::new(), &with_half(case, 1)),
        );
        let found = errors(Loader::new(), &yaml);
        let is_right = |it: &Finding| {
            (it.code(), it.message(), it.help()) == ("may-fail", message, Some(help))
                && pointed_at(it, &yaml).starts_with(operation)
        };
        if !matches!(&found[..], [only] if is_right(only)) || !cured.is_empty() {
            wrong.extend(found.iter().chain(&cured).map(ToString::to_string));
            wrong.push(format!("but expected: {message}\n"));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn a_limit_can_be_raised() {
    let yaml = "generators: { horde: { templates: \"{{ roll('900d6') }}\" } }";
    let mut limits = Limits::new();
    limits.steps_per_result = 1000;
    let found = errors(Loader::new().limits(limits), yaml);
    assert_eq!(
        found[0].help(),
        Some("raise `steps_per_result` in the catalog's `limits`")
    );
    limits.steps_per_result = 5000;
    assert_eq!(errors(Loader::new().limits(limits), yaml), []);
}

/// The help of the first error of a catalog in English and French, where only English is infallible.
fn help_in_two_languages(english: &str, french: &str) -> Option<String> {
    let folder = tempfile::tempdir().unwrap();
    let files = [
        ("en", format!("infallible: true\n{english}")),
        ("fr", french.into()),
    ]
    .map(|(locale, yaml)| {
        let path = folder.path().join(format!("{locale}.yaml"));
        std::fs::write(&path, yaml).unwrap();
        (locale, path)
    });
    let error = Compiler::new().locales(files).expand().err()?;
    assert_eq!(error.findings()[0].code(), "may-fail");
    error.findings()[0].help().map(String::from)
}

#[test]
fn one_language_asks_for_the_proof_in_all() {
    let sound = "generators: { a: { templates: x } }";
    let failing = "generators: { a: { templates: \"{{ 1 // between(0, 1) }}\" } }";
    assert!(help_in_two_languages(sound, failing).is_some());
    assert_eq!(help_in_two_languages(sound, sound), None);
}

#[test]
fn an_entry_of_another_language_needs_an_id() {
    let case = "
lists: { foe: ⟦[wolf]¦{ ids: true, entries: [{ id: wolf, text: wolf }] }⟧ }
generators: { a: { inputs: { foe: { entry: foe } }, templates: \"{{ foe }}\" } }";
    let [wrong, right] = [0, 1].map(|half| with_half(case, half));
    assert_eq!(
        help_in_two_languages(&wrong, &wrong).unwrap(),
        "give the list `foe` `ids: true`, and each of its entries an `id`"
    );
    assert_eq!(help_in_two_languages(&right, &right), None);

    let reloaded = |yaml: &str| {
        Compiler::new()
            .text("a.yaml", format!("infallible: true{yaml}"))
            .hot_reload(true)
            .expand()
    };
    assert_eq!(
        reloaded(&wrong).unwrap_err().findings()[0].code(),
        "may-fail"
    );
    assert!(reloaded(&right).is_ok());
}

#[test]
fn languages_need_their_values_in_one_order() {
    let case = "generators: { a: { state: { sky: { start: sun, values: [⟦fog, sun¦sun, fog⟧] } }, templates: x } }";
    let [other, same] = [0, 1].map(|half| with_half(case, half));
    assert!(
        help_in_two_languages(&same, &other)
            .unwrap()
            .starts_with("write them in the order of ")
    );
    assert_eq!(help_in_two_languages(&same, &same), None);
}

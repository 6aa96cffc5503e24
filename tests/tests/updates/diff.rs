//! `diff` misses no edit that breaks a save or changes what a seed gives.

use std::collections::BTreeSet;

use generator_build::__private::{Change, Diff, diff};
use generator_core::{Catalog, SeededRng, State, Value, seeded};
use generator_tests::{below, catalog, one_of};

use crate::{findings, loader};

/// Most of its lines can go, move or be edited by themselves.
const GAME: &str = r#"types:
  grade:
    values:
      - plain
      - fine
      - grand
rolls:
  luck: { roll: 2d6 + 1 }
lists:
  gem:
    ids: true
    stable: true
    renamed: { onyx: jet }
    entries:
      - { id: opal, text: Opal, weight: 2, worth: 5 }
      - { id: jet, text: Jet, weight: 3, worth: 1 }
      - { id: ruby, text: Ruby, worth: 8 }
      - { id: beryl, text: Beryl, worth: 2 }
  omen.day:
    - crow
    - comet
    - crow
  omen.night:
    - owl
    - moth
  card:
    ids: true
    stable: true
    entries:
      - { id: sun, text: Sun }
      - { id: moon, text: Moon, weight: 2 }
      - { id: star, text: Star }
  unused:
    - rope
    - salt
generators:
  sign:
    templates:
      - "{{ pick('omen.' ~ random(['day', 'night'])) }}"
      - "{{ roll('luck') }} {{ pick('gem').worth }}"
      - { template: "{{ deal('card') }}", weight: 2 }
  purse:
    of: gem
    one_of:
      - { pick: gem, amount: 1d4 }
      - { nothing: true, weight: 2 }
  stall:
    state:
      grade: { type: grade, start: "{{ random(['plain', 'fine', 'grand']) }}" }
      wind: { values: [east, west], start: "{{ random(['east', 'west']) }}" }
      day: { type: int, start: '1' }
    fields:
      ware: { pick: gem }
      price: { roll: 3d6 }
      cry: { generate: sign }
"#;

fn edited(yaml: &str, rng: &mut SeededRng) -> String {
    let mut lines: Vec<String> = yaml.lines().map(Into::into).collect();
    let at = below(rng, lines.len() - 1);
    let words: Vec<_> = lines[at]
        .split(|it: char| !it.is_alphanumeric())
        .filter(|it| !it.is_empty())
        .collect();
    let word = one_of(rng, &words).to_owned();
    match below(rng, 6) {
        0 => _ = lines.remove(at),
        1 => lines.swap(at, at + 1),
        2 => lines.insert(at, lines[at].replacen(&word, "fresh", 1)),
        3 => lines[at] = lines[at].replace(['1', '2', '3'], "4"),
        4 => lines[at] = lines[at].replacen(&word, &format!("{word}s"), 1),
        _ => return yaml.replace(&word, &format!("{word}s")),
    }
    lines.join("\n")
}

/// Results with their states, each from a seed of its own.
fn draws(catalog: &Catalog, name: &str) -> Option<Vec<(Value, State)>> {
    let generator = catalog.generator(name).ok()?;
    let each = (0..60).filter_map(|seed| {
        let batch = generator
            .request()
            .draw(&mut seeded(&seed.to_string()))
            .ok()?;
        Some((batch.results()[0].clone(), batch.state().clone()))
    });
    Some(each.collect())
}

/// Whether something that `old` gave cannot be read as what `new` gives.
fn breaks_a_save(old: &Catalog, new: &Catalog) -> bool {
    let loses_entry = old.lists().any(|list| {
        let now = new.list(list.name()).ok();
        list.iter()
            .any(|entry| now.and_then(|it| it.get(&entry.id())).is_none())
    });
    let keys = |value: &Value| match value {
        Value::Record(record) => record.iter().map(|it| it.0.to_owned()).collect(),
        _ => Vec::new(),
    };
    let loses_result = old.generators().any(|generator| {
        let (name, now) = (generator.name(), new.generator(generator.name()));
        let (Some(before), Some(after), Ok(now)) = (draws(old, name), draws(new, name), now) else {
            return true;
        };
        before
            .iter()
            .zip(&after)
            .any(|((result, state), (later, _))| {
                let resumed = now.request().state(state.clone()).draw(&mut seeded("on"));
                keys(result) != keys(later)
                    || resumed.is_err_and(|it| it.kind() == generator_core::ErrorKind::InvalidState)
            })
    });
    loses_entry || loses_result
}

fn names(changes: &[Change]) -> BTreeSet<&str> {
    changes.iter().map(|it| it.name.as_str()).collect()
}

#[test]
fn no_harmful_edit_is_missed() {
    let mut rng = seeded("diff");
    let (old, mut counts) = (catalog(GAME), [0; 3]);
    for _ in 0..400 {
        let yaml = edited(GAME, &mut rng);
        let Ok(new) = loader(&yaml).load() else {
            continue;
        };
        let Diff { saves, seeds, .. } = diff(&loader(GAME), &loader(&yaml)).unwrap();
        if breaks_a_save(&old, &new) {
            assert!(!saves.is_empty(), "{yaml}");
            counts[0] += 1;
        }
        for name in old.generators().map(generator_core::named::Generator::name) {
            if draws(&new, name).is_some_and(|now| Some(now) != draws(&old, name)) {
                assert!(names(&seeds).contains(name), "{name}: {yaml}");
                counts[1] += 1;
            }
        }
        counts[2] += usize::from(saves.is_empty() && seeds.is_empty());
    }
    assert!(counts.iter().all(|&count| count > 20), "{counts:?}");
}

#[test]
fn each_edit_is_told_where_it_matters_and_nowhere_else() {
    let opal = "      - { id: opal, text: Opal, weight: 2, worth: 5 }\n";
    let beryl = "      - { id: beryl, text: Beryl, worth: 2 }\n";
    let swapped = GAME
        .replace(opal, "@")
        .replace(beryl, opal)
        .replace('@', beryl);
    let with = |old: &str, new: &str| GAME.replace(old, new);
    let cases: [(String, [&[&str]; 3]); 8] = [
        (swapped, [&[], &[], &[]]),
        (
            with("id: ruby", "id: red").replace("onyx: jet", "onyx: jet, ruby: red"),
            [&[], &["gem"], &["purse", "sign", "stall"]],
        ),
        (
            with("renamed: { onyx: jet }", ""),
            [&["gem"], &[], &["purse", "sign", "stall"]],
        ),
        (
            with("      - grand\n", "      - grand\n      - royal\n"),
            [&[], &["grade"], &["stall"]],
        ),
        (
            with("[east, west]", "[east, west, north]"),
            [&[], &["stall"], &["stall"]],
        ),
        (
            with("- moth", "- moth\n    - bat"),
            [&[], &[], &["sign", "stall"]],
        ),
        (with("- salt", "- tin"), [&["unused"], &[], &["unused"]]),
        (
            with("{ roll: 3d6 }", "three"),
            [&["stall"], &["stall"], &["stall"]],
        ),
    ];
    for (yaml, expected) in cases {
        let Diff {
            saves, rust, seeds, ..
        } = diff(&loader(GAME), &loader(&yaml)).unwrap();
        let expected = expected.map(|it| it.iter().copied().collect::<BTreeSet<_>>());
        assert_eq!(
            [&saves, &rust, &seeds].map(|it| names(it)),
            expected,
            "{yaml}"
        );
    }
}

fn messages(changes: &[Change]) -> Vec<&str> {
    changes.iter().map(|it| it.message.as_str()).collect()
}

#[test]
fn a_function_that_needs_no_heap_is_missed_when_it_goes() {
    let old = "infallible: true
lists: { gem: [opal] }
generators:
  hail: { inputs: { n: text }, templates: '{{ n }}' }
  purse: { of: gem, all: [opal, opal] }";
    let new = old
        .replace("n }}", "n|upper }}")
        .replace("of: gem", "of: gem, merge: true");
    let changes = |old, new| diff(&loader(old), &loader(new)).unwrap().rust;
    let gone = [
        "the function `write` is gone",
        "the function `each` is gone",
    ];
    assert_eq!(messages(&changes(old, &new)), gone);
    assert_eq!(
        messages(&changes(&new, old)),
        gone.map(|it| it.replace("gone", "new"))
    );
    assert!(changes(old, old).is_empty());
}

#[test]
fn a_former_name_that_leads_elsewhere_breaks_saves() {
    let list = |[one, other]: [&str; 2], renamed| {
        let entries = format!("[{{ id: {one}, text: A }}, {{ id: {other}, text: B }}]");
        format!("lists: {{ l: {{ ids: true, renamed: {{ {renamed} }}, entries: {entries} }} }}")
    };
    let values = |[one, other]: [&str; 2], renamed| {
        format!("types: {{ t: {{ renamed: {{ {renamed} }}, values: [{one}, {other}] }} }}")
    };
    for (names, renamed, now) in [
        (["a", "b"], "x: b", Some("b")),
        (["a", "x"], "b: a", Some("x")),
        (["c", "b"], "a: c, x: b", Some("b")),
        (["c", "b"], "x: a, a: c", None),
        (["c", "b"], "x: c, a: c", None),
    ] {
        for [old, new] in [
            [list(["a", "b"], "x: a"), list(names, renamed)],
            [values(["a", "b"], "x: a"), values(names, renamed)],
        ] {
            let saves = diff(&loader(&old), &loader(&new)).unwrap().saves;
            let expected = now.map(|it| format!("`x` loaded as `a`, and now loads as `{it}`"));
            assert_eq!(messages(&saves), Vec::from_iter(expected), "{new}");
        }
    }
}

#[test]
fn a_stable_list_ignores_the_order_of_its_renames() {
    let edge = |id: &str, renamed: &str| {
        loader(&format!(
            "lists: {{ edge: {{ ids: true, stable: true, renamed: {{ {renamed} }},
  entries: [{{ id: {id}, text: a }}, {{ id: dull, text: b }}] }} }}
generators: {{ blade: {{ templates: \"{{{{ pick('edge') }}}}\" }} }}"
        ))
    };
    let blades = |loader: &generator_build::Loader| draws(&loader.load().unwrap(), "blade");
    let old = edge("keen", "sharp: keen");
    for renamed in ["sharp: keen, keen: honed", "keen: honed, sharp: keen"] {
        let new = edge("honed", renamed);
        assert_eq!(blades(&new), blades(&old));
        assert_eq!(findings(&new), [""; 0]);
    }
    let flat =
        ["sharp: honed, keen: honed", "keen: honed, sharp: honed"].map(|it| edge("honed", it));
    assert_eq!(blades(&flat[0]), blades(&flat[1]));
    assert_ne!(blades(&flat[0]), blades(&old));
    for new in flat {
        assert_eq!(
            findings(&new),
            [
                "ambiguous-rename: `keen` and `sharp` lead to one entry, which keeps only the seeds of `keen`"
            ]
        );
        assert_eq!(
            messages(&diff(&old, &new).unwrap().seeds),
            ["the list `edge` has another oldest id for `keen`"]
        );
    }
}

#[test]
fn a_translated_entry_is_followed_by_its_source_text() {
    let french = |entries: &str| {
        let source =
            format!("lists: {{ arm: [axe, {{ text: axe, weight: 2, n: 1 }}, {entries}] }}");
        let words = "translate: { lists: { arm: { axe: hache, bow: arc, net: filet } } }";
        loader(&source).text("fr.yaml", words).language("fr")
    };
    let Diff {
        saves, seeds, odds, ..
    } = diff(&french("bow"), &french("bow, net")).unwrap();
    assert!(saves.is_empty());
    assert_eq!(messages(&seeds), ["the list `arm` gains `net`"]);
    let moves: Vec<_> = odds
        .iter()
        .map(|it| (it.outcome.as_str(), it.from, it.to))
        .collect();
    assert_eq!(
        (moves.len(), moves[0], moves[2]),
        (3, ("net", 0.0, 0.2), ("bow", 0.25, 0.2))
    );
}

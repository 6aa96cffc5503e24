//! Dice in templates, fields, counts and lists.

use generator_core::named::Entry;
use generator_core::{Error, ErrorKind, Limits, seeded};

use crate::arbitrary::Arbitrary;
use crate::formula;
use generator_tests::catalog;

const RULES: &str = r"
rolls:
  strike:
    roll: (@skill)d1 + @partner + @gear.bonus
    read: total against @defence
    reads: { partner: vigour }
    defaults: { gear.bonus: 100 }
    die_sizes: [vigour]
lists:
  gear: [{ text: axe, bonus: 2, heft: 1.5, damage: 3d1 }]
";

/// `x` is an input, so the build cannot know it.
fn draw(template: &str, x: &str) -> Result<String, Error> {
    let generator = format!(
        "generators:\n  it: {{ inputs: {{ x: {{ type: text, default: {x:?} }} }}, templates: {template:?} }}"
    );
    let catalog = catalog(&format!("{RULES}{generator}"));
    Ok(catalog
        .generator("it")?
        .draw(&mut seeded("template"))?
        .to_string())
}

#[test]
fn roll_takes_variables_names_and_computed_formulas() {
    for (template, x, expected) in [
        (
            "{{ roll('@a * 4 + @b', with: {a: x, b: true}) }}",
            "1.25",
            "6",
        ),
        ("{{ roll('@a * 3', with: {a: 1 / 3}) }}", "", "1"),
        (
            "{{ roll('@gear.bonus + @gear.heft * 2', with: {gear: pick('gear')}) }}",
            "",
            "5",
        ),
        (
            "{{ roll('@a.b.c + @d.e', with: {a: {b: {c: 1}}, 'd.e': 2}) }}",
            "",
            "3",
        ),
        ("{{ roll(pick('gear').damage) }}", "", "3"),
        ("{{ roll(x, with: {a: 2}) }}", "2d1 + @a", "4"),
        (
            "{{ roll('strike', with: {skill: 2, vigour: x}) }}",
            "9",
            "110",
        ),
        (
            "{{ roll(x, with: {skill: 2, vigour: 9, gear: pick('gear')}) }}",
            "strike",
            "12",
        ),
    ] {
        assert_eq!(draw(template, x).unwrap(), expected, "{template}");
    }
}

#[test]
fn a_failed_roll_names_its_cause_and_its_place() {
    for (template, x, kind, cause) in [
        (
            "{{ roll(x) }}",
            "2d6kh3",
            ErrorKind::FailedTemplate,
            "cannot keep 3 of 2 dice",
        ),
        (
            "{{ roll(x) }}",
            "strik",
            ErrorKind::UnknownRoll,
            "there is no roll `strik`",
        ),
        (
            "{{ roll(x) }}",
            "d6 + @a",
            ErrorKind::FailedTemplate,
            "the variable `@a` has no value",
        ),
        (
            "{{ roll('1 / @a', with: {a: x}) }}",
            "0",
            ErrorKind::FailedTemplate,
            "divides by zero",
        ),
        (
            "{{ roll('d6 + @a', with: {a: x}) }}",
            "high",
            ErrorKind::FailedTemplate,
            "`@a`",
        ),
    ] {
        let error = draw(template, x).unwrap_err();
        assert_eq!(error.kind(), kind, "{error}");
        assert!(
            error.to_string().contains(cause) && error.location().is_some(),
            "{error}"
        );
    }
}

#[test]
fn a_template_rolls_as_a_formula_does() {
    let mut arbitrary = Arbitrary::new("templates");
    let generated = std::iter::repeat_with(|| arbitrary.formula(1).to_string())
        .filter(|text| !text.contains('@'));
    for text in ["3d6", "d20 - 2", "4d6kh3 + 2"]
        .map(String::from)
        .into_iter()
        .chain(generated.take(40))
    {
        let Ok(total) = formula(&text).total(&mut seeded("template")) else {
            continue;
        };
        assert_eq!(
            draw(&format!("{{{{ roll('{text}') }}}}"), "").unwrap(),
            total.to_string(),
            "{text}"
        );
        assert_eq!(
            draw("{{ roll(x) }}", &text).unwrap(),
            total.to_string(),
            "{text}"
        );
    }
}

#[test]
fn fields_and_counts_take_formulas() {
    let catalog = catalog(&format!(
        "{RULES}  word: [a, b, c, d, e]
generators:
  word: {{ templates: \"{{{{ between(1, 1000000) }}}}\" }}
  it:
    fields:
      plain: {{ roll: 3d1 + 1 }}
      named: {{ roll: strike, with: {{ skill: \"{{{{ plain }}}}\", vigour: 12 }} }}
      picks: {{ pick: word, count: 4d1kh3 }}
      calls: {{ generate: word, count: 2d1 }}"
    ));
    let record = serde_json::to_value(
        catalog
            .generator("it")
            .unwrap()
            .draw(&mut seeded(""))
            .unwrap(),
    )
    .unwrap();
    assert_eq!(
        (record["plain"].as_i64(), record["named"].as_i64()),
        (Some(4), Some(116))
    );
    assert_eq!(
        ["picks", "calls"].map(|field| record[field].as_array().unwrap().len()),
        [3, 2]
    );
}

#[test]
fn each_die_is_a_step() {
    for call in ["roll('500d6kh1')", "roll('many')", "roll(pick('many'))"] {
        let catalog = catalog(&format!(
            "{{ rolls: {{ many: 500d6 }}, lists: {{ many: [500d6, many] }}, generators: {{ it: {{ templates: \"{{{{ {call} }}}}\" }} }} }}"
        ));
        let within = |steps| {
            let mut limits = Limits::default();
            limits.steps_per_result = steps;
            catalog
                .generator("it")
                .unwrap()
                .request()
                .limits(limits)
                .draw(&mut seeded(""))
                .map(drop)
        };
        assert_eq!(within(499).unwrap_err().kind(), ErrorKind::LimitExceeded);
        assert_eq!(within(600), Ok(()));
    }
}

const REACTION: &str = "
lists:
  reaction:
    dice: 3d6kh2
    entries:
      - { roll: 2-5, text: hostile }
      - { roll: 6–8, text: wary }
      - { roll: 9-11, text: civil }
      - { roll: 12, text: friendly }
";

#[test]
fn a_dice_list_reads_the_roll_plus_its_modifier() {
    let catalog = catalog(REACTION);
    for (seed, modifier) in (0..200).zip([0, 2, -20, i64::MAX].into_iter().cycle()) {
        let total = formula("3d6kh2")
            .total(&mut seeded(&seed.to_string()))
            .unwrap();
        let expected = match total.saturating_add(modifier) {
            ..=5 => "hostile",
            6..=8 => "wary",
            9..=11 => "civil",
            12.. => "friendly",
        };
        let selection = catalog
            .list("reaction")
            .unwrap()
            .select()
            .modifier(modifier);
        assert_eq!(
            selection
                .pick(&mut seeded(&seed.to_string()))
                .unwrap()
                .to_string(),
            expected
        );
    }
}

#[test]
fn each_entry_of_a_dice_list_weighs_its_exact_chance() {
    let catalog = catalog(REACTION);
    let list = catalog.list("reaction").unwrap();
    assert_eq!(
        list.iter().map(Entry::weight).collect::<Vec<_>>(),
        [23, 80, 97, 16]
    );

    let (ends, mut rng) = (
        list.select().without_text("wary").without_text("civil"),
        seeded("ends"),
    );
    let hostile = (0..3900)
        .filter(|_| ends.pick(&mut rng).unwrap().to_string() == "hostile")
        .count();
    assert!(
        (2180..2420).contains(&hostile),
        "{hostile} is four deviations from 2300"
    );
}

//! Dice that choose among rows, of which some are left out.

use generator_build::balance::Question;
use generator_core::seeded;

use crate::{assert_near, chance, loader, odds};

#[test]
fn the_rows_that_are_left_come_by_their_share_of_the_dice() {
    const DRAWS: u32 = 1000;
    // Of the 7776 ways of 5d6, one gives 5, and five give 29.
    let yaml = "
lists: { item: [a, b, c, d] }
generators:
  text:
    inputs: { n: { type: int, default: 0 } }
    dice: 5d6
    templates:
      - { roll: 5, template: a }
      - { roll: 6-28, template: b, when: n > 1 }
      - { roll: 29, template: c }
      - { roll: 30, template: d, when: n > 1 }
  table:
    inputs: { n: { type: int, default: 0 } }
    of: item
    dice: 5d6
    one_of: [{ roll: 5, id: a }, { roll: 6-28, id: b, when: n > 1 }, { roll: 29, id: c }, { roll: 30, id: d, when: n > 1 }]
    expect: [{ always: result|length == 1 }]
";
    let catalog = loader(yaml).load().unwrap();
    for (name, is_rare) in [
        ("text", "result == 'a'"),
        ("table", "result has some s => s.item == 'a'"),
    ] {
        let found = odds(yaml, &Question::new(name).of(is_rare));
        assert!(found.sample.is_none());
        assert_near(found.fails, 0.0);
        assert_near(chance(&found), 1.0 / 6.0);
        let (generator, mut rng, mut rare) = (catalog.generator(name).unwrap(), seeded(name), 0);
        for _ in 0..DRAWS {
            let result = generator.request().draw(&mut rng).unwrap().results()[0].to_string();
            assert!(result == "a" || result == "c", "{name} gives {result:?}");
            rare += u32::from(result == "a");
        }
        assert!(rare.abs_diff(DRAWS / 6) < 45, "{name}: {rare}");
    }
}

#[test]
fn dice_with_variables_that_reach_no_row_that_is_left_say_so() {
    let yaml = "
generators:
  it:
    inputs: { n: { type: int, default: 0 } }
    dice: d6 + @n
    templates: [{ roll: 1-6, template: a, when: n > 1 }, { roll: 7+, template: b }]
";
    let catalog = loader(yaml).load().unwrap();
    let drawn = catalog
        .generator("it")
        .unwrap()
        .request()
        .draw(&mut seeded("a"));
    let error = drawn.unwrap_err().to_string();
    assert!(
        error.contains("the dice give only rows that are left out"),
        "{error}"
    );
    assert_near(odds(yaml, &Question::new("it")).fails, 1.0);
}

#[test]
fn the_cure_for_an_always_beside_exploding_dice_works() {
    let report = |kind: &str, bound: &str| {
        loader(&format!(
            "lists: {{ item: [x, y] }}
generators:
  it: {{ of: item, all: [{{ id: x, amount: d6! }}, y], expect: [{{ {kind}: result has some s => s.item == 'y', {bound} }}] }}"
        ))
        .check()
    };
    let undecided = report("always", "").to_string();
    assert!(
        undecided.contains("a `chance` with `at_least: 100%`"),
        "{undecided}"
    );
    assert!(report("chance", "at_least: 100%").findings().is_empty());
}

//! Scripted draws.

use generator_core::dice::Formula;
use generator_core::explain::Recorder;
use generator_core::{ErrorKind, Script, seeded};

use crate::tables::lists::{CARD, LOOT, card::Suit};
use crate::{draw, sorted, with_template};

const LISTS: &str = r"
lists:
  x:
    - { text: a, weight: 9000000000000, luck: 9, tags: { side: left, size: big } }
    - { text: b, luck: 1, tags: { side: left, size: big } }
    - { text: c, weight: 5000, luck: 0, tags: { side: right, size: big } }
  rolled: { dice: 3d6, entries: [{ text: low, roll: 3 }, { text: mid, roll: 4-17 }, { text: top, roll: 18 }] }
  loot: [{ text: gem, chance: 1/1000 }, { text: bone, chance: 99% }, { text: dust, chance: always }, { text: myth, chance: 0% }]
  name: { markov: { order: 1 }, entries: [Alda, Doran, Rana] }
generators:
  hello: { templates: [{ template: hi, weight: 1000 }, hail, { template: ho, weight: 1000 }] }
";

/// The value of `expression`, or why the script was not followed.
fn run(expression: &str, script: impl FnOnce(Script) -> Script) -> Result<String, String> {
    let mut script = script(Script::new("rest"));
    let result = draw(
        &with_template(LISTS, &format!("{{{{ {expression} }}}}")),
        "t",
        &mut script,
    );
    let outcome = script
        .finish()
        .inspect_err(|error| assert_eq!(error.kind(), ErrorKind::InvalidInput));
    outcome.map(|()| result).map_err(|error| error.to_string())
}

#[test]
fn it_forces_an_entry_however_it_is_picked() {
    for expression in [
        "pick('x')",
        "pick('x').text",
        "pick('x' ~ given)",
        "pick('x', 1)",
        "pick('x', where: {side: 'left'})",
        "pick('x', where: {side: 'left' ~ given, size: 'big'})",
        "pick('x', not: 'c')",
        "pick('x', not: ['a', 'c'])",
        "pick('x', fresh: true)",
        "pick('x', weight: 'luck')",
        "deal('x')",
    ] {
        assert_eq!(
            run(expression, |script| script.entry("x", "b")).unwrap(),
            "b",
            "{expression}"
        );
    }
    let backwards = |script: Script| script.entry("x", "c").entry("x", "b").entry("x", "a");
    assert_eq!(run("pick('x', 3)", backwards).unwrap(), "c, b, a");
    for expression in [
        "pick('rolled')",
        "pick('rolled', not: 'low')",
        "pick('rolled', modifier: 1)",
    ] {
        assert_eq!(
            run(expression, |script| script.entry("rolled", "top")).unwrap(),
            "top"
        );
    }
}

#[test]
fn typed_picks_decks_and_drops_take_it() {
    let script = ["ace", "ace", "king", "fool", "ace"]
        .iter()
        .fold(Script::new("typed"), |script, id| script.entry("card", id));
    let mut script = script.drops("loot", ["crown"]);
    let cards = [
        CARD.pick(&mut script),
        CARD.filter(Suit::Cups).pick(&mut script).unwrap(),
        CARD.without_text("ace").pick(&mut script).unwrap(),
        CARD.pick_by_weight(|_| 1, &mut script).unwrap(),
        CARD.deck().deal(&mut script),
    ];
    assert_eq!(
        cards.map(|card| card.to_string()),
        ["ace", "ace", "king", "fool", "ace"]
    );
    assert_eq!(sorted(LOOT.drops(&mut script)), "coins crown");
    script.finish().unwrap();
}

#[test]
fn it_forces_templates_faces_numbers_and_drops() {
    assert_eq!(
        run("generate('hello')", |script| script.template("hello", 1)).unwrap(),
        "hail"
    );
    assert_eq!(
        run("roll('2d100 + 1')", |script| script.faces(100, [100, 1])).unwrap(),
        "102"
    );
    assert_eq!(
        run("roll('1d6!')", |script| script.faces(6, [6, 6, 2])).unwrap(),
        "14"
    );
    assert_eq!(
        run("roll('4dF')", |script| script.faces(3, [-1, -1, -1, 0])).unwrap(),
        "-3"
    );
    assert_eq!(
        run("pick('rolled')", |script| script.faces(6, [1, 1, 1])).unwrap(),
        "low"
    );
    assert_eq!(
        run("between(-500, 500)", |script| script.between(-7)).unwrap(),
        "-7"
    );
    assert_eq!(
        run("drops('loot')", |script| script.drops("loot", ["gem"])).unwrap(),
        "gem, dust"
    );

    let formula: Formula = "1d100[fire] * 100 + 1d100".parse().unwrap();
    let script = Script::new("dice")
        .faces(100, [7])
        .labelled_faces("fire", [42]);
    assert_eq!(formula.total(&mut script.clone()).unwrap(), 4207);
    assert_eq!(formula.roll(&mut script.clone()).unwrap().total(), 4207);
}

#[test]
fn the_rest_comes_from_the_seed() {
    let catalog = with_template(
        LISTS,
        "{{ pick('x') }} {{ pick('rolled') }} {{ roll('9d1000') }} {{ pick('name') }}",
    );
    let unscripted = draw(&catalog, "t", &mut seeded("rest"));
    assert_eq!(draw(&catalog, "t", &mut Script::new("rest")), unscripted);

    let mut script = Script::new("rest").entry("x", "b").entry("rolled", "top");
    let forced = draw(&catalog, "t", &mut Recorder::new(&mut script));
    assert_eq!(forced, unscripted.replacen("a mid", "b top", 1));
    script.finish().unwrap();
}

#[test]
fn an_entry_that_cannot_come_is_reported() {
    for (expression, list, entry) in [
        ("pick('x', where: {side: 'left'})", "x", "c"),
        ("pick('x', not: 'a')", "x", "a"),
        ("pick('x', not: ['a', 'b'])", "x", "a"),
        ("pick('x', weight: 'luck')", "x", "c"),
        ("pick('rolled', modifier: 1)", "rolled", "low"),
    ] {
        let error = run(expression, |script| script.entry(list, entry)).unwrap_err();
        assert!(
            error.starts_with(&format!(
                "the script forces `{entry}` from `{list}`, but it could not come"
            )),
            "{error}"
        );
    }
    let error = run("[deal('x'), deal('x')]", |script| {
        script.entry("x", "b").entry("x", "b")
    });
    assert!(error.unwrap_err().contains("an earlier deal"));
}

#[test]
fn every_other_impossible_choice_says_why() {
    let script = || Script::new("why");
    for (expression, script, message) in [
        (
            "pick('x')",
            script().entry("x", "z"),
            "`z` from `x`, but that list has no entry `z`",
        ),
        (
            "pick('x')",
            script().entry("y", "a"),
            "`a` from `y`, but no such choice came up",
        ),
        (
            "pick('name')",
            script().entry("name", "Alda"),
            "`Alda` from `name`, but that list invents its words",
        ),
        (
            "generate('hello')",
            script().template("hello", 3),
            "template 3 of `hello`, but its templates go from 0 to 2",
        ),
        (
            "roll('1d6')",
            script().faces(6, [7]),
            "7 on a d6, but it goes from 1 to 6",
        ),
        (
            "roll('1d6')",
            script().faces(8, [7]),
            "7 on a d8, but no such choice came up",
        ),
        (
            "between(1, 3)",
            script().between(i64::MIN),
            "-9223372036854775808 from `between`, but it goes from 1 to 3",
        ),
        (
            "drops('loot')",
            script().drops("loot", ["myth"]),
            "the drops of `loot`, but `myth` has no chance to come",
        ),
        (
            "drops('loot')",
            script().drops("loot", ["gme"]),
            "the drops of `loot`, but that list has no entry `gme`",
        ),
    ] {
        assert_eq!(
            run(expression, |_| script).unwrap_err(),
            format!("the script forces {message}")
        );
    }
}

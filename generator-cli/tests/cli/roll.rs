//! `generator roll` and `generator odds`.

use generator_core::dice::Formula;
use generator_core::seeded;
use serde_json::json;

use crate::support::{Folder, assert_holds};

const RULES: &str = r#"
rolls:
  venture:
    roll: d4[Tide] + d4[Wind] + @knack
    read: total against 6; matching dice are a critical
    reads: { knack: wits }
    defaults: { wits: 0 }
    bands: { lost: ..-1, won: 0.. }
    compare: { Tide: { word: with the tide, effects: [favour] }, Wind: {} }
    opposed: { race: d6 + @opp.sailing }
    flags: { becalmed: "@group.Wind.ones" }
classes:
  bard: { values: { wits: "@classlevel * (1 + @classfirst)" } }
  brute: { values: { wits: -(@classlevel)d1 } }
lists:
  cargo: [rope, { text: saffron, weight: 3 }]
  mood: { dice: 2d2, entries: [{ roll: 2-3, text: sour }, { roll: 4, text: glad }] }
  name: { markov: true, entries: [marel, karin, maron, tarel] }
"#;

fn run(arguments: &str) -> crate::support::Run {
    Folder::with(RULES).run(arguments)
}

#[test]
fn a_seed_rolls_as_the_library_does() {
    let (formula, mut rng) = ("4d6kh3".parse::<Formula>().unwrap(), seeded("hero"));
    let expected = [(); 3]
        .map(|()| formula.roll(&mut rng).unwrap().to_string() + "\n")
        .concat();
    assert_eq!(run("roll 4d6kh3 --seed hero --count 3").ok(), expected);
    let rolls = run("roll 4d6kh3 --seed hero --count 3 --json").json();
    assert_eq!(rolls["rolls"][2]["text"].as_str(), expected.lines().last());

    let unseeded = run("roll 20d100");
    let seed = unseeded.stderr.trim().strip_prefix("seed: ").unwrap();
    assert_eq!(
        run(&format!("roll 20d100 --seed {seed}")).ok(),
        unseeded.stdout
    );
}

#[test]
fn faces_replay() {
    let replayed = run("roll 2d20kh1+@a*2 --var a=1.5 --faces 17,4");
    assert_eq!(
        (&*replayed.stdout, &*replayed.stderr),
        ("2d20kh1 [17, (4)]+@a*2 = 20\n", "")
    );
    assert_eq!(run("roll -2dF --faces -1,-1").ok(), "-2dF [-1, -1] = 2\n");
    let die = json!({
        "sides": 20, "face": 4, "kept": false, "label": null,
        "rerolled": false, "added": false, "success": false, "failure": false,
    });
    assert_eq!(
        run("roll 2d20kh1 --faces 17,4 --json").json()["rolls"][0]["dice"][1],
        die
    );
}

#[test]
fn a_named_roll_gives_its_whole_outcome() {
    let json =
        run("roll venture --in t.yaml --against race --var opp.sailing=2 --faces 4,1,3 --json")
            .json();
    let roll = &json["rolls"][0];
    let keys = [
        "total", "target", "margin", "degree", "band", "word", "effects", "flags",
    ];
    assert_eq!(
        json!(keys.map(|key| &roll[key])),
        json!([5, 5, 0, 1, "won", "with the tide", ["favour"], { "becalmed": true }])
    );
    assert_eq!(roll["dice"].as_array().unwrap().len(), 3);
    assert_holds(
        &run("roll venture --in t.yaml --read knack=d6 --faces 1,2,6").ok(),
        "= 9 against 6: success, won; knack: d6 [6] = 6",
    );
}

#[test]
fn classes_give_variables_in_their_order() {
    for (options, total) in [
        ("--class bard=3 --class brute=1", 5),
        ("--class brute=1 --class bard=3", 2),
        ("--class bard=3 --var wits=9", 9),
    ] {
        assert_eq!(
            run(&format!("roll @wits --in t.yaml {options}")).ok(),
            format!("@wits = {total}\n")
        );
    }
}

#[test]
fn mistakes_say_what_is_wrong() {
    for (arguments, status, words) in [
        (
            "roll 1+2d6kh3",
            1,
            "cannot keep 3 of 2 dice\n  1+2d6kh3\n       ^^^\n",
        ),
        ("roll d6+@a", 1, "the variable `@a` has no value"),
        (
            "roll 1/(d6-1) --count 200 --seed a --json",
            1,
            "divides by zero",
        ),
        ("roll 2d6 --faces 7,1", 1, "cannot show 7"),
        (
            "roll ventrue --in t.yaml",
            1,
            "there is no roll `ventrue`; there are venture",
        ),
        ("roll cargo --in t.yaml", 1, "`cargo` is a list"),
        (
            "roll venture --in t.yaml --against duel",
            1,
            "no opposed target `duel`",
        ),
        (
            "roll venture --in t.yaml --class brad=1",
            1,
            "there is no class `brad`",
        ),
        ("odds 10000d10000", 1, "too large"),
        ("odds name --in t.yaml", 1, "invents its words"),
        ("roll d6 --var a=high", 2, "expected a number"),
        ("roll d6 --class bard=1", 2, "--in"),
        ("roll d6 --in t.yaml --against race", 2, "for a named roll"),
        ("roll d6 --faces 1 --count 2", 2, "--count"),
    ] {
        run(arguments).fails(status, words);
    }
}

#[test]
fn odds_are_a_chart() {
    let (half, whole) = ("█".repeat(20), "█".repeat(40));
    assert_eq!(
        run("odds 2d2").ok(),
        format!("2  25.00% {half}\n3  50.00% {whole}\n4  25.00% {half}\nmean 3.00\n")
    );
    let long = run("odds 100d6").ok();
    assert!(
        long.starts_with("..2") && long.lines().count() < 150,
        "{long}"
    );
    let named = run("odds venture --in t.yaml").ok();
    assert_holds(&named, "\ncritical success  25.00% ");
    assert_holds(&named, "\n won  37.50% ");
}

#[test]
fn odds_in_json() {
    assert_eq!(
        run("odds 2d2+@a --var a=1 --json").json(),
        json!({ "mean": 4.0, "totals": { "3": 0.25, "4": 0.5, "5": 0.25 } })
    );
    let named = run("odds venture --in t.yaml --json").json();
    assert_eq!(
        named["degrees"],
        json!({ "-2": 0.0, "-1": 0.5, "1": 0.25, "2": 0.25 })
    );
    assert_eq!(named["bands"], json!({ "lost": 0.625, "won": 0.375 }));
}

#[test]
fn odds_of_a_lists_entries() {
    assert_holds(&run("odds cargo --in t.yaml").ok(), "\nsaffron  75.00% █");
    let entries = json!([{ "id": "sour", "text": "sour", "chance": 0.75 }, { "id": "glad", "text": "glad", "chance": 0.25 }]);
    assert_eq!(
        run("odds mood --in t.yaml --json").json()["entries"],
        entries
    );
}

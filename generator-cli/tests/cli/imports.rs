//! What all formats of `import` share, and long untidy files in each.

use std::fs;

use crate::support::{Folder, assert_holds, fixtures, set};

fn untidy(name: &str) -> Vec<u8> {
    fs::read(fixtures().join("untidy").join(name)).unwrap()
}

/// Imports a long file whole, draws all of it, and gives the folder and what the import said.
fn whole(format: &str, name: &str) -> (Folder, String) {
    let folder = Folder::new();
    let said = folder.import_noting(format, untidy(name)).stderr;
    folder.run("check t.yaml --draws 100 --seed untidy").ok();
    (folder, said)
}

/// `.ci/tracery` holds their texts and chances to Tracery's own.
#[test]
fn long_bots_import_whole() {
    for (name, text) in [
        (
            "harbour-bot.json",
            "The quay was buried by a uniformed clerk.",
        ),
        (
            "menu-bot.json",
            "No supper for table #2. Tomorrow: whatever is left.",
        ),
        (
            "quest-bot.json",
            "Sir Odo strikes. A squire ducks. Sir Odo wins.",
        ),
    ] {
        assert!(
            whole("tracery", name)
                .0
                .texts("origin", 4000)
                .contains(text),
            "{name}"
        );
    }
}

#[test]
fn a_long_tavern_keeps_its_keeper_and_its_prices() {
    for page in whole("perchance", "tavern.txt").0.texts("output", 200) {
        let lines: Vec<_> = page.lines().collect();
        let (keeper, _) = lines[4].split_once(" keeps ").unwrap();
        assert_holds(lines[3], keeper);
        assert!(
            !lines[3].contains("never blinks") || lines[3].contains("elf"),
            "{page}"
        );
        assert_eq!(
            lines[1].starts_with("An elegant"),
            lines[1].ends_with("at 18 pence."),
            "{page}"
        );
    }
}

#[test]
fn a_long_derelict_adds_up_its_salvage() {
    for report in whole("perchance", "starship.txt").0.texts("report", 200) {
        let salvage = report
            .lines()
            .find(|line| line.starts_with("Salvage"))
            .unwrap();
        let worth = |find: &str| match find.split(' ').next().unwrap() {
            "a" | "an" => 5,
            "the" => 100,
            "one" => 0,
            _ => 20,
        };
        let total: u32 = salvage.split("; ").skip(1).map(worth).sum();
        assert_holds(salvage, &format!("Worth {total} credits."));
        assert_eq!(
            report.contains("Its guns"),
            report.contains("an escort"),
            "{report}"
        );
    }
}

#[test]
fn a_long_village_fears_what_its_region_does() {
    for village in whole("perchance", "village.txt").0.texts("output", 200) {
        assert_eq!(
            village.contains("in the fens"),
            village.contains("lives on eels"),
            "{village}"
        );
        assert!(
            !village.contains("foot rot") || village.contains("in the hills"),
            "{village}"
        );
        assert!(
            !village.contains("is sinking") || village.contains("in the fens"),
            "{village}"
        );
    }
}

#[test]
fn long_sheets_and_pages_lose_no_table_and_no_row() {
    let files = [
        (
            "campaign.csv",
            "weather 2, road_encounters 5, tolls 4, pockets 10, dreams 5, fishing 4, shop 4, mood 4, hat 5",
            "weather",
            "rain 90, sun, briefly 10",
        ),
        (
            "marchand.csv",
            "source 50",
            "source",
            "épée courte 1, hache 3, dague 1",
        ),
        (
            "hexes.tsv",
            "hex_contents 39, tracks 4, who_lives_here 4",
            "tracks",
            "deer 45, boar 33, men 17, something else 5",
        ),
        (
            "fen-wiki.md",
            "weather 3, encounters 5, finds 8, people_of_the_fen 4, what_the_water_does 3, omens 4, treasure_of_the_abbey 4",
            "omens",
            "under the water 31, {{ two moons }} 3",
        ),
        (
            "dungeon-notes.md",
            "1_room_contents 4, dressing 4, monsters 4, traps 4, doors 3, doors_2 3, reaction 5, potions 3",
            "reaction",
            "attacks 3, growls 25, waits 44, talks 25, helps 3",
        ),
        (
            "voyage-blog.md",
            "wind 4, things_on_the_horizon 7, ships 4, crew 4, cargo 4, mishaps 4, ports 3, songs 3",
            "cargo",
            "salt fish 50, timber 30, wine 19, a sealed coffin 1",
        ),
    ];
    for (name, sizes, list, odds) in files {
        let format = if name.contains(".md") {
            "markdown"
        } else {
            "csv"
        };
        let (folder, said) = whole(format, name);
        assert!(!said.contains("warning: "), "{said}");
        let size = |list: &String| {
            let odds = folder
                .run(&format!("odds {list} --in t.yaml --json"))
                .json();
            format!("{list} {}", odds["entries"].as_array().unwrap().len())
        };
        assert_eq!(
            folder
                .lists()
                .iter()
                .map(size)
                .collect::<Vec<_>>()
                .join(", "),
            sizes
        );
        assert_holds(&folder.percentages(list), odds);
        whole(&format!("{format} --roll"), name);
    }
}

#[test]
fn an_encoding_is_named_or_else_noted() {
    let folder = Folder::new();
    for (label, bytes, text) in [
        ("mac-roman", &b"text\n\x8Ep\x8Ee\n"[..], "épée"),
        ("windows-1251", b"text\n\xEC\xE5\xF7\n", "меч"),
    ] {
        let said = folder
            .import_noting(&format!("csv --encoding {label}"), bytes)
            .stderr;
        assert!(!said.contains("assumed"), "{said}");
        assert_eq!(folder.texts("source", 1), set([text]));
    }
    assert_holds(
        &folder.import_noting("csv", b"text\n\x8Ep\x8Ee\n").stderr,
        "2:1: the file is not UTF-8, so Windows-1252 is assumed; if `ŽpŽe` is garbled",
    );
    folder
        .run("import csv source.txt --encoding klingon")
        .fails(2, "name it as a browser does");
}

#[test]
fn one_run_gives_every_refusal_and_partial_imports_the_rest() {
    let files = [
        (
            "tracery",
            "origin",
            r##"{"origin": ["ok", "#a#", "#b.ing# #b.ly#", "#c#"], "a": "#nobody#", "b": "x", "c": "#c#"}"##,
            4,
        ),
        (
            "perchance",
            "output",
            "output\n  ok\n  [a]\n  [Date.now()] {?}\na\n  [nobody]\nf(x) =>\n  return x\n",
            4,
        ),
    ];
    for (format, start, source, count) in files {
        let folder = Folder::new();
        let said = folder
            .import_noting(&format!("{format} --partial"), source)
            .stderr;
        assert_eq!(folder.texts(start, 30), set(["ok"]));
        let refused = folder.run(&format!("import {format} source.txt"));
        let errors: Vec<_> = refused
            .stderr
            .lines()
            .filter_map(|line| line.strip_prefix("error: "))
            .collect();
        assert_eq!(errors.len(), count, "{errors:#?}");
        for error in errors {
            assert_holds(&said, &format!("left out: {error}"));
        }
        assert!(said.matches("left out: ").count() > count, "{said}");
        refused.fails(1, "`nobody`");
    }
}

#[test]
fn partial_fails_when_nothing_is_left() {
    let folder = Folder::new();
    folder.write("a.txt", "output\n  [nobody]\nw\n  x\n");
    folder
        .run("import perchance a.txt --partial")
        .fails(1, "error: a.txt:2:4: ");
}

#[test]
fn a_drawn_record_is_also_safe_for_older_readers() {
    let folder = Folder::with("{ generator: r, fields: { answer: 'No', time: '12:30' } }");
    assert_eq!(
        folder.run("draw r t.yaml").ok(),
        "answer: 'No'\ntime: '12:30'\n"
    );
}

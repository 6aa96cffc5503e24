//! The reader of rows that `import csv` and `import markdown` share. Each table is tried in both.

use crate::support::{Folder, Run, assert_holds, set};

/// The rows of `table` are parted by ` / `, and its cells by `;`.
fn in_both_formats(table: &str) -> [(&'static str, String); 2] {
    let rows: Vec<Vec<_>> = table
        .split(" / ")
        .map(|row| row.split(';').collect())
        .collect();
    let quoted = |cell: &&str| {
        if cell.contains(',') {
            format!("\"{cell}\"")
        } else {
            (*cell).into()
        }
    };
    let csv: Vec<_> = rows
        .iter()
        .map(|row| row.iter().map(quoted).collect::<Vec<_>>().join(","))
        .collect();
    let mut markdown: Vec<_> = rows
        .iter()
        .map(|row| format!("| {} |", row.join(" | ")))
        .collect();
    markdown.insert(1, "|---".repeat(rows[0].len()) + "|");
    [("csv", csv.join("\n")), ("markdown", markdown.join("\n"))]
}

fn imported(table: &str, flags: &str) -> [(Folder, Run); 2] {
    in_both_formats(table).map(|(format, source)| {
        let folder = Folder::new();
        let run = folder.import_noting(&format!("{format} {flags}"), source);
        (folder, run)
    })
}

#[track_caller]
fn assert_odds(cases: &[(&str, &str)]) {
    for (table, expected) in cases {
        for (folder, _) in imported(table, "") {
            assert_eq!(folder.percentages("source"), *expected, "{table}");
        }
    }
}

#[test]
fn the_dice_follow_from_the_ranges() {
    for heading in [
        "Roll",
        "dice: 1d10",
        "`dice:d10`",
        "**d10**",
        "W10",
        "Die roll",
        "#",
        "Number",
    ] {
        for dash in ["-", " – "] {
            assert_odds(&[(
                &format!("{heading};Result / 1{dash}9;mud / 10;pearl"),
                "mud 90, pearl 10",
            )]);
        }
    }
    assert_odds(&[(
        "Roll;Mood / 2-6;sour / 7;calm / 8-12;glad",
        "sour 42, calm 17, glad 42",
    )]);
    for (_, run) in imported("Roll;Result / 1-9;mud / 10;pearl", "") {
        assert_holds(
            &run.stderr,
            "`source` has 2 rows, with the texts of `Result`, rolled on `d10`, which the rolls suggest",
        );
    }
}

#[test]
fn ranges_may_be_split_or_in_percent() {
    assert_odds(&[
        ("Min;Max;Find / 1;9;mud / 10;10;pearl", "mud 90, pearl 10"),
        ("Roll;Find / 01-90%;mud / 91-100%;pearl", "mud 90, pearl 10"),
        ("Result;Mood / 2-6;sour / 7-12;glad", "sour 42, glad 58"),
    ]);
}

#[test]
fn ranges_of_levels_are_no_rolls() {
    let table = "Level;text / 1-9;rat / 10;ogre";
    for (folder, run) in imported(table, "") {
        assert_eq!(folder.percentages("source"), "rat 50, ogre 50");
        assert_holds(&run.stderr, "the ranges of `Level` are only a field");
    }
    for (folder, _) in imported(table, "--weight level") {
        assert_eq!(folder.percentages("source"), "rat 90, ogre 10");
    }
}

#[test]
fn chances_that_add_up_are_weights_and_stay_fields() {
    assert_odds(&[
        ("Find;Chance / mud;90% / pearl;10%", "mud 90, pearl 10"),
        (
            "Region;Chance;Encounter / Fen;90;leeches / Fen;10;a hag",
            "leeches 90, a hag 10",
        ),
        ("Find;% / mud;33.3 / eel;66.6", "mud 33, eel 67"),
        ("Find;Probability / mud;0.75 / eel;0.25", "mud 75, eel 25"),
    ]);
    for (_, run) in imported(
        "Region;Chance;Encounter / Fen;90%;leeches / Fen;10%;a hag",
        "",
    ) {
        assert_holds(
            &run.stdout,
            "text: leeches\n    weight: 90\n    region: Fen\n    chance: 90%\n",
        );
        assert_holds(
            &run.stderr,
            "the texts of `Encounter`, weighted by `Chance`",
        );
    }
    for (folder, run) in imported("text;Chance / coins;100% / crown;5%", "") {
        assert_eq!(folder.percentages("source"), "coins 50, crown 50");
        assert_holds(&run.stderr, "`Chance` does not add up to 100");
    }
}

#[test]
fn ids_are_not_texts_and_flags_name_columns() {
    let table = "ID;Name;Cost / k1;gaff;3 / k2;oar;5";
    for (folder, run) in imported(table, "") {
        assert_eq!(folder.percentages("source"), "gaff 50, oar 50");
        assert_holds(
            &run.stdout,
            "ids: true\n    entries:\n    - text: gaff\n      id: k1\n",
        );
    }
    for (folder, _) in imported(table, "--text id --weight 3") {
        assert_eq!(folder.percentages("source"), "k1 38, k2 62");
    }
    let folder = Folder::new();
    folder.write("a.csv", "ID,Name\nk1,gaff\n");
    folder.run("import csv a.csv --text Price").fails(
        1,
        "no column is headed `Price`; this table has `ID`, `Name`",
    );
    folder
        .run("import tracery a.csv --split")
        .fails(2, "`--split` is for `csv` and `markdown`");
}

#[test]
fn a_table_needs_no_header() {
    assert_odds(&[
        ("1;mud / 2;reeds / 3;pearl", "mud 33, reeds 33, pearl 33"),
        ("1-3;mud / 4;pearl", "mud 75, pearl 25"),
        ("1.;mud / 2.;reeds", "mud 50, reeds 50"),
    ]);
}

#[test]
fn rolls_are_read_as_a_person_reads_them() {
    assert_odds(&[
        ("d4;Find / 1,2;mud / 3 or 4;eel", "mud 50, eel 50"),
        ("d4;Find / 1, 4;mud / 2 to 3;eel", "mud 25, mud 25, eel 50"),
        (
            "2d6;Mood / 5 or less;sour / 6-8;calm / 9 or more;glad",
            "sour 28, calm 44, glad 28",
        ),
        ("d10;Find / 1-9;mud / 0;pearl", "mud 90, pearl 10"),
        ("d10;Find / 1-7;mud / 8-0;pearl", "mud 70, pearl 30"),
        ("Roll;Find / 1-9;mud / 0;pearl", "mud 90, pearl 10"),
        (
            "d100;Find / 00-49;mud / 50-98;eel / 99;pearl",
            "mud 50, eel 49, pearl 1",
        ),
        ("d%;Find / 01-95;mud / 96-00;pearl", "mud 95, pearl 5"),
        ("d100;Find / 01-99;mud / 00;pearl", "mud 99, pearl 1"),
    ]);
}

#[test]
fn open_ends_need_their_dice() {
    for (format, source) in in_both_formats("Roll;Mood / 5 or less;sour / 6+;glad") {
        let folder = Folder::new();
        folder.write("a", source);
        folder
            .run(&format!("import {format} a"))
            .fails(1, "head their column with the dice");
    }
}

#[test]
fn a_d66_has_tens_and_units() {
    assert_odds(&[
        (
            "d66;Omen / 11-36;crow / 41-65;owl / 66;comet",
            "crow 50, owl 47, comet 3",
        ),
        ("Roll;Omen / 11-36;crow / 41-66;owl", "crow 50, owl 50"),
        ("d66;Omen / 1-11;crow / 12-66;owl", "crow 17, owl 83"),
    ]);
}

#[test]
fn two_halves_are_one_table() {
    assert_odds(&[
        (
            "d4;Find;d4;Find / 1;mud;3;eel / 2;reeds;4;pearl",
            "mud 25, reeds 25, eel 25, pearl 25",
        ),
        (
            "Roll;Find;Roll;Find / 1;mud;3-4;eel / 2;reeds;;",
            "mud 25, reeds 25, eel 50",
        ),
    ]);
}

#[test]
fn split_gives_a_list_for_each_column() {
    let table = "d4;Mood;Trade / 1-3;sour;smith / 4;glad;reeve";
    for (folder, run) in imported(table, "") {
        assert_eq!(folder.lists(), ["source"]);
        assert_holds(&run.stderr, "--split");
    }
    for (folder, _) in imported(table, "--split") {
        assert_eq!(folder.percentages("source.mood"), "sour 75, glad 25");
        assert_eq!(folder.percentages("source.trade"), "smith 75, reeve 25");
    }
    for (folder, _) in imported("Mood;Trade / sour;smith / glad;", "--split") {
        assert_eq!(folder.percentages("source.trade"), "smith 100");
    }
}

#[test]
fn a_word_among_numbers_is_no_second_header() {
    assert_odds(&[(
        "d6;Find;Value / 1-2;ring;n/a / 3-4;frog;14 / 5-6;eel;3",
        "ring 33, frog 33, eel 33",
    )]);
}

#[test]
fn roll_makes_a_generator_that_rolls() {
    let table =
        "d4;Foe;Level / 1;2d1 {{ wolves }};1 / 2;[[1d2]] rats;1 / 3;`dice: 3d1` bats;2 / 4;R2d2;9";
    for (_, run) in imported(table, "") {
        assert_holds(&run.stderr, "--roll makes `source` roll its dice");
        assert!(!run.stdout.contains("generators:"));
    }
    for (folder, run) in imported(table, "--roll") {
        assert_eq!(
            folder.texts("source", 200),
            set(["2 {{ wolves }}", "1 rats", "2 rats", "3 bats", "R2d2"])
        );
        assert_holds(&run.stdout, "level: 9");
    }
}

#[test]
fn a_text_stays_text() {
    let texts = [
        "No",
        "12:30",
        "a\u{2028}b",
        "{{ 1 }}",
        "{a or b}",
        "#source#",
        "007",
        "- x: y #z",
    ];
    let table = format!("text / {}", texts.join(" / "));
    for (folder, run) in imported(&table, "") {
        assert_eq!(folder.texts("source", 200), set(texts));
        assert_holds(&run.stdout, "- 'No'\n    - '12:30'\n    - \"a\\u2028b\"\n");
    }
}

#[test]
fn partial_keeps_the_odds_of_the_rows_that_are_left() {
    for (format, source) in in_both_formats("2d6;Mood / 2-5;sour / 03-Jun;calm / 7; / 8-12;glad") {
        let folder = Folder::new();
        let said = folder
            .import_noting(&format!("{format} --partial"), source)
            .stderr;
        assert_eq!(said.matches("left out: ").count(), 3, "{said}");
        assert_eq!(folder.percentages("source"), "sour 40, glad 60");
        let refused = folder.run(&format!("import {format} source.txt"));
        assert_eq!(
            refused.stderr.matches("error: ").count(),
            2,
            "{}",
            refused.stderr
        );
    }
    for (folder, run) in imported("d6;Find / 1-3;mud / 6;pearl", "--partial") {
        assert_holds(&run.stderr, "no entry covers a roll of `4-5`");
        assert_eq!(folder.percentages("source"), "mud 75, pearl 25");
    }
}

//! `import markdown`.

use crate::support::{Folder, assert_holds, assert_refused, manual_blocks, set};

#[test]
fn the_manual_shows_what_is_written() {
    let page = "from-markdown.md";
    assert_eq!(
        Folder::new().import("markdown --roll", &manual_blocks(page, "markdown")[0]),
        manual_blocks(page, "yaml")[0]
    );
}

#[test]
fn every_way_of_writing_gives_the_same_list() {
    let pages = [
        "# Fen Finds\n| d4 | Find |\n|---|---|\n| 1-3 | mud |\n| 4 | pearl |\n",
        "Fen finds\n===\n\nd4 | Find\n:-: | :--\n1-3 | mud\n4 | pearl",
        "---\ntitle: a | b\n---\n## Fen *finds* (d4)\n\n|Roll|Find|\n|-|-|\n|≤3|**mud**|\n|4|[pearl](https://example.org)|\n",
        "# Fen finds\n> | d4 | Find |\n> |---|---|\n> | 1-3 | `mud` |\n> | 4 | [[Pearls\\|pearl]] |\n",
        "# Fen finds\n- Roll:\n\n  | d4 | Find |\n  |---|---|\n  | 1-3 | <b>mud</b> |\n  | 4 | pearl <!-- rare --> |\n",
        "# Fen finds\n1. Roll:\n   d4 | Find\n   ---|---\n   1-3 | mud\n   4 | pearl\n",
        "# Fen finds\r\n| d4 | Find |\r\n\r\n|---|---|\r\n\r\n| 1-3 | mud |\r\n\r\n| 4 | pearl |\r\n",
        "# Fen finds\n| d4 | Find |\n| 1-3 | mud |\n| 4 | pearl |\n",
        "# Fen finds\n| d4 | Find |\n|---|\n| 1-3 | mud |\n| 4 | pearl |\n",
        "# Fen finds\n| | |\n|---|---|\n| **d4** | **Find** |\n| 1-3 | mud |\n| | |\n| 4 | pearl |\nReroll at night.\n",
        "```markdown\n# Fen finds\n| d4 | Find |\n|---|---|\n| 1-3 | mud |\n| 4 | pearl |\n```\n",
    ];
    for page in pages {
        let folder = Folder::new();
        let yaml = folder.import("markdown", page);
        assert_eq!(
            yaml,
            "lists:\n  fen_finds:\n    dice: d4\n    entries:\n    - text: mud\n      roll: 1-3\n    - text: pearl\n      roll: 4\n",
            "{page}"
        );
    }
}

#[test]
fn what_is_not_for_rolling_is_skipped_with_a_note() {
    let page = "# Gear\n| Item | Cost |\n|-|-|\n| rope | 1 |\n\n1. Pack.\n2. Go.\n\n# Sky\n| d2 | Sky |\n|-|-|\n| 1-2 | fog<br>rain |\n\n    | a | b |\n    |---|---|\n";
    let folder = Folder::new();
    let said = folder.import_noting("markdown", page).stderr;
    assert_eq!(folder.lists(), ["sky"]);
    assert_eq!(folder.texts("sky", 1), set(["fog\nrain"]));
    for remark in [
        "2:1: this table has no dice",
        "6:1: this numbered list is skipped",
        "14:5: a table in a block of code",
    ] {
        assert_holds(&said, remark);
    }
    folder.import("markdown --text Item", page);
    assert_eq!(folder.lists(), ["gear", "sky"]);
}

#[test]
fn a_numbered_list_is_a_table_where_nothing_else_is() {
    let folder = Folder::new();
    folder.import("markdown", "1. mud\n2. reeds\n");
    assert_eq!(folder.percentages("source"), "mud 50, reeds 50");
}

#[test]
fn links_to_other_tables_are_calls() {
    let page = "# Day\n| d4 | Event |\n|-|-|\n| 1 | [rain](#the-sky)<br>again |\n| 2 | [[Foes]] |\n| 3 | `dice: [[source^up]]`! |\n| 4 | [[Elsewhere#Foes\\|far]] |\n\n\
                # The Sky\n| d1 | Sky |\n|-|-|\n| 1 | fog |\n^up\n\n# Foes\n| d1 | Foe |\n|-|-|\n| 1 | 2d1 × 10 imps |\n";
    let folder = Folder::new();
    assert_holds(
        &folder
            .import_noting("markdown --roll --prefix fen", page)
            .stderr,
        "`Elsewhere#Foes` leads to no table",
    );
    assert_eq!(
        folder.texts("fen.day", 100),
        set(["fog\nagain", "20 imps", "fog!", "far"])
    );
    folder.import("markdown", page);
    assert_eq!(
        folder.texts("day", 100),
        set(["rain\nagain", "Foes", "up!", "far"])
    );
}

#[test]
fn what_would_be_lost_is_refused_at_its_row() {
    assert_refused(
        "markdown",
        &[
            (
                "| d2 | Find |\n|-|-|\n| 1 | salt | pepper |\n| 2 | mud |\n",
                "3:1",
                "`pepper` is in column 3",
            ),
            (
                "| d2 | Find |\n|-|-|\n| 1-2 | mud |\n| | eel |\n",
                "4:1",
                "no roll",
            ),
            ("| d2 | Find |\n|-|-|\n", "1:1", "no row below"),
            ("Only prose.\n", "1:1", "no table to roll on"),
        ],
    );
}

#[test]
fn tables_may_touch_and_bullets_may_have_dice() {
    let folder = Folder::new();
    folder.import("markdown", "|d2|Hat|\n|-|-|\n|1-2|cap|\n|Roll|Boot|\n|-|-|\n|1|clog|\n|2|shoe|\n\n# d2 Coats\n- cape\n- smock\n\n# Links\n- home\n");
    assert_eq!(folder.lists(), ["hat", "boot", "coats"]);
    assert_eq!(folder.percentages("boot"), "clog 50, shoe 50");
}

#[test]
fn a_heading_keeps_its_dice_whatever_they_are() {
    for (heading, [low, high], formula, odds) in [
        ("d12 + d8", ["2-10", "11-20"], "d12+d8", "mud 46, pearl 54"),
        ("Roll (d6+d8)", ["2-3", "4-14"], "d6+d8", "mud 6, pearl 94"),
        ("2d20kh1", ["1-10", "11-20"], "2d20kh1", "mud 25, pearl 75"),
        ("d4×10", ["10", "20-40"], "d4*10", "mud 25, pearl 75"),
        ("4dF", ["0 or less", "1-4"], "4dF", "mud 62, pearl 38"),
        ("4DF", ["-4 to 0", "+1 to +4"], "4dF", "mud 62, pearl 38"),
    ] {
        let rows = format!("|-|-|\n| {low} | mud |\n| {high} | pearl |\n");
        for (format, source) in [
            ("markdown", format!("# Fen\n| {heading} | Find |\n{rows}")),
            (
                "markdown",
                format!("# Fen ({formula})\n| Roll | Find |\n{rows}"),
            ),
            ("csv", format!("{heading},Find\n{low},mud\n{high},pearl\n")),
        ] {
            let folder = Folder::new();
            assert_holds(
                &folder.import(format, &source),
                &format!("dice: {formula}\n"),
            );
            assert_eq!(folder.percentages(&folder.lists()[0]), odds, "{source}");
        }
    }
}

#[test]
fn a_heading_with_dice_and_a_name_is_a_heading() {
    let folder = Folder::new();
    folder.import(
        "csv",
        "2d6+CHA,Result\n2-6,They refuse\n7-9,They haggle\n10-12,They agree\n",
    );
    assert_eq!(
        folder.percentages(&folder.lists()[0]),
        "They refuse 42, They haggle 42, They agree 17"
    );
}

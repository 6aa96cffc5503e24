//! `import csv`.

use crate::support::{Folder, assert_holds, assert_refused, manual_blocks, set};

const CLEAN: &str = "text,weight,price,tags.kind\n\"épée, usée\",2,12.5,arme\nno,1,3,gear\n";
const LIST: &str = "lists:
  source:
  - text: épée, usée
    weight: 2
    price: 12.5
    tags:
      kind: arme
  - text: 'no'
    price: 3
    tags:
      kind: gear
";

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn every_way_of_saving_gives_the_same_list() {
    let semicolons = "text;weight;price;tags.kind\r\népée, usée;2;12,5;arme\r\nno;1;3;gear\r\n";
    let tabs = semicolons.replace(';', "\t");
    let ways: [Vec<u8>; 19] = [
        CLEAN.into(),
        format!("```csv\n{CLEAN}```\n").into(),
        format!("\n~~~\r\n{semicolons}~~~").into(),
        semicolons.into(),
        tabs.clone().into(),
        format!("sep=;\n{semicolons}").into(),
        format!("\u{FEFF}{}", CLEAN.trim_end()).into(),
        CLEAN.replace('\n', "\r").into(),
        CLEAN.replace('é', "e\u{301}").into(),
        utf16(&format!("\u{FEFF}{tabs}"), u16::to_le_bytes),
        utf16(&format!("\u{FEFF}{CLEAN}"), u16::to_be_bytes),
        utf16(CLEAN, u16::to_le_bytes),
        encoding_rs::WINDOWS_1252.encode(semicolons).0.into(),
        CLEAN
            .replace(
                "text,weight,price,tags.kind",
                "TEXT, Weight, Price ,Tags.Kind",
            )
            .into(),
        CLEAN.replace("text,", "Item,").into(),
        format!("Loot, by rarity\n;;;\n\n{semicolons};;;\n").into(),
        format!("Loot,,,\n,,,\n{CLEAN}").into(),
        CLEAN
            .replace("12.5", "\"12,50\"")
            .replace(",2,", ",\"1,0\",")
            .replace(",1,", ",\"0,5\",")
            .into(),
        ",text,weight,price,tags.kind,\n,\"épée, usée\",2,1.25E+01,arme,\n,no,,3,gear,\n".into(),
    ];
    for way in ways {
        assert_eq!(
            Folder::new().import("csv", &way),
            LIST,
            "{}",
            String::from_utf8_lossy(&way)
        );
    }
}

#[test]
fn a_single_column_needs_no_header() {
    let sheets = [
        "007\n\"bread, salt\"\n{{ x }}\n",
        "007\nbread, salt\n{{ x }}",
        "Pantry\n\nText\n007\nbread, salt\n{{ x }}\n",
        "```\n007\nbread, salt\n{{ x }}\n```\n",
        "007;;\nbread, salt;;\n{{ x }};;\n",
    ];
    for sheet in sheets {
        let folder = Folder::new();
        folder.import("csv", sheet);
        assert_eq!(
            folder.texts("source", 60),
            set(["007", "bread, salt", "{{ x }}"]),
            "{sheet}"
        );
    }
}

#[test]
fn a_column_headed_with_dice_makes_a_dice_list() {
    let folder = Folder::new();
    folder.write(
        "loot.csv",
        "d6;Find;Value;tags.kind\n1 – 4;copper ring;2,5;metal\n5-6;jade frog;40;stone, idol\n",
    );
    assert_eq!(
        folder.run("import csv loot.csv").ok(),
        manual_blocks("from-spreadsheets.md", "yaml")[0]
    );
    folder.import(
        "csv",
        "Roll (D100),Number,Foe\n01-95,2d6,rats\n96-00,1,ogre\n",
    );
    let tally = folder.tally("source", 2000);
    assert!(tally["ogre"].abs_diff(100) < 40, "{tally:?}");
}

#[test]
fn a_field_is_typed_by_its_whole_column() {
    let folder = Folder::new();
    let yaml = folder.import(
        "csv",
        "text,Code,Is Rare,value\na,007,TRUE,1\nb,12,false,2\nc,,,n/a\n",
    );
    assert_holds(
        &yaml,
        "    code: '007'\n    is_rare: true\n    value: '1'\n",
    );
    assert_holds(
        &folder.run("import csv source.txt").stderr,
        "note: source.txt:4:1: `n/a` is not a number",
    );
}

#[test]
fn what_is_ambiguous_or_lost_is_refused_at_its_row() {
    assert_refused(
        "csv",
        &[
            ("text;price\na;3\nb;1.250\n", "3:1", "could be 1.25 or 1250"),
            ("bread, salt\nfish, chips\n", "1:1", "could be a header"),
            ("rope,3\nsalt,4\n", "1:1", "could be a header"),
            ("a;b,c\nd;e,f\n", "1:1", "semicolons or by commas"),
            ("Names\n\nAda\nBo\n", "1:1", "a title or entries"),
            ("Item,Cost\nname,gold\na,1\nb,2\n", "2:1", "second header"),
            ("text,weight\na,1\nb,2\nTotal,3\n", "4:1", "a total"),
            ("text,weight\na,1\nb,often\n", "3:1", "`often`"),
            ("text,weight\na,0\n", "2:1", "weight 0"),
            ("1,mud, wet\n2,reeds\n", "1:1", "no heading"),
            ("#REF!,mud\n2,reeds\n3,eel\n", "1:1", "could be a header"),
            ("text,weight\n,2\n", "2:1", "no text"),
            ("text,weight\nbread,2,salt\n", "2:1", "no heading"),
            ("text,weight\n\"a,1\nb,2\n", "2:1", "never closed"),
            ("text,Price,price\na,1,2\n", "1:1", "two columns"),
            ("d4,text,weight\n1-4,a,2\n", "1:1", "how often"),
            ("d6,text\n03-Jan,a\n4-6,b\n", "2:1", "a date"),
            ("d6,text\n1-4,a\n4-6,b\n", "3:1", "4"),
            ("d6,text\n1-2,a\n4-6,b\n", "1:1", "3"),
            ("\n```\ntext,weight\na,0\n```\n", "4:1", "weight 0"),
            ("| d2 | Find |\n|---|:--|\n| 1-2 | a |\n", "2:1", "Markdown"),
            ("", "1:1", "empty"),
        ],
    );
}

#[test]
fn a_file_that_is_not_text_is_named() {
    let folder = Folder::new();
    folder.write("book.csv", b"PK\x03\x04");
    folder
        .run("import csv book.csv")
        .fails(1, "save the sheet as CSV");
    folder.write("mixed.csv", b"caf\xC3\xA9\nth\xE9\n");
    folder
        .run("import csv mixed.csv")
        .fails(1, "line 2 is not UTF-8");
    folder
        .run("import csv missing.csv")
        .fails(1, "cannot read missing.csv");
}

#[test]
fn numbered_lines_are_a_table_with_no_header() {
    for sheet in [
        "1. mud, wet\n2. reeds\n",
        "Finds\n\n1) mud, wet\n2) reeds\n",
        "1-2 mud, wet\n3–4 reeds\n",
    ] {
        let folder = Folder::new();
        folder.import("csv", sheet);
        assert_eq!(
            folder.percentages("source"),
            "mud, wet 50, reeds 50",
            "{sheet}"
        );
    }
    let folder = Folder::new();
    folder.import("csv", "1 rope\n2 torches\n");
    assert_eq!(folder.texts("source", 40), set(["1 rope", "2 torches"]));
}

#[test]
fn each_table_of_a_sheet_is_a_list() {
    let sheets = [
        "d4,Find\n1-3,mud\n4,pearl\nd2,Mood\n1,sour\n2,glad\n",
        "Find,Chance\nmud,75%\npearl,25%\n\nMood,Level\nsour,1\nglad,2\n",
        "Find,\nRoll,Result\n1-3,mud\n4,pearl\n,\nMood,\nRoll,Result\n1,sour\n2,glad\n",
        "Find\n1-3,mud\n4,pearl\n\nMood\n1,sour\n2,glad\n",
        "Find\n1-3. mud\n4. pearl\n\nMood\n1. sour\n2. glad\n",
        "Find\ntext,weight\nmud,3\npearl,1\n\nMood\ntext,weight\nsour,1\nglad,1\n",
        "d4,Find,,d2,Mood\n1-3,mud,,1,sour\n4,pearl,,2,glad\n",
    ];
    for sheet in sheets {
        let folder = Folder::new();
        folder.import("csv", sheet);
        assert_eq!(folder.lists(), ["find", "mood"], "{sheet}");
        assert_eq!(folder.percentages("find"), "mud 75, pearl 25");
        assert_eq!(folder.percentages("mood"), "sour 50, glad 50");
    }
}

#[test]
fn an_empty_row_or_a_repeated_header_does_not_end_a_table() {
    let sheets = [
        "d4,Find\n1-2,mud\n\nd4,Find\n3,eel\n\n4,pearl\n",
        "Find,Value\nmud,1\nmud,1\n\neel,n/a\n\npearl,9\n",
    ];
    for sheet in sheets {
        let folder = Folder::new();
        folder.import("csv", sheet);
        assert_eq!(
            folder.percentages("source"),
            "mud 50, eel 25, pearl 25",
            "{sheet}"
        );
    }
}

#[test]
fn a_row_that_could_head_another_table_is_noted() {
    let folder = Folder::new();
    let said = folder
        .import_noting("csv", "Code,Name\nA1,Gaff\n\nPlace,Mood\nFen,Grim\n")
        .stderr;
    assert_holds(&said, "4:1: this row is taken as an entry");
    assert_eq!(folder.texts("source", 60), set(["Gaff", "Mood", "Grim"]));
}

#[test]
fn spaces_may_follow_the_commas_of_a_table_of_chances() {
    let folder = Folder::new();
    folder.import("csv", "Find, Chance\nmud, 90%\npearl, 10%\n");
    assert_eq!(folder.percentages("source"), "mud 90, pearl 10");
}

#[test]
fn rolls_that_no_usual_dice_give_are_warned_of() {
    let said = Folder::new()
        .import_noting("csv", "2,reeds\n3,eel\n")
        .stderr;
    assert_holds(
        &said,
        "warning: source.txt:1:1: no usual dice give rolls from 2 to 3",
    );
}

#[test]
fn rolls_that_became_dates_are_refused() {
    let folder = Folder::new();
    folder.write("t.csv", "Roll,Result\n1-Mar,mud\n4-Jun,pearl\n");
    folder
        .run("import csv t.csv")
        .fails(1, "made dates of them");
}

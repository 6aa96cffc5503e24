//! `draw --state-file`.

use std::fs;
use std::io::Read;
use std::process::Stdio;

use crate::support::{Folder, PORT, assert_holds};

const STEP: &str = "draw voyage t.yaml --state-file s.json";
const DAY_ONE: &str = "{\n  \"day\": \"1\",\n  \"wind\": \"west\"\n}\n";

#[test]
fn the_state_goes_on_from_one_call_to_the_next() {
    let folder = Folder::with(PORT);
    assert_eq!(folder.run(STEP).ok(), "Day 1, wind west, 4\n");
    assert_eq!(folder.read("s.json"), DAY_ONE);
    assert_eq!(
        folder.run(&format!("{STEP} --state wind=north")).ok(),
        "Day 2, wind north, 6\n"
    );
    assert_eq!(folder.run(STEP).ok(), "Day 3, wind north, 12\n");
    assert_eq!(
        fs::read_dir(folder.path("")).unwrap().count(),
        2,
        "nothing is left behind"
    );
}

#[test]
fn a_file_edited_by_hand_is_read() {
    let utf16: Vec<_> = "\u{FEFF}{\"day\": \"1\"}\r\n"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for contents in [&b"\xEF\xBB\xBF{\"day\": 1, \"wind\": null}"[..], &utf16] {
        let folder = Folder::with(PORT);
        folder.write("s.json", contents);
        assert_eq!(folder.run(STEP).ok(), "Day 2, wind west, 6\n");
    }
}

#[test]
fn a_failed_draw_leaves_the_file_whole() {
    let folder = Folder::with(PORT);
    for (contents, options, words) in [
        (DAY_ONE, "--count 3", "zero"),
        (DAY_ONE, "--svg m.svg", "no map"),
        (r#"{"day": "soon"}"#, "", "`day`"),
        (r#"{"day": ["1"]}"#, "", "`day` must be a text"),
        (r#"{"day": "1""#, "", "not JSON"),
        ("[]", "", "one object"),
    ] {
        folder.write("s.json", contents);
        folder.run(&format!("{STEP} {options}")).fails(1, words);
        assert_eq!(folder.read("s.json"), contents);
    }
    folder
        .run("draw voyage t.yaml --state-file nowhere/s.json")
        .fails(1, "folder does not exist");
}

#[test]
fn an_interrupted_draw_leaves_the_file_whole() {
    let folder = Folder::with(&PORT.replace("12 // (4 - state.day)", "'and so on'"));
    folder.write("s.json", DAY_ONE);
    // It prints more than a pipe holds, so it cannot finish before it is killed.
    let mut child = folder
        .command(&format!("{STEP} --seed s --count 10000"))
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    child
        .stdout
        .as_mut()
        .unwrap()
        .read_exact(&mut [0; 5])
        .unwrap();
    child.kill().unwrap();
    assert!(!child.wait().unwrap().success());
    assert_eq!(folder.read("s.json"), DAY_ONE);
}

#[test]
fn nothing_is_dropped_without_a_word() {
    let folder = Folder::with(PORT);
    folder.write("s.json", r#"{"day": "1", "tide": "low"}"#);
    assert_holds(
        &folder.run("draw hold t.yaml --state-file s.json").stderr,
        "`hold` has no state",
    );
    assert_holds(&folder.read("s.json"), "tide");
    assert_holds(&folder.run(STEP).stderr, "`tide` is dropped");
    folder.write("s.json", "\n");
    assert_holds(&folder.run(STEP).stderr, "starts afresh");
}

#[cfg(unix)]
#[test]
fn the_file_is_replaced_in_one_step_through_a_link_and_keeps_its_mode() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = Folder::with(PORT);
    folder.write("saves/real.json", DAY_ONE);
    let real = folder.path("saves/real.json");
    fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&real, folder.path("s.json")).unwrap();
    let old = fs::File::open(&real).unwrap();
    folder.run(STEP).ok();
    assert_eq!(
        std::io::read_to_string(old).unwrap(),
        DAY_ONE,
        "the old file is never written to"
    );
    assert_holds(&folder.read("saves/real.json"), "\"2\"");
    assert_eq!(
        fs::metadata(real).unwrap().permissions().mode() & 0o777,
        0o640
    );
}

const CARDS: &str = r#"
lists: { card: [ace, king, queen] }
generators:
  turn: { templates: "{{ deal('card') }}" }
  round: { state: { mood: calm }, templates: "{{ generate('turn') }}" }
  rest: { state: { mood: calm }, templates: zzz }
"#;

#[test]
fn a_deck_is_kept_between_calls() {
    for name in ["turn", "round"] {
        let folder = Folder::with(CARDS);
        let deal = |options: &str| {
            let run = folder.run(&format!("draw {name} t.yaml --seed s {options}"));
            assert_eq!(run.stderr, "");
            run.ok()
        };
        for _ in 0..2 {
            let mut hand = [(); 3].map(|()| deal("--state-file s.json"));
            hand.sort();
            assert_eq!(hand.concat(), "ace\nking\nqueen\n");
        }
        let two: serde_json::Value = serde_json::from_str(&deal("--count 2 --json")).unwrap();
        let deck = two["state"]["deck:card"].as_str().unwrap();
        let mut command = folder.command(&format!("draw {name} t.yaml --seed s --state"));
        let last = command.arg(format!("deck:card={deck}")).output().unwrap();
        let last = String::from_utf8(last.stdout).unwrap();
        assert!(!last.is_empty() && !two["results"].to_string().contains(last.trim()));
    }
}

#[test]
fn a_deck_that_is_dropped_says_why() {
    let folder = Folder::with(CARDS);
    for (name, key, cause) in [
        ("turn", "deck:tile", "there is no list `tile`"),
        ("turn", "mood", "`turn` keeps only decks"),
        ("rest", "deck:card", "`rest` deals no cards"),
    ] {
        let run = folder.run(&format!("draw {name} t.yaml --state {key}=x"));
        assert_holds(&run.stderr, &format!("`{key}` is dropped, since {cause}"));
    }
}

#[test]
fn commands_that_share_a_file_take_turns() {
    let folder = Folder::with(&PORT.replace("12 // (4 - state.day)", "'and so on'"));
    let start = |()| {
        let mut command = folder.command(&format!("{STEP} --count 100"));
        command
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .unwrap()
    };
    for mut child in [(); 8].map(start) {
        assert!(child.wait().unwrap().success());
    }
    assert_holds(&folder.read("s.json"), "\"800\"");
    assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 2);
}

#[cfg(unix)]
#[test]
fn a_link_that_leads_nowhere_yet_is_written_through() {
    use std::os::unix::fs::symlink;

    let folder = Folder::with(PORT);
    symlink("saves/real.json", folder.path("s.json")).unwrap();
    folder.run(STEP).fails(1, "folder does not exist");
    fs::create_dir(folder.path("saves")).unwrap();
    folder.run(STEP).ok();
    assert!(folder.path("s.json").is_symlink());
    assert_eq!(folder.read("saves/real.json"), DAY_ONE);

    symlink("loop.json", folder.path("loop.json")).unwrap();
    (folder.run("draw voyage t.yaml --state-file loop.json")).fails(1, "in a loop");
}

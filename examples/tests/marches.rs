//! Plays the game through its standard input.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

fn play(folder: &Path, seed: &str, commands: &str) -> String {
    let mut game = Command::new(env!("CARGO_BIN_EXE_marches"))
        .arg(seed)
        .current_dir(folder)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let lines = commands.replace(' ', "\n");
    game.stdin
        .take()
        .unwrap()
        .write_all(lines.as_bytes())
        .unwrap();
    let output = game.wait_with_output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap()
}

/// Goes east, and fights whatever comes.
fn march(days: usize) -> String {
    format!("e {}", "fight ".repeat(12)).repeat(days)
}

fn assert_has(transcript: &str, parts: &[&str]) {
    for part in parts {
        assert!(transcript.contains(part), "{part}\n{transcript}");
    }
}

/// The health and the gold after each command.
fn fortunes(transcript: &str) -> Vec<String> {
    let statuses = transcript.lines().filter(|line| line.starts_with('['));
    let numbers = |line: &str| line.replace(|it: char| !it.is_ascii_digit() && it != ',', "");
    statuses.map(numbers).collect()
}

#[test]
fn it_can_be_won_and_lost_and_is_the_same_game_in_both_languages() {
    let folder = tempfile::tempdir().unwrap();
    let (mut english, mut french) = (String::new(), String::new());
    for seed in 0..20 {
        let [en, fr] = ["en", "fr"].map(|it| {
            play(
                folder.path(),
                &seed.to_string(),
                &format!("{it} {}", march(12)),
            )
        });
        assert_eq!(fortunes(&en), fortunes(&fr));
        english += &en;
        french += &fr;
    }
    assert_has(
        &english,
        &[
            "in a storm",
            "An ogress",
            "You find a coin.",
            "coins.",
            "a ring",
            "You win!",
            "never arrive",
        ],
    );
    assert_has(
        &french,
        &[
            "Jour 8.",
            "au loup.",
            "à l'ogresse.",
            "L'ogresse est vaincue.",
            "gagné",
        ],
    );
}

#[test]
fn a_weapon_comes_within_three_victories_and_no_part_has_two_affixes() {
    let folder = tempfile::tempdir().unwrap();
    let (mut longest_wait, mut most_affixes) = (0, 0);
    for seed in 0..40 {
        let mut wait = 0;
        for line in play(folder.path(), &seed.to_string(), &march(12)).lines() {
            wait += usize::from(line.ends_with("falls."));
            longest_wait = longest_wait.max(wait);
            if line.starts_with("You pick up") {
                let parts = ["edge", "grip", "rune"].map(|part| line.matches(part).count());
                assert!(parts.iter().all(|&it| it <= 1), "{line}");
                (wait, most_affixes) = (0, most_affixes.max(parts.iter().sum()));
            }
        }
    }
    assert_eq!((longest_wait, most_affixes), (3, 3));
}

#[test]
fn a_loaded_game_goes_on_as_an_unbroken_one() {
    let folder = tempfile::tempdir().unwrap();
    let after = |transcript: String, notice| transcript.split_once(notice).unwrap().1.to_owned();
    for seed in ["a", "b", "c"] {
        let rest = format!("map {}", march(8));
        let unbroken = play(folder.path(), seed, &format!("{}se save {rest}", march(2)));
        let loaded = play(folder.path(), "another world", &format!("load {rest}"));
        assert_has(&loaded, &["Day 4."]);
        assert_eq!(after(loaded, "Loaded."), after(unbroken, "Saved."));
    }
}

#[test]
fn a_bad_command_or_save_is_told_and_the_game_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    let transcript = play(folder.path(), "a", "w flee dance load save quit e");
    assert_has(
        &transcript,
        &["The map ends there.", "no one here", "could not be loaded"],
    );
    assert_eq!(transcript.matches("Carry the letter").count(), 2);
    assert!(!transcript.contains("Day 1"));

    let file = folder.path().join("marches.json");
    let mut save: serde_json::Value = serde_json::from_slice(&fs::read(&file).unwrap()).unwrap();
    save["map_fingerprint"] = 1.into();
    fs::write(&file, save.to_string()).unwrap();
    assert_has(
        &play(folder.path(), "a", "load e"),
        &["another map", "Day 1."],
    );
}

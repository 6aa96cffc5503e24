//! Both languages behind one set of types, and one language alone.

use std::process::Command;
use std::{env, fs};

use generator_core::seeded;

use crate::support::{TABLES, document, draw, entries, in_repository, ready, text_of};

mod tables {
    generator_macros::include_catalog!(
        ready_tables = true,
        locales = ["en", "fr"],
        deny_warnings = true
    );
}

use tables::{Locale, table_encounter, table_oracle};

const ENGLISH_PROGRAM: &str = env!("CARGO_BIN_EXE_english_tables");

#[test]
fn an_encounter_saved_in_english_goes_on_in_french() {
    let mut rng = seeded("save");
    let mut state = table_encounter::State {
        terrain: Some(table_encounter::Terrain::Swamp),
    };
    let english = tables::TABLE_ENCOUNTER.step(&mut state, &mut rng).unwrap();
    assert!(english.contains("across the reeds"), "{english}");

    let save = serde_json::to_string(&state).unwrap();
    assert_eq!(save, r#"{"terrain":"swamp"}"#);

    let mut loaded: table_encounter::State = serde_json::from_str(&save).unwrap();
    let french = tables::TABLE_ENCOUNTER
        .locale(Locale::Fr)
        .step(&mut loaded, &mut rng)
        .unwrap();
    assert!(french.contains("derrière les roseaux"), "{french}");
    assert_eq!(loaded, state);
}

#[test]
fn an_oracle_saved_in_english_gives_the_same_answers_in_french() {
    let mut state = table_oracle::State::default();
    (state.odds, state.chaos) = (Some(table_oracle::Odds::Unlikely), Some(8));
    let mut rng = seeded("save");
    tables::TABLE_ORACLE.step(&mut state, &mut rng).unwrap();
    let save = postcard::to_allocvec(&(&state, &rng)).unwrap();

    let (mut loaded, mut loaded_rng): (table_oracle::State, generator_core::SeededRng) =
        postcard::from_bytes(&save).unwrap();
    let answers = tables::lists::TABLE_ORACLE_ANSWER;
    let id = |locale, text: &str| {
        let answer = answers
            .locale(locale)
            .iter()
            .find(|answer| answer.text() == text);
        answer.unwrap().id()
    };
    for _ in 0..200 {
        let english = tables::TABLE_ORACLE.step(&mut state, &mut rng).unwrap();
        let french = tables::TABLE_ORACLE
            .locale(Locale::Fr)
            .step(&mut loaded, &mut loaded_rng)
            .unwrap();
        assert_eq!(english.roll, french.roll);
        assert_eq!(
            id(Locale::En, &english.answer),
            id(Locale::Fr, &french.answer)
        );
        assert_eq!(english.event.is_empty(), french.event.is_empty());
    }
}

#[test]
fn the_macro_and_the_loader_draw_alike() {
    let loaded = ready("en");
    for generator in loaded.generators() {
        let state = generator_core::State::default();
        assert_eq!(
            draw(tables::catalog(), generator.name(), &state, 20),
            draw(&loaded, generator.name(), &state, 20)
        );
    }
}

/// Some entries of every French table. They are read from disk, so that this test does not hold
/// them just by looking for them.
fn french_texts() -> Vec<String> {
    let mut texts = Vec::new();
    for table in TABLES {
        for list in document("fr", table)["lists"]
            .as_mapping()
            .unwrap()
            .values()
        {
            let all = list["entries"].as_sequence().unwrap().iter().map(text_of);
            texts.extend(
                all.filter(|text| text.len() > 25)
                    .take(2)
                    .map(str::to_owned),
            );
        }
    }
    assert!(texts.len() >= 2 * TABLES.len());
    texts
}

/// The start of each long word table of the French grammar.
fn french_grammar() -> Vec<String> {
    let source =
        fs::read_to_string(in_repository("generator-core/src/grammar/fr/words.rs")).unwrap();
    let starts = source
        .lines()
        .filter_map(|line| line.trim().strip_prefix('"')?.strip_suffix(" \\"));
    let starts: Vec<String> = starts.map(str::to_owned).collect();
    assert!(starts.len() >= 5, "{starts:?}");
    starts
}

#[test]
fn an_english_program_holds_no_french_text_or_grammar() {
    let run = Command::new(ENGLISH_PROGRAM).output().unwrap();
    assert!(run.status.success());
    assert!(
        String::from_utf8(run.stdout)
            .unwrap()
            .contains("table.hook: A")
    );

    let read =
        |path: std::path::PathBuf| String::from_utf8_lossy(&fs::read(path).unwrap()).into_owned();
    let (english, bilingual) = (
        read(ENGLISH_PROGRAM.into()),
        read(env::current_exe().unwrap()),
    );
    assert!(english.contains(text_of(&entries("en", "hook", "twist")[0])));
    for french in french_texts().iter().chain(&french_grammar()) {
        assert!(bilingual.contains(french), "the search misses {french:?}");
        assert!(!english.contains(french), "{french:?} was linked");
    }
}

//! Edits files under a running program. Each test has a catalog of its own, since a reload is global.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use generator_build::{Report, Watcher};
use generator_core::__private::Reloadable;
use generator_core::named::Generator;
use generator_core::seeded;
use generator_tests::with_lf;
use tempfile::TempDir;

use crate::codes;

const TABLES: &str = "tests/live/tables";

macro_rules! running {
    () => {
        mod game {
            generator_macros::include_catalog!(
                locales = { en: "tests/live/tables/en", fr: "tests/live/tables/fr" },
                hot_reload = true,
            );
        }
    };
}

/// A copy of the tables, and a watcher on it.
struct Editor {
    watcher: Option<Watcher>,
    reports: Option<Receiver<Report>>,
    base: TempDir,
}

fn copy(from: impl AsRef<Path>, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for file in fs::read_dir(Path::new(TABLES).join(from)).unwrap() {
        let file = file.unwrap();
        fs::copy(file.path(), to.join(file.file_name())).unwrap();
    }
}

impl Editor {
    fn new() -> Self {
        let editor = Self {
            watcher: None,
            reports: None,
            base: tempfile::tempdir().unwrap(),
        };
        for language in ["en", "fr"] {
            copy(language, &editor.path(language));
        }
        editor
    }

    fn watching<L: Reloadable>(mut self) -> Self {
        let (sender, reports) = mpsc::channel();
        let on_change = move |report| drop(sender.send(report));
        self.watcher = Some(Watcher::start::<L>(self.base.path(), on_change).unwrap());
        self.reports = Some(reports);
        self
    }

    fn path(&self, file: &str) -> PathBuf {
        self.base.path().join(TABLES).join(file)
    }

    /// Saves as editors do: to another name, which is then renamed.
    fn save(&self, file: &str, text: &str) {
        let draft = self.base.path().join("draft");
        fs::write(&draft, text).unwrap();
        fs::rename(draft, self.path(file)).unwrap();
    }

    /// Saves the file as it was built, but for one change.
    fn edit(&self, file: &str, old: &str, new: &str) -> Report {
        let text = with_lf(&fs::read_to_string(Path::new(TABLES).join(file)).unwrap());
        assert!(text.contains(old), "{old}");
        self.save(file, &text.replace(old, new));
        self.report()
    }

    fn report(&self) -> Report {
        let reports = self.reports.as_ref().unwrap();
        reports.recv_timeout(Duration::from_mins(1)).unwrap()
    }

    /// On a slow machine, a change in several steps can be seen half done.
    fn wait_until(&self, is_done: impl Fn() -> bool) {
        while self.report().error_count() > 0 || !is_done() {}
    }
}

#[test]
fn the_next_draw_equals_that_of_a_rebuilt_program() {
    running!();
    mod rebuilt {
        generator_macros::include_catalog!("tests/live/tables/edited");
    }
    let editor = Editor::new().watching::<game::Locale>();
    let held = game::lists::CARGO.get("saffron").unwrap();
    let port = with_lf(&fs::read_to_string(editor.path("fr/port.yaml")).unwrap());
    let berth = "generators:\n  berth: { templates: Brest }\n";
    editor.save("fr/port.yaml", &port.replace("generators:\n", berth));
    copy("edited", &editor.path("en"));
    editor.wait_until(|| game::SHIP.fingerprint() == rebuilt::SHIP.fingerprint());

    let (mut ours, mut theirs) = (seeded("quay"), seeded("quay"));
    for _ in 0..20 {
        let (ship, same) = (game::SHIP.draw(&mut ours), rebuilt::SHIP.draw(&mut theirs));
        assert_eq!(format!("{ship:?}"), format!("{same:?}"));
        let cargo = game::lists::CARGO.pick(&mut ours);
        let same = rebuilt::lists::CARGO.pick(&mut theirs);
        assert_eq!((cargo.text(), cargo.price()), (same.text(), same.price()));
    }
    assert!(game::catalog().generator("berth").is_ok());

    assert_eq!(
        (held.text(), held.id().entry().text()),
        ("saffron", "red saffron")
    );
    let hail = game::HAIL.with(game::hail::Inputs::new("Nell", held));
    assert_eq!(
        hail.draw(&mut ours).unwrap(),
        "Nell carries red saffron at 55"
    );
}

#[test]
fn a_broken_or_half_written_file_leaves_the_last_good_catalog() {
    running!();
    let editor = Editor::new().watching::<game::Locale>();
    let tide = || game::TIDE.draw(&mut seeded("quay")).unwrap();
    assert_eq!(
        editor
            .edit("en/port.yaml", "The tide is", "Tide:")
            .error_count(),
        0
    );
    assert_eq!(tide(), "Tide: low");

    let report = editor.edit("en/port.yaml", "pick('bird')", "pick('brid')");
    assert_eq!(codes(report.findings()), ["unknown-list"]);
    assert!(
        report
            .to_string()
            .contains("tests/live/tables/en/port.yaml:7"),
        "{report}"
    );

    let whole = fs::read_to_string(format!("{TABLES}/en/port.yaml")).unwrap();
    for end in [
        0,
        whole.find("{{ pick").unwrap(),
        whole.find("  hail:").unwrap(),
    ] {
        editor.save("en/port.yaml", &whole[..end]);
        assert!(editor.report().error_count() > 0);
        assert_eq!(tide(), "Tide: low");
    }
    fs::write(editor.path("en/port.yaml"), whole).unwrap();
    editor.wait_until(|| tide() == "The tide is low");
}

#[test]
fn an_edit_that_changes_a_type_is_refused() {
    running!();
    let editor = Editor::new().watching::<game::Locale>();
    let fingerprints = || {
        game::catalog()
            .generators()
            .map(Generator::fingerprint)
            .collect::<Vec<_>>()
    };
    let before = fingerprints();
    let words = [
        (
            "price: 2,",
            "price: 2.5,",
            "is now a float, but a whole number",
        ),
        ("price: 2,", "price: [2],", "is now a sequence"),
        ("price: 2,", "", "or nothing"),
        (
            "kind: gear",
            "kind: tool",
            "the value `tool` of the tag `kind`",
        ),
        ("kind: gear", "kind: [gear, spice]", "several values"),
        ("id: rope", "id: cord", "the id `rope` of `cargo` is gone"),
        (
            "[gull, heron, tern]",
            "{ markov: true, entries: [anna, nana, nan] }",
            "a Markov list",
        ),
        (
            "[gull, heron, tern]",
            "{ dice: 1d2, entries: [{ text: a, roll: 1-2 }] }",
            "a dice list",
        ),
    ];
    let port = [
        (
            "{ roll: 1d3 }",
            "three",
            "the field `masts` of `ship` is now a text",
        ),
        (
            "      masts:",
            "      flag: red\n      masts:",
            "the field `flag` of `ship` is new",
        ),
        ("  tide:", "  ebb:", "the generator `tide` is gone"),
        ("who: text", "who: int", "the input `who`"),
        (
            "[low, high]",
            "[low, high, slack]",
            "the state value `height`",
        ),
        (
            "pick('bird')",
            "deal('bird')",
            "a deck in the state of `ship`",
        ),
        ("@crew", "@hands", "a roll of [@hands]"),
    ];
    for (file, edits) in [("en/words.yaml", &words[..]), ("en/port.yaml", &port)] {
        for (old, new, message) in edits {
            let report = editor.edit(file, old, new);
            assert!(
                codes(report.findings()).contains(&"changed-type"),
                "{new}: {report}"
            );
            assert!(report.to_string().contains(message), "{report}");
            assert_eq!(fingerprints(), before);
        }
        assert_eq!(editor.edit(file, ":", ":").error_count(), 0);
    }
    let report = editor.edit(
        "en/port.yaml",
        "  tide:",
        "  ebb: { templates: x }\n  tide:",
    );
    assert_eq!(codes(report.findings()), ["languages-disagree"]);
}

#[test]
fn new_folders_and_replaced_ones_are_seen() {
    running!();
    let editor = Editor::new().watching::<game::Locale>();
    let birds = || game::lists::BIRD.locale(game::Locale::Fr).len();
    fs::create_dir_all(editor.path("fr/sea/more")).unwrap();
    for (birds_added, count) in [("fou", 3), ("fou, labbe", 4)] {
        let extension = format!("{{ list: bird, extend: true, entries: [{birds_added}] }}");
        editor.save("fr/sea/more/birds.yaml", &extension);
        editor.wait_until(|| birds() == count);
    }
    fs::rename(editor.path("fr"), editor.path("old")).unwrap();
    assert_eq!(codes(editor.report().findings()), ["unreadable-path"]);
    copy("fr", &editor.path("fr"));
    editor.wait_until(|| birds() == 2);
    editor.edit("fr/port.yaml", "mouette, ", "");
    assert_eq!(birds(), 1);
}

#[test]
fn it_starts_from_the_files_and_stops_when_dropped() {
    running!();
    let editor = Editor::new();
    let words = fs::read_to_string(editor.path("en/words.yaml")).unwrap();
    editor.save("en/words.yaml", &words.replace("gull, heron, ", ""));
    let mut editor = editor.watching::<game::Locale>();
    assert_eq!(game::lists::BIRD.len(), 1);

    editor.watcher = None;
    editor.save("en/words.yaml", &words);
    assert_eq!(editor.reports.unwrap().iter().count(), 1);
    assert_eq!(game::lists::BIRD.len(), 1);
}

#[test]
fn unchanged_files_give_no_report() {
    running!();
    let editor = Editor::new().watching::<game::Locale>();
    assert!(editor.reports.as_ref().unwrap().try_recv().is_err());
}

#[test]
fn a_nested_table_is_reloaded_while_its_types_stay() {
    mod game {
        generator_macros::include_catalog!("tests/live/tables/chest.yaml", hot_reload = true);
    }
    let editor = Editor::new();
    editor.save("chest.yaml", include_str!("tables/chest.yaml"));
    let editor = editor.watching::<game::Locale>();
    let loot = || {
        let stack = game::CHEST.draw(&mut seeded("quay")).unwrap().remove(0);
        (stack.item.grade(), stack.amount)
    };
    assert_eq!(loot(), (game::types::Grade::Plain, 2));

    let report = editor.edit("chest.yaml", "id: cup, amount: 2", "id: ring, amount: 5");
    assert_eq!(
        (report.error_count(), loot()),
        (0, (game::types::Grade::Fine, 5))
    );

    let report = editor.edit("chest.yaml", "[plain, fine]", "[plain, fine, royal]");
    assert_eq!(codes(report.findings()), ["changed-type"]);
    assert_eq!(loot(), (game::types::Grade::Fine, 5));
}

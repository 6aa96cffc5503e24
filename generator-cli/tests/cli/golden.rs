//! The command gives the results that the macro, the build script and the loader give.

use std::fmt::Write;

use crate::support::Folder;

const HARBOUR: &str = include_str!("../../../tests/tests/typed/tables/harbour.yaml");
const GOLDEN: &str = include_str!("../../../tests/tests/outside/fixtures/golden.txt");

#[test]
fn one_seed_gives_the_golden_results() {
    let folder = Folder::with(HARBOUR);
    let mut lines = String::new();
    for name in ["ship.name", "sailor", "a.few", "a.weather", "log"] {
        let mut command = folder.command(&format!("draw {name} t.yaml --count 3 --seed"));
        let output = command.arg("harbour 3").output().unwrap();
        for text in String::from_utf8(output.stdout).unwrap().lines() {
            writeln!(lines, "{name}: {text}").unwrap();
        }
    }
    assert_eq!(lines, GOLDEN.replace("\r\n", "\n"));
}

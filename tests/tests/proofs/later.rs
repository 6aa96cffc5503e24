//! A mod or a reload that would break a proof is refused.

use std::fs;

use generator_build::{Loader, Watcher};
use generator_core::seeded;

const TOLL: &str = "tests/proofs/tables/toll.yaml";

#[test]
fn a_mod_cannot_break_a_proof() {
    mod game {
        generator_macros::include_catalog!("tests/proofs/tables/toll.yaml", mods = true);
    }
    let with_party_of = |size: u8| {
        let yaml =
            format!("{{ list: party, extend: true, entries: [{{ text: band, size: {size} }}] }}");
        Loader::over(game::Locale::En).text("mod.yaml", yaml).load()
    };
    assert!(with_party_of(3).is_ok());
    let refusal = with_party_of(0).unwrap_err();
    assert!(refusal.findings().iter().any(|it| it.code() == "may-fail"));
}

#[test]
fn a_reload_reaches_the_plain_functions_and_cannot_break_their_proof() {
    mod game {
        generator_macros::include_catalog!("tests/proofs/tables/toll.yaml", hot_reload = true);
    }
    // A watcher loads what has changed since the build before it returns.
    let reload = |edit: &dyn Fn(String) -> String| {
        let base = tempfile::tempdir().unwrap();
        let file = base.path().join(TOLL);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, edit(fs::read_to_string(TOLL).unwrap())).unwrap();
        let (sender, reports) = std::sync::mpsc::channel();
        let watcher = Watcher::start::<game::Locale>(base.path(), move |it| drop(sender.send(it)));
        drop(watcher.unwrap());
        let report = reports.recv().unwrap();
        let mut text = String::new();
        game::toll::write(&mut text, &mut seeded("toll")).unwrap();
        assert_eq!(text, game::toll::draw(&mut seeded("toll")));
        (
            report.findings().iter().any(|it| it.code() == "may-fail"),
            text,
        )
    };
    assert_eq!(
        reload(&|yaml| yaml.replace("size: 2", "size: 3")),
        (false, "4 pence".into())
    );
    let broken = |yaml: String| yaml.replace("size: 2 }", "size: 2 }, { text: none, size: 0 }");
    assert_eq!(reload(&broken), (true, "4 pence".into()));
    assert_eq!(
        reload(&|yaml| broken(yaml).replace("infallible: true", "")),
        (true, "4 pence".into())
    );
}

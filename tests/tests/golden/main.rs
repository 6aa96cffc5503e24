//! The catalog that the devices draw from must keep up with the template language.

use generator_build::{Compiler, Loader};
use generator_core::__private::{Builtin, Language};

/// `~` writes its operands to the output, `range` is `CountTo`, and only a template with a mistake calls `Fail`.
const NEVER_CALLED: [Builtin; 3] = [Builtin::Concatenate, Builtin::Range, Builtin::Fail];

const CATALOGS: [&str; 6] = [
    "general",
    "games.yaml",
    "loot.yaml",
    "words.yaml",
    "text.yaml",
    "patched.yaml",
];

#[test]
fn the_golden_catalog_links_every_built_in_and_every_grammar() {
    let expand = |name| {
        Compiler::new()
            .path(format!("../devices/golden/tables/{name}"))
            .expand()
    };
    let source = CATALOGS.map(|name| expand(name).unwrap()).concat();
    let builtins = Builtin::ALL
        .iter()
        .filter(|item| !NEVER_CALLED.contains(item));
    let builtins = builtins.map(|item| format!("Builtin::{item:?}."));
    let grammars = Language::ALL
        .iter()
        .map(|item| format!("Language::{item:?}."));
    let mut unused: Vec<String> = builtins.chain(grammars).collect();
    unused.retain(|name| !source.contains(name));
    assert!(unused.is_empty(), "add a use of {unused:?}");
}

#[test]
fn every_built_in_can_be_listed() {
    for name in CATALOGS {
        let loader = Loader::new().path(format!("../devices/golden/tables/{name}"));
        assert!(
            generator_build::__private::bytecode(&loader)
                .1
                .to_lowercase()
                .contains("return"),
            "{name}"
        );
    }
}

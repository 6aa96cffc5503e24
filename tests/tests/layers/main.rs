//! Imports between a crate's modules run one way.

mod circles;
mod imports;
mod wildcards;

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use imports::{Import, imports};

/// Each crate's top-level modules, lowest first. A module may name only those before it.
const LAYERS: &[(&str, &str)] = &[
    (
        "generator-core",
        "error limits text number grammar markup image credit pool random dice tickets drops stable pile map \
         value state vm clock builtins disassemble exchange evaluate fold explain named typed distribution",
    ),
    (
        "generator-build",
        "components source finding input yaml error ready options document syntax fingerprint ir check \
         rust_names types translation bounds lower odds shapes native pipeline load listing outline editor balance \
         verdicts emit compiler untranslated diff watch reload",
    ),
    ("generator-macros", "values limits dice catalog"),
    (
        "generator-cli",
        "failure terminal progress files lock encoding options limits watch yaml map results trial \
         catalog dice state_file schema import reference lsp commands",
    ),
];

/// A source file: its path from `src`, with `/` between the parts, and its text.
type File = (String, String);

fn read_sources(folder: &Path, prefix: &str, files: &mut Vec<File>) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = format!("{prefix}{}", path.file_name().unwrap().display());
        if path.is_dir() {
            read_sources(&path, &format!("{name}/"), files);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            files.push((name, fs::read_to_string(path).unwrap()));
        }
    }
}

/// Every way in which `files` depart from `order`.
fn violations(order: &str, files: &[File]) -> BTreeSet<String> {
    let rank = |module: &str| order.split_whitespace().position(|layer| layer == module);
    let mut found = BTreeSet::new();
    let modules: BTreeSet<&str> = files
        .iter()
        .filter_map(|(path, _)| imports::module_path(path).first().copied())
        .collect();
    for module in modules.symmetric_difference(&order.split_whitespace().collect()) {
        found.insert(format!("`{module}` must be both a module and a layer"));
    }
    for Import { file, from, to } in imports(files) {
        match to {
            Ok(to) if rank(&to) > rank(from) => {
                found.insert(format!("{file} imports `{to}`, which is above `{from}`"));
            }
            Ok(_) => {}
            Err(name) => {
                found.insert(format!("{file} imports `{name}`, which is in no layer"));
            }
        }
    }
    found
}

fn sources_of(package: &str) -> Vec<File> {
    let workspace = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let mut files = Vec::new();
    read_sources(&workspace.join(package).join("src"), "", &mut files);
    files
}

#[test]
fn imports_run_down_the_layers() {
    for (name, order) in LAYERS {
        let found = violations(order, &sources_of(name));
        assert!(found.is_empty(), "in {name}: {found:#?}");
    }
}

#[test]
fn the_passes_read_the_ir_and_not_the_syntax_tree() {
    let files = sources_of("generator-build");
    let readers: BTreeSet<&str> = imports(&files)
        .iter()
        .filter(|import| import.to.as_deref() == Ok("syntax") && import.from != "syntax")
        .map(|import| import.from)
        .collect();
    // The editor reads tokens, and has templates parsed.
    let expected = ["editor", "fingerprint", "ir", "pipeline"];
    assert_eq!(readers, expected.into());
}

/// The violations of a crate of two modules, where `low/part.rs` holds `source`.
fn violations_of(order: &str, source: &str) -> Vec<String> {
    let files = [
        (
            "lib.rs",
            "mod high; mod low; pub use high::{Top, inner::Deep as Alias}; pub use low::Base;",
        ),
        ("high.rs", "use crate::{Base, low::part};"),
        ("low/part.rs", source),
    ];
    let files = files.map(|(path, text)| (path.to_owned(), text.to_owned()));
    violations(order, &files).into_iter().collect()
}

#[test]
fn an_upward_import_is_found_however_it_is_written() {
    for source in [
        "use crate::high::Top;",
        "use crate::{low::{a, b}, high};",
        "use crate::Top;",
        "use crate::Alias;",
        "use super::super::high::Top;",
        "mod inner { use super::super::super::high; }",
        "fn f() { println!(\"{}\", crate::high::g()); }",
        "#[cfg(test)] mod tests {} use crate::high;",
    ] {
        assert_eq!(
            violations_of("low high", source),
            ["low/part.rs imports `high`, which is above `low`"],
            "{source}"
        );
    }
}

#[test]
fn comments_unit_tests_and_expansions_may_name_any_layer() {
    for source in [
        "/// See [`crate::Top`].\npub(crate) fn f() {} // crate::high",
        "#[cfg(test)] mod tests { use crate::high; }",
        "macro_rules! m { () => { $crate::high::f() } }",
        "use super::high; mod inner { use super::super::high; }",
    ] {
        assert_eq!(violations_of("low high", source), [""; 0], "{source}");
    }
}

#[test]
fn what_the_order_does_not_cover_is_refused() {
    assert_eq!(
        violations_of("low gone", "use crate::*;"),
        [
            "`gone` must be both a module and a layer",
            "`high` must be both a module and a layer",
            "high.rs imports `low`, which is above `high`",
            "low/part.rs imports `*`, which is in no layer",
        ]
    );
}

//! Which generators get native code. `tests/native` holds that code to the bytecode.

use generator_build::__private::bytecode_reasons;
use generator_build::{Compiler, Loader};
use generator_core::seeded;

const TABLES: &str = "
lists: { gem: [opal, jet] }
generators:
  ring: { templates: \"{{ pick('gem') }} ring\" }
  crown: { templates: \"{{ roll('2d6') }} {{ pick('gem')|plural }}\" }
  hand: { templates: \"{{ deal('gem') }}\" }
";

fn compiler() -> Compiler {
    Compiler::new().text("gems.yaml", TABLES)
}

/// The constants of the generators that have native code.
fn native_handles(compiler: &Compiler) -> Vec<String> {
    let rust = compiler.expand().unwrap();
    let items = rust.split("\npub const ").skip(1);
    let handles = items.filter_map(|item| item.split(';').next()?.split_once(':'));
    handles
        .filter(|(_, value)| value.contains("::generator(") && !value.contains("::None"))
        .map(|(name, _)| name.to_owned())
        .collect()
}

#[test]
fn the_option_chooses_the_native_generators() {
    assert_eq!(native_handles(&compiler()), ["RING", "CROWN"]);
    assert_eq!(native_handles(&compiler().native(true)), ["RING", "CROWN"]);
    assert_eq!(native_handles(&compiler().native(["crown"])), ["CROWN"]);
    assert_eq!(native_handles(&compiler().native(false)), [""; 0]);
}

#[test]
fn a_catalog_that_reloads_has_no_native_code() {
    assert_eq!(native_handles(&compiler().hot_reload(true)), [""; 0]);
}

#[test]
fn naming_a_generator_that_cannot_be_native_fails_the_build() {
    for (name, cause) in [
        ("hand", "it may deal from a deck"),
        ("rign", "there is no such generator"),
    ] {
        let error = compiler().native([name]).expand().unwrap_err().to_string();
        let message = format!("`native` names `{name}`, but in `en` {cause}");
        assert!(error.contains(&message), "{error}");
    }
}

mod compiled {
    generator_macros::include_catalog!(ready_tables = ["oracle"], native = ["table.oracle"]);
}

mod bytecode {
    generator_macros::include_catalog!(ready_tables = ["oracle"], native = false);
}

#[test]
fn the_macro_gives_the_same_draws_either_way() {
    let (mut one, mut other) = (seeded("fate"), seeded("fate"));
    for _ in 0..200 {
        assert_eq!(
            format!("{:?}", compiled::TABLE_ORACLE.draw(&mut one)),
            format!("{:?}", bytecode::TABLE_ORACLE.draw(&mut other))
        );
    }
}

#[test]
fn nine_in_ten_generators_of_the_ready_tables_and_the_examples_are_native() {
    let examples = concat!(env!("CARGO_MANIFEST_DIR"), "/../examples");
    let marches = |file: &str| format!("{examples}/src/bin/marches/tables/{file}.yaml");
    let ready = Loader::new().ready_tables(true);
    let mut loaders = vec![ready.path(marches("rules")).path(marches("en"))];
    for entry in std::fs::read_dir(format!("{examples}/tables")).unwrap() {
        loaders.push(Loader::new().path(entry.unwrap().path()));
    }
    let (mut count, mut refused) = (0, Vec::new());
    for loader in loaders {
        count += loader.load().unwrap().generators().count();
        refused.extend(bytecode_reasons(&loader));
    }
    println!("{} of {count}", refused.len());
    assert!(refused.len() * 10 <= count, "of {count}: {refused:#?}");
}

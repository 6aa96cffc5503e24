//! What a user reads when the build fails or warns.

use generator_tests::with_lf;

use crate::project::{BY_MACRO, BY_SCRIPT, Build, HARBOUR, Project};

const USES_THE_TABLES: &str = r#"
fn main() -> Result<(), generator_core::Error> {
    let mut rng = generator_core::seeded("");
    let ship: tables::Ship = tables::SHIP.draw(&mut rng)?;
    let price: Option<i64> = tables::lists::CARGO.pick(&mut rng).price();
    println!("{} {price:?}", ship.hold);
    Ok(())
}"#;

const WITH_A_WARNING: &str = "lists: { a: [twice, twice] }";

/// The one message of a build, which must be of this `level`.
#[track_caller]
fn only(level: &str, build: &Build) -> String {
    assert_eq!(build.succeeded, level == "warning", "{}", build.log);
    match &build.diagnostics[..] {
        [(found, message)] if found == level => message.clone(),
        other => panic!("{other:#?}"),
    }
}

#[test]
#[ignore = "it builds a crate of its own; `.ci/run` runs it"]
fn a_mistake_in_a_table_is_the_only_error() {
    let project = Project::with_macro("mistaken_table");
    project.write_main(BY_MACRO, USES_THE_TABLES);
    for (right, wrong, code) in [
        ("of {{ pick('cargo')", "of {{ pick('crago')", "unknown-list"),
        ("weight: 2, price", "weight: two, price", "bad-weight"),
        ("convoy, count: d3 - 2", "convoy", "endless-generator"),
        (
            "  ship:\n    fields:",
            "  ship:\n    feilds:",
            "unknown-key",
        ),
        ("  ship:\n    fields:", "  ship:\n    fields: [", "bad-yaml"),
    ] {
        project.write(
            "tables/harbour.yaml",
            &with_lf(HARBOUR).replace(right, wrong),
        );
        let message = only("error", &project.cargo(&["build"]));
        assert!(message.starts_with(&format!("error[{code}]")), "{message}");
        assert!(message.contains("--> tables/harbour.yaml:"), "{message}");
    }
}

#[test]
#[ignore = "it builds a crate of its own; `.ci/run` runs it"]
fn a_mistake_in_the_options_names_the_option() {
    let project = Project::with_macro("mistaken_option");
    for (arguments, expected) in [
        (
            r#""tables", local = "fr""#,
            "there is no option `local`; the options are `locale`,",
        ),
        (r#"locale = "fr", locale = "en""#, "`locale` is given twice"),
        ("limits = { deep: 3 }", "there is no limit `deep`"),
        ("tables", "expected a path in quotes"),
        (r#""nowhere""#, "error[unreadable-path]"),
    ] {
        project.write_main(
            &format!("generator_macros::include_catalog!({arguments});"),
            "fn main() {}",
        );
        let message = only("error", &project.cargo(&["build"]));
        assert!(message.starts_with(expected), "{message}");
    }
}

#[test]
#[ignore = "it builds a crate of its own; `.ci/run` runs it"]
fn required_inputs_cannot_be_left_out() {
    let project = Project::with_macro("missing_inputs");
    project.write("tables/harbour.yaml", HARBOUR);
    project.write_main(
        BY_MACRO,
        r#"fn main() { let _ = tables::BOUNTY.draw(&mut generator_core::seeded("")); }"#,
    );
    assert_eq!(
        only("error", &project.cargo(&["build"])),
        "this generator has required inputs"
    );
}

#[test]
#[ignore = "it builds a crate of its own; `.ci/run` runs it"]
fn code_for_another_version_of_the_core_is_refused() {
    let project = Project::with_macro("other_version");
    let rust = generator_build::Compiler::new()
        .text("a.yaml", "lists: { a: [b] }")
        .expand()
        .unwrap();
    let version = format!("\"{}\"", env!("CARGO_PKG_VERSION"));
    project.write_main(&rust.replace(&version, "\"0.0.9\""), "fn main() {}");
    let message = only("error", &project.cargo(&["build"]));
    assert!(
        message.contains("compiled for another version of generator-core"),
        "{message}"
    );
}

#[test]
#[ignore = "it builds a crate of its own; `.ci/run` runs it"]
fn the_macro_shows_warnings() {
    let project = Project::with_macro("warned_by_macro");
    project.write("tables/a.yaml", WITH_A_WARNING);
    project.write_main(BY_MACRO, "fn main() {}");
    assert!(only("warning", &project.cargo(&["build"])).contains("\nwarning[duplicate-entry]"));

    project.write_main(
        r#"generator_macros::include_catalog!("tables", deny_warnings = true);"#,
        "fn main() {}",
    );
    assert!(only("error", &project.cargo(&["build"])).starts_with("error[duplicate-entry]"));
}

#[test]
#[ignore = "it builds a crate of its own; `.ci/run` runs it"]
fn the_build_script_shows_warnings_and_errors() {
    let project = Project::with_script("warned_by_script");
    project.write("tables/a.yaml", WITH_A_WARNING);
    project.write_main(BY_SCRIPT, "fn main() {}");
    let log = project.succeed(&["build"]).log;
    assert!(
        log.contains("warning[duplicate-entry]") && log.contains("--> tables/a.yaml:1:"),
        "{log}"
    );

    project.write("tables/a.yaml", "lists: { a: [] }");
    let build = project.cargo(&["build"]);
    assert!(
        !build.succeeded && build.log.contains("error[empty-list]"),
        "{}",
        build.log
    );
}

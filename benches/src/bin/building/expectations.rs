//! What expectations add to a debug rebuild.

use std::fmt::Write;
use std::fs;

use generator_benches::{Target, Verdicts, deep_tables};
use tempfile::TempDir;

use crate::project::{Profile, Project, REPOSITORY, dependencies_in};
use crate::ready::rebuilds;
use crate::{ROUNDS, Result, TABLE};

const PROGRAM: &str = r#"
mod tables { generator_macros::include_catalog!("tables.yaml"); }
fn main() { println!("{}", tables::catalog().generators().len()); }
"#;

/// No two are alike, and they ask about five depths.
fn fifty() -> String {
    let mut yaml = "    expect:\n".to_owned();
    for index in 0..50 {
        let (price, depth) = (9 * index, 1 + index % 5);
        let claim = match index / 5 % 5 {
            0 => format!(
                "chance: \"result has some s => s.item.rarity == 'legendary' and s.item.price > {price}\", at_most: 50%"
            ),
            1 => {
                format!("chance: \"result has every s => s.item.id != 'i{index}'\", at_least: 50%")
            }
            2 => format!(
                "mean: \"result|map(s => s.amount * min(s.item.price, {price}))|sum\", at_most: 20000"
            ),
            3 => {
                format!("mean: \"result|filter(s => s.item.price > {price})|length\", at_most: 20")
            }
            _ => format!("always: \"result|filter(s => s.item.price < {price})|length <= 20\""),
        };
        _ = writeln!(yaml, "      - {{ {claim}, given: {{ depth: {depth} }} }}");
    }
    yaml
}

pub fn debug_rebuild(verdicts: &mut Verdicts) -> Result {
    let (root, dependencies) = (TempDir::new()?, dependencies_in(REPOSITORY.as_ref()));
    let project = |name, yaml: String| -> Result<Project> {
        let project = Project::new(root.path(), name, &dependencies, PROGRAM)?;
        fs::write(project.path("tables.yaml"), yaml)?;
        Ok(project)
    };
    let projects = [
        project("tiny", TABLE.into())?,
        project("plain", deep_tables(10_000, ""))?,
        project("expecting", deep_tables(10_000, &fifty()))?,
    ];
    let [tiny, plain, expecting] = rebuilds(&projects, Profile::Dev, ROUNDS)?;
    println!(
        "A debug rebuild\n  of one list: {tiny}\n  of 10,000 entries: {plain}\n  with 50 expectations: {expecting}"
    );
    let ratio = (expecting.wall - plain.wall) / (plain.wall - tiny.wall);
    verdicts.judge(
        "the expectations, against the catalog",
        ratio,
        Target::AtMost(1.0),
    );
    Ok(())
}

//! What native code costs a program that uses all the ready tables.

use std::fmt::Write;
use std::path::Path;
use std::process::Command;

use generator_benches::{Target, Verdicts};
use generator_build::Loader;
use tempfile::TempDir;

use crate::project::{Cost, Profile, Project, REPOSITORY, dependencies_in};
use crate::{ROUNDS, Result, judge_times};

/// The commit of the release, which had no native code.
const RELEASE: &str = "7490143";
/// A debug rebuild is short, so its best time takes more rounds to find.
const DEBUG_ROUNDS: usize = 15;

pub fn debug_rebuild(verdicts: &mut Verdicts) -> Result {
    let roots = [TempDir::new()?, TempDir::new()?];
    let checkout = TempDir::new()?;
    unpack_release(checkout.path())?;
    let project = |root: &TempDir, checkout: &Path| {
        Project::new(
            root.path(),
            "game",
            &dependencies_in(checkout),
            &program("")?,
        )
    };
    let projects = [
        project(&roots[0], REPOSITORY.as_ref())?,
        project(&roots[1], checkout.path())?,
    ];
    let [today, released] = rebuilds(&projects, Profile::Dev, DEBUG_ROUNDS)?;
    println!(
        "A debug rebuild with all the ready tables\n  today: {today}\n  the release: {released}"
    );
    judge_times(verdicts, "the release", today, released, 1.1);
    Ok(())
}

/// The dependencies are the same on both sides, so only the program is built again.
pub fn release_build(verdicts: &mut Verdicts) -> Result {
    let root = TempDir::new()?;
    let dependencies = dependencies_in(REPOSITORY.as_ref());
    let project =
        |name, options| Project::new(root.path(), name, &dependencies, &program(options)?);
    let projects = [
        project("native", "native = true")?,
        project("bytecode", "native = false")?,
    ];
    let [native, bytecode] = rebuilds(&projects, Profile::Release, ROUNDS)?;
    println!(
        "A release build with all the ready tables\n  native: {native}\n  bytecode: {bytecode}"
    );
    let more = native.wall - bytecode.wall;
    verdicts.judge("seconds more with native code", more, Target::AtMost(5.0));
    Ok(())
}

/// What each project costs to build after its `main.rs` is touched.
pub fn rebuilds<const N: usize>(
    projects: &[Project; N],
    profile: Profile,
    rounds: usize,
) -> Result<[Cost; N]> {
    for project in projects {
        project.build(profile)?;
    }
    let mut costs = [Cost::UNKNOWN; N];
    for _ in 0..rounds {
        for (project, cost) in projects.iter().zip(&mut costs) {
            project.touch()?;
            cost.add_round(project.build(profile)?);
        }
    }
    Ok(costs)
}

/// It draws from every generator, since what a program does not use is not compiled to the end.
fn program(options: &str) -> Result<String> {
    let mut draws = String::new();
    for generator in Loader::new().ready_tables(true).load()?.generators() {
        let handle = generator.name().to_uppercase().replace(['.', '-'], "_");
        writeln!(
            draws,
            r#"println!("{{:?}}", tables::{handle}.draw(&mut rng));"#
        )?;
    }
    Ok(format!(
        "mod tables {{ generator_macros::include_catalog!(ready_tables = true, {options}); }}
fn main() {{ let mut rng = generator_core::seeded(\"a\");\n{draws}}}"
    ))
}

fn unpack_release(folder: &Path) -> Result {
    let archive = folder.join("release.tar");
    let mut git = Command::new("git");
    git.args(["-C", REPOSITORY, "archive", RELEASE, "--output"]);
    let mut tar = Command::new("tar");
    tar.current_dir(folder).arg("-xf");
    for command in [git.arg(&archive), tar.arg(&archive)] {
        if !command.status()?.success() {
            return Err(format!("{command:?} failed").into());
        }
    }
    Ok(())
}

//! What the tables cost a user's build: time, memory, and bytes in the program.
//!
//! It builds small projects with Cargo's default profiles. With the name of one of the `PARTS` as its
//! argument, it measures only that.

mod expectations;
mod project;
mod ready;

use std::path::Path;
use std::process::ExitCode;

use generator_benches::{Result, Target, Verdicts, write_catalog};
use tempfile::TempDir;

use project::{Cost, Profile, Project, REPOSITORY, dependencies_in};

type Part = fn(&mut Verdicts) -> Result;

const FILES: usize = 100;
const ENTRIES_EACH: usize = 1000;
const PARTS: [(&str, Part); 6] = [
    ("image", image),
    ("rebuild", rebuild),
    ("first", first),
    ("debug", ready::debug_rebuild),
    ("native", ready::release_build),
    ("expect", expectations::debug_rebuild),
];

const ROUNDS: usize = 3;

const LARGE_PROGRAM: &str = r#"
mod tables { generator_macros::include_catalog!("tables", deny_warnings = true); }
fn main() { println!("{:?}", tables::PART0_SCENE.draw(&mut generator_core::seeded("a"))); }
"#;

const PARSER_PROGRAM: &str = r#"
use std::fs;
fn main() {
    for file in fs::read_dir("tables").unwrap() {
        let text = fs::read_to_string(file.unwrap().path()).unwrap();
        let mut parser = granit_parser::Parser::new_from_str(&text);
        while let Some(event) = parser.next_event() { event.unwrap(); }
    }
}
"#;

const TABLE: &str = r#"
lists: { name: [Agnes, Mungo, Orla] }
generators: { hello: { templates: "Hello, {{ pick('name') }}!" } }
"#;

const TABLE_PROGRAM: &str = r#"
mod tables { generator_macros::include_catalog!("hello.yaml"); }
fn main() { println!("{:?}", tables::HELLO.draw(&mut generator_core::seeded("a"))); }
"#;

const ASKAMA_PROGRAM: &str = r#"
#[derive(askama::Template)]
#[template(source = "Hello, {{ name }}!", ext = "txt")]
struct Hello { name: &'static str }
fn main() { println!("{}", Hello { name: "Agnes" }); }
"#;

fn main() -> Result<ExitCode> {
    let asked = std::env::args().nth(1);
    let is_asked = |name: &str| asked.as_deref().is_none_or(|asked| asked == name);
    if !PARTS.iter().any(|(name, _)| is_asked(name)) {
        let names = PARTS.map(|(name, _)| name).join(", ");
        return Err(format!("the parts are {names}").into());
    }
    let mut verdicts = Verdicts::default();
    for (_, part) in PARTS.iter().filter(|(name, _)| is_asked(name)) {
        part(&mut verdicts)?;
    }
    Ok(verdicts.exit_code())
}

#[expect(clippy::cast_precision_loss, reason = "a few megabytes")]
fn image(verdicts: &mut Verdicts) -> Result {
    let folder = TempDir::new()?;
    let yaml = write_catalog(folder.path(), FILES, ENTRIES_EACH)?;
    let image = generator_core::__private::image_bytes(&generator_build::load([folder.path()])?);
    println!("The large catalog: {yaml} bytes of YAML, an image of {image}");
    let share = 100.0 * image as f64 / yaml as f64;
    verdicts.judge("the image, in % of the YAML", share, Target::AtMost(60.0));
    Ok(())
}

fn rebuild(verdicts: &mut Verdicts) -> Result {
    let root = TempDir::new()?;
    let generator = dependencies_in(REPOSITORY.as_ref());
    let project = |name: &str, dependencies: &str, program, files| -> Result<Project> {
        let project = Project::new(root.path(), name, dependencies, program)?;
        write_catalog(&project.path("tables"), files, ENTRIES_EACH)?;
        project.build(Profile::Dev)?;
        Ok(project)
    };
    let large = project("large", &generator, LARGE_PROGRAM, FILES)?;
    let tenth = project("tenth", &generator, LARGE_PROGRAM, FILES / 10)?;
    // The lock file holds it to the version that the compiler uses.
    let parser = r#"granit-parser = { version = "*", default-features = false, features = ["error_messages", "std"] }"#;
    let parser = project("parser", parser, PARSER_PROGRAM, FILES)?;

    let mut costs = [Cost::UNKNOWN; 3];
    for round in 0..ROUNDS {
        for (project, cost) in [&large, &tenth].into_iter().zip(&mut costs) {
            add_entry(&project.path("tables"), round)?;
            cost.add_round(project.build(Profile::Dev)?);
        }
        costs[2].add_round(parser.run()?);
    }
    let [large, tenth, parser] = costs;
    println!("A rebuild after one entry is added");
    println!("  100,000 entries and 1,000 generators: {large}");
    println!("  a tenth of that: {tenth}");
    println!("  the YAML parser alone: {parser}");
    judge_times(verdicts, "the parser alone", large, parser, 3.0);
    judge_times(verdicts, "a tenth of the size", large, tenth, 11.0);
    verdicts.judge(
        "peak memory, in MiB",
        large.mebibytes,
        Target::AtMost(600.0),
    );
    Ok(())
}

fn first(verdicts: &mut Verdicts) -> Result {
    let generator = dependencies_in(REPOSITORY.as_ref());
    let mut costs = [Cost::UNKNOWN; 2];
    for _ in 0..ROUNDS {
        let roots = [TempDir::new()?, TempDir::new()?];
        let table = Project::new(roots[0].path(), "table", &generator, TABLE_PROGRAM)?;
        std::fs::write(table.path("hello.yaml"), TABLE)?;
        let askama = r#"askama = "0.16""#;
        let askama = Project::new(roots[1].path(), "template", askama, ASKAMA_PROGRAM)?;
        for (project, cost) in [table, askama].iter().zip(&mut costs) {
            cost.add_round(project.build(Profile::Dev)?);
        }
    }
    let [table, askama] = costs;
    println!("A first build\n  one table: {table}\n  one askama template: {askama}");
    judge_times(verdicts, "askama", table, askama, 2.0);
    Ok(())
}

/// A user waits for the clock, but only the processor's time holds on a busy machine.
fn judge_times(verdicts: &mut Verdicts, name: &str, ours: Cost, rival: Cost, bound: f64) {
    let ratios = [
        ("wall", ours.wall / rival.wall),
        ("CPU", ours.cpu / rival.cpu),
    ];
    for (clock, ratio) in ratios {
        let name = format!("against {name}, {clock} time");
        verdicts.judge(&name, ratio, Target::AtMost(bound));
    }
}

/// The edit that causes a rebuild. It moves most of the image.
fn add_entry(folder: &Path, number: usize) -> Result {
    let path = folder.join("part0.yaml");
    let entry = format!("    - {{ text: find {number}, price: 1, tags: {{ kind: city }} }}\n");
    Ok(std::fs::write(
        &path,
        std::fs::read_to_string(&path)? + &entry,
    )?)
}

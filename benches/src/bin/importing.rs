//! An import takes time linear in its rows, in each format.
//!
//! It builds the `generator` command for release, or takes the path of one as its argument.

use std::error::Error;
use std::path::Path;
use std::process::{Command, ExitCode, Stdio};
use std::{env, fs};

use generator_benches::{Target, Verdicts, command_line, race_once};

const SIZES: [usize; 2] = [10_000, 100_000];

/// The rows of each table, in a file that has many.
const TABLE: usize = 100;

/// A kind of file: its name, the arguments that import it, and its text with so many rows.
type Case = (&'static str, &'static [&'static str], fn(usize) -> String);

const CASES: [Case; 5] = [
    (
        "a sheet with weights, fields and tags",
        &["csv"],
        weighted_sheet,
    ),
    ("a sheet of rolls", &["csv"], rolled_sheet),
    (
        "a page of tables that roll and call",
        &["markdown", "--roll"],
        page,
    ),
    ("a Tracery grammar", &["tracery"], grammar),
    ("a Perchance generator", &["perchance"], lists),
];

fn joined(count: usize, glue: &str, part: impl Fn(usize) -> String) -> String {
    (0..count).map(part).collect::<Vec<_>>().join(glue)
}

fn weighted_sheet(rows: usize) -> String {
    let row = |n| format!("k{n},item {n},{},{}.5,kind {}", 1 + n % 9, n % 500, n % 20);
    format!("ID,Name,weight,Cost,tags.kind\n{}", joined(rows, "\n", row))
}

fn rolled_sheet(rows: usize) -> String {
    format!(
        "Roll,Result\n{}",
        joined(rows, "\n", |n| format!("{},item {n}", n + 1))
    )
}

fn page(rows: usize) -> String {
    joined(rows / TABLE, "\n\n", |table| {
        let row = |n| match n % 10 {
            0 if table > 0 => format!("| {} | see [[Table {}]] |", n + 1, table / 2),
            1 => format!("| {} | 2d4 *rats* of kind {n} |", n + 1),
            _ => format!("| {} | item {n} of {table} |", n + 1),
        };
        format!(
            "## Table {table}\n\n| d{TABLE} | Find |\n|---|---|\n{}",
            joined(TABLE, "\n", row)
        )
    })
}

fn grammar(rows: usize) -> String {
    let symbols = joined(rows / TABLE, ",\n", |table| {
        let rule = |n| match n % 10 {
            0 if table > 0 => format!(r#""[x:#s{}#]a #x.capitalize# {n}""#, table / 2),
            _ => format!(r#""item {n} of {table}""#),
        };
        format!(r#""s{table}": [{}]"#, joined(TABLE, ", ", rule))
    });
    format!(r##"{{"origin": "#s{}#", {symbols}}}"##, rows / TABLE - 1)
}

fn lists(rows: usize) -> String {
    joined(rows / TABLE, "\n", |table| {
        let entry = |n| match n % 10 {
            0 if table > 0 => format!(
                "  {{a}} [x = l{}.evaluateItem] {{1-3}} time{{s}} {n}",
                table / 2
            ),
            _ => format!("  item {n} of {table} ^{}", 1 + n % 3),
        };
        format!("l{table}\n{}", joined(TABLE, "\n", entry))
    })
}

fn import(generator: &Path, arguments: &[&str], file: &Path) {
    let mut command = Command::new(generator);
    command
        .arg("import")
        .args(arguments)
        .arg(file)
        .stdout(Stdio::null());
    let output = command.output().expect("the command starts");
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
}

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let generator = env::args_os()
        .nth(1)
        .map_or_else(command_line, |path| Ok(path.into()))?;
    let (folder, mut verdicts) = (tempfile::tempdir()?, Verdicts::default());
    let files = SIZES.map(|rows| folder.path().join(format!("rows{rows}")));
    for (name, arguments, text) in CASES {
        for (file, rows) in files.iter().zip(SIZES) {
            fs::write(file, text(rows))?;
        }
        let [small, large] = race_once(
            5,
            [
                &mut || import(&generator, arguments, &files[0]),
                &mut || import(&generator, arguments, &files[1]),
            ],
        );
        println!(
            "{name}, 10,000 to 100,000 rows: {:.0} ms, then {:.0} ms",
            small / 1e6,
            large / 1e6
        );
        verdicts.judge(
            "growth for 10 times the rows",
            large / small,
            Target::AtMost(12.0),
        );
    }
    Ok(verdicts.exit_code())
}

//! Compiles each catalog with native code, and lists its native generators for the tests.
//!
//! `RANDOM_CATALOGS=100..140` tries other random catalogs than the usual ones.

use std::error::Error;
use std::fmt::Write;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use generator_build::Compiler;

const USUAL_SEEDS: Range<u64> = 0..42;
const GENERATORS_PER_CATALOG: usize = 20;

/// Each file and each folder in these is a catalog, if it compiles alone.
const FOLDERS: &[&str] = &[
    "benches/tables",
    "devices/firmware/tables",
    "devices/golden/tables",
    "examples/tables",
    "tests/native/tables",
    "tests/tables",
    "tests/tests/data/tables",
    "tests/tests/dice/tables",
    "tests/tests/games/tables",
    "tests/tests/live/tables",
    "tests/tests/typed/tables",
];

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-env-changed=RANDOM_CATALOGS");
    let root = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("../..");
    let (mut modules, mut calls) = (String::new(), String::new());
    let mut count = 0;
    let mut add = |compiler: Compiler, origin: &str| -> Result<bool, Box<dyn Error>> {
        let Ok(rust) = compiler.native(true).expand() else {
            return Ok(false);
        };
        count += 1;
        writeln!(
            modules,
            "mod catalog_{count} {{\n{rust}\n{}\n}}",
            listing(&rust)
        )?;
        writeln!(calls, "({origin}, catalog_{count}::subjects()),")?;
        Ok(true)
    };
    for (name, compiler) in project_catalogs(&root)? {
        add(compiler, &format!("Origin::Project({name:?})"))?;
    }
    for seed in seeds()? {
        let yaml = random_catalogs::Catalog::careful(seed, GENERATORS_PER_CATALOG).yaml;
        let origin = format!("Origin::Random({seed}, {GENERATORS_PER_CATALOG})");
        if !add(Compiler::new().text("random.yaml", yaml), &origin)? {
            return Err(format!("the random catalog {seed} does not compile").into());
        }
    }
    let all =
        format!("{modules}\nfn catalogs() -> Vec<(Origin, Vec<Subject>)> {{ vec![{calls}] }}");
    Ok(fs::write(
        Path::new(&env::var("OUT_DIR")?).join("catalogs.rs"),
        all,
    )?)
}

fn seeds() -> Result<Range<u64>, Box<dyn Error>> {
    let Ok(seeds) = env::var("RANDOM_CATALOGS") else {
        return Ok(USUAL_SEEDS);
    };
    let (first, end) = seeds
        .split_once("..")
        .ok_or("RANDOM_CATALOGS must be like 100..140")?;
    Ok(first.parse()?..end.parse()?)
}

fn project_catalogs(root: &Path) -> io::Result<Vec<(String, Compiler)>> {
    let bilingual = |[en, fr]: [PathBuf; 2]| Compiler::new().locales([("en", en), ("fr", fr)]);
    let languages_in = |folder: &Path| ["en.yaml", "fr.yaml"].map(|file| folder.join(file));
    let (marches, web) = (
        root.join("examples/src/bin/marches/tables"),
        root.join("devices/web/tables"),
    );
    let mut catalogs = vec![
        (
            "ready".into(),
            Compiler::new()
                .language("en")
                .language("fr")
                .ready_tables(true),
        ),
        (
            "marches".into(),
            bilingual(languages_in(&marches))
                .path(marches.join("rules.yaml"))
                .ready_tables(true),
        ),
        (
            "web".into(),
            bilingual(languages_in(&web)).path(web.join("island.yaml")),
        ),
    ];
    for folder in FOLDERS {
        println!("cargo::rerun-if-changed={}", root.join(folder).display());
        let entries = fs::read_dir(root.join(folder))?.map(|entry| Ok(entry?.file_name()));
        let mut names: Vec<_> = entries.collect::<io::Result<_>>()?;
        names.sort();
        for name in names.into_iter().filter(|name| name != "fr") {
            let (path, label) = (
                root.join(folder).join(&name),
                format!("{folder}/{}", name.display()),
            );
            let french = path.with_file_name("fr");
            let compiler = if name == "en" {
                bilingual([path, french])
            } else {
                Compiler::new().path(path)
            };
            catalogs.push((label, compiler));
        }
    }
    Ok(catalogs)
}

/// A function that gives each native generator of `rust`. It stands beside the catalog's items, so
/// it can fill in the fields of `Inputs`.
fn listing(rust: &str) -> String {
    let mut subjects = String::new();
    for item in rust.split("\npub const ").skip(1) {
        let Some((constant, handle)) = item.split_once(':') else {
            continue;
        };
        let handle = handle.split(';').next().unwrap_or_default();
        let Some((_, arguments)) = handle
            .split_once("::generator(")
            .filter(|_| !handle.contains("::None"))
        else {
            continue;
        };
        let (_, index_and_native) = arguments.split_once(", ").unwrap_or_default();
        let module = handle
            .split_once("::Inputs")
            .and_then(|(start, _)| start.rsplit("::").next());
        let inputs = module.map_or_else(|| "|_| Some(())".into(), |module| inputs_of(rust, module));
        subjects.extend([
            "crate::subject::each_language(",
            constant,
            ", ",
            &inputs,
            ", ",
            index_and_native,
            ",\n",
        ]);
    }
    format!(
        "pub fn subjects() -> Vec<crate::subject::Subject> {{ crate::subject::concat([{subjects}]) }}"
    )
}

fn inputs_of(rust: &str, module: &str) -> String {
    let after = |text: &'_ str, mark: &str| text.split_once(mark).map(|(_, rest)| rest.to_owned());
    let fields = after(rust, &format!("pub mod {module} {{"))
        .and_then(|it| after(&it, "pub struct Inputs {"));
    let fields = fields.unwrap_or_default();
    let names = fields
        .lines()
        .skip(1)
        .map_while(|line| line.trim().strip_prefix("pub(super) ")?.split(':').next());
    let fields: Vec<String> = names
        .map(|name| format!("{name}: crate::inputs::Input::of(given({name:?}))?"))
        .collect();
    format!("|given| Some({module}::Inputs {{ {} }})", fields.join(", "))
}

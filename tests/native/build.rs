//! Compiles each catalog with native code, and lists its native generators for the tests.
//!
//! `RANDOM_CATALOGS=100..140` tries other random catalogs than the usual few, as `.ci/run` does.

use std::error::Error;
use std::fmt::Write;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use generator_build::__private::verdicts;
use generator_build::{Compiler, Loader};

const USUAL_SEEDS: Range<u64> = 0..6;
const GENERATORS_PER_CATALOG: usize = 20;
/// One random catalog in this many is also compiled with all the proofs that hold.
const PROVEN_ONE_IN: u64 = 3;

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
        let origin = format!("Origin::Proven({seed}, {GENERATORS_PER_CATALOG})");
        if seed % PROVEN_ONE_IN == 0
            && !add(Compiler::new().text("random.yaml", proven(seed)), &origin)?
        {
            return Err(
                format!("the random catalog {seed} does not compile with its proofs").into(),
            );
        }
    }
    let all = format!(
        "{modules}\n#[allow(clippy::too_many_lines, reason = \"a line for each catalog\")]\n\
        fn catalogs() -> Vec<(Origin, Vec<Subject>)> {{ vec![{calls}] }}"
    );
    Ok(fs::write(
        Path::new(&env::var("OUT_DIR")?).join("catalogs.rs"),
        all,
    )?)
}

/// A random catalog, in which each generator that can be is infallible.
fn proven(seed: u64) -> String {
    let mut catalog = random_catalogs::Catalog::careful(seed, GENERATORS_PER_CATALOG).clamped();
    for (name, verdict) in verdicts(&Loader::new().text("random.yaml", &catalog.yaml)) {
        if verdict.refusal.is_none() {
            catalog.mark_infallible(&name);
        }
    }
    catalog.yaml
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
    for language in ["en", "fr"] {
        let mut compiler = Compiler::new().locale(language);
        let files = fs::read_dir(root.join("tables").join(language))?.map(|it| Ok(it?.path()));
        let mut files: Vec<PathBuf> = files.collect::<io::Result<_>>()?;
        files.sort();
        for file in files {
            let yaml = format!("infallible: true\n{}", fs::read_to_string(&file)?);
            compiler = compiler.text(file.display().to_string(), yaml);
        }
        catalogs.push((format!("ready {language}, proven"), compiler));
    }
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
        let index = index_and_native.split(',').next().unwrap_or_default();
        subjects.extend([
            "crate::subject::each_language(",
            constant,
            ", ",
            &proofs_of(rust, index, handle),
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

/// What the plain functions of the generator at `index` call, if it has any.
fn proofs_of(rust: &str, index: &str, handle: &str) -> String {
    let has = |function: &str| rust.contains(&format!("fn {function}_{index}(locale"));
    let (start, gather) = if handle.contains("Native::Text") {
        (
            "String",
            "&mut |text| std::fmt::Write::write_str(&mut all, text), rng).unwrap()",
        )
    } else {
        ("Vec", "&mut |stack| all.push(stack), rng)")
    };
    let heapless = format!(
        "|locale, state, inputs, rng| {{ let mut all = {start}::new(); \
         __proven::heapless_{index}(locale, state, inputs, {gather}; all }}"
    );
    match (has("step"), has("heapless")) {
        (true, true) => format!("vec![__proven::step_{index}, {heapless}]"),
        (true, false) => format!("vec![__proven::step_{index}]"),
        (false, _) => "vec![]".into(),
    }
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

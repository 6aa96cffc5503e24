//! Holds a document to the compiler's checks, and tells their findings in terms of the source.

use std::collections::{BTreeMap, BTreeSet};

use generator_build::{Finding, Loader, Report, Severity};
use generator_core::{Catalog, ErrorKind, seeded};
use serde_json::json;

use super::document::{Document, Table};
use super::{Remarks, weights};

/// Warnings of what would be a slip in typed YAML, and here is only the source's own text.
const HARMLESS: [&str; 6] = [
    "duplicate-entry",
    "foreign-syntax",
    "misspelt-key",
    "markup-as-text",
    "template-in-entry",
    "unused-variable",
];

/// A check tells its first 100 findings, so more take several rounds.
const MOST_ROUNDS: usize = 100;

/// How often the start is drawn, to find what only fails at a draw.
const TRIAL_DRAWS: usize = 100;

/// A table, by its section and its index there.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum TableId {
    Generator(usize),
    List(usize),
}

/// The YAML of `document`, less what fails the checks if the import may be `partial`.
pub fn finish(mut document: Document, partial: bool, remarks: &mut Remarks) -> Option<String> {
    let mut has_lost_tables = remarks.has_refusals();
    for _ in 0..MOST_ROUNDS {
        let has_start = |start: &String| document.generators.iter().any(|it| it.name == *start);
        if document.lists.is_empty() && document.generators.is_empty()
            || !document.start.iter().all(has_start)
        {
            return None;
        }
        let yaml = document.to_yaml();
        let report = check(&yaml, &document.imports);
        let mut faults = BTreeMap::<_, BTreeSet<_>>::new();
        let (mut warnings, mut has_allowed) = (Remarks::default(), false);
        for finding in report.findings() {
            let (code, message) = (finding.code(), finding.message());
            let found = locate(&document, finding);
            let at = found.map_or(0, |(id, row)| {
                let table = table(&mut document, id);
                row.map_or(table.at, |row| table.rows[row].at)
            });
            match (finding.severity(), found) {
                (Severity::Error, None) => {
                    remarks.refuse(at, message);
                    return None;
                }
                (Severity::Error, Some((id, row))) => {
                    if has_lost_tables && matches!(code, "unknown-list" | "unknown-generator") {
                        remarks.also_lose(at, format!("this, since {message}"));
                    } else {
                        remarks.refuse(at, message);
                    }
                    faults.entry(id).or_default().insert(row);
                }
                (_, Some((id, _))) if HARMLESS.contains(&code) => {
                    has_allowed |= table(&mut document, id).allow(code);
                }
                _ => warnings.warn(at, message),
            }
        }
        if faults.is_empty() && !has_allowed {
            remarks.append(warnings);
            if remarks.has_refusals() && !partial {
                return None;
            }
            let catalog = report
                .into_catalog()
                .map_err(|error| remarks.refuse(0, error.to_string()));
            try_start(&catalog.ok()?, &document, remarks);
            return Some(yaml);
        }
        for (id, rows) in faults {
            leave_out(table(&mut document, id), &rows, remarks);
        }
        for tables in [&mut document.generators, &mut document.lists] {
            for table in tables.extract_if(.., |table| table.rows.is_empty()) {
                remarks.also_lose(table.at, format!("all of `{}`", table.name));
                has_lost_tables = true;
            }
        }
    }
    remarks.refuse(
        0,
        "there are too many findings to go through; import the file in parts",
    );
    None
}

/// Checks `yaml` beside a stand-in for each generator that another file is to define.
fn check(yaml: &str, imports: &[String]) -> Report {
    let stand_in = |loader: Loader, name: &String| {
        loader.text(
            name,
            json!({ "generator": name, "templates": "x" }).to_string(),
        )
    };
    imports
        .iter()
        .fold(Loader::new().text("import", yaml), stand_in)
        .check()
}

fn table(document: &mut Document, id: TableId) -> &mut Table {
    match id {
        TableId::Generator(index) => &mut document.generators[index],
        TableId::List(index) => &mut document.lists[index],
    }
}

/// The table that `finding` points into, and the row, if it is about one.
fn locate(document: &Document, finding: &Finding) -> Option<(TableId, Option<usize>)> {
    let mut parts = finding.path()?.split(" > ");
    let (tables, id): (_, fn(usize) -> TableId) = match parts.next()? {
        "lists" => (&document.lists, TableId::List),
        _ => (&document.generators, TableId::Generator),
    };
    let name = parts.next()?;
    let index = tables.iter().position(|table| table.name == name)?;
    let row = parts.find_map(|part| {
        part.strip_prefix("item ")?
            .parse::<usize>()
            .ok()?
            .checked_sub(1)
    });
    Some((id(index), row.filter(|&row| row < tables[index].rows.len())))
}

/// Removes the `faulty` rows. `None` stands for a fault of the whole table.
fn leave_out(table: &mut Table, faulty: &BTreeSet<Option<usize>>, remarks: &mut Remarks) {
    let mut index = 0..;
    table.rows.retain(|_| !faulty.contains(&index.next()));
    if table.settings.contains_key("dice") {
        weights::replace_dice(table, remarks);
    } else if faulty.contains(&None) {
        table.rows.clear();
    }
}

/// Warns if some draws of the start fail. Depth has a note of its own.
fn try_start(catalog: &Catalog, document: &Document, remarks: &mut Remarks) {
    let start = document
        .generators
        .iter()
        .find(|it| Some(&it.name) == document.start.as_ref());
    let Some((start, Ok(generator))) = start.map(|start| (start, catalog.generator(&start.name)))
    else {
        return;
    };
    let mut rng = seeded("import");
    let error = (0..TRIAL_DRAWS).find_map(|_| generator.draw(&mut rng).err());
    if let Some(error) = error.filter(|error| error.kind() != ErrorKind::LimitExceeded) {
        let cause = error.to_string();
        let cause = cause
            .rsplit_once(" at import:")
            .map_or(&*cause, |(cause, _)| cause);
        remarks.warn(
            start.at,
            format!("some draws of `{}` fail: {cause}", start.name),
        );
    }
}

//! Accuracy on forms taken from public lexicons. `--nocapture` prints the figures.

use generator_tests::conformance_data;
use serde_json::{Value, json};

use crate::support::{draw, load};

/// Each file, and the least share of its rows that must be right, in thousandths.
const TARGETS: [(&str, usize); 12] = [
    ("de-plural", 900),
    ("en-article", 995),
    ("en-plural", 990),
    ("es-agree", 990),
    ("es-plural", 985),
    ("fr-agree", 980),
    ("fr-article", 980),
    ("fr-plural", 990),
    ("it-agree", 980),
    ("it-article", 995),
    ("it-plural", 975),
    ("pt-plural", 985),
];

/// A row as an entry and the filter to apply to it, then the forms that are right.
fn read_row(row: &str) -> (Value, String, &str) {
    let [filter, word, gender, number, kind, expected] = row.split('\t').collect::<Vec<_>>()[..]
    else {
        panic!("a row has six columns: {row}");
    };
    let mut entry = json!({"text": word});
    if gender != "-" && filter != "agree" {
        entry["gender"] = gender.into();
    }
    if number == "p" && filter == "article" {
        entry["number"] = "p".into();
    }
    let filter = match filter {
        "article" => format!("article('{kind}')"),
        "agree" => format!("agree('{gender}', {})", number == "p"),
        other => other.to_owned(),
    };
    (entry, filter, expected)
}

#[test]
#[ignore = "needs ../shared"]
fn conformance_accuracy_meets_each_target() {
    for (name, target) in TARGETS {
        let file = conformance_data(&format!("grammar/{name}.tsv"));
        let rows: Vec<_> = file.lines().skip(1).map(read_row).collect();
        assert!(rows.len() >= 300, "{name} has only {} rows", rows.len());

        let mut document = json!({"locale": name[..2]});
        for (index, (entry, filter, _)) in rows.iter().enumerate() {
            let template = format!("{{{{ pick('{index}')|{filter} }}}}");
            document["lists"][index.to_string()] = json!([entry]);
            document["generators"][index.to_string()] = json!({"templates": template});
        }
        let catalog = load(&document.to_string());
        let misses: Vec<_> = (rows.iter().enumerate())
            .map(|(index, (.., expected))| (draw(&catalog, &index.to_string()), *expected))
            .filter(|(found, expected)| !expected.split('|').any(|form| form == found))
            .collect();

        let right = rows.len() - misses.len();
        println!("{name}: {right} of {}", rows.len());
        assert!(
            right * 1000 >= target * rows.len(),
            "{name}: found and expected {misses:?}"
        );
    }
}

//! What the build checks.

mod arithmetic;
mod careless;
mod cases;
mod codes;
mod following;
mod model;
mod properties;
mod reach;
mod refined;
mod rows;
mod scale;
mod surprises;
mod through_the_macro;
mod values;
mod variables;
mod words;

use generator_build::{Finding, Loader};

fn findings(yaml: &str) -> Vec<Finding> {
    let report = Loader::new().text("tables.yaml", yaml).check();
    let has_cure = |finding: &Finding| finding.help().is_some();
    assert!(report.findings().iter().all(has_cure), "{report}");
    report.findings().to_vec()
}

/// Each finding as its code and the words that it underlines.
fn summary(yaml: &str) -> String {
    let line = |finding: &Finding| {
        format!(
            "{} `{}`",
            finding.code(),
            finding.underlined().unwrap_or("")
        )
    };
    findings(yaml)
        .iter()
        .map(line)
        .collect::<Vec<_>>()
        .join(", ")
}

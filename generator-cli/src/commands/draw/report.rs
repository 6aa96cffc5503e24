//! What `draw` prints.

use std::io::Write;

use clap::builder::styling::Style;
use generator_core::explain::{Explanation, Step};
use generator_core::{State, Value};
use serde::Serialize;
use serde_json::json;

use super::Drawn;
use crate::failure::Outcome;
use crate::results;
use crate::terminal::{self, Output};

#[derive(Serialize)]
struct Report<'a> {
    generator: &'a str,
    results: &'a [Value],
    requested: usize,
    short: bool,
    #[serde(skip_serializing_if = "State::is_empty")]
    state: &'a State,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    attributions: Vec<serde_json::Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    explanation: Option<Vec<serde_json::Value>>,
}

pub fn json(
    out: &mut Output,
    name: &str,
    requested: usize,
    drawn: &Drawn<'_>,
    explanation: Option<&Explanation>,
) -> Outcome {
    if explanation.is_some_and(Explanation::is_cut_short) {
        terminal::note("note: the explanation is too long, and is cut short");
    }
    out.json(&Report {
        generator: name,
        results: &drawn.results,
        requested,
        short: drawn.results.len() < requested,
        state: &drawn.state,
        attributions: drawn
            .credits
            .iter()
            .copied()
            .map(results::credit_json)
            .collect(),
        explanation: explanation
            .map(|explanation| explanation.steps().iter().map(step_json).collect()),
    })
}

pub fn plain(
    out: &mut Output,
    requested: usize,
    drawn: &Drawn<'_>,
    explanation: Option<&Explanation>,
) -> Outcome {
    results::write(out, &drawn.results)?;
    if let Some(explanation) = explanation {
        out.paint(Style::new(), format_args!("\n{explanation}"))?;
    }
    out.flush()?;
    let found = drawn.results.len();
    if found < requested {
        terminal::note(format_args!(
            "note: only {found} of the {requested} results asked for were different"
        ));
    }
    for credit in &drawn.credits {
        terminal::note(format_args!("credit: {credit}"));
    }
    Ok(())
}

fn step_json(step: &Step) -> serde_json::Value {
    let (file, line) = step.location().unzip();
    json!({
        "depth": step.depth(),
        "kind": step.kind().to_string(),
        "subject": step.subject(),
        "result": step.result(),
        "template": step.template(),
        "faces": step.faces(),
        "kept": step.kept(),
        "dropped": step.is_dropped(),
        "file": file,
        "line": line,
    })
}

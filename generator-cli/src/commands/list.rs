//! `generator list`.

use std::collections::HashMap;
use std::io::Write;

use clap::Args;
use generator_build::__private::outline::{
    Definition, Generator, Input, List, NamedType, Outline, Roll,
};
use generator_build::__private::{Verdict, bytecode_reasons, verdicts};
use generator_core::Catalog;
use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use crate::catalog::Documents;
use crate::failure::{Failure, Outcome};
use crate::results;
use crate::terminal::{ACCENT, FAINT, Output, STRONG, counted};

/// Show what a catalog holds
#[derive(Args)]
#[command(after_help = "\
Examples:
  generator list tables
  generator list --ready-tables --json")]
pub struct ListAll {
    #[command(flatten)]
    documents: Documents,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

/// A definition, with its summary in words and in JSON.
struct Item<'a> {
    definition: &'a Definition,
    summary: String,
    json: Value,
}

impl ListAll {
    pub fn run(&self, out: &mut Output) -> Outcome {
        let (catalog, outline) = self.documents.load()?;
        let loader = self.documents.options.loader(&self.documents.paths);
        let sections = sections(
            &catalog,
            &outline,
            &bytecode_reasons(&loader),
            &verdicts(&loader),
        )?;
        if self.json {
            let sections = sections.into_iter().map(|(title, items)| {
                (
                    title,
                    items.into_iter().map(Item::into_json).collect::<Value>(),
                )
            });
            let mut object: Value = sections.collect();
            if catalog.credits().len() > 0 {
                object["attributions"] = catalog.credits().map(results::credit_json).collect();
            }
            return out.json(&object);
        }
        for (title, items) in sections.iter().filter(|(_, items)| !items.is_empty()) {
            out.paint(STRONG, title)?;
            writeln!(out)?;
            let width = items
                .iter()
                .map(|item| item.definition.name.width())
                .max()
                .unwrap_or(0);
            for Item {
                definition: Definition {
                    name, description, ..
                },
                summary,
                ..
            } in items
            {
                let gap = " ".repeat(width - name.width());
                write!(out, "  ")?;
                out.paint(ACCENT, name)?;
                out.line(format_args!("{gap}  {summary}"))?;
                if let Some(first_line) = description.as_ref().and_then(|text| text.lines().next())
                {
                    write!(out, "  {:width$}  ", "")?;
                    out.paint(FAINT, first_line)?;
                    writeln!(out)?;
                }
            }
        }
        Ok(())
    }
}

fn sections<'a>(
    catalog: &Catalog,
    outline: &'a Outline,
    bytecode_reasons: &HashMap<String, String>,
    verdicts: &HashMap<String, Verdict>,
) -> Outcome<Vec<(&'static str, Vec<Item<'a>>)>> {
    let mut sections = vec![
        (
            "generators",
            outline
                .generators
                .iter()
                .map(|each| {
                    let name = &each.definition.name;
                    generator(each, bytecode_reasons.get(name), verdicts.get(name))
                })
                .collect(),
        ),
        (
            "lists",
            outline
                .lists
                .iter()
                .map(|each| list(catalog, each))
                .collect::<Outcome<Vec<_>>>()?,
        ),
        ("rolls", outline.rolls.iter().map(roll).collect()),
    ];
    if !outline.types.is_empty() {
        sections.push(("types", outline.types.iter().map(named_type).collect()));
    }
    for (_, items) in &mut sections {
        items.sort_by_key(|item| &item.definition.name);
    }
    Ok(sections)
}

fn generator<'a>(
    generator: &'a Generator,
    bytecode_reason: Option<&String>,
    verdict: Option<&Verdict>,
) -> Item<'a> {
    let proven = verdict.filter(|it| it.refusal.is_none());
    let heap_reason = proven.and_then(|it| it.heap_reason.as_ref());
    let is_infallible = proven.is_some_and(|it| it.is_marked);
    let proof = match heap_reason {
        Some(reason) if is_infallible => format!("; infallible, with a heap: {reason}"),
        _ if is_infallible => "; infallible".into(),
        _ => proven.map_or("", |_| "; provable").into(),
    };
    let backend = bytecode_reason.map_or_else(
        || "; native".into(),
        |reason| format!("; bytecode: {reason}"),
    );
    let inputs: Vec<_> = generator
        .inputs
        .iter()
        .map(|input| input.name.clone())
        .collect();
    let parts = [
        ("fields", &generator.fields),
        ("inputs", &inputs),
        ("state", &generator.state),
    ];
    let parts = parts
        .iter()
        .filter(|(_, names)| !names.is_empty())
        .map(|(label, names)| format!("; {label}: {}", names.join(", ")));
    let input = |it: &Input| json!({ "name": it.name, "type": it.kind, "list": it.list, "default": it.default });
    Item {
        definition: &generator.definition,
        summary: std::iter::once(generator.kind.into())
            .chain(parts)
            .chain([backend, proof])
            .collect(),
        json: json!({
            "kind": generator.kind,
            "fields": generator.fields,
            "inputs": generator.inputs.iter().map(input).collect::<Value>(),
            "state": generator.state,
            "native": bytecode_reason.is_none(),
            "bytecode_reason": bytecode_reason,
            "provable": proven.is_some(),
            "infallible": is_infallible,
            "heap_reason": heap_reason,
        }),
    }
}

fn list<'a>(catalog: &Catalog, list: &'a List) -> Outcome<Item<'a>> {
    let named = catalog
        .list(&list.definition.name)
        .map_err(Failure::failed)?;
    let entries = counted(named.len(), "entry", "entries");
    let summary = match &list.dice {
        Some(dice) => format!("{entries}, read with {dice}"),
        None if named.is_markov() => format!("words invented from {entries}"),
        None => entries,
    };
    let json = json!({ "entries": named.len(), "dice": list.dice, "markov": named.is_markov() });
    Ok(Item {
        definition: &list.definition,
        summary,
        json,
    })
}

fn roll(
    Roll {
        definition,
        formula,
        ..
    }: &Roll,
) -> Item<'_> {
    let summary = formula.split_whitespace().collect::<Vec<_>>().join(" ");
    Item {
        definition,
        summary,
        json: json!({ "formula": formula }),
    }
}

fn named_type(
    NamedType {
        definition,
        summary,
        kind,
        members,
    }: &NamedType,
) -> Item<'_> {
    Item {
        definition,
        summary: summary.clone(),
        json: json!({ "kind": kind, "members": members }),
    }
}

impl Item<'_> {
    fn into_json(self) -> Value {
        let Definition {
            name,
            description,
            file,
            line,
        } = self.definition;
        let mut object =
            json!({ "name": name, "description": description, "file": file, "line": line });
        for (key, value) in self.json.as_object().into_iter().flatten() {
            object[key] = value.clone();
        }
        object
    }
}

//! Generators that extend or replace the rows of an earlier one, as a mod's do.

use std::mem::replace;

use super::table::GROUPS;
use crate::document::header::Definition;
use crate::document::list::Change;
use crate::document::{
    Body, Choice, GeneratorId, Keys, Lookup, Reader, Selection, Table, TemplateId, TemplateRows,
    Text, Whitespace,
};
use crate::finding::Code;
use crate::source::{Node, Pair};

const ROWS: [&str; 4] = ["templates", "all", "one_of", "first"];
/// What may stand beside them. All else follows the earlier generator.
const BESIDE: [&str; 6] = ["extend", "replace", "allow", "description", "of", "dice"];

impl Reader<'_> {
    pub(super) fn change_rows(
        &mut self,
        change: Change,
        definition: &Definition<'_>,
        keys: &Keys<'_>,
    ) {
        let (name, verb) = (self.header(definition, keys).name, change.verb());
        for key in super::KEYS.concat() {
            if !ROWS.contains(&key) && !BESIDE.contains(&key) {
                let message =
                    format!("`{verb}` changes only a generator's rows, so it cannot have `{key}`");
                self.refuse(
                    keys,
                    key,
                    &message,
                    "remove it: all else follows the earlier generator",
                );
            }
        }
        let Some(index) = self.earlier_generator(&name, verb) else {
            return;
        };
        if self.mistakes() > definition.mistakes {
            return;
        }
        let Some((key, pair)) = self.one_key(keys, &ROWS, &format!("a generator with `{verb}`"))
        else {
            return;
        };
        let first_template = self.documents.templates.len();
        let mut body = replace(&mut self.documents.generators[index].body, Body::Broken);
        if self.fits(change, &name, &body, (key, &pair.key), keys) {
            match (change, &mut body) {
                (Change::Replace, Body::Table(table)) => {
                    self.group(key, pair, keys)
                        .into_iter()
                        .for_each(|group| table.group = group);
                }
                (Change::Extend, Body::Table(table)) => self.add_rows(table, pair),
                (Change::Replace, Body::Templates { choices, rows, .. }) => {
                    if let Some(Body::Templates {
                        choices: own,
                        rows: own_rows,
                        ..
                    }) = self.templates(pair, keys)
                    {
                        let changes = self.pending.changes.entry(GeneratorId(index)).or_default();
                        let added: usize = changes.added.drain(..).sum();
                        changes.replaced.get_or_insert(choices.len() - added);
                        (*choices, *rows) = (own, own_rows);
                    }
                }
                (Change::Extend, Body::Templates { choices, rows, .. }) => {
                    let before = choices.len();
                    self.add_choices(choices, rows, pair);
                    let changes = self.pending.changes.entry(GeneratorId(index)).or_default();
                    changes.added.push(choices.len() - before);
                }
                _ => {}
            }
        }
        let is_broken = self.is_broken(definition);
        let generator = &mut self.documents.generators[index];
        generator.body = body;
        if generator.style.whitespace == Whitespace::Lines {
            let own = first_template..self.documents.templates.len();
            self.documents.lined.extend(own.map(TemplateId));
        }
        if is_broken {
            generator.header.broken = true;
            self.documents.generator_names.mark_broken(&name);
        }
    }

    fn earlier_generator(&mut self, name: &Text, verb: &str) -> Option<usize> {
        let names = &self.documents.generator_names;
        let found = names.find(name);
        if found == Lookup::Unknown && !self.lost.any && self.lost.names.insert(name.to_string()) {
            let message = format!("there is no earlier generator `{name}` to {verb}");
            (self.findings.report(Code::NothingToChange, name, message))
                .suggest(name, names.iter())
                .help(format!(
                    "remove `{verb}` to add a new generator, or load its own file first"
                ));
        }
        found.found()
    }

    /// Whether the rows under `key` can go into `body`.
    fn fits(
        &mut self,
        change: Change,
        name: &Text,
        body: &Body,
        (key, at): (&str, &Text),
        keys: &Keys<'_>,
    ) -> bool {
        let mistakes = self.mistakes();
        let (own, of) = match body {
            Body::Templates { .. } => ("templates", None),
            Body::Table(table) => match table.group.selection {
                Selection::All => ("all", Some(&table.of)),
                Selection::First => ("first", Some(&table.of)),
                Selection::ByWeight | Selection::ByDice(_) => ("one_of", Some(&table.of)),
            },
            _ => {
                let message = format!("`{name}` has no rows to {}", change.verb());
                (self.findings.report(Code::NothingToChange, at, message))
                    .help("change a list or a generator that it draws from");
                return false;
            }
        };
        let is_regrouped = change == Change::Replace && of.is_some() && GROUPS.contains(&key);
        if key != own && !is_regrouped {
            let message = format!("the rows of `{name}` are under `{own}`, and not `{key}`");
            self.findings
                .report(Code::BadValue, at, message)
                .help(format!("write `{own}`"));
        }
        let is_same = |node: &Node| matches!((node, of), (Node::Scalar(given), Some(of)) if given.value == of.value);
        if !keys.optional("of").is_none_or(is_same) {
            self.refuse(
                keys,
                "of",
                &format!("what `{name}` gives cannot change"),
                "remove `of`",
            );
        }
        if change == Change::Extend {
            let help = "remove it: the rows follow the earlier generator's dice";
            self.refuse(
                keys,
                "dice",
                "a generator that extends another cannot have `dice`",
                help,
            );
        }
        self.mistakes() == mistakes
    }

    fn add_rows(&mut self, table: &mut Table, pair: &Pair) {
        if pair.value.is_null() || pair.value.one_or_many().is_empty() {
            return self.report_empty_body(&pair.key);
        }
        for node in self
            .sequence(&pair.value, &format!("`{}`", pair.key))
            .unwrap_or_default()
        {
            let row = self.row(node, &table.group.selection);
            table.group.rows.extend(row);
        }
    }

    fn add_choices(
        &mut self,
        choices: &mut Vec<Choice>,
        rows: &mut Option<TemplateRows>,
        pair: &Pair,
    ) {
        if pair.value.is_blank() || pair.value.one_or_many().is_empty() {
            return self.report_empty_body(&pair.key);
        }
        let dice = rows.as_ref().and_then(|it| it.dice.clone());
        self.read_choices(&pair.value, dice.as_ref(), choices);
        if rows.is_none() {
            *rows = self.template_rows(choices, dice, &pair.key);
        }
    }
}

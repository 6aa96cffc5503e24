//! What there is to say of the name under the cursor.

use std::path::Path;

use generator_core::__private::Writer;
use generator_core::Catalog;
use generator_core::dice::Formula;

use super::files::Site;
use super::help::help;
use super::hints::entry_chances;
use super::index::Index;
use super::reading::Reading;
use super::workspace::Workspace;
use crate::document::{Header, List, RollId, TypeId, compile_formula};
use crate::ir::{Mention, Namespace, Shape};
use crate::lower::Order;
use crate::options::Expectations;
use crate::outline::{Generator, Outline};
use crate::{Loader, pipeline, syntax};

const LIKELIEST: usize = 5;

/// Its texts are plain ones, and may be the writer's own.
#[derive(Debug)]
pub struct Hover {
    /// The word that it is about.
    pub site: Site,
    /// A line of code.
    pub title: String,
    /// A paragraph each.
    pub notes: Vec<String>,
    /// A list's likeliest entries.
    pub chances: Vec<(String, f64)>,
    /// A generator, and unless that has errors the catalog to draw it from.
    pub generator: Option<(Generator, Option<Catalog>)>,
}

impl Workspace {
    /// Of the name or the built-in at `offset`.
    pub fn hover(&mut self, file: &Path, offset: usize) -> Option<Hover> {
        let (id, index) = self.indexed(file)?;
        let Some((span, mention)) = index.at(id, offset) else {
            let (tokens, at) = index.token_at(id, offset)?;
            let builtin = tokens.builtin(at)?;
            let mut hover = Hover::new(
                index.files.site(tokens.span(at))?,
                syntax::spelling(builtin.signature()),
            );
            hover.notes.extend(help(builtin).map(String::from));
            return Some(hover);
        };
        let mut hover = Hover::new(index.files.site(*span)?, mention.symbol.name.to_string());
        hover.describe(mention, &index)?;
        if mention.symbol.namespace == Namespace::Generator {
            let at = index
                .documents
                .generator_names
                .index_of(&mention.symbol.name)?;
            let generator = Outline::new(&index.documents, &index.program)
                .generators
                .swap_remove(at);
            hover.generator = Some((generator, compile(self.read(index.config.clone()))));
        }
        Some(hover)
    }
}

fn compile(
    Reading {
        mut options,
        documents,
        findings,
        ..
    }: Reading,
) -> Option<Catalog> {
    options.expectations = Expectations::Ignored;
    let mut checked = pipeline::check_documents(documents, findings, &options);
    let order = Order::written(&checked.documents);
    let (lowered, _) = checked.lower(&mut Writer::default(), &options, &order);
    Some(Loader::new().link(lowered?))
}

impl Hover {
    const fn new(site: Site, title: String) -> Self {
        Self {
            site,
            title,
            notes: Vec::new(),
            chances: Vec::new(),
            generator: None,
        }
    }

    /// `None` if there is nothing to say.
    fn describe(&mut self, mention: &Mention, index: &Index) -> Option<()> {
        let (documents, symbol) = (&index.documents, &mention.symbol);
        let name = &*symbol.name;
        match symbol.namespace {
            Namespace::List => self.list(index.list(name)?),
            Namespace::Generator => {
                let at = documents.generator_names.index_of(name)?;
                self.header("generator", &documents.generators[at].header);
            }
            Namespace::Roll => {
                let roll = &documents[RollId(documents.roll_names.index_of(name)?)];
                self.header("roll", &roll.header);
                self.notes.extend(roll.formula.iter().filter_map(|it| {
                    let formula = &it.text[it.range.clone()];
                    Some(format!("{formula}: {}", totals(formula)?))
                }));
            }
            Namespace::Type => {
                let named = &documents[TypeId(documents.type_names.index_of(name)?)];
                self.header("type", &named.header);
                self.notes.push(format!(
                    "It has {}.",
                    named.definition.to_string().replace('`', "")
                ));
            }
            Namespace::Formula => self.notes.push(totals(name)?),
            Namespace::Id => {
                let list = index.list(&symbol.owner)?;
                let at = list.find(name)?;
                self.title = format!("{name}: an entry of {}", symbol.owner);
                self.chances.extend(
                    entry_chances(list)
                        .get(at)
                        .map(|&it| (list.entries[at].text.to_string(), it)),
                );
            }
            Namespace::Value => self.title = format!("{name}: a value of {}", symbol.owner),
            Namespace::Variable
            | Namespace::Field
            | Namespace::State
            | Namespace::Local(..)
            | Namespace::Member => {
                self.title = format!("{name}: {}", describe(&mention.shape, index));
            }
            Namespace::LoopField | Namespace::Tag | Namespace::TagValue(_) => return None,
        }
        Some(())
    }

    fn header(&mut self, noun: &str, header: &Header) {
        self.title = format!("{noun} {}", header.name);
        self.notes
            .extend(header.description.as_ref().map(ToString::to_string));
    }

    fn list(&mut self, list: &List) {
        self.header("list", &list.header);
        self.notes.push(size(list));
        let texts = list.entries.iter().map(|it| &it.text);
        let mut chances: Vec<_> = texts.zip(entry_chances(list)).collect();
        chances.sort_by(|left, right| right.1.total_cmp(&left.1));
        let likeliest = chances.into_iter().take(LIKELIEST);
        self.chances = likeliest
            .map(|(text, chance)| (text.to_string(), chance))
            .collect();
    }
}

pub(super) fn describe(shape: &Shape, index: &Index) -> String {
    index.signatures().describe(shape).replace('`', "")
}

pub(super) fn size(list: &List) -> String {
    match (list.entries.len(), &list.dice) {
        (count, _) if list.markov.is_some() => format!("words invented from {count} examples"),
        (1, _) => "1 entry".into(),
        (count, Some(dice)) => format!("{count} entries, by {dice}"),
        (count, None) => format!("{count} entries"),
    }
}

/// The range and the mean of a formula, with 1 for each of its variables.
fn totals(text: &str) -> Option<String> {
    let formula: Formula = text.parse().ok()?;
    let ones: Vec<(&str, i64)> = formula.variables().map(|name| (name, 1)).collect();
    let odds = formula.with(&ones).odds().ok()?;
    let (least, most) = (odds.totals().next()?.0, odds.totals().last()?.0);
    let range = if compile_formula(text).ok()?.program().has_explosions() {
        format!("{least} or more")
    } else {
        format!("{least} to {most}")
    };
    let given: Vec<_> = ones
        .iter()
        .map(|(name, _)| format!("@{name} = 1"))
        .collect();
    let with = if given.is_empty() { "" } else { ", with " };
    Some(format!(
        "{range}, mean {:.2}{with}{}",
        odds.mean(),
        given.join(" and ")
    ))
}

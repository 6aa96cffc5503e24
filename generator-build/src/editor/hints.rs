//! The chance of each entry and row.

use std::path::Path;

use generator_core::__private::tickets_by_weight;
use generator_core::dice::{Formula, Number};

use super::files::Site;
use super::index::Index;
use super::workspace::Workspace;
use crate::document::{Body, Gives, Group, List, Rows, Selection};
use crate::ir::walk::{self, Node};
use crate::ir::{self, Action, Choose, ExprKind};
use crate::outline::drop_chances;
use crate::source::{FileId, Span};

/// How likely an entry or a row is, each time that its list or its group is drawn from.
#[derive(Debug)]
pub struct Hint {
    /// The entry's text, or the row's first line.
    pub site: Site,
    /// From 0 to 1.
    pub chance: f64,
    /// Other rows may be left out, and this one is then more likely.
    pub is_least: bool,
}

struct Hints<'a> {
    index: &'a Index,
    file: FileId,
    found: Vec<Hint>,
}

impl Workspace {
    /// Those of one file, in its order. A chance that depends on a variable has none.
    pub fn hints(&mut self, file: &Path) -> Vec<Hint> {
        let Some((file, index)) = self.indexed(file) else {
            return Vec::new();
        };
        let mut hints = Hints {
            index: &index,
            file,
            found: Vec::new(),
        };
        let documents = &index.documents;
        for list in documents
            .lists
            .iter()
            .filter(|it| it.entries.iter().any(|it| it.text.span.file == file))
        {
            let chances = drop_chances(list).unwrap_or_else(|| entry_chances(list));
            for (entry, chance) in list.entries.iter().zip(chances) {
                hints.add(entry.text.span, chance, false);
            }
        }
        for (generator, function) in documents.generators.iter().zip(&index.program.functions) {
            hints.function(function);
            if let Body::Table(table) = &generator.body {
                hints.in_turn(&table.group);
            }
        }
        hints.found.sort_by_key(|it| it.site.range.end);
        hints.found.dedup_by_key(|it| it.site.range.end);
        hints.found
    }
}

impl Hints<'_> {
    fn add(&mut self, span: Span, chance: f64, is_least: bool) {
        if let Some(site) = self
            .index
            .files
            .site(span)
            .filter(|_| span.file == self.file)
        {
            let line = site.written().lines().next().unwrap_or_default().trim_end();
            let site = site.with_range(site.range.start..site.range.start + line.len());
            self.found.push(Hint {
                site,
                chance,
                is_least,
            });
        }
    }

    fn function(&mut self, function: &ir::Function) {
        match &function.body {
            ir::Body::Text { choices, .. } if choices.len() > 1 => {
                let weights: Vec<u64> = choices.iter().map(|it| it.weight).collect();
                for (choice, chance) in choices.iter().zip(shares(&weights)) {
                    self.add(self.index.documents[choice.template.id].span, chance, false);
                }
            }
            ir::Body::Table(table) => self.actions(&table.actions),
            _ => walk::function(function, &mut |node| {
                if let Node::Expr(expr) = node
                    && let ExprKind::Choose(choice) = &expr.kind
                {
                    self.choice(choice);
                }
            }),
        }
    }

    fn actions(&mut self, actions: &[Action]) {
        for action in actions {
            match action {
                Action::Choose(choice) => {
                    self.choice(choice);
                    choice.rows.iter().for_each(|row| self.actions(&row.body));
                }
                Action::First(arms) => arms.iter().for_each(|(_, body)| self.actions(body)),
                Action::Repeat { body, .. } | Action::Equip { body, .. } => self.actions(body),
                Action::Give { .. } | Action::Adopt { .. } => {}
            }
        }
    }

    fn choice<T>(&mut self, choice: &Choose<T>) {
        let chances = if let Some(dice) = &choice.dice {
            let formula = dice.as_formula().map(|it| it.text.as_str());
            formula.and_then(|it| rolled(it, &choice.totals(), choice.rows.len()))
        } else {
            let weights: Option<Vec<Number>> =
                choice.rows.iter().map(|it| it.odds.as_fraction()).collect();
            weights
                .and_then(|it| tickets_by_weight(&it))
                .map(|it| shares(&it))
        };
        let conditions = choice.rows.iter().filter(|it| it.when.is_some()).count();
        for (row, chance) in choice.rows.iter().zip(chances.unwrap_or_default()) {
            self.add(
                row.span,
                chance,
                conditions > usize::from(row.when.is_some()),
            );
        }
    }

    /// The rows of `all` and `first`, which are tried one after the other.
    #[expect(clippy::cast_precision_loss, reason = "a chance is shown as a float")]
    fn in_turn(&mut self, group: &Group) {
        let mut left = Some(1.0);
        for row in &group.rows {
            if let Gives::Group(inner) = &row.gives {
                self.in_turn(inner);
            }
            let own = row.rule.chance.as_ref().map_or(Some(1.0), |it| {
                let exact = it.compiled.program().exact(&mut |_| None).ok()?;
                let (wins, tickets) = generator_core::__private::tickets_by_chance(exact);
                Some(wins as f64 / tickets as f64)
            });
            let own = own.filter(|_| row.rule.when.is_none());
            if let (Selection::All | Selection::First, Some(own), Some(left)) =
                (&group.selection, own, left)
            {
                self.add(row.span, own * left, false);
            }
            if matches!(group.selection, Selection::First) {
                left = left.zip(own).map(|(left, own)| left * (1.0 - own));
            }
        }
    }
}

/// Of each entry, in a pick from the whole list. A Markov list has none.
pub(super) fn entry_chances(list: &List) -> Vec<f64> {
    match &list.dice {
        _ if list.markov.is_some() => Vec::new(),
        Some(dice) => Rows::of(list)
            .and_then(|rows| rolled(dice, &rows, list.entries.len()))
            .unwrap_or_default(),
        None => shares(&list.entries.iter().map(|it| it.weight).collect::<Vec<_>>()),
    }
}

#[expect(clippy::cast_precision_loss, reason = "a chance is shown as a float")]
fn shares(weights: &[u64]) -> Vec<f64> {
    let total: f64 = weights.iter().map(|&it| it as f64).sum();
    weights
        .iter()
        .map(|&it| it as f64 / total.max(1.0))
        .collect()
}

fn rolled(formula: &str, rows: &Rows, count: usize) -> Option<Vec<f64>> {
    let odds = formula
        .parse::<Formula>()
        .ok()?
        .odds()
        .ok()
        .filter(|_| !rows.0.is_empty())?;
    let mut chances = vec![0.0; count];
    for (total, chance) in odds.totals() {
        chances[rows.entry_for(total)] += chance;
    }
    Some(chances)
}

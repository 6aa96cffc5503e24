//! Writes actions, and the symbols that hold them.

use super::Writer;
use super::syntax::{assigned, captured, print, quoted};
use crate::import::Remark;
use crate::import::rules::flow::{Variables, wanted_after_each};
use crate::import::rules::settings::Settings;
use crate::import::rules::{Call, DEEPEST, Piece, SymbolId, plain};

/// The most pieces in one template, once the symbols that set variables are written out in it.
const MOST_PIECES: usize = 20_000;

impl Writer<'_> {
    pub(super) fn set(
        &mut self,
        symbol: SymbolId,
        choices: &[Vec<Piece>],
        after: &Variables,
    ) -> Result<String, Remark> {
        let plan = self.plan;
        let (name, is_sequence) = (
            &plan.variables[&symbol],
            plan.flow.sequences.contains(&symbol),
        );
        let mut others = after.clone();
        let is_read = others.remove(&symbol);
        let wanted = wanted_after_each(
            choices.iter().map(|choice| plan.flow.of_all(choice)),
            &others,
        );
        // An expression is evaluated after every block, which is too late once a block sets something.
        let in_order = choices.iter().any(|choice| {
            !plan
                .flow
                .of_all(choice)
                .may_set
                .is_disjoint(&plan.flow.variables)
        });
        let (mut tags, mut values) = (String::new(), Vec::new());
        for (choice, after) in choices.iter().zip(&wanted) {
            if !is_read {
                tags += &self.run(choice, after, false)?;
            } else if let Some(text) = plain(choice) {
                values.push(quoted(text));
            } else if let ([Piece::Call(call)], false) = (&choice[..], in_order) {
                values.push(self.call(call));
            } else if is_sequence {
                let part = plan.temporary(&format!("{name}_{}", self.pieces));
                tags += &captured(&part, &self.run(choice, after, true)?);
                values.push(part);
            } else {
                tags += &captured(name, &self.run(choice, after, true)?);
            }
        }
        if !values.is_empty() {
            let values = values.join(", ");
            tags += &assigned(
                name,
                &if is_sequence {
                    format!("[{values}]")
                } else {
                    values
                },
            );
        }
        if is_read {
            self.note_set(symbol);
        }
        Ok(tags)
    }

    /// A call replaced by its symbol's rules, so that what they set stays in this template.
    pub(super) fn written_out(
        &mut self,
        call: &Call,
        after: &Variables,
        printed: bool,
    ) -> Result<String, Remark> {
        let plan = self.plan;
        let symbol = &plan.grammar.symbols[call.symbol];
        let obstacle = if self.inside.contains(&call.symbol) {
            Some("calls itself")
        } else if self.inside.len() >= DEEPEST || self.pieces > MOST_PIECES {
            Some("is among too many rules that do")
        } else {
            None
        };
        if let Some(obstacle) = obstacle {
            let name = &symbol.name;
            return Err(Remark::new(
                call.at,
                format!(
                    "`{name}` sets variables that its caller reads, and {obstacle}; move those actions into the caller"
                ),
            ));
        }
        let (was_possible, before) = (self.possible.contains(&call.symbol), self.certain.clone());
        self.inside.push(call.symbol);
        let mut tags = self.one_of(call.symbol, after, printed)?;
        self.inside.pop();
        if was_possible {
            let value = if printed {
                print(&self.variable(call.symbol))
            } else {
                String::new()
            };
            tags = format!(
                "{{% if {} %}}{value}{{% else %}}{tags}{{% endif %}}",
                self.is_set(call.symbol)
            );
            self.certain = before;
        }
        if printed && !call.modifiers.is_empty() {
            let text = plan.temporary(&format!("{}_text", symbol.name));
            tags = captured(&text, &tags) + &print(&plan.modified(text, call));
        }
        Ok(tags)
    }

    fn picked_settings(
        &mut self,
        symbol: SymbolId,
        settings: &Settings<'_>,
        after: &Variables,
    ) -> String {
        let entry = self.plan.temporary(&self.plan.grammar.symbols[symbol].name);
        let mut tags = assigned(&entry, &self.expansion(symbol));
        for &variable in settings.keys().filter(|variable| after.contains(variable)) {
            let name = &self.plan.variables[&variable];
            tags += &assigned(name, &format!("{entry}.{name}"));
            self.note_set(variable);
        }
        tags
    }

    /// One rule of `symbol`, each as likely: only Tracery has actions, and it has no weights.
    fn one_of(
        &mut self,
        symbol: SymbolId,
        after: &Variables,
        printed: bool,
    ) -> Result<String, Remark> {
        if let Some(settings) = self.plan.settings.get(&symbol) {
            return Ok(self.picked_settings(symbol, &settings[0], after));
        }
        let symbol = &self.plan.grammar.symbols[symbol];
        if let [only] = &symbol.rules[..] {
            return self.run(&only.pieces, after, printed);
        }
        let (choice, count) = (
            self.plan.temporary(&format!("{}_rule", symbol.name)),
            symbol.rules.len(),
        );
        let mut tags = assigned(&choice, &format!("between(1, {count})"));
        let before = (self.certain.clone(), self.possible.clone());
        let (mut certain, mut possible) = (self.plan.flow.variables.clone(), Variables::new());
        for (number, rule) in (1..).zip(&symbol.rules) {
            let branch = match number {
                1 => format!("{{% if {choice} == 1 %}}"),
                _ if number == count => "{% else %}".into(),
                _ => format!("{{% elseif {choice} == {number} %}}"),
            };
            tags += &branch;
            (self.certain, self.possible) = before.clone();
            tags += &self.run(&rule.pieces, after, printed)?;
            certain.retain(|variable| self.certain.contains(variable));
            possible.extend(&self.possible);
        }
        (self.certain, self.possible) = (certain, possible);
        Ok(tags + "{% endif %}")
    }
}

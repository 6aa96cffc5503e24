//! Writes actions, and the symbols that hold them.

use super::{Writer, left_out};
use crate::import::Remark;
use crate::import::rules::flow::Variables;
use crate::import::rules::settings::Settings;
use crate::import::rules::{Call, DEEPEST, Formula, Home, Piece, Rule, SymbolId};
use crate::import::syntax::{assigned, captured, print};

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
        let wanted = plan.flow.wanted_after_each_run(choices, &others);
        // An expression is evaluated after every block, which is too late once a block sets something.
        let in_order = choices.len() > 1
            && choices
                .iter()
                .any(|choice| !plan.flow.of_all(choice).may_set.is_empty());
        let (mut tags, mut values) = (String::new(), Vec::new());
        for (choice, after) in choices.iter().zip(&wanted) {
            if !is_read {
                tags += &self.run(choice, after, false)?;
            } else if let Some(Ok(value)) = (!in_order).then(|| self.expression(choice, after)) {
                values.push(value);
            } else if is_sequence {
                self.pieces += 1;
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

    /// A `set` that ends with `body`. Any value from before it is put back.
    pub(super) fn scope(
        &mut self,
        symbol: SymbolId,
        choices: &[Vec<Piece>],
        body: &[Piece],
        after: &Variables,
        printed: bool,
    ) -> Result<String, Remark> {
        let (plan, mut others) = (self.plan, after.clone());
        let is_wanted = others.remove(&symbol);
        let (was_certain, was_possible) = (
            self.certain.contains(&symbol),
            self.possible.contains(&symbol),
        );
        let inside = &plan.flow.of_all(body).wanted_before(&others) - &self.useless;
        let restores = is_wanted && inside.contains(&symbol);
        let (mut tags, mut outer) = (String::new(), "null".to_owned());
        if restores && was_possible {
            self.pieces += 1;
            outer = plan.temporary(&format!("{}_{}", plan.variables[&symbol], self.pieces));
            let guard = if was_certain { "" } else { " ?? null" };
            tags += &assigned(&outer, &format!("{}{guard}", self.name_to_read(symbol)));
        }
        tags += &self.set(symbol, choices, &inside)?;
        tags += &self.run(body, &others, printed)?;
        if restores {
            tags += &assigned(&plan.variables[&symbol], &outer);
        }
        for (variables, had_it) in [
            (&mut self.certain, was_certain),
            (&mut self.possible, was_possible),
        ] {
            if !had_it {
                variables.remove(&symbol);
            }
        }
        Ok(tags)
    }

    pub(super) fn restore(
        &mut self,
        symbol: SymbolId,
        value: &Formula,
        after: &Variables,
    ) -> Result<String, Remark> {
        if !after.contains(&symbol) {
            return Ok(String::new());
        }
        let tag = assigned(&self.plan.variables[&symbol], &self.formula(value, after)?);
        self.note_set(symbol);
        self.certain.remove(&symbol);
        Ok(tag)
    }

    fn note_set(&mut self, variable: SymbolId) {
        for variables in [&mut self.certain, &mut self.possible, &mut self.assigned] {
            variables.insert(variable);
        }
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
        if symbol.rules.is_empty() {
            return Err(left_out(call.at));
        }
        plan.written_out
            .borrow_mut()
            .extend((symbol.home == Home::Table).then_some(call.symbol));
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
        let mut tags = assigned(&entry, &self.expansion(symbol, false));
        for &variable in settings.keys().filter(|variable| after.contains(variable)) {
            let name = &self.plan.variables[&variable];
            tags += &assigned(name, &format!("{entry}.{name}"));
            self.note_set(variable);
        }
        tags
    }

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
        if let [only @ Rule { odds: None, .. }] = &symbol.rules[..] {
            return self.run(&only.pieces, after, printed);
        }
        let (choice, count) = (
            self.plan.temporary(&format!("{}_rule", symbol.name)),
            symbol.rules.len(),
        );
        let weights = self.weights(
            symbol
                .rules
                .iter()
                .map(|rule| (rule.weight, rule.odds.as_ref())),
        )?;
        let number = if weights.is_empty() {
            format!("between(1, {count})")
        } else {
            format!("random(range(1, {count}){weights})")
        };
        let conditions = (1..count)
            .map(|number| format!("{choice} == {number}"))
            .collect();
        let runs: Vec<_> = symbol.rules.iter().map(|rule| &rule.pieces).collect();
        Ok(assigned(&choice, &number) + &self.branches(conditions, &runs, after, printed)?)
    }

    pub(super) fn either(
        &mut self,
        condition: &Formula,
        runs: [&Vec<Piece>; 2],
        after: &Variables,
        printed: bool,
    ) -> Result<String, Remark> {
        let wanted = runs
            .iter()
            .flat_map(|run| self.plan.flow.of_all(run).wanted_before(after))
            .collect();
        self.branches(
            vec![self.formula(condition, &wanted)?],
            &runs,
            after,
            printed,
        )
    }

    /// The first of `runs` whose condition holds. The last has none.
    fn branches(
        &mut self,
        conditions: Vec<String>,
        runs: &[&Vec<Piece>],
        after: &Variables,
        printed: bool,
    ) -> Result<String, Remark> {
        let before = (self.certain.clone(), self.possible.clone());
        let (mut certain, mut possible) = (self.plan.flow.variables.clone(), Variables::new());
        let (mut tags, mut conditions) = (String::new(), conditions.into_iter());
        for run in runs {
            (self.certain, self.possible) = before.clone();
            let body = self.run(run, after, printed)?;
            let opening = match conditions.next() {
                Some(condition) if tags.is_empty() => format!("{{% if {condition} %}}"),
                Some(condition) => format!("{{% elseif {condition} %}}"),
                None if tags.is_empty() => return Ok(body),
                None if body.is_empty() => String::new(),
                None => "{% else %}".into(),
            };
            tags.extend([opening, body]);
            certain.retain(|variable| self.certain.contains(variable));
            possible.extend(&self.possible);
        }
        (self.certain, self.possible) = (certain, possible);
        Ok(tags + "{% endif %}")
    }
}

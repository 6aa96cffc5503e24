//! Writes pieces as expressions. That fails where one would have to set a variable.

use std::collections::HashMap;

use super::{Writer, left_out};
use crate::import::Remark;
use crate::import::rules::flow::Variables;
use crate::import::rules::piece::formula::Part;
use crate::import::rules::{Call, Formula, Home, Odds, Piece, Rule, SymbolId};
use crate::import::syntax::{operand, quoted};

/// The most pieces that are joined with `~`, well within the compiler's limit on nesting.
const LONGEST_JOIN: usize = 24;

impl Writer<'_> {
    /// What `pieces` print, if nothing that they set is read by them or is among `after`.
    pub(super) fn expression(&self, pieces: &[Piece], after: &Variables) -> Result<String, Remark> {
        let flow = &self.plan.flow;
        let mut parts = Vec::new();
        for (piece, wanted) in pieces.iter().zip(flow.wanted_after_each(pieces, after)) {
            let after = &wanted - &self.useless;
            if !piece.is_action() || !flow.of(piece).may_set.is_disjoint(&after) {
                parts.push(self.piece(piece, &after)?);
            }
        }
        match &parts[..] {
            [] => Ok(quoted("")),
            [only] => Ok(only.clone()),
            _ if parts.len() > LONGEST_JOIN => Err(Remark::new(
                self.at,
                "this text has too many parts to stand in an expression; give it a list of its own",
            )),
            _ => Ok(parts
                .iter()
                .map(|part| operand(part))
                .collect::<Vec<_>>()
                .join(" ~ ")),
        }
    }

    pub(super) fn piece(&self, piece: &Piece, after: &Variables) -> Result<String, Remark> {
        match piece {
            Piece::Text(text) => Ok(quoted(text)),
            Piece::Call(call) if !self.leaks(call, after) => {
                Ok(self.plan.modified(self.call(call, after)?, call))
            }
            Piece::Print(formula) => self.formula(formula, after),
            Piece::Echo { symbol, pieces } if !after.contains(symbol) => {
                self.expression(pieces, after)
            }
            Piece::If {
                condition,
                then,
                otherwise,
            } => {
                let condition =
                    self.condition(condition, &self.plan.flow.of(piece).wanted_before(after))?;
                let (then, otherwise) = (
                    self.expression(then, after)?,
                    self.expression(otherwise, after)?,
                );
                Ok(format!(
                    "{condition} ? {} : {}",
                    operand(&then),
                    operand(&otherwise)
                ))
            }
            Piece::Several {
                call,
                count,
                unique,
                glue,
            } if !self.leaks_in_turns(call, after)
                && (self.plan.is_list[call.symbol] || !unique) =>
            {
                let (count, name) = (self.formula(count, after)?, &self.plan.tables[call.symbol]);
                let several = match (self.plan.is_list[call.symbol], unique) {
                    (true, true) => pick(name, Some(&count), call.is_fresh),
                    (true, false) => format!(r#"pick("{name}", times: {count})"#),
                    (false, _) => format!(
                        r#"generate("{name}"{}, times: {count})"#,
                        self.passed(call.symbol)
                    ),
                };
                Ok(format!("{several}|join({})", quoted(glue)))
            }
            _ => Err(Remark::new(
                piece.call().map_or(self.at, |call| call.at),
                "a variable that is set inside a selection or a calculation is read after it; set it beforehand",
            )),
        }
    }

    pub(super) fn formula(&self, formula: &Formula, after: &Variables) -> Result<String, Remark> {
        let reads = self.plan.flow.of_formula(formula).reads.into_keys();
        let after = &after.iter().copied().chain(reads).collect();
        let written = |part: &Part| {
            let value = match part {
                Part::Code(code) => return Ok(code.clone()),
                Part::Variable { symbol, .. } => self.value(*symbol)?,
                Part::Pieces(pieces) => self.expression(pieces, after)?,
            };
            Ok(if formula.parts.len() == 1 {
                value
            } else {
                operand(&value)
            })
        };
        formula.parts.iter().map(written).collect()
    }

    /// `formula`, to stand before a `?`.
    fn condition(&self, formula: &Formula, after: &Variables) -> Result<String, Remark> {
        let written = self.formula(formula, after)?;
        Ok(if formula.is_choice() || formula.parts.len() == 1 {
            operand(&written)
        } else {
            written
        })
    }

    /// Whether `call` may set a variable that is read after it.
    fn leaks(&self, call: &Call, after: &Variables) -> bool {
        !self.certain.contains(&call.symbol)
            && !self.plan.flow.effects[call.symbol]
                .may_set
                .is_disjoint(after)
    }

    /// The same for a call that is repeated, and so may also read what it set.
    pub(super) fn leaks_in_turns(&self, call: &Call, after: &Variables) -> bool {
        let reads = self.plan.flow.effects[call.symbol].reads.keys();
        self.leaks(call, &after.iter().chain(reads).copied().collect())
    }

    fn call(&self, call: &Call, after: &Variables) -> Result<String, Remark> {
        let (plan, id) = (self.plan, call.symbol);
        let symbol = &plan.grammar.symbols[id];
        if self.certain.contains(&id) {
            return Ok(self.variable(id));
        }
        if symbol.home == Home::Inline {
            return if symbol.rules.is_empty() {
                Err(left_out(call.at))
            } else {
                self.random(&symbol.rules, after)
            };
        }
        let expansion = self.expansion(id, call.is_fresh);
        Ok(
            match (
                self.possible.contains(&id),
                plan.flow.sequences.contains(&id),
            ) {
                (false, _) => expansion,
                (true, false) => format!("{} ?? {expansion}", self.variable(id)),
                (true, true) => {
                    format!("{} ? {} : {expansion}", self.is_set(id), self.variable(id))
                }
            },
        )
    }

    /// What a variable holds, or else its fallback.
    fn value(&self, id: SymbolId) -> Result<String, Remark> {
        if self.certain.contains(&id) {
            return Ok(self.name_to_read(id).into());
        }
        let symbol = &self.plan.grammar.symbols[id];
        let fallback = match &symbol.fallback {
            Some(fallback) => self.formula(fallback, &Variables::new())?,
            None if symbol.is_optional() => "null".into(),
            None => return Err(left_out(self.at)),
        };
        Ok(if self.possible.contains(&id) {
            format!("{} ?? {}", self.name_to_read(id), operand(&fallback))
        } else {
            fallback
        })
    }

    /// One of `rules`, in place. Those that are alike are merged, as in a list.
    fn random(&self, rules: &[Rule], after: &Variables) -> Result<String, Remark> {
        let mut options: Vec<(String, u64, Option<&Odds>)> = Vec::new();
        let mut seen = HashMap::new();
        for rule in rules {
            let value = self.expression(&rule.pieces, after)?;
            let index = if rule.odds.is_none() {
                *seen.entry(value.clone()).or_insert(options.len())
            } else {
                options.len()
            };
            match options.get_mut(index) {
                Some((_, weight, _)) => *weight += rule.weight,
                None => options.push((value, rule.weight, rule.odds.as_ref())),
            }
        }
        if let [(only, _, None)] = &options[..] {
            return Ok(only.clone());
        }
        let values: Vec<_> = options.iter().map(|(value, ..)| value.as_str()).collect();
        let weights = self.weights(options.iter().map(|&(_, weight, odds)| (weight, odds)))?;
        Ok(format!("random([{}]{weights})", values.join(", ")))
    }

    /// The `weights` argument of `random`, with its comma, unless they are all 1.
    pub(super) fn weights<'r>(
        &self,
        odds: impl Iterator<Item = (u64, Option<&'r Odds>)>,
    ) -> Result<String, Remark> {
        let written = |(weight, odds): (u64, Option<&Odds>)| match odds {
            None => Ok(weight.to_string()),
            Some(Odds::When(condition)) => Ok(format!(
                "{} ? {weight} : 0",
                self.condition(condition, &Variables::new())?
            )),
            Some(Odds::Times(factor)) if weight == 1 => self.alone(factor),
            Some(Odds::Times(factor)) => {
                Ok(format!("{weight} * {}", operand(&self.alone(factor)?)))
            }
        };
        let weights = odds.map(written).collect::<Result<Vec<_>, Remark>>()?;
        Ok(if weights.iter().all(|weight| weight == "1") {
            String::new()
        } else {
            format!(", weights: [{}]", weights.join(", "))
        })
    }

    pub(super) fn is_set(&self, symbol: SymbolId) -> String {
        format!("({} ?? null) is not null", self.name_to_read(symbol))
    }

    pub(super) fn name_to_read(&self, variable: SymbolId) -> &str {
        self.read.borrow_mut().insert(variable);
        &self.plan.variables[&variable]
    }

    pub(super) fn variable(&self, symbol: SymbolId) -> String {
        let name = self.name_to_read(symbol);
        if self.plan.flow.sequences.contains(&symbol) {
            format!("{name}[between(0, {name}|length - 1)]")
        } else {
            name.into()
        }
    }

    /// The call of the list or the generator of `symbol`.
    pub(super) fn expansion(&self, symbol: SymbolId, is_fresh: bool) -> String {
        let plan = self.plan;
        match plan.rule_lists.get(&symbol).filter(|_| is_fresh) {
            _ if plan.is_list[symbol] => pick(&plan.tables[symbol], None, is_fresh),
            Some(rules) => format!(
                "generate({}.text{})",
                pick(rules, None, true),
                self.passed(symbol)
            ),
            None => format!(
                r#"generate("{}"{})"#,
                plan.tables[symbol],
                self.passed(symbol)
            ),
        }
    }

    /// The `with` argument for a call of `symbol`, with its comma, if it needs one.
    pub(super) fn passed(&self, symbol: SymbolId) -> String {
        let reads = self.plan.flow.effects[symbol].reads.keys();
        let passed = reads
            .filter(|variable| self.possible.contains(variable))
            .map(|variable| {
                let guard = if self.certain.contains(variable) {
                    ""
                } else {
                    " ?? null"
                };
                format!("{0}: {0}{guard}", self.name_to_read(*variable))
            });
        let passed = passed.collect::<Vec<_>>().join(", ");
        if passed.is_empty() {
            passed
        } else {
            format!(", with: {{{passed}}}")
        }
    }
}

pub(super) fn pick(list: &str, count: Option<&str>, is_fresh: bool) -> String {
    let count = count.map(|count| format!(", {count}")).unwrap_or_default();
    let fresh = if is_fresh { ", fresh: true" } else { "" };
    format!(r#"pick("{list}"{count}{fresh})"#)
}

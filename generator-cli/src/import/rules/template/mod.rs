//! Writes one rule as a template.

mod actions;
mod expressions;

use std::cell::RefCell;

use super::flow::Variables;
use super::plan::Plan;
use super::{Call, Formula, Piece, Rule, SymbolId};
use crate::import::Remark;
use crate::import::syntax::{assigned, escaped, print};

#[derive(Clone)]
pub struct Writer<'a> {
    plan: &'a Plan<'a>,
    /// Where the rule is.
    at: usize,
    /// The variables that are set on every way to this point, and on some way.
    certain: Variables,
    possible: Variables,
    /// The symbols being written out, outermost first.
    inside: Vec<SymbolId>,
    pieces: usize,
    /// The variables that the template has set, and those that it has read.
    assigned: Variables,
    read: RefCell<Variables>,
    /// The variables that an earlier draft set for nothing.
    useless: Variables,
}

impl<'a> Writer<'a> {
    pub fn new(plan: &'a Plan<'a>, owner: SymbolId, at: usize) -> Self {
        let reads = plan.flow.effects[owner].reads.keys().copied();
        let possible: Variables = reads.filter(|id| plan.variables.contains_key(id)).collect();
        let certain = possible
            .iter()
            .copied()
            .filter(|&id| !plan.grammar.symbols[id].is_optional())
            .collect();
        Self {
            plan,
            at,
            certain,
            possible,
            inside: Vec::new(),
            pieces: 0,
            assigned: Variables::new(),
            read: RefCell::default(),
            useless: Variables::new(),
        }
    }

    /// A formula that stands before the template, as a row's condition does.
    pub fn alone(&self, formula: &Formula) -> Result<String, Remark> {
        self.formula(formula, &Variables::new())
    }

    /// Leaving out an action that nothing reads can leave another unread, hence the drafts.
    pub fn template(mut self, rule: &Rule) -> Result<String, Remark> {
        loop {
            let mut draft = self.clone();
            let template = draft.run(&rule.pieces, &Variables::new(), true)?;
            let known = self.useless.len();
            // Even unread, a value matters if it keeps its symbol's rules from setting others.
            let unread = &draft.assigned - &draft.read.borrow();
            self.useless.extend(
                unread
                    .into_iter()
                    .filter(|&id| self.plan.flow.effects[id].may_set.is_empty()),
            );
            if self.useless.len() == known {
                return Ok(self.guards(&draft.read.borrow()) + &template);
            }
        }
    }

    /// A sequence cannot be declared as an input. Where no caller gives it, it reads as in Tracery.
    fn guards(&self, read: &Variables) -> String {
        let given = self
            .certain
            .intersection(read)
            .filter(|id| self.plan.flow.sequences.contains(id));
        let guard = |id| {
            let name = &self.plan.variables[id];
            assigned(name, &format!(r#"{name} ?? ["(({name}))"]"#))
        };
        given.map(guard).collect()
    }

    /// The tags for `pieces`, after which `after` may be read. Unless `printed`, only what they
    /// set is written.
    fn run(
        &mut self,
        pieces: &[Piece],
        after: &Variables,
        printed: bool,
    ) -> Result<String, Remark> {
        let plan = self.plan;
        self.pieces += pieces.len();
        let mut tags = String::new();
        for (piece, wanted) in pieces
            .iter()
            .zip(plan.flow.wanted_after_each(pieces, after))
        {
            let after = &(&wanted - &self.useless);
            tags += &match piece {
                Piece::Text(text) if printed => escaped(text),
                Piece::Set { symbol, choices } => self.set(*symbol, choices, after)?,
                Piece::Scope {
                    symbol,
                    choices,
                    body,
                } => self.scope(*symbol, choices, body, after, printed)?,
                Piece::Restore { symbol, value } => self.restore(*symbol, value, after)?,
                Piece::Echo { symbol, pieces } if after.contains(symbol) => {
                    let set = self.set(*symbol, std::slice::from_ref(pieces), after)?;
                    if printed {
                        set + &print(&self.variable(*symbol))
                    } else {
                        set
                    }
                }
                Piece::Echo { pieces, .. } => self.run(pieces, after, printed)?,
                Piece::Silent(inner) => self.run(inner, after, false)?,
                _ if !printed && plan.flow.of(piece).may_set.is_disjoint(after) => continue,
                _ => match (self.piece(piece, after), piece) {
                    (Ok(expression), _) => {
                        if printed {
                            print(&expression)
                        } else {
                            continue;
                        }
                    }
                    (_, Piece::Call(call)) if !call.is_fresh => {
                        self.written_out(call, after, printed)?
                    }
                    (
                        _,
                        Piece::If {
                            condition,
                            then,
                            otherwise,
                        },
                    ) => self.either(condition, [then, otherwise], after, printed)?,
                    (
                        _,
                        Piece::Several {
                            call,
                            count,
                            unique: true,
                            glue,
                        },
                    ) if !self.leaks_in_turns(call, after) => {
                        self.different(call, &self.formula(count, after)?, glue)
                    }
                    (Err(refusal), _) => return Err(refusal),
                },
            };
        }
        Ok(tags)
    }

    /// `count` different rules of a symbol that is no list.
    fn different(&self, call: &Call, count: &str, glue: &str) -> String {
        let (each, glue) = (self.plan.temporary("each"), escaped(glue));
        let rules = expressions::pick(
            &self.plan.rule_lists[&call.symbol],
            Some(count),
            call.is_fresh,
        );
        let body = print(&format!(
            "generate({each}.text{})",
            self.passed(call.symbol)
        ));
        format!(
            "{{% for {each} in {rules} %}}{body}{{% if not loop.last %}}{glue}{{% endif %}}{{% endfor %}}"
        )
    }
}

/// The refusal of what needs a rule that was refused.
fn left_out(at: usize) -> Remark {
    Remark::new(at, "this depends on a part that cannot be carried over")
}

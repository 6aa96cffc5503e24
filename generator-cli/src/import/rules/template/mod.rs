//! Writes one rule as a template.

mod actions;
mod syntax;

use std::cell::RefCell;

use self::syntax::{assigned, escaped, print, quoted};
use super::flow::{Variables, wanted_after_each};
use super::translate::Plan;
use super::{Call, Piece, Rule, SymbolId};
use crate::import::Remark;

#[derive(Clone)]
pub struct Writer<'a> {
    plan: &'a Plan<'a>,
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
    pub fn new(plan: &'a Plan<'a>, owner: SymbolId) -> Self {
        let possible: Variables = plan.flow.effects[owner].reads.keys().copied().collect();
        let certain = possible
            .iter()
            .copied()
            .filter(|&id| !plan.has_rules(id))
            .collect();
        Self {
            plan,
            certain,
            possible,
            inside: Vec::new(),
            pieces: 0,
            assigned: Variables::new(),
            read: RefCell::default(),
            useless: Variables::new(),
        }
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

    /// The template that only calls `symbol`'s own list or spaced generator.
    pub fn forwarding(self, symbol: SymbolId) -> String {
        let call = print(&self.expansion(symbol));
        self.guards(&self.read.borrow()) + &call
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
        let wanted = wanted_after_each(pieces.iter().map(|piece| plan.flow.of(piece)), after);
        self.pieces += pieces.len();
        let mut tags = String::new();
        for (piece, wanted) in pieces.iter().zip(&wanted) {
            let after = &(wanted - &self.useless);
            tags += &match piece {
                Piece::Set { symbol, choices } => self.set(*symbol, choices, after)?,
                Piece::Silent(inner) => self.run(inner, after, false)?,
                Piece::Call(call) if self.leaks(call, after) => {
                    self.written_out(call, after, printed)?
                }
                _ if !printed => continue,
                Piece::Text(text) => escaped(text),
                Piece::Call(call) => print(&self.call(call)),
                Piece::Between(low, high) => print(&format!("between({low}, {high})")),
                Piece::Several {
                    symbol,
                    count,
                    unique: false,
                    glue,
                } => {
                    let turns: Vec<_> = (1..=*count).map(|turn| turn.to_string()).collect();
                    self.repeated(
                        &format!("[{}]", turns.join(", ")),
                        &self.expansion(*symbol),
                        glue,
                    )
                }
                Piece::Several {
                    symbol,
                    count,
                    unique: true,
                    glue,
                } => self.different(*symbol, *count, glue),
            };
        }
        Ok(tags)
    }

    /// Whether `call` may set a variable that is read after it.
    fn leaks(&self, call: &Call, after: &Variables) -> bool {
        !self.certain.contains(&call.symbol)
            && !self.plan.flow.effects[call.symbol]
                .may_set
                .is_disjoint(after)
    }

    fn call(&self, call: &Call) -> String {
        let symbol = call.symbol;
        let expression = if self.certain.contains(&symbol) {
            self.variable(symbol)
        } else if self.possible.contains(&symbol) && !self.plan.flow.sequences.contains(&symbol) {
            format!("({} ?? {})", self.variable(symbol), self.expansion(symbol))
        } else if self.possible.contains(&symbol) {
            format!(
                "({} ? {} : {})",
                self.is_set(symbol),
                self.variable(symbol),
                self.expansion(symbol)
            )
        } else {
            self.expansion(symbol)
        };
        self.plan.modified(expression, call)
    }

    fn is_set(&self, symbol: SymbolId) -> String {
        format!("({} ?? null) is not null", self.name_to_read(symbol))
    }

    fn name_to_read(&self, variable: SymbolId) -> &str {
        self.read.borrow_mut().insert(variable);
        &self.plan.variables[&variable]
    }

    fn note_set(&mut self, variable: SymbolId) {
        for variables in [&mut self.certain, &mut self.possible, &mut self.assigned] {
            variables.insert(variable);
        }
    }

    fn variable(&self, symbol: SymbolId) -> String {
        let name = self.name_to_read(symbol);
        if self.plan.flow.sequences.contains(&symbol) {
            format!("{name}[between(0, {name}|length - 1)]")
        } else {
            name.into()
        }
    }

    /// The expression for one of the rules of `symbol`.
    fn expansion(&self, symbol: SymbolId) -> String {
        let plan = self.plan;
        if plan.is_list[symbol] {
            return format!(r#"pick("{}")"#, plan.tables[symbol]);
        }
        let reads = plan.flow.effects[symbol].reads.keys();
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
        let with = if passed.is_empty() {
            passed
        } else {
            format!(", with: {{{passed}}}")
        };
        match plan.spaced.get(&symbol) {
            Some(name) => format!(r#"generate("{name}"{with})|slice(1, -1)"#),
            None => format!(r#"generate("{}"{with})"#, plan.tables[symbol]),
        }
    }

    fn different(&self, symbol: SymbolId, count: usize, glue: &str) -> String {
        let plan = self.plan;
        let Some(list) = plan.rule_lists.get(&symbol) else {
            return print(&format!(
                r#"pick("{}", {count})|join({})"#,
                plan.tables[symbol],
                quoted(glue)
            ));
        };
        let cut = if plan.spaced.contains_key(&symbol) {
            "|slice(1, -1)"
        } else {
            ""
        };
        let each = format!("generate({}.text){cut}", plan.temporary("each"));
        self.repeated(&format!(r#"pick("{list}", {count})"#), &each, glue)
    }

    fn repeated(&self, sequence: &str, expression: &str, glue: &str) -> String {
        let (each, body, glue) = (
            self.plan.temporary("each"),
            print(expression),
            escaped(glue),
        );
        format!(
            "{{% for {each} in {sequence} %}}{body}{{% if not loop.last %}}{glue}{{% endif %}}{{% endfor %}}"
        )
    }
}

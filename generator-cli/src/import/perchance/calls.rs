//! Evaluates calls with arguments: dice, arithmetic, selections and `joinItems`.

use super::Reader;
use super::script::Script;
use super::text::{constant, has_html};
use super::tree::{ROOT, loose};
use super::value::{Kind, Table, Value};
use crate::import::Remark;
use crate::import::rules::{Binding, Call, Formula, Piece};

/// The largest count of `selectMany` and `selectUnique`.
const MOST_SELECTED: u32 = 1000;

impl<'a> Reader<'a> {
    pub(super) fn call(
        &mut self,
        callee: &Script<'a>,
        arguments: &[Script<'a>],
        at: usize,
        setup: &mut Vec<Piece>,
    ) -> Result<Value, Remark> {
        let is_dice = |name: &str| {
            self.tree
                .child(ROOT, name)
                .map_or(name == "dice", |id| self.plugin(id) == Some("dice"))
        };
        let (owner, method) = match (callee, arguments) {
            (Script::Name(name), [formula]) if is_dice(name) => {
                return Ok(Value::Computed(
                    Formula::filled("roll({})", [self.formula(formula, at, setup)?.0]),
                    Kind::Number,
                ));
            }
            (Script::Member(owner, method), _) => (&**owner, *method),
            (Script::Name(name), _) => {
                return Err(self.refusal(
                    name,
                    format!("the JavaScript function `{name}` cannot be carried over"),
                ));
            }
            _ => {
                return Err(Remark::new(
                    at,
                    "this JavaScript call cannot be carried over",
                ));
            }
        };
        match (owner, loose(method).as_str(), arguments) {
            (Script::Name("Math"), name, _) => self.arithmetic(name, method, arguments, setup),
            (_, "joinitems", [Script::Text(glue)]) if constant(glue).is_some() => {
                let owner = match owner {
                    Script::Member(list, "selectAll") => list,
                    owner => owner,
                };
                let owner = self.evaluate(owner, at, setup)?;
                self.join_items(owner, constant(glue).unwrap_or_default(), at)
            }
            (_, name @ ("selectmany" | "selectunique"), [_] | [_, _]) => {
                let list = self.evaluate(owner, at, setup)?;
                let count = self.count(arguments, at, setup)?;
                self.selection(list, count, name == "selectunique", at, setup)
            }
            _ => Err(self.refusal(
                method,
                format!("the JavaScript `.{method}(…)` cannot be carried over"),
            )),
        }
    }

    fn arithmetic(
        &mut self,
        name: &str,
        method: &'a str,
        arguments: &[Script<'a>],
        setup: &mut Vec<Piece>,
    ) -> Result<Value, Remark> {
        let at = self.place(method);
        let operands = arguments
            .iter()
            .map(|it| Ok(self.formula(it, at, setup)?.0));
        let mut operands = operands.collect::<Result<Vec<_>, Remark>>()?;
        let formula = match (name, operands.len()) {
            ("min" | "max", count @ 2..) => Formula::filled(
                &format!("{name}({})", vec!["{}"; count].join(", ")),
                operands,
            ),
            ("floor" | "ceil", 1) => operands
                .remove(0)
                .followed_by(&format!(r#"|round(0, "{name}")"#)),
            // JavaScript rounds a half upwards, also below zero.
            ("round", 1) => {
                Formula::binary(operands.remove(0), "+", Binding::Sum, Formula::atom("0.5"))
                    .followed_by(r#"|round(0, "floor")"#)
            }
            ("abs", 1) => operands.remove(0).followed_by("|abs"),
            _ => {
                return Err(Remark::new(
                    at,
                    format!("the JavaScript `Math.{method}` cannot be carried over"),
                ));
            }
        };
        Ok(Value::Computed(formula, Kind::Number))
    }

    /// A selection's count, or the two ends of its range.
    fn count(
        &mut self,
        arguments: &[Script<'a>],
        at: usize,
        setup: &mut Vec<Piece>,
    ) -> Result<Formula, Remark> {
        let least = u32::from(arguments.len() == 1);
        let mut ends = Vec::new();
        for argument in arguments {
            if matches!(argument, Script::Number(digits) if !digits.parse().is_ok_and(|count| (least..=MOST_SELECTED).contains(&count)))
            {
                return Err(Remark::new(
                    at,
                    format!("a count is from 1 to {MOST_SELECTED}"),
                ));
            }
            ends.push(self.formula(argument, at, setup)?.0);
        }
        Ok(if ends.len() == 1 {
            ends.remove(0)
        } else {
            Formula::filled("between({}, {})", ends)
        })
    }

    fn selection(
        &mut self,
        list: Value,
        count: Formula,
        unique: bool,
        at: usize,
        setup: &mut Vec<Piece>,
    ) -> Result<Value, Remark> {
        let Value::Node(key, nodes) = list else {
            return Err(Remark::new(
                at,
                "several items can be selected only from a list",
            ));
        };
        let unique = unique || nodes.is_consumable;
        let call = match nodes.only() {
            Some(list) if unique => Call {
                is_fresh: nodes.is_consumable,
                ..self.dealt(list, at)?
            },
            Some(list) => Call::new(at, self.table(Table::Items(list))),
            None if unique => {
                return Err(Remark::new(
                    at,
                    "different items can be selected only from one list, and this could be several",
                ));
            }
            None => self.dispatch(key, &nodes, Table::Items, at, setup)?,
        };
        Ok(Value::Selection {
            call,
            count,
            unique,
        })
    }

    pub(super) fn join_items(
        &mut self,
        owner: Value,
        glue: String,
        at: usize,
    ) -> Result<Value, Remark> {
        self.grammar.has_html |= has_html(&glue);
        let list = match owner {
            Value::Selection {
                call,
                count,
                unique,
            } => {
                return Ok(Value::Printed(
                    vec![Piece::Several {
                        call,
                        count,
                        unique,
                        glue,
                    }],
                    Kind::Text,
                ));
            }
            Value::Node(_, nodes) => nodes
                .only()
                .filter(|&list| !self.tree.nodes[list].items.is_empty()),
            _ => None,
        };
        let pieces = match list {
            Some(list) if self.is_in_output && list == self.this => self.joined(list, &glue),
            Some(list) => vec![Piece::Call(Call::new(
                at,
                self.table(Table::Joined(list, glue)),
            ))],
            None => {
                return Err(Remark::new(
                    at,
                    "items can be joined only straight after their list or their selection",
                ));
            }
        };
        Ok(Value::Printed(pieces, Kind::Text))
    }
}

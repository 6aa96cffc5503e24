//! Writes the IR as text, for people and for snapshots.
//!
//! A variable is `name%index`, and a guarded read ends with `?`. What was looked up is in `<>`.

use std::fmt::{Display, Write};

use generator_core::__private::LOOP_FIELDS;

use super::{
    Action, Body, Call, Choose, Dice, Draw, Expr, ExprKind, Field, Function, Layout, Literal, Loop,
    Name, Parameter, Pattern, Program, Statement, Step, StepKind, Template, VariableId,
};
use crate::document::{Documents, Header, ListId};

pub(crate) fn print(program: &Program, documents: &Documents) -> String {
    let functions = program.functions.iter().zip(&documents.generators);
    let printed = functions.map(|(function, generator)| {
        let printer = Printer {
            documents,
            function,
        };
        format!("generator {} {}\n", generator.header.name, printer.body())
    });
    printed.collect::<Vec<_>>().join("\n")
}

struct Printer<'a> {
    documents: &'a Documents,
    function: &'a Function,
}

/// `lines`, indented between braces.
fn braced(lines: impl IntoIterator<Item = String>) -> String {
    let mut text = String::from("{\n");
    for line in lines {
        for part in line.lines() {
            // Writing to a `String` cannot fail.
            let _ = writeln!(text, "  {part}");
        }
    }
    text + "}"
}

fn joined(parts: impl IntoIterator<Item = String>, glue: &str) -> String {
    parts.into_iter().collect::<Vec<_>>().join(glue)
}

impl Printer<'_> {
    fn body(&self) -> String {
        let function = self.function;
        let parameters = function.parameters();
        let mut lines: Vec<_> = parameters
            .map(|(id, _)| format!("parameter {}", self.variable(id)))
            .collect();
        for value in &function.state {
            let name = self.variable(value.current);
            lines.push(format!("start {name} = {}", self.template(&value.start)));
            let next = value.next.iter();
            lines.extend(next.map(|next| format!("next {name} = {}", self.template(next))));
        }
        lines.extend(self.fields("let", &function.vars));
        match &function.body {
            Body::Text { choices, filters } => {
                lines.extend(choices.iter().map(|choice| {
                    format!(
                        "weight {} {}",
                        choice.weight,
                        self.template(&choice.template)
                    )
                }));
                lines.extend(filters.iter().map(|it| format!("filter {}", self.call(it))));
            }
            Body::Record(fields) => lines.extend(self.fields("field", fields)),
            Body::Map(map) => {
                lines.push(match &map.layout {
                    Layout::Grid {
                        is_hex,
                        width,
                        height,
                    } => format!(
                        "{} {width} by {height}",
                        if *is_hex { "hex" } else { "square" }
                    ),
                    Layout::Graph { nodes, extra_edges } => {
                        format!("graph of {} with {extra_edges}", self.expr(nodes))
                    }
                });
                let place = joined(map.place.iter().map(|&it| self.variable(it)), ", ");
                lines.push(format!("cell({place}) = {}", self.expr(&map.cell)));
            }
            Body::Value(value, _) => lines.push(format!("result {}", self.expr(value))),
            Body::Table(table) => lines.push(format!(
                "table{} {}",
                if table.merges { " merged" } else { "" },
                self.actions(&table.actions)
            )),
            Body::Invalid => lines.push("invalid".into()),
        }
        for value in &function.state {
            lines.extend(value.after.iter().map(|after| {
                format!(
                    "after {} = {}",
                    self.variable(value.current),
                    self.template(after)
                )
            }));
        }
        braced(lines)
    }

    fn actions(&self, actions: &[Action]) -> String {
        braced(actions.iter().map(|action| match action {
            Action::First(arms) => format!(
                "first {}",
                braced(arms.iter().map(|(when, body)| format!(
                    "if {} {}",
                    self.expr(when),
                    self.actions(body)
                )))
            ),
            Action::Choose(choice) => self.choose(choice, |body| self.actions(body)),
            Action::Repeat { times, body } => {
                format!("repeat {} {}", self.expr(times), self.actions(body))
            }
            Action::Give {
                kind,
                item,
                is_each,
                amount,
            } => {
                let (each, kind) = (
                    if *is_each { "each of " } else { "" },
                    kind.as_ref().map(|kind| format!(" as {kind}")),
                );
                format!(
                    "give {} of {each}{}{}",
                    self.expr(amount),
                    self.expr(item),
                    kind.unwrap_or_default()
                )
            }
            Action::Adopt { stacks, kinds } => format!("adopt {} {kinds:?}", self.expr(stacks)),
            Action::Equip { body, properties } => format!(
                    "equip {} with {}",
                    self.actions(body),
                    braced(
                        properties
                            .iter()
                            .map(|(place, it)| format!("{place} = {}", self.expr(it)))
                    )
                ),
        }))
    }

    fn choose<T>(&self, choice: &Choose<T>, body: impl Fn(&T) -> String) -> String {
        let rows = choice.rows.iter().map(|row| {
            let when = row
                .when
                .as_ref()
                .map(|when| format!(" if {}", self.expr(when)));
            format!(
                "{}{} {}",
                self.expr(&row.odds),
                when.unwrap_or_default(),
                body(&row.body)
            )
        });
        let by = choice
            .dice
            .as_ref()
            .map_or_else(|| "weight".into(), |dice| self.expr(dice));
        format!("choose by {by} {}", braced(rows))
    }

    fn fields(&self, keyword: &str, fields: &[Field]) -> Vec<String> {
        let line = |field: &Field| {
            let (name, value) = (self.variable(field.variable), self.expr(&field.value));
            format!("{keyword} {name} = {value}")
        };
        fields.iter().map(line).collect()
    }

    fn variable(&self, id: VariableId) -> String {
        format!("{}%{}", self.function[id].name, id.0)
    }

    fn template(&self, template: &Template) -> String {
        let kind = if template.is_collapsed {
            "template"
        } else {
            "raw template"
        };
        format!("{kind} {}", self.block(template.statements()))
    }

    fn block(&self, block: &[Statement]) -> String {
        braced(block.iter().map(|statement| self.statement(statement)))
    }

    fn statement(&self, statement: &Statement) -> String {
        match statement {
            Statement::Text(text) => format!("text {text:?}"),
            Statement::Print(value) => format!("print {}", self.expr(value)),
            Statement::Set { targets, values } => {
                let names = joined(targets.iter().map(|it| self.variable(it.variable)), ", ");
                format!("set {names} = {}", self.exprs(values, ", "))
            }
            Statement::Capture { target, body } => {
                format!(
                    "capture {} {}",
                    self.variable(target.variable),
                    self.block(body)
                )
            }
            Statement::Inherit { variable, value } => {
                format!(
                    "inherit {} = {}",
                    self.variable(*variable),
                    self.expr(value)
                )
            }
            Statement::If {
                branches,
                otherwise,
            } => {
                let branches = (branches.iter())
                    .map(|it| format!("if {} {}", self.expr(&it.condition), self.block(&it.body)));
                let otherwise = (!otherwise.is_empty()).then(|| self.block(otherwise));
                joined(branches.chain(otherwise), " else ")
            }
            Statement::For(repetition) => self.repetition(repetition),
            Statement::Apply { filters, body, .. } => {
                format!("apply {} {}", self.steps(filters), self.block(body))
            }
        }
    }

    fn repetition(&self, repetition: &Loop) -> String {
        let targets = repetition.key.iter().chain([&repetition.value]);
        let variables = targets.map(|it| it.variable).chain(repetition.shadow);
        let names = joined(variables.map(|it| self.variable(it)), ", ");
        let (sequence, body) = (
            self.expr(&repetition.sequence),
            self.block(&repetition.body),
        );
        let head = format!("for loop#{} {names} in {sequence} {body}", repetition.id.0);
        let otherwise = &repetition.otherwise;
        let otherwise = (!otherwise.is_empty()).then(|| self.block(otherwise));
        joined([head].into_iter().chain(otherwise), " else ")
    }

    fn exprs(&self, exprs: &[Expr], glue: &str) -> String {
        joined(exprs.iter().map(|expr| self.expr(expr)), glue)
    }

    fn expr(&self, expr: &Expr) -> String {
        match &expr.kind {
            ExprKind::Literal(Literal::Null) => "null".into(),
            ExprKind::Literal(Literal::Bool(value)) => value.to_string(),
            ExprKind::Literal(Literal::Int(number)) => number.to_string(),
            ExprKind::Literal(Literal::Float(number)) => format!("{number:?}"),
            ExprKind::Literal(Literal::Text(text)) => format!("{text:?}"),
            ExprKind::Read {
                variable,
                is_guarded,
            } => self.variable(*variable) + guard(*is_guarded),
            ExprKind::State(moment) => moment.name().into(),
            ExprKind::Loop(id) => format!("loop#{}", id.0),
            ExprKind::LoopField(id, field) => format!("loop#{}.{}", id.0, LOOP_FIELDS[*field]),
            ExprKind::Sequence(items) => format!("[{}]", self.exprs(items, ", ")),
            ExprKind::Mapping(pairs) => {
                let pairs = (pairs.iter())
                    .map(|(key, value)| format!("{}: {}", self.expr(key), self.expr(value)));
                format!("{{{}}}", joined(pairs, ", "))
            }
            ExprKind::Template(template) => self.template(template),
            ExprKind::Convert { template, to, .. } => format!("{to:?} {}", self.template(template)),
            ExprKind::Pick(pick) => self.draw("pick", self.list(&pick.target.list), pick),
            ExprKind::Generate(call) => {
                let callee = name(&call.target, |id| &self.documents[id].header);
                self.draw("generate", callee, call)
            }
            ExprKind::Roll(roll) => match &roll.target {
                Dice::Formula(formula) => self.draw("roll", format!("<{}>", formula.text), roll),
                Dice::Held => self.draw("roll", "held", roll),
                Dice::Named(it) => {
                    self.draw("roll", name(it, |id| &self.documents[id].header), roll)
                }
            },
            ExprKind::Between(between) => self.draw("between", "", between),
            ExprKind::Random(random) => self.draw("random", "", random),
            ExprKind::Deal(deal) => self.draw("deal", self.list(&deal.target), deal),
            ExprKind::Drops(drops) => self.draw("drops", self.list(&drops.target), drops),
            ExprKind::Unary { operator, operand } => {
                format!("({} {})", operator.signature().name, self.expr(operand))
            }
            ExprKind::Binary { head, links } => {
                let links = (links.iter()).map(|it| {
                    format!(
                        " {} {}",
                        it.operator.signature().name,
                        self.expr(&it.operand)
                    )
                });
                format!("({}{})", self.expr(head), joined(links, ""))
            }
            ExprKind::Power(operands) => format!("({})", self.exprs(operands, " ** ")),
            ExprKind::Concat(parts) => format!("({})", self.exprs(parts, " ~ ")),
            ExprKind::And(operands) => format!("({})", self.exprs(operands, " and ")),
            ExprKind::Or(operands) => format!("({})", self.exprs(operands, " or ")),
            ExprKind::Coalesce(operands) => format!("({})", self.exprs(operands, " ?? ")),
            ExprKind::Conditional { arms, otherwise } => {
                let arms = arms.iter().map(|arm| {
                    let value = arm.value.as_ref().map(|it| format!(" {} ", self.expr(it)));
                    format!(
                        "{} ?{}: ",
                        self.expr(&arm.condition),
                        value.unwrap_or_default()
                    )
                });
                format!("({}{})", joined(arms, ""), self.expr(otherwise))
            }
            ExprKind::Chain { head, steps } => self.expr(head) + &self.steps(steps),
            ExprKind::Entry { list, index } => {
                format!("entry {index} of {}", self.documents[*list].header.name)
            }
            ExprKind::Times(times) => {
                let bindings = times.bindings.iter().map(|(variable, value)| {
                    format!("{} = {}; ", self.variable(*variable), self.expr(value))
                });
                format!(
                    "times({}{}, {})",
                    joined(bindings, ""),
                    self.expr(&times.count),
                    self.expr(&times.value)
                )
            }
            ExprKind::Exact(roll) => format!(
                "exact({})",
                joined(roll.arguments.iter().map(|it| self.expr(&it.value)), ", ")
            ),
            ExprKind::Chance(chance) => format!("chance({})", self.expr(chance)),
            ExprKind::Probe(pick) => format!("probe({})", self.expr(pick)),
            ExprKind::Choose(choice) => self.choose(choice, |text| self.expr(text)),
            ExprKind::Arrow(arrow) => format!(
                "({}) => {}",
                joined(arrow.parameters.map(|it| self.variable(it)), ", "),
                self.expr(&arrow.body)
            ),
            ExprKind::Invalid => "invalid".into(),
        }
    }

    fn list(&self, list: &Name<ListId>) -> String {
        name(list, |id| &self.documents[id].header)
    }

    /// A literal name is left out where the target shows it.
    fn draw<T, P: Parameter>(&self, verb: &str, target: impl Display, draw: &Draw<T, P>) -> String {
        let shown = (draw.arguments.iter())
            .filter(|it| it.parameter.position() > 0 || it.value.as_text().is_none())
            .map(|it| format!("{}: {}", it.parameter.name(), self.expr(&it.value)));
        format!("{verb}{target}({})", joined(shown, ", "))
    }

    fn steps(&self, steps: &[Step]) -> String {
        let steps = steps.iter().map(|step| match &step.kind {
            StepKind::Member { key, is_guarded } => {
                format!("[{}]{}", self.expr(key), guard(*is_guarded))
            }
            StepKind::Filter(call) => format!("|{}", self.call(call)),
            StepKind::Test { call, is_negated } => {
                format!(
                    " is {}{}",
                    if *is_negated { "not " } else { "" },
                    self.call(call)
                )
            }
            StepKind::Invalid(values) => format!("|invalid({})", self.exprs(values, ", ")),
        });
        steps.collect()
    }

    fn call(&self, call: &Call) -> String {
        let signature = call.builtin.signature();
        let arguments = call.arguments.iter().map(|argument| {
            let name = signature.parameters[argument.parameter].name;
            format!("{name}: {}", self.expr(&argument.value))
        });
        let markup = call.markup.map(|markup| format!("over: {markup:?}"));
        format!(
            "{}({})",
            signature.name,
            joined(arguments.chain(markup), ", ")
        )
    }
}

const fn guard(is_guarded: bool) -> &'static str {
    if is_guarded { "?" } else { "" }
}

fn name<'d, T: Copy>(name: &Name<T>, header: impl FnOnce(T) -> &'d Header) -> String {
    let pattern = |pattern: &Pattern| match pattern {
        Pattern::Exactly(name) => format!("{name:?}"),
        Pattern::StartsWith(start) => format!("{start:?}*"),
        Pattern::EndsWith(end) => format!("*{end:?}"),
    };
    match name {
        Name::Known(id) => format!("<{}>", header(*id).name),
        Name::Computed { among } => format!("<among {}>", joined(among.iter().map(pattern), ", ")),
        Name::Missing => "<missing>".into(),
    }
}

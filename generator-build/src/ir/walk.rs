//! Visits every node, reachable or not, each before those inside it.

use super::{
    Action, Argument, Body, Choose, Expr, ExprKind, Field, Function, Layout, Statement, Step,
    StepKind, Template,
};

/// What a walk meets.
#[derive(Clone, Copy)]
pub(crate) enum Node<'a> {
    Template(&'a Template),
    Statement(&'a Statement),
    Expr(&'a Expr),
    Step(&'a Step),
}

type Visit<'v, 'a> = &'v mut dyn FnMut(Node<'a>);

pub(crate) fn function<'a>(function: &'a Function, visit: Visit<'_, 'a>) {
    for value in &function.state {
        for each in [&value.start].into_iter().chain(&value.next) {
            template(each, visit);
        }
    }
    fields(&function.vars, visit);
    after_vars(function, visit);
}

/// The body, and then the `after` of each state value.
pub(crate) fn after_vars<'a>(function: &'a Function, visit: Visit<'_, 'a>) {
    match &function.body {
        Body::Text { choices, .. } => {
            for choice in choices {
                template(&choice.template, visit);
            }
        }
        Body::Record(record) => fields(record, visit),
        Body::Map(map) => {
            match &map.layout {
                Layout::Grid { .. } => {}
                Layout::Graph { nodes, .. } => expression(nodes, visit),
            }
            expression(&map.cell, visit);
        }
        Body::Value(value, _) => expression(value, visit),
        Body::Table(table) => actions(&table.actions, visit),
        Body::Invalid => {}
    }
    for after in function
        .state
        .iter()
        .filter_map(|value| value.after.as_ref())
    {
        template(after, visit);
    }
}

pub(crate) fn actions<'a>(all: &'a [Action], visit: Visit<'_, 'a>) {
    for action in all {
        match action {
            Action::First(arms) => {
                for (condition, body) in arms {
                    expression(condition, visit);
                    actions(body, visit);
                }
            }
            Action::Choose(choice) => choose(choice, |body, visit| actions(body, visit), visit),
            Action::Repeat { times, body } => {
                expression(times, visit);
                actions(body, visit);
            }
            Action::Give { item, amount, .. } => {
                expression(item, visit);
                expression(amount, visit);
            }
            Action::Adopt { stacks, .. } => expression(stacks, visit),
            Action::Equip { body, properties } => {
                actions(body, visit);
                for (_, value) in properties {
                    expression(value, visit);
                }
            }
        }
    }
}

fn choose<'a, T>(choice: &'a Choose<T>, body: fn(&'a T, Visit<'_, 'a>), visit: Visit<'_, 'a>) {
    expressions(choice.dice.as_slice(), visit);
    for row in &choice.rows {
        expressions(row.when.as_slice(), visit);
        expression(&row.odds, visit);
        body(&row.body, visit);
    }
}

fn fields<'a>(fields: &'a [Field], visit: Visit<'_, 'a>) {
    for field in fields {
        expression(&field.value, visit);
    }
}

pub(crate) fn template<'a>(template: &'a Template, visit: Visit<'_, 'a>) {
    visit(Node::Template(template));
    block(template.statements(), visit);
}

pub(crate) fn block<'a>(statements: &'a [Statement], visit: Visit<'_, 'a>) {
    for statement in statements {
        visit(Node::Statement(statement));
        match statement {
            // Nobody wrote what an `Inherit` reads.
            Statement::Text(_) | Statement::Inherit { .. } => {}
            Statement::Print(value) => expression(value, visit),
            Statement::Set { values, .. } => expressions(values, visit),
            Statement::Capture { body, .. } => block(body, visit),
            Statement::If {
                branches,
                otherwise,
            } => {
                for branch in branches {
                    expression(&branch.condition, visit);
                    block(&branch.body, visit);
                }
                block(otherwise, visit);
            }
            Statement::For(repetition) => {
                expression(&repetition.sequence, visit);
                block(&repetition.body, visit);
                block(&repetition.otherwise, visit);
            }
            Statement::Apply { filters, body, .. } => {
                block(body, visit);
                steps(filters, visit);
            }
        }
    }
}

pub(crate) fn expression<'a>(expr: &'a Expr, visit: Visit<'_, 'a>) {
    visit(Node::Expr(expr));
    match &expr.kind {
        ExprKind::Literal(_)
        | ExprKind::Read { .. }
        | ExprKind::State(_)
        | ExprKind::Loop(_)
        | ExprKind::LoopField(..)
        | ExprKind::Entry { .. }
        | ExprKind::Invalid => {}
        ExprKind::Sequence(items)
        | ExprKind::Power(items)
        | ExprKind::Concat(items)
        | ExprKind::And(items)
        | ExprKind::Or(items)
        | ExprKind::Coalesce(items) => expressions(items, visit),
        ExprKind::Mapping(pairs) => {
            for (key, value) in pairs {
                expression(key, visit);
                expression(value, visit);
            }
        }
        ExprKind::Template(inner)
        | ExprKind::Convert {
            template: inner, ..
        } => template(inner, visit),
        ExprKind::Pick(draw) => arguments(&draw.arguments, visit),
        ExprKind::Generate(draw) => arguments(&draw.arguments, visit),
        ExprKind::Roll(draw) | ExprKind::Exact(draw) => arguments(&draw.arguments, visit),
        ExprKind::Between(draw) => arguments(&draw.arguments, visit),
        ExprKind::Random(draw) => arguments(&draw.arguments, visit),
        ExprKind::Deal(draw) | ExprKind::Drops(draw) => arguments(&draw.arguments, visit),
        ExprKind::Times(times) => {
            for (_, value) in &times.bindings {
                expression(value, visit);
            }
            expression(&times.count, visit);
            expression(&times.value, visit);
        }
        ExprKind::Choose(choice) => choose(choice, expression, visit),
        ExprKind::Arrow(arrow) => expression(&arrow.body, visit),
        ExprKind::Unary { operand, .. } | ExprKind::Chance(operand) | ExprKind::Probe(operand) => {
            expression(operand, visit);
        }
        ExprKind::Binary { head, links } => {
            expression(head, visit);
            for link in links {
                expression(&link.operand, visit);
            }
        }
        ExprKind::Conditional { arms, otherwise } => {
            for arm in arms {
                expression(&arm.condition, visit);
                expressions(arm.value.as_slice(), visit);
            }
            expression(otherwise, visit);
        }
        ExprKind::Chain { head, steps: chain } => {
            expression(head, visit);
            steps(chain, visit);
        }
    }
}

fn expressions<'a>(items: &'a [Expr], visit: Visit<'_, 'a>) {
    for item in items {
        expression(item, visit);
    }
}

fn steps<'a>(chain: &'a [Step], visit: Visit<'_, 'a>) {
    for step in chain {
        visit(Node::Step(step));
        match &step.kind {
            StepKind::Member { key, .. } => expression(key, visit),
            StepKind::Filter(call) | StepKind::Test { call, .. } => {
                arguments(&call.arguments, visit);
            }
            StepKind::Invalid(values) => expressions(values, visit),
        }
    }
}

fn arguments<'a, P>(arguments: &'a [Argument<P>], visit: Visit<'_, 'a>) {
    for argument in arguments {
        expression(&argument.value, visit);
    }
}

//! Templates and their tags. Loops are unrolled.

use generator_core::__private::Builtin;

use super::Specializer;
use crate::ir::{Arm, Branch, Expr, ExprKind, Loop, Role, Statement, Step, StepKind, Template};
use crate::native::refusal::{Outcome, refuse};
use crate::native::table::Table;
use crate::native::value::{Piece, Value};

const MOST_TURNS: usize = 32;

impl<'a> Specializer<'a> {
    pub(super) fn template_value(&mut self, template: &'a Template) -> Outcome<Value> {
        self.capture(template.is_collapsed, |this| this.print_template(template))
    }

    pub(super) fn print_template(&mut self, template: &'a Template) -> Outcome<()> {
        let span = self.context.source.documents[template.id].span;
        (self.block(template.statements())).map_err(|refusal| self.blame(refusal, span))?;
        let function = self.frame.function;
        (self.frame.variables).retain(|&id, _| function[id].role != Role::Local);
        Ok(())
    }

    pub(super) fn block(&mut self, block: &'a [Statement]) -> Outcome<()> {
        let run = |statement| self.nested(|this| this.statement(statement));
        block.iter().try_for_each(run)
    }

    fn statement(&mut self, statement: &'a Statement) -> Outcome<()> {
        match statement {
            Statement::Text(text) => {
                self.effects.node(text.len() as u64);
                self.output.push([Piece::literal(text)]);
            }
            Statement::Print(value) => self.print(value)?,
            Statement::Set { targets, values } => {
                for (target, value) in targets.iter().zip(self.values(values)?).rev() {
                    self.assign(target.variable, value);
                }
            }
            Statement::Capture { target, body } => {
                let text = self.capture(false, |this| this.block(body))?;
                self.assign(target.variable, text);
            }
            Statement::Inherit { variable, value } => {
                let value = self.value(value)?;
                self.assign(*variable, value);
            }
            Statement::If {
                branches,
                otherwise,
            } => self.branches(branches, otherwise)?,
            Statement::For(for_loop) => self.for_loop(for_loop)?,
            Statement::Apply { filters, body, .. } => {
                let text = self.capture(false, |this| this.block(body))?;
                let value = self.steps(text, filters)?;
                self.print_value(&value)?;
            }
        }
        Ok(())
    }

    /// Prints an expression, without a buffer of its own where that can be helped.
    pub(super) fn print(&mut self, expr: &'a Expr) -> Outcome<()> {
        self.print_unblamed(expr)
            .map_err(|refusal| self.blame(refusal, expr.location.place()))
    }

    fn print_unblamed(&mut self, expr: &'a Expr) -> Outcome<()> {
        if let ExprKind::Concat(parts) = &expr.kind {
            let print = |part| self.nested(|this| this.print(part));
            return parts.iter().try_for_each(print);
        }
        if let ExprKind::Conditional { arms, otherwise } = &expr.kind {
            return self.print_conditional(arms, otherwise);
        }
        if let ExprKind::Choose(choice) = &expr.kind {
            return self.print_choice(choice);
        }
        if let ExprKind::Generate(call) = &expr.kind
            && self.print_shared(call, &[])?
        {
            return Ok(());
        }
        if let ExprKind::Chain { head, steps } = &expr.kind
            && let ExprKind::Generate(call) = &head.kind
            && let Some(filters) = steps.iter().map(case_filter).collect::<Option<Vec<_>>>()
            && self.print_shared(call, &filters)?
        {
            return Ok(());
        }
        let value = self.value(expr)?;
        self.print_value(&value)
    }

    fn print_conditional(&mut self, arms: &'a [Arm], otherwise: &'a Expr) -> Outcome<()> {
        let [arm, rest @ ..] = arms else {
            return self.print(otherwise);
        };
        let tested = self.value(&arm.condition)?;
        let condition = self.truth(&tested)?;
        self.branch_printing(&condition, |this, is_true| match (is_true, &arm.value) {
            (true, Some(value)) => this.print(value),
            (true, None) => this.print_value(&tested),
            (false, _) => this.print_conditional(rest, otherwise),
        })
    }

    pub(super) fn condition(&mut self, expr: &'a Expr) -> Outcome<Table<bool>> {
        let value = self.value(expr)?;
        self.truth(&value)
    }

    fn branches(&mut self, branches: &'a [Branch], otherwise: &'a [Statement]) -> Outcome<()> {
        let [branch, rest @ ..] = branches else {
            return self.block(otherwise);
        };
        let condition = self.condition(&branch.condition)?;
        self.branch_printing(&condition, |this, is_true| {
            if is_true {
                this.block(&branch.body)
            } else {
                this.branches(rest, otherwise)
            }
        })
    }

    fn for_loop(&mut self, for_loop: &'a Loop) -> Outcome<()> {
        let collection = self.value(&for_loop.sequence)?;
        if let Value::Items(items) = self.settle(&collection)? {
            return self.loop_over_items(for_loop, items);
        }
        let (len, pairs) = self.pairs(&collection)?;
        if pairs.len() > MOST_TURNS {
            return refuse(format!("it loops over more than {MOST_TURNS} items"));
        }
        let mut were_defined = Vec::new();
        for &variable in &for_loop.assigned {
            let before = self.read(variable, true)?;
            were_defined.push(self.test(Builtin::IsDefined, &before)?);
        }
        for (index, pair) in pairs.iter().enumerate() {
            self.frame
                .loops
                .insert(for_loop.id, (len.clone(), index + 1));
            self.print_if(&len.map(|&len| len > index), |this| {
                this.turn(for_loop, pair)
            })?;
        }
        self.print_if(&len.map(|&len| len == 0), |this| {
            this.block(&for_loop.otherwise)
        })?;
        for (&variable, was_defined) in for_loop.assigned.iter().zip(were_defined) {
            let after = self.branch(&was_defined, |this, was_defined| {
                if was_defined {
                    this.read(variable, true)
                } else {
                    Ok(Value::undefined())
                }
            })?;
            self.assign(variable, after);
        }
        Ok(())
    }

    pub(super) fn turn(&mut self, for_loop: &'a Loop, [key, value]: &[Value; 2]) -> Outcome<()> {
        self.effects.steps(1);
        let mut own = vec![(for_loop.value.variable, value.clone())];
        own.extend(for_loop.key.iter().map(|it| (it.variable, key.clone())));
        if let Some(shadow) = for_loop.shadow {
            let fields = self.whole_loop(for_loop.id)?;
            self.account(&fields)?;
            own.push((shadow, fields));
        }
        self.frame.variables.extend(own.iter().cloned());
        self.block(&for_loop.body)?;
        for (variable, _) in own {
            self.frame.variables.remove(&variable);
        }
        Ok(())
    }
}

fn case_filter(step: &Step) -> Option<Builtin> {
    match &step.kind {
        StepKind::Filter(call) => {
            Some(call.builtin).filter(|it| it.changes_case() && call.markup.is_none())
        }
        StepKind::Member { .. } | StepKind::Test { .. } | StepKind::Invalid(_) => None,
    }
}

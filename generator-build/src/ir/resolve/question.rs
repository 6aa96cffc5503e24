//! The expression of an expectation, or of a question about odds.

use generator_core::__private::Kind;

use super::Resolver;
use crate::document;
use crate::finding::Code;
use crate::ir::walk::{self, Node};
use crate::ir::{ExprKind, Question, Role, Shape, StepKind};

impl Resolver<'_, '_> {
    pub(super) fn question(mut self, written: &document::Question) -> Question {
        let inputs = self
            .generator
            .inputs
            .iter()
            .map(|it| self.input(it).variable)
            .collect();
        let (name, shape, help) = match (written.steps, Shape::ResultOf(self.id)) {
            (Some(_), result) => (
                "results",
                Shape::Several(result.into()),
                "with `steps`, it reads `results` and the inputs",
            ),
            (None, result) => (
                "result",
                result,
                "it reads `result` and the inputs; for `results`, add `steps`",
            ),
        };
        let subject = self.scope.share(name, Role::Shared);
        self.note_shape(subject, shape);
        let value = self.inline(written.expression);
        self.refuse_draws(&value, "a question");
        let variables = &self.scope.variables;
        walk::expression(&value, &mut |node| {
            if let Node::Expr(expr) = node
                && let ExprKind::Read { variable, .. } = expr.kind
                && matches!(variables[variable.0].role, Role::Passed | Role::Reserved)
            {
                let (name, known) = (&variables[variable.0].name, self.generator.inputs.iter());
                let message = format!("a question has no variable `{name}`");
                (self
                    .findings
                    .report(Code::UnknownVariable, expr.location.place(), message))
                .suggest(name, known.map(|it| it.name.as_str()))
                .help(help);
            } else if let Node::Step(step) = node
                && let StepKind::Filter(call) = &step.kind
                && call.builtin.signature().kind == Kind::Grammar
            {
                let message = "a question cannot use a grammar filter";
                (self
                    .findings
                    .report(Code::UnknownFilter, call.location.place(), message))
                .help("apply it in the generator, and ask about what that gives");
            }
        });
        Question {
            variables: variables.len(),
            inputs,
            subject,
            value,
        }
    }
}

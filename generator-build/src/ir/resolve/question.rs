//! The expression of an expectation, or of a question about odds.

use generator_core::__private::{Builtin, Kind};

use super::Resolver;
use crate::document::{self, Claim, FieldValue, Text};
use crate::finding::Code;
use crate::ir::walk::{self, Node};
use crate::ir::{Expr, ExprKind, Question, Role, Shape, StepKind};

impl Resolver<'_, '_> {
    /// A question that is always false would pass for a small chance.
    fn check_slips(&mut self, value: &Expr, written: &document::Question) {
        walk::expression(value, &mut |node| {
            if let Node::Expr(Expr {
                kind: ExprKind::Binary { head, links },
                ..
            }) = node
                && matches!(links[0].operator, Builtin::Equal | Builtin::NotEqual)
            {
                self.check_comparison(head, &links[0].operand);
                self.check_comparison(&links[0].operand, head);
            }
        });
        let is_tested = written
            .expectation
            .as_ref()
            .is_some_and(|it| !matches!(it.claim, Claim::Mean(_)));
        if let ExprKind::Chain { steps, .. } = &value.kind
            && let Some(StepKind::Filter(call)) = steps.last().map(|it| &it.kind)
            && call.builtin == Builtin::Map
            && is_tested
        {
            (self.findings.report(
                Code::SequenceAsText,
                call.location.place(),
                "this gives a sequence, which is true unless it is empty",
            ))
            .help("write `has every` or `has some` in place of `|map`");
        }
    }

    /// Of an entry, or of its id or its field, with a text.
    fn check_comparison(&mut self, read: &Expr, literal: &Expr) {
        let (Some(wanted), ExprKind::Chain { head, steps }) = (literal.as_text(), &read.kind)
        else {
            return;
        };
        let mut shapes = vec![self.shape(head)];
        for step in steps {
            shapes.push(self.after(&shapes[shapes.len() - 1], step));
        }
        let list_at = |index: usize| match self.signatures().expand(&shapes[index]).present() {
            &Shape::Entry(list) => Some(&self.documents[list]),
            _ => None,
        };
        let (list, name) = match (
            list_at(steps.len()),
            list_at(steps.len() - 1),
            steps.last().map(|it| &it.kind),
        ) {
            (Some(list), ..) => (list, Some("text")),
            (_, Some(list), Some(StepKind::Member { key, .. })) => (list, key.as_text()),
            _ => return,
        };
        let field = list
            .fields
            .iter()
            .position(|it| Some(it.name.as_str()) == name);
        let values = list.entries.iter().flat_map(|entry| match (field, name) {
            (Some(field), _) => entry
                .field(field)
                .into_iter()
                .flat_map(FieldValue::scalars)
                .map(|it| it.text.as_str())
                .collect(),
            (None, Some("text")) => vec![entry.text.as_str()],
            (None, Some("id")) => Vec::from_iter(entry.id().map(Text::as_str)),
            _ => Vec::new(),
        });
        if !wanted.contains(|it: char| it.is_ascii_digit())
            && values.clone().next().is_some()
            && values.clone().all(|it| it != wanted)
        {
            let message = format!(
                "no entry of `{}` has the {} `{wanted}`",
                list.header.name,
                name.unwrap_or_default()
            );
            (self
                .findings
                .report(Code::UnknownTagValue, literal.unquoted(), message))
            .suggest(wanted, values)
            .help("correct it; an entry stands for its text, so for its id write `.id`");
        }
    }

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
        self.check_slips(&value, written);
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

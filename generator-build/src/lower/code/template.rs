//! A whole template, printed or pushed.

use generator_core::__private::{Builtin, Opcode, Role};

use super::Codegen;
use super::assembler::Spacing;
use crate::document::ScalarType;
use crate::ir::{ExprKind, Statement, Template, tidied};

impl<'a> Codegen<'_, 'a> {
    pub(super) fn print_template(&mut self, template: &'a Template) {
        self.locate(self.catalog.documents[template.id].span);
        self.block(template.statements(), Spacing::Tidied);
        self.frame.end_template();
    }

    /// Pushes a template's text. With `keeps_int`, a whole number need not be written out.
    pub(super) fn template_value(&mut self, template: &'a Template, keeps_int: bool) {
        if is_one_piece(template.statements()) {
            self.locate(self.catalog.documents[template.id].span);
            self.piece(template.statements(), keeps_int);
            self.frame.end_template();
        } else {
            self.code.op(Opcode::Open, 0, 0);
            self.print_template(template);
            self.code.op(Opcode::Close, 1, 0);
        }
    }

    /// Pushes a template's text, read as a `kind`.
    pub(super) fn typed_template(
        &mut self,
        template: &'a Template,
        kind: ScalarType,
        role: Role,
        name: &str,
    ) {
        self.template_value(template, kind == ScalarType::Int);
        self.convert(role, name, kind);
    }

    /// Pushes the text of a block that [`is_one_piece`], without going through the output.
    fn piece(&mut self, block: &'a [Statement], keeps_int: bool) {
        for statement in block.iter().filter(|it| !it.is_blank()) {
            match statement {
                Statement::Text(text) => return self.code.constant(tidied(text)),
                Statement::Print(value) => {
                    self.value(value);
                    let tidy = self.catalog.data.builtin_index(Builtin::Tidy);
                    return self.code.op(Opcode::Conform, tidy, keeps_int.into());
                }
                Statement::If {
                    branches,
                    otherwise,
                } => {
                    return self.branches(branches, otherwise, &mut |codegen, body| {
                        codegen.piece(body, keeps_int);
                    });
                }
                Statement::Set { .. }
                | Statement::Capture { .. }
                | Statement::Inherit { .. }
                | Statement::For(_)
                | Statement::Apply { .. } => self.statement(statement, Spacing::Tidied),
            }
        }
        self.code.constant("");
    }
}

/// Whether `block` prints at most one text or value, after all its assignments.
fn is_one_piece(block: &[Statement]) -> bool {
    let statements = block.iter().filter(|it| !it.is_blank());
    let mut rest = statements.skip_while(|it| it.is_assignment());
    let is_piece = rest.next().is_none_or(|statement| match statement {
        Statement::Text(_) => true,
        Statement::Print(value) => !matches!(value.kind, ExprKind::Concat(_)),
        Statement::If {
            branches,
            otherwise,
        } => branches.iter().all(|branch| is_one_piece(&branch.body)) && is_one_piece(otherwise),
        Statement::Set { .. }
        | Statement::Capture { .. }
        | Statement::Inherit { .. }
        | Statement::For(_)
        | Statement::Apply { .. } => false,
    });
    is_piece && rest.next().is_none()
}

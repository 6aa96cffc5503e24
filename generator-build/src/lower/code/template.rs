//! A whole template, printed or pushed.

use generator_core::__private::{Builtin, Opcode, Role};

use super::Codegen;
use super::assembler::Spacing;
use crate::document::ScalarType;
use crate::ir::{ExprKind, Statement, Template, tidied};

impl<'a> Codegen<'_, 'a> {
    pub(super) fn print_template(&mut self, template: &'a Template) {
        self.locate(self.catalog.documents[template.id].span);
        if template.is_collapsed {
            let rest = self.silent_start(template.statements());
            self.block(rest, Spacing::Tidied);
        } else {
            self.block(template.statements(), Spacing::Raw);
        }
        self.frame.end_template();
    }

    /// Pushes a template's text. With `keeps_int`, a whole number need not be written out.
    pub(super) fn template_value(&mut self, template: &'a Template, keeps_int: bool) {
        if template.is_collapsed && is_one_piece(template.statements()) {
            self.locate(self.catalog.documents[template.id].span);
            self.piece(template.statements(), keeps_int);
            self.frame.end_template();
        } else {
            self.code.op(Opcode::Open, 0, 0);
            self.print_template(template);
            self.code.op(Opcode::Close, template.is_collapsed.into(), 0);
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
        match self.silent_start(block).first() {
            None => self.code.constant(""),
            Some(Statement::Text(text)) => self.code.constant(tidied(text)),
            Some(Statement::Print(value)) => {
                self.value(value);
                let tidy = self.catalog.data.builtin_index(Builtin::Tidy);
                let code = if keeps_int {
                    Opcode::UnlessInt
                } else {
                    Opcode::Conform
                };
                self.code.op(code, tidy, 0);
            }
            Some(Statement::If {
                branches,
                otherwise,
            }) => self.branches(branches, otherwise, &mut |codegen, body| {
                codegen.piece(body, keeps_int);
            }),
            Some(
                Statement::Set { .. }
                | Statement::Capture { .. }
                | Statement::Inherit { .. }
                | Statement::For(_)
                | Statement::Apply { .. },
            ) => unreachable!("none of these is a piece"),
        }
    }

    /// Runs what stands before the first thing that `block` prints, and gives the rest. No text starts
    /// with whitespace, so that is left out.
    fn silent_start(&mut self, block: &'a [Statement]) -> &'a [Statement] {
        let (silent, rest) = split_silent(block);
        for statement in silent.iter().filter(|it| !it.is_blank()) {
            if let Statement::If {
                branches,
                otherwise,
            } = statement
            {
                self.branches(branches, otherwise, &mut |codegen, body| {
                    codegen.silent_start(body);
                });
            } else {
                self.statement(statement, Spacing::Tidied);
            }
        }
        rest
    }
}

/// The first statements of `block`, which print nothing but whitespace, and the rest.
fn split_silent(block: &[Statement]) -> (&[Statement], &[Statement]) {
    block.split_at(block.iter().take_while(|it| is_silent(it)).count())
}

fn is_silent(statement: &Statement) -> bool {
    match statement {
        Statement::Text(_) => statement.is_blank(),
        Statement::Set { .. } | Statement::Capture { .. } | Statement::Inherit { .. } => true,
        Statement::If {
            branches,
            otherwise,
        } => {
            let bodies = branches.iter().flat_map(|branch| &branch.body);
            bodies.chain(otherwise).all(is_silent)
        }
        Statement::Print(_) | Statement::For(_) | Statement::Apply { .. } => false,
    }
}

/// Whether `block` prints at most one text or value, after all its assignments.
fn is_one_piece(block: &[Statement]) -> bool {
    let mut rest = split_silent(block).1.iter().filter(|it| !it.is_blank());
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

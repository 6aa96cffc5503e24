//! A whole template, printed or pushed.

use generator_core::__private::{Builtin, Opcode, is_space};

use super::Coder;
use super::assembler::{Spacing, push_collapsed};
use crate::document::TemplateId;
use crate::syntax::{ExprKind, Node, NodeKind};

impl<'a> Coder<'_, 'a> {
    fn tree(&self, id: TemplateId) -> &'a [Node] {
        self.catalog.templates.get(id).map_or(&[], Vec::as_slice)
    }

    /// What a template gives, if it is only text.
    pub(super) fn literal_text(&self, id: TemplateId) -> Option<String> {
        let texts = self.tree(id).iter().map(|node| match &node.kind {
            NodeKind::Text(text) => Some(text.as_str()),
            _ => None,
        });
        Some(tidied(&texts.collect::<Option<String>>()?))
    }

    pub(super) fn print_template(&mut self, id: TemplateId) {
        self.locate(self.catalog.documents[id].span);
        self.scope.start_template();
        for node in self.tree(id) {
            self.own_assigned(node);
            self.statement(node, Spacing::Tidied);
        }
        self.scope.end_template();
    }

    /// Pushes a template's text.
    pub(super) fn template_value(&mut self, id: TemplateId) {
        self.template_value_or_int(id, false);
    }

    /// The same, but with `keeps_int` a whole number need not be written out and read back.
    pub(super) fn template_value_or_int(&mut self, id: TemplateId, keeps_int: bool) {
        if is_one_piece(self.tree(id)) {
            self.locate(self.catalog.documents[id].span);
            self.scope.start_template();
            self.piece(self.tree(id), keeps_int);
            self.scope.end_template();
        } else {
            self.code.op(Opcode::Open, 0, 0);
            self.print_template(id);
            self.code.op(Opcode::Close, 1, 0);
        }
    }

    /// Pushes the text of a block that [`is_one_piece`], without going through the output.
    fn piece(&mut self, block: &'a [Node], keeps_int: bool) {
        for node in block.iter().filter(|node| !is_blank(node)) {
            self.own_assigned(node);
            match &node.kind {
                NodeKind::Text(text) => return self.code.constant(tidied(text)),
                NodeKind::Print(value) => {
                    self.value(value);
                    let tidy = self.catalog.data.builtin_index(Builtin::Tidy);
                    return self.code.op(Opcode::Conform, tidy, keeps_int.into());
                }
                NodeKind::If {
                    branches,
                    otherwise,
                } => {
                    return self.branches(branches, otherwise, &mut |coder, body| {
                        coder.piece(body, keeps_int);
                    });
                }
                _ => self.statement(node, Spacing::Tidied),
            }
        }
        self.code.constant("");
    }
}

fn tidied(text: &str) -> String {
    let mut gathered = String::new();
    push_collapsed(&mut gathered, text);
    gathered.trim_matches(' ').to_owned()
}

fn is_blank(node: &Node) -> bool {
    matches!(&node.kind, NodeKind::Text(text) if text.bytes().all(is_space))
}

/// Whether `block` prints at most one text or value, after all its assignments.
fn is_one_piece(block: &[Node]) -> bool {
    let nodes = block.iter().filter(|node| !is_blank(node));
    let mut rest = nodes
        .skip_while(|node| matches!(node.kind, NodeKind::Set { .. } | NodeKind::Capture { .. }));
    let is_piece = rest.next().is_none_or(|node| match &node.kind {
        NodeKind::Text(_) => true,
        NodeKind::Print(value) => !matches!(value.kind, ExprKind::Concat(_)),
        NodeKind::If {
            branches,
            otherwise,
        } => branches.iter().all(|branch| is_one_piece(&branch.body)) && is_one_piece(otherwise),
        _ => false,
    });
    is_piece && rest.next().is_none()
}

//! The canonical form of a template. Each part starts with a word for its kind.

use generator_core::__private::{self as core, Builtin};

use super::form::{Form, Kind};
use crate::syntax::{
    Call, Expr, ExprKind, Literal, Node, NodeKind, Pattern, Piece, Setting, Step, StepKind, pieces,
};

impl Form {
    pub fn block(&mut self, block: &[Node], setting: Setting) {
        self.each(pieces(block, setting), |form, piece| match piece {
            Piece::Text(text) => form.tagged("text", &text),
            Piece::Node(node) => form.node(node, setting.inside()),
        });
    }

    pub fn builtin(&mut self, builtin: Builtin) {
        let signature = builtin.signature();
        self.uses_grammar |= signature.kind == core::Kind::Grammar;
        self.text(signature.name);
    }

    pub fn tagged(&mut self, kind: &str, text: &str) {
        self.text(kind);
        self.text(text);
    }

    fn node(&mut self, node: &Node, setting: Setting) {
        match &node.kind {
            NodeKind::Text(text) => self.tagged("text", text),
            NodeKind::Print(value) => self.exprs("print", [value]),
            NodeKind::Set { names, values } => {
                self.exprs("set", values);
                self.each(names, |form, name| form.text(&name.text));
            }
            NodeKind::Capture { name, body } => {
                self.tagged("capture", &name.text);
                self.block(body, Setting::Captured);
            }
            NodeKind::If {
                branches,
                otherwise,
            } => {
                self.text("if");
                self.each(branches, |form, branch| {
                    form.expr(&branch.condition);
                    form.block(&branch.body, setting);
                });
                self.block(otherwise, setting);
            }
            NodeKind::For(repetition) => {
                self.tagged("for", &repetition.value.text);
                self.each(&repetition.key, |form, key| form.text(&key.text));
                self.expr(&repetition.sequence);
                self.block(&repetition.body, setting);
                self.block(&repetition.otherwise, setting);
            }
            NodeKind::Apply { filters, body } => {
                self.text("apply");
                self.each(filters, Self::step);
                self.block(body, Setting::Captured);
            }
        }
    }

    fn exprs<'a>(
        &mut self,
        kind: &str,
        exprs: impl IntoIterator<Item = &'a Expr, IntoIter: ExactSizeIterator>,
    ) {
        self.text(kind);
        self.each(exprs, Self::expr);
    }

    fn expr(&mut self, expr: &Expr) {
        match &expr.kind {
            ExprKind::Literal(literal) => self.literal(literal),
            ExprKind::Variable(name) => self.tagged("variable", name),
            ExprKind::Sequence(items) => self.exprs("sequence", items),
            ExprKind::Mapping(pairs) => {
                self.text("mapping");
                self.each(pairs, |form, (key, value)| {
                    form.expr(key);
                    form.expr(value);
                });
            }
            ExprKind::Call(call) => self.call("function", call),
            ExprKind::Arrow { parameters, body } => {
                self.exprs("=>", [&**body]);
                self.each(parameters, |form, name| form.text(&name.text));
            }
            ExprKind::Unary { operator, operand } => {
                self.exprs("unary", [&**operand]);
                self.builtin(*operator);
            }
            ExprKind::Binary { head, links } => {
                self.exprs("binary", [&**head]);
                self.each(links, |form, link| {
                    form.builtin(link.operator);
                    form.expr(&link.operand);
                });
            }
            ExprKind::Power(operands) => self.exprs("**", operands),
            ExprKind::Concat(parts) => self.exprs("~", parts),
            ExprKind::And(operands) => self.exprs("and", operands),
            ExprKind::Or(operands) => self.exprs("or", operands),
            ExprKind::Coalesce(operands) => self.exprs("??", operands),
            ExprKind::Conditional { arms, otherwise } => {
                self.exprs("?", [&**otherwise]);
                self.each(arms, |form, arm| {
                    form.expr(&arm.condition);
                    form.each(&arm.value, Self::expr);
                });
            }
            ExprKind::Postfix { head, steps } => {
                self.exprs("postfix", [&**head]);
                self.each(steps, Self::step);
            }
        }
    }

    pub fn literal(&mut self, literal: &Literal) {
        let (kind, number) = match *literal {
            Literal::Text(ref text) => return self.tagged("text", text),
            Literal::Null => ("null", 0),
            Literal::Bool(value) => ("bool", value.into()),
            Literal::Int(number) => ("int", number.cast_unsigned()),
            Literal::Float(number) => ("float", number.to_bits()),
        };
        self.text(kind);
        self.number(number);
    }

    fn step(&mut self, step: &Step) {
        match &step.kind {
            StepKind::Field(name) => self.tagged(".", name),
            StepKind::Index(key) => self.exprs("[]", [key]),
            StepKind::Filter(call) => self.call("|", call),
            StepKind::Test { call, negated } => {
                self.call(if *negated { "is not" } else { "is" }, call);
            }
            // A catalog with a mistake has no fingerprints.
            StepKind::Invalid(_) => {}
        }
    }

    fn call(&mut self, kind: &str, call: &Call) {
        self.text(kind);
        self.builtin(call.builtin);
        let signature = call.builtin.signature();
        self.each(&call.arguments, |form, argument| {
            let (parameter, value) = (signature.parameters[argument.position], &argument.value);
            form.text(parameter.name);
            let named = match (call.builtin, parameter.name, value.as_text()) {
                (Builtin::Roll, "formula", Some(formula)) => {
                    form.text("dice");
                    return form.roll(formula);
                }
                (Builtin::Roll, "formula", None) => Some(Kind::Roll),
                (Builtin::Generate, "name", _) => Some(Kind::Generator),
                (_, "list", _) => Some(Kind::List),
                _ => None,
            };
            if let Some(kind) = named {
                let patterns = Pattern::of(value).into_iter();
                form.mentions.extend(patterns.map(|it| (kind, it)));
            }
            form.makes_attempts |= call.builtin == Builtin::Generate && parameter.name == "count";
            form.expr(value);
        });
    }
}

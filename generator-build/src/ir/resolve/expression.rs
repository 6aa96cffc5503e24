//! Expressions, and which of their reads are guarded.

use generator_core::__private::{Builtin, LOOP_FIELDS};

use super::Resolver;
use super::scope::Binding;
use crate::finding::Code;
use crate::ir::{
    Argument, Arm, Arrow, Call, Expr, ExprKind, Link, Literal, Role, Shape, Step, StepKind,
};
use crate::syntax::{self, ExprKind as Written};

impl<'a> Resolver<'a, '_> {
    pub(super) fn expressions(&mut self, exprs: &'a [syntax::Expr]) -> Vec<Expr> {
        exprs.iter().map(|expr| self.expression(expr)).collect()
    }

    pub(super) fn expression(&mut self, expr: &'a syntax::Expr) -> Expr {
        self.maybe_guarded(expr, false)
    }

    /// With `is_guarded`, a missing variable or member gives nothing, and does not fail.
    pub(super) fn maybe_guarded(&mut self, expr: &'a syntax::Expr, is_guarded: bool) -> Expr {
        let mut is_via_parent = false;
        let kind = match &expr.kind {
            Written::Literal(literal) => ExprKind::Literal(literal.clone()),
            Written::Variable(name) => {
                let read = self.variable(name, usize::MAX, is_guarded);
                self.mention_read(&read, name, expr.extent, None);
                read
            }
            Written::Sequence(items) => ExprKind::Sequence(self.expressions(items)),
            Written::Mapping(pairs) => self.mapping(pairs),
            Written::Call(call) => self.draw(call),
            Written::Arrow { .. } => {
                let place = self.template.at(expr.extent).place();
                let message = "an arrow function cannot stand here";
                self.findings.report(Code::WrongArguments, place, message)
.help("only `filter`, `map`, `has some`, `has every`, and a pick's `where` and `weight` take one; to compare, write `>=`");
                ExprKind::Invalid
            }
            Written::Unary { operator, operand } => ExprKind::Unary {
                operator: *operator,
                operand: Box::new(self.expression(operand)),
            },
            Written::Binary { head, links } => self.binary(head, links),
            Written::Power(operands) => ExprKind::Power(self.expressions(operands)),
            Written::Concat(parts) => ExprKind::Concat(self.expressions(parts)),
            Written::And(operands) => ExprKind::And(self.expressions(operands)),
            Written::Or(operands) => ExprKind::Or(self.expressions(operands)),
            Written::Coalesce(operands) => self.coalesce(operands),
            Written::Conditional { arms, otherwise } => self.conditional(arms, otherwise),
            Written::Postfix { head, steps } => {
                let chain = self.chain(head, steps, is_guarded);
                is_via_parent = chain.1;
                chain.0
            }
        };
        Expr {
            is_parenthesized: expr.parenthesized,
            is_via_parent,
            ..self.node(kind, self.template.at(expr.extent))
        }
    }

    /// An argument that may be an arrow function, which is given an `item`.
    pub(super) fn argument(&mut self, expr: &'a syntax::Expr, item: &Shape) -> Expr {
        let Written::Arrow {
            parameters: names,
            body,
        } = &expr.kind
        else {
            return self.expression(expr);
        };
        let name = |index: usize| names.get(index).map_or("", |name| name.text.as_str());
        let parameters = [0, 1].map(|index| self.scope.declare(name(index), Role::Shared));
        self.note_shape(parameters[0], item.clone());
        for (name, variable) in names.iter().zip(parameters) {
            self.mention_binding(variable, name.extent);
        }
        self.scope.layers.push(
            (0..names.len())
                .map(|index| (name(index), Binding::Variable(parameters[index])))
                .collect(),
        );
        let body = self.expression(body);
        self.scope.layers.pop();
        self.refuse_draws(&body, "an arrow function");
        self.node(
            ExprKind::Arrow(Arrow { parameters, body }.into()),
            self.template.at(expr.extent),
        )
    }

    fn mapping(&mut self, pairs: &'a [(syntax::Expr, syntax::Expr)]) -> ExprKind {
        let pairs =
            (pairs.iter()).map(|(key, value)| (self.expression(key), self.expression(value)));
        ExprKind::Mapping(pairs.collect())
    }

    fn binary(&mut self, head: &'a syntax::Expr, links: &'a [syntax::Link]) -> ExprKind {
        let mut head = Box::new(self.expression(head));
        let links = links.iter().map(|link| Link {
            operator: link.operator,
            location: self.template.at(link.extent),
            operand: self.expression(&link.operand),
        });
        let mut links: Vec<_> = links.collect();
        if !self.documents.types.is_empty() {
            self.compare_variants(&mut head, &mut links[0]);
        }
        ExprKind::Binary { head, links }
    }

    fn coalesce(&mut self, operands: &'a [syntax::Expr]) -> ExprKind {
        let resolved = (operands.iter().zip(1..))
            .map(|(operand, count)| self.maybe_guarded(operand, count < operands.len()));
        ExprKind::Coalesce(resolved.collect())
    }

    fn conditional(&mut self, arms: &'a [syntax::Arm], otherwise: &'a syntax::Expr) -> ExprKind {
        let arms = arms.iter().map(|arm| Arm {
            condition: self.expression(&arm.condition),
            value: arm.value.as_ref().map(|value| self.expression(value)),
        });
        ExprKind::Conditional {
            arms: arms.collect(),
            otherwise: Box::new(self.expression(otherwise)),
        }
    }

    /// What `name` is within the outermost `layers`.
    pub(super) fn variable(&mut self, name: &'a str, layers: usize, is_guarded: bool) -> ExprKind {
        match self.scope.find(name, layers) {
            Binding::Variable(variable) => ExprKind::Read {
                variable,
                is_guarded,
            },
            Binding::Loop { id, .. } => ExprKind::Loop(id),
            Binding::State(moment) => ExprKind::State(moment),
        }
    }

    /// The chain, and whether it is only a read through `loop.parent`.
    fn chain(
        &mut self,
        head: &'a syntax::Expr,
        steps: &'a [syntax::Step],
        is_guarded: bool,
    ) -> (ExprKind, bool) {
        let (head, steps) = if let Written::Variable(name) = &head.kind {
            let (kind, taken) = self.chain_start(name, steps, &guards(steps, is_guarded));
            let is_via_parent = taken > 1;
            let last = steps[..taken]
                .last()
                .map_or(head.extent, |step| step.extent);
            let next = steps
                .get(taken)
                .filter(|it| member_name(Some(it)).is_some());
            self.mention_read(&kind, name, last, next.map(|step| step.extent));
            if taken == steps.len() {
                return (kind, is_via_parent);
            }
            let location = self.template.at(head.extent.to(last));
            let mut head = self.node(kind, location);
            head.is_via_parent = is_via_parent;
            (head, &steps[taken..])
        } else {
            (self.expression(head), steps)
        };
        let subject = if self.catalog.has_typed_data {
            self.shape(&head)
        } else {
            Shape::Unknown
        };
        let (head, steps) = (Box::new(head), self.steps(subject, steps, is_guarded));
        (ExprKind::Chain { head, steps }, false)
    }

    /// A variable, or a member of `state`, `previous` or `loop`, and how many steps that took.
    fn chain_start(
        &mut self,
        mut name: &'a str,
        steps: &'a [syntax::Step],
        guards: &[bool],
    ) -> (ExprKind, usize) {
        let (mut taken, mut layers) = (0, usize::MAX);
        while let Some(member) = member_name(steps.get(taken)) {
            match self.scope.find(name, layers) {
                Binding::State(moment) => {
                    let mut values = self.generator.state.iter();
                    let Some(index) = values.position(|value| value.name.as_str() == member) else {
                        break;
                    };
                    let read = ExprKind::Read {
                        variable: self.state[index][moment as usize],
                        is_guarded: guards[taken + 1],
                    };
                    return (read, taken + 1);
                }
                Binding::Loop { id, outer_layers } => {
                    if let Some(index) = LOOP_FIELDS.iter().position(|field| *field == member) {
                        return (ExprKind::LoopField(id, index), taken + 1);
                    }
                    let ("parent", Some(outer)) = (member, member_name(steps.get(taken + 1)))
                    else {
                        break;
                    };
                    (name, layers, taken) = (outer, outer_layers, taken + 2);
                }
                Binding::Variable(_) => break,
            }
        }
        (self.variable(name, layers, guards[taken]), taken)
    }

    pub(super) fn steps(
        &mut self,
        mut subject: Shape,
        steps: &'a [syntax::Step],
        is_guarded: bool,
    ) -> Vec<Step> {
        let guards = guards(steps, is_guarded);
        let resolved = steps.iter().zip(&guards[1..]).map(|(step, &is_guarded)| {
            let location = self.template.at(step.extent);
            let kind = match &step.kind {
                syntax::StepKind::Field(name) => {
                    let name = ExprKind::Literal(Literal::Text(name.clone()));
                    let key = self.node(name, location.clone());
                    StepKind::Member { key, is_guarded }
                }
                syntax::StepKind::Index(key) => {
                    let key = self.expression(key);
                    StepKind::Member { key, is_guarded }
                }
                syntax::StepKind::Filter(call) => StepKind::Filter(self.call(call, &subject)),
                syntax::StepKind::Test { call, negated } => StepKind::Test {
                    call: self.call(call, &subject),
                    is_negated: *negated,
                },
                // Nobody knows what the call would have done with its arguments.
                syntax::StepKind::Invalid(values) => StepKind::Invalid(
                    // Whether the call that was meant takes an arrow function is not known.
                    (values.iter())
                        .filter(|it| !matches!(it.kind, Written::Arrow { .. }))
                        .map(|it| self.maybe_guarded(it, true))
                        .collect(),
                ),
            };
            let step = Step { kind, location };
            self.mention_member(&subject, &step);
            if self.catalog.has_typed_data {
                subject = self.after(&subject, &step);
            }
            step
        });
        resolved.collect()
    }

    fn call(&mut self, call: &'a syntax::Call, subject: &Shape) -> Call {
        let item = self.item_of(subject);
        let takes_arrow = call
            .builtin
            .signature()
            .parameters
            .first()
            .is_some_and(|it| it.name == "arrow");
        let name = call.builtin.signature().name;
        let misuse = match call.arguments.first() {
            Some(it) if takes_arrow && !matches!(it.value.kind, Written::Arrow { .. }) => Some((
                format!("`{name}` takes an arrow function"),
                "write one like `item => item.price > 5`",
            )),
            None if matches!(
                (call.builtin, &item),
                (Builtin::Min | Builtin::Max, Shape::Variant(_))
            ) =>
            {
                Some((
                    format!("`{name}` would compare these values as texts"),
                    "compare them with `<` or `>`, which follow their written order",
                ))
            }
            _ => None,
        };
        if let Some((message, help)) = misuse {
            self.findings
                .report(
                    Code::WrongArguments,
                    self.template.at(call.extent).place(),
                    message,
                )
                .help(help);
        }
        let arguments = call.arguments.iter().map(|argument| Argument {
            parameter: argument.position,
            value: if takes_arrow {
                self.argument(&argument.value, &item)
            } else {
                self.expression(&argument.value)
            },
        });
        Call {
            arguments: arguments.collect(),
            ..self.bare_call(call.builtin, self.template.at(call.extent))
        }
    }
}

/// For the head and then each step, whether it may give nothing: whether only members lie
/// between it and a `default`, an `is defined`, or the end of a guarded chain.
fn guards(steps: &[syntax::Step], is_guarded: bool) -> Vec<bool> {
    let mut guards = vec![is_guarded; steps.len() + 1];
    for (index, step) in steps.iter().enumerate().rev() {
        guards[index] = match &step.kind {
            syntax::StepKind::Field(_) | syntax::StepKind::Index(_) => guards[index + 1],
            syntax::StepKind::Filter(call) | syntax::StepKind::Test { call, .. } => {
                matches!(call.builtin, Builtin::Default | Builtin::IsDefined)
            }
            // Its name may be a slip for a guard.
            syntax::StepKind::Invalid(_) => true,
        };
    }
    guards
}

/// The member that a step reads, if it is written out.
fn member_name(step: Option<&syntax::Step>) -> Option<&str> {
    match &step?.kind {
        syntax::StepKind::Field(name) => Some(name),
        syntax::StepKind::Index(key) => key.as_text(),
        _ => None,
    }
}

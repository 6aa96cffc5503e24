//! Expressions and variables.

use generator_core::__private::{Builtin, Datum, LOOP_FIELDS};

use super::Specializer;
use crate::ir::{Arm, Call, Expr, ExprKind, LoopId, Moment, Step, StepKind, VariableId};
use crate::native::cure::Cure;
use crate::native::refusal::{Outcome, Refusal, refuse};
use crate::native::value::Value;

impl<'a> Specializer<'a> {
    pub(super) fn value(&mut self, expr: &'a Expr) -> Outcome<Value> {
        let value = self.nested(|this| {
            let value = this.unaccounted(expr)?;
            this.account(&value).map(|()| value)
        });
        value.map_err(|refusal| self.blame(refusal, expr.location.place()))
    }

    fn unaccounted(&mut self, expr: &'a Expr) -> Outcome<Value> {
        match &expr.kind {
            ExprKind::Literal(literal) => Ok(Value::constant(literal.datum())),
            &ExprKind::Read {
                variable,
                is_guarded,
            } => self.read(variable, is_guarded),
            ExprKind::State(moment) => self.whole_state(*moment),
            ExprKind::Loop(id) => self.whole_loop(*id),
            ExprKind::LoopField(id, index) => self.loop_field(*id, *index),
            ExprKind::Sequence(items) => Ok(Value::sequence(self.values(items)?)),
            ExprKind::Mapping(pairs) => {
                let values = self.values(pairs.iter().flat_map(|(key, value)| [key, value]))?;
                self.mapping(&values)
            }
            ExprKind::Template(template) => self.template_value(template),
            ExprKind::Convert { template, to, .. } => {
                let text = self.template_value(template)?;
                self.conform(&text, (*to).into())
            }
            ExprKind::Pick(pick) => self.pick(pick),
            ExprKind::Generate(call) => self.generate(call, None),
            ExprKind::Roll(roll) => self.roll(roll),
            ExprKind::Between(call) => self.between(call),
            ExprKind::Random(call) => self.random(call),
            ExprKind::Entry { list, index } => {
                let list = self
                    .evaluator()
                    .find_list(&self.context.source.documents[*list].header.name)?;
                self.effects.steps(1);
                Ok(Value::constant(Datum::Entry {
                    list,
                    index: (*index).try_into().unwrap_or(0),
                }))
            }
            ExprKind::Times(times) => self.times(times),
            ExprKind::Chance(chance) => self.chance(chance),
            ExprKind::Probe(trial) => self.probe(trial),
            ExprKind::Choose(choice) => self.capture(false, |this| this.print_choice(choice)),
            ExprKind::Arrow(_) => refuse("it applies an arrow function to a sequence"),
            ExprKind::Deal(call) => self.deal(call),
            ExprKind::Drops(_) => refuse("it calls `drops`"),
            ExprKind::Unary { operator, operand } => {
                let operand = self.value(operand)?;
                self.apply(*operator, &[operand])
            }
            ExprKind::Binary { head, links } => {
                links.iter().try_fold(self.value(head)?, |left, link| {
                    let right = self.value(&link.operand)?;
                    self.apply(link.operator, &[left, right])
                        .map_err(|it| self.blame(it, link.location.place()))
                })
            }
            ExprKind::Power(operands) => {
                let mut values = self.values(operands)?.into_iter().rev();
                let last = values.next().unwrap_or_else(Value::undefined);
                values.try_fold(last, |exponent, base| {
                    self.apply(Builtin::Power, &[base, exponent])
                })
            }
            ExprKind::Concat(parts) => self.capture(false, |this| {
                parts.iter().try_for_each(|part| this.print(part))
            }),
            ExprKind::And(operands) => self.logical(operands, false),
            ExprKind::Or(operands) => self.logical(operands, true),
            ExprKind::Coalesce(operands) => self.coalesce(operands),
            ExprKind::Conditional { arms, otherwise } => self.conditional(arms, otherwise),
            ExprKind::Chain { head, steps } => {
                let subject = self.value(head)?;
                self.steps(subject, steps)
            }
            ExprKind::Exact(_) | ExprKind::Invalid => refuse("it has a mistake"),
        }
    }

    pub(super) fn values(
        &mut self,
        exprs: impl IntoIterator<Item = &'a Expr>,
    ) -> Outcome<Vec<Value>> {
        exprs.into_iter().map(|expr| self.value(expr)).collect()
    }

    pub(super) fn read(&mut self, variable: VariableId, is_guarded: bool) -> Outcome<Value> {
        let name = &self.frame.function[variable].name;
        let value = self.frame.variables.get(&variable).cloned();
        let value = self.settle(&value.unwrap_or_else(Value::undefined))?;
        if value == Value::Mixed {
            return refuse(format!("the type of `{name}` depends on the draw"));
        }
        if is_guarded || !value.may_be_undefined() {
            return Ok(value);
        }
        let is_defined = self.test(Builtin::IsDefined, &value)?;
        let refusal =
            || Refusal::failing(format_args!("`{name}` may be undefined"), Cure::Fallback);
        self.builder.require(&is_defined, refusal)?;
        self.builder.assume(&is_defined);
        self.settle(&value)
    }

    pub(super) fn assign(&mut self, variable: VariableId, value: Value) {
        self.frame.variables.insert(variable, value);
    }

    fn whole_state(&mut self, moment: Moment) -> Outcome<Value> {
        let declared = &self.context.source.documents[self.frame.id].state;
        let mut values = Vec::new();
        for (declared, value) in declared.iter().zip(&self.frame.function.state) {
            values.push(Value::literal(&declared.name));
            values.push(self.read(value.variable(moment), true)?);
        }
        self.mapping(&values)
    }

    pub(super) fn whole_loop(&mut self, id: LoopId) -> Outcome<Value> {
        let mut values = Vec::new();
        for (index, name) in LOOP_FIELDS.into_iter().enumerate() {
            values.extend([Value::literal(name), self.loop_field(id, index)?]);
        }
        self.mapping(&values)
    }

    fn loop_field(&mut self, id: LoopId, index: usize) -> Outcome<Value> {
        let (Some((len, turn)), evaluator) = (self.frame.loops.get(&id).cloned(), self.evaluator())
        else {
            return refuse("it reads `loop` in a loop over an input");
        };
        let field = |len: &[usize]| Ok(evaluator.loop_field(len[0], turn, index)?);
        self.builder.combine(&[&len], field).map(Value::Table)
    }

    /// `and` or `or`: the first operand whose truth is `decisive` ends it.
    fn logical(&mut self, operands: &'a [Expr], decisive: bool) -> Outcome<Value> {
        let truth = |truth| Ok(Value::constant(Datum::Bool(truth)));
        let [first, rest @ ..] = operands else {
            return truth(!decisive);
        };
        let condition = self.condition(first)?;
        self.branch(&condition, |this, is_true| {
            if is_true == decisive {
                truth(decisive)
            } else {
                this.logical(rest, decisive)
            }
        })
    }

    fn coalesce(&mut self, operands: &'a [Expr]) -> Outcome<Value> {
        let [first, rest @ ..] = operands else {
            return Ok(Value::undefined());
        };
        let value = self.value(first)?;
        if rest.is_empty() {
            return Ok(value);
        }
        self.or_else(&value, |this| this.coalesce(rest))
    }

    /// `value` if it is neither undefined nor null, and else what `fallback` gives.
    pub(super) fn or_else(
        &mut self,
        value: &Value,
        fallback: impl Fn(&mut Self) -> Outcome<Value>,
    ) -> Outcome<Value> {
        let is_set = self.is_set(value)?;
        self.branch(&is_set, |this, is_set| {
            if is_set {
                this.settle(value)
            } else {
                fallback(this)
            }
        })
    }

    fn conditional(&mut self, arms: &'a [Arm], otherwise: &'a Expr) -> Outcome<Value> {
        let [arm, rest @ ..] = arms else {
            return self.value(otherwise);
        };
        let tested = self.value(&arm.condition)?;
        let condition = self.truth(&tested)?;
        self.branch(&condition, |this, is_true| match (is_true, &arm.value) {
            (true, Some(value)) => this.value(value),
            (true, None) => this.settle(&tested),
            (false, _) => this.conditional(rest, otherwise),
        })
    }

    pub(super) fn steps(&mut self, subject: Value, steps: &'a [Step]) -> Outcome<Value> {
        steps.iter().try_fold(subject, |subject, step| {
            self.step(subject, step)
                .map_err(|it| self.blame(it, step.location.place()))
        })
    }

    fn step(&mut self, subject: Value, step: &'a Step) -> Outcome<Value> {
        let value = match &step.kind {
            StepKind::Member { key, is_guarded } => {
                let builtin = if *is_guarded {
                    Builtin::TryMember
                } else {
                    Builtin::Member
                };
                let key = self.value(key)?;
                self.apply(builtin, &[subject, key])
                    .map_err(|it| match it.cure {
                        Cure::RuleOut => it.cured_by(Cure::Fallback),
                        _ => it,
                    })?
            }
            StepKind::Filter(call)
            | StepKind::Test {
                call,
                is_negated: false,
            } => self.filter(subject, call)?,
            StepKind::Test { call, .. } => {
                let truth = self.filter(subject, call)?;
                self.apply(Builtin::Not, &[truth])?
            }
            StepKind::Invalid(_) => return refuse("it has a mistake"),
        };
        self.account(&value).map(|()| value)
    }

    pub(super) fn filter(&mut self, subject: Value, call: &'a Call) -> Outcome<Value> {
        if let (Builtin::Map, [argument]) = (call.builtin, &call.arguments[..])
            && let ExprKind::Arrow(arrow) = &argument.value.kind
        {
            return self.mapped(&subject, arrow);
        }
        let mut arguments = vec![subject];
        arguments.resize(
            1 + call.builtin.signature().parameters.len(),
            Value::undefined(),
        );
        for argument in &call.arguments {
            arguments[1 + argument.parameter] = self.value(&argument.value)?;
        }
        self.apply_marked(call.builtin, call.markup, &arguments)
    }
}

//! Expressions.

use generator_core::__private::{Builtin, Datum, LOOP_FIELDS, STEP, VALUE_UNITS};

use crate::ir::{Arm, Arrow, Expr, ExprKind, Link, LoopId, Spelling, Times, VariableId};
use crate::odds::lottery::{Lottery, text};
use crate::odds::query::address;
use crate::odds::solver::{Solver, Work};
use crate::odds::variables::Variables;
use crate::odds::weight::Weight;

impl<'a> Solver<'a> {
    pub(in crate::odds) fn value(
        &mut self,
        expr: &'a Expr,
        variables: &mut Variables,
    ) -> Work<Lottery> {
        self.spend(1)?;
        self.nested(|this| this.of_kind(expr, variables))
    }

    fn of_kind(&mut self, expr: &'a Expr, variables: &mut Variables) -> Work<Lottery> {
        match &expr.kind {
            ExprKind::Literal(literal) => Ok(Lottery::Sure(literal.datum())),
            &ExprKind::Read {
                variable,
                is_guarded,
            } => Ok(match &variables[variable] {
                Datum::Undefined if !is_guarded => {
                    self.fail(|| format!("there is no `{}`", expr.location.text()))
                }
                value => Lottery::Sure(value.clone()),
            }),
            &ExprKind::State(moment) => {
                let values = self.documents[self.generator]
                    .state
                    .iter()
                    .zip(&self.program[self.generator].state);
                let pairs = values.flat_map(|(it, value)| {
                    [text(&it.name), variables[value.variable(moment)].clone()]
                });
                self.mapping_of(&pairs.collect::<Vec<_>>())
            }
            &ExprKind::Loop(id) => self.whole_loop(id, variables).map(Lottery::Sure),
            &ExprKind::LoopField(id, index) => {
                self.loop_field(id, index, variables).map(Lottery::Sure)
            }
            ExprKind::Sequence(items) => Ok(Lottery::chain(
                self.each_value(items, variables)?
                    .into_iter()
                    .map(Lottery::one),
            )),
            ExprKind::Mapping(_) => self.named_values(expr, Spelling::Call, variables),
            ExprKind::Template(template) => self.template(template, variables),
            ExprKind::Convert { template, to, name } => {
                let text = self.template(template, variables)?;
                self.then(&text, &mut |this, text| {
                    this.conform(text, (*to).into(), name)
                        .map(Lottery::sure_or_failed)
                })
            }
            ExprKind::Pick(pick) => self.pick(pick, false, variables),
            ExprKind::Probe(trial) => self.probe(trial, variables),
            ExprKind::Generate(call) => self.generate(call, variables),
            ExprKind::Roll(roll) => self.roll(roll, variables),
            ExprKind::Between(call) => self.between(call, variables),
            ExprKind::Random(call) => self.random(call, variables),
            ExprKind::Drops(call) => self.drops(call, variables),
            ExprKind::Deal(_) => Err(self.obstacle_at(expr, "a deck")),
            &ExprKind::Entry { list, index } => self.entry(list, index),
            ExprKind::Times(times) => self.times(times, &times.bindings, variables),
            ExprKind::Chance(chance) => self.chance(chance, variables),
            ExprKind::Choose(choice) => {
                let none = |this: &mut Self| this.fail(|| choice.why_no_template().into());
                self.choose(
                    choice,
                    variables,
                    &|this, row, variables| Ok(this.value(&row.body, variables)?.in_row(row.span)),
                    &none,
                )
            }
            ExprKind::Unary { operator, operand } => {
                let operand = self.value(operand, variables)?;
                self.operate(*operator, vec![operand])
            }
            ExprKind::Binary { head, links } => self.binary(head, links, variables),
            ExprKind::Power(operands) => {
                let mut operands = self.each_value(operands, variables)?.into_iter().rev();
                let last = operands.next().unwrap_or_else(Lottery::failed);
                operands.try_fold(last, |power, base| {
                    self.operate(Builtin::Power, vec![base, power])
                })
            }
            ExprKind::Concat(parts) => self.concatenate(parts, variables),
            ExprKind::And(operands) => self.until(false, operands, variables),
            ExprKind::Or(operands) => self.until(true, operands, variables),
            ExprKind::Coalesce(operands) => self.coalesce(operands, variables),
            ExprKind::Conditional { arms, otherwise } => {
                self.conditional(arms, otherwise, variables)
            }
            ExprKind::Chain { head, steps } => {
                let head = self.value(head, variables)?;
                self.steps(head, steps, variables)
            }
            // What takes one of these reads it itself.
            ExprKind::Exact(_) | ExprKind::Arrow(_) | ExprKind::Invalid => {
                Err(self.obstacle_at(expr, "a mistake"))
            }
        }
    }

    pub(super) fn obstacle_at(&mut self, expr: &Expr, what: &str) -> crate::odds::solver::Obstacle {
        self.span = expr.location.scalar.span;
        self.obstacle(what)
    }

    pub(super) fn each_value(
        &mut self,
        exprs: &'a [Expr],
        variables: &mut Variables,
    ) -> Work<Vec<Lottery>> {
        exprs.iter().map(|it| self.value(it, variables)).collect()
    }

    /// The value of an expression that draws nothing. None if it fails.
    pub(in crate::odds) fn sure(
        &mut self,
        expr: &'a Expr,
        variables: &mut Variables,
    ) -> Work<Option<Datum>> {
        match self.value(expr, variables)? {
            Lottery::Sure(datum) => Ok(Some(datum)),
            failed if failed.is_failed() => Ok(None),
            Lottery::Random(_) => Err(self.obstacle_at(expr, "a draw in a condition")),
        }
    }

    /// What `arrow` gives for a key and an item.
    pub(in crate::odds) fn answer(
        &mut self,
        arrow: &'a Arrow,
        [key, item]: [Datum; 2],
        variables: &mut Variables,
    ) -> Work<Option<Datum>> {
        let [own, own_key] = arrow.parameters;
        (variables[own], variables[own_key]) = (item, key);
        self.charge(8, 0);
        let answer = self.sure(&arrow.body, variables);
        (variables[own], variables[own_key]) = (Datum::Undefined, Datum::Undefined);
        answer
    }

    fn operate(&mut self, operator: Builtin, operands: Vec<Lottery>) -> Work<Lottery> {
        self.with_all(operands, &mut |this, operands| {
            this.apply(operator, operands).map(Lottery::sure_or_failed)
        })
    }

    fn binary(
        &mut self,
        head: &'a Expr,
        links: &'a [Link],
        variables: &mut Variables,
    ) -> Work<Lottery> {
        let head = self.value(head, variables)?;
        links.iter().try_fold(head, |left, link| {
            let right = self.value(&link.operand, variables)?;
            let (Lottery::Random(node), Lottery::Sure(datum)) = (&left, &right) else {
                return self.operate(link.operator, vec![left, right]);
            };
            // A roll meets the same threshold in many states and cases.
            let key = (address(&**node), link.operator, datum.clone());
            let noted = if let Some((_, known)) = self.memory.operations.get(&key) {
                known.clone()
            } else {
                let operands = vec![left.clone(), right];
                let noted = self.apart(|this| this.operate(link.operator, operands))?;
                self.memory.operations.insert(key, (left, noted.clone()));
                noted
            };
            Ok(self.recall(&noted))
        })
    }

    /// `or` stops at the first true operand, and `and` at the first false one.
    fn until(
        &mut self,
        truth: bool,
        operands: &'a [Expr],
        variables: &mut Variables,
    ) -> Work<Lottery> {
        let ways = self.first_of(operands.iter(), truth, variables)?;
        self.among(ways, &mut |_, &index| {
            Ok(Lottery::Sure(Datum::Bool(
                (index < operands.len()) == truth,
            )))
        })
    }

    fn coalesce(&mut self, operands: &'a [Expr], variables: &mut Variables) -> Work<Lottery> {
        let (mut branches, mut reached) = (Vec::new(), Weight::ONE);
        for (index, operand) in operands.iter().enumerate() {
            let value = self.value(operand, variables)?;
            let (present, absent) = if index + 1 < operands.len() {
                value.by_presence()
            } else {
                (value, None)
            };
            branches.push((reached, present));
            let Some(absent) = absent else { break };
            reached = reached * absent;
        }
        Ok(Lottery::choice(branches))
    }

    fn conditional(
        &mut self,
        arms: &'a [Arm],
        otherwise: &'a Expr,
        variables: &mut Variables,
    ) -> Work<Lottery> {
        let (plain, rest) = arms.split_at(arms.iter().take_while(|it| it.value.is_some()).count());
        let ways = self.first_of(plain.iter().map(|it| &it.condition), true, variables)?;
        self.among(ways, &mut |this, &index| match (
            plain.get(index).and_then(|it| it.value.as_ref()),
            rest,
        ) {
            (Some(value), _) => this.value(value, variables),
            (None, []) => this.value(otherwise, variables),
            (None, [arm, rest @ ..]) => {
                let tested = this.value(&arm.condition, variables)?;
                this.then(&tested, &mut |this, tested| {
                    if this.is_true(tested) {
                        return Ok(Lottery::Sure(tested.clone()));
                    }
                    this.nested(|this| this.conditional(rest, otherwise, variables))
                })
            }
        })
    }

    fn times(
        &mut self,
        times: &'a Times,
        bindings: &'a [(VariableId, Expr)],
        variables: &mut Variables,
    ) -> Work<Lottery> {
        let Some(((variable, value), rest)) = bindings.split_first() else {
            return self.repeat(&times.count, variables, &|this, variables| {
                Ok(this.value(&times.value, variables)?.one())
            });
        };
        let value = self.value(value, variables)?;
        let all = self.then(&value, &mut |this, value| {
            variables[*variable] = value.clone();
            this.times(times, rest, variables)
        });
        variables[*variable] = Datum::Undefined;
        all
    }

    /// As many of the sequences that `body` gives as `count` says.
    pub(super) fn repeat(
        &mut self,
        count: &'a Expr,
        variables: &mut Variables,
        body: &dyn Fn(&mut Self, &mut Variables) -> Work<Lottery>,
    ) -> Work<Lottery> {
        let (count, mut once) = (self.value(count, variables)?, None::<Lottery>);
        self.then(&count, &mut |this, count| {
            let count = match this.whole(count, "`times`")? {
                None => return Ok(Lottery::failed()),
                Some(..=0) => return Ok(Lottery::empty()),
                Some(count) => count.cast_unsigned(),
            };
            if once.is_none() {
                let (load, each) = this.weighed(|this| {
                    this.charge(STEP, VALUE_UNITS);
                    body(this, variables)
                })?;
                once = Some(each.scaled(load));
            }
            Ok(once.clone().unwrap_or_else(Lottery::failed).repeated(count))
        })
    }

    /// A mapping, or any other value of a `where:` or a `with:`.
    pub(super) fn named_values(
        &mut self,
        expr: &'a Expr,
        spelling: Spelling,
        variables: &mut Variables,
    ) -> Work<Lottery> {
        let ExprKind::Mapping(pairs) = &expr.kind else {
            return self.value(expr, variables);
        };
        let parts = pairs.iter().flat_map(|(key, value)| [key, value]);
        let parts = parts
            .map(|it| self.value(it, variables))
            .collect::<Work<_>>()?;
        self.with_all(parts, &mut |this, parts| match spelling {
            Spelling::Call => this.mapping_of(parts),
            // A field's keys are distinct texts, even if they spell numbers.
            Spelling::Field | Spelling::Count => {
                Ok(Lottery::Sure(Datum::Mapping(parts.as_chunks().0.into())))
            }
        })
    }

    fn mapping_of(&mut self, keys_and_values: &[Datum]) -> Work<Lottery> {
        self.evaluate(|evaluator| evaluator.mapping(keys_and_values))
            .map(Lottery::sure_or_failed)
    }

    fn loop_field(&mut self, id: LoopId, index: usize, variables: &Variables) -> Work<Datum> {
        let (_, len, turn) = variables
            .loops
            .iter()
            .rfind(|it| it.0 == id)
            .copied()
            .unwrap_or((id, 1, 1));
        let field =
            self.apart(|this| this.evaluate(|evaluator| evaluator.loop_field(len, turn, index)))?;
        Ok(field.value.unwrap_or(Datum::Undefined))
    }

    pub(super) fn whole_loop(&mut self, id: LoopId, variables: &Variables) -> Work<Datum> {
        let fields = LOOP_FIELDS.iter().enumerate();
        let pairs =
            fields.map(|(index, name)| Ok([text(name), self.loop_field(id, index, variables)?]));
        pairs.collect::<Work<_>>().map(Datum::Mapping)
    }
}

//! Templates and their tags.

use generator_core::__private::{Builtin, Datum, STEP};
use rustc_hash::FxHashMap;

use super::World;
use crate::ir::walk::{self, Node};
use crate::ir::{Branch, Expr, ExprKind, Loop, Role, Statement, Template, VariableId};
use crate::odds::lottery::{Form, Lottery, items_of, text, turns_of};
use crate::odds::parts::{Keeping, Sorter};
use crate::odds::solver::{Solver, Work};
use crate::odds::variables::Variables;
use crate::odds::weight::Weight;

impl World {
    fn new(variables: Variables) -> Self {
        Self {
            weight: Weight::ONE,
            variables,
            made: Vec::new(),
        }
    }

    /// The sequence of texts that it has printed.
    fn output(&self) -> Lottery {
        Lottery::chain(self.made.iter().cloned()).scaled(self.weight)
    }

    fn printing(mut self, text: Lottery) -> Vec<Self> {
        let goes_on = !text.is_failed();
        self.made.push(text.one());
        goes_on.then_some(self).into_iter().collect()
    }
}

fn forget(worlds: &mut [World], variable: VariableId) {
    for world in worlds {
        world.variables[variable] = Datum::Undefined;
    }
}

/// The text of a sequence of texts.
fn joined(texts: Lottery) -> Lottery {
    match texts.as_sure() {
        Some(sure) => Lottery::Sure(text(
            &items_of(sure)
                .iter()
                .filter_map(Datum::plain_text)
                .collect::<Vec<_>>()
                .concat(),
        )),
        None => Lottery::of(Form::Joined(texts)),
    }
}

impl<'a> Solver<'a> {
    pub(super) fn template(
        &mut self,
        template: &'a Template,
        variables: &mut Variables,
    ) -> Work<Lottery> {
        self.span = self.documents[template.id].span;
        let text = match template.statements() {
            [Statement::Print(value)] => self.print(value, variables)?,
            statements => {
                let (mut worlds, mut last_uses) = (vec![World::new(variables.clone())], None);
                for (index, statement) in statements.iter().enumerate() {
                    worlds = self.statement(statement, worlds)?;
                    if worlds.len() > 1 {
                        // Worlds that differ only in what is read no more become one.
                        for (&variable, &last) in
                            &*last_uses.get_or_insert_with(|| self.last_uses(statements))
                        {
                            if last <= index {
                                forget(&mut worlds, variable);
                            }
                        }
                        worlds = self.merge(worlds)?;
                    }
                }
                joined(Lottery::choice(
                    worlds.iter().map(|it| (Weight::ONE, it.output())).collect(),
                ))
            }
        };
        if template.is_collapsed {
            self.filtered(text, Builtin::Tidy, None)
        } else {
            Ok(text)
        }
    }

    /// For each of a template's own variables, the last statement that sets it or reads it.
    fn last_uses(&self, statements: &[Statement]) -> FxHashMap<VariableId, usize> {
        let mut last = FxHashMap::default();
        for (index, statement) in statements.iter().enumerate() {
            walk::block(std::slice::from_ref(statement), &mut |node| {
                if let Node::Statement(Statement::Set { targets, .. }) = node {
                    last.extend(targets.iter().map(|it| (it.variable, index)));
                } else if let Node::Statement(Statement::Inherit { value: expr, .. })
                | Node::Expr(expr) = node
                    && let ExprKind::Read { variable, .. } = expr.kind
                {
                    last.insert(variable, index);
                }
            });
        }
        last.retain(|&variable, _| self.program[self.generator][variable].role == Role::Local);
        last
    }

    pub(super) fn concatenate(
        &mut self,
        parts: &'a [Expr],
        variables: &mut Variables,
    ) -> Work<Lottery> {
        let texts = parts
            .iter()
            .map(|it| self.print(it, variables).map(Lottery::one));
        Ok(joined(Lottery::chain(texts.collect::<Work<Vec<_>>>()?)))
    }

    fn print(&mut self, value: &'a Expr, variables: &mut Variables) -> Work<Lottery> {
        let value = self.value(value, variables)?;
        self.text_of(&value)
    }

    pub(super) fn text_of(&mut self, value: &Lottery) -> Work<Lottery> {
        if value.is_text() && value.as_sure().is_none() {
            return Ok(value.clone());
        }
        self.then(value, &mut |this, value| {
            let printed = this.printed(value)?.inspect(|text| this.charge_text(text));
            Ok(Lottery::sure_or_failed(printed.map(Datum::Text)))
        })
    }

    /// Makes one world of those whose variables are equal.
    fn merge(&mut self, worlds: Vec<World>) -> Work<Vec<World>> {
        if worlds.len() < 2 {
            return Ok(worlds);
        }
        self.spend(worlds.len())?;
        let mut sorter = Sorter::new(Keeping::All);
        for world in worlds {
            let output = world.output();
            self.check_height(&output)?;
            sorter.add(world.variables, output.weight(), || output);
        }
        let merged = sorter.finish();
        Ok(merged
            .iter()
            .map(|part| World {
                made: vec![part.values.clone()],
                ..World::new(part.key.clone())
            })
            .collect())
    }

    fn block(&mut self, statements: &'a [Statement], world: World) -> Work<Vec<World>> {
        self.nested(|this| {
            statements
                .iter()
                .try_fold(vec![world], |worlds, it| this.statement(it, worlds))
        })
    }

    fn statement(&mut self, statement: &'a Statement, worlds: Vec<World>) -> Work<Vec<World>> {
        self.each_world(worlds, |this, mut world| match statement {
            Statement::Text(literal) => {
                this.charge_text(literal);
                Ok(world.printing(Lottery::Sure(text(literal))))
            }
            Statement::Print(value) => {
                let text = this.print(value, &mut world.variables)?;
                Ok(world.printing(text))
            }
            Statement::Set { targets, values } => {
                let values = this.each_value(values, &mut world.variables)?;
                targets
                    .iter()
                    .zip(values)
                    .rev()
                    .try_fold(vec![world], |worlds, (target, value)| {
                        this.each_world(worlds, |this, world| {
                            this.assign(world, target.variable, &value)
                        })
                    })
            }
            Statement::Inherit { variable, value } => {
                let value = this.value(value, &mut world.variables)?;
                this.assign(world, *variable, &value)
            }
            Statement::Capture { target, body } => this.aside(
                &world,
                |this, fresh| this.block(body, fresh),
                |this, world, output| this.assign(world, target.variable, &joined(output)),
            ),
            Statement::Apply { filters, body, .. } => this.aside(
                &world,
                |this, fresh| this.block(body, fresh),
                |this, mut world, output| {
                    let filtered = this.steps(joined(output), filters, &mut world.variables)?;
                    Ok(world.printing(this.text_of(&filtered)?))
                },
            ),
            Statement::If {
                branches,
                otherwise,
            } => this.inline(&world, |this, fresh| {
                this.branches(branches, otherwise, fresh)
            }),
            Statement::For(for_loop) => {
                this.inline(&world, |this, fresh| this.for_loop(for_loop, fresh))
            }
        })
    }

    /// Runs `body` with no output so far. `finish` gets each world that comes of it, with the output
    /// of `outer`, and what `body` printed there.
    fn aside(
        &mut self,
        outer: &World,
        body: impl FnOnce(&mut Self, World) -> Work<Vec<World>>,
        mut finish: impl FnMut(&mut Self, World, Lottery) -> Work<Vec<World>>,
    ) -> Work<Vec<World>> {
        self.spend(1 + (outer.variables.values.len() + outer.made.len()) / 8)?;
        let inner = body(self, World::new(outer.variables.clone()))?;
        let inner = self.merge(inner)?;
        self.each_world(inner, |this, world| {
            let output = world.output();
            finish(
                this,
                World {
                    weight: outer.weight,
                    variables: world.variables,
                    made: outer.made.clone(),
                },
                output,
            )
        })
    }

    fn inline(
        &mut self,
        outer: &World,
        body: impl FnOnce(&mut Self, World) -> Work<Vec<World>>,
    ) -> Work<Vec<World>> {
        self.aside(outer, body, |_, mut world, output| {
            world.made.push(output);
            Ok(vec![world])
        })
    }

    fn branches(
        &mut self,
        branches: &'a [Branch],
        otherwise: &'a [Statement],
        mut world: World,
    ) -> Work<Vec<World>> {
        let mut worlds = Vec::new();
        for (index, weight) in self.first_of(
            branches.iter().map(|it| &it.condition),
            true,
            &mut world.variables,
        )? {
            let body = branches.get(index).map_or(otherwise, |it| &it.body);
            worlds.extend(self.block(
                body,
                World {
                    weight,
                    ..world.clone()
                },
            )?);
        }
        Ok(worlds)
    }

    fn for_loop(&mut self, for_loop: &'a Loop, mut world: World) -> Work<Vec<World>> {
        let sequence = self.value(&for_loop.sequence, &mut world.variables)?;
        let mut worlds = Vec::new();
        for part in &*self.values(&sequence)? {
            let start = World {
                weight: part.weight,
                ..world.clone()
            };
            let (load, own) =
                self.weighed(|this| this.turns(for_loop, &turns_of(&part.key), start))?;
            worlds.extend(own.into_iter().map(|it| World {
                weight: it.weight * load,
                ..it
            }));
        }
        for &variable in for_loop
            .assigned
            .iter()
            .filter(|&&it| world.variables[it] == Datum::Undefined)
        {
            forget(&mut worlds, variable);
        }
        Ok(worlds)
    }

    fn turns(
        &mut self,
        for_loop: &'a Loop,
        turns: &[[Datum; 2]],
        start: World,
    ) -> Work<Vec<World>> {
        if turns.is_empty() {
            return self.block(&for_loop.otherwise, start);
        }
        let own = [
            for_loop.key.as_ref().map(|it| it.variable),
            Some(for_loop.value.variable),
            for_loop.shadow,
        ];
        let mut worlds = vec![start];
        for (index, [key, value]) in turns.iter().enumerate() {
            self.charge(STEP, 0);
            worlds = self.each_world(worlds, |this, mut world| {
                this.spend(1)?;
                world
                    .variables
                    .loops
                    .push((for_loop.id, turns.len(), index + 1));
                let shadow = for_loop
                    .shadow
                    .map(|_| this.whole_loop(for_loop.id, &world.variables))
                    .transpose()?;
                for (variable, value) in
                    own.iter()
                        .zip([Some(key.clone()), Some(value.clone()), shadow])
                {
                    if let (Some(variable), Some(value)) = (*variable, value) {
                        world.variables[variable] = value;
                    }
                }
                this.block(&for_loop.body, world)
            })?;
            for world in &mut worlds {
                world.variables.loops.pop();
                own.iter()
                    .flatten()
                    .for_each(|&it| world.variables[it] = Datum::Undefined);
            }
            worlds = self.merge(worlds)?;
        }
        Ok(worlds)
    }
}

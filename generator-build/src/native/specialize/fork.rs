//! Branches: runs each arm that a draw may take, and then joins them.

use std::collections::{BTreeMap, BTreeSet};
use std::mem::{replace, swap, take};

use super::Specializer;
use crate::ir::VariableId;
use crate::native::effects::Effects;
use crate::native::facts::Fact;
use crate::native::refusal::Outcome;
use crate::native::routine::Op;
use crate::native::table::Table;
use crate::native::value::Value;

/// Arms that have run, and can still be given more ops.
pub(super) struct Fork {
    /// The key of the arm that is taken.
    pub selector: Table<i64>,
    pub arms: Vec<Arm>,
}

pub(super) struct Arm {
    pub key: i64,
    ops: Vec<Op>,
    /// What is known in it, beside what is known before the fork.
    facts: Vec<Fact>,
    variables: BTreeMap<VariableId, Value>,
    effects: Effects,
}

impl Specializer<'_> {
    pub(super) fn branch(
        &mut self,
        condition: &Table<bool>,
        run: impl Fn(&mut Self, bool) -> Outcome<Value>,
    ) -> Outcome<Value> {
        let selector = condition.map(|&truth| i64::from(truth));
        self.switch(&selector, &|this, key| run(this, key == 1))
    }

    /// What `run` gives for the key that `selector` has at the draw.
    pub(super) fn switch(
        &mut self,
        selector: &Table<i64>,
        run: &dyn Fn(&mut Self, i64) -> Outcome<Value>,
    ) -> Outcome<Value> {
        self.switch_partly(selector, &|this, key| run(this, key).map(Some))
    }

    /// The same, where nothing will read the value of an arm that gives none.
    pub(super) fn switch_partly(
        &mut self,
        selector: &Table<i64>,
        run: &dyn Fn(&mut Self, i64) -> Outcome<Option<Value>>,
    ) -> Outcome<Value> {
        let selector = self.builder.masked(selector)?;
        if let Some(&only) = selector.as_constant() {
            let value = self.nested(|this| run(this, only))?;
            return Ok(value.unwrap_or_else(Value::undefined));
        }
        let (mut fork, values) = self.split(selector, run)?;
        let value = self.merge(&mut fork, values)?;
        self.join(fork).map(|()| value)
    }

    pub(super) fn split<T>(
        &mut self,
        selector: Table<i64>,
        run: &dyn Fn(&mut Self, i64) -> Outcome<T>,
    ) -> Outcome<(Fork, Vec<T>)> {
        let (mut arms, mut results) = (Vec::new(), Vec::new());
        for key in selector.values().copied().collect::<BTreeSet<i64>>() {
            let mut arm = Arm {
                key,
                ops: Vec::new(),
                facts: Vec::new(),
                variables: self.frame.variables.clone(),
                effects: self.effects,
            };
            self.builder.work += selector.cells().len();
            results.push(self.within(&mut arm, |this| {
                this.builder.assume(&selector.map(|&other| other == key));
                this.nested(|this| run(this, key))
            })?);
            arms.push(arm);
        }
        Ok((Fork { selector, arms }, results))
    }

    /// Goes on at the end of `arm`.
    pub(super) fn within<T>(&mut self, arm: &mut Arm, run: impl FnOnce(&mut Self) -> T) -> T {
        let exchange = |this: &mut Self, arm: &mut Arm| {
            swap(&mut this.builder.ops, &mut arm.ops);
            swap(&mut this.frame.variables, &mut arm.variables);
            swap(&mut this.effects, &mut arm.effects);
        };
        let known = self.builder.facts.len();
        self.builder.facts.append(&mut arm.facts);
        exchange(self, arm);
        let result = run(self);
        exchange(self, arm);
        arm.facts = self.builder.facts.split_off(known);
        result
    }

    /// Merges the arms' variables, and writes the fork.
    pub(super) fn join(&mut self, mut fork: Fork) -> Outcome<()> {
        let assigned = fork.arms.iter().flat_map(|arm| arm.variables.keys());
        for variable in assigned.copied().collect::<BTreeSet<_>>() {
            let values = fork.arms.iter().map(|arm| {
                let value = arm.variables.get(&variable).cloned();
                Some(value.unwrap_or_else(Value::undefined))
            });
            let values = values.collect();
            let value = self.merge(&mut fork, values)?;
            self.assign(variable, value);
        }
        let effects = fork.arms.iter().map(|arm| arm.effects);
        self.effects = effects.fold(self.effects, Effects::or);
        let arms = fork
            .arms
            .iter_mut()
            .map(|arm| (arm.key, take(&mut arm.ops)));
        let switch = Op::Switch(fork.selector.scalar(), arms.collect());
        self.builder.ops.push(switch);
        Ok(())
    }

    /// Runs the body of a loop once. Gives its ops, and what one turn costs.
    pub(super) fn loop_body<T>(
        &mut self,
        run: impl FnOnce(&mut Self) -> Outcome<T>,
    ) -> Outcome<(T, Vec<Op>, Effects)> {
        let (ops, effects) = (take(&mut self.builder.ops), take(&mut self.effects));
        // A loop may take no turn, so nothing that the body works out may be read after it.
        let (known, variables) = (self.builder.facts.len(), self.frame.variables.clone());
        let result = run(self)?;
        self.builder.facts.truncate(known);
        self.frame.variables = variables;
        let body = replace(&mut self.builder.ops, ops);
        Ok((result, body, replace(&mut self.effects, effects)))
    }
}

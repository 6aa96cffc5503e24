//! Nested tables.

use std::rc::Rc;

use generator_core::__private::{Datum, STEP, VALUE_UNITS};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::ir::{Action, Body, Expr, ExprKind, Table};
use crate::odds::lottery::{Branch, Form, Lottery, is_named, pairs_of, text, turns_of};
use crate::odds::query::address;
use crate::odds::solver::{Solver, Work};
use crate::odds::variables::Variables;
use crate::odds::weight::Weight;
use crate::source::Span;

type Fields = Vec<(Datum, Lottery)>;
/// Gives the sequence that stands for one item.
type Expander<'e, 'a> = &'e mut dyn FnMut(&mut Solver<'a>, &Lottery) -> Work<Lottery>;

impl<'a> Solver<'a> {
    pub(super) fn table(&mut self, table: &'a Table, variables: &mut Variables) -> Work<Lottery> {
        let stacks = self.actions(&table.actions, table, variables)?;
        Ok(if table.merges {
            Lottery::of(Form::Merged(stacks))
        } else {
            stacks
        })
    }

    fn actions(
        &mut self,
        actions: &'a [Action],
        table: &'a Table,
        variables: &mut Variables,
    ) -> Work<Lottery> {
        let each = self.nested(|this| {
            actions
                .iter()
                .map(|it| this.action(it, table, variables))
                .collect::<Work<Vec<_>>>()
        })?;
        Ok(Lottery::chain(each))
    }

    fn action(
        &mut self,
        action: &'a Action,
        table: &'a Table,
        variables: &mut Variables,
    ) -> Work<Lottery> {
        match action {
            Action::First(arms) => {
                let ways = self.first_of(arms.iter().map(|it| &it.0), true, variables)?;
                let stacks = self.among(ways, &mut |this, &index| {
                    this.actions(arms.get(index).map_or(&[], |it| &it.1), table, variables)
                })?;
                Ok(gathered(&stacks))
            }
            Action::Choose(choice) => {
                let stacks = self.choose(
                    choice,
                    variables,
                    &|this, row, variables| this.actions(&row.body, table, variables),
                    &|_| Lottery::empty(),
                )?;
                Ok(gathered(&stacks))
            }
            Action::Repeat { times, body } => self.repeat(times, variables, &|this, variables| {
                this.actions(body, table, variables)
            }),
            Action::Give {
                kind,
                item,
                is_each,
                amount,
            } => {
                let (items, row) = (self.value(item, variables)?, item.location.scalar.span);
                let give: Expander<'_, 'a> = &mut |this, item| {
                    let amount = this.value(amount, variables)?;
                    this.give(item, &amount, kind.as_ref(), table, row)
                };
                if *is_each {
                    self.expand(&items, false, give)
                } else {
                    give(self, &items)
                }
            }
            Action::Adopt { stacks, kinds } => self.adopt(stacks, kinds, table, variables),
            Action::Equip { body, properties } => {
                let stacks = self.actions(body, table, variables)?;
                self.expand(&stacks, false, &mut |this, stack| {
                    this.change(stack, &mut |this, fields| {
                        let Some((_, props)) = fields.last_mut() else {
                            return Ok(());
                        };
                        *props = this.change(props, &mut |this, props| {
                            this.equip(props, properties, variables)
                        })?;
                        Ok(())
                    })
                    .map(Lottery::one)
                })
            }
        }
    }

    /// A sequence of one stack, or of none if the item is null or the amount is not above 0.
    fn give(
        &mut self,
        item: &Lottery,
        amount: &Lottery,
        kind: Option<&Rc<str>>,
        table: &Table,
        row: Span,
    ) -> Work<Lottery> {
        let (item, no_item) = item.by_presence();
        let is_above_zero = |it: &Datum| it.as_int() > Some(0);
        let (amount, mut nothing) = (
            amount.clone(),
            Vec::from_iter(no_item.map(|it| it * amount.weight())),
        );
        let amounts = self.values(&amount)?;
        let amount = if amounts.iter().all(|it| is_above_zero(&it.key)) {
            amount
        } else {
            let none = Weight::sum(
                amounts
                    .iter()
                    .filter(|it| !is_above_zero(&it.key))
                    .map(|it| it.weight),
            );
            nothing.extend(
                none.filter(|_| !item.is_failed())
                    .map(|it| it * item.weight()),
            );
            Lottery::choice(
                amounts
                    .iter()
                    .filter(|it| is_above_zero(&it.key))
                    .map(|it| (it.weight, Lottery::Sure(it.key.clone())))
                    .collect(),
            )
        };
        let mut fields = Fields::from_iter(
            kind.map(|kind| (text("kind"), Lottery::Sure(Datum::Text(kind.clone())))),
        );
        fields.extend([(text("item"), item), (text("amount"), amount)]);
        fields.extend(self.no_props(table));
        // Each table that hands the stack on copies it.
        self.charge(
            self.levels * (STEP + 32),
            self.levels * VALUE_UNITS * (2 * fields.len() as u64 + 3),
        );
        let mut branches = vec![(Weight::ONE, Lottery::stack(fields, Some(row)).one())];
        branches.extend(Weight::sum(nothing).map(|it| (it, Lottery::empty())));
        Ok(Lottery::choice(branches))
    }

    /// The field `props` of a stack that has no property set, if the table has any.
    fn no_props(&self, table: &Table) -> Option<(Datum, Lottery)> {
        let pairs = self.documents[table.stacks.props?]
            .fields()?
            .iter()
            .map(|it| [text(&it.name), Datum::Null]);
        Some((
            text("props"),
            Lottery::Sure(Datum::Mapping(pairs.collect())),
        ))
    }

    fn equip(
        &mut self,
        props: &mut Fields,
        properties: &'a [(usize, Expr)],
        variables: &mut Variables,
    ) -> Work<()> {
        self.charge(STEP, VALUE_UNITS * (2 * props.len() as u64 + 10));
        for (index, value) in properties {
            if let (set, Some(unset)) = props[*index].1.by_presence() {
                props[*index].1 = Lottery::choice(vec![
                    (Weight::ONE, set),
                    self.branch(unset, |this| this.value(value, variables))?,
                ]);
            }
        }
        Ok(())
    }

    fn adopt(
        &mut self,
        call: &'a Expr,
        kinds: &[(Rc<str>, Rc<str>)],
        table: &Table,
        variables: &mut Variables,
    ) -> Work<Lottery> {
        let stacks = self.value(call, variables)?;
        let callee = if let ExprKind::Generate(call) = &call.kind {
            call.target.known()
        } else {
            None
        };
        let has_our_props = table.stacks.props.is_none()
            || callee.is_some_and(|id| matches!(&self.program[id].body, Body::Table(theirs) if theirs.stacks.props.is_some()));
        if stacks.is_sequence() && has_our_props && kinds.iter().all(|(theirs, own)| theirs == own)
        {
            return Ok(stacks);
        }
        let keeps_kinds_apart =
            kinds.iter().map(|it| &it.1).collect::<FxHashSet<_>>().len() == kinds.len();
        self.expand(&stacks, keeps_kinds_apart, &mut |this, stack| {
            this.change(stack, &mut |this, fields| {
                let theirs = is_named(&fields[0].0, "kind").then(|| fields.remove(0).1);
                let theirs = theirs
                    .and_then(|it| it.as_sure()?.plain_text())
                    .unwrap_or_default();
                let own = kinds.iter().find(|it| it.0 == theirs && !it.1.is_empty());
                fields.splice(
                    ..0,
                    own.map(|it| (text("kind"), Lottery::Sure(Datum::Text(it.1.clone())))),
                );
                if !fields.iter().any(|it| is_named(&it.0, "props")) {
                    fields.extend(this.no_props(table));
                }
                Ok(())
            })
            .map(Lottery::one)
        })
    }

    /// A stack or a record, with its fields changed.
    fn change(
        &mut self,
        record: &Lottery,
        change: &mut dyn FnMut(&mut Self, &mut Fields) -> Work<()>,
    ) -> Work<Lottery> {
        self.spend(1)?;
        let (is_stack, mut fields) = match (record.form(), record.as_sure()) {
            (Some(Form::Choice(branches)), _) => {
                let changed = branches
                    .iter()
                    .map(|(weight, it)| self.branch(*weight, |this| this.change(it, change)));
                return changed.collect::<Work<_>>().map(Lottery::choice);
            }
            (Some(Form::Record { is_stack, fields }), _) => (*is_stack, fields.clone()),
            (_, sure) => {
                let pairs = sure
                    .and_then(pairs_of)
                    .ok_or_else(|| self.obstacle("a value that may be no stack"))?;
                (
                    matches!(sure, Some(Datum::Compound(..))),
                    pairs
                        .iter()
                        .map(|[key, value]| (key.clone(), Lottery::Sure(value.clone())))
                        .collect(),
                )
            }
        };
        change(self, &mut fields)?;
        Ok(if is_stack {
            Lottery::stack(fields, record.node().and_then(|it| it.row))
        } else {
            Lottery::record(fields)
        })
    }

    /// `sequence`, with each item replaced by what `expander` gives for it. `commutes` says that it
    /// makes no difference whether stacks are merged before that or after.
    fn expand(
        &mut self,
        sequence: &Lottery,
        commutes: bool,
        expander: Expander<'_, 'a>,
    ) -> Work<Lottery> {
        self.check_height(sequence)?;
        let mut weighed = |this: &mut Self, item: &Lottery| {
            this.weighed(|this| expander(this, item))
                .map(|(load, it)| it.scaled(load))
        };
        self.expand_part(sequence, commutes, &mut weighed, &mut FxHashMap::default())
    }

    fn expand_part(
        &mut self,
        sequence: &Lottery,
        commutes: bool,
        expander: Expander<'_, 'a>,
        known: &mut FxHashMap<usize, [Lottery; 2]>,
    ) -> Work<Lottery> {
        self.spend(1)?;
        let node = match sequence {
            Lottery::Random(node) => node,
            Lottery::Sure(datum) => {
                let each = turns_of(datum)
                    .into_iter()
                    .map(|[_, item]| expander(self, &Lottery::Sure(item)));
                return each.collect::<Work<Vec<_>>>().map(Lottery::chain);
            }
        };
        if let Some([_, expanded]) = known.get(&address(&**node)) {
            return Ok(expanded.clone());
        }
        let mut part =
            |this: &mut Self, part: &Lottery| this.expand_part(part, commutes, expander, known);
        let replaced = match &node.form {
            Form::Choice(branches) => {
                let each = branches
                    .iter()
                    .map(|(weight, it)| Ok((*weight, part(self, it)?)));
                gathered(&Lottery::choice(each.collect::<Work<_>>()?))
            }
            Form::One(item) => expander(self, item)?,
            Form::Chain(parts) => Lottery::chain(
                parts
                    .iter()
                    .map(|it| part(self, it))
                    .collect::<Work<Vec<_>>>()?,
            ),
            Form::Repeat(each, times) => part(self, each)?.repeated(*times),
            Form::Merged(stacks) if commutes => Lottery::of(Form::Merged(part(self, stacks)?)),
            Form::Merged(stacks) => {
                let merged = self.merged(stacks)?;
                part(self, &merged)?
            }
            Form::Record { .. } | Form::Joined(_) | Form::Filtered(..) => {
                return Err(self.obstacle("a value that may be no sequence"));
            }
        };
        known.insert(address(&**node), [sequence.clone(), replaced.clone()]);
        Ok(replaced)
    }
}

/// The same choice, with its rows of one stack made one row of a random stack. What a question
/// reads of that stack is then worked out once, and remembered for other questions.
fn gathered(stacks: &Lottery) -> Lottery {
    fn sort(weight: Weight, stacks: &Lottery, sorted: &mut [Vec<Branch>; 3]) {
        match stacks.form() {
            Some(Form::One(stack)) => sorted[0].push((weight, stack.clone())),
            // A choice that was gathered already has few branches.
            Some(Form::Choice(branches))
                if branches.len() <= 2 && branches.iter().all(|(_, it)| is_short(it)) =>
            {
                for (own, branch) in branches {
                    sort(weight * *own, branch, sorted);
                }
            }
            _ => sorted[1 + usize::from(stacks.is_empty())].push((weight, stacks.clone())),
        }
    }
    fn is_short(stacks: &Lottery) -> bool {
        match stacks.form() {
            Some(Form::Choice(branches)) => matches!(&branches[..], [(_, only)] if is_short(only)),
            form => matches!(form, Some(Form::One(_))) || stacks.is_empty(),
        }
    }
    let Some(Form::Choice(branches)) = stacks.form() else {
        return stacks.clone();
    };
    let mut sorted = [const { Vec::new() }; 3];
    for (weight, branch) in branches {
        sort(*weight, branch, &mut sorted);
    }
    let [single, mut branches, empty] = sorted;
    branches.push((Weight::ONE, Lottery::choice(single).one()));
    branches.extend(Weight::sum(empty.into_iter().map(|it| it.0)).map(|it| (it, Lottery::empty())));
    Lottery::choice(branches)
}

//! The stacks that a nested table gives. They wait on the VM's own stack until the table ends.

use super::specialized::find;
use crate::error::Result;
use crate::image::layout::{Property, StackShape};
use crate::vm::{Args, STEP, VALUE_UNITS, Val, Vm};

/// The parts of one stack. Those that its table lacks are undefined.
#[derive(Clone, Copy)]
struct Parts {
    kind: Val,
    item: Val,
    amount: i64,
    props: Val,
}

impl Parts {
    fn read(vm: &Vm<'_, '_>, stack: Val) -> Self {
        let part = |name| vm.heap.part(stack, name);
        let amount = if let Val::Int(amount) = part("amount") {
            amount
        } else {
            0
        };
        Self {
            kind: part("kind"),
            item: part("item"),
            amount,
            props: part("props"),
        }
    }

    fn write(self, vm: &mut Vm<'_, '_>, shape: Val) -> Result<Val> {
        let shape: StackShape = vm.heap.image.read(shape.reference());
        let start = vm.stack.len();
        if self.kind.is_set() {
            vm.stack.extend([Val::Literal(shape.kind), self.kind]);
        }
        vm.stack.extend([
            Val::Literal(shape.item),
            self.item,
            Val::Literal(shape.amount),
            Val::Int(self.amount),
        ]);
        if shape.properties != 0 {
            let props = if self.props.is_set() {
                self.props
            } else {
                unset(vm, shape)?
            };
            vm.stack.extend([Val::Literal(shape.props), props]);
        }
        let node = vm.collect(start)?;
        vm.heap.mark_stack(node);
        Ok(Val::Mapping(node))
    }

    fn push(self, vm: &mut Vm<'_, '_>, shape: Val) -> Result<()> {
        vm.budget.spend(STEP)?;
        vm.budget.hold(VALUE_UNITS)?;
        let stack = self.write(vm, shape)?;
        vm.stack.push(stack);
        Ok(())
    }
}

fn unset(vm: &mut Vm<'_, '_>, shape: StackShape) -> Result<Val> {
    let start = vm.stack.len();
    for name in vm.heap.image.table::<u32>(shape.properties).iter() {
        vm.stack.extend([Val::Literal(name), Val::Null]);
    }
    vm.collect(start).map(Val::Mapping)
}

/// Where the values that are pushed from now on start.
#[expect(clippy::unnecessary_wraps, reason = "all built-ins have one signature")]
pub fn mark(vm: &mut Vm<'_, '_>, _: &Args) -> Result<Val> {
    Ok(Val::count(vm.stack.len()))
}

/// The values since a mark, as a sequence.
pub fn gather(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    vm.collect(args[0].as_count()).map(Val::Sequence)
}

pub fn give(vm: &mut Vm<'_, '_>, &[item, amount, kind, shape, ..]: &Args) -> Result<Val> {
    let amount = vm.whole(amount, "an amount")?;
    if amount > 0 && item.is_set() {
        Parts {
            kind,
            item,
            amount,
            props: Val::Undefined,
        }
        .push(vm, shape)?;
    }
    Ok(Val::Null)
}

/// Gives another table's stacks. `kinds` has this table's name for each of that one's kinds.
pub fn adopt(vm: &mut Vm<'_, '_>, &[stacks, kinds, shape, ..]: &Args) -> Result<Val> {
    for index in 0..vm.heap.len(stacks).unwrap_or(0) {
        let parts = Parts::read(vm, vm.heap.nth(stacks, index)[1]);
        let kind = find(vm.heap.image, kinds.reference(), vm.heap.str(parts.kind));
        Parts {
            kind: kind.map_or(Val::Undefined, Val::Literal),
            ..parts
        }
        .push(vm, shape)?;
    }
    Ok(Val::Null)
}

/// Gives each stack since a mark the properties that it lacks.
pub fn equip(vm: &mut Vm<'_, '_>, &[mark, properties, shape, ..]: &Args) -> Result<Val> {
    let properties = vm.heap.image.table::<Property>(properties.reference());
    for place in mark.as_count()..vm.stack.len() {
        vm.budget.spend(STEP)?;
        let (parts, start) = (Parts::read(vm, vm.stack[place]), vm.stack.len());
        if let Val::Mapping(node) = parts.props {
            vm.stack.extend_from_slice(vm.heap.items(node));
        }
        for Property { index, code } in properties.iter() {
            let slot = start + 2 * index as usize + 1;
            if !vm.stack[slot].is_set() {
                vm.run(code)?;
                vm.stack[slot] = vm.pop();
            }
        }
        let props = Val::Mapping(vm.collect(start)?);
        vm.stack[place] = Parts { props, ..parts }.write(vm, shape)?;
    }
    Ok(Val::Null)
}

/// Adds up the stacks since a mark that differ only in amount.
pub fn merge(vm: &mut Vm<'_, '_>, &[mark, shape, ..]: &Args) -> Result<Val> {
    let mut merged = alloc::vec::Vec::<Parts>::new();
    for place in mark.as_count()..vm.stack.len() {
        let (parts, mut work) = (Parts::read(vm, vm.stack[place]), 0);
        let earlier = merged.iter_mut().find(|other| {
            let pairs = [
                (parts.item, other.item),
                (parts.kind, other.kind),
                (parts.props, other.props),
            ];
            pairs
                .into_iter()
                .all(|(left, right)| vm.heap.is_same(left, right, &mut work))
        });
        match earlier {
            Some(earlier) => earlier.amount = earlier.amount.saturating_add(parts.amount),
            None => merged.push(parts),
        }
        vm.budget.spend(work)?;
    }
    vm.stack.truncate(mark.as_count());
    merged
        .into_iter()
        .try_for_each(|parts| parts.push(vm, shape))?;
    Ok(Val::Null)
}

pub fn print(vm: &mut Vm<'_, '_>, &[stack, is_tidied, ..]: &Args) -> Result<Val> {
    let Parts { item, amount, .. } = Parts::read(vm, stack);
    if amount != 1 {
        vm.out.push_int(amount)?;
        vm.out.push(crate::text::TIMES)?;
    }
    vm.print(item, vm.heap.is_true(is_tidied))
        .map(|()| Val::Null)
}

/// One entry, which the compiler found.
pub fn entry(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    vm.picked(args[0].reference(), args[1].reference())
}

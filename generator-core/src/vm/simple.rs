//! The instructions that can neither fail nor call a built-in, in a loop that stays in registers.

use alloc::vec::Vec;

use super::{Heap, Val};
use crate::image::layout::Layout;
use crate::image::{Constant, Instruction, Opcode, Shortcut};

/// Runs from `pc` for as long as it can. Gives the first instruction that it left, and how many it ran.
///
/// It needs no budget: every turn of a loop starts with a built-in.
#[inline(never)]
pub fn run(heap: &Heap<'_>, stack: &mut Vec<Val>, frame: usize, mut pc: u32) -> (u32, u64) {
    let image = heap.image;
    let mut count = 0;
    loop {
        let instruction: Instruction = image.read(pc);
        let Instruction { small, operand, .. } = instruction;
        let slot = || frame + small as usize;
        let mut next = pc + Instruction::WORDS;
        match instruction.code {
            Opcode::Jump => next = operand,
            Opcode::JumpUnless => {
                if !stack.last().is_some_and(|top| is_true(heap, top)) {
                    next = operand;
                }
                stack.pop();
            }
            Opcode::KeepIfTrue => match stack.last() {
                Some(top) if is_true(heap, top) => next = operand,
                _ => drop(stack.pop()),
            },
            Opcode::KeepIfSet => match stack.last() {
                Some(top) if top.is_set() => next = operand,
                _ => drop(stack.pop()),
            },
            Opcode::Store => match stack.pop() {
                // It was just written in two halves, and reading it whole would stall.
                Some(Val::Int(number)) => stack[slot()] = Val::Int(number),
                Some(value) => stack[slot()] = value,
                None => {}
            },
            Opcode::Constant => stack.push(heap.scalar(Constant::decode(operand))),
            Opcode::Reference => stack.push(Val::Reference(operand)),
            Opcode::Load => match stack[slot()] {
                Val::Int(number) => stack.push(Val::Int(number)),
                Val::Undefined => break,
                value => stack.push(value),
            },
            Opcode::TryLoad => stack.push(stack[slot()]),
            Opcode::LoadIfSet => {
                if let Some(value) = stack[slot()].given() {
                    stack.push(value);
                    next = operand;
                }
            }
            Opcode::Operate => {
                let [.., left, Val::Int(right)] = stack.as_mut_slice() else {
                    break;
                };
                if shortcut(instruction.shortcut(), left, *right).is_none() {
                    break;
                }
                stack.pop();
            }
            Opcode::OperateWith => {
                let apply = |left| shortcut(instruction.shortcut(), left, operand.into());
                if stack.last_mut().and_then(apply).is_none() {
                    break;
                }
            }
            Opcode::UnlessInt => {
                if !matches!(stack.last(), Some(Val::Int(_))) {
                    break;
                }
            }
            Opcode::Return
            | Opcode::Text
            | Opcode::SpacedText
            | Opcode::PrintPick
            | Opcode::PrintCall
            | Opcode::PrintDice
            | Opcode::Rewrite
            | Opcode::Choose
            | Opcode::RewriteAll
            | Opcode::Open
            | Opcode::Close
            | Opcode::Pick
            | Opcode::Call
            | Opcode::Dice
            | Opcode::CallBuiltin
            | Opcode::Effect
            | Opcode::Credit
            | Opcode::Conform => break,
        }
        (pc, count) = (next, count + 1);
    }
    (pc, count)
}

/// Replaces `value` by what an operator gives for whole numbers, unless that takes the built-in's
/// wider rules.
#[inline]
fn shortcut(operator: Shortcut, value: &mut Val, right: i64) -> Option<()> {
    let Val::Int(left) = *value else {
        return None;
    };
    // A small device divides 32 bits itself, and 64 only through a long routine.
    let narrow = || Some((u32::try_from(left).ok()?, u32::try_from(right).ok()?));
    *value = match operator {
        Shortcut::Add => Val::Int(left.checked_add(right)?),
        Shortcut::Subtract => Val::Int(left.checked_sub(right)?),
        Shortcut::Multiply => Val::Int(left.checked_mul(right)?),
        Shortcut::FloorDivide => Val::Int(narrow().and_then(|(a, b)| a.checked_div(b))?.into()),
        Shortcut::Remainder => Val::Int(narrow().and_then(|(a, b)| a.checked_rem(b))?.into()),
        Shortcut::Equal => Val::Bool(left == right),
        Shortcut::NotEqual => Val::Bool(left != right),
        Shortcut::Less => Val::Bool(left < right),
        Shortcut::LessOrEqual => Val::Bool(left <= right),
        Shortcut::Greater => Val::Bool(left > right),
        Shortcut::GreaterOrEqual => Val::Bool(left >= right),
    };
    Some(())
}

#[inline]
fn is_true(heap: &Heap<'_>, value: &Val) -> bool {
    match *value {
        Val::Bool(value) => value,
        _ => heap.is_true(*value),
    }
}

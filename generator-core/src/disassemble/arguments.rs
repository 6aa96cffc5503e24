//! Works out what each `Reference` stands for, by following it on the stack to the built-in that
//! takes it.

use alloc::collections::BTreeMap;
use alloc::vec;
use alloc::vec::Vec;

use super::code::jump_targets;
use crate::builtins::{Builtin, FILTER_ARGUMENT, Kind, MARKUP_ARGUMENT};
use crate::image::{Image, Instruction, Opcode};

/// What the operand of a `Reference` is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Referent {
    Number,
    Slot,
    Code,
    /// A record that starts with its name, and the word for its kind.
    Named(&'static str),
    Pool,
    Formula,
    Formulas,
    Forms,
    Blocklist,
    LoopField,
}

/// The name of the argument at `position`.
pub fn parameter_name(builtin: Builtin, position: usize) -> &'static str {
    // A variant of a built-in takes that one's arguments.
    let signature = match (builtin, position) {
        (
            Builtin::PickWeighed | Builtin::PickSifted | Builtin::PickSeveral | Builtin::PickStable,
            _,
        ) => Builtin::Pick,
        (Builtin::GenerateUndoing, _) => Builtin::Generate,
        (Builtin::CountTo, _) => Builtin::Range,
        (Builtin::TidyLines | Builtin::Chomp | Builtin::Escape, 0) => return "subject",
        (Builtin::Escape, _) | (Builtin::OverEscapes, MARKUP_ARGUMENT) => return "markup",
        (Builtin::OverTags | Builtin::OverEscapes, FILTER_ARGUMENT) => return "filter",
        (Builtin::OverEscapes, 1..) => return "argument",
        _ => match Builtin::ALL
            .iter()
            .find(|it| it.inflects() && it.over_tags() == builtin)
        {
            Some(_) if position == MARKUP_ARGUMENT => return "markup",
            Some(&plain) => plain,
            None => builtin,
        },
    }
    .signature();
    let has_subject = matches!(signature.kind, Kind::Filter | Kind::Grammar | Kind::Test);
    let index = position.checked_sub(has_subject.into());
    index.map_or("subject", |index| signature.parameters[index].name)
}

fn referent(builtin: Builtin, position: usize) -> Referent {
    match (builtin, parameter_name(builtin, position)) {
        (Builtin::LoopField, "name") => Referent::LoopField,
        (Builtin::RollNamed, "formula") => Referent::Named("roll"),
        (_, "formula") => Referent::Formula,
        (_, "formulas") => Referent::Formulas,
        (_, "forms") => Referent::Forms,
        (_, "list") => Referent::Named("list"),
        (_, "name") => Referent::Named("generator"),
        (_, "where" | "weight") => Referent::Pool,
        (_, "slot" | "slots") => Referent::Slot,
        (_, "code" | "cell") => Referent::Code,
        (_, "blocklist") => Referent::Blocklist,
        _ => Referent::Number,
    }
}

/// What is known of a value on the stack.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Operand {
    /// Pushed by the `Reference` at this index of the code.
    Reference(usize),
    /// Pushed by `Open`.
    Open,
    Value,
}

/// The referent of each instruction of `code`. It means something only for a `Reference`.
pub fn referents(
    image: Image<'_>,
    builtins: &[Builtin],
    code: &[(u32, Instruction)],
) -> Vec<Referent> {
    let mut referents = vec![Referent::Number; code.len()];
    let mut stack = Vec::new();
    let mut stack_at_target = BTreeMap::new();
    for (index, &(pc, instruction)) in code.iter().enumerate() {
        stack = stack_at_target.remove(&pc).unwrap_or(stack);
        if instruction.code == Opcode::JumpUnless {
            stack.pop();
        }
        stack.extend((instruction.code == Opcode::LoadIfSet).then_some(Operand::Value));
        for target in jump_targets(image, instruction) {
            stack_at_target
                .entry(target)
                .or_insert_with(|| stack.clone());
        }
        match instruction.code {
            Opcode::Reference => stack.push(Operand::Reference(index)),
            Opcode::Constant
            | Opcode::Load
            | Opcode::TryLoad
            | Opcode::Pick
            | Opcode::Call
            | Opcode::Dice => stack.push(Operand::Value),
            Opcode::Store
            | Opcode::KeepIfTrue
            | Opcode::KeepIfSet
            | Opcode::LoadIfSet
            | Opcode::Operate => {
                stack.pop();
            }
            Opcode::Open => stack.push(Operand::Open),
            Opcode::Close => {
                while stack.pop().is_some_and(|top| top != Operand::Open) {}
                stack.push(Operand::Value);
            }
            Opcode::CallBuiltin | Opcode::Effect => {
                let builtin = builtins[instruction.small as usize];
                for position in instruction.popped_positions() {
                    if let Some(Operand::Reference(pusher)) = stack.pop() {
                        referents[pusher] = referent(builtin, position);
                        let items = code[pusher].1.operand as usize * values_per_item(builtin);
                        stack.truncate(stack.len().saturating_sub(items));
                    }
                }
                stack.extend((instruction.code == Opcode::CallBuiltin).then_some(Operand::Value));
            }
            Opcode::Return
            | Opcode::Text
            | Opcode::SpacedText
            | Opcode::PrintPick
            | Opcode::PrintCall
            | Opcode::PrintDice
            | Opcode::Rewrite
            | Opcode::RewriteAll
            | Opcode::Choose
            | Opcode::Jump
            | Opcode::JumpUnless
            | Opcode::Credit
            | Opcode::OperateWith
            | Opcode::Conform
            | Opcode::UnlessInt => {}
        }
    }
    referents
}

/// A built-in that makes a collection is given a count of items, and pops them itself.
const fn values_per_item(builtin: Builtin) -> usize {
    match builtin {
        Builtin::MakeSequence => 1,
        Builtin::MakeMapping | Builtin::MakeRecord => 2,
        _ => 0,
    }
}

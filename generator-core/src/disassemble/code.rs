//! Finds a generator's instructions. The image says only where they start.

use alloc::vec;
use alloc::vec::Vec;

use crate::image::layout::{Choice, Layout};
use crate::image::{Image, Instruction, Opcode};

/// Each instruction with its offset, from `start` to the first `Return` that no jump passes.
pub fn read(image: Image<'_>, start: u32) -> Vec<(u32, Instruction)> {
    let (mut code, mut furthest) = (Vec::new(), start);
    for pc in (start..).step_by(Instruction::WORDS as usize) {
        let instruction: Instruction = image.read(pc);
        code.push((pc, instruction));
        furthest = jump_targets(image, instruction)
            .into_iter()
            .fold(furthest, u32::max);
        if instruction.code == Opcode::Return && pc >= furthest {
            break;
        }
    }
    code
}

pub fn jump_targets(image: Image<'_>, instruction: Instruction) -> Vec<u32> {
    match instruction.code {
        Opcode::Jump
        | Opcode::JumpUnless
        | Opcode::KeepIfTrue
        | Opcode::KeepIfSet
        | Opcode::LoadIfSet => {
            vec![instruction.operand]
        }
        Opcode::Choose => {
            let choice: Choice = image.read(instruction.operand);
            image.table(choice.targets).iter().collect()
        }
        _ => Vec::new(),
    }
}

//! The instructions that use the stack.

use super::output::Enclosing;
use super::{NO_ARGS, Val, Vm, simple};
use crate::error::{Quoted, Result, error};
use crate::image::layout::Layout;
use crate::image::{Instruction, Opcode, Pool};

impl Vm<'_, '_> {
    /// Runs from `pc` up to an instruction that writes to the output or returns, and says where that is.
    /// After an error, `self.pc` is the instruction that failed.
    #[inline(never)]
    pub(super) fn compute(&mut self, mut pc: u32) -> Result<u32> {
        loop {
            let (at, count) = simple::run(&self.heap, &mut self.stack, self.frame, pc);
            self.pc = at;
            self.budget.spend(count + 1)?;
            let instruction: Instruction = self.heap.image.read(at);
            if let Opcode::Return
            | Opcode::Text
            | Opcode::SpacedText
            | Opcode::PrintPick
            | Opcode::PrintCall
            | Opcode::PrintDice
            | Opcode::Rewrite
            | Opcode::Choose = instruction.code
            {
                return Ok(at);
            }
            match self.work(instruction) {
                Ok(Some(value)) => self.stack.push(value),
                Ok(None) => {}
                Err(error) => {
                    self.pc = at;
                    return Err(error);
                }
            }
            pc = at + Instruction::WORDS;
        }
    }

    /// Runs an instruction that [`simple::run`] left, and gives what it pushes.
    #[inline]
    fn work(&mut self, instruction: Instruction) -> Result<Option<Val>> {
        Ok(Some(match instruction.code {
            Opcode::CallBuiltin => self.call_with_stack(instruction)?,
            Opcode::Effect => return self.call_with_stack(instruction).map(|_| None),
            Opcode::Load => return Err(self.undefined(instruction.operand)),
            Opcode::Operate | Opcode::OperateWith => {
                let right = match instruction.code {
                    Opcode::OperateWith => Val::Int(instruction.operand.into()),
                    _ => self.pop(),
                };
                let left = self.pop();
                self.call_builtin_on(instruction.operator_builtin(), left, right)?
            }
            Opcode::Conform | Opcode::UnlessInt => {
                let value = self.pop();
                self.call_builtin_on(
                    instruction.small,
                    value,
                    Val::Reference(instruction.operand),
                )?
            }
            Opcode::Open => {
                let enclosing = self.out.open();
                self.stack.push(Val::Position(enclosing.floor));
                Val::Position(enclosing.ceiling)
            }
            Opcode::Close => self.close_captured(instruction.small == 1)?,
            Opcode::Pick => {
                let pool = Pool::at(self.heap.image, instruction.operand);
                let index = self.choose_entry(pool);
                self.picked(pool.list, index)?
            }
            Opcode::Call => self.call(instruction.operand, Val::Undefined)?,
            Opcode::Dice => Val::Int(self.roll_plain(instruction.operand, self.pc)?),
            Opcode::RewriteAll => {
                self.out.trim();
                return self
                    .rewrite(instruction.small, self.out.floor)
                    .map(|()| None);
            }
            Opcode::Credit => {
                self.credit(Some(instruction.operand));
                return Ok(None);
            }
            _ => return Ok(None),
        }))
    }

    #[cold]
    fn undefined(&self, name: u32) -> crate::Error {
        let name = Quoted(self.heap.image.str(name));
        error!(FailedTemplate, "{name} is not defined")
    }

    #[inline(never)]
    fn call_with_stack(&mut self, instruction: Instruction) -> Result<Val> {
        let mut args = NO_ARGS;
        for position in instruction.popped_positions() {
            args[position % args.len()] = self.pop();
        }
        self.call_builtin(instruction.small, &args)
    }

    fn close_captured(&mut self, is_trimmed: bool) -> Result<Val> {
        let (Val::Position(ceiling), Val::Position(floor)) = (self.pop(), self.pop()) else {
            return Ok(Val::Undefined);
        };
        if is_trimmed {
            self.out.trim();
        }
        self.close(Enclosing { floor, ceiling })
    }
}

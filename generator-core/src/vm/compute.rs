//! The instructions that use the stack.

use super::output::Enclosing;
use super::{NO_ARGS, Val, Vm};
use crate::error::{Quoted, Result, error};
use crate::image::layout::Layout;
use crate::image::{Constant, Instruction, Opcode, Pool, Shortcut};

/// What an operator gives for whole numbers, unless that takes the built-in's wider rules.
#[inline]
fn shortcut(operator: Shortcut, left: i64, right: i64) -> Option<Val> {
    // A small device divides 32 bits itself, and 64 only through a long routine.
    let narrow = || Some((u32::try_from(left).ok()?, u32::try_from(right).ok()?));
    Some(match operator {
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
    })
}

impl Vm<'_, '_> {
    /// Runs from `pc` up to an instruction that writes to the output or returns, and says where that is.
    /// After an error, `self.pc` is the instruction that failed.
    #[inline(never)]
    pub(super) fn compute(&mut self, mut pc: u32) -> Result<u32> {
        let image = self.heap.image;
        loop {
            let (at, instruction): (u32, Instruction) = (pc, image.read(pc));
            self.pc = at;
            pc += Instruction::WORDS;
            self.budget.spend(1)?;
            let value = match instruction.code {
                Opcode::Jump => {
                    pc = instruction.operand;
                    continue;
                }
                Opcode::JumpUnless => {
                    let condition = self.pop();
                    if !self.is_true(condition) {
                        pc = instruction.operand;
                    }
                    continue;
                }
                Opcode::KeepIfTrue | Opcode::KeepIfSet => {
                    let top = self.pop();
                    if !top.is_set() || instruction.code == Opcode::KeepIfTrue && !self.is_true(top)
                    {
                        continue;
                    }
                    pc = instruction.operand;
                    top
                }
                Opcode::Store => {
                    *self.slot(instruction.small) = self.pop();
                    continue;
                }
                Opcode::Constant => self.scalar(Constant::decode(instruction.operand)),
                Opcode::Reference => Val::Reference(instruction.operand),
                Opcode::TryLoad => *self.slot(instruction.small),
                Opcode::Load => match *self.slot(instruction.small) {
                    Val::Undefined => {
                        let name = Quoted(image.str(instruction.operand));
                        return Err(error!(FailedTemplate, "{name} is not defined"));
                    }
                    value => value,
                },
                Opcode::Operate | Opcode::OperateWith => self.operate(instruction)?,
                Opcode::Return
                | Opcode::Text
                | Opcode::SpacedText
                | Opcode::PrintPick
                | Opcode::PrintCall
                | Opcode::PrintDice
                | Opcode::Rewrite
                | Opcode::Choose => return Ok(at),
                _ => match self.work(instruction) {
                    Ok(Some(value)) => value,
                    Ok(None) => continue,
                    Err(error) => {
                        self.pc = at;
                        return Err(error);
                    }
                },
            };
            self.stack.push(value);
        }
    }

    #[inline]
    fn is_true(&self, value: Val) -> bool {
        match value {
            Val::Bool(value) => value,
            _ => self.heap.is_true(value),
        }
    }

    #[inline]
    fn operate(&mut self, instruction: Instruction) -> Result<Val> {
        let right = match instruction.code {
            Opcode::OperateWith => Val::Int(instruction.operand.into()),
            _ => self.pop(),
        };
        let left = self.pop();
        if let (Val::Int(left), Val::Int(right)) = (left, right)
            && let Some(result) = shortcut(instruction.shortcut(), left, right)
        {
            return Ok(result);
        }
        self.call_builtin_on(instruction.operator_builtin(), left, right)
    }

    /// Runs an instruction that costs more than a call, and gives what it pushes.
    #[inline(never)]
    fn work(&mut self, instruction: Instruction) -> Result<Option<Val>> {
        Ok(Some(match instruction.code {
            Opcode::CallBuiltin => self.call_with_stack(instruction)?,
            Opcode::Effect => return self.call_with_stack(instruction).map(|_| None),
            Opcode::Conform => {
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

//! The interpreter's loop.

use super::output::Enclosing;
use super::{Engine, Event, NO_ARGS, STEP, Val, args};
use crate::error::{Result, error};
use crate::image::layout::Layout;
use crate::image::{Constant, Op, Opcode, Pool};

impl Engine<'_, '_> {
    /// Runs from `pc` to the next `Return`, in the current frame.
    ///
    /// The ops that write straight to the output are here; those that use the stack are
    /// apart, which keeps this loop and its stack frame small.
    pub(crate) fn run(&mut self, mut pc: u32) -> Result<()> {
        let image = self.heap.image;
        let mut printed_from = 0;
        loop {
            let op: Op = image.read(pc);
            let mut next = pc + Op::WORDS;
            let outcome = match op.code {
                Opcode::Return => return Ok(()),
                Opcode::Text => self.write(image.str(op.operand), 0),
                Opcode::SpacedText => {
                    let text = image.str(op.operand);
                    let skipped = usize::from(self.out.refuses_space());
                    self.write(text.get(skipped..).unwrap_or(""), 0)
                }
                Opcode::PrintPick => {
                    printed_from = self.out.buffer.len();
                    let pool = Pool::at(image, op.operand);
                    let (list, index) = (pool.list, self.choose_entry(pool));
                    let value = Val::Entry { list, index };
                    self.tell(Event::Pick { list, value, pc });
                    self.write(image.str(pool.texts + index), STEP)
                }
                Opcode::PrintCall => {
                    printed_from = self.out.buffer.len();
                    self.print_call(op.operand)
                }
                Opcode::PrintDice => self
                    .roll_plain(op.operand, pc)
                    .and_then(|total| self.out.push_int(total)),
                Opcode::Rewrite => self.rewrite(op.small, printed_from),
                Opcode::Choose => {
                    next = self.choose_template(op.operand);
                    Ok(())
                }
                Opcode::Jump => {
                    next = op.operand;
                    Ok(())
                }
                _ => self.step(pc).map(|jump| next = jump.unwrap_or(next)),
            };
            if let Err(error) = outcome {
                return Err(error.at(image.location(pc)));
            }
            pc = next;
        }
    }

    #[inline]
    fn write(&mut self, text: &str, ticks: u64) -> Result<()> {
        self.budget.spend(ticks + text.len() as u64)?;
        self.out.push(text)
    }

    #[inline(never)]
    fn rewrite(&mut self, native: u32, from: usize) -> Result<()> {
        self.native(native, &args([Val::Position(from)])).map(drop)
    }

    /// Runs the op at `pc`, which uses the stack, and says where it jumps.
    #[inline(never)]
    fn step(&mut self, pc: u32) -> Result<Option<u32>> {
        let image = self.heap.image;
        let op: Op = image.read(pc);
        self.pc = pc;
        self.budget.spend(1)?;
        let value = match op.code {
            Opcode::JumpUnless => {
                let condition = self.pop();
                return Ok((!self.heap.is_true(condition)).then_some(op.operand));
            }
            Opcode::KeepIfTrue | Opcode::KeepIfSet => {
                let top = self.pop();
                let is_kept = match op.code {
                    Opcode::KeepIfTrue => self.heap.is_true(top),
                    _ => top.is_set(),
                };
                if is_kept {
                    self.stack.push(top);
                }
                return Ok(is_kept.then_some(op.operand));
            }
            Opcode::Store => {
                *self.slot(op.small) = self.pop();
                return Ok(None);
            }
            Opcode::Credit => {
                self.credit(Some(op.operand));
                return Ok(None);
            }
            Opcode::RewriteAll => {
                self.out.trim();
                return self.rewrite(op.small, self.out.floor).map(|()| None);
            }
            Opcode::Effect => return self.call_native(op).map(|_| None),
            Opcode::Native => self.call_native(op)?,
            Opcode::Open => {
                let enclosing = self.out.open();
                self.stack.push(Val::Position(enclosing.floor));
                Val::Position(enclosing.ceiling)
            }
            Opcode::Close => self.close_captured(op.small == 1)?,
            Opcode::Constant => self.scalar(Constant::decode(op.operand)),
            Opcode::Reference => Val::Reference(op.operand),
            Opcode::TryLoad => *self.slot(op.small),
            Opcode::Load => match *self.slot(op.small) {
                Val::Undefined => {
                    let name = image.str(op.operand);
                    return Err(error!(FailedTemplate, "`{name}` is not defined"));
                }
                value => value,
            },
            Opcode::Pick => {
                let pool = Pool::at(image, op.operand);
                let index = self.choose_entry(pool);
                self.picked(pool.list, index)?
            }
            Opcode::Call => self.call(op.operand, Val::Undefined)?,
            Opcode::Dice => Val::Int(self.roll_plain(op.operand, pc)?),
            _ => return Ok(None),
        };
        self.stack.push(value);
        Ok(None)
    }

    fn call_native(&mut self, op: Op) -> Result<Val> {
        let mut args = NO_ARGS;
        for position in op.popped_positions() {
            args[position % args.len()] = self.pop();
        }
        self.native(op.small, &args)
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

//! The interpreter's loop, with the instructions that write straight to the output.

use super::{NO_ARGS, STEP, Val, Vm};
use crate::error::Result;
use crate::image::layout::Layout;
use crate::image::{Instruction, Opcode, Pool};
use crate::random::Event;

impl Vm<'_, '_> {
    /// Runs from `pc` to the next `Return`, in the current frame.
    ///
    /// The instructions that use the stack have a loop of their own, which keeps this one in registers.
    pub(crate) fn run(&mut self, mut pc: u32) -> Result<()> {
        let image = self.heap.image;
        let mut printed_from = 0;
        loop {
            let (at, instruction): (u32, Instruction) = (pc, image.read(pc));
            let located = |error: crate::Error| error.at(image.location(at));
            pc += Instruction::WORDS;
            // The three instructions that copy a text of the image share the code that does it.
            let (text, skipped, ticks) = match instruction.code {
                Opcode::Text => (instruction.operand, 0, 0),
                Opcode::SpacedText => (instruction.operand, self.out.refuses_space().into(), 0),
                Opcode::PrintPick => {
                    printed_from = self.out.buffer.len();
                    (self.pick_text(instruction.operand, at), 0, STEP)
                }
                Opcode::Return => return Ok(()),
                Opcode::PrintCall => {
                    printed_from = self.out.buffer.len();
                    self.print_call(instruction.operand).map_err(located)?;
                    continue;
                }
                Opcode::PrintDice => {
                    let total = self.roll_plain(instruction.operand, at).map_err(located)?;
                    self.out.push_int(total).map_err(located)?;
                    continue;
                }
                Opcode::Rewrite => {
                    self.rewrite(instruction.small, printed_from)
                        .map_err(located)?;
                    continue;
                }
                Opcode::Choose => {
                    pc = self.choose_template(instruction.operand);
                    continue;
                }
                Opcode::Jump => {
                    pc = instruction.operand;
                    continue;
                }
                _ => {
                    let resumed = self.compute(at);
                    pc = resumed.map_err(|error| error.at(image.location(self.pc)))?;
                    continue;
                }
            };
            let [start, end]: [u32; 2] = image.read(text);
            let start = start + skipped;
            self.budget
                .spend(ticks + u64::from(end - start))
                .map_err(located)?;
            self.out
                .push_part(image.text, start as usize, end as usize)
                .map_err(located)?;
        }
    }

    /// Picks from the pool at `pool`, and gives the entry's text.
    #[inline]
    fn pick_text(&mut self, pool: u32, pc: u32) -> u32 {
        if self.watched {
            return self.pick_watched(pool, pc);
        }
        let pool = Pool::at(self.heap.image, pool);
        pool.texts + pool.find(self.source.below(pool.weights.tickets()))
    }

    #[cold]
    fn pick_watched(&mut self, pool: u32, pc: u32) -> u32 {
        let pool = Pool::at(self.heap.image, pool);
        let (list, index) = (pool.list, self.choose_entry(pool));
        self.tell(Event::Pick { list, index, pc });
        pool.texts + index
    }

    #[inline(never)]
    pub(super) fn rewrite(&mut self, builtin: u32, from: usize) -> Result<()> {
        let mut args = NO_ARGS;
        args[0] = Val::Position(from);
        self.call_builtin(builtin, &args).map(drop)
    }
}

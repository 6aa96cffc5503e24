//! The interpreter's loop, with the ops that write straight to the output.

use super::{Engine, Event, STEP, Val, args};
use crate::error::Result;
use crate::image::layout::Layout;
use crate::image::{Image, Op, Opcode, Pool};

impl Engine<'_, '_> {
    /// Runs from `pc` to the next `Return`, in the current frame.
    ///
    /// The ops that use the stack have a loop of their own, which keeps this one in registers.
    pub(crate) fn run(&mut self, mut pc: u32) -> Result<()> {
        let image = self.heap.image;
        let mut printed_from = 0;
        loop {
            let op: Op = image.read(pc);
            let mut next = pc + Op::WORDS;
            let outcome = match op.code {
                Opcode::Return => return Ok(()),
                Opcode::Text => self.write(image, op.operand, false, 0),
                Opcode::SpacedText => self.write(image, op.operand, self.out.refuses_space(), 0),
                Opcode::PrintPick => {
                    printed_from = self.out.buffer.len();
                    let pool = Pool::at(image, op.operand);
                    let (list, index) = (pool.list, self.choose_entry(pool));
                    if self.watched {
                        let value = Val::Entry { list, index };
                        self.tell(Event::Pick { list, value, pc });
                    }
                    self.write(image, pool.texts + index, false, STEP)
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
                _ => {
                    next = self
                        .compute(pc)
                        .map_err(|error| error.at(image.location(self.pc)))?;
                    Ok(())
                }
            };
            if let Err(error) = outcome {
                return Err(error.at(image.location(pc)));
            }
            pc = next;
        }
    }

    /// Writes the image's text at `at`, perhaps without its first byte.
    #[inline]
    fn write(&mut self, image: Image<'_>, at: u32, skips_space: bool, ticks: u64) -> Result<()> {
        let [start, end]: [u32; 2] = image.read(at);
        let start = start + u32::from(skips_space);
        self.budget.spend(ticks + u64::from(end - start))?;
        self.out.push_part(image.text, start as usize, end as usize)
    }

    #[inline(never)]
    pub(super) fn rewrite(&mut self, native: u32, from: usize) -> Result<()> {
        self.native(native, &args([Val::Position(from)])).map(drop)
    }
}

//! Generators calling generators.

use super::{STEP, VALUE_UNITS, Val, Vm, exceeded};
use crate::error::Result;
use crate::image::layout::{Generator, Variable};
use crate::random::Event;

/// The frame to go back to.
#[derive(Clone, Copy)]
pub struct Caller {
    frame: usize,
    generator: u32,
}

impl Vm<'_, '_> {
    /// The current generator.
    #[inline]
    pub(crate) fn current(&self) -> Generator {
        self.heap.image.read(self.generator)
    }

    /// Gives the generator at `at` a frame of undefined variables.
    #[inline]
    pub(crate) fn enter(&mut self, at: u32) -> Result<Caller> {
        let caller = Caller {
            frame: core::mem::replace(&mut self.frame, self.stack.len()),
            generator: core::mem::replace(&mut self.generator, at),
        };
        let slots = self.current().slots;
        if self.depth_left == 0 {
            return Err(self.blame(exceeded("depth", self.budget.limits.depth.into())));
        }
        self.depth_left -= 1;
        self.budget.spend(STEP).map_err(|error| self.blame(error))?;
        if slots > 0 {
            self.add_slots(slots).map_err(|error| self.blame(error))?;
        }
        self.tell(Event::Enter { generator: at });
        Ok(caller)
    }

    #[inline(never)]
    fn add_slots(&mut self, slots: u32) -> Result<()> {
        const ROOM_FOR_OPERANDS: usize = 12;
        self.budget.spend(slots.into())?;
        let limit = self.budget.limits.memory_per_result;
        let len = self.frame + slots as usize;
        if len as u64 * VALUE_UNITS > limit.into() {
            return Err(exceeded("memory_per_result", limit.into()));
        }
        self.stack.reserve(slots as usize + ROOM_FOR_OPERANDS);
        self.stack.resize(len, Val::Undefined);
        Ok(())
    }

    #[inline]
    pub(crate) fn leave(&mut self, caller: Caller) {
        self.stack.truncate(self.frame);
        self.frame = caller.frame;
        self.generator = caller.generator;
        self.depth_left += 1;
    }

    /// Whether another generator called the current one.
    pub(crate) const fn is_called(&self) -> bool {
        self.budget.limits.depth - self.depth_left > 1
    }

    /// Names the current generator in `error`.
    #[cold]
    pub(crate) fn blame(&self, error: crate::Error) -> crate::Error {
        error.inside(self.heap.image.str(self.current().name))
    }

    /// Runs the current generator's code.
    #[inline]
    fn run_body(&mut self) -> Result<()> {
        let Generator { name, code, .. } = self.current();
        self.run(code)
            .map_err(|error| error.inside(self.heap.image.str(name)))
    }

    /// Runs the current generator, which is a text, onto the end of the output.
    #[inline]
    pub(crate) fn print_body(&mut self) -> Result<()> {
        let floor = core::mem::replace(&mut self.out.floor, self.out.buffer.len());
        self.run_body()?;
        self.out.trim();
        if self.watched {
            let text = Event::LeaveText(self.out.text());
            self.source.observe(&self.heap.image, text);
        }
        self.out.floor = floor;
        Ok(())
    }

    /// Runs the current generator, and gives its result.
    pub(crate) fn evaluate_body(&mut self) -> Result<Val> {
        if self.current().is_text {
            let enclosing = self.out.open();
            self.print_body()?;
            return self.close(enclosing).map_err(|error| self.blame(error));
        }
        self.run_body()?;
        let value = self.pop();
        self.tell(Event::LeaveValue);
        Ok(value)
    }

    /// Writes the text of the generator at `at`.
    #[inline]
    pub(crate) fn print_call(&mut self, at: u32) -> Result<()> {
        let Generator {
            name, code, slots, ..
        } = self.heap.image.read(at);
        if slots > 0 || self.watched || self.depth_left == 0 || !self.budget.try_spend(STEP) {
            return self.print_call_framed(at);
        }
        // Most generators have no variable, and so need no frame.
        let caller = core::mem::replace(&mut self.generator, at);
        let floor = core::mem::replace(&mut self.out.floor, self.out.buffer.len());
        self.depth_left -= 1;
        self.run(code)
            .map_err(|error| error.inside(self.heap.image.str(name)))?;
        self.out.trim();
        self.depth_left += 1;
        (self.generator, self.out.floor) = (caller, floor);
        Ok(())
    }

    #[inline(never)]
    fn print_call_framed(&mut self, at: u32) -> Result<()> {
        let caller = self.enter(at)?;
        self.print_body()?;
        self.leave(caller);
        Ok(())
    }

    /// The result of the generator at `at`, given the variables in the mapping `with`.
    pub(crate) fn call(&mut self, at: u32, with: Val) -> Result<Val> {
        let caller = self.enter(at)?;
        if let Val::Mapping(node) = with {
            for index in 0..self.heap.pairs(node).len() {
                let [name, value] = self.heap.pairs(node)[index];
                self.budget.handle(1 + self.heap.str(name).len())?;
                if let Some(slot) = self.passed_slot(self.heap.str(name)) {
                    *self.slot(slot) = value;
                }
            }
        }
        let value = self.evaluate_body()?;
        self.leave(caller);
        Ok(value)
    }

    /// The slot of a variable that the current generator takes from its caller.
    pub(crate) fn passed_slot(&self, name: &str) -> Option<u32> {
        let image = self.heap.image;
        let variable = image.named(self.current().variables, name)?;
        Some(image.read::<Variable>(variable).slot)
    }
}

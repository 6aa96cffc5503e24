//! The virtual machine that runs a catalog's bytecode, whoever compiled it.

mod budget;
mod call;
mod catalog;
mod choose;
mod compute;
mod credits;
mod heap;
mod output;
mod run;
mod simple;
mod unique;
mod val;
mod values;

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;
use core::any::Any;

pub use budget::STEP;
pub(crate) use budget::{Budget, Deadline, exceeded};
pub use catalog::{Catalog, embedded_catalog, image_bytes, owned_catalog};
pub(crate) use credits::Credits;
pub(crate) use heap::BYTE_UNITS;
pub use heap::VALUE_UNITS;
pub use heap::text_units;
pub(crate) use heap::{Heap, Level};
pub(crate) use output::{Output, USUAL_LENGTH};
pub(crate) use unique::Seen;
pub(crate) use val::{Args, NO_ARGS, Node, Val};

use crate::Limits;
use crate::error::Result;
use crate::random::{Event, Source};

/// A built-in's implementation. The VM reaches them through a catalog's table,
/// so the linker drops those that no catalog uses.
pub type BuiltinFn = fn(&mut Vm<'_, '_>, &Args) -> Result<Val>;

/// One request in progress. Making one allocates nothing.
pub struct Vm<'c, 'r> {
    pub(crate) catalog: &'c Catalog,
    pub(crate) heap: Heap<'c>,
    pub(crate) out: Output<'r>,
    pub(crate) budget: Budget<'r>,
    pub(crate) source: &'r mut dyn Source,
    /// Whether the source wants to know each choice's site and what came of it.
    pub(crate) watched: bool,
    /// Frames of variables, each followed by its operands.
    pub(crate) stack: Vec<Val>,
    /// Where the current frame starts.
    pub(crate) frame: usize,
    /// The current generator's offset.
    pub(crate) generator: u32,
    /// The instruction that called the current built-in.
    pub(crate) pc: u32,
    /// How many more generators may start inside the current one.
    depth_left: u32,
    /// The `name` inputs of the current result, which `elide` leaves as written.
    pub(crate) names: Vec<Val>,
    /// Present when the request returns its credits.
    pub(crate) credits: Option<&'r mut Credits>,
    /// What the current result has picked and dealt, in a catalog that uses `fresh` or `deal`.
    pub(crate) history: Option<Box<dyn Any>>,
}

impl<'c, 'r> Vm<'c, 'r> {
    #[inline]
    pub(crate) fn new<S: Source>(
        catalog: &'c Catalog,
        limits: &'r Limits,
        buffer: &'r mut String,
        source: &'r mut S,
    ) -> Self {
        Self {
            catalog,
            heap: Heap::new(catalog.image()),
            out: Output::new(buffer, limits.text_length),
            budget: Budget::new(limits),
            watched: source.is_watching(),
            source,
            stack: Vec::new(),
            frame: 0,
            generator: 0,
            pc: 0,
            depth_left: limits.depth,
            names: Vec::new(),
            credits: None,
            history: None,
        }
    }

    /// Runs the catalog's built-in at `index`.
    #[inline]
    pub(crate) fn call_builtin(&mut self, index: u32, args: &Args) -> Result<Val> {
        self.catalog.builtin(index)(self, args)
    }

    /// The same, for one or two arguments. Apart, so that the arguments are in no caller's frame.
    #[inline(never)]
    pub(crate) fn call_builtin_on(&mut self, index: u32, first: Val, second: Val) -> Result<Val> {
        let mut args = NO_ARGS;
        (args[0], args[1]) = (first, second);
        self.call_builtin(index, &args)
    }

    pub(crate) fn slot(&mut self, slot: u32) -> &mut Val {
        &mut self.stack[self.frame + slot as usize]
    }

    pub(crate) fn pop(&mut self) -> Val {
        self.stack.pop().unwrap_or(Val::Undefined)
    }

    #[inline]
    pub(crate) fn tell(&mut self, event: Event<'_>) {
        if self.watched {
            self.source.observe(&self.heap.image, event);
        }
    }

    pub(crate) fn credit(&mut self, credit: Option<u32>) {
        if let (Some(credits), Some(credit)) = (&mut self.credits, credit) {
            credits.note(credit);
        }
    }

    /// Forgets the last result.
    pub(crate) fn reset(&mut self) {
        self.heap.free_to(Level::default());
        self.names.clear();
        self.history = None;
        self.budget.renew();
    }
}

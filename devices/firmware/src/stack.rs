//! Measures the stack, which is painted at reset, by how much of the paint is gone.

#![expect(unsafe_code, reason = "only the linker knows where the stack is")]

use cortex_m::register::msp;
use cortex_m_rt::STACK_PAINT_VALUE;

unsafe extern "C" {
    static _stack_start: u32;
    static mut _stack_end: u32;
}

fn deepest_address() -> usize {
    let mut word = &raw const _stack_end;
    // SAFETY: this reads aligned RAM, from the stack's far end up to the first word in use.
    while unsafe { word.read_volatile() } == STACK_PAINT_VALUE {
        word = word.wrapping_add(1);
    }
    word.addr()
}

/// The most stack used since reset, in bytes.
#[must_use]
pub fn stack_used() -> usize {
    (&raw const _stack_start).addr() - deepest_address()
}

/// The most stack that `task` uses, in bytes. It paints over what [`stack_used`] reads.
#[inline(never)]
pub fn stack_needed(task: &mut dyn FnMut()) -> usize {
    /// Left unpainted, for the calls that paint.
    const MARGIN: usize = 64;
    let top = msp::read() as usize;
    let mut word = &raw mut _stack_end;
    while word.addr() < top - MARGIN {
        // SAFETY: this is aligned RAM below the stack pointer, and no interrupt is enabled.
        unsafe { word.write_volatile(STACK_PAINT_VALUE) };
        word = word.wrapping_add(1);
    }
    core::hint::black_box(task)();
    top - deepest_address()
}

//! What the firmware examples share: a heap, and a console through the debugger or QEMU.

#![no_std]

mod console;
mod stack;

use core::panic::PanicInfo;

use cortex_m_semihosting::{debug, hio};
use embedded_alloc::LlffHeap;

pub use console::{Console, Rng, run};
pub use stack::{stack_needed, stack_used};

/// It refuses everything until it is started.
#[global_allocator]
static HEAP: LlffHeap = LlffHeap::empty();

/// Sets the heap aside. Call it once, before the first draw.
#[expect(
    unsafe_code,
    reason = "the allocator cannot check that it owns its memory"
)]
pub fn start_heap(memory: &'static mut [u8]) {
    // SAFETY: the memory is borrowed for good, and the allocator refuses a second call.
    unsafe { HEAP.init(memory.as_mut_ptr() as usize, memory.len()) }
}

/// Writes one line to the host.
pub fn say(line: &str) {
    if let Ok(mut console) = hio::hstdout() {
        let _ = console
            .write_all(line.as_bytes())
            .and_then(|()| console.write_all(b"\n"));
    }
}

/// Stops, and tells the host whether all went well.
pub fn exit(is_success: bool) -> ! {
    debug::exit(if is_success {
        debug::EXIT_SUCCESS
    } else {
        debug::EXIT_FAILURE
    });
    loop {
        cortex_m::asm::wfi();
    }
}

#[panic_handler]
fn panic(_: &PanicInfo<'_>) -> ! {
    say("panic");
    exit(false)
}

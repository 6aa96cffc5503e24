//! Measures the most memory that some work holds.

#![expect(unsafe_code, reason = "an allocator cannot be written without it")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

thread_local! {
    static HELD: Cell<isize> = const { Cell::new(0) };
    static PEAK: Cell<isize> = const { Cell::new(0) };
}

fn resize(from: usize, to: usize) {
    HELD.set(HELD.get() + to.cast_signed() - from.cast_signed());
    PEAK.set(PEAK.get().max(HELD.get()));
}

/// The system's allocator, weighing. A benchmark makes it its `#[global_allocator]`.
#[derive(Debug)]
pub struct WeighingAllocator;

// SAFETY: every call goes to the system's allocator unchanged.
unsafe impl GlobalAlloc for WeighingAllocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        resize(0, layout.size());
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        resize(layout.size(), 0);
        unsafe { System.dealloc(pointer, layout) }
    }

    unsafe fn realloc(&self, pointer: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        resize(layout.size(), size);
        unsafe { System.realloc(pointer, layout, size) }
    }
}

/// The most bytes that `work` holds at once.
///
/// # Panics
///
/// If it holds none, as when [`WeighingAllocator`] is not the global allocator.
pub fn peak_bytes(work: impl FnOnce()) -> f64 {
    let before = HELD.get();
    PEAK.set(before);
    work();
    let peak = u32::try_from(PEAK.get() - before).expect("it holds under 4 GiB");
    assert!(peak > 0, "the weighing allocator is not installed");
    peak.into()
}

//! The allocator, which tells JS how much is in use and whether it has run out.

use std::alloc::{GlobalAlloc, Layout};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};

use talc::wasm::{WasmDynamicTalc, new_wasm_dynamic_allocator};
use wasm_bindgen::prelude::*;

/// talc is quicker than the standard library's allocator.
#[global_allocator]
static HEAP: Metered = Metered(new_wasm_dynamic_allocator());
static IN_USE: AtomicUsize = AtomicUsize::new(0);
static LAST_FAILED: AtomicBool = AtomicBool::new(false);
static IS_BUSY: AtomicBool = AtomicBool::new(false);

struct Metered(WasmDynamicTalc);

/// A stack overflow inside talc leaves its lists damaged. Going on could then overwrite any world.
fn exclusively<T>(work: impl FnOnce() -> T) -> T {
    if IS_BUSY.swap(true, Relaxed) {
        std::process::abort();
    }
    let result = work();
    IS_BUSY.store(false, Relaxed);
    result
}

fn note(block: *mut u8, freed: usize, taken: usize) -> *mut u8 {
    LAST_FAILED.store(block.is_null(), Relaxed);
    if !block.is_null() {
        IN_USE.fetch_add(taken.wrapping_sub(freed), Relaxed);
    }
    block
}

#[expect(unsafe_code, reason = "every call goes on to talc with the same arguments")]
unsafe impl GlobalAlloc for Metered {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        note(exclusively(|| unsafe { self.0.alloc(layout) }), 0, layout.size())
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        note(exclusively(|| unsafe { self.0.realloc(block, layout, size) }), layout.size(), size)
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        exclusively(|| unsafe { self.0.dealloc(block, layout) });
        IN_USE.fetch_sub(layout.size(), Relaxed);
    }
}

#[wasm_bindgen]
pub fn bytes_in_use() -> f64 {
    IN_USE.load(Relaxed) as f64
}

/// After a trap, whether that is why.
#[wasm_bindgen]
pub fn ran_out_of_memory() -> bool {
    LAST_FAILED.load(Relaxed)
}

//! One buffer that JS fills before a call and reads after it. Passing a slice would allocate, which
//! takes longer than most queries do.

use std::cell::RefCell;

use wasm_bindgen::prelude::*;

thread_local! {
    static BUFFER: RefCell<Vec<f64>> = const { RefCell::new(Vec::new()) };
}

/// Makes the buffer at least this long, and gives its address. Only this, or a longer reply, moves it.
#[wasm_bindgen]
pub fn reserve_scratch(len: usize) -> *mut f64 {
    BUFFER.with_borrow_mut(|numbers| {
        numbers.resize(len.max(numbers.len()), 0.0);
        numbers.as_mut_ptr()
    })
}

/// Numbers that www/api has checked and laid out, read off the front.
pub struct Input<'a>(pub &'a [f64]);

impl<'a> Input<'a> {
    pub fn take(&mut self, count: usize) -> &'a [f64] {
        self.0.split_off(..count).expect("JS writes all that is read")
    }

    pub fn count(&mut self) -> usize {
        self.take(1)[0] as usize
    }
}

pub fn read<T>(reader: impl FnOnce(&mut Input) -> T) -> T {
    BUFFER.with_borrow(|numbers| reader(&mut Input(numbers)))
}

/// Writes a reply from the start of the buffer, and gives its length.
#[inline]
pub fn reply<const N: usize>(parts: [&[f64]; N]) -> i32 {
    BUFFER.with_borrow_mut(|numbers| {
        let len = parts.iter().map(|part| part.len()).sum();
        if numbers.len() < len {
            numbers.resize(len, 0.0);
        }
        let mut at = 0;
        for part in parts {
            numbers[at..][..part.len()].copy_from_slice(part);
            at += part.len();
        }
        len as i32
    })
}

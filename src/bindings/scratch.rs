//! One buffer that JS fills before a call and reads after it. It holds a count, then that many numbers.

use std::cell::RefCell;

use wasm_bindgen::prelude::*;

use crate::wire::{Message, Packed, Sink};

thread_local! {
    static BUFFER: RefCell<Vec<f64>> = const { RefCell::new(Vec::new()) };
}

/// Makes the buffer this long, and gives its address. Only this, or a longer reply, moves it.
#[wasm_bindgen]
pub fn resize_scratch(len: usize) -> *mut f64 {
    BUFFER.with_borrow_mut(|numbers| {
        numbers.reserve_exact(len.saturating_sub(numbers.len()));
        numbers.resize(len, 0.0);
        numbers.shrink_to_fit();
        numbers.as_mut_ptr()
    })
}

pub fn read<T>(reader: impl FnOnce(&mut Message) -> T) -> T {
    BUFFER.with_borrow(|numbers| {
        let message = Message(numbers).list::<1>().unwrap_or_default();
        reader(&mut Message(message.as_flattened()))
    })
}

struct Reply<'a> {
    numbers: &'a mut Vec<f64>,
    len: usize,
}

impl Sink for Reply<'_> {
    fn write(&mut self, numbers: &[f64]) {
        for &number in numbers {
            match self.numbers.get_mut(self.len) {
                Some(place) => *place = number,
                None => self.numbers.push(number),
            }
            self.len += 1;
        }
    }
}

/// Writes a reply from the start of the buffer, and gives its length.
pub fn write(writer: &dyn Fn(&mut dyn Sink)) -> i32 {
    BUFFER.with_borrow_mut(|numbers| {
        let mut reply = Reply { numbers, len: 0 };
        writer(&mut reply);
        reply.len as i32
    })
}

pub fn reply(answer: &impl Packed) -> i32 {
    write(&|out| answer.pack(out))
}

/// Of length 0 if there is no answer.
pub fn reply_if(answer: Option<&impl Packed>) -> i32 {
    answer.map_or(0, reply)
}

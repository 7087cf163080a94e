//! Objects that live in wasm memory between calls. JS moves them out when it needs the room, and
//! after a trap.

use std::any::Any;
use std::cell::RefCell;

use wasm_bindgen::prelude::*;

use super::host;
use crate::wire::{Malformed, Sink, Source, Unpacked};

/// How many numbers move in or out at a time.
const PART: usize = 2048;

/// An object whose every change allocates all that it needs before it changes anything. So running
/// out of memory leaves it as it was.
pub trait Movable: Any {
    /// Must not allocate.
    fn move_out(&self, out: &mut dyn Sink);
}

#[wasm_bindgen]
pub struct Resident(RefCell<Box<dyn Movable>>);

impl Resident {
    pub(super) fn new(object: impl Movable) -> Self {
        Self(RefCell::new(Box::new(object)))
    }

    /// From the parts that [`move_out`] handed over.
    pub(super) fn move_in<T: Movable>(
        unpack: impl FnOnce(&mut dyn Source) -> crate::Result<T>,
    ) -> Self {
        let mut parts = Parts { part: [0.0; PART], len: 0, at: 0 };
        // Printing the error would cost 12 kB for its number.
        Self::new(unpack(&mut parts).unwrap_or_else(|_| panic!("JS gave back damaged parts")))
    }

    pub(super) fn read<T: Movable, R>(&self, reader: impl FnOnce(&T) -> R) -> R {
        let object: &dyn Any = &**self.0.borrow();
        reader(object.downcast_ref().expect("JS knows what each resident is"))
    }

    pub(super) fn change<T: Movable, R>(&self, changer: impl FnOnce(&mut T) -> R) -> R {
        let object: &mut dyn Any = &mut **self.0.borrow_mut();
        changer(object.downcast_mut().expect("JS knows what each resident is"))
    }
}

/// Whether a trap has cut a change short.
#[wasm_bindgen]
pub fn was_being_changed(resident: &Resident) -> bool {
    resident.0.try_borrow().is_err()
}

/// Hands the object over in parts. JS calls it for one that was being changed only if memory ran out.
#[wasm_bindgen]
pub fn move_out(resident: &Resident) {
    // A borrow that a trap has left behind belongs to a call that will never go on.
    #[expect(unsafe_code, reason = "no other call is running, whatever the cell's flag says")]
    let object = unsafe { &*resident.0.as_ptr() };
    let mut parts = Parts { part: [0.0; PART], len: 0, at: 0 };
    object.move_out(&mut parts);
    host::take_numbers(&parts.part[..parts.len]);
}

#[wasm_bindgen]
pub fn release(_resident: Resident) {}

/// On the stack, since the heap may be full or damaged.
struct Parts {
    part: [f64; PART],
    len: usize,
    at: usize,
}

impl Sink for Parts {
    fn write(&mut self, numbers: &[f64]) {
        for &number in numbers {
            if self.len == PART {
                host::take_numbers(&self.part);
                self.len = 0;
            }
            self.part[self.len] = number;
            self.len += 1;
        }
    }
}

impl Source for Parts {
    fn number(&mut self) -> Unpacked<f64> {
        if self.at == self.len {
            (self.at, self.len) = (0, host::give(&mut self.part));
        }
        let number = *self.part[..self.len].get(self.at).ok_or(Malformed::TooShort)?;
        self.at += 1;
        Ok(number)
    }
}

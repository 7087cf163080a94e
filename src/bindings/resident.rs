//! A world or a space that lives in wasm memory between calls. JS parks it outside when it lies
//! unused, and after a trap. www/api/residents.js has the other half.

use std::cell::{Ref, RefCell, RefMut};
use std::io::{self, Read, Write};

use js_sys::{Array, Uint8Array};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize, Serializer};
use wasm_bindgen::prelude::*;

use super::refusal::{Refusal, Result};

/// How many bytes move in or out at a time. They lie on the stack, since the heap may be full or damaged.
const PART: usize = 16_384;

/// Every change to `T` must allocate all that it needs before it changes anything, so that running out
/// of memory leaves it as it was.
#[derive(Deserialize)]
pub struct Resident<T>(RefCell<T>);

impl<T> Resident<T> {
    pub fn new(object: T) -> Self {
        Self(RefCell::new(object))
    }

    pub fn read(&self) -> Ref<'_, T> {
        self.0.borrow()
    }

    pub fn change(&self) -> Result<RefMut<'_, T>> {
        const BUSY: &str = "a world or a space cannot change while it is being drawn";
        self.0.try_borrow_mut().map_err(|_| Refusal(js_sys::TypeError::new(BUSY).into()))
    }

    /// After a trap, whether that has cut a change short.
    pub fn was_being_changed(&self) -> bool {
        self.0.try_borrow().is_err()
    }
}

impl<T: Serialize> Serialize for Resident<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        // A borrow that a trap has left behind belongs to a call that will never go on.
        #[expect(unsafe_code, reason = "no other call is running, whatever the cell's flag says")]
        unsafe { &*self.0.as_ptr() }.serialize(serializer)
    }
}

/// Copies an object into JS arrays, and allocates nothing here.
pub fn park(object: &impl Serialize) -> Array {
    let mut parts = Parts::new(Array::new());
    // It flushes the last part too.
    postcard::to_io(object, &mut parts).expect("JS takes every part");
    parts.all
}

pub fn unpark<T: DeserializeOwned>(parts: Array) -> T {
    let (mut parts, mut room) = (Parts::new(parts), [0; size_of::<f64>()]);
    postcard::from_io((&mut parts, &mut room)).expect("JS gave back damaged parts").0
}

struct Parts {
    all: Array,
    next: u32,
    part: [u8; PART],
    len: usize,
    at: usize,
}

impl Parts {
    fn new(all: Array) -> Self {
        Self { all, next: 0, part: [0; PART], len: 0, at: 0 }
    }
}

impl Write for Parts {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.len == PART {
            self.flush()?;
        }
        let count = (&mut self.part[self.len..]).write(bytes)?;
        self.len += count;
        Ok(count)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.all.push(&Uint8Array::from(&self.part[..self.len]));
        self.len = 0;
        Ok(())
    }
}

impl Read for Parts {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        if self.at == self.len && self.next < self.all.length() {
            let part: Uint8Array = self.all.get(self.next).unchecked_into();
            (self.next, self.at, self.len) = (self.next + 1, 0, part.length() as usize);
            part.copy_to(&mut self.part[..self.len]);
        }
        let count = (&self.part[self.at..self.len]).read(bytes)?;
        self.at += count;
        Ok(count)
    }
}

//! A world or a space that lives in wasm memory between calls. JS parks it outside when it lies
//! unused, and after a trap. www/api/residents.js has the other half.

use std::cell::{Ref, RefCell, RefMut};
use std::io::{self, Read, Write};
use std::ops::Range;

use js_sys::{Array, ArrayIntoIter, Uint8Array};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize, Serializer};
use wasm_bindgen::prelude::*;

use super::refusal::{Refusal, Result};

#[wasm_bindgen(js_namespace = host)]
extern "C" {
    #[wasm_bindgen(js_name = takePart)]
    fn take_part(part: &[u8]);
}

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

/// Hands an object to JS in parts. It allocates nothing here, not even a slot for a JS value.
pub fn park(object: &impl Serialize) {
    // It flushes the last part too.
    postcard::to_io(object, Outgoing { part: [0; PART], len: 0 }).expect("JS takes every part");
}

pub fn unpark<T: DeserializeOwned>(parts: Array) -> T {
    let mut incoming = Incoming { parts: parts.into_iter(), part: [0; PART], unread: 0..0 };
    let mut room = [0; size_of::<f64>()];
    postcard::from_io((&mut incoming, &mut room)).expect("JS gave back damaged parts").0
}

struct Outgoing {
    part: [u8; PART],
    len: usize,
}

impl Write for Outgoing {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.len == PART {
            self.flush()?;
        }
        let count = (&mut self.part[self.len..]).write(bytes)?;
        self.len += count;
        Ok(count)
    }

    fn flush(&mut self) -> io::Result<()> {
        take_part(&self.part[..self.len]);
        self.len = 0;
        Ok(())
    }
}

struct Incoming {
    parts: ArrayIntoIter,
    part: [u8; PART],
    unread: Range<usize>,
}

impl Read for Incoming {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        if self.unread.is_empty()
            && let Some(next) = self.parts.next().map(Uint8Array::unchecked_from_js)
        {
            self.unread = 0..next.length() as usize;
            next.copy_to(&mut self.part[self.unread.clone()]);
        }
        let count = (&self.part[self.unread.clone()]).read(bytes)?;
        self.unread.start += count;
        Ok(count)
    }
}

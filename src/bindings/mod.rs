//! The wasm exports. They convert and call; `www/api` is their only caller. Each `export-` feature
//! adds those of one need, and the build makes a module for each.
//!
//! Numbers cross as arguments, and anything longer through one [`scratch`] buffer. A refusal is the
//! status [`REFUSED`], after [`host::refuse`] has been told why. That keeps calls as cheap as wasm
//! allows, and nothing unwinds through Rust but a trap.

#![cfg_attr(not(feature = "bindings"), allow(unused, reason = "a module uses only some"))]

#[cfg(feature = "export-flat")]
mod flat;
mod heap;
mod host;
#[cfg(feature = "export-worlds")]
mod paint;
#[cfg(feature = "export-pairs")]
mod pairs;
#[cfg(feature = "export-queries")]
mod queries;
#[cfg(any(feature = "export-spaces", feature = "export-worlds"))]
mod resident;
#[cfg(feature = "export-schema")]
mod schema;
mod scratch;
#[cfg(feature = "export-spaces")]
mod spaces;
#[cfg(feature = "export-worlds")]
mod worlds;

use wasm_bindgen::prelude::*;

use crate::wire::{Malformed, Message, read_shape};
use crate::{Error, Shape};

const REFUSED: i32 = -1;

/// An error, and the argument whose field it is about, if any.
#[derive(Clone, Copy)]
struct Refusal {
    owner: &'static str,
    error: Error,
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self { owner: "", error }
    }
}

impl From<Malformed> for Refusal {
    fn from(malformed: Malformed) -> Self {
        Error::from(malformed).into()
    }
}

fn status<T: Into<i32>, E: Into<Refusal>>(result: Result<T, E>) -> i32 {
    result.map_or_else(|refusal| refuse(refusal.into()), Into::into)
}

/// An id does not fit an `i32`.
fn id_status<E: Into<Refusal>>(result: Result<u32, E>) -> f64 {
    result.map_or_else(|refusal| refuse(refusal.into()).into(), f64::from)
}

fn shape(from: &mut Message, owner: &'static str) -> Result<Shape, Refusal> {
    read_shape(from).map_err(|error| Refusal { owner, error })
}

#[cold]
fn refuse(Refusal { owner, error }: Refusal) -> i32 {
    host::refuse(owner, error.name, error.index, error.rule.text(), error.value);
    REFUSED
}

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

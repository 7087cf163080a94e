//! Queries on shapes in the scratch buffer. A status above 0 is the length of the reply.

use wasm_bindgen::prelude::*;

use super::scratch::{self, reply, reply_if};
use super::{Refusal, status};
use crate::Shape;
use crate::wire::{Message, Packed, read_shape};

fn shape(from: &mut Message, owner: &'static str) -> Result<Shape, Refusal> {
    read_shape(from).map_err(|error| Refusal { owner, error })
}

fn with_shape(answer: fn(&Shape) -> i32) -> i32 {
    status(scratch::read(|from| shape(from, "shape.")).map(|shape| answer(&shape)))
}

fn with_pair(answer: &dyn Fn(&Shape, &Shape) -> i32) -> i32 {
    let pair = scratch::read(|from| Ok::<_, Refusal>((shape(from, "a.")?, shape(from, "b.")?)));
    status(pair.map(|(a, b)| answer(&a, &b)))
}

#[wasm_bindgen]
pub fn overlaps() -> i32 {
    with_pair(&|a, b| crate::overlaps(a, b).into())
}

#[wasm_bindgen]
pub fn closest_points() -> i32 {
    with_pair(&|a, b| reply(&crate::closest_points(a, b)))
}

#[wasm_bindgen]
pub fn contact() -> i32 {
    with_pair(&|a, b| reply_if(crate::contact(a, b).as_ref()))
}

#[wasm_bindgen]
pub fn sweep(dx: f64, dy: f64) -> i32 {
    with_pair(&|a, b| status(crate::sweep(a, [dx, dy], b).map(|impact| reply_if(impact.as_ref()))))
}

#[wasm_bindgen]
pub fn bounding_box() -> i32 {
    with_shape(|shape| reply(&crate::bounding_box(shape)))
}

#[wasm_bindgen]
pub fn bounding_circle() -> i32 {
    with_shape(|shape| reply(&crate::bounding_circle(shape)))
}

#[wasm_bindgen]
pub fn vertices() -> i32 {
    with_shape(|shape| {
        let vertices = shape.vertices();
        scratch::write(&|out| vertices.iter().for_each(|vertex| vertex.pack(out)))
    })
}

//! Queries on shapes in the scratch buffer. A status above 0 is the length of the reply.

use wasm_bindgen::prelude::*;

use super::scratch::{self, reply, reply_if};
use super::{REFUSED, Refusal, shape, status};
use crate::error::both_valid;
use crate::exact::discs_touch;
use crate::query::between_discs;
use crate::wire::{Packed, write_shape};
use crate::{Ball, Shape, Transform};

fn with_shape(answer: &dyn Fn(&Shape) -> i32) -> i32 {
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

/// [`contact`] for two circles, with nothing to unpack. [`REFUSED`] sends JS the long way.
#[wasm_bindgen]
pub fn circles_contact(ax: f64, ay: f64, ar: f64, bx: f64, by: f64, br: f64) -> i32 {
    if !(both_valid([ax, ay]) & both_valid([bx, by]) & both_valid([ar, br]) && ar > 0.0 && br > 0.0)
    {
        return REFUSED;
    }
    let [a, b] = [([ax, ay], ar), ([bx, by], br)]
        .map(|(center, radius)| Ball { center: center.into(), radius });
    if discs_touch(&a, &b) { reply(&between_discs(&a, &b)) } else { 0 }
}

/// The same for [`overlaps`]. It must touch no memory: JS does not guard a `pure_` call.
#[wasm_bindgen]
pub fn pure_circles_overlap(ax: f64, ay: f64, ar: f64, bx: f64, by: f64, br: f64) -> i32 {
    crate::query::plain_circle_circle(ax, ay, ar, bx, by, br).map_or(REFUSED, Into::into)
}

#[wasm_bindgen]
pub fn transform(x: f64, y: f64, angle: f64) -> i32 {
    with_shape(&|shape| {
        let moved = crate::transform(shape, Transform { x, y, angle });
        status(moved.map(|moved| scratch::write(&|out| write_shape(&moved, out))))
    })
}

#[wasm_bindgen]
pub fn sweep(dx: f64, dy: f64) -> i32 {
    with_pair(&|a, b| status(crate::sweep(a, [dx, dy], b).map(|impact| reply_if(impact.as_ref()))))
}

#[wasm_bindgen]
pub fn bounding_box() -> i32 {
    with_shape(&|shape| reply(&crate::bounding_box(shape)))
}

#[wasm_bindgen]
pub fn bounding_circle() -> i32 {
    with_shape(&|shape| reply(&crate::bounding_circle(shape)))
}

#[wasm_bindgen]
pub fn vertices() -> i32 {
    with_shape(&|shape| {
        let vertices = shape.vertices();
        scratch::write(&|out| vertices.iter().for_each(|vertex| vertex.pack(out)))
    })
}

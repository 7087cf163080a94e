//! Queries on shapes in the scratch buffer. A status above 0 is the length of the reply there.

use wasm_bindgen::prelude::*;

use super::canvas::Outliner;
use super::given::Given;
use super::refusal::{REFUSED, Result, status};
use super::scratch::{self, reply};
use super::shape::shape_to_js;
use crate::error::both_valid;
use crate::exact::discs_touch;
use crate::query::between_discs;
use crate::{Aabb, Ball, ClosestPoints, Contact, Impact, Shape, Transform};

fn with_shape(answer: impl FnOnce(&Shape) -> i32) -> i32 {
    status(scratch::read(|from| from.argument("shape.")).map(|shape| answer(&shape)))
}

fn with_pair(answer: impl FnOnce(&Shape, &Shape) -> i32) -> i32 {
    let pair =
        scratch::read(|from| -> Result<_> { Ok((from.argument("a.")?, from.argument("b.")?)) });
    status(pair.map(|(a, b)| answer(&a, &b)))
}

#[wasm_bindgen]
pub fn overlaps() -> i32 {
    with_pair(|a, b| crate::overlaps(a, b).into())
}

#[wasm_bindgen]
pub fn closest_points() -> i32 {
    with_pair(|a, b| {
        let ClosestPoints { distance, a, b } = crate::closest_points(a, b);
        reply([&[distance], &a.0, &b.0])
    })
}

fn reply_contact(Contact { depth, normal, point }: Contact) -> i32 {
    reply([&[depth], &normal.0, &point.0])
}

#[wasm_bindgen]
pub fn contact() -> i32 {
    with_pair(|a, b| crate::contact(a, b).map_or(0, reply_contact))
}

/// `contact` for two circles, with nothing to unpack. A negative status sends JS the long way.
#[wasm_bindgen]
pub fn circles_contact(ax: f64, ay: f64, ar: f64, bx: f64, by: f64, br: f64) -> i32 {
    if !(both_valid([ax, ay]) & both_valid([bx, by]) & both_valid([ar, br]) && ar > 0.0 && br > 0.0)
    {
        return REFUSED;
    }
    let [a, b] = [([ax, ay], ar), ([bx, by], br)]
        .map(|(center, radius)| Ball { center: center.into(), radius });
    if discs_touch(&a, &b) { reply_contact(between_discs(&a, &b)) } else { 0 }
}

#[wasm_bindgen]
pub fn sweep(dx: f64, dy: f64) -> i32 {
    let answer = |Impact { time, point, normal }| reply([&[time], &point.0, &normal.0]);
    with_pair(|a, b| status(crate::sweep(a, [dx, dy], b).map(|impact| impact.map_or(0, answer))))
}

#[wasm_bindgen]
pub fn bounding_box() -> i32 {
    with_shape(|shape| {
        let Aabb { min, max } = crate::bounding_box(shape);
        reply([&min.0, &(max - min).0])
    })
}

#[wasm_bindgen]
pub fn bounding_circle() -> i32 {
    with_shape(|shape| {
        let Ball { center, radius } = crate::bounding_circle(shape);
        reply([&center.0, &[radius]])
    })
}

#[wasm_bindgen]
pub fn vertices() -> i32 {
    with_shape(|shape| {
        reply([&Vec::from_iter(shape.vertices().iter().flat_map(|vertex| vertex.0))])
    })
}

#[wasm_bindgen(unchecked_return_type = "Shape")]
pub fn transform(x: f64, y: f64, angle: f64) -> Result<JsValue> {
    let shape = scratch::read(|from| from.argument("shape."))?;
    Ok(shape_to_js(&crate::transform(&shape, Transform { x, y, angle })?))
}

#[wasm_bindgen]
pub fn trace(
    #[wasm_bindgen(unchecked_param_type = "ShapeLike")] shape: JsValue,
    #[wasm_bindgen(unchecked_param_type = "PathTarget")] path: JsValue,
) -> Result<()> {
    let shape = Given::new(shape, "shape").shape()?;
    Outliner::new(Given::new(path, "path"))?.shape(&shape)
}

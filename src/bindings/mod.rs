//! The wasm exports, which convert and call. `www/api` is their only caller.
//!
//! Most take JS values, which they read through [`Given`](given::Given), and give JS values back.
//! Those that a game calls in bulk take plain numbers, and anything longer through [`scratch`].

#![cfg_attr(
    not(all(
        feature = "export-flat",
        feature = "export-shapes",
        feature = "export-spaces",
        feature = "export-worlds"
    )),
    allow(unused, reason = "a module uses only a part")
)]

#[cfg(any(feature = "export-shapes", feature = "parking"))]
mod canvas;
#[cfg(feature = "export-flat")]
mod flat;
mod given;
mod heap;
#[cfg(feature = "export-spaces")]
mod pairs;
#[cfg(feature = "export-shapes")]
mod queries;
#[cfg(feature = "parking")]
mod record;
mod refusal;
#[cfg(feature = "parking")]
mod resident;
mod scratch;
mod shape;
#[cfg(feature = "export-spaces")]
mod space;
#[cfg(feature = "export-worlds")]
mod world;

use wasm_bindgen::prelude::*;

/// The types of what www/api reads itself.
#[wasm_bindgen(typescript_custom_section)]
const SHARED_TYPES: &str = r#"import type { Changes, DrawContext, PaintTarget, PathTarget, Shape, ShapeLike, Vec2, Vector, VectorLike } from "../api/types.js";"#;

/// 1 or 0 for two valid circles that are no close call, and otherwise -1. It touches no memory and so
/// cannot leave any half changed, which lets JS call it with no guard.
#[cfg(any(feature = "export-flat", feature = "export-shapes"))]
#[wasm_bindgen]
pub fn circles_plainly_touch(ax: f64, ay: f64, ar: f64, bx: f64, by: f64, br: f64) -> i32 {
    crate::query::plain_circle_circle(ax, ay, ar, bx, by, br).map_or(-1, Into::into)
}

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

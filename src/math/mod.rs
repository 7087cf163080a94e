//! Plain floating-point building blocks. Nothing here is exact.

mod aabb;
mod ball;
mod ellipse;
mod parabola;
mod random;
mod roots;
mod segment;
mod sort;
mod vector;

pub use aabb::Aabb;
pub use ball::Ball;
pub(crate) use ellipse::Ellipse;
pub(crate) use parabola::Parabola;
pub(crate) use random::scramble;
pub(crate) use roots::{bisect_directions, bisect_half_turn, ray_enters_ball};
pub(crate) use segment::Segment;
pub(crate) use sort::sort_by;
pub use vector::{Vec2, Vector};

/// `f64::min` without its care for NaN, which is a function call on wasm.
#[inline(always)]
pub(crate) fn lesser(a: f64, b: f64) -> f64 {
    if b < a { b } else { a }
}

/// `f64::max`, as [`lesser`]. Both give `a` when `b` is NaN.
#[inline(always)]
pub(crate) fn greater(a: f64, b: f64) -> f64 {
    if a < b { b } else { a }
}

/// `f64::clamp` that cannot panic, and gives `low` for NaN.
#[inline(always)]
pub(crate) fn clamp(value: f64, low: f64, high: f64) -> f64 {
    lesser(greater(low, value), high)
}

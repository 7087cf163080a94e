//! Plain floating-point building blocks. Nothing here is exact.

mod aabb;
mod ball;
mod bits;
mod ellipse;
mod oriented_box;
mod parabola;
mod random;
mod roots;
mod segment;
mod vector;

pub use aabb::Aabb;
pub(crate) use aabb::SweptBox;
pub use ball::Ball;
pub(crate) use bits::set_bits;
pub(crate) use ellipse::Ellipse;
pub(crate) use oriented_box::OrientedBox;
pub(crate) use parabola::Parabola;
pub(crate) use random::scramble;
pub(crate) use roots::{
    bisect_directions, bisect_half_turn, ray_enters_ball, ray_may_approach, ray_may_come_within,
    time_to_close,
};
pub(crate) use segment::Segment;
pub use vector::{Vec2, Vector};

/// Defines `$name(a, b)`, which is `b` if `b $beats a` and otherwise `a`, also for NaN.
///
/// On wasm, `f64::min` is a call and a conditional is a branch. The SIMD form is neither.
macro_rules! pick {
    ($name:ident, $beats:tt, $simd:ident) => {
        #[inline(always)]
        pub(crate) fn $name(a: f64, b: f64) -> f64 {
            #[cfg(target_feature = "simd128")]
            {
                use std::arch::wasm32::{$simd, f64x2_extract_lane, f64x2_splat};
                f64x2_extract_lane::<0>($simd(f64x2_splat(a), f64x2_splat(b)))
            }
            #[cfg(not(target_feature = "simd128"))]
            if b $beats a { b } else { a }
        }
    };
}
pick!(min, <, f64x2_pmin);
pick!(max, >, f64x2_pmax);

/// `f64::clamp` that cannot panic, and gives `low` for NaN.
#[inline(always)]
pub(crate) fn clamp(value: f64, low: f64, high: f64) -> f64 {
    min(max(low, value), high)
}

use wide::f64x2;

use crate::math::{Ball, greater};

/// Maps one axis onto a run of whole numbers. It never reverses the order of two values, so
/// intervals that overlap still do afterwards, however coarse it is.
#[derive(Clone, Copy)]
pub struct Scale {
    pub axis: usize,
    origin: f64,
    factor: f64,
    last: f64,
}

impl Scale {
    /// `steps` equal steps from `low` over `extent`. Values beyond land on the end steps.
    pub fn new(axis: usize, low: f64, extent: f64, steps: usize) -> Self {
        // Keeps the factor finite.
        const NARROWEST: f64 = 1e-150;
        let steps = steps as f64;
        let origin = low + 0.5 * extent / steps;
        Self { axis, origin, factor: steps / greater(extent, NARROWEST), last: steps - 1.0 }
    }

    /// The first and last step that a ball reaches.
    #[inline(always)]
    pub fn span<const D: usize>(&self, ball: &Ball<D>) -> [u16; 2] {
        // Adding 2^52 leaves the rounded value in the low bits: quicker than a checked cast.
        const ROUNDER: f64 = (1u64 << 52) as f64;
        let ends =
            f64x2::splat(ball.center[self.axis]) + f64x2::from_array([-1.0, 1.0]) * ball.radius;
        let steps = (ends - self.origin) * self.factor;
        let steps = steps.fast_max(f64x2::ZERO).fast_min(f64x2::splat(self.last)) + ROUNDER;
        steps.to_array().map(|step| step.to_bits() as u16)
    }
}

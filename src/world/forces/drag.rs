//! Drag: an acceleration against the velocity, in proportion to it.

use crate::math::{Vector, max};

/// Its rate: the acceleration for each unit of speed.
#[derive(Clone, Copy, Default)]
pub struct Drag(pub f64);

impl Drag {
    /// The whole acceleration at a stage of a step. A step longer than it takes to reach the terminal
    /// velocity goes no further than that, where any explicit method would overshoot.
    #[inline(always)]
    pub fn at_stage<const D: usize>(
        self,
        others: Vector<D>,
        velocity: Vector<D>,
        dt: f64,
    ) -> Vector<D> {
        (others - velocity * self.0) / max(1.0, self.0 * dt)
    }

    /// The whole acceleration's exact mean over the next `duration`.
    pub fn mean<const D: usize>(
        self,
        others: Vector<D>,
        velocity: Vector<D>,
        duration: f64,
    ) -> Vector<D> {
        let decay = self.0 * duration;
        (others - velocity * self.0) * if decay > 0.0 { -libm::expm1(-decay) / decay } else { 1.0 }
    }
}

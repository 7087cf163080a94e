//! Drag: an acceleration against the velocity, in proportion to it.

use crate::math::{Vector, max};

/// Drag through one step.
#[derive(Clone, Copy, Default)]
pub struct Drag {
    pub rate: f64,
    pub dt: f64,
}

impl Drag {
    /// The whole acceleration at one of the integrator's stages. A step longer than it takes to reach
    /// the terminal velocity goes no further than that, where any of the methods would overshoot.
    #[inline(always)]
    pub fn at_stage<const D: usize>(self, others: Vector<D>, velocity: Vector<D>) -> Vector<D> {
        (others - velocity * self.rate) / max(1.0, self.rate * self.dt)
    }

    /// Its mean from `time` to the end of the step, to second order.
    pub fn mean_from<const D: usize>(
        self,
        time: f64,
        others: Vector<D>,
        velocity: Vector<D>,
    ) -> Vector<D> {
        let decay = self.rate * (self.dt - time);
        (others - velocity * self.rate) / max(1.0 + 0.5 * decay, decay)
    }
}

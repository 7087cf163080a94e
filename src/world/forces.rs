//! The forces of one step, as the integrator sees them.

use super::integrator::MeanAcceleration;
use super::{Body, OnCollision, Settings, attraction};
use crate::math::Vector;

/// The last evaluation of mutual gravity. Verlet's second is the next step's first.
#[derive(Clone, Debug, Default)]
pub struct LastField<const D: usize> {
    positions: Vec<Vector<D>>,
    field: Vec<Vector<D>>,
}

pub struct Forces<const D: usize> {
    gravity: Vector<D>,
    position_gain: f64,
    /// Empty unless bodies attract. Constant forces need no sampling.
    sampled: Vec<MeanAcceleration<D>>,
}

impl<const D: usize> Forces<D> {
    #[inline(never)]
    pub fn new(
        settings: &Settings<D>,
        bodies: &[Body<D>],
        dt: f64,
        last: &mut LastField<D>,
    ) -> Self {
        let Settings { integrator, gravity, gravitational_constant, .. } = *settings;
        let mut accelerations_at = |positions: Vec<Vector<D>>| {
            if positions != last.positions {
                let solid = settings.on_collision != OnCollision::Report;
                *last =
                    LastField { field: attraction::field(bodies, &positions, solid), positions };
            }
            let total = |(body, &field): (&Body<D>, &Vector<D>)| {
                acceleration(body, gravity + field * gravitational_constant)
            };
            bodies.iter().zip(&last.field).map(total).collect()
        };
        let sampled = if settings.attracts() && dt > 0.0 {
            integrator.mean_accelerations(bodies, dt, &mut accelerations_at)
        } else {
            Vec::new()
        };
        Self { gravity, position_gain: integrator.position_gain(), sampled }
    }

    #[inline(always)]
    pub fn on(&self, index: usize, body: &Body<D>) -> MeanAcceleration<D> {
        self.sampled.get(index).copied().unwrap_or_else(|| {
            let constant = acceleration(body, self.gravity);
            MeanAcceleration { for_position: constant * self.position_gain, for_velocity: constant }
        })
    }
}

#[inline(always)]
fn acceleration<const D: usize>(body: &Body<D>, field: Vector<D>) -> Vector<D> {
    match (body.fixed, body.force == Vector::ZERO) {
        (true, _) => Vector::ZERO,
        (false, true) => field,
        (false, false) => field + body.force / body.mass,
    }
}

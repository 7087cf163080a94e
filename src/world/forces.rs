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

impl<const D: usize> LastField<D> {
    /// For when anything but the positions has changed.
    pub fn forget(&mut self) {
        self.positions.clear();
    }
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
        let mut sampled = if settings.attracts() && dt > 0.0 {
            integrator.mean_accelerations(bodies, dt, &mut accelerations_at)
        } else {
            Vec::new()
        };
        if integrator.is_first_order() {
            // These take attraction as one kick and travel straight. Constant forces still
            // curve the path, or a ball bouncing under them would not keep its energy.
            for (mean, body) in sampled.iter_mut().zip(bodies) {
                mean.for_path = acceleration(body, gravity);
            }
        }
        Self { gravity, position_gain: integrator.position_gain(), sampled }
    }

    /// Whether any force acts besides the bodies' own.
    pub fn act_on_all(&self) -> bool {
        self.vary() || self.gravity != Vector::ZERO
    }

    /// Whether the forces depend on where the bodies are.
    #[inline(always)]
    pub fn vary(&self) -> bool {
        !self.sampled.is_empty()
    }

    #[inline(always)]
    pub fn on(&self, index: usize, body: &Body<D>) -> MeanAcceleration<D> {
        self.sampled.get(index).copied().unwrap_or_else(|| {
            let constant = acceleration(body, self.gravity);
            let for_position = constant * self.position_gain;
            MeanAcceleration { for_position, for_velocity: constant, for_path: constant }
        })
    }
}

#[inline(always)]
fn acceleration<const D: usize>(body: &Body<D>, field: Vector<D>) -> Vector<D> {
    // Most bodies have no force of their own, and dividing is slow.
    let own = if body.force.span() > 0.0 { field + body.force / body.mass } else { field };
    if body.fixed { Vector::ZERO } else { own }
}

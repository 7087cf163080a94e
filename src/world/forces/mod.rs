//! The forces of one step, as the integrator sees them.

mod drag;
pub mod gravity;
mod spring;

pub use drag::Drag;
pub use spring::{Link, Spring, SpringId};

use super::integrator::MeanAcceleration;
use super::{Body, OnCollision, Settings};
use crate::error::{Result, Rule};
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

    /// The field for G = 1, were the bodies at `positions`.
    fn at(&mut self, positions: &[Vector<D>], bodies: &[Body<D>], solid: bool) -> &[Vector<D>] {
        if positions != self.positions {
            let field = gravity::field(bodies, positions, solid);
            *self = Self { field, positions: positions.to_vec() };
        }
        &self.field
    }
}

pub struct Forces<'a, const D: usize> {
    settings: &'a Settings<D>,
    pub bodies: &'a [Body<D>],
    links: &'a [Link],
    pub drag: Drag,
    pub dt: f64,
    position_gain: f64,
    /// Both are empty while the forces are constant, and so need no sampling.
    at_start: Vec<Vector<D>>,
    means: Vec<MeanAcceleration<D>>,
}

impl<'a, const D: usize> Forces<'a, D> {
    pub fn new(
        settings: &'a Settings<D>,
        bodies: &'a [Body<D>],
        links: &'a [Link],
        drag @ Drag { dt, .. }: Drag,
        last: &mut LastField<D>,
    ) -> Result<Self> {
        // Between walls it would thrash for ever, and never leave the range.
        if links.iter().any(|link| link.rate() * dt > settings.integrator.stability_limit()) {
            return Err(Rule::Stable.broken_by("dt", dt));
        }
        let position_gain = settings.integrator.position_gain();
        let (at_start, means) = (Vec::new(), Vec::new());
        let mut forces = Self { settings, bodies, links, drag, dt, position_gain, at_start, means };
        if (forces.depend_on_place() || drag.rate > 0.0) && dt > 0.0 {
            let (positions, velocities): (Vec<_>, Vec<_>) =
                bodies.iter().map(|body| (body.position, body.velocity)).unzip();
            forces.at_start = forces.without_drag(&positions, &velocities, last);
            forces.sample(&[], last);
        }
        Ok(forces)
    }

    /// Every body's acceleration, were they at `positions` with `velocities`.
    fn without_drag(
        &self,
        positions: &[Vector<D>],
        velocities: &[Vector<D>],
        last: &mut LastField<D>,
    ) -> Vec<Vector<D>> {
        let Self { settings, bodies, .. } = *self;
        let solid = settings.on_collision != OnCollision::Report;
        let field = if settings.attracts() { last.at(positions, bodies, solid) } else { &[] };
        let own = |(index, body)| {
            let pull = field.get(index).copied().unwrap_or(Vector::ZERO);
            acceleration(body, settings.gravity + pull * settings.gravitational_constant)
        };
        let mut all: Vec<_> = bodies.iter().enumerate().map(own).collect();
        self.links.iter().for_each(|link| link.pull(positions, velocities, &mut all));
        all
    }

    /// Runs the integrator's later stages. `deflections` says how far from the integrator's own
    /// position and velocity each body ends the step, if any does, and the samples follow it there.
    pub fn sample(&mut self, deflections: &[[Vector<D>; 2]], last: &mut LastField<D>) {
        let Self { settings, bodies, drag, .. } = *self;
        let mut sample_at =
            |share: f64, positions: &mut [Vector<D>], velocities: &mut [Vector<D>]| {
                for (index, &[position, velocity]) in deflections.iter().enumerate() {
                    positions[index] += position * share;
                    velocities[index] += velocity * share;
                }
                self.without_drag(positions, velocities, last)
            };
        self.means =
            settings.integrator.mean_accelerations(bodies, drag, &self.at_start, &mut sample_at);
        if settings.integrator.is_first_order()
            && settings.on_collision != OnCollision::Bounce
            && drag.rate == 0.0
        {
            // These take attraction as one kick and travel straight. Bodies that can rest on each
            // other must feel it all along instead, or each kick would be an impact.
            for (mean, body) in self.means.iter_mut().zip(bodies) {
                mean.for_path = acceleration(body, settings.gravity);
            }
        }
    }

    /// Whether the forces depend on where the bodies are.
    pub fn depend_on_place(&self) -> bool {
        self.settings.attracts() || !self.links.is_empty()
    }

    /// Whether any force acts besides the bodies' own.
    pub fn act_on_all(&self) -> bool {
        !self.means.is_empty() || self.settings.gravity != Vector::ZERO
    }

    #[inline(always)]
    pub fn on(&self, index: usize) -> MeanAcceleration<D> {
        self.means.get(index).copied().unwrap_or_else(|| {
            let constant = acceleration(&self.bodies[index], self.settings.gravity);
            let for_position = constant * self.position_gain;
            MeanAcceleration {
                for_position,
                for_velocity: constant,
                for_path: constant,
                without_drag: constant,
            }
        })
    }

    /// Where the integrator takes each body if it meets nothing, and how fast it then goes. Empty
    /// unless the forces vary.
    pub fn integrate(&self) -> Vec<[Vector<D>; 2]> {
        let result = |(body, mean): (&Body<D>, &MeanAcceleration<D>)| {
            let position = body.path(mean.for_position).position_at(self.dt);
            [position, body.velocity + mean.for_velocity * self.dt]
        };
        self.bodies.iter().zip(&self.means).map(result).collect()
    }
}

#[inline(always)]
fn acceleration<const D: usize>(body: &Body<D>, field: Vector<D>) -> Vector<D> {
    // Most bodies have no force of their own, and dividing is slow.
    let own = if body.force.span() > 0.0 { field + body.force / body.mass } else { field };
    if body.fixed { Vector::ZERO } else { own }
}

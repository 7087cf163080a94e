//! Every body's path through the step.

use std::ops::{Index, IndexMut};

use super::mover::{Bend, Mover, State};
use crate::error::{MAX_MAGNITUDE, Result, Rule};
use crate::math::{Parabola, Vector};
use crate::world::Body;
use crate::world::forces::Forces;

pub struct Fleet<const D: usize> {
    pub movers: Vec<Mover<D>>,
    /// One for each mover, or none at all while every path is straight. That halves the memory
    /// that a gas goes through.
    pub bends: Vec<Bend<D>>,
}

impl<const D: usize> Fleet<D> {
    #[inline(never)]
    pub fn launch(bodies: &[Body<D>], forces: &Forces<D>, dt: f64) -> Result<Self> {
        let mut own_forces = Vector::<D>::ZERO;
        let mut movers = Vec::with_capacity(bodies.len());
        movers.extend(bodies.iter().map(|body| {
            own_forces = own_forces.zip(body.force, |all, force| all | force);
            Mover::new(body)
        }));
        if own_forces == Vector::ZERO && !forces.act_on_all() {
            return Ok(Self { movers, bends: Vec::new() });
        }
        // How much the forces change any speed. NaN spreads through a sum.
        let mut gain = Vector::<D>::ZERO;
        let bend = |(index, (mover, body))| {
            let bend = Bend::new(mover, forces.on(index, body), dt);
            gain += bend.pull.zip(bend.drift, |pull, drift| pull.abs() * dt + drift.abs());
            bend
        };
        let bends = movers.iter_mut().zip(bodies).enumerate().map(bend).collect();
        // Refusing now keeps everything in between finite.
        if gain.span() <= 20.0 * MAX_MAGNITUDE * bodies.len() as f64 {
            Ok(Self { movers, bends })
        } else {
            Err(Rule::StaysInRange.broken_by("dt", dt))
        }
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.movers.len()
    }

    #[inline(always)]
    pub fn is_straight(&self) -> bool {
        self.bends.is_empty()
    }

    #[inline(always)]
    pub fn bend(&self, body: usize) -> &Bend<D> {
        self.bends.get(body).unwrap_or(&Bend::NONE)
    }

    /// Does nothing while every path is straight, so `change` must leave no bend as no bend.
    #[inline(always)]
    pub fn change_bend(&mut self, body: usize, change: impl FnOnce(&mut Bend<D>)) {
        if let Some(bend) = self.bends.get_mut(body) {
            change(bend);
        }
    }

    /// A body's current leg, as if it began at `time`.
    #[inline(always)]
    pub fn path_from(&self, body: usize, time: f64) -> Parabola<D> {
        self[body].path_from(self.bends.get(body), time)
    }

    /// The second body's path from `time`, as the first sees it.
    #[inline(never)]
    pub fn relative(&self, [i, j]: [usize; 2], time: f64) -> Parabola<D> {
        self.path_from(j, time).relative_to(&self.path_from(i, time))
    }

    /// The velocity that the world would report at the body's clock.
    #[inline(always)]
    pub fn velocity(&self, body: usize) -> Vector<D> {
        self[body].velocity - self.bend(body).drift
    }

    /// Moves a body's clock on, along the leg that it is on.
    #[inline(always)]
    fn advance(&mut self, body: usize, time: f64) {
        let Parabola { position, velocity, .. } = self.path_from(body, time);
        let mover = &mut self[body];
        (mover.position, mover.velocity, mover.clock) = (position, velocity, time);
    }

    /// Begins a new leg. Change the path only after this.
    #[inline(always)]
    pub fn turn_at(&mut self, body: usize, time: f64) {
        self.advance(body, time);
        self[body].leg += 1;
    }

    /// Stands a body still from the start of this leg, keeping its velocity and so its energy.
    #[inline(never)]
    pub fn wait(&mut self, body: usize) {
        self.bends.resize(self.movers.len(), Bend::NONE);
        let (mover, bend) = (&mut self.movers[body], &mut self.bends[body]);
        if mover.state == State::Free {
            bend.drift -= mover.velocity;
            (mover.velocity, bend.acceleration) = (Vector::ZERO, Vector::ZERO);
            mover.state = State::Waiting;
        }
    }

    /// Drops whatever restrained the bodies in the slice that ends at `time`, and sets their
    /// clocks to that.
    #[inline(never)]
    pub fn release(&mut self, time: f64) {
        for body in 0..self.len() {
            self.advance(body, time);
            let mover = &mut self[body];
            (mover.impacts, mover.stalls, mover.held) = (0, 0, false);
        }
        for (mover, bend) in self.movers.iter_mut().zip(&mut self.bends) {
            if mover.state == State::Waiting {
                (mover.velocity, bend.drift) = (-bend.drift, Vector::ZERO);
                mover.state = State::Free;
            }
            bend.acceleration = bend.pull;
        }
    }
}

impl<const D: usize> Index<usize> for Fleet<D> {
    type Output = Mover<D>;
    #[inline(always)]
    fn index(&self, body: usize) -> &Mover<D> {
        &self.movers[body]
    }
}

impl<const D: usize> IndexMut<usize> for Fleet<D> {
    #[inline(always)]
    fn index_mut(&mut self, body: usize) -> &mut Mover<D> {
        &mut self.movers[body]
    }
}

//! One step: carries every body along its path and handles what it meets, in time order.
//!
//! The step is flown in slices, usually just one. In each, [`neighbours`] finds who could meet
//! whom, [`resting`] settles the contacts that last, and [`events`] plays the impacts. It all
//! happens on copies, so a step that fails leaves the world untouched.

mod bounce;
mod events;
mod log;
mod merge;
mod mover;
mod neighbours;
mod report;
mod resting;
mod solver;
mod walls;

pub(super) use log::{FIRST_WALL_ID, Touching};

use super::forces::Forces;
use super::{Body, Collision, OnCollision, Settings, World};
use crate::error::{MAX_MAGNITUDE, Result, Rule};
use crate::math::lesser;
use log::Log;
use mover::{Mover, State};
use neighbours::{Neighbours, Pace};

/// The work a step may do, counted in tests of a pair. When it runs out, the bodies stay
/// where they have got to.
const BASE_WORK: u64 = 50_000_000;
const WORK_PER_BODY: u64 = 1_000;
/// Impacts that any bodies may have in a step beyond their own allowance.
const SPARE_IMPACTS: u32 = 200_000;

pub struct Flight<'a, const D: usize> {
    settings: &'a Settings<D>,
    movers: Vec<Mover<D>>,
    log: Log<'a, D>,
    /// Who took in whom, in order.
    mergers: Vec<[usize; 2]>,
    /// Bodies whose paths have changed since their regions were drawn.
    unsettled: Vec<usize>,
    dt: f64,
    /// The slice under way and the moment in it, all from the start of the step.
    start: f64,
    now: f64,
    end: f64,
    work_left: u64,
    spare_impacts: u32,
}

/// What a step comes to.
pub struct Landing<const D: usize> {
    pub bodies: Vec<Body<D>>,
    /// Indices of the bodies that merged into others.
    pub absorbed: Vec<usize>,
    pub collisions: Vec<Collision<D>>,
    pub touching: Touching,
}

impl<'a, const D: usize> Flight<'a, D> {
    #[inline(never)]
    pub fn fly(world: &'a World<D>, forces: &Forces<D>, dt: f64) -> Result<Landing<D>> {
        let out_of_range = Rule::StaysInRange.broken_by("dt", dt);
        let bodies = &world.roster.bodies;
        let mut movers = Vec::with_capacity(bodies.len());
        for (index, body) in bodies.iter().enumerate() {
            let mut mover = Mover::new(body, forces.on(index, body), dt);
            // Refusing now keeps everything in between finite.
            let gain = (mover.pull * dt).length_squared() + mover.drift.length_squared();
            if gain.is_nan() || gain > 100.0 * MAX_MAGNITUDE * MAX_MAGNITUDE {
                return Err(out_of_range);
            }
            if let Some(bounds) = &world.settings.bounds {
                walls::start_inside(&mut mover, bounds);
            }
            movers.push(mover);
        }
        let mut flight = Self {
            settings: &world.settings,
            movers,
            log: Log::new(world),
            mergers: Vec::new(),
            unsettled: Vec::new(),
            dt,
            start: 0.0,
            now: 0.0,
            end: dt,
            work_left: BASE_WORK + WORK_PER_BODY * bodies.len() as u64,
            spare_impacts: SPARE_IMPACTS,
        };
        flight.fly_slices()?;
        let landed = flight.land(bodies, forces).ok_or(out_of_range)?;
        let (collisions, touching) = flight.log.close()?;
        let absorbed = flight.mergers.iter().map(|&[_, absorbed]| absorbed).collect();
        Ok(Landing { bodies: landed, absorbed, collisions, touching })
    }

    fn fly_slices(&mut self) -> Result<()> {
        let mut pace = Pace::new(self.movers.len(), self.dt);
        loop {
            let (mut neighbours, pairs) = Neighbours::find(&self.movers, self.now, &mut pace)?;
            (self.start, self.end) = (self.now, lesser(self.now + pace.span, self.dt));
            if self.settings.on_collision == OnCollision::Bounce {
                self.settle_resting(&pairs);
            }
            self.play_events(&mut neighbours, &pairs);
            if self.settings.on_collision == OnCollision::Report {
                self.report_slice(&neighbours);
            }
            self.spend(1_000 + 10 * self.movers.len() + 3 * pairs.len() + pace.take_wasted());
            self.log.check()?;
            if self.now >= self.dt || self.work_left == 0 {
                return Ok(());
            }
            self.movers.iter_mut().for_each(|mover| mover.release(self.now));
            pace.adapt(pairs.len(), self.dt - self.now);
        }
    }

    fn spend(&mut self, work: usize) {
        self.work_left = self.work_left.saturating_sub(work as u64);
    }

    /// The bodies as they are now, or `None` if any has left the range of valid numbers.
    #[inline(never)]
    fn land(&self, before: &[Body<D>], forces: &Forces<D>) -> Option<Vec<Body<D>>> {
        let mut bodies = Vec::with_capacity(before.len());
        for (index, (mover, body)) in self.movers.iter().zip(before).enumerate() {
            let (mut position, velocity) = if mover.leg == 0 && self.now == self.dt {
                // Undisturbed, it gets the integrator's own result, to the last bit.
                let position = body.path(forces.on(index, body).for_position).position_at(self.dt);
                (position, body.velocity + mover.pull * self.dt)
            } else {
                (mover.path_from(self.now).position, mover.velocity_at(self.now))
            };
            let fixed = mover.state == State::Fixed;
            if let (Some(bounds), false) = (&self.settings.bounds, fixed) {
                position = walls::inside(position, mover.radius, bounds);
            }
            bodies.push(Body {
                position: position.checked("position").ok()?,
                velocity: velocity.checked("velocity").ok()?,
                force: body.force,
                radius: mover.radius,
                mass: mover.mass,
                fixed,
            });
        }
        for &[kept, absorbed] in &self.mergers {
            let force = bodies[kept].force + bodies[absorbed].force;
            bodies[kept] = Body { force, ..bodies[kept] }.checked().ok()?;
        }
        Some(bodies)
    }
}

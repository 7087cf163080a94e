//! One step: carries every body along its path and handles what it meets, in time order.
//!
//! The step is flown in slices, usually just one. In each, [`neighbours`] finds who could meet
//! whom, [`resting`] settles the contacts that last, and [`events`] plays the impacts. It all
//! happens on copies, which [`landing`] writes back.

mod bounce;
mod events;
mod landing;
mod log;
mod merge;
mod mover;
mod neighbours;
mod queue;
mod regions;
mod report;
mod resting;
mod solver;
mod walls;

pub(super) use log::{FIRST_WALL_ID, Touching};

use super::forces::Forces;
use super::{OnCollision, Settings, World};
use crate::error::{MAX_MAGNITUDE, Result, Rule};
use crate::math::{Vector, lesser};
use landing::Landing;
use log::Log;
use mover::{Mover, State};
use neighbours::{Neighbours, Pace};
use regions::{Regions, Room};

/// The work a step may do, counted in tests of a pair. When it runs out, the bodies stay
/// where they have got to.
const BASE_WORK: u64 = 30_000_000;
const WORK_PER_BODY: u64 = 1_500;
/// Impacts that any bodies may have in a step beyond their own allowance.
const SPARE_IMPACTS: u32 = 200_000;

/// Bodies are set up this many at a time, so that each is fetched from memory once.
const BATCH: usize = 64;

pub struct Flight<'a, const D: usize> {
    settings: &'a Settings<D>,
    movers: Vec<Mover<D>>,
    log: Log<'a, D>,
    /// Who took in whom, in order.
    mergers: Vec<[usize; 2]>,
    /// Bodies whose paths have changed since their regions were drawn.
    unsettled: Vec<u32>,
    /// Whether any force acts. If not, every path is straight.
    forced: bool,
    dt: f64,
    /// The slice under way and the moment in it, all from the start of the step.
    start: f64,
    now: f64,
    end: f64,
    work_left: u64,
    spare_impacts: u32,
}

impl<'a, const D: usize> Flight<'a, D> {
    #[inline(never)]
    pub fn fly(world: &'a World<D>, forces: &Forces<D>, dt: f64) -> Result<Landing<D>> {
        let bodies = &world.roster.bodies;
        let bounds = world.settings.bounds.as_ref();
        let room = Room::typical(bodies.len(), &|i| {
            Mover::new(&bodies[i], forces.on(i, &bodies[i]), dt).extent(dt)
        });
        let mut regions = Regions::new(bodies.len(), room, dt, bounds);
        let mut movers = Vec::with_capacity(bodies.len());
        // How much the forces change any speed. NaN spreads through a sum.
        let mut gain = Vector::<D>::ZERO;
        for batch in bodies.chunks(BATCH) {
            let first = movers.len();
            movers.extend(batch.iter().zip(first..).map(|(body, index)| {
                let mover = Mover::new(body, forces.on(index, body), dt);
                gain += mover.pull.zip(mover.drift, |pull, drift| pull.abs() * dt + drift.abs());
                mover
            }));
            regions.add(&movers[first..]);
        }
        // Refusing now keeps everything in between finite.
        if gain.span().is_nan() || gain.span() > 20.0 * MAX_MAGNITUDE * bodies.len() as f64 {
            return Err(Rule::StaysInRange.broken_by("dt", dt));
        }
        if let Some(bounds) = bounds {
            for &body in &regions.watched {
                let mover = &mut movers[body as usize];
                if mover.state == State::Free {
                    walls::start_inside(mover, bounds);
                    regions.balls[body as usize].center = mover.path.position;
                }
            }
        }
        let mut flight = Self {
            settings: &world.settings,
            movers,
            log: Log::new(world),
            mergers: Vec::new(),
            unsettled: Vec::new(),
            forced: gain != Vector::ZERO,
            dt,
            start: 0.0,
            now: 0.0,
            end: dt,
            work_left: BASE_WORK + WORK_PER_BODY * bodies.len() as u64,
            spare_impacts: SPARE_IMPACTS,
        };
        let neighbours = flight.fly_slices(regions)?;
        let order = world.needs_tidying().then(|| neighbours.order_of_place());
        let Self { movers, now: time, mergers, log, .. } = flight;
        let (collisions, touching) = log.close()?;
        Ok(Landing { movers, time, mergers, collisions, touching, order })
    }

    /// Gives the last slice's neighbours.
    fn fly_slices(&mut self, mut regions: Regions<D>) -> Result<Neighbours<D>> {
        let bounds = self.settings.bounds.as_ref();
        let mut pace = Pace::new(self.movers.len(), self.dt);
        loop {
            let (mut neighbours, pairs) =
                Neighbours::find(&self.movers, bounds, regions, &mut pace)?;
            (self.start, self.end) = (self.now, lesser(self.now + pace.span, self.dt));
            let pair_count = pairs.len();
            let close = self.link_and_shortlist(&mut neighbours, pairs);
            if self.settings.on_collision == OnCollision::Bounce {
                self.settle_resting(&close);
            }
            self.play_events(&mut neighbours, &close);
            if self.settings.on_collision == OnCollision::Report {
                self.report_slice(&neighbours);
            }
            self.spend(1_000 + 10 * self.movers.len() + 3 * pair_count + pace.take_wasted());
            self.log.check()?;
            if self.now >= self.dt || self.work_left == 0 {
                return Ok(neighbours);
            }
            self.movers.iter_mut().for_each(|mover| mover.release(self.now));
            pace.adapt(pair_count, self.dt - self.now);
            regions = Regions::around(&self.movers, pace.span, bounds);
        }
    }

    fn spend(&mut self, work: usize) {
        self.work_left = self.work_left.saturating_sub(work as u64);
    }
}

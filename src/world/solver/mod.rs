//! Finds the least pushes that meet some constraints, each on two bodies along one direction.
//!
//! Each body has a vector, a velocity or a displacement. The solver changes them as little as it
//! can, weighted by mass, until no constraint closes by more than its slack, or its impulse is at a
//! bound. Each pushes both sides equally, so momentum is kept however early it stops.
//!
//! It minimises the dual objective, which is the kinetic energy plus each impulse times its slack.
//! The method is projected Gauss-Seidel with Nesterov's momentum, which restarts whenever the
//! objective rises (O'Donoghue and Candès, 2015).

mod row;

pub use row::Constraint;

use wide::f64x2;

use crate::math::{Vector, clamp};
use crate::world::tuning::{CHEAP_SWEEPS, HEAD_START, JOB, MOST_SWEEPS};
use row::{Progress, Row, SolverBody, push, sweep, total};

/// How wrong the constraints may be left.
#[derive(Clone, Copy)]
pub struct Tolerance {
    /// The root mean square that is aimed for while that is cheap, and the one that must be reached.
    pub fine: f64,
    pub coarse: f64,
    /// Any one constraint.
    pub worst: f64,
    /// The share of its impulse that a constraint gives way by. With some, there is an answer even
    /// where they cannot all be met: they share the error.
    pub compliance: f64,
    /// The sweeps that can be paid for.
    pub most_sweeps: usize,
}

/// The rest of a body, which a sweep does not read.
#[derive(Clone, Copy)]
struct Trail<const D: usize> {
    mass: f64,
    /// Its value with no impulses.
    free: Vector<D>,
    /// Its value after the sweep before the latest.
    previous: Vector<D>,
}

#[derive(Default)]
pub struct Solver<const D: usize> {
    /// The bodies, and then one for all that cannot move.
    bodies: Vec<SolverBody<D>>,
    trails: Vec<Trail<D>>,
    rows: Vec<Row<D>>,
    /// Which constraint each lane of each row is for.
    sources: Vec<[Option<u32>; 2]>,
}

impl<const D: usize> Solver<D> {
    /// Sets up a problem of `count` constraints, some of which may be left out. `free` gives each body's
    /// vector with no pushes, and its mass.
    #[inline]
    pub fn load(
        &mut self,
        free: impl Iterator<Item = (Vector<D>, f64)>,
        count: usize,
        constraint: &impl Fn(usize) -> Option<Constraint<D>>,
    ) {
        self.trails.clear();
        self.trails.extend(free.map(|(free, mass)| Trail { mass, free, previous: free }));
        self.load_rows(count, constraint);
    }

    #[inline(never)]
    fn load_rows(&mut self, count: usize, constraint: &impl Fn(usize) -> Option<Constraint<D>>) {
        // Those that follow each other in a sweep are this far apart in a pile, so they seldom share
        // a body and the processor can overlap them. A block at a time stays in the cache.
        const STRIDE: usize = 16;
        self.bodies.clear();
        let inverse_masses = self.trails.iter().map(|trail| 1.0 / trail.mass).chain([0.0]);
        self.bodies.extend(
            inverse_masses.map(|inverse_mass| SolverBody { value: Vector::ZERO, inverse_mass }),
        );
        self.rows.clear();
        self.sources.clear();
        let fixed = self.trails.len() as u32;
        let blocks =
            (0..count).step_by(32 * STRIDE).map(|start| start..count.min(start + 32 * STRIDE));
        for source in blocks.flat_map(|block| {
            block.clone().take(STRIDE).flat_map(move |first| (first..block.end).step_by(STRIDE))
        }) {
            let Some(constraint) = constraint(source) else { continue };
            let slots = constraint.slots;
            let has_room = matches!(self.sources.last(), Some([_, None]))
                && self.rows.last().is_some_and(|row| row.is_clear_of(slots, fixed));
            if !has_room {
                self.rows.push(Row::idle(fixed));
                self.sources.push([None; 2]);
            }
            let (last, lane) = (self.rows.len() - 1, usize::from(has_room));
            let [a, b] = slots.map(|slot| self.bodies[slot as usize].inverse_mass);
            self.rows[last].set(lane, &constraint, 1.0 / (a + b));
            self.sources[last][lane] = Some(source as u32);
        }
        for row in &self.rows {
            push(&mut self.bodies, row, row.impulse);
        }
        // The warm start, as far as it still suits: a force may have changed since it was cached.
        self.line_search(|body, _| body.value);
    }

    /// Gives the work done.
    pub fn solve(&mut self, tolerance: Tolerance) -> usize {
        let work = JOB + self.rows.len();
        let [cheap, most] =
            [CHEAP_SWEEPS, MOST_SWEEPS].map(|[sweeps, total]| sweeps.max(total / work));
        let most = most.min(tolerance.most_sweeps);
        let (mut sweeps, mut run, mut momentum) = (0, HEAD_START, 0.0);
        loop {
            // Measuring the error slows a sweep down.
            let measures = sweeps % 4 == 0;
            let sweep = if measures { sweep::<D, true> } else { sweep::<D, false> };
            let Progress { mut rise, worst, typical } =
                sweep(&mut self.bodies, &mut self.rows, momentum, tolerance.compliance);
            let goal = if sweeps < cheap { tolerance.fine } else { tolerance.coarse };
            let is_done = typical <= goal && worst <= tolerance.worst || sweeps >= most;
            if measures && is_done {
                break;
            }
            sweeps += 1;
            momentum = run / (run + 2.0);
            rise += self.carry_bodies_on(momentum);
            run = if rise > 0.0 { 0.0 } else { run + 1.0 };
        }
        // Impulses that have not converged may do work on the bodies. At their best scale they do
        // none, which is why no substep gains energy.
        self.line_search(|body, trail| body.value - trail.free);
        (sweeps + 3) * work
    }

    /// By slot.
    pub fn values(&self) -> impl Iterator<Item = Vector<D>> {
        self.bodies[..self.trails.len()].iter().map(|body| body.value)
    }

    /// Each constraint's number and its impulse.
    pub fn impulses(&self) -> impl Iterator<Item = (usize, f64)> {
        let lanes = self
            .rows
            .iter()
            .zip(&self.sources)
            .flat_map(|(row, sources)| sources.iter().zip(row.impulse.to_array()));
        lanes.filter_map(|(source, impulse)| Some(((*source)? as usize, impulse)))
    }

    /// Moves each value on by `momentum` times its latest change. Gives the kinetic energy that
    /// those changes gained.
    fn carry_bodies_on(&mut self, momentum: f64) -> f64 {
        let mut gain = Vector::<D>::ZERO;
        for (body, trail) in self.bodies.iter_mut().zip(&mut self.trails) {
            let change = body.value - trail.previous;
            gain +=
                change.zip(body.value + trail.previous, |change, sum| change * sum) * trail.mass;
            trail.previous = body.value;
            body.value += change * momentum;
        }
        0.5 * gain.0.iter().sum::<f64>()
    }

    /// Scales all impulses, down or very slightly up, by the factor that minimises the objective. `pushed` is what they
    /// do to a body.
    fn line_search(&mut self, pushed: impl Fn(&SolverBody<D>, &Trail<D>) -> Vector<D>) {
        let mut slope: f64 = self.rows.iter().map(|row| total(row.impulse * row.slack)).sum();
        let mut curvature = 0.0;
        for (body, trail) in self.bodies.iter().zip(&self.trails) {
            let change = pushed(body, trail);
            slope += trail.mass * change.dot(trail.free);
            curvature += trail.mass * change.length_squared();
        }
        let scale = clamp(-slope / curvature, 0.0, 1.001);
        self.rows.iter_mut().for_each(|row| row.impulse *= f64x2::splat(scale));
        for (body, trail) in self.bodies.iter_mut().zip(&mut self.trails) {
            body.value = trail.free + pushed(body, trail) * scale;
            trail.previous = body.value;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The speeds of a column that falls at speed 1 onto the ground, with the last body heavy.
    fn column(heavy: f64, guess: f64, most: f64, most_sweeps: usize) -> Vec<f64> {
        let (mut solver, down) = (Solver::<2>::default(), -Vector::axis(1));
        solver.load([1.0, 1.0, 1.0, heavy].into_iter().map(|mass| (down, mass)), 4, &|i| {
            let slots = [i as u32, (i as u32 + 4) % 5];
            Some(Constraint { slots, normal: down, slack: 0.0, guess, bounds: [0.0, most] })
        });
        solver.solve(Tolerance {
            fine: 1e-6,
            coarse: 1e-6,
            worst: 1e-6,
            compliance: 0.0,
            most_sweeps,
        });
        solver.values().map(|velocity| velocity[1]).collect()
    }

    #[test]
    fn light_bodies_stop_one_a_thousand_times_their_mass() {
        let speeds = column(1000.0, 0.0, f64::INFINITY, 1000);
        assert!(speeds.len() == 4 && speeds.iter().all(|speed| speed.abs() < 1e-3), "{speeds:?}");
    }

    #[test]
    fn an_impulse_stops_at_its_bound() {
        let speeds = column(1.0, 0.0, 3.0, 1000);
        assert!(speeds.iter().all(|speed| (speed + 0.25).abs() < 1e-3), "{speeds:?}");
    }

    #[test]
    fn no_guess_adds_energy_however_early_the_solver_stops() {
        for guess in [0.0, 1.0, 30.0, 1e20] {
            for most_sweeps in [0, 4, 8, 20] {
                let speeds = column(10.0, guess, f64::INFINITY, most_sweeps);
                let energy = speeds.iter().zip([1.0, 1.0, 1.0, 10.0]).map(|(v, mass)| mass * v * v);
                assert!(energy.sum::<f64>() <= 13.0, "{guess}, {most_sweeps}: {speeds:?}");
            }
        }
    }
}

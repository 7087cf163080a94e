//! Finds the least pushes that keep an island's contacts from closing.
//!
//! Each body has a vector, a velocity or a displacement. The solver changes them as little as it
//! can, weighted by mass, until no contact closes by more than its slack. Contacts only push, and
//! push both sides equally, so momentum is kept however early it stops.
//!
//! It minimises the dual objective, which is the kinetic energy plus each impulse times its slack.
//! The method is projected Gauss-Seidel with Nesterov's momentum, which restarts whenever the
//! objective rises (O'Donoghue and Candès, 2015).

use wide::f64x2;

use super::contacts::Contact;
use super::islands::IslandMut;
use crate::math::{Vector, clamp, max};
use crate::world::tuning::{CHEAP_SWEEPS, HEAD_START, SWEEP_WORK, SWEEPS_PER_CHECK};

/// What is asked of one contact.
pub struct Constraint {
    /// By how much it may close. If negative, it must open.
    pub slack: f64,
    /// The impulse to start from.
    pub guess: f64,
}

/// How wrong the contacts may be left.
#[derive(Clone, Copy)]
pub struct Tolerance {
    /// The root mean square that is aimed for while that is cheap, and the one that must be reached.
    pub fine: f64,
    pub coarse: f64,
    /// Any one contact.
    pub worst: f64,
    /// The share of its impulse that a contact gives way by. With some, there is an answer even
    /// where the contacts cannot all be met: they share the error.
    pub compliance: f64,
    /// Where contacts that must open would take more [effort](Solver::effort) than this, it gives up.
    pub most_effort: Option<f64>,
}

impl Tolerance {
    /// No error, no give and no limit.
    pub const RIGID: Self =
        Self { fine: 0.0, coarse: 0.0, worst: 0.0, compliance: 0.0, most_effort: None };
}

/// What a sweep found.
struct Progress {
    /// What the slacks added to the objective.
    rise: f64,
    /// Of the errors that it corrected, if it measured them: the largest, and their rms.
    worst: f64,
    typical: f64,
}

#[derive(Clone, Copy)]
struct SolverBody<const D: usize> {
    value: Vector<D>,
    inverse_mass: f64,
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

/// Two constraints, one to a SIMD lane. They share no body that can move, and a lane may be idle.
#[derive(Clone, Copy)]
struct Row<const D: usize> {
    normals: [Vector<D>; 2],
    slots: [[u32; 2]; 2],
    slack: f64x2,
    /// The impulse that takes away one unit of closing.
    effective_mass: f64x2,
    /// After the latest sweep, and after the one before.
    impulse: f64x2,
    previous: f64x2,
}

#[derive(Default)]
pub struct Solver<const D: usize> {
    /// The sweeps that the step can pay for in one solve, if it has said.
    pub affordable_sweeps: Option<usize>,
    /// The island's bodies, and then one for all that cannot move.
    bodies: Vec<SolverBody<D>>,
    trails: Vec<Trail<D>>,
    rows: Vec<Row<D>>,
    /// Which contact each lane of each row is for.
    sources: Vec<[Option<u32>; 2]>,
}

impl<const D: usize> Solver<D> {
    /// Sets up a problem. `free` gives a body's vector with no pushes, and its mass.
    #[inline(never)]
    pub fn load(
        &mut self,
        island: &IslandMut<D>,
        free: &dyn Fn(usize) -> (Vector<D>, f64),
        constraint: &dyn Fn(&Contact<D>) -> Option<Constraint>,
    ) {
        self.bodies.clear();
        self.trails.clear();
        for &body in island.bodies {
            let (free, mass) = free(body as usize);
            self.bodies.push(SolverBody { value: Vector::ZERO, inverse_mass: 1.0 / mass });
            self.trails.push(Trail { mass, free, previous: free });
        }
        self.bodies.push(SolverBody { value: Vector::ZERO, inverse_mass: 0.0 });
        self.rows.clear();
        self.sources.clear();
        let fixed = island.bodies.len() as u32;
        for (contact, source) in island.contacts.iter().zip(0..) {
            let Some(Constraint { slack, guess }) = constraint(contact) else { continue };
            debug_assert!(guess >= 0.0 && slack.is_finite());
            let slots = island.slots_of(contact);
            let is_clear_of = |row: &Row<D>| {
                slots.iter().all(|slot| *slot == fixed || !row.slots[0].contains(slot))
            };
            let has_room = matches!(self.sources.last(), Some([_, None]))
                && self.rows.last().is_some_and(is_clear_of);
            if !has_room {
                self.rows.push(Row::idle(fixed));
                self.sources.push([None; 2]);
            }
            let (last, lane) = (self.rows.len() - 1, usize::from(has_room));
            let row = &mut self.rows[last];
            let [a, b] = slots.map(|slot| self.bodies[slot as usize].inverse_mass);
            (row.normals[lane], row.slots[lane]) = (contact.normal, slots);
            row.slack.as_mut_array()[lane] = slack;
            row.effective_mass.as_mut_array()[lane] = 1.0 / (a + b);
            row.impulse.as_mut_array()[lane] = guess;
            self.sources[last][lane] = Some(source);
        }
        for row in &self.rows {
            push(&mut self.bodies, row, row.impulse);
        }
        // The warm start, as far as it still suits: a force may have changed since it was cached.
        self.line_search(|body, _| body.value);
    }

    /// It gives up once it has passed both of `most_sweeps`: a count, and work. Gives the work done.
    pub fn solve(&mut self, tolerance: Tolerance, most_sweeps: [usize; 2]) -> usize {
        let work = SWEEP_WORK + self.rows.len();
        let [cheap, most] =
            [CHEAP_SWEEPS, most_sweeps].map(|[sweeps, total]| sweeps.max(total / work));
        let most = most.min(self.affordable_sweeps.unwrap_or(most));
        let (mut sweeps, mut run, mut momentum) = (0, HEAD_START, 0.0);
        loop {
            let measures = sweeps % SWEEPS_PER_CHECK == 0;
            let sweep = if measures { sweep::<D, true> } else { sweep::<D, false> };
            let Progress { mut rise, worst, typical } =
                sweep(&mut self.bodies, &mut self.rows, momentum, tolerance.compliance);
            let goal = if sweeps < cheap { tolerance.fine } else { tolerance.coarse };
            let is_done = typical <= goal && worst <= tolerance.worst || sweeps >= most;
            if measures && (is_done || self.is_overstrained(tolerance)) {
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
        debug_assert!(
            self.effort() >= -1e-9 * (self.free_energy() + self.pushed_energy()),
            "the contacts have added energy"
        );
        (sweeps + 3) * work
    }

    /// By slot.
    pub fn values(&self) -> impl Iterator<Item = Vector<D>> {
        self.bodies[..self.trails.len()].iter().map(|body| body.value)
    }

    /// Gives each contact that had a constraint its impulse.
    pub fn store_impulses(&self, contacts: &mut [Contact<D>]) {
        for (row, sources) in self.rows.iter().zip(&self.sources) {
            for (impulse, source) in row.impulse.to_array().into_iter().zip(sources) {
                debug_assert!(impulse >= 0.0, "contacts only push");
                source.iter().for_each(|&source| contacts[source as usize].impulse = impulse);
            }
        }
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

    /// The kinetic energy with no impulses.
    pub fn free_energy(&self) -> f64 {
        self.trails.iter().map(|trail| 0.5 * trail.mass * trail.free.length_squared()).sum()
    }

    fn pushed_energy(&self) -> f64 {
        self.values()
            .zip(&self.trails)
            .map(|(value, trail)| 0.5 * trail.mass * value.length_squared())
            .sum()
    }

    /// How far the impulses have lowered the objective. Meeting the contacts takes changes of at least
    /// this kinetic energy, so it grows without bound where they cannot be met.
    fn effort(&self) -> f64 {
        let slack: f64 = self.rows.iter().map(|row| total(row.impulse * row.slack)).sum();
        self.free_energy() - self.pushed_energy() - slack
    }

    #[inline(always)]
    pub fn is_overstrained(&self, tolerance: Tolerance) -> bool {
        D == 2 && tolerance.most_effort.is_some_and(|most| self.effort() > most)
    }

    /// Scales all impulses down by the factor that minimises the objective. `pushed` is what they
    /// do to a body.
    fn line_search(&mut self, pushed: impl Fn(&SolverBody<D>, &Trail<D>) -> Vector<D>) {
        let mut slope: f64 = self.rows.iter().map(|row| total(row.impulse * row.slack)).sum();
        let mut curvature = 0.0;
        for (body, trail) in self.bodies.iter().zip(&self.trails) {
            let change = pushed(body, trail);
            slope += trail.mass * change.dot(trail.free);
            curvature += trail.mass * change.length_squared();
        }
        let scale = clamp(-slope / curvature, 0.0, 1.0);
        self.rows.iter_mut().for_each(|row| row.impulse *= f64x2::splat(scale));
        for (body, trail) in self.bodies.iter_mut().zip(&mut self.trails) {
            body.value = trail.free + pushed(body, trail) * scale;
            trail.previous = body.value;
        }
    }
}

impl<const D: usize> Row<D> {
    fn idle(fixed: u32) -> Self {
        let (normals, zero) = ([Vector::ZERO; 2], f64x2::ZERO);
        Self {
            normals,
            slots: [[fixed; 2]; 2],
            slack: zero,
            effective_mass: zero,
            impulse: zero,
            previous: zero,
        }
    }

    /// The two sides of the first lane, and then of the second.
    #[inline(always)]
    fn indices(&self) -> [usize; 4] {
        let [[i, j], [k, l]] = self.slots;
        [i as usize, j as usize, k as usize, l as usize]
    }
}

#[inline(always)]
fn total(lanes: f64x2) -> f64 {
    lanes.as_array()[0] + lanes.as_array()[1]
}

/// Written out, because the build would leave a loop over the lanes, at twice the time.
#[inline(always)]
fn push<const D: usize>(bodies: &mut [SolverBody<D>], row: &Row<D>, impulses: f64x2) {
    let ([i, j, k, l], [first, second]) = (row.indices(), impulses.to_array());
    let (a, b, c, d) = (bodies[i], bodies[j], bodies[k], bodies[l]);
    let (first, second) = (row.normals[0] * first, row.normals[1] * second);
    bodies[i].value = a.value - first * a.inverse_mass;
    bodies[j].value = b.value + first * b.inverse_mass;
    bodies[k].value = c.value - second * c.inverse_mass;
    bodies[l].value = d.value + second * d.inverse_mass;
}

/// Moves each impulse on by `momentum` times its latest change, as the bodies have been, and corrects
/// each in turn.
fn sweep<const D: usize, const MEASURE: bool>(
    bodies: &mut [SolverBody<D>],
    rows: &mut [Row<D>],
    momentum: f64,
    compliance: f64,
) -> Progress {
    let compliance = f64x2::splat(compliance);
    let ([mut rise, mut worst, mut squares], momentum) = ([f64x2::ZERO; 3], f64x2::splat(momentum));
    for row in rows.iter_mut() {
        let ahead = row.impulse + momentum * (row.impulse - row.previous);
        let [i, j, k, l] = row.indices();
        let (a, b, c, d) = (bodies[i], bodies[j], bodies[k], bodies[l]);
        let excess = Vector::dots([a.value - b.value, c.value - d.value], row.normals) - row.slack;
        let change = (excess * row.effective_mass - compliance * ahead).fast_max(-ahead);
        push(bodies, row, change);
        (row.previous, row.impulse) = (row.impulse, ahead + change);
        rise += (row.impulse - row.previous) * row.slack;
        if MEASURE {
            let weights = [a.inverse_mass + b.inverse_mass, c.inverse_mass + d.inverse_mass];
            let error = change.abs() * f64x2::from_array(weights);
            (worst, squares) = (worst.fast_max(error), squares + error * error);
        }
    }
    let typical = (total(squares) / (2 * rows.len().max(1)) as f64).sqrt();
    Progress { rise: total(rise), worst: max(worst.as_array()[0], worst.as_array()[1]), typical }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::world::collider::Collider;
    use crate::world::step::Scene;
    use crate::world::step::islands::Islands;
    use crate::world::step::states::States;
    use crate::{Body, Settings};

    /// The speeds of a column that falls at speed 1 onto a fixed body, with the last body heavy.
    fn column(heavy: f64, guess: f64, most_sweeps: usize) -> Vec<f64> {
        let mut bodies = [0.0, 2.0, 4.0, 6.0, 8.0].map(|y| Body::at([0.0, y]));
        (bodies[0].fixed, bodies[4].mass) = (true, heavy);
        let (settings, states) = (Settings::default(), States::of(&bodies));
        let scene = Scene::new(&settings, &[0, 1, 2, 3, 4], 1.0);
        let contacts =
            [0, 1, 2, 3].map(|i| Contact::new(&scene, &states, i, Collider::Body(i as u32 + 1)));
        let (mut islands, mut solver) = (Islands::default(), Solver::default());
        islands.group(&states, &[], &contacts, &|_| true);
        let island = islands.iter_mut().next().unwrap();
        solver.load(&island, &|body| (-Vector::axis(1), bodies[body].mass), &|_| {
            Some(Constraint { slack: 0.0, guess })
        });
        solver.solve(
            Tolerance { fine: 1e-6, coarse: 1e-6, worst: 1e-6, ..Tolerance::RIGID },
            [most_sweeps, 0],
        );
        solver.values().map(|velocity| velocity[1]).collect()
    }

    #[test]
    fn light_bodies_stop_one_a_thousand_times_their_mass() {
        let speeds = column(1000.0, 0.0, 1000);
        assert!(speeds.len() == 4 && speeds.iter().all(|speed| speed.abs() < 1e-3), "{speeds:?}");
    }

    #[test]
    fn no_guess_adds_energy_however_early_the_solver_stops() {
        for guess in [0.0, 1.0, 30.0, 1e20] {
            for most_sweeps in [0, 4, 8, 20] {
                let speeds = column(10.0, guess, most_sweeps);
                let energy = speeds.iter().zip([1.0, 1.0, 1.0, 10.0]).map(|(v, mass)| mass * v * v);
                assert!(energy.sum::<f64>() <= 13.0, "{guess}, {most_sweeps}: {speeds:?}");
            }
        }
    }
}

//! Finds the forces in lasting contacts by sequential impulses, starting from the last slice's,
//! and eases overlapping bodies apart by moving them, which adds no speed.

use super::fleet::Fleet;
use super::mover::{Bend, Mover, State};
use super::walls;
use crate::math::{Vector, greater, lesser};
use crate::world::Settings;

const MOST_ROUNDS: usize = 60;
/// The rounds stop when none changes a speed by more than this share of the first one's change.
const CONVERGED: f64 = 1e-4;
const EASING_ROUNDS: usize = 4;
/// The most that one round moves two bodies apart, as a share of their radii.
const EASING: f64 = 0.04;
/// Bodies that bear on each other may overlap by this share of their radii. Easing every trace
/// of overlap would keep shaking a pile, and it would never stop creeping.
const SETTLED: f64 = 0.004;
/// Easing goes this share of their radii past touching, so that it comes to an end.
const OVERSHOOT: f64 = 1e-9;

#[derive(Clone, Copy)]
pub struct Contact<const D: usize> {
    /// An index one past the last body stands for a wall.
    pub bodies: [usize; 2],
    /// From the first body to the second.
    pub normal: Vector<D>,
    /// Negative when they overlap.
    pub gap: f64,
    /// A guess going in, the answer coming out.
    pub force: f64,
    /// False for a pair that only needs easing apart.
    pub bears: bool,
}

/// A body as the solver sees it: a vector to adjust, and how readily it yields.
#[derive(Clone, Copy)]
struct Unknown<const D: usize> {
    value: Vector<D>,
    inverse_mass: f64,
}

pub struct Solver<'a, const D: usize> {
    fleet: &'a mut Fleet<D>,
    settings: &'a Settings<D>,
    contacts: &'a mut [Contact<D>],
    unknowns: Vec<Unknown<D>>,
    disturbed: Vec<u32>,
}

impl<'a, const D: usize> Solver<'a, D> {
    pub fn new(
        fleet: &'a mut Fleet<D>,
        settings: &'a Settings<D>,
        contacts: &'a mut [Contact<D>],
    ) -> Self {
        let still = |inverse_mass| Unknown { value: Vector::ZERO, inverse_mass };
        let unknowns =
            fleet.movers.iter().map(Mover::inverse_mass).chain([0.0]).map(still).collect();
        Self { fleet, settings, contacts, unknowns, disturbed: Vec::new() }
    }

    /// Sets the bodies' paths for the next `span`, and gives the number of rounds that took.
    pub fn solve(&mut self, span: f64) -> usize {
        let rounds = self.find_forces(span);
        self.ease_apart();
        rounds + 4 * EASING_ROUNDS
    }

    /// The bodies whose paths have changed.
    pub fn into_disturbed(self) -> Vec<u32> {
        self.disturbed
    }

    /// Pushes two bodies' values apart in inverse proportion to their masses.
    #[inline(always)]
    fn push(unknowns: &mut [Unknown<D>], [i, j]: [usize; 2], amount: Vector<D>) {
        let (a, b) = (unknowns[i].inverse_mass, unknowns[j].inverse_mass);
        unknowns[i].value -= amount * a;
        unknowns[j].value += amount * b;
    }

    #[inline(never)]
    fn find_forces(&mut self, span: f64) -> usize {
        for body in 0..self.fleet.len() {
            self.unknowns[body].value =
                self.fleet.velocity(body) + self.fleet.bend(body).pull * span;
        }
        let unknowns = self.unknowns.as_mut_slice();
        for contact in self.contacts.iter() {
            Self::push(unknowns, contact.bodies, contact.normal * (contact.force * span));
        }
        let (mut rounds, mut first_change, per_time) = (0, 0.0, 1.0 / span);
        while rounds < MOST_ROUNDS {
            let mut largest_change = 0.0;
            for contact in self.contacts.iter_mut().filter(|contact| contact.bears) {
                let [a, b] = contact.bodies.map(|body| unknowns[body]);
                // They may close the gap that they have, and no more.
                let excess =
                    (a.value - b.value).dot(contact.normal) - greater(0.0, contact.gap) * per_time;
                let weight = a.inverse_mass + b.inverse_mass;
                let force = greater(0.0, contact.force + excess * (per_time / weight));
                let impulse = (force - contact.force) * span;
                contact.force = force;
                Self::push(unknowns, contact.bodies, contact.normal * impulse);
                largest_change = greater(largest_change, impulse.abs() * weight);
            }
            rounds += 1;
            first_change = greater(first_change, largest_change);
            if largest_change <= CONVERGED * first_change {
                break;
            }
        }
        // A body that only a wall bears keeps its exact path, and slides or bounces by events.
        let wall = self.fleet.len();
        for contact in self.contacts.iter().filter(|c| c.force > 0.0 && c.bodies[1] != wall) {
            for body in contact.bodies {
                let mover = &mut self.fleet[body];
                if mover.state == State::Free && !mover.held {
                    mover.leg += 1;
                    (mover.velocity, mover.held) = (unknowns[body].value, true);
                    self.fleet
                        .change_bend(body, |bend| *bend = Bend { pull: bend.pull, ..Bend::NONE });
                    self.disturbed.push(body as u32);
                }
            }
        }
        rounds
    }

    #[inline(never)]
    fn ease_apart(&mut self) {
        for (unknown, mover) in self.unknowns.iter_mut().zip(self.fleet.movers.iter()) {
            unknown.value = mover.position;
        }
        let wall = self.fleet.len();
        for _ in 0..EASING_ROUNDS {
            for contact in self.contacts.iter().filter(|contact| contact.bodies[1] != wall) {
                let [i, j] = contact.bodies;
                let (a, b) = (self.unknowns[i], self.unknowns[j]);
                let (apart, weight) = (b.value - a.value, a.inverse_mass + b.inverse_mass);
                let reach = self.fleet[i].radius + self.fleet[j].radius;
                let allowed = if contact.force > 0.0 { SETTLED * reach } else { 0.0 };
                let overlap = reach - allowed - apart.length();
                if overlap <= 0.1 * OVERSHOOT * reach || weight == 0.0 {
                    continue;
                }
                let amount = lesser(overlap + OVERSHOOT * reach, EASING * reach);
                let normal = apart.unit().unwrap_or(contact.normal);
                Self::push(&mut self.unknowns, contact.bodies, normal * (amount / weight));
                for body in contact.bodies {
                    let (center, mover) = (&mut self.unknowns[body].value, &self.fleet[body]);
                    if let (Some(bounds), State::Free) = (&self.settings.bounds, mover.state) {
                        *center = walls::inside(*center, mover.radius, bounds);
                    }
                }
            }
        }
        for (body, (mover, unknown)) in self.fleet.movers.iter_mut().zip(&self.unknowns).enumerate()
        {
            if unknown.value != mover.position {
                mover.leg += 1;
                mover.position = unknown.value;
                self.disturbed.push(body as u32);
            }
        }
    }
}

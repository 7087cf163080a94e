//! Eases overlapping bodies apart by moving them, which adds no speed and keeps their centre of mass.

use super::Scene;
use super::contact_solver::{Constraint, Solver, Tolerance};
use super::contacts::Contact;
use super::island_members::walls_reached;
use super::islands::Islands;
use super::states::{Motion, States};
use crate::math::{Ball, Vector, max, min};
use crate::world::collider::{Collider, clamp_inside};
use crate::world::tuning::{
    CORRECTION_COMPLIANCE, CORRECTION_SWEEPS, CORRECTION_TOLERANCE, MOST_CORRECTION, MOST_SHIFT,
    OVERSHOOT, SLOP,
};

/// The overlap that a contact may keep.
fn slop<const D: usize>(states: &States<D>, contact: &Contact<D>) -> f64 {
    if contact.is_in_island(states) { SLOP * contact.radii } else { 0.0 }
}

/// Whether a contact that has just been measured needs correcting.
pub fn is_too_deep<const D: usize>(states: &States<D>, contact: &Contact<D>) -> bool {
    contact.gap < -2.0 * slop(states, contact)
        && contact.overlaps(states)
        && can_move(states, contact)
}

fn can_move<const D: usize>(states: &States<D>, contact: &Contact<D>) -> bool {
    contact.bodies().any(|body| states[body].is_dynamic())
}

/// Corrects every group of `contacts` in which one is too deep. The bodies must be at one time.
/// Gives the work done.
pub fn correct<const D: usize>(
    scene: &Scene<D>,
    states: &mut States<D>,
    mut contacts: Vec<Contact<D>>,
    groups: &mut Islands<D>,
    solver: &mut Solver<D>,
) -> usize {
    // Members of islands have their walls already.
    let bodies = contacts.iter().flat_map(Contact::bodies);
    let flying = bodies.filter(|&body| states[body].motion == Motion::Flying);
    let mut flying: Vec<_> = flying.map(|body| body as u64).collect();
    flying.sort_unstable();
    flying.dedup();
    for body in flying.into_iter().map(|body| body as usize) {
        let near = Ball { radius: 2.0 * states[body].radius, ..states[body].ball() };
        let walls = walls_reached(scene, &near).map(Collider::Wall);
        contacts.extend(walls.map(|wall| Contact::new(scene, states, body, wall)));
    }
    groups.group(states, &[], &contacts, |contact| can_move(states, contact));

    let mut work = 0;
    for group in groups.iter_mut() {
        if !group.contacts.iter().any(|contact| is_too_deep(states, contact)) {
            continue;
        }
        let constraint = |contact: &Contact<D>| {
            let mut slack = contact.gap + slop(states, contact);
            if slack < 0.0 {
                slack = max(slack - OVERSHOOT * contact.radii, -MOST_CORRECTION * contact.radii);
            }
            Some(Constraint { slack, guess: 0.0 })
        };
        // With their own masses, light bodies would take thousands of sweeps to lift heavy ones.
        solver.load(&group, |_| (Vector::ZERO, 1.0), constraint);
        let deepest = group.contacts.iter().map(|contact| -contact.gap).fold(0.0, max);
        let worst = CORRECTION_TOLERANCE * deepest;
        work += solver.solve(
            Tolerance { fine: worst, coarse: worst, worst, compliance: CORRECTION_COMPLIANCE },
            CORRECTION_SWEEPS,
        );

        // So the centre of mass is put back afterwards, unless something fixed has pushed.
        solver.store_impulses(group.contacts);
        let is_fixed = |slot: u32| slot as usize == group.bodies.len();
        let anchored = (group.contacts.iter()).any(|contact| {
            contact.impulse > 0.0 && group.slots_of(contact).into_iter().any(is_fixed)
        });
        let shifts = || {
            let all = group.bodies.iter().map(|&body| body as usize).zip(solver.values());
            all.filter(|&(_, shift)| shift != Vector::ZERO)
        };
        let drift = if anchored { Vector::ZERO } else { states.mean_by_mass(shifts()) };

        // Contacts hold only for small moves, and a wedge can turn a small one into a large one.
        let farthest = shifts().map(|(_, shift)| (shift - drift).length()).fold(0.0, max);
        let largest = group.contacts.iter().map(|contact| contact.radii).fold(0.0, max);
        let scale = min(1.0, MOST_SHIFT * largest / farthest);
        for (body, shift) in shifts() {
            let state = &mut states[body];
            state.position += (shift - drift) * scale;
            state.position = clamp_inside(&state.ball(), &scene.walls);
            state.version += 1;
        }
    }
    work
}

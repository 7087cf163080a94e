//! Time-steps the islands by RATTLE (Andersen, 1983), which is velocity Verlet with constraints.
//!
//! Half of the forces' kick is given first, and the contact solver finds velocities that carry the
//! bodies through the substep without closing any gap too far. At its end they get the other half,
//! and the solver takes away any speed into the contacts that pushed. So a body that nothing pushes
//! follows its exact parabola, and one that is held reads as still.

use super::contact_solver::{Constraint, Solver};
use super::contacts::Contact;
use super::island_scales::Scales;
use super::islands::{IslandMut, Islands};
use super::log::Log;
use super::nearby::Nearby;
use super::states::{Motion, States};
use super::{Interval, Scene, island_impacts, obstacle_contacts};
use crate::math::{Vector, max};
use crate::world::contact_cache::CachedContact;
use crate::world::tuning::{FASTEST_SQUIRT, MOST_SWEEPS};

/// The first half: sets each body on a straight path for the substep. Gives the work done.
#[inline(never)]
pub fn begin<const D: usize>(
    scene: &Scene<D>,
    states: &mut States<D>,
    nearby: &Nearby,
    islands: &mut Islands<D>,
    solver: &mut Solver<D>,
    log: &mut Log<D>,
    substep: Interval,
) -> usize {
    let (duration, mut work) = (substep.duration(), 0);
    for mut island in islands.iter_mut() {
        share_lead(states, &island, Contact::is_lasting, Keep::ReportedVelocity);
        let scales = Scales::of(states, island.bodies, island.contacts);
        island_impacts::aim_normals(
            scene,
            states,
            nearby,
            island.contacts,
            scales.acceleration,
            duration,
        );
        work += island_impacts::rebound(
            scene,
            states,
            log,
            island.contacts,
            scales.acceleration,
            substep,
        );

        if !states.undragged.is_empty() {
            for &body in island.bodies {
                states.interrupt(body as usize, substep.start);
                states.turn_drag(body as usize);
            }
        }
        let is_crushed =
            solve(scene, states, &mut island, solver, &scales, Half::First(duration), &mut work);
        for contact in island.contacts.iter_mut().filter(|contact| contact.impulse > 0.0) {
            island_impacts::begin_touching(scene, states, log, contact, substep);
        }
        for (&body, velocity) in island.bodies.iter().zip(solver.values()) {
            let body = body as usize;
            states.interrupt(body, substep.start);
            states[body].velocity = velocity;
            states.change_curve(body, |curve| curve.acceleration = Vector::ZERO);
        }
        if scene.solids().is_some() {
            keep_out_of_obstacles(scene, states, island.contacts, is_crushed, duration);
        }
    }
    work
}

/// The second half, with the bodies at the end of the substep. It also brings what is cached of
/// each contact up to date. Gives the work done.
#[inline(never)]
pub fn finish<const D: usize>(
    scene: &Scene<D>,
    states: &mut States<D>,
    nearby: &Nearby,
    islands: &mut Islands<D>,
    solver: &mut Solver<D>,
    duration: f64,
) -> usize {
    let mut work = 0;
    for mut island in islands.iter_mut() {
        debug_assert!(
            island.bodies.iter().all(|&body| states[body as usize].motion == Motion::Island)
        );
        let has_pushed = |contact: &Contact<D>| contact.impulse > 0.0;
        share_lead(states, &island, has_pushed, Keep::PathVelocity);
        for contact in island.contacts.iter_mut() {
            contact.measure(scene, states);
            let pushed = has_pushed(contact);
            if pushed && scene.solids().is_some() {
                obstacle_contacts::smooth_joint(scene, states, nearby, contact);
            }
            if let Some(CachedContact { idle, .. }) = &mut contact.cached {
                *idle = if pushed { 0 } else { idle.saturating_add(1) };
            }
        }
        let scales = Scales::of(states, island.bodies, island.contacts);
        solve(scene, states, &mut island, solver, &scales, Half::Second(duration), &mut work);
        for (&body, velocity) in island.bodies.iter().zip(solver.values()) {
            states[body as usize].velocity = velocity;
            states
                .change_curve(body as usize, |curve| curve.acceleration = curve.free_acceleration);
        }

        // A moving average over the fall time. In a sliver of a step the impulse mends velocities
        // more than it carries weight, and as a force it would be enormous.
        let memory = max(duration, scales.fall_time());
        for contact in island.contacts.iter_mut() {
            if let Some(CachedContact { force, .. }) = &mut contact.cached {
                *force = *force * (1.0 - duration / memory) + 2.0 * contact.impulse / memory;
            }
        }
    }
    work
}

/// Which half of a substep, of what duration.
#[derive(Clone, Copy)]
enum Half {
    First(f64),
    Second(f64),
}

/// Gives an island half of a substep's forces, and finds its velocities then. Says whether obstacles
/// are crushing it. If they are, they do not push it at all, and pass into its bodies instead.
fn solve<const D: usize>(
    scene: &Scene<D>,
    states: &States<D>,
    island: &mut IslandMut<D>,
    solver: &mut Solver<D>,
    scales: &Scales,
    half @ (Half::First(duration) | Half::Second(duration)): Half,
    work: &mut usize,
) -> bool {
    let half_kicked = |body: usize| {
        let kick = states.curve(body).free_acceleration * (0.5 * duration);
        (states[body].velocity + kick, states[body].mass)
    };
    let (mut tolerance, mut fastest) = (scales.tolerance(duration), 0.0);
    if scene.solids().is_some() {
        fastest =
            island.contacts.iter().map(|contact| contact.drive(scene).length()).fold(0.0, max);
    }
    let mut is_crushed = false;
    loop {
        solver.load(island, &half_kicked, &|contact| {
            let (slack, guess) = match half {
                Half::First(_) => {
                    let force = contact.cached.map_or(0.0, |cached| cached.force);
                    (max(0.0, contact.gap) / duration, 0.5 * force * duration)
                }
                Half::Second(_) => (0.0, Some(contact.impulse).filter(|&impulse| impulse > 0.0)?),
            };
            let slack = slack + contact.drive(scene).dot(contact.normal);
            Some(Constraint { slack: if is_crushed { max(0.0, slack) } else { slack }, guess })
        });
        tolerance.most_effort = (fastest > 0.0 && !is_crushed).then(|| {
            let mass: f64 = island.bodies.iter().map(|&body| states[body as usize].mass).sum();
            2.0 * solver.free_energy() + 0.5 * mass * (FASTEST_SQUIRT * fastest).powi(2)
        });
        *work += solver.solve(tolerance, MOST_SWEEPS);
        if !solver.is_overstrained(tolerance) {
            solver.store_impulses(island.contacts);
            return is_crushed;
        }
        is_crushed = true;
    }
}

/// Slows any body that the solver's error would take through a piece. Still pieces have the last word.
fn keep_out_of_obstacles<const D: usize>(
    scene: &Scene<D>,
    states: &mut States<D>,
    contacts: &[Contact<D>],
    is_crushed: bool,
    duration: f64,
) {
    for moves in [true, false].into_iter().skip(is_crushed.into()) {
        for contact in contacts {
            let Some(piece) = scene.piece_of(contact.other).filter(|piece| piece.moves() == moves)
            else {
                continue;
            };
            let relative = contact.relative_velocity(scene, states);
            let closing = relative.dot(contact.normal) * duration;
            let share = obstacle_contacts::safe_share(piece, contact.radii, contact.gap, closing);
            states[contact.body as usize].velocity -= relative * (1.0 - share);
        }
    }
}

enum Keep {
    ReportedVelocity,
    PathVelocity,
}

/// Gives the bodies of the `chosen` contacts one lead between them: none if any lies on something
/// fixed, and otherwise their mean, which keeps their momentum and their centre of mass. With leads
/// of their own they would hammer on each other at every step, and read as moving while they stood.
fn share_lead<const D: usize>(
    states: &mut States<D>,
    island: &IslandMut<D>,
    chosen: impl Fn(&Contact<D>) -> bool,
    keep: Keep,
) {
    if island.bodies.iter().all(|&body| states.curve(body as usize).lead == Vector::ZERO) {
        return;
    }
    let mut shares = vec![false; island.bodies.len() + 1];
    for contact in island.contacts.iter().filter(|contact| chosen(contact)) {
        island.slots_of(contact).into_iter().for_each(|slot| shares[slot as usize] = true);
    }
    let sharing = || {
        island
            .bodies
            .iter()
            .zip(&shares)
            .filter(|(_, shares)| **shares)
            .map(|(&body, _)| body as usize)
    };
    let mut shared = Vector::ZERO;
    if !shares[island.bodies.len()] {
        shared = states.mean_by_mass(sharing().map(|body| (body, states.curve(body).lead)));
    }
    for body in sharing() {
        let lead = states.curve(body).lead;
        states.change_curve(body, |curve| curve.lead = shared);
        if let Keep::ReportedVelocity = keep {
            states[body].velocity += shared - lead;
        }
    }
}

//! A substep of an island that has contacts, by RATTLE (Andersen, 1983): Verlet with constraints.
//!
//! Half of the forces' kick is given first, and the solver finds the mean velocities that carry the
//! bodies through the substep without closing any gap too far. Then comes the other half, and the solver
//! takes away any speed into the contacts that pushed. So a body that nothing pushes follows its exact
//! parabola, and one that is held reads as still.
//!
//! An elastic island must lose nothing, so it takes the midpoint rule instead. A contact that pushes
//! keeps its gap, and so does no work, and it pushes as much again in the second half.

use super::scales::Scales;
use super::substep::{Member, Substep, Touch};
use crate::math::{Vector, max};
use crate::world::flight::Stage;
use crate::world::forces::Drag;
use crate::world::motion::{Scene, States};
use crate::world::solver::{Constraint, Tolerance};
use crate::world::tuning::JOB;

/// Sets the members' mean velocities, and those at the end.
#[inline(never)]
pub fn advance<const D: usize>(
    stage: &mut Stage<D>,
    substep: &mut Substep<D>,
    scales: &Scales,
    duration: f64,
) {
    let tolerance = scales.tolerance(stage, substep, duration);
    substep.press.strongest = scales.strongest_push(stage, substep, duration);
    for touch in &mut substep.touches {
        touch.impulses =
            [0.5 * touch.contact.cached.map_or(0.0, |cached| cached.force) * duration, 0.0];
    }
    for (mean, member) in substep.means.iter_mut().zip(&substep.members) {
        *mean = member.velocities[0];
    }
    // A link's force and a curve's normal depend on where the bodies end. Each round comes a
    // hundred times closer.
    let rounds = if substep.is_elastic || !substep.links.is_empty() { 8 } else { 1 };
    let close_enough =
        10.0 * stage.scene.settings.accuracy() * (scales.speed + scales.acceleration * duration);
    for round in 0..rounds {
        let change = first_half(stage, substep, tolerance, duration, round == 0);
        if change <= max(close_enough, if substep.is_elastic { 0.0 } else { tolerance.fine }) {
            break;
        }
    }
    if !substep.links.is_empty() {
        // Halfway through, the links have not yet pulled with their mean force.
        let mut at_start = Vec::new();
        substep.system.mean_accelerations(&substep.means, 0.0, &mut at_start);
        for (slot, member) in substep.members.iter_mut().enumerate() {
            member.bow = (at_start[slot] - substep.accelerations[slot]) * (duration / 6.0);
        }
    }
    if substep.is_elastic {
        for (member, &mean) in substep.members.iter_mut().zip(&substep.means) {
            member.velocities[1] = mean * 2.0 - member.velocities[0];
        }
        substep.touches.iter_mut().for_each(|touch| touch.impulses[1] = touch.impulses[0]);
    } else {
        second_half(stage, substep, tolerance, duration);
    }
}

/// Gives the most that a mean velocity has changed.
fn first_half<const D: usize>(
    stage: &mut Stage<D>,
    substep: &mut Substep<D>,
    tolerance: Tolerance,
    duration: f64,
    is_first: bool,
) -> f64 {
    let (scene, states, half) = (stage.scene, &*stage.states, 0.5 * duration);
    substep.system.mean_accelerations(&substep.means, duration, &mut substep.accelerations);
    stage
        .budget
        .spend(JOB + 5 * (substep.members.len() + substep.links.len() + substep.touches.len()));
    let Substep { members, touches, accelerations, means, solver, is_elastic, press, .. } = substep;
    let slowing = 1.0 / (1.0 + scene.settings.drag * half);
    let free = |slot: usize| (members[slot].velocities[0] + accelerations[slot] * half) * slowing;
    if is_first {
        (0..members.len()).for_each(|slot| means[slot] = free(slot));
    }
    let constraint = |index: usize| {
        let touch @ Touch { contact, slots, impulses: [guess, _], is_held, .. } = &touches[index];
        let drive = scene.drive(contact.other);
        let moved = (touch.relative(means) - drive) * duration;
        let (normal, gap) = plane(scene, states, touch, moved, *is_elastic);
        let slack = if *is_elastic && *is_held { 0.0 } else { gap / duration } + drive.dot(normal);
        Some(Constraint {
            slots: *slots,
            normal,
            slack,
            guess: *guess,
            bounds: [0.0, f64::INFINITY],
        })
    };
    let bodies = members
        .iter()
        .enumerate()
        .map(|(slot, member)| (free(slot), states[member.body as usize].mass));
    let is_driven = |index: usize| touches[index].is_driven(scene);
    let work = press.solve(solver, bodies, (touches.len(), constraint), is_driven, tolerance);
    stage.budget.spend(work);

    let mut change = 0.0;
    for (index, impulse) in solver.impulses() {
        let touch = &mut touches[index];
        if *is_elastic && impulse > 0.0 && !std::mem::replace(&mut touch.is_held, true) {
            change = f64::INFINITY;
        }
        touch.impulses[0] = impulse;
    }
    for (mean, value) in means.iter_mut().zip(solver.values()) {
        change = max(change, (std::mem::replace(mean, value) - value).span());
    }
    if is_first { f64::INFINITY } else { change }
}

/// The normal and the gap that stand for a contact whose sides will have `moved` so. A curved surface
/// falls away from its tangent, so RATTLE has more room, and the midpoint rule takes the normal halfway.
#[inline(always)]
fn plane<const D: usize>(
    scene: &Scene<D>,
    states: &States<D>,
    Touch { contact, is_aimed, .. }: &Touch<D>,
    moved: Vector<D>,
    is_elastic: bool,
) -> (Vector<D>, f64) {
    let (normal, gap) = (contact.normal, max(0.0, contact.gap));
    if *is_aimed || !contact.lingers() || contact.bend(scene, states).is_none() {
        return (normal, gap);
    }
    let along = moved - normal * moved.dot(normal);
    let radius =
        contact.radii + contact.other.solid().map_or(0.0, |solid| scene.solids.curve(solid));
    // Round a sharper turn the guess is too rough, and the tangent is safe.
    if along.length_squared() > (2.0 * scene.turn * radius).powi(2) {
        return (normal, gap);
    }
    let (state, other) = (
        &states[contact.body as usize],
        contact.other.body().map_or(Vector::ZERO, |other| states[other].position),
    );
    let after = |moved| contact.measured(scene, [state.position + moved, other], state.time);
    if is_elastic {
        (after(along * 0.5).0, gap)
    } else {
        (normal, gap + max(0.0, after(along).1 - contact.gap))
    }
}

fn second_half<const D: usize>(
    stage: &mut Stage<D>,
    substep: &mut Substep<D>,
    tolerance: Tolerance,
    duration: f64,
) {
    let (scene, states, half) = (stage.scene, &*stage.states, 0.5 * duration);
    let Substep { time, members, touches, accelerations, means, solver, press, .. } = substep;
    let constraint = |index: usize| {
        let Touch { contact, slots, impulses: [guess, _], .. } =
            Some(&touches[index]).filter(|touch| touch.has_pushed())?;
        let end = |body: Option<usize>, slot: u32| {
            body.map_or(Vector::ZERO, |body| {
                states[body].position + means[slot as usize] * duration
            })
        };
        let places =
            [end(Some(contact.body as usize), slots[0]), end(contact.other.body(), slots[1])];
        let normal = match contact.bend(scene, states) {
            // Only a point can end on the other's centre, or beyond.
            Some(_) => Some(contact.measured(scene, places, *time + duration).0)
                .filter(|end| end.dot(contact.normal) > 0.5),
            None => None,
        };
        let normal = normal.unwrap_or(contact.normal);
        let slack = scene.drive(contact.other).dot(normal);
        Some(Constraint {
            slots: *slots,
            normal,
            slack,
            guess: *guess,
            bounds: [0.0, f64::INFINITY],
        })
    };
    let drag = Drag(scene.settings.drag);
    let kicked = |(slot, member): (usize, &Member<D>)| {
        (
            means[slot] + drag.at_stage(accelerations[slot], means[slot], half) * half,
            states[member.body as usize].mass,
        )
    };
    let bodies = members.iter().enumerate().map(kicked);
    let is_driven = |index: usize| touches[index].is_driven(scene);
    let work = press.solve(solver, bodies, (touches.len(), constraint), is_driven, tolerance);
    stage.budget.spend(work);
    solver.impulses().for_each(|(index, impulse)| touches[index].impulses[1] = impulse);
    members
        .iter_mut()
        .zip(solver.values())
        .for_each(|(member, value)| member.velocities[1] = value);
}

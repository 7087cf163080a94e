//! The paths that an island with contacts gives its members.

use super::substep::{Substep, Touch};
use crate::math::{Vector, max};
use crate::world::contact::Contact;
use crate::world::flight::Stage;

/// Puts each member on the parabola that ends at its place with its velocity. Whatever the solver's
/// error, and whatever presses on it, that takes its centre through no solid.
#[inline(never)]
pub fn set_paths<const D: usize>(
    Stage { scene, states, .. }: &mut Stage<D>,
    substep: &Substep<D>,
    duration: f64,
) {
    for (slot, member) in substep.members.iter().enumerate() {
        let mut mean = substep.means[slot]
            + substep.shifts.get(slot).map_or(Vector::ZERO, |&shift| shift / duration);
        let mut acceleration = (member.velocities[1] - substep.means[slot]) * (2.0 / duration);
        // A point has only its skin between it and the far side, and rounding wears that away.
        let position = states[member.body as usize].position;
        let is_sunk = |contact: &Contact<D>, solid| {
            contact.radii < contact.rounding
                && scene.solids.is_half_through_skin(solid, position, substep.time)
        };
        // Still solids have the last word.
        for moves in [true, false].into_iter().skip(substep.press.is_crushing.into()) {
            for Touch { contact, .. } in substep.solids_of(slot) {
                let (drive, normal) = (scene.drive(contact.other), contact.normal);
                let Some(solid) =
                    contact.other.solid().filter(|_| (drive != Vector::ZERO) == moves)
                else {
                    continue;
                };
                let is_flat = contact.bend(scene, states).is_none();
                let depth = if is_flat {
                    0.0
                } else {
                    0.5 * (contact.radii + scene.turn * scene.solids.curve(solid))
                };
                let lift = if is_sunk(contact, solid) { contact.rounding / 128.0 } else { 0.0 };
                let room = (max(0.0, contact.gap + depth) - lift) / duration;
                mean -= normal * max(0.0, (mean - drive).dot(normal) - room);
            }
        }
        // In a wedge, to keep out of one side may lead into the other. It is seen from a solid that
        // it touches, and from a still one if there is any.
        let drives = substep.solids_of(slot).iter().map(|touch| scene.drive(touch.contact.other));
        let is_carried =
            !substep.press.is_crushing && drives.clone().all(|drive| drive != Vector::ZERO);
        let frame = drives.take(is_carried.into()).next().unwrap_or(Vector::ZERO);
        for Touch { contact, .. } in substep.solids_of(slot) {
            let drive = scene.drive(contact.other);
            let Some(solid) = contact.other.solid().filter(|_| drive == frame) else {
                continue;
            };
            let curve = if contact.bend(scene, states).is_some() {
                scene.turn * scene.solids.curve(solid)
            } else {
                0.0
            };
            let room = max(0.0, contact.gap + 0.5 * (contact.radii + curve))
                + if is_sunk(contact, solid) { 0.0 } else { contact.rounding / 64.0 };
            let closing = (mean - frame).dot(contact.normal) * duration;
            if closing > room {
                mean = frame + (mean - frame) * (room / closing);
            }
            if max(0.0, closing) - acceleration.dot(contact.normal) * (duration * duration / 8.0)
                > room
            {
                acceleration = Vector::ZERO;
            }
        }
        let body = member.body as usize;
        states[body].velocity = mean - acceleration * (0.5 * duration);
        states.set_curve(body, acceleration, f64::INFINITY);
    }
}

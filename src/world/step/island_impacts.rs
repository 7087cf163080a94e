//! Restitution inside an island, after Guendelman, Bridson and Fedkiw (2003): every contact that
//! would close within the substep rebounds at its start, one pair at a time. Each such impact keeps
//! momentum and adds no energy, whatever their order.

use super::contacts::Contact;
use super::log::Log;
use super::nearby::Nearby;
use super::response::exchange;
use super::states::States;
use super::{Interval, Scene, obstacle_contacts, obstacle_response};
use crate::math::{Parabola, max, min, ray_enters_ball};
use crate::world::contact_cache::CachedContact;
use crate::world::tuning::{
    GENTLEST_IMPACT, IMPACT_SWEEPS, LOWEST_ISLAND_HOP, REBOUND_WORK, SWEEP_WORK,
};

/// Turns each normal to where the pair would touch, or pass closest. A speculative contact is a
/// plane, and one drawn where they stand would catch bodies that only pass by.
#[inline(never)]
pub fn aim_normals<const D: usize>(
    scene: &Scene<D>,
    states: &States<D>,
    nearby: &Nearby,
    contacts: &mut [Contact<D>],
    acceleration: f64,
    duration: f64,
) {
    let fall = acceleration * duration * duration;
    for contact in contacts {
        let velocity = contact.relative_velocity(scene, states);
        let closing = velocity.dot(contact.normal);
        if let Some(piece) = scene.piece_of(contact.other) {
            let (body, state) = (contact.body as usize, &states[contact.body as usize]);
            let path = Parabola::straight(state.position, state.velocity).resized();
            let (path, radius) =
                (piece.relative(&path, state.time), state.radius - nearby.sink(body));
            let (normal, gap) = obstacle_contacts::aim(piece, &path, radius, [duration, fall]);
            (contact.normal, contact.gap) = (normal.resized(), gap);
        } else if contact.other.body().is_some()
            && contact.gap > 0.0
            && closing * duration > contact.gap
        {
            let apart = contact.normal * (contact.gap + contact.radii);
            let closest = velocity.dot(apart) / velocity.length_squared();
            let wait = ray_enters_ball(apart, -velocity, contact.radii).unwrap_or(closest);
            // Points that meet head on have no better normal than the one they have.
            if let Some(normal) = (apart - velocity * min(wait, duration)).unit()
                && normal.dot(apart) >= contact.radii
            {
                (contact.normal, contact.gap) = (normal, normal.dot(apart) - contact.radii);
            }
        }
    }
}

/// `acceleration` is the greatest in the island. Gives the work done.
#[inline(never)]
pub fn rebound<const D: usize>(
    scene: &Scene<D>,
    states: &mut States<D>,
    log: &mut Log<D>,
    contacts: &mut [Contact<D>],
    acceleration: f64,
    substep: Interval,
) -> usize {
    let (duration, mut hardest, mut liveliest, mut work) = (substep.duration(), 0.0, 0.0, 0);
    for sweep in 1.. {
        let impacts_before = log.impacts;
        for contact in contacts.iter_mut() {
            let closing = contact.relative_velocity(scene, states).dot(contact.normal);
            // One of the two may be held up while the other falls.
            let reach = (closing + 0.5 * acceleration * duration) * duration;
            if closing <= GENTLEST_IMPACT * hardest || reach <= contact.gap {
                continue;
            }
            let body = contact.body as usize;
            let restitution = scene.restitution(body, contact.other);
            let rebound = match scene.piece_of(contact.other) {
                // Each would squirt a body in a closing wedge a little faster.
                Some(piece) if piece.moves() && sweep > 1 => continue,
                Some(piece) => {
                    let (state, impact) = (&mut states[body], [closing, restitution]);
                    obstacle_response::rebound(scene.dt, piece, state, contact.normal, impact, true)
                }
                None => restitution * closing,
            };
            let hop = 2.0 * acceleration * LOWEST_ISLAND_HOP.at(restitution);
            if rebound * rebound > hop * contact.radii {
                (hardest, liveliest) = (max(hardest, closing), max(liveliest, restitution));
                log.impacts += 1;
                begin_touching(scene, states, log, contact, substep);
                exchange(
                    states,
                    (body, contact.other.body()),
                    contact.normal * (closing + rebound),
                );
            }
        }
        work += SWEEP_WORK + contacts.len() + REBOUND_WORK * (log.impacts - impacts_before);
        if log.impacts == impacts_before || sweep == IMPACT_SWEEPS.at(liveliest) {
            break;
        }
    }
    work
}

/// Logs a contact at the time when its gap closes, unless it is known to touch already.
pub fn begin_touching<const D: usize>(
    scene: &Scene<D>,
    states: &States<D>,
    log: &mut Log<D>,
    contact: &mut Contact<D>,
    substep: Interval,
) {
    if contact.cached.is_none() {
        contact.cached = Some(CachedContact::UNLOADED);
        let closing = contact.relative_velocity(scene, states).dot(contact.normal);
        let wait = if contact.gap > 0.0 { contact.gap / max(0.0, closing) } else { 0.0 };
        let sides = (contact.body as usize, contact.other);
        log.record(scene, states, sides, min(substep.start + wait, substep.end), contact.normal);
    }
}

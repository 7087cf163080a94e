//! A timed impact with an obstacle.

use super::budget::Budget;
use super::contacts::rounding_gap;
use super::log::Log;
use super::response::{Lasting, cannot_hop, count_impact, flight, is_endless, size};
use super::states::{BodyState, States};
use super::{Scene, coasting, sliding};
use crate::math::{Vector, clamp, max, min};
use crate::world::collider::Collider;
use crate::world::obstacle::Piece;
use crate::world::tuning::{FASTEST_BUMPED, MOST_RATTLES};

/// Bounces a body off a piece at `time`. Where there are no islands, it may set it sliding instead.
pub fn bounce_off_piece<const D: usize>(
    scene: &Scene<D>,
    states: &mut States<D>,
    log: &mut Log<D>,
    budget: &Budget,
    (body, place): (usize, u32),
    time: f64,
) -> Result<(), Lasting> {
    let (piece, other) = (scene.piece(place), Collider::Piece(place));
    let flight = flight(&states[body], time);
    let restitution = coasting::restitution(&states[body], scene.restitution(body, other));
    states.interrupt(body, time);
    let free_acceleration = states.curve(body).free_acceleration;
    let state = &mut states[body];
    let (normal, gap) = piece.gap(state.ball().resized(), time);
    let (normal, relative) = (normal.resized(), state.velocity - piece.velocity.resized());
    let (closing, travel) = (max(0.0, relative.dot(normal)), relative.length() * flight);
    let is_cramped = travel < piece.scale(state.radius);
    let rebound = rebound(scene.dt, piece, state, normal, [closing, restitution], is_cramped);

    let hair = rounding_gap(piece.reach(state.radius), state.position);
    let load = free_acceleration.dot(normal) * size(hair);
    // Rattling against one that advances only quickens.
    let may_die_down = restitution >= 1.0 && !piece.moves();
    let is_lasting = is_endless(may_die_down, budget, count_impact(state, travel, hair))
        || cannot_hop(restitution, rebound, load)
        || (state.instant_impacts > MOST_RATTLES && !scene.bounces());
    if is_lasting && scene.bounces() {
        return Err(Lasting);
    }
    // An overlap has been logged already, and a jam is no string of collisions.
    let is_new = (flight > 0.0 || (gap >= -hair && state.instant_impacts <= 2))
        && !coasting::is_rattling(state);
    if is_lasting {
        sliding::slide(states, body, piece, normal);
    } else {
        state.velocity = sliding::along(relative - normal * closing, normal) - normal * rebound
            + piece.velocity.resized();
        states.change_curve(body, |curve| curve.acceleration = curve.free_acceleration);
    }
    if is_new && closing > 0.0 && !cannot_hop(restitution, closing, load) {
        log.impacts += 1;
        log.record(scene, states, (body, other), time, normal);
    }
    Ok(())
}

/// The speed at which a body parts from a piece. One that is hit again and again with no room between
/// would gain without bound, so then the obstacle does no work on it.
pub fn rebound<const D: usize>(
    dt: f64,
    piece: &Piece,
    state: &mut BodyState<D>,
    normal: Vector<D>,
    [closing, restitution]: [f64; 2],
    is_cramped: bool,
) -> f64 {
    let (advance, passive) =
        (-piece.velocity.dot(normal.resized()), min(restitution, 1.0) * closing);
    let was_driven = state.was_driven;
    state.was_driven |= advance > 0.0 || restitution > 1.0;
    if is_cramped && was_driven {
        clamp((closing - advance).abs() - advance, 0.0, passive)
    } else if closing * dt > FASTEST_BUMPED * (state.radius + piece.size) {
        passive
    } else {
        restitution * closing
    }
}

//! Lying on an obstacle where bodies merge or pass through each other, and so form no islands.
//!
//! The body's path is turned along the surface. From time to time it is let go, and lands again if
//! there is still something under it.

use super::response::cannot_hop;
use super::states::{BodyState, Motion, States};
use super::{Interval, Scene};
use crate::math::Vector;
use crate::world::obstacle::Piece;
use crate::world::tuning::{MOST_INSTANT_IMPACTS, MOST_RATTLES, SLIDE_CHECKS};

/// What is left of a vector once nothing of it goes along `normal`.
#[inline(always)]
pub fn along<const D: usize>(vector: Vector<D>, normal: Vector<D>) -> Vector<D> {
    if vector.dot(normal) > 0.0 { vector - normal * vector.dot(normal) } else { vector }
}

/// Takes away a body's speed and acceleration into a piece. In a wedge that would go on for ever, so
/// there the body goes with the piece, and if it cannot even do that it stands.
pub fn slide<const D: usize>(
    states: &mut States<D>,
    body: usize,
    piece: &Piece,
    normal: Vector<D>,
) {
    // Twice, since the first leaves the rounding of all that it took.
    let turned = |vector| along(along(vector, normal), normal);
    let (state, carried) = (&mut states[body], piece.velocity.resized());
    let is_wedged = state.instant_impacts > 2 * MOST_RATTLES;
    state.velocity = match state.instant_impacts {
        MOST_INSTANT_IMPACTS => Vector::ZERO,
        _ if is_wedged => carried,
        _ => carried + turned(state.velocity - carried),
    };
    states.change_curve(body, |curve| {
        curve.acceleration = if is_wedged { Vector::ZERO } else { turned(curve.acceleration) };
        curve.lead = Vector::ZERO;
    });
}

/// Whether moving obstacles pass into a body, because it has nowhere to go.
#[inline(always)]
pub fn is_crushed<const D: usize>(scene: &Scene<D>, state: &BodyState<D>) -> bool {
    state.instant_impacts == MOST_INSTANT_IMPACTS && !scene.bounces()
}

/// Whether a body is on the move while something holds it up.
#[inline(always)]
pub fn is_sliding<const D: usize>(scene: &Scene<D>, states: &States<D>, body: usize) -> bool {
    let (state, curve) = (&states[body], states.curve(body));
    scene.solids().is_some()
        && !scene.bounces()
        && state.motion == Motion::Flying
        && curve.acceleration != curve.free_acceleration
        && state.velocity.span() + curve.acceleration.span() > 0.0
}

/// When sliding bodies are next let go, if that is within `rest`.
pub fn next_release(dt: f64, rest: Interval) -> Option<f64> {
    let span = dt / SLIDE_CHECKS;
    let time = ((rest.start / span).floor() + 1.0) * span;
    Some(if time > rest.start { time } else { time + span }).filter(|&time| time < rest.end)
}

pub fn release<const D: usize>(states: &mut States<D>, body: usize, time: f64) {
    states.interrupt(body, time);
    (states[body].rattles, states[body].instant_impacts) = (0, 0);
    states.change_curve(body, |curve| curve.acceleration = curve.free_acceleration);
}

/// With a lead, a body that lies on a piece would hop or hammer.
pub fn drop_lead_at_rest<const D: usize>(
    states: &mut States<D>,
    body: usize,
    piece: &Piece,
    normal: Vector<D>,
) {
    let (curve, state) = (states.curve(body), &mut states[body]);
    let closing = (state.velocity - curve.lead - piece.velocity.resized()).dot(normal);
    let load = curve.free_acceleration.dot(normal) * piece.reach(state.radius);
    if curve.lead != Vector::ZERO && cannot_hop(0.0, closing, load) {
        (state.velocity, state.version) = (state.velocity - curve.lead, state.version + 1);
        states.change_curve(body, |curve| curve.lead = Vector::ZERO);
    }
}

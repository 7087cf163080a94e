//! Bodies that become one when they meet.

use super::log::Log;
use super::proxies::Proxies;
use super::response::meet;
use super::states::{BodyState, Curve, Motion, States};
use super::{Interval, Scene};
use crate::math::{Ball, Vector};
use crate::world::collider::{Collider, clamp_inside};

/// Merges two bodies that meet at the start of `rest`, and then all that the result has grown into.
/// `mergers` gains who took in whom. Gives the body that is left.
///
/// Taking in a whole layer for each look at the neighbours keeps a runaway through dust from
/// taking quadratic time.
pub fn merge_all<const D: usize>(
    scene: &Scene<D>,
    states: &mut States<D>,
    proxies: &mut Proxies<D>,
    log: &mut Log<D>,
    mergers: &mut Vec<[usize; 2]>,
    pair: [usize; 2],
    rest: Interval,
) -> usize {
    let mut take_in = |states: &mut States<D>, pair| {
        let pair = scene.by_id(pair);
        merge(scene, states, log, pair, rest.start);
        mergers.push(pair);
        pair[0]
    };
    let mut kept = take_in(states, pair);
    loop {
        let (looked_from, path) = (kept, states.path_from(kept, rest.start));
        if !proxies.bounds.hold(kept, states[kept].radius, &path, 0.0) {
            proxies.follow(kept, &states[kept], &path, rest.duration());
        }
        let mut grew = false;
        for other in proxies.neighbours.of(looked_from) {
            proxies.wear += 1;
            if matches!(states[other].motion, Motion::Flying | Motion::Fixed)
                && states.overlap([kept, other], rest.start)
            {
                (kept, grew) = (take_in(states, [kept, other]), true);
            }
        }
        if !grew {
            return kept;
        }
    }
}

/// Makes two bodies into one, in the place of the first.
fn merge<const D: usize>(
    scene: &Scene<D>,
    states: &mut States<D>,
    log: &mut Log<D>,
    pair @ [i, j]: [usize; 2],
    time: f64,
) {
    let normal = meet(states, pair, time);
    log.impacts += 1;
    log.record(scene, states, (i, Collider::Body(j as u32)), time, normal);
    let (a, b) = (states[i], states[j]);
    let mass = a.mass + b.mass;
    let radius = if D == 2 {
        (a.radius * a.radius + b.radius * b.radius).sqrt()
    } else {
        libm::cbrt(a.radius * a.radius * a.radius + b.radius * b.radius * b.radius)
    };
    let (merged, curve) = match (a.motion, b.motion) {
        (Motion::Fixed, _) => (a, Curve::NONE),
        (_, Motion::Fixed) => (b, Curve::NONE),
        _ => {
            let mean = |p: Vector<D>, q: Vector<D>| p * (a.mass / mass) + q * (b.mass / mass);
            let position =
                clamp_inside(&Ball { center: mean(a.position, b.position), radius }, &scene.walls);
            let (p, q) = (states.curve(i), states.curve(j));
            let acceleration = mean(p.free_acceleration, q.free_acceleration);
            (
                BodyState { position, velocity: mean(a.velocity, b.velocity), ..a },
                Curve { acceleration, free_acceleration: acceleration, lead: mean(p.lead, q.lead) },
            )
        }
    };
    if let Some(&other) = states.undragged.get(j) {
        states.undragged[i] = states.undragged[i] * (a.mass / mass) + other * (b.mass / mass);
    }
    states[i] = BodyState { mass, radius, version: a.version + 1, ..merged };
    states.change_curve(i, |old| *old = curve);
    states.halt(j, time, Motion::Absent);
}

//! Reads bodies a little before they are needed, and throws the values away.
//!
//! In a crowd larger than the cache, each test would wait for one miss after another. In loops
//! as short as these the misses overlap. Wasm has no instruction that only prefetches.

use std::hint::black_box;

use super::proxies::Proxies;
use crate::world::body::BodyId;
use crate::world::motion::States;
use crate::world::tuning::CROWDS;

#[inline(always)]
pub fn pays<const D: usize>(states: &States<D>) -> bool {
    states.len() >= CROWDS[1]
}

pub fn states<const D: usize>(states: &States<D>, bodies: &[u32]) {
    let states = states.bodies.as_slice();
    black_box(bodies.iter().fold(0, |seen, &body| seen ^ states[body as usize].version));
}

/// What an event for each of these bodies will read. Uses up their list.
pub fn events<const D: usize>(
    ids: &[BodyId],
    states: &States<D>,
    proxies: &Proxies<D>,
    bodies: &mut [u32],
) {
    let states = states.bodies.as_slice();
    let (ids, balls) = (&ids[..states.len()], &proxies.bounds.balls[..states.len()]);
    let mut seen = 0;
    for &body in bodies.iter() {
        let (body, ball) = (body as usize, &balls[body as usize]);
        // A ball may lie across two cache lines.
        seen ^= (ball.center[0].to_bits() ^ ball.radius.to_bits()) as u32;
        seen ^= states[body].version ^ ids[body];
    }
    // Few in a gas have more than three neighbours.
    proxies.neighbours.skim(bodies, 3, |other| seen ^= states[other].version);
    black_box(seen);
}

//! When a body next touches another, a wall or an obstacle, along their present paths.

use super::nearby::Nearby;
use super::prefetch;
use super::states::States;
use super::{Interval, Scene, sliding};
use crate::math::{Aabb, Ball, Parabola, max, min, ray_may_approach, set_bits, time_to_close};
use crate::world::collider::{Wall, reaches_wall};
use crate::world::tuning::LINGER;

/// Adds to `close` the few `pairs` that touch, nearly do, or may within `duration`. All the bodies
/// must be at one time.
pub fn shortlist<const D: usize>(
    states: &States<D>,
    pairs: &[[u32; 2]],
    duration: f64,
    close: &mut Vec<[u32; 2]>,
) {
    let (bodies, accelerations) = (states.bodies.as_slice(), states.accelerations.as_slice());
    let is_close = |&[i, j]: &[u32; 2]| {
        let (i, j) = (i as usize, j as usize);
        let (a, b) = (&bodies[i], &bodies[j]);
        let mut radii = (a.radius + b.radius) * (1.0 + 2.0 * LINGER);
        if !accelerations.is_empty() {
            radii += Parabola::bulge(accelerations[j] - accelerations[i], duration);
        }
        ray_may_approach(b.position - a.position, b.velocity - a.velocity, radii, duration, true)
    };
    for batch in pairs.chunks(64) {
        if prefetch::pays(states) {
            prefetch::states(states, batch.as_flattened());
        }
        // Gathering bits first leaves the tests nothing to wait for.
        let bits = batch.iter().rev().fold(0, |bits, pair| bits << 1 | u64::from(is_close(pair)));
        close.extend(set_bits(bits).map(|bit| batch[bit]));
    }
}

/// When two bodies are first touching and closing, if they are within `interval`. `relative` is the path
/// of one from its start, as the other sees it.
#[inline]
pub fn of_pair<const D: usize>(
    relative: &Parabola<D>,
    radii: f64,
    interval: Interval,
) -> Option<f64> {
    let [first, _] = relative.entries(radii, interval.duration());
    first.map(|entry| min(interval.start + entry.time, interval.end))
}

/// When a ball that follows `path` from the start of `interval` first meets a wall, if it does
/// within it.
pub fn of_walls<const D: usize>(
    path: &Parabola<D>,
    radius: f64,
    bounds: &Aabb<D>,
    interval: Interval,
) -> Option<(f64, Wall)> {
    let ball = Ball { center: path.position, radius };
    // Padded against rounding.
    let reach = 1.001 * (radius + path.travel(interval.duration())) + 1e-14 * ball.center.span();
    if !reaches_wall(&Ball { radius: reach, ..ball }, bounds) {
        return None;
    }
    let mut first = None;
    for wall in Wall::all::<D>() {
        let outwards = |vector: crate::Vector<D>| vector[wall.axis()] * wall.sign();
        let (speed, push) = (outwards(path.velocity), outwards(path.acceleration));
        let time = interval.start + time_to_close(max(0.0, wall.gap(&ball, bounds)), speed, push);
        if time <= interval.end && first.is_none_or(|(earliest, _)| time < earliest) {
            first = Some((time, wall));
        }
    }
    first
}

/// When a body first touches a piece of an obstacle and is closing on it, if it is within `interval`.
pub fn of_pieces<const D: usize>(
    scene: &Scene<D>,
    states: &States<D>,
    nearby: &Nearby,
    body: usize,
    Interval { start, end }: Interval,
    work: &mut usize,
) -> Option<(f64, u32)> {
    let (state, path) = (&states[body], states.path_from(body, start).resized());
    let sizes = [state.radius - nearby.sink(body), state.position.span() + path.position.span()];
    let (mut first, mut duration) = (None, end - start);
    for &place in nearby.of(body) {
        let piece = scene.piece(place);
        if !(piece.moves() && sliding::is_crushed(scene, state))
            && let Some(wait) =
                piece.first_touch(&piece.form, &piece.relative(&path, start), sizes, duration, work)
            && (first.is_none() || wait < duration)
        {
            (first, duration) = (Some(place), wait);
        }
    }
    // Rounded down, since at a great speed the next time that there is lies beyond the piece.
    let time = min(start + duration, end);
    first.map(|place| (if time - start > duration { time.next_down() } else { time }, place))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Body, Vector};

    #[test]
    fn a_pair_meets_only_within_the_interval() {
        let cue = Body { velocity: [8.0, 0.0].into(), ..Body::at([0.0, 0.0]) };
        let states = States::of(&[cue, Body::at([6.0, 0.0])]);
        let until =
            |end| of_pair(&states.relative([0, 1], 0.25), 2.0, Interval { start: 0.25, end });
        assert_eq!([until(0.5), until(0.49)], [Some(0.5), None]);
    }

    #[test]
    fn a_thrown_ball_that_falls_short_of_the_ceiling_meets_the_floor() {
        let bounds = Aabb { min: Vector([-9.0, 0.0]), max: Vector([9.0, 4.0]) };
        let thrown = |speed| {
            let [position, velocity, acceleration] = [1.0, speed, -2.0].map(|y| Vector([0.0, y]));
            let path = Parabola { position, velocity, acceleration };
            let interval = Interval { start: 0.0, end: 9.0 };
            of_walls(&path, 1.0, &bounds, interval).map(|(time, wall)| (time, wall.sign()))
        };
        assert_eq!([thrown(2.0), thrown(3.0)], [Some((2.0, -1.0)), Some((1.0, 1.0))]);
    }
}

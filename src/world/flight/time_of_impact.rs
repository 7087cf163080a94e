//! When a body next touches another or a solid, along their present paths.

use crate::math::{Parabola, min, ray_may_approach, set_bits};
use crate::world::broad::prefetch;
use crate::world::motion::{Interval, Motion, Path, Scene, States};
use crate::world::obstacle::Solid;
use crate::world::tuning::{DEEP, JOB};

pub const NEVER: f64 = f64::INFINITY;

/// Sets `close` to the few `pairs` that touch, nearly do, or may within `duration`. All the bodies
/// must be at one time.
#[inline(never)]
pub fn shortlist<const D: usize>(
    states: &States<D>,
    pairs: &[[u32; 2]],
    duration: f64,
    close: &mut Vec<[u32; 2]>,
) {
    let bodies = states.bodies.as_slice();
    let is_close = |&[i, j]: &[u32; 2]| {
        let (i, j) = (i as usize, j as usize);
        let (a, b) = (&bodies[i], &bodies[j]);
        let mut radii = (a.radius + b.radius) * (1.0 + DEEP);
        if (a.path != Path::Straight) | (b.path != Path::Straight) {
            radii += Parabola::bulge(states.acceleration(j) - states.acceleration(i), duration);
        }
        ray_may_approach(b.position - a.position, b.velocity - a.velocity, radii, duration, true)
    };
    close.clear();
    for batch in pairs.chunks(64) {
        if prefetch::pays(states) {
            prefetch::states(states, batch.as_flattened());
        }
        // Gathering bits first leaves the tests nothing to wait for.
        let bits = batch.iter().rev().fold(0, |bits, pair| bits << 1 | u64::from(is_close(pair)));
        close.extend(set_bits(bits).map(|bit| batch[bit]));
    }
}

/// When two bodies next need an event, if they do in `rest`. `relative` is the path of the second from
/// its start, as the first sees it.
#[inline(always)]
pub fn of_pair<const D: usize>(
    scene: &Scene<D>,
    states: &States<D>,
    pair @ [i, j]: [usize; 2],
    relative: &Parabola<D>,
    rest: Interval,
) -> f64 {
    let (a, b) = (&states[i], &states[j]);
    if !scene.bounces()
        && let Some(time) = without_bounce(scene, states, pair, rest.start)
    {
        return time;
    }
    let [first, _] = relative.entries(a.radius + b.radius, rest.duration());
    first.map_or(NEVER, |entry| min(rest.start + entry.time, rest.end))
}

/// The answer where bodies do not bounce, if it is not simply when they touch.
#[inline(never)]
fn without_bounce<const D: usize>(
    scene: &Scene<D>,
    states: &States<D>,
    pair: [usize; 2],
    now: f64,
) -> Option<f64> {
    if scene.reports() || pair.iter().any(|&body| states[body].motion == Motion::Merged) {
        return Some(NEVER);
    }
    (!pair.iter().any(|&body| states.is_stopped(body)) && states.overlap(pair, now)).then_some(now)
}

/// The first of some `others` that a body on `path` meets in `rest`, and when.
#[inline(always)]
pub fn of_bodies<const D: usize>(
    scene: &Scene<D>,
    states: &States<D>,
    (body, path): (usize, &Parabola<D>),
    others: impl Iterator<Item = usize>,
    rest: Interval,
    work: &mut usize,
) -> Option<(f64, usize)> {
    let (mut first, duration, radius) = ((NEVER, 0), rest.duration(), states[body].radius);
    for other in others {
        let relative = states.path_from(other, rest.start).relative_to(path);
        let (mut radii, mut timing_work) = (radius + states[other].radius, 0);
        if states.any_curve && relative.acceleration.span() > 0.0 {
            radii += Parabola::bulge(relative.acceleration, duration);
            timing_work = 3 * JOB;
        }
        *work += 1;
        // Two that have just bounced can meet again only on a curve.
        let or_leave = (timing_work > 0) | scene.merges();
        if ray_may_approach(relative.position, relative.velocity, radii, duration, or_leave) {
            *work += timing_work;
            let time = of_pair(scene, states, [body, other], &relative, rest);
            if time < first.0 {
                first = (time, other);
            }
        }
    }
    (first.0 < NEVER).then_some(first)
}

/// The first of some `solids` that a body on `path` touches while closing on it in `rest`, and when.
#[inline]
pub fn of_solids<const D: usize>(
    scene: &Scene<D>,
    states: &States<D>,
    (body, path): (usize, &Parabola<D>),
    solids: impl Iterator<Item = Solid>,
    Interval { start, end }: Interval,
    work: &mut usize,
) -> Option<(f64, Solid)> {
    let sizes = [states[body].radius, states[body].position.span() + path.position.span()];
    let (mut first, mut duration) = (None, end - start);
    for solid in solids {
        if let Some(wait) = scene.solids.first_touch(solid, (path, start), sizes, duration, work)
            && (first.is_none() || wait < duration)
        {
            (first, duration) = (Some(solid), wait);
        }
    }
    // Rounded down, since at a great speed the next time that there is lies beyond the solid.
    let time = min(start + duration, end);
    first.map(|solid| (if time - start > duration { time.next_down() } else { time }, solid))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Aabb, Ball, Body, Settings, Vector};

    #[test]
    fn a_pair_meets_only_within_the_interval() {
        let cue = Body { velocity: [8.0, 0.0].into(), ..Body::at([0.0, 0.0]) };
        let (settings, states) = (Settings::default(), States::of(&[cue, Body::at([6.0, 0.0])]));
        let (scene, relative) =
            (Scene::new(&settings, &[0, 1], 1.0), states.relative([0, 1], 0.25));
        let until =
            |end| of_pair(&scene, &states, [0, 1], &relative, Interval { start: 0.25, end });
        assert_eq!([until(0.5), until(0.49)], [0.5, NEVER]);
    }

    #[test]
    fn a_thrown_ball_that_falls_short_of_the_ceiling_meets_the_floor() {
        let bounds = Some(Aabb { min: Vector([-9.0, 0.0]), max: Vector([9.0, 4.0]) });
        let (settings, states) =
            (Settings { bounds, ..Settings::default() }, States::of(&[Body::at([0.0, 1.0])]));
        let scene = Scene::new(&settings, &[0], 9.0);
        let thrown = |speed| {
            let [position, velocity, acceleration] = [1.0, speed, -2.0].map(|y| Vector([0.0, y]));
            let walls = scene.solids.walls_reached(Ball { center: position, radius: 99.0 });
            let (path, rest) =
                (Parabola { position, velocity, acceleration }, Interval { start: 0.0, end: 9.0 });
            of_solids(&scene, &states, (0, &path), walls, rest, &mut 0).map(|(time, _)| time)
        };
        assert_eq!([thrown(2.0), thrown(3.0)], [Some(2.0), Some(1.0)]);
    }
}

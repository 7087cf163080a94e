//! Queues what each flying body meets next.

use super::queue::Event;
use super::stage::Stage;
use super::time_of_impact::{self, NEVER};
use crate::math::{Ball, Parabola, min};
use crate::world::motion::{Collider, Interval, Motion};
use crate::world::obstacle::{Solid, reaches_wall};
use crate::world::tuning::JOB;

/// Fills the queue at the start of a window, from the shortlist of its pairs. Islands look out for
/// their own members.
#[inline(never)]
pub fn predict_all<const D: usize>(stage: &mut Stage<D>, close: &[[u32; 2]]) {
    let (scene, window, count) = (stage.scene, stage.window, stage.states.len());
    // In a heap on one spot, an event for each body takes less room than one for each pair.
    if close.len() > 8 * count {
        return (0..count).for_each(|body| predict(stage, body, window.start));
    }
    for index in 0..stage.proxies.bounds.watched.len() {
        predict(stage, stage.proxies.bounds.watched[index] as usize, window.start);
    }
    for body in 0..if stage.states.any_curve && !stage.states.fields.is_empty() { count } else { 0 }
    {
        if stage.states.until(body) < window.end {
            predict(stage, body, window.start);
        }
    }
    for index in 0..stage.proxies.beside_pieces.len() {
        let body = stage.proxies.beside_pieces[index] as usize;
        let (state, path) = (stage.states[body], stage.states.path_from(body, window.start));
        if state.motion == Motion::Flying
            && let Some((time, solid)) = first_piece(stage, body, &path, window)
        {
            let (other, versions) = (Some(Collider::Solid(solid)), [state.version, 0]);
            stage.queue.push(Event { time, body: body as u32, other, versions });
        }
    }
    let Stage { states, queue, .. } = stage;
    for batch in close.chunks(32) {
        // With the times found first, one need not wait for the last to be queued.
        let mut times = [NEVER; 32];
        for (time, pair) in times.iter_mut().zip(batch) {
            let pair = pair.map(|body| body as usize);
            if pair.iter().all(|&body| states[body].motion != Motion::Constrained) {
                *time = time_of_impact::of_pair(
                    scene,
                    states,
                    pair,
                    &states.relative(pair, window.start),
                    window,
                );
            }
        }
        for (&[i, j], time) in batch.iter().zip(times).filter(|&(_, time)| time < NEVER) {
            // An event that proves void has its body look again, which only a flying one does.
            let pair @ [body, other] =
                if states[i as usize].motion == Motion::Flying { [i, j] } else { [j, i] };
            let versions = pair.map(|body| states[body as usize].version);
            queue.push(Event { time, body, other: Some(Collider::Body(other)), versions });
        }
    }
}

/// Queues a body's first event from `time` on, if it has one in this window.
pub fn predict<const D: usize>(stage: &mut Stage<D>, body: usize, time: f64) {
    let (scene, rest, state) = (stage.scene, stage.rest(time), &stage.states[body]);
    let (motion, radius, version) = (state.motion, state.radius, state.version);
    // The others keep to their paths, so those that meet them find it out. A fixed body can grow, though.
    if motion != Motion::Flying && !(motion == Motion::Fixed && scene.merges()) {
        return;
    }
    let (path, mut work) = (stage.states.path_from(body, time), JOB);
    let (mut first, mut other, mut partner_version) = (NEVER, None, 0);
    let mut until = rest;
    if stage.states.until(body) < rest.end {
        first = stage.states.until(body);
        until.end = first;
    }
    let bounds = &stage.proxies.bounds;
    if !bounds.hold(body, radius, &path, until.duration())
        | reaches_wall(&bounds.balls[body], &scene.solids.walls)
        && let Some(boundary) = next_boundary(stage, body, &path, until)
    {
        (first, other) = boundary;
        until.end = first;
    }
    let neighbours = stage.proxies.neighbours.of(body);
    if let Some((time, partner)) =
        time_of_impact::of_bodies(scene, stage.states, (body, &path), neighbours, until, &mut work)
        && time < first
    {
        (first, other, partner_version) =
            (time, Some(Collider::Body(partner as u32)), stage.states[partner].version);
        until.end = first;
    }
    if scene.solids.pieces().is_some()
        && motion == Motion::Flying
        && let Some((time, solid)) = first_piece(stage, body, &path, until)
    {
        (first, other) = (time, Some(Collider::Solid(solid)));
    }
    stage.budget.spend(work);
    if first < NEVER {
        stage.queue.push(Event {
            time: first,
            body: body as u32,
            other,
            versions: [version, partner_version],
        });
    }
}

/// Has those around a body look again, since it has stopped where they did not expect it to.
pub fn warn_neighbours<const D: usize>(stage: &mut Stage<D>, body: usize, time: f64) {
    let is_flying = |&other: &usize| stage.states[other].motion == Motion::Flying;
    for other in Vec::from_iter(stage.proxies.neighbours.of(body).filter(is_flying)) {
        predict(stage, other, time);
    }
}

fn first_piece<const D: usize>(
    stage: &mut Stage<D>,
    body: usize,
    path: &Parabola<D>,
    rest: Interval,
) -> Option<(f64, Solid)> {
    let Stage { scene, states, proxies, budget, .. } = stage;
    let (solids, mut work) = (&scene.solids, 0);
    let ball = Ball { center: path.position, radius: states[body].radius };
    let floor = states.support(body).map(|floor| (floor, solids.gap(floor, ball, rest.start).0));
    let is_exposed = |&piece: &Solid| {
        floor.is_none_or(|(floor, normal)| !solids.hides(floor, normal, piece, rest.start))
    };
    let first = time_of_impact::of_solids(
        scene,
        states,
        (body, path),
        proxies.pieces_near(body).filter(is_exposed),
        rest,
        &mut work,
    );
    budget.spend(work);
    first
}

/// When a body meets a wall or may leave its fat bounds. It gets new bounds if it needs them.
fn next_boundary<const D: usize>(
    stage: &mut Stage<D>,
    body: usize,
    path: &Parabola<D>,
    until: Interval,
) -> Option<(f64, Option<Collider>)> {
    let rest = stage.rest(until.start);
    let Stage { scene, states, proxies, .. } = stage;
    let state = &states[body];
    // Padded against rounding.
    let reach = 1.001 * (state.radius + path.travel(until.duration())) + state.rounding(0.0);
    let walls = scene.solids.walls_reached(Ball { center: path.position, radius: reach });
    let wall = time_of_impact::of_solids(scene, states, (body, path), walls, until, &mut 0)
        .filter(|_| state.is_moving());
    // The bounds need not last beyond a wall, where the body turns anyway.
    let duration = wall.map_or(until.end, |(time, _)| time) - until.start;
    if !proxies.bounds.hold(body, state.radius, path, duration) {
        let lasts = proxies.follow(scene, (body, state), path, duration, rest);
        if lasts < 1.0 {
            return Some((min(until.start + duration * lasts, until.end), None));
        }
    }
    wall.map(|(time, wall)| (time, Some(Collider::Solid(wall))))
}

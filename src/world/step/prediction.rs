//! Queues what each flying body meets next.

use super::event_queue::{Event, EventQueue};
use super::nearby::Nearby;
use super::proxies::Proxies;
use super::states::{Motion, States};
use super::{Interval, Scene, sliding, time_of_impact};
use crate::math::{Parabola, min, ray_may_approach};
use crate::world::OnCollision;
use crate::world::collider::{Collider, reaches_wall};
use crate::world::tuning::{CURVE_WORK, EVENT_WORK};

const NEVER: f64 = f64::INFINITY;

/// Fills the queue at the start of a substep, from the shortlist of its pairs. Gives the work done.
#[inline(never)]
pub fn predict_all<const D: usize>(
    scene: &Scene<D>,
    states: &States<D>,
    proxies: &mut Proxies<D>,
    nearby: &mut Nearby,
    queue: &mut EventQueue,
    close: &[[u32; 2]],
    substep: Interval,
) -> usize {
    queue.reset(substep, close.len().min(states.len()));
    // In a heap on one spot, an event for each body takes less room than one for each pair.
    if close.len() > 8 * states.len() {
        return (0..states.len())
            .map(|body| predict(scene, states, proxies, nearby, queue, body, substep))
            .sum();
    }
    let mut work = 0;
    for index in 0..proxies.bounds.watched.len() {
        let body = proxies.bounds.watched[index] as usize;
        work += predict(scene, states, proxies, nearby, queue, body, substep);
    }
    for &body in nearby.watched.iter().filter(|_| scene.solids().is_some()) {
        let (index, state) = (body as usize, &states[body as usize]);
        if state.motion == Motion::Flying
            && let Some((time, place)) =
                time_of_impact::of_pieces(scene, states, nearby, index, substep, &mut work)
        {
            let (other, versions) = (Some(Collider::Piece(place)), [state.version, 0]);
            queue.push(Event { time, body, other, versions });
        }
    }
    for batch in close.chunks(32) {
        // With the times found first, one need not wait for the last to be queued.
        let mut times = [NEVER; 32];
        for (time, pair) in times.iter_mut().zip(batch) {
            let pair = pair.map(|body| body as usize);
            *time =
                meeting_time(scene, states, pair, &states.relative(pair, substep.start), substep);
        }
        for (&[i, j], time) in batch.iter().zip(times).filter(|&(_, time)| time < NEVER) {
            // An event that proves void has its body look again, which not every body does.
            let pair @ [body, other] =
                if states[i as usize].motion == Motion::Flying { [i, j] } else { [j, i] };
            let versions = pair.map(|body| states[body as usize].version);
            queue.push(Event { time, body, other: Some(Collider::Body(other)), versions });
        }
    }
    work
}

/// Queues a body's first event in `rest` of the substep, if it has one. Gives the work done.
pub fn predict<const D: usize>(
    scene: &Scene<D>,
    states: &States<D>,
    proxies: &mut Proxies<D>,
    nearby: &mut Nearby,
    queue: &mut EventQueue,
    body: usize,
    rest: Interval,
) -> usize {
    let state = &states[body];
    // These keep to their paths, so those that meet them find it out. A fixed body can grow, though.
    if matches!(state.motion, Motion::Island | Motion::Absent)
        || (state.motion == Motion::Fixed && !scene.merges())
    {
        return 0;
    }
    let (path, duration) = (states.path_from(body, rest.start), rest.duration());
    let (mut first, mut work) = ((NEVER, None, 0), EVENT_WORK);
    // A merger may have given it new bounds already.
    let mut has_moved = scene.merges();
    if !proxies.bounds.hold(body, state.radius, &path, duration)
        | reaches_wall(&proxies.bounds.balls[body], &scene.walls)
    {
        let bounds = proxies.bounds.balls[body];
        (first.0, first.1) = next_boundary(scene, states, proxies, body, rest);
        has_moved |= proxies.bounds.balls[body] != bounds;
    }
    for index in proxies.neighbours.of(body) {
        let other = &states[index];
        let relative = states.path_from(index, rest.start).relative_to(&path);
        let (mut radii, mut timing_work) = (state.radius + other.radius, 0);
        if !states.are_straight() && relative.acceleration.span() > 0.0 {
            radii += Parabola::bulge(relative.acceleration, duration);
            timing_work = CURVE_WORK;
        }
        work += 1;
        // Two that have just bounced can meet again only on a curve.
        let or_leave = (timing_work > 0) | scene.merges();
        if ray_may_approach(relative.position, relative.velocity, radii, duration, or_leave) {
            work += timing_work;
            let time = meeting_time(scene, states, [body, index], &relative, rest);
            if time < first.0 {
                first = (time, Some(Collider::Body(index as u32)), other.version);
            }
        }
    }
    if let Some(index) = scene.solids().filter(|_| state.has_events()) {
        if has_moved {
            let bounds = proxies.bounds.balls[body].resized();
            work += nearby.follow(index, body, bounds, path.position.resized(), rest);
        }
        if sliding::is_sliding(scene, states, body)
            && let Some(time) = sliding::next_release(scene.dt, rest).filter(|&time| time < first.0)
        {
            first = (time, None, 0);
        }
        let until = Interval { end: min(first.0, rest.end), ..rest };
        if let Some((time, place)) =
            time_of_impact::of_pieces(scene, states, nearby, body, until, &mut work)
        {
            first = (time, Some(Collider::Piece(place)), 0);
        }
    }
    let (time, other, version) = first;
    if time < NEVER {
        queue.push(Event { time, body: body as u32, other, versions: [state.version, version] });
    }
    work
}

/// When a body meets a wall or may leave its fat bounds. It gets new bounds if it needs them.
fn next_boundary<const D: usize>(
    scene: &Scene<D>,
    states: &States<D>,
    proxies: &mut Proxies<D>,
    body: usize,
    rest: Interval,
) -> (f64, Option<Collider>) {
    let (state, path) = (&states[body], states.path_from(body, rest.start));
    let wall = time_of_impact::of_walls(&path, state.radius, &scene.walls, rest)
        .filter(|_| state.has_events());
    // The bounds need not last beyond a wall, where the body turns anyway.
    let duration = wall.map_or(rest.end, |(time, _)| time) - rest.start;
    if !proxies.bounds.hold(body, state.radius, &path, duration) {
        let lasts = proxies.follow(body, state, &path, duration);
        if lasts < 1.0 {
            return (min(rest.start + duration * lasts, rest.end), None);
        }
    }
    wall.map_or((NEVER, None), |(time, wall)| (time, Some(Collider::Wall(wall))))
}

/// When two bodies next need an event.
fn meeting_time<const D: usize>(
    scene: &Scene<D>,
    states: &States<D>,
    pair @ [i, j]: [usize; 2],
    relative: &Parabola<D>,
    rest: Interval,
) -> f64 {
    let motions = [states[i].motion, states[j].motion];
    let either = |motion| (motions[0] == motion) | (motions[1] == motion);
    match scene.settings.on_collision {
        _ if either(Motion::Absent) => return NEVER,
        OnCollision::Report => return NEVER,
        OnCollision::Merge if !either(Motion::Stopped) && states.overlap(pair, rest.start) => {
            return rest.start;
        }
        _ if !(states[i].has_events() | states[j].has_events()) => return NEVER,
        _ => {}
    }
    time_of_impact::of_pair(relative, states[i].radius + states[j].radius, rest).unwrap_or(NEVER)
}

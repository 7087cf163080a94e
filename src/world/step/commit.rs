//! The end of a step, when its results are checked and written to the world.

use super::workspace::Workspace;
use crate::error::{MAX_MAGNITUDE, Result, Rule};
use crate::math::{Aabb, Ball, Parabola, Vector, max};
use crate::world::body_set::{ASLEEP, Reordering};
use crate::world::contact_cache::{CachedContact, PairKey};
use crate::world::forces::{Forces, Phase};
use crate::world::motion::{Motion, Path, Scene, States};
use crate::world::obstacle::clamp_inside;
use crate::world::tuning::{CROWDS, STEPS_BETWEEN_SORTS, STILLNESS};
use crate::world::{Body, BodyId, OnCollision, Stats, World};

/// Where a body ends the step, and how fast it then goes.
#[inline(always)]
fn end_of<const D: usize>(states: &States<D>, body: usize, walls: &Aabb<D>, dt: f64) -> Phase<D> {
    let Parabola { mut position, velocity, .. } = states.path_from(body, dt);
    if states[body].motion != Motion::Fixed {
        position = clamp_inside(&Ball { center: position, radius: states[body].radius }, walls);
    }
    [position, velocity - states.lead(body)]
}

/// The same for every body, where the forces vary.
pub fn ends<const D: usize>(
    scene: &Scene<D>,
    forces: &Forces<D>,
    Workspace { states, .. }: &Workspace<D>,
) -> Vec<Phase<D>> {
    let end = |body: usize| {
        let own = forces
            .undisturbed(body)
            .filter(|_| states[body].version == 0 && states[body].motion == Motion::Flying);
        match own {
            Some([center, velocity]) => [
                clamp_inside(&Ball { center, radius: states[body].radius }, &scene.solids.walls),
                velocity,
            ],
            None => end_of(states, body, &scene.solids.walls, scene.dt),
        }
    };
    (0..states.len()).map(end).collect()
}

/// Writes the step's results. If a number has left the valid range, the world is put back as it was.
/// `ends` is empty unless they have been worked out already.
pub fn write_back<const D: usize>(
    world: &mut World<D>,
    work: &mut Workspace<D>,
    ends: &[Phase<D>],
    dt: f64,
) -> Result<()> {
    // All memory is asked for before the first change, so that running out of it changes nothing.
    work.log.sort_by_time();
    let moved = if D == 2 { world.obstacles.moved(dt)? } else { Vec::new() };
    let heirs =
        heirs(&world.body_set.ids, if world.springs.len() > 0 { &work.mergers } else { &[] });
    // Attraction dwarfs what an order of place gains.
    let is_crowd = world.len() - work.mergers.len() >= CROWDS[0] && !world.settings.attracts();
    let is_stirring = dt > 0.0 && !work.proxies.are_most_asleep;
    let reordering = (is_crowd && is_stirring && world.steps_until_sort == 0)
        .then(|| Reordering::new(work.proxies.order_of_place()));
    let mut merged = (!work.mergers.is_empty()).then(|| Vec::with_capacity(world.len()));
    let (asleep, sliding) =
        if dt > 0.0 { settle(world, work, dt) } else { (world.stats.asleep, 0) };
    world.dormant.reserve(work.islands.slept.len());

    let Workspace { states, mergers, .. } = work;
    let (bodies, walls) = (
        &mut world.body_set.bodies,
        if dt > 0.0 { world.settings.walls() } else { Aabb::EVERYWHERE },
    );
    let total_size = swap_in_results(bodies, states, ends, walls, dt);
    if !(total_size <= MAX_MAGNITUDE && mergers.is_empty()) {
        merged.iter_mut().for_each(|copy| copy.extend_from_slice(bodies));
        let results = merged.as_mut().unwrap_or(bodies);
        if !(total_size.is_finite() && apply_mergers(results, states, mergers)) {
            for (body, state) in bodies.iter_mut().zip(&states.bodies) {
                (body.position, body.velocity) = (state.position, state.velocity);
            }
            return Err(Rule::StaysInRange.broken_by("dt", dt));
        }
        if let Some(merged) = merged {
            *bodies = merged;
        }
        world.springs.retain(|spring| {
            if let Some(ends) = world.body_set.ends_of(spring).filter(|_| !heirs.is_empty()) {
                [spring.a, spring.b] = ends.map(|end| heirs[end]);
            }
            spring.a != spring.b
        });
        mergers.iter().for_each(|&[_, absorbed]| world.body_set.remove(absorbed));
        world.last_field.forget();
    }
    world.time += dt;
    world.obstacles.arrive(moved);
    std::mem::swap(&mut world.body_set.rest, &mut states.rest);
    let lost_time =
        states.held.values().filter_map(|hold| Some(dt - hold.stopped_at?)).fold(0.0, max);
    let mut contacts = world.stats.contacts;
    if dt > 0.0 {
        hand_over_contacts(world, work);
        contacts = world.contacts.len() + world.dormant.len() + work.touching.len() + sliding;
    }
    world.stats = Stats { impacts: work.log.impacts, contacts, lost_time, asleep };
    std::mem::swap(&mut world.collisions, &mut work.log.collisions);
    std::mem::swap(&mut world.entered, &mut work.entered.before);
    let tells_apart = world.settings.on_collision == OnCollision::Report || dt == 0.0;
    world.touching = tells_apart.then(|| std::mem::take(&mut work.touching));

    if let Some(reordering) = reordering {
        world.body_set.reorder(reordering);
        world.steps_until_sort = STEPS_BETWEEN_SORTS;
    } else if is_stirring {
        world.steps_until_sort = world.steps_until_sort.saturating_sub(1);
    }
    Ok(())
}

/// A step in which nothing wakes.
pub fn all_asleep<const D: usize>(world: &mut World<D>, dt: f64) -> Result<()> {
    let moved = if D == 2 { world.obstacles.moved(dt)? } else { Vec::new() };
    world.obstacles.arrive(moved);
    world.time += dt;
    world.collisions.clear();
    let asleep = world.body_set.bodies.iter().filter(|body| !body.fixed).count();
    let contacts = if asleep > 0 { world.stats.contacts } else { 0 };
    world.stats = Stats { impacts: 0, contacts, lost_time: 0.0, asleep };
    Ok(())
}

/// Puts to sleep the flying bodies that have come to rest. Counts all that sleep, and those that slide on.
fn settle<const D: usize>(
    world: &World<D>,
    Workspace { states, islands, .. }: &mut Workspace<D>,
    dt: f64,
) -> (usize, usize) {
    let (drag, mut asleep, mut sliding, mut free) = (world.settings.drag, 0, 0, 0);
    let solids = crate::world::obstacle::Solids {
        walls: world.settings.walls(),
        obstacles: world.obstacles.index(),
    };
    for body in 0..states.len() {
        let state = &states.bodies[body];
        // Nearly every body of a gas ends here.
        if state.motion == Motion::Flying
            && state.path == Path::Straight
            && state.velocity != Vector::ZERO
        {
            (states.rest[body], free) = (0.0, free + 1);
            continue;
        }
        let is_held = !states.held.is_empty() && states.held.contains_key(&(body as u32));
        if state.motion == Motion::Merged || (state.motion == Motion::Fixed && !is_held) {
            states.rest[body] = ASLEEP;
            continue;
        }
        free += 1;
        if is_held {
            states.rest[body] = 0.0;
        } else if state.motion == Motion::Flying {
            let Parabola { velocity, acceleration, .. } = states.path_from(body, dt);
            // Drag never quite stops a body, so it sleeps when it has next to no way left to go.
            let (speed, drive) = (
                velocity.span() + states.lead(body).span(),
                (acceleration + velocity * drag).span(),
            );
            let is_still = drive <= drag * speed * 0.25
                && speed <= drag * STILLNESS[0] * state.scale(state.radius);
            states.rest[body] = if is_still { ASLEEP } else { 0.0 };
            if let Some(solid) = states.support(body) {
                if is_still && states.sleep_apart {
                    let key: PairKey = solids.key(solid, world.body_set.ids[body]);
                    islands.slept.insert(key, CachedContact::PRESSED);
                } else {
                    sliding += 1;
                }
            }
        }
        asleep += usize::from(states.rest[body] == ASLEEP);
    }
    // Where every body pulls on every other, none sleeps until all do.
    states.all_sleep = asleep == free;
    (if states.sleep_apart || states.all_sleep { asleep } else { 0 }, sliding)
}

/// Gives each body its new position and velocity, and leaves the old ones in its state in case they
/// are needed back. Gives the sum of the new magnitudes, through which NaN spreads.
fn swap_in_results<const D: usize>(
    bodies: &mut [Body<D>],
    states: &mut States<D>,
    ends: &[Phase<D>],
    walls: Aabb<D>,
    dt: f64,
) -> f64 {
    let (mut total, may_sleep) =
        (Vector::<D>::ZERO, states.sleep_apart || (states.all_sleep && dt > 0.0));
    for (index, body) in bodies.iter_mut().enumerate() {
        let [position, mut velocity] =
            ends.get(index).copied().unwrap_or_else(|| end_of(states, index, &walls, dt));
        if may_sleep && states.rest[index] == ASLEEP {
            velocity = Vector::ZERO;
        }
        total += position.zip(velocity, |position, velocity| position.abs() + velocity.abs());
        (states[index].position, states[index].velocity) = (body.position, body.velocity);
        (body.position, body.velocity) = (position.flushed(), velocity.flushed());
    }
    let mut total = total.span();
    for (&body, hold) in &states.held {
        bodies[body as usize].velocity = hold.velocity.flushed();
        total = max(total, hold.velocity.span());
    }
    total
}

fn hand_over_contacts<const D: usize>(world: &mut World<D>, work: &mut Workspace<D>) {
    std::mem::swap(&mut world.contacts, &mut work.cache);
    let has_woken = work.states.has_woken || work.states.sleepers < world.stats.asleep;
    world.dormant.extend(work.islands.slept.drain());
    if has_woken {
        let body_set = &world.body_set;
        let sleeps = |id| body_set.index_of(id).is_some_and(|index| body_set.rest[index] == ASLEEP);
        world.dormant.retain(|key, _| key.bodies().all(sleeps));
    }
}

/// By index, the id that each body has ended up under. Empty if there are no mergers.
fn heirs(ids: &[BodyId], mergers: &[[usize; 2]]) -> Vec<BodyId> {
    let mut heirs = if mergers.is_empty() { Vec::new() } else { ids.to_vec() };
    mergers.iter().rev().for_each(|&[kept, absorbed]| heirs[absorbed] = heirs[kept]);
    heirs
}

/// Says whether every body is then in range.
fn apply_mergers<const D: usize>(
    bodies: &mut [Body<D>],
    states: &States<D>,
    mergers: &[[usize; 2]],
) -> bool {
    for &[kept, absorbed] in mergers {
        let (Body { force, fixed, .. }, state) = (bodies[absorbed], &states[kept]);
        let body = &mut bodies[kept];
        (body.radius, body.mass, body.fixed) = (state.radius, state.mass, body.fixed || fixed);
        body.force += force;
    }
    bodies.iter_mut().all(|body| body.validate().is_ok())
}

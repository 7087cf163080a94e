//! The end of a step, when its results are checked and written to the world.

use super::Workspace;
use super::states::{Motion, States};
use crate::error::{MAX_MAGNITUDE, Result, Rule};
use crate::math::{Aabb, Ball, Parabola, Vector, max};
use crate::world::body_set::Reordering;
use crate::world::collider::clamp_inside;
use crate::world::tuning::{SORTED_CROWD, STEPS_BETWEEN_SORTS};
use crate::world::{Body, BodyId, OnCollision, Stats, World};

/// How far from the integrator's own position and velocity each body has ended.
pub fn deflections<const D: usize>(
    states: &States<D>,
    undisturbed: &[[Vector<D>; 2]],
    dt: f64,
) -> Vec<[Vector<D>; 2]> {
    let deflection = |(body, &[position, velocity]): (usize, &[Vector<D>; 2])| {
        let end = states.path_from(body, dt);
        match states[body].version {
            0 => [Vector::ZERO; 2],
            _ => [end.position - position, end.velocity - states.curve(body).lead - velocity],
        }
    };
    undisturbed.iter().enumerate().map(deflection).collect()
}

/// Writes the step's results. If a number has left the valid range, the world is put back as it was.
pub fn write_back<const D: usize>(
    world: &mut World<D>,
    work: &mut Workspace<D>,
    undisturbed: &[[Vector<D>; 2]],
    dt: f64,
) -> Result<()> {
    let Workspace { states, mergers, proxies, log, .. } = work;
    // All memory is asked for before the first change, so that running out of it changes nothing.
    log.sort_by_time();
    let moved = if D == 2 { world.obstacles.moved(dt)? } else { Vec::new() };
    let heirs = heirs(&world.body_set.ids, if world.springs.len() > 0 { mergers } else { &[] });
    // Attraction dwarfs what an order of place gains.
    let is_crowd = world.len() - mergers.len() >= SORTED_CROWD && !world.settings.attracts();
    let reordering = (is_crowd && world.steps_until_sort == 0)
        .then(|| Reordering::new(proxies.order_of_place()));
    let mut merged = (!mergers.is_empty()).then(|| Vec::with_capacity(world.len()));

    let (bodies, walls) = (&mut world.body_set.bodies, world.settings.walls());
    let total_size = swap_in_results(bodies, states, undisturbed, walls, dt);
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
    std::mem::swap(&mut world.contacts, &mut work.cache);
    world.stats = Stats {
        impacts: work.log.impacts,
        contacts: world.contacts.len() + work.touching.len() + states.count_sliding(),
        lost_time: states.stops.iter().map(|stop| dt - stop.time).fold(0.0, max),
    };
    hand_over_log(world, work, world.settings.on_collision == OnCollision::Report);

    if let Some(reordering) = reordering {
        world.body_set.reorder(reordering);
        world.steps_until_sort = STEPS_BETWEEN_SORTS;
    } else {
        world.steps_until_sort = world.steps_until_sort.saturating_sub(1);
    }
    Ok(())
}

/// Gives each body its new position and velocity, and leaves the old ones in its state in case they
/// are needed back. Gives the sum of the new magnitudes, through which NaN spreads.
fn swap_in_results<const D: usize>(
    bodies: &mut [Body<D>],
    States { bodies: states, accelerations, free_and_leads, stops, .. }: &mut States<D>,
    undisturbed: &[[Vector<D>; 2]],
    walls: Aabb<D>,
    dt: f64,
) -> f64 {
    let (accelerations, free_and_leads) = (accelerations.as_slice(), free_and_leads.as_slice());
    let mut total = Vector::<D>::ZERO;
    for (index, (body, state)) in bodies.iter_mut().zip(states).enumerate() {
        // An undisturbed body gets the integrator's own result to the last bit, which lets
        // Verlet reuse its last forces.
        let [mut position, velocity] = match undisturbed.get(index) {
            Some(&result) if state.version == 0 => result,
            _ => {
                let Parabola { position, velocity, .. } =
                    state.path_from(accelerations.get(index), dt);
                [position, free_and_leads.get(index).map_or(velocity, |&[_, lead]| velocity - lead)]
            }
        };
        if state.motion != Motion::Fixed {
            position = clamp_inside(&Ball { center: position, radius: state.radius }, &walls);
        }
        total += position.zip(velocity, |position, velocity| position.abs() + velocity.abs());
        (state.position, state.velocity) = (body.position, body.velocity);
        (body.position, body.velocity) = (position.flushed(), velocity.flushed());
    }
    stops.iter().for_each(|stop| bodies[stop.body].velocity = stop.velocity.flushed());
    total.span() + stops.iter().map(|stop| stop.velocity.span()).sum::<f64>()
}

/// For a step that only told of overlaps.
pub fn log_only<const D: usize>(world: &mut World<D>, work: &mut Workspace<D>) {
    work.log.sort_by_time();
    world.stats = Stats { impacts: 0, lost_time: 0.0, ..world.stats };
    hand_over_log(world, work, true);
}

fn hand_over_log<const D: usize>(
    world: &mut World<D>,
    work: &mut Workspace<D>,
    with_touching: bool,
) {
    std::mem::swap(&mut world.collisions, &mut work.log.collisions);
    std::mem::swap(&mut world.entered, &mut work.entered.before);
    world.touching = with_touching.then(|| std::mem::take(&mut work.touching));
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
        let (force, state) = (bodies[absorbed].force, &states[kept]);
        let body = &mut bodies[kept];
        (body.radius, body.mass, body.fixed) =
            (state.radius, state.mass, state.motion == Motion::Fixed);
        body.force += force;
    }
    bodies.iter_mut().all(|body| body.validate().is_ok())
}

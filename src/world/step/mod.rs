//! One step, from end to end. docs/how-it-works.md gives it as pseudocode.

mod commit;
mod events;
mod opening;
mod sleep;
mod window;
mod workspace;

pub(super) use workspace::Workspace;

use super::World;
use super::forces::Forces;
use super::motion::Scene;
use super::tuning::{STEP_WORK, STRONG_PAIRS};
use crate::error::{MAX_BODIES, MAX_MAGNITUDE, Result, Rule, not_negative};
use window::Start;

/// Advances a world by `dt`, and counts the collisions that began in that time.
///
/// They are found along each body's path, so nothing tunnels. On an error the world is as it was.
pub fn step<const D: usize>(world: &mut World<D>, dt: f64) -> Result<usize> {
    let dt = not_negative("dt", dt)?;
    if world.time + dt > MAX_MAGNITUDE {
        return Err(Rule::StaysInRange.broken_by("dt", dt));
    }
    world.body_set.close_gaps();
    world.drop_loose_springs();
    // A step that fails may have filled it with millions of pairs, and does not give it back.
    let mut workspace = world.workspace.take().unwrap_or_default();
    advance_in_parts(world, &mut workspace, dt, 1)?;
    if !workspace.is_oversized() {
        world.workspace = Some(workspace);
    }
    Ok(world.collisions.len())
}

/// Where too many pairs attract strongly, it takes two halves instead. This is one of so many `parts`.
fn advance_in_parts<const D: usize>(
    world: &mut World<D>,
    work: &mut Workspace<D>,
    dt: f64,
    parts: u32,
) -> Result<()> {
    let count = world.len();
    let can_halve = u64::from(parts) * (count as u64).pow(2) < 4 * STEP_WORK[0];
    let limit = if can_halve { STRONG_PAIRS[0] + STRONG_PAIRS[1] * count } else { MAX_BODIES };
    if advance(world, work, dt, parts, limit)? {
        return Ok(());
    }
    if !can_halve {
        return Err(Rule::FewStrongPairs.broken_by("dt", dt * f64::from(parts)));
    }
    let mut halved = world.clone();
    advance_in_parts(&mut halved, work, 0.5 * dt, 2 * parts)?;
    let (mut collisions, first) = (std::mem::take(&mut halved.collisions), halved.stats);
    advance_in_parts(&mut halved, work, 0.5 * dt, 2 * parts)?;
    collisions.append(&mut halved.collisions);
    halved.stats.impacts += first.impacts;
    halved.stats.lost_time += first.lost_time;
    (halved.collisions, halved.time) = (collisions, world.time + dt);
    *world = halved;
    Ok(())
}

/// False, with nothing moved, if there are more strong pairs than `limit`.
fn advance<const D: usize>(
    world: &mut World<D>,
    work: &mut Workspace<D>,
    dt: f64,
    parts: u32,
    limit: usize,
) -> Result<bool> {
    if dt > 0.0 && !sleep::stir(&mut world.body_set, &world.obstacles, dt) {
        commit::all_asleep(world, dt)?;
        return Ok(true);
    }
    let links = world.links();
    let World {
        settings,
        body_set,
        obstacles,
        contacts,
        dormant,
        touching,
        entered,
        time,
        last_field,
        ..
    } = world;
    let mut scene = Scene::new(settings, &body_set.ids, dt);
    scene.materials = if body_set.may_have_restitutions { &body_set.bodies } else { &[] };
    scene.solids.obstacles = if D == 2 { obstacles.indexed(dt) } else { None };
    let (bodies, rest) = (body_set.bodies.as_slice(), body_set.rest.as_slice());
    let start = Start {
        bodies,
        rest,
        contacts,
        dormant,
        touching: touching.as_ref(),
        entered,
        time: *time,
        parts,
    };

    let can_rest = scene.bounces() || settings.bounds.is_some() || scene.solids.pieces().is_some();
    let Some(mut forces) =
        Forces::new(settings, (bodies, links), (dt, can_rest, limit), last_field)?
    else {
        return Ok(false);
    };
    window::move_all(&scene, &start, &forces, work)?;
    let mut ends = Vec::new();
    if !forces.are_uniform() {
        ends = commit::ends(&scene, &forces, work);
        let has_bounced = work.log.impacts > work.mergers.len() || work.islands.has_pushed;
        if forces.couple_all() && forces.review(&mut ends, &work.mergers, has_bounced, last_field) {
            window::move_all(&scene, &start, &forces, work)?;
            ends = commit::ends(&scene, &forces, work);
        }
    }
    commit::write_back(world, work, &ends, dt)?;
    Ok(true)
}

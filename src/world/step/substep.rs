//! Takes a step one substep at a time, and rolls back each attempt that fails.

use super::attempt::{Control, Findings, attempt};
use super::budget::Budget;
use super::pace::Pace;
use super::states::Motion;
use super::{Interval, Scene, Start, Workspace, island_step, position_correction};
use crate::error::Result;
use crate::world::contact_cache::CachedContact;
use crate::world::tuning::COASTING_CROWD;

/// Takes the whole step, in the workspace.
pub fn run_all<const D: usize>(
    scene: &Scene<D>,
    start: &Start<D>,
    work: &mut Workspace<D>,
) -> Result<()> {
    let (bodies, dt) = (scene.ids.len(), scene.dt);
    let mut control = Control {
        budget: Budget::new(bodies),
        pace: Pace::new(bodies, dt),
        findings: Findings::default(),
        may_coast: bodies >= COASTING_CROWD
            && scene.solids().is_some()
            && !(0..bodies).any(|body| scene.is_elastic(body)),
    };
    work.begin(scene, start);
    work.states.load(start.forces, &scene.walls)?;
    let (mut rest, mut spent_before) = (Interval { start: 0.0, end: dt }, 0);
    loop {
        if control.budget.left() == 0 {
            control.budget.overrun(&mut work.states, &work.proxies, &work.islands, rest.start);
            control.pace = Pace::new(bodies, dt);
        }
        // Most steps are one substep, and can be loaded again in place of a copy.
        let is_as_loaded = rest.start == 0.0 && work.states.stops.is_empty();
        if scene.bounces() && !is_as_loaded {
            work.checkpoint.copy_from(&work.states);
        }
        let mark = work.log.mark();

        let Some(taken) = attempt(scene, start, work, &mut control, rest)? else {
            debug_assert!(scene.bounces(), "only islands can conflict");
            if is_as_loaded {
                work.states.load(start.forces, &scene.walls)?;
            } else {
                std::mem::swap(&mut work.states, &mut work.checkpoint);
            }
            work.log.roll_back(mark);
            control.findings.failures += 1;
            continue;
        };
        control.budget.spend(finish(scene, work, taken));
        for &key in work.coasting.pressed.iter().filter(|_| scene.solids().is_some()) {
            let force = work.cache.get(&key).map_or(0.0, |cached| cached.force);
            work.cache.insert(key, CachedContact { force, idle: 0 });
        }
        work.log.check()?;
        if taken.end == dt {
            return Ok(());
        }
        work.states.synchronize(taken.end);
        work.states.release();
        let spent = control.budget.spent();
        control.pace.adapt(&work.proxies, taken.duration(), spent - spent_before);
        (control.findings, rest.start, spent_before) = (Findings::default(), taken.end, spent);
    }
}

/// Ends a substep for the bodies that touch, and caches their contacts. Gives the work done.
fn finish<const D: usize>(scene: &Scene<D>, work: &mut Workspace<D>, taken: Interval) -> usize {
    let Workspace {
        states, nearby, contacts, members, islands, overlap_groups, solver, cache, ..
    } = work;
    cache.clear();
    contacts.retain(|contact| contact.cached.is_some());
    if contacts.is_empty() && members.is_empty() {
        return 0;
    }
    states.synchronize(taken.end);
    let mut work_done =
        island_step::finish(scene, states, nearby, islands, solver, taken.duration());
    for contact in contacts.iter_mut() {
        contact.measure(scene, states);
        contact.cached = Some(CachedContact::UNLOADED);
    }

    let mut too_deep = false;
    for contact in contacts.iter().chain(&islands.contacts) {
        too_deep |= position_correction::is_too_deep(states, contact);
        if let Some(cached) = contact.cached
            && (cached.idle == 0 || contact.lingers(states))
        {
            cache.insert(contact.key(scene), cached);
        }
    }
    if too_deep && scene.dt > 0.0 {
        let all = [contacts.as_slice(), &islands.contacts].concat();
        work_done += position_correction::correct(scene, states, all, overlap_groups, solver);
    }
    members.iter().for_each(|&body| states[body as usize].motion = Motion::Flying);
    work_done
}

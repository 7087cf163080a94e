//! One attempt at a substep.
//!
//! Flying bodies and islands move by different methods, and must not meet. Whether they will is
//! only known by trying. So an attempt that finds a conflict fails, and the substep is taken again,
//! either shorter or with those bodies in an island.

use super::budget::Budget;
use super::contacts::{self, Contact};
use super::events::{self, Pause, Response, Stage};
use super::island_scales::Scales;
use super::pace::Pace;
use super::report::{self, Seen};
use super::states::{Motion, States};
use super::{
    Interval, Scene, Start, Workspace, island_members, island_step, obstacle_contacts, prediction,
    time_of_impact,
};
use crate::error::Result;
use crate::math::{Ball, max, min};
use crate::world::OnCollision;
use crate::world::collider::Collider;
use crate::world::tuning::{
    COASTING_IMPACTS, COASTING_RATIO, COASTING_STRETCH, CONTACT_MARGIN, CONTACT_WORK,
    ELASTIC_TIMING, NARROW_ATTEMPTS, PROXY_WORK, SUBSTEP_CUT, SUBSTEP_GROWTH,
};

/// What the failed attempts at a substep have found out.
#[derive(Default)]
pub struct Findings {
    pub failures: u32,
    /// Bodies that must be in an island.
    captured: Vec<usize>,
    /// Members of islands that need fat bounds of this radius.
    grown: Vec<(u32, f64)>,
}

/// What steers a step from one attempt to the next.
pub struct Control {
    pub budget: Budget,
    pub pace: Pace,
    pub findings: Findings,
    /// Whether conflicts may be settled by coasting. Once that has failed, it is not tried again.
    pub may_coast: bool,
}

/// Moves the bodies through a first part of `rest`, and gives that part. `None` after a conflict.
pub fn attempt<const D: usize>(
    scene: &Scene<D>,
    start: &Start<D>,
    work: &mut Workspace<D>,
    control: &mut Control,
    rest: Interval,
) -> Result<Option<Interval>> {
    let Control { budget, pace, findings, .. } = control;
    let Workspace { states, proxies, nearby, close, heaps, contacts, log, entered, .. } = work;
    let cache = if rest.start == 0.0 { start.contacts } else { &work.cache };
    let margin =
        if cache.is_empty() && findings.captured.is_empty() { 0.0 } else { CONTACT_MARGIN };
    let mut substep = pace.draw_proxies(scene, states, proxies, budget, rest, margin)?;
    for &(body, radius) in &findings.grown {
        let ball = proxies.bounds.balls[body as usize];
        proxies.move_to(body as usize, Ball { radius: max(radius, ball.radius), ..ball });
    }
    budget.spend(PROXY_WORK * findings.grown.len());
    budget.spend(nearby.draw(scene, states, &mut proxies.bounds, substep));
    close.clear();
    time_of_impact::shortlist(states, &proxies.pairs, substep.duration(), close);

    let mut overlaps = false;
    contacts.clear();
    entered.begin_attempt();
    work.coasting.begin_attempt();
    if scene.bounces() {
        contacts::find_touching(scene, states, cache, close, heaps, contacts);
        let told = start.touching.filter(|_| rest.start == 0.0);
        overlaps = contacts::log_overlaps(scene, states, log, contacts, told, rest.start);
    }
    if scene.solids().is_some() {
        obstacle_contacts::find_touching(scene, states, nearby, cache, (log, entered), contacts);
    }
    if scene.bounces() {
        let Some(shortened) = begin_islands(scene, start, work, control, rest, substep) else {
            return Ok(None);
        };
        substep = shortened;
    }
    Ok(fly(scene, start, work, control, substep, overlaps))
}

/// Forms the islands and finds their paths, for as much of `substep` as suits them. `None` if it
/// has to be attempted again.
fn begin_islands<const D: usize>(
    scene: &Scene<D>,
    start: &Start<D>,
    work: &mut Workspace<D>,
    Control { budget, pace, findings, may_coast }: &mut Control,
    rest: Interval,
    substep: Interval,
) -> Option<Interval> {
    let Workspace {
        states,
        proxies,
        nearby,
        close,
        contacts,
        heaps,
        members,
        islands,
        solver,
        log,
        ..
    } = work;
    let cache = if rest.start == 0.0 { start.contacts } else { &work.cache };
    let pressed = contacts.iter().filter(|contact| contact.is_lasting()).flat_map(Contact::bodies);
    let seeds = pressed.chain(heaps.bodies()).chain(findings.captured.iter().copied());
    island_members::seed(states, seeds, members);
    *may_coast &= states.len() >= (1 + COASTING_RATIO) * members.len();
    work.coasting.allowance = if *may_coast { COASTING_IMPACTS * states.len() } else { 0 };
    // Time-stepping loses a little energy, so elastic islands are kept as small as they can be.
    let wide =
        |body| !*may_coast && (!scene.is_elastic(body) || findings.failures >= NARROW_ATTEMPTS);
    island_members::flood(states, proxies, &wide, members);
    islands.clear();
    if members.is_empty() {
        pace.limit(f64::INFINITY);
        return Some(substep);
    }

    island_members::add_contacts(scene, states, proxies, cache, heaps, members, contacts);
    if scene.solids().is_some() {
        for body in members.iter().map(|&body| body as usize).filter(|&body| !nearby.touches(body))
        {
            obstacle_contacts::add(scene, states, nearby, cache, body, contacts);
        }
    }
    budget.spend(CONTACT_WORK * contacts.len());
    islands.group(states, members, contacts, &|contact| contact.is_in_island(states));
    contacts.retain(|contact| !contact.is_in_island(states));

    let affordable = pace.affordable(budget, rest.duration());
    let longest = islands.iter().map(|island| {
        Scales::of(states, island.bodies, island.contacts).longest_substep(
            scene,
            states,
            island.contacts,
            affordable,
        )
    });
    let stretch = if *may_coast { COASTING_STRETCH } else { 1.0 };
    let duration = rest.even_part(stretch * longest.fold(f64::INFINITY, min));
    if rest.first_part(duration / SUBSTEP_CUT).end < substep.end {
        // These proxies are much too fat, and would bring in contacts for nothing.
        pace.limit(duration);
        return None;
    }
    let substep = substep.first_part(duration);

    let share = substep.duration() / rest.duration();
    solver.affordable_sweeps = Some(budget.sweeps_for(share, islands.contacts.len()));
    budget.spend(island_step::begin(scene, states, nearby, islands, solver, log, substep));
    let (known, grown) = (findings.grown.len(), &mut findings.grown);
    if island_members::find_escapes(scene, states, proxies, heaps, members, substep, grown)
        || island_members::find_new_pieces(scene, states, proxies, nearby, &grown[known..], substep)
    {
        pace.limit(substep.duration());
        return None;
    }
    pace.limit(SUBSTEP_GROWTH * duration);
    island_members::shortlist_flying(states, proxies, members, substep.duration(), close);
    Some(substep)
}

/// Plays the flying bodies' events, and gives the part of `substep` that they got through. `None`
/// if it has to be attempted again.
fn fly<const D: usize>(
    scene: &Scene<D>,
    start: &Start<D>,
    work: &mut Workspace<D>,
    Control { budget, pace, findings, may_coast }: &mut Control,
    mut substep: Interval,
    overlaps: bool,
) -> Option<Interval> {
    let Workspace {
        states,
        proxies,
        nearby,
        close,
        queue,
        log,
        members,
        touching,
        entered,
        coasting,
        mergers,
        ..
    } = work;
    let mut response = match scene.settings.on_collision {
        OnCollision::Bounce => Response::Bounce { overlaps },
        OnCollision::Merge => Response::Merge(mergers),
        OnCollision::Report => Response::Report(Seen { before: start.touching, now: touching }),
    };
    budget.spend(prediction::predict_all(scene, states, proxies, nearby, queue, close, substep));
    // A fresh substep would cost as much again, and get no further.
    budget.spend(std::mem::take(&mut proxies.wear));

    let mut conflicted = false;
    loop {
        match events::play(
            scene,
            Stage { states, proxies, nearby, queue, log, entered, coasting, budget },
            &mut response,
            substep,
        ) {
            Pause::Done => break,
            Pause::WornOut(time) => {
                substep.end = time;
                // Islands cannot stop halfway.
                conflicted |= !members.is_empty();
                break;
            }
            Pause::Conflict { time, body, other } => {
                (*may_coast, coasting.allowance) = (false, 0);
                let affordable = pace.affordable(budget, scene.dt - substep.start);
                let resolution = resolution(scene, states, (body, other), time, affordable);
                let wait = time - substep.start;
                if !conflicted && wait > resolution && time > substep.start.next_up() {
                    // They fly until just before it, and a short substep then deals with it.
                    pace.limit(wait - 0.5 * resolution);
                    return None;
                }
                if !std::mem::replace(&mut conflicted, true) {
                    substep = substep.first_part(resolution);
                }
                for body in std::iter::once(body).chain(other.body()) {
                    if states[body].has_events() {
                        findings.captured.push(body);
                        states.halt(body, time, Motion::Absent);
                    }
                }
            }
        }
    }
    budget.spend(proxies.wear);
    if conflicted {
        pace.limit(substep.duration());
        return None;
    }
    if scene.sensors().is_some() {
        (0..states.len())
            .for_each(|body| budget.spend(entered.look_back(scene, states, log, body, substep)));
    }
    if scene.solids().is_some() && !coasting.end(states, substep.end) {
        *may_coast = false;
        return None;
    }
    entered.end_substep(substep.end);
    if let Response::Report(seen) = &mut response {
        let pairs = proxies.pairs.iter().map(|pair| pair.map(|body| body as usize));
        report::look_back(scene, states, log, seen, pairs, substep);
        seen.now.retain(|_, &mut last_seen| last_seen == substep.end);
    }
    Some(substep)
}

/// The longest substep in which an island should take a meeting that happens at `time`.
fn resolution<const D: usize>(
    scene: &Scene<D>,
    states: &mut States<D>,
    (body, other): (usize, Collider),
    time: f64,
    affordable: f64,
) -> f64 {
    let bodies = [body as u32, other.body().unwrap_or(body) as u32];
    bodies.into_iter().for_each(|body| states.interrupt(body as usize, time));
    let contact = [Contact::new(scene, states, body, other)];
    let longest =
        Scales::of(states, &bodies, &contact).longest_substep(scene, states, &contact, affordable);
    if scene.restitution(body, other) >= 1.0 {
        min(longest, max(affordable, scene.dt / ELASTIC_TIMING))
    } else {
        longest
    }
}

//! Event-driven motion: plays the impacts of flying bodies in time order, each at its own moment.

use super::budget::Budget;
use super::coasting::Coasting;
use super::event_queue::{Event, EventQueue};
use super::log::Log;
use super::nearby::Nearby;
use super::prediction::predict;
use super::proxies::Proxies;
use super::report::{self, Seen};
use super::response::{self, Lasting};
use super::sensors::Entered;
use super::states::{Motion, States};
use super::{Interval, Scene, merge, obstacle_response, prefetch, sliding};
use crate::world::OnCollision;
use crate::world::collider::Collider;
use crate::world::tuning::IMPACT_WORK;

/// What a meeting of two bodies comes to, and what it needs for that.
pub enum Response<'a> {
    Bounce {
        /// Whether any bodies began the substep overlapping.
        overlaps: bool,
    },
    /// Gains who took in whom.
    Merge(&'a mut Vec<[usize; 2]>),
    Report(Seen<'a>),
}

/// Why [`play`] has returned.
pub enum Pause {
    /// No event is left.
    Done,
    /// The proxies are worn out, and the bodies have got to this time.
    WornOut(f64),
    /// A meeting that only an island can settle. The substep has to be taken again.
    Conflict { time: f64, body: usize, other: Collider },
}

/// What [`play`] changes.
pub struct Stage<'a, const D: usize> {
    pub states: &'a mut States<D>,
    pub proxies: &'a mut Proxies<D>,
    pub nearby: &'a mut Nearby,
    pub queue: &'a mut EventQueue,
    pub log: &'a mut Log<D>,
    pub entered: &'a mut Entered,
    pub coasting: &'a mut Coasting<D>,
    pub budget: &'a mut Budget,
}

/// Plays the queued events of a substep, and those that they lead to. After a conflict it may be
/// called again to find more, with an earlier end.
#[inline(never)]
pub fn play<const D: usize>(
    scene: &Scene<D>,
    Stage { states, proxies, nearby, queue, log, entered, coasting, budget }: Stage<D>,
    response: &mut Response,
    substep: Interval,
) -> Pause {
    let (mut coming, impacts_before) = (Vec::new(), log.impacts);
    while let Some(Event { time, body, other, versions }) = queue.pop() {
        if queue.is_past_preview() && prefetch::pays(states) {
            queue.preview(&mut coming);
            prefetch::events(scene.ids, states, proxies, coming.as_flattened_mut());
        }
        let body = body as usize;
        if states[body].version != versions[0] {
            continue;
        }
        if time > substep.end {
            break;
        }
        // A fresh substep must begin further on than this one did.
        let has_advanced = time > substep.start || (scene.merges() && log.impacts > impacts_before);
        if proxies.are_worn_out() && has_advanced {
            return Pause::WornOut(time);
        }

        let rest = Interval { start: time, ..substep };
        let mut changed = [Some(body), None];
        let partner = other.and_then(Collider::body);
        // If the other body has turned since, this one just looks again.
        if partner.is_none_or(|partner| states[partner].version == versions[1]) {
            if other.is_none() && !sliding::is_sliding(scene, states, body) {
                proxies.note_free_flight(body);
                budget.spend(predict(scene, states, proxies, nearby, queue, body, rest));
                continue;
            }
            let passed = Interval { end: time, ..substep };
            if let Response::Report(seen) = response {
                let pairs = proxies.neighbours.of(body).map(|other| [body, other]);
                report::look_back(scene, states, log, seen, pairs, passed);
            }
            if scene.sensors().is_some() {
                for body in std::iter::once(body).chain(partner) {
                    budget.spend(entered.look_back(scene, states, log, body, passed));
                }
            }
            let Some(other) = other else {
                sliding::release(states, body, time);
                states.turn_drag(body);
                budget.spend(predict(scene, states, proxies, nearby, queue, body, rest));
                continue;
            };
            budget.spend(IMPACT_WORK);
            let partner_motion = partner.map(|partner| states[partner].motion);
            let overworked = budget.left() == 0
                && states[body].motion == Motion::Flying
                && budget.is_busy(&states[body]);
            let outcome = match (other, &mut *response) {
                _ if states[body].motion == Motion::Stopped => {
                    partner.into_iter().for_each(|partner| states.stop(partner, time));
                    changed[1] = partner;
                    Ok(())
                }
                _ if overworked || partner_motion == Some(Motion::Stopped) => {
                    states.stop(body, time);
                    Ok(())
                }
                _ if partner_motion == Some(Motion::Island) => Err(Lasting),
                (Collider::Wall(wall), _) => {
                    response::bounce_off_wall(scene, states, log, budget, (body, wall), time)
                }
                (Collider::Piece(place), _) => obstacle_response::bounce_off_piece(
                    scene,
                    states,
                    log,
                    budget,
                    (body, place),
                    time,
                ),
                (Collider::Body(other), Response::Merge(mergers)) => {
                    let pair = [body, other as usize];
                    changed[0] =
                        Some(merge::merge_all(scene, states, proxies, log, mergers, pair, rest));
                    Ok(())
                }
                (Collider::Body(other), response) => {
                    debug_assert_eq!(scene.settings.on_collision, OnCollision::Bounce);
                    let told = matches!(response, Response::Bounce { overlaps: true });
                    let pair = scene.by_id([body, other as usize]);
                    changed[1] = partner;
                    response::bounce_pair(scene, states, log, budget, pair, time, told)
                }
            };
            if states[body].motion == Motion::Coasting {
                coasting.allowance = coasting.allowance.saturating_sub(1);
            }
            if outcome.is_err() {
                if !coasting.settle(scene, states, log, (body, other), time) {
                    return Pause::Conflict { time, body, other };
                }
                changed[1] = partner;
            }
            for body in changed.into_iter().flatten() {
                proxies.note_impact(body);
                states.turn_drag(body);
            }
        }
        for body in changed.into_iter().flatten() {
            budget.spend(predict(scene, states, proxies, nearby, queue, body, rest));
        }
    }
    Pause::Done
}

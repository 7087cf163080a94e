//! A step of no length, where bodies bounce.

use super::budget::Budget;
use super::pace::Pace;
use super::{Interval, Scene, Start, Workspace, contacts, obstacle_contacts, time_of_impact};
use crate::error::Result;
use crate::math::Aabb;
use crate::world::tuning::CONTACT_MARGIN;

/// Logs the overlaps that are new. It notes them apart from the contact cache, so that nothing about
/// later motion can depend on it.
pub fn tell_overlaps<const D: usize>(
    scene: &Scene<D>,
    start: &Start<D>,
    work: &mut Workspace<D>,
) -> Result<()> {
    work.begin(scene, start);
    let Workspace {
        states, proxies, nearby, close, heaps, contacts, log, touching, entered, ..
    } = work;
    states.load(start.forces, &Aabb::EVERYWHERE)?;
    let (mut pace, mut budget) = (Pace::new(states.len(), 0.0), Budget::new(states.len()));
    let instant = Interval { start: 0.0, end: 0.0 };
    pace.draw_proxies(scene, states, proxies, &mut budget, instant, CONTACT_MARGIN)?;
    close.clear();
    time_of_impact::shortlist(states, &proxies.pairs, 0.0, close);
    contacts::find_touching(scene, states, start.contacts, close, heaps, contacts);
    for contact in contacts.iter() {
        if contact.is_told(scene, start.touching) || contact.overlaps(states) {
            touching.insert(contact.key(scene), 0.0);
        }
    }
    contacts::log_overlaps(scene, states, log, contacts, start.touching, 0.0);

    entered.begin_attempt();
    if scene.solids().is_some() {
        nearby.draw(scene, states, &mut proxies.bounds, instant);
        obstacle_contacts::find_touching(
            scene,
            states,
            nearby,
            start.contacts,
            (log, entered),
            contacts,
        );
    }
    if scene.sensors().is_some() {
        (0..states.len()).for_each(|body| _ = entered.look_back(scene, states, log, body, instant));
    }
    entered.end_substep(0.0);
    log.check()
}

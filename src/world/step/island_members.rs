//! Decides which bodies are time-stepped in a substep, and gathers their contacts.
//!
//! Every pair of overlapping proxies among them is a contact, touching or not. Those that do not
//! touch are *speculative*: they push only if the gap would otherwise close within the substep.

use super::contacts::{Contact, Heaps, nearly_touch};
use super::nearby::Nearby;
use super::proxies::Proxies;
use super::states::{Motion, States};
use super::{Interval, Scene, time_of_impact};
use crate::math::{Ball, Parabola};
use crate::world::collider::{Collider, Wall, reaches_wall};
use crate::world::contact_cache::ContactCache;
use crate::world::tuning::ESCAPE_ROOM;

/// Marks as [`Motion::Island`] the `seeds`, and lists them in `members`.
pub fn seed<const D: usize>(
    states: &mut States<D>,
    seeds: impl Iterator<Item = usize>,
    members: &mut Vec<u32>,
) {
    members.clear();
    seeds.for_each(|body| admit(states, members, body));
}

/// Does the same for all that are joined to them. Overlapping proxies are enough to join a body that
/// is `wide`; others must be touched.
#[inline(never)]
pub fn flood<const D: usize>(
    states: &mut States<D>,
    proxies: &Proxies<D>,
    wide: &dyn Fn(usize) -> bool,
    members: &mut Vec<u32>,
) {
    let mut next = 0;
    while let Some(&body) = members.get(next) {
        let is_wide = wide(body as usize);
        for other in proxies.neighbours.of(body as usize) {
            if states[other].motion == Motion::Flying
                && (is_wide || nearly_touch(states, [body, other as u32]))
            {
                admit(states, members, other);
            }
        }
        next += 1;
    }
}

#[inline(always)]
fn admit<const D: usize>(states: &mut States<D>, members: &mut Vec<u32>, body: usize) {
    if states[body].motion == Motion::Flying {
        states[body].motion = Motion::Island;
        members.push(body as u32);
    }
}

/// Adds to the contacts that touch the members' speculative ones, and those with walls.
#[inline(never)]
pub fn add_contacts<const D: usize>(
    scene: &Scene<D>,
    states: &States<D>,
    proxies: &Proxies<D>,
    cache: &ContactCache,
    heaps: &Heaps,
    members: &[u32],
    contacts: &mut Vec<Contact<D>>,
) {
    for &pair @ [i, j] in &proxies.pairs {
        if is_solved_together(states, heaps, pair) && !nearly_touch(states, pair) {
            let contact = Contact::new(scene, states, i as usize, Collider::Body(j));
            contacts.push(contact.looked_up(scene, cache));
        }
    }
    for &body in members {
        let body = body as usize;
        for wall in walls_reached(scene, &proxies.bounds.balls[body]) {
            let contact = Contact::new(scene, states, body, Collider::Wall(wall));
            contacts.push(contact.looked_up(scene, cache));
        }
    }
}

/// Gives members new fat bounds where their solved paths leave the old, and lists those bounds in
/// `grown`. True if a path then meets something that the solver was not told of.
#[inline(never)]
pub fn find_escapes<const D: usize>(
    scene: &Scene<D>,
    states: &States<D>,
    proxies: &mut Proxies<D>,
    heaps: &Heaps,
    members: &[u32],
    substep: Interval,
    grown: &mut Vec<(u32, f64)>,
) -> bool {
    let (known_pairs, mut met) = (proxies.pairs.len(), false);
    for &body in members {
        let (index, state) = (body as usize, &states[body as usize]);
        let path = Parabola::straight(state.position, state.velocity);
        if !proxies.bounds.hold(index, state.radius, &path, substep.duration()) {
            let old = proxies.bounds.balls[index];
            let end = Ball { center: path.position_at(substep.duration()), radius: state.radius };
            met |= walls_reached(scene, &end)
                .any(|wall| !walls_reached(scene, &old).any(|w| w == wall));
            // It may have been moved clear of an obstacle since they were drawn.
            let room = path.travel(substep.duration()) + (state.position - old.center).length();
            let radius = old.radius + ESCAPE_ROOM * room;
            proxies.move_to(index, Ball { radius, ..old });
            debug_assert!(proxies.bounds.hold(index, state.radius, &path, substep.duration()));
            grown.push((body, radius));
        }
    }
    met || proxies.pairs[known_pairs..].iter().any(|&pair| {
        let [i, j] = pair.map(|body| body as usize);
        let (relative, radii) =
            (states.relative([i, j], substep.start), states[i].radius + states[j].radius);
        is_solved_together(states, heaps, pair)
            && time_of_impact::of_pair(&relative, radii, substep).is_some()
    })
}

/// Finds the pieces for the members that have new bounds. True if a path then meets one that the
/// solver was not told of.
#[inline(never)]
pub fn find_new_pieces<const D: usize>(
    scene: &Scene<D>,
    states: &States<D>,
    proxies: &Proxies<D>,
    nearby: &mut Nearby,
    grown: &[(u32, f64)],
    substep: Interval,
) -> bool {
    let Some(index) = scene.solids() else { return false };
    grown.iter().any(|&(body, _)| {
        let (body, state) = (body as usize, &states[body as usize]);
        let (known, path) =
            (nearby.of(body).to_vec(), states.path_from(body, substep.start).resized());
        nearby.follow(index, body, proxies.bounds.balls[body].resized(), path.position, substep);
        nearby.of(body).iter().filter(|place| !known.contains(place)).any(|&place| {
            let (piece, sizes) = (&index[place], [state.radius, 0.0]);
            let path = piece.relative(&path, substep.start);
            piece.first_touch(&piece.form, &path, sizes, substep.duration(), &mut 0).is_some()
        })
    })
}

/// Brings `close` up to date, now that the islands have their paths.
#[inline(never)]
pub fn shortlist_flying<const D: usize>(
    states: &States<D>,
    proxies: &Proxies<D>,
    members: &[u32],
    duration: f64,
    close: &mut Vec<[u32; 2]>,
) {
    let motion = |body: u32| states[body as usize].motion;
    close.retain(|&[i, j]| motion(i) != Motion::Island && motion(j) != Motion::Island);
    let mut pairs = Vec::new();
    for &body in members {
        let others = proxies.neighbours.of(body as usize).map(|other| other as u32);
        pairs.extend(
            others.filter(|&other| motion(other) == Motion::Flying).map(|other| [other, body]),
        );
    }
    time_of_impact::shortlist(states, &pairs, duration, close);
}

pub fn walls_reached<const D: usize>(
    scene: &Scene<D>,
    ball: &Ball<D>,
) -> impl Iterator<Item = Wall> {
    let count = if reaches_wall(ball, &scene.walls) { 2 * D } else { 0 };
    Wall::all::<D>().take(count).filter(|wall| {
        (wall.side_of(&scene.walls) - ball.center[wall.axis()]) * wall.sign() < ball.radius
    })
}

/// Whether keeping a pair apart falls to the contact solver.
#[inline(always)]
fn is_solved_together<const D: usize>(states: &States<D>, heaps: &Heaps, pair: [u32; 2]) -> bool {
    let motions = pair.map(|body| states[body as usize].motion);
    motions.contains(&Motion::Island)
        && !motions.contains(&Motion::Flying)
        && !heaps.hold_both(pair)
}

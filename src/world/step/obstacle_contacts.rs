//! Contacts with obstacles: finding them, and making many pieces act as one smooth, solid surface.

use super::Scene;
use super::contacts::Contact;
use super::log::Log;
use super::nearby::Nearby;
use super::sensors::Entered;
use super::states::States;
use crate::math::{Parabola, Vec2, max, min};
use crate::world::collider::Collider;
use crate::world::contact_cache::{CachedContact, ContactCache, PairKey};
use crate::world::obstacle::{Form, Piece, Surface};

/// Adds a contact with each of a body's pieces.
pub fn add<const D: usize>(
    scene: &Scene<D>,
    states: &States<D>,
    nearby: &Nearby,
    cache: &ContactCache,
    body: usize,
    contacts: &mut Vec<Contact<D>>,
) {
    for &place in nearby.of(body) {
        contacts.push(
            Contact::new(scene, states, body, Collider::Piece(place)).looked_up(scene, cache),
        );
    }
}

/// Adds the contacts of the bodies that touch an obstacle, and logs each that is newly inside one.
pub fn find_touching<const D: usize>(
    scene: &Scene<D>,
    states: &States<D>,
    nearby: &Nearby,
    cache: &ContactCache,
    (log, entered): (&mut Log<D>, &mut Entered),
    contacts: &mut Vec<Contact<D>>,
) {
    let obstacle = |contact: &Contact<D>| scene.piece_of(contact.other).map(|piece| piece.obstacle);
    for body in nearby.touching.iter().map(|&body| body as usize) {
        let first = contacts.len();
        add(scene, states, nearby, cache, body, contacts);
        for sides in contacts[first..].chunk_by_mut(|a, b| obstacle(a) == obstacle(b)) {
            let deepest = sides.iter().fold(sides[0], |a, &b| if b.gap < a.gap { b } else { a });
            let Some(id) = obstacle(&deepest).filter(|_| deepest.overlaps(states)) else {
                continue;
            };
            let key = PairKey::with_obstacle(scene.ids[body], id, 0);
            if !entered.before.contains_key(&key) && sides.iter().all(|side| side.cached.is_none())
            {
                log.record(scene, states, (body, deepest.other), states[body].time, deepest.normal);
            }
            entered.now.insert(key, f64::INFINITY);
            for side in sides.iter_mut().filter(|side| side.overlaps(states)) {
                side.cached.get_or_insert(CachedContact::UNLOADED);
            }
        }
    }
}

/// The normal and the gap of the plane at which a straight path would touch a piece, or pass closest.
/// It looks past `duration`, since the solver may yet speed the body up, and past all of an edge that
/// the body could reach if it were to `fall`.
pub fn aim(
    piece: &Piece,
    path: &Parabola<2>,
    radius: f64,
    [duration, fall]: [f64; 2],
) -> (Vec2, f64) {
    let Surface { normal, distance } = piece.form.surface(path.position);
    let (closing, gap) = (path.velocity.dot(normal), distance - piece.reach(radius));
    let fall = if matches!(piece.form, Form::Edge(..)) { fall } else { 0.0 };
    if gap > 0.0 && closing > 0.0 && 2.0 * closing * duration + fall > gap {
        let horizon =
            2.0 * duration + (2.0 * distance * fall / path.velocity.length_squared()).sqrt();
        let bulge = if let Form::Disc(disc) = piece.form { disc.radius } else { 0.0 };
        let closest = (distance + bulge) * closing / path.velocity.length_squared();
        let wait = piece.first_touch(&piece.form, path, [radius, 0.0], horizon, &mut 0);
        let wait = wait.unwrap_or(min(closest, horizon));
        let there = piece.form.surface(path.position_at(wait));
        let gap = there.distance - piece.reach(radius) + path.velocity.dot(there.normal) * wait;
        if gap >= -piece.skin {
            return (there.normal, max(0.0, gap));
        }
    }
    (normal, if gap >= -piece.skin { max(0.0, gap) } else { gap })
}

/// Where a contact is with a corner that lies flush with a nearer piece, as at a joint between two
/// tiles, gives it the normal of that piece.
pub fn smooth_joint<const D: usize>(
    scene: &Scene<D>,
    states: &States<D>,
    nearby: &Nearby,
    contact: &mut Contact<D>,
) {
    let Some(piece) = scene.piece_of(contact.other) else { return };
    let (body, state) = (contact.body as usize, &states[contact.body as usize]);
    let surface = |piece: &Piece| piece.surface(state.position.resized(), state.time);
    let own = surface(piece);
    let mut nearest = own.distance;
    for other in nearby.of(body).iter().map(|&place| scene.piece(place)) {
        let Surface { normal, distance } = surface(other);
        let is_flush =
            own.distance * own.normal.dot(normal) >= distance - (piece.skin + other.skin) / 32.0;
        if is_flush && 0.0 < distance && distance < nearest {
            (contact.normal, nearest) = (normal.resized(), distance);
        }
    }
}

/// The share of a move that a body may make, if it takes it `closing` nearer to a piece that is `gap`
/// away. Whatever presses on it and however the solver errs, its centre then never crosses.
pub fn safe_share(piece: &Piece, radius: f64, gap: f64, closing: f64) -> f64 {
    let room = max(0.0, gap + 0.5 * radius) + piece.skin / 16.0;
    let is_buried = gap + piece.reach(radius) < 0.0;
    if closing > room && !is_buried { room / closing } else { 1.0 }
}

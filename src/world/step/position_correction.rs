//! Eases overlapping bodies apart by moving them, which adds no speed and keeps their centre of mass.

use super::contact_solver::{Constraint, Solver, Tolerance};
use super::contacts::Contact;
use super::island_members::walls_reached;
use super::islands::Islands;
use super::states::{Motion, States};
use super::{Scene, obstacle_contacts};
use crate::math::{Aabb, Ball, Vec2, Vector, max, min};
use crate::world::collider::{Collider, clamp_inside};
use crate::world::obstacle::{PieceIndex, way_out};
use crate::world::tuning::{
    CORRECTION_COMPLIANCE, CORRECTION_SWEEPS, CORRECTION_TOLERANCE, MOST_CORRECTION, MOST_SHIFT,
    OVERSHOOT, SEARCH_WORK, SLOP,
};

/// The overlap that a contact may keep.
#[inline(always)]
fn slop<const D: usize>(states: &States<D>, contact: &Contact<D>) -> f64 {
    if contact.is_in_island(states) { SLOP * contact.radii } else { 0.0 }
}

/// Whether a contact that has just been measured needs correcting.
pub fn is_too_deep<const D: usize>(states: &States<D>, contact: &Contact<D>) -> bool {
    contact.gap < -2.0 * slop(states, contact)
        && contact.overlaps(states)
        && can_move(states, contact)
}

fn can_move<const D: usize>(states: &States<D>, contact: &Contact<D>) -> bool {
    contact.bodies().any(|body| states[body].is_dynamic())
}

/// Corrects every group of `contacts` in which one is too deep. The bodies must be at one time.
/// Gives the work done.
pub fn correct<const D: usize>(
    scene: &Scene<D>,
    states: &mut States<D>,
    mut contacts: Vec<Contact<D>>,
    groups: &mut Islands<D>,
    solver: &mut Solver<D>,
) -> usize {
    // Members of islands have their walls already. Pieces are found afresh, since a body may have come
    // out of a polygon or gone into one.
    let (mut bodies, mut work) = (Vec::new(), 0);
    contacts.retain(|contact| {
        let is_with_piece = matches!(contact.other, Collider::Piece(_));
        let lacks = |&body: &usize| is_with_piece || states[body].motion == Motion::Flying;
        bodies.extend(contact.bodies().filter(lacks).map(|body| body as u64));
        !is_with_piece
    });
    bodies.sort_unstable();
    bodies.dedup();
    for body in bodies.into_iter().map(|body| body as usize) {
        let near = Ball { radius: 2.0 * states[body].radius, ..states[body].ball() };
        if states[body].motion == Motion::Flying {
            let walls = walls_reached(scene, &near).map(Collider::Wall);
            contacts.extend(walls.map(|wall| Contact::new(scene, states, body, wall)));
        }
        if let Some(index) = scene.solids() {
            work += add_pieces(scene, states, index, body, &mut contacts);
        }
    }
    groups.group(states, &[], &contacts, &|contact| can_move(states, contact));

    for group in groups.iter_mut() {
        if !group.contacts.iter().any(|contact| is_too_deep(states, contact)) {
            continue;
        }
        let constraint = |contact: &Contact<D>| {
            let mut slack = contact.gap + slop(states, contact);
            if slack < 0.0 {
                slack = max(slack - OVERSHOOT * contact.radii, -MOST_CORRECTION * contact.radii);
            }
            Some(Constraint { slack, guess: 0.0 })
        };
        // With their own masses, light bodies would take thousands of sweeps to lift heavy ones.
        solver.load(&group, &|_| (Vector::ZERO, 1.0), &constraint);
        let deepest = group.contacts.iter().map(|contact| -contact.gap).fold(0.0, max);
        let worst = CORRECTION_TOLERANCE * deepest;
        work += solver.solve(
            Tolerance {
                fine: worst,
                coarse: worst,
                worst,
                compliance: CORRECTION_COMPLIANCE,
                most_effort: None,
            },
            CORRECTION_SWEEPS,
        );

        // So the centre of mass is put back afterwards, unless something fixed has pushed.
        solver.store_impulses(group.contacts);
        let is_fixed = |slot: u32| slot as usize == group.bodies.len();
        let anchored = (group.contacts.iter()).any(|contact| {
            contact.impulse > 0.0 && group.slots_of(contact).into_iter().any(is_fixed)
        });
        let shifts = || {
            let all = group.bodies.iter().map(|&body| body as usize).zip(solver.values());
            all.filter(|&(_, shift)| shift != Vector::ZERO)
        };
        let drift = if anchored { Vector::ZERO } else { states.mean_by_mass(shifts()) };

        // Contacts hold only for small moves, and a wedge can turn a small one into a large one.
        let farthest = shifts().map(|(_, shift)| (shift - drift).length()).fold(0.0, max);
        let largest = group.contacts.iter().map(|contact| contact.radii).fold(0.0, max);
        let scale = min(1.0, MOST_SHIFT * largest / farthest);
        for (body, shift) in shifts() {
            let (state, mut shift) = (&mut states[body], (shift - drift) * scale);
            if let Some(index) = scene.solids() {
                shift =
                    shift * safe_share(index, state.ball().resized(), shift.resized(), state.time);
                work += SEARCH_WORK;
            }
            state.position += shift;
            state.position = clamp_inside(&state.ball(), &scene.walls);
            state.version += 1;
        }
    }
    work
}

/// The share of a shift that takes a ball through no piece. On its way out of a polygon it may pass
/// close by the corners.
fn safe_share(index: &PieceIndex, ball: Ball<2>, shift: Vec2, time: f64) -> f64 {
    let near = index.near(Ball { radius: ball.radius + shift.length(), ..ball }, time);
    near.into_iter().fold(1.0, |least, place| {
        let (piece, (normal, gap)) = (&index[place], index[place].gap(ball, time));
        let share = obstacle_contacts::safe_share(piece, ball.radius, gap, shift.dot(normal));
        let is_leaving = || piece.part > 0 && index.is_deep(index.whole(place), ball, time);
        if share < least && !is_leaving() { share } else { least }
    })
}

/// Adds a body's contacts with obstacles. Those that it is deep in give way to one contact, which leads
/// it out. Gives the work done.
fn add_pieces<const D: usize>(
    scene: &Scene<D>,
    states: &States<D>,
    index: &PieceIndex,
    body: usize,
    contacts: &mut Vec<Contact<D>>,
) -> usize {
    let (ball, time) = (states[body].ball().resized(), states[body].time);
    let (mut near, mut work) =
        (index.near(Ball { radius: 2.0 * ball.radius, ..ball }, time), SEARCH_WORK);
    let deep = near.iter().filter(|&&place| index.is_deep(place, ball, time));
    let mut deep: Vec<_> = deep.map(|&place| index.whole(place)).collect();
    deep.dedup();
    let contact = |place| Contact::new(scene, states, body, Collider::Piece(place));
    near.retain(|&place| !deep.contains(&index.whole(place)));
    contacts.extend(near.into_iter().map(contact));
    let walls = Aabb { min: scene.walls.min.resized(), max: scene.walls.max.resized() };
    if let Some(&place) = deep.first()
        && let Some(way) = way_out(index, &deep, ball, time, &walls, &mut work)
    {
        let radii = index[place].scale(ball.radius) + way.length();
        let normal = -way.direction().resized();
        // It must come right out, whatever the slop.
        let gap = -way.length() - 2.0 * SLOP * radii;
        contacts.push(Contact { normal, gap, radii, ..contact(place) });
    }
    work
}

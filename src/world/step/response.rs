//! A timed impact: the rebound, or the finding that there is none to speak of.

use super::budget::Budget;
use super::contacts::rounding_gap;
use super::log::Log;
use super::states::{BodyState, Motion, States};
use super::{Scene, coasting};
use crate::math::{Vector, max};
use crate::world::OnCollision;
use crate::world::collider::{Collider, Wall, center_limits};
use crate::world::tuning::{HAIR, LOWEST_HOP, MOST_INSTANT_IMPACTS, MOST_RATTLES, RATTLE};

/// Impacts cannot settle this meeting, because the bodies stay pressed together or would need
/// impacts without end. They belong in an island.
pub struct Lasting;

/// Bounces two bodies that meet at `time`, the one with the lower id first. With `told`, an overlap
/// between them has been logged already.
pub fn bounce_pair<const D: usize>(
    scene: &Scene<D>,
    states: &mut States<D>,
    log: &mut Log<D>,
    budget: &Budget,
    pair @ [i, j]: [usize; 2],
    time: f64,
    told: bool,
) -> Result<(), Lasting> {
    let flights = pair.map(|body| flight(&states[body], time));
    let normal = meet(states, pair, time);
    let (a, b) = (&states[i], &states[j]);
    let (radii, relative) = (a.radius + b.radius, a.velocity - b.velocity);
    let closing = relative.dot(normal);
    // They must come away parting by more than rounding.
    let least = 8.0 * f64::EPSILON * (a.velocity.span() + b.velocity.span());
    let restitution = scene.restitution(i, Collider::Body(j as u32));
    let restitution = coasting::restitution(a, coasting::restitution(b, restitution));
    let rebound = max(restitution * closing, least);
    let hair = rounding_gap(radii, a.position);
    let is_new = closing > 0.0 && !(told && (b.position - a.position).length() < radii - hair);

    if !states.are_straight() {
        let pressing = (states.curve(i).acceleration - states.curve(j).acceleration).dot(normal);
        // Sliding round each other at speed lifts them apart, however gently they rebound.
        let lift = max(0.0, relative.length_squared() - closing * closing);
        if cannot_hop(restitution, rebound, pressing * radii - lift) {
            return Err(Lasting);
        }
    }
    let rattling = count_impact(&mut states[i], closing * flights[0], hair).min(count_impact(
        &mut states[j],
        closing * flights[1],
        hair,
    ));
    if is_endless(restitution == 1.0, budget, rattling) {
        return Err(Lasting);
    }

    if is_new && !(coasting::is_rattling(&states[i]) && coasting::is_rattling(&states[j])) {
        log.impacts += 1;
        log.record(scene, states, (i, Collider::Body(j as u32)), time, normal);
    }
    exchange(states, (i, Some(j)), normal * (closing + rebound));
    if !states.are_straight() {
        pair.into_iter().for_each(|body| lift_off_walls(states, body));
    }
    Ok(())
}

/// Bounces a body off a wall at `time`, or sets it sliding along it.
pub fn bounce_off_wall<const D: usize>(
    scene: &Scene<D>,
    states: &mut States<D>,
    log: &mut Log<D>,
    budget: &Budget,
    (body, wall): (usize, Wall),
    time: f64,
) -> Result<(), Lasting> {
    let (flight, axis) = (flight(&states[body], time), wall.axis());
    states.interrupt(body, time);
    let pressing = states.curve(body).acceleration[axis] * wall.sign();
    let state = &mut states[body];
    let limits = center_limits(state.radius, &scene.walls);
    state.position = wall.project(state.position, &limits);
    let closing = state.velocity[axis] * wall.sign();
    let restitution = coasting::restitution(state, scene.restitution(body, Collider::Wall(wall)));
    let rebound = restitution * closing.abs();

    let hair = rounding_gap(state.radius, state.position);
    let endless =
        is_endless(restitution == 1.0, budget, count_impact(state, closing * flight, hair));
    if endless && scene.settings.on_collision == OnCollision::Bounce {
        return Err(Lasting);
    }
    let wedged = endless || limits.min[axis] == limits.max[axis];
    // Along a flat wall the path is still a parabola, so a body that stays on one needs no island.
    let slides = wedged || cannot_hop(restitution, rebound, pressing * size(hair));
    state.velocity[axis] = if slides { 0.0 } else { -wall.sign() * rebound };
    if slides {
        states
            .change_curve(body, |curve| (curve.acceleration[axis], curve.lead[axis]) = (0.0, 0.0));
    }
    if closing > 0.0
        && !coasting::is_rattling(&states[body])
        && !cannot_hop(restitution, closing, pressing * size(hair))
    {
        log.impacts += 1;
        log.record(scene, states, (body, Collider::Wall(wall)), time, wall.normal());
    }
    Ok(())
}

/// Changes the velocity of a body relative to another, or to something fixed, by minus `change`.
/// Momentum is kept.
#[inline(always)]
pub fn exchange<const D: usize>(
    states: &mut States<D>,
    (body, other): (usize, Option<usize>),
    change: Vector<D>,
) {
    match other.filter(|&other| states[other].is_dynamic()) {
        None => states[body].velocity -= change,
        Some(other) if !states[body].is_dynamic() => states[other].velocity += change,
        Some(other) => {
            let masses = Vector([states[other].mass, states[body].mass]);
            let shares = masses / (masses[0] + masses[1]);
            states[body].velocity -= change * shares[0];
            states[other].velocity += change * shares[1];
        }
    }
}

/// Ends the paths of two bodies that meet at `time`, and gives the normal from the first.
#[inline(always)]
pub fn meet<const D: usize>(
    states: &mut States<D>,
    pair @ [i, j]: [usize; 2],
    time: f64,
) -> Vector<D> {
    for body in pair {
        // Others' events with a fixed body stay good.
        if states[body].motion != Motion::Fixed {
            states.interrupt(body, time);
        }
    }
    let (a, b) = (&states[i], &states[j]);
    let (moving, radii) = (b.velocity - a.velocity, a.radius + b.radius);
    let blur = a.position.span() + moving.span() * time;
    if radii > 16.0 * f64::EPSILON * blur {
        return (b.position - a.position).unit().unwrap_or(Vector::axis(0));
    }
    // Smaller than the rounding of their positions: all that is known is that they meet.
    let normal = (-moving).direction();
    if b.motion == Motion::Fixed {
        states[i].position = b.position - normal * radii;
    } else {
        states[j].position = a.position + normal * radii;
    }
    normal
}

/// Whether a rebound at `speed` ends before it shows. `load` is the acceleration that presses the
/// two together, times their radii.
pub fn cannot_hop(restitution: f64, speed: f64, load: f64) -> bool {
    load > 0.0 && speed * speed <= 2.0 * load * LOWEST_HOP.at(restitution)
}

/// A body that was sliding along a wall feels its full acceleration again once it is knocked off.
fn lift_off_walls<const D: usize>(states: &mut States<D>, body: usize) {
    let (velocity, curve) = (states[body].velocity, states.curve(body));
    if curve.acceleration != curve.free_acceleration {
        for axis in (0..D).filter(|&axis| velocity[axis] != 0.0) {
            states.accelerations[body][axis] = curve.free_acceleration[axis];
        }
    }
}

/// The radii that a rounding gap stands for. Points have none to measure a hop or a rattle by, and
/// this gives them a trace, in proportion to their distance from the origin.
#[inline(always)]
pub fn size(hair: f64) -> f64 {
    hair * (1.0 / HAIR)
}

/// How long a body has flown since it last turned, less what may be only rounding.
#[inline(always)]
pub fn flight<const D: usize>(state: &BodyState<D>, time: f64) -> f64 {
    max(0.0, time * (1.0 - 16.0 * f64::EPSILON) - state.time)
}

/// How cramped a body's latest impacts have been.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rattling {
    No,
    Long,
    Jammed,
}

/// Notes an impact, which closed a `gap` since the body's last.
#[inline(always)]
pub fn count_impact<const D: usize>(state: &mut BodyState<D>, gap: f64, hair: f64) -> Rattling {
    if state.motion == Motion::Fixed {
        return Rattling::Jammed;
    }
    let in_a_row = |count: u8, again: bool| count.saturating_add(1) * u8::from(again);
    state.rattles = in_a_row(state.rattles, gap <= RATTLE * size(hair));
    state.instant_impacts = in_a_row(state.instant_impacts, gap <= hair);
    match (state.rattles > MOST_RATTLES, state.instant_impacts == MOST_INSTANT_IMPACTS) {
        (false, _) => Rattling::No,
        (true, false) => Rattling::Long,
        (true, true) => Rattling::Jammed,
    }
}

/// Whether to give up on impacts. Inelastic rattling only quickens, which is called inelastic
/// collapse. Elastic rattling may die down, so it goes on while the step can spare the work.
#[inline(always)]
pub fn is_endless(is_elastic: bool, budget: &Budget, rattling: Rattling) -> bool {
    match rattling {
        Rattling::No => false,
        Rattling::Long if is_elastic => budget.is_low(),
        _ => true,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Body, Settings};

    fn collide(settings: &Settings<2>, states: &mut States<2>) -> Result<(), Lasting> {
        let (scene, mut log) = (Scene::new(settings, &[0, 1], 1.0), Log::default());
        bounce_pair(&scene, states, &mut log, &Budget::new(2), [0, 1], 0.0, false)
    }

    fn cue_and_target() -> States<2> {
        let cue = Body { velocity: [4.0, 1.0].into(), ..Body::at([0.0, 0.0]) };
        States::of(&[cue, Body { mass: 3.0, ..Body::at([2.0, 0.0]) }])
    }

    #[test]
    fn a_bounce_keeps_momentum_and_gives_back_its_share_of_the_closing_speed() {
        let mut states = cue_and_target();
        assert!(
            collide(&Settings { restitution: 0.5, ..Settings::default() }, &mut states).is_ok()
        );
        assert_eq!([states[0].velocity.0, states[1].velocity.0], [[-0.5, 1.0], [1.5, 0.0]]);
    }

    #[test]
    fn inelastic_bodies_give_up_rattling_sooner_than_elastic_ones() {
        for (restitution, most) in [(0.5, MOST_RATTLES), (1.0, MOST_INSTANT_IMPACTS - 1)] {
            let (settings, mut states) =
                (Settings { restitution, ..Settings::default() }, cue_and_target());
            let impacts = (0..999).take_while(|_| {
                (states[0].velocity, states[1].velocity) = (Vector::axis(0), Vector::ZERO);
                collide(&settings, &mut states).is_ok()
            });
            assert_eq!(impacts.count(), most.into());
        }
    }
}

//! One step. It is taken in substeps, usually just one, and each goes through these stages:
//!
//! | Stage | Job |
//! | --- | --- |
//! | [`pace`], [`proxies`] | How long it is, and who could meet whom |
//! | [`nearby`] | Which pieces of obstacles each body could meet |
//! | [`contacts`], [`obstacle_contacts`] | Who touches already |
//! | [`island_members`], [`islands`] | Who is pressed together, and so is time-stepped |
//! | [`island_step`] | Their paths, from [`island_impacts`] and the [`contact_solver`] |
//! | [`prediction`], [`events`] | Everyone else's, by [`time_of_impact`] and [`response`] |
//! | [`coasting`] | Where the two kinds meet in a crowd |
//! | [`sensors`] | What they passed through on the way |
//! | [`position_correction`] | Overlaps are eased apart |
//!
//! [`attempt`] and [`substep`] run them. They work on copies, the [`states`], which [`commit`] writes back.

mod adjacency;
mod attempt;
mod budget;
mod coasting;
mod commit;
mod contact_solver;
mod contacts;
mod event_queue;
mod events;
mod fat_bounds;
mod island_impacts;
mod island_members;
mod island_scales;
mod island_step;
mod islands;
mod log;
mod merge;
mod nearby;
mod obstacle_contacts;
mod obstacle_response;
mod pace;
mod position_correction;
mod prediction;
mod prefetch;
mod proxies;
mod report;
mod response;
mod sensors;
mod sliding;
mod states;
mod substep;
mod time_of_impact;
mod workspace;
mod zero_step;

pub(super) use workspace::Workspace;

use super::collider::Collider;
use super::contact_cache::{ContactCache, ID_LIMIT, Overlaps, PairKey};
use super::forces::{Drag, Forces};
use super::obstacle::{Piece, PieceIndex, SENSORS, SOLIDS};
use super::{Body, BodyId, OnCollision, Settings, World};
use crate::error::{MAX_MAGNITUDE, Result, Rule, not_negative};
use crate::math::{Aabb, Vector, max, min};
use crate::space::Layers;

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
    advance(world, &mut workspace, dt)?;
    if !workspace.is_oversized() {
        world.workspace = Some(workspace);
    }
    Ok(world.collisions.len())
}

fn advance<const D: usize>(world: &mut World<D>, work: &mut Workspace<D>, dt: f64) -> Result<()> {
    let (links, drag) = (world.links(), Drag { rate: world.settings.drag, dt });
    let World {
        settings, body_set, obstacles, contacts, touching, entered, time, last_field, ..
    } = world;
    let scene = Scene {
        materials: if body_set.may_have_restitutions { &body_set.bodies } else { &[] },
        obstacles: if D == 2 { obstacles.indexed(dt) } else { None },
        ..Scene::new(settings, &body_set.ids, dt)
    };
    let mut forces = Forces::new(settings, &body_set.bodies, &links, drag, last_field)?;
    let (touching, time) = (touching.as_ref(), *time);
    let start = |forces| Start { forces, contacts, touching, entered, time };
    if dt == 0.0 && scene.bounces() {
        zero_step::tell_overlaps(&scene, &start(&forces), work)?;
        commit::log_only(world, work);
        return Ok(());
    }

    substep::run_all(&scene, &start(&forces), work)?;
    // The forces were sampled where bodies would be if they met nothing. For those that bounced,
    // that error has one sign, and an elastic cluster would cool. So they are sampled again on
    // the way to where the bodies really went, and the step is taken once more.
    if forces.depend_on_place() && scene.bounces() && !settings.integrator.is_first_order() {
        let deflections = commit::deflections(&work.states, &forces.integrate(), dt);
        if deflections.iter().any(|&[position, _]| position != Vector::ZERO) {
            forces.sample(&deflections, last_field);
            let start = Start { forces: &forces, contacts, touching, entered, time };
            substep::run_all(&scene, &start, work)?;
        }
    }
    let undisturbed = forces.integrate();
    commit::write_back(world, work, &undisturbed, dt)
}

/// What a step starts from.
#[derive(Clone, Copy)]
struct Start<'a, const D: usize> {
    forces: &'a Forces<'a, D>,
    contacts: &'a ContactCache,
    /// The pairs already told of, where `contacts` does not say.
    touching: Option<&'a Overlaps>,
    entered: &'a Overlaps,
    time: f64,
}

/// What stays the same throughout a step.
struct Scene<'a, const D: usize> {
    settings: &'a Settings<D>,
    /// By index.
    ids: &'a [BodyId],
    /// The bodies, by index too. Empty if none has a restitution of its own.
    materials: &'a [Body<D>],
    walls: Aabb<D>,
    obstacles: Option<&'a PieceIndex>,
    dt: f64,
}

impl<'a, const D: usize> Scene<'a, D> {
    fn new(settings: &'a Settings<D>, ids: &'a [BodyId], dt: f64) -> Self {
        Self { settings, ids, materials: &[], walls: settings.walls(), obstacles: None, dt }
    }

    /// The index of obstacles, if there are any on a layer. So 3D gets no code for them.
    #[inline(always)]
    fn obstacles_on(&self, layer: Layers) -> Option<&'a PieceIndex> {
        self.obstacles.filter(|index| D == 2 && index.layers & layer != 0)
    }

    #[inline(always)]
    fn solids(&self) -> Option<&'a PieceIndex> {
        self.obstacles_on(SOLIDS)
    }

    #[inline(always)]
    fn sensors(&self) -> Option<&'a PieceIndex> {
        self.obstacles_on(SENSORS)
    }

    #[inline(always)]
    fn piece(&self, place: u32) -> &'a Piece {
        assert!(D == 2, "obstacles are flat");
        &self.obstacles.expect("a piece comes from an index")[place]
    }

    #[inline(always)]
    fn piece_of(&self, collider: Collider) -> Option<&'a Piece> {
        match collider {
            Collider::Piece(place) if D == 2 => Some(self.piece(place)),
            _ => None,
        }
    }

    #[inline]
    fn key(&self, body: usize, other: Collider) -> PairKey {
        let a = self.ids[body];
        let b = match other {
            Collider::Body(other) => self.ids[other as usize],
            Collider::Wall(wall) => ID_LIMIT + wall.number(),
            Collider::Piece(place) => {
                let piece = self.piece(place);
                return PairKey::with_obstacle(a, piece.obstacle, piece.part);
            }
        };
        PairKey::new([a.min(b), a.max(b)])
    }

    /// The larger of those that the two sides have, or else the world's.
    #[inline(always)]
    fn restitution(&self, body: usize, other: Collider) -> f64 {
        let is_plain = self.materials.is_empty() && !matches!(other, Collider::Piece(_));
        if is_plain { self.settings.restitution } else { self.larger_restitution(body, other) }
    }

    fn larger_restitution(&self, body: usize, other: Collider) -> f64 {
        let own = |body: usize| self.materials.get(body)?.restitution;
        let other = other.body().map_or_else(|| self.piece_of(other)?.restitution, own);
        match (own(body), other) {
            (Some(a), Some(b)) => max(a, b),
            (a, b) => a.or(b).unwrap_or(self.settings.restitution),
        }
    }

    /// Whether it loses nothing at a wall.
    fn is_elastic(&self, body: usize) -> bool {
        self.restitution(body, Collider::Body(body as u32)) == 1.0
    }

    fn bounces(&self) -> bool {
        self.settings.on_collision == OnCollision::Bounce
    }

    fn merges(&self) -> bool {
        self.settings.on_collision == OnCollision::Merge
    }

    /// A pair of indices with the lower id first.
    #[inline(always)]
    fn by_id(&self, [i, j]: [usize; 2]) -> [usize; 2] {
        std::hint::select_unpredictable(self.ids[i] < self.ids[j], [i, j], [j, i])
    }
}

/// A stretch of a step. Times count from the start of the step.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Interval {
    start: f64,
    end: f64,
}

impl Interval {
    #[inline(always)]
    fn duration(self) -> f64 {
        self.end - self.start
    }

    /// Its first `duration`, and never so little that time stands still.
    fn first_part(self, duration: f64) -> Self {
        if duration >= self.duration() {
            return self;
        }
        Self { end: min(self.end, max(self.start.next_up(), self.start + duration)), ..self }
    }

    /// The length of the fewest equal parts that are no longer than `longest`.
    fn even_part(self, longest: f64) -> f64 {
        self.duration() / max(1.0, (self.duration() / longest).ceil())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_part_of_an_interval_always_gets_somewhere() {
        let interval = Interval { start: 1.0, end: 4.0 };
        assert_eq!(interval.first_part(0.0).end, 1f64.next_up());
        assert_eq!(interval.first_part(f64::INFINITY), interval);
        assert_eq!([1.4, 3.0, f64::INFINITY].map(|most| interval.even_part(most)), [1.0, 3.0, 3.0]);
    }
}

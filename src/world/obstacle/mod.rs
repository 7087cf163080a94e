//! Shapes that bodies bounce off.

mod cells;
mod form;
mod index;
mod piece;
mod way_out;

pub(super) use cells::Cells;
pub(super) use form::{Form, Surface};
pub(super) use index::{PieceIndex, SENSORS, SOLIDS};
pub(super) use piece::Piece;
pub(super) use way_out::way_out;

use std::ops::Range;

use super::World;
use super::id_list::IdList;
use crate::error::{MAX_SHAPES, Result, Rule, not_negative};
use crate::math::Vec2;
use crate::shape::{Polygon, Shape, Transform, transform};

/// Names an obstacle. Ids count up from 0 and are never reused.
pub type ObstacleId = u32;

/// A shape that bodies bounce off, and that nothing moves or stops.
///
/// ```
/// use collision_lab::{Body, Obstacle, Shape, World, step};
///
/// let mut world = World::<2>::default();
/// let ball = world.add(Body { velocity: [8.0, 0.0].into(), ..Body::at([0.0, 0.0]) })?;
/// let cushion = world.add_obstacle(Obstacle::from(Shape::line(5.0, -9.0, 5.0, 9.0)?))?;
///
/// step(&mut world, 1.0)?;
/// assert_eq!(world.collisions()[0].obstacle, Some(cushion));
/// assert_eq!(world.body(ball).unwrap().velocity, [-8.0, 0.0].into());
/// # Ok::<(), collision_lab::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "parking", derive(serde::Serialize, serde::Deserialize))]
pub struct Obstacle {
    /// Where it now is.
    pub shape: Shape,
    /// It moves steadily.
    pub velocity: Vec2,
    /// A sensor only reports that a body has begun to touch it.
    pub sensor: bool,
    /// 0 or more. Above 1 it is a bumper.
    pub restitution: Option<f64>,
}

impl From<Shape> for Obstacle {
    /// Solid and still, with no restitution of its own.
    fn from(shape: Shape) -> Self {
        Self { shape, velocity: Vec2::ZERO, sensor: false, restitution: None }
    }
}

impl Obstacle {
    fn moves(&self) -> bool {
        self.velocity != Vec2::ZERO
    }

    /// What it counts for against the limit.
    fn weight(&self) -> usize {
        self.shape.as_polygon().map_or(1, Polygon::len)
    }
}

#[derive(Clone, Debug)]
#[cfg_attr(feature = "parking", derive(serde::Serialize, serde::Deserialize))]
struct Entry {
    obstacle: Obstacle,
    /// Its places in the index.
    #[cfg_attr(feature = "parking", serde(skip))]
    pieces: Range<usize>,
    /// Whether those are up to date.
    #[cfg_attr(feature = "parking", serde(skip))]
    is_indexed: bool,
}

#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "parking", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct ObstacleSet {
    entries: IdList<Entry>,
    weight: usize,
    /// Worked out from the entries, when a step needs it.
    #[cfg_attr(feature = "parking", serde(skip))]
    index: PieceIndex,
}

impl ObstacleSet {
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = (ObstacleId, &Obstacle)> {
        self.entries.iter().map(|(id, entry)| (id, &entry.obstacle))
    }

    pub fn get(&self, id: ObstacleId) -> Option<&Obstacle> {
        self.entries.get(id).map(|entry| &entry.obstacle)
    }

    pub fn next_id(&self) -> ObstacleId {
        self.entries.next_id
    }

    pub fn skip_to(&mut self, id: ObstacleId) {
        self.entries.next_id = id;
    }

    /// Checks an obstacle that takes the place of `freed` weight, and gives the weight then.
    fn admit(&self, obstacle: &mut Obstacle, freed: usize) -> Result<usize> {
        obstacle.velocity.validate("velocity")?;
        obstacle.restitution =
            obstacle.restitution.map(|given| not_negative("restitution", given)).transpose()?;
        let weight = self.weight - freed + obstacle.weight();
        if weight > MAX_SHAPES {
            return Err(Rule::PartLimit.broken_by("obstacles and their vertices", weight as f64));
        }
        Ok(weight)
    }

    pub fn add(&mut self, mut obstacle: Obstacle) -> Result<ObstacleId> {
        let weight = self.admit(&mut obstacle, 0)?;
        let id = self.entries.push(Entry { obstacle, pieces: 0..0, is_indexed: false })?;
        self.weight = weight;
        Ok(id)
    }

    pub fn set(&mut self, id: ObstacleId, mut obstacle: Obstacle) -> Result<()> {
        let old = self.get(id).ok_or(Rule::KnownObstacle.broken_by("id", f64::from(id)))?;
        self.weight = self.admit(&mut obstacle, old.weight())?;
        if let Some(entry) = self.entries.get_mut(id) {
            (entry.obstacle, entry.is_indexed) = (obstacle, false);
        }
        Ok(())
    }

    pub fn remove(&mut self, id: ObstacleId) -> bool {
        let Some(entry) = self.entries.remove(id) else { return false };
        self.weight -= entry.obstacle.weight();
        self.index.retire(entry.pieces);
        true
    }

    /// The index for a step of `dt`, if there are any obstacles.
    pub fn indexed(&mut self, dt: f64) -> Option<&PieceIndex> {
        let starts_afresh = self.index.is_mostly_retired();
        if starts_afresh {
            self.index = PieceIndex::default();
        }
        self.index.layers = 0;
        for (id, Entry { obstacle, pieces, is_indexed }) in self.entries.iter_mut() {
            self.index.layers |= if obstacle.sensor { SENSORS } else { SOLIDS };
            if !std::mem::replace(is_indexed, true) || starts_afresh || obstacle.moves() {
                let old = if starts_afresh { 0..0 } else { pieces.clone() };
                *pieces = self.index.replace(old, Piece::all_of(id, obstacle, dt));
            }
        }
        self.index.refresh();
        (self.len() > 0).then_some(&self.index)
    }

    /// The shapes of those that move, after `dt`.
    pub fn moved(&self, dt: f64) -> Result<Vec<Shape>> {
        let mut shapes = Vec::new();
        for (_, Obstacle { shape, velocity, .. }) in self.iter().filter(|(_, it)| it.moves()) {
            let [x, y] = (*velocity * dt).0;
            let moved = transform(shape, Transform { x, y, angle: 0.0 });
            shapes.push(moved.map_err(|_| Rule::StaysInRange.broken_by("dt", dt))?);
        }
        Ok(shapes)
    }

    /// Takes what [`moved`](Self::moved) gave.
    pub fn arrive(&mut self, shapes: Vec<Shape>) {
        let moving = self.entries.iter_mut().filter(|(_, entry)| entry.obstacle.moves());
        for (shape, (_, entry)) in shapes.into_iter().zip(moving) {
            entry.obstacle.shape = shape;
        }
    }
}

impl<const D: usize> World<D> {
    /// Every obstacle, in order of id. A world in 3D has none.
    pub fn obstacles(&self) -> impl Iterator<Item = (ObstacleId, &Obstacle)> {
        self.obstacles.iter()
    }
}

impl World<2> {
    /// Adds an obstacle and gives its id. A body that it lies on is eased out.
    pub fn add_obstacle(&mut self, obstacle: Obstacle) -> Result<ObstacleId> {
        self.obstacles.add(obstacle)
    }

    /// `None` once the obstacle is removed.
    pub fn obstacle(&self, id: ObstacleId) -> Option<&Obstacle> {
        self.obstacles.get(id)
    }

    /// Replaces an obstacle.
    pub fn set_obstacle(&mut self, id: ObstacleId, obstacle: Obstacle) -> Result<()> {
        self.obstacles.set(id, obstacle)
    }

    /// Removes an obstacle, and says whether it was there.
    pub fn remove_obstacle(&mut self, id: ObstacleId) -> bool {
        self.obstacles.remove(id)
    }
}

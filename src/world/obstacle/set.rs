//! A world's obstacles, and the upkeep of their index.

use std::ops::Range;

use super::index::{PieceIndex, SENSORS, SOLIDS};
use super::model::Obstacle;
use super::piece::Piece;
use crate::error::{MAX_SHAPES, Result, Rule, not_negative};
use crate::shape::{Shape, Transform, transform};
use crate::world::body::ObstacleId;
use crate::world::id_list::IdList;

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
pub struct ObstacleSet {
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

    pub fn moving(&self) -> impl Iterator<Item = &Obstacle> {
        self.iter().map(|(_, obstacle)| obstacle).filter(|obstacle| obstacle.moves())
    }

    /// The shapes of those that move, after `dt`.
    pub fn moved(&self, dt: f64) -> Result<Vec<Shape>> {
        let mut shapes = Vec::new();
        for Obstacle { shape, velocity, .. } in self.moving() {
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

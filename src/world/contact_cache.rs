//! What is remembered of the pairs that touch, from one step to the next.

use std::hash::{Hash, Hasher};

use rustc_hash::FxHashMap;

use super::collider::Wall;
use super::obstacle::Piece;
use super::tuning::IDLE_SUBSTEPS;
use super::{BodyId, ObstacleId};

/// The ids from here up are never given to a body. In a [`PairKey`] they stand for the walls.
pub const ID_LIMIT: BodyId = BodyId::MAX - Wall::MOST;

/// Names a pair by ids, which last, unlike indices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PairKey {
    /// A body, and of two the lower.
    pub a: BodyId,
    pub b: u32,
    /// 0 unless `b` is an obstacle. Then 1 for the whole of it, and from 2 on for its edges.
    pub part: u32,
}

impl PairKey {
    #[inline(always)]
    pub fn of_bodies(a: BodyId, b: BodyId) -> Self {
        Self { a: a.min(b), b: a.max(b), part: 0 }
    }

    #[inline(always)]
    pub fn with_wall(a: BodyId, wall: Wall) -> Self {
        Self { a, b: ID_LIMIT + wall.number(), part: 0 }
    }

    #[inline(always)]
    pub fn with_piece(a: BodyId, piece: &Piece) -> Self {
        Self { a, b: piece.obstacle, part: 1 + piece.part }
    }

    pub fn with_obstacle(a: BodyId, obstacle: ObstacleId) -> Self {
        Self { a, b: obstacle, part: 1 }
    }

    #[inline(always)]
    pub fn bits(self) -> u64 {
        (u64::from(self.a) << 32 | u64::from(self.b)) ^ u64::from(self.part) << 15
    }
}

impl Hash for PairKey {
    #[inline(always)]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(self.bits());
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CachedContact {
    /// What it has lately been carrying. The solver starts from this: a warm start.
    pub force: f64,
    /// Substeps since it last took an impulse.
    pub idle: u8,
}

impl CachedContact {
    /// A pair that touches but has carried nothing.
    pub const UNLOADED: Self = Self { force: 0.0, idle: u8::MAX };

    /// Whether its bodies are pressed together, and so belong in an island.
    pub fn is_lasting(&self) -> bool {
        self.idle < IDLE_SUBSTEPS
    }
}

/// The pairs that touch where bodies bounce.
pub type ContactCache = FxHashMap<PairKey, CachedContact>;

/// The pairs that touch where one passes through the other, and how far into its step each was
/// last seen to.
pub type Overlaps = FxHashMap<PairKey, f64>;

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_does_not_depend_on_order() {
        assert_eq!(PairKey::of_bodies(7, 3), PairKey::of_bodies(3, 7));
    }

    #[test]
    fn no_wall_or_obstacle_shares_a_key_with_the_last_body() {
        let others = [PairKey::of_bodies(0, ID_LIMIT - 1), PairKey::with_obstacle(0, ID_LIMIT - 1)];
        let keys = Wall::all::<3>().map(|wall| PairKey::with_wall(0, wall)).chain(others);
        assert_eq!(Overlaps::from_iter(keys.map(|key| (key, 0.0))).len(), 8);
    }
}

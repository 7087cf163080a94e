//! What stays the same throughout a step.

use crate::math::{Vector, max};
use crate::world::body::{Body, BodyId};
use crate::world::contact_cache::PairKey;
use crate::world::obstacle::{PieceIndex, SENSORS, Solid, Solids};
use crate::world::settings::{OnCollision, Settings};

/// The other party to a contact or an impact.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Collider {
    /// By its index in the body set.
    Body(u32),
    Solid(Solid),
}

impl Collider {
    #[inline(always)]
    pub fn body(self) -> Option<usize> {
        if let Self::Body(index) = self { Some(index as usize) } else { None }
    }

    #[inline(always)]
    pub fn solid(self) -> Option<Solid> {
        if let Self::Solid(solid) = self { Some(solid) } else { None }
    }
}

pub struct Scene<'a, const D: usize> {
    pub settings: &'a Settings<D>,
    /// By index.
    pub ids: &'a [BodyId],
    /// The bodies, by index too. Empty if none has a restitution of its own.
    pub materials: &'a [Body<D>],
    pub solids: Solids<'a, D>,
    pub dt: f64,
    /// The angle by which a force may turn, or the share by which it may change, while a path takes it
    /// as constant. It follows from the tolerance.
    pub turn: f64,
}

impl<'a, const D: usize> Scene<'a, D> {
    pub fn new(settings: &'a Settings<D>, ids: &'a [BodyId], dt: f64) -> Self {
        let solids = Solids { walls: settings.walls(), obstacles: None };
        Self {
            settings,
            ids,
            materials: &[],
            solids,
            dt,
            turn: libm::cbrt(settings.accuracy().sqrt()),
        }
    }

    /// The index of obstacles, if it has any sensors.
    #[inline(always)]
    pub fn sensors(&self) -> Option<&'a PieceIndex> {
        self.solids.obstacles.filter(|index| D == 2 && index.layers & SENSORS != 0)
    }

    #[inline]
    pub fn key(&self, body: usize, other: Collider) -> PairKey {
        let a = self.ids[body];
        match other {
            Collider::Body(other) => {
                let b = self.ids[other as usize];
                PairKey::new([a.min(b), a.max(b)])
            }
            Collider::Solid(solid) => self.solids.key(solid, a),
        }
    }

    /// The velocity of the solid, if it is one.
    #[inline(always)]
    pub fn drive(&self, other: Collider) -> Vector<D> {
        other.solid().map_or(Vector::ZERO, |solid| self.solids.velocity(solid))
    }

    /// The larger of those that the two sides have, or else the world's.
    #[inline(always)]
    pub fn restitution(&self, body: usize, other: Collider) -> f64 {
        let is_plain = self.materials.is_empty() && other.body().is_some();
        if is_plain { self.settings.restitution } else { self.larger_restitution(body, other) }
    }

    fn larger_restitution(&self, body: usize, other: Collider) -> f64 {
        let own = |body: usize| self.materials.get(body)?.restitution;
        let other = other.body().map_or_else(|| self.solids.restitution(other.solid()?), own);
        match (own(body), other) {
            (Some(a), Some(b)) => max(a, b),
            (a, b) => a.or(b).unwrap_or(self.settings.restitution),
        }
    }

    #[inline(always)]
    pub fn bounces(&self) -> bool {
        self.settings.on_collision == OnCollision::Bounce
    }

    #[inline(always)]
    pub fn merges(&self) -> bool {
        self.settings.on_collision == OnCollision::Merge
    }

    #[inline(always)]
    pub fn reports(&self) -> bool {
        self.settings.on_collision == OnCollision::Report
    }

    /// A pair of indices with the lower id first.
    #[inline(always)]
    pub fn by_id(&self, [i, j]: [usize; 2]) -> [usize; 2] {
        std::hint::select_unpredictable(self.ids[i] < self.ids[j], [i, j], [j, i])
    }

    /// The two sides of a meeting, in the order that a collision names them.
    #[inline(always)]
    pub fn in_order(&self, body: usize, other: Collider) -> (usize, Collider) {
        let Some(other) = other.body() else { return (body, other) };
        let [first, second] = self.by_id([body, other]);
        (first, Collider::Body(second as u32))
    }
}

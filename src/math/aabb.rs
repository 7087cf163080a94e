use wide::f64x2;

use super::{Vec2, Vector, max, min};

/// A closed box with sides along the axes.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "parking", derive(serde::Serialize, serde::Deserialize))]
pub struct Aabb<const D: usize> {
    /// The lowest coordinate on each axis.
    pub min: Vector<D>,
    /// The highest coordinate on each axis.
    pub max: Vector<D>,
}

impl<const D: usize> Aabb<D> {
    pub(crate) const EMPTY: Self =
        Self { min: Vector([f64::INFINITY; D]), max: Vector([f64::NEG_INFINITY; D]) };
    pub(crate) const EVERYWHERE: Self = Self { min: Self::EMPTY.max, max: Self::EMPTY.min };

    pub(crate) fn around(points: impl IntoIterator<Item = Vector<D>>) -> Self {
        points.into_iter().fold(Self::EMPTY, Self::including)
    }

    #[inline(always)]
    pub(crate) fn including(self, point: Vector<D>) -> Self {
        Self {
            min: self.min.zip(point, f64x2::fast_min),
            max: self.max.zip(point, f64x2::fast_max),
        }
    }

    #[inline(always)]
    pub(crate) fn union(self, other: Self) -> Self {
        Self {
            min: self.min.zip(other.min, f64x2::fast_min),
            max: self.max.zip(other.max, f64x2::fast_max),
        }
    }

    pub(crate) fn moved(self, by: Vector<D>) -> Self {
        Self { min: self.min + by, max: self.max + by }
    }

    /// A little under the distance between the boxes, whichever way that is rounded.
    pub(crate) fn gap(&self, other: &Self) -> f64 {
        let apart = (self.min - other.max).zip(other.min - self.max, f64x2::fast_max);
        let rounding =
            8.0 * f64::EPSILON * (apart.span() + self.size().span() + other.size().span());
        apart.zip(Vector::ZERO, f64x2::fast_max).length() - rounding
    }

    /// A bound on every coordinate's magnitude.
    pub(crate) fn magnitude(&self) -> f64 {
        (-self.min).zip(self.max, f64x2::fast_max).0.into_iter().fold(0.0, max)
    }

    #[inline(always)]
    pub(crate) fn padded(self, margin: f64) -> Self {
        Self { min: self.min - Vector([margin; D]), max: self.max + Vector([margin; D]) }
    }

    #[inline(always)]
    pub(crate) fn touches(&self, other: &Self) -> bool {
        let common_min = self.min.zip(other.min, f64x2::fast_max);
        !self.max.zip(other.max, f64x2::fast_min).is_below_somewhere(common_min)
    }

    #[inline(always)]
    pub(crate) fn holds(&self, other: &Self) -> bool {
        !(other.min.is_below_somewhere(self.min) | self.max.is_below_somewhere(other.max))
    }

    pub(crate) fn size(&self) -> Vector<D> {
        self.max - self.min
    }
}

/// A box that moves in unit time, ready for the slab test.
pub struct SweptBox {
    start: Aabb<2>,
    slowness: Vec2,
}

impl SweptBox {
    pub fn new(aabb: Aabb<2>, motion: Vec2) -> Self {
        // Far under any valid speed, and far under the padding, which so decides a tie.
        const CREEP: f64 = 1e-200;
        let rounding = 8.0 * f64::EPSILON * (aabb.magnitude() + motion.span()) + 1e-100;
        let slowness = Vec2::from_fn(|i| 1.0 / (motion[i] + CREEP));
        Self { start: aabb.padded(rounding), slowness }
    }

    /// No later than when it first touches a box. Infinite if it never does.
    #[inline(always)]
    pub fn meeting_time(&self, other: &Aabb<2>) -> f64 {
        let near = (other.min - self.start.max).zip(self.slowness, |a, b| a * b);
        let far = (other.max - self.start.min).zip(self.slowness, |a, b| a * b);
        let (enter, leave) = (near.zip(far, f64x2::fast_min), near.zip(far, f64x2::fast_max));
        let enter = max(0.0, max(enter.x(), enter.y()));
        if enter <= min(leave.x(), leave.y()) { enter } else { f64::INFINITY }
    }
}

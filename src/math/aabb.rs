use wide::f64x2;

use super::Vector;

/// A closed box with sides along the axes.
#[derive(Clone, Copy, Debug, PartialEq)]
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

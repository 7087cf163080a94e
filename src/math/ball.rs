use super::{Aabb, Vector};

/// A filled circle or sphere.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "parking", derive(serde::Serialize, serde::Deserialize))]
pub struct Ball<const D: usize> {
    /// Its middle.
    pub center: Vector<D>,
    /// 0 or more.
    pub radius: f64,
}

impl<const D: usize> Ball<D> {
    /// Rounding keeps order, so the boxes of two balls that touch also touch.
    #[inline(always)]
    pub(crate) fn aabb(&self) -> Aabb<D> {
        Aabb { min: self.center, max: self.center }.padded(self.radius)
    }

    #[inline(always)]
    pub(crate) fn resized<const E: usize>(&self) -> Ball<E> {
        Ball { center: self.center.resized(), radius: self.radius }
    }
}
